"""Opening a game record, which needs no rules. docs/formats.md describes the format."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field, field_validator

from overhand.datasets.records import FORMAT, KIND, GameRecord, Line, Move, Opinion
from overhand.engine.checks import MAX_COUNT, MAX_SEED, shown
from overhand.engine.formats import Version, require_format
from overhand.engine.json_text import parse_json
from overhand.engine.schemas import Refusal, Schema, at_most, below, between, parse, refuse
from overhand.errors import InvalidState

MAX_PLAYERS = 8


def _up_to_one(low: int) -> BeforeValidator:
    def check(value: Any) -> float:
        if type(value) not in (int, float) or not low <= value <= 1:
            raise Refusal(f"must be a number from {low} to 1, not {shown(value)}.")
        return float(value)

    return BeforeValidator(check)


_Player = Annotated[int, below("players")]


class _Line(Schema):
    text: str
    actor: _Player | None
    seen_by: list[_Player] = Field(default_factory=list)


class _Search(Schema):
    value: Annotated[float, _up_to_one(-1)] | None
    moves: dict[str, Annotated[float, _up_to_one(0)]]


class _Move(Schema):
    search: _Search | None = None
    player: _Player
    action: str
    told: list[_Line]


class _Players(Schema):
    """The one key that the checks on the others depend on."""

    model_config = ConfigDict(extra="ignore")
    players: Annotated[list[str], at_most(MAX_PLAYERS)]

    @field_validator("players")
    @classmethod
    def _is_not_empty(cls, players: list[str]) -> list[str]:
        if not players:
            raise Refusal("cannot be empty.")
        return players


class _Record(_Players):
    model_config = ConfigDict(extra="forbid")
    format: Version = 1
    kind: str
    game: str
    rules_version: Version
    options: dict[str, Any]
    cards: Any = None
    seed: Annotated[int, between(0, MAX_SEED)]
    index: Annotated[int, between(0, MAX_COUNT)]
    teams: list[_Player]
    opening: list[_Line]
    moves: list[_Move]
    result: str
    table: str
    check: str


def read_record(path: Path) -> GameRecord:
    try:
        data = parse_json(path.read_bytes(), str(path))
    except OSError as cause:
        raise InvalidState(f"{path} cannot be read: {cause.strerror}.") from None
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise InvalidState(f"{path} is not a game record, such as `overhand play` saves.")
    name = f"{path}: the record"
    require_format(data, name, FORMAT)
    players = len(parse(_Players, data, name).players)
    saved = parse(_Record, data, name, players=players)
    if len(saved.teams) != players:
        refuse(name, f"must have {players} entries, not {len(saved.teams)}.", "teams")
    recipe = {"game": saved.game, "rules_version": saved.rules_version, "options": saved.options}
    return GameRecord(
        recipe=recipe if saved.cards is None else {**recipe, "cards": saved.cards},
        seed=saved.seed,
        index=saved.index,
        players=saved.players,
        teams=saved.teams,
        opening=_lines(saved.opening, players),
        moves=[
            Move(move.player, move.action, _lines(move.told, players), _opinion(move.search))
            for move in saved.moves
        ],
        result=saved.result,
        table=saved.table,
        check=saved.check,
    )


def _lines(lines: list[_Line], players: int) -> list[Line]:
    """Everyone saw a line that does not say who did."""
    everyone = range(players)
    return [
        Line(line.text, line.actor, tuple(line.seen_by if "seen_by" in line.model_fields_set else everyone))
        for line in lines
    ]


def _opinion(search: _Search | None) -> Opinion | None:
    if search is None:
        return None
    best_first = sorted(search.moves.items(), key=lambda move: -move[1])  # a JSON object has no order
    return Opinion(search.value, best_first)
