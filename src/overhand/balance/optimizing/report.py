"""Rounds of search for the best deck, and its figures on fresh seeds, as JSON data."""

from __future__ import annotations

import math
import numbers
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from time import perf_counter
from typing import Any

import numpy as np

from overhand.agents.interface import Agent
from overhand.balance import trust
from overhand.balance.fields import Field
from overhand.balance.optimizing.equilibrium import equilibrium, require_solver
from overhand.balance.optimizing.scoring import COUNTED, GAMES, Budget, Scorer, search_score, win_rate
from overhand.balance.optimizing.search import Search
from overhand.balance.running import CONFIRM_FROM, Study
from overhand.balance.sample import growing_parts
from overhand.balance.trust import Data, Finding, named
from overhand.cards import Card, Deck
from overhand.cards.card_game import require_card_format
from overhand.cards.from_python import DeckCounts
from overhand.cards.spelling import quote
from overhand.engine.checks import MAX_COUNT, shown, whole_number
from overhand.errors import OptionError

SECONDS = 60
MOST_ROUNDS = 30
FEWEST_GAMES = 200
"""For each round."""
FINAL, TABLE = 0.08, 0.12
"""The shares of the budget for the final figure, and for playing the decks of several rounds off."""
MOST_FINAL_GAMES = 40_000
FINAL_FROM = 2**40
"""The index of the final figure's first game, which no search reaches."""
AFTER_CTRL_C = 1.0
"""The seconds that the final figure gets then."""
SPREAD = 0.25
"""The weight that a round's opponents share evenly, so that its winner is more than a counter to one deck."""

Keep = Mapping[str, int] | Sequence[str] | None


def make_report(
    field: Field, study: Study, seconds: float | None, games: int | None, rounds: int, keep: Keep
) -> tuple[Data, Deck]:
    require_card_format(field.game.id)
    if (rounds := whole_number("rounds", rounds, 1, MOST_ROUNDS)) > 1:
        require_solver()
    kept, runner = _kept_cards(field, keep), study.runner
    budget = Budget(runner, *_limits(seconds, games, rounds))
    league = _League(field, study, budget, kept)
    league.play(rounds)
    best, searched = league.best, runner.done

    def measure(agent: Agent, games: int, first: int, deadline: float = math.inf) -> Data | None:
        return _figures(field, Scorer(field.game, study, agent, first), best, games, deadline)

    deadline = perf_counter() + AFTER_CTRL_C if runner.interrupted else budget.time_at(1)
    figures = measure(study.agent, min(MOST_FINAL_GAMES, budget.games_in(FINAL)), FINAL_FROM, deadline)
    figures = figures or {"games": 0, "truncated": 0, "score": None, "against": []}
    ending = trust.conclusion(
        study,
        figures,
        list(_findings(figures)),
        lambda agent: measure(agent, study.confirm_games, CONFIRM_FROM),
    )
    found = {
        **_listed(best),
        "cards": _card_rows(field, best, kept),
        "search_games": searched,
        "steps": league.steps,
        "equilibrium": league.summary() if rounds > 1 else None,
    }
    return trust.heading("optimize", field, study) | found | figures | ending, best


def _limits(seconds: Any, games: int | None, rounds: int) -> tuple[float, float]:
    is_number = isinstance(seconds, numbers.Real) and not isinstance(seconds, bool)
    if seconds is not None and not (is_number and 0 < seconds < MAX_COUNT):
        raise OptionError(f"seconds must be a number above 0, not {shown(seconds)}.")
    if games is None:
        return float(seconds or SECONDS), math.inf
    return float(seconds or math.inf), whole_number("games", games, FEWEST_GAMES * rounds, FINAL_FROM)


def _kept_cards(field: Field, keep: Keep) -> list[Card]:
    if not isinstance(keep, Mapping | list | tuple | None):
        raise OptionError(
            f"keep must be a list of card names, or a mapping of them to copies, not {shown(keep)}."
        )
    rules, kept = field.format.deck_rules, Counter[Card]()
    for name, copies in keep.items() if isinstance(keep, Mapping) else ((name, 1) for name in keep or ()):
        card = field.card(name)
        if not any(section.takes(card) for section in rules.sections):
            raise OptionError(f"{quote(card.name)} is of type {card.type}, which goes in no deck.")
        what, most = f"The copies of {quote(card.name)} to keep", rules.copies_of(card)
        kept[card] = whole_number(what, kept[card] + whole_number(what, copies, 1, most), 1, most)
    return list(kept.elements())


