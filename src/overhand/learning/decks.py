"""The decks that a run plays, so that one network learns them all."""

from __future__ import annotations

from contextlib import suppress

import numpy as np

from overhand.cards.card_game import decks_of, pack_of, require_card_format, with_pool
from overhand.cards.parsed import Deck
from overhand.cards.random_decks import changed_deck, random_deck
from overhand.engine.game import Game
from overhand.engine.internals import has_pool
from overhand.errors import DeckError

_VARIED_DECKS = 3
_RANDOM_SHARE = 0.3
"""Of the varied decks. The others are known decks with up to half of their cards changed."""


def with_known_decks(game: Game) -> Game:
    """With a pool of its two decks and the bundled ones that are legal with its cards, if it has no pool."""
    if has_pool(game) or (pack := pack_of(game)) is None:
        return game
    decks, format = list(pack.decks), require_card_format(game.id)
    for name in format.bundled_decks:
        with suppress(DeckError):
            decks += format.read_decks(pack.cards, None, [name])
    return with_pool(game, list(dict.fromkeys(decks)))


def with_varied_decks(game: Game, rng: np.random.Generator) -> Game:
    """With decks that nobody built, from which a network learns what each card does apart from its deck."""
    if (pack := pack_of(game)) is None:
        return game
    format, known = require_card_format(game.id), decks_of(game)

    def varied() -> Deck:
        deck = known[int(rng.integers(len(known)))]
        if rng.random() < _RANDOM_SHARE:
            with suppress(DeckError):
                return random_deck(format, pack.cards, rng)
        return changed_deck(format, pack.cards, deck, rng, int(rng.integers(1, 2 + len(deck.cards) // 2)))

    return with_pool(game, [varied() for _ in range(_VARIED_DECKS)])
