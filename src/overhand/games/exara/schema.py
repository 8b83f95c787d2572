"""The format of a position, and writing one into a state. `derive` and `validate` do the rest."""

from typing import Annotated, Any

from pydantic import ValidationInfo, field_validator, model_validator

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
from overhand.games.exara.names import MAX_TURNS, SPACES, C
from overhand.games.exara.position import Rosters

Player = Annotated[int, between(0, 1)]
Space = Annotated[int, index_in(SPACES)]
Hp = Annotated[int, between(1, C.TOTAL_HP)]
Bonus = Annotated[int, between(0, C.MAX_BONUS)]
Reserve = Annotated[list[str], at_most(C.ROSTER_SIZE), DISTINCT]


class Member(Schema):
    card: str
    hp: Hp
    exp: Annotated[int, between(0, C.LEVEL_3_EXP)]


class Stack(Schema):
    owner: Player
    members: Annotated[list[Member], at_most(C.MAX_HEIGHT)]
    guard: Bonus
    waiting: bool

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
    movement: Annotated[int, between(0, C.MAX_HEIGHT * C.MAX_STAT + C.MAX_BONUS)]
    bonus: Bonus
    attacked: bool
    used_ability: bool
    aiming: Annotated[int, between(1, C.MAX_HEIGHT)] | None


class Position(Schema):
    turn: Annotated[int, between(1, MAX_TURNS)]
    last_loss: Annotated[int, between(0, MAX_TURNS)]
    favoured: Player
    pools: Annotated[list[Annotated[int, between(0, C.TOTAL_HP)]], exactly(2)]
    reserves: Annotated[list[Reserve], exactly(2)]
    board: dict[str, Stack]
    plans: Annotated[list[Plan], exactly(2)] | None
    go: Go | None

    @model_validator(mode="before")
    @classmethod
    def _is_in_one_phase(cls, data: Any) -> Any:
        if isinstance(data, dict) and data.get("plans") is not None and data.get("go") is not None:
            raise Refusal("cannot have both plans and a go: one of them must be null.")
        return data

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


def write(state: Record, data: Any, rosters: Rosters) -> None:
    position = parse(Position, data, POSITION, rosters=rosters)
    state["turn"], state["last_loss"] = position.turn, position.last_loss
    state["favoured"], state["pool"] = position.favoured, position.pools
    state["phase"] = C.PLACING if position.plans else C.ACTING if position.go else C.OVER
    for player, reserve in enumerate(position.reserves):
        state["reserve"][player] = bit_set(map(rosters[player].index, reserve))
    for name, stack in position.board.items():
        _write_stack(state, SPACES.index(name), stack, rosters)
    for player, plan in enumerate(position.plans or ()):
        _write_plan(state, player, plan, rosters)
    for name, value in position.go or ():
        state["go"][name] = value or 0


def _write_stack(state: Record, space: int, stack: Stack, rosters: Rosters) -> None:
    record = state["board"][space]
    record["height"], record["guard"] = len(stack.members), stack.guard
    for depth, member in enumerate(stack.members):
        record["members"][depth] = rosters[stack.owner].index(member.card), member.hp, member.exp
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
