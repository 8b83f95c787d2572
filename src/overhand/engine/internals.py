"""What the rest of Overhand may ask of a Game, a State or a Batch, and users may not.

Every member of those classes without an underscore is public for good, so these are functions instead.
"""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from overhand._core.engine import Engine
from overhand.engine.batch import Batch
from overhand.engine.deck_pools import DeckPool, pairings_of
from overhand.engine.definition import Definition, Position, Record
from overhand.engine.drawing import Drawing
from overhand.engine.events import Event
from overhand.engine.game import Game
from overhand.engine.state import State


def definition_of(game: Game) -> Definition:
    return game._definition


def core_of(game: Game) -> Engine:
    """The game's compiled rules with its tables, which the calls of `overhand._core` take."""
    return game._engine


def tables_of(game: Game) -> Record:
    """A copy of the game's options and compiled cards. Those of a deck pool's other pairings follow it."""
    return game._tables.view(np.uint8).copy().view(game._tables.dtype)[0]


def own_tables(state: State) -> Record:
    """A copy of those of one state's decks alone."""
    return state.game._tables[[pairings_of(state._record())]][0]


def has_pool(game: Game) -> bool:
    return game._pool is not None


def pool_of(game: Game) -> DeckPool | None:
    return game._pool


def cards_identity(game: Game) -> dict[str, Any] | None:
    """What stands for a game's cards and decks in its fingerprint, if that is not what its recipe has."""
    return game._cards_identity()


def recipe_of(game: Game) -> dict[str, Any]:
    """All that defines a game, as JSON data that `restore` takes."""
    return game._recipe


def entry_roles(game: Game) -> Sequence[str]:
    """The name of each entry of an observation, with a star for its card."""
    return game._spec._roles


def new_games(game: Game, seed: int, indexes: range) -> Batch:
    """Those games of the run with that seed."""
    return game._games(seed, indexes.start, len(indexes))


def opening_events(game: Game, seed: int, index: int) -> list[Event]:
    """What happened while `game.new` set that game up."""
    return game._opening_events(seed, index)


def state_from(game: Game, data: bytearray) -> State:
    """A State around bytes that the core made, which are not checked."""
    return State._wrap(game, data)


def record_of(state: State) -> Record:
    """A copy of a state as one element of a structured array."""
    return state._record()


def view_of(state: State, player: int | None) -> Position:
    """The position by name: what one player sees, or with None all of it."""
    return state._view(player)


def drawing_of(state: State, viewer: int | None, seen: Sequence[Event] = ()) -> Drawing:
    """The table as `viewer` sees it after the events `seen`, or with None all of it."""
    return state._drawing(viewer, seen)


def result_of(state: State) -> str:
    """How a finished game ended, as a sentence."""
    return state._result()


def why_illegal(state: State, action: int) -> str:
    return state._why_not(action)


def rows_of(batch: Batch) -> NDArray[np.uint8]:
    """(rows, state size), read-only and no copy."""
    return batch._rows


def rows_to_edit(batch: Batch) -> NDArray[np.uint8]:
    """The same memory, to be changed at once."""
    return batch._edit()


def keys_of(batch: Batch) -> NDArray[np.uint64]:
    """A copy of each row's random key."""
    return batch.states["_key"].copy()


def seats_of(batch: Batch, name: str, players: ArrayLike | None) -> NDArray[np.int8]:
    """A player for each row, from an argument that errors call `name`. None is each row's player to move."""
    return batch._seats(name, players)


def mask_of(batch: Batch, where: ArrayLike | None) -> NDArray[np.uint8]:
    """A flag for each row, from a `where` argument."""
    return batch._mask(where)


def lock_of(batch: Batch) -> AbstractContextManager[object]:
    """While this is held, no other thread changes the rows."""
    return batch._lock
