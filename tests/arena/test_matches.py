"""Matches, their intervals, and ratings."""

import math

import numpy as np
import pytest

import overhand as oh
from overhand.agents.resolving import prepare
from overhand.arena import matches
from overhand.arena.intervals import wilson
from overhand.arena.matches import DRAW, LOSS, TRUNCATED, WIN, Match, match_range
from overhand.arena.tournaments import rate
from tests.agents import bots

GAME = oh.make("morff", deals=1)


def last(observations, masks):
    return masks.shape[1] - 1 - masks[:, ::-1].argmax(axis=1)


def match_of(pairs):
    counts = np.zeros((4, 4), np.int64)
    for outcomes, count in pairs.items():
        counts[outcomes] = count
    return Match(counts)


def sampled(rng, pairs, chance, luck=0.0):
    """A match in which a `luck` share of the deals decide the game whoever plays."""
    fated = rng.binomial(pairs, luck)
    kinds = rng.multinomial(pairs - fated, np.outer(*[[chance, 1 - chance]] * 2).ravel())
    kinds[1] += fated
    return match_of(dict(zip([(WIN, WIN), (WIN, LOSS), (LOSS, WIN), (LOSS, LOSS)], kinds, strict=True)))


def test_each_game_is_played_twice_with_the_teams_swapped():
    returns = []
    for index in range(30):
        for team in 0, 1:
            state = GAME.new(seed=4, index=index)
            while not state.done:
                state.step(state.legal_actions()[-1 if GAME.teams[state.player] == team else 0])
            returns.append(state.returns[team])
    result = oh.match(GAME, last, bots.first, games=60, seed=4)
    assert (result.wins, result.draws, result.losses) == tuple(map(returns.count, (1, 0, -1)))
    assert (result.games, result.score) == (60, pytest.approx((np.mean(returns) + 1) / 2))
    assert oh.match(GAME, bots.first, last, games=60, seed=4) == result._reversed()


def test_ranges_add_up_whatever_the_threads_and_batches(monkeypatch):
    whole, told = oh.match(GAME, "mcts:5", "random", games=60, threads=1), []
    monkeypatch.setattr(matches, "GAMES_PER_BATCH", 14)
    first = match_range(prepare(GAME, "mcts:5"), prepare(GAME, "random"), 0, range(11), 3)
    assert (
        first
        + match_range(
            prepare(GAME, "mcts:5"), prepare(GAME, "random"), 0, range(11, 30), 2, progress=told.append
        )
        == whole
    )
    assert (told[-1], told) == (38, sorted(told))
    assert whole != oh.match(GAME, "mcts:5", "random", games=60, seed=1)


def test_truncated_games_are_counted_apart():
    result = oh.match(oh.make("morff", max_deals=1), "random", "greedy", games=10)
    assert (result.truncated, result.draws, result.interval) == (10, 0, (0, 1))
    assert math.isnan(result.score)
    mixed = match_of({(WIN, TRUNCATED): 3, (DRAW, LOSS): 1})
    assert (mixed.games, mixed.truncated, mixed.score) == (8, 3, 3.5 / 5)


def test_a_clean_sweep_is_worth_as_many_trials_as_it_has_pairs():
    assert match_of({(WIN, WIN): 20}).interval == pytest.approx(tuple(wilson(20, 20)))


def test_pairs_that_the_deal_decided_narrow_the_interval_but_never_to_nothing():
    low, high = match_of({(WIN, LOSS): 100}).interval
    assert 0.48 < low < 0.495
    assert high == pytest.approx(1 - low)


@pytest.mark.parametrize(("chance", "luck"), [(0.5, 0), (0.9, 0), (0.7, 0.8)])
def test_the_interval_holds_the_true_score_95_times_in_100(chance, luck):
    rng, truth = np.random.default_rng(1), luck / 2 + (1 - luck) * chance
    intervals = np.array([sampled(rng, 200, chance, luck).interval for _ in range(1000)])
    assert 0.93 < np.mean((intervals[:, 0] < truth) & (truth < intervals[:, 1])) < 0.98


def test_ratings_hold_the_true_ones_95_times_in_100():
    rng, elo = np.random.default_rng(2), np.array([-250, -50, 100, 200])
    chances = 1 / (1 + 10 ** ((elo - elo[:, None]) / 400))
    held = []
    for _ in range(250):
        ratings = rate(4, {(a, b): sampled(rng, 100, chances[a, b]) for b in range(4) for a in range(b)})
        assert ratings.elo.sum() == pytest.approx(0, abs=1e-6)
        held.append((ratings.intervals[:, 0] < elo) & (elo < ratings.intervals[:, 1]))
    assert 0.93 < np.mean(held) < 0.98


def test_ratings_stay_finite_after_sweeps_and_after_no_result():
    sweep, void = match_of({(WIN, WIN): 10**6}), match_of({(TRUNCATED, TRUNCATED): 5})
    ratings = rate(3, {(0, 1): sweep, (1, 2): sweep, (0, 2): void})
    assert np.isfinite(ratings.intervals).all()
    assert ratings.elo[0] > ratings.elo[1] + 1000 > ratings.elo[2] + 2000


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"games": 7}, "must be even"),
        ({"games": 0}, "games must be a whole number"),
        ({"seed": -1}, "seed must be"),
        ({"threads": 0}, "threads must be"),
        ({"progress": 3}, "progress must be a function"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(oh.OptionError, match=message):
        oh.match(GAME, "random", "random", **arguments)
