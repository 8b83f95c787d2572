"""What every compilation needs around it: Ctrl-C that is heard, forks that wait, and errors that explain."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

import numba
from numba.core import event
from numba.core.compiler_lock import global_compiler_lock

from overhand.engine.layout import Layout
from overhand.errors import OptionError, suggest

# A child that was forked in the middle of another thread's compilation could never compile.
os.register_at_fork(
    before=global_compiler_lock.acquire,
    after_in_parent=global_compiler_lock.release,
    after_in_child=global_compiler_lock.release,
)


def require_jit(who: str) -> None:
    if numba.config.DISABLE_JIT:
        raise OptionError(f"{who} must be compiled, and NUMBA_DISABLE_JIT forbids that. Unset it.")


class _HeldCtrlC(event.Listener):  # type: ignore[misc]
    def __init__(self, handler: Callable[[int, FrameType | None], Any]) -> None:
        self._handler = handler
        self._pressed = False

    def hold(self, number: int, frame: FrameType | None) -> None:
        self._pressed = True

    def deliver(self) -> None:
        if self._pressed and threading.current_thread() is threading.main_thread():
            self._pressed = False
            self._handler(signal.SIGINT, None)

    def on_start(self, _: object) -> None:
        self.deliver()

    def on_end(self, _: object) -> None:
        pass


@contextmanager
def heeding_ctrl_c() -> Iterator[None]:
    """Keep Ctrl-C for the start of Numba's next pass. LLVM's callbacks and finalizers would swallow it."""
    handler = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(handler):
        yield
        return
    held = _HeldCtrlC(handler)
    signal.signal(signal.SIGINT, held.hold)
    try:
        with event.install_listener("numba:run_pass", held):
            yield
    finally:
        signal.signal(signal.SIGINT, handler)
        held.deliver()


@contextmanager
def naming_unknown_fields(who: str, game: str, layout: Layout) -> Iterator[None]:
    """Numba meets an unknown field of a record with a bare KeyError."""
    try:
        yield
    except KeyError as cause:
        fields = [name for record in (layout.state, layout.tables) for name in record.names or ()]
        raise OptionError(
            f"Numba cannot compile {who}: {game} has no field {cause}. {suggest(cause.args[0], fields)}"
        ) from None
