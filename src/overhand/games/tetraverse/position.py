"""Tetraverse's state by name, and what a player sees of it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from overhand.engine.bit_sets import members
from overhand.engine.definition import Position, Record
from overhand.games.tetraverse.compile import Decklist
from overhand.games.tetraverse.names import (
    ABILITIES,
    COUNTERS,
    LAYOUT,
    MANA,
    PHASES,
    PLAIN_STATE,
    SCRIPT_COUNTERS,
    SPANS,
    STATS,
    TILES,
    ZONES,
    C,
)

_SCRIPTING = LAYOUT.state["_scripting"]
_OF_A_WINDOW = ("ending", "_cause", "_culprit")
"""Keys that would show that a response window is open (know.window)."""


def scripting_of(state: Record) -> Record:
    """For a plain set's state, which has none, a new one of zeros."""
    return np.zeros((), _SCRIPTING)[()] if state.dtype == PLAIN_STATE else state["_scripting"]


def extras_of(state: Record) -> Record:
    """Likewise."""
    return state["_extras"] if state.dtype == LAYOUT.state else np.zeros((), LAYOUT.state["_extras"])[()]


def read(state: Record, decks: Sequence[Decklist], counters: Sequence[str]) -> Position:
    phase, card, origin = PHASES[state["phase"]], int(state["card"]), int(state["origin"])
    scripting, tiles = scripting_of(state), members(state["_kinds"][C.UNITS])
    extras = extras_of(state)
    return {
        "turn": int(state["turn"]),
        "first": None if state["first"] < 0 else int(state["first"]),
        "phase": phase,
        "card": decks[state["player"]].name(card) if card else None,
        "origin": None if origin < 0 else TILES[origin],
        "ability": ABILITIES[state["ability"]] if phase == "target" and not card else None,
        "players": [_read_side(state, scripting, player, decks[player]) for player in (0, 1)],
        "units": {
            TILES[tile]: _read_unit(state, scripting, tile, decks) | _read_extras(extras, tile, counters)
            for tile in tiles
        },
        **_present(ending=bool(state["ending"]), **_read_scripting(scripting, decks)),
        **({"_aside": extras["aside"].tolist()} if extras["aside"].any() else {}),
    }


def _present(**values: Any) -> dict[str, Any]:
    """Those that are not zero or empty."""
    return {key: value for key, value in values.items() if value}


def _numbers(record: Record) -> dict[str, Any]:
    return _present(**dict(zip(record.dtype.names, record.item(), strict=True)))


def _read_scripting(scripting: Record, decks: Sequence[Decklist]) -> dict[str, Any]:
    card = int(scripting["run"]["card"])
    return {
        "resolving": card and decks[card // C.LINES].name(card),
        "_run": _numbers(scripting["run"]),
        "_paused": _numbers(scripting["paused"]),
        "_uses": [_numbers(use) for use in scripting["uses"][scripting["uses"]["card"] > 0]],
        "_shares": {TILES[tile]: share for tile, share in enumerate(scripting["shares"].tolist()) if share},
        "_queue": [_numbers(waiting) for waiting in scripting["queue"][scripting["queue"]["card"] > 0]],
        **{f"_{name}": int(scripting[name]) for name in SCRIPT_COUNTERS},
    }


def _read_boosts(boosts: Record) -> dict[str, Any]:
    spans = {span: dict(zip(STATS, boosts[span].tolist(), strict=False)) for span in SPANS}
    spans["this_turn"]["immune"] = int(boosts["immune"])
    return _present(**{span: _present(**stats) for span, stats in spans.items()})


def _read_extras(extras: Record, tile: int, counters: Sequence[str]) -> dict[str, Any]:
    held = dict(zip(counters, extras["counters"][tile].tolist(), strict=False))
    return _present(stalled=bool(extras["stalled"] >> tile & 1), counters=_present(**held))


def _read_side(state: Record, scripting: Record, player: int, deck: Decklist) -> dict[str, Any]:
    side = state["sides"][player]
    looking = members(scripting["looking"]) if scripting["run"]["card"] // C.LINES == player else ()
    landscape = None
    if side["landscape"]:
        landscape = {"card": deck.name(side["landscape"]), "tile": TILES[side["landscape_tile"]]}
    traps = enumerate(side["traps"].tolist(), C.HALF * player)
    return {
        **{zone: [deck.lines[line].name for line in members(side[zone])] for zone in ZONES},
        **{pile: int(side[pile]) for pile in MANA},
        "landscape": landscape,
        "traps": {TILES[tile]: deck.name(card) for tile, card in traps if card},
        **_present(looking=[deck.lines[line].name for line in looking]),
    }


def _read_unit(state: Record, scripting: Record, tile: int, decks: Sequence[Decklist]) -> dict[str, Any]:
    record = state["units"][tile]
    unit = dict(zip(record.dtype.names, record.item(), strict=True))
    owner, line = divmod(unit["card"], C.LINES)
    more = members(int.from_bytes(unit["more_equipment"].tobytes(), "little") << 1)
    return {
        "card": decks[owner].name(unit["card"]),
        "owner": owner,
        "tapped": bool(state["tapped"] >> tile & 1),
        "equipment": [decks[owner].name(card) for card in unit["equipment"] if card]
        + [decks[owner].lines[piece].name for piece in more],
        "upgrades": [1 + number for number in members(unit["upgrades"])],
        **{name: unit[name] for name in COUNTERS},
        **{name: [unit[name], unit[f"{name}_turns"]] for name in ("burn", "poison")},
        **{name: "lasting" if unit[name] == C.LASTING else unit[name] for name in ("immune", "stealth")},
        **_present(token=line > C.CASTLE_LINE, boosts=_read_boosts(scripting["boosts"][tile])),
    }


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
        **_present(looking=[None] * len(enemy.get("looking", ()))),
    }
    seen = {key: value for key, value in position.items() if key not in _OF_A_WINDOW} | {"players": players}
    if position["phase"] == "response":
        seen["phase"] = "main"
    if position["phase"] == "site" and active_player(position) != player and position["card"] in traps:
        seen["card"] = None
    return seen
