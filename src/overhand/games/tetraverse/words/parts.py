"""Card types, and the selectors, amounts and durations that other phrases share."""

from overhand.cards import (
    END_OF_TURN,
    NO_DURATION,
    Amount,
    CardName,
    Duration,
    Group,
    Label,
    Number,
    OneOf,
    Selector,
    Words,
    stat_filter,
)

COPIES = 3
"""Of a card in a deck."""

BEINGS = ("Anima", "Tamer")
BUILDINGS = ("Structure", "Castle")
UNITS = (*BEINGS, *BUILDINGS)
ONE_SHOTS = ("Trap", "Enchantment", "Consumable")
BEARERS = (*UNITS, "Equipment")
PERMANENTS = (*BEARERS, "Landscape")
ON_A_TILE = (*PERMANENTS, "Trap", "Enchantment")

GUARDING = ("targeted", "threatened")
"""The triggers of Traps that interrupt a cast for the sake of an ally."""
NAMING_TRIGGERS = (
    *GUARDING,
    "enters",
    "brought",
    "manifests",
    "damaged",
    "attacked",
    "harmed",
    "hits",
    "casts",
    "enchants",
    "moves",
)
HAPPENINGS = (*NAMING_TRIGGERS, "vanquished", "vanquishes", "plays", "springs", "turn_end")
RESOLVED = ("active", "arrival", "entry", "opening", "upkeep", "upgrade_upkeep", *HAPPENINGS)
"""The triggers of abilities that happen, as opposed to those that hold."""
LASTING = ("passive", "upgrade")
_NAMINGS = ("target", "one", "several", "up_to", "each", "random", "enemy_castle", *NAMING_TRIGGERS)

# Places

_OF_THIS = ("", " of this", " of this tile")
_WHOSE = Words("your|your own", "enemy|the enemy|the enemy's|the opponent's", default="either")
BESIDE = Selector(
    "beside",
    ["adjacent|next to this", "adjacent|next to this tile", "adjacent"],
    "One step from the source.",
    on=ON_A_TILE,
)
IN_RANGE = Selector(
    "in_range",
    ["in|within|into range", "in|within range of this", "in the area", "within its range"],
    "In the ability's range.",
    under=RESOLVED,
)
_ROW = Selector(
    "row",
    [
        "in|on the {row}",
        "in|on {whose} {row}",
        "in|on the {whose} {row}",
        "in|on the [{whose}] {row} row|zone",
        "on a [{whose}] {row} tile",
    ],
    "In that row, of either half unless one is written.",
    whose=_WHOSE,
    row=Words("Outpost", "Auxiliary", "Frontline"),
)
_HALF = Selector(
    "half",
    ["on|in {whose} half|side|Battlefield", "on|in {whose} half|side of the board|Battlefield"],
    "On that player's three rows.",
    whose=Words(*map("|".join, _WHOSE.spellings.values())),
)
REGIONS = (_ROW, _HALF)
PLACES = (
    IN_RANGE,
    Selector(
        "within",
        [
            f"{distance}{of}"
            for distance in ("within {n}", "within {n} tile|step[s]", "within|in|into [a] range [of] {n}")
            for of in _OF_THIS
        ],
        "At most n steps from the source.",
        on=ON_A_TILE,
        n=Number(1, 9),
    ),
    BESIDE,
    Selector(
        "around",
        [
            f"{near} this{tile}"
            for near in (
                "on or|and adjacent|next to",
                "adjacent|next to or|and on",
                "adjacent to or sharing a tile with",
            )
            for tile in (" tile", "")
        ],
        "On the source's tile, or one step from it.",
        on=ON_A_TILE,
    ),
    Selector(
        "here",
        ["on|onto|sharing this tile", "on|onto this", "sharing a tile with this", "here"],
        "On the source's tile.",
        on=("Landscape", "Trap"),
    ),
    Selector(
        "beside_it",
        ["adjacent|next to the target", "adjacent|next to it", "adjacent|next to that unit"],
        "One step from what was last named.",
        under=RESOLVED,
        follows=_NAMINGS,
    ),
    Selector(
        "line",
        ["in this {line}", "in the same {line} [as this]"],
        "In the source's row or column.",
        on=ON_A_TILE,
        line=Words("row", "column"),
    ),
    *REGIONS,
    Selector(
        "anywhere",
        ["anywhere", "in play", "[anywhere] on the Battlefield|board", "at any range"],
        "On any tile.",
    ),
)
PLACE = OneOf(
    *PLACES,
    default=Selector(
        "unplaced",
        "",
        "What you choose must be in range. 'Each' and 'random' are in range if the ability has a range or "
        "AoE, or is a Trap's. All else is anywhere.",
    ),
)

