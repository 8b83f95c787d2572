"""The reports' plots, each as an `<svg>` element in which names stay text."""

from __future__ import annotations

import io
import math
import warnings
from collections.abc import Callable, Sequence
from functools import wraps
from itertools import groupby
from typing import Any, ParamSpec

import matplotlib.style
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from overhand.balance.cards import FAR
from overhand.balance.comparing.words import cards_told, win_rates
from overhand.balance.estimates import Estimate
from overhand.balance.standings.words import effect_heading, ending_words
from overhand.balance.trust import FAIR, Data

# report.css finds INK by its value, to lighten it on a dark page.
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
def decks(report: Data) -> Figure:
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


def endings(report: Data) -> str:
    def label(ending: dict[str, Any]) -> str:
        return ending_words(report, ending) + (": draw" if ending["outcome"] == "draw" else "")

    return shares([{**ending, "label": label(ending)} for ending in report["endings"]])


@_as_svg
def effects(report: Data) -> Figure:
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
def lengths(report: Data) -> Figure:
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


@_as_svg
def changes(report: Data) -> Figure:
    return _changes([(name, rate["change"], rate["moved"]) for name, rate in win_rates(report)], "win rate")


@_as_svg
def card_changes(report: Data) -> Figure:
    effects = [(card["name"], card["effect"]) for card in cards_told(report)]
    return _changes([(name, effect["change"], effect["moved"]) for name, effect in effects], "effect")


@_as_svg
def curve(report: Data) -> Figure:
    """A sweep's win rates, with the even ones in green and a line at the present value."""
    rows = [row for row in report["values"] if row["win_rate"]]
    values = [row["value"] for row in rows]
    figure, axes = _rates_against(
        _short(report["option"] or report["label"], 2), f"Wins of {_short(report['subject'])}"
    )
    axes.plot(values, [row["win_rate"]["value"] for row in rows], color=BLUE, linewidth=1)
    for row in rows:
        colour = GREEN if row["even"] else BLUE
        axes.plot([row["value"]] * 2, row["win_rate"]["interval"], color=colour, linewidth=1.5)
        axes.plot(row["value"], row["win_rate"]["value"], "o", color=colour, markersize=4.5)
    if values and report["now"] is not None and values[0] <= report["now"] <= values[-1]:
        axes.axvline(report["now"], color=GREY, linewidth=0.8, linestyle=":")
        axes.annotate("now", (report["now"], 1), xycoords=("data", "axes fraction"), ha="center", va="bottom")
    return figure


@_as_svg
def against(report: Data) -> Figure:
    figure, axes = _shares([(row["name"], row["win_rate"], False) for row in report["against"]], "Wins")
    axes.axvline(0.5, color=GREY, linewidth=0.8, zorder=1)
    axes.set_xlim(min(0.45, axes.get_xlim()[0]), 1.01)
    return figure


@_as_svg
def mix(report: Data) -> Figure:
    decks = report["equilibrium"]["decks"]
    figure, axes = _shares([(deck["name"], None, False) for deck in decks], "Share of the mix")
    axes.barh(range(len(decks)), [deck["share"] for deck in decks], height=0.6, color=BLUE)
    return figure


@_as_svg
def steps(report: Data) -> Figure:
    figure, axes = _rates_against("Games played", "The leader's score")
    figure.set_figwidth(PAGE_INCHES)
    for _, of_round in groupby(report["steps"], key=lambda step: step["round"]):
        games, scores = zip(*((step["games"], step["score"]) for step in of_round), strict=True)
        axes.plot(games, scores, "o-", color=BLUE, linewidth=1, markersize=3.5)
    axes.xaxis.set_major_formatter("{x:,.0f}")
    return figure


def _rates_against(across: str, up: str) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(PANEL_INCHES, 2.6))
    axes = figure.subplots()
    axes.axhline(0.5, color=GREY, linewidth=0.8, zorder=1)
    axes.set(xlabel=across, ylabel=up)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y")
    return figure, axes


def _changes(points: Sequence[Point], what: str) -> Figure:
    figure, axes = _shares(points, f"Change in {what}, in points")
    reach = 1.1 * max([0.02, *(abs(end) for _, change, _ in points if change for end in change["interval"])])
    axes.axvline(0, color=GREY, linewidth=0.8, zorder=1)
    axes.set_xlim(-reach, reach)
    axes.xaxis.set_major_formatter(lambda change, _: f"{100 * change:+.3g}" if abs(change) > 1e-9 else "0")
    return figure


def _short(name: str, times: int = 1) -> str:
    most = times * LONGEST_LABEL
    return name if len(name) <= most else name[: most - 1] + "…"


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
    axes.set_yticks(range(len(points)), [_short(name) for name, _, _ in points])
    axes.set_ylim(rows - 0.4, -0.6)
    axes.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.grid()
