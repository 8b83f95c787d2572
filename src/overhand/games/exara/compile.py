"""Parsed cards to the engine's tables."""

from collections.abc import Sequence

from overhand.cards import Card, CardPack
from overhand.engine.definition import Record
from overhand.games.exara.cards import CHOSEN, LAYOUTS, THIS, stats_by_level
from overhand.games.exara.names import LAYOUT, C

REACHES = {
    "this": C.ITSELF,
    "an_enemy": C.ANY_ENEMY,
    "each_enemy": C.ANY_ENEMY,
    "an_adjacent": C.ADJACENT_ENEMY,
    "each_adjacent": C.ADJACENT_ENEMY,
}


def compile_rosters(tables: Record, pack: CardPack, card_names: Sequence[str]) -> None:
    for player, deck in enumerate(pack.decks):
        for slot, creature in enumerate(deck.cards):
            tables["roster"][player, slot] = card_names.index(creature.name)
            tables["stats"][player, slot] = stats_by_level(creature)


def compile_ability(tables: Record, card: Card, card_names: Sequence[str]) -> None:
    layout, tier = LAYOUTS.index(card["layout"]), card["tier"] - 1
    row = tables["abilities"][layout, tier]
    (ability,) = card.abilities
    cost = ability.cost("movement")
    row["card"] = card_names.index(card.name)
    row["length"] = len(ability.effects)
    row["cost"] = cost["n"] if cost else 0
    for index, effect in enumerate(ability.effects):
        selector = effect["target"].id if effect.get("target") else THIS.id
        reach = REACHES[selector]
        verb = LAYOUT.enums["Verb"][f"DO_{effect.id.upper()}"]
        row["effects"][index] = verb, effect.get("n", 0), reach, selector in CHOSEN
        if selector in CHOSEN:
            row["aim"] = reach
    if LAYOUT.enums["Trigger"][f"ON_{ability.trigger.id.upper()}"] == C.ON_USE:
        # It is on offer once its narrowest reach finds a stack, and the movement left covers its cost.
        tables["usable"][layout, row["effects"]["reach"].max() :, row["cost"] :] |= 1 << tier
