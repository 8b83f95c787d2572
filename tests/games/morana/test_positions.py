"""Positions typed by hand."""

import pytest

import overhand as oh
from tests.support import legal_names, position_of, set_up


def typed(first, **position):
    return set_up(oh.make("morana"), 0, {"turn": 3, "players": [first, {}], **position})


def test_what_is_left_out_is_worked_out():
    row = [{"card": "Candle Bearer"}, {"card": "Threshold Cat"}]
    state = typed({"hand": ["Bread Wife"], "sites": [[], row, []]})
    side = position_of(state)["players"][0]
    assert (side["embers"], len(side["deck"]), legal_names(state)) == (
        3,
        17,
        {"done", "invoke", "play Bread Wife"},
    )
    cat = {"card": "Threshold Cat", "base": 1, "power": 2, "ward": True, "rooted": False, "reborn": False}
    assert side["sites"][1][1] == cat


@pytest.mark.parametrize(
    ("first", "message"),
    [
        ({"hand": ["Bread Wive"]}, "Did you mean 'Bread Wife'"),
        ({"hand": ["Grey Wolf"]}, "cannot be 'Grey Wolf'"),
        ({"hand": ["Bread Wife"] * 3}, "more of 'Bread Wife' than the deck list"),
        ({"hand": ["Bread Wife"] * 2, "nav": ["Bread Wife"]}, "do not add up"),
        ({"nav": ["Red Thread"]}, "only Spirits can be in Nav"),
        ({"sites": [[{"card": "Red Thread"}], [], []]}, "only Spirits"),
        ({"sites": [[{"card": "Bread Wife", "base": 0}], [], []]}, "belongs in Nav"),
        ({"known": ["Bread Wife"]}, "not in the hand"),
        ({"committed": [{"card": "Bread Wife", "site": "left"}]}, "not in the hand"),
        ({"embers": 5}, "Embers must be"),
        ({"slava": 13}, "ends exactly when"),
        ({"ready": True}, "already said done"),
        ({"warden": "The Ferrywoman"}, "cannot be 'The Ferrywoman'"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(first, message):
    with pytest.raises(oh.InvalidState, match=message):
        typed(first)


def test_a_state_fits_in_512_bytes():
    assert oh.make("morana").dtype.itemsize <= 512
