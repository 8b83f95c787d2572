"""A Morff position by name. seeds/morff.md lists the keys."""

from collections.abc import Sequence

from overhand.engine.bit_sets import members
from overhand.engine.definition import Position, Record
from overhand.games.morff.names import COLOURS, PACK, SEATS, C


def read(state: Record, trump_deck: Sequence[str]) -> Position:
    return {
        "deal": int(state["deal"]),
        "points": state["points"].tolist(),
        "hands": [[PACK[card] for card in members(hand)] for hand in state["hands"]],
        "trick": [None if card == C.NONE else PACK[card] for card in state["trick"]],
        "leader": int(state["leader"]),
        "trump": None if state["trump"] == C.NONE else trump_deck[state["_trump_card"]],
        "trumps_left": [trump_deck[card] for card in members(state["trumps_left"])],
        "bids": [None if bid == C.NONE else int(bid) for bid in state["bids"]],
        "tricks": state["tricks"].tolist(),
        "voids": [[COLOURS[colour] for colour in members(voids)] for voids in state["voids"]],
        "held_by": holders_of(state["held"]),
    }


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


def holders_of(held: int) -> list[list[int]]:
    """For each seat, the players who have held its hand, from the state's `held`."""
    return [sorted((seat - places) % len(SEATS) for places in members(held)) for seat in SEATS]
