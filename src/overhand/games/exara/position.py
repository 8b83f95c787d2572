"""A state as a position by name. The keys are those of seeds/exara.md, and `schema.py` reads them back."""

from collections.abc import Sequence
from typing import Any

from overhand.engine.bit_sets import members
from overhand.engine.definition import Position, Record
from overhand.games.exara.names import SPACES, C

Rosters = Sequence[Sequence[str]]
"""For each player, the name of the creature in each slot."""


def read(state: Record, rosters: Rosters) -> Position:
    owners = {space: player for player in range(2) for space in members(state["occupied"][player])}
    placing = state["phase"] == C.PLACING
    return {
        "turn": int(state["turn"]),
        "last_loss": int(state["last_loss"]),
        "favoured": int(state["favoured"]),
        "pools": state["pool"].tolist(),
        "reserves": [
            [roster[slot] for slot in members(slots)]
            for roster, slots in zip(rosters, state["reserve"], strict=True)
        ],
        "board": {
            SPACES[space]: _read_stack(state, space, owners[space], rosters) for space in sorted(owners)
        },
        "plans": [_read_plan(state, player, rosters) for player in range(2)] if placing else None,
        "go": _read_go(state["go"]) if state["phase"] == C.ACTING else None,
    }


def _read_stack(state: Record, space: int, owner: int, rosters: Rosters) -> dict[str, Any]:
    stack = state["board"][space]
    return {
        "owner": owner,
        "members": [
            {"card": rosters[owner][slot], "hp": hp, "exp": exp}
            for slot, hp, exp in stack["members"][: stack["height"]].tolist()
        ],
        "guard": int(stack["guard"]),
        "waiting": space in members(state["waiting"]),
    }


def _read_plan(state: Record, player: int, rosters: Rosters) -> dict[str, Any]:
    plan, roster = state["plans"][player], rosters[player]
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


def _read_go(go: Record) -> dict[str, Any]:
    return {
        "space": SPACES[go["space"]],
        "movement": int(go["movement"]),
        "bonus": int(go["bonus"]),
        "attacked": bool(go["attacked"]),
        "used_ability": bool(go["used_ability"]),
        "aiming": int(go["aiming"]) or None,
    }


def hide(position: Position, player: int) -> Position:
    """The position with null for the other player's plan."""
    if position["plans"] is None:
        return position
    return position | {
        "plans": [plan if seat == player else None for seat, plan in enumerate(position["plans"])]
    }
