"""What each field of MORANA's observation is."""

from collections.abc import Sequence

import numpy as np

from overhand.cards import Card, CardPack, Term
from overhand.engine.hints import Hints
from overhand.engine.observations import FLAG, Field, ObservationSpec, bits, card_id, count, one_of
from overhand.engine.places import Places, actions_about, fields_by_place, where
from overhand.games.morana.amounts import PICKING
from overhand.games.morana.cards import FORMAT
from overhand.games.morana.names import LAYOUT, OCCASIONS, SITES, SLOTS, TRIGGERS, C, card_names, cost_of
from overhand.games.morana.steps import MOMENTS, band_of

_FLAGS = (
    *("phase", "question", "asked", "first", "coin", "initiative", "next_initiative", "warden_waiting"),
    *("invoked", "invoking", "ready", "occupied", "reborn", "ward", "rooted", "lent_ward", "lent_rooted"),
    *("resolving", "reached", "chosen", "moving", "waiting", "speaker_side", "verb", "did"),
    *("expiring_ward", "expiring_rooted", "reacted", "listening", "warden_reacted", "warden_listening"),
    *("option", "repeating", "copied", "awaited", "unscored", "delays.in_play"),
    *("silenced", "lingering_ward", "lingering_rooted", "bars", "hushed"),
)
_COUNTING = (*PICKING, "summon", "revive")
_PILES = ("hand", "deck", "nav", "discard", "in_play")
_POWER, _CHANGE = count(C.POWER_LIMIT), count(C.POWER_LIMIT, low=-C.POWER_LIMIT)
_SITE, _SLOT = one_of(C.SITES), one_of(C.SLOTS)
_MOST_SHOWN = 127
_MOST_COPIES = 2


def dtype(cards: Sequence[Card], *, rich: bool, ledger: bool) -> np.dtype[np.void]:
    fixed, extra = LAYOUT.dtype("Observation"), LAYOUT.dtype("RichObservation")
    last = LAYOUT.dtype("LedgerObservation")
    return np.dtype(
        [
            *((name, fixed[name]) for name in fixed.names or ()),
            ("cards", LAYOUT.dtype("CardCounts"), (2, len(cards))),
            *((name, extra[name]) for name in extra.names or () if rich),
            *((name, last[name]) for name in last.names or () if ledger),
        ]
    )


def fields(
    cards: Sequence[Card], num_names: int, max_embers: int, *, rich: bool, ledger: bool
) -> dict[str, Field]:
    """`num_names` counts the tokens too."""
    card, card_or_token = card_id(len(cards)), card_id(num_names)
    return {
        **dict.fromkeys(_FLAGS, FLAG),
        "turn": count(C.LAST_TURN),
        "slava": count(_most_slava(cards)),
        "capped_slava": count(C.SLAVA_CAP),
        "fallen": count(C.MAX_COUNT if rich else 2 * C.SIDE_SLOTS),
        "hand_size": count(C.DECK_SIZE),
        "reborn_markup": count(C.MAX_COST, low=-C.MAX_COST),
        "warden": card,
        "embers": count(max_embers + C.MAX_COST * ledger),
        "spirit": card_or_token,
        "power": _POWER,
        "base": _CHANGE,
        "commits.card": card.in_columns(0, 1),
        "commits.site": _SITE.in_columns(2),
        "commits.slot": one_of(C.SIDE_SLOTS).in_columns(3),
        "commits.reborn": FLAG.in_columns(4),
        "speaker": card,
        "speaker_site": _SITE,
        "band": one_of(1 + TRIGGERS.index("when" if rich else "dusk")),
        "step": count(max(len([*band_of(one, trigger)]) for one in cards for trigger in TRIGGERS) - 1),
        "cards_left": count(
            max([1, *(term["n"] for one in cards for term in one.walk() if term.id in _COUNTING)])
        ),
        **{f"cards.{pile}": count(_MOST_COPIES).by_card(1) for pile in _PILES},
        "expiring_power": _CHANGE,
        "reborns": count(C.MAX_REBORNS),
        "prices": _CHANGE,
        "felled": count(C.MAX_COUNT),
        "its_power": _POWER,
        "its_cost": count(C.MAX_COUNT),
        "taken": count(C.DECK_SIZE),
        "there": _SITE,
        "placing": card_or_token,
        "hearing": bits(FORMAT.vocabulary.max_abilities + 1),
        "heard": count(C.CHAIN_LIMIT + 1),
        "bottom_size": count(C.DECK_SIZE),
        "bottom": card,
        "looked": card,
        "delays.card": card,
        "delays.where": _SLOT,
        "delays.band": one_of(1 + TRIGGERS.index("invocation")),
        "delays.due": one_of(1 + len(MOMENTS)),
        "events.what": one_of(len(OCCASIONS) - 1),
        "events.where": _SLOT,
        "events.card": card_or_token,
        "events.power": _POWER,
        "events.spirit": _SLOT,
        **dict.fromkeys(("counters", "savings", "boosts"), count(C.MAX_COUNT)),
        **dict.fromkeys(("lingering_power", "markups"), _CHANGE),
        "extra_embers": count(C.MAX_COST, low=-C.MAX_COST),
        "played": count(C.DECK_SIZE),
        "upsets": one_of(C.EVEN_IF_ABSENT),
    }


def _most_slava(cards: Sequence[Card]) -> int:
    """The most that a game can end with: one short of winning, and then the largest gain."""
    gains = [term for card in cards for term in card.walk() if term.id in ("slava", "enemy_slava", "steal")]
    if any(isinstance(gain["n"], Term) or gain.get("per", gain).id.startswith("per_") for gain in gains):
        return _MOST_SHOWN
    return int(C.WINNING_SLAVA - 1 + max([C.SITES, *(gain["n"] for gain in gains)]))


def places(spec: ObservationSpec, action_names: Sequence[str]) -> Places:
    """The slots of one side of a Site are alike."""
    zones = [f"{side} {site}" for side in ("ally", "enemy") for site in SITES]
    slots = [f"{zone} {slot + 1}" for zone in zones for slot in SLOTS]
    return Places(
        names=[zone for zone in zones for _ in SLOTS],
        fields=fields_by_place(spec, spec.entries("occupied").shape),
        actions=actions_about(action_names, ["target"], slots),
        focus=where(spec.entries("resolving"), 1),
    )


def hints(pack: CardPack, action_names: Sequence[str]) -> Hints:
    """A token's facts are blank, since it is never committed."""
    facts = np.zeros(1 + len(card_names(pack)), LAYOUT.dtype("Facts"))
    actions = {name: number for number, name in enumerate(action_names)}
    for row, card in zip(facts[1:], pack.cards, strict=False):
        row["play"] = actions.get(f"play {card.name}", C.DONE)
        row["cost"], row["reborn_cost"], row["power"] = cost_of(card), card["reborn_cost"], card["power"]
    return Hints(facts=facts, card_lists=("placing", "committed"))
