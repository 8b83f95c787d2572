"""The balance report as JSON data."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from overhand.agents.interface import Agent
from overhand.balance import trust
from overhand.balance.cards import AGENTS_FAULT, RARE, TOO_STRONG, TOO_WEAK, early_draws, weigh_cards
from overhand.balance.estimates import Estimate, Trials, mean, pooled, share
from overhand.balance.fields import Field
from overhand.balance.running import CONFIRM_FROM, MOST_GAMES, Study
from overhand.balance.sample import Matchup, Results, fixtures_of, merged, play_fixtures
from overhand.balance.trust import FAIR, Data, Finding, named
from overhand.engine.checks import whole_number
from overhand.engine.internals import (
    definition_of,
)

_DECK_CLAIMS: dict[str, dict[str, Any]] = {
    "too strong": {"low": FAIR[1]},
    "too weak": {"high": FAIR[0]},
    "in range": {"low": FAIR[0], "high": FAIR[1]},
}


def make_report(field: Field, study: Study, games: int) -> Data:
    def play(agent: Agent, games: int, first: int) -> Data | None:
        matchups = play_fixtures(study, agent, fixtures_of(field, games, first=first))
        return _figures(field, matchups) if matchups else None

    if not (figures := play(study.agent, whole_number("games", games, 1, MOST_GAMES), 0)):
        raise KeyboardInterrupt
    ending = trust.conclusion(
        study,
        figures,
        list(_findings(figures)),
        lambda agent: play(agent, study.confirm_games, CONFIRM_FROM),
        lambda figures: {card["name"]: _play_rate(card) for card in figures["cards"]},
    )
    for overlooked in ending["confirmation"]["overlooked"] if ending["confirmation"] else ():
        card = named(figures["cards"], overlooked["card"])
        card["flags"] = [AGENTS_FAULT, *(flag for flag in card["flags"] if flag == TOO_STRONG)]
    return trust.heading("balance", field, study) | figures | ending


def deck_wins(matchups: Sequence[Matchup], deck: int) -> Trials:
    """Its points and its games against each other deck."""
    return {
        number: (matchup.hands[side].points, matchup.results.counted)
        for number, matchup in enumerate(matchups)
        for side in range(2)
        if matchup.decks[side] == deck != matchup.decks[1 - side]
    }


def first_player_wins(matchups: Sequence[Matchup]) -> Trials:
    return {number: (one.results.first_points, one.results.counted) for number, one in enumerate(matchups)}


def lengths(matchups: Sequence[Matchup]) -> Trials:
    results = (matchup.results for matchup in matchups)
    return {number: (one.length * one.counted, one.counted) for number, one in enumerate(results)}


def _play_rate(card: Data) -> Estimate | None:
    rate: Estimate | None = card["played_when_drawn"] or card["played"]
    return rate


def _findings(figures: Data) -> Iterator[Finding]:
    yield from (_deck_finding(deck) for deck in figures["decks"] if deck["verdict"])
    first = figures["first_player"]
    if (rate := first["win_rate"]) and not rate["interval"][0] <= 0.5 <= rate["interval"][1]:
        text = f"It is {'better' if rate['value'] > 0.5 else 'worse'} to be {first['who']}"
        yield Finding(text, lambda data: data["first_player"]["win_rate"], **trust.beyond(rate["value"], 0.5))
    yield from (_card_finding(card, flag) for card in figures["cards"] for flag in card["flags"])


def _deck_finding(deck: Data) -> Finding:
    name, verdict, rate = deck["name"], deck["verdict"], deck["win_rate"]["value"]
    reach = (FAIR[1] - FAIR[0]) / 2
    return Finding(
        f"The deck {name} " + (f"is {verdict}" if verdict in _DECK_CLAIMS else f"wins about {rate:.0%}"),
        lambda data: named(data["decks"], name)["win_rate"],
        **_DECK_CLAIMS.get(verdict, {"low": rate - reach, "high": rate + reach}),
    )


def _card_finding(card: Data, flag: str) -> Finding:
    name, effect = card["name"], card["effect"]
    if flag not in (TOO_STRONG, TOO_WEAK):
        return Finding(f"{name} is {flag}", lambda data: _play_rate(named(data["cards"], name)), high=RARE)
    claim: dict[str, Any] = {"low": effect["limit"]} if flag == TOO_STRONG else {"high": -effect["limit"]}
    return Finding(
        f"{name} is {flag}", lambda data: named(data["cards"], name)["effect"], unit="points", **claim
    )


def _figures(field: Field, matchups: Sequence[Matchup]) -> Data:
    early = early_draws(field, matchups)
    results: Results = merged([matchup.results for matchup in matchups], np.concatenate, 0)
    cards = weigh_cards(field, matchups, early)
    tested = {card["name"] for card in cards}
    first = share(results.first_points, results.counted)
    return {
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
    wins = deck_wins(matchups, deck)
    against = {field.names[sum(matchups[number].decks) - deck]: games for number, games in wins.items()}
    overall = share(*pooled(wins)) if wins else None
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
