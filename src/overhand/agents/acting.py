"""`act`: any agent's moves for the rows of a batch."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from overhand._core.batch import child_keys, mix_in_knowledge
from overhand.agents.interface import Follower
from overhand.agents.registers import Register
from overhand.agents.resolving import AgentLike, prepare
from overhand.engine.batch import Batch
from overhand.engine.internals import core_of, lock_of, mask_of, rows_of
from overhand.engine.keys import Purpose, seed_key
from overhand.errors import InvalidState


def act(
    batch: Batch,
    /,
    agent: AgentLike,
    *,
    where: ArrayLike | None = None,
    seed: int = 0,
    threads: int | None = None,
) -> NDArray[np.int64]:
    """An action for each running row that `where` picks, and -1 for the others. The batch is not changed.

    An agent's luck comes from the seed, the row and what its player knows, so one seed serves a whole run.
    """
    if not isinstance(batch, Batch):
        raise InvalidState(f"act takes a Batch, not {type(batch).__name__}. Batch.of([state]) makes one.")
    ready = prepare(batch.game, agent)
    actions = np.full(len(batch), -1, np.int64)
    with lock_of(batch):
        rows = np.flatnonzero(mask_of(batch, where))
        asked = batch if len(rows) == len(batch) else batch[rows]
        keys = child_keys(seed_key(seed, Purpose.ACTIONS), 0, len(batch))[rows]
        # An observation costs more than a move of greedy's, which hardly uses its luck.
        mix_in_knowledge(core_of(batch.game), rows_of(asked), keys, agent != "greedy")
        register = Register(np.arange(len(batch)), batch.game.num_players, new=False)
        choices = register.ask(Follower(ready), rows, asked, keys, np.zeros_like(rows), threads=threads)
        actions[rows] = choices.action
    return actions
