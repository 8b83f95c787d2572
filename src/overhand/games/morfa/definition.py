"""Morfa's options, names and tables."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from overhand.cards import CardPack
from overhand.events import Event
from overhand.games.definition import Definition, Position, Record
from overhand.games.fields import Fields
from overhand.games.layout import layout_of
from overhand.games.morfa import names, text
from overhand.games.morfa.cards import FORMAT, STRUCTURES
from overhand.games.morfa.compile import C, fill_tables
from overhand.games.morfa.position import Positions
from overhand.games.options import choice, integer


class Morfa(Definition):
    id = "morfa"
    title = "Morfa"
    summary = "Creatures fight across three fields to bring down an Obelisk, with every card in the open"
    version = 1
    default_policy = "greedy"
    known_options = (
        integer("obelisk_hp", 40, 1, 999, "The HP of an Obelisk."),
        integer("pylon_hp", 20, 1, 999, "The HP of a Pylon."),
        choice("rally_pays", ("exhausted", "all"), "Rally pays for the units that it readies, or for all."),
        integer(
            "max_turns", 300, 1, 10_000, "Truncate a game after this many turns, counting both players'."
        ),
    )
    card_format = FORMAT
    endings: ClassVar = {
        "obelisk": "an Obelisk fell",
        "both_obelisks": "both Obelisks fell",
        "max_turns": "turn limit reached",
        "runaway": "too many triggers",
        "overflow": "a count overflowed",
    }
    truncations = ("max_turns", "runaway", "overflow")
    event_kinds = names.EVENTS
    place_names = names.SPOTS

    def __init__(self, options: Mapping[str, Any], cards: CardPack | None) -> None:
        super().__init__(options, cards)
        assert cards is not None
        self.pack = cards
        self.card_names = (*cards.names, *STRUCTURES)
        self.action_names = names.action_names(cards.names)
        fixed = layout_of(self.id).dtype("Observation")
        self.observation_dtype = np.dtype(
            [
                *((name, fixed[name]) for name in fixed.names or ()),
                ("copies", np.int8, (2, len(cards.cards), C.DISCARD + 1)),
                ("hosts", np.int8, (2, len(cards.cards), C.MAX_COPIES)),
            ]
        )

    def fill_tables(self, tables: Record) -> None:
        fill_tables(tables, self.pack, self.options)
        self._positions = Positions(self.pack, tables)

    def position(self, state: Record) -> Position:
        return self._positions.read(state)

    def set_position(self, state: Record, position: Fields) -> None:
        self._positions.write(state, position)

    def hide(self, position: Position, player: int) -> Position:
        return {key: value for key, value in position.items() if key != "_draws"}

    def render(self, position: Position, player: int | None) -> str:
        return text.render(position, player, self.pack)

    def describe(self, event: Event) -> str:
        return text.describe(event, self.action_names)
