"""The registry of games."""

from __future__ import annotations

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING

from overhand.errors import OptionError, suggest
from overhand.games.definition import Definition

if TYPE_CHECKING:
    from overhand.cards import CardFormat

REGISTERED = ("morff", "morana", "morfa", "tetraverse", "exara")


def definition_of(game: str) -> type[Definition]:
    if not isinstance(game, str) or game not in REGISTERED:
        raise OptionError(f"There is no game {game!r}. {suggest(game, REGISTERED)}")
    definition: type[Definition] = import_module(f"overhand.games.{game}").DEFINITION
    return definition


def card_format_of(game: str) -> CardFormat:
    if (format := definition_of(game).card_format) is None:
        raise OptionError(f"{game} has a fixed pack, so it takes no cards or decks.")
    return format


def optional_part(game: str, name: str) -> ModuleType | None:
    """A module that a game's folder may lack, such as `drawing`."""
    module = f"overhand.games.{game}.{name}"
    return import_module(module) if find_spec(module) else None
