"""Positions typed by hand, and what a player observes."""

import numpy as np
import pytest

import overhand as oh
from tests.games.edits import edited
from tests.support import play, position_of

GAME = oh.make("exara")


def opening():
    """Cinder Pup with 4 hp at a2 faces Cairn Crab with 6 at c4."""
    state = GAME.new()
    play(state, "place Cinder Pup", "hp 4", "at own near left", "ready")
    play(state, "place Cairn Crab", "hp 6", "at own far left")
    return state


def test_a_state_fits_in_256_bytes():
    assert GAME.dtype.itemsize <= 256


def placing():
    """Player 0 has planned Cinder Pup with 4 hp at a2, and may go on."""
    state = GAME.new()
    play(state, "place Cinder Pup", "hp 4", "at own near left")
    return state


RESERVE = position_of(opening())["reserves"][0]
OVER = {"player": None, "go": None, "board.c4.waiting": False, "end_reason": "hp", "winner": 0}


@pytest.mark.parametrize(
    ("moment", "changes", "message"),
    [
        (opening, {"pools.0": 3}, "more than 6 hp"),
        (opening, {"reserves.0": RESERVE[1:]}, "counting 1 for each fallen creature"),
        (opening, {"reserves.0.0": "Cinder Pup"}, "two places at once"),
        (opening, {"board.a2.members": []}, "at least one member"),
        (opening, {"board.a2.members.0.card": "Cinder Pop"}, "Did you mean 'Cinder Pup'"),
        (opening, {"board.a2.members.0.exp": 16}, "exp"),
        (opening, {"board.a2.owner": 1}, r"board.a2.members\[0\].card cannot be 'Cinder Pup'"),
        (opening, {"board.d1": {}}, "a key of state.position.board cannot be 'd1'"),
        (opening, {"board.a2.gaurd": 0}, "board.a2 has an unknown field 'gaurd'. Did you mean 'guard'"),
        (opening, {"reserves.0.0": "Peat Toad"}, r"reserves\[0\]\[0\] cannot be 'Peat Toad'"),
        (opening, {"reserves.0.0": RESERVE[1]}, "twice"),
        (placing, {"plans.1.card": "Cinder Pup"}, r"plans\[1\].card cannot be 'Cinder Pup'"),
        (placing, {"plans.0.creatures.0.card": "Peat Toad"}, r"creatures\[0\].card cannot be 'Peat Toad'"),
        (placing, {"plans.1.creatures": [{"card": "Peat Toad", "hp": 1, "space": "a2"}]}, "which is taken"),
        (opening, {"board.a2.waiting": True}, "go has not begun"),
        (opening, {"board.a2.guard": 1}, "no ability of this go gave"),
        (opening, {"board.c4.guard": 28}, "guard"),
        (opening, {"go.space": "b2"}, "a stack of the player to move"),
        (opening, {"go.space": "c4"}, "a stack of the player to move"),
        (opening, {"go.bonus": 1}, "no ability of this go gave"),
        (opening, {"go.movement": 91}, "more movement"),
        (opening, {"go.aiming": 2}, "only a usable ability"),
        (opening, {"go": None}, "must have plans or a go"),
        (opening, {"plans": []}, "both plans and a go"),
        (opening, {"turn": 101}, "from 1 to max_turns"),
        (opening, {"last_loss": 2}, "not before the last loss"),
        (opening, {"turn": 21}, "more than max_quiet_turns"),
        (opening, OVER, "by hp exactly when"),
        (opening, OVER | {"board": {}, "winner": 1}, "the player with hp left"),
        (placing, {"plans.0.creatures.0.space": "a3"}, "its owner's side"),
        (placing, {"reserves.0": RESERVE, "pools.0": 5}, "must come from the reserve, once"),
        (placing, {"pools.0": 3}, "more hp than the pool has"),
        (placing, {"plans.0.card": RESERVE[0], "plans.0.hp": 3}, "more hp than the pool has"),
        (placing, {"plans.0.hp": 1}, "a plan is damaged"),
        (placing, {"plans.0.card": "Cinder Pup"}, "being placed must come from the reserve"),
        (placing, {"plans.0.creatures.0.hp": 6}, "nothing more must be ready"),
        (placing, {"plans.1.ready": True}, "at least one creature"),
        (placing, {"plans.0.ready": True}, "already ready"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(moment, changes, message):
    state = moment()
    with pytest.raises(oh.InvalidState, match=message):
        edited(state, changes)


@pytest.mark.parametrize(("player", "own", "other", "hps"), [(0, 3, 11, [4, 6]), (1, 0, 8, [6, 4])])
def test_an_observation_is_from_the_players_own_seat(player, own, other, hps):
    sight = opening().observe(player).view(GAME.observation_dtype)[0]
    assert sight["owner"].tolist() == [(space == own) - (space == other) for space in range(12)]
    assert sight["hp"][[own, other], 0].tolist() == hps
    assert sight["pool"].tolist() == [6 - hp for hp in hps]
    assert sight["space"].max(axis=1).tolist() == [1 + own, 1 + other]
    assert [np.bincount(zones).tolist() for zones in sight["zone"]] == [[18, 5, 0, 1]] * 2
