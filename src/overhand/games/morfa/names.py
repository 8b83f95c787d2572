"""What state.pxd declares, and the names of what it numbers, in its order."""

from collections.abc import Sequence

from overhand.engine.layout import layout_of
from overhand.games.morfa.cards import VOCABULARY
from overhand.games.morfa.keywords import PLAIN_KEYWORDS

EXTENSION = "overhand._core.morfa"
LAYOUT = layout_of(EXTENSION)
C = LAYOUT.constants

PLACES_PER_SIDE = 32
"""A place is this times a player, plus a spot."""

FIELDS = ("left", "middle", "right")
SPACES = tuple(f"{field} {number}" for field in FIELDS for number in range(1, 9))
SPOTS = (*SPACES, "obelisk", "pylon")
MIRRORED_SPOTS = (*range(16, 24), *range(8, 16), *range(8), 24, 25)
"""Each spot, with left and right exchanged."""
ZONES = ("hand", "library", "deck", "discard", "enchantments")
KEYWORDS = tuple(keyword.outline for keyword in PLAIN_KEYWORDS)
TRIGGERS = VOCABULARY.ids("trigger")
STAGES = ("resolve", "place", "reply", "counter_thorns", "attacker_exhausts", "defeats")

GIFTS = (
    None,
    "stats",
    "armor",
    "type",
    "no_attack",
    "no_move",
    "no_ready",
    *(keyword.id for keyword in PLAIN_KEYWORDS),
    *(f"no_{keyword.id}" for keyword in PLAIN_KEYWORDS),
    *("no_armor", "no_keywords", "no_targeting", "no_damage", "no_effect_damage"),
    *("no_triggers", "no_actives", "no_abilities", "control", "used", "counters"),
)
CONTROLLERS = ("owner", "opponent")
BOON_ENDS = ("for good", "turn of 0", "turn of 1")

DECISIONS = {
    "main": "take an action",
    "quick": "spend a quick token or end the turn",
    "command": "give an order",
    "rush": "give a Rush order or pass",
    "amount": "choose X",
    "destination": "choose where to advance",
    "advance": "pick creatures to advance",
    "pay": "pay an elemental cost",
    "place": "choose where the card goes",
    "servant": "choose a Servant to exhaust instead, or pass",
    "order": "choose the next trigger",
    "target": "choose a target",
    "library": "take a card from the library",
    "seek": "seek a card from the deck",
    "stock": "put a card from the hand into the library",
    "discard": "discard down to six cards",
    "copy": "choose which copy",
    "enchantment": "choose an Enchantment to activate",
    "active": "choose which Active",
    "may": "take an effect or decline it",
    "mode": "choose a mode",
    "field": "choose where to move",
    "mutator": "choose which attached Mutator is taken off",
    "recover": "take a card from the discard pile",
    "forfeit": "discard a card",
    "deploy": "put a creature from the hand into the field",
}
"""What each asks of its player."""

EVENT_KINDS = (
    *("turn", "arrive", "attach", "move", "attack", "counter_attack", "damage", "block", "heal"),
    *("atk_change", "hp_change", "rage", "barrier", "exhaust", "ready", "defeat", "withdraw"),
    *("take", "stock", "discard", "mana", "reshuffle", "trigger"),
    *("boon", "boons_end", "quick_token", "vanish"),
)


def constant(name: str) -> int:
    value: int = getattr(C, name.upper())
    return value


def action_names(cards: Sequence[str], *, with_answers: bool) -> tuple[str, ...]:
    return (
        *("end turn", "quick token", "rally", "draw", "library draw"),
        *(f"advance from {field}" for field in FIELDS),
        *(f"command {space}" for space in SPACES),
        *(f"attack {spot}" for spot in SPOTS),
        "activate",
        *(f"activate attached {number}" for number in range(1, 9)),
        *(f"move to {field}" for field in FIELDS),
        "pass",
        *(f"choose {side} {spot}" for side in ("ally", "enemy") for spot in SPOTS),
        *(f"choose field {field}" for field in FIELDS),
        *(f"copy {number}" for number in range(1, 4)),
        *(f"x {number}" for number in range(1, 31)),
        *(f"trigger {number}" for number in range(1, 49)),
        *(f"play {card}" for card in cards),
        *(f"choose card {card}" for card in cards),
        *("yes", "no", *(f"option {number}" for number in range(1, 9))) * with_answers,
    )
