"""Overhand: a fast, exact simulation core for five tabletop card games.

The names in `__all__` are public, as are `overhand.jit` and the adapters. Every other module is internal.
"""

import importlib
import typing

from overhand.arena.matches import Match, match
from overhand.arena.simulation import Tally, simulate
from overhand.batch import Batch
from overhand.errors import (
    CardError,
    DatasetError,
    DeckError,
    IllegalAction,
    InvalidState,
    OptionError,
    OverhandError,
)
from overhand.events import Event
from overhand.game import Game, list_games, make
from overhand.mcts.searching import Search, search
from overhand.mcts.settings import MCTS
from overhand.policies import Policy, policy
from overhand.rollouts import Rollouts, rollout
from overhand.state import State

if typing.TYPE_CHECKING:
    from overhand.datasets.dataset import Dataset
    from overhand.datasets.writing import selfplay
else:
    _NEED_PYARROW = {"Dataset": "overhand.datasets.dataset", "selfplay": "overhand.datasets.writing"}

    def __getattr__(name: str) -> object:
        if name not in _NEED_PYARROW:
            raise AttributeError(f"module 'overhand' has no attribute {name!r}")
        return getattr(importlib.import_module(_NEED_PYARROW[name]), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


__version__ = "0.1.0"

__all__ = [
    "MCTS",
    "Batch",
    "CardError",
    "Dataset",
    "DatasetError",
    "DeckError",
    "Event",
    "Game",
    "IllegalAction",
    "InvalidState",
    "Match",
    "OptionError",
    "OverhandError",
    "Policy",
    "Rollouts",
    "Search",
    "State",
    "Tally",
    "list_games",
    "make",
    "match",
    "policy",
    "rollout",
    "search",
    "selfplay",
    "simulate",
]
