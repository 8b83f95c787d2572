"""The slots and settings that several of Morfa's verbs share."""

from typing import Any

from overhand.cards import Number
from overhand.games.morfa import checks
from overhand.games.morfa.parts import READINGS, TARGET, X
from overhand.games.morfa.triggers import ONCE

N = Number(1, 30, X, *READINGS)
PICKS = Number(1, 9, X, default=1)
ON_ANY: dict[str, Any] = {"under": ONCE, "target": TARGET}
ON_CREATURES: dict[str, Any] = {**ON_ANY, "check": checks.on_creatures}
