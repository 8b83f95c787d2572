"""Tetraverse's state by name, both ways, and what a player sees of it."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from overhand.engine.bit_sets import members
from overhand.engine.definition import Position, Record
from overhand.engine.fields import Fields
from overhand.games.tetraverse.compile import Decklist, constant
from overhand.games.tetraverse.names import TILES

PHASES = ("order", "mulligan", "main", "response", "site", "builder", "destination", "target")
_ABILITIES = ("1", "2", "arrival")
_ZONES = ("hand", "known", "deck", "bottom", "beyond")
_MANA = ("mana", "tapped_mana", "source")
_COUNTERS = ("damage", "steps", "upgrading", "attached", "stun", "freeze", "exile")
_HALF = len(TILES) // 2


def read(state: Record, decks: Sequence[Decklist]) -> Position:
    phase, card, origin = PHASES[state["phase"]], int(state["card"]), int(state["origin"])
    return {
        "turn": int(state["turn"]),
        "first": None if state["first"] < 0 else int(state["first"]),
        "phase": phase,
        "card": decks[state["player"]].name(card) if card else None,
        "origin": None if origin < 0 else TILES[origin],
        "ability": _ABILITIES[state["ability"]] if phase == "target" and not card else None,
        "players": [_read_side(state["sides"][player], player, decks[player]) for player in (0, 1)],
        "units": {
            TILES[tile]: _read_unit(state["units"][tile], bool(state["tapped"] >> tile & 1), decks)
            for tile in members(state["_kinds"][constant("UNITS")])
        },
    }


def _read_side(side: Record, player: int, deck: Decklist) -> dict[str, Any]:
    landscape = None
    if side["landscape"]:
        landscape = {"card": deck.name(side["landscape"]), "tile": TILES[side["landscape_tile"]]}
    traps = enumerate(side["traps"].tolist(), _HALF * player)
    return {
        **{zone: [deck.lines[line].name for line in members(side[zone])] for zone in _ZONES},
        **{pile: int(side[pile]) for pile in _MANA},
        "landscape": landscape,
        "traps": {TILES[tile]: deck.name(card) for tile, card in traps if card},
    }


def _read_unit(record: Record, tapped: bool, decks: Sequence[Decklist]) -> dict[str, Any]:
    unit = dict(zip(record.dtype.names, record.item(), strict=True))
    owner = unit["card"] // constant("LINES")
    return {
        "card": decks[owner].name(unit["card"]),
        "owner": owner,
        "tapped": tapped,
        "equipment": [decks[owner].name(card) for card in unit["equipment"] if card],
        "upgrades": [1 + number for number in members(unit["upgrades"])],
        **{name: unit[name] for name in _COUNTERS},
        **{name: [unit[name], unit[f"{name}_turns"]] for name in ("burn", "poison")},
        **{
            name: "lasting" if unit[name] == constant("LASTING") else unit[name]
            for name in ("immune", "stealth")
        },
    }


def write(state: Record, position: Fields, decks: Sequence[Decklist]) -> None:
    """Whatever is zero, empty or null may be left out."""
    state["turn"] = position["turn"].integer(0, 65_535)
    state["first"] = position["first"].integer(0, 1, null=-1)
    state["phase"] = position["phase"].index_in(PHASES)
    if (card := position.get("card", None)).value is not None:
        state["card"] = _card(card, decks[int(state["player"] == 1)])
    state["origin"] = position.get("origin", None).index_in(TILES, null=-1)
    state["ability"] = position.get("ability", None).index_in(_ABILITIES, null=0)
    for player, side in enumerate(position["players"].items(2)):
        _write_side(state["sides"][player], side, player, decks[player])
    tapped = 0
    for name, unit in position["units"].entries():
        tile = name.index_in(TILES)
        tapped |= unit.get("tapped", False).flag() << tile
        _write_unit(state["units"][tile], unit, decks[unit["owner"].integer(0, 1)])
    state["tapped"] = tapped


def _card(name: Fields, deck: Decklist, *types: str) -> int:
    """The number of a card in the deck, which is of one of `types` if any are given."""
    names = [card.name for card in deck.distinct().values() if not types or card.type in types]
    return deck.number(names[name.index_in(names)])


def _zone(cards: Fields, deck: Decklist) -> int:
    lines: list[int] = []
    for name, count in Counter(deck.name(_card(card, deck)) for card in cards.items()).items():
        if count > len(deck.copies[name]):
            cards.fail(f"has {count} of {name!r}, and the deck has {len(deck.copies[name])}.")
        lines += deck.copies[name][:count]
    return sum(1 << line for line in lines)


def _write_side(record: Record, side: Fields, player: int, deck: Decklist) -> None:
    own_half = TILES[_HALF * player :][:_HALF]
    for zone in _ZONES:
        record[zone] = _zone(side.get(zone, []), deck)
    for pile in _MANA:
        record[pile] = side.get(pile, 0).integer(0, constant("MANA_SOURCE"))
    if (landscape := side.get("landscape", None)).value is not None:
        record["landscape"] = _card(landscape["card"], deck, "Landscape")
        record["landscape_tile"] = _HALF * player + landscape["tile"].index_in(own_half)
    for tile, card in side.get("traps", {}).entries():
        record["traps"][tile.index_in(own_half)] = _card(card, deck, "Trap")


def _write_unit(record: Record, unit: Fields, deck: Decklist) -> None:
    most = constant("MAX_NUMBER")
    record["card"] = _card(unit["card"], deck, "Anima", "Tamer", "Structure", "Castle")
    pieces = unit.get("equipment", []).items(at_most=constant("MAX_EQUIPMENT"))
    record["equipment"][: len(pieces)] = sorted(_card(piece, deck, "Equipment") for piece in pieces)
    record["upgrades"] = sum({number.integer(1, 2) for number in unit.get("upgrades", []).items(at_most=2)})
    for name in _COUNTERS:
        record[name] = unit.get(name, 0).integer(0, 127)
    for name in "burn", "poison":
        record[name], record[f"{name}_turns"] = (n.integer(0, most) for n in unit.get(name, [0, 0]).items(2))
    for name in "immune", "stealth":
        timer = unit.get(name, 0)
        record[name] = constant("LASTING") if timer.value == "lasting" else timer.integer(0, most)


def active_player(position: Position) -> int:
    """Whose turn it is, once there has been one."""
    return int(position["first"] + position["turn"] + 1) % 2


def hide(position: Position, player: int, traps: Sequence[str]) -> Position:
    """Each card that `player` cannot see becomes None. `traps` are the names of the set's Traps."""
    players = list(position["players"])
    enemy = players[1 - player]
    players[1 - player] = {
        **enemy,
        "hand": enemy["known"] + [None] * (len(enemy["hand"]) - len(enemy["known"])),
        "deck": [None] * len(enemy["deck"]),
        "bottom": [None] * len(enemy["bottom"]),
        "traps": dict.fromkeys(enemy["traps"]),
    }
    seen = {**position, "players": players}
    if position["phase"] == "response":
        seen["phase"] = "main"
    if position["phase"] == "site" and active_player(position) != player and position["card"] in traps:
        seen["card"] = None
    return seen
