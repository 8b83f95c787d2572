"""`overhand balance`"""

from __future__ import annotations

import math
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from overhand.agents.resolving import prepare
from overhand.balance import page, tables
from overhand.balance.report import Report, make_report
from overhand.balance.sample import Field, play_field
from overhand.cli import flags
from overhand.cli.output import console, print_json, print_table, progress_bar
from overhand.engine.checks import whole_number
from overhand.engine.threads import thread_count

MOST_GAMES = 2_000_000
"""Each game's figures stay in memory, and this many already place a win rate within a tenth of a point."""


def balance(
    game: flags.GameId,
    cards: flags.Cards = None,
    deck: Annotated[
        list[str] | None,
        typer.Option("--deck", help="A deck's name or file, once for each; all the set's decks by default."),
    ] = None,
    agent: Annotated[
        str, typer.Option("--agent", help="Who plays every seat: random, greedy, mcts:N or module:name.")
    ] = "greedy",
    games: Annotated[
        int, typer.Option("--games", help="In all, rounded up to whole pairs for every two decks.")
    ] = 12_000,
    out: Annotated[Path | None, typer.Option("--out", help="Also write an HTML page with plots.")] = None,
    seed: flags.Seed = 0,
    threads: flags.Threads = None,
    option: flags.Options = None,
    as_json: flags.Json = False,
) -> None:
    """Play every deck against every other, and report on decks, cards and seats with 95% intervals."""
    field = Field.of(game, flags.parse_options(game, option), cards, deck or [])
    games_a_round = 2 * len(field.matchups)
    pairs = math.ceil(whole_number("--games", games, 1, MOST_GAMES) / games_a_round)
    if out:
        page.require(out)
    with progress_bar(game, pairs * games_a_round) as progress:
        matchups = play_field(field, prepare(field.game, agent), pairs, seed, thread_count(threads), progress)
    report = make_report(field, matchups, agent, seed)
    try:
        if out:
            page.write(out, report)  # first, since printing ends the command if its reader has gone
    finally:
        if as_json:
            print_json(report)
        else:
            _print_summary(report)
    if out:
        console(stderr=as_json).print(f"Wrote {out}", soft_wrap=True)


def _print_summary(report: Report) -> None:
    """The findings come last, where a terminal leaves them in sight."""
    terminal, decks = console(), tables.deck_table(report)
    terminal.print(tables.headline(report), end="\n\n")
    shown = (
        tables.card_table(report),
        tables.game_table(report),
        tables.ending_table(report),
        *tables.own_tables(report),
        decks and decks.without(tables.FAIR_RANGE),  # to fit 80 columns; the findings give the verdicts
    )
    for table in filter(None, shown):
        terminal.print(Text(table.title, "bold"))
        print_table(table.headings, table.rows, text_columns=table.text_columns)
        terminal.print(table.note, style="dim", end="\n\n" if table.note else "\n")
    for warning in tables.warnings(report):
        terminal.print(Text(warning, "bold red"))
    for remark in tables.remarks(report):
        terminal.print(remark)
