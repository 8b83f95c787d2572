"""The report in words and tables of plain text, for the terminal and the page alike."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from overhand.balance.cards import FAR, HARDLY_PLAYED, NEVER_PLAYED
from overhand.balance.estimates import Estimate
from overhand.balance.report import FAIR, Report
from overhand.engine.registry import definition_named

NO_FIGURE = "-"
FAIR_RANGE = f"{FAIR[0]:.0%} to {FAIR[1]:.0%}"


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


def percent(share: Estimate | None) -> str:
    if share is None:
        return NO_FIGURE
    low, high = share["interval"]
    return f"{share['value']:.1%} ({100 * low:.1f}-{100 * high:.1f})"


def points(effect: Estimate | None) -> str:
    if effect is None:
        return NO_FIGURE
    low, high = effect["interval"]
    return f"{100 * effect['value']:+z.1f} ({100 * low:+z.1f} to {100 * high:+z.1f})"


def headline(report: Report) -> str:
    return (
        f"{report['games']:,} games under {report['agent']}, seed {report['seed']}: {report['draws']:,} "
        f"drawn, {report['truncated']:,} truncated. Win rates count a draw as a half and leave truncated "
        "games out. Brackets hold 95% intervals."
    )


def has_draws(report: Report) -> bool:
    return any(deck["early_draws"] for deck in report["decks"])


def effect_heading(report: Report) -> str:
    return f"Win rate change when {'drawn early' if has_draws(report) else 'played first'}"


def warnings(report: Report) -> list[str]:
    """What a designer should look at first."""
    found = [
        f"The deck {deck['name']} is {deck['verdict']}: it wins {percent(deck['win_rate'])}."
        for deck in report["decks"]
        if deck["verdict"] in ("too strong", "too weak")
    ]
    for card in report["cards"]:
        for flag in card["flags"]:
            if flag == NEVER_PLAYED:
                found.append(f"{card['name']} is {flag}, in {card['played']['count']:,} games with it.")
            elif flag == HARDLY_PLAYED:
                found.append(f"{card['name']} is {flag}: {percent(card['played_when_drawn'])} if drawn.")
            else:
                change = f"{effect_heading(report).lower()}, {points(card['effect'])} points"
                found.append(f"{card['name']} is {flag}: {change}.")
    return found


def remarks(report: Report) -> list[str]:
    """What the games did not show."""
    cards = report["cards"]
    unplayed = [card for card in cards if card["played"] and not card["played"]["value"]]
    lists = {
        f"Too few games to place in or out of {FAIR_RANGE}": [
            deck["name"] for deck in report["decks"] if deck["verdict"] == "unsure"
        ],
        "Not played, but in too few games to flag": [card["name"] for card in unplayed if not card["flags"]],
        "In no deck, so not tested": report["cards_in_no_deck"],
    }
    found = [f"{what}: {', '.join(names)}." for what, names in lists.items() if names]
    return found if warnings(report) or not cards else ["No deck or card is flagged.", *found]


def deck_table(report: Report) -> Table | None:
    if len(decks := report["decks"]) < 2:
        return None
    rows = [
        [
            deck["name"],
            deck["verdict"] or NO_FIGURE,
            percent(deck["win_rate"]),
            *("" if other is deck else percent(deck["against"][other["name"]]) for other in decks),
        ]
        for deck in decks
    ]
    headings = ["Deck", FAIR_RANGE, "Wins overall", *(f"against {deck['name']}" for deck in decks)]
    return Table("Deck against deck", headings, rows, text_columns=2)


def game_table(report: Report) -> Table:
    first, length = report["first_player"], report["length"]
    rows = [[f"Wins of {first['who']}", percent(first["win_rate"])]]
    if mean := length["mean"]:
        low, high = mean["interval"]
        ranks = length["percentiles"]
        rows += [
            [f"Mean length in {length['unit']}", f"{mean['value']:.1f} ({low:.1f}-{high:.1f})"],
            ["Median length", str(ranks["50"])],
            ["Middle 90% of lengths", f"{ranks['5']} to {ranks['95']}"],
        ]
    return Table("First player and length", ["Measure", "Value"], rows)


def ending_words(report: Report, ending: dict[str, Any]) -> str:
    words = definition_named(report["game"]).endings[ending["reason"]]
    return words[0].upper() + words[1:]


def ending_table(report: Report) -> Table:
    rows = [
        [ending_words(report, ending), ending["outcome"], f"{ending['games']:,}", percent(ending["share"])]
        for ending in report["endings"]
    ]
    return Table("How games end", ["Reason", "Outcome", "Games", "Share"], rows, text_columns=2)


def own_tables(report: Report) -> list[Table]:
    return [
        Table(
            table["title"],
            ["", "Out of", "Share"],
            [
                [row["label"], f"{row['share']['count'] if row['share'] else 0:,}", percent(row["share"])]
                for row in table["rows"]
            ],
        )
        for table in report["tables"]
    ]


def card_table(report: Report) -> Table | None:
    if not report["cards"]:
        return None
    rates = {"played": "Games played in"} | ({"played_when_drawn": "If drawn"} if has_draws(report) else {})
    rows = [
        [
            card["name"],
            _decks_of(report, card),
            ", ".join(card["flags"]),
            *(percent(card[rate]) for rate in rates),
            points(card["effect"]),
        ]
        for card in report["cards"]
    ]
    headings = ["Card", "Decks", "Flag", *rates.values(), effect_heading(report)]
    return Table("Cards", headings, rows, _card_note(report), text_columns=3)


def _decks_of(report: Report, card: dict[str, Any]) -> str:
    return "all" if len(card["decks"]) == len(report["decks"]) > 1 else ", ".join(card["decks"])


def _card_note(report: Report) -> str:
    tested = sum(card["effect"] is not None for card in report["cards"])
    if has_draws(report):
        counts = sorted({deck["early_draws"] for deck in report["decks"]})
        span = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
        compared = f"games with the card in a deck's first {span} draws against the same decks' other games."
    else:
        compared = (
            "games with the card played first against the same decks' other games. Nothing is drawn in this "
            "game, so the agent's choice is part of that figure."
        )
    return (
        f"The change is in percentage points, and sets {compared} A card is flagged if its change is surely "
        f"beyond {100 * FAR:.0f} points (less between uneven decks), allowing for the {tested} compared."
    )
