"""A card set with a pool of decks: reading one, and storing it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from overhand.cards.format import CardFormat
from overhand.cards.parsed import Card, CardPack, Deck, Origin
from overhand.cards.sources import is_path, origin_of
from overhand.engine.checks import shown
from overhand.engine.deck_pools import MAX_DECKS, DeckPool
from overhand.errors import CardError, DeckError

KEY = "deck_pool"
"""Takes the place of "decks" in a stored pack."""


@dataclass(frozen=True)
class CardPool(DeckPool):
    format: CardFormat
    cards: tuple[Card, ...]
    decks: tuple[Deck, ...]
    origin: Origin = field(default=Origin(), compare=False)

    @classmethod
    def load(cls, format: CardFormat, cards: object, decks: Any) -> CardPool:
        """Each deck is whatever `CardFormat.load` takes as one."""
        if not (
            isinstance(decks, list | tuple) and all(is_path(one) or isinstance(one, Mapping) for one in decks)
        ):
            raise DeckError(
                "deck_pool must be a list of names or paths, or of mappings of card names to counts, "
                f"not {shown(decks)}."
            )
        _require_size(len(decks))
        card_set = format.read_set(cards, lambda draft: decks)
        return cls(format, card_set, tuple(format.read_decks(card_set, cards, decks)), origin_of(cards))

    @classmethod
    def restore(cls, format: CardFormat, data: dict[str, Any]) -> CardPool:
        """The pool whose `to_json` gave `data`, checked as strictly as files are."""
        if data.keys() != {"format", "cards", KEY} or not isinstance(data[KEY], list | tuple):
            raise CardError(f"A stored deck pool has exactly the keys format, cards and {KEY}, a list.")
        _require_size(len(data[KEY]))
        return cls(format, *format.restore_decks(data["format"], data["cards"], data[KEY]))

    def __len__(self) -> int:
        return len(self.decks)

    def pairing(self, number: int) -> CardPack:
        first, second = divmod(number, len(self))
        return CardPack(self.cards, (self.decks[first], self.decks[second]), origin=self.origin)

    def to_json(self) -> dict[str, Any]:
        data = self.pairing(0).to_json()
        del data["decks"]
        return data | {KEY: [deck.to_json() for deck in self.decks]}

    def identity(self) -> dict[str, Any]:
        """As `CardFormat.identity`, it does not turn on the letter case of names."""
        titled = self.format.identity(self.pairing(0))["cards"]
        data = self.to_json()
        if titled == data["cards"]:
            return data
        return self.restore(self.format, data | {"cards": titled}).to_json()


def _require_size(decks: int) -> None:
    if not 1 <= decks <= MAX_DECKS:
        raise DeckError(f"A deck pool has 1 to {MAX_DECKS} decks, not {decks:,}.")
