"""exa-ρα in a balance report."""

from overhand.cards import Card
from overhand.games.measures import MeasuresInTurns


class ExaraMeasures(MeasuresInTurns):
    first_player = "the player whom turn 1 favours"
    plays = ("play", "ability")

    def is_shared(self, card: Card) -> bool:
        return card.type == "Ability" and bool(self.options["abilities"])


MEASURES = ExaraMeasures
