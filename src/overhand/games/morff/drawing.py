"""Morff's table: four seats around the trick, with play going clockwise."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from overhand.engine.drawing import (
    TEAM_COLOURS,
    Colour,
    Drawing,
    Face,
    Grid,
    Seat,
    Stat,
    View,
    Zone,
    face_down,
)
from overhand.games.morff.names import SEATS, C
from overhand.games.morff.position import played_cards


def draw(view: View[None]) -> Drawing:
    position, options = view.position, view.options
    south, west, north, east = (_hand(view, seat) for seat in _clockwise(view))
    to_come = Zone("Trumps to come", [_face(card) for card in position["trumps_left"] or ()], look="names")
    played = Zone("Played", [_face(card) for card in played_cards(position)], look="pips")
    table = Grid(
        [
            [_trump(position["trump"]), north, to_come if to_come.faces else None],
            [west, _trick(view), east],
            [_last_trick(view), south, played if played.faces else None],
        ],
        ruled=False,
    )
    goal = f"of {options['deals']}" if options["deals"] else f"of a game to {options['target']}"
    trick = min(C.TRICKS, sum(position["tricks"]) + 1)
    doing = "bidding" if options["expert"] and None in position["bids"] else f"trick {trick} of {C.TRICKS}"
    return Drawing(
        f"Deal {position['deal'] + 1} {goal}: {doing}",
        [_team(view, 1 - view.near % 2), table, _team(view, view.near % 2)],
        [f"Player {position['leader']} took the last trick."] if sum(position["tricks"]) == C.TRICKS else [],
        # A search looks to the end of the deal, which only in a fixed last deal is the end of the game.
        outlook="win chance" if options["deals"] == position["deal"] + 1 else "outlook for the deal",
    )


def _clockwise(view: View[None]) -> list[int]:
    return [(view.near + places) % 4 for places in SEATS]


def _face(card: str) -> Face:
    return Face(card, colour=cast(Colour, card.split()[0]), moves=[card])


def _team(view: View[None], team: int) -> Seat:
    position = view.position
    stats: list[Stat] = [("points", position["points"][team]), ("tricks", position["tricks"][team])]
    if position["bids"][team] is not None:
        stats.append(("bid", position["bids"][team]))
    return Seat(f"Players {team} and {team + 2}", TEAM_COLOURS[team], stats)


def _hand(view: View[None], seat: int) -> Zone:
    position = view.position
    hand, notes = position["hands"][seat], ["dealer"] * (seat == position["deal"] % 4)
    if hand is None:
        faces = face_down(
            "unseen", C.TRICKS - sum(position["tricks"]) - (position["trick"][seat] is not None)
        )
        notes += [f"no {colour}" for colour in position["voids"][seat]]
    else:
        faces = [_face(card) for card in hand]
        notes += [] if hand else ["no cards"]
    return Zone(view.name_of(seat), faces, look="pips", colour=TEAM_COLOURS[seat % 2], note=", ".join(notes))


def _trump(card: str | None) -> Zone:
    if card is None:
        return Zone("Trump", note="not yet turned up")
    colour, _, way = card.partition(" ")
    return Zone("Trump", [Face(colour, colour=cast(Colour, colour), badges=[f"pass {way}"] if way else [])])


def _trick(view: View[None]) -> Grid:
    def spot(seat: int) -> Zone:
        card, leads = view.position["trick"][seat], seat == view.position["leader"]
        under_way = view.position["trump"] and sum(view.position["tricks"]) < C.TRICKS
        if card:
            return Zone(f"P{seat} {'led' if leads else 'played'}", [_face(card)], look="pips")
        return Zone(f"P{seat} leads" if leads and under_way else "", look="pips")

    south, west, north, east = map(spot, _clockwise(view))
    return Grid([[None, north, None], [west, None, east], [None, south, None]], ruled=False)


def _last_trick(view: View[None]) -> Zone | None:
    """The position has already swept it up, so it comes from the events."""
    events = view.events
    end = next((i for i in reversed(range(len(events))) if events[i].kind == "trick"), None)
    if end is None:
        return None
    taken = events[end]
    cards: Sequence[str] = [event.card for event in events[:end] if event.kind == "play" and event.card][-4:]
    faces = [replace(_face(card), spent=card != taken.card) for card in cards]
    return Zone("Last trick", faces, look="pips", note=f"to player {taken.actor}")
