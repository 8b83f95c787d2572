"""Locks that a fork waits for.

A child has only the thread that forked. A lock that another thread held would stay held there for good,
and what it guards would stay half written.
"""

from __future__ import annotations

import os
import threading
from weakref import WeakSet

_LOCKS: WeakSet[threading.RLock] = WeakSet()
_LISTING = threading.RLock()
_ONE_FORK = threading.RLock()
_HELD: set[threading.RLock] = set()


def fork_safe_lock() -> threading.RLock:
    lock = threading.RLock()
    with _LISTING:
        _LOCKS.add(lock)
    return lock


def _take_all() -> None:
    _ONE_FORK.acquire()
    while True:
        _LISTING.acquire()
        if not (others := set(_LOCKS) - _HELD):
            return
        _LISTING.release()  # the holder of a lock may need to make another before it can let go
        for lock in others:
            lock.acquire()
            _HELD.add(lock)


def _release_all() -> None:
    while _HELD:
        _HELD.pop().release()
    _ONE_FORK.release()
    _LISTING.release()


os.register_at_fork(before=_take_all, after_in_parent=_release_all, after_in_child=_release_all)
