"""What happened during a step."""

from typing import NamedTuple

COMMON_KINDS = ("action", "draw", "toss", "reveal", "play", "end")
"""In the order of `_core/common/events.pxd`."""


class Event(NamedTuple):
    """One thing that happened. Show it only to the players in `seen_by`; `Game.describe` words it."""

    kind: str
    actor: int | None
    card: str | None
    place: str | None
    amount: int
    seen_by: tuple[int, ...]
