"""What a Morfa position may say, and how it goes into a state.

A card's name means a card of its owner's deck. So each part that has an owner is parsed by itself, with that
deck as the context's `own`.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, create_model, field_validator

from overhand.engine.bit_sets import bit_set
from overhand.engine.checks import shown, whole_number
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
from overhand.errors import InvalidState
from overhand.games.morfa.names import (
    BOON_ENDS,
    CONTROLLERS,
    DECISIONS,
    FIELDS,
    GIFTS,
    MIRRORED_SPOTS,
    PLACES_PER_SIDE,
    SPOTS,
    STAGES,
    TRIGGERS,
    ZONES,
    C,
)
from overhand.games.morfa.parts import TYPES
from overhand.games.morfa.position import (
    ABILITY_NOTES,
    ACTION_COUNTS,
    ACTION_PLACE_SETS,
    ACTION_PLACES,
    Numbering,
)


def _card_in(deck: Mapping[str, int], name: Any, *where: int) -> int:
    look_up(name, list(deck), *where)
    return deck[name]


def _own_card(name: Any, info: ValidationInfo) -> int:
    return _card_in(context_of(info)["own"], name)


def _owners_card(pair: tuple[int, Any], info: ValidationInfo) -> tuple[int, int]:
    return pair[0], _card_in(context_of(info)["decks"][pair[0]], pair[1], 1)


def _name_as_piece(piece: Any, info: ValidationInfo) -> Any:
    if not isinstance(piece, str):
        return piece
    _own_card(piece, info)  # here, so that an error's path ends where the name stands
    return {"card": piece}


def _as_tuple(value: Any) -> tuple[Any, ...]:
    if not isinstance(value, list):
        raise Refusal(f"must be a list, not {shown(value)}.")
    return tuple(value)


Player = Annotated[int, between(0, 1)]
Spot = Annotated[int, index_in(SPOTS)]
Place = Annotated[tuple[Player, Spot], BeforeValidator(_as_tuple), exactly(2)]
Decision = Annotated[int, index_in(tuple(DECISIONS))]
OwnCard = Annotated[int, BeforeValidator(_own_card)]
Attached = Annotated[tuple[Player, Any], BeforeValidator(_as_tuple), exactly(2), AfterValidator(_owners_card)]
Tokens = Annotated[int, between(-C.MAX_TOKENS, C.MAX_TOKENS)]
Tally = Annotated[int, between(1, C.MAX_TOKENS)]
Pile = dict[OwnCard, Annotated[int, between(0, C.RANKS)]]


class Piece(Schema):
    card: OwnCard
    attached: Annotated[list[Attached], at_most(C.MAX_ATTACHED)] = Field(default_factory=list)
    atk: Tokens = 0
    hp: Tokens = 0

    @property
    def cards(self) -> list[int]:
        return [self.card, *(card for _, card in self.attached)]

    def in_order(self, seat: int) -> list[int]:
        """Those attached, with the cards of the player in `seat` first."""
        return sorted(self.cards[1:], key=lambda card: card ^ C.RANKS * seat)

    def order(self, seat: int) -> tuple[Any, ...]:
        """Sorts in piece order."""
        attached = [card ^ C.RANKS * seat for card in self.in_order(seat)]
        return self.card, len(attached), attached, self.atk, self.hp


PieceOrName = Annotated[Piece, BeforeValidator(_name_as_piece)]
Pieces = Annotated[list[PieceOrName], at_most(C.RANKS)]


class Gifts(Schema):
    """A unit's boons that end together. Any other key is a gift that has no amount."""

    stats: Annotated[list[Tokens], exactly(2)] | None = None
    armor: Annotated[int, between(1, C.MAX_TOKENS)] | None = None
    type: Annotated[int, index_in(TYPES)] | None = None
    control: Annotated[int, index_in(CONTROLLERS)] | None = None
    used: Annotated[list[Tally], at_most(C.MAX_BOONS)] | None = None
    counters: dict[Annotated[int, index_in("counters")], Tally] | None = None


_flags: dict[str, Any] = {str(gift): (bool, False) for gift in GIFTS[C.GIFT_NO_ATTACK : C.GIFT_CONTROL]}
if TYPE_CHECKING:
    Boons = Gifts
