"""Bundled card sets, copied and changed."""

import csv
import shutil

from overhand.cards.card_game import card_format_of


def copied_set(game_id, folder, changes):
    """The path of a copy of the bundled sheet, with its decks beside it. `changes` gives cells by card."""
    shutil.copytree(card_format_of(game_id).data, folder)
    sheet = folder / "cards.csv"
    rows = list(csv.DictReader(sheet.read_text("utf-8").splitlines()))
    assert set(changes) <= {row["name"] for row in rows}
    with sheet.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(row | changes.get(row["name"], {}) for row in rows)
    for old, cells in changes.items():
        for deck in (folder / "decks").iterdir():
            deck.write_text(deck.read_text("utf-8").replace(old, cells.get("name", old)), "utf-8")
    return sheet
