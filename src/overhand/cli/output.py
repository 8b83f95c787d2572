"""Tables, errors and progress. Rich's markup is off throughout, so users' text is printed as it is."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from time import perf_counter
from typing import Any

from rich import box, progress
from rich.console import Console
from rich.table import Table
from rich.text import Text

from overhand.engine.threads import Progress


def console(*, stderr: bool = False) -> Console:
    terminal = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not terminal.is_terminal:
        terminal.width = max(terminal.width, 160)  # a pipe has no edge to wrap at
    return terminal


def print_error(message: str) -> None:
    console(stderr=True).print(Text.assemble(("Error: ", "bold red"), message), soft_wrap=True)


def print_warning(message: Warning | str, *where: Any, **more: Any) -> None:
    """In place of `warnings.showwarning`, whose line of source means nothing to someone at a terminal."""
    console(stderr=True).print(Text.assemble(("Warning: ", "bold yellow"), str(message)), soft_wrap=True)


def print_json(data: Any) -> None:
    print(json.dumps(data, indent=2))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]], *, text_columns: int = 1) -> None:
    """The first `text_columns` are set to the left, and the figures after them to the right."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for column, heading in enumerate(headings):
        table.add_column(Text(heading), justify="left" if column < text_columns else "right", overflow="fold")
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    console().print(table)


def percent(share: float, interval: Sequence[float]) -> str:
    return f"{share:.1%} ({100 * interval[0]:.1f}-{100 * interval[1]:.1f})"


def compact(number: float) -> str:
    """Three significant figures, such as 18.2M."""
    for size, suffix in (1e9, "G"), (1e6, "M"), (1e3, "k"):
        if number >= 0.9995 * size:
            return f"{number / size:.3g}{suffix}"
    return f"{number:.3g}"


def _pace(games: int, seconds: float, left: int | None) -> str:
    rate = f"{compact(games / seconds)} games/s"
    return rate if left is None else f"{rate}, {timedelta(seconds=round(left * seconds / games))} left"


@contextmanager
def progress_bar(label: str, games: int | None) -> Iterator[Progress]:
    """A bar with games per second and time left, on stderr if that is a terminal.

    The rate is the mean since the first report: a batch's games end in a burst, and a resumed run
    begins with some done.
    """
    stderr = console(stderr=True)
    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TextColumn("{task.completed:,}"),
        progress.TextColumn("{task.fields[pace]}"),
    )
    first: tuple[int, float] | None = None
    with progress.Progress(*columns, console=stderr, transient=True, disable=not stderr.is_terminal) as bar:
        task = bar.add_task(label, total=games, pace="")

        def show(done: int) -> None:
            nonlocal first
            first = first or (done, perf_counter())
            left = None if games is None else games - done
            pace = _pace(done - first[0], perf_counter() - first[1], left) if done > first[0] else ""
            bar.update(task, completed=done, pace=pace)

        yield show


@contextmanager
def timed_bar(label: str, seconds: float) -> Iterator[tuple[Callable[[float], None], Callable[[str], None]]]:
    """A bar for work of a set length, with functions that show its seconds and print a line above it."""
    stderr = console(stderr=True)
    columns = (progress.TextColumn("{task.description}", markup=False), progress.BarColumn())
    left = progress.TextColumn("{task.fields[left]}")
    with progress.Progress(
        *columns, left, console=stderr, transient=True, disable=not stderr.is_terminal
    ) as bar:
        task = bar.add_task(label, total=seconds, left="")

        def show(done: float) -> None:
            bar.update(task, completed=done, left=f"{timedelta(seconds=round(max(0, seconds - done)))} left")

        yield show, stderr.print
