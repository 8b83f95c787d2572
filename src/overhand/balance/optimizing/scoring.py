"""Decks against decks for the search, which wants only who won, and what it may spend on that."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from overhand.agents.interface import Agent
from overhand.arena.intervals import wilson
from overhand.arena.simulation import simulate_range
from overhand.balance.estimates import Estimate
from overhand.balance.running import OutOfBudget, Runner, Study, seated
from overhand.cards import Deck
from overhand.engine.game import Game
from overhand.engine.threads import Progress

Outcome = NDArray[np.float64]
"""A last axis of the points won, the games that ended by the rules, and all the games."""
POINTS, COUNTED, GAMES = range(3)


@dataclass(frozen=True)
class Duel:
    """A deck in one seat against one opponent."""

    game: Game
    deck: Deck
    opponent: Deck
    seat: int
    seed: int
    indexes: range

    @property
    def games(self) -> int:
        return len(self.indexes)

    def play(self, agent: Agent, threads: int, progress: Progress | None) -> Outcome:
        decks = (self.opponent, self.deck) if self.seat else (self.deck, self.opponent)
        player = seated(agent, self.game, *decks)
        tally = simulate_range(player, self.seed, self.indexes, threads, progress=progress)
        return np.array([tally.wins[self.seat] + tally.draws / 2, tally.games - tally.truncated, tally.games])


def search_score(outcome: Outcome) -> NDArray[np.float64]:
    """A truncated game counts a half here, or a deck could shine by finishing only the games that it wins."""
    score: Outcome = outcome[..., POINTS] + (outcome[..., GAMES] - outcome[..., COUNTED]) / 2
    return score / outcome[..., GAMES]


def win_rate(outcome: Outcome) -> Estimate | None:
    """Of games that share no seed."""
    points, counted, _ = outcome.reshape(-1, 3).sum(axis=0).tolist()
    if not counted:
        return None
    return Estimate(value=points / counted, interval=wilson(points, counted).tolist(), count=int(counted))


@dataclass
class Budget:
    """Seconds, games or both, of which the parts of the work take shares."""

    runner: Runner
    seconds: float
    games: float
    began: float = field(default_factory=perf_counter)
    pace: float = 0.0
    """Games a second in a Game that is already built, once that has been timed."""

    @property
    def spent(self) -> float:
        return max((perf_counter() - self.began) / self.seconds, self.runner.done / self.games)

    def games_in(self, share: float) -> int:
        """At the pace so far. Too few would leave all the time to building Games, and slow it further."""
        pace = max(self.pace / 2, (self.runner.done + 1) / (perf_counter() - self.began))
        return int(max(0, share) * min(self.games, pace * self.seconds))

    def time_at(self, share: float) -> float:
        return self.began + share * self.seconds


@dataclass
class Scorer:
    """Hands out game indexes that no earlier call has used."""

    game: Game
    study: Study
    agent: Agent
    next_index: int = 0
    most_games: float = math.inf
    """What the runner's count of games may rise to."""

    def fresh(self, games: int) -> range:
        self.next_index += games
        return range(self.next_index - games, self.next_index)

    def duel(self, deck: Deck, opponent: Deck, seat: int, indexes: range) -> Duel:
        return Duel(self.game, deck, opponent, seat, self.study.seed, indexes)

    def play(self, duels: Sequence[Duel]) -> Outcome:
        """(duels, 3)"""
        runner, outcomes = self.study.runner, dict[int, Outcome]()
        if runner.done + sum(duel.games for duel in duels) > self.most_games:
            raise OutOfBudget
        # Building a Game holds the GIL and a compiled policy's games do not, so one hides behind the other.
        runner.play(self.agent, duels, outcomes, overlap=self.agent.native is not None)
        return np.array([outcomes[place] for place in range(len(duels))])

    def against(
        self, decks: Sequence[Deck], opponents: Sequence[Deck], games: Sequence[int], *, seats: int = 2
    ) -> Outcome:
        """(decks, opponents, 3), from so many games against each opponent in each seat, on shared seeds.

        With one seat, which takes half as many Games to build, the opponents have it by turns.
        """
        meetings = [
            (opponent, (place + seat) % 2, self.fresh(each))
            for place, (opponent, each) in enumerate(zip(opponents, games, strict=True))
            for seat in range(seats)
        ]
        outcomes = self.play([self.duel(deck, *meeting) for deck in decks for meeting in meetings])
        summed: Outcome = outcomes.reshape(len(decks), len(opponents), seats, 3).sum(axis=2)
        return summed
