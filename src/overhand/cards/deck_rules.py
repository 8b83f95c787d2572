"""How a game declares what a legal deck is."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field

from overhand.cards.parsed import Card, Deck
from overhand.cards.problems import Problems
from overhand.cards.spelling import count, fold, near, quote

MAX_COPIES = 999


@dataclass(frozen=True)
class Section:
    """A part of a deck, of `low` to `high` cards, of any type unless `types` are given."""

    name: str
    low: int
    high: int
    _: KW_ONLY
    types: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()

    @property
    def size(self) -> str:
        return f"{self.low} to {self.high}" if self.low < self.high else str(self.low)

    def takes(self, card: Card) -> bool:
        return not self.types or card.type in self.types


@dataclass(frozen=True)
class Entry:
    """Copies of a card as a list asks for them, in a section if it names one."""

    place: str
    section: Section | None
    copies: int
    name: str


@dataclass(frozen=True)
class DeckRules:
    """A game's deck-building rules. All but `sections` count over the whole deck."""

    sections: Sequence[Section]
    _: KW_ONLY
    copies: int | Callable[[Card], int]
    """The most copies of a card."""
    most: Mapping[str, int] = field(default_factory=dict)
    """The most cards of a type."""
    share: Mapping[str, float] = field(default_factory=dict)
    """The least fraction of the deck that a type makes up."""
    check: Callable[[Deck], Iterable[str]] | None = None
    """Any other rule: yields a message for each breach. It sees only decks that keep the rules above."""

    def copies_of(self, card: Card) -> int:
        return self.copies if isinstance(self.copies, int) else self.copies(card)

    def build(
        self,
        cards: Sequence[Card],
        entries: Iterable[Entry],
        name: str,
        source: str,
        problems: Problems,
        *,
        faulty: Collection[str] = (),
    ) -> Deck:
        """The deck that `entries` list. It is legal if `problems` stays empty and no card is `faulty`.

        Those are folded names. No rule is applied that could turn on what is wrong with such a card.
        """
        untyped = False
        by_name = {fold(card.name): card for card in cards}
        chosen: dict[str, list[Card]] = {section.name: [] for section in self.sections}
        places: dict[Card | None, str] = {}
        for entry in entries:
            card = by_name.get(fold(entry.name))
            if card is None:
                slip = near(entry.name, (card.name for card in cards), likeness=0.6)
                hint = f" Did you mean {quote(slip)}?" if slip else ""
                problems.add(entry.place, f"The set has no card {quote(entry.name)}.{hint}")
                continue
            if not card.type:
                untyped = True
                continue
            fitting = [section for section in self.sections if section.takes(card)]
            section = entry.section
            # A heading ends by itself once its section is full and a card of another kind follows.
            if section and section not in fitting and len(chosen[section.name]) >= section.high:
                section = None
            if not fitting or section not in (None, *fitting):
                where = f"belongs in the section {fitting[0].name!r}" if fitting else "goes in no deck"
                problems.add(entry.place, f"{quote(card.name)} is of type {card.type}, which {where}.")
                continue
            chosen[(section or fitting[0]).name] += [card] * entry.copies
            places[card] = entry.place
        in_order = (tuple(sorted(held, key=lambda card: card.index)) for held in chosen.values())
        deck = Deck(name, tuple(zip(chosen, in_order, strict=True)))
        # Counts mean little while lines are unread, so then only too many copies are told.
        complete = not untyped and not problems.mention(source)
        for blamed, message in self._counted_breaches(deck, faulty) if faulty else self.breaches(deck):
            if complete or blamed:
                problems.add(places.get(blamed, source), message)
        return deck

    def breaches(self, deck: Deck) -> Iterator[tuple[Card | None, str]]:
        """Each rule that `deck` breaks, with the card to blame if there is one."""
        found = list(self._counted_breaches(deck))
        yield from found
        if self.check and not found:
            yield from ((None, message) for message in self.check(deck))

    def _counted_breaches(
        self, deck: Deck, faulty: Collection[str] = ()
    ) -> Iterator[tuple[Card | None, str]]:
        for section in self.sections:
            size = len(deck[section.name])
            if not section.low <= size <= section.high:
                yield (
                    None,
                    f"The section {section.name!r} has {count(size, 'card')}, and needs {section.size}.",
                )
        for card, copies in Counter(deck.cards).items():
            in_doubt = callable(self.copies) and fold(card.name) in faulty
            if not in_doubt and copies > (limit := self.copies_of(card)):
                yield card, f"The deck has {copies} of {quote(card.name)}, and the most is {limit}."
        types = Counter(card.type for card in deck.cards)
        for type, most in self.most.items():
            if types[type] > most:
                yield None, f"The deck has {count(types[type], type + ' card')}, and the most is {most}."
        for type, share in self.share.items():
            if types[type] < (least := math.ceil(share * len(deck.cards))):
                yield None, f"The deck has {count(types[type], type + ' card')}, and needs at least {least}."
