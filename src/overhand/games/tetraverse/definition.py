"""Tetraverse's options, names and tables."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

import numpy as np

from overhand.cards import Card, CardGame, CardPack
from overhand.engine.definition import Position, Record
from overhand.engine.drawing import Drawing, View
from overhand.engine.events import Event
from overhand.engine.hints import Hints
from overhand.engine.measures import MeasuresInTurns
from overhand.engine.observations import Field, ObservationSpec
from overhand.engine.options import integer
from overhand.engine.places import Places
from overhand.engine.symmetries import Symmetry
from overhand.engine.tuning import Tuning
from overhand.games.tetraverse import drawing, names, narration, observation
from overhand.games.tetraverse import position as positions
from overhand.games.tetraverse.cards import FORMAT, VERSION_1_FORMAT
from overhand.games.tetraverse.checks import summoned
from overhand.games.tetraverse.compile import Decklist, card_facts, fill_board, fill_deck, fill_programs
from overhand.games.tetraverse.plain import is_scripted
from overhand.games.tetraverse.programs import appended_actions
from overhand.games.tetraverse.scripts import counter_names, is_extended


class Tetraverse(CardGame):
    id = "tetraverse"
    title = "Tetraverse"
    summary = "Anima and Tamers cross a board of tiles to bring down a Castle"
    version = 2
    older_versions = (1,)
    extension = names.EXTENSION
    place_in_lists = 4
    measures = MeasuresInTurns
    default_policy = "greedy"
    puct_exploration = 1.3
    tuning = Tuning(exploration=2.4, haste=0.3, point=0.02)
    known_options = (
        integer("castle_hp", 20, 1, 99, "The health of a Castle whose card gives none."),
        integer(
            "max_turns", 200, 1, 10_000, "Truncate the game after this many turns, counting each player's."
        ),
    )
    card_format = FORMAT
    endings: ClassVar = {"castle": "a Castle fell", "max_turns": "turn limit reached"}
    truncations = ("max_turns",)
    event_kinds = names.EVENT_KINDS
    place_names = names.TILES

    def __init__(self, options: Mapping[str, Any], pack: CardPack) -> None:
        super().__init__(options, pack)
        tokens = [pack.card(name) for name in summoned(pack.cards)]
        self._scripted, self._appended = is_scripted(pack.cards), appended_actions(pack.cards)
        self._decks = [Decklist(player, deck, tokens) for player, deck in enumerate(pack.decks)]
        self._counters = counter_names(pack.cards)
        self._traps = [card.name for card in pack.cards if card.type == "Trap"]
        self.card_names = pack.names
        self.action_names = names.action_names(pack.names) + self._appended.names

    @classmethod
    def at_version(cls, version: int) -> type[Self]:
        older = super().at_version(version)
        older.card_format = VERSION_1_FORMAT
        return older

    def make_state_dtype(self) -> np.dtype[np.void]:
        if is_extended(self.pack.cards):
            return super().make_state_dtype()
        return names.SCRIPTED_STATE if self._scripted else names.PLAIN_STATE

    def make_observation_dtype(self) -> np.dtype[np.void]:
        return observation.observation_dtype(self.pack.cards)

    def observation_fields(self) -> Mapping[str, Field]:
        return observation.observation_fields(self.pack.cards, **self.options)

    def action_cards(self) -> Sequence[int]:
        named = {
            f"{verb} {card.name}": card.index for verb in ("play", "use", "pick") for card in self.pack.cards
        }
        return [named.get(action, -1) for action in self.action_names]

    def symmetries(self, spec: ObservationSpec) -> Sequence[Symmetry]:
        return observation.symmetries(self.pack.cards, spec, self.action_names)

    def places(self, spec: ObservationSpec) -> Places:
        return observation.places(spec, self.action_names)

    def hints(self) -> Hints:
        return Hints(facts=card_facts(self.pack.cards, self._scripted))

    def fill_tables(self, tables: Record) -> None:
        tables["max_turns"], tables["set_size"] = self.options["max_turns"], len(self.card_names)
        tables["scripted"] = self._scripted
        fill_board(tables)
        if self._scripted:
            fill_programs(tables, self.pack, self._decks, self._appended)
        for player, decklist in enumerate(self._decks):
            fill_deck(tables, player, decklist, self.options["castle_hp"])

    def position(self, state: Record) -> Position:
        return positions.read(state, self._decks, self._counters)

    def set_position(self, state: Record, position: Any) -> None:
        from overhand.games.tetraverse import schema  # pydantic is slow to import

        schema.write(state, position, self._decks, self._counters)

    def hide(self, position: Position, player: int) -> Position:
        return positions.hide(position, player, self._traps)

    def draw(self, view: View[CardPack]) -> Drawing:
        return drawing.draw(view)

    def describe(self, event: Event) -> str:
        return narration.describe(event, self.pack)

    def is_playable(self, card: Card) -> bool:
        return card.type != "Castle"
