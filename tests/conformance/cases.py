"""The games under test, and positions from every phase of each."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

import numpy as np
import pytest

import overhand as oh
from overhand._core.batch import child_keys
from overhand._core.engine import child
from overhand.agents.policies import native_policy
from overhand.cards.card_game import card_format_of
from overhand.engine.keys import Purpose, seed_key
from tests.support import ROOT, actions_of

POLICIES = ("random", "greedy", "mixed")


class Case(NamedTuple):
    game_id: str
    options: dict

    def __str__(self):
        settings = (f"{name}={str(value)[:24]}" for name, value in self.options.items())
        return "-".join([self.game_id, *settings]).replace(" ", "")


def traits(game_id):
    """The game's traits module, or None while it has none."""
    if (ROOT / "tests/games" / game_id / "traits.py").exists():
        return import_module(f"tests.games.{game_id}.traits")
    return None


def _cases(game_id):
    card_format = card_format_of(game_id)
    decks = card_format.bundled_decks if card_format else ()
    pairs = [{"decks": (decks[i], decks[i - 1])} for i in range(0, len(decks), 2)]
    options = [{}, *getattr(traits(game_id), "OPTION_SETS", []), *pairs]
    return [Case(game_id, chosen) for chosen in options]


CASES = {str(case): case for game_id in oh.list_games() for case in _cases(game_id)}

# A case's tests share a worker, and with it the games that `histories` has played.
every_case = pytest.mark.parametrize(
    "game", [pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in CASES], indirect=True
)
every_game = pytest.mark.parametrize(
    "game",
    [pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in oh.list_games()],
    indirect=True,
)


@cache
def game_of(name):
    return oh.make(CASES[name].game_id, **CASES[name].options)


@cache
def histories(game):
    """(seed, actions) of a whole game under each policy."""
    return [(seed, actions_of(game, policy, seed)) for seed, policy in enumerate(POLICIES)]


def replay(game, seed, actions):
    """Every state of a game, the last included."""
    state = game.new(seed=seed)
    yield state.clone()
    for action in actions:
        state.step(action)
        yield state.clone()


def positions(game, count=60):
    """About `count` fresh states: openings, endings, and the rest from anywhere between."""
    rng = np.random.default_rng(count)
    found = []
    for seed, actions in histories(game):
        picks = {0, 1, 2, len(actions) - 1, len(actions)}
        picks |= set(rng.integers(max(1, len(actions)), size=max(1, count // len(POLICIES) - 5)).tolist())
        found += [state for i, state in enumerate(replay(game, seed, actions)) if i in picks]
    return found


def running(game, count=60):
    return [state for state in positions(game, count) if not state.done]


def players(state):
    return range(state.game.num_players)


def children(state, most=6):
    """(next state, events) for some of the legal actions."""
    legal = state.legal_actions()
    for action in legal[:: 1 + len(legal) // most]:
        after = state.clone()
        yield after, after.step(action, events=True)


def play_on(state, steps=10**9):
    """Play a fixed line, and return all that happened."""
    events = []
    while not state.done and len(events) < steps:
        legal = state.legal_actions()
        events += state.step(legal[len(events) % len(legal)], events=True)
    return events


def assert_rollouts_match_steps(start):
    """One random rollout from each row of a batch, against the same games played a step at a time."""
    keys = [child(key, 0) for key in child_keys(seed_key(5, Purpose.ROLLOUTS), 0, len(start)).tolist()]
    array = start.states.copy()
    array["_key"] = keys = np.array(keys, np.uint64)
    batch, decisions = start.game.load(array), np.zeros(len(start), np.int64)
    native = native_policy(start.game, "random", blind=False)
    while not batch.done.all():
        actions = native.choose(batch._rows, keys, decisions)
        decisions += ~batch.done
        batch.step(actions)
    result = oh.rollout(start, n=1, policy="random", seed=5)
    np.testing.assert_equal(
        (result.scores, result.returns, result.decisions), (batch.scores, batch.returns, decisions)
    )
