"""The registry of games."""

from importlib import import_module

from overhand.errors import OptionError, suggest
from overhand.games.definition import Definition

REGISTERED = ("morff", "morana", "morfa", "tetraverse", "exara")


def definition_of(game: str) -> type[Definition]:
    if not isinstance(game, str) or game not in REGISTERED:
        raise OptionError(f"There is no game {game!r}. {suggest(game, REGISTERED)}")
    definition: type[Definition] = import_module(f"overhand.games.{game}").DEFINITION
    return definition
