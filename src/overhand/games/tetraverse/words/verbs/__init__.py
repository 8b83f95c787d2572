"""What an ability does, in the order of the vocabulary.

The engine numbers verbs by the names of their files, and then as written. So renaming a file, or moving a
verb, calls for a new build.
"""

from overhand.games.tetraverse.words.verbs.ailments import AILMENT_VERBS
from overhand.games.tetraverse.words.verbs.attacks_and_gains import ATTACK_AND_GAIN_VERBS
from overhand.games.tetraverse.words.verbs.board import BOARD_VERBS
from overhand.games.tetraverse.words.verbs.cards_and_mana import CARD_AND_MANA_VERBS
from overhand.games.tetraverse.words.verbs.guarding import GUARDING_VERBS
from overhand.games.tetraverse.words.verbs.losses import LOSS_VERBS
from overhand.games.tetraverse.words.verbs.options import OPTION_VERBS
from overhand.games.tetraverse.words.verbs.passives import LASTING_VERBS
from overhand.games.tetraverse.words.verbs.tampering import TAMPERING_VERBS

VERBS = (
    *AILMENT_VERBS,
    *ATTACK_AND_GAIN_VERBS,
    *BOARD_VERBS,
    *CARD_AND_MANA_VERBS,
    *GUARDING_VERBS,
    *LOSS_VERBS,
    *OPTION_VERBS,
    *LASTING_VERBS,
    *TAMPERING_VERBS,
)
