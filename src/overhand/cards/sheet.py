"""A card sheet's text to rows."""

from __future__ import annotations

import csv
import io
from typing import TYPE_CHECKING

from overhand.cards.compiler import Row
from overhand.cards.problems import Problems

if TYPE_CHECKING:
    from overhand.cards.format import CardFormat


def read_rows(format: CardFormat, text: str, source: str, problems: Problems) -> list[Row]:
    reader = csv.DictReader(io.StringIO(text, newline=""), restval="")
    return [Row(number, cells) for number, cells in enumerate(reader, 2)]
