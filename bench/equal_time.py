"""Matches between searches in which both sides spend the same CPU time, on one core."""

from dataclasses import replace
from time import process_time

import overhand as oh
from overhand.agents.interface import Follower
from overhand.agents.search_agent import SearchAgent
from overhand.arena.matches import match_range

SEED = 20
PAIRS_IN_A_ROUND = 4


class Clocked(SearchAgent):
    """A search that adds up the CPU time of its choices, and of following the games."""

    seconds = 0.0

    def follow(self, games):
        return _ClockedFollower(self, super().follow(games))


class _ClockedFollower(Follower):
    def __init__(self, agent, follower):
        super().__init__(agent)
        self.remembers = follower.remembers
        self.choose, self.watch = self._clocked(follower.choose), self._clocked(follower.watch)

    def _clocked(self, call):
        def clocked(*arguments, **options):
            began = process_time()
            result = call(*arguments, **options)
            self.agent.seconds += process_time() - began
            return result

        return clocked


class EqualTime:
    """Plays a search against a fixed one, and keeps setting its simulations so that their times agree."""

    def __init__(self, game, search: oh.MCTS, rival: oh.MCTS, *, tuning=None, rivals_tuning=None, seed=SEED):
        self.game, self.search, self.tuning, self.seed = game, search, tuning, seed
        self.rival = Clocked(game, rival, tuning=rivals_tuning)
        self.seconds = 0.0
        self._pairs = 0
        self._bought = 0  # the sum, over the pairs played, of the simulations that it had in each

    @property
    def time_ratio(self):
        return self.seconds / self.rival.seconds

    @property
    def simulations(self):
        """The mean that it has had."""
        return round(self._bought / self._pairs)

    def play(self, pairs: range) -> oh.Match:
        rounds = (pairs[start : start + PAIRS_IN_A_ROUND] for start in range(0, len(pairs), PAIRS_IN_A_ROUND))
        first, *others = map(self._play_round, rounds)
        return sum(others, first)

    def _play_round(self, pairs):
        agent = Clocked(self.game, self.search, tuning=self.tuning)
        result = match_range(agent, self.rival, self.seed, pairs, 1)
        self.seconds += agent.seconds
        self._pairs += len(pairs)
        self._bought += len(pairs) * self.search.simulations
        # One division gives the fair number, and the second repays what it has overspent.
        fair = self.simulations / self.time_ratio**2
        self.search = replace(self.search, simulations=max(self.search.trees, round(fair)))
        return result
