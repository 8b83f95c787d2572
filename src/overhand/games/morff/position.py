"""A Morff position by name. seeds/morff.md lists the keys."""

from collections.abc import Sequence

from overhand.engine.bit_sets import members
from overhand.engine.definition import Position, Record
from overhand.engine.fields import Fields
from overhand.games.morff.names import COLOURS, PACK, colour_and_pass

SEATS = range(4)
NONE = -1


def read(state: Record, trump_deck: Sequence[str]) -> Position:
    return {
        "deal": int(state["deal"]),
        "points": state["points"].tolist(),
        "hands": [[PACK[card] for card in members(hand)] for hand in state["hands"]],
        "trick": [None if card == NONE else PACK[card] for card in state["trick"]],
        "leader": int(state["leader"]),
        "trump": None if state["trump"] == NONE else trump_deck[state["_trump_card"]],
        "trumps_left": [trump_deck[card] for card in members(state["trumps_left"])],
        "bids": [None if bid == NONE else int(bid) for bid in state["bids"]],
        "tricks": state["tricks"].tolist(),
        "voids": [[COLOURS[colour] for colour in members(voids)] for voids in state["voids"]],
        "held_by": _held_by(state["held"]),
    }


def write(state: Record, position: Fields, trump_deck: Sequence[str]) -> None:
    state["deal"] = position.get("deal", 0).integer(0, 2**16 - 1)
    state["points"] = [
        points.integer(-(2**31), 2**31 - 1) for points in position.get("points", [0, 0]).items(2)
    ]
    state["hands"] = [hand.bit_set(PACK) for hand in position["hands"].items(4)]
    state["trick"] = [card.index_in(PACK, null=NONE) for card in position.get("trick", [None] * 4).items(4)]
    state["leader"] = position["leader"].integer(0, 3)
    state["bids"] = [bid.integer(0, 10, null=NONE) for bid in position.get("bids", [None] * 2).items(2)]
    state["tricks"] = [tricks.integer(0, 10) for tricks in position.get("tricks", [0, 0]).items(2)]
    state["voids"] = [voids.bit_set(COLOURS) for voids in position.get("voids", _voids_shown(state)).items(4)]

    trump = position["trump"].index_in(trump_deck, null=NONE)
    state["_trump_card"] = trump
    state["trump"] = NONE if trump == NONE else colour_and_pass(trump_deck[trump])[0]
    state["trumps_left"] = _trump_set(position["trumps_left"], trump_deck)

    held_by = position.get("held_by", _held_by(1))
    holders = [members(players.number_set(4)) for players in held_by.items(4)]
    state["held"] = sum(1 << -player % 4 for player in holders[0])
    if holders != _held_by(state["held"]):
        held_by.fail("cannot come about: when hands pass, all four move the same way.")


def hide(position: Position, player: int, expert: bool) -> Position:
    """Hands that the player has not held become null, so the cards already played are listed."""
    held = [player in holders for holders in position["held_by"]]
    return {
        **position,
        "hands": [hand if known else None for hand, known in zip(position["hands"], held, strict=True)],
        "played": played_cards(position),
        "trumps_left": None if expert else position["trumps_left"],
    }


def played_cards(position: Position) -> list[str]:
    """The cards of this deal's finished tricks."""
    if "played" in position:
        return list(position["played"])
    in_play = {*position["trick"], *(card for hand in position["hands"] for card in hand)}
    return [card for card in PACK if card not in in_play]


def _held_by(held: int) -> list[list[int]]:
    return [sorted((seat - places) % 4 for places in members(held)) for seat in SEATS]


def _voids_shown(state: Record) -> list[list[str]]:
    """The voids that the trick on the table proves, for a position that lists none."""
    lead = state["trick"][state["leader"]]
    failed = [lead != NONE and card != NONE and card // 8 != lead // 8 for card in state["trick"]]
    return [[COLOURS[lead // 8]] if void else [] for void in failed]


def _trump_set(cards: Fields, trump_deck: Sequence[str]) -> int:
    left = 0
    for card in cards.items():
        card.index_in(trump_deck)
        copies = [i for i, name in enumerate(trump_deck) if name == card.value and not left >> i & 1]
        if not copies:
            cards.fail(f"has more of {card.value!r} than the trump deck does.")
        left |= 1 << copies[-1]
    return left
