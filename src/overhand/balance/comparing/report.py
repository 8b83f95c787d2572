"""The comparison of two versions as JSON data."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from overhand.agents.functions import FunctionAgent
from overhand.agents.interface import Agent
from overhand.arena.intervals import Z_95
from overhand.balance import estimates, trust
from overhand.balance.cards import Evidence, early_draws, gather_evidence
from overhand.balance.comparing.edits import find_edits
from overhand.balance.comparing.pairing import paired, play_alike
from overhand.balance.estimates import Estimate, Influence, Trials
from overhand.balance.fields import Field
from overhand.balance.running import CONFIRM_FROM, MOST_GAMES, Study
from overhand.balance.sample import Matchup, fixtures_of, play_fixtures
from overhand.balance.standings.report import deck_wins, first_player_wins, lengths
from overhand.balance.trust import Data, Finding, named
from overhand.cards.spelling import fold
from overhand.engine.checks import whole_number
from overhand.errors import OptionError

SMALL = 0.05
"""A change in a win rate that was not seen is confirmed if it is surely less than this."""

Figure = tuple[Estimate, Influence] | None


def make_report(before: Field, after: Field, study: Study, games: int) -> Data:
    if before.game.id != after.game.id:
        raise OptionError(
            f"compare takes two versions of one game, not {before.game.id} and {after.game.id}."
        )
    knows_places = any(map(_is_users_code, filter(None, (study.agent, study.stronger))))
    fields, edits = paired(before, after, may_move_cards=not knows_places), find_edits(before, after)
    edited = {edit["name"] for edit in edits if edit["kind"].startswith("card")}

    def play(agent: Agent, games: int, first: int) -> Data | None:
        olds, news = (fixtures_of(field, games, first=first) for field in fields)
        touched = [at for at, pair in enumerate(zip(olds, news, strict=True)) if not play_alike(agent, *pair)]
        if not (played := play_fixtures(study, agent, [*olds, *(news[at] for at in touched)])):
            return None
        old, again = played[: len(olds)], dict(zip(touched, played[len(olds) :], strict=True))
        counts = {"games": _games(old), "played": _games(played)}
        return counts | _Versions(*fields, old, [again.get(at, one) for at, one in enumerate(old)]).figures(
            edited
        )

    if not (figures := play(study.agent, whole_number("games", games, 1, MOST_GAMES), 0)):
        raise KeyboardInterrupt
    ending = trust.conclusion(
        study,
        figures,
        list(_findings(figures)),
        lambda agent: play(agent, study.confirm_games, CONFIRM_FROM),
        lambda figures: {card["name"]: card["played"]["after"] for card in figures["cards"]},
    )
    sources = {"before": trust.source_of(before), "after": trust.source_of(after)}
    return trust.heading("compare", after, study) | sources | {"edits": edits} | figures | ending


def _is_users_code(agent: Agent) -> bool:
    """Such an agent may know a card by its place in the sheet."""
    return isinstance(agent, FunctionAgent) or agent.users_part() is not None


def _games(matchups: Sequence[Matchup]) -> int:
    return sum(matchup.results.counted.size for matchup in matchups)


def _went_differently(old: Matchup, new: Matchup) -> int:
    one, other = old.results, new.results
    differs = (one.first_points != other.first_points) | (one.length != other.length)
    return int((differs | (one.end_reason != other.end_reason)).sum())


def _ratio(trials: Trials, estimate: Callable[[NDArray[Any], NDArray[Any]], Estimate | None]) -> Figure:
    ratio = estimate(*estimates.pooled(trials)) if trials else None
    return (ratio, estimates.influence_on_ratio(trials, ratio)) if ratio else None


@dataclass
class _Versions:
    before: Field
    after: Field
    old: Sequence[Matchup]
    new: Sequence[Matchup]

    def __post_init__(self) -> None:
        self.differing = [_went_differently(*pair) for pair in zip(self.old, self.new, strict=True)]

    def figures(self, edited: set[str]) -> Data:
        measures, tests = self.after.measures, len(self.after.decks) + 2
        decks = [
            {"name": name, "name_before": self.before.names[deck], "win_rate": self._deck(deck, tests)}
            for deck, name in enumerate(self.after.names)
        ]
        old, new = (_ratio(first_player_wins(one), estimates.share) for one in self._runs)
        first = self._change(old, new, tests)
        old, new = (_ratio(lengths(one), estimates.mean) for one in self._runs)
        length = self._change(old, new, tests)
        truncated = [sum(int((~one.results.counted).sum()) for one in run) for run in self._runs]
        return {
            "went_differently": sum(self.differing),
            "truncated": dict(zip(("before", "after"), truncated, strict=True)),
            "decks": decks,
            "first_player": {"who": measures.first_player, "win_rate": first},
            "length": {"unit": measures.length_unit, "mean": length},
            "cards": self._cards(edited),
        }

    @property
    def _runs(self) -> tuple[Sequence[Matchup], Sequence[Matchup]]:
        return self.old, self.new

    def _deck(self, deck: int, tests: int) -> Data:
        old, new = (_ratio(deck_wins(run, deck), estimates.share) for run in self._runs)
        return self._change(old, new, tests)

    def _cards(self, edited: set[str]) -> list[Data]:
        """The edited cards, and then the others by how far their effect has moved."""
        early = np.minimum(early_draws(self.before, self.old), early_draws(self.after, self.new)).tolist()
        names: dict[Any, str] = {}
        played, effects = [], []
        for field, run in zip((self.before, self.after), self._runs, strict=True):
            evidence = gather_evidence(field, run, early)
            names |= {fold(card.name): card.name for card in evidence}
            playable = {card: one for card, one in evidence.items() if field.card_game.is_playable(card)}
            played.append(
                {fold(card.name): _ratio(one.plays, estimates.share) for card, one in playable.items()}
            )
            effects.append({fold(card.name): _effect(one) for card, one in evidence.items()})
        rows: list[Data] = [
            {
                "name": name,
                "edited": name in edited,
                "played": self._change(played[0].get(key), played[1].get(key), len(names)),
                "effect": self._change(effects[0].get(key), effects[1].get(key), len(names)),
            }
            for key, name in names.items()
        ]
        return sorted(rows, key=lambda row: (not row["edited"], -_size(row["effect"])))

    def _change(self, before: Figure, after: Figure, tests: int) -> Data:
        """`moved` allows for the number of figures of a kind, as the balance report's flags do."""
        change, moved = None, False
        if before and after:
            value, count = after[0]["value"] - before[0]["value"], min(before[0]["count"], after[0]["count"])
            error = estimates.paired_error(before[1], after[1])
            if value or any(self.differing[matchup] for matchup in {*before[1], *after[1]}):
                error = math.hypot(
                    error, 1 / count
                )  # one more game that went the other way leaves some doubt
            change = Estimate(value=value, interval=[value - Z_95 * error, value + Z_95 * error], count=count)
            enough = count >= 2 * estimates.FEWEST_IN_A_GROUP
            moved = enough and abs(value) > estimates.corrected_z(tests) * error
        return {"before": before and before[0], "after": after and after[0], "change": change, "moved": moved}


