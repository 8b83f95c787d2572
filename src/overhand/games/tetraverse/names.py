"""The names of Tetraverse's tiles and actions."""

from collections.abc import Sequence

COLUMNS = "abcde"
ROWS = ("outpost", "auxiliary", "frontline")
_HALF = [f"{row} {column}" for row in ROWS for column in COLUMNS]

TILES = tuple(f"p{player} {tile}" for player in (0, 1) for tile in _HALF)
"""As positions and events name them, in the engine's order."""

_SEATED = tuple(f"{side} {tile}" for side in ("own", "enemy") for tile in _HALF)


def action_names(cards: Sequence[str]) -> tuple[str, ...]:
    return (
        *("go first", "go second", "keep", "mulligan", "end turn", "pass"),
        *(f"{verb} {tile}" for verb in ("choose", "move", "cast 1", "cast 2") for tile in _SEATED),
        *(
            f"{verb} {tile}"
            for verb in ("upgrade 1", "upgrade 2", "spring")
            for tile in _SEATED[: len(_HALF)]
        ),
        *(f"play {card}" for card in cards),
    )
