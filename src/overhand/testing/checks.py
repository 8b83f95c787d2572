"""A check of one law, and how it reports a breach."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np

from overhand.engine.batch import Batch
from overhand.engine.game import Game
from overhand.engine.internals import record_of
from overhand.engine.state import State

LAWS = {
    1: "checked at the door",
    2: "reproducible",
    3: "nothing hidden leaks",
    4: "determinizing forgets the truth",
    5: "an action id means one move",
    6: "cards are conserved",
    7: "every game stops",
    8: "copies are exact",
}
"""The ninth needs a second implementation of the game, which only its author can supply."""


class Breach(Exception):
    """What a check found. Playing a sample game can meet a breach of another `law` than the check's own."""

    def __init__(self, problem: str, state: State, law: int | None = None) -> None:
        super().__init__(problem)
        self.state = state
        self.law = law


def require(holds: object, problem: str, state: State, *, law: int | None = None) -> None:
    if not holds:
        raise Breach(problem, state, law)


def require_same_rows(found: Any, expected: Any, problem: str, batch: Batch) -> None:
    """The two arrays have a row for each of the batch's first so many."""
    differing = np.flatnonzero((found != expected).reshape(len(expected), -1).any(axis=1))
    if len(differing):
        raise Breach(problem, batch[int(differing[0])])


@contextmanager
def at(state: State) -> Iterator[None]:
    """Any error in this block is a breach at this position."""
    try:
        yield
    except Breach:
        raise
    except Exception as cause:
        raise Breach(f"a call raised {cause!r}", state) from cause


@dataclass(frozen=True)
class Check:
    law: int
    run: Callable[[Game], None]

    @property
    def name(self) -> str:
        return self.run.__name__

    def __call__(self, game: Game) -> None:
        try:
            with at(game.new()):
                self.run(game)
        except Breach as breach:
            law = breach.law or self.law
            raise AssertionError(
                f"{game.id} breaks law {law}, {LAWS[law]}: {breach}.\n{_shown(breach.state)}"
            ) from breach


def law(number: int) -> Callable[[Callable[[Game], None]], Check]:
    return lambda run: Check(number, run)


def _shown(state: State) -> str:
    try:
        return f"{state.render(None)}\nAs JSON, for State.from_json:\n{state.to_json()}"
    except Exception:  # the game's own text may be what is broken
        return f"The state's fields: {record_of(state)!r}"
