"""Overhand: a fast, exact simulation core for five tabletop card games."""

from overhand.arena.matches import Match, match
from overhand.arena.simulation import Tally, simulate
from overhand.batch import Batch
from overhand.errors import CardError, DeckError, IllegalAction, InvalidState, OptionError, OverhandError
from overhand.events import Event
from overhand.game import Game, list_games, make
from overhand.mcts.settings import MCTS
from overhand.policies import Policy, policy
from overhand.rollouts import Rollouts, rollout
from overhand.state import State

__version__ = "0.1.0"

__all__ = [
    "MCTS",
    "Batch",
    "CardError",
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
    "State",
    "Tally",
    "list_games",
    "make",
    "match",
    "policy",
    "rollout",
    "simulate",
]
