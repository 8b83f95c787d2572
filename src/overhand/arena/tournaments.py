"""A match between every two of some agents, and ratings that sum them up."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from overhand.agents.resolving import AgentLike, prepare
from overhand.arena.intervals import Z_95
from overhand.arena.matches import Match, match_range, pair_count
from overhand.arena.playing import counting_from
from overhand.engine.checks import shown
from overhand.engine.game import Game, require_game
from overhand.engine.results import Result
from overhand.engine.threads import Progress
from overhand.errors import OptionError

ELO_PER_LOGIT = 400 / math.log(10)

Matches = Mapping[tuple[int, int], Match]
"""By the numbers of the two agents."""


@dataclass(frozen=True)
class Ratings:
    elo: NDArray[np.float64]
    intervals: NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Tournament(Result):
    """The result of `tournament`. Agents are numbered in the order in which they were given."""

    agents: tuple[str, ...]
    """Their names."""
    elo: NDArray[np.float64]
    """(agents,): their mean is 0, and a lead of 400 means odds of ten to one."""
    intervals: NDArray[np.float64]
    """(agents, 2): 95%."""
    matches: Matches
    """`matches[one, other]` is their match from the side of `one`."""


def tournament(
    game: Game,
    /,
    agents: Sequence[AgentLike],
    *,
    games: int = 400,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Tournament:
    """Play a match of so many games between every two agents, and rate them.

    Each match has games of its own, so that the matches are independent evidence.
    """
    if not isinstance(agents, list | tuple) or len(agents) < 2:
        raise OptionError(f"A tournament needs a list of two or more agents, not {shown(agents)}.")
    pairs, ready = pair_count(games), [prepare(require_game(game), agent) for agent in agents]
    matches = {}
    for number, (one, other) in enumerate(combinations(range(len(ready)), 2)):
        indexes = range(number * pairs, (number + 1) * pairs)
        told = counting_from(2 * indexes.start, progress)
        matches[one, other] = match_range(ready[one], ready[other], seed, indexes, threads, progress=told)
    ratings = rate(len(ready), matches)
    matches |= {(other, one): match._reversed() for (one, other), match in matches.items()}
    return Tournament(tuple(agent.name for agent in ready), ratings.elo, ratings.intervals, matches)


def rate(agents: int, matches: Matches) -> Ratings:
    """The likeliest Bradley-Terry ratings, with intervals from the curvature of the likelihood.

    Give each match once. It weighs as many independent games as its pairs are worth, and one drawn game is
    added to it, so that an agent that never lost has a finite rating.
    """
    sides = np.array([np.eye(agents)[one] - np.eye(agents)[other] for one, other in matches])
    worth = np.array([match._effective_games for match in matches.values()])
    points = worth * np.nan_to_num([match.score for match in matches.values()]) + 0.5
    games = worth + 1
    strength = np.zeros(agents)
    for _ in range(200):
        expected = 1 / (1 + np.exp(-sides @ strength))
        information = sides.T * (games * expected * (1 - expected)) @ sides
        # Only differences are known. Adding a constant makes the matrix invertible, and keeps the mean at 0.
        covariance = np.linalg.inv(information + 1 / agents) - 1 / agents
        step = covariance @ sides.T @ (points - games * expected)
        if (size := np.abs(step).max()) < 1e-9:
            break
        strength += step / max(1, size)  # Newton's full step can overshoot
    elo, reach = ELO_PER_LOGIT * strength, ELO_PER_LOGIT * Z_95 * np.sqrt(np.diag(covariance))
    return Ratings(elo, np.stack([elo - reach, elo + reach], axis=-1))
