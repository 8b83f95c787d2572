"""All of Tetraverse's phrases together, and the mechanics that it lacks."""

from typing import cast

from overhand.cards import Term, Vocabulary
from overhand.games.tetraverse.words.aiming import Verb
from overhand.games.tetraverse.words.idioms import IDIOMS
from overhand.games.tetraverse.words.keywords import KEYWORDS
from overhand.games.tetraverse.words.timing import CONDITIONS, COSTS, TRIGGERS
from overhand.games.tetraverse.words.verbs import VERBS

VOCABULARY = Vocabulary(
    *KEYWORDS,
    *TRIGGERS,
    *COSTS,
    *CONDITIONS,
    *VERBS,
    paid="active",
    lasting="passive",
    riders=True,
    idioms=IDIOMS,
    missing={
        "would be (vanquished|destroyed)|would die": "Nothing takes the place of being vanquished.",
        "redirect|reflect": (
            "A Trap can 'redirect that ability to an ally', and a unit can have 'this takes damage in place "
            "of each adjacent ally'."
        ),
        "gain control|take control|steal": "No card changes sides.",
        "once per game|twice per": "An ability can only be limited to once per turn.",
        "(look at|reveal) .*(opponent|enemy|trap)": "Nobody sees the other player's hidden cards.",
        "in any order|on top of": "Decks have no order, so no card goes back on top.",
        "taunt": "Write 'Passive: this must be targeted if able'.",
        "ignor(es?|ing)": "Only Stealth is ignored, as in '2 mana, ignoring Stealth: deal 1 damage'.",
        "(destroy|vanquish) [\\w ]*Landscapes?": "A Landscape stays for good.",
        r"(?<!of )this( (?!turn)\w+)? costs \d less": "Only a unit lowers its own cost.",
        "(cannot|can't) be targeted": "Write 'by enemy Traps' or 'by enemy Enchantments', or give Stealth.",
        "straight line": "Write 'in the same column' or 'in the same row'.",
        r"Regen ?\(\d\) (for|until)": "Regen is given for good.",
        r"tokens? with|tokens? \(\w+|\d-health": "Give the token its own row, and only name it here.",
        "evenly|equally|randomly": "You divide damage. Write 'deal 4 damage divided among up to 3 enemies'.",
        "next (ability|attack)": "No boost waits for the next ability. Write 'until end of turn'.",
        r"this\b.* (is|becomes) targeted": "Only a Trap sees that. Write 'When this is attacked'.",
        "coin|dice|roll": "The only chance is in draws and random targets.",
        "copy|copies|transform": "No card copies or becomes another.",
        "cannot (move|cast|attack)|can't (move|cast|attack)": "For a time, write Freeze or Stun.",
    },
    max_abilities=8,
    max_effects=6,
)


def verb_of(effect: Term) -> Verb:
    return cast("Verb", VOCABULARY.phrase("verb", effect.id))