else:
    Boons = create_model("Boons", __base__=Gifts, **_flags)


class Unit(Piece):
    owner: Player | None = None
    """Left out, it is the player on whose side it stands."""
    damage: Annotated[int, between(0, C.MAX_DAMAGE)] = 0
    rage: Annotated[int, between(0, C.MAX_TOKENS)] = 0
    barrier: bool = False
    exhausted: bool = False
    boons: dict[Annotated[int, index_in(BOON_ENDS)], Boons] = Field(default_factory=dict)


class Side(Schema):
    mana: Annotated[int, between(0, C.MAX_MANA)] = 0
    quick_tokens: Annotated[int, between(0, C.MAX_TOKENS)] = C.QUICK_TOKENS
    hand: Pieces = Field(default_factory=list)
    library: Pieces = Field(default_factory=list)
    enchantments: Pieces = Field(default_factory=list)
    deck: Pile = Field(default_factory=dict)
    """Left out, it is the rest of the player's cards."""
    discard: Pile = Field(default_factory=dict)
    units: dict[Spot, Any] = Field(default={C.OBELISK: {}, C.PYLON: {}})
    """Each a `Unit`. A structure need not name its card."""


class Firing(Schema):
    player: Player
    owner: Player
    card: int
    trigger: Annotated[int, index_in(TRIGGERS)]
    field: Annotated[int, index_in(FIELDS)]
    source: Place | None
    it: Place | None

    @field_validator("card", mode="before")
    @classmethod
    def _is_the_owners(cls, name: Any, info: ValidationInfo) -> int:
        return _card_in(context_of(info)["decks"][info.data.get("owner", 0)], name)

    @property
    def row(self) -> tuple[int, ...]:
        return self.player, self.card, self.trigger, self.field, _place(self.source), _place(self.it)

    def order(self, seat: int) -> tuple[int, ...]:
        """Sorts as the waiting list does when it runs from `seat` (trigger.order)."""
        if not seat:
            return self.row
        units = (unit and (1 - unit[0], MIRRORED_SPOTS[unit[1]]) for unit in (self.source, self.it))
        return 1 - self.player, self.card ^ C.RANKS, self.trigger, C.RIGHT - self.field, *map(_place, units)


class RunningAbility(Firing):
    x: Annotated[int, between(0, C.MAX_MANA)]
    done: Annotated[int, between(0, 99)]
    left: Annotated[int, between(0, C.MAX_MANA)] = 0
    did: Annotated[int, between(0, 1)] = 0
    slew: Annotated[int, between(0, 1)] = 0
    last: Annotated[tuple[Player, Any], BeforeValidator(_as_tuple), exactly(2)] | None = None
    """The owner and name of a unit's top card."""


class ActionUnderWay(Schema):
    stage: Annotated[int, index_in(STAGES)] = 0
    actor: Place | None = None
    target: Place | None = None
    rusher: Place | None = None
    due: list[Place] = Field(default_factory=list)
    picked: list[Place] = Field(default_factory=list)
    dealt: Annotated[int, between(0, C.MAX_DAMAGE)] = 0
    origin: Annotated[int, between(C.LEFT, C.RIGHT)] = 0
    destination: Annotated[int, between(C.LEFT, C.RIGHT)] = 0
    paid: Annotated[int, between(0, C.MAX_SYMBOLS)] = 0
    chain: Annotated[int, between(0, C.MAX_CHAIN)] = 0
    named: OwnCard | None = None
    named_in: Decision | None = None


class Playing(Schema):
    playing: PieceOrName | None


class Table(Schema):
    turn: Any = 1
    """From 1 to the game's `max_turns`."""
    turn_player: Player = 0
    """Left out, it is the player to move."""
    actions: Annotated[int, between(0, C.ACTIONS_PER_TURN)] = C.ACTIONS_PER_TURN
    swift: bool = True
    """Left out, it is true while there are actions."""
    quick: bool = True
    decision: Decision | None = None
    """Left out, it is `main` while the game goes on."""
    playing: Any = None
    """A piece of the turn player's."""
    waiting: Annotated[list[Firing], at_most(C.MAX_WAITING)] = Field(default_factory=list)
    players: Annotated[list[Any], exactly(2)]
    """Each a `Side`."""
    action: ActionUnderWay = Field(default_factory=ActionUnderWay, alias="_action")
    ability: RunningAbility | None = Field(default=None, alias="_ability")
    draws: Annotated[list[Annotated[int, between(0, 2**32 - 1)]], exactly(2)] = Field([0, 0], alias="_draws")
    tosses: Annotated[int, between(0, 2**32 - 1)] = Field(0, alias="_tosses")
    dusk: bool = Field(False, alias="_dusk")
    totals: Any = Field(default=None, alias="_totals")
    """Worked out afresh, whatever it says."""


