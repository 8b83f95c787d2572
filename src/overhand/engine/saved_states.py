"""Opening a state that was saved as JSON, or typed by hand. docs/formats.md describes the format."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Annotated, Any

import numpy as np
from pydantic import ConfigDict, Field, field_validator

from overhand.engine.checks import shown
from overhand.engine.formats import Version, require_format
from overhand.engine.json_text import STATE_FORMAT, parse_json
from overhand.engine.schemas import Refusal, Schema, below, index_in, parse, refuse
from overhand.errors import InvalidState, OverhandError

if TYPE_CHECKING:
    from overhand.engine.game import Game

_PATH = "state"


class _Recipe(Schema):
    """The keys that name the game. The others cannot be checked until it is made."""

    model_config = ConfigDict(extra="ignore")
    format: Version = 1
    game: str
    rules_version: Version = 1
    options: dict[str, Any] = Field(default_factory=dict)
    cards: Any = None


class _SavedState(_Recipe):
    model_config = ConfigDict(extra="forbid")
    key: str = "0"
    player: Annotated[int, below("players")] | None
    end_reason: Annotated[int, index_in("end_reasons")] | None = None
    winner: Annotated[int, below("teams")] | None = None
    position: Any

    @field_validator("key")
    @classmethod
    def _is_hexadecimal(cls, key: str) -> str:
        if not re.fullmatch(r"[0-9a-fA-F]{1,16}", key):
            raise Refusal(f"must be up to 16 hexadecimal digits, not {shown(key)}.")
        return key


def load(text: str | bytes, restore: Callable[[Mapping[str, Any]], Game]) -> tuple[Game, bytearray]:
    """The game, and the bytes of a state that `validate` has yet to see."""
    data = parse_json(text, "A saved state")
    require_format(data, _PATH, STATE_FORMAT)
    version = parse(_Recipe, data, _PATH).rules_version
    try:
        game = restore(data)
    except OverhandError as cause:
        raise InvalidState(f"{_PATH} is for a game that cannot be made. {cause}") from cause
    if version > game.version:
        refuse(
            _PATH,
            f"has {game.id} rules {version}, from a later release; this one plays rules {game.version}.",
        )

    definition = game._definition
    reasons = definition.end_reasons
    saved = parse(
        _SavedState, data, _PATH, players=game.num_players, teams=max(game.teams) + 1, end_reasons=reasons
    )
    state = bytearray(game.dtype.itemsize)
    record = np.frombuffer(state, game.dtype)[0]
    record["_key"] = int(saved.key, 16)
    record["player"] = -1 if saved.player is None else saved.player
    record["winner"] = -1 if saved.winner is None else saved.winner
    if saved.end_reason is not None:
        record["end_reason"] = 1 + saved.end_reason
        record["truncated"] = reasons[saved.end_reason] in definition.truncations
    definition.set_position(record, saved.position)
    game._engine.derive(state)
    return game, state
