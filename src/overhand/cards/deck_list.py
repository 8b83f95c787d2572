"""A deck list's lines to a legal deck."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from overhand.cards.deck_rules import DeckRules, Section
from overhand.cards.parsed import Card, Deck
from overhand.cards.problems import Problems
from overhand.cards.spelling import fold, fold_heading, quote, tidy
from overhand.errors import suggest

MAX_COPIES = 999


@dataclass(frozen=True)
class Entry:
    """Copies of a card as a list asks for them, in a section if it names one."""

    place: str
    section: Section | None
    copies: int
    name: str


def read_entries(rules: DeckRules, text: str, source: str) -> Iterator[Entry]:
    sections = {fold_heading(name): part for part in rules.sections for name in (part.name, *part.aliases)}
    section = None
    for number, line in enumerate(map(tidy, text.splitlines()), 1):
        if not line or line.startswith("#"):
            continue
        if fold_heading(line) in sections:
            section = sections[fold_heading(line)]
        elif match := re.fullmatch(r"([0-9]{1,3})x? (.+)", line):
            yield Entry(f"{source}, line {number}", section, int(match[1]), match[2])
        else:
            yield Entry(f"{source}, line {number}", section, 1, line)


def build_deck(
    rules: DeckRules,
    cards: Sequence[Card],
    entries: Iterable[Entry],
    name: str,
    source: str,
    problems: Problems,
) -> Deck:
    """The deck that `entries` list. It is legal unless something was added to `problems`."""
    by_name = {fold(card.name): card for card in cards}
    chosen: dict[str, list[Card]] = {section.name: [] for section in rules.sections}
    places: dict[Card | None, str] = {}
    before = len(problems)
    for entry in entries:
        card = by_name.get(fold(entry.name))
        if card is None:
            hint = suggest(entry.name, (card.name for card in cards))
            problems.add(entry.place, f"The set has no card {quote(entry.name)}. {hint}")
            continue
        fitting = [section for section in rules.sections if section.takes(card)]
        if not fitting or entry.section not in (None, *fitting):
            where = f"belongs in the section {fitting[0].name!r}" if fitting else "goes in no deck"
            problems.add(entry.place, f"{quote(card.name)} is of type {card.type}, which {where}.")
            continue
        chosen[(entry.section or fitting[0]).name] += [card] * entry.copies
        places[card] = entry.place
    deck = Deck(
        name, tuple((part, tuple(sorted(held, key=lambda card: card.index))) for part, held in chosen.items())
    )
    complete = len(problems) == before
    for blamed, message in rules.breaches(deck):
        if complete or blamed:
            problems.add(places.get(blamed, source), message)
    return deck
