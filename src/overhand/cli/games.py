"""`overhand games`"""

import json
from typing import Annotated, Any

import typer

from overhand.cards.card_game import card_format_of
from overhand.cli import flags
from overhand.cli.output import console, print_json, print_table
from overhand.engine.game import make
from overhand.engine.internals import (
    definition_of,
)
from overhand.engine.registry import list_games


def games(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help="Show this game's options.")] = None,
    as_json: flags.Json = False,
) -> None:
    """List the games, or one game's options and decks."""
    facts = [_facts(name) for name in ([game] if game else list_games())]
    if as_json:
        print_json(facts[0] if game else facts)
        return
    columns = ("game", "title", "summary", "num_players", "num_actions")
    rows = [[about[column] for column in columns] for about in facts]
    print_table(("Game", "Title", "About", "Players", "Actions"), rows, text_columns=3)
    if game:
        options = [
            (name, json.dumps(about["default"]), about["help"]) for name, about in facts[0]["options"].items()
        ]
        print()
        print_table(("Option", "Default", "Meaning"), options, text_columns=3)
        if facts[0]["decks"]:
            console().print(f"\nBundled decks: {', '.join(facts[0]['decks'])}")


def _facts(name: str) -> dict[str, Any]:
    game = make(name)
    definition, card_format = definition_of(game), card_format_of(name)
    return {
        "game": game.id,
        "title": definition.title,
        "summary": definition.summary,
        "rules_version": game.version,
        "num_players": game.num_players,
        "num_actions": game.num_actions,
        "observation_size": game.observation_size,
        "state_bytes": game.dtype.itemsize,
        "default_policy": game.default_policy,
        "options": {
            option.name: {"default": game.options[option.name], "help": option.help}
            for option in definition.known_options
        },
        "decks": list(card_format.bundled_decks) if card_format else [],
    }
