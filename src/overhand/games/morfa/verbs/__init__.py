"""All that Morfa's cards can do, in the order of the vocabulary.

The engine numbers verbs by the names of their files, and then as written. So renaming a file, or moving a
verb, calls for a new build.
"""

from overhand.games.morfa.lasting import LASTING_VERBS
from overhand.games.morfa.verbs.bodies import BODY_VERBS
from overhand.games.morfa.verbs.cards_and_mana import CARD_AND_MANA_VERBS
from overhand.games.morfa.verbs.changes import CHANGE_VERBS
from overhand.games.morfa.verbs.choices import CHOICE_VERBS
from overhand.games.morfa.verbs.counters import COUNTER_VERBS
from overhand.games.morfa.verbs.takeovers import TAKEOVER_VERBS

VERBS = (
    *BODY_VERBS,
    *CARD_AND_MANA_VERBS,
    *CHANGE_VERBS,
    *CHOICE_VERBS,
    *LASTING_VERBS,
    *COUNTER_VERBS,
    *TAKEOVER_VERBS,
)
