"""Agents that the tests name as module:name."""

import overhand as oh


def first(observations, masks):
    return masks.argmax(axis=1)


def broken(observations, masks):
    raise RuntimeError("[bold]no weights[/bold]")


@oh.policy
def lowest(state, tables, legal, rng):
    return legal[0]


quick = oh.MCTS(simulations=3, policy="random")
not_an_agent = 7