def write(state: Record, position: Any, cards: Numbering) -> None:
    decks, decider = cards.decks, max(0, int(state["player"]))
    table = parse(Table, position, POSITION, decks=decks, own=decks[decider])
    given, last_turn = table.model_fields_set, int(cards.tables["max_turns"])
    state["turn"] = whole_number(f"{POSITION}.turn", table.turn, 1, last_turn, InvalidState)
    mover = state["turn_player"] = table.turn_player if "turn_player" in given else decider
    state["actions"], state["quick"] = table.actions, table.quick
    state["swift"] = table.swift if "swift" in given else table.actions > 0
    state["decision"] = _decision(table.decision)
    if "decision" not in given and state["player"] >= 0:
        state["decision"] = C.ASK_MAIN
    state["sides"]["_draws"] = table.draws
    state["_tosses"], state["_dusk"] = table.tosses, table.dusk
    _write_under_way(state, table, cards)

    used: Counter[int] = Counter()
    if piece := parse(Playing, {"playing": table.playing}, POSITION, decks=decks, own=decks[mover]).playing:
        _write_piece(state["_playing"], piece, cards.viewpoint(mover))
        used.update(piece.cards)
    sides = [_write_side(state, player, side, cards, used) for player, side in enumerate(table.players)]
    for side, deck in zip(sides, decks, strict=True):
        for card in () if "deck" in side.model_fields_set else deck.values():
            _add_copies(state, C.DECK, card, max(0, int(cards.tables["cards"][card]["copies"]) - used[card]))


def _place(place: tuple[int, int] | None) -> int:
    return int(C.NOWHERE) if place is None else PLACES_PER_SIDE * place[0] + place[1]


def _decision(index: int | None) -> int:
    return int(C.NO_DECISION if index is None else C.ASK_MAIN + index)


