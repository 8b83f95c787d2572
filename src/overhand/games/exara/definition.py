"""exa-ρα's options, and how its parts fit together."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from overhand.cards import Card, CardGame, CardPack
from overhand.engine import options as option
from overhand.engine.definition import Position, Record
from overhand.engine.drawing import Drawing, View
from overhand.engine.events import Event
from overhand.engine.hints import Hints
from overhand.engine.observations import Field, ObservationSpec
from overhand.engine.places import Places
from overhand.engine.symmetries import Symmetry
from overhand.engine.tuning import Guidance, Tuning
from overhand.games.exara import drawing, names, narration, observation
from overhand.games.exara.cards import FORMAT
from overhand.games.exara.compile import compile_ability, compile_rosters, is_plain
from overhand.games.exara.marking import needs_marks
from overhand.games.exara.measures import ExaraMeasures
from overhand.games.exara.names import MAX_TURNS, C
from overhand.games.exara.position import EXTENDED_STATE, MARKED_STATE, Names, hide, read
from overhand.games.exara.requirements import is_once_a_game, tokens_of
from overhand.games.exara.scripts import cell_of, compile_script, has_options


class Exara(CardGame):
    id = "exara"
    title = "exa-ρα"
    summary = "Split 6 hp among creatures that evolve as they move and fight, and fuse into stacks"
    version = 1
    extension = names.EXTENSION
    place_in_lists = 5
    tuning = Tuning(exploration=2.2, trust=0.4, caution=3, slips=0.08, haste=0.3, point=0.17)
    guidance = Guidance(exploration=0.8, levelled=0.2)
    variety = (0.2, 0.05)
    measures = ExaraMeasures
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
    event_kinds = names.EVENT_KINDS
    place_names = names.SPACES

    def __init__(self, options: Mapping[str, Any], pack: CardPack) -> None:
        super().__init__(options, pack)
        self._creatures = [card for card in pack.cards if card.type == "Creature"]
        abilities = [card for card in pack.cards if card.type == "Ability"]
        self._abilities = abilities if options["abilities"] else []
        # Creatures come first, so that one number is a creature's in events, actions and observations.
        self.card_names = tuple(card.name for card in (*self._creatures, *abilities))
        self.action_names = names.action_names(
            self.card_names[: len(self._creatures)], options=any(map(has_options, self._abilities))
        )
        self._extended = not all(map(is_plain, self._abilities))
        self._marked = any(map(needs_marks, self._abilities))
        self._names = Names(
            [[card.name for card in deck.cards] for deck in pack.decks],
            {card.name: C.ROSTER_SIZE + cell_of(card) for card in self._abilities if tokens_of(card)},
            {1 + cell_of(card): card.name for card in self._abilities},
            self._extended,
            {card.name: cell_of(card) for card in self._abilities if is_once_a_game(card)},
            self._marked,
        )

    def make_state_dtype(self) -> np.dtype[np.void]:
        if self._marked:
            return MARKED_STATE
        return EXTENDED_STATE if self._extended else super().make_state_dtype()

    def make_observation_dtype(self) -> np.dtype[np.void]:
        return observation.make_dtype(len(self._creatures), extended=self._extended, marked=self._marked)

    def observation_fields(self) -> Mapping[str, Field]:
        return observation.describe_fields(
            self._creatures, self._abilities, self.options, extended=self._extended, marked=self._marked
        )

    def action_cards(self) -> Sequence[int]:
        cards = (action - C.PLACE_CARD for action in range(len(self.action_names)))
        return [card if 0 <= card < len(self._creatures) else -1 for card in cards]

    def card_records(self) -> list[dict[str, Any]]:
        return [self.pack.card(name).to_json() for name in self.card_names]

    def card_features(self) -> NDArray[np.float32]:
        return super().card_features()[[self.pack.card(name).index for name in self.card_names]]

    def symmetries(self, spec: ObservationSpec) -> Sequence[Symmetry]:
        # With an extended set the board's order settles which trigger or effect comes first.
        return () if self._extended else (observation.mirror(spec, self.action_names),)

    def places(self, spec: ObservationSpec) -> Places:
        return observation.places(spec, self.action_names)

    def hints(self) -> Hints:
        return Hints()

    def fill_tables(self, tables: Record) -> None:
        tables["creatures"] = len(self._creatures)
        tables["max_turns"] = self.options["max_turns"]
        tables["max_quiet_turns"] = self.options["max_quiet_turns"]
        compile_rosters(tables, self.pack, self.card_names)
        tables["extended"], tables["marked"] = self._extended, self._marked
        for card in self._abilities:
            if self._extended:
                compile_script(tables, card, self.card_names)
            else:
                compile_ability(tables, card, self.card_names)

    def position(self, state: Record) -> Position:
        return read(state, self._names)

    def set_position(self, state: Record, position: Any) -> None:
        from overhand.games.exara import schema  # pydantic is slow to import

        schema.write(state, position, self._names)

    def hide(self, position: Position, player: int) -> Position:
        return hide(position, player)

    def draw(self, view: View[CardPack]) -> Drawing:
        return drawing.draw(view)

    def describe(self, event: Event) -> str:
        return narration.describe(event, self.end_reasons)

    def is_shared(self, card: Card) -> bool:
        return card.type == "Ability" and bool(self.options["abilities"])
