"""The format of a MORANA position, and how one is written into a state."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from overhand.cards import Card, CardPack, Deck
from overhand.engine.bit_sets import bit_set
from overhand.engine.definition import Record
from overhand.engine.schemas import (
    DISTINCT,
    POSITION,
    Parsed,
    Refusal,
    Schema,
    at_most,
    between,
    context_of,
    exactly,
    index_in,
    look_up,
    one_of,
    parse,
    refuse,
)
from overhand.games.morana.ledger import BARS, BOOSTS, COMMITS, PLAYED, SAVINGS, TURNS, UPSETS
from overhand.games.morana.names import OCCASIONS, PHASES, SITES, TRIGGERS, C, kinds_of, pile_of, slots_at
from overhand.games.morana.position import FLAGS, HELD, MEMORY, NUMBERS, PILES, TRAITS, Kinds, with_extra
from overhand.games.morana.steps import MOMENTS


def _within_deck_list(kinds: list[int], info: ValidationInfo) -> list[int]:
    context = context_of(info)
    for kind, copies in Counter(kinds).items():
        if copies > context["copies"][kind]:
            raise Refusal(f"has more of {context['cards'][kind]!r} than the deck list does.")
    return kinds


Seat = Annotated[int, between(0, 1)]
Site = Annotated[int, index_in(SITES)]
Slot = Annotated[int, between(0, C.SLOTS - 1)]
Slots = Annotated[list[Slot], DISTINCT, at_most(C.SLOTS)]
SlotsAndWardens = Annotated[list[Annotated[int, between(0, C.SLOTS + 1)]], DISTINCT, at_most(C.SLOTS + 2)]
Kind = Annotated[int, index_in("cards")]
Pile = Annotated[list[Kind], at_most(C.DECK_SIZE), AfterValidator(_within_deck_list)]


Count = Annotated[int, between(0, C.MAX_COUNT)]


class Expiring(Schema):
    power: Annotated[int, between(-C.POWER_LIMIT, C.POWER_LIMIT)] = 0
    ward: bool = False
    rooted: bool = False


class Terms(Schema):
    embers: Annotated[int, between(-C.MAX_COST, C.MAX_COST)] = 0
    markups: dict[Annotated[str, one_of(COMMITS)], Annotated[int, between(-C.POWER_LIMIT, C.POWER_LIMIT)]] = (
        Field({})
    )
    bars: Annotated[list[Annotated[int, index_in(BARS)]], DISTINCT, at_most(len(BARS))] = Field([])


class Spirit(Schema):
    """A `base` or a keyword that is left out is as printed."""

    card: Annotated[int, index_in("standing")]
    base: Annotated[int, between(-C.POWER_LIMIT, C.POWER_LIMIT)] = 0
    power: Annotated[int, between(0, C.POWER_LIMIT)] = 0
    """Not used: it follows from the base and the Vigils."""
    ward: bool = False
    rooted: bool = False
    reborn: bool = False
    is_copy: bool = Field(False, alias="copy")
    expiring: Expiring = Expiring()
    lingering: Expiring = Expiring()
    silenced: bool = False
    counters: Count = 0


class Commit(Schema):
    card: Kind
    site: Site | None
    reborn: bool = False


class RevealedCommit(Commit):
    slot: Slot | None


class Player(Schema):
    """Left out, `embers` are all the turn's, and `deck` is the cards that are nowhere else."""

    warden: Annotated[str, one_of("wardens")] = ""
    embers: Annotated[int, between(0, C.LAST_TURN + C.MAX_COST)] = 0
    slava: Annotated[int, between(0, C.MAX_SLAVA)] = 0
    capped_slava: Annotated[int, between(0, C.SLAVA_CAP)] = 0
    fallen: Count = 0
    deck: Pile = Field([])
    hand: Pile = Field([])
    known: Pile = Field([])
    nav: Pile = Field([])
    discard: Pile = Field([])
    bottom: Pile = Field([])
    looked: Pile = Field([])
    committed: Annotated[list[Commit], at_most(C.DECK_SIZE)] = Field([])
    invoking: bool = False
    invoked: bool = False
    ready: bool = False
    this_turn: Terms = Terms(markups={}, bars=[])
    next_turn: Terms = Terms(markups={}, bars=[])
    savings: dict[Annotated[str, one_of(SAVINGS)], Count] = Field({})
    boosts: dict[Annotated[str, one_of(BOOSTS)], Count] = Field({})
    played: dict[Annotated[str, one_of(PLAYED)], Count] = Field({})
    sites: Annotated[list[Annotated[list[Spirit | None], at_most(C.SITE_SLOTS)]], exactly(C.SITES)] = Field(
        []
    )


