"""The report's plots, each as an `<svg>` element in which names stay text."""

from __future__ import annotations

import io
import math
import warnings
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, ParamSpec

import matplotlib.style
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from overhand.balance.cards import FAR
from overhand.balance.estimates import Estimate
from overhand.balance.report import FAIR, Report
from overhand.balance.tables import effect_heading, ending_words

# balance.css finds INK by its value, to lighten it on a dark page.
INK, GREY, BLUE, RED, GREEN = "#20252b", "#8a929b", "#2b7fcc", "#d6452b", "#3aa76d"
PAGE_INCHES, PANEL_INCHES = 11.6, 4.3
ROW_INCHES = 0.2
CARDS_IN_A_COLUMN = 12
LONGEST_LABEL = 26
MOST_BARS = 60

_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "overhand",  # the same report gives the same bytes
    "text.parse_math": False,  # a name may hold dollar signs
    "font.size": 8.5,
    "figure.constrained_layout.use": True,
    "axes.axisbelow": True,
    "axes.edgecolor": GREY,
    "grid.color": GREY,
    "grid.alpha": 0.25,
    "ytick.left": False,
    **{f"axes.spines.{edge}": False for edge in ("top", "right", "left")},
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), INK),
}

Point = tuple[str, Estimate | None, bool]
"""A label, its figure, and whether it is flagged."""

_Arguments = ParamSpec("_Arguments")


def _as_svg(plot: Callable[_Arguments, Figure]) -> Callable[_Arguments, str]:
    @wraps(plot)
    def draw(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> str:
        with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing")  # the browser's fonts draw the text
            out, metadata = io.StringIO(), dict.fromkeys(("Creator", "Date", "Format", "Type"))
            plot(*arguments, **keywords).savefig(out, format="svg", transparent=True, metadata=metadata)
        svg = out.getvalue()
        return svg[svg.index("<svg") :]

    return draw


@_as_svg
def decks(report: Report) -> Figure:
    points = [
        (deck["name"], deck["win_rate"], deck["verdict"] in ("too strong", "too weak"))
        for deck in report["decks"]
    ]
    figure, axes = _shares(points, "Wins against the other decks")
    axes.axvspan(*FAIR, color=GREEN, alpha=0.13, linewidth=0, zorder=0)
    low, high = axes.get_xlim()
    axes.set_xlim(min(low, FAIR[0] - 0.1), max(high, FAIR[1] + 0.1))
    return figure


@_as_svg
def shares(rows: Sequence[dict[str, Any]]) -> Figure:
    figure, axes = _shares([(row["label"], row["share"], False) for row in rows], "")
    axes.set_xlim(0, min(1.02, 1.2 * axes.get_xlim()[1]))
    return figure


def endings(report: Report) -> str:
    def label(ending: dict[str, Any]) -> str:
        return ending_words(report, ending) + (": draw" if ending["outcome"] == "draw" else "")

    return shares([{**ending, "label": label(ending)} for ending in report["endings"]])


@_as_svg
def effects(report: Report) -> Figure:
    points = [
        (card["name"], card["effect"], bool(card["flags"])) for card in report["cards"] if card["effect"]
    ]
    columns = min(3, math.ceil(len(points) / CARDS_IN_A_COLUMN))
    rows = math.ceil(len(points) / columns)
    reach = 1.1 * max(FAR, *(abs(end) for _, effect, _ in points for end in effect["interval"]))
    figure = Figure(figsize=(PAGE_INCHES, 0.7 + ROW_INCHES * rows))
    for column, axes in enumerate(figure.subplots(1, columns, squeeze=False)[0]):
        _dots(axes, points[column * rows : (column + 1) * rows], rows)
        axes.axvline(0, color=GREY, linewidth=0.8, zorder=1)
        for side in -1, 1:
            axes.axvspan(side * FAR, side * reach, color=RED, alpha=0.08, linewidth=0, zorder=0)
        axes.set_xlim(-reach, reach)
        axes.xaxis.set_major_formatter(lambda change, _: f"{100 * change:+.0f}" if change else "0")
    figure.supxlabel(f"{effect_heading(report)}, in points", fontsize="medium")
    return figure


@_as_svg
def lengths(report: Report) -> Figure:
    values, counts = np.transpose(report["length"]["histogram"])
    step = math.ceil((values[-1] - values[0] + 1) / MOST_BARS)
    figure = Figure(figsize=(PANEL_INCHES, 1.5))
    axes = figure.subplots()
    edges = np.arange(values[0], values[-1] + step + 1, step) - 0.5
    axes.hist(values, edges.tolist(), weights=counts / counts.sum(), color=BLUE, rwidth=0.85)
    axes.set_xlabel(f"Length in {report['length']['unit']}")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y")
    return figure


def _shares(points: Sequence[Point], label: str) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(PANEL_INCHES, 0.5 + 1.25 * ROW_INCHES * len(points)))
    axes = figure.subplots()
    _dots(axes, points, len(points))
    axes.set_xlabel(label)
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return figure, axes


def _dots(axes: Axes, points: Sequence[Point], rows: int) -> None:
    """A dot and its interval for each point, from the top down."""
    for row, (_, estimate, flagged) in enumerate(points):
        if estimate:
            colour = RED if flagged else BLUE
            axes.plot(estimate["interval"], [row, row], color=colour, linewidth=1.5)
            axes.plot(estimate["value"], row, "o", color=colour, markersize=4.5, clip_on=False)
    labels = [
        name if len(name) <= LONGEST_LABEL else name[: LONGEST_LABEL - 1] + "…" for name, _, _ in points
    ]
    axes.set_yticks(range(len(points)), labels)
    axes.set_ylim(rows - 0.4, -0.6)
    axes.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.grid()
