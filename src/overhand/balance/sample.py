"""Playing every deck against every other, and keeping what the report needs of each game.

Games come in pairs. The two share their chance and swap the decks' seats, so they are one sample, not two.
Different pairs share nothing. A deck that plays itself has nothing to swap, and its pair is just two games.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from itertools import takewhile
from typing import Any

import numpy as np
from numpy.typing import NDArray

from overhand._core.events import EventLog
from overhand.agents.interface import Agent
from overhand.arena.playing import counting_from, play_batch
from overhand.balance.fields import Field, Seats
from overhand.balance.running import Study, seated
from overhand.cards.card_game import pack_of
from overhand.engine.internals import (
    core_of,
    keys_of,
    new_games,
    rows_of,
)
from overhand.engine.measures import Events, Finished, Shares
from overhand.engine.threads import Progress

NEVER = 255
"""As a card's place among a player's draws. Places beyond a byte count as the one before this."""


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
    decks: Seats
    results: Results
    hands: Sequence[Hands]
    """For each of the two decks, if the game has decks."""
    shares: Sequence[Shares]
    """By pair, where a game's `Measures` gives them by game."""


@dataclass(frozen=True)
class Fixture:
    """Two decks of a field, and the indexes of their pairs of games."""

    field: Field
    decks: Seats
    pairs: range

    def agents(self, agent: Agent) -> list[Agent]:
        """For each way to seat the decks."""
        decks = [self.field.decks[deck] for deck in self.decks if self.field.decks]
        return [seated(agent, self.field.game, *seats) for seats in (decks, decks[::-1])]


def fixtures_of(field: Field, games: int, *, first: int = 0, matchups: Sequence[Seats] = ()) -> list[Fixture]:
    """So many games, rounded up to whole pairs in each of these matchups, or else in all the field's."""
    matchups = matchups or field.matchups
    pairs = math.ceil(games / 2 / len(matchups))
    starts = range(first, first + pairs * len(matchups), pairs)
    return [Fixture(field, decks, range(at, at + pairs)) for decks, at in zip(matchups, starts, strict=True)]


@dataclass(frozen=True)
class _Part:
    fixture: Fixture
    places: slice
    seed: int

    @property
    def games(self) -> int:
        return 2 * len(self.fixture.pairs[self.places])

    def play(self, agent: Agent, threads: int, progress: Progress | None) -> Matchup:
        fixture, pairs = self.fixture, self.fixture.pairs[self.places]
        shift = len(fixture.pairs) if fixture.decks == (0, 0) else 0
        first, second = fixture.agents(agent)
        swapped = range(pairs.start + shift, pairs.stop + shift)
        halves = [
            play_logged(first, self.seed, pairs, threads, progress),
            play_logged(second, self.seed, swapped, threads, counting_from(len(pairs), progress)),
        ]
        return _paired(fixture.field, fixture.decks, halves)


def play_fixtures(study: Study, agent: Agent, fixtures: Sequence[Fixture]) -> list[Matchup]:
    """The fixtures take turns, so after Ctrl-C all have as many pairs. With no pairs the list is empty."""
    runner, width = study.runner, len(fixtures)
    turns = list(growing_parts(len(fixtures[0].pairs), agent, runner.threads))
    parts: dict[int, Matchup] = {}
    with runner.until_stopped():
        runner.play(agent, [_Part(one, places, study.seed) for places in turns for one in fixtures], parts)
    whole = len(list(takewhile(parts.__contains__, range(len(parts))))) // width
    return [_joined([parts[turn * width + one] for turn in range(whole)]) for one in range(width) if whole]


def growing_parts(total: int, agent: Agent, threads: int) -> Iterator[slice]:
    """Small at first, so that there is soon something to report, and then as the agent likes them."""
    most = agent.batch_size(threads)
    start, size = 0, max(1, (most if agent.native else min(most, total)) // 8)
    while start < total:
        yield slice(start, start + size)
        start, size = start + size, min(most, 4 * size)


def play_logged(
    agent: Agent, seed: int, indexes: range, threads: int, progress: Progress | None = None
) -> Finished:
    """Play the games with these indexes, and keep the events that the report reads."""
    game = agent.game
    measures, kinds = Field(game).measures, game.event_kinds
    wanted = {*measures.reads, *(("draw", *measures.plays) if pack_of(game) else ())}
    log = EventLog(core_of(game), np.array([kind in wanted for kind in kinds], np.uint8))
    batch = new_games(game, seed, indexes)
    log.add_openings(keys_of(batch))
    starters = batch.player
    played = play_batch(
        batch,
        [agent],
        np.zeros((len(batch), game.num_players), np.int64),
        numbers=np.arange(indexes.start, indexes.stop),
        threads=threads,
        on_step=lambda step: log.add_steps(step.rows, rows_of(step.batch), step.choices.action),
        progress=progress,
    )
    return Finished(batch.states, starters, played.decisions, log.events(), kinds)


def _paired(field: Field, decks: Seats, halves: Sequence[Finished]) -> Matchup:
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
