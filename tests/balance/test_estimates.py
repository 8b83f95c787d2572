"""The report's statistics, on made-up games whose truth is known."""

import numpy as np
import pytest

from overhand.arena.intervals import wilson
from overhand.balance import cards, estimates
from overhand.balance.sample import NEVER, Field, Hands, Matchup, Results

RUNS = 300


def covers(estimate, truth):
    return estimate["interval"][0] <= truth <= estimate["interval"][1]


def twice(values):
    """Pairs whose two games went alike."""
    return np.stack([values, values], axis=1)


def test_two_games_that_always_agree_count_as_one():
    won = twice(np.arange(2000) < 600)
    assert estimates.share(won, np.ones_like(won))["interval"] == pytest.approx(wilson(600, 2000), abs=1e-4)


def test_intervals_cover_the_truth_when_a_pairs_games_agree():
    rng, counted, covered = np.random.default_rng(0), np.ones((200, 2), bool), []
    for _ in range(RUNS):
        had = twice(rng.random(200) < 0.3)
        points = twice(rng.random(200)) < 0.4 + 0.15 * had
        effect = estimates.difference([(0, counted, points.astype(np.float32), had)])
        length = estimates.mean(twice(rng.poisson(20, 200)), counted)
        covered.append(
            [covers(estimates.share(had, counted), 0.3), covers(length, 20), covers(effect.estimate(), 0.15)]
        )
    assert np.mean(covered, axis=0) == pytest.approx([0.95] * 3, abs=0.035)


def test_a_card_gets_no_credit_for_being_common_in_a_strong_deck():
    rng, counted = np.random.default_rng(0), np.ones((5000, 2), bool)
    strata = [
        (deck, counted, (rng.random((5000, 2)) < rate).astype(np.float32), rng.random((5000, 2)) < rate)
        for deck, rate in enumerate([0.2, 0.8])
    ]
    assert estimates.difference(strata).value == pytest.approx(0, abs=0.02)


def test_a_card_seen_in_a_handful_of_games_is_not_compared():
    had = twice(np.arange(100) < 4)
    assert estimates.difference([(0, np.ones_like(had), had.astype(np.float32), had)]) is None


def blank_cards(rng, pairs):
    """A deck of cards that do nothing, which wins its long games and loses its short ones."""
    field = Field.of("morana", {}, None, ["saga"])
    shape = (pairs, 2, len(field.cards_of(0)))
    draws = rng.integers(4, shape[2], shape[:2])
    order = rng.random(shape).argsort(axis=2)
    drawn_at = np.where(order < draws[..., None], order, NEVER)
    points = (draws > np.median(draws)).astype(np.float32)
    hands = Hands(points, drawn_at < NEVER, draws, drawn_at, drawn_at == 0)
    matchups = [Matchup((0, 0), Results(draws, np.ones(shape[:2], bool), draws, points), [hands], [])]
    return hands, cards.weigh_cards(field, matchups, cards.early_draws(field, matchups))


def test_long_games_lend_the_cards_that_they_draw_no_strength():
    hands, rows = blank_cards(np.random.default_rng(0), 5000)
    drawn = hands.drawn_at[..., 0] < NEVER
    assert hands.points[drawn].mean() - hands.points[~drawn].mean() > 0.25
    assert max(abs(row["effect"]["value"]) for row in rows) < 0.04


def test_luck_seldom_flags_any_of_many_cards(monkeypatch):
    monkeypatch.setattr(cards, "FAR", 0)
    rng = np.random.default_rng(0)
    runs = [blank_cards(rng, 200)[1] for _ in range(100)]
    assert sum(any(not covers(row["effect"], 0) for row in rows) for rows in runs) > 30
    assert sum(any(row["flags"] for row in rows) for rows in runs) <= 9
