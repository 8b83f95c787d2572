"""`Player`: an agent in one seat of one game, which is told what that seat sees."""

from __future__ import annotations

import operator
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Final

import numpy as np

from overhand._core.engine import child
from overhand.agents.registers import Register
from overhand.agents.resolving import AgentLike, prepare
from overhand.engine.batch import Batch
from overhand.engine.checks import shown, whole_number
from overhand.engine.events import COMMON_KINDS, Event
from overhand.engine.game import Game, require_game
from overhand.engine.internals import definition_of
from overhand.engine.keys import Purpose, seed_key
from overhand.engine.state import State
from overhand.errors import InvalidState, OptionError, OverhandError

if TYPE_CHECKING:
    from overhand._core.engine import RawEvent

_ONLY_GAME = 0
_SEEN_BY: Final = 5  # in a RawEvent


class Player:
    """Any agent, following one game from one seat. A search with `reuse=True` keeps its trees."""

    def __init__(self, game: Game, /, seat: int, agent: AgentLike, *, seed: int = 0) -> None:
        self._game = require_game(game)
        self._seat = whole_number("seat", seat, 0, game.num_players - 1)
        self._key = child(seed_key(seed, Purpose.PLAYERS), self._seat)
        self._agent = prepare(game, agent)
        self._follower = self._agent.follow(1)
        self._register = Register([_ONLY_GAME], game.num_players)
        self._numbers = _EventNumbers(game)
        self._decisions = 0
        self._last_asked: int | None = None
        """The `State.key` of its last decision, until it is told of something that has happened since."""
        self._busy = threading.Lock()

    def see(self, events: Iterable[Event], /) -> None:
        """Tell it what `State.step(..., events=True)` returned. It ignores what its seat did not see."""
        if isinstance(events, Event) or not isinstance(events, Iterable):
            raise OptionError(f"see takes the list of a step's events, not {shown(events)}.")
        if seen := [raw for raw in map(self._numbers.of, events) if raw[_SEEN_BY] >> self._seat & 1]:
            with self._alone():
                self._follower.see(_ONLY_GAME, seen)
                self._last_asked = None

    def act(self, state: State, /, *, threads: int | None = None) -> int:
        """Its action in a state where its seat is to move. It uses only what that seat knows."""
        self._require_turn(state)
        with self._alone():
            if self._last_asked not in (None, state.key()):  # the game has moved on without telling it
                self._follower = self._agent.follow(1)
            self._last_asked = state.key()
            games, keys = np.array([_ONLY_GAME]), np.array([self._key], np.uint64)
            choices = self._register.ask(
                self._follower, games, Batch.of([state]), keys, np.array([self._decisions]), threads=threads
            )
            self._decisions += 1
        return int(choices.action[0])

    def __repr__(self) -> str:
        return f"<Player {self._seat} of {self._game.id}: {self._agent.name}>"

    def _require_turn(self, state: State) -> None:
        if not isinstance(state, State):
            raise InvalidState(f"act takes a State, not {type(state).__name__}.")
        if state.game != self._game:
            raise InvalidState(f"This player is in a game of {self._game!r}, not of {state.game!r}.")
        if state.done:
            raise InvalidState("The game is over, so there is nothing to choose.")
        if state.player != self._seat:
            raise InvalidState(f"Player {state.player} is to move, and this is player {self._seat}.")

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """A search runs without the GIL, so nothing else may touch its trees meanwhile."""
        if not self._busy.acquire(blocking=False):
            raise OverhandError("This player is still thinking. It takes one call at a time.")
        try:
            yield
        finally:
            self._busy.release()


class _EventNumbers:
    """Turns an Event's names back into the core's numbers."""

    def __init__(self, game: Game) -> None:
        definition = definition_of(game)
        self._game = game
        self._kinds = _places_in([*COMMON_KINDS, *definition.event_kinds])
        self._cards = _places_in(definition.card_names) | {None: -1}
        self._places = _places_in(definition.place_names) | {None: -1}
        self._actors = {None: -1} | {seat: seat for seat in range(game.num_players)}

    def of(self, event: Event) -> RawEvent:
        try:
            kind, actor, card, place, amount, seen_by = event
            return (
                self._kinds[kind],
                self._actors[actor],
                self._cards[card],
                self._places[place],
                int(np.int32(operator.index(amount))),
                sum(1 << self._actors[seat] for seat in set(seen_by)),
            )
        except (KeyError, OverflowError, TypeError, ValueError):
            raise OptionError(f"{shown(event)} is not an event of {self._game.id}.") from None


def _places_in(names: Iterable[str]) -> dict[str | None, int]:
    """Where each name first comes."""
    return {name: place for place, name in reversed(list(enumerate(names)))}
