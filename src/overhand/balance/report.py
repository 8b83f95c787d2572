"""The whole report as JSON data, from which the terminal's tables and the page are both made."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from overhand.balance.cards import early_draws, weigh_cards
from overhand.balance.estimates import mean, share
from overhand.balance.sample import Field, Matchup, Results, merged
from overhand.engine.internals import (
    definition_of,
)

FORMAT_VERSION = 1
FAIR = (0.4, 0.6)
"""The range in which a deck's overall win rate should lie."""

Report = dict[str, Any]


def make_report(field: Field, matchups: Sequence[Matchup], agent: str, seed: int) -> Report:
    game, early = field.game, early_draws(field, matchups)
    results: Results = merged([matchup.results for matchup in matchups], np.concatenate, 0)
    cards = weigh_cards(field, matchups, early)
    tested = {card["name"] for card in cards}
    first = share(results.first_points, results.counted)
    return {
        "format": FORMAT_VERSION,
        "game": game.id,
        "rules_version": game.version,
        "options": game.options,
        "agent": agent,
        "seed": seed,
        "games": results.counted.size,
        "draws": int((results.first_points == 0.5).sum()),
        "truncated": int((~results.counted).sum()),
        "decks": [_deck(field, matchups, deck, early[deck]) for deck in range(len(field.decks))],
        "first_player": {"who": field.measures.first_player, "win_rate": first},
        "length": _length(results, field.measures.length_unit),
        "endings": _endings(field, results),
        "cards": cards,
        "cards_in_no_deck": [card.name for card in field.cards if card.name not in tested],
        "tables": _own_tables(matchups),
    }


def _deck(field: Field, matchups: Sequence[Matchup], deck: int, early: int) -> dict[str, Any]:
    against = {
        field.names[matchup.decks[1 - side]]: (matchup.hands[side].points, matchup.results.counted)
        for matchup in matchups
        for side in range(2)
        if matchup.decks[side] == deck != matchup.decks[1 - side]
    }
    overall = share(*map(np.concatenate, zip(*against.values(), strict=True))) if against else None
    return {
        "name": field.names[deck],
        "win_rate": overall,
        "verdict": overall and _verdict(*overall["interval"]),
        "against": {name: share(*games) for name, games in against.items()},
        "early_draws": early,
    }


def _verdict(low: float, high: float) -> str:
    if low > FAIR[1] or high < FAIR[0]:
        return "too strong" if low > FAIR[1] else "too weak"
    return "in range" if FAIR[0] <= low and high <= FAIR[1] else "unsure"


def _length(results: Results, unit: str) -> dict[str, Any]:
    """Of the games that ended by the rules."""
    lengths = results.length[results.counted]
    values, counts = np.unique(lengths, return_counts=True)
    return {
        "unit": unit,
        "mean": mean(results.length, results.counted),
        "percentiles": {
            str(rank): int(np.percentile(lengths, rank, method="inverted_cdf"))
            for rank in ((5, 50, 95) if len(lengths) else ())
        },
        "histogram": np.stack([values, counts], axis=1).tolist(),
    }


def _endings(field: Field, results: Results) -> list[dict[str, Any]]:
    definition, drawn, endings = definition_of(field.game), results.first_points == 0.5, []
    for number, reason in enumerate(definition.end_reasons, 1):
        outcomes = {"truncated": ~results.counted, "win": results.counted & ~drawn, "draw": drawn}
        for outcome, had in outcomes.items():
            if games := int((ended := had & (results.end_reason == number)).sum()):
                estimate = share(ended, np.ones_like(ended))
                endings.append({"reason": reason, "outcome": outcome, "games": games, "share": estimate})
    return endings


def _own_tables(matchups: Sequence[Matchup]) -> list[dict[str, Any]]:
    tables = (merged(same, np.concatenate, 0) for same in zip(*(one.shares for one in matchups), strict=True))
    return [
        {
            "title": table.title,
            "rows": [
                {"label": label, "share": share(table.successes[:, row], table.trials[:, row])}
                for row, label in enumerate(table.labels)
            ],
        }
        for table in tables
    ]
