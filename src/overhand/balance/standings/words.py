"""The balance report in words and tables."""

from __future__ import annotations

from typing import Any

from overhand.balance.cards import AGENTS_FAULT, FAR, HARDLY_PLAYED, NEVER_PLAYED
from overhand.balance.showing import text
from overhand.balance.showing.text import NO_FIGURE, Section, Summary, Table, percent, points
from overhand.balance.trust import FAIR, Data
from overhand.engine.registry import definition_named

FAIR_RANGE = f"{FAIR[0]:.0%} to {FAIR[1]:.0%}"


def summary(report: Data) -> Summary:
    """For the terminal. The page lays out the same tables in a way of its own."""
    decks = deck_table(report)
    tables = (
        card_table(report),
        game_table(report),
        ending_table(report),
        *own_tables(report),
        decks and decks.without(FAIR_RANGE),  # to fit 80 columns; the findings give the verdicts
    )
    sections = [Section("", table) for table in tables if table]
    return Summary(report, headline(report), warnings(report), remarks(report), sections)


def records(report: Data) -> dict[str, list[Data]]:
    decks = report["decks"]
    return {
        "decks": [{key: value for key, value in deck.items() if key != "against"} for deck in decks],
        "matchups": [
            {"deck": deck["name"], "against": other, "win_rate": rate}
            for deck in decks
            for other, rate in deck["against"].items()
        ],
        "cards": report["cards"],
        "game": [{"first_player": report["first_player"]["win_rate"], "length": report["length"]["mean"]}],
        "lengths": [{"length": length, "games": games} for length, games in report["length"]["histogram"]],
        "endings": report["endings"],
        "shares": [{"table": table["title"], **row} for table in report["tables"] for row in table["rows"]],
    }


def headline(report: Data) -> str:
    return (
        f"{report['games']:,} games under {report['agent']}, seed {report['seed']}: {report['draws']:,} "
        f"drawn, {report['truncated']:,} truncated. Win rates count a draw as a half and leave truncated "
        "games out. Brackets hold 95% intervals."
    )


def has_draws(report: Data) -> bool:
    return any(deck["early_draws"] for deck in report["decks"])


def effect_heading(report: Data) -> str:
    return f"Win rate change when {'drawn early' if has_draws(report) else 'played first'}"


def warnings(report: Data) -> list[str]:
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
            elif flag != AGENTS_FAULT:
                change = f"{effect_heading(report).lower()}, {points(card['effect'])} points"
                found.append(f"{card['name']} is {flag}: {change}.")
    return found


def remarks(report: Data) -> list[str]:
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
    flags = {flag for card in cards for flag in card["flags"]}
    if flags & {NEVER_PLAYED, HARDLY_PLAYED} and not report["confirmation"]:
        found.insert(
            0, f"If {report['agent']} leaves a card unplayed, the fault may be its own: --confirm tells."
        )
    return found if flags or warnings(report) or not cards else ["No deck or card is flagged.", *found]


def deck_table(report: Data) -> Table | None:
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


def game_table(report: Data) -> Table:
    first, length = report["first_player"], report["length"]
    rows = [[f"Wins of {first['who']}", percent(first["win_rate"])]]
    if mean := length["mean"]:
        ranks = length["percentiles"]
        rows += [
            [f"Mean length in {length['unit']}", text.length(mean)],
            ["Median length", str(ranks["50"])],
            ["Middle 90% of lengths", f"{ranks['5']} to {ranks['95']}"],
        ]
    return Table("First player and length", ["Measure", "Value"], rows)


def ending_words(report: Data, ending: dict[str, Any]) -> str:
    words = definition_named(report["game"]).endings[ending["reason"]]
    return words[0].upper() + words[1:]


def ending_table(report: Data) -> Table:
    rows = [
        [ending_words(report, ending), ending["outcome"], f"{ending['games']:,}", percent(ending["share"])]
        for ending in report["endings"]
    ]
    return Table("How games end", ["Reason", "Outcome", "Games", "Share"], rows, text_columns=2)


def own_tables(report: Data) -> list[Table]:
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


def card_table(report: Data) -> Table | None:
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


def _decks_of(report: Data, card: dict[str, Any]) -> str:
    return "all" if len(card["decks"]) == len(report["decks"]) > 1 else ", ".join(card["decks"])


def _card_note(report: Data) -> str:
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
