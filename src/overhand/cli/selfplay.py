"""`overhand selfplay`"""

from pathlib import Path
from time import perf_counter
from typing import Annotated

import typer

from overhand.cli import flags
from overhand.cli.output import compact, print_json, print_table, progress_bar


def selfplay(
    game: flags.GameId,
    out: Annotated[
        Path, typer.Option("--out", help="The dataset's folder: new, or one to resume or extend.")
    ],
    games: Annotated[int, typer.Option("--games", help="How many the dataset is to hold.")] = 100_000,
    agent: Annotated[
        str | None,
        typer.Option("--agent", help=f"{flags.AGENTS}; the game's default policy."),
    ] = None,
    opponent: Annotated[
        str | None, typer.Option("--opponent", help="Plays team 1, and leaves team 0 to --agent.")
    ] = None,
    temperature: Annotated[
        float | None,
        typer.Option(
            "--temperature", help="Draw a search's opening moves from its policy; 1 with --opening."
        ),
    ] = None,
    opening: Annotated[
        int | None, typer.Option("--opening", help="How many decisions are drawn; 30 with --temperature.")
    ] = None,
    noise: Annotated[
        float | None, typer.Option("--noise", help="Noise at a search's root, from 0 to 1.")
    ] = None,
    forced: Annotated[bool, typer.Option("--forced", help="Keep positions with one legal action.")] = False,
    is_compact: Annotated[
        bool, typer.Option("--compact", help="Store no observations: they are rebuilt as it is read.")
    ] = False,
    shard_size: Annotated[
        int | None, typer.Option("--shard-size", help="Games in a shard, which are played at once.")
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
    """Write games and their positions as Parquet, for training. Run it again to resume or extend."""
    from overhand.datasets import writing  # PyArrow is slow to import

    made = flags.game_from_flags(game, option, cards, deck, deck_pool)
    began: list[tuple[int, float]] = []  # the games that were there already, and when play began
    with progress_bar(made.id, games) as show:

        def progress(done: int) -> None:
            if not began:
                began.append((done, perf_counter()))
            show(done)

        dataset = writing.selfplay(
            made,
            out,
            games=games,
            agent=agent if opponent is None else [agent, opponent],
            seed=seed,
            temperature=temperature,
            opening=opening,
            noise=noise,
            forced=forced,
            compact=is_compact,
            shard_size=shard_size,
            threads=threads,
            ray=ray,
            progress=progress,
        )
    played, seconds = games - began[0][0], perf_counter() - began[0][1]
    if as_json:
        head = {"game": made.id, "fingerprint": made.fingerprint, "out": str(out), "seed": seed}
        counts = {"games": dataset.games, "positions": dataset.positions, "played": played}
        print_json({**head, **counts, "seconds": seconds})
    else:
        rate = compact(played / seconds) if played else "-"
        row = (out, f"{dataset.games:,}", f"{dataset.positions:,}", f"{played:,}", rate)
        print_table(("Dataset", "Games", "Positions", "Played now", "Games a second"), [row])