def _effect(evidence: Evidence) -> Figure:
    return (evidence.effect.estimate(), evidence.effect.influence) if evidence.effect else None


def _size(figure: Data) -> float:
    return abs(figure["change"]["value"]) if figure["change"] else 0.0


def _findings(figures: Data) -> Iterator[Finding]:
    for deck in figures["decks"]:
        yield from _finding(
            figures, f"The win rate of {deck['name']}", _of("decks", deck["name"], "win_rate")
        )
    who = figures["first_player"]["who"]
    yield from _finding(figures, f"The win rate of {who}", lambda data: data["first_player"]["win_rate"])
    if (length := figures["length"]["mean"])["moved"]:
        value = length["change"]["value"]
        yield Finding(
            f"Games are {'longer' if value > 0 else 'shorter'}",
            lambda data: data["length"]["mean"]["change"],
            unit="length",
            **trust.beyond(value, 0),
        )
    for card in (card for card in figures["cards"] if card["edited"]):
        for key, what in ("played", "play rate"), ("effect", "effect"):
            if card[key]["moved"]:
                yield from _finding(figures, f"The {what} of {card['name']}", _of("cards", card["name"], key))


def _of(table: str, name: str, key: str) -> Callable[[Data], Data]:
    return lambda data: named(data[table], name)[key]


def _finding(figures: Data, what: str, read: Callable[[Data], Data]) -> Iterator[Finding]:
    if not (change := read(figures)["change"]):
        return
    if read(figures)["moved"]:
        verb, claim = "rose" if change["value"] > 0 else "fell", trust.beyond(change["value"], 0)
    else:
        verb, claim = "hardly moved", {"low": -SMALL, "high": SMALL}
    if verb != "hardly moved" or abs(change["value"]) < SMALL:
        yield Finding(f"{what} {verb}", lambda data: read(data)["change"], unit="points", **claim)
