"""Many games, stepped together."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from overhand._core import batch as core
from overhand._core.events import step as step_with_events
from overhand.engine.checks import players_by_row, whole_numbers
from overhand.engine.forks import fork_safe_lock
from overhand.engine.keys import Purpose, seed_key
from overhand.engine.memory import allocate
from overhand.engine.sparse import Features, LegalActions
from overhand.engine.state import NOBODY, State
from overhand.errors import IllegalAction, InvalidState, OptionError

if TYPE_CHECKING:
    from overhand.engine.game import Game

RowIndex = slice | Sequence[int] | NDArray[Any]


class Batch:
    """States of one game in one array. Get one from `Game.batch`, `Game.load` or `Batch.of`."""

    __slots__ = ("_game", "_listed", "_lock", "_rows", "_states", "_writable")
    _game: Game
    _rows: NDArray[np.uint8]  # (rows, state size): NumPy copies bytes far faster than structs
    _writable: NDArray[np.uint8]  # the same memory, for `step` and `_edit` alone to hand out
    _states: NDArray[np.void]  # the same memory, by field
    _lock: threading.RLock  # the loops run without the GIL, and must not meet a half-written row
    _listed: NDArray[np.int32] | None  # what is known of each row's legal actions; see _core/batch.pyx

    def __init__(self) -> None:
        raise TypeError("A Batch comes from game.batch(), game.load() or Batch.of().")

    @classmethod
    def _wrap(cls, game: Game, rows: NDArray[np.uint8]) -> Batch:
        batch = object.__new__(cls)
        batch._game = game
        batch._writable = rows
        batch._rows = rows.view()
        batch._rows.flags.writeable = False
        batch._listed = None
        batch._states = np.frombuffer(rows.reshape(-1).data.toreadonly(), game.dtype)
        batch._lock = fork_safe_lock()
        return batch

    @classmethod
    def of(cls, states: Iterable[State]) -> Batch:
        """A batch of copies of some states, which all belong to the same game.

        Copies of one state share its future draws, after a reset too: see `clone` and `reset` for seeds.
        """
        listed = list(states) if isinstance(states, Iterable) else []
        if not listed or not all(isinstance(state, State) for state in listed):
            raise InvalidState("Batch.of takes a list of one or more States.")
        game = listed[0].game
        for state in listed:
            _require_game(game, state.game)
        joined = bytearray().join(state._data for state in listed)
        return cls._wrap(game, np.frombuffer(joined, np.uint8).reshape(len(listed), -1))

    @property
    def game(self) -> Game:
        return self._game

    @property
    def states(self) -> NDArray[np.void]:
        """The rows as a read-only structured array. It is no copy, so it changes as the batch does."""
        return self._states.view()

    @property
    def player(self) -> NDArray[np.int8]:
        """Who decides next in each row, or -1 in a finished one."""
        return self._states["player"].copy()

    @property
    def done(self) -> NDArray[np.bool_]:
        return self.player < 0

    @property
    def truncated(self) -> NDArray[np.bool_]:
        return self._states["truncated"].astype(np.bool_)

    @property
    def end_reason(self) -> NDArray[np.object_]:
        """Each row's by name, or None in a running one."""
        names = np.array([None, *self._game._definition.end_reasons], object)
        reasons: NDArray[np.object_] = names[self._states["end_reason"]]
        return reasons

    @property
    def decks(self) -> NDArray[np.int16]:
        """(rows, players): each player's place in the deck pool. Without a pool, player p has deck p."""
        with self._lock:
            return self._game._decks_in(self._states)

    @property
    def returns(self) -> NDArray[np.float32]:
        """(rows, players)"""
        out = allocate((len(self), self._game.num_players), np.float32, "The returns")
        with self._lock:
            core.returns(self._game._engine, self._rows, out)
        return out

    @property
    def scores(self) -> NDArray[np.int32]:
        """(rows, players)"""
        out = allocate((len(self), self._game.num_players), np.int32, "The scores")
        with self._lock:
            core.scores(self._game._engine, self._rows, out)
        return out

    def legal_mask(self, *, out: NDArray[np.bool_] | None = None) -> NDArray[np.bool_]:
        """(rows, num_actions); all False in a finished row."""
        out = self._output(out, self._game.num_actions, np.bool_)
        with self._lock:
            core.legal_mask(self._game._engine, self._rows, self._listings(), out.view(np.uint8))
        return out

    def observe(
        self, player: ArrayLike | None = None, *, out: NDArray[np.int8] | None = None
    ) -> NDArray[np.int8]:
        """(rows, observation_size). None means each row's player to move, and zeros for a finished row."""
        out = self._output(out, self._game.observation_size, np.int8)
        with self._lock:
            core.observe(self._game._engine, self._rows, self._seats("player", player), out)
        return out

    def features(self, player: ArrayLike | None = None, *, out: Features | None = None) -> Features:
        """The entries of `observe` that are not zero. `out` is an earlier result, to be written over."""
        found = Features._reuse(out, len(self))
        with self._lock:
            write = partial(core.features, self._game._engine, self._rows, self._seats("player", player))
            found._fill(write, self._game.observation_size)
        return found

    def legal_actions(self, *, out: LegalActions | None = None) -> LegalActions:
        """The places where `legal_mask` is True. `out` is an earlier result, to be written over."""
        found = LegalActions._reuse(out, len(self))
        with self._lock:
            write = partial(core.legal_actions, self._game._engine, self._rows, self._listings())
            found._fill(write, self._game.num_actions + core.LISTING)
        return found

    def referee_view(self, player: ArrayLike | None = None) -> NDArray[np.int8]:
        """Everything, hidden cards too: for a critic, and never for an agent.

        A row is each player's observation, from `player` round the table; then a flag for each, set if they
        are to move; then 8 bytes for each, of what they remember but are not shown. None is as for `observe`.
        """
        width = self._game.num_players * (self._game.observation_size + 1 + _MEMORY_BYTES)
        out = self._output(None, width, np.int8)
        with self._lock:
            core.referee_view(self._game._engine, self._rows, self._seats("player", player), out)
        return out

    @overload
    def step(
        self, actions: ArrayLike, *, where: ArrayLike | None = None, events: Literal[False] = False
    ) -> None: ...
    @overload
    def step(
        self, actions: ArrayLike, *, where: ArrayLike | None = None, events: Literal[True]
    ) -> NDArray[np.void]: ...
    def step(
        self, actions: ArrayLike, *, where: ArrayLike | None = None, events: bool = False
    ) -> NDArray[np.void] | None:
        """Take one action in each row, or in those that a mask or indexes pick.

        A finished row ignores its action, as does one that is not picked. If one is illegal, no row moves.
        With `events=True`, return what happened as a structured array, row by row.
        """
        checked, chosen = whole_numbers("actions", actions, len(self), IllegalAction), self._mask(where)
        with self._lock:
            row = core.first_illegal(self._game._engine, self._rows, self._listings(), checked, chosen)
            if row >= 0:
                raise IllegalAction(f"Row {row}: {self[row]._why_not(int(checked[row]))} No row has moved.")
            if events:
                return step_with_events(self._game._engine, self._edit(chosen), checked, chosen)
            core.step(self._game._engine, self._writable, self._listings(), checked, chosen)
        return None

    def reset(self, *, where: ArrayLike | None = None, seed: int | None = None) -> None:
        """Start a new game in every row, or in those that a mask or indexes pick.

        With a seed, row i starts game i of that seed. Without one its game follows from its own random key,
        so rows that are copies of one state all go on to the same game.
        """
        chosen = self._mask(where)
        with self._lock:
            if seed is None:
                core.reset(self._game._engine, self._edit(chosen), chosen)
            else:
                core.restart(self._game._engine, self._edit(chosen), chosen, seed_key(seed, Purpose.GAMES))

    def clone(self, *, seed: int | None = None) -> Batch:
        """An exact copy, or with a seed one in which each row's future chance is drawn afresh."""
        rows = allocate(self._rows.shape, np.uint8, "A batch")
        with self._lock:
            for start in range(0, len(self), _ROWS_PER_COPY):
                rows[start : start + _ROWS_PER_COPY] = self._rows[start : start + _ROWS_PER_COPY]
        copy = Batch._wrap(self._game, rows)
        if seed is not None:
            copy._redraw(np.full(len(self), NOBODY, np.int8), seed_key(seed, Purpose.CLONES))
        return copy

    def determinize(self, player: ArrayLike | None = None, *, seed: int = 0) -> Batch:
        """A new Batch in which all that the player has not seen is drawn afresh, differently in each row."""
        copy = self.clone()
        copy._redraw(copy._seats("player", player), seed_key(seed, Purpose.DETERMINIZATIONS))
        return copy

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[State]:
        return (self[row] for row in range(len(self)))

    @overload
    def __getitem__(self, rows: int | np.integer[Any]) -> State: ...
    @overload
    def __getitem__(self, rows: RowIndex) -> Batch: ...
    def __getitem__(self, rows: Any) -> State | Batch:
        """A copy of one row as a State, or of several as a Batch."""
        with self._lock:
            picked = self._rows[self._index(rows)]
            if picked.ndim == 1:
                return State._wrap(self._game, bytearray(picked.data))
            return Batch._wrap(self._game, picked if picked.flags.writeable else picked.copy())

    def __setitem__(self, rows: int | np.integer[Any] | RowIndex, other: State | Batch) -> None:
        """Overwrite rows with those of a Batch, or each of them with one State."""
        source = as_batch(other)
        _require_game(self._game, source._game)
        index = self._index(rows)
        with self._lock:
            wanted = self._rows[:, 0][index].size
            if isinstance(other, Batch) and len(other) != wanted:
                raise InvalidState(f"{wanted:,} rows cannot be set from a batch of {len(other):,}.")
            self._edit()[index] = source._rows

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Batch) and self._game == other._game and np.array_equal(self._rows, other._rows)
        )

    def __copy__(self) -> Batch:
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> Batch:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return self._game.load, (self.clone().states,)

    def __repr__(self) -> str:
        return f"<Batch of {len(self):,} {self._game.id} games>"

    def _edit(self, chosen: NDArray[np.uint8] | None = None) -> NDArray[np.uint8]:
        """The rows, for those chosen to be changed at once."""
        if self._listed is not None:
            self._listed[slice(None) if chosen is None else chosen.view(np.bool_), 0] = core.UNLISTED
        return self._writable

    def _listings(self) -> NDArray[np.int32]:
        if self._listed is None:
            listed = allocate((len(self), core.LISTING), np.int32, "The legal moves")
            listed[:, 0] = core.UNLISTED
            self._listed = listed
        return self._listed

    def _index(self, rows: Any) -> Any:
        """An index that can pick only whole rows."""
        if isinstance(rows, slice):
            return rows
        index = np.asarray(rows) if not isinstance(rows, tuple) else None
        if index is not None and index.shape == (0,):
            return index.astype(np.intp)
        if index is None or index.ndim > 1 or index.dtype.kind not in ("biu" if index.ndim else "iu"):
            raise IndexError("rows are picked by a number, a slice, a list of numbers or a mask")
        if index.dtype == np.uint64:
            index = np.minimum(index, len(self))  # NumPy would wrap a huge one round to the last rows
        return index

    def _mask(self, where: ArrayLike | None) -> NDArray[np.uint8]:
        if where is None:
            return np.ones(len(self), np.uint8)
        chosen = np.zeros(len(self), np.uint8)
        try:
            chosen[self._index(where)] = True
        except IndexError as cause:
            raise OptionError(f"where does not fit this batch: {cause}") from None
        return chosen

    def _seats(self, name: str, players: ArrayLike | None) -> NDArray[np.int8]:
        if players is None:
            return self.player
        return players_by_row(name, players, self.done, self._game.num_players)

    def _redraw(self, viewers: NDArray[np.int8], key: int) -> None:
        core.redraw_rows(self._game._engine, self._edit(), viewers, core.child_keys(key, 0, len(self)))

    def _output(self, out: NDArray[Any] | None, width: int, dtype: type[np.generic]) -> NDArray[Any]:
        shape = (len(self), width)
        if out is None:
            return allocate(shape, dtype, "The result")
        if not (
            isinstance(out, np.ndarray) and out.shape == shape and out.dtype == dtype and out.flags.carray
        ):
            raise OptionError(f"out must be a writable, contiguous {np.dtype(dtype)} array of shape {shape}.")
        return out


_MEMORY_BYTES = 8  # of the Rules' `memory`
_ROWS_PER_COPY = 2**15  # between chances for Ctrl-C


def as_batch(states: State | Batch) -> Batch:
    """A private copy of a State or a Batch, which no other thread can change."""
    if isinstance(states, State):
        return Batch.of([states])
    if isinstance(states, Batch):
        return states.clone()
    raise InvalidState(f"Expected a State or a Batch, not {type(states).__name__}.")


def _require_game(game: Game, other: Game) -> None:
    if other != game:
        raise InvalidState(
            f"States of {game!r} and {other!r} cannot share a batch: their fingerprints differ."
        )
