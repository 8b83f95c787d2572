"""How well `optimize` searches, and how much `compare` gains by playing both versions on the same seeds."""

import time

import numpy as np
import pytest

import overhand as oh
from tests.balance.sets import MOST_COPIES, edited, with_planted_card

SECONDS = 60
EDITS = {
    "morana": ("Honey Bear", {"cost": 4}),
    "morfa": ("Forge Brawler", {"cost": 2}),
    "tetraverse": ("Storm Eel", {"cost": 3}),
    "exara": ("Gale Finch", {"atk1": 3}),
}
every_card_game = pytest.mark.parametrize("game", EDITS)


@every_card_game
def test_optimize_finds_a_planted_card(game, report):
    planted, began = with_planted_card(game), time.process_time()
    copies = oh.optimize(planted, seconds=SECONDS, threads=2).deck.get("Planted", 0)
    report(f"{copies} of {MOST_COPIES[game]} copies, in {time.process_time() - began:.0f} CPU seconds")
    assert copies == MOST_COPIES[game]


@every_card_game
def test_optimize_beats_the_bundled_decks(game, report):
    best = oh.optimize(oh.make(game), seconds=SECONDS, threads=2)
    low, high = best.interval
    report(f"{best.score:7.1%} ({low:6.1%} to {high:6.1%})  target 60% or more")
    assert low >= 0.6


def width(estimate):
    low, high = estimate["interval"]
    return high - low


@every_card_game
def test_compare_needs_fewer_games_than_two_balance_runs(game, report):
    """An interval narrows with the root of the games. The deck that gains least from pairing is told."""
    card, cells = EDITS[game]
    versions = oh.make(game), edited(game, card, **cells)
    paired = oh.compare(*versions).to_dict()
    apart = [oh.balance(version, seed=seed).to_dict() for seed, version in enumerate(versions, 1)]
    shares = [
        (width(deck["win_rate"]["change"]) / np.hypot(*(width(one["win_rate"]) for one in alone))) ** 2
        for deck, *alone in zip(paired["decks"], *(run["decks"] for run in apart), strict=True)
    ]
    share = max(shares) * paired["played"] / sum(run["games"] for run in apart)
    report(f"{share:7.1%} of the games  target 50% or less")
    assert share <= 0.5


def changes(versions, **settings):
    data = oh.compare(*versions, **settings).to_dict()
    figures = [*(deck["win_rate"] for deck in data["decks"]), data["first_player"]["win_rate"]]
    return [figure["change"] for figure in (*figures, data["length"]["mean"])]


@pytest.mark.parametrize("game", ["morana", "exara"])
def test_the_intervals_of_compare_cover_the_truth(game, report):
    card, cells = EDITS[game]
    versions, runs = (oh.make(game), edited(game, card, **cells)), 250
    truth = np.array([change["value"] for change in changes(versions, games=240_000)])
    intervals = [
        [one["interval"] for one in changes(versions, games=1200, seed=1 + run)] for run in range(runs)
    ]
    low, high = np.moveaxis(intervals, 2, 0)
    covered = (low <= truth) & (truth <= high)
    each = ", ".join(f"{share:.1%}" for share in covered.mean(axis=0))
    report(f"{covered.mean():7.1%} in {runs} runs ({each})  target 93% to 97%")
    assert 0.93 <= covered.mean() <= 0.97
