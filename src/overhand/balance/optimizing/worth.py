"""A running guess at what a copy of each card is worth, and the decks that it points to.

Decks that differ in several cards at once are played, and their log odds of winning are regressed on their
cards. Every game then tells something about many cards, where trying one swap at a time would tell about two.
The guess holds only near the decks that it came from, so it forgets as the search moves on.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from overhand.balance.optimizing.scoring import GAMES, Outcome, search_score
from overhand.cards import Card, Deck, DeckRules
from overhand.cards.random_decks import deck_of, is_legal, sections_of

TYPICAL_WORTH = 0.25
"""In log odds for a copy: the width of the prior."""
MISFIT = 0.1
"""In log odds: how far a deck is from the sum of its cards, however many games it plays."""
MEMORY = 0.8
"""The weight that earlier games keep at each step."""
MOVES_TRIED = 300

Move = tuple[tuple[int, ...], tuple[int, ...]]
"""The slots that lose a copy, and those that gain one."""


class Worth:
    def __init__(self, rules: DeckRules, cards: Sequence[Card], keep: Sequence[Card]) -> None:
        self._rules, self._kept = rules, Counter(keep)
        self._slots = [(section, card) for section in rules.sections for card in cards if section.takes(card)]
        self._places = {(section.name, card): place for place, (section, card) in enumerate(self._slots)}
        self._limits = {card: rules.copies_of(card) for _, card in self._slots}
        self._gram = np.zeros((len(self._slots),) * 2)
        self._moments = np.zeros(len(self._slots))
        self._worth = np.zeros(len(self._slots))

    def of(self, deck: Deck) -> float:
        return float(self._counts(deck) @ self._worth)

    def learn(self, groups: Sequence[Sequence[Deck]], outcomes: Outcome) -> None:
        """`outcomes` is (groups, decks, 3). Only the decks of a group, which shared seeds, are compared."""
        games = outcomes[..., GAMES]
        scores = (search_score(outcomes) * games + 0.5) / (games + 1)
        usual = scores.mean(axis=1, keepdims=True)
        weights = (1 / (games * usual * (1 - usual)) + MISFIT**2) ** -0.5
        odds = np.log(scores / (1 - scores))
        counts = np.array([[self._counts(deck) for deck in group] for group in groups])
        x = ((counts - counts.mean(axis=1, keepdims=True)) * weights[..., None]).reshape(odds.size, -1)
        y = ((odds - odds.mean(axis=1, keepdims=True)) * weights).ravel()
        self._gram, self._moments = MEMORY * self._gram + x.T @ x, MEMORY * self._moments + x.T @ y
        self._worth = np.linalg.solve(self._gram + np.eye(len(self._slots)) / TYPICAL_WORTH**2, self._moments)

    def climb(self, deck: Deck) -> list[Deck]:
        """The decks on the way up from this one, by the best legal change at each step."""
        path: list[Deck] = []
        while len(path) < len(deck.cards):
            changed = (self._moved(deck, move) for move in islice(self._moves(deck), MOVES_TRIED))
            if (better := next((new for new in changed if is_legal(self._rules, new)), None)) is None:
                break
            path.append(deck := better)
        return path

    def _counts(self, deck: Deck) -> NDArray[np.float64]:
        places = [self._places[section, card] for section, held in deck.sections for card in held]
        return np.bincount(places, minlength=len(self._slots)).astype(np.float64)

    def _moves(self, deck: Deck) -> Iterator[Move]:
        """The changes that gain and keep to the limits on copies and sizes, the best first."""
        copies, slots, worth = Counter(deck.cards), self._slots, self._worth.tolist()
        held = np.flatnonzero(self._counts(deck)).tolist()
        moves: list[Move] = []
        for section in self._rules.sections:
            own = [at for at in held if slots[at][0] is section]
            out = [at for at in own if copies[slots[at][1]] > self._kept[slots[at][1]]]
            free = [
                at
                for at, (one, card) in enumerate(slots)
                if one is section and copies[card] < self._limits[card]
            ]
            moves += [((old,), (new,)) for old in out for new in free if worth[new] > worth[old]]
            moves += [((old,), ()) for old in out if len(deck[section.name]) > section.low]
            moves += [((), (new,)) for new in free if len(deck[section.name]) < section.high]
            moves += [
                move for old in own for other in held if other < own[0] for move in self._exchange(old, other)
            ]
        gains = np.array([sum(worth[at] for at in new) - sum(worth[at] for at in old) for old, new in moves])
        return (moves[at] for at in np.argsort(-gains, kind="stable") if gains[at] > 1e-9)

    def _exchange(self, one: int, other: int) -> Iterator[Move]:
        """Two cards trade sections, if each may go in the other's."""
        (here, card), (there, other_card) = self._slots[one], self._slots[other]
        if here.takes(other_card) and there.takes(card):
            yield (one, other), (self._places[here.name, other_card], self._places[there.name, card])

    def _moved(self, deck: Deck, move: Move) -> Deck:
        sections = sections_of(deck)
        for section, card in (self._slots[at] for at in move[0]):
            sections[section.name].remove(card)
        for section, card in (self._slots[at] for at in move[1]):
            sections[section.name].append(card)
        return deck_of(sections)
