"""Positions typed by hand."""

import pytest

import overhand as oh
from tests.games.edits import edited
from tests.games.morana.table import Table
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


def committing():
    """Player 0 has a full left Site, and has committed two of their three Spirits in Nav."""
    table = Table()
    table.fill(0, "left")
    for name in "Ant", "Bee", "Moth":
        table.bury(0, name)
    table.charm(0, "Song", "Gain 1 Slava.")
    table.hold(1, "Wolf")
    table.do("reborn Ant", "site middle", "reborn Bee", "site middle")
    return table.state


def clashing():
    """The Wolf is choosing whom to send to Nav in the middle. An Ant and a Song wait on the right."""
    table = Table()
    table.fill(1, "middle", 2)
    table.hold(0, "Wolf", 3, "Clash 1.")
    table.hold(0, "Ant")
    table.charm(0, "Song", "Gain 1 Slava.")
    table.flip(["Wolf middle", "Ant right", "Song right"])
    return table.state


def finished():
    table = Table(turn=8, slava=(5, 2))
    table.flip()
    return table.state


def commits(*cards, site="right", reborn=True):
    return [{"card": card, "site": site, "reborn": reborn} for card in cards]


@pytest.mark.parametrize(
    ("moment", "changes", "message"),
    [
        (
            committing,
            {"players.0.committed": commits("Ant", "Bee", "Moth"), "players.0.embers": 4},
            "two Reborns",
        ),
        (committing, {"players.0.committed": commits("Ant", "Ant")}, "not in Nav"),
        (committing, {"players.0.committed": commits("Song")}, "only a Spirit can be reborn"),
        (committing, {"players.0.committed.0.site": "left"}, "a full Site"),
        (committing, {"players.0.committed.0.site": None}, "only the last commit"),
        (
            committing,
            {"players.1.committed": commits("Wolf", site=None, reborn=False)},
            "only the last commit",
        ),
        (committing, {"players.1.committed": commits("Wolf", reborn=False)}, "begun to commit"),
        (committing, {"players.0.invoking": True, "players.0.invoked": True}, "used twice"),
        (committing, {"players.0.fallen": 9}, "have fallen this turn"),
        (committing, {"players.0.sites.0.0.base": 100}, "at the limit"),
        (committing, {"_waiting": [0]}, "nothing resolves during Commit"),
        (clashing, {"player": 1}, "does not ask that of that player"),
        (clashing, {"players.1.sites.1.0.ward": True}, "does not ask that of that player"),
        (clashing, {"players.1.ready": True}, "outside Commit"),
        (clashing, {"players.1.embers": 1}, "0 from the flip on"),
        (clashing, {"_unresolved.0.0.site": "left"}, "whose turn is over"),
        (clashing, {"_unresolved.0.0.slot": 9}, "waiting to resolve is not in its slot"),
        (clashing, {"_unresolved.0.0.reborn": True}, "waiting to resolve is not in its slot"),
        (clashing, {"_unresolved.0.1.slot": 9}, "a Charm takes no slot"),
        (clashing, {"_resolving.band": "dusk"}, "only Omens and Reborns"),
        (clashing, {"_resolving": None}, "only Omens and Reborns"),
        (clashing, {"_resolving.card": "Wolff"}, r"_resolving\.card cannot be 'Wolff'. Did you mean 'Wolf'"),
        (clashing, {"_unresolved.0.0.card": "Crowd Middle 0"}, r"_unresolved\[0\]\[0\]\.card cannot be"),
        (clashing, {"players.0.committed": commits("Ant")}, "committed must be empty in this phase"),
        (clashing, {"_resolving.step": 2}, "no such effect"),
        (clashing, {"_resolving.site": "left"}, "resolving Spirit is not in its slot"),
        (clashing, {"_resolving.reached": [0]}, "hold of an empty slot"),
        (clashing, {"_resolving.cards_left": 1}, "does not ask that of that player"),
        (clashing, {"phase": "invocations"}, "does not belong to this phase"),
        (finished, {"turn": 7}, "last turn is not over"),
        (finished, {"phase": "scoring"}, "last turn is not over"),
        (finished, {"end_reason": "slava"}, "exactly when a player has 13"),
        (finished, {"winner": 1}, "not the player who is ahead"),
    ],
)
def test_an_impossible_moment_of_play_is_refused_with_its_cause(moment, changes, message):
    state = moment()
    with pytest.raises(oh.InvalidState, match=message):
        edited(state, changes)


def test_a_state_fits_in_512_bytes():
    assert oh.make("morana").dtype.itemsize <= 512


def test_a_plain_set_has_no_room_for_what_only_rich_sets_do():
    with pytest.raises(oh.InvalidState, match="no card in this set"):
        typed({}, unscored=["left"])
