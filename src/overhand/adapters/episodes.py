"""One seat against an agent, in each row of a batch: both Gymnasium environments are views of this."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from overhand._core.batch import step_where_legal
from overhand._core.rollout import reply
from overhand._core.search import thinking_keys
from overhand.agents.interface import Follower
from overhand.agents.registers import Register
from overhand.agents.resolving import AgentLike, prepare
from overhand.engine.checks import one_of, whole_number, whole_numbers
from overhand.engine.game import Game
from overhand.engine.internals import (
    core_of,
    keys_of,
    rows_to_edit,
)
from overhand.errors import IllegalAction, InvalidState

Mask = NDArray[np.bool_]

_BEFORE_THE_GAME = -1
"""The seat is drawn with the agents' key for this decision, which no agent is asked about."""


class Episodes:
    """Between calls, each row has ended or has the learner's seat to move.

    A reset cannot report a result, so a game that is over before the learner's first move ends at that step.
    """

    def __init__(
        self,
        game: Game,
        rows: int,
        opponent: AgentLike,
        player: int | None,
        on_illegal: str,
        max_steps: int | None = None,
    ) -> None:
        self.game = game
        self._seat = None if player is None else whole_number("player", player, 0, game.num_players - 1)
        self._raises = one_of("on_illegal", on_illegal, ("lose", "raise")) == "raise"
        self._opponent = prepare(game, opponent)
        self._batch = game.batch(rows)
        self._register = Register(np.arange(rows), game.num_players)
        self._decisions = np.zeros(rows, np.int64)
        self._max_steps = max_steps
        self._steps = np.zeros(rows, np.int64)  # the learner's, counted only under a limit
        self._unasked = np.zeros(rows, np.bool_)
        self._dealt = False
        self._ready = False  # stays so if the opponent fails, since it is then not the learner's turn
        self.seats = np.zeros(rows, np.int8)
        self.forfeited = np.zeros(rows, np.bool_)  # by an illegal action
        self.ended = np.zeros(rows, np.bool_)  # by the rules, by a cap or by a forfeit
        self.timed_out = np.zeros(rows, np.bool_)  # by `max_steps`, which leaves the game as it stands

    @property
    def over(self) -> Mask:
        return self.ended if self._max_steps is None else self.ended | self.timed_out

    def reset(self, where: Mask, seeds: Sequence[int | None], rng: np.random.Generator) -> None:
        """Start an episode in these rows, from a row's seed or else as the game that follows its last."""
        if not self._ready and not where.all():
            raise InvalidState("Reset every environment before resetting only some.")
        if not self._dealt:
            seeds = [int(rng.integers(2**63)) if seed is None else seed for seed in seeds]
        starts = {
            row: self.game.new(seed=seed) for row, seed in enumerate(seeds) if where[row] and seed is not None
        }
        self._batch.reset(where=where)
        for row, state in starts.items():
            self._batch[row] = state
        self._dealt = True
        self._seat_learner(where)
        self._reply()

    def restart(self) -> None:
        """Go on to the next game in the rows that are over."""
        if (over := self.over).any():
            self._batch.reset(where=over)
            self._seat_learner(over)
        self._reply()

    def step(self, actions: ArrayLike) -> None:
        """Take the learner's actions and then the opponent's. A row that was over restarts instead."""
        self._require_ready()
        if self._max_steps is not None and self.timed_out.any():  # their actions must not count as illegal
            actions = whole_numbers("actions", actions, len(self._batch), IllegalAction)
            actions[self.timed_out] = self._batch[self.timed_out].legal_mask().argmax(axis=1)
        try:
            self._batch.step(actions)
        except IllegalAction:
            if self._raises:
                raise
            checked = whole_numbers("actions", actions, len(self._batch), IllegalAction)
            self.forfeited = step_where_legal(core_of(self.game), rows_to_edit(self._batch), checked)
        self._decisions += 1
        self._unasked[:] = False
        if self._max_steps is not None:
            self._steps += 1
        self.restart()
        if self._max_steps is not None:
            self.timed_out = self._steps >= self._max_steps

    def observations(self, where: Mask | None = None) -> NDArray[np.int8]:
        if where is None:
            return self._batch.observe(self.seats)
        return self._batch[where].observe(self.seats[where])

    def masks(self) -> Mask:
        self._require_ready()
        masks = self._batch.legal_mask()
        masks[self.forfeited] = False
        return masks

    def outcomes(self) -> tuple[NDArray[np.float64], Mask, Mask]:
        """Each row's reward, whether it has terminated, and whether it was truncated."""
        rewards, truncated = np.zeros(len(self.seats)), np.zeros(len(self.seats), np.bool_)
        if len(rows := np.flatnonzero(self.ended)):
            over = self._batch[rows]
            rewards[rows] = over.returns[np.arange(len(rows)), self.seats[rows]]
            rewards[self.forfeited] = -1
            truncated[rows] = over.truncated
        return rewards, self.ended & ~truncated, truncated | self.timed_out

    def decks(self) -> NDArray[np.int16]:
        return self._batch.decks

    def end_reasons(self) -> NDArray[np.object_]:
        """None in a running row."""
        reasons = self._batch.end_reason
        reasons[~self.ended] = None
        reasons[self.forfeited] = "illegal_action"
        return reasons

    def render(self, row: int) -> str:
        self._require_ready()
        return self._batch[row].render(int(self.seats[row]))

    def _seat_learner(self, where: Mask) -> None:
        self._decisions[where] = 0
        self._register.restart(where)
        self._steps[where] = 0
        self.timed_out[where] = False
        self._unasked[where] = True
        self.forfeited[where] = False
        self.seats[where] = self._draw_seats(where) if self._seat is None else self._seat

    def _draw_seats(self, where: Mask) -> NDArray[np.uint64]:
        keys = self._batch.states["_key"][where]
        return thinking_keys(keys, np.full(len(keys), _BEFORE_THE_GAME)) % np.uint64(self.game.num_players)

    def _reply(self) -> None:
        """Let the opponent move until it is the learner's turn in every running row."""
        self._ready = False
        if policy := self._opponent.native:
            runner = policy.runner()
            reply(runner, rows_to_edit(self._batch), self.seats, self._decisions)
            policy.raise_if_failed(runner)
        else:
            self._reply_step_by_step()
        self.ended = self._batch.done & ~self._unasked | self.forfeited
        self._ready = True

    def _reply_step_by_step(self) -> None:
        """A search or a function is asked about all the waiting rows at once."""
        batch = self._batch
        while len(rows := np.flatnonzero((batch.player != self.seats) & ~batch.done)):
            waiting = batch[rows]
            choices = self._register.ask(
                Follower(self._opponent), rows, waiting, keys_of(waiting), self._decisions[rows]
            )
            waiting.step(choices.action)
            batch[rows] = waiting
            self._decisions[rows] += 1

    def _require_ready(self) -> None:
        if not self._ready:
            raise InvalidState("No episode is under way: call reset first.")
