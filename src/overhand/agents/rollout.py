"""`rollout`: playing positions out under a policy."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from overhand._core.batch import child_keys
from overhand._core.rollout import Total
from overhand.agents.policies import PolicyLike, native_policy
from overhand.engine.batch import Batch, as_batch
from overhand.engine.checks import MAX_COUNT, whole_number
from overhand.engine.internals import rows_of, seats_of
from overhand.engine.keys import Purpose, seed_key
from overhand.engine.results import Result
from overhand.engine.rollouts import Playouts, wins_by_player
from overhand.engine.state import NOBODY, State
from overhand.engine.threads import thread_count


@dataclass(frozen=True, eq=False)
class Rollouts(Result):
    """The result of `rollout`. For a State there is no rows axis."""

    returns: NDArray[np.float64]
    """(rows, players): the mean over each row's rollouts. A truncated one counts 0."""
    scores: NDArray[np.float64]
    """(rows, players): the mean final score."""
    decisions: Any
    """(rows,): the total."""
    truncated: Any
    """(rows,): how many rollouts met a cap."""


def rollout(
    states: State | Batch,
    /,
    *,
    n: int = 10_000,
    policy: PolicyLike | None = None,
    viewer: ArrayLike | None = None,
    seed: int = 0,
    threads: int | None = None,
) -> Rollouts:
    """Play each position to the end `n` times, with its cards where they are and future chance afresh.

    With a `viewer`, each rollout starts from its own determinization for that player.
    """
    batch = as_batch(states)
    game, rows = batch.game, len(batch)
    n = whole_number("n", n, 1, MAX_COUNT // max(1, rows))
    viewers = np.full(rows, NOBODY, np.int8) if viewer is None else seats_of(batch, "viewer", viewer)
    keys = child_keys(seed_key(seed, Purpose.ROLLOUTS), 0, rows)
    threads = thread_count(threads)
    job = Playouts(native_policy(game, policy, blind=False), rows_of(batch), keys, viewers, n)
    job.run(0, rows * n, threads)

    totals = job.totals[0] if isinstance(states, State) else job.totals
    wins = wins_by_player(game, totals)
    decided = totals[..., Total.WINS : Total.SCORES].sum(axis=-1, keepdims=True)
    decisions, truncated = totals[..., Total.DECISIONS].copy(), totals[..., Total.TRUNCATED].copy()
    return Rollouts(
        returns=(2 * wins - decided) / n,
        scores=totals[..., Total.SCORES : Total.SCORES + game.num_players] / n,
        decisions=int(decisions) if isinstance(states, State) else decisions,
        truncated=int(truncated) if isinstance(states, State) else truncated,
    )
