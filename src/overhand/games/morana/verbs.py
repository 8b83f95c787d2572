"""What MORANA's verbs share."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from overhand import cards
from overhand.cards import (
    Number,
)
from overhand.games.morana import checks
from overhand.games.morana.amounts import EQUAL, MOST, PER
from overhand.games.morana.selectors import (
    ONE_OFF,
)

CHANGE = Number(-20, 20, *EQUAL)
SCALED: dict[str, Any] = {"per": PER, "most": MOST, "check": checks.one_count}


def spelt(*choices: Sequence[str]) -> list[str]:
    """Every template that is one of the first choices, then one of the second, and so on."""
    return ["".join(parts) for parts in product(*choices)]


class Verb(cards.Verb):
    """A verb with what the engine must know of it beyond its slots. By default it is a one-off effect.

    `on_enemy` says that the cards or Slava are the opponent's. `route` is for a verb that has cards picked,
    and names a member of `Route` in script.pxd.
    """

    def __init__(
        self,
        id: str,
        templates: str | Sequence[str],
        meaning: str,
        /,
        *,
        under: str | Sequence[str] = ONE_OFF,
        on_enemy: bool = False,
        route: str = "no_cards",
        **slots: Any,
    ) -> None:
        super().__init__(id, templates, meaning, under=under, **slots)
        self.on_enemy, self.route = on_enemy, route
