"""Law 1: checked at the door."""

from collections.abc import Callable
from typing import Any

import numpy as np

from overhand.engine.batch import Batch
from overhand.engine.game import Game
from overhand.engine.state import State
from overhand.errors import IllegalAction, InvalidState
from overhand.testing.checks import at, law, require
from overhand.testing.damage import damage_bytes, damage_json, stretched
from overhand.testing.samples import (
    positions,
    running,
)


@law(1)
def a_bad_action_raises_and_changes_no_byte(game: Game) -> None:
    for state in positions(game, 30):
        before, legal = state.clone(), state.legal_actions()
        illegal = np.flatnonzero(~state.legal_mask()).tolist()
        nearly = [action + shift for action in legal[:1] for shift in (0.5, 0.0, 2**32, 2**64, -(2**32))]
        for action in [*illegal[:: 1 + len(illegal) // 20], *nearly, -1, game.num_actions, None, "0", True]:
            for events in False, True:
                refused = _refusal(IllegalAction, state.step, action, events=events)
                require(refused and state == before, f"the action {action!r} is not refused cleanly", before)


@law(1)
def one_bad_action_moves_no_row(game: Game) -> None:
    batch = Batch.of(running(game, 30))
    before, masks = batch.clone(), batch.legal_mask()
    legal = masks.argmax(axis=1)
    in_last_row = [*np.flatnonzero(~masks[-1])[:1], -1, game.num_actions, legal[-1] + 2**32]
    misshapen = [legal + 0.5, legal[:-1], legal[:, None], legal.astype(str), [2**70] * len(batch), None]
    for bad in in_last_row:
        refusal = _refusal(IllegalAction, batch.step, [*legal[:-1], bad])
        named = f"Row {len(batch) - 1}" in refusal
        require(named and batch == before, f"a batch does not refuse the action {bad} cleanly", before[-1])
    for actions in misshapen:
        refusal = _refusal(IllegalAction, batch.step, actions)
        require(refusal and batch == before, "a batch does not refuse misshapen actions cleanly", before[0])


@law(1)
def damaged_bytes_are_refused_or_safe_to_play(game: Game) -> None:
    rng = np.random.default_rng(1)
    accepted = [damage_bytes(state, rng) for state in positions(game, 30) for _ in range(12)]
    require(not all(accepted), "validate accepts any damage to a state's bytes", game.new())


@law(1)
def an_array_is_held_to_the_same_limits_as_json(game: Game) -> None:
    for state in positions(game, 18)[3::8]:
        for extreme in stretched(state):
            with at(extreme):
                same = State.from_json(extreme.to_json()) == extreme
            require(same, "validate accepts a state that its JSON does not give back", extreme)


@law(1)
def damaged_json_is_refused_or_safe_to_play(game: Game) -> None:
    rng = np.random.default_rng(2)
    accepted = [damage_json(state, rng) for state in positions(game, 30) for _ in range(10)]
    require(not all(accepted), "from_json accepts any damage", game.new())


@law(1)
def an_array_of_one_byte_is_no_position(game: Game) -> None:
    for fill in 0, 1, 255:
        array = np.full(game.dtype.itemsize, fill, np.uint8).view(game.dtype)
        require(_refusal(InvalidState, game.load, array), f"a state of all {fill}s is accepted", game.new())


def _refusal(error: type[Exception], call: Callable[..., object], *arguments: Any, **keywords: Any) -> str:
    """The message of the error that a call raises, or "" if it does not."""
    try:
        call(*arguments, **keywords)
    except error as refusal:
        return str(refusal)
    return ""
