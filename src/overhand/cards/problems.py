"""Gathering all that is wrong with a file, to be told at once."""

from overhand.errors import OverhandError

MAX_PROBLEMS = 200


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
        self._found.append((order, f"{place}: {message}" if place else str(message)))
        if len(self._found) == MAX_PROBLEMS:
            self.raise_any(more=True)

    def mention(self, source: str) -> bool:
        return any(line.startswith((f"{source}:", f"{source}, ")) for _, line in self._found)

    def raise_any(self, *, more: bool = False) -> None:
        """With `more`, the message says that the rest of the file was not read."""
        lines = list(dict.fromkeys(line for _, line in sorted(self._found, key=lambda found: found[0])))
        if len(lines) > 1:
            lines.insert(0, f"The first {len(lines)} problems:" if more else f"{len(lines)} problems:")
        if lines:
            raise self._error("\n  ".join(lines)) from None
