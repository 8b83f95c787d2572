"""Other ways to say what exa-ρα's templates say, in the order in which they are reworded."""

from overhand.games.exara.idioms.combat import ATTACKS, DEFENCES
from overhand.games.exara.idioms.general import GENERAL
from overhand.games.exara.idioms.marks import MARKS

IDIOMS = (*ATTACKS, *DEFENCES, *MARKS, *GENERAL)
