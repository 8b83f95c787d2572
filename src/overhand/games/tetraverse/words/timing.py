"""When an ability happens: triggers, costs and conditions."""

from typing import Any

from overhand.cards import Condition, Cost, Number, OneOf, Term, Trigger, Words
from overhand.games.tetraverse.words.parts import (
    BEARERS,
    BEINGS,
    BESIDE,
    BUILDINGS,
    COUNTER,
    GROUP,
    HAPPENINGS,
    NOUN,
    OF,
    ON_A_TILE,
    ONE,
    ONE_SHOTS,
    PERMANENTS,
    PLACE,
    PLACES,
    REGIONS,
    RESOLVED,
    STATE,
    STATUS,
    THIS,
)

_UPGRADE_COST = Number(1, 20)
_UPKEEPS = (
    "at the start of your turn",
    "at the start of each of your turns",
    "at|during|on|in [each] your upkeep [phase|step]",
    "at|during|on|in each of your upkeeps",
    "at|during|on|in the upkeep [phase|step]",
    "[at|during|on] each upkeep [phase]",
    "each turn [during|on your upkeep]",
)
_WHO = OneOf(THIS, ONE)
_VICTIM = OneOf(ONE, default=ONE)
_WATCHING: dict[str, Any] = {"on": PERMANENTS, "who": _WHO}
_SPRINGING: dict[str, Any] = {"on": (*PERMANENTS, "Trap"), "where": PLACE}


def _when(*clauses: str) -> list[str]:
    """With the opening that a Trap may have, too."""
    return [
        f"{opening} {clause}" for opening in ("when", "activate|activates [this] when") for clause in clauses
    ]


def _narrows_the_attacker(trigger: Term) -> str | None:
    """For any enemy that attacks, write "when an enemy attacks this"."""
    slots = {**dict(trigger["who"].args), "side": "either"}
    is_anyone = slots == dict(ONE.term().args)
    return "Write 'when an enemy attacks this'." if is_anyone and trigger["how"] == "attacks" else None


