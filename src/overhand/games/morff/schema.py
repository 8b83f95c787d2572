"""The format of a Morff position, and the way from it into a state. seeds/morff.md explains the keys."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field, ValidationInfo, field_validator

from overhand.engine.bit_sets import bit_set
from overhand.engine.definition import Record
from overhand.engine.schemas import (
    DISTINCT,
    POSITION,
    Refusal,
    Schema,
    at_most,
    between,
    context_of,
    exactly,
    index_in,
    one_of,
    parse,
)
from overhand.games.morff.names import COLOURS, PACK, SEATS, C, colour_and_pass
from overhand.games.morff.position import holders_of

_BY_SEAT, _BY_TEAM = exactly(C.SEATS), exactly(C.TEAMS)

_Seat = Annotated[int, between(0, C.SEATS - 1)]
_Card = Annotated[int, index_in(PACK)]
_TrumpCard = Annotated[str, one_of("trump_deck")]
_Points = Annotated[int, between(-(2**31), 2**31 - 1)]
_Tricks = Annotated[int, between(0, C.TRICKS)]
_Hand = Annotated[list[_Card], DISTINCT, at_most(C.CARDS)]
_Voids = Annotated[list[Annotated[int, index_in(COLOURS)]], DISTINCT, at_most(C.COLOURS)]
_Holders = Annotated[list[_Seat], DISTINCT, at_most(C.SEATS)]


class _Position(Schema):
    deal: Annotated[int, between(0, 2**16 - 1)] = 0
    points: Annotated[list[_Points], _BY_TEAM] = Field([0, 0])
    hands: Annotated[list[_Hand], _BY_SEAT]
    trick: Annotated[list[_Card | None], _BY_SEAT] = Field([None, None, None, None])
    leader: _Seat
    bids: Annotated[list[_Tricks | None], _BY_TEAM] = Field([None, None])
    tricks: Annotated[list[_Tricks], _BY_TEAM] = Field([0, 0])
    voids: Annotated[list[_Voids], _BY_SEAT] = Field([])  # left out, they are those that the trick shows
    trump: _TrumpCard | None
    trumps_left: Annotated[list[_TrumpCard], at_most(C.TRICKS)]
    held_by: Annotated[list[_Holders], _BY_SEAT] = Field(holders_of(C.OWN_HAND))

    @field_validator("trumps_left")
    @classmethod
    def _fit_the_deck(cls, cards: list[str], info: ValidationInfo) -> list[str]:
        for card in cards:
            if cards.count(card) > context_of(info)["trump_deck"].count(card):
                raise Refusal(f"has more of {card!r} than the trump deck does.")
        return cards

    @field_validator("held_by")
    @classmethod
    def _follow_from_passes(cls, held_by: list[list[int]]) -> list[list[int]]:
        if list(map(sorted, held_by)) != holders_of(_places_held(held_by)):
            raise Refusal("cannot come about: when hands pass, all four move the same way.")
        return held_by


def write(state: Record, position: Any, trump_deck: Sequence[str]) -> None:
    given = parse(_Position, position, POSITION, trump_deck=trump_deck)
    for name in "deal", "points", "leader", "tricks":
        state[name] = getattr(given, name)
    state["hands"] = [bit_set(hand) for hand in given.hands]
    state["trick"] = [C.NONE if card is None else card for card in given.trick]
    state["bids"] = [C.NONE if bid is None else bid for bid in given.bids]
    state["voids"] = [bit_set(voids) for voids in given.voids or _voids_shown(given)]
    state["trump"] = C.NONE if given.trump is None else colour_and_pass(given.trump)[0]
    state["_trump_card"] = C.NONE if given.trump is None else trump_deck.index(given.trump)
    state["trumps_left"] = _trump_set(given.trumps_left, trump_deck)
    state["held"] = _places_held(given.held_by)


def _places_held(held_by: Sequence[Sequence[int]]) -> int:
    """How far to the left of each of its holders the hand at seat 0 is."""
    return bit_set(-player % len(SEATS) for player in held_by[0])


def _voids_shown(given: _Position) -> list[list[int]]:
    """A hand that did not follow the lead lacks its colour (know.void)."""
    colours = [None if card is None else card // C.RANKS for card in given.trick]
    led = colours[given.leader]
    return [[] if led is None or colour in (None, led) else [led] for colour in colours]


def _trump_set(cards: Sequence[str], trump_deck: Sequence[str]) -> int:
    """Of like cards the first leaves the deck first, so those left are its last copies."""
    return bit_set(
        place for place, card in enumerate(trump_deck) if trump_deck[place:].count(card) <= cards.count(card)
    )
