"""`overhand bench`"""

from collections.abc import Iterator
from typing import Annotated, Any

import typer

from overhand.benchmarks import suite
from overhand.cli import flags
from overhand.cli.output import compact, console, print_json, print_table
from overhand.engine.registry import definition_named, list_games
from overhand.engine.threads import thread_count
from overhand.errors import how_to_install

ROUNDS = 5
LABELS = {
    "games": ("Whole games a minute", 60),
    "rollouts": ("Random rollouts a minute", 60),
    "decisions": ("Random decisions a second", 1),
    "batch_steps": ("Batch steps a second", 1),
    "sparse_steps": ("Sparse batch steps a second", 1),
    "simulations": ("Search simulations a second", 1),
    "default_search": ("Simulations of mcts:200 in mid-game", 1),
}


def bench(
    games: Annotated[list[str] | None, typer.Argument(metavar="[GAME]...", help="All, by default.")] = None,
    seconds: Annotated[float, typer.Option("--seconds", help="How long to time each figure for.")] = 0.5,
    threads: Annotated[int | None, typer.Option("--threads", help="For the scaling figure.")] = None,
    as_json: flags.Json = False,
) -> None:
    """Measure speed on one core, beside OpenSpiel if the `bench` extra is installed."""
    flags.require_seconds(seconds)
    ids, count = [definition_named(game).id for game in games or list_games()], thread_count(threads)
    peers, results = suite.peer_units(), []
    for game in ids:
        with console(stderr=True).status(f"Measuring {game}"):
            results.append(suite.figures(game, peers, count, ROUNDS, seconds / ROUNDS))
    if as_json:
        print_json(results)
        return
    columns = [dict(_cells(result)) for result in results]
    print_table(
        ["One core", *ids],
        ([label.partition("|")[0], *(column[label] for column in columns)] for label in columns[0]),
    )
    if peers:
        units = {
            figure["unit"]: figure["peer_per_second"] for name, figure in results[0].items() if name in LABELS
        }
        note = "OpenSpiel a second: " + ", ".join(f"{unit} = {compact(rate)}" for unit, rate in units.items())
    else:
        note = f"The ratios to OpenSpiel need the `bench` extra. {how_to_install('bench')}"
    console().print(f"\n{note}")


def _cells(result: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """One game's column. A label that repeats is told apart by what follows its bar."""
    for name, figure in result.items():
        if name not in LABELS:
            continue
        label, scale = LABELS[name]
        yield label, compact(scale * figure["per_second"])
        if name == "games":
            yield "  policy", result["policy"]
        if "ratio" in figure:
            yield f"  against OpenSpiel|{name}", f"{figure['ratio']:.3g} {figure['unit']}"
        if name in ("games", "rollouts"):
            yield (
                f"  decisions (forced)|{name}",
                f"{figure['decisions_per_game']:.0f} ({figure['forced']:.0%})",
            )
        if name != "decisions":
            yield f"  checksum|{name}", figure["checksum"]
    yield "State, bytes", f"{result['state_bytes']:,}"
    yield f"{result['scaling']['threads']} threads against 1", f"{result['scaling']['ratio']:.2f}x"
