"""The names of Tetraverse's tiles, actions and events, and of the parts of a position."""

from collections.abc import Sequence

import numpy as np

from overhand.engine.layout import layout_of

EXTENSION = "overhand._core.tetraverse"
LAYOUT = layout_of(EXTENSION)
C = LAYOUT.constants
_FIELDS = [(name, LAYOUT.state[name]) for name in LAYOUT.state.names or ()]
SCRIPTED_STATE = np.dtype(_FIELDS[:-1], align=True)
"""The state without its last field, `_extras`."""
PLAIN_STATE = np.dtype(_FIELDS[:-2], align=True)
"""Without `_scripting` too, which is nearly half of the rest."""

COLUMNS = "abcde"
ROWS = ("outpost", "auxiliary", "frontline")
_HALF = [f"{row} {column}" for row in ROWS for column in COLUMNS]

TILES = tuple(f"p{player} {tile}" for player in (0, 1) for tile in _HALF)
"""As positions and events name them, in the engine's order."""

SEATED = tuple(f"{side} {tile}" for side in ("own", "enemy") for tile in _HALF)

PHASES: tuple[str, ...] = (
    "order",
    "mulligan",
    "main",
    "response",
    "site",
    "builder",
    "destination",
    "target",
)
PHASES += ("wielder", "unit", "tile", "option", "pick")
ANSWERS = ("mode 1", "mode 2", "mode 3", "accept", "decline")
STATS = ("power", "armor", "mobility", "range", "shield", "barrier", "invulnerable", "regen", "health")
"""What a boost can be of, in the order of script.pxd."""
ABILITIES = ("1", "2", "arrival")
SPANS = ("lasting", "this_turn", "next_turn")
SCRIPT_COUNTERS = ("tosses", "scripts", "starting", "cause", "culprit")
ZONES = ("hand", "known", "deck", "bottom", "beyond")
MANA = ("mana", "tapped_mana", "source")
COUNTERS = ("damage", "steps", "upgrading", "attached", "stun", "freeze", "exile")
"""The fields of a unit that a position gives as plain numbers."""

EVENT_KINDS = (
    *(
        "turn",
        "draw_unseen",
        "mana",
        "take_unseen",
        "set_unseen",
        "build",
        "move",
        "cast",
        "passive",
        "upgrade",
    ),
    *("upgraded", "damage", "heal", "ailment", "immune", "shove", "buff", "shed", "return", "vanquish"),
    *("summon", "tap", "untap", "expose", "boost", "discard", "take", "refresh", "overflow"),
    *("negate", "prevent", "look"),
    *("counters", "stall", "prolong", "purge", "revert", "retarget", "reattach"),
)
"""In the order of state.pxd."""


def action_names(cards: Sequence[str]) -> tuple[str, ...]:
    return (
        *("go first", "go second", "keep", "mulligan", "end turn", "pass"),
        *(f"{verb} {tile}" for verb in ("choose", "move", "cast 1", "cast 2") for tile in SEATED),
        *(f"{verb} {tile}" for verb in ("upgrade 1", "upgrade 2", "spring") for tile in SEATED[: len(_HALF)]),
        *(f"play {card}" for card in cards),
    )
