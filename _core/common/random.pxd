# Random numbers as a pure function of (key, stream, counter), so that any kernel, in any order, on any
# number of threads, plays the same games. The mixer is SplitMix64's (Steele, Lea and Flood, 2014).
# src/overhand/jit/random.py is the same function for Numba.

from libc.stdint cimport uint32_t, uint64_t

cdef enum:
    POLICY_STREAM = 0      # the moves of a policy
    CHILD_STREAM = 1       # keys made from keys: game i of a run, rollout i of a row
    NEXT_GAME_STREAM = 2   # the key that a row goes on to when it is reset
    HIDDEN_STREAM = 3      # what `determinize` deals
    AGENT_STREAM = 4       # the keys that agents think with
    PAIRING_STREAM = 5     # which decks of a pool a game is played with
    FIRST_GAME_STREAM = 8  # a game numbers its decks and coins from here


cdef struct Rng:           # a policy's source of numbers for one decision
    uint64_t key
    uint64_t counter


cdef inline uint64_t mix(uint64_t x) noexcept nogil:
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9ULL
    x = (x ^ (x >> 27)) * 0x94D049BB133111EBULL
    return x ^ (x >> 31)


cdef inline uint64_t random_word(uint64_t key, uint64_t stream, uint64_t counter) noexcept nogil:
    """64 random bits. Streams lie 2**56 counters apart."""
    return mix(key + ((stream << 56) + counter + 1) * 0x9E3779B97F4A7C15ULL)


cdef inline uint64_t child_key(uint64_t key, uint64_t index) noexcept nogil:
    return random_word(key, CHILD_STREAM, index)


cdef inline uint32_t random_below(uint64_t key, int stream, uint32_t counter, uint32_t n) noexcept nogil:
    """A chance outcome in [0, n), from 32 bits: each word serves two counters."""
    cdef uint64_t bits = <uint32_t>(random_word(key, stream, counter >> 1) >> 32 * (counter & 1))
    return (bits * n) >> 32


cdef inline int pick_below(Rng* rng, uint32_t n) noexcept nogil:
    """A policy's next number in [0, n). Users' policies have it as `overhand.jit.random_below`."""
    rng.counter += 1
    return ((random_word(rng.key, POLICY_STREAM, rng.counter) >> 32) * n) >> 32


cdef inline uint64_t move_bits(uint64_t key, uint32_t counter) noexcept nogil:
    """The `random` policy's roll, in the low 16 bits: each word serves four counters."""
    return random_word(key, POLICY_STREAM, counter >> 2) >> 16 * (counter & 3)


cdef inline uint32_t scale_move(uint64_t bits, uint32_t n) noexcept nogil:
    """A number in [0, n) from the low 16 of `bits`."""
    return (<uint32_t>(bits & 0xFFFF) * n) >> 16


cdef inline uint32_t random_move(uint64_t key, uint32_t counter, uint32_t n) noexcept nogil:
    """Which of n legal actions the `random` policy takes."""
    return scale_move(move_bits(key, counter), n)
