"""exa-ρα, the game of evolving and fusing creatures."""

from overhand.games.exara.definition import Exara

DEFINITION = Exara
