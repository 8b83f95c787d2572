"""One game with its whole past: what `play` adds to and takes back, and what `replay` walks through."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from overhand.agents.solver import has_solver, solve
from overhand.datasets.records import GameRecord, Line, Move, Opinion
from overhand.engine.checks import shown
from overhand.engine.drawing import Drawing, gloss_of
from overhand.engine.events import Event
from overhand.engine.game import Game, restore
from overhand.engine.internals import (
    drawing_of,
    opening_events,
    recipe_of,
    result_of,
)
from overhand.engine.state import State
from overhand.errors import IllegalAction, InvalidState, OverhandError

PREFERRED_MOVES = 5


class NotReplayable(InvalidState):
    """A sound record that this release would not play out as it was played. Its words can still be read."""


@dataclass(frozen=True)
class _Moment:
    state: State
    events: Sequence[Event]
    """Those that led to it."""


class Playthrough:
    def __init__(self, game: Game, seed: int, index: int, players: Sequence[str]) -> None:
        self.game, self.seed, self.index, self.players = game, seed, index, list(players)
        self._start = _Moment(game.new(seed=seed, index=index), opening_events(game, seed, index))
        self.opening = self._told(self._start.events)
        # One list, so that Ctrl-C cannot part a move from its position.
        self._steps: list[tuple[Move, _Moment]] = []

    @classmethod
    def of(cls, record: GameRecord) -> Playthrough:
        """Play a record again, and make sure that it is the same game."""
        replayed = cls(_game_of(record), record.seed, record.index, record.players)
        differs = "It does not play out as it was recorded"
        for move in record.moves:
            try:
                replayed.step(replayed.game.action_id(move.action), move.search)
            except IllegalAction:
                # Which move it was is left out, since this goes on pages that hide secret moves.
                raise NotReplayable(f"{differs}: one of its moves is not legal.") from None
        if replayed._check() != record.check:
            raise NotReplayable(f"{differs}: the moves, draws or scores differ.")
        return replayed

    @property
    def state(self) -> State:
        """The latest position. It is not to be changed."""
        return (self._steps[-1][1] if self._steps else self._start).state

    @property
    def moves(self) -> list[Move]:
        return [move for move, _ in self._steps]

    def step(self, action: int, search: Opinion | None = None) -> None:
        state = self.state.clone()
        events = state.step(action, events=True)
        move = Move(self.state.player, self.game.action_name(action), self._told(events), search)
        self._steps.append((move, _Moment(state, events)))

    def take_back(self, player: int) -> Move | None:
        """Return to just before the player's latest move, if they have made one."""
        for number, move in reversed(list(enumerate(self.moves))):
            if move.player == player:
                del self._steps[number:]
                return move
        return None

    def drawing(self, viewer: int | None) -> Drawing:
        seen = [event for moment in self._moments() for event in _seen(moment.events, viewer)]
        return drawing_of(self.state, viewer, seen)

    def drawings(self, viewer: int | None) -> Iterator[Drawing]:
        """The table at the start, and after each move."""
        seen: list[Event] = []
        for moment in self._moments():
            seen += _seen(moment.events, viewer)
            yield drawing_of(moment.state, viewer, seen)

    def glosses(self) -> Iterator[dict[str, str]]:
        """For each move, what it and the search's other choices point at, as its player saw the table."""
        for moment, move in zip(self._moments(), self.moves, strict=False):
            drawing = drawing_of(moment.state, move.player)
            names = [move.action, *(dict(move.search.moves) if move.search else ())]
            yield {name: gloss for name in names if (gloss := gloss_of(drawing, name))}

    def losses(self) -> Iterator[int]:
        """For each move, the points that it gave up with all hands open. 0 in a game with no solver."""
        for moment, move in zip(self._moments(), self.moves, strict=False):
            if has_solver(self.game) and len(moment.state.legal_actions()) > 1:
                solution = solve(moment.state)
                yield solution.value - int(solution.q[self.game.action_id(move.action)])
            else:
                yield 0

    def record(self) -> GameRecord:
        return GameRecord(
            recipe=recipe_of(self.game),
            seed=self.seed,
            index=self.index,
            players=self.players,
            teams=self.game.teams,
            opening=self.opening,
            moves=self.moves,
            result=result_of(self.state) if self.state.done else "",
            table=self.state.render(None),
            check=self._check(),
        )

    def _moments(self) -> list[_Moment]:
        return [self._start, *(moment for _, moment in self._steps)]

    def _told(self, events: Sequence[Event]) -> list[Line]:
        return [
            Line(text, event.actor, event.seen_by) for event in events if (text := self.game.describe(event))
        ]

    def _check(self) -> str:
        """Of facts that only a new rules version may change, so it outlasts new wording and new events."""
        chance = [
            [event.actor, event.card if event.kind == "draw" else event.amount]
            for moment in self._moments()
            for event in moment.events
            if event.kind in ("draw", "toss")
        ]
        moves = [[move.player, move.action] for move in self.moves]
        facts = [moves, chance, self.state.scores.tolist(), self.state.end_reason]
        return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]


def _game_of(record: GameRecord) -> Game:
    try:
        game = restore(record.recipe)
    except OverhandError as cause:
        raise NotReplayable(f"This release cannot set its game up. {cause}") from cause
    if tuple(record.teams) != game.teams:
        raise NotReplayable(f"Its teams are {shown(record.teams)}, which are not those of {game.id}.")
    return game


def _seen(events: Sequence[Event], viewer: int | None) -> list[Event]:
    return [event for event in events if viewer is None or viewer in event.seen_by]


def opinion_of(game: Game, value: float | None, policy: NDArray[np.float32] | None) -> Opinion | None:
    """A search's value and policy, cut down to what a person reads. NaN is no value."""
    value = None if value is None or np.isnan(value) else round(float(np.clip(value, -1, 1)), 3)
    moves = []
    if policy is not None:
        best = np.argsort(-policy, kind="stable")[:PREFERRED_MOVES]
        moves = [(game.action_name(a), round(float(policy[a]), 3)) for a in best if policy[a] > 0]
    return Opinion(value, moves) if value is not None or len(moves) > 1 else None
