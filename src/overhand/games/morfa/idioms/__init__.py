"""Other ways in which Morfa's cards say what its words can. They are tried in this order."""

from overhand.cards.counter_idioms import counter_idioms
from overhand.cards.idioms import BOUNDS
from overhand.games.morfa.idioms.conditions import CONDITIONS
from overhand.games.morfa.idioms.creatures import ABILITIES, ARRIVALS, MUTATORS, TYPE_CHANGES
from overhand.games.morfa.idioms.damage import COVER, DAMAGE
from overhand.games.morfa.idioms.effects import EFFECTS
from overhand.games.morfa.idioms.itself import CONTRACTIONS, ITSELF
from overhand.games.morfa.idioms.targets import TARGETS
from overhand.games.morfa.idioms.timing import HEADS, LIMITS

IDIOMS = (
    *CONTRACTIONS,
    *counter_idioms("Played", taken="rage|power|quick|action|barrier"),
    *LIMITS,
    *MUTATORS,
    *COVER,
    *ABILITIES,
    *ARRIVALS,
    *TYPE_CHANGES,
    *ITSELF,
    *HEADS,
    *CONDITIONS,
    *DAMAGE,
    *EFFECTS,
    *TARGETS,
    *BOUNDS,
)
