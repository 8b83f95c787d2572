"""Morff's events in words."""

from overhand.engine.events import Event
from overhand.games.morff.names import PASSES, C


def describe(event: Event) -> str:
    who = f"Player {event.actor}"
    team = f"Players {event.actor} and {(event.actor or 0) + 2}"
    match event.kind:
        case "action" if event.amount >= C.FIRST_BID:
            return f"{who} bids {event.amount - C.FIRST_BID}."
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
