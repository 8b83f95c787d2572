"""MORANA's events in words."""

from collections.abc import Sequence

from overhand.engine.events import Event
from overhand.games.morana.names import BANDS, KEYWORDS, SITES, C, band_name

ENDINGS = {C.SLAVA_REACHED: "by reaching 13 Slava", C.TURNS_PLAYED: "after the last turn"}


def describe(event: Event, action_names: Sequence[str]) -> str:
    who, amount = f"Player {event.actor}", event.amount
    card, site = f"{who}'s {event.card}", f"the {event.place} Site"
    match event.kind:
        case "toss" if event.actor is None:
            return f"The coin favours player {amount} on odd turns."
        case "turn":
            return f"Turn {amount} begins."
        case "draw":
            return f"{who} draws {event.card}."
        case "draw_unseen":
            return f"{who} draws a card."
        case "action" if len(event.seen_by) == 1:
            return _secret_action(who, action_names[amount])
        case "play":
            return f"{who} reveals {event.card} at {site}."
        case "reborn":
            return f"{card} is reborn at {site}."
        case "invoke":
            return f"{who} invokes {event.card}."
        case "resolve":
            return f"The {band_name(BANDS[amount])} of player {event.actor}'s {event.card} resolves."
        case "power":
            return f"{card} {'gains' if amount > 0 else 'loses'} {abs(amount)} Power."
        case "grant":
            return f"{card} gains {KEYWORDS[amount].title()}."
        case "nav":
            return f"{card} crosses to Nav from {site}."
        case "move":
            return f"{card} moves from the {SITES[amount]} Site to {site}."
        case "return":
            return f"{card} returns to their hand from {site}."
        case "discard":
            return f"{who} discards {event.card}."
        case "recall":
            return f"{card} returns to their hand from Nav."
        case "banish":
            return f"{card} is banished from Nav."
        case "summon" if not str(event.card).endswith(" token"):
            return f"{who} summons a copy of {event.card} at {site}."
        case "summon":
            return f"{who} summons a {event.card} with {amount} Power at {site}."
        case "exile":
            return f"{card} is banished from {site}."
        case "strip":
            return f"{card} loses {KEYWORDS[amount].title()}."
        case "reclaim":
            return f"{card} returns to their hand from the discard pile."
        case "bury":
            return f"{who} puts {event.card} from their hand into Nav."
        case "find":
            return f"{who} takes {event.card} from their deck."
        case "mill":
            return f"{card} goes from their deck to {'Nav' if amount else 'the discard pile'}."
        case "show":
            return f"{who} shows {event.card} from their hand."
        case "slava" if amount:
            return f"{who} {'gains' if amount > 0 else 'loses'} {abs(amount)} Slava."
        case "initiative":
            return f"{who} gains Initiative for the next turn."
        case "score" if not amount:
            return f"{who} wins the tie at {site}, and gains 1 Slava."
        case "score":
            return f"{who} controls {site} by {amount} Power, and gains 1 Slava."
        case "end" if amount == C.CHAINED:
            return "The cards react to each other past the limit, and the game is cut short."
        case "end" if amount not in ENDINGS:
            return "A Spirit's Power reaches the limit of 100, and the game is cut short."
        case "end":
            return "The game ends in a draw." if event.actor is None else f"{who} wins {ENDINGS[amount]}."
    return ""


def _secret_action(who: str, action: str) -> str:
    verb, _, rest = action.partition(" ")
    return {
        "done": f"{who} is done.",
        "invoke": f"{who} commits their Invocation.",
        "play": f"{who} commits {rest}.",
        "reborn": f"{who} commits {rest} from Nav.",
        "site": f"It goes to the {rest} Site.",
    }[verb]
