"""`overhand balance`"""

from typing import Annotated

import typer

from overhand.balance.fields import Field
from overhand.balance.results import Report
from overhand.balance.running import CONFIRM_GAMES, MOST_GAMES, start_study
from overhand.balance.standings.report import make_report
from overhand.cli import flags
from overhand.cli.reports import deliver, watching
from overhand.engine.checks import whole_number


def balance(
    game: flags.GameId,
    cards: flags.Cards = None,
    deck: flags.Field = None,
    agent: flags.Agent = "greedy",
    games: Annotated[
        int, typer.Option("--games", help="In all, rounded up to whole pairs for every two decks.")
    ] = 12_000,
    out: flags.Page = None,
    confirm: flags.Confirm = None,
    confirm_games: flags.ConfirmGames = CONFIRM_GAMES,
    seed: flags.Seed = 0,
    threads: flags.Threads = None,
    ray: flags.Ray = None,
    option: flags.Options = None,
    as_json: flags.Json = False,
) -> None:
    """Play every deck against every other, and report on decks, cards and seats with 95% intervals."""
    field = Field.of(game, flags.parse_options(game, option), cards, deck or [])
    total = whole_number("--games", games, 1, MOST_GAMES) + confirm_games * bool(confirm)
    with (
        watching(game, total, out) as progress,
        start_study(field.game, agent, confirm, confirm_games, seed, threads, ray, progress) as study,
    ):
        report = Report(make_report(field, study, games))
    deliver(report, as_json, {out: report.write_page})
