"""What the tests of every game share."""

import json
import subprocess
import sys
from collections import deque
from importlib import import_module
from pathlib import Path

import pytest

import overhand as oh
from overhand.testing.samples import actions_of

ROOT = Path(__file__).parents[1]

clause = pytest.mark.clause
"""Marks a scenario test with the ids of the clauses in seeds/<game>.md that it covers."""


def position_of(state):
    """The position by name, without the engine's own bookkeeping."""
    return _public(state._view(None))


def _public(position):
    return {key: value for key, value in position.items() if not key.startswith("_")}


def set_up(game, player, position, **head):
    """A State of this game from a position typed by hand."""
    return oh.State.from_json(json.dumps({**game._recipe, "player": player, "position": position, **head}))


def legal_names(state):
    return {state.game.action_name(action) for action in state.legal_actions()}


def play(state, *names):
    """Take actions by name, and return all that happened."""
    return [event for name in names for event in state.step(state.game.action_id(name), events=True)]


def assert_model_agrees(game, policy, seed, index=0, *, max_steps=None):
    """Play one game through the engine and the plain-Python model, and return how many steps it took."""
    state = game.new(seed=seed, index=index)
    chance = _chance(game._opening_events(seed, index))
    model = import_module(f"tests.models.{game.id}").Model(
        game.options | {"version": game.version}, game._cards, chance
    )
    actions = actions_of(game, policy, seed, index)[:max_steps]
    _compare(state, model, chance, f"{policy}, seed {seed}, index {index}, at the start")
    for number, action in enumerate(actions):
        chance = _chance(state.step(action, events=True))
        model.step(game.action_name(action), chance)
        _compare(state, model, chance, f"{policy}, seed {seed}, index {index}, step {number}")
    return len(actions)


def _chance(events):
    return deque(event for event in events if event.kind in ("draw", "toss", "look"))


def _compare(state, model, chance, where):
    assert not chance, f"{where}: the model had no use for {list(chance)}"
    assert position_of(state) == _public(model.position()), where
    assert (state.player, legal_names(state)) == (model.player, model.legal_actions()), where
    assert (state.end_reason, state.truncated) == (model.end_reason, model.truncated), where
    assert (state.scores.tolist(), state.returns.tolist()) == (list(model.scores), list(model.returns)), where


def run_python(*arguments, check=True, **options):
    """Run this interpreter in another process."""
    done = subprocess.run([sys.executable, *arguments], capture_output=True, timeout=600, **options)
    assert done.returncode == 0 or not check, done.stderr
    return done


def run_command(*arguments, check=True, **options):
    """Run `overhand` as a user would."""
    return run_python("-m", "overhand", *map(str, arguments), check=check, encoding="utf-8", **options)
