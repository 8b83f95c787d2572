"""Other ways to say what MORANA's templates say, in the order in which they are reworded."""

from overhand.games.morana.idioms.instead import INSTEAD
from overhand.games.morana.idioms.players import FILLERS, PILES, PLAYERS
from overhand.games.morana.idioms.spirits import GROUPS, SPIRITS, TOKENS
from overhand.games.morana.idioms.terms import TERMS
from overhand.games.morana.idioms.timing import EVENTS, SHAPES, WAITING

IDIOMS = (
    *FILLERS,
    *PLAYERS,
    *TERMS,
    *GROUPS,
    *SPIRITS,
    *PILES,
    *TOKENS,
    *EVENTS,
    *WAITING,
    *SHAPES,
    *INSTEAD,
)
