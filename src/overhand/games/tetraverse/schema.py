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
    refuse,
)
from overhand.games.tetraverse.compile import Decklist
from overhand.games.tetraverse.names import (
    ABILITIES,
    COUNTERS,
    LAYOUT,
    MANA,
    PHASES,
    PLAIN_STATE,
    SCRIPT_COUNTERS,
    SPANS,
    STATS,
    TILES,
    ZONES,
    C,
)
from overhand.games.tetraverse.position import extras_of, scripting_of
from overhand.games.tetraverse.words.parts import UNITS


def _deck(info: ValidationInfo) -> Decklist:
    """That of a unit's owner, or else of the context's player."""
    context = context_of(info)
    deck: Decklist = context["decks"][info.data.get("owner", context["player"])]
    return deck


def _card_of_type(*types: str) -> BeforeValidator:
    """For the number of a card that is written by name. With no `types`, any card of the deck will do."""

    def check(name: Any, info: ValidationInfo) -> int:
        deck = _deck(info)
        if info.field_name == "card" and info.data.get("token"):
            tokens = [card.name for card in deck.tokens.values()]
            return deck.token_number(tokens[look_up(name, tokens)])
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


Boost = Annotated[int, between(-C.MAX_NUMBER, C.MAX_NUMBER)]
Byte = Annotated[int, between(0, 255)]
Tiles = Annotated[int, between(0, 2**C.TILES - 1)]
TileNumber = Annotated[int, between(C.NOWHERE, C.TILES - 1)]


class NextTurn(Schema):
    power: Boost = 0
    armor: Boost = 0
    mobility: Boost = 0
    range: Boost = 0
    shield: Boost = 0
    barrier: Boost = 0
    invulnerable: Boost = 0


class ThisTurn(NextTurn):
    immune: Annotated[int, between(0, 1)] = 0


class Lasting(NextTurn):
    regen: Boost = 0
    health: Boost = 0


class Boosts(Schema):
    lasting: Lasting = Field(default_factory=Lasting)
    this_turn: ThisTurn = Field(default_factory=ThisTurn)
    next_turn: NextTurn = Field(default_factory=NextTurn)


class Source(Schema):
    """The engine's own numbers, as script.pxd has them, like the three below."""

    card: Byte = 0
    script: Byte = 0
    tile: TileNumber = 0
    has_unit: Byte = 0
    dealt: Byte = 0


class Waiting(Source):
    subject: TileNumber = 0


class Run(Source):
    named: Tiles = 0
    departed: Tiles = 0
    chosen: Tiles = 0
    spared: Tiles = 0
    at: Byte = 0
    done: Byte = 0
    picked: Byte = 0
    range: Byte = 0
    felled: Byte = 0
    accepted: Byte = 0
    was_hidden: Byte = 0
    moment: Byte = 0
    warned: Byte = 0
    relief: Byte = 0
    threat: Byte = 0


class Use(Schema):
    card: Byte = 0
    script: Byte = 0
    tile: TileNumber = 0
    departed: Byte = 0


class Unit(Schema):
    owner: Player
    token: bool = False
    card: Annotated[int, _card_of_type(*UNITS)]
    tapped: bool = False
    equipment: Annotated[list[Equipment], at_most(C.DECK_SIZE), AfterValidator(_as_lines)] = Field(
        default_factory=list
    )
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
    boosts: Boosts = Field(default_factory=Boosts)
    stalled: bool = False
    counters: dict[Annotated[int, index_in("counters")], Number] = Field(default_factory=dict)


class Landscape(Schema):
    card: Annotated[int, _card_of_type("Landscape")]
    tile: OwnTile


class Side(Schema):
    hand: Zone
    known: Zone
    deck: Zone
    bottom: Zone
    beyond: Zone
    looking: Zone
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
    ending: bool = False
    resolving: str | None = None
    """It only repeats the card of `run`."""
    run: Run = Field(default_factory=Run, alias="_run")
    paused: Run = Field(default_factory=Run, alias="_paused")
    uses: Annotated[list[Use], at_most(C.MAX_USES)] = Field(default_factory=list, alias="_uses")
    shares: Annotated[dict[Tile, Byte], at_most(C.TILES)] = Field(default_factory=dict, alias="_shares")
    queue: Annotated[list[Waiting], at_most(C.MAX_WAITING)] = Field(default_factory=list, alias="_queue")
    tosses: Annotated[int, between(0, 65_535)] = Field(default=0, alias="_tosses")
    scripts: Byte = Field(default=0, alias="_scripts")
    starting: Byte = Field(default=0, alias="_starting")
    cause: Byte = Field(default=0, alias="_cause")
    culprit: TileNumber = Field(default=0, alias="_culprit")
    aside: Annotated[list[Tiles], exactly(2)] = Field(default=[0, 0], alias="_aside")


