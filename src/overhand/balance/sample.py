"""Playing every deck against every other, and keeping what the report needs of each game.

Games come in pairs. The two share their chance and swap the decks' seats, so they are one sample, not two.
Different pairs share nothing. A deck that plays itself has nothing to swap, and its pair is just two games.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from overhand._core.events import EventLog
from overhand.agents.interface import Agent
from overhand.arena.playing import counting_from, in_batches, play_batch
from overhand.cards import Card, CardPack, Deck
from overhand.cards.card_game import CardGame, pack_of
from overhand.cards.spelling import quote
from overhand.engine.events import COMMON_KINDS
from overhand.engine.game import Game, make
from overhand.engine.internals import (
    core_of,
    definition_of,
    keys_of,
    new_games,
    rows_of,
)
from overhand.engine.measures import Events, Finished, Measures, Shares
from overhand.engine.options import resolve
from overhand.engine.registry import definition_named
from overhand.engine.threads import Progress
from overhand.errors import DeckError

NEVER = 255
"""As a card's place among a player's draws. Places beyond a byte count as the one before this."""


@dataclass(frozen=True)
class Field:
    """The decks to compare. A game with a fixed pack has none."""

    game: Game
    """With the first deck in both seats."""
    cards: Sequence[Card]
    decks: Sequence[Deck]
    names: Sequence[str]

    @classmethod
    def of(cls, game: str, options: dict[str, Any], sheet: Path | None, decks: Sequence[str]) -> Field:
        """With no decks named, all of the set's own, or else the bundled ones."""
        definition = definition_named(game, options.get("version"))
        if not issubclass(definition, CardGame):
            return cls(make(game, cards=sheet, decks=decks or None, **options), (), (), ())
        card_format = definition.card_format
        options = resolve(
            game, definition.known_options, {k: v for k, v in options.items() if k != "version"}
        )
        cards = card_format.read_set(sheet, lambda draft: decks or card_format.own_decks(draft, sheet))
        sources = list(dict.fromkeys(decks)) or card_format.own_decks(cards, sheet)
        try:
            read = card_format.read_decks(cards, sheet, sources or card_format.bundled_decks)
        except DeckError as error:
            if sources:
                raise
            hint = "No deck was given or found beside this set, and the bundled ones do not fit. Give --deck."
            raise DeckError(f"{sheet}: {hint}\n{error}") from None
        names = [deck.name for deck in read]
        if len(set(names)) < len(names):
            names = [str(source) for source in sources]
        names = [name if name.isprintable() else quote(name) for name in names]
        return cls(Game(definition, options, CardPack(cards, (read[0], read[0]))), cards, read, names)

    @property
    def matchups(self) -> list[tuple[int, int]]:
        return list(combinations(range(len(self.decks)), 2)) or [(0, 0)]

    @property
    def measures(self) -> Measures:
        return _measures_of(self.game)

    @property
    def card_game(self) -> CardGame:
        """For a field that has decks."""
        definition = definition_of(self.game)
        assert isinstance(definition, CardGame)
        return definition

    def seated(self, first: int, second: int) -> Game:
        if first == second == 0:
            return self.game
        pack = CardPack(tuple(self.cards), (self.decks[first], self.decks[second]))
        return Game(type(self.card_game), self.game.options, pack)

    def cards_of(self, deck: int) -> list[Card]:
        """The different cards that a deck's player has."""
        listed = set(self.decks[deck].cards)
        return [card for card in self.cards if card in listed or self.card_game.is_shared(card)]


@dataclass(frozen=True)
class Results:
    """How games went. Each array is (pairs, 2)."""

    end_reason: NDArray[np.uint8]
    counted: NDArray[np.bool_]
    """Whether it ended by the rules, and so has a result."""
    length: NDArray[np.int64]
    first_points: NDArray[np.float32]
    """For the first player: 1 for a win, a half for a draw, and 0 for a loss or a truncated game."""


@dataclass(frozen=True)
class Hands:
    """What one deck did against one other. Each array starts (pairs, 2), and may go on by `cards_of`."""

    points: NDArray[np.float32]
    played: NDArray[np.bool_]
    draws: NDArray[np.uint8]
    """How many cards it drew."""
    drawn_at: NDArray[np.uint8]
    """How many draws came before the card's first, or NEVER."""
    played_first: NDArray[np.bool_]


@dataclass(frozen=True)
class Matchup:
    decks: tuple[int, int]
    results: Results
    hands: Sequence[Hands]
    """For each of the two decks, if the game has decks."""
    shares: Sequence[Shares]
    """By pair, where a game's `Measures` gives them by game."""


