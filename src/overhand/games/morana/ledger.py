"""The keys of a position that come from the engine's Ledger. Each is left out when it is empty."""

from collections.abc import Iterable, Sequence
from typing import Any

from overhand.engine.bit_sets import members
from overhand.engine.definition import Record
from overhand.games.morana.names import SITES

DEEDS = ("Charm", "Spirit", "Reborn", "move", "score")
COMMITS = DEEDS[:3]
SAVINGS = (*COMMITS, "card")
BOOSTS = ("reveal", "play", "Reborn")
BARS = tuple(f"{deed} {site}" for deed in DEEDS for site in SITES)
PLAYED = BARS[: 2 * len(SITES)]
UPSETS = ("", "if present", "always")
TURNS = ("this_turn", "next_turn")


def _used(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    return {key: value for key, value in pairs if value}


def _named(names: Sequence[str], numbers: Record) -> dict[str, Any]:
    return _used(zip(names, numbers.reshape(-1).tolist(), strict=True))


def _terms(terms: Record) -> dict[str, Any]:
    keys = {
        "embers": int(terms["embers"]),
        "markups": _named(COMMITS, terms["markups"]),
        "bars": [BARS[bar] for bar in members(terms["bars"])],
    }
    return _used(keys.items())


def of_table(ledger: Record) -> dict[str, Any]:
    upsets = {site: UPSETS[upset] for site, upset in _named(SITES, ledger["upsets"]).items()}
    return _used([("upsets", upsets), ("_hushed", members(ledger["hushed"]))])


def of_player(account: Record) -> dict[str, Any]:
    tallies = {"savings": SAVINGS, "boosts": BOOSTS, "played": PLAYED}
    keys = {turn: _terms(account[turn]) for turn in TURNS}
    return _used((keys | {key: _named(names, account[key]) for key, names in tallies.items()}).items())


def of_spirit(ledger: Record, slot: int) -> dict[str, Any]:
    lingering = {"power": int(ledger["lingering"][slot])} | {
        name: bool(ledger[f"{name}_lingers"] >> slot & 1) for name in ("ward", "rooted")
    }
    keys = {
        "silenced": bool(ledger["silenced"] >> slot & 1),
        "counters": int(ledger["counters"][slot]),
        "lingering": any(lingering.values()) and lingering,
    }
    return _used(keys.items())
