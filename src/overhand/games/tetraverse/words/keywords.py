"""Keywords, and what an effect can give a unit."""

from overhand.cards import CardName, Keyword, Number, OneOf, Selector, Words
from overhand.games.tetraverse.words.parts import ALL, BEARERS, LASTING, PERMANENTS

BONUS = Number(1, 9)
TIMER = Number(1, 99, default=0)
_PLUS = Number(1, 9, signed=True)
_AILMENTS = (
    *("Burn|Burned", "Poison|Poisoned", "Stun|Stunned", "Freeze|Frozen", "Exile|Exiled"),
    *("Push|pushed", "Pull|pulled"),
)

REGEN = Keyword(
    "regen",
    "Regen({n})",
    "It heals n at its owner's upkeep.",
    on=BEARERS,
    reminder="heal recover damage health during each every phase start turn itself",
    n=BONUS,
)
IMMUNE = Keyword(
    "immune",
    ["Immune", "Immune to [all] [Status] Ailments"],
    "It takes no new ailment.",
    on=BEARERS,
    reminder="cannot be inflicted affected afflicted status ailments prevents being",
)
POWER = Keyword("power", "{n} Power", "It deals n more damage to enemies.", on=BEARERS, n=_PLUS)
ARMOR = Keyword(
    "armor",
    "Armor({n})",
    "Enemies deal n less damage to it.",
    on=BEARERS,
    reminder="takes reduce abilities",
    n=BONUS,
)
STEALTH = Keyword(
    "stealth",
    "Stealth[({turns})]",
    "It gains Stealth as this takes effect.",
    on=BEARERS,
    reminder="cannot be targeted enemy abilities until removed lost when casts ability",
    turns=TIMER,
)
RANGE = Keyword("range", "{n} Range", "What it casts reaches n farther.", on=BEARERS, n=_PLUS)
HEALTH = Keyword("health", "{n} Health|HP", "It has n more health.", on="Equipment", n=_PLUS)
MOBILITY = Keyword("mobility", "{n} Mobility", "It has n more Mobility.", on="Equipment", n=_PLUS)
AURA = Keyword(
    "aura",
    "allies within {range} have {keyword}",
    "Its owner's units that near have the keyword, itself included.",
    on=PERMANENTS,
    range=Number(1, 9),
    keyword=OneOf(REGEN, IMMUNE, POWER, ARMOR),
)
RESISTS = Keyword(
    "resists",
    ["Immune to {ailment} [and {also}]", "Immune to {ailment}/{also}", "cannot be {ailment} [or {also}]"],
    "It does not take those ailments.",
    on=BEARERS,
    ailment=Words(*_AILMENTS),
    also=Words(*_AILMENTS, default="none"),
)
PREVIOUS = Keyword(
    "previous",
    ["manifests from {card}", "manifestation of {card}", "this manifests from {card}"],
    "The same as the column manifests_from.",
    on="Anima",
    card=CardName("Anima"),
)
WIELDED_BY = Keyword(
    "wielded_by",
    ["{kind} only", "equip only to [a] {kind}", "[this] can only be equipped|attached to|by [a] {kind}"],
    "It goes on no other kind of being.",
    on="Equipment",
    kind=Words("Anima", "Tamer|Tamers"),
)
KEYWORDS = (
    REGEN,
    IMMUNE,
    POWER,
    ARMOR,
    STEALTH,
    RANGE,
    HEALTH,
    MOBILITY,
    AURA,
    RESISTS,
    PREVIOUS,
    WIELDED_BY,
)

BOOSTS = (
    Selector(
        "bonus",
        ["{n} {stat}", "{n} to its {stat}"],
        "That much more of it, or less.",
        n=Number(-9, 9),
        stat=Words(
            "Power|damage",
            "Armor",
            "Mobility",
            "Range",
            "Health|HP|maximum Health|max Health|max HP",
            "Dexterity",
        ),
    ),
    REGEN,
    ARMOR,
)

_MORE = "more|additional|bonus"
_FROM = "from [all] [enemy] abilities|attacks"
MANNERS = (
    Selector(
        "stronger",
        [f"deals|deal {{n}} {_MORE} damage", f"deals|deal [an] {_MORE} {{n}} damage"],
        "It has n more Power.",
        n=BONUS,
    ),
    Selector(
        "tougher",
        [
            "takes|take {n} less damage from abilities",
            f"takes|take {{n}} less damage {_FROM}",
            "takes|take {n} less damage",
            "takes|take {n} less damage from enemies",
        ],
        "It has n more Armor.",
        n=BONUS,
    ),
)
HABITS = (
    Selector(
        "bane",
        f"deals|deal {{n}} {_MORE} damage to|against {{victims}}",
        "It has n more Power against those enemies.",
        under=LASTING,
        n=BONUS,
        victims=OneOf(ALL),
    ),
    Selector(
        "hasty",
        ["comes|come into play untapped", "enters|enter [play] untapped", "is|are placed untapped"],
        "It is not tapped when it is placed.",
        under=LASTING,
    ),
    Selector(
        "flying",
        [
            "can|may move through|over [other] units",
            "can|may move through|over occupied tiles",
        ],
        "No unit blocks its path.",
        under=LASTING,
    ),
    Selector(
        "hardy",
        "takes|take {n} less damage from all sources",
        "Burn, Poison and its allies deal less too. It comes after Armor.",
        under=LASTING,
        n=BONUS,
    ),
    Selector(
        "taunting",
        ["must be targeted if able", "must be targeted [by enemy abilities] if able|possible"],
        "An opponent who could choose it cannot choose another of your units that lacks this.",
        under=LASTING,
    ),
    Selector(
        "seeing",
        [
            "can|may target enemies with Stealth",
            "can|may target [enemy] units|beings with Stealth",
            "can|may target Stealthed [enemy] units|beings|enemies",
            "ignores|ignore Stealth",
        ],
        "Stealth hides nobody from its abilities, or from the Enchantments that it casts.",
        under=LASTING,
    ),
    Selector(
        "revealed",
        ["cannot have Stealth", "cannot benefit from Stealth"],
        "It counts as having none, and has it again afterwards.",
        under=LASTING,
    ),
    Selector("rooted", "cannot move", "As if Frozen, even if it is Immune.", under=LASTING),
    Selector(
        "silenced",
        ["cannot cast abilities", "cannot cast|use|activate [active] abilities"],
        "As if Stunned, even if it is Immune or a Structure.",
        under=LASTING,
    ),
    Selector(
        "unhealable",
        ["cannot be healed", "cannot recover|heal [damage|health]"],
        "Recover and Regen do nothing for it.",
        under=LASTING,
    ),
    Selector(
        "untrappable",
        ["cannot be targeted by enemy Traps", "cannot be targeted by Traps"],
        "To enemy Traps, it is as if it had Stealth.",
        under=LASTING,
    ),
    Selector(
        "unenchantable",
        "cannot be targeted by enemy Enchantments",
        "To enemy Enchantments, it is as if it had Stealth.",
        under=LASTING,
    ),
    Selector(
        "stunted", ["cannot manifest", "cannot be manifested"], "No later stage goes on it.", under=LASTING
    ),
)
