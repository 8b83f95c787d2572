"""`Dataset`: reading what `selfplay` wrote."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from overhand.datasets import minibatches, tables
from overhand.datasets.lookup import Lookup
from overhand.datasets.minibatches import Minibatch, Share
from overhand.datasets.reading import Part, Shard
from overhand.engine.checks import MAX_COUNT, checked_seed, file_path, whole_number
from overhand.engine.game import FilePath, Game
from overhand.engine.memory import free_memory, require_memory
from overhand.engine.results import Result
from overhand.engine.state import State
from overhand.errors import DatasetError, IllegalAction, OptionError

if TYPE_CHECKING:
    from torch.utils.data import IterableDataset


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
    decks: list[int] | None = None
    """Each player's place in the deck pool; None without a pool."""


class Dataset:
    """The games that one folder, or several, hold at the moment when it is opened. They may still be growing.

    As a sequence it is the positions of finished games, each as one row of a minibatch.
    """

    def __init__(self, path: FilePath | Sequence[FilePath], /) -> None:
        self._parts: list[Part] = []
        for folder in path if isinstance(path, list | tuple) else [path]:
            first = sum(part.stop for part in self._parts)
            self._parts.append(Part(file_path("A dataset's folder", folder).absolute(), first))
            _require_alike(self._parts[0], self._parts[-1])
        if not self._parts:
            raise OptionError("A dataset needs at least one folder.")

    @property
    def manifest(self) -> dict[str, Any]:
        """Of several folders, the first's."""
        return deepcopy(self._parts[0].manifest.to_json())

    @property
    def games(self) -> int:
        return sum(len(shard) for _, shard in self._shards())

    @cached_property
    def positions(self) -> int:
        """How many rows the `positions` table has. The first use reads and checks every shard."""
        return sum(part.open(shard).count(with_truncated=True) for part, shard in self._shards())

    @property
    def game(self) -> Game:
        """The game that was played, with its options, its cards and its version of the rules.

        Of several folders, the first's.
        """
        return self._parts[0].game

    def minibatches(
        self,
        *,
        size: int = 256,
        seed: int = 0,
        memory: int = 2**28,
        columns: Sequence[str] | None = None,
        share: tuple[int, int] = (0, 1),
    ) -> Iterator[Any]:
        """One pass over the positions, in a random order, as named tuples of `columns`.

        By default those are (observation, mask, policy, value). `share` is (worker, workers).
        Truncated games have no result to learn from, so they are left out. The last minibatch may be short.
        Rows are mixed within about `memory` bytes, or as many as the dataset needs if that is less.
        """
        size = whole_number("size", size, 1, 2**20)
        memory = whole_number("memory", memory, 1, MAX_COUNT)
        names, ours = minibatches.checked_columns(columns), minibatches.checked_share(share)
        rng = np.random.default_rng(checked_seed(seed))
        layout = self._parts[0].manifest.layout
        width = layout.observation_size * ("observation" in names)
        row_bytes = width + 5 * layout.num_actions
        if max(memory, size * row_bytes) > free_memory():  # only then is it worth counting the rows
            require_memory(min(size, self.positions) * row_bytes, "A minibatch")
            to_mix = min(memory, self.positions * width // ours.of)
            require_memory(to_mix, f"Mixing rows with memory={memory:,}")
        groups = self._row_groups(minibatches.stored_columns(names), ours, rng)
        return minibatches.shuffled(groups, minibatches.Pool(names, layout), size, memory, rng)

    def to_torch(
        self,
        *,
        size: int = 256,
        memory: int = 2**28,
        columns: Sequence[str] | None = None,
        share: tuple[int, int] = (0, 1),
    ) -> IterableDataset[Any]:
        """`minibatches` for `DataLoader(..., batch_size=None)`, shared out among its workers."""
        from overhand.datasets.streaming import Stream  # PyTorch is an extra

        one_pass = partial(self.minibatches, size=size, memory=memory, columns=columns)
        one_pass(share=share)  # which checks the arguments here, rather than in a worker
        return Stream(one_pass, minibatches.checked_share(share))

    def record(self, index: int) -> StoredGame:
        """All that is stored about one game. A folder's games are counted on from those of the one before."""
        return _record(*self._find(index))

    def replay(self, index: int) -> list[State]:
        """One game's states: the one before each of its actions, and then the last."""
        part, shard, index = self._find(index)
        record = _record(part, shard, index)
        states = [part.game.new(seed=record.seed, index=record.index)]
        try:
            for action in record.actions:
                states.append(states[-1].clone())
                states[-1].step(action)
        except IllegalAction:
            pass
        if len(states) <= len(record.actions) or not _agree(record, states):
            raise part.strayed(index)
        return states

    def __len__(self) -> int:
        return len(self._lookup)

    def __getitem__(self, position: int) -> Minibatch:
        return self._lookup.rows([position])[0]

    def __getitems__(self, positions: Iterable[int]) -> list[Minibatch]:
        """What a `DataLoader` calls for a whole batch."""
        return self._lookup.rows(positions)

    def __bool__(self) -> bool:
        """Even an empty one is true, so `if dataset` reads no shard."""
        return True

    def __repr__(self) -> str:
        game = self._parts[0].manifest.settings["game"]
        return f"<Dataset of {self.games:,} {game} games in {self._folders()}>"

    @cached_property
    def _lookup(self) -> Lookup:
        return Lookup(self._parts)

    def _folders(self) -> str:
        return ", ".join(str(part.path) for part in self._parts)

    def _shards(self) -> list[tuple[Part, range]]:
        return [(part, shard) for part in self._parts for shard in part.shards]

    def _find(self, index: int) -> tuple[Part, range, int]:
        """A game's folder, its shard, and its index there."""
        index = whole_number("index", index, 0, MAX_COUNT)
        for part, shard in self._shards():
            if index - part.first in shard:
                return part, shard, index - part.first
        raise DatasetError(
            f"{self._folders()} has no game {index:,}. It holds {self.games:,}, counted from 0."
        )

    def _row_groups(self, columns: list[str], share: Share, rng: np.random.Generator) -> Iterator[pa.Table]:
        """A shard's games are independent, so shards in a random order mix them well enough."""
        everything, rows = self._shards(), 0
        for number in rng.permutation(len(everything)):
            part, indexes = everything[number]
            if _overlap(indexes, ours := share.among(part.stop)):
                for group in _positions_of(ours, part.open(indexes), columns, rng):
                    group = minibatches.finished(_renumbered(group, part.first))
                    rows += len(group)
                    yield group
        if not rows and not len(self):  # a share may be empty where the whole is not
            raise DatasetError(
                "There is nothing to train on: the dataset is empty, or all its games were truncated."
            )


def _require_alike(first: Part, other: Part) -> None:
    if problem := other.manifest.unlike(first.manifest):
        raise DatasetError(f"{other.path} cannot be read together with {first.path}: it has {problem}.")


def _overlap(one: range, other: range) -> range:
    return range(max(one.start, other.start), min(one.stop, other.stop))


def _positions_of(
    games: range, shard: Shard, columns: list[str] | None = None, rng: np.random.Generator | None = None
) -> Iterator[pa.Table]:
    """Those that the shard has of these games, a row group at a time, and with `rng` in a random order."""
    spans = shard.spans()
    for number in rng.permutation(len(spans)).tolist() if rng else range(len(spans)):
        if not (wanted := _overlap(spans[number], games)):
            continue
        if wanted == spans[number]:
            yield shard.row_group(number, columns)
            continue
        group = shard.row_group(number, columns and [*dict.fromkeys([*columns, "game"])])
        start, stop = np.searchsorted(np.asarray(group["game"]), [wanted.start, wanted.stop])
        yield group.slice(start, stop - start).select(columns or group.column_names)


def _renumbered(positions: pa.Table, first: int) -> pa.Table:
    if (place := positions.schema.get_field_index("game")) < 0:
        return positions
    games = tables.column(np.asarray(positions["game"]) + first)
    return positions.set_column(place, positions.field(place), games)


def _record(part: Part, indexes: range, index: int) -> StoredGame:
    shard = part.open(indexes)
    [game] = shard.games().slice(index - indexes.start, 1).to_pylist()
    positions = [
        StoredPosition(**row | {"observation": np.frombuffer(row["observation"], np.int8)})
        for group in _positions_of(range(index, index + 1), shard)
        for row in group.drop_columns(["game", "truncated"]).to_pylist()
    ]
    return StoredGame(**game, positions=positions)


def _agree(record: StoredGame, states: list[State]) -> bool:
    end = states[-1]
    ending = (end.done, end.truncated, end.returns.tolist(), end.scores.tolist())
    return ending == (True, record.truncated, record.returns, record.scores) and all(
        states[position.step].legal_actions() == position.legal_actions for position in record.positions
    )
