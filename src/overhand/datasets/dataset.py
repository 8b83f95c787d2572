"""`Dataset`: reading what `selfplay` wrote."""

from __future__ import annotations

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from overhand.datasets import minibatches, shards
from overhand.datasets.manifest import Manifest
from overhand.datasets.minibatches import Minibatch
from overhand.engine.checks import MAX_COUNT, checked_seed, file_path, whole_number
from overhand.engine.game import FilePath, Game, restore
from overhand.engine.memory import free_memory, require_memory
from overhand.engine.results import Result
from overhand.engine.state import State
from overhand.errors import DatasetError, IllegalAction, OverhandError


@dataclass(frozen=True, eq=False)
class StoredPosition(Result):
    """A row of the `positions` table."""

    step: int
    """How many of the game's actions came before."""
    player: int
    observation: NDArray[np.int8]
    legal_actions: list[int]
    action: int
    policy: list[float] | None
    """The search's probability for each of `legal_actions`; None if the agent did not search."""
    search_value: float | None
    """What the search made of the position for `player`, in [-1, 1]; None if the agent did not search."""
    final_return: float


@dataclass(frozen=True)
class StoredGame:
    """A row of the `games` table, with that game's positions in the order of play."""

    index: int
    seed: int
    actions: list[int]
    returns: list[float]
    scores: list[int]
    truncated: bool
    positions: list[StoredPosition]


class Dataset:
    """The games that a folder holds at the moment when it is opened. It may still be being written."""

    def __init__(self, path: FilePath, /) -> None:
        self._path = file_path("A dataset's folder", path).absolute()
        self._manifest = Manifest.read(self._path)
        present = shards.listed(self._path, [shards.GAMES])
        lost = shards.gaps(present, self._manifest.games)  # they are named when they are read
        self._shards = sorted([*present, *lost], key=lambda shard: shard.start)

    @property
    def manifest(self) -> dict[str, Any]:
        return deepcopy(self._manifest.to_json())

    @property
    def games(self) -> int:
        return sum(map(len, self._shards))

    @cached_property
    def positions(self) -> int:
        """How many rows the `positions` table has. The first use reads and checks every shard."""
        return sum(self._open(shards.POSITIONS, shard).metadata.num_rows for shard in self._shards)

    @cached_property
    def game(self) -> Game:
        """The game that was played, with its options, its cards and its version of the rules."""
        try:
            return restore(self._manifest.settings)
        except OverhandError as cause:
            raise DatasetError(
                f"The games of {self._path} cannot be replayed, though its tables open. {cause}"
            ) from None

    def minibatches(self, *, size: int = 256, seed: int = 0, memory: int = 2**28) -> Iterator[Minibatch]:
        """One pass over the positions, in a random order, as (observation, mask, policy, value).

        Truncated games have no result to learn from, so they are left out. The last minibatch may be short.
        Rows are mixed within about `memory` bytes, or as many as the dataset needs if that is less.
        """
        size = whole_number("size", size, 1, 2**20)
        memory = whole_number("memory", memory, 1, MAX_COUNT)
        rng = np.random.default_rng(checked_seed(seed))
        num_actions = len(self._manifest.settings["action_names"])
        width = self._manifest.settings["observation_size"]
        row_bytes = width + 5 * num_actions
        if max(memory, size * row_bytes) > free_memory():  # only then is it worth counting the rows
            require_memory(min(size, self.positions) * row_bytes, "A minibatch")
            require_memory(min(memory, self.positions * width), f"Mixing rows with memory={memory:,}")
        return minibatches.shuffled(self._row_groups(rng), size, num_actions, memory, rng)

    def record(self, index: int) -> StoredGame:
        """All that is stored about one game."""
        index = whole_number("index", index, 0, MAX_COUNT)
        shard = next((shard for shard in self._shards if index in shard), None)
        if shard is None:
            raise DatasetError(
                f"{self._path} has no game {index:,}. It holds {self.games:,}, counted from 0."
            )
        games = self._open(shards.GAMES, shard).read(use_threads=False)
        [row] = games.slice(index - shard.start, 1).to_pylist()
        return StoredGame(**row, positions=list(_positions_of(index, self._open(shards.POSITIONS, shard))))

    def replay(self, index: int) -> list[State]:
        """One game's states: the one before each of its actions, and then the last."""
        record = self.record(index)
        states = [self.game.new(seed=record.seed, index=record.index)]
        try:
            for action in record.actions:
                states.append(states[-1].clone())
                states[-1].step(action)
        except IllegalAction:
            pass
        if len(states) <= len(record.actions) or not _agree(record, states):
            raise DatasetError(f"Game {index:,} of {self._path} plays out differently in this release.")
        return states

    def __repr__(self) -> str:
        return f"<Dataset of {self.games:,} {self._manifest.settings['game']} games in {self._path}>"

    def _open(self, table: str, shard: range) -> pq.ParquetFile:
        data = shards.read_sealed(self._path, self._manifest.checksum, table, shard)
        return pq.ParquetFile(pa.BufferReader(data))

    def _row_groups(self, rng: np.random.Generator) -> Iterator[pa.Table]:
        """All games come from one agent and are independent, so a shard at a time mixes them well enough."""
        for number in rng.permutation(len(self._shards)):
            self._open(shards.GAMES, self._shards[number])  # a whole pass finds any damage that there is
            file = self._open(shards.POSITIONS, self._shards[number])
            for group in rng.permutation(file.num_row_groups):
                yield file.read_row_group(group, columns=minibatches.COLUMNS, use_threads=False)


def _positions_of(index: int, file: pq.ParquetFile) -> Iterator[StoredPosition]:
    for number in range(file.num_row_groups):
        games = file.metadata.row_group(number).column(0).statistics
        if games and games.has_min_max and games.min <= index <= games.max:
            group = file.read_row_group(number, use_threads=False)
            start, stop = np.searchsorted(group["game"].to_numpy(), [index, index + 1])
            for row in group.slice(start, stop - start).drop_columns(["game", "truncated"]).to_pylist():
                yield StoredPosition(**row | {"observation": np.frombuffer(row["observation"], np.int8)})


def _agree(record: StoredGame, states: list[State]) -> bool:
    end = states[-1]
    ending = (end.done, end.truncated, end.returns.tolist(), end.scores.tolist())
    return ending == (True, record.truncated, record.returns, record.scores) and all(
        states[position.step].legal_actions() == position.legal_actions for position in record.positions
    )