# Units

_STATES = (
    *("damaged|wounded|injured", "undamaged|at full health", "tapped", "untapped", "Burning|Burned|Burnt"),
    *("Poisoned", "Stunned", "Frozen", "Exiled", "Stealthed|stealthy"),
)
STATE = Words(*_STATES)
STATUS = Words(
    *("Burn", "Poison", "Stun", "Freeze", "Exile", "Stealth", "Equipment|Equipment attached|any Equipment"),
    "an ailment|a Status Ailment|any Status Ailment",
)
_NOUNS = ("unit", "being|creature", "Anima", "Tamer", "Structure", "Castle")
NOUN = Words(*_NOUNS)
_NO_LIMIT = Selector("no_limit", "", "Whatever its numbers.")
_LIMIT = stat_filter(
    "limit",
    Words(
        "cost|placement cost|mana cost", "health|HP|remaining health", "Mobility", "Dexterity", default="cost"
    ),
    Number(0, 20),
)
_HAVING = Selector("having", ["with {status}", "that has {status}"], "With that status.", status=STATUS)
GROUP = Group(
    Words(*_NOUNS, "non-Castle unit", "non-Castle Structure", "token", default="unit"),
    before={
        "other": Words("other", default="any"),
        "state": Words(*_STATES, default="any"),
        "near": Words("adjacent|neighboring", default="any"),
        "side": Words("allied", "enemy", default="either"),
    },
    after={"place": PLACE, "limit": OneOf(_LIMIT, _HAVING, default=_NO_LIMIT)},
)

_WITH_A_UNIT = (*BEARERS, "Enchantment")
_THAT = "unit|being|enemy|ally|Anima|Tamer|Structure|target"
ITSELF = Selector(
    "itself", ["itself", "this", "self"], "The unit that has, wields or casts the ability.", on=_WITH_A_UNIT
)
THIS = Selector("this", "this", "The unit that has, wields or casts the ability.", on=_WITH_A_UNIT)
CASTLE = Selector("castle", ["your Castle", "your own Castle"], "Its owner's Castle, at any distance.")
TARGET = Selector(
    "target",
    ["the target", "the selected|chosen target"],
    "What was last named, or else a target in range, or with AoE each unit in range. It goes without saying.",
)
IT = Selector("it", ["it", "them", "each of them"], "What was last named.", under=RESOLVED, follows=_NAMINGS)
THAT = Selector(
    "that",
    [f"that {_THAT}", "that enemy|allied unit|being", "those units|beings|enemies|allies"],
    "What was last named.",
    under=RESOLVED,
    follows=_NAMINGS,
)
CULPRIT = Selector(
    "culprit",
    ["the attacker", "the attacking unit|being|enemy", "the caster"],
    "The unit that attacked or cast.",
    under=("attacked", "harmed", "casts", "enchants", *GUARDING),
)
ENEMY_CASTLE = Selector(
    "enemy_castle",
    ["the enemy Castle", "the opponent's Castle"],
    "It must be in range if the ability has one.",
)
ONE = GROUP.selector("one", ["one {group}", "a|an|any {group}"], "One that you choose.")
SEVERAL = GROUP.selector("several", "{n} {groups}", "That many that you choose.", n=Number(2, 3))
UP_TO = GROUP.selector("up_to", "up to {n} {groups}", "At most n that you choose.", n=Number(1, 3))
EACH = GROUP.selector("each", "each {group}", "All that fit.")
RANDOM = GROUP.selector("random", "a random {group}", "One picked by chance.")
# An article that opens a selector is also read as "target", which never means all of them.
ALL = GROUP.selector("all", ["each {group}", "{groups}", "[such] a {group}"], "All that fit, while they do.")

SINGLE = (ITSELF, IT, THAT, CULPRIT, ONE, RANDOM)
ANYONE = (*SINGLE, CASTLE, ENEMY_CASTLE, SEVERAL, UP_TO, EACH, TARGET)
WHO = OneOf(*ANYONE, default=TARGET)
OF = OneOf(THIS, IT, THAT, TARGET, CASTLE, ENEMY_CASTLE)