class Resolving(Schema):
    player: Seat
    card: int
    band: Annotated[int, index_in(TRIGGERS)]
    site: Site
    spirit: Slots
    reached: Slots
    chosen: Slots
    moving: Slots
    step: Annotated[int, between(0, C.MAX_RICH_BAND)]
    cards_left: Annotated[int, between(0, C.MAX_BAND)]
    did: bool

    def row(self) -> tuple[Any, ...]:
        speaker = bit_set(self.spirit), self.player, self.card, self.site, self.band
        held = (bit_set(getattr(self, name)) for name in HELD)
        return speaker, *held, self.step, self.cards_left, self.did, True

    @field_validator("card", mode="before")
    @classmethod
    def _kind_in_its_owners_deck(cls, name: Any, info: ValidationInfo) -> int:
        cards = kinds_of(context_of(info)["decks"][info.data.get("player", 0)])
        return list(cards)[look_up(name, [card.name for card in cards.values()])]


class Memory(Schema):
    felled: Count = 0
    its_power: Count = 0
    its_cost: Count = 0
    taken: Annotated[int, between(0, C.DECK_SIZE)] = 0
    there: Annotated[int, between(0, C.SITES)] = 0
    placing: Annotated[int, between(0, C.KINDS)] = 0
    hearing: Annotated[int, between(0, 127)] = 0
    repeating: Annotated[int, between(0, 1)] = 0

    def row(self) -> tuple[int, ...]:
        return tuple(getattr(self, name) for name in MEMORY)


class Delay(Schema):
    rest: Resolving
    memory: Memory = Memory()
    due: Annotated[int, between(1, 2 * C.LAST_TURN + len(MOMENTS))]


