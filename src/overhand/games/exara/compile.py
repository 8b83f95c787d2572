"""Rosters, and the abilities of a plain card set, to the engine's tables. `scripts.py` does any other set."""

from collections.abc import Sequence

from overhand.cards import Card, CardPack, Term
from overhand.engine.definition import Record
from overhand.games.exara.cards import LAYOUTS, stats_by_level
from overhand.games.exara.names import LAYOUT, C
from overhand.games.exara.parts import STACKS

PLAIN_EFFECTS = 3


def compile_rosters(tables: Record, pack: CardPack, card_names: Sequence[str]) -> None:
    for player, deck in enumerate(pack.decks):
        for slot, creature in enumerate(deck.cards):
            tables["roster"][player, slot] = card_names.index(creature.name)
            tables["stats"][player, slot] = stats_by_level(creature)


def _reach(target: Term) -> int | None:
    """The Reach of a selector, if it is one that a plain set can have."""
    if target.id == "this":
        return int(C.ITSELF)
    said = {name for name, slot in STACKS.slots.items() if target.get(name) != slot.default}
    if target.id not in ("one", "each") or target["side"] != "enemy" or said - {"side", "near"}:
        return None
    return {"adjacent": C.ADJACENT_ENEMY, "any": C.ANY_ENEMY}.get(target["near"])


def _plain_reach(effect: Term) -> int | None:
    """The Reach of an effect, if it is one that a plain set can have."""
    reach = _reach(effect["target"]) if effect.get("target") else C.ITSELF
    if isinstance(effect.get("n"), Term) or (effect.get("per") and effect["per"].id != "once"):
        return None
    if effect.id == "push":
        return reach if reach == C.ADJACENT_ENEMY and effect["n"] == 1 else None
    if effect.id in ("atk", "def", "movement", "exp"):
        return reach if reach == C.ITSELF else None
    return reach if effect.id in ("damage", "pierce", "devolve") else None


def is_plain(card: Card) -> bool:
    """Whether the engine's fast path can play an Ability card. A set is plain if all of its cards are."""
    ability, *more = card.abilities
    return (
        not (more or ability.condition)
        and ability.trigger.id == "use"
        and all(cost.id == "movement" for cost in ability.costs)
        and len(ability.effects) <= PLAIN_EFFECTS
        and None not in map(_plain_reach, ability.effects)
    )


def _drill(effects: Sequence[Term]) -> tuple[int, ...] | None:
    """The engine's Drill, if these effects are one."""
    amounts = [[effect["n"] for effect in effects if effect.id == id] for id in ("def", "movement", "exp")]
    guards, movements, exps = map(len, amounts)
    if guards + movements + exps < len(effects) or exps > 1:
        return None
    return *map(sum, amounts), guards, movements + exps


def compile_ability(tables: Record, card: Card, card_names: Sequence[str]) -> None:
    layout, tier = LAYOUTS.index(card["layout"]), card["tier"] - 1
    row = tables["abilities"][layout, tier]
    (ability,) = card.abilities
    cost = ability.cost("movement")
    row["card"] = card_names.index(card.name)
    row["length"] = len(ability.effects)
    row["cost"] = cost["n"] if cost else 0
    if drill := _drill(ability.effects):
        row["is_drill"], row["drill"] = True, drill
    for index, effect in enumerate(ability.effects):
        reach, chosen = _plain_reach(effect), any(term.id == "one" for term in effect.walk())
        verb = LAYOUT.enums["Verb"][f"DO_{effect.id.upper()}"]
        row["effects"][index] = verb, effect.get("n", 0), reach, chosen
        if chosen:
            row["aim"] = reach
    # It is on offer once its narrowest reach finds a stack, and the movement left covers its cost.
    tables["usable"][layout, row["effects"]["reach"].max() :, row["cost"] :] |= 1 << tier
