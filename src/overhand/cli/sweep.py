"""`overhand sweep`"""

import re
from collections.abc import Iterator
from typing import Annotated

import typer

from overhand.balance.fields import Field
from overhand.balance.results import Report
from overhand.balance.running import CONFIRM_GAMES, MOST_GAMES, start_study
from overhand.balance.sweeping.report import make_report
from overhand.balance.sweeping.variants import Dial, checked_values
from overhand.cli import flags
from overhand.cli.reports import deliver, watching
from overhand.engine.checks import shown, whole_number
from overhand.errors import OptionError

_RANGE = re.compile(r"(-?[0-9]{1,9})(?:(?:\.\.|-)(-?[0-9]{1,9})(?::([1-9][0-9]{0,8}))?)?")


def sweep(
    game: flags.GameId,
    values: Annotated[str, typer.Option("--values", help="Such as 1..5, or 2,4,8, or 20..60:10 in tens.")],
    card: Annotated[str | None, typer.Option("--card", help="The card whose number is varied.")] = None,
    column: Annotated[
        str | None, typer.Option("--column", help="Such as cost, or text for a number in its text.")
    ] = None,
    number: Annotated[int | None, typer.Option("--number", help="Which number of the text, from 1.")] = None,
    vary: Annotated[
        str | None,
        typer.Option("--vary-option", metavar="KEY", help="An option to vary, in place of a card."),
    ] = None,
    subject: Annotated[
        str | None, typer.Option("--subject", metavar="DECK", help="The deck whose win rate is followed.")
    ] = None,
    cards: flags.Cards = None,
    deck: flags.Field = None,
    agent: flags.Agent = "greedy",
    games: Annotated[int, typer.Option("--games", help="At each value.")] = 4_000,
    out: flags.Page = None,
    confirm: flags.Confirm = None,
    confirm_games: flags.ConfirmGames = CONFIRM_GAMES,
    seed: flags.Seed = 0,
    threads: flags.Threads = None,
    ray: flags.Ray = None,
    option: flags.Options = None,
    as_json: flags.Json = False,
) -> None:
    """Vary one number of a card, or an option, and find the values at which the win rate is even."""
    field = Field.of(game, flags.parse_options(game, option), cards, deck or [])
    dial, listed = Dial.of(field, card, column, number, vary), checked_values(_parse_values(values))
    total = len(listed) * whole_number("--games", games, 1, MOST_GAMES) + 2 * confirm_games * bool(confirm)
    with (
        watching(game, total, out) as progress,
        start_study(field.game, agent, confirm, confirm_games, seed, threads, ray, progress) as study,
    ):
        report = Report(make_report(dial, listed, subject, study, games))
    deliver(report, as_json, {out: report.write_page})


def _parse_values(text: str) -> Iterator[int]:
    for part in text.replace(" ", "").split(","):
        if not (match := _RANGE.fullmatch(part)) or int(match[2] or match[1]) < int(match[1]):
            raise OptionError(f"Write --values as 1..5, or 2,4,8, or 20..60:10, not {shown(text)}.")
        yield from range(int(match[1]), int(match[2] or match[1]) + 1, int(match[3] or 1))
