"""The constants of a search, which each game sets to suit itself."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Tuning:
    """`python -m bench.tune GAME` chooses them. docs/search.md says how they are used."""

    exploration: float = 2.0
    """PUCT's constant, in standard deviations of what the simulations are worth."""
    trust: float = 0.5
    """The share of the priors that goes to the rollout policy's own move, at the searching team's nodes."""
    rival_trust: float = 0.5
    """And at the other team's."""
    caution: float = 2.0
    """How many simulations a first guess at an action's worth counts for."""
    history: float = 1.0
    """How far that guess follows the action's record elsewhere in the tree."""
    ripeness: float = 0.0
    """How many more rollouts than one an action has before the tree grows beyond it."""
    slips: float = 0.0
    """The share of `greedy`'s moves in a rollout that are made at random."""
    haste: float = 0.1
    """What an immediate win is worth beyond a distant one, where a win is worth 1."""
    point: float = 0.0
    """What each point of lead in the final score is worth."""
    patience: float = 0.5
    """`stop_early` stops once the best action's lead in visits is this share of the simulations left."""


@dataclass(frozen=True, kw_only=True)
class Guidance:
    """For a search whose evaluator is a network. The defaults treat it as any other evaluator.

    `python -m bench.tune GAME --network` chooses them.
    """

    exploration: float = 2.0
    """PUCT's constant, for values from -1 to 1."""
    levelled: float = 0.0
    """The share of the priors that is spread evenly, since a network is trained to play and not to advise."""
    rollouts: float = 0.0
    """The share of a leaf's value that comes from one rollout under `greedy`."""
    forecast: float = 0.0
    """Above 0, a rival's answer to a secret move is forecast, and not searched for: by the network in this
    share of the simulations, and by `greedy` in the rest."""
