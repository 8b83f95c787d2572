"""Morff's table in words."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from overhand.engine.definition import Position
from overhand.games.morff.names import SEATS
from overhand.games.morff.position import played_cards


def render(position: Position, player: int | None, options: Mapping[str, Any]) -> str:
    goal = f"of {options['deals']}" if options["deals"] else f"of a game to {options['target']}"
    lines = [f"Morff, deal {position['deal'] + 1} {goal}; player {position['deal'] % 4} dealt"]
    for team in 0, 1:
        bid = "" if position["bids"][team] is None else f", bid {position['bids'][team]}"
        points, tricks = position["points"][team], position["tricks"][team]
        lines.append(f"  Players {team} and {team + 2}: {points} points, tricks {tricks}{bid}")
    lines.append(f"Trump: {position['trump'] or 'not yet turned up'}")
    if position["trumps_left"]:
        lines.append(f"Trumps to come: {', '.join(position['trumps_left'])}")
    if played := played_cards(position):
        lines.append(f"Played: {_by_colour(played)}")

    in_turn = [(position["leader"] + i) % 4 for i in SEATS]
    trick = [f"{position['trick'][seat]} (player {seat})" for seat in in_turn if position["trick"][seat]]
    lines.append(f"Trick: {', '.join(trick)}" if trick else f"Lead: player {position['leader']}")
    lines += [_seat_line(position, seat, player) for seat in SEATS]
    return "\n".join(lines)


def _seat_line(position: Position, seat: int, player: int | None) -> str:
    hand, voids = position["hands"][seat], position["voids"][seat]
    if hand is None:
        size = 10 - sum(position["tricks"]) - (position["trick"][seat] is not None)
        cards = f"{size} unseen" + (f", no {' or '.join(voids)}" if voids else "")
    else:
        cards = _by_colour(hand) or "no cards"
    return f"  Player {seat}{' (you)' if seat == player else ''}: {cards}"


def _by_colour(cards: Sequence[str]) -> str:
    colours = groupby((card.split() for card in cards), key=lambda card: card[0])
    return ", ".join(f"{colour} {' '.join(rank for _, rank in group)}" for colour, group in colours)
