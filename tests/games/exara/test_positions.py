"""Positions typed by hand, and what a player observes."""

import numpy as np
import pytest

import overhand as oh
from tests.support import play, position_of, set_up

GAME = oh.make("exara")


def opening():
    """Cinder Pup with 4 hp at a2 faces Cairn Crab with 6 at c4."""
    state = GAME.new()
    play(state, "place Cinder Pup", "hp 4", "at own near left", "ready")
    play(state, "place Cairn Crab", "hp 6", "at own far left")
    return state


def test_a_state_fits_in_256_bytes():
    assert GAME.dtype.itemsize <= 256


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("pools 0", 3, "more than 6 hp"),
        ("reserves 0 0", "Cinder Pup", "two places at once"),
        ("board a2 members", [], "at least one member"),
        ("board a2 members 0 card", "Cinder Pop", "Did you mean 'Cinder Pup'"),
        ("board a2 members 0 exp", 16, "exp"),
        ("go space", "b2", "a stack of the player to move"),
        ("go bonus", 1, "no ability of this go gave"),
        ("go", None, "must have plans or a go"),
        ("plans", [], "both plans and a go"),
        ("turn", 101, "from 1 to max_turns"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(path, value, message):
    state = opening()
    position = part = position_of(state)
    *steps, last = (int(step) if step.isdigit() else step for step in path.split())
    for step in steps:
        part = part[step]
    part[last] = value
    with pytest.raises(oh.InvalidState, match=message):
        set_up(GAME, state.player, position)


@pytest.mark.parametrize(("player", "own", "other", "hps"), [(0, 3, 11, [4, 6]), (1, 0, 8, [6, 4])])
def test_an_observation_is_from_the_players_own_seat(player, own, other, hps):
    sight = opening().observe(player).view(GAME.observation_dtype)[0]
    assert sight["owner"].tolist() == [(space == own) - (space == other) for space in range(12)]
    assert sight["hp"][[own, other], 0].tolist() == hps
    assert sight["pool"].tolist() == [6 - hp for hp in hps]
    assert sight["space"].max(axis=1).tolist() == [1 + own, 1 + other]
    assert [np.bincount(zones).tolist() for zones in sight["zone"]] == [[18, 5, 0, 1]] * 2
