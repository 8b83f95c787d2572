"""The rules of every game, for your own `@njit` code and policies.

Nothing here is checked: an illegal action, a finished state or a short array can crash the interpreter.
docs/numba.md shows how it is used.
"""

from overhand.jit.intrinsics import scratch
from overhand.jit.random import random_below, random_float, rng
from overhand.jit.rules import (
    copy,
    determinize,
    greedy,
    greedy_playout,
    key,
    legal_actions,
    observe,
    playout,
    reseed,
    returns,
    score,
    states,
    step,
    tables,
    tables_for,
)

__all__ = [
    "copy",
    "determinize",
    "greedy",
    "greedy_playout",
    "key",
    "legal_actions",
    "observe",
    "playout",
    "random_below",
    "random_float",
    "reseed",
    "returns",
    "rng",
    "score",
    "scratch",
    "states",
    "step",
    "tables",
    "tables_for",
]
