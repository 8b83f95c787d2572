"""`manifest.json`: all that decides a dataset's rows, and how many of its games are known to be there."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from pydantic import ConfigDict

from overhand.cards.spelling import fold
from overhand.datasets import probe, shards
from overhand.datasets.minibatches import Layout
from overhand.engine.checks import MAX_COUNT, shown
from overhand.engine.formats import Version, require_format
from overhand.engine.game import Game, restore
from overhand.engine.internals import (
    cards_identity,
    definition_of,
    recipe_of,
)
from overhand.engine.json_text import cards_last, parse_json
from overhand.engine.schemas import Schema, between, parse
from overhand.errors import DatasetError, InvalidState, OverhandError

FULL_FORMAT, COMPACT_FORMAT = 1, 2
"""A release that cannot read a compact dataset refuses it by its number, and still opens the full kind."""
FILE_NAME = "manifest.json"

_COMPARED = (
    ("game", "compact"),
    ("rules_version", "options", "cards", "agent", "seed", "opening", "temperature", "forced"),
    ("observation_fields", "action_names"),
    ("agent_answers",),
)
"""A difference in one group would explain those in the later ones, which then go unmentioned."""


class _Head(Schema):
    """The keys that the checksum does not cover."""

    model_config = ConfigDict(extra="ignore")
    format: Version
    games: Annotated[int, between(0, MAX_COUNT)]
    checksum: str


@dataclass(frozen=True)
class Manifest:
    settings: dict[str, Any]
    """JSON data that never changes once the dataset is begun."""
    games: int = 0
    """The size of the largest run that has finished: games 0 to `games` - 1 must all be there."""

    @classmethod
    def describe(cls, game: Game, **choices: Any) -> Manifest:
        """The manifest of a new dataset, with enough about the game to read its tables without the engine."""
        settings = {
            **recipe_of(game),
            **choices,
            "teams": game.teams,
            "observation_size": game.observation_size,
            "observation_fields": game.observation_dtype.descr,
            "action_names": list(definition_of(game).action_names),
        }
        return cls(json.loads(json.dumps(cards_last(settings))))

    @classmethod
    def read(cls, folder: Path) -> Manifest:
        path = folder / FILE_NAME
        try:
            stored = parse_json(path.read_bytes(), str(path))
            require_format(stored, str(path), COMPACT_FORMAT)
            head = parse(_Head, stored, str(path))
        except (FileNotFoundError, NotADirectoryError):
            problem = f"it has no {FILE_NAME}" if folder.is_dir() else "there is no such folder"
            raise DatasetError(f"{folder} is not a dataset: {problem}.") from None
        except InvalidState as cause:
            raise DatasetError(str(cause)) from None
        settings = {key: value for key, value in stored.items() if key not in _Head.model_fields}
        manifest = cls(settings, head.games)
        if manifest.checksum != head.checksum:
            raise DatasetError(f"{path} has been edited or damaged: its settings do not match its checksum.")
        return manifest

    @cached_property
    def checksum(self) -> str:
        """Of the settings. Each shard carries it too, which ties the shard to its dataset."""
        return hashlib.sha256(json.dumps(self.settings, sort_keys=True).encode()).hexdigest()[:16]

    @property
    def compact(self) -> bool:
        return "compact" in self.settings

    @property
    def tables(self) -> tuple[str, ...]:
        return (shards.GAMES,) if self.compact else shards.TABLES

    @property
    def layout(self) -> Layout:
        return Layout(self.settings["observation_size"], len(self.settings["action_names"]))

    def to_json(self) -> dict[str, Any]:
        format = COMPACT_FORMAT if self.compact else FULL_FORMAT
        return {"format": format, "games": self.games, "checksum": self.checksum, **self.settings}

    def to_bytes(self) -> bytes:
        """One line for each key, so that the long lists do not bury the settings."""
        lines = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in self.to_json().items())
        return ("{\n" + ",\n".join(lines) + "\n}\n").encode()

    def differences(self, wanted: Manifest) -> list[str]:
        """A phrase for each setting that is not as `wanted`."""
        for keys in _COMPARED:
            changed = [key for key in keys if self.settings.get(key) != wanted.settings.get(key)]
            phrases = [
                p for key in changed for p in _differences(key, self._meaning(key), wanted._meaning(key))
            ]
            if phrases:
                return phrases
        return []

    def unlike(self, other: Manifest) -> str:
        """Why the numbers in its rows would mean something else than the other's, or "" if they would not."""
        if self.settings["game"] != other.settings["game"]:
            return f"games of {self.settings['game']}, not {other.settings['game']}"
        same = all(
            self._meaning(key) == other._meaning(key) for key in ("observation_fields", "action_names")
        )
        return "" if same else "other actions or observation fields, as another card set would"

    def _meaning(self, key: str) -> Any:
        """A setting without what cannot change a row, such as the case of names or a default left unsaid."""
        value = self.settings.get(key)
        if key == "action_names" and isinstance(value, list):
            return [fold(str(name)) for name in value]
        with suppress(OverhandError):
            if key == "cards":
                return cards_identity(restore(self.settings)) or value
            if key == "options":
                return restore(self.settings).options
        return value


def _differences(name: str, stored: Any, wanted: Any) -> Iterator[str]:
    if stored == wanted:
        return
    if name == "cards":
        yield "it has other decks" if stored["cards"] == wanted["cards"] else "it has other cards"
    elif name == "compact":
        yield "it is compact" if stored else "it is not compact"
    elif name in ("observation_fields", "action_names"):
        yield f"its {name} are not this release's"
    elif name == "agent_answers":
        if probe.differ(stored, wanted):
            yield "its agent has the same name but answers differently, as a retrained network would"
    elif name.endswith("agent") and stored["kind"] != wanted["kind"]:
        yield f"its {name} is of the kind {stored['kind']!r}, not {wanted['kind']!r}"
    elif name == "agent" and stored["kind"] == "teams":
        for team, agents in enumerate(zip(stored["agents"], wanted["agents"], strict=True)):
            yield from _differences(f"team {team}'s agent", *agents)
    elif isinstance(stored, dict) and isinstance(wanted, dict):
        for key in stored | wanted:
            yield from _differences(f"{name}.{key}", stored.get(key), wanted.get(key))
    else:
        yield f"its {name} is {shown(stored)}, not {shown(wanted)}"
