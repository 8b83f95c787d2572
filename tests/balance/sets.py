"""Bundled card sets, copied and changed."""

import csv
import shutil

import overhand as oh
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


OVERPOWERED = {
    "morana": {"type": "Spirit", "cost": 1, "power": 9, "reborn_cost": 1, "rarity": "Common"}
    | {"text": "Omen: draw 1 card. Reborn: draw 1 card."},
    "morfa": {"type": "Creature", "cost": 1, "atk": 9, "hp": 9},
    "tetraverse": {"type": "Anima", "cost": 1, "health": 15, "mobility": 3, "dexterity": 2}
    | {"text": "1 mana, range 3: deal 8 damage."},
    "exara": {"type": "Creature"}
    | {f"{stat}{level}": 8 for stat in ("atk", "spd", "def") for level in (1, 2, 3)},
}
MOST_COPIES = {"morana": 2, "morfa": 3, "tetraverse": 3, "exara": 1}


def with_planted_card(game_id, name="Planted"):
    """The bundled game with one more card, which is far too strong and in no deck."""
    cards = oh.make(game_id).cards
    return oh.make(game_id, cards=[*cards[:9], {"name": name, **OVERPOWERED[game_id]}, *cards[9:]])


def edited(game_id, name, **cells):
    """The bundled game with some cells of one card changed."""
    cards = oh.make(game_id).cards
    assert name in [card["name"] for card in cards]
    return oh.make(game_id, cards=[card | cells if card["name"] == name else card for card in cards])
