"""All of Tetraverse's phrases together, and the mechanics that it lacks."""

from typing import cast

from overhand.cards import Term, Vocabulary
from overhand.games.tetraverse.words.idioms import IDIOMS
from overhand.games.tetraverse.words.keywords import KEYWORDS
from overhand.games.tetraverse.words.timing import CONDITIONS, COSTS, TRIGGERS
from overhand.games.tetraverse.words.verbs import VERBS, Verb
from overhand.games.tetraverse.words.verbs_lasting import LASTING_VERBS

VOCABULARY = Vocabulary(
    *KEYWORDS,
    *TRIGGERS,
    *COSTS,
    *CONDITIONS,
    *VERBS,
    *LASTING_VERBS,
    paid="active",
    lasting="passive",
    riders=True,
    idioms=IDIOMS,
    missing={
        "negate|counter|cancel|prevent|redirect|would": (
            "A response comes after the action, so nothing is negated, prevented or replaced."
        ),
        "gain control|take control|steal": "No card changes sides.",
        "once per|first time": "Nothing is limited to once a turn, except by tapping to cast it.",
        "look at|top .*of .*deck|reveal .*(hand|trap)": "Nobody sees hidden cards. Decks have no order.",
        "must target|taunt|ignores?": "No card changes what enemies may target, or ignores Armor or Stealth.",
        r"tokens? with|tokens? \(\w+|\d-health": "Give the token its own row, and only name it here.",
        "divided|split": "Damage is not divided. Write 'deal 2 damage to up to three enemies'.",
        "discards? .*random": "A player chooses what they discard.",
        "next (ability|attack|time)": "No boost waits for the next ability. Write 'until end of turn'.",
        "(is|are|becomes) targeted|targets": "Being targeted is no trigger. Being attacked is.",
        "(has|have) Stealth.*(while|as long)|(while|as long).* (has|have) Stealth$": (
            "Stealth is given once, and does not depend on a condition. Write 'Upkeep: if ..., gain Stealth'."
        ),
        "coin|dice|roll": "The only chance is in draws and random targets.",
        "copy|copies|transform": "No card copies or becomes another.",
        "cannot (move|cast|attack)|can't (move|cast|attack)": "Write Freeze or Stun, or a Mobility of 0.",
    },
    max_abilities=8,
    max_effects=6,
)


def verb_of(effect: Term) -> Verb:
    return cast("Verb", VOCABULARY.phrase("verb", effect.id))