def write(state: Record, data: Any, decks: Sequence[Decklist], counters: Sequence[str]) -> None:
    position = parse(
        Position, data, POSITION, decks=decks, player=int(state["player"] == 1), counters=counters
    )
    scripting = scripting_of(state)
    state["turn"], state["phase"] = position.turn, position.phase
    state["first"] = -1 if position.first is None else position.first
    state["origin"] = C.NOWHERE if position.origin is None else position.origin
    state["card"], state["ability"] = position.card or 0, position.ability or 0
    state["tapped"] = bit_set(tile for tile, unit in position.units.items() if unit.tapped)
    for player, entry in enumerate(position.players):
        half = TILES[C.HALF * player :][: C.HALF]
        side = parse(Side, entry, f"{POSITION}.players[{player}]", decks=decks, player=player, own_half=half)
        _write_side(state["sides"][player], side, player)
        if side.looking:
            if position.run.card // C.LINES != player:
                refuse(
                    POSITION, "has cards being looked at by a player whose script is not running.", "players"
                )
            scripting["looking"] = bit_set(side.looking)
    for tile, unit in position.units.items():
        _write_unit(state["units"][tile], unit, decks[unit.owner])
        _write_boosts(scripting["boosts"][tile], unit.boosts)
    state["ending"] = position.ending
    _write_scripting(scripting, position, decks)
    if state.dtype == PLAIN_STATE and any(scripting.tobytes()):
        refuse(POSITION, "cannot be so: a plain card set has no scripts or boosts.")
    _write_extras(extras := extras_of(state), position)
    if state.dtype != LAYOUT.state and any(extras.tobytes()):
        refuse(POSITION, "cannot be so: no card of this set stalls a unit or sets one aside.")


def _write_extras(record: Record, position: Position) -> None:
    record["aside"] = position.aside
    record["stalled"] = bit_set(tile for tile, unit in position.units.items() if unit.stalled)
    for tile, unit in position.units.items():
        for name, count in unit.counters.items():
            record["counters"][tile, name] = count


def _write_scripting(record: Record, position: Position, decks: Sequence[Decklist]) -> None:
    names = {
        deck.base + line: card.name for deck in decks for line, card in (deck.lines | deck.tokens).items()
    }
    if position.resolving != names.get(position.run.card):
        refuse(POSITION, "must be the card of the running script, and be left out if none is.", "resolving")
    for name in SCRIPT_COUNTERS:
        record[name] = getattr(position, name)
    for tile, share in position.shares.items():
        record["shares"][tile] = share
    for row, numbers in [
        (record["run"], position.run),
        (record["paused"], position.paused),
        *zip(record["queue"], position.queue, strict=False),
        *zip(record["uses"], position.uses, strict=False),
    ]:
        for name, value in numbers:
            row[name] = value


def _write_boosts(record: Record, boosts: Boosts) -> None:
    for span in SPANS:
        record[span] = [getattr(getattr(boosts, span), stat) for stat in STATS[: len(record[span])]]
    record["immune"] = boosts.this_turn.immune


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


def _write_unit(record: Record, unit: Unit, deck: Decklist) -> None:
    for name in "card", "immune", "stealth", *COUNTERS:
        record[name] = getattr(unit, name)
    pieces = [deck.lines[line].name for line in sorted(unit.equipment)]
    shown, more = pieces[: C.SHOWN_PIECES], Counter(pieces[C.SHOWN_PIECES :])
    record["equipment"][: len(shown)] = [deck.number(name) for name in shown]
    lines = bit_set(line - 1 for name, count in more.items() for line in deck.copies[name][:count])
    record["more_equipment"] = list(lines.to_bytes(len(record["more_equipment"]), "little"))
    record["upgrades"] = bit_set(number - 1 for number in unit.upgrades)
    record["burn"], record["burn_turns"] = unit.burn
    record["poison"], record["poison_turns"] = unit.poison
