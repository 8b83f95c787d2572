"""A state as a position by name. The keys are those of seeds/exara.md, and `schema.py` reads them back."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from overhand.engine.bit_sets import members
from overhand.engine.definition import Position, Record
from overhand.games.exara.marks import with_marks
from overhand.games.exara.names import (
    DEEDS,
    LAYOUT,
    MOMENTS,
    OPTIONS,
    PIERCINGS,
    POISON_MOMENTS,
    SPACES,
    SPANS,
    C,
)
from overhand.games.exara.parts import STATS

Rosters = Sequence[Sequence[str]]
"""For each player, the name of the creature in each slot."""

EXTRAS = LAYOUT.dtype("Extras")
EXTENDED_STATE = np.dtype(
    [*((name, LAYOUT.state[name]) for name in LAYOUT.state.names or ()), ("_extras", EXTRAS)], align=True
)
MARKS = LAYOUT.dtype("Marks")
MARKED_STATE = np.dtype(
    [*((name, EXTENDED_STATE[name]) for name in EXTENDED_STATE.names or ()), ("_marks", MARKS)], align=True
)
"""The engine's ExtendedState, without and with its Marks. They have the fields of its State as their own."""


class Names(NamedTuple):
    """What a state's numbers stand for, in one game."""

    rosters: Rosters
    tokens: Mapping[str, int]
    """The slot of each token, by the name of the card that summons it."""
    abilities: Mapping[int, str]
    """By the number that the list of triggered abilities has for each."""
    extended: bool
    once: Mapping[str, int]
    """The cell of each Ability card that says "once per game"."""
    marked: bool

    def slots(self, player: int) -> dict[str, int]:
        return {name: slot for slot, name in enumerate(self.rosters[player])} | dict(self.tokens)


def read(state: Record, names: Names) -> Position:
    position = _read_plain(state, names)
    position = _with_extras(position, state, names) if names.extended else position
    return with_marks(position, state["_marks"]) if names.marked else position


def _read_plain(state: Record, names: Names) -> Position:
    rosters = names.rosters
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
        "board": {SPACES[space]: _read_stack(state, space, owners[space], names) for space in sorted(owners)},
        "plans": [_read_plan(state, player, rosters) for player in range(2)] if placing else None,
        "go": _read_go(state["go"]) if state["phase"] == C.ACTING else None,
    }


def _read_stack(state: Record, space: int, owner: int, names: Names) -> dict[str, Any]:
    stack, cards = state["board"][space], {slot: name for name, slot in names.slots(owner).items()}
    return {
        "owner": owner,
        "members": [
            {"card": cards[slot], "hp": hp, "exp": exp}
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


def _used(**values: Any) -> dict[str, Any]:
    """Keys that are left out when they are 0, null or empty."""
    return {key: value for key, value in values.items() if value}


def _flags(bits: int, words: Sequence[str]) -> list[str]:
    return [words[index] for index in members(bits)]


def _noted(field: int) -> str | None:
    return SPACES[field - 1] if field else None


def _read_poison(poison: Record) -> dict[str, Any]:
    hp, moment, turns = poison.tolist()
    ends = {"until_evolved": True} if turns == C.UNTIL_EVOLVED else _used(turns=turns)
    return {"hp": hp, "at": POISON_MOMENTS[moment], **ends} if hp else {}


def _read_status(status: Record) -> dict[str, Any]:
    boost, *lasting = (_used(**dict(zip(STATS, row, strict=True))) for row in status["boosts"].tolist())
    return _used(
        boost=boost,
        lasting=_used(**dict(zip(SPANS[1:], lasting, strict=True))),
        hindered=_flags(status["hindered"], DEEDS),
        poison=_read_poison(status["poison"]),
        walked=int(status["walked"]),
        tired=[1 + tier for tier in members(status["tired"])],
    )


def _with_extras(position: Position, state: Record, names: Names) -> Position:
    extras = state["_extras"]
    for name, stack in position["board"].items():
        stack |= _read_status(extras["status"][SPACES.index(name)])
    go = None
    if extras["going"]:
        go = position["go"] | _used(
            hindered=_flags(extras["barred"], DEEDS),
            steps=int(extras["steps"]),
            more_attacks=max(0, int(state["go"]["attacked"]) - 1),
            extra_attacks=int(extras["extra_attacks"]),
            foe=_noted(extras["foe"]),
            dealt=int(extras["dealt"]),
            piercing=_flags(extras["piercing"], PIERCINGS),
        )
    due = [
        {"card": names.abilities[card], "owner": owner, "space": SPACES[space], "gone": bool(gone)}
        for card, space, owner, gone in extras["due"].tolist()
        if card
    ]
    triggered = due and {"list": due, "next": int(extras["next"]), "during": MOMENTS[extras["during"]]}
    chosen = _used(option=(None, *OPTIONS)[extras["option"]], target=_noted(extras["target"]))
    spent = extras["spent"].any() and [
        [name for name, cell in names.once.items() if cell in members(marks)] for marks in extras["spent"]
    ]
    return position | {"go": go} | _used(triggered=triggered, chosen=chosen, spent=spent)


def hide(position: Position, player: int) -> Position:
    """The position with null for the other player's plan."""
    if position["plans"] is None:
        return position
    return position | {
        "plans": [plan if seat == player else None for seat, plan in enumerate(position["plans"])]
    }
