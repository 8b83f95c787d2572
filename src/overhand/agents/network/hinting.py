"""The rows and heads for a game's hints."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from overhand._core.network import MOST_HINT
from overhand.agents.network.rows import Rows
from overhand.engine.game import Game
from overhand.engine.hints import Hints
from overhand.engine.internals import definition_of
from overhand.engine.layout import layout_of
from overhand.engine.observations import Field, bits, card_id, leaves


class HintWires(NamedTuple):
    extension: str
    facts: NDArray[Any]
    action_cards: NDArray[np.int32]
    """For each action, where its card stands in `facts`."""
    start: int
    """Of the position's hints, which follow the observation."""
    size: int
    head: int
    """The first of the actions' hints."""
    width: int
    """How many hints an action has."""


def lay_hints(game: Game, hints: Hints, heads: Rows) -> HintWires:
    """This adds a head for each case of each hint about an action."""
    extension, first = definition_of(game).extension, len(heads.numbers)
    position, action = (layout_of(extension).dtype(name) for name in ("PositionHints", "ActionHints"))
    for name in leaves(action):
        for case in range(1, MOST_HINT + 1):
            heads.add(f"hint {name}={case}")
    cards = game.action_cards.astype(np.int32) + 1
    return HintWires(
        extension, hints.facts, cards, game.observation_size, position.itemsize, first, action.itemsize
    )


def position_hints(game: Game, hints: Hints) -> Iterator[tuple[str, Field, int]]:
    """Each number's name, its kind, and where it starts among the hints. A list's cards have one name."""
    definition = definition_of(game)
    for path, entries in leaves(layout_of(definition.extension).dtype("PositionHints")).items():
        is_list = path in hints.card_lists
        field = card_id(len(definition.card_names)) if is_list else bits()
        for index, entry in np.ndenumerate(entries[..., 0] if is_list else entries):
            yield f"hint {path}{list(index[: len(index) - is_list]) or ''}", field, int(entry)
