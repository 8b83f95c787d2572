"""The names of exa-ρα's spaces and actions."""

from collections.abc import Sequence

from overhand.games.exara.board import C

SPACES = tuple(column + row for row in "1234" for column in "abc")
ROWS = ("own far", "own near", "enemy near", "enemy far")
COLUMNS = ("left", "middle", "right")
SEAT_SPACES = tuple(f"{row} {column}" for row in ROWS for column in COLUMNS)
"""The spaces as actions name them. Player 0 counts them in the order of SPACES, and player 1 in reverse."""


def action_names(creatures: Sequence[str]) -> tuple[str, ...]:
    return (
        "end go",
        *(f"ability {tier + 1}" for tier in range(C.MAX_HEIGHT)),
        *(f"{verb} {space}" for verb in ("move", "attack", "fuse", "defuse", "at") for space in SEAT_SPACES),
        "ready",
        *(f"hp {hp + 1}" for hp in range(C.TOTAL_HP)),
        *(f"place {name}" for name in creatures),
    )
