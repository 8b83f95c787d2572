"""Each card's figures and flag.

A long game draws more cards, so "drawn at some time" says as much about the game as about the card. Only a
player's first few draws are compared: as many as nearly every game reaches, so that chance alone decides
who had the card. In a game without draws, the first card that a player plays stands in for them.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from overhand.balance import estimates
from overhand.balance.fields import Field
from overhand.balance.sample import NEVER, Hands, Matchup
from overhand.cards import Card

FAR = 0.20
"""A change in the win rate beyond this is too much for one card, between even decks. A deck that nearly
always wins has less to gain, so its limit is the same change in the odds."""
RARE = 0.05
"""A card is flagged once it is sure to be played in less than this share of its chances."""
SHORT_GAMES = 0.01
"""The share of a deck's games that may end before its early draws do. They are not compared."""

NEVER_PLAYED, HARDLY_PLAYED = "never played", "hardly played"
TOO_STRONG, TOO_WEAK = "far too strong", "far too weak"
AGENTS_FAULT = "overlooked by the agent"


@dataclass(frozen=True)
class _Side:
    """One deck in one matchup."""

    matchup: int
    deck: int
    hands: Hands
    counted: NDArray[np.bool_]


def early_draws(field: Field, matchups: Sequence[Matchup]) -> list[int]:
    """For each deck, how many of its first draws are compared: 0 if it has none, and half of it at most."""
    sides, counts = _sides(matchups), []
    for number, deck in enumerate(field.decks):
        draws = np.concatenate([side.hands.draws for side in sides if side.deck == number])
        counts.append(min(int(np.quantile(draws, SHORT_GAMES, method="lower")), len(deck.cards) // 2))
    return counts


@dataclass(frozen=True)
class Evidence:
    """What the games show of one card."""

    decks: list[int]
    counts: dict[int, NDArray[np.int64]]
    """By matchup, (4, pairs): how many of the card's players played it, drew it, did both, and there were."""
    effect: estimates.Difference | None

    @property
    def plays(self) -> estimates.Trials:
        """The games in which it was played, of those in which a player had it."""
        return {matchup: (counts[0], counts[3]) for matchup, counts in self.counts.items()}


def gather_evidence(field: Field, matchups: Sequence[Matchup], early: Sequence[int]) -> dict[Card, Evidence]:
    """For each card that some deck has, in the order of the set."""
    holders: dict[Card, list[tuple[_Side, int]]] = defaultdict(list)
    for side in _sides(matchups):
        for column, card in enumerate(field.cards_of(side.deck)):
            holders[card].append((side, column))
    return {
        card: Evidence(
            sorted({side.deck for side, _ in held}),
            _counts(held),
            estimates.difference(_stratum(side, column, early[side.deck]) for side, column in held),
        )
        for card, held in sorted(holders.items(), key=lambda item: item[0].index)
    }


def weigh_cards(field: Field, matchups: Sequence[Matchup], early: Sequence[int]) -> list[dict[str, Any]]:
    """A row for each card that some deck has, the strongest first."""
    holders = gather_evidence(field, matchups, early)
    z = estimates.corrected_z(sum(evidence.effect is not None for evidence in holders.values()))
    rows = []
    for card, evidence in holders.items():
        effect = evidence.effect
        played, drawn, played_and_drawn, games = np.concatenate(list(evidence.counts.values()), axis=1)
        playable = field.card_game.is_playable(card)
        chances = int(np.count_nonzero(drawn if drawn.any() else games))
        corrected = effect.interval(z) if effect else None
        limit = FAR * effect.room if effect else FAR
        when_drawn = estimates.share(played_and_drawn, drawn) if playable else None
        unplayed = playable and not played.any()
        flags = {
            NEVER_PLAYED: unplayed and estimates.is_surely_rare(chances, RARE, len(holders)),
            HARDLY_PLAYED: not unplayed and when_drawn and estimates.at_most(when_drawn, len(holders)) < RARE,
            TOO_STRONG: corrected and corrected[0] > limit,
            TOO_WEAK: corrected and corrected[1] < -limit,
        }
        rows.append(
            {
                "name": card.name,
                "type": card.type,
                "text": card.text,
                "decks": [field.names[deck] for deck in evidence.decks],
                "played": estimates.share(played, games) if playable else None,
                "played_when_drawn": when_drawn,
                "effect": effect and {**effect.estimate(), "corrected_interval": corrected, "limit": limit},
                "flags": [flag for flag, raised in flags.items() if raised],
            }
        )
    return sorted(rows, key=lambda row: -row["effect"]["value"] if row["effect"] else np.inf)


def _sides(matchups: Sequence[Matchup]) -> list[_Side]:
    return [
        _Side(number, deck, hands, matchup.results.counted)
        for number, matchup in enumerate(matchups)
        for deck, hands in zip(matchup.decks, matchup.hands, strict=False)
    ]


def _stratum(side: _Side, column: int, early: int) -> estimates.Stratum:
    hands = side.hands
    had = hands.drawn_at[..., column] < early if early else hands.played_first[..., column]
    return side.matchup, side.counted & (hands.draws >= early), hands.points, had


def _counts(held: Sequence[tuple[_Side, int]]) -> dict[int, NDArray[np.int64]]:
    by_matchup: dict[int, Any] = defaultdict(int)
    for side, column in held:
        played, drawn = side.hands.played[..., column], side.hands.drawn_at[..., column] < NEVER
        by_matchup[side.matchup] += np.sum([played, drawn, played & drawn, np.ones_like(played)], axis=2)
    return dict(by_matchup)
