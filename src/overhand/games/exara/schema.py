"""The format of a position, and writing one into a state. `derive` and `validate` do the rest."""

from typing import Annotated, Any

import numpy as np
from pydantic import Field, ValidationInfo, field_validator, model_validator

from overhand._core.exara import pack_extras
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
    parse,
)
from overhand.games.exara.names import DEEDS, MAX_TURNS, MOMENTS, OPTIONS, PIERCINGS, SPACES, C
from overhand.games.exara.position import EXTRAS, STAT_FIELDS, Names, Rosters
from overhand.games.exara.requirements import MAX_ONCE_A_GAME

Player = Annotated[int, between(0, 1)]
Space = Annotated[int, index_in(SPACES)]
Hp = Annotated[int, between(1, C.TOTAL_HP)]
Bonus = Annotated[int, between(0, C.MAX_BONUS)]
Reserve = Annotated[list[str], at_most(C.ROSTER_SIZE), DISTINCT]
Change = Annotated[int, between(-C.MAX_BONUS, C.MAX_BONUS)]
Deeds = Annotated[list[Annotated[int, index_in(DEEDS)]], at_most(len(DEEDS))]
Piercings = Annotated[list[Annotated[int, index_in(PIERCINGS)]], at_most(len(PIERCINGS))]
Spent = Annotated[list[Annotated[int, index_in("once")]], at_most(MAX_ONCE_A_GAME)]


class Boost(Schema):
    atk: Change = 0
    spd: Change = 0
    defence: Change = Field(0, alias="def")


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
    hindered: Deeds = Field(default_factory=list)

    @model_validator(mode="after")
    def _has_its_owners_creatures(self, info: ValidationInfo) -> "Stack":
        if not self.members:
            raise Refusal("needs at least one member. Leave an empty space out of the board.")
        for depth, member in enumerate(self.members):
            look_up(member.card, context_of(info)["rosters"][self.owner], "members", depth, "card")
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
    steps: Annotated[int, between(0, C.MAX_STEPS + C.ROWS - 2)] = 0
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
    abilities = list(names.abilities.values())
    position = parse(Position, data, POSITION, rosters=rosters, abilities=abilities, once=names.once)
    state["turn"], state["last_loss"] = position.turn, position.last_loss
    state["favoured"], state["pool"] = position.favoured, position.pools
    state["phase"] = (
        C.PLACING if position.plans else C.ACTING if position.go or position.triggered else C.OVER
    )
    for player, reserve in enumerate(position.reserves):
        state["reserve"][player] = bit_set(map(rosters[player].index, reserve))
    for name, stack in position.board.items():
        _write_stack(state, SPACES.index(name), stack, rosters)
    for player, plan in enumerate(position.plans or ()):
        _write_plan(state, player, plan, rosters)
    if go := position.go:
        attacks = go.attacked + go.more_attacks
        state["go"] = go.space, go.movement, go.bonus, attacks, go.used_ability, go.aiming or 0
    packed = np.frombuffer(pack_extras(state.tobytes(), _extras(position, names).tobytes()), state.dtype)[0]
    state["_extras"], state["plans"] = packed["_extras"], packed["plans"]


def _plus_one(index: int | None) -> int:
    return 0 if index is None else 1 + index


def _extras(position: Position, names: Names) -> Record:
    extras: Record = np.zeros(1, EXTRAS)[0]
    for name, stack in position.board.items():
        extras["hindered"][SPACES.index(name)] = bit_set(set(stack.hindered))
    for player, spent in enumerate(position.spent or ()):
        extras["spent"][player] = bit_set(set(spent))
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


def _write_stack(state: Record, space: int, stack: Stack, rosters: Rosters) -> None:
    record = state["board"][space]
    record["height"], record["guard"] = len(stack.members), stack.guard
    for depth, member in enumerate(stack.members):
        record["members"][depth] = rosters[stack.owner].index(member.card), member.hp, member.exp
    for field in STAT_FIELDS.values() if stack.boost else ():
        record[field] = getattr(stack.boost, field) % 256  # `derive` adds the members' stats to this byte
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
