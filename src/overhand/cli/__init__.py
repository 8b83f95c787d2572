"""The `overhand` command. Each subcommand has its own module, and imports what is slow only when it runs."""

import io
import os
import sys
import warnings
from typing import Annotated

import typer

import overhand
from overhand.cli import (
    balance,
    bench,
    cards,
    compare,
    games,
    match,
    optimize,
    play,
    replay,
    selfplay,
    simulate,
    sweep,
    tournament,
    train,
)
from overhand.cli.output import print_error, print_warning
from overhand.cli.repeats import warn_of_repeated_flags
from overhand.errors import OverhandError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(games.games)
app.command()(simulate.simulate)
app.command()(match.match)
app.command()(tournament.tournament)
app.command()(selfplay.selfplay)
app.command()(train.train)
app.command()(bench.bench)
app.command()(play.play)
app.command()(replay.replay)
app.command()(balance.balance)
app.command()(compare.compare)
app.command()(sweep.sweep)
app.command()(optimize.optimize)
app.add_typer(cards.app, name="cards")
warn_of_repeated_flags(app)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"overhand {overhand.__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Fast, exact simulation of five tabletop card games."""


def _fill_closed_streams() -> None:
    """After `<&-` or `>&-` Python has None for the stream. It then reads as empty, or discards its text."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, errors="replace"))  # noqa: SIM115  It stays open.


def main() -> None:
    """Run the command. Bad input gives one message and exit status 2."""
    _fill_closed_streams()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a card's name may not fit the terminal's encoding
    try:
        with warnings.catch_warnings():
            warnings.showwarning = print_warning
            app(prog_name="overhand")
    except (OverhandError, OSError) as error:
        print_error(str(error))
        sys.exit(2)
