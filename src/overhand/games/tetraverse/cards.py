"""Tetraverse's card sheets and decks."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from overhand.cards import (
    Ability,
    Card,
    CardFormat,
    CardName,
    CardType,
    Column,
    DeckRules,
    Fault,
    Number,
    Section,
    Term,
)
from overhand.games.tetraverse.words import BEINGS, ONE_SHOTS, VOCABULARY

AILMENTS = ("burn", "poison", "stun", "freeze", "exile", "push", "pull")
_FOR_BEINGS = (*AILMENTS, "repel", "recall")
_KINDS = {"beings": BEINGS, "Anima": ("Anima",), "Tamers": ("Tamer",), "Structures": ("Structure",)}


def recipient(effect: Term) -> str:
    """Whom an effect is for: "enemies" or "allies" in range, "itself", the "castle" or the "owner"."""
    if effect.id in ("draw", "mana", "gain"):
        return "owner"
    if (who := effect.get("who")) and who.id != "target":
        return str(who.id)
    return "enemies" if effect.id in ("damage", "repel", *AILMENTS) else "allies"


def aims(ability: Ability) -> dict[str, set[str]]:
    """For "enemies" and "allies", if the ability aims at them, the kinds of unit that it can target."""
    only = ability.cost("only")
    allowed = set(_KINDS[only["kind"]] if only else (*BEINGS, "Structure"))
    found: dict[str, set[str]] = {}
    for effect in ability.effects:
        if (side := recipient(effect)) in ("enemies", "allies"):
            found.setdefault(side, set()).update(
                allowed & set(BEINGS) if effect.id in _FOR_BEINGS else allowed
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
