"""The games under test, and positions from every phase of each."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

import pytest

import overhand as oh
from overhand.cards.card_game import card_format_of
from tests.support import ROOT


class Case(NamedTuple):
    game_id: str
    options: dict

    def __str__(self):
        settings = (f"{name}={str(value)[:24]}" for name, value in self.options.items())
        return "-".join([self.game_id, *settings]).replace(" ", "")


def traits(game_id):
    """The game's traits module, or None while it has none."""
    if (ROOT / "tests/games" / game_id / "traits.py").exists():
        return import_module(f"tests.games.{game_id}.traits")
    return None


def _cases(game_id):
    card_format = card_format_of(game_id)
    decks = card_format.bundled_decks if card_format else ()
    pairs = [{"decks": (decks[i], decks[i - 1])} for i in range(0, len(decks), 2)]
    options = [{}, *getattr(traits(game_id), "OPTION_SETS", []), *pairs]
    return [Case(game_id, chosen) for chosen in options]


CASES = {str(case): case for game_id in oh.list_games() for case in _cases(game_id)}

# A case's tests share a worker, and with it the games that `histories` has played.
every_case = pytest.mark.parametrize(
    "game", [pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in CASES], indirect=True
)
every_game = pytest.mark.parametrize(
    "game",
    [pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in oh.list_games()],
    indirect=True,
)


@cache
def game_of(name):
    return oh.make(CASES[name].game_id, **CASES[name].options)
