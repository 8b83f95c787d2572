"""Law 6: cards are conserved, and no counter overflows its field. A game's `validate` does the counting."""

import numpy as np

from overhand._core.batch import first_problem
from overhand.agents.policies import native_policy
from overhand.engine.batch import Batch
from overhand.engine.game import Game
from overhand.engine.internals import core_of, keys_of, rows_of
from overhand.testing.checks import Breach, law
from overhand.testing.samples import MOST_DECISIONS


@law(6)
def every_reachable_state_passes_validate(game: Game) -> None:
    for policy in "random", "greedy":
        validate_every_step(game, policy, seed=8, rows=24)


def validate_every_step(game: Game, policy: str, seed: int, *, rows: int) -> int:
    """Play some whole games, checking every state as `load` does, and return how many decisions they took."""
    batch, native = game.batch(rows, seed=seed), native_policy(game, policy, blind=True)
    keys, step, decisions = keys_of(batch), 0, 0
    while len(batch):
        if step == MOST_DECISIONS:
            raise Breach(f"a game goes on after {step:,} decisions", batch[0], 7)
        batch.step(native.choose(rows_of(batch), keys, np.full(len(batch), step)))
        require_valid(batch)
        step, decisions, going_on = step + 1, decisions + len(batch), ~batch.done
        if not going_on.all():
            batch, keys = batch[going_on], keys[going_on]
    return decisions


def require_valid(batch: Batch, law: int | None = 6) -> None:
    if problem := first_problem(core_of(batch.game), rows_of(batch)):
        raise Breach(
            f"the rules reach a position that validate refuses, as {problem[1]}", batch[problem[0]], law
        )
