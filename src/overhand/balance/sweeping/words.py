"""A sweep in words and tables."""

from __future__ import annotations

from collections.abc import Callable

from overhand.balance.showing import text
from overhand.balance.showing.text import Section, Summary, Table, percent, points
from overhand.balance.trust import Data, named


def summary(report: Data) -> Summary:
    headline = (
        f"{report['label']}: {report['games']:,} games at each value under {report['agent']}, on the same "
        f"seeds from seed {report['seed']}. Brackets hold 95% intervals."
    )
    return Summary(
        report, headline, [_answer(report)], _remarks(report), [Section("values", _table(report), "curve")]
    )


def records(report: Data) -> dict[str, list[Data]]:
    return {"values": report["values"]}


def _table(report: Data) -> Table:
    columns: dict[str, tuple[str, Callable[..., str]]] = {
        f"Wins of {report['subject']}": ("win_rate", percent)
    }
    if report["card"]:
        columns |= {"Games played in": ("played", percent), "Effect": ("effect", points)}
    else:
        columns[f"Length in {report['length_unit']}"] = "length", text.length
    rows = [
        [
            str(row["value"]),
            ", ".join(["now"] * (row["value"] == report["now"]) + ["even"] * row["even"]),
            *(spell(row[key]) for key, spell in columns.values()),
        ]
        for row in report["values"]
    ]
    note = "The effect is how much having the card early changes the win rate, in points." * bool(
        report["card"]
    )
    return Table("The win rate at each value", ["Value", "", *columns], rows, note, text_columns=2)


def _answer(report: Data) -> str:
    rate = f"The win rate of {report['subject']}"
    if report["even"]:
        return f"{rate} is within chance of even at {', '.join(map(str, report['even']))}."
    if report["nearest"] is None:
        return "Every game was truncated, so there is no win rate."
    nearest = named(report["values"], report["nearest"], "value")
    figure = f"{nearest['value']}: {percent(nearest['win_rate'])}"
    return f"{rate} is within chance of even at no value. The nearest is {figure}."


def _remarks(report: Data) -> list[str]:
    rows, found = report["values"], []
    rates = [row["win_rate"]["interval"] for row in rows if row["win_rate"]]
    if len(rates) > 1 and max(low for low, _ in rates) <= min(high for _, high in rates):
        found.append("These games do not tell the values apart. Play more, or this number matters little.")
    if len(holders := report["decks_with_card"]) > 1:
        found.append(f"The change applies to every deck that has the card: {', '.join(holders)}.")
    for row in rows:
        found += text.seldom_played(report, f"{report['card']} at {row['value']}", row["played"])
    if truncated := sum(row["truncated"] for row in rows):
        found.append(f"Truncated and left out: {truncated:,} games.")
    return found
