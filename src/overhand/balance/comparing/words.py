"""The comparison in words and tables."""

from __future__ import annotations

from collections.abc import Callable

from overhand.balance.estimates import Estimate
from overhand.balance.showing import text
from overhand.balance.showing.text import NO_FIGURE, Section, Summary, Table, points
from overhand.balance.trust import Data

CARDS_TOLD = 12
"""Beyond the edited cards, the most that a table lists."""


def summary(report: Data) -> Summary:
    headline = (
        f"{report['games']:,} games of each version under {report['agent']}, on the same seeds from seed "
        f"{report['seed']}: {report['went_differently']:,} ended differently. Brackets hold 95% intervals."
    )
    tables = {"edits": _edit_table(report), "changes": _change_table(report), "cards": _card_table(report)}
    plots = {"changes": "changes", "cards": "card_changes"}
    sections = [Section(id, table, plots.get(id)) for id, table in tables.items() if table.rows]
    return Summary(report, headline, _what_moved(report), _remarks(report), sections)


def records(report: Data) -> dict[str, list[Data]]:
    return {
        "edits": report["edits"],
        "decks": [{"name": deck["name"], **deck["win_rate"]} for deck in report["decks"]],
        "game": [
            {"measure": "first_player", **report["first_player"]["win_rate"]},
            {"measure": "length", **report["length"]["mean"]},
        ],
        "cards": report["cards"],
    }


def win_rates(report: Data) -> list[tuple[str, Data]]:
    """Each deck's and the first player's, with what to call them."""
    decks = [
        (" → ".join(dict.fromkeys((deck["name_before"], deck["name"]))), deck["win_rate"])
        for deck in report["decks"]
        if len(report["decks"]) > 1
    ]
    return [*decks, (report["first_player"]["who"], report["first_player"]["win_rate"])]


def cards_told(report: Data) -> list[Data]:
    """The edited cards, those that only one version plays with, and those whose figures moved most."""

    def is_swapped(card: Data) -> bool:
        return (card["played"]["before"] is None) != (card["played"]["after"] is None)

    own = [card for card in report["cards"] if card["edited"] or is_swapped(card)]
    moved = [card for card in report["cards"] if card["played"]["moved"] or card["effect"]["moved"]]
    return own + [card for card in moved if card not in own][:CARDS_TOLD]


def _levels(figure: Data, spell: Callable[[float], str]) -> list[str]:
    return [spell(figure[side]["value"]) if figure[side] else NO_FIGURE for side in ("before", "after")]


def _share(value: float) -> str:
    return f"{value:.1%}"


def _points(value: float) -> str:
    return f"{100 * value:+z.1f}"


def _row(
    label: str, figure: Data, spell: Callable[[float], str], change: Callable[[Estimate | None], str]
) -> list[str]:
    return [label, "moved" if figure["moved"] else "", *_levels(figure, spell), change(figure["change"])]


def _edit_table(report: Data) -> Table:
    rows = [
        [
            edit["kind"].capitalize(),
            *("" if edit[key] is None else str(edit[key]) for key in edit if key != "kind"),
        ]
        for edit in report["edits"]
    ]
    return Table("Edits", ["Edit", "Name", "Part", "Before", "After"], rows, text_columns=5)


def _change_table(report: Data) -> Table:
    length = report["length"]
    rows = [
        *(_row(f"Wins of {name}", rate, _share, points) for name, rate in win_rates(report)),
        _row(f"Mean length in {length['unit']}", length["mean"], "{:.2f}".format, text.length_change),
    ]
    note = "Win rates change in percentage points. A figure has moved if luck cannot explain its change."
    return Table("Decks, seats and length", ["Measure", "", "Before", "After", "Change"], rows, note, 2)


def _card_table(report: Data) -> Table:
    rows = [
        [
            card["name"],
            " → ".join(_levels(card["played"], _share)),
            points(card["played"]["change"]),
            " → ".join(_levels(card["effect"], _points)),
            points(card["effect"]["change"]),
        ]
        for card in cards_told(report)
    ]
    note = (
        "Edited cards, and those that moved most. A card's effect is how much having it early changes "
        "the win rate, in points, as in the balance report."
    )
    return Table("Cards", ["Card", "Games played in", "Change", "Effect", "Change"], rows, note)


def _what_moved(report: Data) -> list[str]:
    def told(what: str, figure: Data, spell: Callable[[float], str], change: str) -> list[str]:
        if not figure["moved"]:
            return []
        before, after = _levels(figure, spell)
        verb = "rose" if figure["change"]["value"] > 0 else "fell"
        return [f"{what} {verb} from {before} to {after}: {change}."]

    found = []
    for name, rate in win_rates(report):
        found += told(f"The win rate of {name}", rate, _share, f"{points(rate['change'])} points")
    length = report["length"]["mean"]
    change = f"{text.length_change(length['change'])} {report['length']['unit']}"
    found += told("The mean length", length, "{:.2f}".format, change)
    for card in (card for card in report["cards"] if card["edited"]):
        effect = card["effect"]
        found += told(f"The effect of {card['name']}", effect, _points, f"{points(effect['change'])} points")
    return found


def _remarks(report: Data) -> list[str]:
    found = [] if report["edits"] else ["The two versions are the same."]
    if report["edits"] and not _what_moved(report):
        found.append("No win rate or length moved by more than luck explains.")
    tested = {card["name"]: card for card in report["cards"]}
    edited = dict.fromkeys(
        edit["name"] for edit in report["edits"] if edit["kind"] in ("card changed", "card added")
    )
    lists = {
        "Edited, but in no deck, so not tested": [name for name in edited if name not in tested],
        "In only one version, so not played": [
            edit["name"] for edit in report["edits"] if edit["kind"] in ("deck added", "deck removed")
        ],
    }
    found += [f"{what}: {', '.join(names)}." for what, names in lists.items() if names]
    for name in (name for name in edited if name in tested):
        found += text.seldom_played(report, name, tested[name]["played"]["after"])
    if any((truncated := report["truncated"]).values()):
        found.append(
            f"Truncated and left out: {truncated['before']:,} games before, {truncated['after']:,} after."
        )
    return found
