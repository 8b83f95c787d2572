"""MORANA's options, names and tables."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from overhand.cards import CardGame, CardPack
from overhand.engine.definition import Position, Record
from overhand.engine.drawing import Drawing, View
from overhand.engine.events import Event
from overhand.engine.fields import Fields
from overhand.engine.layout import layout_of
from overhand.engine.options import integer
from overhand.games.morana import compile, drawing, names, text
from overhand.games.morana.cards import FORMAT
from overhand.games.morana.measures import MoranaMeasures
from overhand.games.morana.position import Positions

LAYOUT = layout_of("overhand._core.morana")


class Morana(CardGame):
    id = "morana"
    title = "MORANA"
    summary = "A duel of secret commits at three Sites, whose fallen Spirits come back"
    version = 1
    extension = "overhand._core.morana"
    place_in_lists = 2
    measures = MoranaMeasures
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

    def __init__(self, options: Mapping[str, Any], cards: CardPack) -> None:
        super().__init__(options, cards)
        self.card_names = cards.names
        self.action_names = names.action_names(cards.cards)
        self._positions = Positions(cards, options["max_embers"])
        fixed = LAYOUT.dtype("Observation")
        self._observation_dtype = np.dtype(
            [(name, fixed[name]) for name in fixed.names or ()]
            + [("cards", np.dtype((LAYOUT.dtype("CardCounts"), (2, len(cards.cards)))))]
        )

    def make_observation_dtype(self) -> np.dtype[np.void]:
        return self._observation_dtype

    def fill_tables(self, tables: Record) -> None:
        for name, value in self.options.items():
            tables[name] = value
        compile.fill_tables(tables, self.pack, self.action_names)

    def position(self, state: Record) -> Position:
        return self._positions.read(state)

    def set_position(self, state: Record, position: Any) -> None:
        fields = Fields(position, "state.position")
        self._positions.write(state, fields)
        fields.refuse_unread()

    def hide(self, position: Position, player: int) -> Position:
        return self._positions.hide(position, player)

    def render(self, position: Position, player: int | None) -> str:
        return text.render(position, player, self.pack)

    def draw(self, view: View[CardPack]) -> Drawing:
        return drawing.draw(view)

    def describe(self, event: Event) -> str:
        return text.describe(event, self.action_names)
