"""A Morfa state by name, as seeds/morfa.md lays it out. `schema.py` is the way back."""

from typing import Any

import numpy as np

from overhand.cards import CardPack
from overhand.engine.bit_sets import members
from overhand.engine.definition import Position, Record
from overhand.games.morfa.capacities import counter_names
from overhand.games.morfa.cards import STRUCTURES
from overhand.games.morfa.compile import number_cards, number_summoned
from overhand.games.morfa.names import (
    BOON_ENDS,
    CONTROLLERS,
    DECISIONS,
    FIELDS,
    GIFTS,
    KEYWORDS,
    PLACES_PER_SIDE,
    SPOTS,
    STAGES,
    TRIGGERS,
    ZONES,
    C,
)
from overhand.games.morfa.parts import LASTING_DEED, TYPES

ACTION_PLACES = ("actor", "target", "rusher")
ACTION_PLACE_SETS = ("due", "picked")
ACTION_COUNTS = ("dealt", "origin", "destination", "paid", "chain")
"""With the two above, the keys of `_action` that the state has under the same name, after a `_`."""
ABILITY_NOTES = ("left", "did", "slew")
"""Likewise for `_ability`. They are left out at 0."""

_DECISIONS = (None, *DECISIONS)
_DEEDS = {"attack": C.NO_ATTACK, "move": C.NO_MOVE, "un-exhaust": C.NO_READY}
_BARS = LASTING_DEED.words[C.TIMED_DEEDS :]
_ZONE_SHIFTS = C.COUNT_BITS * np.arange(C.ZONES)


