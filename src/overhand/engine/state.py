"""One game in progress."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Literal, overload

import numpy as np
from numpy.typing import NDArray

from overhand._core.engine import child
from overhand.engine.checks import whole_number
from overhand.engine.definition import Position, Record
from overhand.engine.drawing import Drawing, View
from overhand.engine.events import Event
from overhand.engine.json_text import STATE_FORMAT, cards_last
from overhand.engine.keys import Purpose, seed_key
from overhand.engine.plain_text import as_text
from overhand.errors import IllegalAction, InvalidState

if TYPE_CHECKING:
    from overhand.engine.game import Game

NOBODY = -1


class State:
    """A position, with the key that fixes its future draws. Get one from `Game.new` or `State.from_json`."""

    __slots__ = ("_data", "_game")
    _game: Game
    _data: bytearray
    _restore_game: ClassVar[Callable[[Mapping[str, Any]], Game]]
    """Makes the game that a saved state names. A Game makes States, so game.py comes later and sets this."""

    def __init__(self) -> None:
        raise TypeError("A State comes from game.new(), batch[i] or State.from_json().")

    @classmethod
    def _wrap(cls, game: Game, data: bytearray) -> State:
        state = object.__new__(cls)
        state._game = game
        state._data = data
        return state

    @property
    def game(self) -> Game:
        return self._game

    @property
    def player(self) -> int:
        """Who decides next, or -1 once the game is over."""
        return self._game._engine.player(self._data)

    @property
    def done(self) -> bool:
        """Whether the game is over, by the rules or by truncation."""
        return self._game._engine.player(self._data) == NOBODY

    @property
    def truncated(self) -> bool:
        """Whether a cap stopped the game, which then has no result."""
        return self._game._engine.ending(self._data)[1]

    @property
    def end_reason(self) -> str | None:
        reason = self._game._engine.ending(self._data)[0]
        return self._game._definition.end_reasons[reason - 1] if reason else None

    @property
    def decks(self) -> NDArray[np.int16]:
        """Each player's place in the deck pool. Without a pool, player p has deck p."""
        return self._game._decks_in(np.frombuffer(self._data, self._game.dtype)).reshape(-1)

    @property
    def returns(self) -> NDArray[np.float32]:
        """+1, -1 or 0 for each player; 0 until the game is over, and when it is truncated."""
        return np.array(self._game._engine.returns(self._data), np.float32)

    @property
    def scores(self) -> NDArray[np.int32]:
        """Each player's score, in the game's own units."""
        return np.array(self._game._engine.scores(self._data), np.int32)

    def legal_actions(self) -> list[int]:
        """In rising order; empty exactly when the game is over."""
        return self._game._engine.legal_actions(self._data)

    def legal_mask(self) -> NDArray[np.bool_]:
        mask = np.zeros(self._game.num_actions, np.bool_)
        mask[self.legal_actions()] = True
        return mask

    @overload
    def step(self, action: int, *, events: Literal[False] = False) -> None: ...
    @overload
    def step(self, action: int, *, events: Literal[True]) -> list[Event]: ...
    def step(self, action: int, *, events: bool = False) -> list[Event] | None:
        """Take an action, in place. With `events=True`, return what happened."""
        game = self._game
        action = game._checked_action(action)
        if not events:
            if game._engine.step(self._data, action):
                return None
        elif (happened := game._engine.step_with_events(self._data, action)) is not None:
            return game._named(happened)
        raise IllegalAction(self._why_not(action))

    def clone(self, *, seed: int | None = None) -> State:
        """An exact copy, or with a seed one whose future chance is drawn afresh."""
        if seed is None:
            return State._wrap(self._game, bytearray(self._data))
        return self._redrawn(NOBODY, seed_key(seed, Purpose.CLONES))

    def observe(self, player: int | None = None) -> NDArray[np.int8]:
        """What a player knows, from their seat. None means the player to move."""
        return np.frombuffer(self._game._engine.observe(self._data, self._seat(player)), np.int8)

    def determinize(self, player: int | None = None, *, seed: int = 0) -> State:
        """A new State in which all that this player has not seen is drawn afresh."""
        return self._redrawn(self._seat(player), seed_key(seed, Purpose.DETERMINIZATIONS))

    def key(self, player: int | None = None) -> int:
        """A 64-bit hash of what a player knows."""
        return self._game._engine.knowledge(self._data, self._seat(player))

    def render(self, player: int | None = None) -> str:
        """The table as text, as one player sees it. None shows everything."""
        seat = None if player is None else self._seat(player)
        table = as_text(self._drawing(seat, ()))
        return f"{table}\n{self._result()}" if self.done else table

    def to_json(self) -> str:
        """The position by name, with its options and cards. Every later release opens it."""
        record = self._record()
        winner = int(record["winner"])
        saved = {
            "format": STATE_FORMAT,
            **self._game._recipe,
            **({"decks": self.decks.tolist()} if self._game._pool else {}),
            "key": f"{int(record['_key']):016x}",
            "player": None if self.done else self.player,
            "end_reason": self.end_reason,
            "winner": None if winner == NOBODY else winner,
            "position": self._view(None),
        }
        return json.dumps(cards_last(saved))

    @classmethod
    def from_json(cls, text: str | bytes) -> State:
        """Open what `to_json` wrote, or a position typed by hand."""
        from overhand.engine import saved_states  # pydantic is slow to import

        return _checked(*saved_states.load(text, State._restore_game))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self._data == other._data and self._game == other._game

    def __copy__(self) -> State:
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> State:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _checked, (self._game, bytes(self._data))

    def __repr__(self) -> str:
        return f"<State {self._game.id}, " + ("over>" if self.done else f"player {self.player} to move>")

    def _record(self) -> Record:
        """A copy of the state as one element of a structured array."""
        return np.frombuffer(bytearray(self._data), self._game.dtype)[0]

    def _view(self, player: int | None) -> Position:
        """The position by name: all of it, or what one player sees."""
        record = self._record()
        definition = self._game._paired(record)._definition
        position = definition.position(record)
        return position if player is None else definition.hide(position, player)

    def _drawing(self, viewer: int | None, seen: Sequence[Event]) -> Drawing:
        game = self._game._paired(self._record())
        return game._definition.draw(View(self._view(viewer), viewer, seen, game._options, game._cards))

    def _seat(self, player: int | None) -> int:
        if player is not None:
            return whole_number("player", player, 0, self._game.num_players - 1)
        if self.done:
            raise InvalidState("The game is over, so nobody is to move: say which player you mean.")
        return self.player

    def _redrawn(self, viewer: int, key: int) -> State:
        return State._wrap(self._game, self._game._engine.redrawn(self._data, viewer, child(key, 0)))

    def _result(self) -> str:
        winners = [str(player) for player in np.flatnonzero(self.returns > 0)]
        if self.truncated:
            result = "truncated"
        elif len(winners) == 1:
            result = f"player {winners[0]} wins"
        else:
            result = f"players {' and '.join(winners)} win" if winners else "a draw"
        return f"Game over: {result} ({self._game._definition.endings[str(self.end_reason)]})."

    def _why_not(self, action: int) -> str:
        game = self._game
        named = f"Action {action}"
        if 0 <= action < game.num_actions:
            named += f" ({game.action_name(action)})"
        legal = self.legal_actions()
        if not legal:
            return f"{named} comes too late: the game is over."
        some = ", ".join(f"{other} ({game.action_name(other)})" for other in legal[:12])
        more = f" and {len(legal) - 12} more" if len(legal) > 12 else ""
        return f"{named} is not legal for player {self.player} now. Legal: {some}{more}."


def _checked(game: Game, data: bytes | bytearray) -> State:
    if len(data) != game.dtype.itemsize:
        raise InvalidState(f"A state of {game.id} has {game.dtype.itemsize} bytes, not {len(data)}.")
    state = State._wrap(game, bytearray(data))
    if problem := game._engine.problem(state._data):
        raise InvalidState(f"This is not a position of {game.id}: {problem}.")
    return state
