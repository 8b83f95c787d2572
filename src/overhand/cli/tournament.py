"""`overhand tournament`"""

import math
from itertools import combinations
from typing import Annotated

import typer

from overhand.arena import tournaments
from overhand.cli import flags
from overhand.cli.match import as_data, score_text
from overhand.cli.output import print_json, print_table, progress_bar
from overhand.errors import OptionError


def tournament(
    game: flags.GameId,
    agent: Annotated[
        list[str] | None,
        typer.Option("--agent", help=f"{flags.AGENTS}. Give two or more."),
    ] = None,
    games: Annotated[int, typer.Option("--games", help="In each match: an even number.")] = 400,
    seed: flags.Seed = 0,
    threads: flags.Threads = None,
    option: flags.Options = None,
    cards: flags.Cards = None,
    deck: flags.Decks = None,
    deck_pool: flags.DeckPool = None,
    as_json: flags.Json = False,
) -> None:
    """Play a match between every two agents, and print a cross table and ratings with 95% intervals."""
    names = agent or []
    if len(names) < 2:
        raise OptionError("A tournament needs two or more agents, such as --agent greedy --agent mcts:100.")
    if repeated := [name for name in names if names.count(name) > 1]:
        raise OptionError(f"--agent {repeated[0]} is given twice.")
    made = flags.game_from_flags(game, option, cards, deck, deck_pool)
    with progress_bar(made.id, games * math.comb(len(names), 2)) as progress:
        result = tournaments.tournament(
            made, names, games=games, seed=seed, threads=threads, progress=progress
        )
    ranked = sorted(range(len(names)), key=lambda one: -result.elo[one])
    if not as_json:
        _print_cross_table(names, ranked, result)
        return
    print_json(
        {
            "game": made.id,
            "fingerprint": made.fingerprint,
            "seed": seed,
            "ratings": [
                {"agent": names[one], "elo": result.elo[one], "interval": result.intervals[one].tolist()}
                for one in ranked
            ],
            "matches": [
                as_data(names[one], names[other], result.matches[one, other])
                for one, other in combinations(range(len(names)), 2)
            ],
        }
    )


def _print_cross_table(names: list[str], ranked: list[int], result: tournaments.Tournament) -> None:
    rows = []
    for one in ranked:
        low, high = (round(end) for end in result.intervals[one])
        cells = [score_text(result.matches[one, other]) if other != one else "" for other in ranked]
        truncated = sum(result.matches[one, other].truncated for other in ranked if other != one)
        rows.append(
            [names[one], f"{round(result.elo[one]):+} ({low:+} to {high:+})", *cells, f"{truncated:,}"]
        )
    against = (f"against {names[one]}" for one in ranked)
    print_table(["Agent", "Elo (95% interval)", *against, "Truncated"], rows)