# Cards

_CARD_TYPES = (
    *("Anima", "Tamer", "being", "Structure", "unit", "manifestation", "Landscape"),
    *("Trap", "Enchantment", "Event", "Consumable|Consumable Item", "Equipment", "Item"),
)
_CARD_TYPE = Words(*_CARD_TYPES, default="any")
_ZONE = Words("hand", "Beyond|Beyond Zone")
CARD = OneOf(
    Selector(
        "a_card",
        ["one [{type}] card [{limit}]", "a {type} [{limit}]"],
        "A card of that type and cost.",
        type=_CARD_TYPE,
        limit=OneOf(
            stat_filter("cost_limit", Words("cost|placement cost|mana cost", default="cost"), Number(0, 20)),
            default=_NO_LIMIT,
        ),
    ),
    Selector("named", ["{card}", "a [card named] {card}"], "That card.", card=CardName()),
)

# Numbers

COUNTER = Label()
_BEARING = OneOf(*OF.phrases, default=THIS)
AMOUNTS = (
    GROUP.amount(
        "count",
        ["equal to the number of {groups}"],
        "How many units fit.",
    ),
    Amount(
        "measure",
        ["equal to the {stat} of|on {of}", "equal to {of}'s {stat}"],
        "The health that it has left, the damage on it, or a printed number.",
        stat=Words(
            "health|HP|remaining health|current health",
            "damage|missing health|missing HP",
            "cost|placement cost",
            "Mobility",
            "Dexterity",
        ),
        of=OF,
    ),
    Amount(
        "dealt",
        ["equal to the damage dealt|taken", "that much", "equal to the damage dealt this way"],
        "The damage that this ability has dealt, with any that triggered it.",
        follows=("damage", "damaged", "attacked", "harmed", "hits"),
    ),
    Amount(
        "cards",
        [
            "equal to the number of [{type}] cards in your {zone}",
            "equal to the number of {type}[s] in your {zone}",
        ],
        "How many such cards are there.",
        type=_CARD_TYPE,
        zone=_ZONE,
    ),
    Amount(
        "counters",
        [
            "equal to the number of {counter} counters on {of}",
            "equal to [the] [number of] {counter} counters",
        ],
        "How many it has of that name.",
        counter=COUNTER,
        of=_BEARING,
    ),
    Amount(
        "threat",
        "equal to that ability's damage",
        "The next damage that the interrupted cast would deal, with its caster's Power.",
        on="Trap",
        under=("casts", "enchants", *GUARDING),
    ),
)
_MOST = Number(1, 20, default=0)
PER = OneOf(
    GROUP.amount(
        "per_unit",
        ["for each {group} [(max {most})]", "per {group} [(max {most})]"],
        "Times the units that fit.",
        most=_MOST,
    ),
    Amount(
        "per_card",
        [
            "for each [{type}] card in your {zone} [(max {most})]",
            "for each {type} in your {zone} [(max {most})]",
        ],
        "Times those cards.",
        most=_MOST,
        type=_CARD_TYPE,
        zone=_ZONE,
    ),
    Amount(
        "per_piece",
        ["for each Equipment on this", "for each Equipment [card] attached|equipped [to this] [to it]"],
        "Times the pieces that the unit wields.",
        on=(*BEINGS, "Equipment", "Enchantment"),
    ),
    Amount(
        "per_counter",
        [
            "for each {counter} counter on {of}",
            "for each {counter} counter",
            "per {counter} counter [on {of}]",
        ],
        "Times its counters of that name.",
        counter=COUNTER,
        of=_BEARING,
    ),
    Amount(
        "per_ailment",
        ["for each ailment on {of}", "for each Status Ailment on {of}", "per [Status] Ailment on {of}"],
        "Times how many it has of Burn, Poison, Stun, Freeze and Exile.",
        of=OF,
    ),
    default=Amount("once", "", "The number as it is written."),
)

NEXT_TURN = Duration(
    "next_turn",
    ["until your next turn|upkeep", "until the start of your next turn", "for a turn"],
    "It ends as your next turn starts.",
)
DURATION = OneOf(END_OF_TURN, NEXT_TURN, default=NO_DURATION)
