"""MORANA's options, names and tables."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from overhand.cards import CardPack
from overhand.events import Event
from overhand.games.definition import Definition, Position, Record
from overhand.games.fields import Fields
from overhand.games.layout import layout_of
from overhand.games.morana import compile, names, text
from overhand.games.morana.cards import FORMAT
from overhand.games.morana.position import Positions
from overhand.games.options import integer

LAYOUT = layout_of("morana")


class Morana(Definition):
    id = "morana"
    title = "MORANA"
    summary = "A duel of secret commits at three Sites, whose fallen Spirits come back"
    version = 1
    known_options = (
        integer("starting_hand", 4, 0, 20, "The cards that each player draws before turn 1."),
        integer("max_embers", 7, 1, 8, "The most Embers that a turn gives."),
    )
    card_format = FORMAT
    endings: ClassVar = {
        "slava": "13 Slava reached",
        "last_turn": "last turn played",
        "overflow": "Power limit reached",
    }
    truncations = ("overflow",)
    event_kinds = names.EVENTS
    place_names = names.SITES

    def __init__(self, options: Mapping[str, Any], cards: CardPack | None) -> None:
        super().__init__(options, cards)
        assert cards is not None
        self.pack = cards
        self.card_names = cards.names
        self.action_names = names.action_names(cards.cards)
        self._positions = Positions(cards, options["max_embers"])
        fixed = LAYOUT.dtype("Observation")
        self.observation_dtype = np.dtype(
            [(name, fixed[name]) for name in fixed.names or ()]
            + [("cards", np.dtype((LAYOUT.dtype("CardCounts"), (2, len(cards.cards)))))]
        )

    def fill_tables(self, tables: Record) -> None:
        for name, value in self.options.items():
            tables[name] = value
        compile.fill_tables(tables, self.pack, self.action_names)

    def position(self, state: Record) -> Position:
        return self._positions.read(state)

    def set_position(self, state: Record, position: Fields) -> None:
        self._positions.write(state, position)

    def hide(self, position: Position, player: int) -> Position:
        return self._positions.hide(position, player)

    def render(self, position: Position, player: int | None) -> str:
        return text.render(position, player, self.pack)

    def describe(self, event: Event) -> str:
        return text.describe(event, self.action_names)
