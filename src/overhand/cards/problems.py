"""Gathering all that is wrong with a file, to be told at once."""

from overhand.errors import OverhandError

MAX_SHOWN = 200


class Unreadable(Exception):
    """Why one cell, sentence or line cannot be used. Whoever catches it knows where that is."""


class Problems:
    """Messages, each with its place, that end up in one error."""

    def __init__(self, error: type[OverhandError]) -> None:
        self._error = error
        self._found: list[tuple[int, str]] = []

    def __len__(self) -> int:
        return len(self._found)

    def add(self, place: str, message: object, *, order: int = 0) -> None:
        self._found.append((order, f"{place}: {message}"))

    def raise_any(self) -> None:
        lines = list(dict.fromkeys(line for _, line in sorted(self._found, key=lambda found: found[0])))
        if len(lines) == 1:
            raise self._error(lines[0])
        if lines:
            rest = [f"and {len(lines) - MAX_SHOWN} more"] if len(lines) > MAX_SHOWN else []
            raise self._error("\n  ".join([f"{len(lines)} problems:", *lines[:MAX_SHOWN], *rest]))
