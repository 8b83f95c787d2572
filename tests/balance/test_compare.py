"""`compare`, against `balance` on the same seeds and against versions that are known to play alike."""

import json

import numpy as np
import pytest

import overhand as oh
from overhand.balance import estimates
from tests.balance.sets import OVERPOWERED, copied_set, edited
from tests.play.games import every_card_game

FIELD = ["fangs", "gale"]


def changes(report):
    figures = [deck["win_rate"] for deck in report["decks"]]
    figures += [report["first_player"]["win_rate"], report["length"]["mean"]]
    figures += [card[key] for card in report["cards"] for key in ("played", "effect")]
    return [figure["change"] for figure in figures if figure["change"]]


@every_card_game
def test_reordered_and_added_rows_change_nothing_at_all(game_id):
    game = oh.make(game_id)
    cards = [{"name": "Aardvark", **OVERPOWERED[game_id]}, *reversed(game.cards)]
    decks = [deck.to_json() for deck in game._cards.decks]
    report = oh.compare(game, oh.make(game_id, cards=cards), decks=decks, games=100).to_dict()
    assert [(edit["kind"], edit["name"]) for edit in report["edits"]] == [("card added", "Aardvark")]
    assert report["went_differently"] == 0
    assert len(changes(report)) > 10
    assert {(change["value"], *change["interval"]) for change in changes(report)} == {(0, 0, 0)}


def test_each_version_has_the_figures_of_its_own_balance_report():
    before, after = oh.make("exara"), edited("exara", "Gale Finch", atk1=9, def1=9)
    report = oh.compare(before, after, games=1200, seed=3).to_dict()
    for side, game in ("before", before), ("after", after):
        alone = oh.balance(game, games=1200, seed=3).to_dict()
        assert [deck["win_rate"][side] for deck in report["decks"]] == [
            one["win_rate"] for one in alone["decks"]
        ]
        assert report["length"]["mean"][side] == alone["length"]["mean"]
        assert report[side]["fingerprint"] == game.fingerprint
    assert [list(edit.values()) for edit in report["edits"]] == [
        ["card changed", "Gale Finch", "atk1", 2, 9],
        ["card changed", "Gale Finch", "def1", 2, 9],
    ]
    gale = next(deck["win_rate"] for deck in report["decks"] if deck["name"] == "gale")
    assert gale["moved"]
    assert gale["change"]["value"] == pytest.approx(gale["after"]["value"] - gale["before"]["value"])
    assert gale["change"]["value"] > 0.1
    assert report["played"] == 1200 + 600  # three of the six matchups have no Gale Finch


def test_a_card_swapped_for_its_twin_takes_over_its_draws():
    game = oh.make("tetraverse")
    deck = game._cards.decks[0].to_json()
    name = next(card.name for card in game._cards.decks[0].cards if card.type == "Trap")
    twin = next(card for card in game.cards if card["name"] == name) | {"name": "Twin"}
    swapped = deck | {"main": {"Twin" if card == name else card: n for card, n in deck["main"].items()}}
    before = oh.make("tetraverse", decks=(deck, "tides"))
    after = oh.make("tetraverse", cards=[twin, *game.cards], decks=(swapped, "tides"))
    report = oh.compare(before, after, games=100).to_dict()
    assert [(edit["part"], edit["after"]) for edit in report["edits"][1:]] == [
        (name, 0),
        ("Twin", deck["main"][name]),
    ]
    assert report["went_differently"] == 0


def test_the_error_of_a_change_is_that_of_repeated_samples():
    rng, found, errors = np.random.default_rng(0), [], []
    for _ in range(400):
        luck, runs = rng.random((2, 100, 2)), []
        for rates in (0.2, 0.6), (0.5, 0.62):
            trials = {at: (luck[at] < rate, np.ones((100, 2), bool)) for at, rate in enumerate(rates)}
            share = estimates.share(*estimates.pooled(trials))
            runs.append((share["value"], estimates.influence_on_ratio(trials, share)))
        found.append(runs[1][0] - runs[0][0])
        errors.append(estimates.paired_error(runs[0][1], runs[1][1]))
    exact = np.sqrt((0.3 * 0.7 + 0.02 * 0.98) * 200) / 400
    assert np.mean(errors) == pytest.approx(exact, rel=0.02)
    assert np.std(found) == pytest.approx(exact, rel=0.1)


@pytest.fixture
def compare(overhand):
    def run(*arguments):
        status, out, err = overhand("compare", *arguments, "--games", 120, "--json")
        assert status == 0, err
        return json.loads(out)

    return run


def test_the_command_takes_sheets_and_gives_what_the_function_does(compare, tmp_path):
    copied_set("exara", tmp_path / "set", {"Gale Finch": {"atk1": 4}})
    report = oh.compare(oh.make("exara"), oh.make("exara", cards="set/cards.csv"), games=120)
    assert compare("exara", "bundled", "set/cards.csv") == report.to_dict()
    assert "Before: The bundled sheet" in str(report)
    assert "After: The sheet set/cards.csv" in str(report)


def test_the_command_takes_two_decks(compare, tmp_path):
    roster = list(oh.make("exara", decks=FIELD)._cards.decks[0].to_json()["roster"])
    (tmp_path / "mine.txt").write_text("\n".join([*roster[1:], "Gale Finch"]))
    report = compare("exara", "fangs", "mine.txt")
    assert [(deck["name_before"], deck["name"]) for deck in report["decks"]][-1] == ("fangs", "mine")
    assert [(edit["part"], edit["after"]) for edit in report["edits"]] == [(roster[0], 0), ("Gale Finch", 1)]


def test_the_command_takes_options_even_without_cards(compare):
    report = compare("morff", "--option", "deals=2", "--new-option", "deals=3")
    assert [list(edit.values()) for edit in report["edits"]] == [["option changed", "deals", None, 2, 3]]
    assert report["length"]["mean"]["change"]["value"] == 1


def test_a_deck_that_played_itself_can_change_in_one_seat():
    before, after = (oh.make("exara", decks=decks) for decks in (("gale", "gale"), FIELD))
    assert len(oh.compare(before, after, games=20).to_dict()["decks"]) == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "two card sheets or two decks"),
        (["bundled"], "two card sheets or two decks"),
        (["bundled", "gale"], "both be card sheets or both be decks"),
        (["bundled", "gone.csv"], "gone.csv"),
        (["bundled", "bundled", "--cards", "x.csv"], "leave out --cards"),
        (["--new-option", "max_turn=3"], "max_turns"),
        (["bundled", "bundled", "--confirm", "mct"], "no agent"),
    ],
)
def test_bad_input_is_named(arguments, message, overhand):
    status, out, err = overhand("compare", "exara", *arguments)
    assert (status, out) == (2, "")
    assert message in err


def test_two_games_are_not_two_versions():
    with pytest.raises(oh.OptionError, match="two versions of one game"):
        oh.compare(oh.make("exara"), oh.make("morff"))
