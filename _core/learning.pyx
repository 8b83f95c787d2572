"""The native half of training: playing the games, and the gradients of a network's sparse ends."""

cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t, uint64_t
from libc.stdlib cimport free, realloc
from libc.string cimport memcpy, memset

from overhand._core.common.calls cimport (
    key_of, list_legal, player_of, redraw, start_game, tables_for, take_step,
)
from overhand._core.common.random cimport AGENT_STREAM, Rng, child_key, pick_below, random_word
from overhand._core.common.rules cimport NOBODY, Action, Head, Seat, TablesHead, Team, rules_of
from overhand._core.engine cimport Engine
from overhand._core.network cimport Change, Reader
from overhand._core.rollout cimport FAILED, PolicyRunner

import numpy as np

include "learning/coaching.pxi"
include "learning/recording.pxi"
include "learning/gradients.pxi"
include "learning/judging.pxi"
