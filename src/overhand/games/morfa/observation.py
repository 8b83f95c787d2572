"""What each field of Morfa's observation is, and how it looks from the other seat."""

import re
from collections.abc import Sequence

import numpy as np

from overhand.cards import Card
from overhand.engine.observations import (
    FLAG,
    Field,
    ObservationSpec,
    bits,
    card_id,
    count,
    one_of,
    wide_count,
)
from overhand.engine.places import Places, actions_about, fields_by_place, where
from overhand.engine.symmetries import Symmetry, symmetry
from overhand.games.morfa.capacities import limited_abilities, rows_of
from overhand.games.morfa.editions import is_wide
from overhand.games.morfa.names import DECISIONS, GIFTS, LAYOUT, MIRRORED_SPOTS, SPOTS, STAGES, TRIGGERS, C

_PLACE = one_of(2 * len(SPOTS))
_FIELD = one_of(C.RIGHT)
_TOKENS = count(C.MAX_TOKENS, low=-C.MAX_TOKENS)
_TOTAL = count(127)
_MOST_OF_AN_ELEMENT = 6


def dtype(cards: Sequence[Card]) -> np.dtype[np.void]:
    fixed, more, wide = LAYOUT.dtype("Observation"), LAYOUT.dtype("More"), any(map(is_wide, cards))
    return np.dtype(
        [
            *((name, fixed[name]) for name in fixed.names or ()),
            ("copies", np.int8, (2, len(cards), C.DISCARD + 1)),
            ("hosts", np.int8, (2, len(cards), C.MAX_COPIES)),
            *((name, more[name]) for name in more.names or () if wide),
        ]
    )


def fields(cards: Sequence[Card], num_names: int, max_turns: int) -> dict[str, Field]:
    """`num_names` counts the structures and summoned creatures too."""
    wide = any(map(is_wide, cards))
    card, unit = card_id(len(cards), signed=True), card_id(num_names, signed=True)
    kinds = len(TRIGGERS) if wide else 1 + TRIGGERS.index("active")
    words = {term.id for each in cards for term in each.walk()}
    gifts = C.GIFT_SILENCE if words & {"revoke", "guard"} else C.GIFT_LOSS
    if words & {"silence", "seize", "mark"} or limited_abilities(cards):
        gifts = len(GIFTS)
    piece = {"card": card, "atk_tokens": _TOKENS, "hp_tokens": _TOKENS}
    trigger = {"card": card, "kind": one_of(kinds, low=-kinds), "field": _FIELD}
    trigger |= {"source": _PLACE, "it": _PLACE}
    return {
        **dict.fromkeys(("seat", "my_turn", "my_decision", "swift", "quick", "decision"), FLAG),
        "result": count(1, low=-1),
        "end_reason": one_of(C.OVERFLOW),
        "turn": wide_count(max_turns),
        "actions": count(C.ACTIONS_PER_TURN),
        "mana": count(C.MAX_MANA),
        "quick_tokens": count(C.MAX_TOKENS if wide else C.QUICK_TOKENS),
        "stage": one_of(len(STAGES) - 1),
        **dict.fromkeys(("actor", "target", "rusher"), _PLACE),
        "dealt": wide_count(C.MAX_DAMAGE),
        "origin": _FIELD,
        "destination": _FIELD,
        "paid": count(C.MAX_SYMBOLS),
        "named": card,
        "named_in": one_of(len(DECISIONS) if wide else C.ASK_DISCARD),
        "chain": wide_count(C.MAX_CHAIN),
        "x": count(C.MAX_MANA),
        "effects_done": count(min(127, max(map(rows_of, cards)))),
        **_within("running", trigger),
        **_within("playing", piece),
        **_within("units.piece", piece | {"card": unit}),
        **_within("units", dict.fromkeys(("atk", "remaining_hp", "armor"), _TOTAL)),
        **_within("units", dict.fromkeys(("barrier", "ready", "marked"), FLAG)),
        "units.cost": count(max(card["cost"] for card in cards if card.type == "Creature")),
        "units.damage": wide_count(C.MAX_DAMAGE),
        "units.rage": count(C.MAX_TOKENS),
        "units.keywords": bits(),
        "laden.in_library": FLAG,
        **_within("laden.piece", piece),
        **_within("waiting", trigger),
        "copies": count(_MOST_OF_AN_ELEMENT).by_card(1),
        "hosts": one_of(C.HOST_PLAYING).by_card(1),
        **dict.fromkeys(("more_decision", "did", "slew", "dusk"), FLAG),
        "left": count(C.MAX_MANA),
        "last": unit,
        "types": one_of(C.VOID),
        "cannot": bits(3 + C.BARS),
        "boons.place": _PLACE,
        "boons.gift": one_of(gifts - 1),
        "boons.ends": one_of(1, low=-1),
        "boons.amounts": _TOKENS,
    }


def _within(struct: str, members: dict[str, Field]) -> dict[str, Field]:
    return {f"{struct}.{name}": field for name, field in members.items()}


def other_seat(spec: ObservationSpec, action_names: Sequence[str]) -> Symmetry:
    """The players change seats, and so left and right change places (table.mirror)."""
    images = [0, *(1 + side + spot for side in (0, len(SPOTS)) for spot in MIRRORED_SPOTS)]
    by_spot = fields_by_place(spec, (2, len(SPOTS)))
    decision = spec.entries("decision")
    in_use = {
        "origin": decision[[C.ASK_DESTINATION, C.ASK_ADVANCE]],
        "destination": decision[[C.ASK_ADVANCE]],
        "running.field": spec.entries("running.kind")[..., None],
        "waiting.field": spec.entries("waiting.kind")[..., None],
    }

    def place(id: int) -> int:
        return images[id] if id < len(images) else id  # the other hosts are off the field

    return symmetry(
        "other seat",
        spec,
        action_names,
        action=lambda name: name if name.startswith(("play ", "choose card ")) else _mirrored(name),
        fields=dict.fromkeys(by_spot, lambda entries: entries[:, MIRRORED_SPOTS]),
        ids={
            "seat": lambda seat: 1 - seat,
            **dict.fromkeys(in_use, lambda field: C.RIGHT - field),
            **{path: place for path, field in spec.items() if field is _PLACE or path == "hosts"},
        },
        in_use=in_use,
        swaps_seats=True,
    )


def _mirrored(words: str) -> str:
    return re.sub("left|right", lambda side: "right" if side[0] == "left" else "left", words)


def places(spec: ObservationSpec, action_names: Sequence[str]) -> Places:
    """The spaces of one side of a field are alike, and a ready creature counts apart from the others."""
    names = [f"{side} {spot.split()[0]}" for side in ("ally", "enemy") for spot in SPOTS]
    return Places(
        names=names,
        fields=fields_by_place(spec, (2, len(SPOTS))),
        actions=actions_about(action_names, ["command", "choose ally"], SPOTS)
        | actions_about(action_names, ["attack", "choose enemy"], SPOTS, len(SPOTS)),
        focus=[(int(spec.entries("actor")), 1 + place) for place in range(len(names))],
        apart=where(spec.entries("units.ready"), 1),
    )