class Numbering:
    """What the numbers in one game's states stand for."""

    def __init__(self, pack: CardPack, tables: Record) -> None:
        self.tables = tables
        self.names = {number: card.name for number, card in number_cards(pack).items()}
        self.decks = [{name: n for n, name in self.names.items() if n // C.RANKS == p} for p in (0, 1)]
        """For each player, the number of each of their cards, in set order."""
        self.summoned = number_summoned(pack)
        self.counters = counter_names(pack.cards)
        for player in 0, 1:
            self.names |= {number: name for name, number in self.summoned[player].items()}
            self.names |= dict(enumerate(STRUCTURES, C.RANKS * player + C.OBELISK_RANK))

    def viewpoint(self, player: int) -> int:
        """The seat from which a player's lists run (table.mirror)."""
        return player if self.tables["version"] > 1 else 0

    def first_row(self, firing: Record) -> int:
        return int(self.tables["first_row"][firing["kind"], firing["card"]])


def read(state: Record, cards: Numbering) -> Position:
    places = [divmod(place, PLACES_PER_SIDE) for place in members(state["occupied"])]
    spots = [[spot for owner, spot in places if owner == player] for player in (0, 1)]
    playing = _piece(state["_playing"], cards) if state["_playing"]["card"] else None
    return {
        "turn": int(state["turn"]),
        "turn_player": int(state["turn_player"]),
        "actions": int(state["actions"]),
        "swift": bool(state["swift"]),
        "quick": bool(state["quick"]),
        "decision": _DECISIONS[state["decision"]],
        "playing": playing and (playing if _is_laden(playing) else playing["card"]),
        "waiting": [_firing(entry, cards) for entry in state["_waiting"][: state["_waiting_count"]]],
        "players": [_side(state, player, spots[player], cards) for player in (0, 1)],
        "_action": _action(state, cards),
        "_ability": _ability(state, cards),
        "_totals": [
            {SPOTS[spot]: _totals(state, player, spot) for spot in spots[player]} for player in (0, 1)
        ],
        "_draws": state["sides"]["_draws"].tolist(),
        **_unless_empty(_tosses=int(state["_tosses"]), _dusk=bool(state["_dusk"])),
    }


def hide(position: Position) -> Position:
    """Both players see all but the counters of the chance events to come (table.open)."""
    return {key: value for key, value in position.items() if key not in ("_draws", "_tosses")}


def _unless_empty(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _place(place: int) -> list[Any] | None:
    player, spot = divmod(int(place), PLACES_PER_SIDE)
    return None if place == C.NOWHERE else [player, SPOTS[spot]]


def _piece(piece: Record, cards: Numbering) -> dict[str, Any]:
    card, count, attached, atk, hp = piece.item()
    names = [[int(other) // C.RANKS, cards.names[other]] for other in attached[:count]]
    return {"card": cards.names[card], "atk": atk, "hp": hp, "attached": names}


def _is_laden(piece: dict[str, Any]) -> bool:
    return bool(piece["atk"] or piece["hp"] or piece["attached"])


def _firing(firing: Record, cards: Numbering) -> dict[str, Any]:
    player, card, kind, field, source, it = firing.item()
    return {
        "player": player,
        "owner": card // C.RANKS,
        "card": cards.names[card],
        "trigger": TRIGGERS[kind],
        "field": FIELDS[field],
        "source": _place(source),
        "it": _place(it),
    }


def _side(state: Record, player: int, spots: list[int], cards: Numbering) -> dict[str, Any]:
    side, deck = state["sides"][player], cards.decks[player]
    counts = state["_copies"][C.RANKS * player + 1 :][: len(deck), None] >> _ZONE_SHIFTS & C.MAX_COUNT
    zones = {
        zone: {name: count for name, count in zip(deck, copies, strict=True) if count}
        for zone, copies in zip(ZONES, counts.T.tolist(), strict=True)
    }
    laden = [
        (ZONES[entry["zone"]], _piece(entry["piece"], cards))
        for entry in state["_laden"][player, : side["_laden_count"]]
    ]

    def pieces(zone: str) -> list[Any]:
        found: list[Any] = []
        for name, count in zones[zone].items():
            copies = [piece for where, piece in laden if where == zone and piece["card"] == name]
            found += [name] * (count - len(copies)) + copies
        return found

    return {
        "mana": int(side["mana"]),
        "quick_tokens": int(side["quick_tokens"]),
        "hand": pieces("hand"),
        "library": pieces("library"),
        "deck": zones["deck"],
        "discard": zones["discard"],
        "enchantments": list(zones["enchantments"]),
        "units": {SPOTS[spot]: _unit(state, player, spot, cards) for spot in spots},
    }


def _unit(state: Record, player: int, spot: int, cards: Numbering) -> dict[str, Any]:
    unit = state["units"][player, spot]
    owner = int(unit["piece"]["card"]) // C.RANKS
    return _piece(unit["piece"], cards) | {
        **({} if owner == player else {"owner": owner}),
        "damage": int(unit["damage"]),
        "rage": int(unit["rage"]),
        "barrier": bool(unit["barrier"]),
        "exhausted": bool(int(state["exhausted"]) >> PLACES_PER_SIDE * player + spot & 1),
        **_unless_empty(boons=_boons(state, PLACES_PER_SIDE * player + spot, cards)),
    }


def _boons(state: Record, place: int, cards: Numbering) -> dict[str, Any]:
    found: dict[str, Any] = {}
    boons = state["_boons"]
    for boon in boons[(boons["place"] == place) & (boons["kind"] > 0)] if boons["kind"][0] else ():
        (gift, end), amounts = divmod(int(boon["kind"]), C.BOON_ENDS), boon["amounts"].tolist()
        gifts = found.setdefault(BOON_ENDS[end], {})
        if gift == C.GIFT_USED:
            gifts.setdefault("used", []).append(amounts[0])
        elif gift == C.GIFT_COUNTERS:
            gifts.setdefault("counters", {})[cards.counters[amounts[0] - 1]] = amounts[1]
        elif gift in (C.GIFT_TYPE, C.GIFT_CONTROL):
            gifts[GIFTS[gift]] = (TYPES if gift == C.GIFT_TYPE else CONTROLLERS)[amounts[0] - 1]
        else:
            gifts[GIFTS[gift]] = {C.GIFT_STATS: amounts, C.GIFT_ARMOR: amounts[0]}.get(gift, True)
    return found


def _totals(state: Record, player: int, spot: int) -> dict[str, Any]:
    """What a unit's cards add up to. It is there to be shown, and is not read back."""
    unit, place = state["units"][player, spot], PLACES_PER_SIDE * player + spot
    barred = [
        deed for deed, units in zip(_BARS, state["_barred"].tolist(), strict=True) if units >> place & 1
    ]
    return {
        **{name: int(unit[f"_{name}"]) for name in ("atk", "hp", "armor")},
        "keywords": [KEYWORDS[keyword] for keyword in members(unit["_keywords"])],
        **_unless_empty(
            type=(None, *TYPES)[unit["_traits"] & C.NATURE_BITS],
            cannot=[deed for deed, trait in _DEEDS.items() if unit["_traits"] & trait] + barred,
        ),
    }


def _action(state: Record, cards: Numbering) -> dict[str, Any]:
    return {
        "stage": STAGES[state["_stage"]],
        **{name: _place(state[f"_{name}"]) for name in ACTION_PLACES},
        **{name: [_place(place) for place in members(state[f"_{name}"])] for name in ACTION_PLACE_SETS},
        **{name: int(state[f"_{name}"]) for name in ACTION_COUNTS},
        "named": cards.names.get(state["_named"]),
        "named_in": _DECISIONS[state["_named_in"]],
    }


def _ability(state: Record, cards: Numbering) -> dict[str, Any] | None:
    if not state["_row"]:
        return None
    done = int(state["_row"]) - cards.first_row(state["_running"])
    last = int(state["_last"])
    notes = _unless_empty(
        **{name: int(state[f"_{name}"]) for name in ABILITY_NOTES},
        last=last and [last // C.RANKS, cards.names[last]],
    )
    return _firing(state["_running"], cards) | {"x": int(state["_x"]), "done": done, **notes}
