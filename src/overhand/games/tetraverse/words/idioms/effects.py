"""Idioms for the other effects that happen once."""

import re

from overhand.cards.idioms import NUMBER, SENTENCE, Idiom
from overhand.games.tetraverse.words.idioms.patterns import (
    AILMENT,
    AREA,
    CLAUSE,
    END,
    GIFT,
    ONE,
    THIS,
    N,
)
from overhand.games.tetraverse.words.parts import BEARERS, BEINGS, ONE_SHOTS, UNITS

_HARM = rf"(?:deal {N} damage|(?:inflict |apply )?{AILMENT})"
_CANNOT = r"\b(?:cannot|can't) (move|cast(?: abilities)?)( or (?:move|cast(?: abilities)?))?"
_HELP = rf"(?:(?:apply )?(?:Recover ?\({N}\)|Cleanse))"


def _shared(found: re.Match[str]) -> str:
    first, rest, who = found.groups()
    return f"{first} {'to' if first.lower().startswith('deal') else 'on'} {who}{rest}"


def _sharing(example: str, effect: str) -> Idiom:
    return Idiom(
        example, rf"({effect})((?:, {effect})*,? and {effect}) (?:on |to )?({ONE}|{AREA}){END}", _shared
    )


def _on_itself(found: re.Match[str]) -> str:
    """`it` cannot stand for the card, so each effect names it."""
    return f"{found[1]} on {found[3]} and {found[2]} on {found[3]}"


def _unable(found: re.Match[str], turns: str = "") -> str:
    deeds, turns = filter(None, found.group(1, 2)), turns or found[3]
    return " and ".join(f"is {'Frozen' if 'move' in deed.lower() else 'Stunned'} {turns}" for deed in deeds)


def _unable_for_a_turn(found: re.Match[str]) -> str:
    """An ailment counts down at its victim's opponent's upkeep, so this holds only of an enemy."""
    ability = found.string[: found.start()].rpartition(":")[2]
    ours = re.search(rf"(?i)\b(?:{THIS}|all(?:y|ies|ied)|friendly|your|caster|recover)\b", ability)
    return found[0] if ours else _unable(found, "for 1 turn")


