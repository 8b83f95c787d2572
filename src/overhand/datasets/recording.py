"""Playing one shard's games, and keeping what was chosen. It is the same task on a thread or on Ray."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from overhand._threads import Progress
from overhand.arena.agents import Agent, AgentLike, Choices, Counts, Keys, draw_actions, prepare
from overhand.arena.playing import Step, play_games
from overhand.batch import Batch
from overhand.datasets import tables
from overhand.game import Game


@dataclass(frozen=True)
class Recipe:
    """All that decides a shard's bytes."""

    game: Game
    agent: AgentLike
    seed: int
    opening: int
    temperature: float
    forced: bool
    checksum: str

    def files(self, shard: range, *, threads: int, progress: Progress | None = None) -> dict[str, bytes]:
        agent = prepare(self.game, self.agent)
        if self.opening:
            agent = _Opening(agent, self.opening, self.temperature)
        log = _Log()
        seats = [agent] * self.game.num_players
        played = play_games(
            self.game, seats, self.seed, shard, threads=threads, on_step=log.add, progress=progress
        )
        games = log.by_game(played.batch, played.decisions)
        return tables.encode(self.game, self.seed, shard, games, forced=self.forced, checksum=self.checksum)


class _Opening(Agent):
    """A search whose first decisions in each game are drawn from its policy, so that the games vary."""

    def __init__(self, search: Agent, decisions: int, temperature: float) -> None:
        self._search = search
        self._decisions = decisions
        self._temperature = temperature

    def choose(self, batch: Batch, keys: Keys, decisions: Counts, *, threads: int | None = None) -> Choices:
        choices = self._search.choose(batch, keys, decisions, threads=threads)
        early = decisions < self._decisions
        if choices.policy is not None and early.any():
            policy = choices.policy[early]
            choices.action[early] = draw_actions(
                policy, keys[early], decisions[early], temperature=self._temperature
            )
        return choices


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
            self._policies.append(tables.lists(_starts(mask.sum(axis=1)), choices.policy[mask]))

    def by_game(self, ends: Batch, lengths: NDArray[np.int64]) -> tables.Played:
        starts = _starts(lengths)
        order = np.empty(starts[-1], np.int64)
        order[starts[np.concatenate(self._rows)] + np.concatenate(self._steps)] = np.arange(len(order))
        return tables.Played(
            ends,
            starts,
            np.concatenate(self._actions).astype(np.int16)[order],
            pa.concat_arrays(self._policies).take(tables.column(order)),
            np.concatenate(self._values)[order],
        )


def _starts(lengths: NDArray[np.int64]) -> NDArray[np.int32]:
    return np.concatenate([[0], np.cumsum(lengths)]).astype(np.int32)
