"""`overhand cards`, run as a user runs it."""

import io
import json
import sys

import pytest

import overhand
from overhand.cli import main
from overhand.engine.files import write_whole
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


def test_a_failed_export_leaves_nothing_in_the_way_of_the_next(cards, game, tmp_path, monkeypatch):
    def fail_at_the_last(path, text):
        if path.stem == FORMATS[game].bundled_decks[-1]:
            raise OSError("The disk is full.")
        write_whole(path, text)

    monkeypatch.setattr("overhand.cards.writing.write_whole", fail_at_the_last)
    assert (cards("export", game, "new/set")[0], list(tmp_path.iterdir())) == (2, [])


def test_commands_say_how_a_file_that_is_not_unicode_was_read(cards, game, tmp_path):
    cards("export", game, ".")
    name = FORMATS[game].read_cards()[-1].name
    for path in [tmp_path / "cards.csv", *tmp_path.glob("decks/*")]:
        path.write_bytes(path.read_text("utf-8-sig").replace(name, "Яга").encode("cp1251", "replace"))
    told = "cards.csv: It is not Unicode, so it was read as Windows-1252 (Western European), which gives "
    told += "these names: 'ßãà'."
    status, output = cards("check", game, "cards.csv", "--json")
    assert (status, json.loads(output)["notes"][0].startswith(told)) == (0, True)
    assert f"Warning: {told}" in cards("list", game, "cards.csv")[1]
    status, output = cards("check", game, "cards.csv", "--deck", "missing")
    assert (status, output.count(told)) == (2, 1)


def test_check_tells_the_problems_of_sheet_and_decks_together(cards, game, write, tmp_path):
    cards("export", game, ".")
    write((tmp_path / "cards.csv").read_bytes() + b"Stray,Nothing\n")
    write("1 No One", "decks/one.txt")
    status, output = cards("check", game, "cards.csv")
    assert status == 2
    assert "('Stray'), column type" in output
    assert "one.txt, line 1: The set has no card 'No One'" in output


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
