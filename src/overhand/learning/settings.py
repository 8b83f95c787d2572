"""The constants of training. One set serves most games."""

from dataclasses import dataclass, replace
from typing import Self

from overhand.engine.definition import Definition

_SHORT_RUN = 120.0
"""In seconds."""
_MOST_GROWTH = 8


@dataclass(frozen=True)
class Settings:
    widths: tuple[int, ...] = (256, 128)

    samples: int = 8192
    """Learnt from in each round, once each. Fresh games cost less than a second pass would."""
    minibatch: int = 2048
    kept: float = 0.4
    """About this share of the decisions that are played become samples."""
    least_chance: float = 0.1
    """Of being kept, for a decision that held no surprise."""

    discount: float = 0.996
    """For each of a seat's decisions, so that a quick win is worth more than a slow one."""
    advantage_decay: float = 0.85
    value_decay: float = 0.92

    rate: float = 2e-3
    """Adam's, which falls in a line to `last_rate` by the end."""
    last_rate: float = 3e-5
    entropy: float = Definition.variety[0]
    """The bonus, in standard deviations of the advantages. It falls by a fixed factor to `last_entropy`."""
    last_entropy: float = Definition.variety[1]
    momentum: float = 0.5
    """Adam's. With the usual 0.9, self-play overshoots each answer to its own habits, and never settles."""
    clip: float = 0.2
    value_weight: float = 2.0

    taught_share: float = 0.12
    """A run from nothing spends this share of its time imitating `greedy`, up to `taught_seconds`."""
    taught_seconds: float = 60.0
    taught_entropy: float = 0.3
    """Keeps the other moves likely enough to be tried afterwards."""

    coaching: int = 0
    """Above 0, each position is learnt from about this many decisions of rollouts, and not its outcome."""

    varied_share: float = 0.25
    """Of the games, in a card game: those between decks that are made up for the purpose."""

    def for_run_of(self, seconds: float) -> Self:
        """A longer run can afford steps that have less noise, which also cost less for each sample."""
        minibatch = round(self.minibatch * min(max(seconds / _SHORT_RUN, 1) ** 0.5, _MOST_GROWTH))
        return replace(self, minibatch=minibatch, samples=max(self.samples, 2 * minibatch))


COACHED = Settings(coaching=160, taught_share=0.05, rate=5e-3, value_weight=0.3)
"""A coach's advice has little noise, so it is best followed in larger steps."""
