"""What `balance`, `compare`, `sweep` and `optimize` do before and after their games."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import typer
from rich.text import Text

from overhand.balance.results import Report, summary_of
from overhand.balance.showing import page
from overhand.balance.showing.text import Summary
from overhand.cli.output import console, print_json, print_table, progress_bar
from overhand.engine.threads import Progress

INTERRUPTED = 130


@contextmanager
def watching(label: str, games: int | None, out: Path | None) -> Iterator[Progress]:
    """A progress bar for about so many games, once it is sure that their page can be written."""
    if out:
        page.require(out)
    with progress_bar(label, games) as show:
        yield lambda done: show(min(done, games or done))


def deliver(report: Report, as_json: bool, files: Mapping[Path | None, Callable[[Path], None]]) -> None:
    summary = summary_of(report)
    try:
        for path, write in files.items():
            if path:
                write(path)  # first, since printing ends the command if its reader has gone
    finally:
        if as_json:
            print_json(summary.report)
        else:
            _print_summary(summary)
    for path in filter(None, files):
        console(stderr=as_json).print(f"Wrote {path}", soft_wrap=True)
    if summary.report["interrupted"]:
        raise typer.Exit(INTERRUPTED)


def _print_summary(summary: Summary) -> None:
    """The findings come last, where a terminal leaves them in sight."""
    terminal = console()
    terminal.print(summary.headline, *summary.sources, sep="\n", end="\n\n")
    for table in (section.table for section in summary.sections if section.table.rows):
        terminal.print(Text(table.title, "bold"))
        print_table(table.headings, table.rows, text_columns=table.text_columns)
        terminal.print(table.note, style="dim", end="\n\n" if table.note else "\n")
    for finding in summary.findings:
        terminal.print(Text(finding, "bold red"))
    for remark in summary.remarks:
        terminal.print(remark)
    terminal.print(Text(summary.report["trust"], "yellow"))
