"""The words of Tetraverse's card text."""

from overhand.cards import Cost, Keyword, Number, OneOf, Selector, Trigger, Verb, Vocabulary, Words

BEINGS = ("Anima", "Tamer")
BUILDINGS = ("Structure", "Castle")
UNITS = (*BEINGS, *BUILDINGS)
ONE_SHOTS = ("Trap", "Enchantment", "Consumable")

_BEARERS = (*UNITS, "Equipment")
_ON_A_TILE = (*_BEARERS, "Trap", "Enchantment")
_RESOLVED = ("active", "arrival", "upkeep", "upgrade_upkeep")

# These bounds keep the sum of a unit's card, upgrades and Equipment within an int8.
_BONUS = Number(1, 9)
_PLUS = Number(1, 9, signed=True)
_AMOUNT = Number(1, 99)
_TURNS = Number(1, 99)
_TIMER = Number(1, 99, default=0)

_REGEN = Keyword("regen", "Regen({n})", "It heals n at its owner's upkeep.", on=_BEARERS, n=_BONUS)
_IMMUNE = Keyword("immune", "Immune", "It takes no new ailment.", on=_BEARERS)
_POWER = Keyword("power", "{n} Power", "It deals n more damage to enemies.", on=_BEARERS, n=_PLUS)
_ARMOR = Keyword("armor", "Armor({n})", "Enemies deal n less damage to it.", on=_BEARERS, n=_BONUS)
_STEALTH = Keyword(
    "stealth", "Stealth[({turns})]", "It gains Stealth as this takes effect.", on=_BEARERS, turns=_TIMER
)
_RANGE = Keyword("range", "{n} Range", "What it casts reaches n farther.", on=_BEARERS, n=_PLUS)
_HEALTH = Keyword("health", "{n} Health", "It has n more health.", on="Equipment", n=_PLUS)
_MOBILITY = Keyword("mobility", "{n} Mobility", "It has n more Mobility.", on="Equipment", n=_PLUS)
_AURA = Keyword(
    "aura",
    "allies within {range} have {keyword}",
    "Its owner's units that near have the keyword, itself included.",
    on=(*_BEARERS, "Landscape"),
    range=Number(1, 9),
    keyword=OneOf(_REGEN, _IMMUNE, _POWER, _ARMOR),
)

_WHO = OneOf(
    Selector("itself", "itself", "The unit that has or casts the ability.", on=(*_BEARERS, "Enchantment")),
    Selector("castle", "your Castle", "Its owner's Castle, at any distance."),
    default=Selector("target", "the target", "The target, or each unit in the area. It goes without saying."),
)

VOCABULARY = Vocabulary(
    _REGEN,
    _IMMUNE,
    _POWER,
    _ARMOR,
    _STEALTH,
    _RANGE,
    _HEALTH,
    _MOBILITY,
    _AURA,
    Trigger("active", "", "When it is cast, sprung or used.", on=(*UNITS, *ONE_SHOTS)),
    Trigger("arrival", "Arrival", "When it is placed, built or manifested.", on=(*BEINGS, "Structure")),
    Trigger("upkeep", "Upkeep", "At its owner's upkeep.", on=_BEARERS),
    Trigger(
        "upgrade", "Upgrade({n})", "An upgrade of cost n that gives keywords.", on=BUILDINGS, n=Number(1, 20)
    ),
    Trigger(
        "upgrade_upkeep",
        "Upgrade({n}), Upkeep",
        "An upgrade of cost n that gives an upkeep ability.",
        on=BUILDINGS,
        n=Number(1, 20),
    ),
    Cost("mana", "{n} mana", "The cost of casting it.", on=UNITS, n=Number(0, 20)),
    Cost("range", "range {n}", "It reaches n steps, not 1.", on=_ON_A_TILE, under=_RESOLVED, n=Number(0, 9)),
    Cost("aoe", "AoE", "It covers everything in range, not one target.", under=_RESOLVED),
    Cost(
        "only",
        "{kind} only",
        "It aims at no other kind of unit.",
        under=_RESOLVED,
        kind=Words("beings", "Anima", "Tamers", "Structures"),
    ),
    Verb("damage", "deal {n} damage [to {who}]", "Damage an enemy.", under=_RESOLVED, n=_AMOUNT, who=_WHO),
    Verb(
        "burn",
        "Burn({n},{turns})",
        "n damage at that many upkeeps.",
        under=_RESOLVED,
        n=_AMOUNT,
        turns=_TURNS,
    ),
    Verb(
        "poison", "Poison({n},{turns})", "Like Burn, and beside it.", under=_RESOLVED, n=_AMOUNT, turns=_TURNS
    ),
    Verb("stun", "Stun({turns})", "An enemy being cannot cast.", under=_RESOLVED, turns=_TURNS),
    Verb("freeze", "Freeze({turns})", "An enemy being cannot move.", under=_RESOLVED, turns=_TURNS),
    Verb("exile", "Exile({turns})", "An enemy being is vanquished then.", under=_RESOLVED, turns=_TURNS),
    Verb("push", "Push({n})", "Move an enemy being away.", on=_ON_A_TILE, under=_RESOLVED, n=_BONUS),
    Verb("pull", "Pull({n})", "Move an enemy being nearer.", on=_ON_A_TILE, under=_RESOLVED, n=_BONUS),
    Verb("recover", "Recover({n}) [on {who}]", "Heal an ally.", under=_RESOLVED, n=_AMOUNT, who=_WHO),
    Verb(
        "immune",
        "give Immune[({turns})] [to {who}]",
        "An ally takes no new ailment.",
        under=_RESOLVED,
        turns=_TIMER,
        who=_WHO,
    ),
    Verb("cleanse", "Cleanse [{who}]", "Remove an ally's ailments.", under=_RESOLVED, who=_WHO),
    Verb(
        "stealth",
        "give Stealth[({turns})] [to {who}]",
        "Enemies cannot target an ally.",
        under=_RESOLVED,
        turns=_TIMER,
        who=_WHO,
    ),
    # Under a passive, a being could come back and be placed again without end.
    Verb("repel", "return the|each enemy to [its owner's] hand", "An enemy being goes back.", under="active"),
    Verb("recall", "return the|each ally to [your] hand", "An allied being goes back.", under="active"),
    Verb(
        "draw",
        ["draw {n} card[s]", "draw a card"],
        "Its owner draws.",
        under=_RESOLVED,
        n=Number(1, 9, default=1),
    ),
    Verb("mana", "add {n} mana", "From the Mana Source to the Pool, untapped.", under=_RESOLVED, n=_BONUS),
    Verb(
        "gain",
        "gain {keyword}",
        "The upgraded unit has the keyword.",
        under="upgrade",
        keyword=OneOf(_REGEN, _IMMUNE, _POWER, _ARMOR, _STEALTH, _RANGE, _HEALTH, _AURA),
    ),
    paid="active",
    max_abilities=6,
    max_effects=4,
)
