"""Morff's options, names and tables."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from overhand.events import Event
from overhand.games.definition import Definition, Position, Record
from overhand.games.fields import Fields
from overhand.games.layout import layout_of
from overhand.games.morff import position as positions
from overhand.games.morff import text
from overhand.games.morff.names import HOUSE_TRUMP_DECK, PACK, check_trump_deck, colour_and_pass
from overhand.games.options import Option, flag, integer

if TYPE_CHECKING:
    from overhand.cards import CardPack

MOST_DEALS = 10_000


class Morff(Definition):
    id = "morff"
    title = "Morff"
    summary = "Trick-taking for two teams; trump changes every trick and hands change seats"
    version = 1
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
    )
    endings: ClassVar = {
        "target": "target reached",
        "deals": "last deal played",
        "max_deals": "deal limit reached",
    }
    truncations = ("max_deals",)
    event_kinds = ("deal", "pass", "trick", "bid_made", "bid_failed", "score")
    bench_options: ClassVar = {"deals": 1}
    has_lanes = True
    action_names = (*PACK, *(f"bid {tricks}" for tricks in range(11)))

    def __init__(self, options: Mapping[str, Any], cards: CardPack | None) -> None:
        super().__init__(options, cards)
        self.trump_deck: list[str] = options["trump_deck"]
        self.card_names = (*PACK, *self.trump_deck)
        self.observation_dtype = layout_of(self.id).dtype("Observation")
        if options["deals"] != 1:  # a deal's score varies less than a win or a loss does
            self.ucb_exploration, self.puct_exploration = 0.35, 0.5

    def fill_tables(self, tables: Record) -> None:
        for name in "expert", "target", "deals", "max_deals", "overtrick_points":
            tables[name] = self.options[name] or 0
        for i, card in enumerate(self.trump_deck):
            tables["trump_colour"][i], tables["trump_pass"][i] = colour_and_pass(card)
            tables["trump_copies"][i] = sum(
                1 << j for j, other in enumerate(self.trump_deck) if other == card
            )

    def position(self, state: Record) -> Position:
        return positions.read(state, self.trump_deck)

    def set_position(self, state: Record, position: Fields) -> None:
        positions.write(state, position, self.trump_deck)

    def hide(self, position: Position, player: int) -> Position:
        return positions.hide(position, player, self.options["expert"])

    def render(self, position: Position, player: int | None) -> str:
        return text.render(position, player, self.options)

    def describe(self, event: Event) -> str:
        return text.describe(event, self.action_names)
