"""The loop that plays whole games in a batch, with an agent in each seat."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from overhand._core.rollout import face_off
from overhand.agents.interface import GAMES_PER_BATCH, Agent, Choices
from overhand.agents.registers import Register
from overhand.engine.batch import Batch
from overhand.engine.checks import require_progress
from overhand.engine.internals import (
    keys_of,
    new_games,
    rows_to_edit,
)
from overhand.engine.native_policy import NativePolicy
from overhand.engine.threads import Progress, Work, run_in_chunks, thread_count


@dataclass(frozen=True)
class Step:
    """One agent's decisions in some games, reported before they are taken. It is the reader's to keep."""

    rows: NDArray[np.intp]
    """Which of the games: places in the range, or in the batch, that is being played."""
    batch: Batch
    """Their positions, all running."""
    decisions: NDArray[np.int64]
    """How many decisions each has had before this one."""
    choices: Choices


@dataclass(frozen=True)
class Played:
    batch: Batch
    """The final positions."""
    decisions: NDArray[np.int64]


def play_games(
    agents: Sequence[Agent],
    seed: int,
    indexes: range,
    *,
    threads: int | None = None,
    on_step: Callable[[Step], object] | None = None,
    progress: Progress | None = None,
) -> Played:
    """Play the games with these indexes all at once, with `agents[p]` as player p. See `in_batches`."""
    game = agents[0].game
    batch = new_games(game, seed, indexes)
    seating = np.broadcast_to([agents.index(agent) for agent in agents], (len(batch), game.num_players))
    return play_batch(
        batch,
        agents,
        seating,
        numbers=np.arange(indexes.start, indexes.stop),
        threads=threads,
        on_step=on_step,
        progress=progress,
    )


def play_batch(
    batch: Batch,
    agents: Sequence[Agent],
    seating: NDArray[np.int64],
    *,
    numbers: NDArray[np.int64] | None = None,
    threads: int | None = None,
    on_step: Callable[[Step], object] | None = None,
    progress: Progress | None = None,
) -> Played:
    """Play new games to their end in place, with `agents[seating[row, p]]` as player p.

    An agent knows the games by their `numbers`, or else by their rows.
    """
    require_progress(progress)
    register = Register(np.arange(len(batch)) if numbers is None else numbers, batch.game.num_players)
    keys = keys_of(batch)
    decisions = np.zeros(len(batch), np.int64)
    natives = [agent.native for agent in agents if agent.native]
    if len(natives) == len(agents) == 2 and not on_step:
        _play_natively(batch, natives, seating, decisions, thread_count(threads), progress)
        return Played(batch, decisions)
    actions = np.zeros(len(batch), np.int64)
    players = batch.states["player"]
    followers = [agent.follow(len(batch)) for agent in agents]
    watching = [follower for follower in followers if follower.remembers]
    at_once = max((follower.agent.batch_size(thread_count(threads)) for follower in watching), default=None)
    unfinished = np.flatnonzero(players >= 0)
    while len(unfinished):
        running = unfinished[:at_once]  # the rest wait, so that only so many games' trees are in memory
        to_move = seating[running, players[running]]
        for number, follower in enumerate(followers):
            if len(rows := running[to_move == number]):
                theirs, counts = batch[rows], decisions[rows]
                choices = register.ask(follower, rows, theirs, keys[rows], counts, threads=threads)
                actions[rows] = choices.action
                for watcher in watching:
                    watcher.watch(rows, theirs, choices.action)
                if on_step:
                    on_step(Step(rows, theirs, counts, choices))
        batch.step(actions, where=running if watching else None)
        decisions[running] += 1
        unfinished = unfinished[players[unfinished] >= 0]
        if progress:
            progress(len(batch) - len(unfinished))
    return Played(batch, decisions)


def _play_natively(
    batch: Batch,
    policies: Sequence[NativePolicy],
    seating: NDArray[np.int64],
    decisions: NDArray[np.int64],
    threads: int,
    progress: Progress | None,
) -> None:
    """The same games, one after another in the core, where a state stays in the cache."""
    rows, keys = rows_to_edit(batch), keys_of(batch)

    def make_work() -> Work:
        first, second = (policy.runner() for policy in policies)

        def work(start: int, stop: int) -> int:
            part = slice(start, stop)
            over = face_off(first, second, rows[part], seating[part], keys[part], decisions[part])
            for policy, runner in zip(policies, (first, second), strict=True):
                policy.raise_if_failed(runner)
            return start + over

        return work

    run_in_chunks(len(batch), make_work, threads, progress=progress)


def in_batches(indexes: range, size: int = GAMES_PER_BATCH) -> Iterator[range]:
    return (indexes[start : start + size] for start in range(0, len(indexes), size))


def counting_from(done: int, progress: Progress | None) -> Progress | None:
    """The progress of one batch, told as that of a run which had `done` games behind it."""
    if not callable(progress):
        return progress
    return lambda more: progress(done + more)
