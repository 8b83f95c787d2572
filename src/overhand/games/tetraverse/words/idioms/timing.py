"""Idioms for what comes before the effects: labels, costs, triggers and conditions."""

from overhand.cards.idioms import LAST_OF_ABILITY, SENTENCE, Idiom
from overhand.games.tetraverse.words.idioms.patterns import AILMENT, CLAUSE, END, STATE, THIS, N
from overhand.games.tetraverse.words.parts import BEARERS, PERMANENTS, UNITS

HEADS = (
    Idiom(
        "While Moss Cub is damaged, it has +1 Power.",
        r"(^|[.:,] |\b(?:when|whenever|while|if|as) ){name}(?='s | (?:is|deals|takes|may|vanquishes)\b)",
        r"\1this",
        on=UNITS,
    ),
    Idiom(
        "Previous manifest: Cub.",
        rf"{SENTENCE}(?:(?:previous|prior) (?:manifest(?:ation)?|stage|form):|manifests? from:|evolves from"
        r"|manifest:(?= (?-i:[A-Z][\w']*(?: [A-Z][\w']*)*)(?:\.|$))|manifest from) ",
        "Manifests from ",
        on=("Anima",),
    ),
    Idiom("Cost: 2, Range: 2", rf"\b(cost|mana|range): ({N})(?=[,.)]| mana\b)", r"\1 \2"),
    Idiom("Bite (Cost 2 Mana): Deal 2 damage.", rf"(?:^|(?<=\()|(?<=, ))cost ({N} mana)(?=[,.):])", r"\1"),
    Idiom("Roar (2 Mana, AoE Range 2): Stun(1).", rf"\bAoE (?:range )?({N})(?=[,.):])", r"AoE, range \1"),
    Idiom("Range 2 AoE", rf"\b(range {N}) \(?AoE\b((?<=\(AoE)\))?", r"\1, AoE"),
    Idiom("Bite (2 Mana, single target): Deal 2 damage.", r", (?:single target|no target)(?=\))", ""),
    Idiom("Upgrade (Cost 3)", rf"\bupgrade \(cost ({N})\)", r"Upgrade(\1)"),
    Idiom("Upgrade(2): Passive: Regen(1).", rf"(\bupgrade ?\({N}(?: mana)?\) ?[:-]) passive ?[:-]", r"\1"),
    Idiom(
        "On manifestation, draw a card.",
        r"\b(?:(?:up)?on manifest(?:ation|ing)?|when manifested)(?=[,:])",
        "when this manifests",
    ),
    Idiom(
        "Passive: Has Regen(2) while damaged.",
        r"(?<=passive: )(?=(?:has|deals|takes|enters|comes|can move|may move|can target|ignores|must) "
        r"|(?:cannot|can't) (?:move|cast|recover|be healed|be targeted)|(?:doesn't|does not) trigger"
        r"|(?:re)?gains [^.]*\bupkeep)",
        "this ",
        on=BEARERS,
    ),
    Idiom(
        "Passive: Regen(2) while damaged.",
        rf"(?<=passive: )((?:Regen|Armor) ?\({N}\)|Immune|Stealth|\+{N} \w+)"
        r"(?= (?:while|as long as|for each) |(?<=Dexterity)(?:\.|$))",
        r"this has \1",
        on=BEARERS,
    ),
    Idiom(
        "While damaged, this has +1 Power.",
        rf"\b(while|as long as) (?=(?:{STATE}|Stealthed|at full health|(?:on|in) (?:the|your) "
        r"(?:\w+(?: row)?|(?:enemy(?:'s)? |opponent's )?(?:side|half)(?: of the \w+)?))(?:[.,]|$))",
        r"\1 this is ",
        on=BEARERS,
    ),
    Idiom(
        "While this unit is on the Frontline, it has +1 Mobility.",
        rf"\b((?:while|as long as|if) {THIS} is (?:on|in) (?:the|your) (?:enemy )?"
        r"(?:Outpost|Auxiliary|Frontline)(?: row)?, )it(s?)\b",
        lambda found: found[1] + "this" + "'s" * bool(found[2]),
    ),
)

_DONE = {"place": "is placed", "build": "is placed", "manifest": "manifests", "move": "moves"}

