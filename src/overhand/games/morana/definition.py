"""MORANA's options, names and tables."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from overhand.cards import CardGame, CardPack
from overhand.engine.definition import Position, Record
from overhand.engine.drawing import Drawing, View
from overhand.engine.events import Event
from overhand.engine.hints import Hints
from overhand.engine.observations import Field, ObservationSpec
from overhand.engine.options import integer
from overhand.engine.places import Places
from overhand.engine.tuning import Guidance, Tuning
from overhand.games.morana import compile, drawing, names, narration, needs, observation
from overhand.games.morana.cards import FORMAT
from overhand.games.morana.measures import MoranaMeasures
from overhand.games.morana.position import hide, read


class Morana(CardGame):
    id = "morana"
    title = "MORANA"
    summary = "A duel of secret commits at three Sites, whose fallen Spirits come back"
    version = 1
    extension = "overhand._core.morana"
    place_in_lists = 2
    tuning = Tuning(trust=0.15, rival_trust=0.53, caution=3, haste=0.05)
    guidance = Guidance(exploration=0.8, levelled=0.5, forecast=0.4)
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
        "chain": "limit of reactions reached",
    }
    truncations = ("overflow", "chain")
    event_kinds = names.EVENT_KINDS
    place_names = names.SITES

    def __init__(self, options: Mapping[str, Any], pack: CardPack) -> None:
        super().__init__(options, pack)
        self.card_names = names.card_names(pack)
        self.action_names = tuple(name for name, _ in names.actions(pack.cards))
        self._kinds = names.standing_kinds(pack)
        self._rich = needs.is_rich(pack.cards)
        self._ledger = needs.keeps_ledger(pack.cards)

    def make_state_dtype(self) -> np.dtype[np.void]:
        if self._ledger:
            return names.LEDGER_STATE
        return names.RICH_STATE if self._rich else super().make_state_dtype()

    def make_observation_dtype(self) -> np.dtype[np.void]:
        return observation.dtype(self.pack.cards, rich=self._rich, ledger=self._ledger)

    def observation_fields(self) -> Mapping[str, Field]:
        cards, embers = self.pack.cards, self.options["max_embers"]
        return observation.fields(cards, len(self.card_names), embers, rich=self._rich, ledger=self._ledger)

    def action_cards(self) -> list[int]:
        return [-1 if card is None else card.index for _, card in names.actions(self.pack.cards)]

    def places(self, spec: ObservationSpec) -> Places:
        return observation.places(spec, self.action_names)

    def hints(self) -> Hints:
        return observation.hints(self.pack, self.action_names)

    def fill_tables(self, tables: Record) -> None:
        super().fill_tables(tables)
        compile.fill_tables(tables, self.pack, self.action_names, rich=self._rich, ledger=self._ledger)

    def position(self, state: Record) -> Position:
        return read(state, self._kinds)

    def set_position(self, state: Record, position: Any) -> None:
        from overhand.games.morana import schema  # pydantic is slow to import

        schema.write(state, position, self.pack, self._kinds, self.options["max_embers"])

    def hide(self, position: Position, player: int) -> Position:
        return hide(position, player, self.pack)

    def draw(self, view: View[CardPack]) -> Drawing:
        return drawing.draw(view)

    def describe(self, event: Event) -> str:
        return narration.describe(event, self.action_names)
