"""Law 1: checked at the door."""

import numpy as np
import pytest

import overhand as oh
from tests.conformance.cases import every_case, every_game, positions, running
from tests.conformance.damage import damage_bytes, damage_json, stretched


@every_case
def test_a_bad_action_raises_and_changes_no_byte(game):
    for state in positions(game, 30):
        before, legal = state.clone(), state.legal_actions()
        illegal = np.flatnonzero(~state.legal_mask()).tolist()
        nearly = [action + shift for action in legal[:1] for shift in (0.5, 0.0, 2**32, 2**64, -(2**32))]
        for action in [*illegal[:: 1 + len(illegal) // 20], *nearly, -1, game.num_actions, None, "0", True]:
            for events in False, True:
                with pytest.raises(oh.IllegalAction):
                    state.step(action, events=events)
        assert state == before


@every_case
def test_one_bad_action_moves_no_row(game):
    batch = oh.Batch.of(running(game, 30))
    before = batch.clone()
    legal = batch.legal_mask().argmax(axis=1)
    for bad in batch.legal_mask()[-1].argmin(), -1, game.num_actions, legal[-1] + 2**32:
        with pytest.raises(oh.IllegalAction, match=f"Row {len(batch) - 1}"):
            batch.step([*legal[:-1], bad])
    for bad in legal + 0.5, legal[:-1], legal[:, None], legal.astype(str), [2**70] * len(batch), None:
        with pytest.raises(oh.IllegalAction):
            batch.step(bad)
    assert batch == before


@every_case
def test_damaged_bytes_are_refused_or_safe_to_play(game):
    rng = np.random.default_rng(1)
    accepted = [damage_bytes(state, rng) for state in positions(game, 30) for _ in range(12)]
    assert not all(accepted)


@every_case
def test_an_array_is_held_to_the_same_limits_as_json(game):
    for state in positions(game, 18)[3::8]:
        for extreme in stretched(state):
            assert oh.State.from_json(extreme.to_json()) == extreme


@every_game
def test_damaged_json_is_refused_or_safe_to_play(game):
    rng = np.random.default_rng(2)
    accepted = [damage_json(state, rng) for state in positions(game, 30) for _ in range(10)]
    assert not all(accepted)


@every_game
@pytest.mark.parametrize("fill", [0, 1, 255])
def test_an_array_of_one_byte_is_no_position(game, fill):
    with pytest.raises(oh.InvalidState):
        game.load(np.full(game.dtype.itemsize, fill, np.uint8).view(game.dtype))
