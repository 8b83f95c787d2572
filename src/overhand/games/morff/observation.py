"""Morff as data for learners: its observation's fields, its cards, and its symmetries."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from overhand.engine.observations import FLAG, Field, ObservationSpec, count, wide_count
from overhand.engine.symmetries import StandardViews, Symmetry, symmetry
from overhand.games.morff.names import ACTION_NAMES, COLOURS, PACK, PASSES, C, colour_and_pass

MOST_DEALS = 10_000

_OF_THE_PACK = range(C.CARDS)

FIELDS: dict[str, Field] = {
    "hands": FLAG.by_card(1, _OF_THE_PACK),
    "trick": FLAG.by_card(1, _OF_THE_PACK),
    "played": FLAG.by_card(0, _OF_THE_PACK),
    "held": FLAG,
    "voids": FLAG,
    "trump": FLAG,
    "trump_pass": FLAG,
    "trumps_left": count(C.TRICKS),
    "leader": FLAG,
    "dealer": FLAG,
    "bids": count(C.TRICKS, low=C.NONE),
    "tricks": count(C.TRICKS),
    "points": wide_count(low=-16_383),
    "deal": wide_count(MOST_DEALS),
}

ACTION_CARDS = (*_OF_THE_PACK, *[-1] * (len(ACTION_NAMES) - C.CARDS))

FEATURE_NAMES = (
    "type=playing",
    "type=trump",
    *(f"colour={colour}" for colour in COLOURS),
    "rank",
    *(f"pass={way}" for way in PASSES if way),
)


def card_records(trump_deck: Sequence[str]) -> list[dict[str, Any]]:
    """The pack, and then the trump deck."""
    records: list[dict[str, Any]] = []
    for card, name in enumerate(PACK):
        colour, rank = divmod(card, C.RANKS)
        records.append({"name": name, "type": "playing", "colour": COLOURS[colour], "rank": rank + 1})
    for name in trump_deck:
        colour, way = colour_and_pass(name)
        records.append(
            {"name": name, "type": "trump", "colour": COLOURS[colour], "pass": PASSES[way] or None}
        )
    return records


def card_features(records: Sequence[dict[str, Any]]) -> NDArray[np.float32]:
    def amount(record: dict[str, Any], feature: str) -> int:
        key, _, word = feature.partition("=")
        return int(record.get(key) == word if word else record.get(key, 0))

    return np.array([[amount(record, name) for name in FEATURE_NAMES] for record in records], np.float32)


def symmetries(spec: ObservationSpec, trump_deck: Sequence[str]) -> Iterator[Symmetry]:
    """Only the trump deck tells colours apart, so those with the same trump cards can change places."""
    cards = [colour_and_pass(card) for card in trump_deck]
    for becomes in permutations(range(C.COLOURS)):
        moved = sorted((becomes[colour], way) for colour, way in cards)
        if moved == sorted(cards) and becomes != tuple(range(C.COLOURS)):
            yield _recolouring(spec, becomes)


def colours_by_standing(spec: ObservationSpec) -> StandardViews:
    """Trumps come first, then the colour led, then any others in the trick, and then the rest by length in
    the player's own hand. The trump cards that are left move too, so play in the deal is the same."""
    hands, trick = (spec.entries(field).reshape(-1, C.COLOURS, C.RANKS) for field in ("hands", "trick"))
    entries = np.hstack([spec.entries("trump")[:, None], *trick[1:], hands[0]])
    # Each outweighs all that follow it. Of the other three seats, the first with a card in the trick led it.
    weights = np.hstack([2**13, np.repeat([2**12, 2**11, 2**10], C.RANKS), 2**6 + np.arange(C.RANKS)])
    return StandardViews(
        np.stack(np.broadcast_arrays(entries, weights), axis=-1).astype(np.int32),
        [_recolouring(spec, becomes) for becomes in permutations(range(C.COLOURS))][1:],
    )


def _recolouring(spec: ObservationSpec, becomes: Sequence[int]) -> Symmetry:
    renamed = {COLOURS[old]: COLOURS[new] for old, new in enumerate(becomes) if old != new}
    old_colours = np.argsort(becomes)
    old_cards = np.arange(C.CARDS).reshape(C.COLOURS, C.RANKS)[old_colours].reshape(-1)
    return symmetry(
        ", ".join(f"{old} to {new}" for old, new in renamed.items()),
        spec,
        ACTION_NAMES,
        action=lambda name: " ".join(renamed.get(word, word) for word in name.split()),
        fields={
            **dict.fromkeys(("hands", "trick", "played"), lambda by_card: by_card[..., old_cards]),
            **dict.fromkeys(("voids", "trump"), lambda by_colour: by_colour[..., old_colours]),
            "trumps_left": lambda by_colour: by_colour[old_colours],
        },
    )
