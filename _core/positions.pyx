"""Playing recorded games again, to write down what each player saw and could do."""

from libc.stdint cimport int8_t, int16_t, int32_t, int64_t, uint8_t, uint64_t

from overhand._core.common.calls cimport is_among, list_legal, observe_as, player_of, start_game, take_step
from overhand._core.common.rules cimport NOBODY
from overhand._core.engine cimport Engine

import numpy as np


def trace(
    Engine engine,
    const uint64_t[::1] keys,
    const int32_t[::1] starts,
    const int16_t[::1] actions,
    bint forced,
    int64_t[::1] decisions,
    int8_t[::1] players,
    int8_t[:, ::1] observations,
    int32_t[::1] legal_starts,
    int16_t[::1] legal,
):
    """Write a row for each decision, or each that is not forced, and return how many rows that is.

    Game i has `keys[i]` and the legal `actions[starts[i]:starts[i + 1]]`. Row r is the decision with the
    index `decisions[r]` in `actions`, and has `legal[legal_starts[r]:legal_starts[r + 1]]` to choose from.
    """
    cdef uint8_t[::1] buffer = np.empty(engine.size, np.uint8)
    cdef int32_t[::1] listed = np.empty(engine.tables.num_actions, np.int32)
    cdef uint8_t* state = &buffer[0]
    cdef Py_ssize_t game, decision, row = 0
    cdef int i, count
    with nogil:
        legal_starts[0] = 0
        for game in range(keys.shape[0]):
            start_game(state, engine.tables, keys[game], NULL)
            for decision in range(starts[game], starts[game + 1]):
                count = list_legal(state, engine.tables, &listed[0])
                if forced or count > 1:
                    decisions[row] = decision
                    players[row] = player_of(state)
                    observe_as(state, engine.tables, player_of(state), &observations[row, 0])
                    for i in range(count):
                        legal[legal_starts[row] + i] = listed[i]
                    legal_starts[row + 1] = legal_starts[row] + count
                    row += 1
                take_step(state, engine.tables, actions[decision], NULL)
    return row


def follow(
    Engine engine,
    uint8_t[:, ::1] rows,
    const int32_t[::1] starts,
    const int16_t[::1] actions,
    int16_t[::1] choices,
):
    """Play each row's actions in place, and write how many legal `choices` each decision had.

    Return how many rows were whole legal games before the first that was not.
    """
    cdef int32_t[::1] listed = np.empty(engine.tables.num_actions, np.int32)
    cdef Py_ssize_t row = 0, decision = starts[0]
    cdef uint8_t* state
    with nogil:
        while row < rows.shape[0]:
            state = &rows[row, 0]
            while decision < starts[row + 1]:
                choices[decision] = list_legal(state, engine.tables, &listed[0])
                if not is_among(actions[decision], &listed[0], choices[decision]):
                    break
                take_step(state, engine.tables, actions[decision], NULL)
                decision += 1
            if decision < starts[row + 1] or player_of(state) != NOBODY:
                break
            row += 1
    return row
