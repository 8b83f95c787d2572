"""Damaged states: each must be refused with a clear error, or else play on cleanly."""

import json

import numpy as np

import overhand as oh
from tests.conformance.cases import play_on, players

ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    2,
    7,
    127,
    128,
    255,
    256,
    70_000,
    2**70,
    1.5,
    "",
    "x",
    [],
    [[]],
    {},
    {"x": 1},
]


def exercise(state):
    """Every public call on a state that was accepted."""
    assert bool(state.legal_actions()) != state.done
    state.render(None)
    oh.State.from_json(state.to_json())
    for player in players(state):
        state.observe(player)
        state.render(player)
        play_on(state.determinize(player, seed=1), steps=10)
    for policy in "random", "greedy":
        oh.rollout(state, n=1, policy=policy, threads=1)
    for event in play_on(state, steps=40):
        state.game.describe(event)


def damage_bytes(state, rng):
    """Change one to three bytes, mostly in the parts that are in use. Returns whether that was accepted."""
    array = oh.Batch.of([state]).states.copy()
    data = array.view(np.uint8)
    used = np.flatnonzero(data[8:]) + 8  # any key is a good key
    for _ in range(rng.integers(1, 4)):
        near = rng.choice(used) + rng.integers(-1, 2)
        place = min(near, len(data) - 1) if rng.random() < 0.7 else rng.integers(8, len(data))
        old = int(data[place])
        data[place] = (
            rng.choice([0, 255, old + 1, old - 1, old ^ 1 << rng.integers(8), rng.integers(256)]) % 256
        )
    try:
        accepted = state.game.load(array)[0]
    except oh.InvalidState:
        return False
    exercise(accepted)
    return True


def stretched(state):
    """The state with one byte at a time raised, or lowered, as far as the engine will accept."""
    problem, data = state.game._engine.problem, bytearray(state._data)
    for place, old in enumerate(state._data):
        for way in (1, -1) if place >= 8 else ():  # any key is a good key
            for distance in range(1, 256):
                data[place] = (old + way * distance) % 256
                if problem(data):
                    data[place] = (old + way * (distance - 1)) % 256
                    break
            if data[place] != old:
                yield state.game.load(np.frombuffer(bytes(data), state.game.dtype))[0]
            data[place] = old


def _slots(value):
    """Every (container, key) in some JSON data."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from _slots(value[key])


def damage_value(parts, rng, *, deep=True):
    """Drop, repeat or replace one value inside some JSON data."""
    slots = [slot for part in parts for slot in (_slots(part) if deep else ((part, key) for key in part))]
    (container, key), (other, other_key) = (slots[i] for i in rng.integers(len(slots), size=2))
    way = rng.random()
    if way < 0.2:
        del container[key]
    elif way < 0.3 and isinstance(container, list):
        container += [container[key]] * rng.choice([1, 300])
    elif way < 0.6:
        container[key] = json.loads(json.dumps(other[other_key]))
    else:
        container[key] = ODD_VALUES[rng.integers(len(ODD_VALUES))]


def damage_json(state, rng):
    """Damage the head of a saved state, or more often its position. Returns whether that was accepted."""
    saved = json.loads(state.to_json())
    in_position = rng.random() < 0.9
    damage_value([saved["position"] if in_position else saved], rng, deep=in_position)
    try:
        accepted = oh.State.from_json(json.dumps(saved))
    except oh.InvalidState:
        return False
    exercise(accepted)
    return True
