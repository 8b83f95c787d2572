"""Morff's table and events in words."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from overhand.engine.definition import Position
from overhand.engine.events import Event
from overhand.games.morff.names import PASSES
from overhand.games.morff.position import SEATS, played_cards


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


def describe(event: Event, action_names: Sequence[str]) -> str:
    who = f"Player {event.actor}"
    team = f"Players {event.actor} and {(event.actor or 0) + 2}"
    match event.kind:
        case "action" if action_names[event.amount].startswith("bid"):
            return f"{who} bids {action_names[event.amount].removeprefix('bid ')}."
        case "deal":
            return f"{who} deals."
        case "draw" if event.actor is None:
            return f"The trump card is {event.card}."
        case "pass":
            return f"Hands pass {PASSES[event.amount]}."
        case "play":
            return f"{who} plays {event.card}."
        case "trick":
            return f"{who} takes the trick with {event.card}."
        case "bid_made" | "bid_failed":
            return f"{team} {'make' if event.kind == 'bid_made' else 'miss'} their bid of {event.amount}."
        case "score":
            return f"{team} have {event.amount} points."
        case "end":
            return "The game ends with no winner." if event.actor is None else f"{team} win."
    return ""
