"""The search takes a win that is there, wins soon, loses late, and is not sure of what it cannot see."""

import numpy as np
import pytest

import overhand as oh
from overhand.agents.searching import Searcher
from overhand.engine.tuning import Tuning
from tests.agents.search.positions import after, copies, to_move, visits_of
from tests.agents.search.support import level
from tests.games.exara.table import Table as Board
from tests.games.morana.table import Table

SEARCHES = {
    "greedy": {},
    "random": {"policy": "random"},
    "evaluator": {"evaluator": level},
    "gumbel": {"evaluator": level, "root": "gumbel"},
    "hot": {"temperature": 5, "noise": 1},
    "trees": {"trees": 2},
}


def helpless_prey(space):
    """exa-ρα: their last creature can neither move nor strike, so we win whenever we get round to it."""
    board = Board()
    hunter = board.put(0, "b1", atk=3, spd=3, hp=3)
    board.dummy(1, space)
    board.go(hunter)
    return board.state


def wins_at_once(state):
    return [action for action in state.legal_actions() if after(state, action).returns[state.player] == 1]


@pytest.mark.parametrize("simulations", [2, 300])
@pytest.mark.parametrize("name", SEARCHES)
def test_it_takes_a_win_in_one_move_though_every_other_move_wins_later(name, simulations):
    state = helpless_prey("b2")
    [blow] = wins_at_once(state)
    found = oh.search(copies(state, 20), oh.MCTS(simulations=simulations, **SEARCHES[name]))
    assert found.action.tolist() == [blow] * 20
    assert (found.policy[:, blow] == 1).all()


@pytest.mark.parametrize("policy", ["greedy", "random"])
def test_it_goes_straight_for_a_win_that_is_further_off(policy):
    """Two steps bring the hunter beside its prey, and then it strikes."""
    for seed in range(10):
        state = helpless_prey("b4")
        for _ in range(3):
            state.step(oh.search(state, oh.MCTS(policy=policy), seed=seed).action)
        assert state.returns[0] == 1


def test_for_haste_alone_a_lost_player_holds_out():
    """Our creature has one step left and then no spd. `greedy` would spend it on closing in, to be struck
    down at once, where a step away costs the hunter, with its one step a turn, another turn."""
    board = Board()
    prey = board.dummy(0, "b2", atk=1)
    board.put(1, "b4", atk=3, spd=1, hp=6)
    board.go(prey, movement=1)
    game, batch = board.state.game, copies(board.state, 10)

    def moves(haste):
        searcher = Searcher(game, oh.MCTS(), Tuning(haste=haste))
        return set(map(game.action_name, searcher.run(batch, np.arange(10, dtype=np.uint64), 1).action))

    assert moves(haste=0) == {"move enemy near middle"}
    assert moves(haste=1) <= {"move own far middle", "move own near left", "move own near right"}


def test_a_win_that_one_hidden_card_in_twenty_would_spoil_is_not_sure():
    """MORANA's last turn. Passing wins unless their one card is the Storm, and the Boon wins regardless."""
    table = Table(turn=8)
    table.put(0, "left", "Sentry", 1)
    table.charm(0, "Boon", "Gain 5 Slava.")
    table.charm(1, "Storm", "Gain 4 Slava.")
    state = to_move(table, 0)
    found = oh.search(copies(state, 20), "mcts:2000")
    assert found.action.tolist() == [state.game.action_id("play Boon")] * 20
    assert visits_of(found, state.game, "done").max() < 1000


def test_haste_and_the_lead_in_score_stay_out_of_the_values_reported():
    found = oh.search(helpless_prey("b4"), "mcts:200")
    np.testing.assert_allclose(found.q[found.action], 1, atol=1e-4)
    assert np.abs(found.q).max() <= 1


def test_stopping_early_saves_simulations_only_where_the_choice_is_clear():
    agent = oh.MCTS(simulations=1000, stop_early=True)
    clear = oh.search(helpless_prey("b2"), agent)
    assert [clear.action] == wins_at_once(helpless_prey("b2"))
    assert clear.visits.sum() < 500

    level_pegging = oh.MCTS(simulations=1000, stop_early=True, evaluator=level)
    assert oh.search(oh.make("morff").new(), level_pegging).visits.sum() > 990
