"""Other ways in which Tetraverse's cards say what its words can. They are tried in this order."""

from overhand.cards.idioms import BOUNDS
from overhand.games.tetraverse.words.idioms.altering import ALTERING
from overhand.games.tetraverse.words.idioms.damage import DAMAGE
from overhand.games.tetraverse.words.idioms.digging import DIGGING
from overhand.games.tetraverse.words.idioms.effects import EFFECTS
from overhand.games.tetraverse.words.idioms.guarding import GUARDING
from overhand.games.tetraverse.words.idioms.lasting import LASTING
from overhand.games.tetraverse.words.idioms.timing import AIMS, HEADS, ONCE, TRIGGERS

IDIOMS = (
    *BOUNDS,
    *ALTERING,
    *HEADS,
    *TRIGGERS,
    *ONCE,
    *AIMS,
    *GUARDING,
    *DAMAGE,
    *EFFECTS,
    *DIGGING,
    *LASTING,
)
