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
from overhand.engine.registry import definition_named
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
    rules_version: Version | None = None
    options: dict[str, Any] = Field(default_factory=dict)
    cards: Any = None


class _SavedState(_Recipe):
    model_config = ConfigDict(extra="forbid")
    decks: list[Annotated[int, below("decks")]] | None = None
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
    recipe = parse(_Recipe, data, _PATH)
    try:
        game = restore(data | {"rules_version": _version_to_play(recipe)})
    except OverhandError as cause:
        raise InvalidState(f"{_PATH} is for a game that cannot be made. {cause}") from cause

    definition = game._definition
    reasons = definition.end_reasons
    if "decks" in data and not game._pool:
        refuse(_PATH, "is only for a game with a deck pool.", "decks")
    limits = {"players": game.num_players, "teams": max(game.teams) + 1, "decks": len(game._pool or ())}
    saved = parse(_SavedState, data, _PATH, **limits, end_reasons=reasons)
    state = bytearray(game.dtype.itemsize)
    record = np.frombuffer(state, game.dtype)[0]
    record["_key"] = int(saved.key, 16)
    record["player"] = -1 if saved.player is None else saved.player
    record["winner"] = -1 if saved.winner is None else saved.winner
    if saved.end_reason is not None:
        record["end_reason"] = 1 + saved.end_reason
        record["truncated"] = reasons[saved.end_reason] in definition.truncations
    if game._pool:
        if saved.decks is None or len(saved.decks) != game.num_players:
            refuse(_PATH, "must give each player's place in the deck pool.", "decks")
        game._pool.deal(record, saved.decks)
    game._paired(record)._definition.set_position(record, saved.position)
    game._engine.derive(state)
    return game, state


def _version_to_play(recipe: _Recipe) -> int | None:
    """A position from rules that its game no longer plays goes on under the latest."""
    latest, version = definition_named(recipe.game), recipe.rules_version
    if version is not None and version > latest.version:
        raise InvalidState(
            f"It has {latest.id} rules {version}, from a later release; this one plays {latest.version}."
        )
    return version if version in latest.older_versions else None
