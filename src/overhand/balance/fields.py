"""`Field`: a set with its options, and the decks that a tool plays against each other."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, count
from pathlib import Path
from typing import Any

from overhand.cards import Card, CardFormat, CardPack, Deck
from overhand.cards.card_game import CardGame, pack_of, require_card_format, with_decks
from overhand.cards.pools import CardPool
from overhand.cards.sources import DeckSource, is_path, name_of
from overhand.cards.spelling import fold, quote
from overhand.engine.checks import shown
from overhand.engine.game import Game, make, require_game
from overhand.engine.internals import definition_of, pool_of
from overhand.engine.measures import Measures
from overhand.engine.options import resolve
from overhand.engine.registry import definition_named
from overhand.errors import DeckError, OptionError, suggest

BUNDLED = "bundled"
"""What reports, and `overhand compare`, call the sheet that comes with a game."""

Seats = tuple[int, int]
"""Two decks, by their places in a field."""


@dataclass(frozen=True, eq=False)
class Field:
    """A game with a fixed pack has no cards, decks or sheet."""

    game: Game
    """With any two decks. It stands for the rules, the options and the cards."""
    cards: Sequence[Card] = ()
    decks: Sequence[Deck] = ()
    names: Sequence[str] = ()
    sheet: str | None = None

    @classmethod
    def of(cls, game: str, options: dict[str, Any], sheet: Path | None, decks: Sequence[str]) -> Field:
        """From a command's flags. With no decks named, all of the set's own, or else the bundled ones."""
        definition = definition_named(game, options.get("version"))
        if not issubclass(definition, CardGame):
            return cls(make(game, cards=sheet, decks=decks or None, **options))
        format = definition.card_format
        options = resolve(
            game, definition.known_options, {k: v for k, v in options.items() if k != "version"}
        )
        cards = format.read_set(sheet, lambda draft: decks or format.own_decks(draft, sheet))
        sources = list(dict.fromkeys(decks)) or format.own_decks(cards, sheet)
        try:
            read = format.read_decks(cards, sheet, sources or format.bundled_decks)
        except DeckError as error:
            if sources:
                raise
            hint = "No deck was given or found beside this set, and the bundled ones do not fit. Give --deck."
            raise DeckError(f"{sheet}: {hint}\n{error}") from None
        usual = [deck for name in format.default_decks for deck in read if fold(deck.name) == fold(name)]
        first, second = usual if len(usual) == 2 and not decks else (read * 2)[:2]
        made = Game(definition, options, CardPack(cards, (first, second)))
        return cls(made, cards, read, _names(read, sources), BUNDLED if sheet is None else name_of(sheet))

    @classmethod
    def of_game(cls, game: Game, decks: Sequence[DeckSource] | None = None) -> Field:
        """With no decks named, those that `make` was given, or else all of the set's."""
        pack = pack_of(require_game(game))
        if pack is None:
            if decks is not None:
                require_card_format(game.id)
            return cls(game)
        origin, field = pack.origin, cls(game, pack.cards)
        sources: Sequence[DeckSource] = ()
        if decks is not None:
            sources = _checked(decks)
            read = field.format.read_decks(pack.cards, origin.path, sources)
        elif origin.has_default_decks:
            read = _decks_of_the_set(field.format, pack)
        else:
            pool = pool_of(game)
            read = list(dict.fromkeys(pool.decks if isinstance(pool, CardPool) else pack.decks))
        return replace(field, decks=read, names=_names(read, sources), sheet=origin.name or BUNDLED)

    @property
    def matchups(self) -> list[Seats]:
        return list(combinations(range(len(self.decks)), 2)) or [(0, 0)]

    @property
    def measures(self) -> Measures:
        return definition_of(self.game).measures(self.game.options)

    @property
    def card_game(self) -> CardGame:
        """For a field that has cards."""
        definition = definition_of(self.game)
        assert isinstance(definition, CardGame)
        return definition

    @property
    def format(self) -> CardFormat:
        return self.card_game.card_format

    @property
    def fingerprint(self) -> str:
        """A digest of the rules, the options, the cards and all the decks, where a Game's knows two."""
        game = with_decks(self.game, self.decks[0], self.decks[0]) if self.decks else self.game
        lists = json.dumps([game.fingerprint, *(deck.to_json() for deck in self.decks)], sort_keys=True)
        return hashlib.sha256(lists.encode()).hexdigest()[:16]

    def cards_of(self, deck: int) -> list[Card]:
        """The different cards that a deck's player has."""
        listed, rules = set(self.decks[deck].cards), self.card_game
        return [card for card in self.cards if card in listed or rules.is_shared(card)]

    def card(self, name: object) -> Card:
        require_card_format(self.game.id)
        if not isinstance(name, str):
            raise OptionError(f"A card is given by its name, not as {shown(name)}.")
        return self.card_game.pack.card(name)

    def deck_named(self, name: object) -> int:
        for place, known in enumerate(self.names):
            if isinstance(name, str) and fold(name) == fold(known):
                return place
        raise OptionError(f"There is no deck {shown(name)} in this field. {suggest(name, self.names)}")

    def with_decks(self, decks: Sequence[Deck], names: Sequence[str]) -> Field:
        return replace(self, decks=decks, names=distinct_names(names))

    def with_cards(self, cards: Sequence[Card]) -> Field:
        """The same deck lists for an edited or reordered set. They must still be legal."""
        lists = [deck.to_json() for deck in (*self.card_game.pack.decks, *self.decks)]
        first, second, *decks = self.format.read_decks(cards, None, lists)
        game = Game(type(self.card_game), self.game.options, CardPack(tuple(cards), (first, second)))
        return replace(self, game=game, cards=cards, decks=decks)

    def with_option(self, name: str, value: object) -> Field:
        definition = type(definition_of(self.game))
        options = resolve(self.game.id, definition.known_options, self.game.options | {name: value})
        return replace(self, game=Game(definition, options, pack_of(self.game)))


def distinct_names(names: Sequence[str]) -> list[str]:
    """A name that is taken gets a number."""
    taken: list[str] = []
    for name in names:
        spellings = (f"{name} ({number})" if number > 1 else name for number in count(1))
        taken.append(next(spelling for spelling in spellings if spelling not in taken))
    return taken


def _names(decks: Sequence[Deck], sources: Sequence[DeckSource]) -> list[str]:
    names = [deck.name for deck in decks]
    if sources and len(set(names)) < len(names):
        names = [
            str(source) if is_path(source) else name for source, name in zip(sources, names, strict=True)
        ]
    return distinct_names([name if name.isprintable() else quote(name) for name in names])


def _checked(decks: object) -> Sequence[DeckSource]:
    if (
        isinstance(decks, list | tuple)
        and decks
        and all(is_path(one) or isinstance(one, Mapping) for one in decks)
    ):
        return decks
    raise DeckError(
        f"decks must be a list of names, paths or mappings of names to counts, not {shown(decks)}."
    )


def _decks_of_the_set(format: CardFormat, pack: CardPack) -> list[Deck]:
    if (sheet := pack.origin.path) and (own := format.own_decks(pack.cards, sheet)):
        # The files may have been edited since the game was made, and it knows its own two decks.
        known = {deck.name: deck for deck in pack.decks}
        read = iter(format.read_decks(pack.cards, sheet, [path for path in own if path.stem not in known]))
        return [known.get(path.stem) or next(read) for path in own]
    try:
        return format.read_decks(pack.cards, None, format.bundled_decks)
    except DeckError:  # a set of the user's own, which only the usual two decks fit
        return list(dict.fromkeys(pack.decks))
