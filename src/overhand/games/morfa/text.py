"""Morfa's table in words."""

from collections.abc import Sequence
from typing import Any

from overhand.cards import CardPack
from overhand.engine.definition import Position
from overhand.games.morfa.names import DECISIONS, FIELDS


def render(position: Position, player: int | None, pack: CardPack) -> str:
    lines = [f"Morfa, turn {position['turn']}: player {position['turn_player']}, {actions_left(position)}"]
    for field in FIELDS:
        lines.append(f"{field.capitalize()} field")
        units = [
            f"  Player {owner}  {spot:<9} {_unit(unit, position['_totals'][owner][spot])}"
            for owner, side in enumerate(position["players"])
            for spot, unit in side["units"].items()
            if field_of(owner, spot) == field
        ]
        lines += units or ["  empty"]
    for owner, side in enumerate(position["players"]):
        lines += [
            f"Player {owner}{' (you)' if owner == player else ''}: {side['mana']} mana, "
            f"quick tokens {side['quick_tokens']}, deck {sum(side['deck'].values())}, "
            f"discard {sum(side['discard'].values())}",
            *(
                f"  {zone.capitalize()}: {'; '.join(_piece(piece, pack) for piece in side[zone])}"
                for zone in ("hand", "library", "enchantments")
                if side[zone]
            ),
        ]
    return "\n".join(lines + under_way(position, pack))


def actions_left(position: Position) -> str:
    left = f"{position['actions']} action{'' if position['actions'] == 1 else 's'} left"
    return left + (" and a free Swift" if position["swift"] else "")


def field_of(owner: int, spot: str) -> str:
    return {"obelisk": "middle", "pylon": FIELDS[2 * owner]}.get(spot, spot.split()[0])


def piece_load(piece: dict[str, Any]) -> list[str]:
    tokens = [f"{piece['atk']:+}/{piece['hp']:+} in tokens"] if piece["atk"] or piece["hp"] else []
    return [name for _, name in piece["attached"]] + tokens


def _unit(unit: dict[str, Any], totals: dict[str, Any]) -> str:
    atk = "" if unit["card"] in ("Obelisk", "Pylon") else f"ATK {max(0, totals['atk'])}, "
    notes = [
        f"{unit['card']}: {atk}HP {totals['hp'] - unit['damage']} of {totals['hp']}",
        *totals["keywords"],
    ]
    notes += [f"Armor {totals['armor']}"] * (totals["armor"] > 0) + [f"rage {unit['rage']}"] * (
        unit["rage"] > 0
    )
    notes += [flag for flag in ("barrier", "exhausted") if unit[flag]]
    return ", ".join(notes) + (f" [{', '.join(piece_load(unit))}]" if piece_load(unit) else "")


def _piece(piece: Any, pack: CardPack) -> str:
    if not isinstance(piece, str):
        return f"{_piece(piece['card'], pack)} [{', '.join(piece_load(piece))}]"
    card = pack.card(piece)
    cost = " + ".join(map(str, (card["cost"], *card["elements"])))
    return f"{piece} ({cost}" + (f", {card['atk']}/{card['hp']})" if card.type == "Creature" else ")")


def _place(place: Sequence[Any]) -> str:
    return f"player {place[0]}'s {place[1]}"


def _trigger(trigger: dict[str, Any]) -> str:
    where = _place(trigger["source"]) if trigger["source"] else f"the {trigger['field']} field"
    return f"{trigger['card']} ({trigger['trigger'].capitalize()}) at {where}"


def under_way(position: Position, pack: CardPack) -> list[str]:
    action, ability, lines = position["_action"], position["_ability"], []
    if position["playing"]:
        lines.append(f"Being played: {_piece(position['playing'], pack)}")
    if action["named"]:
        lines.append(f"Named: {action['named']}")
    if action["actor"]:
        target = f", attacking {_place(action['target'])}" if action["target"] else ""
        lines.append(f"Commanded: {_place(action['actor'])}{target}")
    for key, label in ("picked", "Picked"), ("due", "About to exhaust"):
        if action[key]:
            lines.append(f"{label}: {', '.join(map(_place, action[key]))}")
    if ability:
        lines.append(f"Resolving: {_trigger(ability)}: {pack.card(ability['card']).text}")
    lines += [f"Trigger {n}: {_trigger(entry)}" for n, entry in enumerate(position["waiting"], 1)]
    if position["decision"]:
        lines.append(f"Next: {DECISIONS[position['decision']]}.")
    return lines
