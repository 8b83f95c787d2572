"""The formats of the registered card games."""

from overhand.cards.card_game import card_format_of
from overhand.engine.registry import list_games

FORMATS = {game: format for game in list_games() if (format := card_format_of(game))}