EFFECTS = (
    Idiom(
        "Deal 2 damage. If this vanquishes it, draw a card.",
        r"\bif (?:this|that)(?: damage| ability| attack)? (?:vanquishes|destroys|defeats|kills) "
        r"(?:it|the target|that \w+),",
        "If the target is vanquished,",
    ),
    Idiom(
        "Add 1 mana. If you control a Landscape, add 2 instead.",
        rf"\b(add|draw) ({NUMBER}) instead\b",
        lambda found: f"{found[1]} {found[2]} {'mana' if found[1].lower() == 'add' else 'cards'} instead",
    ),
    Idiom(
        "Exile(3). If the target is Frozen, Exile(1) instead.",
        rf"(\bif [^.,]+, )(?![^.]*\b(?:deals?|takes?)\b)((?:[^.,(]|\([^()]*\))+) instead{END}",
        r"\1instead \2",
    ),
    Idiom(
        "Draw a card for each ally, up to a maximum of 3.",
        rf"(\bfor each [^.,(]+?),? (\()?(?:(?:up )?to a max(?:imum)? of|max(?:imum)?(?: of)?|up to) \+?({N})"
        r"(?: cards| damage)?(?(2)\))(?=[.;]|$| until)",
        r"\1 (max \3)",
    ),
    Idiom(
        "a Structure other than a Castle",
        r"\b(unit|Structure)(s?) \(?(?:other than|except(?: for)?|excluding|that is not) (?:an? |the "
        r")?Castles?"
        r"(?:\)(?=[ .]|$)(?<!\d\)))?",
        r"non-Castle \1\2",
    ),
    Idiom(
        "Your Castle recovers 1 for each other Structure you control.",
        r"(\byour Castle [^.]* each) other Structure\b",
        r"\1 non-Castle Structure",
        on=("Consumable",),
    ),
    Idiom("a non-Castle enemy unit", r"\bnon-Castle (enemy|allied|friendly) ", r"\1 non-Castle "),
    Idiom(
        "The unit on this Tile recovers 1.",
        r"\bthe ((?:allied |friendly |enemy )?(?:unit|being|Anima|Tamer|Structure) (?:on|sharing) this tile)",
        r"a \1",
        on=("Landscape", "Trap"),
    ),
    Idiom("This recovers 1.", rf"(\b(?:recovers|heals) {N}){END}", r"\1 damage"),
    Idiom(
        "Each player draws a card.",
        rf"\beach player draws ((?:a|{NUMBER}) cards?)",
        r"draw \1, then your opponent draws \1",
    ),
    Idiom(
        "If the target is now adjacent to this, Stun(1).",
        rf"(?<=\btarget is )(?:now |then )?(?:adjacent|next) to {THIS}",
        "adjacent",
    ),
    Idiom(
        "Target ally gains Stealth and Immune until your next turn.",
        rf"({GIFT})( and {GIFT})( (?:until [\w' ]+?|this turn|for {NUMBER} turns?)){END}",
        r"\1\3\2\3",
    ),
    Idiom(
        "Until end of turn, your beings have +1 Mobility.",
        rf"(\buntil [\w ]+, [\w ]+) (?:has|have) (?={GIFT})|\b(?:has|have) (?={GIFT} (?:until |this turn))",
        r"\1 gets ",
    ),
    Idiom(
        "Allied Anima get +1 Mobility until end of turn.",
        rf"{CLAUSE}((?:other )?(?:adjacent )?(?:allied|friendly|enemy|your) Anima\b[\w ]*? (?:get|gain) )",
        r"all \1",
    ),
    Idiom("This regains Stealth.", r"\bregain(s?) Stealth\b", r"gain\1 Stealth"),
    Idiom(
        "Whenever this vanquishes an enemy, it permanently gets +1 Health.",
        rf"(\b{THIS} vanquishes an? [\w ]+, )it (?=(?:permanently )?(?:gets|gains|recovers|heals|untaps))",
        r"\1this ",
    ),
    Idiom(
        "Target ally gains Regen(1) permanently.",
        rf"\bpermanently (?=g[aei])|(?<=[\w)]) (?:permanently|for the rest of the game){END}",
        "",
    ),
    Idiom(
        "Deal 4 damage, then sacrifice this unit.",
        rf"{CLAUSE}sacrifice (?=this\b|an(?:other)? (?:allied|friendly|ally)\b)",
        "vanquish ",
        on=UNITS,
    ),
    Idiom("This untaps.", rf"{CLAUSE}({THIS}) untaps{END}", r"untap \1"),
    Idiom(
        "Target enemy deals 1 less damage until your next turn.",
        rf"(?:'s abilities)? deals? ({N}) less damage(?= until | this turn)",
        r" gets -\1 Power",
    ),
    Idiom("Adjacent enemies deal 1 less damage.", rf"\bdeals? ({N}) less damage{END}", r"has -\1 Power"),
    Idiom("Move it 1 Tile in any direction.", r"(\btiles?) in any direction\b", r"\1"),
    Idiom(
        "a Trap or Enchantment card",
        r"\ban? (?:Trap or (?:an )?Enchantment|Enchantment or (?:a )?Trap)\b",
        "an Event",
    ),
    Idiom(
        "a Consumable or Equipment card",
        r"\ban? (?:Consumable or (?:an )?Equipment|Equipment or (?:a )?Consumable)\b",
        "an Item",
    ),
    Idiom(
        "an Anima or Tamer",
        r"\ban? ((?:allied |friendly |enemy )?)(?:Anima or Tamer|Tamer or Anima)\b",
        r"a \1being",
    ),
    Idiom("Place a Wolf token, tapped.", rf"(\btokens?\b[^.,]*), tapped{END}", r"\1"),
    Idiom(
        "Place a Wolf token on an empty Outpost Tile.",
        r"(\btokens? )on (?:an )?empty Outpost tiles?",
        r"\1in your Outpost",
    ),
    Idiom(
        "Return up to two Anima from your Beyond to your Hand.",
        rf"{SENTENCE}return up to (?:two|2) (\w+?)s?(?: cards)? (from your Beyond(?: Zone)? to your "
        rf"hand){END}",
        r"You may return a \1 \2. You may return a \1 \2",
    ),
    Idiom("If it is Frozen, also draw a card.", rf"{CLAUSE}(?:also|additionally,) (?!be\b)", ""),
    Idiom("It also takes 1 damage.", r" also (?=(?:gains?|gets?|takes?|has|have|recovers?|suffers?)\b)", " "),
    Idiom(
        "1 mana: Deals 2 damage.",
        r"(?:(?<=[^:]\): )|(?<=mana: )|(?<=damage\. ))(?:this ability )?(deal|inflict|heal|grant|restore)s\b",
        r"\1",
    ),
    Idiom("Deals 2 damage.", r"(?:^|(?<=[.:] ))(deal|inflict|heal|grant|restore)s\b", r"\1", on=ONE_SHOTS),
    Idiom("This deals 2 more damage but has -1 Mobility.", r",? but (?=has|have|gets|loses|takes)", " and "),
    _sharing("Deal 2 damage and inflict Stun(1) on target enemy.", _HARM),
    _sharing("Recover(2) and Cleanse target ally.", _HELP),
    Idiom(
        "Recover(2) and Cleanse this unit.",
        rf"({_HELP}) and ({_HELP}) (?:on |to )?({THIS}|(?:it)?self|the caster|your Castle){END}",
        _on_itself,
    ),
    Idiom(
        "Deal 1 damage, then move 1 Tile.",
        rf"(?:(?<=\): )|(?<=\bthen ))move (?=(?:up to )?{NUMBER} tiles?{END})",
        "move this ",
        on=BEINGS,
    ),
    Idiom(
        "Hide (1 Mana, Self): Stealth.",
        rf"(\([^()]*\b(?:self|range {N})\b[^()]*\): )(?=(?:Stealth|Immune){END})",
        r"\1give ",
    ),
    Idiom(
        "Destroy one of the target's Equipment.",
        r"\b(destroy|vanquish) (?:one of (the target|that \w+)'s|(?:an?|one|target)( enemy)?) "
        rf"Equipment(?: cards?)?{END}",
        lambda found: f"destroy one Equipment on {found[2] or ('an enemy being' if found[3] else 'a being')}",
    ),
    Idiom(
        "Destroy a facedown Trap in range.",
        r"\b(destroy|disarm) (?:a|one|target) (?:face-? ?down )?Trap\b",
        r"\1 an enemy Trap",
    ),
    Idiom(
        "Add the top card of your Mana Source to your Mana Pool.",
        rf"\b(?:add|put|move) the top (?:card|({NUMBER}) cards) of your Mana Source (?:in)?to your Mana Pool",
        lambda found: f"add {found[1] or 1} mana",
    ),
    Idiom(
        "This unit may move 1 Tile.",
        rf"{CLAUSE}({THIS}|it) may (?:immediately |then )?move (?=(?:up to )?{NUMBER} tile)",
        r"you may move \1 ",
    ),
    Idiom("Draw two cards, then discard one.", rf"(?<=\bdiscard )({NUMBER}){END}", r"\1 card"),
    Idiom(
        "You may discard a card to draw 2 cards.",
        rf"\byou may (discard (?:a|one|1) card|(?:pay|tap) {N} mana) to (?=\w)",
        r"you may \1, then ",
    ),
    Idiom(
        "When this is vanquished, its owner draws a card.",
        rf"(\bwhen(?:ever)? {THIS} is \w+, )its (?:owner|controller) draws\b",
        r"\1draw",
    ),
    Idiom(
        "Return a vanquished Anima to your Hand.",
        r"\b(return an?) vanquished (?:allied |friendly )?(\w+) to your hand\b",
        r"\1 \2 from your Beyond to your hand",
    ),
    Idiom(
        "When the wielder is vanquished, return this card to your Hand.",
        r"(\bis vanquished, (?:you may )?return )(?:this card|this Equipment|{name}) to (?:your|its "
        r"owner's) hand"
        r"(?: instead(?: of [^.]+ Beyond(?: Zone)?)?)?",
        r"\1this card from your Beyond to your hand",
        on=("Equipment",),
    ),
    Idiom("Target enemy being cannot move for 1 turn.", rf"{_CANNOT} (for {NUMBER} turns?)", _unable),
    Idiom(
        "Target enemy cannot move until your next turn.",
        rf"{_CANNOT} until your next (?:turn|upkeep)",
        _unable_for_a_turn,
    ),
    Idiom(
        "Target enemy cannot move next turn.",
        rf"{_CANNOT} (?:(?:on|during) (?:its|their) )?next turn",
        lambda found: found[0] if re.search(r"(?i)\bwhen", found.string) else _unable_for_a_turn(found),
        on=(*BEARERS, "Consumable"),  # The others can be used on the enemy's turn, and so end too soon.
    ),
    Idiom(
        "Swap the caster's position with an ally.",
        rf"\b(?:swap|switch) (?:{THIS}|the caster)'s (?:position|place|tile) with\b",
        "swap places with",
    ),
    Idiom(
        "with 3 or less Health remaining",
        r"(\bor (?:less|fewer|more) (?:health|HP)) (?:remaining|left)\b",
        r"\1",
    ),
    Idiom(
        "If the target is vanquished this way, draw a card.",
        r"(?<=vanquished) (?:this way|by this(?: ability| damage)?)(?=,)",
        "",
    ),
)
