"""`match`: one agent against another, in pairs of games with the seats swapped."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from overhand.agents.interface import GAMES_PER_BATCH, Agent
from overhand.agents.resolving import AgentLike, prepare
from overhand.arena.intervals import effective_games, score_variance, wilson
from overhand.arena.playing import counting_from, in_batches, play_batch
from overhand.arena.sequential import SequentialTest, looks
from overhand.engine.batch import Batch
from overhand.engine.checks import MAX_COUNT, whole_number
from overhand.engine.game import Game, require_game
from overhand.engine.internals import new_games
from overhand.engine.results import Result
from overhand.engine.threads import Progress, thread_count
from overhand.errors import OptionError

LOSS, DRAW, WIN, TRUNCATED = range(4)
_POINTS = np.array([0, 0.5, 1, 0])
_COUNTED = np.array([1, 1, 1, 0])

_PAIR_POINTS = np.add.outer(_POINTS, _POINTS).ravel()
"""What each kind of pair scores, in the order of `Match._pairs.ravel()`."""
_PAIR_GAMES = np.add.outer(_COUNTED, _COUNTED).ravel()
"""How many of its two games ended by the rules."""


@dataclass(frozen=True, eq=False, repr=False)
class Match(Result):
    """The result of `match`, for the first agent. The results of separate games add up with `+`."""

    _pairs: NDArray[np.int64]
    """(4, 4): how many pairs had each outcome as team 0 and as team 1."""
    verdict: str | None = None
    """Of a sequential test: "better", "not better", or None if there was none or it ran out of games."""

    @property
    def games(self) -> int:
        return 2 * int(self._pairs.sum())

    @property
    def wins(self) -> int:
        return self._count(WIN)

    @property
    def draws(self) -> int:
        return self._count(DRAW)

    @property
    def losses(self) -> int:
        return self._count(LOSS)

    @property
    def truncated(self) -> int:
        """Games stopped by a cap, which are left out of the score."""
        return self._count(TRUNCATED)

    @property
    def score(self) -> float:
        """The share of the points, with a half for a draw. NaN if every game was truncated."""
        finished = self.games - self.truncated
        return (self.wins + self.draws / 2) / finished if finished else float("nan")

    @property
    def interval(self) -> tuple[float, float]:
        """A 95% interval for the score, which treats each pair of games as one sample."""
        low, high = wilson(np.nan_to_num(self.score) * self._effective_games, self._effective_games)
        return float(low), float(high)

    def __add__(self, other: Match) -> Match:
        return Match(self._pairs + other._pairs) if isinstance(other, Match) else NotImplemented

    def __repr__(self) -> str:
        low, high = self.interval
        verdict = f"; {self.verdict}" if self.verdict else ""
        return (
            f"<Match {self.score:.1%} ({low:.1%} to {high:.1%}): {self.wins:,} wins, {self.draws:,} draws, "
            f"{self.losses:,} losses, {self.truncated:,} truncated{verdict}>"
        )

    @property
    def _effective_games(self) -> float:
        return effective_games(_PAIR_POINTS, _PAIR_GAMES, self._pairs.ravel())

    def _reversed(self) -> Match:
        """The same games, for the other agent."""
        opposite = [WIN, DRAW, LOSS, TRUNCATED]
        return Match(self._pairs[np.ix_(opposite, opposite)].T)

    def _count(self, outcome: int) -> int:
        return int(self._pairs[outcome].sum() + self._pairs[:, outcome].sum())


def match(
    game: Game,
    /,
    agent: AgentLike,
    opponent: AgentLike,
    *,
    games: int = 400,
    seed: int = 0,
    sprt: Sequence[float] | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Match:
    """Play games 0 to `games` / 2 - 1 of a seed twice each, with `agent` as one team and then the other.

    With `sprt`, two leads in Elo, it stops as soon as it can tell which of them `agent` is nearer to.
    """
    pairs, game = pair_count(games), require_game(game)
    agents = prepare(game, agent), prepare(game, opponent)
    return play_match(
        lambda part, told: match_range(*agents, seed, part, threads, progress=told), pairs, sprt, progress
    )


def play_match(
    play: Callable[[range, Progress | None], Match],
    pairs: int,
    sprt: Sequence[float] | None,
    progress: Progress | None,
) -> Match:
    """Have `play` play all the pairs, or as many as a sequential test needs."""
    if sprt is None:
        return play(range(pairs), progress)
    test, result = SequentialTest.of(sprt), Match(np.zeros((4, 4), np.int64))
    for part in looks(pairs):
        result += play(part, counting_from(2 * part.start, progress))
        if result.games > result.truncated:
            variance = score_variance(_PAIR_POINTS, _PAIR_GAMES, result._pairs.ravel())
            if verdict := test.verdict(result.score, variance):
                return replace(result, verdict=verdict)
    return result


def pair_count(games: int) -> int:
    if (games := whole_number("games", games, 2, MAX_COUNT)) % 2:
        raise OptionError(
            f"Games come in pairs with the seats swapped, so games must be even, not {games:,}."
        )
    return games // 2


def match_range(
    agent: Agent,
    opponent: Agent,
    seed: int,
    pairs: range,
    threads: int | None,
    *,
    progress: Progress | None = None,
) -> Match:
    """Play the pairs with these indexes. `progress` counts games."""
    counts = np.zeros((4, 4), np.int64)
    for part, batch, side in played_pairs(agent, opponent, seed, pairs, threads, progress):
        winner = batch.states["winner"]
        outcomes = np.select([batch.truncated, winner < 0, winner == side], [TRUNCATED, DRAW, WIN], LOSS)
        np.add.at(counts, (outcomes[: len(part)], outcomes[len(part) :]), 1)
    return Match(counts)


def played_pairs(
    agent: Agent,
    opponent: Agent,
    seed: int,
    pairs: range,
    threads: int | None,
    progress: Progress | None = None,
) -> Iterator[tuple[range, Batch, NDArray[np.int64]]]:
    """Some pairs at a time: their indexes, their first and then their second games, and `agent`'s teams."""
    game, agents, threads = agent.game, (agent, opponent), thread_count(threads)
    teams = np.array(game.teams)
    for part in in_batches(pairs, GAMES_PER_BATCH // 2):
        batch = new_games(game, seed, part)[np.tile(np.arange(len(part)), 2)]
        side = np.repeat([0, 1], len(part))
        told = counting_from(2 * (part.start - pairs.start), progress)
        numbers = 2 * np.tile(part, 2) + side
        play_batch(batch, agents, teams ^ side[:, None], numbers=numbers, threads=threads, progress=told)
        yield part, batch, side
