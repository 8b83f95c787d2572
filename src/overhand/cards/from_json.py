"""Plain data, as `CardPack.to_json` gives it, to rows and deck entries."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from overhand.cards.compiler import Row
from overhand.cards.deck_rules import MAX_COPIES, DeckRules, Entry
from overhand.cards.parsed import FORMAT_VERSION
from overhand.cards.problems import Problems
from overhand.cards.spelling import quote
from overhand.errors import CardError, suggest

if TYPE_CHECKING:
    from overhand.cards.format import CardFormat


def unpack(data: Any) -> tuple[Any, Any, Any]:
    """The format's number, the cards and the two decks of a stored pack."""
    if not isinstance(data, dict) or data.keys() != {"format", "cards", "decks"}:
        raise CardError("Stored cards are an object with exactly the keys format, cards and decks.")
    if not isinstance(data["decks"], list | tuple) or len(data["decks"]) != 2:
        raise CardError("Stored cards come with a list of two decks.")
    return data["format"], data["cards"], data["decks"]


def require_version(version: Any) -> None:
    if type(version) is not int or version != FORMAT_VERSION:
        raise CardError(f"The stored cards are not in format {FORMAT_VERSION}, which this version reads.")


def stored_rows(format: CardFormat, cards: Any, source: str, problems: Problems) -> list[Row]:
    if not isinstance(cards, list | tuple) or not all(isinstance(card, dict) for card in cards):
        raise CardError(f"{source}: They must be a list with an object for each card.")
    rows = []
    for number, card in enumerate(cards[: format.max_cards + 1], 1):
        cells, place = {}, f"{source}, row {number}"
        for key, value in card.items():
            if key not in format.headings:
                shown = key if isinstance(key, str) else type(key).__name__
                problems.add(place, f"There is no column {quote(shown)}. {suggest(shown, format.headings)}")
            elif isinstance(value, str) or (type(value) is int and value.bit_length() < 64):
                cells[key] = str(value)
            else:
                problems.add(f"{place}, column {key}", "It must be text or a whole number in range.")
        rows.append(Row(source, number, cells))
    return rows


def stored_entries(rules: DeckRules, deck: Any, source: str, problems: Problems) -> Iterator[Entry]:
    sections = {section.name: section for section in rules.sections}
    if not isinstance(deck, dict) or not all(key in sections and isinstance(deck[key], dict) for key in deck):
        problems.add(
            source, f"It must give the copies of each card under the sections {', '.join(sections)}."
        )
        return
    for section, counts in deck.items():
        for name, copies in counts.items():
            if isinstance(name, str) and type(copies) is int and 1 <= copies <= MAX_COPIES:
                yield Entry(source, sections[section], copies, name)
            else:
                problems.add(source, f"Each card in {section!r} needs a name and 1 to {MAX_COPIES} copies.")
