"""A game as a file. docs/formats.md describes the format. Reading one needs no rules."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from overhand._checks import MAX_COUNT, MAX_SEED, shown
from overhand._stored import cards_last, parse_json, require_format
from overhand.errors import InvalidState
from overhand.games.fields import Fields

FORMAT = 1
KIND = "game record"
MAX_PLAYERS = 8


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


def read_record(path: Path) -> GameRecord:
    try:
        data = path.read_bytes()
    except OSError as cause:
        raise InvalidState(f"{path} cannot be read: {cause.strerror}.") from None
    saved = Fields(parse_json(data, str(path)), f"{path}: the record")
    if not isinstance(saved.value, dict) or saved.get("kind", None).value != KIND:
        raise InvalidState(f"{path} is not a game record, such as `overhand play` saves.")
    require_format(saved, FORMAT)
    players = [name.text() for name in saved["players"].items(at_most=MAX_PLAYERS)]
    if not players:
        saved["players"].fail("cannot be empty.")
    recipe = {
        "game": saved["game"].text(),
        "rules_version": saved["rules_version"].integer(1, 2**31),
        "options": saved["options"].mapping(),
    }
    if (cards := saved.get("cards", None).value) is not None:
        recipe["cards"] = cards
    record = GameRecord(
        recipe=recipe,
        seed=saved["seed"].integer(0, MAX_SEED),
        index=saved["index"].integer(0, MAX_COUNT),
        players=players,
        teams=[team.integer(0, len(players) - 1) for team in saved["teams"].items(len(players))],
        opening=_read_lines(saved["opening"], len(players)),
        moves=[_read_move(move, len(players)) for move in saved["moves"].items()],
        result=saved["result"].text(),
        table=saved["table"].text(),
        check=saved["check"].text(),
    )
    saved.refuse_unread()
    return record


def _read_move(move: Fields, players: int) -> Move:
    search, opinion = move.get("search", None), None
    if search.value is not None:
        value = None if search["value"].value is None else _number(search["value"], -1)
        moves = [(name.text(), _number(share, 0)) for name, share in search["moves"].entries()]
        opinion = Opinion(value, sorted(moves, key=lambda move: -move[1]))  # a JSON object has no order
    told = _read_lines(move["told"], players)
    return Move(move["player"].integer(0, players - 1), move["action"].text(), told, opinion)


def _read_lines(lines: Fields, players: int) -> list[Line]:
    return [
        Line(
            line["text"].text(),
            None if line["actor"].value is None else line["actor"].integer(0, players - 1),
            tuple(seat.integer(0, players - 1) for seat in line.get("seen_by", [*range(players)]).items()),
        )
        for line in lines.items()
    ]


def _number(field: Fields, low: int) -> float:
    if type(field.value) not in (int, float) or not low <= field.value <= 1:
        field.fail(f"must be a number from {low} to 1, not {shown(field.value)}.")
    return float(field.value)
