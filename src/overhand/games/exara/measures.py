"""exa-ρα in a balance report."""

from overhand.engine.measures import MeasuresInTurns


class ExaraMeasures(MeasuresInTurns):
    first_player = "the player whom turn 1 favours"
    plays = ("play", "ability", "trigger")
