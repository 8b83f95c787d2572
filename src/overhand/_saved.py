"""A state as JSON. docs/formats.md describes the format."""

from __future__ import annotations

import json
import re
from typing import TYPE_CHECKING

import numpy as np

from overhand._checks import shown
from overhand._stored import cards_last, parse_json, require_format
from overhand.errors import InvalidState, OverhandError
from overhand.games.definition import Record
from overhand.games.fields import Fields

if TYPE_CHECKING:
    from overhand.game import Game

FORMAT = 1


def dump(game: Game, record: Record) -> str:
    reason, winner, player = (int(record[name]) for name in ("end_reason", "winner", "player"))
    saved = {
        "format": FORMAT,
        **game._recipe,
        "key": f"{int(record['_key']):016x}",
        "player": None if player < 0 else player,
        "end_reason": game._definition.end_reasons[reason - 1] if reason else None,
        "winner": None if winner < 0 else winner,
        "position": game._definition.position(record),
    }
    return json.dumps(cards_last(saved))


def load(text: str | bytes) -> tuple[Game, bytearray]:
    saved = Fields(parse_json(text, "A saved state"), "state")
    require_format(saved, FORMAT)
    game = _read_game(saved)
    definition = game._definition
    data = bytearray(game.dtype.itemsize)
    record = np.frombuffer(data, game.dtype)[0]

    key = saved.get("key", "0")
    if not re.fullmatch(r"[0-9a-fA-F]{1,16}", key.text()):
        key.fail(f"must be up to 16 hexadecimal digits, not {shown(key.value)}.")
    record["_key"] = int(key.value, 16)
    record["player"] = saved["player"].integer(0, game.num_players - 1, null=-1)
    record["winner"] = saved.get("winner", None).integer(0, max(game.teams), null=-1)
    reason = saved.get("end_reason", None)
    record["end_reason"] = 1 + reason.index_in(definition.end_reasons, null=-1)
    record["truncated"] = reason.value in definition.truncations
    definition.set_position(record, saved["position"])
    saved.refuse_unread()
    game._engine.derive(data)
    return game, checked(game, bytearray(data))


def checked(game: Game, data: bytearray) -> bytearray:
    if len(data) != game.dtype.itemsize:
        raise InvalidState(f"A state of {game.id} has {game.dtype.itemsize} bytes, not {len(data)}.")
    if problem := game._engine.problem(data):
        raise InvalidState(f"This is not a position of {game.id}: {problem}.")
    return data


def _read_game(saved: Fields) -> Game:
    """The game named by the `game`, `rules_version`, `options` and `cards` of stored data."""
    from overhand.game import restore  # a Game makes States, so its module comes after this one

    saved["game"].text()
    saved.get("options", {}).mapping()
    saved.get("cards", None)
    try:
        game = restore(saved.value)
    except OverhandError as cause:
        raise InvalidState(f"{saved.path} is for a game that cannot be made. {cause}") from cause
    version = saved.get("rules_version", game.version).integer(1, 2**31)
    if version > game.version:
        saved.fail(
            f"has {game.id} rules {version}, from a later release; this one plays rules {game.version}."
        )
    return game
