"""From what a user calls a deck to its file."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from overhand.cards.spelling import fold, quote
from overhand.errors import DeckError, suggest

Source = str | os.PathLike[str]


def lists_in(folders: Iterable[Path]) -> dict[str, Path]:
    """The `.txt` files of some folders by folded name. The first folder to have a name keeps it."""
    found: dict[str, Path] = {}
    for folder in folders:
        try:
            paths = sorted(folder.iterdir())
        except OSError:
            continue
        for path in paths:
            if path.suffix.lower() == ".txt" and not path.name.startswith(".") and os.path.isfile(path):
                found.setdefault(fold(path.stem), path)
    return found


def beside(sheet: Source | None) -> list[Path]:
    """The folders in which a set keeps its decks."""
    return [] if sheet is None else [Path(sheet).parent / "decks", Path(sheet).parent]


def find_deck(deck: Source, sheet: Source | None, bundled: Path) -> Path:
    """A name is looked up beside the set and then among the bundled decks. Anything else is a path."""
    named = lists_in([*beside(sheet), bundled])
    if isinstance(deck, str) and fold(deck) in named:
        return named[fold(deck)]
    for path in (Path(deck), *(folder / deck for folder in beside(sheet))):
        if os.path.exists(path) and not os.path.isdir(path):
            return path
    hint = suggest(Path(deck).stem, (path.stem for path in named.values()))
    raise DeckError(f"There is no deck or file {quote(deck)}. {hint}")
