"""`sweep`, against `balance` on sets that were edited by hand."""

import json

import pytest

import overhand as oh
from tests.balance.sets import edited

FIELD = ["hearth", "wildwood"]


def test_a_number_in_a_text_is_varied_as_an_edit_would():
    game = oh.make("morana")
    report = oh.sweep(game, card="storm elk", column="text", number=2, values=[5], decks=FIELD, games=200)
    text = "Step. Omen: give one enemy here -1 Power. Reborn: give each enemy here -5 Power."
    alone = oh.balance(edited("morana", "Storm Elk", text=text), decks=FIELD, games=200).to_dict()
    data = report.to_dict()
    assert (data["subject"], data["now"]) == ("wildwood", 1)
    assert data["values"][0]["win_rate"] == alone["decks"][1]["win_rate"]


def test_the_values_near_even_are_named(overhand):
    flags = "--card", "Gale Finch", "--column", "atk1", "--values", "3,10..20:10", "--games", 300
    report = json.loads(overhand("sweep", "exara", *flags, "--json").out)
    rates = [row["win_rate"]["value"] for row in report["values"]]
    assert [row["value"] for row in report["values"]] == [3, 10, 20]
    assert rates[0] + 0.1 < min(rates[1:])
    assert (report["even"], report["nearest"]) == ([3], 3)
    function = oh.sweep(oh.make("exara"), card="Gale Finch", column="atk1", values=[20, 3, 10], games=300)
    assert function.to_dict() == report
    assert "The win rate of gale is within chance of even at 3." in str(function)


def test_an_option_is_followed_by_the_first_players_win_rate():
    report = oh.sweep(oh.make("morff"), option="deals", values=range(1, 4), games=20).to_dict()
    assert [row["length"]["value"] for row in report["values"]] == [1, 2, 3]
    assert all(row["win_rate"] == row["first_player"] for row in report["values"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--card", "Gale Finc", "--column", "atk1"], "Gale Finch"),
        (["--card", "Gale Finch", "--column", "tier"], "no number in a column 'tier'"),
        (["--card", "Gale Finch", "--column", "text"], "has no number"),
        (["--card", "Volley", "--column", "text"], "5[#1] movement"),
        (["--card", "Volley", "--number", 3], "from 1 to 2"),
        (["--card", "Gale Finch"], "one number"),
        (["--card", "Gale Finch", "--column", "atk1", "--values", 99], "atk1 cannot be 99"),
        (["--card", "Gale Finch", "--column", "atk1", "--deck", "fangs"], "No deck here has"),
        (["--vary-option", "abilities"], "not a number"),
        (["--vary-option", "max_turns", "--subject", "gail"], "gale"),
        (["--vary-option", "max_turns", "--values", "5..1"], "Write --values"),
        (["--vary-option", "max_turns", "--values", "1..999999999"], "1 to 50 values"),
    ],
)
def test_bad_input_is_named(arguments, message, overhand):
    status, out, err = overhand("sweep", "exara", "--values", "1..2", *arguments)
    assert (status, out) == (2, "")
    assert message in err
