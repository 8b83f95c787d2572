"""Morff's options, names and tables."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from overhand.engine.bit_sets import bit_set
from overhand.engine.definition import Definition, Position, Record
from overhand.engine.drawing import Drawing, View
from overhand.engine.events import Event
from overhand.engine.hints import Hints
from overhand.engine.observations import Field, ObservationSpec
from overhand.engine.options import Option, flag, integer
from overhand.engine.symmetries import StandardViews, Symmetry
from overhand.engine.tuning import Guidance, Tuning
from overhand.games.morff import drawing, narration, observation
from overhand.games.morff import position as positions
from overhand.games.morff.measures import MorffMeasures
from overhand.games.morff.names import (
    ACTION_NAMES,
    EVENT_KINDS,
    EXTENSION,
    HOUSE_TRUMP_DECK,
    PACK,
    check_trump_deck,
    colour_and_pass,
)
from overhand.games.morff.observation import MOST_DEALS


def _load_lanes() -> Callable[..., int]:
    from overhand.games.morff.lanes import play  # Numba is slow to import

    kernel: Callable[..., int] = play
    return kernel


class Morff(Definition):
    id = "morff"
    title = "Morff"
    summary = "Trick-taking for two teams; trump changes every trick and hands change seats"
    version = 1
    extension = EXTENSION
    place_in_lists = 1
    tuning = Tuning(
        exploration=2.6, trust=0.25, rival_trust=0.7, history=1.5, ripeness=4, haste=0.02, patience=0.25
    )
    guidance = Guidance(exploration=0.28, levelled=0.45, rollouts=0.3)
    is_coached = True
    variety = (0.15, 0.024)
    measures = MorffMeasures
    teams = (0, 1, 0, 1)
    known_options = (
        flag("expert", False, "Bid before each deal, and turn used trump cards face down."),
        integer("target", 500, 1, 1_000_000, "The points that win."),
        integer("deals", None, 1, MOST_DEALS, "Play exactly this many deals, in place of a target."),
        integer("max_deals", 100, 1, MOST_DEALS, "Truncate a game to the target after this many deals."),
        integer("overtrick_points", 0, 0, 100, "Expert game: points for each trick beyond a made bid."),
        Option(
            "trump_deck", HOUSE_TRUMP_DECK, "Ten trump cards, such as `red` or `red left`.", check_trump_deck
        ),
        flag("sudden_win", False, "Win on reaching the target, even in mid-deal.", added_later=True),
    )
    endings: ClassVar = {
        "target": "target reached",
        "deals": "last deal played",
        "max_deals": "deal limit reached",
    }
    truncations = ("max_deals",)
    event_kinds = EVENT_KINDS
    bench_options: ClassVar = {"deals": 1}
    action_names = ACTION_NAMES

    def __init__(self, options: Mapping[str, Any], pack: None) -> None:
        super().__init__(options, pack)
        self.trump_deck: list[str] = options["trump_deck"]
        self.card_names = (*PACK, *self.trump_deck)
        # The expert game scores only when a deal ends, and a fixed number of deals has no target.
        self.ends_in_mid_deal = options["sudden_win"] and not (options["expert"] or options["deals"])
        self.lane_kernel = None if self.ends_in_mid_deal else _load_lanes  # lanes play whole deals
        if options["deals"] != 1:  # a deal's score varies less than a win or a loss does
            self.ucb_exploration, self.puct_exploration = 0.35, 0.5
        else:
            self.tuning = replace(self.tuning, point=0.005)
            self.guidance = replace(self.guidance, exploration=0.8)

    def observation_fields(self) -> Mapping[str, Field]:
        return observation.FIELDS

    def action_cards(self) -> Sequence[int]:
        return observation.ACTION_CARDS

    def card_records(self) -> Sequence[dict[str, Any]]:
        return observation.card_records(self.trump_deck)

    def card_feature_names(self) -> Sequence[str]:
        return observation.FEATURE_NAMES

    def card_features(self) -> NDArray[np.float32]:
        return observation.card_features(self.card_records())

    def symmetries(self, spec: ObservationSpec) -> Sequence[Symmetry]:
        return list(observation.symmetries(spec, self.trump_deck))

    def hints(self) -> Hints:
        return Hints()

    def standard_views(self, spec: ObservationSpec) -> StandardViews:
        return observation.colours_by_standing(spec)

    def fill_tables(self, tables: Record) -> None:
        for name in "expert", "target", "deals", "max_deals", "overtrick_points":
            tables[name] = self.options[name] or 0
        tables["sudden_win"] = self.ends_in_mid_deal
        for i, card in enumerate(self.trump_deck):
            tables["trump_colour"][i], tables["trump_pass"][i] = colour_and_pass(card)
            tables["trump_copies"][i] = bit_set(j for j, other in enumerate(self.trump_deck) if other == card)

    def position(self, state: Record) -> Position:
        return positions.read(state, self.trump_deck)

    def set_position(self, state: Record, position: Any) -> None:
        from overhand.games.morff import schema  # pydantic is slow to import

        schema.write(state, position, self.trump_deck)

    def hide(self, position: Position, player: int) -> Position:
        return positions.hide(position, player, self.options["expert"])

    def draw(self, view: View[None]) -> Drawing:
        return drawing.draw(view)

    def describe(self, event: Event) -> str:
        return narration.describe(event)
