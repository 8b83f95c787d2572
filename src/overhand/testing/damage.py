"""Damaged states: each must be refused with a clear error, or else play on cleanly."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from overhand.agents.rollout import rollout
from overhand.engine.batch import Batch
from overhand.engine.internals import core_of, rows_of
from overhand.engine.state import State
from overhand.errors import InvalidState
from overhand.testing.checks import at, require
from overhand.testing.samples import play_on, players

_ODD_NUMBERS = [-1, 0, 1, 2, 7, 127, 128, 255, 256, 70_000, 2**70, 1.5]
ODD_VALUES: list[Any] = [None, True, *_ODD_NUMBERS, "", "x", [], [[]], {}, {"x": 1}]
_KEY_BYTES = 8
"""A state starts with its key, and any key is a good key."""


def exercise(state: State) -> None:
    """Every public call on a state that was accepted."""
    with at(state.clone()):
        require(bool(state.legal_actions()) != state.done, "validate accepts a dead end", state)
        state.render(None)
        State.from_json(state.to_json())
        for player in players(state):
            state.observe(player)
            state.render(player)
            play_on(state.determinize(player, seed=1), steps=10)
        for policy in "random", "greedy":
            rollout(state, n=1, policy=policy, threads=1)
        for event in play_on(state, steps=40):
            state.game.describe(event)


def damage_bytes(state: State, rng: np.random.Generator) -> bool:
    """Change one to three bytes, mostly in the parts that are in use. Returns whether that was accepted."""
    array = Batch.of([state]).states.copy()
    data = array.view(np.uint8)
    used = np.flatnonzero(data[_KEY_BYTES:]) + _KEY_BYTES
    for _ in range(rng.integers(1, 4)):
        near = rng.choice(used) + rng.integers(-1, 2)
        place = min(near, len(data) - 1) if rng.random() < 0.7 else rng.integers(_KEY_BYTES, len(data))
        old = int(data[place])
        others = [0, 255, old + 1, old - 1, old ^ 1 << int(rng.integers(8)), int(rng.integers(256))]
        data[place] = rng.choice(others) % 256
    try:
        accepted = state.game.load(array)[0]
    except InvalidState:
        return False
    exercise(accepted)
    return True


def stretched(state: State) -> Iterator[State]:
    """The state with one byte at a time raised, or lowered, as far as the engine will accept."""
    problem, data = core_of(state.game).problem, bytearray(rows_of(Batch.of([state])))
    for place, old in enumerate(bytes(data)[_KEY_BYTES:], _KEY_BYTES):
        for way in 1, -1:
            for distance in range(1, 256):
                data[place] = (old + way * distance) % 256
                if problem(data):
                    data[place] = (old + way * (distance - 1)) % 256
                    break
            if data[place] != old:
                yield state.game.load(np.frombuffer(bytes(data), state.game.dtype))[0]
            data[place] = old


def _slots(value: Any) -> Iterator[tuple[Any, Any]]:
    """Every (container, key) in some JSON data."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from _slots(value[key])


def damage_value(parts: Sequence[Any], rng: np.random.Generator, *, deep: bool = True) -> None:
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


def damage_json(state: State, rng: np.random.Generator) -> bool:
    """Damage the head of a saved state, or more often its position. Returns whether that was accepted."""
    saved = json.loads(state.to_json())
    in_position = rng.random() < 0.9
    damage_value([saved["position"] if in_position else saved], rng, deep=in_position)
    try:
        accepted = State.from_json(json.dumps(saved))
    except InvalidState:
        return False
    exercise(accepted)
    return True
