"""Idioms for effects that last, and for discounts."""

import re

from overhand.cards.idioms import Idiom
from overhand.games.tetraverse.words.idioms.patterns import (
    CLAUSE,
    END,
    GIFT,
    MORE,
    STATE,
    THIS,
    N,
)


def _named_ability(found: re.Match[str]) -> str:
    """Only if the card has one active ability, so that what holds for it holds for all."""
    heads = re.findall(r"([A-Z][\w' -]*?) \([^()]*\bMana\b[^()]*\)", found.string.replace("Upgrade", ""))
    named = len(heads) == 1 and heads[0].strip().lower() == found[1].lower()
    return f"this's abilities {found[2]}" if named else found[0]


_AROUND = r"on or (?:adjacent|next) to this tile"

LASTING = (
    Idiom(
        "Passive: Adjacent allies have Regen(1). Upgrade(2): They also have +1 Range.",
        rf"(\bpassive: ([\w ]+?) (?:have|are) {GIFT}\. upgrade ?\({N}\): )"
        r"they (?:also )?(have|are)(?: also)? ",
        r"\1\2 \3 ",
    ),
    Idiom(
        "Upgrade(2): Abilities deal 1 more damage.",
        rf"(\bupgrade ?\({N}\): )(?:its )?abilities (?=deal|have|cost)(?![^.]* for )",
        r"\1this's abilities ",
    ),
    Idiom(
        "Reduces the cost of Tamers placed on this Tile by 1.",
        rf"\breduces? the (?:mana )?cost of (\w+ (?:placed|built|manifested) [^.]+?) by ({N})(?: mana)?",
        r"\1 cost \2 less",
    ),
    Idiom(
        "Reduces placement costs on adjacent Tiles by 1.",
        rf"\breduces? (placement|manifestation|ability) costs on adjacent tiles by ({N})",
        r"reduce the \1 cost of adjacent units by \2",
    ),
    Idiom(
        "Tamers cost 1 less to place on or adjacent to this Tile.",
        rf"\b(costs? {N} less(?: mana)? to (?:place|build|manifest|play)) "
        rf"({_AROUND}|(?:on|adjacent to) this tile)",
        r"\2 \1",
    ),
    Idiom(
        "Structures built on this Tile cost 1 less to place.",
        rf"(\b(?:built|placed) [^.,]+ costs? {N} less(?: mana)?) to (?:place|build)\b",
        r"\1",
    ),
    Idiom(
        "Units on or adjacent to this Tile cost 1 less. Allies on those Tiles have Regen(1).",
        rf"(\b({_AROUND})\b[^.]*\. [^.]*?)\bon (?:those|these) tiles",
        r"\1\2",
    ),
    Idiom("This deals +1 damage.", rf"\b(deals?) \+({N}) (?:{MORE} )?damage", r"\1 \2 more damage"),
    Idiom("more damage to Burned targets", rf"(\bdamage (?:to|against) {STATE}) targets\b", r"\1 units"),
    Idiom(
        "This takes 1 less damage and has -1 Mobility.",
        rf"(\b{THIS} (?:deals|takes) {N} \w+ damage(?: from \w+)?),? and (?:has|gets) ",
        lambda found: f"{found[1]} and this has ",
    ),
    Idiom(
        "The wielder has +3 Health and takes 1 less damage.",
        rf"^((?:passive: )?(?:the )?wielder has {GIFT}),? and "
        rf"(?=(?:takes|deals) {N} [\w ]+\.?$)(?!.* (?:while|if|as) )",
        r"\1. The wielder ",
    ),
    Idiom(
        "Adjacent units pay 1 less Mana for placement, abilities and manifestation.",
        rf"\bpay ({N} less)(?: mana)? for placement, abilities,? and manifestation",
        r"cost \1 to play or cast",
    ),
    Idiom(
        "Your Castle takes 2 less damage while this is adjacent to it.",
        rf"(\byour Castle [^.]* (?:while|as long as) {THIS} is adjacent to) it\b",
        r"\1 your Castle",
    ),
    Idiom(
        "while this is adjacent to your Castle",
        rf"(\b(?:while|as long as|if) (?:{THIS} is )?(?:adjacent|next) to) (?:(your)|the enemy) Castle\b",
        lambda found: f"{found[1]} an {'allied' if found[2] else 'enemy'} Castle",
    ),
    Idiom(
        "Enemy abilities cost 1 more Mana.",
        rf"\benemy abilities( (?:cast )?within range {N})? (costs? {N} (?:more|extra|additional))",
        lambda found: f"the abilities of enemies{(found[1] or '').replace('cast ', '')} {found[2]}",
    ),
    Idiom(
        "Allies deal 1 extra damage with their abilities.",
        rf"(\b(?:{MORE}|\+{N}) damage) with (?:all )?(?:their |its )?(?:active |damaging )?abilities\b",
        r"\1",
    ),
    Idiom(
        "Shot (1 Mana): Deal 1 damage. Upgrade(3): Shot deals 1 extra damage.",
        rf"(?<=\): )((?-i:[A-Z][\w']*(?: [A-Z][\w']*)?)) ((?:deals|has|gains|gets|costs) \+?{N} "
        rf"(?:{MORE} damage|damage|Range|less(?: mana)?)){END}",
        _named_ability,
        on=("Structure", "Castle"),
    ),
    Idiom(
        "Adjacent units and units sharing this Tile have Regen(1).",
        r"\badjacent ((?:allied |friendly )?\w+) and (?:\1|those) (?:sharing|on) (?:this tile|its tile|a "
        r"tile with this"
        r"(?: Landscape)?)",
        r"\1 on or adjacent to this tile",
    ),
    Idiom(
        "Adjacent units cast abilities for 1 less Mana.",
        rf"\bcast (?:their )?abilities for ({N} less)(?: mana)?",
        r"pay \1 for abilities",
    ),
    Idiom(
        "Placement, ability and manifestation costs of adjacent units are reduced by 1.",
        rf"{CLAUSE}(?:the )?((?:placement|ability|manifestation)[\w, ]*? costs? of [^.]+?) (?:is|are) "
        rf"reduced (by {N})",
        r"reduce the \1 \2",
    ),
    Idiom(
        "Reduce the placement, ability and manifestation costs of adjacent units by 1.",
        rf"\breduces? the placement, ability,? and manifestation costs? of ([^.]+?) by ({N})(?: mana)?",
        r"\1 cost \2 less to play or cast",
    ),
    Idiom(
        "Upgrades on your Structures cost 1 less.",
        r"\b(?:upgrades (?:on|of|for) your Structures|your Structures' upgrades|your Structure upgrades)\b",
        "your upgrades",
    ),
    Idiom(
        "This has +1 Range on all abilities.",
        r"(?<=Range) (?:on|to|for) (?:all )?(?:of )?(?:its |their )?(?:active )?abilities\b",
        "",
    ),
    Idiom(
        "Abilities cost 1 less Mana for adjacent units.",
        rf"{CLAUSE}abilities (cost {N} less(?: mana)?) for ([^.(]+?)(?=\.|$| \()",
        r"the abilities of \2 \1",
    ),
    Idiom(
        "Manifestations on this Tile cost 1 less.",
        rf"{CLAUSE}(?:your )?manifest(?:ations?|ing)((?: (?:on|adjacent|within) [^.]+?)?) costs? ({N} "
        r"less(?: mana)?)",
        r"Anima\1 cost \2 to manifest",
    ),
    Idiom(
        "Reduce the placement cost of adjacent Structures by 1.",
        rf"\breduces? the (placement|manifestation|ability) (?:mana )?costs? of ([^.]+?) by ({N})(?: mana)?",
        lambda found: {
            "p": f"{found[2]} cost {found[3]} less to place",
            "m": f"{found[2]} cost {found[3]} less to manifest",
            "a": f"the abilities of {found[2]} cost {found[3]} less",
        }[found[1][0].lower()],
    ),
    Idiom(
        "Your Traps cost 1 less Mana to activate.",
        rf"(\b(?:Traps|Enchantments|abilities)\b[^.]* costs? {N} less(?: mana)?) to "
        r"(?:activate|cast|spring)\b",
        r"\1",
    ),
    Idiom(
        "Beings placed adjacent to this enter play untapped.",
        r"\b(?:allied |friendly )?(beings|Anima|Tamers) (?:you place|placed) ([^.]*?(?:enter|come into)(?: "
        r"play)? untapped)",
        r"allied \1 \2",
    ),
)
