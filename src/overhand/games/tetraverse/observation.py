"""What each field of Tetraverse's observation is, and when the board's left and right can be swapped."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from overhand.cards import Ability, Card, Term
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
from overhand.games.tetraverse.names import COLUMNS, LAYOUT, SEATED, C
from overhand.games.tetraverse.plain import is_scripted
from overhand.games.tetraverse.scripts import counter_names, is_extended, upgrades
from overhand.games.tetraverse.totals import equipped_totals, own_total
from overhand.games.tetraverse.words.parts import BUILDINGS, COPIES

# In the order of view.pxi.
_COUNTED = ("hand", "known", "deck", "bottom", "beyond", "enemy_known", "enemy_unseen", "enemy_beyond")
_WHOSE = one_of(1, low=-1)
_IN_ANY_ORDER = ("draw", "mana", "recover", "cleanse", "immune", "stealth")
"""Upkeep effects that come to the same whichever unit's goes first."""


def observation_dtype(cards: Sequence[Card]) -> np.dtype[np.void]:
    counts = [(zone, np.int8, (len(cards),)) for zone in _COUNTED]
    scripts = LAYOUT.dtype("ScriptObservation").descr if is_scripted(cards) else []
    names = len(counter_names(cards))
    extras = [("stalled", np.int8, (C.TILES,))] * is_extended(cards)
    counters = [("counters", np.int8, (C.TILES, names))] * (names > 0)
    return np.dtype([*LAYOUT.dtype("Observation").descr, *counts, *scripts, *extras, *counters])


def _terms(cards: Sequence[Card]) -> Iterator[Term]:
    return (term for card in cards for term in card.walk())


def _most_of(cards: Sequence[Card], id: str, castle_hp: int = 0) -> int:
    """The most health or Mobility that a unit can have. An effect can give it again and again."""
    if any(term.id == "bonus" and term["stat"].lower() == id and term["n"] > 0 for term in _terms(cards)):
        return int(C.MAX_TOTAL)
    buildings = [
        own_total(card, id) + castle_hp * (not card["health"]) for card in cards if card.type in BUILDINGS
    ]
    return min(max(*buildings, *equipped_totals([*cards] * COPIES, id).values(), 0), int(C.MAX_TOTAL))


def _statuses(cards: Sequence[Card]) -> dict[str, Field]:
    terms = list(_terms(cards))

    def most(id: str, slot: str) -> int:
        if slot == "turns" and any(term.id == "prolong" for term in terms):
            return int(C.MAX_NUMBER)
        return max((term[slot] for term in terms if term.id == id), default=0)

    def timer(id: str) -> int:
        turns = [term["turns"] for term in terms if term.id == id and "turns" in dict(term.args)]
        turns += [0 for term in terms if term.id == "ward" and term["status"].lower() == id]
        return max((each or C.LASTING for each in turns), default=0)

    return {
        **{id: count(timer(id)) for id in ("immune", "stealth")},
        **{id: count(most(id, "n")) for id in ("burn", "poison")},
        **{f"{id}_turns": count(most(id, "turns")) for id in ("burn", "poison")},
        **{id: count(most(id, "turns")) for id in ("stun", "freeze", "exile")},
    }


