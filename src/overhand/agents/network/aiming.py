"""How an action that is about a place is scored by what it finds there, as well as by its own head."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from overhand.agents.network.rows import Rows
from overhand.engine.observations import ANY_CARD, Field, ObservationSpec
from overhand.engine.places import Places, Tests

# As in _core/network.pxd.
_AIM = np.dtype([(name, np.int32) for name in ("heads", "first", "last")])
_SIGHT = np.dtype([("entry", np.int32), ("wide", np.uint8), ("head", np.int32)], align=True)
_TEST = np.dtype([("entry", np.int32), ("place", np.int32), ("values", np.uint64), ("tops", np.uint64)])

APART = " apart"


class PlaceWires(NamedTuple):
    """The members of `Wires` that have these names."""

    aims: NDArray[np.void]
    sights: NDArray[np.void]
    focus: NDArray[np.void]
    apart: NDArray[np.void]
    held: NDArray[np.int32]
    counts: int


def can_be_apart(places: Places | None, path: str, field: Field) -> bool:
    is_plain_count = field.kind == "count" and field.low == 0 and not field.wide
    return places is not None and bool(places.apart) and path in places.fields and is_plain_count


def held_fields(places: Places, spec: ObservationSpec) -> list[str]:
    """In the order of `PlaceWires.held`."""
    return sorted(places.fields, key=lambda path: not can_be_apart(places, path, spec[path]))


def bit_names(field: Field) -> list[str]:
    return [f" bit {bit}" for bit in range(8 if field.low < 0 else field.high.bit_length())]


def id_name(field: Field, id: int) -> str:
    return f"={field.labels[id - field.low] if field.labels else id}"


def lay_places(
    places: Places | None, spec: ObservationSpec, actions: Sequence[str], cards: Sequence[str], heads: Rows
) -> PlaceWires:
    """This adds, for each kind of action, a head for each thing that one can find."""
    aims = np.zeros(len(actions), _AIM)
    if places is None:
        none = np.zeros(0, _TEST)
        return PlaceWires(aims, np.zeros(0, _SIGHT), none, none, np.zeros((0, 0), np.int32), 0)

    finds: list[tuple[str, str, int]] = []  # where it looks, what it finds, and the card if that is one
    sights: list[list[tuple[int, bool, int]]] = [[] for _ in places.names]
    for path in places.fields:
        field = spec[path]
        parts = _findings(field, can_be_apart(places, path, field), cards)
        for column, entries in enumerate(places.entries(spec, path)[:, :: 1 + field.wide].T.tolist()):
            for own, entry in zip(sights, entries, strict=True):
                own.append((entry, field.wide, len(finds)))
            finds += [
                (f"{path}[{column}]", part, i if field.names_card else -1) for i, part in enumerate(parts)
            ]

    kinds: dict[str, int] = {}
    for kind in dict.fromkeys(kind for kind, _ in places.actions.values()):
        kinds[kind] = len(heads.numbers)
        for look, part, card in finds:
            heads.add(f"{kind}: {look}{part}", f"{kind}: {look}={ANY_CARD}", card)
    for number, name in enumerate(actions):
        if name in places.actions:
            kind, place = places.actions[name]
            aims[number] = kinds[kind], place * len(sights[0]), (place + 1) * len(sights[0])

    held = {path: places.entries(spec, path) for path in held_fields(places, spec)}
    return PlaceWires(
        aims,
        np.array(sights, _SIGHT).reshape(-1),
        _in_words(places.focus),
        _in_words(places.apart),
        np.hstack(list(held.values())).astype(np.int32),
        sum(own.shape[1] for path, own in held.items() if can_be_apart(places, path, spec[path])),
    )


def _in_words(tests: Tests) -> NDArray[np.void]:
    """Tests of entries that follow one another are made eight at a time."""
    words: list[tuple[int, int, int, int]] = []
    for place, (entry, value) in enumerate(tests):
        if not (words and entry - words[-1][0] == place - words[-1][1] < 8):
            words.append((entry, place, 0, 0))
        start, first, values, tops = words[-1]
        shift = 8 * (entry - start)
        words[-1] = start, first, values | (value & 0xFF) << shift, tops | 0x80 << shift
    return np.array(words, _TEST)


def _findings(field: Field, is_split: bool, cards: Sequence[str]) -> Sequence[str]:
    """What tells apart the heads of one entry, in the order that _core/network/places.pxi counts them."""
    if field.kind == "bits":
        return bit_names(field)
    if field.names_card:
        return [f"={card}" for card in cards]
    if field.kind == "id":
        return [id_name(field, id) for id in range(field.low, field.high + 1)]
    return ["", APART] if is_split else [""]
