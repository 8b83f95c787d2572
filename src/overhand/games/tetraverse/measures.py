"""Tetraverse in a balance report."""

from overhand.cards import Card
from overhand.games.measures import MeasuresInTurns


class TetraverseMeasures(MeasuresInTurns):
    def is_playable(self, card: Card) -> bool:
        return card.type != "Castle"


MEASURES = TetraverseMeasures