class _League:
    """The field, which each round's winner joins. The next round is played against their equilibrium."""

    def __init__(self, field: Field, study: Study, budget: Budget, keep: Sequence[Card]) -> None:
        self._field, self._budget, self._keep = field, budget, keep
        self._scorer = Scorer(field.game, study, study.agent)
        self._rng = np.random.default_rng(study.seed)
        self._winners: list[Deck] = []
        self._outcomes: dict[tuple[int, int], Any] = {}
        self._shares = np.full(len(field.decks), 1 / len(field.decks))
        self.steps: list[Data] = []

    @property
    def best(self) -> Deck:
        """The winner with the largest share of the mix, and of several the latest."""
        shares = dict(zip(self._field.decks, self._shares, strict=True)) if self._outcomes else {}
        return max(reversed(self._winners), key=lambda deck: shares.get(deck, -1))

    def play(self, rounds: int) -> None:
        budget, runner = self._budget, self._budget.runner
        span, table = (1 - FINAL) / rounds, TABLE / rounds if rounds > 1 else 0
        for number in range(1, rounds + 1):
            weights = (1 - SPREAD) * self._shares + SPREAD / len(self._shares)
            search = Search(self._field, weights, self._keep, self._scorer, budget, self._rng)
            until = number * span - table
            self._scorer.most_games = until * budget.games
            with runner.until_stopped(budget.time_at(until)):
                search.run(until)
            if runner.interrupted and self._winners:
                break
            self._winners.append(search.best)
            self.steps += [
                {"round": number, "games": one.games, "score": one.score} for one in search.leaders
            ]
            self._scorer.most_games = math.inf
            if table and not runner.interrupted:
                with runner.until_stopped():
                    self._admit(search.best, f"round {number}", budget.games_in(table))
            if runner.interrupted:
                break

    def _admit(self, deck: Deck, name: str, games: int) -> None:
        field, scorer = self._field, self._scorer
        if deck not in field.decks:
            field = field.with_decks([*field.decks, deck], [*field.names, name])
        unplayed = [seats for seats in field.matchups if seats not in self._outcomes]
        each = max(1, games // (2 * max(1, len(unplayed))))
        duels = [
            scorer.duel(field.decks[one], field.decks[other], seat, scorer.fresh(each))
            for one, other in unplayed
            for seat in range(2)
        ]
        played = scorer.play(duels).reshape(-1, 2, 3).sum(axis=1)
        outcomes = self._outcomes | dict(zip(unplayed, played, strict=True))
        shares = equilibrium(_scores(outcomes, len(field.decks)))
        self._field, self._outcomes, self._shares = field, outcomes, shares

    def summary(self) -> Data | None:
        """The good decks are the rounds' winners, and any other that the mix has."""
        if not self._outcomes:
            return None
        field, shares = self._field, self._shares.tolist()
        scores = _scores(self._outcomes, len(shares))
        good = [deck in self._winners or share > 0 for deck, share in zip(field.decks, shares, strict=True)]
        taken = [set(deck.cards) for deck, is_good in zip(field.decks, good, strict=True) if is_good]
        legal = [
            card for card in field.cards if any(one.takes(card) for one in field.format.deck_rules.sections)
        ]
        return {
            "decks": [
                {
                    "name": name,
                    "share": shares[at],
                    "against_mix": float(scores[at] @ shares),
                    "good": good[at],
                }
                | {"against": dict(zip(field.names, scores[at].tolist(), strict=True))}
                | _listed(field.decks[at])
                for at, name in enumerate(field.names)
            ],
            "fewest_games": int(min(outcome[GAMES] for outcome in self._outcomes.values())),
            "in_every_good_deck": [card.name for card in legal if all(card in held for held in taken)],
            "in_no_good_deck": [card.name for card in legal if not any(card in held for held in taken)],
        }


def _scores(outcomes: Mapping[tuple[int, int], Any], decks: int) -> Any:
    scores = np.full((decks, decks), 0.5)
    for (one, other), outcome in outcomes.items():
        if one != other:
            scores[one, other] = search_score(outcome)
            scores[other, one] = 1 - scores[one, other]
    return scores


def _listed(deck: Deck) -> Data:
    return {"deck": dict(DeckCounts(deck)), "sections": deck.to_json()}


def _card_rows(field: Field, deck: Deck, kept: Sequence[Card]) -> list[Data]:
    return [
        {"name": card.name, "section": section, "copies": copies, "type": card.type, "text": card.text}
        | {"kept": card in kept}
        | {"decks": [name for name, one in zip(field.names, field.decks, strict=True) if card in one.cards]}
        for section, held in deck.sections
        for card, copies in Counter(held).items()
    ]


def _figures(field: Field, scorer: Scorer, deck: Deck, games: int, deadline: float) -> Data | None:
    """The deck against each of the field's equally. Only Ctrl-C stops it before it has some figure."""
    runner, opponents = scorer.study.runner, len(field.decks)
    each, total = max(1, games // (2 * opponents)), np.zeros((opponents, 3))
    for part in growing_parts(each, scorer.agent, runner.threads):
        before = total[0, GAMES]
        with runner.until_stopped(deadline if before or runner.interrupted else math.inf):
            total += scorer.against([deck], field.decks, [len(range(each)[part])] * opponents)[0]
        if total[0, GAMES] == before:
            break
    if not (played := int(total[:, GAMES].sum())):
        return None
    return {
        "games": played,
        "truncated": played - int(total[:, COUNTED].sum()),
        "score": win_rate(total),
        "against": [
            {"name": name, "win_rate": win_rate(one)} for name, one in zip(field.names, total, strict=True)
        ],
    }


def _findings(figures: Data) -> Iterator[Finding]:
    if score := figures["score"]:
        verb = "beats" if score["value"] > 0.5 else "loses to"
        yield Finding(
            f"The deck {verb} the field", lambda data: data["score"], **trust.beyond(score["value"], 0.5)
        )
    for row in figures["against"] if len(figures["against"]) > 1 else ():
        if row["win_rate"] and row["win_rate"]["interval"][0] > 0.5:
            yield _beats(row["name"])


def _beats(name: str) -> Finding:
    return Finding(f"It beats {name}", lambda data: named(data["against"], name)["win_rate"], low=0.5)
