"""Idioms for counters, and for what is moved, undone or sent elsewhere."""

import re

from overhand.cards.counter_idioms import counter_idioms
from overhand.cards.idioms import Idiom
from overhand.games.tetraverse.words.idioms.patterns import CLAUSE, END, ONE, THIS, N
from overhand.games.tetraverse.words.parts import BEARERS

_TRAP = ("Trap",)


def _covered(found: re.Match[str]) -> str:
    units = re.sub(r"(?i)^your Castle", "each allied Castle", found[1] or found[2])
    units = re.sub(r"(?i)^an(other)?\b|^a\b", lambda one: "each" + " other" * bool(one[1]), units)
    return f"this takes damage in place of {units}"


ALTERING = (
    *counter_idioms("Upkeep", taken="tapped|untapped|adjacent"),
    Idiom(
        "Whenever an adjacent ally would take damage, this takes it instead.",
        rf"{CLAUSE}(?:(?:when(?:ever)?|if) ([^.,:]+) would (?:take|be dealt) damage, "
        rf"(?:{THIS} takes (?:it|that damage)|(?:deal|redirect) (?:it|that damage) to {THIS})(?: instead)?"
        rf"|(?:all )?damage (?:that would be )?dealt to ([^.,:]+) is (?:dealt|redirected) to {THIS}"
        rf"(?: instead)?){END}",
        _covered,
        on=BEARERS,
    ),
    Idiom(
        "When an enemy casts an ability, negate it, then deal its damage to the caster.",
        r"(\b(?:negate|cancel|counter) [^.]+? deal) (?:its|that ability's|the ability's) damage "
        r"(?:back )?(to (?:the|its) (?:caster|attacker))(?: instead)?",
        lambda found: f"{found[1]} damage equal to that ability's damage {found[2].replace('its', 'the')}",
        on=_TRAP,
    ),
    Idiom(
        "When an ally would take damage, reflect it to the attacker.",
        r"(\bwould [^.,]+[.,] )(?:(?:reflect|redirect) (?:it|that damage|the damage) (?:back )?to the "
        rf"(?:attacker|caster)|deal (?:it|that damage) to the (?:attacker|caster) instead){END}",
        r"\1prevent that damage, then deal damage equal to that ability's damage to the attacker",
        on=_TRAP,
    ),
    Idiom(
        "When an ally is targeted, choose another ally to be the target instead.",
        rf"\bchoose (an(?:other)? [\w ]+?) to (?:be|become) the (?:new )?target(?: instead)?{END}",
        r"redirect that ability to \1",
        on=_TRAP,
    ),
    Idiom(
        "Move all ailments from an ally to an enemy.",
        rf"\b(?:move|transfer) all (?:Status )?Ailments from ({ONE}) (?:on)?to ",
        r"choose \1, then move all ailments from that unit to ",
    ),
    Idiom(
        "Deal 1 damage for each ailment on the target, then extend them by 2 turns.",
        rf"(\bAilments? on (the target|it|that \w+),? (?:then|and) extend) (?:them(?: all)?|each) (by {N})",
        r"\1 the ailments on \2 \3",
    ),
    Idiom(
        "Return the top card of a manifested Anima to hand, leaving its earlier stage in play.",
        r"(\btop card of (?:an?|target|one)) (?:(enemy |allied )?manifested )?([^.,]+? hand)"
        r"(?:, leaving (?:its|the) (?:previous|earlier) (?:form|stage) in play(?: with the same damage)?)?",
        r"\1 \2\3",
    ),
    Idiom(
        "When the wielder is vanquished, attach this card to an adjacent ally.",
        r"\b(attach|move) (?:this card|{name})(?= to (?:an?|another|that)\b)|\b(attach) this(?= to )",
        r"\1\2 this Equipment",
        on=("Equipment",),
    ),
    Idiom(
        "The wielder's abilities have +2 Range and ignore Stealth.",
        rf"(\b({THIS})'s abilities (?:have|get|deal) [^.,]+?),? and (?=(?:can|may) target |ignore Stealth)",
        r"\1 and \2's abilities ",
    ),
    Idiom(
        "Deal 1 damage to each enemy in range, then Stun(1) each being hit.",
        r"(\bdamage to (?:each|all|every) enem[^.]*?(?:Burn|Poison|Stun|Freeze|Exile|Push|Pull) ?\([0-9, ]+\)"
        rf"(?: on| to)?) (?:each|every|all) (?:enemy )?(?:beings?|units?|enem(?:y|ies)) (?:hit|damaged){END}",
        r"\1 them",
    ),
)
