"""Selectors, and the filters on units and cards, to the fields of a row of effects."""

from collections.abc import Mapping
from typing import Any

from overhand.engine.definition import Record
from overhand.games.morfa.keywords import PLAIN_KEYWORDS
from overhand.games.morfa.names import PLACES_PER_SIDE, C, constant

Slots = Mapping[str, Any]

KEYWORD_BITS = {keyword.id: 1 << number for number, keyword in enumerate(PLAIN_KEYWORDS)}
_CREATURES = (1 << C.OBELISK) - 1
_SPOTS = {
    "creature": _CREATURES,
    "structure": 1 << C.OBELISK | 1 << C.PYLON,
    "unit": (1 << C.SPOTS) - 1,
    "Obelisk": 1 << C.OBELISK,
    "Pylon": 1 << C.PYLON,
}
_MIDDLE = (1 << C.SPACES) - 1 << C.SPACES * C.MIDDLE | 1 << C.OBELISK
_FIXED_FIELDS = {"in the middle field": _MIDDLE, "in the side fields": ~_MIDDLE}
_PYLON_FIELDS = {"in your Pylon's field": 0, "in the enemy Pylon's field": 1}
"""Whose it is: the ability's player's, or the other's."""
_REACHES = {
    **dict.fromkeys(("here", "in its field", "in a field"), C.REACH_HERE),
    "in adjacent fields": C.REACH_ADJACENT,
    "in other fields": C.REACH_OTHERS,
}
_BOUNDS = {"less": -1, None: 0, "more": 1}
_PICKED_AS = {"attacker": "it", "defender": "it", "extreme": "one"}
_SIDES = {"your": "allied", "the enemy": "enemy"}


def stat_code(stat: str) -> int:
    return constant(f"stat_{stat.replace(' ', '_')}")


def _pylon_field(owner: int) -> int:
    """The places of both sides in it (table.structures)."""
    spaces = (1 << C.SPACES) - 1 << C.SPACES * C.RIGHT * owner
    return int(spaces | spaces << PLACES_PER_SIDE | 1 << PLACES_PER_SIDE * owner + C.PYLON)


def fill_needs(row: Record, slots: Slots) -> bool:
    """Write the filters among some slots. Return whether only a creature can meet them."""
    state, type, limit = slots.get("state", "any"), slots.get("type", "any"), slots.get("limit")
    needs = C.NEED_OTHER if slots.get("other") == "other" else 0
    if state != "any":
        needs |= constant(f"need_{state}")
    if type != "any":
        needs |= C.NEED_NATURE
        row["nature"] = constant(type)
    if limit and limit.id == "carrying":
        needs |= C.NEED_MUTATED
    elif limit and limit.id in ("with", "without"):
        needs |= constant(f"need_{limit.id}")
        row["keyword"] = KEYWORD_BITS[limit["keyword"].id]
    elif limit and limit.id == "marked":
        needs |= C.NEED_RAGE if limit["mark"] == "rage" else C.NEED_BARRIER
    elif limit and limit.id in ("stat_limit", "stat_exact"):
        needs |= C.NEED_STAT
        row["stat"], row["bound"] = stat_code(limit["stat"]), _BOUNDS[limit.get("bound")]
        row["threshold"], row["limit_is_x"] = (limit["n"], 0) if isinstance(limit["n"], int) else (0, 1)
    row["needs"] |= needs
    return (
        state not in ("any", "damaged", "undamaged")
        or type != "any"
        or bool(limit and limit.get("stat") in ("cost", "ATK"))
    )


def fill_units(row: Record, pick: str, slots: Slots, *, creatures_only: bool = False) -> None:
    """A selector of units (effect.here, effect.filters)."""
    reach = slots.get("reach", "")
    side: str = _SIDES[slots["whose"]] if "whose" in slots else slots.get("side", "either")
    spots = _SPOTS[slots.get("structure", slots.get("noun", "unit"))] & _FIXED_FIELDS.get(reach, -1)
    if pick == "extreme":
        row["ranked_by"], row["ranking"] = stat_code(slots["rank"]), 1 if slots["end"] == "highest" else -1
    if fill_needs(row, slots) or creatures_only or slots.get("rank") in ("cost", "ATK"):
        spots &= _CREATURES
    for player in 0, 1:
        allied, enemy = spots << PLACES_PER_SIDE * player, spots << PLACES_PER_SIDE * (1 - player)
        field = _pylon_field(player ^ _PYLON_FIELDS[reach]) if reach in _PYLON_FIELDS else -1
        row["places"][player] = {"allied": allied, "enemy": enemy, "either": allied | enemy}[side] & field
    row["pick"] = constant(f"pick_{_PICKED_AS.get(pick, pick)}")
    row["reach"], row["picks"] = (
        _REACHES.get(reach, C.REACH_ALL),
        slots.get("n", 0) if pick in ("several", "up_to") else 0,
    )


def fill_cards(row: Record, slots: Slots) -> None:
    """A filter of cards off the field (effect.card-filters)."""
    fill_needs(row, slots)
    limit = slots["limit"]
    bodily = slots["type"] != "any" or (limit.id != "no_limit" and limit.get("stat") != "cost")
    row["card_type"] = C.ANY_TYPE if slots["noun"] == "card" else constant(slots["noun"])
    if bodily:
        row["card_type"] = C.CREATURE
