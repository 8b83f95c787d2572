"""What a game with a card set adds to a `Definition`."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from overhand.cards import pools
from overhand.cards.features import card_features, feature_names
from overhand.cards.format import CardFormat
from overhand.cards.parsed import Card, CardPack, Deck
from overhand.engine.definition import Definition
from overhand.engine.drawing import Face
from overhand.engine.game import Game
from overhand.engine.internals import definition_of, pool_of
from overhand.engine.registry import definition_named
from overhand.errors import OptionError


class CardGame(Definition):
    card_format: ClassVar[CardFormat]

    def __init__(self, options: Mapping[str, Any], pack: CardPack) -> None:
        super().__init__(options, pack)
        self.pack = pack

    @classmethod
    def load_pack(cls, cards: Any, decks: Any) -> CardPack:
        return cls.card_format.load(cards=cards, decks=decks)

    @classmethod
    def load_pool(cls, cards: Any, decks: Any) -> pools.CardPool:
        return pools.CardPool.load(cls.card_format, cards, decks)

    @classmethod
    def restore_pack(cls, data: Any) -> CardPack | pools.CardPool:
        if isinstance(data, dict) and pools.KEY in data:
            return pools.CardPool.restore(cls.card_format, data)
        return cls.card_format.restore(data)

    def pack_identity(self) -> dict[str, Any]:
        return self.card_format.identity(self.pack)

    def card_records(self) -> list[dict[str, Any]]:
        return [card.to_json() for card in self.pack.cards]

    def card_feature_names(self) -> tuple[str, ...]:
        return feature_names(self.card_format)

    def card_features(self) -> NDArray[np.float32]:
        return card_features(self.card_format, self.pack.cards)

    def is_playable(self, card: Card) -> bool:
        """False for a card that does its work without ever being played."""
        return True

    def is_shared(self, card: Card) -> bool:
        """True for a card that both players have, whatever their decks."""
        return False


def card_format_of(game: str) -> CardFormat | None:
    """None for a game with a fixed pack."""
    definition = definition_named(game)
    return definition.card_format if issubclass(definition, CardGame) else None


def require_card_format(game: str) -> CardFormat:
    if (format := card_format_of(game)) is None:
        raise OptionError(f"{game} has a fixed pack, so it takes no cards or decks.")
    return format


def pack_of(game: Game) -> CardPack | None:
    """With a deck pool, that of its first pairing."""
    definition = definition_of(game)
    return definition.pack if isinstance(definition, CardGame) else None


def with_decks(game: Game, first: Deck, second: Deck) -> Game:
    """The same cards and options with two other legal decks of those cards. Nothing is read or checked."""
    definition = definition_of(game)
    assert isinstance(definition, CardGame)
    return Game(type(definition), game.options, CardPack(definition.pack.cards, (first, second)))


def with_pool(game: Game, decks: Sequence[Deck]) -> Game:
    """Likewise, with a deck pool."""
    definition = definition_of(game)
    assert isinstance(definition, CardGame)
    pool = pools.CardPool(definition.card_format, definition.pack.cards, tuple(decks))
    return Game(type(definition), game.options, pool)


def decks_of(game: Game) -> Sequence[Deck]:
    """Those of its pool, or else its two, or none for a game with a fixed pack."""
    if isinstance(pool := pool_of(game), pools.CardPool):
        return pool.decks
    return pack.decks if (pack := pack_of(game)) else ()


def printed(card: Card, *columns: str) -> Face:
    """A card as it is printed, with those of `columns` that it fills, or else with them all."""
    stats = [(name.replace("_", " "), value) for name, value in card.cells if not columns or name in columns]
    return Face(card.name, kind=card.type, stats=stats, text=card.text)
