"""The format of a position, and writing one into a state. `derive` and `validate` do the rest."""

from typing import Annotated, Any

import numpy as np
from pydantic import Field, ValidationInfo, field_validator, model_validator

from overhand.engine.bit_sets import bit_set
from overhand.engine.definition import Record
from overhand.engine.schemas import (
    DISTINCT,
    POSITION,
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
from overhand.games.exara.marks import BORROWED, BORROWED_SPANS, GRANTS, HAD, TIMES
from overhand.games.exara.names import (
    DEEDS,
    MAX_TURNS,
    MOMENTS,
    OPTIONS,
    PIERCINGS,
    POISON_MOMENTS,
    SPACES,
    SPANS,
    C,
)
from overhand.games.exara.position import EXTRAS, MARKS, Names, Rosters

Player = Annotated[int, between(0, 1)]
Space = Annotated[int, index_in(SPACES)]
Hp = Annotated[int, between(1, C.TOTAL_HP)]
Bonus = Annotated[int, between(0, C.MAX_BONUS)]
Steps = Annotated[int, between(0, C.MOST_STEPS)]
Reserve = Annotated[list[str], at_most(C.ROSTER_SIZE), DISTINCT]
Change = Annotated[int, between(-C.MAX_BONUS, C.MAX_BONUS)]
Deeds = Annotated[list[Annotated[int, index_in(DEEDS)]], at_most(len(DEEDS))]
Piercings = Annotated[list[Annotated[int, index_in(PIERCINGS)]], at_most(len(PIERCINGS))]
Spent = Annotated[list[Annotated[int, index_in("once")]], at_most(C.CELLS)]
Tiers = Annotated[list[Annotated[int, between(1, C.MAX_HEIGHT)]], at_most(C.MAX_HEIGHT)]
Grants = Annotated[list[Annotated[str, one_of(sum(GRANTS, ()))]], at_most(sum(map(len, GRANTS)))]


class Boost(Schema):
    atk: Change = 0
    spd: Change = 0
    defence: Change = Field(0, alias="def")


class Lasting(Schema):
    permanent: Boost | None = None
    through_next_turn: Boost | None = None
    until_next_go: Boost | None = None
    through_next_go: Boost | None = None
    this_go: Boost | None = None


class Poison(Schema):
    hp: Hp
    at: Annotated[int, index_in(POISON_MOMENTS)]
    turns: Annotated[int, between(0, C.MAX_POISON_TURNS)] = 0
    until_evolved: bool = False

    @model_validator(mode="after")
    def _has_one_end(self) -> "Poison":
        if self.turns and self.until_evolved:
            raise Refusal("cannot have both turns and until_evolved.")
        return self


class Borrowed(Schema):
    layout: Annotated[int, index_in(BORROWED)]
    duration: Annotated[str, one_of(list(BORROWED_SPANS))]


class Member(Schema):
    card: str
    hp: Hp
    exp: Annotated[int, between(0, C.LEVEL_3_EXP)]


class Stack(Schema):
    owner: Player
    members: Annotated[list[Member], at_most(C.MAX_HEIGHT)]
    guard: Bonus
    waiting: bool
    boost: Boost | None = None
    lasting: Lasting | None = None
    poison: Poison | None = None
    walked: Steps = 0
    tired: Tiers = Field(default_factory=list)
    hindered: Deeds = Field(default_factory=list)
    granted: dict[Annotated[str, one_of(TIMES)], Grants] = Field(default_factory=dict)
    counters: Annotated[int, between(0, C.MAX_COUNTERS)] = 0
    borrowed: Borrowed | None = None

    @model_validator(mode="after")
    def _has_its_owners_creatures(self, info: ValidationInfo) -> "Stack":
        if not self.members:
            raise Refusal("needs at least one member. Leave an empty space out of the board.")
        for depth, member in enumerate(self.members):
            look_up(member.card, context_of(info)["standing"][self.owner], "members", depth, "card")
        return self


class PlannedCreature(Schema):
    card: str
    hp: Hp
    space: Space


class Plan(Schema):
    creatures: Annotated[list[PlannedCreature], at_most(C.ROSTER_SIZE)]
    card: str | None
    hp: Hp | None
    ready: bool


class Go(Schema):
    space: Space
    movement: Annotated[int, between(0, C.MAX_TOTAL)]
    bonus: Bonus
    attacked: bool
    used_ability: bool
    aiming: Annotated[int, between(1, C.MAX_HEIGHT)] | None
    hindered: Deeds = Field(default_factory=list)
    steps: Steps = 0
    more_attacks: Annotated[int, between(0, C.MAX_EXTRA_ATTACKS + 1)] = 0
    extra_attacks: Annotated[int, between(0, C.MAX_EXTRA_ATTACKS)] = 0
    foe: Space | None = None
    dealt: Annotated[int, between(0, C.MAX_DEALT)] = 0
    piercing: Piercings = Field(default_factory=list)

    @model_validator(mode="after")
    def _has_a_first_attack(self) -> "Go":
        if self.more_attacks and not self.attacked:
            raise Refusal("cannot have more_attacks unless it has attacked.")
        return self


class Due(Schema):
    card: Annotated[int, index_in("abilities")]
    owner: Player
    space: Space
    gone: bool
    had: dict[Annotated[str, one_of(HAD)], Annotated[int, between(0, C.MAX_TOTAL)]] = Field(
        default_factory=dict
    )


class Triggered(Schema):
    due: Annotated[list[Due], at_most(C.MAX_DUE)] = Field(alias="list")
    next: Annotated[int, between(0, C.MAX_DUE - 1)]
    during: Annotated[int, index_in(MOMENTS)]

    @model_validator(mode="after")
    def _has_the_next(self) -> "Triggered":
        if self.next >= len(self.due):
            raise Refusal("must be the index of an ability on the list.", "next")
        return self


class Chosen(Schema):
    option: Annotated[int, index_in(OPTIONS)] | None = None
    target: Space | None = None
    shares: dict[Annotated[str, one_of(SPACES)], Annotated[int, between(0, C.MAX_SHARE)]] = Field(
        default_factory=dict
    )


class Position(Schema):
    turn: Annotated[int, between(1, MAX_TURNS)]
    last_loss: Annotated[int, between(0, MAX_TURNS)]
    favoured: Player
    pools: Annotated[list[Annotated[int, between(0, C.TOTAL_HP)]], exactly(2)]
    reserves: Annotated[list[Reserve], exactly(2)]
    board: dict[str, Stack]
    plans: Annotated[list[Plan], exactly(2)] | None
    go: Go | None
    triggered: Triggered | None = None
    chosen: Chosen | None = None
    spent: Annotated[list[Spent], exactly(2)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _is_in_one_phase(cls, data: Any) -> Any:
        if isinstance(data, dict) and data.get("plans") is not None and data.get("go") is not None:
            raise Refusal("cannot have both plans and a go: one of them must be null.")
        return data

    @model_validator(mode="after")
    def _asks_during_the_goes(self) -> "Position":
        if (self.triggered and self.plans) or (self.chosen and not (self.go or self.triggered)):
            raise Refusal("cannot have an ability that asks for a choice outside the goes.")
        return self

    @field_validator("board", mode="before")
    @classmethod
    def _has_only_spaces(cls, board: Any) -> Any:
        """The keys come before the stacks, so that a huge board is refused at once."""
        for key in board if isinstance(board, dict) else ():
            look_up(key, SPACES, key, "[key]")
        return board

    @model_validator(mode="after")
    def _keeps_to_the_rosters(self, info: ValidationInfo) -> "Position":
        for player, roster in enumerate(context_of(info)["rosters"]):
            for index, name in enumerate(self.reserves[player]):
                look_up(name, roster, "reserves", player, index)
            if self.plans:
                plan = self.plans[player]
                for index, creature in enumerate(plan.creatures):
                    look_up(creature.card, roster, "plans", player, "creatures", index, "card")
                if plan.card is not None:
                    look_up(plan.card, roster, "plans", player, "card")
        return self

    @model_validator(mode="after")
    def _plans_for_free_spaces(self) -> "Position":
        taken = set(self.board)
        for player, plan in enumerate(self.plans or ()):
            for index, creature in enumerate(plan.creatures):
                if (space := SPACES[creature.space]) in taken:
                    problem = f"cannot be placed at {space}, which is taken."
                    raise Refusal(problem, "plans", player, "creatures", index)
                taken.add(space)
        return self


def write(state: Record, data: Any, names: Names) -> None:
    rosters = names.rosters
    lists = {"abilities": list(names.abilities.values()), "once": list(names.once)}
    standing = [list(names.slots(player)) for player in range(2)]
    position = parse(Position, data, POSITION, rosters=rosters, standing=standing, **lists)
    state["turn"], state["last_loss"] = position.turn, position.last_loss
    state["favoured"], state["pool"] = position.favoured, position.pools
    state["phase"] = (
        C.PLACING if position.plans else C.ACTING if position.go or position.triggered else C.OVER
    )
    for player, reserve in enumerate(position.reserves):
        state["reserve"][player] = bit_set(map(rosters[player].index, reserve))
    for name, stack in position.board.items():
        _write_stack(state, SPACES.index(name), stack, names)
    for player, plan in enumerate(position.plans or ()):
        _write_plan(state, player, plan, rosters)
    if go := position.go:
        attacks = go.attacked + go.more_attacks
        state["go"] = go.space, go.movement, go.bonus, attacks, go.used_ability, go.aiming or 0
    for name, part in ("_extras", _extras(position, names)), ("_marks", _marks(position)):
        if name in (state.dtype.names or ()):
            state[name] = part
        elif any(part.tobytes()):
            refuse(POSITION, "has what no card of this set can bring about.")


def _marks(position: Position) -> Record:
    marks: Record = np.zeros(1, MARKS)[0]
    for name, stack in position.board.items():
        mark = marks["on"][SPACES.index(name)]
        mark["counters"] = stack.counters
        for time, grants in stack.granted.items():
            mark["grants"][TIMES.index(time)] = [
                bit_set(bit for bit, grant in enumerate(kind) if grant in grants) for kind in GRANTS
            ]
        if borrowed := stack.borrowed:
            mark["borrowed"], mark["borrowed_span"] = 1 + borrowed.layout, BORROWED_SPANS[borrowed.duration]
    for index, due in enumerate(position.triggered.due if position.triggered else ()):
        marks["had"][index] = [due.had.get(number, 0) for number in HAD]
    if position.chosen:
        marks["shares"] = [position.chosen.shares.get(space, 0) for space in SPACES]
    return marks


def _plus_one(index: int | None) -> int:
    return 0 if index is None else 1 + index


def _extras(position: Position, names: Names) -> Record:
    extras: Record = np.zeros(1, EXTRAS)[0]
    for name, stack in position.board.items():
        _write_status(extras["status"][SPACES.index(name)], stack)
    for player, spent in enumerate(position.spent or ()):
        extras["spent"][player] = bit_set({list(names.once.values())[index] for index in spent})
    if go := position.go:
        extras["going"], extras["foe"] = names.extended, _plus_one(go.foe)
        extras["barred"], extras["piercing"] = bit_set(set(go.hindered)), bit_set(set(go.piercing))
        extras["steps"], extras["extra_attacks"], extras["dealt"] = go.steps, go.extra_attacks, go.dealt
    if triggered := position.triggered:
        extras["next"], extras["during"] = triggered.next, triggered.during
        for index, due in enumerate(triggered.due):
            extras["due"][index] = list(names.abilities)[due.card], due.space, due.owner, due.gone
    if chosen := position.chosen:
        extras["option"], extras["target"] = _plus_one(chosen.option), _plus_one(chosen.target)
    return extras


def _write_status(status: Record, stack: Stack) -> None:
    boosts = [stack.boost, *(getattr(stack.lasting, span, None) for span in SPANS[1:])]
    status["boosts"] = [(one.atk, one.spd, one.defence) if one else (0, 0, 0) for one in boosts]
    status["hindered"] = bit_set(set(stack.hindered))
    status["walked"] = stack.walked
    status["tired"] = bit_set({tier - 1 for tier in stack.tired})
    if poison := stack.poison:
        status["poison"] = poison.hp, poison.at, C.UNTIL_EVOLVED if poison.until_evolved else poison.turns


def _write_stack(state: Record, space: int, stack: Stack, names: Names) -> None:
    record = state["board"][space]
    record["height"], record["guard"] = len(stack.members), stack.guard
    for depth, member in enumerate(stack.members):
        record["members"][depth] = names.slots(stack.owner)[member.card], member.hp, member.exp
    state["occupied"][stack.owner] |= 1 << space
    state["waiting"] |= stack.waiting << space


def _write_plan(state: Record, player: int, plan: Plan, rosters: Rosters) -> None:
    record, roster = state["plans"][player], rosters[player]
    record["spaces"] = bit_set(creature.space for creature in plan.creatures)
    record["chosen"] = 0 if plan.card is None else 1 + roster.index(plan.card)
    record["chosen_hp"], record["ready"] = plan.hp or 0, plan.ready
    for creature in plan.creatures:
        stack = state["board"][creature.space]
        stack["height"] = 1
        stack["members"][0] = roster.index(creature.card), creature.hp, 0
