"""Which units or tiles a phrase means, in the engine's terms."""

from __future__ import annotations

from dataclasses import dataclass, replace

from overhand.cards import Term

ANIMATE = frozenset({"Anima", "Tamer"})
EVERYTHING = ANIMATE | {"Structure", "Castle"}
NOUNS = {
    **{kind: frozenset({kind}) for kind in EVERYTHING},
    "unit": EVERYTHING,
    "being": ANIMATE,
    "Structure": EVERYTHING - ANIMATE,
    "non-Castle unit": EVERYTHING - {"Castle"},
    "non-Castle Structure": frozenset({"Structure"}),
    "token": ANIMATE,
}
STATES = {
    **{state: f"IS_{state.upper()}" for state in ("damaged", "undamaged", "tapped", "untapped")},
    **dict.fromkeys(("Burning", "Burn"), "BURNING"),
    **dict.fromkeys(("Poisoned", "Poison"), "POISONED"),
    **dict.fromkeys(("Stunned", "Stun"), "STUNNED"),
    **dict.fromkeys(("Frozen", "Freeze"), "FROZEN"),
    **dict.fromkeys(("Exiled", "Exile"), "EXILED"),
    **dict.fromkeys(("Stealthed", "Stealth"), "STEALTHED"),
    "an ailment": "AILING",
    "Equipment": "EQUIPPED",
    "moved": "HAS_MOVED",
    "token": "IS_TOKEN",
}
_AILING = {"BURNING", "POISONED", "STUNNED", "FROZEN", "EXILED", "AILING", "EQUIPPED"}
_ANIMA = ("ANIMA", "MANIFESTATION")
_EVENTS, _ITEMS = ("TRAP", "ENCHANTMENT"), ("CONSUMABLE", "EQUIPMENT")
CARD_TYPES = {
    **{type.title(): (type,) for type in ("TAMER", "STRUCTURE", "LANDSCAPE", *_EVENTS, *_ITEMS)},
    "Anima": _ANIMA,
    "manifestation": ("MANIFESTATION",),
    "being": (*_ANIMA, "TAMER"),
    "unit": (*_ANIMA, "TAMER", "STRUCTURE"),
    "Event": _EVENTS,
    "Item": _ITEMS,
    "any": (*_ANIMA, "TAMER", "STRUCTURE", "LANDSCAPE", *_EVENTS, *_ITEMS),
}
_MEASURES = {"health": "HEALTH_LEFT", "damage": "DAMAGE_ON", "pieces": "PIECES", "ailments": "AILMENTS"}
_PLACES = {
    "in_range": "IN_RANGE",
    "beside": "BESIDE",
    "around": "AROUND",
    "here": "WITHIN",
    "within": "WITHIN",
}
_PLACES |= {"beside_it": "BESIDE_NAMED", "unplaced": ""}
_ROWS = {"Outpost": 0b11111, "Auxiliary": 0b11111 << 5, "Frontline": 0b11111 << 10}
HALF = 15
"""Tiles on each side."""
_HALF = sum(_ROWS.values())
_HALVES = {"your": 1, "enemy": 1 << HALF, "either": 1 | 1 << HALF}
"""What multiplies tiles of the owner's half into those that are meant."""


class Unplayable(Exception):
    """Why some text, though it was read, would not do what it says."""


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Unplayable(reason)


@dataclass(frozen=True)
class Counters:
    """The measure of the counters of one name, whose number depends on the set."""

    name: str


@dataclass(frozen=True)
class Filter:
    """As the struct of that name. With no `place`, none was written."""

    side: str = "either"
    kinds: frozenset[str] = EVERYTHING
    states: tuple[str, ...] = ()
    negated: bool = False
    other: bool = False
    adjacent: bool = False
    place: str = ""
    steps: int = 0
    tiles: int = _HALF * _HALVES["either"]
    measure: str | Counters = ""
    low: int = 0
    high: int = 127

    @classmethod
    def outpost(cls) -> Filter:
        return cls(place="ANYWHERE", tiles=_ROWS["Outpost"])

    @classmethod
    def measuring(cls, stat: str) -> Filter:
        return cls(measure=_MEASURES.get(stat, f"PRINTED_{stat.upper()}"))

    @property
    def is_unplaced(self) -> bool:
        return not (self.place or self.adjacent)

    def placed(self, place: str) -> Filter:
        """With that place, unless one was written."""
        return replace(self, place=place) if self.is_unplaced else self

    def of_side(self, side: str) -> Filter:
        require(self.side in ("either", side), f"That can only be about {side}.")
        return replace(self, side=side)


def bounds(limit: Term) -> tuple[int, int]:
    """The least and the most that "3 or less" allows."""
    return (0, limit["n"]) if limit["bound"] == "less" else (limit["n"], 127)


def _at(found: Filter, place: Term) -> Filter:
    if place.id == "line":
        return replace(found, place=f"SAME_{place['line'].upper()}")
    if place.id in ("row", "half"):
        tiles = _ROWS.get(place.get("row"), _HALF) * _HALVES[place["whose"]]
        return replace(found, place="ANYWHERE", tiles=tiles)
    return replace(found, place=_PLACES.get(place.id, "ANYWHERE"), steps=place.get("n", 0))


def filter_of(group: Term | None, where: Term | None = None) -> Filter:
    """The units of a group, or any, that are also at `where`."""
    found = Filter()
    if group:
        limit = group["limit"]
        said = group["state"], limit.get("status"), group["noun"]
        if limit.id == "limit":
            found = replace(Filter.measuring(limit["stat"]), low=bounds(limit)[0], high=bounds(limit)[1])
        found = replace(
            _at(found, group["place"]),
            side={"allied": "allies", "enemy": "enemies"}.get(group["side"], "either"),
            kinds=NOUNS[group["noun"]],
            states=tuple(STATES[word] for word in said if word in STATES),
            other=group["other"] == "other",
            adjacent=group["near"] == "adjacent",
        )
        require(
            found.kinds & ANIMATE or _AILING.isdisjoint(found.states),
            "A Structure has no ailments or Equipment.",
        )
        require(len(found.states) <= 2, "Tokens are picked out by one state or one status.")
    if where and where.id != "unplaced":
        require(not found.place, "It says where twice.")
        found = _at(found, where)
    return found
