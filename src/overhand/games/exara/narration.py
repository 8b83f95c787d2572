"""exa-ρα's events as sentences."""

from collections.abc import Sequence

from overhand.engine.events import Event

_SENTENCES = {
    "toss": "Player {amount} wins the toss.",
    "play": "Player {actor} places {card} at {place} with {amount} hp.",
    "turn": "Turn {amount} begins, and ties of spd go to player {actor}.",
    "go": "Player {actor}'s {card} at {place} has its go, with {amount} movement.",
    "move": "{card} moves to {place}.",
    "attack": "{card} attacks {place} with {amount} atk.",
    "block": "{card} blocks {amount} damage.",
    "hurt": "{card} loses {amount} hp.",
    "fall": "Player {actor}'s {card} falls at {place}.",
    "evolve": "{card} evolves to level {amount}.",
    "devolve": "{card} devolves to level {amount}.",
    "fuse": "{card} fuses into a stack of {amount} at {place}.",
    "defuse": "{card} leaves its stack for {place}.",
    "ability": "Player {actor}'s stack at {place} uses {card}.",
    "push": "{card} is pushed to {place}.",
    "trigger": "{card} happens for player {actor}'s stack at {place}.",
    "heal": "{card} gains {amount} hp.",
    "shift": "{card} is moved to {place}.",
}
_TRUNCATIONS = {
    "max_quiet_turns": "The game is cut short: no hp has been lost for too many turns.",
    "max_turns": "The game is cut short at the turn limit.",
}


def describe(event: Event, end_reasons: Sequence[str]) -> str:
    if event.kind != "end":
        return _SENTENCES.get(event.kind, "").format(**event._asdict())
    if event.actor is not None:
        return f"Player {event.actor} wins: player {1 - event.actor} has no hp left."
    return _TRUNCATIONS.get(end_reasons[event.amount - 1], "The game is drawn: neither player has hp left.")
