"""The flags that the subcommands share, and the game that they describe."""

import json
import math
import os
from pathlib import Path
from typing import Annotated, Any

import typer

from overhand.engine.game import Game, make
from overhand.engine.options import resolve
from overhand.engine.registry import definition_named
from overhand.errors import OptionError

AGENTS = "random, greedy, net, mcts:N, net:N, a network's file or module:name"

GameId = Annotated[str, typer.Argument(metavar="GAME", help="A game's id; `overhand games` lists them.")]
Seed = Annotated[int, typer.Option("--seed", help="The same seed gives the same games.")]
Threads = Annotated[int | None, typer.Option("--threads", help="How many; one for each core by default.")]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="KEY=VALUE", help="A game option; `overhand games GAME` lists them."),
]
Cards = Annotated[Path | None, typer.Option("--cards", help="A card sheet, in place of the bundled set.")]
Decks = Annotated[
    list[str] | None,
    typer.Option("--deck", help="A bundled deck's name or a file: once for both players, or once for each."),
]
DeckPool = Annotated[
    list[str] | None,
    typer.Option(
        "--deck-pool", metavar="DECK,DECK,...", help="Decks from which each game picks one for each player."
    ),
]
Ray = Annotated[
    str | None,
    typer.Option("--ray", metavar="ADDRESS", help="Play on this Ray cluster, with --threads for each task."),
]
Field = Annotated[
    list[str] | None,
    typer.Option("--deck", help="A deck's name or file, once for each; all the set's decks by default."),
]
Agent = Annotated[
    str, typer.Option("--agent", help="Who plays every seat: random, greedy, mcts:N or module:name.")
]
Confirm = Annotated[
    str | None,
    typer.Option("--confirm", metavar="AGENT", help="Play the main findings again under a stronger agent."),
]
ConfirmGames = Annotated[int, typer.Option("--confirm-games", help="In place of --games, for --confirm.")]
Page = Annotated[Path | None, typer.Option("--out", help="Also write an HTML page with plots.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON in place of a table.")]


def require_seconds(seconds: float) -> None:
    if not 0 < seconds < math.inf:
        raise OptionError(f"--seconds must be above 0, not {seconds}.")


def game_from_flags(
    game: str,
    options: list[str] | None,
    cards: Path | None,
    decks: list[str] | None,
    deck_pool: list[str] | None,
) -> Game:
    if decks and len(decks) > 2:
        raise OptionError(f"Give --deck once or twice, not {len(decks)} times.")
    pair = (decks[0], decks[-1]) if decks else None
    pool = [deck for listed in deck_pool for deck in _decks_in(listed)] if deck_pool else None
    return make(game, cards=cards, decks=pair, deck_pool=pool, **parse_options(game, options))


def _decks_in(listed: str) -> list[str]:
    """Commas part the decks, unless they are in the name of a file."""
    return [listed] if os.path.isfile(listed) else [deck.strip() for deck in listed.split(",")]


def parse_options(game: str, options: list[str] | None) -> dict[str, Any]:
    parsed: dict[str, Any] = {}
    for option in options or []:
        key, equals, value = (part.strip() for part in option.partition("="))
        if not equals:
            raise OptionError(f"Write --option as KEY=VALUE, not {option!r}.")
        if key in parsed:
            raise OptionError(f"--option {key} is given twice.")
        parsed[key] = _parse_value(value)
    version = {"version": parsed.pop("version")} if "version" in parsed else {}
    return resolve(game, definition_named(game).known_options, parsed) | version


def _parse_value(text: str) -> Any:
    """A number, list, true, false or none, in Python's spelling or JSON's; anything else is text."""
    words = {"true": True, "false": False, "none": None}
    try:
        return words[text.lower()] if text.lower() in words else json.loads(text)
    except (ValueError, RecursionError):
        return text
