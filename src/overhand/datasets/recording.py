"""Playing one shard's games, and keeping what was chosen. It is the same task on a thread or on Ray."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from overhand._core.rollout import record
from overhand.agents.interface import Agent, Choices, Counts, Follower, Keys, draw_actions
from overhand.agents.search_agent import SearchAgent
from overhand.arena.playing import Step, play_games
from overhand.datasets import compact, shards, tables
from overhand.engine.batch import Batch
from overhand.engine.internals import (
    new_games,
    rows_to_edit,
)
from overhand.engine.native_policy import NativePolicy
from overhand.engine.threads import Progress

_DECISIONS_PER_CHUNK = 2**13
"""Between chances for Ctrl-C."""


@dataclass(frozen=True)
class Recipe:
    """All that decides a shard's bytes."""

    agents: tuple[Agent, ...]
    """One for all the seats, or one for each team."""
    seed: int
    opening: int
    temperature: float
    forced: bool
    compact: bool
    checksum: str

    def files(
        self, shard: range, progress: Progress = lambda done: None, *, threads: int
    ) -> dict[str, bytes]:
        """Each table's file. `progress` is told often, so it can stop the work by raising."""
        played = self._play(shard, progress, threads)
        if self.compact:
            row_groups = {shards.GAMES: compact.games(self.seed, shard, played, self.forced)}
        else:
            row_groups = {
                shards.GAMES: tables.games(self.seed, shard, played),
                shards.POSITIONS: tables.positions(self.seed, shard, played, self.forced),
            }
        return {
            table: tables.parquet(
                groups, shards.blank_seal(self.checksum, table, shard), lambda: progress(len(shard))
            )
            for table, groups in row_groups.items()
        }

    @property
    def native(self) -> NativePolicy | None:
        """Set if the core can play whole games by itself."""
        return self.agents[0].native if len(self.agents) == 1 else None

    def _play(self, shard: range, progress: Progress, threads: int) -> tables.Played:
        game = self.agents[0].game
        if self.native:
            return _one_by_one(new_games(game, self.seed, shard), self.native, progress)
        agents = [self._with_opening(agent) for agent in self.agents]
        log, seats = _Log(), [agents[team % len(agents)] for team in game.teams]
        ends = play_games(seats, self.seed, shard, threads=threads, on_step=log.add, progress=progress)
        return log.by_game(ends.batch, ends.decisions)

    def _with_opening(self, agent: Agent) -> Agent:
        opens = self.opening and isinstance(agent, SearchAgent)
        return _Opening(agent, self.opening, self.temperature) if opens else agent


def _one_by_one(batch: Batch, policy: NativePolicy, progress: Progress) -> tables.Played:
    """The games that `play_games` would play with this policy, without a trip to Python for each step."""
    runner, lengths = policy.runner(), np.zeros(len(batch), np.int64)
    chunks, over = [], 0
    while over < len(batch):
        actions = np.empty(_DECISIONS_PER_CHUNK, np.int16)
        finished, written = record(runner, rows_to_edit(batch)[over:], lengths[over:], actions)
        policy.raise_if_failed(runner)
        chunks.append(actions[:written])
        over += finished
        progress(over)
    return tables.Played(batch, tables.starts_of(lengths), np.concatenate(chunks))


class _Opening(Agent):
    """A search whose first decisions in each game are drawn from its policy, so that the games vary."""

    def __init__(self, search: Agent, decisions: int, temperature: float) -> None:
        super().__init__(search.game, search)
        self._search = search
        self._decisions = decisions
        self._temperature = temperature

    def batch_size(self, threads: int) -> int:
        return self._search.batch_size(threads)

    def follow(self, games: int) -> Follower:
        return _Varied(self, self._search.follow(games))

    def choose(self, batch: Batch, keys: Keys, decisions: Counts, *, threads: int | None = None) -> Choices:
        return self.vary(self._search.choose(batch, keys, decisions, threads=threads), keys, decisions)

    def vary(self, choices: Choices, keys: Keys, decisions: Counts) -> Choices:
        early = decisions < self._decisions
        if choices.policy is not None and early.any():
            policy = choices.policy[early]
            choices.action[early] = draw_actions(
                policy, keys[early], decisions[early], temperature=self._temperature
            )
        return choices


class _Varied(Follower):
    def __init__(self, opening: _Opening, search: Follower) -> None:
        super().__init__(opening)
        self._opening, self._search, self.remembers = opening, search, search.remembers

    def choose(
        self, games: Counts, batch: Batch, keys: Keys, decisions: Counts, *, threads: int | None = None
    ) -> Choices:
        choices = self._search.choose(games, batch, keys, decisions, threads=threads)
        return self._opening.vary(choices, keys, decisions)

    def watch(self, games: Counts, batch: Batch, actions: NDArray[np.int64]) -> None:
        self._search.watch(games, batch, actions)


class _Log:
    """Decisions in the order in which they were made, with the games interleaved."""

    def __init__(self) -> None:
        self._rows: list[NDArray[np.intp]] = []
        self._steps: list[NDArray[np.int64]] = []
        self._actions: list[NDArray[np.int64]] = []
        self._policies: list[pa.Array] = []
        self._values: list[NDArray[np.float32]] = []

    def add(self, step: Step) -> None:
        choices, count = step.choices, len(step.rows)
        self._rows.append(step.rows)
        self._steps.append(step.decisions)
        self._actions.append(choices.action)
        self._values.append(np.full(count, np.nan, np.float32) if choices.value is None else choices.value)
        if choices.policy is None:
            self._policies.append(pa.nulls(count, tables.POLICY))
        else:
            mask = step.batch.legal_mask()
            self._policies.append(tables.lists(tables.starts_of(mask.sum(axis=1)), choices.policy[mask]))

    def by_game(self, ends: Batch, lengths: NDArray[np.int64]) -> tables.Played:
        starts = tables.starts_of(lengths)
        if not self._rows:  # some cards end a game before anyone is asked
            return tables.Played(ends, starts, np.empty(0, np.int16))
        order = np.empty(starts[-1], np.int64)
        order[starts[np.concatenate(self._rows)] + np.concatenate(self._steps)] = np.arange(len(order))
        return tables.Played(
            ends,
            starts,
            np.concatenate(self._actions).astype(np.int16)[order],
            pa.concat_arrays(self._policies).take(tables.column(order)),
            np.concatenate(self._values)[order],
        )
