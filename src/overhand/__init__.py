"""Overhand: a fast, exact simulation core for five tabletop card games.

The names in `__all__` are public, as are those of `overhand.jit`, `overhand.engine` and `overhand.testing`,
and the adapters. Every other module is internal.
"""

import importlib
import sys
import types
import typing

from overhand.engine.batch import Batch
from overhand.engine.building import get_include
from overhand.engine.events import Event
from overhand.engine.game import Game, make
from overhand.engine.registry import list_games
from overhand.engine.release import VERSION
from overhand.engine.state import State
from overhand.errors import (
    CardError,
    DatasetError,
    DeckError,
    IllegalAction,
    InvalidState,
    NetworkError,
    OptionError,
    OverhandError,
)

if typing.TYPE_CHECKING:
    from overhand.agents.acting import act
    from overhand.agents.mcts import MCTS
    from overhand.agents.network.network import Network
    from overhand.agents.player import Player
    from overhand.agents.policies import Policy, policy
    from overhand.agents.rollout import Rollouts, rollout
    from overhand.agents.searching import Search, search
    from overhand.agents.solver import Solution, solve
    from overhand.arena.matches import Match, match
    from overhand.arena.simulation import Tally, simulate
    from overhand.arena.tournaments import Tournament, tournament
    from overhand.balance.functions import balance, compare, optimize, sweep
    from overhand.balance.results import BestDeck, Report
    from overhand.datasets.dataset import Dataset
    from overhand.datasets.writing import selfplay
    from overhand.learning.training import train
else:
    # All that lies above the engine is imported when it is first used, so that a program starts quickly.
    _ABOVE_THE_ENGINE = {
        "agents.acting": ["act"],
        "agents.mcts": ["MCTS"],
        "agents.network.network": ["Network"],
        "agents.player": ["Player"],
        "agents.policies": ["Policy", "policy"],
        "agents.rollout": ["Rollouts", "rollout"],
        "agents.searching": ["Search", "search"],
        "agents.solver": ["Solution", "solve"],
        "arena.matches": ["Match", "match"],
        "arena.simulation": ["Tally", "simulate"],
        "arena.tournaments": ["Tournament", "tournament"],
        "balance.functions": ["balance", "compare", "optimize", "sweep"],
        "balance.results": ["BestDeck", "Report"],
        "datasets.dataset": ["Dataset"],
        "datasets.writing": ["selfplay"],
        "learning.training": ["train"],
    }

    def __getattr__(name: str) -> object:
        for module, names in _ABOVE_THE_ENGINE.items():
            if name in names:
                return globals().setdefault(
                    name, getattr(importlib.import_module(f"overhand.{module}"), name)
                )
        raise AttributeError(f"module 'overhand' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]

    class _Package(types.ModuleType):
        def __setattr__(self, name: str, value: object) -> None:
            """Python names a folder here when it is imported, which would hide the function `balance`."""
            if not (name in __all__ and isinstance(value, types.ModuleType)):
                super().__setattr__(name, value)

    sys.modules[__name__].__class__ = _Package


__version__ = VERSION

__all__ = [
    "MCTS",
    "Batch",
    "BestDeck",
    "CardError",
    "Dataset",
    "DatasetError",
    "DeckError",
    "Event",
    "Game",
    "IllegalAction",
    "InvalidState",
    "Match",
    "Network",
    "NetworkError",
    "OptionError",
    "OverhandError",
    "Player",
    "Policy",
    "Report",
    "Rollouts",
    "Search",
    "Solution",
    "State",
    "Tally",
    "Tournament",
    "act",
    "balance",
    "compare",
    "get_include",
    "list_games",
    "make",
    "match",
    "optimize",
    "policy",
    "rollout",
    "search",
    "selfplay",
    "simulate",
    "solve",
    "sweep",
    "tournament",
    "train",
]
