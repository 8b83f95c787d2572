"""A game's Rules table as Numba functions. `state` and `tables` are records, changed in place."""

from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from overhand.engine.batch import Batch, as_batch
from overhand.engine.definition import Record
from overhand.engine.game import Game, require_game
from overhand.engine.internals import (
    rows_to_edit,
    tables_of,
)
from overhand.engine.state import State
from overhand.jit.intrinsics import copy_record, knowledge, on_stack, own_tables, rule
from overhand.jit.random import RNG, next_word

_legal_actions = rule("legal_actions", counts=True)
_step = rule("step")
_observe = rule("observe")
_determinize = rule("determinize")
_scores = rule("scores")
_playout = rule("playout", counts=True)
_greedy = rule("greedy", counts=True)

_SCORES = np.dtype([("of", np.int32, 4)], align=True)


def states(source: State | Batch) -> NDArray[np.void]:
    """A writable structured array with a copy of each state; `game.load` turns it back into a Batch."""
    batch = as_batch(source)
    return rows_to_edit(batch).reshape(-1).view(batch.game.dtype)


def tables(game: Game) -> Record:
    """A game's options and compiled cards, which every function here takes. Good in this process only."""
    return tables_of(require_game(game))


@njit
def tables_for(state: Record, tables: Record) -> Record:
    """With a deck pool, the tables of a state's own decks, to read its cards from."""
    return own_tables(state, tables)


@njit
def copy(target: Record, source: Record) -> None:
    copy_record(target, source)


@njit
def legal_actions(state: Record, tables: Record, out: NDArray[np.int32]) -> Any:
    """Write the legal actions into `out` (int32, `num_actions` long) and return how many there are."""
    return 0 if state.player < 0 else _legal_actions(state, tables, (out,))


@njit
def step(state: Record, tables: Record, action: int) -> None:
    _step(state, tables, (action, None))


@njit
def observe(state: Record, tables: Record, player: int, out: NDArray[np.int8]) -> None:
    """Write a player's observation into `out` (int8, `observation_size` long)."""
    out[:] = 0
    _observe(state, tables, (player, out))


@njit
def reseed(state: Record, rng: Record) -> None:
    """Draw future chance afresh."""
    state["_key"] = next_word(rng)


@njit
def determinize(state: Record, tables: Record, player: int, rng: Record) -> None:
    """Draw afresh all that a player has not seen, future chance included."""
    determinize_with_key(state, tables, player, next_word(rng))


@njit
def determinize_with_key(state: Record, tables: Record, player: int, key: Any) -> None:
    state["_key"] = key
    _determinize(state, tables, (player,))


@njit
def playout(state: Record, tables: Record, rng: Record) -> Any:
    """Play random moves to the end, with future chance drawn afresh, and return how many."""
    reseed(state, rng)
    return _playout(state, tables, (False,))


@njit
def greedy(state: Record, tables: Record, rng: Record) -> Any:
    """The action of the `greedy` policy, which reads only what the player to move knows."""
    own = on_stack(RNG)  # each decision has a key of its own, as in the core
    own["_key"], own["_counter"] = next_word(rng), 0
    return _greedy(state, tables, (own,))


@njit
def greedy_playout(state: Record, tables: Record, rng: Record) -> Any:
    """Like `playout`, with `greedy` in every seat."""
    reseed(state, rng)
    decisions = 0
    while state.player >= 0:
        step(state, tables, greedy(state, tables, rng))
        decisions += 1
    return decisions


@njit
def key(state: Record, tables: Record, player: int) -> Any:
    """`State.key`: a uint64 hash of what a player knows."""
    return knowledge(state, tables, player, np.empty(tables.observation_size, np.int8))


@njit
def returns(state: Record, tables: Record, player: int) -> int:
    """+1, -1 or 0."""
    if state.winner < 0:
        return 0
    return 1 if state.winner == tables.teams[player] else -1


@njit
def score(state: Record, tables: Record, player: int) -> Any:
    scores = on_stack(_SCORES)
    _scores(state, tables, (scores,))
    return scores.of[player]
