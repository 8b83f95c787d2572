"""A search of your own on `overhand.jit`: flat Monte Carlo over determinizations, for any game."""

import numba
import numpy as np

import overhand as oh
from overhand import jit

GREEDY_BONUS = 0.1


@numba.njit
def action_values(root, tables, legal, rng, worlds):
    """Each legal action's mean return. All are tried in the same worlds, which sharpens the comparison."""
    values = np.zeros(len(legal))
    for _ in range(worlds):
        world = jit.scratch(root)
        jit.determinize(world, tables, root.player, rng)
        returns = {}  # actions that leave the player knowing the same share one playout
        for i, action in enumerate(legal):
            state = jit.scratch(world)
            jit.step(state, tables, action)
            key = jit.key(state, tables, root.player)
            if key not in returns:
                jit.greedy_playout(state, tables, rng)
                returns[key] = jit.returns(state, tables, root.player)
            values[i] += returns[key] / worlds
    return values


@oh.policy
def flat_monte_carlo(state, tables, legal, rng, worlds):
    """As a policy, the search is an agent wherever one is taken. It leans towards `greedy`'s move."""
    values = action_values(state, tables, legal, rng, worlds[0])
    values[np.argmax(legal == jit.greedy(state, tables, rng))] += GREEDY_BONUS
    return legal[values.argmax()]


game = oh.make("morff", deals=1)
state = game.new(seed=1)
legal = np.array(state.legal_actions(), np.int32)
values = action_values(jit.states(state)[0], jit.tables(game), legal, jit.rng(1), 50)
print(state.render(state.player))
for action, value in zip(legal, values, strict=True):
    print(f"{game.action_name(action):>10}  {value:+.2f}")

worlds = np.zeros(1, np.int64)
agent = flat_monte_carlo.bind(worlds)  # it sees each change to the array, with no compiling
for worlds[0] in 2, 50:
    result = oh.match(game, agent, "greedy", games=400)
    print(f"With {worlds[0]} worlds it scores {result.score:.1%} against greedy.")
