"""Reports in plain text, for the terminal and the page alike."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from overhand.balance.cards import RARE
from overhand.balance.estimates import Estimate
from overhand.balance.fields import BUNDLED
from overhand.balance.trust import FAILS, UNSURE, Data
from overhand.cards.spelling import quote

NO_FIGURE = "-"


@dataclass(frozen=True)
class Table:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""
    text_columns: int = 1
    """How many columns come before the figures."""

    def without(self, heading: str) -> Table:
        """The table less one of its text columns."""
        gone = self.headings.index(heading)
        headings, *rows = ([*row[:gone], *row[gone + 1 :]] for row in (self.headings, *self.rows))
        return Table(self.title, headings, rows, self.note, self.text_columns - 1)


@dataclass(frozen=True)
class Section:
    id: str
    table: Table
    """If it has no rows, only a page shows the section."""
    plot: str | None = None
    """The name of a function in `plots`, which may need Matplotlib to be imported."""


@dataclass(frozen=True)
class Summary:
    """What a tool has to say, to which this adds what every report says of how far to trust it."""

    report: Data
    headline: str
    own_findings: Sequence[str]
    own_remarks: Sequence[str]
    own_sections: Sequence[Section]

    @property
    def sources(self) -> list[str]:
        if "before" not in self.report:
            return [_source(self.report)]
        return [f"{side.capitalize()}: {_source(self.report[side])}" for side in ("before", "after")]

    @property
    def findings(self) -> list[str]:
        """What a designer should look at first."""
        report, found = self.report, list(self.own_findings)
        if confirmation := report["confirmation"]:
            stronger = confirmation["agent"]
            found += [
                f"Does not hold under {stronger}: {row['finding']}. It finds {_figure(row, 'again')}."
                for row in confirmation["findings"]
                if row["verdict"] == FAILS
            ]
            found += [
                f"Blame {report['agent']} and not the card: it plays {row['card']} in "
                f"{percent(row['first'])} of its chances, and {stronger} in {percent(row['again'])}."
                for row in confirmation["overlooked"]
            ]
        return found

    @property
    def remarks(self) -> list[str]:
        """What the games did not show."""
        stopped = ["Stopped early by Ctrl-C. This is the result so far."] * self.report["interrupted"]
        return [*self.own_remarks, *stopped]

    @property
    def confirmation(self) -> Section | None:
        if not (confirmation := self.report["confirmation"]) or not (checked := confirmation["findings"]):
            return None
        rows = [
            [row["finding"], row["verdict"], _figure(row, "first"), _figure(row, "again")] for row in checked
        ]
        unsure = " More of them, with --confirm-games, would settle what is unsure."
        note = f"From {confirmation['games']:,} games on fresh seeds." + unsure * any(
            row[1] == UNSURE for row in rows
        )
        headings = ["Finding", "Verdict", self.report["agent"], confirmation["agent"]]
        return Section(
            "confirmation", Table(f"Played again under {confirmation['agent']}", headings, rows, note, 2)
        )

    @property
    def sections(self) -> list[Section]:
        return [*self.own_sections, *filter(None, [self.confirmation])]


def percent(share: Estimate | None) -> str:
    if share is None:
        return NO_FIGURE
    low, high = share["interval"]
    return f"{share['value']:.1%} ({100 * low:.1f}-{100 * high:.1f})"


def points(effect: Estimate | None) -> str:
    return _signed(effect, 100, 1)


def length(mean: Estimate | None) -> str:
    if mean is None:
        return NO_FIGURE
    low, high = mean["interval"]
    return f"{mean['value']:.1f} ({low:.1f}-{high:.1f})"


def length_change(change: Estimate | None) -> str:
    return _signed(change, 1, 2)


def seldom_played(report: Data, card: str, played: Estimate | None) -> list[str]:
    """A remark on a card that the agent leaves alone, unless a stronger one has shown whose fault it is."""
    if not played or played["interval"][1] >= RARE:
        return []
    if (confirmation := report["confirmation"]) and any(
        row["card"] == card for row in confirmation["overlooked"]
    ):
        return []
    return [f"{report['agent']} hardly plays {card}. That may be the agent's fault, and not the card's."]


def _signed(change: Estimate | None, scale: int, digits: int) -> str:
    if change is None:
        return NO_FIGURE
    value, low, high = (f"{scale * one:+z.{digits}f}" for one in (change["value"], *change["interval"]))
    return f"{value} ({low} to {high})"


def _figure(finding: Data, key: str) -> str:
    return {"share": percent, "points": points, "length": length_change}[finding["unit"]](finding[key])


def _source(source: Data) -> str:
    sheet = source["sheet"]
    cards = {None: "The game's own pack", BUNDLED: "The bundled sheet"}.get(sheet)
    cards = cards or f"The sheet {sheet if sheet.isprintable() else quote(sheet)}"
    return f"{cards}, rules version {source['rules_version']}, fingerprint {source['fingerprint']}."
