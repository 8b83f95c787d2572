"""The search for the deck that does best against some opponents.

Each step probes around the best deck so far to learn what cards are worth, and then races that deck against
the ones that this points to. A race drops a deck as soon as it falls behind, so poor ones cost few games.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from overhand.balance.fields import Field
from overhand.balance.optimizing.scoring import GAMES, Budget, Outcome, Scorer, search_score
from overhand.balance.optimizing.worth import Worth
from overhand.cards import Card, Deck
from overhand.cards.random_decks import changed_deck, deck_of, is_legal, random_deck, sections_of

FEWEST_STEPS, MOST_STEPS = 5, 14
GAMES_IN_A_STEP = 30_000
"""With fewer, a compiled policy's steps would go on building Games, each of which costs hundreds of games."""
PROBING = 0.7
"""The share of a step's games that its race does not get."""
GROUP = 8
"""How many probes meet the same opponent on the same seeds."""
HEATS = 3
BEHIND = 2.0
"""A race drops a deck that trails by this many standard errors."""
SWEEPING = 0.95
"""Above this score the field hardly tells good cards from better, so probes also meet the best deck."""
FINALISTS = 5
PACING = 0.004
"""The share of the budget that the longest timing takes."""


@dataclass(frozen=True)
class Leader:
    deck: Deck
    score: float
    """In the race that it won, and so too high."""
    games: int
    """How many had been played by then."""


class Search:
    def __init__(
        self,
        field: Field,
        weights: NDArray[np.float64],
        keep: Sequence[Card],
        scorer: Scorer,
        budget: Budget,
        rng: np.random.Generator,
    ) -> None:
        """The opponents are the field's decks, with these weights."""
        self._field, self._weights, self._keep = field, weights, keep
        self._scorer, self._budget, self._rng = scorer, budget, rng
        self._worth = Worth(field.format.deck_rules, field.cards, keep)
        fitted = (self._with_kept_cards(deck) for deck in field.decks)
        self._starts = [*filter(None, fitted), random_deck(field.format, field.cards, rng, keep=keep)]
        self.leaders: list[Leader] = []

    @property
    def best(self) -> Deck:
        """So far."""
        return self.leaders[-1].deck if self.leaders else self._starts[0]

    def run(self, until: float) -> None:
        """Search until that share of the budget is spent."""
        budget = self._budget
        if budget.seconds < math.inf and not budget.pace:
            self._find_pace()
        affordable = budget.games_in(until - budget.spent) // GAMES_IN_A_STEP
        steps = np.clip(affordable, FEWEST_STEPS, MOST_STEPS) if self._scorer.agent.native else MOST_STEPS
        step = (until - budget.spent) / float(steps)
        self._probe(self._starts, budget.games_in(step))
        ahead = [deck for start in self._starts for deck in self._proposals(start)[-2:]]
        self._race([*self._starts, *ahead], budget.games_in(step / 2))
        while budget.spent < until - 1.4 * step:
            self._probe([self.best], budget.games_in(step * PROBING))
            self._race([self.best, *self._proposals(self.best)], budget.games_in(step * (1 - PROBING)))
        finalists = list(dict.fromkeys(leader.deck for leader in reversed(self.leaders)))[:FINALISTS]
        self._race(finalists, budget.games_in(0.8 * (until - budget.spent)), seats=2)

    def _find_pace(self) -> None:
        """Agents play from under one game a second to a hundred thousand."""
        scorer, budget, games, took = self._scorer, self._budget, 1, 0.0
        # The first game also pays for building its Game.
        while games <= 2 or (took < PACING * budget.seconds and games < budget.games * PACING):
            began = perf_counter()
            scorer.play([scorer.duel(self.best, self._field.decks[0], 0, scorer.fresh(games))])
            took = perf_counter() - began
            budget.pace, games = games / took, 2 * games

    def _probe(self, centres: Sequence[Deck], games: int) -> None:
        field, scorer, rng = self._field, self._scorer, self._rng
        each = max(1, min(games // GROUP, round(math.sqrt(games) * (4 if scorer.agent.native else 0.3))))
        sweeping = bool(self.leaders) and self.leaders[-1].score > SWEEPING
        groups, duels = [], []
        for number in range(max(1, games // (each * GROUP))):
            centre = centres[number % len(centres)]
            changes = max(1, round(len(centre.cards) * rng.uniform(0.1, 0.3)))
            group = [
                changed_deck(field.format, field.cards, centre, rng, changes, keep=self._keep)
                for _ in range(GROUP)
            ]
            usual = field.decks[rng.choice(len(field.decks), p=self._weights)]
            meeting = (
                centre if sweeping and number % 3 < 2 else usual,
                int(rng.integers(2)),
                scorer.fresh(each),
            )
            groups.append(group)
            duels += [scorer.duel(deck, *meeting) for deck in group]
        self._worth.learn(groups, scorer.play(duels).reshape(len(groups), GROUP, -1))

    def _proposals(self, deck: Deck) -> list[Deck]:
        """A short, a middling and a long way up from a deck."""
        path = self._worth.climb(deck)
        return [path[int(share * (len(path) - 1))] for share in (0.1, 0.4, 1) if path]

    def _race(self, decks: Sequence[Deck], games: int, *, seats: int = 1) -> None:
        decks = list(dict.fromkeys(decks))
        outcomes = np.zeros((len(decks), len(self._weights), 3))
        for _ in range(HEATS):
            each = np.maximum(1, self._weights * games / HEATS / len(decks) / seats).astype(int).tolist()
            outcomes += self._scorer.against(decks, self._field.decks, each, seats=seats)
            close = self._trailing(outcomes) < BEHIND
            decks, outcomes = (
                [deck for deck, stays in zip(decks, close, strict=True) if stays],
                outcomes[close],
            )
            if len(decks) == 1:
                break
        # Between decks that the race cannot tell apart, all the earlier games decide.
        level = np.flatnonzero(self._trailing(outcomes) < 1)
        winner = max(level, key=lambda place: self._worth.of(decks[place]))
        score = float(search_score(outcomes[winner]) @ self._weights)
        self.leaders.append(Leader(decks[winner], score, self._budget.runner.done))

    def _trailing(self, outcomes: Outcome) -> NDArray[np.float64]:
        """How far each deck is behind the first, in standard errors."""
        rates, games = search_score(outcomes), outcomes[..., GAMES]
        scores, variances = (
            rates @ self._weights,
            ((rates * (1 - rates) + 1 / games) / games) @ self._weights**2,
        )
        first = scores.argmax()
        trailing: NDArray[np.float64] = (scores[first] - scores) / np.sqrt(variances[first] + variances)
        return trailing

    def _with_kept_cards(self, deck: Deck) -> Deck | None:
        """The deck with each missing copy in place of another card, or None if that cannot be legal."""
        rules, kept = self._field.format.deck_rules, Counter(self._keep)
        for card in (kept - Counter(deck.cards)).elements():
            spare = Counter(deck.cards) - kept
            places = [(name, old) for name, held in deck.sections for old in held if old in spare]
            swaps = (_swapped(deck, *places[at], card) for at in map(int, self._rng.permutation(len(places))))
            if (fitted := next((new for new in swaps if is_legal(rules, new)), None)) is None:
                return None
            deck = fitted
        return deck


def _swapped(deck: Deck, section: str, old: Card, new: Card) -> Deck:
    sections = sections_of(deck)
    sections[section][sections[section].index(old)] = new
    return deck_of(sections)
