"""`rollout`, `simulate` and users' policies."""

import pickle

import numpy as np
import pytest

import overhand as oh
from overhand import jit
from overhand.arena.intervals import wilson
from tests.games.morff.table import ending
from tests.support import run_python

DEAL = oh.make("morff", deals=1)


@oh.policy
def lowest(state, tables, legal, rng):
    return legal[0]


@oh.policy
def peeks(state, tables, legal, rng):
    """Raises if the hand to its left is not the one that game 0 of seed 0 deals."""
    if state.trick[0] < 0 and state.tricks[0] + state.tricks[1] == 0 and state.hands[1] != TRUE_HAND:
        raise LookupError
    return legal[0]


NO_PASSING = oh.make("morff", deals=1, trump_deck=["red"] * 10)
TRUE_HAND = NO_PASSING.batch(1).states["hands"][0, 1]


def test_means_match_an_ending_worked_out_by_hand():
    """Seat 0 takes one trick with its 8: the first, for 10 points, or the last, for 40."""
    hands = "red 1 8", "red 2 3", "blue 1 2", "blue 3 4"
    result = oh.rollout(ending(*hands, options={"deals": 1}, points=[0, 0]), n=40_000)
    assert result.scores == pytest.approx([25, 25, 25, 25], abs=0.35)
    assert result.returns == pytest.approx([0, 0, 0, 0], abs=0.025)
    assert (result.decisions, result.truncated) == (8 * 40_000, 0)


def test_a_viewer_does_not_know_where_the_cards_are():
    state = ending("red 7", "red 1", "red 8", "red 2", options={"deals": 1}, points=[0, 0])
    assert oh.rollout(state, n=3000).returns[0] == 1
    assert oh.rollout(state, n=3000, viewer=0).returns[0] == pytest.approx(1 / 3 - 2 / 3, abs=0.08)


def test_a_batch_has_a_rows_axis_and_each_row_its_own_luck():
    state = DEAL.new()
    result = oh.rollout(oh.Batch.of([state] * 3), n=500, seed=2)
    assert result.returns.shape == result.scores.shape == (3, 4)
    assert result.decisions.tolist() == [40 * 500] * 3
    assert len(set(result.scores[:, 0])) == 3
    assert np.array_equal(result.scores[0], oh.rollout(state, n=500, seed=2).scores)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"n": 0}, "n must be"),
        ({"threads": 0}, "threads must be"),
        ({"viewer": 4}, "viewer must be"),
        ({"policy": "gredy"}, "Did you mean 'greedy'"),
        ({"policy": len}, "decorate it"),
    ],
)
def test_arguments_are_checked(arguments, message):
    with pytest.raises(oh.OptionError, match=message):
        oh.rollout(DEAL.new(), **arguments)


def test_simulate_counts_every_game_and_reports_progress():
    seen = []
    tally = oh.simulate(DEAL, games=100_000, progress=seen.append)
    assert tally.wins[:2].sum() == tally.games == seen[-1]  # 130 points cannot be split evenly
    assert seen == sorted(seen)
    assert tally.decisions == 40 * 100_000
    assert np.array_equal(tally.intervals, wilson(tally.wins, 100_000))


def test_wilson_intervals_match_published_ones():
    """The examples in Newcombe (1998), Statistics in Medicine 17."""
    expected = [[0.2553, 0.3662], [0.0624, 0.1605], [0, 0.1611], [0.0061, 0.1718]]
    assert wilson([81, 15, 0, 1], [263, 148, 20, 29]) == pytest.approx(np.array(expected), abs=5e-5)


def test_a_users_policy_plays_as_it_says():
    state = NO_PASSING.new(seed=3)
    result = oh.rollout(state, n=5, policy=lowest)
    while not state.done:
        state.step(state.legal_actions()[0])
    assert np.array_equal(result.scores, state.scores)


def test_a_policy_sees_the_truth_in_a_rollout_but_not_as_an_agent():
    assert oh.rollout(NO_PASSING.new(), n=2, policy=peeks).decisions == 80
    with pytest.raises(oh.OverhandError, match="LookupError"):
        oh.simulate(NO_PASSING, games=1, agent=peeks)


def raises(state, tables, legal, rng):
    if state.tricks[0] == 3:
        raise KeyError("three tricks")
    return legal[0]


def reads_too_far(state, tables, legal, rng):
    return legal[99]


def cheats(state, tables, legal, rng):
    return 45


def wraps(state, tables, legal, rng):
    return legal[0] + 2**32


def returns_a_float(state, tables, legal, rng):
    return legal[0] + 0.5


def forgets(state, tables, legal, rng):
    pass


def misspells(state, tables, legal, rng):
    return state.hnads[0]


def edits_legal(state, tables, legal, rng):
    legal[0] = 45
    return 45


@pytest.mark.parametrize(
    ("function", "error", "message"),
    [
        (raises, oh.OverhandError, "raises raised KeyError.*three tricks"),
        (reads_too_far, oh.OverhandError, "IndexError"),
        (cheats, oh.IllegalAction, r"cheats.*45 \(bid 5\) is not legal"),
        (wraps, oh.IllegalAction, "is not legal"),
        (returns_a_float, oh.OptionError, "whole number"),
        (forgets, oh.OverhandError, "returned None"),
        (misspells, oh.OptionError, "no field 'hnads'. Did you mean 'hands'"),
        (edits_legal, oh.OptionError, "cannot compile"),
    ],
)
def test_a_faulty_policy_stops_the_call(function, error, message):
    with pytest.raises(error, match=message):
        oh.rollout(DEAL.new(), n=10**12, policy=oh.policy(function), threads=2)


def test_a_policy_cannot_harm_the_game():
    @oh.policy
    def vandal(state, tables, legal, rng):
        state.leader = 99
        state.hands[0] = 0
        tables.trump_pass[0] = 200
        return legal[0]

    np.testing.assert_equal(*(vars(oh.simulate(DEAL, games=50, agent=agent)) for agent in (vandal, lowest)))


def test_policies_pickle_by_name_or_by_value():
    @oh.policy
    def any_card(state, tables, legal, rng):
        return legal[jit.random_below(rng, len(legal))]

    assert pickle.loads(pickle.dumps(lowest)) is lowest
    results = [
        oh.rollout(DEAL.new(), n=50, policy=p) for p in (any_card, pickle.loads(pickle.dumps(any_card)))
    ]
    np.testing.assert_equal(*map(vars, results))


COUNT_COMPILES = """
from numba.core import event
import overhand as oh

@oh.policy(cache=True)
def highest(state, tables, legal, rng):
    return legal[-1]

with event.install_recorder("numba:run_pass") as passes:
    for policy in "random", "greedy", highest:
        oh.rollout(oh.make("morff").new(), n=2000, policy=policy)
print(len(passes.buffer))
"""


@pytest.mark.xdist_group("lanes")
def test_a_second_process_compiles_nothing(tmp_path):
    (tmp_path / "program.py").write_text(COUNT_COMPILES)
    first, second = (int(run_python(tmp_path / "program.py").stdout) for _ in range(2))
    assert first > 0 == second
