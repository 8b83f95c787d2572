"""Tetraverse's events as sentences."""

from overhand.cards import CardPack
from overhand.cards.printing import print_effects, print_term
from overhand.engine.events import Event
from overhand.games.tetraverse.names import LAYOUT, STATS, TILES
from overhand.games.tetraverse.scripts import actives, upgrades
from overhand.games.tetraverse.words.parts import HAPPENINGS
from overhand.games.tetraverse.words.vocabulary import VOCABULARY

_SENTENCES = {
    "turn": "Turn {amount} is player {actor}'s.",
    "draw_unseen": "Player {actor} draws a card.",
    "mana": "Player {actor} adds {amount} mana to their Pool.",
    "take_unseen": "Player {actor} takes a Trap from their hand.",
    "set_unseen": "Player {actor} sets a Trap on {place}.",
    "build": "{unit} taps to build it.",
    "move": "{card} moves from {start} to {place}.",
    "cast": "{unit} casts an ability: {effects}.",
    "passive": "{unit} uses its passive ability.",
    "upgrade": "{unit} starts an upgrade, with {amount} mana attached.",
    "upgraded": "{unit} completes an upgrade: {effects}.",
    "damage": "{unit} takes {amount} damage.",
    "heal": "{unit} heals {amount} damage.",
    "ailment": "{unit} suffers {verb}.",
    "immune": "{unit} is Immune to {verb}.",
    "shove": "{card} is forced from {start} to {place}.",
    "buff": "{unit} receives {verb}.",
    "shed": "{card} is too much for the new stage on {place}, and goes to the Beyond.",
    "return": "{unit} returns to player {actor}'s hand.",
    "vanquish": "{unit} is vanquished.",
    "summon": "{card} comes into play on {place}.",
    "tap": "{unit} is tapped.",
    "untap": "{unit} untaps.",
    "expose": "{unit} loses Stealth.",
    "boost": "{unit} has its {stat} changed.",
    "discard": "{card} goes to player {actor}'s Beyond.",
    "take": "Player {actor} takes {card} into their hand.",
    "refresh": "Player {actor} untaps {amount} mana.",
    "overflow": "Too much is happening this turn, so the ability of {unit} is dropped.",
    "negate": "The ability of {card} is negated.",
    "prevent": "{amount} damage to {unit} is prevented.",
    "look": "Player {actor} looks at {card}.",
    "counters": "{unit} gets {amount:+} in counters.",
    "stall": "{unit} will skip its next untap.",
    "prolong": "The ailments of {unit} last {amount} longer.",
    "purge": "{unit} is rid of {verb}.",
    "revert": "{unit} returns to player {actor}'s hand, and leaves its earlier stage in play.",
    "retarget": "{unit} becomes the target instead.",
    "reattach": "{card} is attached to the being on {place}.",
    "toss": "Player {amount} wins the toss.",
    "draw": "Player {actor} draws {card}.",
    "reveal": "Player {actor} springs {card} on {place}.",
}
_ACTIONS = ("goes first", "goes second", "keeps their hand", "takes a mulligan", "ends their turn", "passes")
_VERBS = {number: name.removeprefix("DO_").title() for name, number in LAYOUT.enums["Verb"].items()}


def describe(event: Event, pack: CardPack) -> str:
    who = f"Player {event.actor}"
    match event.kind:
        case "action":
            return f"{who} {_ACTIONS[event.amount]}." if event.amount < len(_ACTIONS) else ""
        case "play":
            return f"{who} plays {event.card}" + (f" on {event.place}." if event.place else ".")
        case "toss" if event.actor is not None:
            return "A target is picked at random."
        case "refresh" if event.amount < 0:
            return f"{who} has {-event.amount} mana tapped."
        case "end":
            return "The game ends with no winner." if event.actor is None else f"{who} wins."
    return _SENTENCES[event.kind].format(
        **event._asdict(),
        unit=f"{event.card} on {event.place}",
        start=TILES[event.amount % len(TILES)],
        verb=_VERBS.get(event.amount),
        stat=STATS[event.amount % len(STATS)].title(),
        effects=_effects(event, pack),
    )


def _effects(event: Event, pack: CardPack) -> str:
    """The words of the ability or upgrade that an event gives by number."""
    if event.card is None or event.kind not in ("cast", "upgraded"):
        return ""
    card = pack.card(event.card)
    script = (actives(card) if event.kind == "cast" else upgrades(card))[event.amount - 1]
    sentences = []
    for sentence in script.sentences:
        test = f"if {print_term(VOCABULARY, sentence.condition)}, " if sentence.condition else ""
        sentences.append(test + print_effects(VOCABULARY, sentence))
    when = "at each upkeep, " if script.trigger.id == "upgrade_upkeep" else ""
    if script.trigger.id in HAPPENINGS:
        when = f"{print_term(VOCABULARY, script.trigger)}, "
    return when + "; ".join(sentences)
