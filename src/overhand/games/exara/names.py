"""The names of exa-ρα's spaces, actions and events."""

from collections.abc import Sequence

from overhand.engine.layout import layout_of

EXTENSION = "overhand._core.exara"
LAYOUT = layout_of(EXTENSION)
C = LAYOUT.constants

MAX_TURNS = 10_000

SPACES = tuple(column + row for row in "1234" for column in "abc")
ROWS = ("own far", "own near", "enemy near", "enemy far")
COLUMNS = ("left", "middle", "right")
SEAT_SPACES = tuple(f"{row} {column}" for row in ROWS for column in COLUMNS)
"""The spaces as actions name them. Player 0 counts them in the order of SPACES, and player 1 in reverse."""
SPACE_VERBS = ("move", "attack", "fuse", "defuse", "at")
"""The first words of the actions that name a space."""

EVENT_KINDS = (
    "turn",
    "go",
    "move",
    "attack",
    "block",
    "hurt",
    "fall",
    "evolve",
    "devolve",
    "fuse",
    "defuse",
    "ability",
    "push",
    "trigger",
    "heal",
    "shift",
)
"""In the order of the events in state.pxd."""


OPTIONS = ("decline", "accept", "mode 1", "mode 2", "mode 3")
DEEDS = ("move", "attack", "ability")
PIERCINGS = ("go", "next")
MOMENTS = ("go", "attack", "go_end", "turn_start", "turn_end")
SPANS = ("turn", "permanent", "through_next_turn", "until_next_go", "through_next_go", "this_go")
POISON_MOMENTS = ("turn_end", "turn_start", "go_end", "go_start")
"""These six are in the order of their enums in state.pxd."""


def action_names(creatures: Sequence[str], *, options: bool) -> tuple[str, ...]:
    return (
        "end go",
        *(f"ability {tier + 1}" for tier in range(C.MAX_HEIGHT)),
        *(f"{verb} {space}" for verb in SPACE_VERBS for space in SEAT_SPACES),
        "ready",
        *(f"hp {hp + 1}" for hp in range(C.TOTAL_HP)),
        *(f"place {name}" for name in creatures),
        *OPTIONS * options,
    )
