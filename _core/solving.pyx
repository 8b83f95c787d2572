"""Calling a game's exact solver, without the GIL."""

from libc.stdint cimport int32_t, uint8_t

from overhand._core.common.calls cimport tables_for
from overhand._core.common.rules cimport Workspace
from overhand._core.engine cimport Engine

cdef extern from "Python.h":
    int run_signal_handlers "PyErr_CheckSignals"() noexcept  # which leaves their exception set


cdef bint is_interrupted() noexcept nogil:
    with gil:
        return run_signal_handlers() < 0


cdef int raise_what_is_set() except -1:
    return -1


def has_solver(Engine engine):
    return engine.rules.solve != NULL


def solve(Engine engine, const uint8_t[::1] state, uint8_t[::1] memory, int32_t[::1] values):
    """Write the value of each legal action of a running game, which has a solver."""
    cdef Workspace workspace
    cdef bint finished
    workspace.memory, workspace.size, workspace.is_interrupted = &memory[0], memory.shape[0], is_interrupted
    with nogil:
        finished = engine.rules.solve(&state[0], tables_for(&state[0], engine.tables), &workspace, &values[0])
    if not finished:
        raise_what_is_set()