TRIGGERS = (
    Idiom(
        "When vanquished, draw a card.",
        r"(?:^|(?<=[.:] ))(when(?:ever)?) "
        r"(?=(?:vanquished|destroyed|defeated|damaged|attacked|hit)(?:,| by ))",
        r"\1 this is ",
        on=UNITS,
    ),
    Idiom(
        "When this is damaged, deal 1 damage to the attacker.",
        rf"(\bwhen(?:ever)? {THIS}) (?:is damaged|takes damage)(?=, [^.]*\bthe attacker\b)",
        r"\1 is damaged by an enemy",
        on=BEARERS,
    ),
    Idiom(
        "When an enemy attacks your Castle, Stun(1) the attacker.",
        r"\ban enemy(?: unit)? attacks your Castle\b",
        "your Castle is attacked",
        on=("Trap",),
    ),
    Idiom(
        "When an enemy targets your Castle, negate that ability.",
        r"\ban enemy(?: unit| ability)? targets your Castle\b",
        "your Castle is targeted",
        on=("Trap",),
    ),
    Idiom(
        "When an enemy enters your Frontline, Stun(1).",
        r"\b(?:enters|(?:moves|steps) (?:into|onto|to)) (?=your (?:Auxiliary|Frontline|Outpost|half|side)\b)",
        "moves in ",
    ),
    Idiom(
        "Passive: This gains Stealth at your upkeep if no enemy is adjacent.",
        rf"(?<=passive: )([^.,:]+?) ((?:at|during|on) your upkeep)"
        rf"(?: (if [^.,]+)|(?<=Stealth during your upkeep)"
        rf"|(?<=Stealth at your upkeep)){LAST_OF_ABILITY}",
        lambda found: ", ".join(filter(None, found.group(2, 3, 1))),
    ),
    Idiom(
        "An ally that ends your turn on this Tile recovers 1.",
        rf"{SENTENCE}an? (ally|allied \w+) that ends (?:your|its) turn ([^.,]+? this(?: tile)?) "
        r"(?=gains|gets|recovers|heals)",
        r"At the end of your turn, each \1 \2 ",
        on=PERMANENTS,
    ),
    Idiom(
        'Grants "Jab (1 Mana): Deal 1 damage."',
        rf"{SENTENCE}(?:(?:grants|gives)(?: the wielder)?|{THIS} (?:gains|has))"
        r'(?: the (?:active )?ability)?:? "([^"]*:[^"]*?)\.?"\.?$',
        r"\1.",
        on=("Equipment",),
    ),
    Idiom(
        "Grants Stealth when equipped.",
        rf"{SENTENCE}(?:grants|gives)(?: the wielder)? (?=Stealth when)",
        "The wielder gains ",
        on=("Equipment",),
    ),
    Idiom(
        "Grants the wielder +1 Range.",
        rf"^(?:grants|gives) (?:the|its) wielder (?=(?:\+{N} \w+|Immune|Regen ?\({N}\))\.?$)",
        "The wielder has ",
        on=("Equipment",),
    ),
    Idiom(
        "When your opponent places or manifests an Anima within Range 2, Stun(1).",
        r"\b(when(?:ever)?) (?:your|the) opponent (?:places or manifests|plays|(place|build|manifest|move)s) "
        r"an? (Anima|Tamer|being|unit|Structure)\b",
        lambda found: (
            f"{found[1]} an enemy {found[3]} {_DONE.get((found[2] or '').lower(), 'comes into play')}"
        ),
    ),
    Idiom(
        "When an enemy uses an active ability, Stun(1).",
        r"\b((?:casts|uses|activates) an) active (?=ability)",
        r"\1 ",
    ),
    Idiom(
        "When your Castle takes damage, draw a card.",
        r"\b(when(?:ever)?) your Castle (?=takes|would|is (?:damaged|dealt|targeted|attacked))",
        lambda found: f"{found[1]} an allied Castle {'anywhere ' * ('range' not in found.string.lower())}",
    ),
    Idiom(
        "Wielder gains the ability Shoot (2 Mana): Deal 2 damage.",
        rf"{SENTENCE}{THIS} (?:gains|has|gets) (?:the |an? |this )?(?:following )?(?:active )?ability:? ",
        "",
        on=("Equipment",),
    ),
    Idiom(
        "The wielder gains Stealth when this is equipped.",
        rf"{SENTENCE}([^.,:]+) (when (?:this(?: card)? is )?(?:equipped|attached|placed|"
        rf"built)){LAST_OF_ABILITY}",
        r"\2, \1",
    ),
    Idiom(
        "Whenever you equip an Equipment to a being, draw a card.",
        r"\byou (?:equip|attach) an Equipment(?: card)?(?: to an? (?:allied )?being)?,",
        "you play an Equipment,",
    ),
    Idiom(
        "Whenever an enemy damages this, deal 1 damage to it.",
        rf"(\ban (?:adjacent )?enemy(?: unit| being)? (?:damages|attacks|hits|deals damage to) {THIS}, "
        rf"(?:deal {N} damage (?:back )?to|(?:inflict )?{AILMENT}(?: on)?)) it\b",
        r"\1 the attacker",
    ),
    Idiom(
        "Enemies that enter this Tile take 1 damage.",
        r"\bthat (?:enter|step on) this tile\b",
        "that move onto this tile",
    ),
    Idiom("When an enemy enters this Tile, Stun(1).", r"\benters this tile\b", "moves onto this tile"),
    Idiom(
        "When an enemy moves onto an adjacent Tile, Push(2).",
        r"\b(moves|steps|ends its move(?:ment)?) (?:on|onto|to|into) an adjacent tile\b",
        r"\1 adjacent",
    ),
    Idiom(
        "When an enemy enters range, Stun(1).", r"\benters (?:its |this \w+'s )?(range\b)", r"moves into \1"
    ),
    Idiom(
        "Enemy beings that end their movement next to this take 1 damage.",
        rf"{CLAUSE}(?:enemy (being|unit)s|enemies) that (?:move|end their move(?:ment)?) ([^.,]+?) "
        rf"(?:take ({N} damage)|(?:are inflicted with|suffer) ({AILMENT})){END}",
        lambda found: (
            f"when an enemy {found[1] or 'being'} moves {found[2]}, {found[3] or found[4]} to that unit"
        ),
        on=PERMANENTS,
    ),
    Idiom(
        "Enemies that damage this unit take 1 damage.",
        rf"{CLAUSE}(?:enemy units|enemies) that (damage|attack|hit) {THIS} "
        rf"(?:take ({N} damage)|(?:are inflicted with|suffer) ({AILMENT})){END}",
        r"when an enemy \1s this, \2\3 to the attacker",
        on=BEARERS,
    ),
    Idiom(
        "When this is damaged by an enemy ability, draw a card.",
        r"\b((?:damaged by|takes damage from) an enemy) ability\b",
        r"\1",
        on=BEARERS,
    ),
    Idiom(
        "The wielder's damaging abilities also inflict Burn(1,1).",
        rf"{CLAUSE}{THIS}'s (?:damaging abilities|attacks|abilities that deal damage) (?:also )?"
        rf"(?:inflict|apply) ({AILMENT}){LAST_OF_ABILITY}",
        r"when this damages an enemy, \1 on that unit",
        on=BEARERS,
    ),
    Idiom(
        "Upgrade(3): Draw an additional card during your Draw step.",
        r"\b(?:during|in|on) (?:each of )?(?:your|each|the) (?:draw (?:step|phase)|start phase)s?\b",
        "each turn",
    ),
)

