"""Scoring a network during its run, on games that it does not train on."""

from __future__ import annotations

import math

from overhand.agents.interface import Agent
from overhand.agents.network.network import Network
from overhand.agents.policies import PolicyAgent
from overhand.arena.matches import match_range

_DECISIONS = 120_000
"""About how long a match is."""
_LEAST_PAIRS, _MOST_PAIRS = 4, 1000
_FIRST_SEED = 2**63
"""Far from the seeds that people choose, so that a match of theirs is a fresh test of the best network."""


def score(network: Network, opponent: Agent, number: int, length: float, threads: int) -> float | None:
    """In evaluation `number`, whose games are about that long. None if every one was truncated."""
    pairs = min(max(round(_DECISIONS / 2 / max(1, length)), _LEAST_PAIRS), _MOST_PAIRS)
    agent = PolicyAgent(opponent.game, network)
    found = match_range(agent, opponent, _FIRST_SEED + number, range(pairs), threads).score
    return None if math.isnan(found) else found
