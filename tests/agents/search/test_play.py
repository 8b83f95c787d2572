"""The search finds the moves that the rules say are best, and only by what each player can see."""

import numpy as np
import pytest

import overhand as oh
from tests.agents.search.positions import (
    after,
    copies,
    minimax,
    open_morff_ending,
    result_for,
    three_sites_to_take,
    to_move,
    visits_of,
    wolf_and_hound,
)
from tests.agents.search.support import level
from tests.games.morana.table import Table

either_seat = pytest.mark.parametrize("seat", [0, 1])
any_leaves = pytest.mark.parametrize(
    "leaves",
    [{"policy": "random"}, {"policy": "greedy"}, {"evaluator": level}],
    ids=["random", "greedy", "level"],
)


def test_the_wolf_would_lose_if_the_opponent_saw_the_commit():
    state = wolf_and_hound(0)
    worth = {
        name: minimax(after(state, state.game.action_id(f"play {name}")), 0, result_for(0))
        for name in ("Wolf", "Lamb")
    }
    assert worth == {"Wolf": -1, "Lamb": 0}


@either_seat
@any_leaves
def test_the_opponent_in_the_tree_does_not_see_a_secret_commit(seat, leaves):
    state = wolf_and_hound(seat)
    found = oh.search(copies(state, 8), oh.MCTS(simulations=3000, **leaves))
    wolf = state.game.action_id("play Wolf")
    assert found.action.tolist() == [wolf] * 8
    assert found.q[:, wolf].mean() == pytest.approx(1 / 3, abs=0.1)


@either_seat
def test_an_evaluator_values_a_commit_only_once_it_is_revealed(seat):
    """The opponent has too many commits for the tree to get past, and sees the same after each of ours."""
    table = Table(turn=3)
    table.warden(seat, "Vigil: each ally has +0 Power. Invocation 3: gain 4 Slava.")
    for number in range(6):
        table.charm(1 - seat, f"Trifle {number}", "Gain Initiative.")
    table._sides[1 - seat]["known"] = table._sides[1 - seat]["hand"]
    state = to_move(table, seat)

    def by_slava(observations, masks):
        slava = observations.view(state.game.observation_dtype)["slava"][:, 0]
        return masks, (slava[:, 0] - slava[:, 1]) / 13

    found = oh.search(state, oh.MCTS(simulations=24, evaluator=by_slava))
    assert found.q[state.game.action_id("invoke")] == pytest.approx(4 / 13, abs=0.05)
    assert visits_of(found, state.game, "invoke") > visits_of(found, state.game, "done")


@either_seat
@any_leaves
def test_it_finds_a_win_that_takes_several_actions_in_one_turn(seat, leaves):
    state, agent = three_sites_to_take(seat), oh.MCTS(simulations=3000, **leaves)
    assert oh.search(state, agent).value > 0.5
    while not state.done:
        state.step(oh.search(state, agent).action)
    assert state.returns[seat] == 1


@any_leaves
def test_it_agrees_with_exhaustive_search_on_who_wins_a_morff_ending(leaves):
    mattered = 0
    for seed in range(24):
        state = open_morff_ending(seed, deals=1)
        exact = {
            action: minimax(after(state, action), state.player, result_for(state.player))
            for action in state.legal_actions()
        }
        found = oh.search(state, oh.MCTS(simulations=5000, **leaves))
        assert exact[found.action] == max(exact.values()), seed
        assert found.q[found.action] == pytest.approx(exact[found.action], abs=0.15), seed
        mattered += len(set(exact.values())) > 1
    assert mattered >= 4


def test_in_morff_it_plays_for_the_score_at_the_end_of_the_deal():
    widest_swing = 30 + 10 * 11
    mattered = 0
    for seed in range(24):
        state = open_morff_ending(seed)
        us, them = state.player, state.player ^ 1

        def gain(end, root=state, us=us, them=them):
            gained = end.scores - root.scores
            return gained[us] - gained[them] if gained.sum() == 2 * (3 * 10 + 30) else None

        exact = {action: minimax(after(state, action), us, gain) for action in state.legal_actions()}
        found = oh.search(state, "mcts:20000")
        assert exact[found.action] == max(exact.values()), seed
        assert found.q[found.action] * widest_swing == pytest.approx(exact[found.action], abs=8), seed
        mattered += len(set(exact.values())) > 1
    assert mattered >= 4


def test_each_simulation_has_a_determinization_of_its_own():
    """One card in the opponent's 20 beats ours, and they hold ten: so we win half the time."""
    table = Table(turn=8)
    table.put(0, "left", "Sentry", 1)
    table.charm(1, "Storm", "Gain 4 Slava.")
    table._sides[1]["hand"] += [f"Filler {number}" for number in range(9)]
    found = oh.search(table.state, "mcts:4000")
    assert found.value == pytest.approx(0, abs=0.1)
    assert np.flatnonzero(found.visits).tolist() == [table.state.game.action_id("done")]
