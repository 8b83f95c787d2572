"""The best deck in words and tables."""

from __future__ import annotations

from overhand.balance.showing.text import Section, Summary, Table, percent
from overhand.balance.trust import Data


def summary(report: Data) -> Summary:
    headline = (
        f"{report['search_games']:,} games of search under {report['agent']}, seed {report['seed']}, and "
        f"then {report['games']:,} on fresh seeds for the win rates: {report['truncated']:,} truncated. "
        "Brackets hold 95% intervals."
    )
    sections = [Section("deck", _deck_table(report))]
    if report["score"]:
        sections.append(Section("against", _field_table(report), "against"))
    if report["equilibrium"]:
        sections += [Section("mix", _mix_table(report), "mix"), Section("good", _good_table(report))]
    if len(report["steps"]) > 1:
        sections.append(Section("steps", Table("How the search went", [], [], _STEPS_NOTE), "steps"))
    return Summary(report, headline, _findings(report), _remarks(report), sections)


_STEPS_NOTE = "The leader's score against each round's opponents. It flatters, since the luckiest deck leads."


def records(report: Data) -> dict[str, list[Data]]:
    decks = report["equilibrium"]["decks"] if report["equilibrium"] else []
    return {
        "cards": report["cards"],
        "against": report["against"],
        "steps": report["steps"],
        "mix": [{key: deck[key] for key in ("name", "share", "against_mix", "good")} for deck in decks],
        "matchups": [
            {"deck": deck["name"], "against": other, "win_rate": rate}
            for deck in decks
            for other, rate in deck["against"].items()
        ],
        "lists": [
            {"deck": deck["name"], "section": section, "name": name, "copies": copies}
            for deck in decks
            for section, counts in deck["sections"].items()
            for name, copies in counts.items()
        ],
    }


def _deck_table(report: Data) -> Table:
    rows = [
        [
            card["name"] + " (kept)" * card["kept"],
            card["section"],
            ", ".join(card["decks"]) or "none",
            str(card["copies"]),
        ]
        for card in report["cards"]
    ]
    return Table(
        "The best deck found", ["Card", "Section", "The field's decks with it", "Copies"], rows, "", 3
    )


def _field_table(report: Data) -> Table:
    rows = [[row["name"], percent(row["win_rate"])] for row in report["against"]]
    return Table(
        "Against the field", ["Opponent", "Wins"], [*rows, ["The whole field", percent(report["score"])]]
    )


def _mix_table(report: Data) -> Table:
    mix = report["equilibrium"]
    rows = [[deck["name"], f"{deck['share']:.1%}", f"{deck['against_mix']:.1%}"] for deck in mix["decks"]]
    note = (
        "None of these decks beats a player who picks one by these shares. Close decks can trade shares by "
        f"luck: every two played at least {mix['fewest_games']:,} games."
    )
    return Table("The equilibrium mix", ["Deck", "Share", "Wins against the mix"], rows, note)


def _good_table(report: Data) -> Table:
    mix = report["equilibrium"]
    good = ", ".join(deck["name"] for deck in mix["decks"] if deck["good"])
    rows = [
        [label, ", ".join(mix[key]) or "no card"]
        for label, key in (("All take", "in_every_good_deck"), ("None takes", "in_no_good_deck"))
    ]
    note = f"The good decks are the rounds' winners and any other in the mix: {good}."
    return Table("What good decks take", ["", "Cards"], rows, note, text_columns=2)


def _findings(report: Data) -> list[str]:
    if not report["score"]:
        return ["No game on fresh seeds was finished, so the deck has no win rate."]
    return [f"The best deck found wins {percent(report['score'])} against the field."]


def _remarks(report: Data) -> list[str]:
    found = []
    if not report["steps"]:
        found.append(
            "The search ended before its first step, so this is only where it began. Give it longer."
        )
    if new := list(dict.fromkeys(card["name"] for card in report["cards"] if not card["decks"])):
        found.append(f"It takes cards that no deck of the field has: {', '.join(new)}.")
    if not report["confirmation"]:
        found.append(
            f"The deck suits {report['agent']}, and leaves out any card that this agent plays badly."
        )
    return found