def observation_fields(cards: Sequence[Card], *, castle_hp: int, max_turns: int) -> dict[str, Field]:
    card, scripted = card_id(len(cards)), is_scripted(cards)
    dearest = max((script.upgrade_cost for each in cards for script in upgrades(each)), default=0)
    return {
        "phase": one_of(C.PICKING_CARD if scripted else C.TARGET),
        **dict.fromkeys(("own_turn", "origin", "landscape_tile", "trapped", "tapped"), FLAG),
        **dict.fromkeys(("went_first", "choosing", "owner"), _WHOSE),
        "turn": wide_count(max_turns),
        **dict.fromkeys(("card", "landscape", "own_traps", "unit", "equipment"), card),
        "ability": one_of(C.ARRIVAL),
        **dict.fromkeys(("mana", "tapped_mana", "source"), count(C.MANA_SOURCE)),
        **dict.fromkeys(("hand_size", "deck_size"), count(C.DECK_SIZE)),
        "bottom_size": count(
            C.DECK_SIZE if any(term.id == "dig" for term in _terms(cards)) else C.OPENING_HAND
        ),
        "kind": bits(3),
        "health": count(_most_of(cards, "health", castle_hp)),
        "steps": count(_most_of(cards, "mobility")),
        "upgrades": bits(2),
        "upgrading": one_of(2),
        "attached": count(dearest),
        **_statuses(cards),
        **dict.fromkeys(_COUNTED, count(COPIES).by_card(0)),
        # Only a scripted set has the rest.
        "resolving": card,
        "script": one_of(C.MAX_SCRIPTS - 1),
        "script_step": one_of(C.MAX_STEPS - 1),
        "waiting": count(C.MAX_WAITING),
        "scripts_begun": count(C.SCRIPTS_A_TURN),
        **dict.fromkeys(("script_tile", "token"), FLAG),
        "named": bits(2),
        "pieces": count(C.DECK_SIZE - 1),
        "spent": count(C.MAX_USES),
        "shares": count(max((term["n"] - 1 for term in _terms(cards) if term.id == "divide"), default=0)),
        "boosts": count(C.MAX_NUMBER, low=-C.MAX_NUMBER),
        "stalled": FLAG,
        "counters": count(C.MAX_NUMBER),
    }


def _goes_by_tile_order(ability: Ability) -> bool:
    verbs = {effect.id for effect in ability.effects}
    shoves_several = ability.cost("aoe") and verbs & {"push", "pull"}
    return bool(shoves_several or (ability.trigger.id.endswith("upkeep") and verbs - {*_IN_ANY_ORDER}))


def _shields_others(card: Card) -> bool:
    """Its neighbours fare differently if they come before it falls or is upgraded, and if they come after."""
    auras = (term for term in _terms([card]) if term.id == "aura")
    return card.type != "Landscape" and any(aura["keyword"].id != "power" for aura in auras)


def _mirrored_tiles(entries: NDArray[Any]) -> NDArray[Any]:
    return entries.reshape(-1, len(COLUMNS), *entries.shape[1:])[:, ::-1].reshape(entries.shape)


def _mirrored_action(name: str) -> str:
    if name.startswith("play "):
        return name
    return re.sub(r"(?<= )[a-e]$", lambda column: COLUMNS[-1 - COLUMNS.index(column[0])], name)


def symmetries(cards: Sequence[Card], spec: ObservationSpec, actions: Sequence[str]) -> list[Symmetry]:
    """Units are taken from column `a` to `e`, so the mirror holds only if no card lets that order matter."""
    ordered = any(_goes_by_tile_order(ability) for card in cards for ability in card.abilities)
    if ordered or is_scripted(cards) or any(map(_shields_others, cards)):
        return []
    tiled = [*fields_by_place(spec, (C.TILES,)), *fields_by_place(spec, (C.HALF,))]
    fields = dict.fromkeys(tiled, _mirrored_tiles)
    return [symmetry("left and right", spec, actions, action=_mirrored_action, fields=fields)]


def places(spec: ObservationSpec, action_names: Sequence[str]) -> Places:
    kinds = ("choose", "move", "spring", "upgrade 1", "upgrade 2", *(f"cast {n}" for n in (1, 2, 3, 4)))
    return Places(
        names=SEATED,
        fields=("unit", "owner", "health", "tapped", "steps", "burn", "poison", "landscape_tile", "trapped"),
        actions=actions_about(action_names, kinds, SEATED),
        focus=where(spec.entries("origin"), 1),
        apart=where(spec.entries("owner"), -1),
    )
