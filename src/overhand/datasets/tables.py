"""From finished games to the Parquet files of their shard."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from overhand._core.batch import child_keys
from overhand._core.positions import trace
from overhand.datasets import shards
from overhand.engine.batch import Batch
from overhand.engine.internals import (
    core_of,
    has_pool,
)
from overhand.engine.keys import Purpose, seed_key
from overhand.errors import OptionError

ROW_GROUP_BYTES = 2**22
"""About how much of observations a row group holds. It is the least that a reader must unpack."""

POLICY = pa.list_(pa.field("element", pa.float32(), nullable=False))
_MAY_BE_NULL = ("policy", "search_value", "policies", "search_values")


@dataclass(frozen=True)
class Played:
    """The finished games of one shard. Decisions are listed game by game."""

    ends: Batch
    starts: NDArray[np.int32]
    """(games + 1,): where each game's decisions begin."""
    actions: NDArray[np.int16]
    """(decisions,)"""
    policies: pa.Array | None = None
    """(decisions,): the agent's policy over the legal actions, or null."""
    values: NDArray[np.float32] | None = None
    """(decisions,): the agent's value, or NaN."""


def starts_of(lengths: NDArray[np.int64]) -> NDArray[np.int32]:
    if lengths.sum() >= 2**31:
        raise OptionError("These games are too long for one shard. Choose a smaller shard size.")
    return np.concatenate([[0], np.cumsum(lengths)]).astype(np.int32)


def lists(starts: NDArray[np.int32], items: NDArray[Any]) -> pa.ListArray:
    """Lists that share the memory of `items`: list i is `items[starts[i]:starts[i + 1]]`."""
    values = column(items)
    kind = pa.list_(pa.field("element", values.type, nullable=False))
    return pa.Array.from_buffers(kind, len(starts) - 1, [None, pa.py_buffer(starts)], children=[values])


def games(seed: int, shard: range, played: Played) -> Iterator[pa.RecordBatch]:
    yield row_group(**game_columns(seed, shard, played))


def game_columns(seed: int, shard: range, played: Played) -> dict[str, pa.Array]:
    by_player = np.arange(len(shard) + 1, dtype=np.int32) * played.ends.game.num_players
    columns = {
        "index": column(np.arange(shard.start, shard.stop, dtype=np.int64)),
        "seed": column(np.full(len(shard), seed, np.uint64)),
        "actions": lists(played.starts, played.actions),
        "returns": lists(by_player, played.ends.returns.reshape(-1)),
        "scores": lists(by_player, played.ends.scores.reshape(-1)),
        "truncated": column(played.ends.truncated),
    }
    if has_pool(played.ends.game):
        columns["decks"] = lists(by_player, played.ends.decks.reshape(-1))
    return columns


def positions(seed: int, shard: range, played: Played, forced: bool) -> Iterator[pa.RecordBatch]:
    return (positions_of(seed, shard, played, forced, span) for span in spans(shard, played))


def spans(shard: range, played: Played) -> Iterator[range]:
    """The games of each row group of positions."""
    room = ROW_GROUP_BYTES // played.ends.game.observation_size + int(np.diff(played.starts).max())
    first = 0
    while first < len(shard):
        stop = int(np.searchsorted(played.starts, int(played.starts[first]) + room, side="right")) - 1
        yield shard[first:stop]
        first = stop


def positions_of(seed: int, shard: range, played: Played, forced: bool, span: range) -> pa.RecordBatch:
    """The rows of some of a shard's games."""
    game, first, stop = played.ends.game, span.start - shard.start, span.stop - shard.start
    keys = child_keys(seed_key(seed, Purpose.GAMES), span.start, len(span))
    starts, ends = played.starts[first : stop + 1], played.ends[first:stop]
    room = int(starts[-1] - starts[0])
    decisions, players = np.empty(room, np.int64), np.empty(room, np.int8)
    observations = np.empty((room, game.observation_size), np.int8)
    legal_starts, legal = np.empty(room + 1, np.int32), np.empty(room * game.num_actions, np.int16)
    traced = (decisions, players, observations, legal_starts, legal)
    count = trace(core_of(game), keys, starts, played.actions, forced, *traced)
    kept, player, policies, values = decisions[:count], players[:count], played.policies, played.values
    row = np.repeat(np.arange(len(span)), np.diff(starts))[kept - starts[0]]
    return row_group(
        game=column(span.start + row),
        step=column((kept - starts[row]).astype(np.int32)),
        player=column(player),
        observation=column(observations[:count]),
        legal_actions=lists(legal_starts[: count + 1], legal[: legal_starts[count]]),
        action=column(played.actions[kept]),
        policy=pa.nulls(count, POLICY) if policies is None else policies.take(column(kept)),
        search_value=pa.nulls(count, pa.float32()) if values is None else column(values[kept]),
        final_return=column(ends.returns.take(row * game.num_players + player)),
        truncated=column(ends.truncated[row]),
    )


def row_group(**columns: pa.Array) -> pa.RecordBatch:
    fields = [pa.field(name, values.type, name in _MAY_BE_NULL) for name, values in columns.items()]
    return pa.RecordBatch.from_arrays(list(columns.values()), schema=pa.schema(fields))


def column(array: NDArray[Any]) -> pa.Array:
    """With bytes for each row of a matrix, and null for NaN. `pa.array` would import pandas."""
    kind = pa.binary(array.shape[1]) if array.ndim == 2 else pa.from_numpy_dtype(array.dtype)
    known = _bits(~np.isnan(array)) if array.dtype.kind == "f" else None
    data = _bits(array) if array.dtype == np.bool_ else pa.py_buffer(array)
    return pa.Array.from_buffers(kind, len(array), [known, data])


def _bits(flags: NDArray[np.bool_]) -> pa.Buffer:
    return pa.py_buffer(np.packbits(flags, bitorder="little"))


def parquet(row_groups: Iterable[pa.RecordBatch], seal: bytes, after_each: Callable[[], object]) -> bytes:
    sink, writer = pa.BufferOutputStream(), None
    for group in row_groups:
        writer = writer or pq.ParquetWriter(
            sink,
            group.schema,
            compression="zstd",
            compression_level=1,
            use_dictionary=False,
            write_statistics=group.schema.names[:1],
        )
        writer.write_batch(group)
        after_each()
    assert writer, "a shard has at least one game"
    writer.add_key_value_metadata({shards.SEAL_KEY: seal})
    writer.close()
    return shards.sealed(sink.getvalue().to_pybytes())
