"""Shuffling a stream of row groups into NumPy minibatches."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from overhand.errors import DatasetError

COLUMNS = ["observation", "legal_actions", "action", "policy", "final_return", "truncated"]


class Minibatch(NamedTuple):
    observation: NDArray[np.int8]
    """(rows, observation_size)"""
    mask: NDArray[np.bool_]
    """(rows, num_actions): the legal actions."""
    policy: NDArray[np.float32]
    """(rows, num_actions): the search's policy, or 1 for the action taken if the agent did not search."""
    value: NDArray[np.float32]
    """(rows,): the final return of the player to move."""


def shuffled(
    row_groups: Iterable[pa.Table], size: int, num_actions: int, memory: int, rng: np.random.Generator
) -> Iterator[Minibatch]:
    """Gather row groups until `memory` is used, deal them out in a random order, and gather again."""
    pool = _Pool()
    any_finished = False
    for group in row_groups:
        pool.add(group.filter(pc.invert(group["truncated"])))
        any_finished |= pool.rows > 0
        if 2 * pool.nbytes >= memory and pool.rows >= size:  # joining columns may take as much again
            yield from pool.deal(pool.rows - pool.rows % size, size, num_actions, rng)
    if not any_finished:
        raise DatasetError(
            "There is nothing to train on: the dataset is empty, or all its games were truncated."
        )
    if pool.rows:
        yield from pool.deal(pool.rows, size, num_actions, rng)


class _Pool:
    """Rows that wait to be dealt. Their observations, which are most of their bytes, are held only once."""

    def __init__(self) -> None:
        self.rows = self.nbytes = 0
        self._observations = bytearray()
        self._others: list[pa.Table] = []

    def add(self, table: pa.Table) -> None:
        for chunk in table["observation"].chunks:
            width = chunk.type.byte_width
            self._observations += chunk.buffers()[1].slice(chunk.offset * width, len(chunk) * width)
        self._others.append(table.drop_columns("observation"))
        self.rows += len(table)
        self.nbytes += table.nbytes

    def deal(self, rows: int, size: int, num_actions: int, rng: np.random.Generator) -> Iterator[Minibatch]:
        """Take so many random rows out."""
        observations = np.frombuffer(self._observations, np.int8).reshape(self.rows, -1)
        others = pa.concat_tables(self._others).combine_chunks()
        order = rng.permutation(self.rows)
        left = order[rows:]
        self._observations, self._others = bytearray(observations[left].tobytes()), [others.take(left)]
        self.rows, self.nbytes = len(left), len(self._observations) + self._others[0].nbytes
        for start in range(0, rows, size):
            picked = order[start : start + size]
            yield _dense(observations[picked], others.take(picked).to_batches()[0], num_actions)


def _dense(observations: NDArray[np.int8], rows: pa.RecordBatch, num_actions: int) -> Minibatch:
    count, legal = len(rows), rows["legal_actions"]
    cells = np.repeat(np.arange(count), np.diff(legal.offsets.to_numpy())), legal.values.to_numpy()
    mask, policy = np.zeros((count, num_actions), np.bool_), np.zeros((count, num_actions), np.float32)
    mask[cells] = True
    given = rows["policy"].is_valid().to_numpy(zero_copy_only=False)
    policy[mask & given[:, None]] = rows["policy"].flatten().to_numpy()
    policy[~given, rows["action"].to_numpy()[~given]] = 1
    return Minibatch(observations, mask, policy, rows["final_return"].to_numpy().copy())
