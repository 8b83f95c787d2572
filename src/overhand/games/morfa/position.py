"""A Morfa state by name, as seeds/morfa.md lays it out, and back."""

from collections import Counter
from typing import Any

import numpy as np

from overhand.cards import CardPack
from overhand.engine.bit_sets import members
from overhand.engine.definition import Position, Record
from overhand.engine.fields import Fields
from overhand.games.morfa.cards import STRUCTURES
from overhand.games.morfa.compile import C, number_cards
from overhand.games.morfa.names import DECISIONS, FIELDS, KEYWORDS, SPOTS, STAGES, TRIGGERS, ZONES

_DECISIONS = tuple(DECISIONS)
_PLACES = ("actor", "target", "rusher")
_PLACE_SETS = ("due", "picked")
_COUNTS = {"dealt": C.MAX_DAMAGE, "origin": 2, "destination": 2, "paid": C.MAX_SYMBOLS, "chain": C.MAX_CHAIN}
_ZONE_SHIFTS = C.COUNT_BITS * np.arange(C.ZONES)

Piece = tuple[int, int, tuple[int, ...], int, int]
"""The card, how many are attached, those, and the power tokens: so that pieces sort in piece order."""


def _place_name(place: int) -> list[Any] | None:
    return None if place == C.NOWHERE else [int(place) // 32, SPOTS[place % 32]]


def _place(name: Fields) -> int:
    if name.value is None:
        return int(C.NOWHERE)
    player, spot = name.items(2)
    return 32 * player.integer(0, 1) + spot.index_in(SPOTS)


def _decision(name: Fields) -> int:
    return 1 + name.index_in(_DECISIONS, null=-1)


def _store(record: Record, piece: Piece) -> None:
    record["card"], record["count"], attached, record["atk"], record["hp"] = piece
    record["attached"][: len(attached)] = attached


def _add_copies(state: Record, zone: int, card: int, count: int) -> None:
    """A count stops at MAX_COUNT, which is more than any deck has, so `validate` refuses it."""
    counts, shift = int(state["_copies"][card]), C.COUNT_BITS * zone
    state["_copies"][card] = counts + (min(count, C.MAX_COUNT - (counts >> shift & C.MAX_COUNT)) << shift)


class Positions:
    """Reads and writes the states of one game."""

    def __init__(self, pack: CardPack, tables: Record) -> None:
        self._tables = tables
        self._names = {number: card.name for number, card in number_cards(pack).items()}
        self._decks = [[name for n, name in self._names.items() if n // C.RANKS == p] for p in (0, 1)]
        for player in 0, 1:
            self._names |= dict(enumerate(STRUCTURES, C.RANKS * player + C.OBELISK_RANK))

    def read(self, state: Record) -> Position:
        places = members(state["occupied"])
        return {
            "turn": int(state["turn"]),
            "turn_player": int(state["turn_player"]),
            "actions": int(state["actions"]),
            "swift": bool(state["swift"]),
            "quick": bool(state["quick"]),
            "decision": (None, *_DECISIONS)[state["decision"]],
            "playing": self._piece_name(state["_playing"]) if state["_playing"]["card"] else None,
            "waiting": [self._trigger_name(entry) for entry in state["_waiting"][: state["_waiting_count"]]],
            "players": [self._read_side(state, player, places) for player in (0, 1)],
            "_action": self._read_action(state),
            "_ability": self._read_ability(state),
            "_totals": [self._read_totals(state, player, places) for player in (0, 1)],
            "_draws": state["sides"]["_draws"].tolist(),
        }

    def _owned_name(self, card: int) -> list[Any]:
        return [int(card) // C.RANKS, self._names[card]]

    def _piece_parts(self, piece: Record) -> dict[str, Any]:
        card, count, attached, atk, hp = piece.item()
        names = [self._owned_name(other) for other in attached[:count]]
        return {"card": self._names[card], "atk": atk, "hp": hp, "attached": names}

    def _piece_name(self, piece: Record) -> Any:
        parts = self._piece_parts(piece)
        return parts if parts["atk"] or parts["hp"] or parts["attached"] else parts["card"]

    def _trigger_name(self, trigger: Record) -> dict[str, Any]:
        player, card, kind, field, source, it = trigger.item()
        return {
            "player": player,
            "owner": card // C.RANKS,
            "card": self._names[card],
            "trigger": TRIGGERS[kind],
            "field": FIELDS[field],
            "source": _place_name(source),
            "it": _place_name(it),
        }

    def _read_side(self, state: Record, player: int, places: list[int]) -> dict[str, Any]:
        side, deck = state["sides"][player], self._decks[player]
        counts = state["_copies"][C.RANKS * player + 1 :][: len(deck), None] >> _ZONE_SHIFTS & C.MAX_COUNT
        zones = {
            zone: {name: count for name, count in zip(deck, copies, strict=True) if count}
            for zone, copies in zip(ZONES, counts.T.tolist(), strict=True)
        }
        laden = [
            (ZONES[entry["zone"]], self._piece_parts(entry["piece"]))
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
            "units": {
                SPOTS[place % 32]: self._read_unit(state, place) for place in places if place // 32 == player
            },
        }

    def _read_unit(self, state: Record, place: int) -> dict[str, Any]:
        unit = state["units"][divmod(place, 32)]
        return self._piece_parts(unit["piece"]) | {
            "damage": int(unit["damage"]),
            "rage": int(unit["rage"]),
            "barrier": bool(unit["barrier"]),
            "exhausted": bool(int(state["exhausted"]) >> place & 1),
        }

    def _read_totals(self, state: Record, player: int, places: list[int]) -> dict[str, Any]:
        """What each unit's cards add up to. It is there to be shown, and is not read back."""
        totals = {}
        for spot in (place % 32 for place in places if place // 32 == player):
            unit = state["units"][player, spot]
            totals[SPOTS[spot]] = {name: int(unit[f"_{name}"]) for name in ("atk", "hp", "armor")} | {
                "keywords": [KEYWORDS[keyword] for keyword in members(unit["_keywords"])]
            }
        return totals

    def _read_action(self, state: Record) -> dict[str, Any]:
        return {
            "stage": STAGES[state["_stage"]],
            **{name: _place_name(state[f"_{name}"]) for name in _PLACES},
            **{name: [_place_name(place) for place in members(state[f"_{name}"])] for name in _PLACE_SETS},
            **{name: int(state[f"_{name}"]) for name in _COUNTS},
            "named": self._names.get(state["_named"]),
            "named_in": (None, *_DECISIONS)[state["_named_in"]],
        }

    def _first_row(self, trigger: Record) -> int:
        return int(self._tables["cards"][trigger["card"]]["rows"][trigger["kind"]])

    def _read_ability(self, state: Record) -> dict[str, Any] | None:
        if not state["_row"]:
            return None
        done = int(state["_row"]) - self._first_row(state["_running"])
        return self._trigger_name(state["_running"]) | {"x": int(state["_x"]), "done": done}

    def write(self, state: Record, position: Fields) -> None:
        """All but `players` may be left out, and so may a player's `deck`: it is the rest of their cards."""
        over = state["player"] < 0
        state["turn"] = position.get("turn", 1).integer(1, int(self._tables["max_turns"]))
        mover = state["turn_player"] = position.get("turn_player", max(0, int(state["player"]))).integer(0, 1)
        actions = state["actions"] = position.get("actions", 3).integer(0, C.ACTIONS_PER_TURN)
        state["swift"] = position.get("swift", actions > 0).flag()
        state["quick"] = position.get("quick", True).flag()
        state["decision"] = _decision(position.get("decision", None if over else "main"))
        used: Counter[int] = Counter()
        if (playing := position.get("playing", None)).value is not None:
            _store(state["_playing"], self._piece(playing, mover, used))
        waiting = position.get("waiting", []).items(at_most=C.MAX_WAITING)
        state["_waiting_count"] = len(waiting)
        for i, trigger in enumerate(sorted(map(self._trigger, waiting))):
            state["_waiting"][i] = trigger
        sides = position["players"].items(2)
        for player, side in enumerate(sides):
            self._write_side(state, player, side, used)
        for player, side in enumerate(sides):
            if "deck" not in side.mapping():
                self._fill_deck(state, player, used)
        self._write_action(state, position.get("_action", {}))
        self._write_ability(state, position.get("_ability", None))
        state["sides"]["_draws"] = [n.integer(0, 2**32 - 1) for n in position.get("_draws", [0, 0]).items(2)]
        position.get("_totals", None)

    def _card(self, name: Fields, player: int) -> int:
        return int(C.RANKS) * player + 1 + name.index_in(self._decks[player])

    def _piece(self, piece: Fields, player: int, used: Counter[int], card: int = 0) -> Piece:
        if isinstance(piece.value, str):
            found: Piece = (card or self._card(piece, player), 0, (), 0, 0)
        else:
            pairs = (entry.items(2) for entry in piece.get("attached", []).items(at_most=C.MAX_ATTACHED))
            attached = tuple(sorted(self._card(name, owner.integer(0, 1)) for owner, name in pairs))
            atk, hp = (piece.get(key, 0).integer(-C.MAX_TOKENS, C.MAX_TOKENS) for key in ("atk", "hp"))
            found = (card or self._card(piece["card"], player), len(attached), attached, atk, hp)
        used.update((found[0], *found[2]))
        return found

    def _trigger(self, trigger: Fields) -> tuple[int, ...]:
        return (
            trigger["player"].integer(0, 1),
            self._card(trigger["card"], trigger["owner"].integer(0, 1)),
            trigger["trigger"].index_in(TRIGGERS),
            trigger["field"].index_in(FIELDS),
            _place(trigger["source"]),
            _place(trigger["it"]),
        )

    def _write_side(self, state: Record, player: int, fields: Fields, used: Counter[int]) -> None:
        side = state["sides"][player]
        side["mana"] = fields.get("mana", 0).integer(0, C.MAX_MANA)
        side["quick_tokens"] = fields.get("quick_tokens", C.QUICK_TOKENS).integer(0, C.QUICK_TOKENS)
        laden = []
        for zone in C.HAND, C.LIBRARY, C.ENCHANTMENTS:
            for entry in fields.get(ZONES[zone], []).items(at_most=C.RANKS):
                piece = self._piece(entry, player, used)
                _add_copies(state, zone, piece[0], 1)
                if any(piece[1:]):
                    laden.append((zone, piece))
        if len(laden) > C.MAX_LADEN:
            fields.fail(f"may have at most {C.MAX_LADEN} laden pieces, not {len(laden)}.")
        side["_laden_count"] = len(laden)
        for record, (zone, piece) in zip(state["_laden"][player], sorted(laden), strict=False):
            record["zone"] = zone
            _store(record["piece"], piece)
        for zone in C.DECK, C.DISCARD:
            for name, count in fields.get(ZONES[zone], {}).entries():
                card = self._card(name, player)
                _add_copies(state, zone, card, count.integer(0, C.RANKS))
                used[card] += count.value
        for spot, unit in fields.get("units", {"obelisk": {}, "pylon": {}}).entries():
            self._write_unit(state, 32 * player + spot.index_in(SPOTS), unit, used)

    def _write_unit(self, state: Record, place: int, fields: Fields, used: Counter[int]) -> None:
        player, spot = divmod(place, 32)
        unit, structure = state["units"][player, spot], 0
        if spot >= C.OBELISK:
            name = STRUCTURES[spot - C.OBELISK]
            fields.get("card", name).index_in([name])
            structure = C.RANKS * player + C.OBELISK_RANK + spot - C.OBELISK
        _store(unit["piece"], self._piece(fields, player, used, structure))
        unit["damage"] = fields.get("damage", 0).integer(0, C.MAX_DAMAGE)
        unit["rage"] = fields.get("rage", 0).integer(0, C.MAX_TOKENS)
        unit["barrier"] = fields.get("barrier", False).flag()
        state["occupied"] = int(state["occupied"]) | 1 << place
        state["exhausted"] = int(state["exhausted"]) | fields.get("exhausted", False).flag() << place

    def _fill_deck(self, state: Record, player: int, used: Counter[int]) -> None:
        for rank in range(1, 1 + len(self._decks[player])):
            card = C.RANKS * player + rank
            left = int(self._tables["cards"][card]["copies"]) - used[card]
            _add_copies(state, C.DECK, card, max(0, left))

    def _write_action(self, state: Record, action: Fields) -> None:
        state["_stage"] = action.get("stage", STAGES[0]).index_in(STAGES)
        for name in _PLACES:
            state[f"_{name}"] = _place(action.get(name, None))
        for name in _PLACE_SETS:
            places = {_place(place) for place in action.get(name, []).items()}
            if C.NOWHERE in places:
                action[name].fail("cannot hold null.")
            state[f"_{name}"] = sum(1 << place for place in places)
        for name, most in _COUNTS.items():
            state[f"_{name}"] = action.get(name, 0).integer(0, most)
        if (named := action.get("named", None)).value is not None:
            state["_named"] = self._card(named, max(0, int(state["player"])))
        state["_named_in"] = _decision(action.get("named_in", None))

    def _write_ability(self, state: Record, ability: Fields) -> None:
        if ability.value is not None:
            state["_running"] = self._trigger(ability)
            state["_x"] = ability["x"].integer(0, C.MAX_MANA)
            state["_row"] = self._first_row(state["_running"]) + ability["done"].integer(0, 99)
