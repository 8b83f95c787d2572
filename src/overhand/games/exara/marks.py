"""The keys of a position that come from the engine's Marks."""

from typing import Any

from overhand.engine.bit_sets import members
from overhand.engine.definition import Position, Record
from overhand.games.exara.cards import LAYOUTS
from overhand.games.exara.names import SPACES, C

TIMES = ("this_turn", "next_turn", "until_next_go")
GRANTS = (
    ("no move", "no attack", "no ability", "no fuse"),
    tuple(
        f"not {harm}" for harm in ("attacked", "targeted", "pushed", "moved", "devolved", "hit", "poisoned")
    ),
    ("first", "last", "not damaged"),
)
"""The bits of each kind of grant, in order."""
BORROWED = (*LAYOUTS, "none")
BORROWED_SPANS = {
    "end_of_turn": C.THIS_TURN,
    "permanent": C.FOR_GOOD,
    "through_next_turn": C.THROUGH_NEXT_TURN,
    "until_evolved": C.UNTIL_EVOLVED,
}
HAD = ("atk", "spd", "def", "counters", "exp", "level")


def _of_stack(mark: Record) -> dict[str, Any]:
    grants = {
        time: [names[bit] for names, bits in zip(GRANTS, row, strict=True) for bit in members(bits)]
        for time, row in zip(TIMES, mark["grants"].tolist(), strict=True)
        if any(row)
    }
    keys: dict[str, Any] = {"granted": grants, "counters": int(mark["counters"])}
    if mark["borrowed"]:
        span = next(name for name, code in BORROWED_SPANS.items() if code == mark["borrowed_span"])
        keys["borrowed"] = {"layout": BORROWED[mark["borrowed"] - 1], "duration": span}
    return {key: value for key, value in keys.items() if value}


def with_marks(position: Position, marks: Record) -> Position:
    for name, stack in position["board"].items():
        stack |= _of_stack(marks["on"][SPACES.index(name)])
    for due, had in zip(position.get("triggered", {}).get("list", ()), marks["had"].tolist(), strict=False):
        due |= {"had": dict(zip(HAD, had, strict=True))} if any(had) else {}
    shares = {space: share for space, share in zip(SPACES, marks["shares"].tolist(), strict=True) if share}
    return position | {"chosen": position.get("chosen", {}) | {"shares": shares}} if shares else position
