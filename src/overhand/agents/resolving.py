"""`prepare`: the one door from what a user names to an `Agent`."""

import os
import re
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

from overhand.agents.functions import FunctionAgent
from overhand.agents.interface import Agent
from overhand.agents.mcts import MCTS, from_shorthand
from overhand.agents.network.network import BUNDLED, SUFFIX, Network
from overhand.agents.policies import Policy, PolicyAgent, is_policy
from overhand.agents.search_agent import SearchAgent
from overhand.agents.solver import SolverAgent
from overhand.engine.checks import shown
from overhand.engine.game import Game
from overhand.engine.native_policy import BUILT_IN
from overhand.errors import OptionError, OverhandError, suggest

AgentLike = str | MCTS | Policy | Callable[..., Any] | None


def prepare(game: Game, agent: AgentLike) -> Agent:
    """`agent` is None for the game's default policy, "random", "greedy", "net", "net:N", "mcts:N",
    "solver:N", a network's file with or without ":N", an MCTS, a Network, a Policy, a function of
    (observations, masks), or "module:name" for any of the last four."""
    if agent is None or is_policy(agent):
        return PolicyAgent(game, agent or game.default_policy)
    if isinstance(agent, MCTS):
        return SearchAgent(game, agent)
    if isinstance(agent, str):
        if search := from_shorthand(agent):
            return _named(SearchAgent(game, search), agent) if search.evaluator else SearchAgent(game, search)
        if agent.endswith(SUFFIX):
            return _named(PolicyAgent(game, Network.load(agent)), agent)
        if guesses := re.fullmatch(r"solver:([0-9]{1,20})", agent):
            return SolverAgent(game, int(guesses[1]))
        return _prepare_imported(game, agent)
    if callable(agent):
        return FunctionAgent(game, agent)
    raise OptionError(f"An agent is a name, an MCTS, a policy or a function, not {shown(agent)}.")


def _prepare_imported(game: Game, text: str) -> Agent:
    module, colon, name = text.partition(":")
    if not (colon and all(part.isidentifier() for part in (*module.split("."), name))):
        raise OptionError(
            f"There is no agent {shown(text)}. {suggest(text, (*BUILT_IN, BUNDLED, 'mcts:1000'))} "
            "Write your own as module:name."
        )
    folder = os.getcwd()  # which an installed command, unlike `python`, does not search
    sys.path.append(folder)
    try:
        namespace = import_module(module)
    except Exception as cause:
        raise OverhandError(f"The agent {text} cannot be imported: {cause!r}.") from cause
    finally:
        del sys.path[len(sys.path) - 1 - sys.path[::-1].index(folder)]
    if not hasattr(namespace, name):
        public = (known for known in dir(namespace) if not known.startswith("_"))
        raise OptionError(f"The module {module} has no agent {name!r}. {suggest(name, public)}")
    found = getattr(namespace, name)
    if not (isinstance(found, MCTS) or callable(found)):
        raise OptionError(f"{text} must be an MCTS, a policy or a function, not {shown(found)}.")
    return _named(prepare(game, found), text)


def _named(agent: Agent, name: str) -> Agent:
    agent.name = name
    return agent