def play_field(
    field: Field, agent: Agent, pairs: int, seed: int, threads: int, progress: Progress | None = None
) -> list[Matchup]:
    """Play so many pairs of games in each matchup."""
    matchups: list[Matchup] = []
    for decks in field.matchups:
        agents = [agent.for_game(field.seated(*seats)) for seats in (decks, decks[::-1])]
        start = pairs * len(matchups)
        parts = []
        for part in in_batches(range(start, start + pairs), agent.batch_size(threads)):
            halves = []
            for half, seated in enumerate(agents):
                indexes = range(part.start + pairs, part.stop + pairs) if half and decks == (0, 0) else part
                told = counting_from(2 * part.start + half * len(part), progress)
                halves.append(play_logged(seated, seed, indexes, threads, told))
            parts.append(_paired(field, decks, halves))
        matchups.append(_joined(parts))
    return matchups


def play_logged(
    agent: Agent, seed: int, indexes: range, threads: int, progress: Progress | None = None
) -> Finished:
    """Play the games with these indexes, and keep the events that the report reads."""
    game = agent.game
    measures, kinds = _measures_of(game), (*COMMON_KINDS, *definition_of(game).event_kinds)
    wanted = {*measures.reads, *(("draw", *measures.plays) if pack_of(game) else ())}
    log = EventLog(core_of(game), np.array([kind in wanted for kind in kinds], np.uint8))
    batch = new_games(game, seed, indexes)
    log.add_openings(keys_of(batch))
    starters = batch.player
    played = play_batch(
        batch,
        [agent],
        np.zeros((len(batch), game.num_players), np.int64),
        threads=threads,
        on_step=lambda step: log.add_steps(step.rows, rows_of(step.batch), step.choices.action),
        progress=progress,
    )
    return Finished(batch.states, starters, played.decisions, log.events(), kinds)


def _measures_of(game: Game) -> Measures:
    return definition_of(game).measures(game.options)


def _paired(field: Field, decks: tuple[int, int], halves: Sequence[Finished]) -> Matchup:
    measures, teams = field.measures, np.array(field.game.teams)
    results = [
        Results(
            games.states["end_reason"],
            games.states["truncated"] == 0,
            measures.lengths(games).astype(np.int64),
            _points(games, teams[measures.first_players(games)]),
        )
        for games in halves
    ]
    hands = [
        merged([_hands(field, deck, games, side ^ half) for half, games in enumerate(halves)], np.stack, 1)
        for side, deck in enumerate(decks if field.decks else ())
    ]
    shares = [
        Shares(one.title, one.labels, one.successes + other.successes, one.trials + other.trials)
        for one, other in zip(*map(measures.shares, halves), strict=True)
    ]
    return Matchup(decks, merged(results, np.stack, 1), hands, shares)


def _joined(parts: Sequence[Matchup]) -> Matchup:
    return Matchup(
        parts[0].decks,
        merged([part.results for part in parts], np.concatenate, 0),
        [merged(same, np.concatenate, 0) for same in zip(*(part.hands for part in parts), strict=True)],
        [merged(same, np.concatenate, 0) for same in zip(*(part.shares for part in parts), strict=True)],
    )


def merged(records: Sequence[Any], merge: Any, axis: int) -> Any:
    """One dataclass from several of a kind, with their arrays merged along an axis."""
    columns = ([getattr(record, field.name) for record in records] for field in fields(records[0]))
    joined = (merge(values, axis) if isinstance(values[0], np.ndarray) else values[0] for values in columns)
    return type(records[0])(*joined)


def _points(games: Finished, team: Any) -> NDArray[np.float32]:
    winner, truncated = games.states["winner"], games.states["truncated"] != 0
    return np.select([truncated, winner < 0, winner == team], [0, 0.5, 1], 0).astype(np.float32)


def _hands(field: Field, deck: int, games: Finished, player: int) -> Hands:
    numbers = {name: number for number, name in enumerate(field.card_game.card_names)}
    columns = [numbers[card.name] for card in field.cards_of(deck)]
    draws, plays = (
        events[events["actor"] == player] for events in (games.of("draw"), games.of(*field.measures.plays))
    )
    shape = len(games.states), len(numbers)
    played_at = _first_places(plays, shape)[:, columns]
    return Hands(
        _points(games, field.game.teams[player]),
        played_at < NEVER,
        np.bincount(draws["game"], minlength=shape[0]).clip(max=NEVER - 1).astype(np.uint8),
        _first_places(draws, shape)[:, columns],
        played_at == 0,
    )


def _first_places(events: Events, shape: tuple[int, int]) -> NDArray[np.uint8]:
    """(games, cards): how many of a game's events came before the first with that card."""
    places = np.arange(len(events)) - np.searchsorted(events["game"], events["game"])
    first = np.full(shape, NEVER, np.uint8)
    np.minimum.at(first, (events["game"], events["card"]), places.clip(max=NEVER - 1).astype(np.uint8))
    return first
