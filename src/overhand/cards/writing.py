"""Cards and decks back to files."""

from __future__ import annotations

import csv
import io
import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from overhand.cards.deck_list import DeckList
from overhand.cards.parsed import Card, Deck
from overhand.cards.problems import Problems
from overhand.cards.spelling import FORMULA_MARKS
from overhand.engine.files import write_whole
from overhand.errors import CardError, DeckError

if TYPE_CHECKING:
    from overhand.cards.format import CardFormat


def _cell(value: object) -> object:
    """An apostrophe keeps a spreadsheet from running text as a formula. The reader drops it again."""
    return f"'{value}" if isinstance(value, str) and value.startswith(FORMULA_MARKS) else value


def sheet_text(format: CardFormat, cards: Sequence[Card]) -> str:
    """A CSV sheet. It starts with a byte order mark, without which Excel misreads UTF-8."""
    text = io.StringIO()
    writer = csv.DictWriter(text, format.headings, lineterminator="\n")
    writer.writeheader()
    writer.writerows({key: _cell(value) for key, value in card.to_json().items()} for card in cards)
    return "\ufeff" + text.getvalue()


def deck_text(format: CardFormat, cards: Sequence[Card], deck: Deck, comment: str) -> str:
    """A deck list that reads back as this deck: as a table, if a name would be misread in a plain line."""
    sections, rules = deck.to_json(), format.deck_rules
    lines = [f"# {comment}"]
    for number, (section, counts) in enumerate(sections.items()):
        lines += ["", f"{section.capitalize()}:"] if number else []
        lines += [f"{copies} {name}" for name, copies in counts.items()]
    plain, problems = "\n".join(lines) + "\n", Problems(DeckError)
    entries = DeckList(rules, cards, plain, "", problems).entries
    if rules.build(cards, entries, "", "", problems) == deck and not problems:
        return plain
    table = io.StringIO()
    rows = [(copies, name, section) for section in sections for name, copies in sections[section].items()]
    csv.writer(table, lineterminator="\n").writerows([("count", "name", "section"), *rows])
    return f"{lines[0]}\n{table.getvalue()}"


def export_bundled(format: CardFormat, folder: Path) -> list[Path]:
    """Write the bundled set and its decks into `folder`, or nothing if any of them cannot be written."""
    cards = format.read_cards()
    files = {folder / "cards.csv": sheet_text(format, cards)}
    for path in format.own_decks(cards, None):
        files[folder / "decks" / path.name] = path.read_text(encoding="utf-8")  # with its comments
    for path in files:
        if os.path.lexists(path):
            raise CardError(f"{path} already exists, so nothing was written. Choose another folder.")
    new_folders = [path for path in (folder / "decks", folder, *folder.parents) if not os.path.lexists(path)]
    with ExitStack() as undo:
        for path in reversed(new_folders):
            undo.callback(_remove, path.rmdir)
        (folder / "decks").mkdir(parents=True, exist_ok=True)
        for path, text in files.items():
            undo.callback(_remove, path.unlink)
            write_whole(path, text)
        undo.pop_all()
    return list(files)


def _remove(remove: Callable[[], None]) -> None:
    with suppress(OSError):  # it was never made, and the error to tell is the one that led here
        remove()
