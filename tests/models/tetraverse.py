"""Tetraverse, as `seeds/tetraverse.md` tells it."""

from tests.models.tetraverse_abilities import PlainGame
from tests.models.tetraverse_cards import is_plain
from tests.models.tetraverse_triggers import ScriptedGame


class Model:
    def __new__(cls, options, cards, chance):  # script.sets
        game = PlainGame if all(map(is_plain, cards.cards)) else ScriptedGame
        return game(options, cards, chance)
