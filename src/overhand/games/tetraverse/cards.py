"""Tetraverse's card sheet, deck rules and effect words."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Literal, cast

from overhand.cards import (
    Ability,
    Card,
    CardFormat,
    CardName,
    CardType,
    Column,
    Cost,
    DeckRules,
    Fault,
    Keyword,
    Number,
    OneOf,
    Section,
    Selector,
    Term,
    Trigger,
    Vocabulary,
    Words,
)
from overhand.cards import Verb as AnyVerb

BEINGS = ("Anima", "Tamer")
BUILDINGS = ("Structure", "Castle")
UNITS = (*BEINGS, *BUILDINGS)
ONE_SHOTS = ("Trap", "Enchantment", "Consumable")

_BEARERS = (*UNITS, "Equipment")
_ON_A_TILE = (*_BEARERS, "Trap", "Enchantment")
_RESOLVED = ("active", "arrival", "upkeep", "upgrade_upkeep")


class Verb(AnyVerb):
    """A verb, with what the compiler needs to know of it.

    It is for `whom`, unless its `who` slot names another. `beings_only` aims it at no Structure.
    `greedy` keeps one that `mends` until an ally is hurt.
    """

    def __init__(
        self,
        id: str,
        templates: str | Sequence[str],
        meaning: str,
        /,
        *,
        whom: Literal["enemies", "allies", "owner"],
        beings_only: bool = False,
        mends: bool = False,
        under: str | Sequence[str] = _RESOLVED,
        **rest: Any,
    ) -> None:
        super().__init__(id, templates, meaning, under=under, **rest)
        self.whom, self.beings_only, self.mends = whom, beings_only, mends


_AILMENT: dict[str, Any] = {"whom": "enemies", "beings_only": True}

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
    # Events give an ailment or a buff by its place among the verbs, so a new verb goes after "stealth".
    Verb("burn", "Burn({n},{turns})", "n damage at that many upkeeps.", **_AILMENT, n=_AMOUNT, turns=_TURNS),
    Verb("poison", "Poison({n},{turns})", "Like Burn, and beside it.", **_AILMENT, n=_AMOUNT, turns=_TURNS),
    Verb("stun", "Stun({turns})", "An enemy being cannot cast.", **_AILMENT, turns=_TURNS),
    Verb("freeze", "Freeze({turns})", "An enemy being cannot move.", **_AILMENT, turns=_TURNS),
    Verb("exile", "Exile({turns})", "An enemy being is vanquished then.", **_AILMENT, turns=_TURNS),
    Verb("push", "Push({n})", "Move an enemy being away.", **_AILMENT, on=_ON_A_TILE, n=_BONUS),
    Verb("pull", "Pull({n})", "Move an enemy being nearer.", **_AILMENT, on=_ON_A_TILE, n=_BONUS),
    Verb(
        "recover", "Recover({n}) [on {who}]", "Heal an ally.", whom="allies", mends=True, n=_AMOUNT, who=_WHO
    ),
    Verb(
        "immune",
        "give Immune[({turns})] [to {who}]",
        "An ally takes no new ailment.",
        whom="allies",
        turns=_TIMER,
        who=_WHO,
    ),
    Verb("cleanse", "Cleanse [{who}]", "Remove an ally's ailments.", whom="allies", who=_WHO),
    Verb(
        "stealth",
        "give Stealth[({turns})] [to {who}]",
        "Enemies cannot target an ally.",
        whom="allies",
        turns=_TIMER,
        who=_WHO,
    ),
    Verb("damage", "deal {n} damage [to {who}]", "Damage an enemy.", whom="enemies", n=_AMOUNT, who=_WHO),
    # Under a passive, a being could come back and be placed again without end.
    Verb(
        "repel",
        "return the|each enemy to [its owner's] hand",
        "An enemy being goes back.",
        whom="enemies",
        beings_only=True,
        under="active",
    ),
    Verb(
        "recall",
        "return the|each ally to [your] hand",
        "An allied being goes back.",
        whom="allies",
        beings_only=True,
        mends=True,
        under="active",
    ),
    Verb(
        "draw",
        ["draw {n} card[s]", "draw a card"],
        "Its owner draws.",
        whom="owner",
        n=Number(1, 9, default=1),
    ),
    Verb("mana", "add {n} mana", "From the Mana Source to the Pool, untapped.", whom="owner", n=_BONUS),
    Verb(
        "gain",
        "gain {keyword}",
        "The upgraded unit has the keyword.",
        whom="owner",
        under="upgrade",
        keyword=OneOf(_REGEN, _IMMUNE, _POWER, _ARMOR, _STEALTH, _RANGE, _HEALTH, _AURA),
    ),
    paid="active",
    max_abilities=6,
    max_effects=4,
)

_KINDS = {"beings": BEINGS, "Anima": ("Anima",), "Tamers": ("Tamer",), "Structures": ("Structure",)}


def verb_of(effect: Term) -> Verb:
    return cast("Verb", VOCABULARY.phrase("verb", effect.id))


def recipient(effect: Term) -> str:
    """Whom an effect is for: "enemies" or "allies" in range, "itself", the "castle" or the "owner"."""
    if (who := effect.get("who")) and who.id != "target":
        return str(who.id)
    return verb_of(effect).whom


def aims(ability: Ability) -> dict[str, set[str]]:
    """For "enemies" and "allies", if the ability aims at them, the kinds of unit that it can target."""
    only = ability.cost("only")
    allowed = set(_KINDS[only["kind"]] if only else (*BEINGS, "Structure"))
    found: dict[str, set[str]] = {}
    for effect in ability.effects:
        if (side := recipient(effect)) in ("enemies", "allies"):
            found.setdefault(side, set()).update(
                allowed & set(BEINGS) if verb_of(effect).beings_only else allowed
            )
    return found


def upgrades(card: Card) -> list[Ability]:
    return [ability for ability in card.abilities if ability.trigger.id in ("upgrade", "upgrade_upkeep")]


def _ability_faults(card: Card, ability: Ability) -> Iterator[str]:
    aimed = aims(ability)
    if not ability.cost("aoe"):
        if len(aimed) == 2:
            yield "One target cannot be both enemy and ally. Write 'AoE', or give one effect to 'itself'."
        elif aimed and ability.trigger.id in ("upkeep", "upgrade_upkeep"):
            yield "No target is chosen at upkeep. Write 'AoE' before the colon."
    if not all(aimed.values()):
        yield "Only beings take ailments or go back to the hand, so this cannot be for 'Structures only'."
    if card.type == "Trap" and "enemies" not in aimed:
        yield "A Trap needs an effect on an enemy."
    gained = [effect["keyword"].id for effect in ability.effects if effect.id == "gain"]
    if len(set(gained)) < len(gained):
        yield "An upgrade gives each keyword once."


def _check_card(card: Card) -> Iterator[Fault]:
    for name, abilities, most in (
        ("active abilities", card.triggered("active"), 1 if card.type in ONE_SHOTS else 2),
        ("Arrival abilities", card.triggered("arrival"), 1),
        ("Upkeep abilities", card.triggered("upkeep"), 1),
        ("upgrades", upgrades(card), 2),
    ):
        if len(abilities) > most:
            yield Fault(f"It has {len(abilities)} {name}, and the most is {most}.", column="text")
    for ability in card.abilities:
        yield from (Fault(message, column="text") for message in _ability_faults(card, ability))


def _check_set(cards: Sequence[Card]) -> Iterator[Fault]:
    earlier = {card.name: card["manifests_from"] for card in cards}
    for card in cards:
        stages: set[str] = set()
        stage = card.name
        while stage and stage not in stages:
            stages.add(stage)
            stage = earlier[stage]
        if stage == card.name:
            yield Fault("Its earlier stages lead back to itself.", column="manifests_from", card=card)


_TYPES = [
    CardType("Anima", "A being that can manifest into later stages."),
    CardType("Tamer", "A being that builds Structures."),
    CardType("Structure", "A unit that never moves."),
    CardType("Castle", "The Structure that starts in play, and must not fall."),
    CardType("Landscape", "Lowers costs on and beside its tile."),
    CardType("Trap", "Lies face down until it is sprung.", implied="active", requires=("active",)),
    CardType(
        "Enchantment", "An ability that a being casts from the hand.", implied="active", requires=("active",)
    ),
    CardType("Consumable", "Acts once, free and at any range.", implied="active", requires=("active",)),
    CardType("Equipment", "Gives its passives to the being that wields it."),
]

FORMAT = CardFormat(
    data=Path(__file__).parent / "data",
    default_decks=("embers", "tides"),
    types=_TYPES,
    columns=[
        Column(
            "cost",
            Number(0, 20),
            "Mana to place, cast or spring it.",
            on=(*BEINGS, "Structure", "Landscape", "Trap", "Enchantment"),
        ),
        Column(
            "health",
            Number(1, 80),
            "The damage that vanquishes it.",
            on=(*BEINGS, "Structure"),
            aliases=("hp",),
        ),
        Column("mobility", Number(0, 9), "The steps that it can take in a turn.", on=BEINGS),
        Column(
            "dexterity",
            Number(0, 99),
            "What a being can wield, or what Equipment takes of that.",
            on=(*BEINGS, "Equipment"),
        ),
        Column(
            "manifests_from",
            CardName("Anima"),
            "Its previous stage.",
            on="Anima",
            optional=True,
            aliases=("previous",),
        ),
    ],
    vocabulary=VOCABULARY,
    deck_rules=DeckRules(
        [
            Section("main", 40, 40, types=tuple(type.name for type in _TYPES if type.name != "Castle")),
            Section("castle", 1, 1, types=("Castle",)),
        ],
        copies=3,
        most={"Landscape": 1},
    ),
    max_cards=1000,
    check_card=_check_card,
    check_set=_check_set,
)
