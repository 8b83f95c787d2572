"""Reading one folder's shards. The full and the compact kind give the same rows."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from overhand.datasets import compact, shards, tables
from overhand.datasets.manifest import Manifest
from overhand.engine.game import Game, restore
from overhand.errors import DatasetError, OverhandError


class Part:
    """The games that a folder holds at the moment when it is opened."""

    def __init__(self, path: Path, first: int) -> None:
        self.path = path
        self.first = first
        """The number that its game 0 has in a dataset of several folders."""
        self.manifest = Manifest.read(path)
        present = shards.listed(path, [shards.GAMES])
        lost = shards.gaps(present, self.manifest.games)  # they are named when they are read
        self.shards = sorted([*present, *lost], key=lambda shard: shard.start)
        self.stop = self.shards[-1].stop if self.shards else 0

    @cached_property
    def game(self) -> Game:
        try:
            return restore(self.manifest.settings)
        except OverhandError as cause:
            raise DatasetError(
                f"The games of {self.path} cannot be replayed, though its tables open. {cause}"
            ) from None

    def open(self, shard: range) -> Shard:
        return (_CompactShard if self.manifest.compact else _FullShard)(self, shard)

    def file(self, table: str, shard: range) -> pq.ParquetFile:
        data = shards.read_sealed(self.path, self.manifest.checksum, table, shard)
        return pq.ParquetFile(pa.BufferReader(data))

    def strayed(self, index: int) -> DatasetError:
        return DatasetError(f"Game {index:,} of {self.path} plays out differently in this release.")


class Shard(ABC):
    """A shard whose files have been read and checked."""

    def __init__(self, part: Part, indexes: range) -> None:
        self._part, self._indexes = part, indexes
        self._games = part.file(shards.GAMES, indexes)

    @abstractmethod
    def games(self) -> pa.Table:
        """The `games` table, with the columns of the full kind."""

    @abstractmethod
    def count(self, *, with_truncated: bool) -> int:
        """How many positions it has."""

    @abstractmethod
    def spans(self) -> Sequence[range]:
        """The games of each row group of positions."""

    @abstractmethod
    def row_group(self, number: int, columns: Sequence[str] | None = None) -> pa.Table: ...


class _FullShard(Shard):
    def __init__(self, part: Part, indexes: range) -> None:
        super().__init__(part, indexes)
        self._positions = part.file(shards.POSITIONS, indexes)

    def games(self) -> pa.Table:
        return self._games.read(use_threads=False)

    def count(self, *, with_truncated: bool) -> int:
        if with_truncated:
            return int(self._positions.metadata.num_rows)
        return int(np.sum(~np.asarray(self._positions.read(["truncated"], use_threads=False)["truncated"])))

    def spans(self) -> Sequence[range]:
        groups = map(self._positions.metadata.row_group, range(self._positions.num_row_groups))
        found = (group.column(0).statistics for group in groups)
        return [
            range(games.min, games.max + 1) if games and games.has_min_max else range(0) for games in found
        ]

    def row_group(self, number: int, columns: Sequence[str] | None = None) -> pa.Table:
        return self._positions.read_row_group(number, columns=columns, use_threads=False)


class _CompactShard(Shard):
    def games(self) -> pa.Table:
        return self._table.drop_columns(compact.COLUMNS)

    def count(self, *, with_truncated: bool) -> int:
        table = self._games.read(["positions", "truncated"], use_threads=False)
        return int(
            np.sum(np.asarray(table["positions"]), where=with_truncated | ~np.asarray(table["truncated"]))
        )

    def spans(self) -> Sequence[range]:
        return self._spans

    def row_group(self, number: int, columns: Sequence[str] | None = None) -> pa.Table:
        seed, forced = (self._part.manifest.settings[key] for key in ("seed", "forced"))
        rows = tables.positions_of(seed, self._indexes, self._played, forced, self._spans[number])
        return pa.Table.from_batches([rows.select(columns) if columns else rows])

    @cached_property
    def _table(self) -> pa.Table:
        return self._games.read(use_threads=False)

    @cached_property
    def _spans(self) -> list[range]:
        return list(tables.spans(self._indexes, self._played))

    @cached_property
    def _played(self) -> tables.Played:
        part, settings = self._part, self._part.manifest.settings
        if json.dumps(part.game.observation_dtype.descr) != json.dumps(settings["observation_fields"]):
            raise DatasetError(f"The observations of {part.path} have other fields in this release.")
        try:
            return compact.played_again(
                part.game, settings["seed"], self._indexes, self._table, settings["forced"]
            )
        except compact.Strayed as game:
            raise part.strayed(*game.args) from None
