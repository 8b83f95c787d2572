"""Card sets of a real game's size, made from the bundled ones. The same sheet suits every release."""

import csv
import random
from importlib.resources import files
from pathlib import Path

SIZES = {"morana": 300, "morfa": 300, "tetraverse": 300, "exara": 250}
"""exa-ρα takes no more."""
NOT_COPIED = ("Element", "Ability")
"""A set has room for only a few of these."""


def write(game: str, folder: Path) -> Path:
    """A sheet of the bundled cards, scattered among renamed copies of them. The bundled decks fit it."""
    sheet = files(f"overhand.games.{game}") / "data/cards.csv"
    bundled = list(csv.DictReader(sheet.read_text(encoding="utf-8").splitlines()))
    cards, copied = list(bundled), [card for card in bundled if card["type"] not in NOT_COPIED]
    while len(cards) < SIZES[game]:
        edition, place = divmod(len(cards), len(copied))
        cards.append(copied[place] | {"name": f"{copied[place]['name']} Mk{edition + 1}"})
    random.Random(0).shuffle(cards)
    path = folder / f"{game}.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(bundled[0]))
        writer.writeheader()
        writer.writerows(cards)
    return path
