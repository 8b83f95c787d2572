"""A sweep as JSON data. Every value is played on the same seeds, so the curve is smoother than its points."""

from __future__ import annotations

from collections.abc import Sequence

from overhand.agents.interface import Agent
from overhand.balance import trust
from overhand.balance.cards import early_draws, gather_evidence
from overhand.balance.estimates import mean, pooled, share
from overhand.balance.fields import Field
from overhand.balance.running import CONFIRM_FROM, MOST_GAMES, Study
from overhand.balance.sample import Matchup, fixtures_of, play_fixtures
from overhand.balance.standings.report import deck_wins, first_player_wins, lengths
from overhand.balance.sweeping.variants import Dial
from overhand.balance.trust import FAIR, Data, Finding, named
from overhand.cards.spelling import quote
from overhand.engine.checks import whole_number
from overhand.errors import OptionError

MOST_CONFIRMED = 3
"""Of the even values, besides the present one."""


def make_report(dial: Dial, values: Sequence[int], subject: str | None, study: Study, games: int) -> Data:
    field, deck = dial.field, _subject(dial, subject)
    whole_number(f"games, for each of {len(values)} values,", games, 1, MOST_GAMES // len(values))
    variants = {value: dial.at(value) for value in values}
    matchups = [seats for seats in field.matchups if deck is None or deck in seats]

    def play(agent: Agent, values: Sequence[int], games: int, first: int) -> Data | None:
        fixtures = [fixtures_of(variants[value], games, first=first, matchups=matchups) for value in values]
        if not (played := play_fixtures(study, agent, [one for some in fixtures for one in some])):
            return None
        runs = [played[start : start + len(matchups)] for start in range(0, len(played), len(matchups))]
        rows = [
            _row(dial, value, variants[value], run, deck) for value, run in zip(values, runs, strict=True)
        ]
        return {"games": sum(one.results.counted.size for one in runs[0]), "values": rows}

    if not (figures := play(study.agent, values, games, 0)):
        raise KeyboardInterrupt
    rated = [row for row in figures["values"] if row["win_rate"]]
    rated.sort(key=lambda row: abs(row["win_rate"]["value"] - 0.5))
    main = [row for place, row in enumerate(rated) if not place or (row["even"] and place < MOST_CONFIRMED)]
    main += [row for row in rated if row["value"] == dial.now and row not in main]
    again = sorted(row["value"] for row in main) or values[:1]
    ending = trust.conclusion(
        study,
        figures,
        [_finding(row) for row in main],
        lambda agent: play(agent, again, study.confirm_games, CONFIRM_FROM),
        lambda figures: {
            f"{dial.card.name} at {row['value']}": row["played"] for row in figures["values"] if dial.card
        },
    )
    holders = [name for at, name in enumerate(field.names) if dial.card in field.cards_of(at)]
    return (
        trust.heading("sweep", field, study)
        | {"label": dial.label, "card": dial.card and dial.card.name, "column": dial.column}
        | {"number": dial.number, "option": dial.option, "now": dial.now, "decks_with_card": holders}
        | {"subject": field.measures.first_player if deck is None else field.names[deck]}
        | {"length_unit": field.measures.length_unit}
        | figures
        | {"even": [row["value"] for row in figures["values"] if row["even"]]}
        | {"nearest": rated[0]["value"] if rated else None}
        | ending
    )


def _subject(dial: Dial, name: str | None) -> int | None:
    """The deck whose win rate is followed, or None for the first player's where the edit is everyone's."""
    field, card = dial.field, dial.card
    if card and not any(card in field.cards_of(deck) for deck in range(len(field.decks))):
        raise OptionError(
            f"No deck here has {quote(card.name)}, so its {dial.column} changes nothing. Add one that does."
        )
    if name is not None:
        deck = field.deck_named(name)
        if len(field.decks) < 2:
            raise OptionError(f"{quote(name)} is the only deck, and is always even with itself. Add another.")
        return deck
    if card is None or len(field.decks) < 2 or field.card_game.is_shared(card):
        return None
    return max(range(len(field.decks)), key=lambda deck: field.decks[deck].cards.count(card))


def _row(dial: Dial, value: int, field: Field, run: Sequence[Matchup], deck: int | None) -> Data:
    first = share(*pooled(first_player_wins(run)))
    rate = first if deck is None else share(*pooled(deck_wins(run, deck)))
    played = effect = None
    if dial.card:
        card = field.cards[dial.card.index]
        evidence = gather_evidence(field, run, early_draws(field, run))[card]
        played = share(*pooled(evidence.plays)) if field.card_game.is_playable(card) else None
        effect = evidence.effect.estimate() if evidence.effect else None
    return {
        "value": value,
        "win_rate": rate,
        "even": bool(rate and rate["interval"][0] <= 0.5 <= rate["interval"][1]),
        "played": played,
        "effect": effect,
        "first_player": first,
        "length": mean(*pooled(lengths(run))),
        "truncated": sum(int((~one.results.counted).sum()) for one in run),
    }


def _finding(row: Data) -> Finding:
    claim: Data
    value, rate = row["value"], row["win_rate"]["value"]
    if row["even"]:
        what, claim = "even", {"low": FAIR[0], "high": FAIR[1], "near": 0.5}
    elif FAIR[0] < rate < FAIR[1]:
        what, claim = f"between {FAIR[0]:.0%} and {FAIR[1]:.0%}", {"low": FAIR[0], "high": FAIR[1]}
    else:
        what, claim = "above even" if rate > 0.5 else "below even", trust.beyond(rate, 0.5)
    return Finding(
        f"At {value}, the win rate is {what}",
        lambda data: named(data["values"], value, "value")["win_rate"],
        **claim,
    )
