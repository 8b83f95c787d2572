"""`overhand cards`, run as a user runs it."""

import io
import json
import sys

import pytest

import overhand
from overhand.cli import main
from tests.cards.games import FORMATS

pytestmark = pytest.mark.parametrize("game", FORMATS)


@pytest.fixture
def cards(monkeypatch, capsys, tmp_path):
    """Runs the command in an empty folder, and gives its exit status and all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["overhand", "cards", *arguments])
        with pytest.raises(SystemExit) as exit:
            main()
        return exit.value.code, "".join(capsys.readouterr())

    return run


def test_an_export_is_the_same_game(cards, game):
    assert cards("export", game)[0] == 0
    sheet = f"{game}-cards/cards.csv"
    status, output = cards("check", game, sheet, "--json")
    assert status == 0
    assert tuple(deck["name"] for deck in json.loads(output)["decks"]) == FORMATS[game].bundled_decks
    assert overhand.make(game, cards=sheet).fingerprint == overhand.make(game).fingerprint


def test_export_writes_nothing_if_one_file_is_in_the_way(cards, game, write, tmp_path):
    mine = write("mine", f"decks/{FORMATS[game].bundled_decks[-1]}.txt")
    status, output = cards("export", game, ".")
    assert (status, mine.read_text()) == (2, "mine")
    assert f"{mine.name} already exists" in output
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [mine]


def test_check_tells_what_is_wrong_in_every_deck(cards, game, write):
    cards("export", game, ".")
    write("1 [bold]Nobody", "decks/one.txt")
    write("1 No One", "decks/two.txt")
    status, output = cards("check", game, "cards.csv")
    assert status == 2
    assert "one.txt, line 1: The set has no card '[bold]Nobody'" in output
    assert "two.txt, line 1: The set has no card 'No One'" in output
    assert cards("check", game, "cards.csv", "--deck", FORMATS[game].bundled_decks[0])[0] == 0


def test_check_says_what_it_passed_over(cards, game, write):
    sheet = (FORMATS[game].data / "cards.csv").read_text(encoding="utf-8")
    write(sheet.replace("\n", ",Artist\n", 1))
    status, output = cards("check", game, "cards.csv")
    assert status == 0
    assert "These columns are not read: 'Artist'" in output
    assert "No deck was checked" in output


def test_list_shows_a_set_or_a_deck(cards, game):
    pack = FORMATS[game].load()
    assert json.loads(cards("list", game, "--json")[1]) == pack.to_json()["cards"]
    rows = json.loads(cards("list", game, "--deck", pack.decks[0].name, "--json")[1])
    assert sum(row["copies"] for row in rows) == len(pack.decks[0].cards)
    words = cards("list", game)[1].split()
    assert all(word in words for name in pack.names for word in name.split())


def test_list_survives_a_terminal_that_cannot_show_a_name(cards, game, write, monkeypatch):
    format = FORMATS[game]
    sheet = (format.data / "cards.csv").read_text(encoding="utf-8")
    write(sheet.replace(format.read_cards()[-1].name, "\u72fc"))
    terminal = io.TextIOWrapper(io.BytesIO(), encoding="cp1252", write_through=True)
    monkeypatch.setattr(sys, "stdout", terminal)
    assert cards("list", game, "cards.csv")[0] == 0
    assert rb"\u72fc" in terminal.buffer.getvalue()
