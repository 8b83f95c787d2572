"""Morfa in a balance report."""

from overhand.cards import Card
from overhand.games.measures import MeasuresInTurns


class MorfaMeasures(MeasuresInTurns):
    def is_playable(self, card: Card) -> bool:
        """An Element with no ability only pays for other cards (play.element)."""
        return card.type != "Element" or bool(card.abilities)


MEASURES = MorfaMeasures
