"""MORANA in a balance report."""

from typing import Any

from numpy.typing import NDArray

from overhand.engine.measures import Finished, MeasuresInTurns


class MoranaMeasures(MeasuresInTurns):
    first_player = "the player whom the coin names"
    plays = ("play", "reborn", "invoke")
    reads = ("toss",)

    def first_players(self, games: Finished) -> NDArray[Any]:
        """Commits are simultaneous, but this player's resolve first on turn 1 (order.coin)."""
        return games.first("toss", "amount")
