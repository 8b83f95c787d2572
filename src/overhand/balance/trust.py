"""How far to trust a report: what it was made from, a note on its agent, and a stronger one's verdicts."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal

from overhand.agents.interface import Agent
from overhand.agents.network.network import has_bundled_network
from overhand.balance.cards import RARE
from overhand.balance.estimates import Estimate
from overhand.balance.fields import Field
from overhand.balance.running import Study

FORMAT_VERSION = 1
FAIR = (0.4, 0.6)
"""The range in which a deck's overall win rate should lie."""
OVERLOOKED = 4
"""An agent is blamed for a card that the stronger one surely plays this many times as often."""
HOLDS, FAILS, UNSURE = "holds", "does not hold", "unsure"

Data = dict[str, Any]
"""A report, or a part of one, as JSON data."""


def note_on(agent: Agent) -> str:
    """What every report says of the agent that played its games."""
    advice = "Before you act on a finding, confirm it under a stronger agent, as with --confirm mcts:200."
    if has_bundled_network(agent.game):
        advice = f"--agent net would be the better choice here: it is stronger, and still quick. {advice}"
    else:
        advice += " overhand train makes a strong and quick player for these cards and rules."
    if agent.name == "greedy":
        return (
            "These figures may be far out. greedy is quick but plans nothing, and a deck that it rated at "
            f"49.5% won 72% under search. {advice}"
        )
    if agent.name == "random":
        return f"These figures may be far out, since random play says little about real play. {advice}"
    return f"These figures describe play by {agent.name}. People, or a stronger agent, may find otherwise."


def source_of(field: Field) -> Data:
    return {
        "rules_version": field.game.version,
        "options": field.game.options,
        "sheet": field.sheet,
        "fingerprint": field.game.fingerprint,
        "field_fingerprint": field.fingerprint,
    }


def heading(kind: str, field: Field, study: Study) -> Data:
    """The keys that every report starts with."""
    return {
        "format": FORMAT_VERSION,
        "report": kind,
        "game": field.game.id,
        **source_of(field),
        "agent": study.agent.name,
        "trust": note_on(study.agent),
        "seed": study.seed,
    }


@dataclass(frozen=True)
class Finding:
    """A claim that some figure lies between `low` and `high`."""

    text: str
    figure: Callable[[Data], Estimate | None]
    """Reads that figure from a report's figures, under either agent."""
    _: KW_ONLY
    low: float = -math.inf
    high: float = math.inf
    near: float | None = None
    """A value that the figure is also said to be within chance of."""
    unit: Literal["share", "points", "length"] = "share"

    def verdict(self, first: Estimate, second: Estimate | None) -> str:
        if second is None:
            return UNSURE
        low, high = second["interval"]
        if self.near is not None and not low <= self.near <= high:
            return FAILS
        if self.low < low and high < self.high:
            return HOLDS
        outside = high <= self.low or self.high <= low
        # A figure that has surely fallen back to where the claim is in doubt was not the agents' in common.
        apart = high < first["interval"][0] or first["interval"][1] < low
        return FAILS if outside or apart else UNSURE


def beyond(value: float, middle: float) -> dict[str, Any]:
    """The bounds of a `Finding` that a figure lies on the same side of `middle` as `value` does."""
    return {"low" if value > middle else "high": middle}


PlayRates = Mapping[str, Estimate | None]


def conclusion(
    study: Study,
    figures: Data,
    findings: list[Finding],
    replay: Callable[[Agent], Data | None],
    play_rates: Callable[[Data], PlayRates] = lambda figures: {},
) -> Data:
    """The keys that every report ends with. `replay` gives the figures again, or None if it was stopped."""
    confirmation = None
    if study.stronger and not study.runner.interrupted and (again := replay(study.stronger)):
        confirmation = {
            "agent": study.stronger.name,
            "games": again["games"],
            "findings": [_checked(finding, figures, again) for finding in findings],
            "overlooked": _overlooked(play_rates(figures), play_rates(again)),
        }
    return {"confirmation": confirmation, "interrupted": study.runner.interrupted}


def _checked(finding: Finding, figures: Data, again: Data) -> Data:
    first, second = finding.figure(figures), finding.figure(again)
    assert first is not None
    verdict = finding.verdict(first, second)
    return {
        "finding": finding.text,
        "unit": finding.unit,
        "first": first,
        "again": second,
        "verdict": verdict,
    }


def _overlooked(first: PlayRates, again: PlayRates) -> list[Data]:
    """The cards that the first agent hardly plays and the stronger one does."""
    found = []
    for card, rate in first.items():
        if rate and (other := again.get(card)):
            at_most, at_least = rate["interval"][1], other["interval"][0]
            if at_least > RARE and at_most < max(RARE, at_least / OVERLOOKED):
                found.append({"card": card, "first": rate, "again": other})
    return found


def named(rows: list[Data], name: object, key: str = "name") -> Data:
    return next(row for row in rows if row[key] == name)
