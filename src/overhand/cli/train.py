"""`overhand train`"""

from pathlib import Path
from typing import Annotated, Any

import typer

from overhand.cards.card_game import pack_of, require_card_format
from overhand.cli import flags
from overhand.cli.output import compact, console, print_json, timed_bar
from overhand.engine.game import Game
from overhand.learning import training


def train(
    game: flags.GameId,
    out: Annotated[Path, typer.Option("--out", help="The run's folder: new, or one to resume or extend.")],
    minutes: Annotated[float, typer.Option("--minutes", help="How long the run is to have had in all.")] = 10,
    start: Annotated[
        str | None,
        typer.Option(
            "--start", metavar="NETWORK", help="Begin from a network's file, or from net, the bundled one."
        ),
    ] = None,
    opponent: Annotated[
        str | None, typer.Option("--opponent", help="Learn to beat this agent, in place of self-play.")
    ] = None,
    seed: flags.Seed = 0,
    threads: flags.Threads = None,
    ray: Annotated[
        str | None, typer.Option("--ray", metavar="ADDRESS", help="Play the games on this Ray cluster.")
    ] = None,
    option: flags.Options = None,
    cards: flags.Cards = None,
    deck: flags.Decks = None,
    deck_pool: flags.DeckPool = None,
    as_json: flags.Json = False,
) -> None:
    """Train a network by self-play. Run it again to resume or extend."""
    made = flags.game_from_flags(game, option, cards, deck, deck_pool)
    if cards and not (deck or deck_pool) and (own := _decks_beside(made, cards)):
        made = flags.game_from_flags(game, option, cards, None, own)
    curve: list[dict[str, Any]] = []
    with timed_bar(made.id, 60 * minutes) as (show, note):

        def progress(done: float, point: dict[str, Any] | None) -> None:
            show(60 * done)
            if point:
                curve.append(point)
                note(_line(point))

        network = training.train(
            made,
            out,
            minutes=minutes,
            seed=seed,
            start=start,
            opponent=opponent,
            threads=threads,
            ray=ray,
            progress=progress,
        )
    best = out / "best.safetensors"
    if as_json:
        print_json(
            {
                "game": made.id,
                "out": str(out),
                "network": str(best),
                "trained": network.trained,
                "curve": curve,
            }
        )
    else:
        console().print(
            f"The best network is {best}, and its learning curve is {out / 'curve.html'}.", soft_wrap=True
        )


def _decks_beside(game: Game, sheet: Path) -> list[str]:
    pack = pack_of(game)
    assert pack is not None
    return [str(path) for path in require_card_format(game.id).own_decks(pack.cards, sheet)]


def _line(point: dict[str, Any]) -> str:
    scores = ", ".join(
        f"{score:.1%} against {name}" for name, score in point["scores"].items() if score is not None
    )
    line = f"{point['minutes']:6.1f} min  {compact(point['learnt']):>6} positions  {scores}"
    return f"{line}  (best so far)" if point["is_best"] else line
