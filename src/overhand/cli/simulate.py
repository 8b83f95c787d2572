"""`overhand simulate`"""

import math
from time import perf_counter
from typing import Annotated, Any

import typer

from overhand.agents.resolving import prepare
from overhand.arena.on_cluster import simulate_on
from overhand.arena.simulation import simulate_range
from overhand.cli import flags
from overhand.cli.output import compact, percent, print_json, print_table, progress_bar
from overhand.cluster.ray_tasks import Cluster, connect
from overhand.engine.checks import MAX_COUNT, whole_number
from overhand.engine.game import Game
from overhand.engine.registry import list_games
from overhand.engine.rollouts import LANES_FROM
from overhand.errors import OptionError

DEFAULT_SECONDS = 2.0


def simulate(
    game: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help="Every game, if none is named.")
    ] = None,
    games: Annotated[int | None, typer.Option("--games", help="How many to play.")] = None,
    seconds: Annotated[
        float | None, typer.Option("--seconds", help="How long to play; 2 unless --games is given.")
    ] = None,
    agent: Annotated[
        str | None, typer.Option("--agent", help="Who plays; the game's default policy.")
    ] = None,
    seed: flags.Seed = 0,
    threads: flags.Threads = None,
    ray: flags.Ray = None,
    option: flags.Options = None,
    cards: flags.Cards = None,
    deck: flags.Decks = None,
    deck_pool: flags.DeckPool = None,
    as_json: flags.Json = False,
) -> None:
    """Play whole games in bulk, and print the speed and the win rates with 95% intervals."""
    if game is None and (option or cards or deck or deck_pool):
        raise OptionError("--option, --cards, --deck and --deck-pool belong to one game: name it.")
    if seconds is None:
        seconds = DEFAULT_SECONDS if games is None else math.inf
    else:
        flags.require_seconds(seconds)
    count = None if games is None else whole_number("--games", games, 1, MAX_COUNT)
    made = [
        flags.game_from_flags(name, option, cards, deck, deck_pool)
        for name in ([game] if game else list_games())
    ]
    with connect(ray, threads) as cluster:
        results = [
            _run(one, agent or one.default_policy, seed, count, seconds, threads, cluster) for one in made
        ]
    if as_json:
        print_json(results[0] if game else results)
    else:
        headings = (
            "Game",
            "Agent",
            "Games",
            "Rollouts a minute",
            "Wins (95% interval)",
            "Draws",
            "Truncated",
        )
        print_table(headings, map(_row, made, results), text_columns=2)


def _run(
    game: Game,
    agent: str,
    seed: int,
    games: int | None,
    seconds: float,
    threads: int | None,
    cluster: Cluster | None,
) -> dict[str, Any]:
    ready = prepare(game, agent)
    with progress_bar(game.id, games) as progress:
        if cluster:
            tally, elapsed = simulate_on(cluster, ready, seed, games or MAX_COUNT, seconds, progress)
        else:
            # A first chunk loads the compiled kernels, or compiles them, outside the timing.
            simulate_range(ready, seed, range(min(games or MAX_COUNT, LANES_FROM)), 1, seconds=0)
            began = perf_counter()
            tally = simulate_range(
                ready, seed, range(games or MAX_COUNT), threads, seconds=seconds, progress=progress
            )
            elapsed = perf_counter() - began
    return {
        "game": game.id,
        "fingerprint": game.fingerprint,
        "agent": agent,
        "seed": seed,
        "games": tally.games,
        "wins": tally.wins.tolist(),
        "intervals": tally.intervals.tolist(),
        "draws": tally.draws,
        "truncated": tally.truncated,
        "decisions": tally.decisions,
        "seconds": elapsed,
        "rollouts_per_minute": 60 * tally.games / elapsed,
    }


def _row(game: Game, result: dict[str, Any]) -> list[str]:
    games = result["games"]
    wins = []
    for team in sorted(set(game.teams)):
        players = [player for player, theirs in enumerate(game.teams) if theirs == team]
        share = percent(result["wins"][players[0]] / games, result["intervals"][players[0]])
        wins.append(
            f"{'+'.join(f'P{player}' for player in players)} {share}".replace(" ", "\N{NO-BREAK SPACE}")
        )
    rate = compact(result["rollouts_per_minute"])
    return [
        game.id,
        result["agent"],
        f"{games:,}",
        rate,
        "\n".join(wins),
        f"{result['draws']:,}",
        f"{result['truncated']:,}",
    ]
