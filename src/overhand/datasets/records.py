"""A game as a file. docs/formats.md describes the format."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from overhand.engine.json_text import cards_last

FORMAT = 1
KIND = "game record"


@dataclass(frozen=True)
class Line:
    """An event in words."""

    text: str
    actor: int | None
    seen_by: tuple[int, ...]

    def shown_to(self, viewer: int | None) -> bool:
        if viewer is not None:
            return viewer in self.seen_by
        # What is kept from its own actor is the others' lesser version of a line that says more.
        return self.actor is None or self.actor in self.seen_by or not self.seen_by


@dataclass(frozen=True)
class Opinion:
    """What a search made of a decision."""

    value: float | None
    """From -1 to 1, for the player to move."""
    moves: Sequence[tuple[str, float]]
    """The preferred actions by name, best first, each with its share of the search's policy."""


@dataclass(frozen=True)
class Move:
    player: int
    action: str
    told: Sequence[Line]
    search: Opinion | None


@dataclass(frozen=True)
class GameRecord:
    recipe: dict[str, Any]
    """`game`, `rules_version`, `options` and any `cards`."""
    seed: int
    index: int
    players: Sequence[str]
    teams: Sequence[int]
    opening: Sequence[Line]
    moves: Sequence[Move]
    result: str
    """A sentence, or "" while the game goes on."""
    table: str
    """The last position as text, with everything shown."""
    check: str
    """A digest of every draw, toss and score, by which a replay knows that it is the same game."""

    def to_json(self) -> str:
        """One move to a line, so that the file reads and compares well."""
        data = {
            "format": FORMAT,
            "kind": KIND,
            **self.recipe,
            "seed": self.seed,
            "index": self.index,
            "players": self.players,
            "teams": self.teams,
            "result": self.result,
            "check": self.check,
            "opening": self._told(self.opening),
            "moves": [self._move(move) for move in self.moves],
            "table": self.table,
        }
        values = {key: json.dumps(value) for key, value in cards_last(data).items()}
        values["moves"] = "[" + ",".join(f"\n  {json.dumps(move)}" for move in data["moves"]) + "\n ]"
        return "{\n" + ",\n".join(f' "{key}": {value}' for key, value in values.items()) + "\n}\n"

    def _move(self, move: Move) -> dict[str, Any]:
        search = (
            {"search": {"value": move.search.value, "moves": dict(move.search.moves)}} if move.search else {}
        )
        return {"player": move.player, "action": move.action, "told": self._told(move.told), **search}

    def _told(self, lines: Sequence[Line]) -> list[dict[str, Any]]:
        return [
            {"text": line.text, "actor": line.actor}
            | ({} if len(line.seen_by) == len(self.players) else {"seen_by": line.seen_by})
            for line in lines
        ]