def _write_under_way(state: Record, table: Table, cards: Numbering) -> None:
    action = table.action
    state["_stage"], state["_named"] = action.stage, action.named or 0
    state["_named_in"] = _decision(action.named_in)
    for name in ACTION_PLACES:
        state[f"_{name}"] = _place(getattr(action, name))
    for name in ACTION_PLACE_SETS:
        state[f"_{name}"] = bit_set(map(_place, getattr(action, name)))
    for name in ACTION_COUNTS:
        state[f"_{name}"] = getattr(action, name)
    state["_waiting_count"] = len(table.waiting)
    seat = cards.viewpoint(int(state["turn_player"]))
    for i, firing in enumerate(sorted(table.waiting, key=lambda firing: firing.order(seat))):
        state["_waiting"][i] = firing.row
    if table.ability:
        state["_running"], state["_x"] = table.ability.row, table.ability.x
        state["_row"] = cards.first_row(state["_running"]) + table.ability.done
        for name in ABILITY_NOTES:
            state[f"_{name}"] = getattr(table.ability, name)
        if last := table.ability.last:
            own = {name: number for number, name in cards.names.items() if number // C.RANKS == last[0]}
            if not isinstance(last[1], str) or last[1] not in own:
                refuse(
                    f"{POSITION}._ability.last",
                    f"must name a unit of player {last[0]}, not {shown(last[1])}.",
                )
            state["_last"] = own[last[1]]


def _write_piece(record: Record, piece: Piece, seat: int) -> None:
    attached = piece.in_order(seat)
    record["card"], record["count"], record["atk"], record["hp"] = (
        piece.card,
        len(attached),
        piece.atk,
        piece.hp,
    )
    record["attached"][: len(attached)] = attached


def _add_copies(state: Record, zone: int, card: int, count: int) -> None:
    """A count stops at MAX_COUNT, which is more than any deck has, so `validate` refuses it."""
    counts, shift = int(state["_copies"][card]), C.COUNT_BITS * zone
    state["_copies"][card] = counts + (min(count, C.MAX_COUNT - (counts >> shift & C.MAX_COUNT)) << shift)


def _write_side(state: Record, player: int, data: Any, cards: Numbering, used: Counter[int]) -> Side:
    """Write one player's part, and count in `used` the cards that it places."""
    path, record, seat = f"{POSITION}.players[{player}]", state["sides"][player], cards.viewpoint(player)
    side = parse(Side, data, path, decks=cards.decks, own=cards.decks[player])
    record["mana"], record["quick_tokens"] = side.mana, side.quick_tokens
    held = [(zone, p) for zone in (C.HAND, C.LIBRARY, C.ENCHANTMENTS) for p in getattr(side, ZONES[zone])]
    for zone, piece in held:
        _add_copies(state, zone, piece.card, 1)
        used.update(piece.cards)
    laden = [(zone, piece) for zone, piece in held if piece.attached or piece.atk or piece.hp]
    if len(laden) > C.MAX_LADEN:
        refuse(path, f"may have at most {C.MAX_LADEN} laden pieces, not {len(laden)}.")
    record["_laden_count"] = len(laden)
    for i, (zone, piece) in enumerate(sorted(laden, key=lambda entry: (entry[0], entry[1].order(seat)))):
        state["_laden"][player, i]["zone"] = zone
        _write_piece(state["_laden"][player, i]["piece"], piece, seat)
    for zone, pile in (C.DECK, side.deck), (C.DISCARD, side.discard):
        for card, count in pile.items():
            _add_copies(state, zone, card, count)
        used.update(pile)
    for spot, entry in side.units.items():
        unit = _parse_unit(entry, f"{path}.units.{SPOTS[spot]}", player, spot, cards)
        _write_piece(state["units"][player, spot]["piece"], unit, cards.viewpoint(unit.card // C.RANKS))
        _write_unit(state, player, spot, unit)
        used.update(unit.cards)
    return side


def _parse_unit(data: Any, path: str, player: int, spot: int, cards: Numbering) -> Unit:
    owner = 1 - player if isinstance(data, dict) and data.get("owner") == 1 - player else player
    own = cards.decks[owner] | cards.summoned[owner]
    if spot >= C.OBELISK and isinstance(data, dict):
        structure = C.RANKS * owner + C.OBELISK_RANK + spot - C.OBELISK
        own, data = {cards.names[structure]: structure}, {"card": cards.names[structure], **data}
    return parse(Unit, data, path, decks=cards.decks, own=own, counters=cards.counters)


def _write_unit(state: Record, player: int, spot: int, unit: Unit) -> None:
    record, place = state["units"][player, spot], _place((player, spot))
    record["damage"], record["rage"], record["barrier"] = unit.damage, unit.rage, unit.barrier
    state["occupied"] = int(state["occupied"]) | 1 << place
    state["exhausted"] = int(state["exhausted"]) | unit.exhausted << place
    boons = [(where, kind, list(amounts)) for where, kind, amounts in state["_boons"].tolist() if kind]
    boons += _boons(place, unit)
    if len(boons) > C.MAX_BOONS:
        refuse(POSITION, f"may have at most {C.MAX_BOONS} boons.")
    for i, boon in enumerate(sorted(boons)):
        state["_boons"][i] = boon


def _boons(place: int, unit: Unit) -> Iterator[tuple[int, int, list[int]]]:
    for end, gifts in unit.boons.items():
        for gift, value in dict(gifts).items():
            if value is not None and value is not False:
                kind = C.BOON_ENDS * GIFTS.index(gift) + end
                yield from ((place, kind, amounts) for amounts in _amounts(gift, value))


def _amounts(gift: str, value: Any) -> list[list[int]]:
    """Those of each boon that an entry stands for."""
    if gift == "used":
        return [[key, 1] for key in value]
    if gift == "counters":
        return [[1 + name, count] for name, count in value.items()]
    if gift in ("type", "control"):
        return [[1 + value, 0]]
    return [value if gift == "stats" else [value if gift == "armor" else 0, 0]]
