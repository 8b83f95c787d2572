"""`overhand match`"""

import math
from typing import Annotated, Any

import typer

from overhand.agents.resolving import prepare
from overhand.arena.matches import Match, match_range, pair_count, play_match
from overhand.arena.on_cluster import match_on
from overhand.cli import flags
from overhand.cli.output import console, percent, print_json, print_table, progress_bar
from overhand.cluster.ray_tasks import connect
from overhand.engine.threads import Progress
from overhand.errors import OptionError


def match(
    game: flags.GameId,
    agent: Annotated[
        list[str] | None,
        typer.Option("--agent", help=f"{flags.AGENTS}. Give two; the score is the first's."),
    ] = None,
    games: Annotated[int, typer.Option("--games", help="How many to play: an even number.")] = 400,
    sprt: Annotated[
        tuple[float, float] | None,
        typer.Option(
            "--sprt",
            metavar="LOW HIGH",
            help="Stop once it is clear which of two leads in Elo the first agent is nearer to.",
        ),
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
    """Play two agents against each other, seats swapped in pairs, and print the score with a 95% interval."""
    if agent is None or len(agent) != 2:
        raise OptionError("A match needs exactly two agents, such as --agent mcts:1000 --agent greedy.")
    one, other = agent
    made, pairs = flags.game_from_flags(game, option, cards, deck, deck_pool), pair_count(games)
    agents = prepare(made, one), prepare(made, other)
    with connect(ray, threads) as cluster, progress_bar(made.id, games) as progress:

        def play(part: range, told: Progress | None) -> Match:
            if cluster:
                return match_on(cluster, *agents, seed, part, told)
            return match_range(*agents, seed, part, threads, progress=told)

        result = play_match(play, pairs, sprt, progress)
    if as_json:
        head = {"game": made.id, "fingerprint": made.fingerprint, "seed": seed}
        print_json(head | as_data(one, other, result) | {"verdict": result.verdict})
        return
    counts = (result.games, result.wins, result.draws, result.losses, result.truncated)
    print_table(
        ("Agent", "Opponent", "Score (95% interval)", "Games", "Wins", "Draws", "Losses", "Truncated"),
        [(one, other, score_text(result), *(f"{count:,}" for count in counts))],
        text_columns=2,
    )
    if sprt:
        undecided = f"Undecided after {result.games:,} games. Allow more with --games."
        console().print(f"{one} is {result.verdict} than {other}." if result.verdict else undecided)


def score_text(result: Match) -> str:
    return "no game finished" if math.isnan(result.score) else percent(result.score, result.interval)


def as_data(agent: str, opponent: str, result: Match) -> dict[str, Any]:
    return {
        "agent": agent,
        "opponent": opponent,
        "score": None if math.isnan(result.score) else result.score,
        "interval": result.interval,
        **{count: getattr(result, count) for count in ("games", "wins", "draws", "losses", "truncated")},
    }
