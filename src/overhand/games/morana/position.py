"""A MORANA position by name, and what a player sees of it. seeds/morana.md lists the keys."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from overhand.cards import Card, CardPack
from overhand.engine.bit_sets import members
from overhand.engine.definition import Position, Record
from overhand.games.morana import ledger
from overhand.games.morana.names import LEDGER_STATE, OCCASIONS, PHASES, SITES, TRIGGERS, C, slots_at

PILES = ("deck", "hand", "known", "nav", "discard")
DECK_PARTS = ("bottom", "looked")
NUMBERS = ("slava", "capped_slava", "fallen")
FLAGS = ("invoking", "invoked", "ready")
TRAITS = ("ward", "rooted", "reborn")
HELD = ("reached", "chosen", "moving")
"""The sets of Spirits that a resolving effect has hold of."""
MEMORY = ("felled", "its_power", "its_cost", "taken", "there", "placing", "hearing", "repeating")

Kinds = Mapping[int, Card]


def with_extra(state: Record) -> Record:
    """A copy of a state that has `_extra` and `_ledger`, which are empty unless its set uses them."""
    return np.frombuffer(bytearray(state.tobytes().ljust(LEDGER_STATE.itemsize, b"\0")), LEDGER_STATE)[0]


def read(state: Record, kinds: Sequence[Kinds]) -> Position:
    """`kinds` has each player's cards by kind."""
    state = with_extra(state)
    sides, flipped = state["sides"], state["phase"] != C.COMMIT
    now, prices = state["_now"], state["_extra"]["prices"]
    return {
        "turn": int(state["turn"]),
        "phase": PHASES[state["phase"]],
        "coin": int(state["coin"]),
        "initiative": _or_null(state["initiative"]),
        "next_initiative": _or_null(state["next_initiative"]),
        "players": [_player(state, player, cards) for player, cards in enumerate(kinds)],
        "_first": int(state["_first"]),
        "_waiting": members(state["_waiting"]),
        "_unresolved": [
            _commits(sides[player], cards, slots=True) if flipped else []
            for player, cards in enumerate(kinds)
        ],
        "_resolving": _resolving(now, kinds[now["speaker"]["player"]]) if now["under_way"] else None,
        "_vigils": {
            "ward": members(state["_lent_ward"]),
            "rooted": members(state["_lent_rooted"]),
            "reborn_markup": sides["_markup"].tolist(),
            **({"prices": prices.tolist()} if prices.any() else {}),
        },
        **_extra(state, kinds),
        **ledger.of_table(state["_ledger"]),
    }


def _extra(state: Record, kinds: Sequence[Kinds]) -> Position:
    """The keys that only a rich set has, each left out when it is empty."""
    extra, reborns = state["_extra"], state["sides"]["_returned"]
    keys = {
        "unscored": [SITES[site] for site in members(extra["unscored"])],
        "_reborns": reborns.any() and reborns.tolist(),
        "_reacted": members(extra["reacted"]),
        "_listening": members(state["_listening"]),
        "_heard": int(extra["heard"]),
        "_memory": _memory(extra["memory"]),
        "_delays": [_delay(delay, kinds) for delay in extra["delays"] if delay["due"]],
        "_event": extra["current"]["what"] and _event(extra["current"], kinds),
        "_events": [_event(event, kinds) for event in extra["waiting"] if event["what"]],
    }
    return {key: value for key, value in keys.items() if value}


def _memory(memory: Record) -> dict[str, int]:
    return {name: int(memory[name]) for name in MEMORY if memory[name]}


def _delay(delay: Record, kinds: Sequence[Kinds]) -> dict[str, Any]:
    rest = _resolving(delay["rest"], kinds[delay["rest"]["speaker"]["player"]])
    return {"rest": rest, "memory": _memory(delay["memory"]), "due": int(delay["due"])}


