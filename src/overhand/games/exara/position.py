"""A state as a position by name, and back. The keys are those of seeds/exara.md."""

from typing import Any

from overhand.cards import CardPack
from overhand.engine.bit_sets import members
from overhand.engine.definition import Position, Record
from overhand.engine.fields import Fields
from overhand.games.exara.board import C, add_up
from overhand.games.exara.names import SPACES

MAX_TURNS = 10_000


class Positions:
    """Reads and writes the positions of games with one pack."""

    def __init__(self, pack: CardPack) -> None:
        self._pack = pack
        self._rosters = [[card.name for card in deck.cards] for deck in pack.decks]

    def read(self, state: Record) -> Position:
        owners = {space: player for player in range(2) for space in members(state["occupied"][player])}
        placing = state["phase"] == C.PLACING
        return {
            "turn": int(state["turn"]),
            "last_loss": int(state["last_loss"]),
            "favoured": int(state["favoured"]),
            "pools": state["pool"].tolist(),
            "reserves": [
                [roster[slot] for slot in members(slots)]
                for roster, slots in zip(self._rosters, state["reserve"], strict=True)
            ],
            "board": {
                SPACES[space]: self._read_stack(state, space, owners[space]) for space in sorted(owners)
            },
            "plans": [self._read_plan(state, player) for player in range(2)] if placing else None,
            "go": _read_go(state["go"]) if state["phase"] == C.ACTING else None,
        }

    def _read_stack(self, state: Record, space: int, owner: int) -> dict[str, Any]:
        stack = state["board"][space]
        return {
            "owner": owner,
            "members": [
                {"card": self._rosters[owner][slot], "hp": hp, "exp": exp}
                for slot, hp, exp in stack["members"][: stack["height"]].tolist()
            ],
            "guard": int(stack["guard"]),
            "waiting": space in members(state["waiting"]),
        }

    def _read_plan(self, state: Record, player: int) -> dict[str, Any]:
        plan, roster = state["plans"][player], self._rosters[player]
        tops = {space: state["board"][space]["members"][0] for space in members(plan["spaces"])}
        return {
            "creatures": [
                {"card": roster[top["slot"]], "hp": int(top["hp"]), "space": SPACES[space]}
                for space, top in tops.items()
            ],
            "card": roster[plan["chosen"] - 1] if plan["chosen"] else None,
            "hp": int(plan["chosen_hp"]) or None,
            "ready": bool(plan["ready"]),
        }

    def write(self, state: Record, position: Fields) -> None:
        state["turn"] = position["turn"].integer(1, MAX_TURNS)
        state["last_loss"] = position["last_loss"].integer(0, MAX_TURNS)
        state["favoured"] = position["favoured"].integer(0, 1)
        state["pool"] = [pool.integer(0, C.TOTAL_HP) for pool in position["pools"].items(2)]
        for player, reserve in enumerate(position["reserves"].items(2)):
            state["reserve"][player] = reserve.bit_set(self._rosters[player])
        for space, stack in position["board"].entries():
            self._write_stack(state, space.index_in(SPACES), stack)
        plans, go = position["plans"], position["go"]
        state["phase"] = C.OVER
        if plans.value is not None:
            if go.value is not None:
                position.fail("cannot have both plans and a go: one of them must be null.")
            state["phase"] = C.PLACING
            for player, plan in enumerate(plans.items(2)):
                self._write_plan(state, player, plan)
        elif go.value is not None:
            state["phase"] = C.ACTING
            _write_go(state["go"], go)

    def _write_stack(self, state: Record, space: int, stack: Fields) -> None:
        owner = stack["owner"].integer(0, 1)
        listed = stack["members"].items(at_most=C.MAX_HEIGHT)
        if not listed:
            stack.fail("needs at least one member. Leave an empty space out of the board.")
        exps = [member["exp"].integer(0, C.LEVEL_3_EXP) for member in listed]
        self._stand(state["board"][space], owner, listed, exps)
        state["board"][space]["guard"] = stack["guard"].integer(0, C.MAX_BONUS)
        state["occupied"][owner] |= 1 << space
        state["waiting"] |= stack["waiting"].flag() << space

    def _write_plan(self, state: Record, player: int, fields: Fields) -> None:
        plan = state["plans"][player]
        for creature in fields["creatures"].items(at_most=C.ROSTER_SIZE):
            space = creature["space"].index_in(SPACES)
            stack = state["board"][space]
            if stack["height"]:
                creature.fail(f"cannot be placed at {SPACES[space]}, which is taken.")
            self._stand(stack, player, [creature], [0])
            plan["spaces"] |= 1 << space
            plan["slots"] |= 1 << stack["members"][0]["slot"]
            plan["spent"] += stack["members"][0]["hp"]
        plan["chosen"] = 1 + fields["card"].index_in(self._rosters[player], null=-1)
        plan["chosen_hp"] = fields["hp"].integer(1, C.TOTAL_HP, null=0)
        plan["ready"] = fields["ready"].flag()

    def _stand(self, stack: Record, owner: int, listed: list[Fields], exps: list[int]) -> None:
        named = []
        for depth, (member, exp) in enumerate(zip(listed, exps, strict=True)):
            slot = member["card"].index_in(self._rosters[owner])
            stack["members"][depth] = slot, member["hp"].integer(1, C.TOTAL_HP), exp
            named.append({"card": self._rosters[owner][slot], "exp": exp})
        stack["height"] = len(listed)
        for name, total in add_up(self._pack, named)._asdict().items():
            stack[name] = total


def _read_go(go: Record) -> dict[str, Any]:
    return {
        "space": SPACES[go["space"]],
        "movement": int(go["movement"]),
        "bonus": int(go["bonus"]),
        "attacked": bool(go["attacked"]),
        "used_ability": bool(go["used_ability"]),
        "aiming": int(go["aiming"]) or None,
    }


def _write_go(go: Record, fields: Fields) -> None:
    go["space"] = fields["space"].index_in(SPACES)
    go["movement"] = fields["movement"].integer(0, C.MAX_HEIGHT * C.MAX_STAT + C.MAX_BONUS)
    go["bonus"] = fields["bonus"].integer(0, C.MAX_BONUS)
    go["attacked"] = fields["attacked"].flag()
    go["used_ability"] = fields["used_ability"].flag()
    go["aiming"] = fields["aiming"].integer(1, C.MAX_HEIGHT, null=0)


def hide(position: Position, player: int) -> Position:
    """The position with null for the other player's plan."""
    if position["plans"] is None:
        return position
    return position | {
        "plans": [plan if seat == player else None for seat, plan in enumerate(position["plans"])]
    }