class Happening(Schema):
    what: Annotated[int, index_in(OCCASIONS)]
    where: Slot
    card: int
    detail: Count | None

    @field_validator("card", mode="before")
    @classmethod
    def _kind_of_its_players(cls, name: Any, info: ValidationInfo) -> int:
        cards = context_of(info)["kinds"][info.data.get("where", 0) // C.SIDE_SLOTS]
        return 0 if name is None else int(list(cards)[look_up(name, [card.name for card in cards.values()])])

    def row(self) -> tuple[int, int, int, int]:
        return self.what, self.where, self.card, _or_none(self.detail)


class Position(Schema):
    """`players` and `_unresolved` name cards of one deck each, so `_write_player` parses their parts."""

    turn: Annotated[int, between(1, C.LAST_TURN)]
    phase: Annotated[int, index_in(PHASES)] = C.COMMIT
    coin: Seat = 0
    initiative: Seat | None = None
    next_initiative: Seat | None = None
    players: Annotated[list[Any], exactly(2)]
    unscored: Annotated[list[Site], DISTINCT, at_most(C.SITES)] = Field([])
    upsets: dict[Annotated[str, one_of(SITES)], Annotated[int, index_in(UPSETS)]] = Field({})
    hushed: Annotated[
        list[Annotated[int, between(0, C.MAX_WAITING)]], DISTINCT, at_most(C.MAX_WAITING + 1)
    ] = Field([], alias="_hushed")
    first: Seat = Field(0, alias="_first")
    waiting: SlotsAndWardens = Field([], alias="_waiting")
    unresolved: Annotated[list[Annotated[list[Any], at_most(C.DECK_SIZE)]], exactly(2)] = Field(
        [[], []], alias="_unresolved"
    )
    resolving: Resolving | None = Field(None, alias="_resolving")
    vigils: dict[str, Any] = Field({}, alias="_vigils")
    """Not used: it follows from the cards in play."""
    reborns: Annotated[list[Annotated[int, between(0, C.MAX_REBORNS)]], exactly(2)] = Field(
        [0, 0], alias="_reborns"
    )
    reacted: SlotsAndWardens = Field([], alias="_reacted")
    listening: SlotsAndWardens = Field([], alias="_listening")
    heard: Annotated[int, between(0, C.CHAIN_LIMIT + 1)] = Field(0, alias="_heard")
    memory: Memory = Field(Memory(), alias="_memory")
    event: Happening | None = Field(None, alias="_event")
    events: Annotated[list[Happening], at_most(C.MAX_WAITING)] = Field([], alias="_events")
    delays: Annotated[list[Delay], at_most(C.MAX_DELAYS)] = Field([], alias="_delays")


def write(state: Record, data: Any, pack: CardPack, kinds: Sequence[Kinds], max_embers: int) -> None:
    """All but what the Vigils and the commits imply, which the engine works out."""
    position = parse(Position, data, POSITION, decks=pack.decks, kinds=kinds)
    whole = with_extra(state)
    _write_all(whole, position, pack, kinds, max_embers)
    if any(whole.tobytes()[state.dtype.itemsize :]):
        refuse(POSITION, "has what no card in this set can bring about, such as a reaction or a copy.")
    for name in state.dtype.names or ():
        state[name] = whole[name]


def _write_all(
    state: Record, position: Position, pack: CardPack, kinds: Sequence[Kinds], max_embers: int
) -> None:
    state["turn"], state["phase"], state["coin"] = position.turn, position.phase, position.coin
    state["initiative"] = _or_none(position.initiative)
    state["next_initiative"] = _or_none(position.next_initiative)
    state["_first"], state["_waiting"] = position.first, bit_set(position.waiting)
    embers = min(position.turn, max_embers) if position.phase <= C.COMMIT else 0
    for seat, deck in enumerate(pack.decks):
        _write_player(state, position, seat, deck, kinds[seat], embers)
    _write_extra(state, position)
    if position.resolving:
        state["_now"] = position.resolving.row()


def _write_extra(state: Record, position: Position) -> None:
    extra = state["_extra"]
    state["sides"]["_returned"], state["_listening"] = position.reborns, bit_set(position.listening)
    extra["reacted"], extra["heard"] = bit_set(position.reacted), position.heard
    extra["memory"] = position.memory.row()
    extra["unscored"] = bit_set(position.unscored)
    state["_ledger"]["upsets"] = [position.upsets.get(site, 0) for site in SITES]
    state["_ledger"]["hushed"] = bit_set(position.hushed)
    for place, delay in enumerate(position.delays):
        extra["delays"][place] = delay.rest.row(), delay.memory.row(), delay.due
    if position.event:
        extra["current"] = position.event.row()
    for place, event in enumerate(position.events):
        extra["waiting"][place] = event.row()


def _or_none(number: int | None) -> int:
    return int(C.NONE) if number is None else number


def _write_player(
    state: Record, position: Position, seat: int, deck: Deck, kinds: Kinds, embers: int
) -> None:
    *cards, warden = kinds_of(deck).values()
    copies = Counter({kind: deck["main"].count(card) for kind, card in enumerate(cards)})
    context = {"cards": [card.name for card in cards], "wardens": [warden.name], "copies": copies}
    standing = [kind for kind in kinds if kind != C.WARDEN]
    context["standing"] = [kinds[kind].name for kind in standing]
    player = parse(Player, position.players[seat], f"{POSITION}.players[{seat}]", **context)
    revealed = [
        parse(RevealedCommit, commit, f"{POSITION}._unresolved[{seat}][{place}]", **context)
        for place, commit in enumerate(position.unresolved[seat])
    ]
    if revealed and position.phase == C.COMMIT:
        refuse(POSITION, "must be empty in this phase.", "_unresolved", seat)
    if player.committed and position.phase != C.COMMIT:
        refuse(POSITION, "must be empty in this phase.", "players", seat, "committed")

    placed = Counter(player.hand + player.nav + player.discard)
    for site, spirits in enumerate(player.sites):
        for slot, spirit in zip(slots_at(seat, site), spirits, strict=False):
            if spirit:
                kind = standing[spirit.card]
                _write_spirit(state, slot, spirit, kind, kinds[kind])
                placed[kind] += not spirit.is_copy
    if position.phase <= C.COMMIT:
        embers = max(0, embers + player.this_turn.embers)
    _write_account(state["_ledger"]["accounts"][seat], player)
    player = _with_defaults(player, embers=embers, deck=list((copies - placed).elements()))

    side = state["sides"][seat]
    for name in "embers", *NUMBERS, *FLAGS:
        side[name] = getattr(player, name)
    for name in PILES:
        side[name] = pile_of(Counter(getattr(player, name)))
    state["_extra"]["bottom"][seat] = pile_of(Counter(player.bottom))
    if player.looked:
        if not position.resolving or position.resolving.player != seat:
            refuse(POSITION, "must be empty unless a card of theirs resolves.", "players", seat, "looked")
        state["_extra"]["looked"] = pile_of(Counter(player.looked))
    for place, commit in enumerate([*player.committed, *revealed]):
        stands_in = commit.slot if isinstance(commit, RevealedCommit) else None
        side["_commits"][place] = commit.card, _or_none(commit.site), _or_none(stands_in), commit.reborn
        side["_count"] += 1


def _write_account(account: Record, player: Player) -> None:
    for turn in TURNS:
        terms = getattr(player, turn)
        account[turn] = terms.embers, [terms.markups.get(way, 0) for way in COMMITS], bit_set(terms.bars)
    for key, names in ("savings", SAVINGS), ("boosts", BOOSTS), ("played", PLAYED):
        account[key].flat = [getattr(player, key).get(name, 0) for name in names]


def _write_spirit(state: Record, slot: int, spirit: Spirit, kind: int, card: Card) -> None:
    keywords = {name: bool(card.keyword(name)) and not spirit.silenced for name in ("ward", "rooted")}
    spirit = _with_defaults(spirit, base=card["power"], **keywords)
    state["occupied"] |= 1 << slot
    state["kind"][slot], state["base"][slot] = kind, spirit.base
    state["_extra"]["copied"] |= spirit.is_copy << slot
    state["_extra"]["expiring"][slot] = spirit.expiring.power
    ledger = state["_ledger"]
    ledger["silenced"] |= spirit.silenced << slot
    ledger["lingering"][slot], ledger["counters"][slot] = spirit.lingering.power, spirit.counters
    for name in keywords:
        ledger[f"{name}_lingers"] |= getattr(spirit.lingering, name) << slot
        state["_extra"][f"{name}_expires"] |= getattr(spirit.expiring, name) << slot
    for name in TRAITS:
        state[name] |= getattr(spirit, name) << slot


def _with_defaults(part: Parsed, **defaults: Any) -> Parsed:
    """A copy in which those of these keys that were left out have these values."""
    return part.model_copy(update={key: defaults[key] for key in defaults.keys() - part.model_fields_set})