def _event(event: Record, kinds: Sequence[Kinds]) -> dict[str, Any]:
    what, where, kind, detail = event.tolist()
    card = kinds[where // C.SIDE_SLOTS][kind].name if what != C.A_WIN else None
    return {"what": OCCASIONS[what], "where": where, "card": card, "detail": _or_null(detail)}


def _or_null(number: int) -> int | None:
    return None if number == C.NONE else int(number)


def _player(state: Record, player: int, cards: Kinds) -> dict[str, Any]:
    side, extra = state["sides"][player], state["_extra"]
    looked = extra["looked"] if state["_now"]["speaker"]["player"] == player else 0
    parts = zip(DECK_PARTS, (extra["bottom"][player], looked), strict=True)
    return {
        "warden": cards[C.WARDEN].name,
        **{name: int(side[name]) for name in ("embers", *NUMBERS)},
        **{name: _pile(side[name], cards) for name in PILES},
        **{name: _pile(pile, cards) for name, pile in parts if pile},
        "committed": _commits(side, cards, slots=False) if state["phase"] == C.COMMIT else [],
        **{name: bool(side[name]) for name in FLAGS},
        **ledger.of_player(state["_ledger"]["accounts"][player]),
        "sites": [
            [_spirit(state, slot, cards) for slot in slots_at(player, site)] for site in range(C.SITES)
        ],
    }


def _pile(pile: int, cards: Kinds) -> list[str]:
    return [cards[kind].name for kind in sorted(copy % C.SECOND_COPY for copy in members(pile))]


def _commits(side: Record, cards: Kinds, *, slots: bool) -> list[dict[str, Any]]:
    return [
        {"card": cards[kind].name, "site": None if site == C.NONE else SITES[site], "reborn": bool(reborn)}
        | ({"slot": _or_null(slot)} if slots else {})
        for kind, site, slot, reborn in side["_commits"][: side["_count"]].tolist()
    ]


def _spirit(state: Record, slot: int, cards: Kinds) -> dict[str, Any] | None:
    if not state["occupied"] >> slot & 1:
        return None
    extra = state["_extra"]
    expiring = {"power": int(extra["expiring"][slot])} | {
        name: bool(extra[f"{name}_expires"] >> slot & 1) for name in ("ward", "rooted")
    }
    return {
        "card": cards[state["kind"][slot]].name,
        "base": int(state["base"][slot]),
        "power": int(state["power"][slot]),
        **{name: bool(state[name] >> slot & 1) for name in TRAITS},
        **({"copy": True} if extra["copied"] >> slot & 1 else {}),
        **({"expiring": expiring} if any(expiring.values()) else {}),
        **ledger.of_spirit(state["_ledger"], slot),
    }


def _resolving(now: Record, cards: Kinds) -> dict[str, Any]:
    speaker = now["speaker"]
    return {
        "player": int(speaker["player"]),
        "card": cards[speaker["kind"]].name,
        "band": TRIGGERS[speaker["trigger"]],
        "site": SITES[speaker["site"]],
        "spirit": members(speaker["spirit"]),
        **{name: members(now[name]) for name in HELD},
        "step": int(now["step"]),
        "cards_left": int(now["cards_left"]),
        "did": bool(now["did"]),
    }


def hide(position: Position, player: int, pack: CardPack) -> Position:
    """The opponent's hand and deck become `hand_size` and `unseen`, and their commit is left out."""
    other = position["players"][1 - player]
    unseen = Counter(other["deck"] + other["hand"]) - Counter(other["known"])
    secret = dict.fromkeys(("hand", "deck", "embers", "committed", "invoking", "ready"))
    players = list(position["players"])
    players[1 - player] = {
        **{name: value for name, value in other.items() if name not in DECK_PARTS},
        **{f"{name}_size": len(other[name]) for name in DECK_PARTS if name in other},
        **secret,
        "hand_size": len(other["hand"]),
        "unseen": sorted(unseen.elements(), key=lambda name: pack.card(name).index),
    }
    return {**position, "players": players}
