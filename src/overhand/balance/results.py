"""What the four tools return."""

from __future__ import annotations

import math
import os
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from typing import Any

from overhand.balance.comparing import words as comparing
from overhand.balance.fields import Field
from overhand.balance.optimizing import words as optimizing
from overhand.balance.showing import page
from overhand.balance.showing.text import Summary
from overhand.balance.standings import words as standings
from overhand.balance.sweeping import words as sweeping
from overhand.balance.trust import Data
from overhand.cards import Deck
from overhand.cards.from_python import DeckCounts
from overhand.cards.writing import deck_text
from overhand.engine.checks import file_path
from overhand.engine.files import write_whole
from overhand.errors import OverhandError

_WORDS = {"balance": standings, "compare": comparing, "sweep": sweeping, "optimize": optimizing}
_DECK_MARK = "Found by overhand optimize"


class Report:
    """The result of `balance`, `compare` or `sweep`. Printing it gives its findings."""

    def __init__(self, data: Data) -> None:
        self._data = data

    def to_dict(self) -> dict[str, Any]:
        """What the command prints with `--json`."""
        return deepcopy(self._data)

    @property
    def tables(self) -> dict[str, list[dict[str, Any]]]:
        """By name, each a list of flat rows that `pandas.DataFrame` takes."""
        tables = _WORDS[self._data["report"]].records(self._data)
        if confirmation := self._data["confirmation"]:
            tables |= {"confirmation": confirmation["findings"], "overlooked": confirmation["overlooked"]}
        return {name: _flat_rows(rows) for name, rows in tables.items()}

    def write_page(self, path: str | os.PathLike[str]) -> None:
        """One self-contained HTML page with plots. It replaces no file but an earlier page."""
        page.write(file_path("path", path), summary_of(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Report) and self._data == other._data

    def __repr__(self) -> str:
        data = self._data
        return f"<{type(self).__name__} of {data['report']}: {data['game']} under {data['agent']}>"

    def __str__(self) -> str:
        summary = summary_of(self)
        return "\n".join(
            [summary.headline, *summary.sources, *summary.findings, *summary.remarks, self._data["trust"]]
        )


class BestDeck(Report):
    """The result of `optimize`."""

    def __init__(self, data: Data, field: Field, deck: Deck) -> None:
        super().__init__(data)
        self._deck = deck
        self._text = deck_text(field.format, field.cards, deck, f"{_DECK_MARK}, for {data['fingerprint']}.")

    @property
    def deck(self) -> dict[str, int]:
        """Copies by card name. `make` takes it as a deck."""
        return DeckCounts(self._deck)

    @property
    def score(self) -> float:
        """Its win rate against the field on fresh seeds, or NaN if no such game was finished."""
        return self._data["score"]["value"] if self._data["score"] else math.nan

    @property
    def interval(self) -> tuple[float, float]:
        """A 95% interval for the score."""
        low, high = self._data["score"]["interval"] if self._data["score"] else (0.0, 1.0)
        return low, high

    def write_deck(self, path: str | os.PathLike[str]) -> None:
        """An ordinary deck list. It replaces no file but an earlier one of these."""
        require_deck_file(file := file_path("path", path))
        write_whole(file, self._text)


def summary_of(report: Report) -> Summary:
    summary: Summary = _WORDS[report._data["report"]].summary(report._data)
    return summary


def require_deck_file(path: Path) -> None:
    """Fail before the search if its deck could not be written, or would replace someone's own."""
    page.require_folder(path)
    if path.is_file():
        with path.open("rb") as file:
            if _DECK_MARK.encode() in file.readline(200):
                return
    if path.exists():
        raise OverhandError(f"{path} exists and is not a deck that optimize wrote. Choose another name.")


def _flat_rows(rows: list[Data]) -> list[Data]:
    """All with the same columns."""
    flat = [dict(cell for key, value in row.items() for cell in _cells(key, value)) for row in rows]
    columns = dict.fromkeys(key for row in flat for key in row)
    return [columns | row for row in flat]


def _cells(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    """An estimate becomes `name`, `name_low` and `name_high`."""
    if isinstance(value, dict) and "interval" in value:
        yield from zip(
            (name, f"{name}_low", f"{name}_high"), (value["value"], *value["interval"]), strict=True
        )
    elif isinstance(value, dict):
        yield from (cell for key, inner in value.items() for cell in _cells(f"{name}_{key}", inner))
    else:
        yield name, ", ".join(map(str, value)) if isinstance(value, list) else value
