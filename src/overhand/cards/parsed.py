"""Cards and decks once they are read: the same few shapes for every game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from overhand.cards.spelling import fold, quote
from overhand.errors import CardError, suggest

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Term:
    """A phrase with its slots filled: "draw 2 cards" has the id "draw", and `term["n"]` is 2."""

    kind: str
    id: str
    args: tuple[tuple[str, Any], ...] = ()
    """Every slot of the phrase with its value: an int, a str, a Term, or a tuple of effects or modes."""

    def __getitem__(self, slot: str) -> Any:
        return self._by_slot[slot]

    def get(self, slot: str, default: Any = None) -> Any:
        return self._by_slot.get(slot, default)

    @cached_property
    def _by_slot(self) -> dict[str, Any]:
        return dict(self.args)

    def walk(self) -> Iterator[Term]:
        """This term and all those inside it."""
        yield self
        for _, value in self.args:
            yield from terms_in(value)


def terms_in(value: Any) -> Iterator[Term]:
    """Every term in a slot's value, at any depth."""
    if isinstance(value, Term):
        yield from value.walk()
    elif isinstance(value, tuple):
        for item in value:
            yield from terms_in(item)


def _find(terms: tuple[Term, ...], id: str) -> Term | None:
    return next((term for term in terms if term.id == id), None)


@dataclass(frozen=True)
class Ability:
    """On the trigger, with the costs paid, if the condition holds: the effects, in order."""

    trigger: Term
    costs: tuple[Term, ...]
    condition: Term | None
    effects: tuple[Term, ...]
    rider: bool = False
    """Whether it is a later sentence of the paid ability before it, whose costs pay for both."""

    def cost(self, id: str) -> Term | None:
        return _find(self.costs, id)

    def walk(self) -> Iterator[Term]:
        """Every term in this ability, at any depth."""
        return iter(self._terms)

    @cached_property
    def _terms(self) -> tuple[Term, ...]:
        """Every Game that is built from a set walks it several times."""
        return tuple(terms_in((self.trigger, *self.costs, self.condition, *self.effects)))


@dataclass(frozen=True)
class Card:
    """One row of a sheet. `card["cost"]` reads a column."""

    index: int
    name: str
    type: str
    columns: tuple[tuple[str, Any], ...]
    keywords: tuple[Term, ...]
    abilities: tuple[Ability, ...]
    text: str
    """The printed text, in the vocabulary's own spelling."""
    cells: tuple[tuple[str, Any], ...] = field(repr=False, compare=False)
    """The columns that its type has, as a sheet spells them."""

    def __getitem__(self, column: str) -> Any:
        return dict(self.columns)[column]

    def __hash__(self) -> int:
        return hash((self.index, self.name))

    def keyword(self, id: str) -> Term | None:
        return _find(self.keywords, id)

    def triggered(self, trigger: str) -> tuple[Ability, ...]:
        return tuple(ability for ability in self.abilities if ability.trigger.id == trigger)

    def walk(self) -> Iterator[Term]:
        """Every term in its text, at any depth."""
        yield from terms_in(self.keywords)
        for ability in self.abilities:
            yield from ability.walk()

    def to_json(self) -> dict[str, Any]:
        return {"name": self.name, "type": self.type, **dict(self.cells), "text": self.text}


@dataclass(frozen=True)
class Deck:
    """A legal deck. `deck["main"]` is a section's cards, one for each copy, in the order of the set."""

    name: str = field(compare=False)
    sections: tuple[tuple[str, tuple[Card, ...]], ...]

    def __getitem__(self, section: str) -> tuple[Card, ...]:
        return dict(self.sections)[section]

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards of every section."""
        return tuple(card for _, cards in self.sections for card in cards)

    def to_json(self) -> dict[str, dict[str, int]]:
        return {section: dict(Counter(card.name for card in cards)) for section, cards in self.sections}


@dataclass(frozen=True)
class Origin:
    """Where a pack came from, for reports to name it and to find the set's other decks."""

    name: str | None = "cards"
    """What messages call the set, or None for the bundled one."""
    path: Path | None = None
    has_default_decks: bool = False


@dataclass(frozen=True)
class CardPack:
    """A whole card set and the two players' decks."""

    cards: tuple[Card, ...]
    decks: tuple[Deck, Deck]
    origin: Origin = field(default=Origin(), compare=False, repr=False, kw_only=True)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(card.name for card in self.cards)

    @cached_property
    def _by_name(self) -> dict[str, Card]:
        return {fold(card.name): card for card in self.cards}

    def card(self, name: str) -> Card:
        """The card of that name, in any letter case."""
        if fold(name) not in self._by_name:
            raise CardError(f"There is no card {quote(name)}. {suggest(name, self.names)}")
        return self._by_name[fold(name)]

    def to_json(self) -> dict[str, Any]:
        """Plain data that is the same for every spelling of the files, and holds none of their names."""
        return {
            "format": FORMAT_VERSION,
            "cards": [card.to_json() for card in self.cards],
            "decks": [deck.to_json() for deck in self.decks],
        }
