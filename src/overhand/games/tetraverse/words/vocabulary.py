"""All of Tetraverse's phrases together, and the mechanics that it lacks."""

from typing import cast

from overhand.cards import Term, Vocabulary
from overhand.games.tetraverse.words.aiming import Verb
from overhand.games.tetraverse.words.idioms import IDIOMS
from overhand.games.tetraverse.words.keywords import KEYWORDS
from overhand.games.tetraverse.words.timing import CONDITIONS, COSTS, TRIGGERS
from overhand.games.tetraverse.words.verbs import VERBS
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
        "redirect|reflect|would be (vanquished|destroyed)|would die": (
            "Nothing is redirected or replaced. A Trap can negate a cast, and damage can be prevented."
        ),
        "gain control|take control|steal": "No card changes sides.",
        "once per game|twice per": "An ability can only be limited to once per turn.",
        "(look at|reveal) .*(opponent|enemy|trap)": "Nobody sees the other player's hidden cards.",
        "in any order|on top of": "Decks have no order, so no card goes back on top.",
        "must target|taunt|ignores?": "No card changes what enemies may target, or ignores Armor or Stealth.",
        r"tokens? with|tokens? \(\w+|\d-health": "Give the token its own row, and only name it here.",
        "evenly|equally|randomly": "You divide damage. Write 'deal 4 damage divided among up to 3 enemies'.",
        "discards? .*random": "A player chooses what they discard.",
        "next (ability|attack)": "No boost waits for the next ability. Write 'until end of turn'.",
        r"this\b.* (is|becomes) targeted": "Only a Trap sees that. Write 'When this is attacked'.",
        "an Equipment (attached|on|from)": "All of it goes: 'Destroy all Equipment on an enemy being.'",
        "coin|dice|roll": "The only chance is in draws and random targets.",
        "copy|copies|transform": "No card copies or becomes another.",
        "cannot (move|cast|attack)|can't (move|cast|attack)": "Write Freeze or Stun, or a Mobility of 0.",
    },
    max_abilities=8,
    max_effects=6,
)


def verb_of(effect: Term) -> Verb:
    return cast("Verb", VOCABULARY.phrase("verb", effect.id))
