"""A module for each law. The plainest come first, since the others take them for granted."""

from overhand.testing.checks import Check
from overhand.testing.laws import (
    actions,
    checked,
    conserved,
    copies,
    described,
    determinizing,
    hidden,
    reproducible,
    stops,
)

_MODULES = (actions, conserved, stops, copies, reproducible, hidden, determinizing, described, checked)
CHECKS = [thing for module in _MODULES for thing in vars(module).values() if isinstance(thing, Check)]