_BODY = r"(?P<body>[.:] (?:(?!\. [^.]*:)[^:])+?)"
"""From the end of an ability's head to a later sentence of that ability."""
_IT_CAN = r"\. (?:this (?:ability |attack )?)?"
_COSTS = rf"(?P<costs>\b(?:{N} mana|range {N})\b[^.:()]*)(?P<close>\)?)"

AIMS = (
    Idiom(
        "Jab (1 Mana): Deal 1 damage. This ability can target units with Stealth.",
        rf"{_COSTS}{_BODY}(?:{_IT_CAN}(?:ignores Stealth"
        r"|(?:can|may) target (?:\w+ )?(?:units|beings|enemies) "
        rf"with Stealth|(?:can|may) target Stealthed \w+)|, ignoring Stealth){END}",
        r"\g<costs>, ignoring Stealth\g<close>\g<body>",
    ),
    Idiom(
        "Ram (1 Mana): Deal 3 damage. Can only target Structures.",
        rf"{_COSTS}{_BODY}{_IT_CAN}can (?:only target|target only) "
        rf"(?P<kind>beings|Anima|Tamers|Structures){END}",
        r"\g<costs>, \g<kind> only\g<close>\g<body>",
    ),
)

_ONCE = r"once (?:per|each|a) turn"
_OPENING = r"(?:^|(?<=[.:] ))"

ONCE = (
    Idiom(
        "The first time this takes damage each turn, draw a card.",
        r"\bthe first time (?:(?:in )?each turn,? (?:that )?([^.,:]+)|([^.,:]+?) (?:each|in a|per) turn),",
        r"once per turn, when \1\2,",
    ),
    Idiom(
        "When this moves, draw a card. This triggers only once per turn.",
        rf"{_OPENING}(when(?:ever)? [^.:]+?)(?: \((?:only |max |limit )?{_ONCE}\)"
        rf"|, (?:but )?(?:only )?{_ONCE}"
        rf"|\. \(?(?:this (?:ability |effect |passive )?(?:can |may )?(?:only )?"
        r"(?:trigger|happen|activate)s? )?"
        rf"(?:only )?{_ONCE}(?:\.?\))?)(?=\.|$| (?-i:[A-Z]))",
        r"once per turn, \1",
        on=PERMANENTS,
    ),
    Idiom(
        "Jab (1 Mana): Deal 1 damage. Use only once per turn.",
        rf"(\bmana\b[^.:()]*)(\)?: [^.:]+?)(?: \({_ONCE}\)"
        rf"|\. (?:use (?:this (?:ability )?)?)?(?:only )?{_ONCE}){END}",
        r"\1, once per turn\2",
        on=BEARERS,
    ),
    Idiom(
        "Upgrade(3): Once per turn, draw a card.",
        rf"(\bupgrade ?\({N}(?: mana)?\)): {_ONCE}, (?!when|after)",
        r"\1, once per turn: ",
        on=BEARERS,
    ),
    Idiom(
        "Upgrade(3): Once per turn, when this takes damage, draw a card.",
        rf"(\bupgrade ?\({N}(?: mana)?\)): (?={_ONCE}, )",
        r"\1, ",
        on=BEARERS,
    ),
    Idiom(
        "Jab (1 Mana): Once per turn, deal 1 damage.",
        rf"(\bmana\b[^.:()]*)(\)?): {_ONCE}, (?!when|after)",
        r"\1, once per turn\2: ",
        on=BEARERS,
    ),
)
