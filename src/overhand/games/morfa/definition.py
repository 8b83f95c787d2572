"""Morfa's options, names and tables."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import combinations_with_replacement
from typing import Any, ClassVar, Self

import numpy as np

from overhand.cards import Card, CardGame, CardPack, Deck
from overhand.cards.files import warn
from overhand.cards.pools import CardPool
from overhand.engine.definition import Position, Record
from overhand.engine.drawing import Drawing, View
from overhand.engine.events import Event
from overhand.engine.measures import MeasuresInTurns
from overhand.engine.observations import Field, ObservationSpec
from overhand.engine.options import choice, integer
from overhand.engine.places import Places
from overhand.engine.symmetries import Symmetry
from overhand.engine.tuning import Tuning
from overhand.games.morfa import drawing, editions, names, narration, observation
from overhand.games.morfa.capacities import summoned_by
from overhand.games.morfa.cards import FORMAT, STRUCTURES
from overhand.games.morfa.compile import fill_tables
from overhand.games.morfa.limits import house_limits
from overhand.games.morfa.names import C
from overhand.games.morfa.position import Numbering, hide, read


@cache
def _bundled_lists() -> list[dict[str, Any]]:
    return [deck.to_json() for deck in FORMAT.read_decks(FORMAT.read_cards(), None, FORMAT.bundled_decks)]


def _warn_of_limits(decks: Sequence[Deck], pairs: Iterable[Sequence[Deck]]) -> None:
    """The game's page tells of those of the bundled decks. Any others get a warning."""
    if any(deck.to_json() not in _bundled_lists() for deck in decks) and (limits := house_limits(pairs)):
        warn(f"These decks might reach limits that Morfa's rulebook does not have: {'; '.join(limits)}.")


class Morfa(CardGame):
    id = "morfa"
    title = "Morfa"
    summary = "Creatures fight across three fields to bring down an Obelisk, with every card in the open"
    version = 2
    older_versions = (1,)
    extension = names.EXTENSION
    place_in_lists = 3
    tuning = Tuning(exploration=2.2, trust=0.65, rival_trust=0.65, haste=0.6, point=0.04)
    variety = (0.2, 0.04)
    measures = MeasuresInTurns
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
    event_kinds = names.EVENT_KINDS
    place_names = names.SPOTS

    def __init__(self, options: Mapping[str, Any], pack: CardPack) -> None:
        super().__init__(options, pack)
        self.card_names = (*pack.names, *STRUCTURES, *summoned_by(pack.cards))
        self.action_names = names.action_names(
            pack.names, with_answers=any(map(editions.needs_answers, pack.cards))
        )

    @classmethod
    def at_version(cls, version: int) -> type[Self]:
        older = super().at_version(version)
        older.card_format = editions.first_format()
        return older

    @classmethod
    def load_pack(cls, cards: Any, decks: Any) -> CardPack:
        pack = super().load_pack(cards, decks)
        _warn_of_limits(pack.decks, [pack.decks])
        return pack

    @classmethod
    def load_pool(cls, cards: Any, decks: Any) -> CardPool:
        pool = super().load_pool(cards, decks)
        _warn_of_limits(pool.decks, combinations_with_replacement(pool.decks, 2))
        return pool

    def make_observation_dtype(self) -> np.dtype[np.void]:
        return observation.dtype(self.pack.cards)

    def observation_fields(self) -> Mapping[str, Field]:
        return observation.fields(self.pack.cards, len(self.card_names), self.options["max_turns"])

    def action_cards(self) -> list[int]:
        cards = [-1] * len(self.action_names)
        cards[C.PLAY_CARD : C.PLAY_CARD + 2 * len(self.pack.cards)] = 2 * [*range(len(self.pack.cards))]
        return cards

    def symmetries(self, spec: ObservationSpec) -> list[Symmetry]:
        """Version 1 has none, since it orders things from player 0's seat."""
        return [observation.other_seat(spec, self.action_names)] if self.version > 1 else []

    def places(self, spec: ObservationSpec) -> Places:
        return observation.places(spec, self.action_names)

    def fill_tables(self, tables: Record) -> None:
        fill_tables(tables, self.pack, self.options, self.version)
        self._numbering = Numbering(self.pack, tables)

    def position(self, state: Record) -> Position:
        return read(state, self._numbering)

    def set_position(self, state: Record, position: Any) -> None:
        from overhand.games.morfa import schema  # pydantic is slow to import

        schema.write(state, position, self._numbering)

    def hide(self, position: Position, player: int) -> Position:
        return hide(position)

    def draw(self, view: View[CardPack]) -> Drawing:
        return drawing.draw(view)

    def describe(self, event: Event) -> str:
        return narration.describe(event, self.action_names)

    def is_playable(self, card: Card) -> bool:
        """An Element with no ability only pays for other cards (play.element)."""
        return card.type != "Element" or bool(card.abilities)
