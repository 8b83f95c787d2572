"""exa-ρα's options, names and observation."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from overhand.cards import CardPack
from overhand.events import Event
from overhand.games import options as option
from overhand.games.definition import Definition, Position, Record
from overhand.games.exara import names, text
from overhand.games.exara.cards import FORMAT
from overhand.games.exara.compile import compile_ability, compile_rosters
from overhand.games.exara.position import MAX_TURNS, Positions, hide
from overhand.games.fields import Fields
from overhand.games.layout import layout_of


class Exara(Definition):
    id = "exara"
    title = "exa-ρα"
    summary = "Split 6 hp among creatures that evolve as they move and fight, and fuse into stacks"
    version = 1
    default_policy = "greedy"
    known_options = (
        option.flag("abilities", True, "Whether stacks have the abilities of the card set's table."),
        option.integer(
            "max_quiet_turns", 20, 1, MAX_TURNS, "Truncate after this many turns with no hp lost."
        ),
        option.integer("max_turns", 100, 1, MAX_TURNS, "Truncate after this many turns."),
    )
    card_format = FORMAT
    endings: ClassVar = {
        "hp": "no hp left",
        "max_quiet_turns": "too many quiet turns",
        "max_turns": "turn limit reached",
    }
    truncations = ("max_quiet_turns", "max_turns")
    event_kinds = tuple(text.GAME_SENTENCES)
    place_names = names.SPACES

    def __init__(self, options: Mapping[str, Any], cards: CardPack | None) -> None:
        super().__init__(options, cards)
        assert cards is not None
        self._pack, self._positions = cards, Positions(cards)
        self._creatures = [card.name for card in cards.cards if card.type == "Creature"]
        abilities = [card for card in cards.cards if card.type == "Ability"]
        self._abilities = abilities if options["abilities"] else []
        # Creatures come first, so that one number is a creature's in events, actions and observations.
        self.card_names = (*self._creatures, *(card.name for card in abilities))
        self.action_names = names.action_names(self._creatures)
        sight = layout_of(self.id).dtype("Sight")
        by_creature = [(name, "i1", (2, len(self._creatures))) for name in ("zone", "space", "depth")]
        self.observation_dtype = np.dtype([*sight.descr, *by_creature])

    def fill_tables(self, tables: Record) -> None:
        tables["creatures"] = len(self._creatures)
        tables["max_turns"] = self.options["max_turns"]
        tables["max_quiet_turns"] = self.options["max_quiet_turns"]
        compile_rosters(tables, self._pack, self.card_names)
        for card in self._abilities:
            compile_ability(tables, card, self.card_names)

    def position(self, state: Record) -> Position:
        return self._positions.read(state)

    def set_position(self, state: Record, position: Fields) -> None:
        self._positions.write(state, position)

    def hide(self, position: Position, player: int) -> Position:
        return hide(position, player)

    def render(self, position: Position, player: int | None) -> str:
        return text.render(self._pack, self._abilities, position, player)

    def describe(self, event: Event) -> str:
        return text.describe(event, self.end_reasons)
