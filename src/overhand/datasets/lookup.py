"""Positions by their number, which is how PyTorch's `DataLoader` asks for them."""

from __future__ import annotations

import operator
import warnings
from bisect import bisect_right
from collections import OrderedDict, defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from overhand.datasets import minibatches
from overhand.datasets.minibatches import Minibatch
from overhand.datasets.reading import Part, Shard

KEPT_BYTES = 2**30
"""Of unpacked shards. Beyond this, the one that has gone unused for longest is dropped."""


class Lookup:
    """The positions of finished games, in the order in which they are stored."""

    def __init__(self, parts: Sequence[Part]) -> None:
        self._layout = parts[0].manifest.layout
        self._shards = [(part, shard) for part in parts for shard in part.shards]
        counts = (part.open(shard).count(with_truncated=False) for part, shard in self._shards)
        self._starts = list(accumulate(counts, initial=0))
        self._kept: OrderedDict[int, _Unpacked] = OrderedDict()

    def __len__(self) -> int:
        return self._starts[-1]

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_kept": OrderedDict()}

    def rows(self, numbers: Iterable[int]) -> list[Minibatch]:
        wanted = [self._checked(number) for number in numbers]
        by_shard = defaultdict(list)
        for number in wanted:
            by_shard[bisect_right(self._starts, number) - 1].append(number)
        found: dict[int, Minibatch] = {}
        for shard, some in by_shard.items():
            batch = self._unpacked(shard).take(np.subtract(some, self._starts[shard]))
            found.update(zip(some, map(Minibatch, *batch), strict=True))
        if len(by_shard) > 2 and not by_shard.keys() <= self._kept.keys():
            warnings.warn(
                "This dataset is too large to read quickly in a random order. "
                "Use DataLoader(dataset.to_torch(), batch_size=None), which shuffles as it streams.",
                stacklevel=3,
            )
        return [found[number] for number in wanted]

    def _checked(self, number: int) -> int:
        if not -len(self) <= (number := operator.index(number)) < len(self):
            raise IndexError(f"There is no position {number:,} in a dataset of {len(self):,}.")
        return number % len(self)

    def _unpacked(self, number: int) -> _Unpacked:
        if number not in self._kept:
            part, shard = self._shards[number]
            self._kept[number] = _Unpacked(part.open(shard), self._layout)
            while len(self._kept) > 1 and sum(kept.nbytes for kept in self._kept.values()) > KEPT_BYTES:
                self._kept.popitem(last=False)
        self._kept.move_to_end(number)
        return self._kept[number]


class _Unpacked:
    """One shard's rows in memory. Observations are nearly all zeros, so only their other entries are held."""

    def __init__(self, shard: Shard, layout: minibatches.Layout) -> None:
        self._layout = layout
        counts, entries, values, others = [np.zeros(1, np.intp)], [], [], []
        for number in range(len(shard.spans())):
            group = minibatches.finished(
                shard.row_group(number, minibatches.stored_columns(minibatches.USUAL_COLUMNS))
            )
            seen = np.frombuffer(b"".join(minibatches.observation_bytes(group)), np.int8)
            cells = np.flatnonzero(seen != 0)
            rows, places = np.divmod(cells, layout.observation_size)
            counts.append(np.bincount(rows, minlength=len(group)))
            entries.append(places.astype(np.min_scalar_type(layout.observation_size)))
            values.append(seen[cells])
            others.append(group.drop_columns("observation"))
        self._starts = np.cumsum(np.concatenate(counts))
        self._entries, self._values = np.concatenate(entries), np.concatenate(values)
        self._others = pa.concat_tables(others).combine_chunks()
        self.nbytes = sum(held.nbytes for held in (self._starts, self._entries, self._values, self._others))

    def take(self, rows: NDArray[np.intp]) -> tuple[NDArray[np.generic], ...]:
        observations = np.zeros((len(rows), self._layout.observation_size), np.int8)
        for seen, start, stop in zip(observations, self._starts[rows], self._starts[rows + 1], strict=True):
            seen[self._entries[start:stop]] = self._values[start:stop]
        return minibatches.dense(minibatches.USUAL_COLUMNS, observations, self._others, rows, self._layout)
