"""Shuffling a stream of row groups into NumPy minibatches."""

from __future__ import annotations

from collections import namedtuple
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from overhand.engine.checks import MAX_COUNT, shown, whole_number
from overhand.errors import OptionError, suggest

_MADE_FROM = {
    "observation": ["observation"],
    "mask": ["legal_actions"],
    "policy": ["legal_actions", "action", "policy"],
    "value": ["final_return"],
    **{name: [name] for name in ("action", "search_value", "player", "step", "game")},
}
"""The columns that a minibatch can have, with those of the `positions` table that each needs."""


class Layout(NamedTuple):
    observation_size: int
    num_actions: int


class Share(NamedTuple):
    """One of so many parts of a dataset, which is the same whatever the seed."""

    number: int
    of: int

    def among(self, games: int) -> range:
        return range(games * self.number // self.of, games * (self.number + 1) // self.of)


class Minibatch(NamedTuple):
    observation: NDArray[np.int8]
    """(rows, observation_size)"""
    mask: NDArray[np.bool_]
    """(rows, num_actions): the legal actions."""
    policy: NDArray[np.float32]
    """(rows, num_actions): the search's policy, or 1 for the action taken if the agent did not search."""
    value: NDArray[np.float32]
    """(rows,): the final return of the player to move."""


USUAL_COLUMNS = tuple(Minibatch.__annotations__)


def checked_columns(columns: object) -> tuple[str, ...]:
    if columns is None:
        return USUAL_COLUMNS
    if not isinstance(columns, list | tuple) or not columns:
        raise OptionError(f"columns must be a list of one or more names, not {shown(columns)}.")
    for place, name in enumerate(columns):
        if not isinstance(name, str) or name not in _MADE_FROM:
            raise OptionError(f"A minibatch has no column {shown(name)}. {suggest(name, _MADE_FROM)}")
        if name in columns[:place]:
            raise OptionError(f"columns has {name!r} twice.")
    return tuple(columns)


def checked_share(share: object) -> Share:
    if not isinstance(share, list | tuple) or len(share) != 2:
        raise OptionError(f"share must be (worker, workers), such as (0, 4), not {shown(share)}.")
    workers = whole_number("The number of workers in share", share[1], 1, MAX_COUNT)
    return Share(whole_number("The worker in share", share[0], 0, workers - 1), workers)


def stored_columns(columns: Sequence[str]) -> list[str]:
    return [*dict.fromkeys(stored for name in columns for stored in _MADE_FROM[name]), "truncated"]


def finished(positions: pa.Table) -> pa.Table:
    return positions.filter(pc.invert(positions["truncated"]))


def observation_bytes(positions: pa.Table) -> Iterator[pa.Buffer]:
    for chunk in positions["observation"].chunks:
        width = chunk.type.byte_width
        yield chunk.buffers()[1].slice(chunk.offset * width, len(chunk) * width)


def shuffled(
    row_groups: Iterable[pa.Table], pool: Pool, size: int, memory: int, rng: np.random.Generator
) -> Iterator[Any]:
    """Gather row groups until `memory` is used, deal them out in a random order, and gather again."""
    for group in row_groups:
        pool.add(group)
        if 2 * pool.nbytes >= memory and pool.rows >= size:  # joining columns may take as much again
            yield from pool.deal(pool.rows - pool.rows % size, size, rng)
    if pool.rows:
        yield from pool.deal(pool.rows, size, rng)


class Pool:
    """Rows that wait to be dealt. Their observations, which are most of their bytes, are held only once."""

    def __init__(self, columns: tuple[str, ...], layout: Layout) -> None:
        self.rows = self.nbytes = 0
        self._columns, self._layout = columns, layout
        self._observations = bytearray()
        self._others: list[pa.Table] = []

    def add(self, table: pa.Table) -> None:
        self.rows += len(table)
        self.nbytes += table.nbytes
        if "observation" in self._columns:
            for chunk in observation_bytes(table):
                self._observations += chunk
            table = table.drop_columns("observation")
        self._others.append(table)

    def deal(self, rows: int, size: int, rng: np.random.Generator) -> Iterator[Any]:
        """Take so many random rows out."""
        observations = np.frombuffer(self._observations, np.int8).reshape(self.rows, -1)
        others = pa.concat_tables(self._others).combine_chunks()
        order = rng.permutation(self.rows)
        left = order[rows:]
        self._observations, self._others = bytearray(observations[left].tobytes()), [others.take(left)]
        self.rows, self.nbytes = len(left), len(self._observations) + self._others[0].nbytes
        for start in range(0, rows, size):
            picked = order[start : start + size]
            yield dense(self._columns, observations[picked], others, picked, self._layout)


def dense(
    columns: tuple[str, ...],
    observations: NDArray[np.int8],
    others: pa.Table,
    picked: NDArray[np.intp],
    layout: Layout,
) -> tuple[Any, ...]:
    """A minibatch of the picked rows of `others`, whose `observations` are given."""
    [rows] = others.take(picked).to_batches()
    made: dict[str, NDArray[Any]] = {"observation": observations}
    if "legal_actions" in rows.schema.names:
        made["mask"] = _mask(rows["legal_actions"], layout.num_actions)
    if "policy" in columns:
        made["policy"] = _policy(rows, made["mask"])
    for name in set(columns) - set(made):
        made[name] = rows[_MADE_FROM[name][0]].to_numpy(zero_copy_only=False, writable=True)
    return _named(columns, [made[name] for name in columns])


def _mask(legal: pa.ListArray, num_actions: int) -> NDArray[np.bool_]:
    mask = np.zeros((len(legal), num_actions), np.bool_)
    mask[np.repeat(np.arange(len(legal)), np.diff(legal.offsets.to_numpy())), legal.values.to_numpy()] = True
    return mask


def _policy(rows: pa.RecordBatch, mask: NDArray[np.bool_]) -> NDArray[np.float32]:
    policy = np.zeros(mask.shape, np.float32)
    given = rows["policy"].is_valid().to_numpy(zero_copy_only=False)
    policy[mask & given[:, None]] = rows["policy"].flatten().to_numpy()
    policy[~given, rows["action"].to_numpy()[~given]] = 1
    return policy


def _named(columns: tuple[str, ...], arrays: Sequence[Any]) -> tuple[Any, ...]:
    named: tuple[Any, ...] = _tuple_type(columns)(*arrays)
    return named


@cache
def _tuple_type(columns: tuple[str, ...]) -> Any:
    if columns == USUAL_COLUMNS:
        return Minibatch

    def reduce(arrays: tuple[Any, ...]) -> tuple[Any, ...]:
        """Pickle could not find this type by its name."""
        return _named, (columns, tuple(arrays))

    return type("Minibatch", (namedtuple("Minibatch", columns),), {"__slots__": (), "__reduce__": reduce})
