"""A search of your own on `overhand.jit`: flat Monte Carlo over determinizations, for any game."""

import numba
import numpy as np

import overhand as oh
from overhand import jit

WORLDS = 50


@numba.njit
def action_values(root, tables, legal, rng):
    """Each legal action's mean return. All are tried in the same worlds, which sharpens the comparison."""
    values = np.zeros(len(legal))
    for _ in range(WORLDS):
        world = jit.scratch(root)
        jit.determinize(world, tables, root.player, rng)
        for i, action in enumerate(legal):
            state = jit.scratch(world)
            jit.step(state, tables, action)
            if state.player >= 0:
                jit.playout(state, tables, rng)
            values[i] += jit.returns(state, tables, root.player) / WORLDS
    return values


@oh.policy
def flat_monte_carlo(state, tables, legal, rng):
    """As a policy, the search is an agent wherever one is taken."""
    return legal[action_values(state, tables, legal, rng).argmax()]


game = oh.make("morff", deals=1)
state = game.new(seed=1)
legal = np.array(state.legal_actions(), np.int32)
values = action_values(jit.states(state)[0], jit.tables(game), legal, jit.rng(1))
print(state.render(state.player))
for action, value in zip(legal, values, strict=True):
    print(f"{game.action_name(action):>10}  {value:+.2f}")

result = oh.match(game, flat_monte_carlo, "random", games=400)
print(f"Against random players it scores {result.score:.1%}.")
