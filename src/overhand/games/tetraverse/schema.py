"""The format of a Tetraverse position, and how one is written into a state.

Whatever is zero, empty or null may be left out. The context has the `decks`, and the `player` whose part
is being read.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, WrapValidator

from overhand.engine.bit_sets import bit_set
from overhand.engine.definition import Record
from overhand.engine.schemas import (
    POSITION,
    Refusal,
    Schema,
    at_most,
    between,
    context_of,
    exactly,
    index_in,
    look_up,
    parse,
)
from overhand.games.tetraverse.cards import UNITS
from overhand.games.tetraverse.compile import Decklist
from overhand.games.tetraverse.names import ABILITIES, COUNTERS, MANA, PHASES, TILES, ZONES, C


def _deck(info: ValidationInfo) -> Decklist:
    """That of a unit's owner, or else of the context's player."""
    context = context_of(info)
    deck: Decklist = context["decks"][info.data.get("owner", context["player"])]
    return deck


def _card_of_type(*types: str) -> BeforeValidator:
    """For the number of a card that is written by name. With no `types`, any card of the deck will do."""

    def check(name: Any, info: ValidationInfo) -> int:
        deck = _deck(info)
        names = [card.name for card in deck.distinct().values() if not types or card.type in types]
        return deck.number(names[look_up(name, names)])

    return BeforeValidator(check)


def _as_lines(cards: list[int], info: ValidationInfo) -> list[int]:
    """The lines of the deck list that these cards take."""
    deck = _deck(info)
    lines: list[int] = []
    for name, count in Counter(map(deck.name, cards)).items():
        if count > len(deck.copies[name]):
            raise Refusal(f"has {count} of {name!r}, and the deck has {len(deck.copies[name])}.")
        lines += deck.copies[name][:count]
    return lines


Player = Annotated[int, between(0, 1)]
Tile = Annotated[int, index_in(TILES)]
OwnTile = Annotated[int, index_in("own_half")]
Card = Annotated[int, _card_of_type()]
Equipment = Annotated[int, _card_of_type("Equipment")]
Trap = Annotated[int, _card_of_type("Trap")]
Zone = Annotated[list[Card], at_most(C.LINES), AfterValidator(_as_lines), Field(default_factory=list)]
Mana = Annotated[int, between(0, C.MANA_SOURCE)]
Count = Annotated[int, between(0, 127)]
Number = Annotated[int, between(0, C.MAX_NUMBER)]
DamageAndTurns = Annotated[list[Number], exactly(2)]
Timer = Annotated[
    Number, WrapValidator(lambda turns, check: C.LASTING if turns == "lasting" else check(turns))
]


class Unit(Schema):
    owner: Player
    card: Annotated[int, _card_of_type(*UNITS)]
    tapped: bool = False
    equipment: Annotated[list[Equipment], at_most(C.MAX_EQUIPMENT)] = Field(default_factory=list)
    upgrades: Annotated[list[Annotated[int, between(1, 2)]], at_most(2)] = Field(default_factory=list)
    damage: Count = 0
    steps: Count = 0
    upgrading: Count = 0
    attached: Count = 0
    stun: Count = 0
    freeze: Count = 0
    exile: Count = 0
    burn: DamageAndTurns = Field(default=[0, 0])
    poison: DamageAndTurns = Field(default=[0, 0])
    immune: Timer = 0
    stealth: Timer = 0


class Landscape(Schema):
    card: Annotated[int, _card_of_type("Landscape")]
    tile: OwnTile


class Side(Schema):
    hand: Zone
    known: Zone
    deck: Zone
    bottom: Zone
    beyond: Zone
    mana: Mana = 0
    tapped_mana: Mana = 0
    source: Mana = 0
    landscape: Landscape | None = None
    traps: Annotated[dict[OwnTile, Trap], at_most(C.TILES)] = Field(default_factory=dict)


class Position(Schema):
    turn: Annotated[int, between(0, 65_535)]
    first: Player | None
    phase: Annotated[int, index_in(PHASES)]
    card: Card | None = None
    origin: Tile | None = None
    ability: Annotated[int, index_in(ABILITIES)] | None = None
    players: Annotated[list[Any], exactly(2)]
    """Each is a Side, read with its own player's deck and half."""
    units: Annotated[dict[Tile, Unit], at_most(C.TILES)]


def write(state: Record, data: Any, decks: Sequence[Decklist]) -> None:
    position = parse(Position, data, POSITION, decks=decks, player=int(state["player"] == 1))
    state["turn"], state["phase"] = position.turn, position.phase
    state["first"] = -1 if position.first is None else position.first
    state["origin"] = C.NOWHERE if position.origin is None else position.origin
    state["card"], state["ability"] = position.card or 0, position.ability or 0
    state["tapped"] = bit_set(tile for tile, unit in position.units.items() if unit.tapped)
    for player, entry in enumerate(position.players):
        half = TILES[C.HALF * player :][: C.HALF]
        side = parse(Side, entry, f"{POSITION}.players[{player}]", decks=decks, player=player, own_half=half)
        _write_side(state["sides"][player], side, player)
    for tile, unit in position.units.items():
        _write_unit(state["units"][tile], unit)


def _write_side(record: Record, side: Side, player: int) -> None:
    for zone in ZONES:
        record[zone] = bit_set(getattr(side, zone))
    for pile in MANA:
        record[pile] = getattr(side, pile)
    if side.landscape:
        record["landscape"] = side.landscape.card
        record["landscape_tile"] = C.HALF * player + side.landscape.tile
    for tile, card in side.traps.items():
        record["traps"][tile] = card


def _write_unit(record: Record, unit: Unit) -> None:
    for name in "card", "immune", "stealth", *COUNTERS:
        record[name] = getattr(unit, name)
    record["equipment"][: len(unit.equipment)] = sorted(unit.equipment)
    record["upgrades"] = bit_set(number - 1 for number in unit.upgrades)
    record["burn"], record["burn_turns"] = unit.burn
    record["poison"], record["poison_turns"] = unit.poison
