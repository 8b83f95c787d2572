"""The compact kind of shard: only a `games` table, from which the positions are played again."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from overhand._core.positions import follow
from overhand.datasets import tables
from overhand.datasets.tables import Played
from overhand.engine.batch import Batch
from overhand.engine.game import Game
from overhand.engine.internals import core_of, new_games, rows_to_edit

COLUMNS = ["positions", "policies", "search_values"]
"""Those that the full kind's `games` table lacks."""

_POLICIES, _VALUES = pa.list_(pa.field("element", tables.POLICY)), pa.list_(pa.field("element", pa.float32()))


class Strayed(Exception):
    """The stored game with this index is not the one that its actions play."""


def games(seed: int, shard: range, played: Played, forced: bool) -> Iterator[pa.RecordBatch]:
    _, choices = _followed(played.ends.game, seed, shard, played.starts, played.actions)
    values = None if played.values is None else tables.column(played.values)
    yield tables.row_group(
        **tables.game_columns(seed, shard, played),
        positions=tables.column(_position_counts(played.starts, choices, forced)),
        policies=_by_game(_POLICIES, played.starts, played.policies),
        search_values=_by_game(_VALUES, played.starts, values),
    )


def played_again(game: Game, seed: int, shard: range, table: pa.Table, forced: bool) -> Played:
    """The inverse of `games`. Every action is checked, since the core trusts what `Played` holds."""
    if len(table) != len(shard):
        raise Strayed(shard.start)
    starts = tables.starts_of(_lengths(table["actions"]))
    actions = _items(table["actions"]).to_numpy()
    ends, choices = _followed(game, seed, shard, starts, actions)
    for name, found in (
        ("positions", _position_counts(starts, choices, forced)),
        ("returns", ends.returns),
        ("scores", ends.scores),
        ("truncated", ends.truncated),
    ):
        stored = _items(table[name]) if found.ndim == 2 else table[name].combine_chunks()
        differs = stored.to_numpy(zero_copy_only=False).reshape(found.shape) != found
        if differs.any():
            raise Strayed(shard[np.argwhere(differs)[0, 0]])
    if table["policies"].null_count:
        return Played(ends, starts, actions)
    for name in "policies", "search_values":
        if (differs := _lengths(table[name]) != np.diff(starts)).any():
            raise Strayed(shard[differs.argmax()])
    policies = _items(table["policies"])
    if (differs := (_lengths(policies) != choices) & (_lengths(policies) > 0)).any():
        raise Strayed(shard[np.searchsorted(starts, differs.argmax(), side="right") - 1])
    values = _items(table["search_values"]).to_numpy(zero_copy_only=False)
    return Played(ends, starts, actions, policies, values)


def _followed(
    game: Game, seed: int, shard: range, starts: NDArray[np.int32], actions: NDArray[np.int16]
) -> tuple[Batch, NDArray[np.int16]]:
    """The last positions, and how many legal actions each decision had."""
    batch, choices = new_games(game, seed, shard), np.empty(len(actions), np.int16)
    if (whole := follow(core_of(game), rows_to_edit(batch), starts, actions, choices)) < len(shard):
        raise Strayed(shard[whole])
    return batch, choices


def _position_counts(
    starts: NDArray[np.int32], choices: NDArray[np.int16], forced: bool
) -> NDArray[np.int32]:
    left_out = np.flatnonzero(choices == 1) if not forced else np.empty(0, np.intp)
    return np.diff(starts - np.searchsorted(left_out, starts)).astype(np.int32)


def _by_game(kind: pa.DataType, starts: NDArray[np.int32], items: pa.Array | None) -> pa.Array:
    if items is None:
        return pa.nulls(len(starts) - 1, kind)
    return pa.Array.from_buffers(kind, len(starts) - 1, [None, pa.py_buffer(starts)], children=[items])


def _items(lists: pa.ChunkedArray) -> pa.Array:
    return lists.combine_chunks().flatten()


def _lengths(lists: pa.ChunkedArray | pa.Array) -> NDArray[np.int64]:
    """0 for a null."""
    return np.array(np.nan_to_num(np.asarray(pc.list_value_length(lists))), np.int64)