TRIGGERS = (
    Trigger("active", "", "When it is cast, sprung or used.", on=(*BEARERS, *ONE_SHOTS)),
    Trigger(
        "arrival",
        [
            "Arrival",
            "when [this is] placed|built|played|summoned|equipped|attached",
            "when [this is] placed or manifested",
            "when you place|build|play|equip|attach this",
            "when this enters [the Battlefield]",
            "on|upon placement|entry",
            "on|upon entering play",
        ],
        "When it is placed, built, manifested or attached. For a Castle, as its owner's first turn starts.",
        on=PERMANENTS,
    ),
    Trigger("upkeep", ["Upkeep", *_UPKEEPS], "At its owner's upkeep.", on=PERMANENTS),
    Trigger(
        "upgrade",
        ["Upgrade({n})", "Upgrade({n} mana)", "Upgrade({n}), Passive"],
        "An upgrade of cost n that gives keywords or lasting effects.",
        on=BUILDINGS,
        n=_UPGRADE_COST,
    ),
    Trigger(
        "upgrade_upkeep",
        [
            f"{upgrade}, {when}"
            for upgrade in ("Upgrade({n})", "Upgrade({n} mana)")
            for when in ("Upkeep", *_UPKEEPS)
        ],
        "An upgrade of cost n that gives an upkeep ability.",
        on=BUILDINGS,
        n=_UPGRADE_COST,
    ),
    Trigger("passive", "Passive", "While it is in play.", on=PERMANENTS),
    Trigger(
        "entry",
        ["Passive on arrival", "Passive"],
        "A passive that happens once does so when the unit comes into play.",
        on=(*BEINGS, "Structure"),
    ),
    Trigger(
        "opening",
        ["at the start of the game", "when the game starts|begins"],
        "The same as a Castle's Arrival.",
        on="Castle",
    ),
    Trigger(
        "turn_end",
        ["at the end of your turn", "at the end of each of your turns"],
        "When its owner ends their turn.",
        on=PERMANENTS,
    ),
    Trigger(
        "enters",
        _when("{who} {how} [{where}]"),
        "When such a unit comes into play. Being placed covers being built, and not manifesting.",
        who=OneOf(ONE),
        how=Words("comes into play|enters play|is played", "is placed|is built"),
        **_SPRINGING,
    ),
    Trigger(
        "brought",
        "when you {how} {who}",
        "When you bring such a unit into play.",
        on=PERMANENTS,
        who=OneOf(ONE),
        how=Words("play|place or manifest", "place|build", "manifest"),
    ),
    Trigger(
        "manifests",
        _when("{who} manifests [{where}]", "{who} is manifested [{where}]", "{who} manifests into this"),
        "When it has become its new stage.",
        who=_WHO,
        **_SPRINGING,
    ),
    Trigger(
        "vanquished",
        ["when {who} is vanquished|destroyed|defeated|killed", "when {who} dies"],
        "Just before it goes to the Beyond.",
        **_WATCHING,
    ),
    Trigger(
        "vanquishes",
        "when this vanquishes|destroys|defeats|kills {who}",
        "When one of its abilities vanquishes an enemy.",
        on=BEARERS,
        who=_VICTIM,
    ),
    Trigger(
        "damaged",
        ["when {who} takes damage", "when {who} is damaged", "when {who} is dealt damage"],
        "When it takes any damage, that of Burn and Poison too.",
        **_WATCHING,
    ),
    Trigger(
        "attacked",
        [
            "when an enemy attacks this",
            "when this is attacked|hit",
            "when this is attacked|hit by an enemy [unit|ability]",
            "when an enemy [unit] attacks|hits this",
        ],
        "When an enemy damages it with an active ability or an Enchantment.",
        on=BEARERS,
    ),
    Trigger(
        "hits",
        ["when this damages|hits {who}", "when this deals damage [to {who}]"],
        "When it damages an enemy with an active ability or an Enchantment.",
        on=BEARERS,
        who=_VICTIM,
    ),
    Trigger(
        "casts",
        [
            *_when("{who} casts|uses an ability [{where}]", "{who} activates an ability [{where}]"),
            "after {who} casts|uses an ability",
        ],
        "After it casts an active ability or an Enchantment. On a Trap that negates it, before.",
        who=_WHO,
        **_SPRINGING,
    ),
    Trigger(
        "moves",
        [
            *_when(
                "{who} moves [{where}]",
                "{who} steps|comes|enters {where}",
                "{who} moves to|onto a tile {where}",
                "{who} ends its move|movement {where}",
            ),
            "after {who} moves",
        ],
        "After it walks, by where it stops.",
        who=_WHO,
        **_SPRINGING,
    ),
    Trigger(
        "plays",
        ["when you play|use|cast one {type}", "when you play|use|cast a {type} card"],
        "When you play such a card. A Trap is played when it is set.",
        on=PERMANENTS,
        type=Words("Trap", "Enchantment", "Event", "Consumable", "Equipment", "Item", "Landscape"),
    ),
    Trigger(
        "enchants",
        [*_when("{who} casts an Enchantment [{where}]"), "after {who} casts an Enchantment"],
        "After it casts one. On a Trap, which must negate it, before.",
        who=_WHO,
        **_SPRINGING,
    ),
    Trigger(
        "springs",
        ["when you spring|activate|trigger a Trap", "when one of your Traps is sprung|activated|triggered"],
        "After you spring one.",
        on=PERMANENTS,
    ),
    Trigger(
        "targeted",
        _when(
            "{who} is targeted [by an enemy ability]",
            "{who} is targeted by an enemy [unit|being]",
            "{who} becomes the target of an enemy ability",
            "an enemy [unit|being|ability] targets {who}",
        ),
        "In the middle of a cast, once the enemy has chosen that ally.",
        on="Trap",
        who=OneOf(ONE),
    ),
    Trigger(
        "threatened",
        _when(
            "{who} would take damage [from an enemy ability]",
            "{who} would be damaged|attacked|hit [by an enemy ability]",
            "{who} would be dealt damage [by an enemy ability]",
            "an enemy [unit|being|ability] would damage {who}",
            "an enemy [unit|being] attacks {who}",
            "{who} is attacked [by an enemy]",
            "an enemy [unit|being|ability] would deal damage to {who}",
        ),
        "In the middle of a cast, just before it damages that ally. Burn and Poison are no casts.",
        on="Trap",
        who=OneOf(ONE),
    ),
    Trigger(
        "harmed",
        [
            "when {who} {how} this",
            "when {who} deals damage to this",
            "when this is {how} by {who}",
            "when this takes damage from {who}",
            "when this is dealt damage by {who}",
        ],
        "When such an enemy, as it stands then, damages it with any ability. It attacks only with an active "
        "ability or an Enchantment.",
        on=BEARERS,
        check=_narrows_the_attacker,
        who=OneOf(ONE),
        how=Words("damages|damaged", "attacks|attacked|hits|hit", default="damages"),
    ),
)

