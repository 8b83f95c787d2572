"""Whole games and positions from every phase of them, for the laws to be checked on."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from overhand.agents.policies import Policy, native_policy
from overhand.engine.batch import Batch
from overhand.engine.events import Event
from overhand.engine.game import Game
from overhand.engine.internals import keys_of, opening_events, rows_of
from overhand.engine.state import State
from overhand.testing.checks import require

POLICIES = ("random", "greedy", "mixed")
MOST_DECISIONS = 200_000
"""A sample game that goes on for longer is taken to be endless."""
_ENOUGH_DECISIONS = 100
_MOST_GAMES = 60


def choose(state: State, policy: str | Policy, key: int = 0, decisions: int = 0) -> int:
    """What a policy does in a state, as an agent."""
    native = native_policy(state.game, policy, blind=True)
    return int(
        native.choose(rows_of(Batch.of([state])), np.array([key], np.uint64), np.array([decisions]))[0]
    )


def actions_of(game: Game, policy: str | Policy, seed: int, index: int = 0) -> list[int]:
    """The actions of game `index` of `simulate`. "mixed" is greedy with every third move random."""
    state = game.new(seed=seed, index=index)
    turns: list[str | Policy] = ["greedy", "greedy", "random"] if policy == "mixed" else [policy]
    key = int(keys_of(Batch.of([state]))[0])
    actions: list[int] = []
    while not state.done:
        legal, turn = state.legal_actions(), turns[len(actions) % len(turns)]
        require(legal, "a running game has no legal action", state, law=5)
        require(
            len(actions) < MOST_DECISIONS, f"a game goes on after {len(actions):,} decisions", state, law=7
        )
        actions.append(choose(state, turn, key, len(actions)))
        require(actions[-1] in legal, f"{turn} chooses the illegal action {actions[-1]}", state, law=5)
        state.step(actions[-1])
    return actions


@lru_cache(maxsize=64)
def histories(game: Game) -> list[tuple[int, list[int]]]:
    """(seed, actions) of a whole game under each policy, or of several if they are short."""
    found: list[tuple[int, list[int]]] = []
    while len(found) < _MOST_GAMES and sum(len(actions) for _, actions in found) < _ENOUGH_DECISIONS:
        found += [(seed, actions_of(game, policy, seed)) for seed, policy in enumerate(POLICIES, len(found))]
    return found


def replay(game: Game, seed: int, actions: Sequence[int]) -> Iterator[State]:
    """Every state of a game, the last included."""
    state = game.new(seed=seed)
    yield state.clone()
    for action in actions:
        state.step(action)
        yield state.clone()


def steps(game: Game) -> Iterator[tuple[State, list[Event]]]:
    """(state, the events of the step from it), for every step. The opening events go with the first state."""
    for seed, actions in histories(game):
        state = game.new(seed=seed)
        yield state.clone(), opening_events(game, seed, 0)
        for action in actions:
            yield state.clone(), state.step(action, events=True)


def positions(game: Game, count: int = 60) -> list[State]:
    """About `count` fresh states: openings, endings, and the rest from anywhere between."""
    rng = np.random.default_rng(count)
    found = []
    for seed, actions in histories(game):
        picks = {0, 1, 2, len(actions) - 1, len(actions)}
        picks |= set(rng.integers(max(1, len(actions)), size=max(1, count // len(POLICIES) - 5)).tolist())
        found += [state for i, state in enumerate(replay(game, seed, actions)) if i in picks]
    return found


def running(game: Game, count: int = 60) -> list[State]:
    return [state for state in positions(game, count) if not state.done]


def players(state: State) -> range:
    return range(state.game.num_players)


def children(state: State, most: int = 6) -> Iterator[tuple[State, list[Event]]]:
    """(next state, events) for some of the legal actions."""
    legal = state.legal_actions()
    for action in legal[:: 1 + len(legal) // most]:
        after = state.clone()
        yield after, after.step(action, events=True)


def play_on(state: State, steps: int = 10**9) -> list[Event]:
    """Play a fixed line, and return all that happened."""
    events: list[Event] = []
    while not state.done and len(events) < steps:
        legal = state.legal_actions()
        events += state.step(legal[len(events) % len(legal)], events=True)
    return events
