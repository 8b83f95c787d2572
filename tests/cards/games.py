"""The formats of the registered card games."""

from overhand.games import REGISTERED, definition_of

FORMATS = {game: format for game in REGISTERED if (format := definition_of(game).card_format)}