COSTS = (
    Cost(
        "mana",
        ["{n} mana", "cost|mana {n}"],
        "The cost of casting it.",
        on=(*BEARERS, "Trap", "Enchantment"),
        n=Number(0, 20),
    ),
    Cost(
        "range",
        ["range {n}", "{n} range", "range({n})", "self"],
        "It reaches n steps, not 1.",
        on=ON_A_TILE,
        under=RESOLVED,
        n=Number(0, 9, default=0),
    ),
    Cost("aoe", ["AoE", "area of effect"], "It covers everything in range, not one target.", under=RESOLVED),
    Cost(
        "only",
        "{kind} only",
        "It aims at no other kind of unit.",
        under=RESOLVED,
        kind=Words("beings", "Anima", "Tamers", "Structures"),
    ),
    Cost(
        "upgrade",
        ["Upgrade({n})", "Upgrade({n} mana)"],
        "The ability is an upgrade of cost n.",
        on=BUILDINGS,
        under=("active", *HAPPENINGS),
        n=_UPGRADE_COST,
    ),
    Cost(
        "once",
        "once per|each|a turn",
        "It is cast or triggered at most once in each player's turn, even if you decline it.",
        on=PERMANENTS,
        under=("active", *HAPPENINGS),
    ),
    Cost("sight", "ignoring|ignores Stealth", "Stealth hides nobody from it.", under="active"),
    Cost(
        "spend",
        "remove|spend {n} {counter} counter[s] [from this]",
        "Its unit must have so many, and loses them.",
        on=BEARERS,
        n=Number(1, 20),
        counter=COUNTER,
    ),
)

_UNITS = OneOf(
    ONE,
    GROUP.selector("no", "no {groups}", "None fits."),
    GROUP.selector(
        "at_least", ["{n} or more {groups}", "at least {n} {groups}"], "That many fit.", n=Number(1, 9)
    ),
)
_BOUND = Words("less|fewer|lower", "more|greater|higher")

CONDITIONS = (
    Condition("control", "you control|have {units}", "Counting allies.", units=_UNITS),
    Condition("opposed", "your opponent controls|has {units}", "Counting enemies.", units=_UNITS),
    Condition("there", "there is {units}", "Counting all units.", units=_UNITS),
    Condition(
        "near",
        ["{units} is {where}", "[this is] adjacent|next to {units}"],
        "Counting the units there.",
        on=ON_A_TILE,
        units=_UNITS,
        where=OneOf(*PLACES, default=BESIDE),
    ),
    Condition("is", ["{of} is {state}", "{of} is already {state}"], "It is so.", of=OF, state=STATE),
    Condition("is_not", ["{of} is not {state}", "{of} isn't {state}"], "It is not.", of=OF, state=STATE),
    Condition("is_a", "{of} is a {noun}", "It is of that kind.", of=OF, noun=NOUN),
    Condition(
        "has", ["{of} has {status}", "{of} already has {status}"], "It has that status.", of=OF, status=STATUS
    ),
    Condition(
        "health",
        ["{of} has {n} or {bound} health|HP [left|remaining]", "{of} has {n} health|HP or {bound}"],
        "By the health that it has left.",
        of=OF,
        n=Number(1, 99),
        bound=_BOUND,
    ),
    Condition("at", "{of} is {where}", "It stands there.", of=OF, where=OneOf(*REGIONS, BESIDE)),
    Condition(
        "moved", ["{of} has moved this turn", "{of} moved this turn"], "It has taken steps.", of=OneOf(THIS)
    ),
    Condition(
        "still",
        [
            "{of} has not moved this turn",
            "{of} did not move this turn",
            "{of} hasn't moved this turn",
            "{of} did not move",
            "{of} didn't move [this turn]",
        ],
        "It has taken no steps.",
        of=OneOf(THIS),
    ),
    Condition(
        "hand",
        "you have {n} or {bound} cards in [your] hand",
        "By the size of your hand.",
        n=Number(0, 20),
        bound=_BOUND,
    ),
    Condition("empty_hand", ["your hand is empty", "you have no cards in [your] hand"], "You hold no card."),
    Condition(
        "fell",
        [
            "the target is vanquished|destroyed|defeated",
            "it is vanquished|destroyed|defeated",
            "it dies",
            "that unit|being|enemy is vanquished|destroyed|defeated",
            "this|that vanquishes|destroys|defeats|kills it",
            "this|that vanquishes|destroys|defeats|kills the target",
            "this|that vanquishes|destroys|defeats|kills a unit|enemy",
        ],
        "The effect before it vanquished a unit.",
        under=RESOLVED,
        follows=("damage", "vanquish"),
    ),
    Condition(
        "laid", "you control|have a {type} [in play]", "It is on the board.", type=Words("Landscape", "Trap")
    ),
    Condition("did", "you do", "You accepted.", under=RESOLVED, follows="may"),
    Condition(
        "has_counters",
        [
            "{of} has {n} or {bound} {counter} counters",
            "there are {n} or {bound} {counter} counters on {of}",
            "{of} has {n} or {bound} {counter} counter[s] [on it]",
        ],
        "It has so many of that name.",
        of=OF,
        n=Number(0, 20),
        bound=_BOUND,
        counter=COUNTER,
    ),
)
