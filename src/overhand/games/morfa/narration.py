"""Morfa's events as sentences."""

from collections.abc import Sequence

from overhand.engine.events import Event
from overhand.games.morfa.names import FIELDS, KEYWORDS, SPOTS, TRIGGERS, ZONES
from overhand.games.morfa.parts import HARM, LOST, SILENCE

_ACTIONS = {
    "end turn": "{who} ends the turn.",
    "quick token": "{who} spends a quick token.",
    "rally": "{who} rallies.",
    "library draw": "{who} pays 3 mana for a Library Draw.",
    **{f"advance from {field}": f"{{who}} advances from the {field} field." for field in FIELDS},
}

_SENTENCES = {
    "toss": "The coin says that player {amount} goes first.",
    "turn": "Turn {amount}: player {actor}.",
    "draw": "{who} draws {card}.",
    "play": "{who} plays {card}.",
    "arrive": "{card} arrives at {place}.",
    "attach": "It attaches to player {actor}'s {card} at {place}.",
    "move": "{unit} moves to {place}.",
    "damage": "{unit} takes {amount} damage.",
    "block": "{unit} loses its barrier in place of {amount} damage.",
    "heal": "{unit} heals {amount}.",
    "atk_change": "{unit} gets {amount:+} ATK.",
    "hp_change": "{unit} gets {amount:+} HP.",
    "rage": "{unit} gains {amount} rage.",
    "barrier": "{unit} gains a barrier.",
    "exhaust": "{unit} exhausts.",
    "ready": "{unit} is ready again.",
    "defeat": "{unit} is defeated.",
    "stock": "{who} puts {card} into their library.",
    "discard": "{who} discards {card}.",
    "mana": "{who} gains {amount} mana.",
    "reshuffle": "{who} shuffles their discard pile into a new deck of {amount}.",
    "boons_end": "The effects that lasted for this turn end.",
    "quick_token": "{who} gains {amount} in quick tokens.",
    "vanish": "{unit} leaves the game.",
}
_GIFTS = (
    *("", "has its ATK and HP changed for a time", "gains Armor", "changes its type"),
    *("cannot attack for a time", "cannot move for a time", "cannot un-exhaust for a time"),
    *(f"gains {keyword}" for keyword in KEYWORDS),
    *(f"loses {lost}" for lost in LOST.words),
    *(f"cannot be {harm} for a time" for harm in HARM.words),
    *(f"loses its {what}" for what in SILENCE.words),
    *("is claimed", "has used an ability", "has its counters changed"),
)


def describe(event: Event, action_names: Sequence[str]) -> str:
    who = f"Player {event.actor}"
    unit = f"{who}'s {event.card}"
    match event.kind:
        case "action":
            return _ACTIONS.get(action_names[event.amount], "").format(who=who)
        case "attack" | "counter_attack":
            verb = "attacks" if event.kind == "attack" else "counter-attacks"
            return f"{unit} at {event.place} {verb} the enemy {SPOTS[event.amount]}."
        case "toss" if event.actor is not None:
            return "Chance makes the choice."
        case "mana" if event.amount < 0:
            return f"{who} loses {-event.amount} mana."
        case "rage" if event.amount < 0:
            return f"{unit} loses its rage."
        case "block" if not event.amount:
            return f"{unit} loses its barrier."
        case "boon":
            return f"{unit} {_GIFTS[event.amount]}."
        case "trigger" if event.amount > TRIGGERS.index("active"):
            return f"{who} resolves an ability of {event.card}."
        case "withdraw":
            return f"{unit} goes to their {ZONES[event.amount]}."
        case "take":
            return f"{who} takes {event.card} from their {ZONES[event.amount]}."
        case "trigger":
            return f"{who} resolves the {TRIGGERS[event.amount].capitalize()} ability of {event.card}."
        case "end":
            return "The game ends with no winner." if event.actor is None else f"{who} wins."
    return _SENTENCES.get(event.kind, "").format(who=who, unit=unit, **event._asdict())
