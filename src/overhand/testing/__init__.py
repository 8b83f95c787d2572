"""The laws of docs/design.md as checks that run on any game, one from another package too."""

from overhand.engine.game import Game, make, require_game
from overhand.testing.laws import CHECKS

__all__ = ["check_game"]


def check_game(game: str | Game, /) -> None:
    """Run the laws on a game, given by its id or made with some options.

    A breach raises an AssertionError that names the law and gives a position that breaks it.
    """
    made = make(game) if isinstance(game, str) else require_game(game)
    for check in CHECKS:
        check(made)
