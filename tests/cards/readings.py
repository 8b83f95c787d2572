"""Each game's `readings.json`, from its sheet by the parser. `python -m tests.cards.readings` writes them."""

import csv
from dataclasses import replace

from overhand.cards.readings import FILE_NAME, readings_text
from tests.cards.games import FORMATS


def typed_rows(format):
    with (format.data / "cards.csv").open(encoding="utf-8", newline="") as sheet:
        return list(csv.DictReader(sheet))


def parsed_afresh(format):
    """With a data folder that has no readings."""
    return replace(format, data=format.data / "decks").read_cards(format.data / "cards.csv")


if __name__ == "__main__":
    for format in FORMATS.values():
        texts = [row["text"] for row in typed_rows(format)]
        text = readings_text(format.vocabulary, parsed_afresh(format), texts)
        (format.data / FILE_NAME).write_text(text, encoding="utf-8")
