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
    pool: list[pa.Table] = []
    rows = held = 0
    any_finished = False
    for group in row_groups:
        pool.append(group.filter(pc.invert(group["truncated"])))
        rows, held = rows + len(pool[-1]), held + pool[-1].nbytes
        any_finished |= rows > 0
        if 2 * held >= memory and rows >= size:  # joining the pool takes as much again
            yield from _deal(pool, rows - rows % size, size, num_actions, rng)
            rows, held = len(pool[0]), pool[0].nbytes
    if not any_finished:
        raise DatasetError(
            "There is nothing to train on: the dataset is empty, or all its games were truncated."
        )
    if rows:
        yield from _deal(pool, rows, size, num_actions, rng)


def _deal(
    pool: list[pa.Table], rows: int, size: int, num_actions: int, rng: np.random.Generator
) -> Iterator[Minibatch]:
    """Take so many random rows out of the pool."""
    joined = pa.concat_tables(pool).combine_chunks()
    order = rng.permutation(len(joined))
    pool[:] = [joined.take(order[rows:])]
    for start in range(0, rows, size):
        yield _dense(joined.take(order[start : start + size]).to_batches()[0], num_actions)


def _dense(rows: pa.RecordBatch, num_actions: int) -> Minibatch:
    count, legal = len(rows), rows["legal_actions"]
    cells = np.repeat(np.arange(count), np.diff(legal.offsets.to_numpy())), legal.values.to_numpy()
    mask, policy = np.zeros((count, num_actions), np.bool_), np.zeros((count, num_actions), np.float32)
    mask[cells] = True
    given = rows["policy"].is_valid().to_numpy(zero_copy_only=False)
    policy[mask & given[:, None]] = rows["policy"].flatten().to_numpy()
    policy[~given, rows["action"].to_numpy()[~given]] = 1
    width = rows["observation"].type.byte_width
    observations = np.frombuffer(rows["observation"].buffers()[1], np.int8, count * width)
    return Minibatch(
        observations.reshape(count, -1).copy(), mask, policy, rows["final_return"].to_numpy().copy()
    )
