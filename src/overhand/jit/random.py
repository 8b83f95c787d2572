"""Random numbers in Numba: the same function of (key, stream, counter) as `_core/common/random.pxd`."""

from typing import Any

import numpy as np
from numba import njit

from overhand._core.engine import child
from overhand.engine.checks import MAX_COUNT, whole_number
from overhand.engine.keys import Purpose, seed_key

u64 = np.uint64

POLICY_STREAM = 0
CHILD_STREAM = 1

RNG = np.dtype([("_key", u64), ("_counter", u64)], align=True)


def rng(seed: int, *, index: int = 0) -> Any:
    """A generator to pass into compiled code. Give each thread its own `index`."""
    return keyed_rng(child(seed_key(seed, Purpose.USER_CODE), whole_number("index", index, 0, MAX_COUNT)))


def keyed_rng(key: int) -> Any:
    return np.array([(key, 0)], RNG)[0]


@njit
def skip_words(key: Any, words: Any) -> Any:
    """The key whose streams are this one's, so many words on."""
    return key + u64(words) * u64(0x9E3779B97F4A7C15)


@njit
def random_word(key: Any, stream: Any, counter: Any) -> Any:
    x = skip_words(key, (u64(stream) << u64(56)) + u64(counter) + u64(1))
    x = (x ^ (x >> u64(30))) * u64(0xBF58476D1CE4E5B9)
    x = (x ^ (x >> u64(27))) * u64(0x94D049BB133111EB)
    return x ^ (x >> u64(31))


@njit
def next_word(rng: Any) -> Any:
    rng["_counter"] += u64(1)
    return random_word(rng["_key"], POLICY_STREAM, rng["_counter"])


@njit
def random_below(rng: Any, n: int) -> Any:
    """A whole number from 0 to n - 1, for n up to 2**32."""
    return np.int64((next_word(rng) >> u64(32)) * u64(n) >> u64(32))


@njit
def random_float(rng: Any) -> Any:
    """A number in [0, 1)."""
    return (next_word(rng) >> u64(11)) / 2.0**53
