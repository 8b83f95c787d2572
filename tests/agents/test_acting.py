"""`act`, and the parts of a batch that a learner uses with it."""

import numpy as np
import pytest

import overhand as oh
from overhand.testing.samples import choose, positions
from tests.agents import bots

GAME = oh.make("morff", deals=1)


@pytest.mark.parametrize("game", oh.list_games())
@pytest.mark.parametrize(
    "agent", ["random", "greedy", "mcts:3", bots.first], ids=["random", "greedy", "search", "function"]
)
def test_an_action_is_legal_and_depends_on_nothing_hidden_and_on_no_other_row(game, agent):
    batch = oh.Batch.of(positions(oh.make(game), 30))
    before, some = batch.clone(), np.arange(len(batch)) % 3 == 0
    actions = oh.act(batch, agent, threads=1)
    assert batch == before
    assert np.array_equal(actions == -1, batch.done)
    assert np.array_equal(oh.act(batch.determinize(seed=1), agent, threads=2), actions)
    assert np.array_equal(oh.act(batch, agent, where=some), np.where(some, actions, -1))
    batch.step(actions)


def test_greedy_is_the_greedy_of_matches():
    batch = GAME.batch(50)
    assert oh.act(batch, "greedy").tolist() == [choose(state, "greedy") for state in batch]


def test_one_seed_gives_fresh_luck_at_every_decision():
    """Otherwise a row would always take the action at the same place in its list."""
    batch, places = GAME.batch(2000), []
    for _ in range(5):
        masks, actions = batch.legal_mask(), oh.act(batch, "random")
        places.append((masks.cumsum(axis=1)[np.arange(2000), actions] - 0.5) / masks.sum(axis=1))
        batch.step(actions)
    assert abs(np.corrcoef(places[0], places[4])[0, 1]) < 0.08
    assert np.mean(places) == pytest.approx(0.5, abs=0.02)
    assert not np.array_equal(oh.act(batch, "random", seed=1), oh.act(batch, "random"))


def test_step_leaves_the_other_rows_alone_whatever_their_actions():
    batch, stepped = GAME.batch(4), GAME.batch(4)
    stepped.step(oh.act(stepped, "greedy"))
    batch.step(oh.act(batch, "greedy", where=[1, 3]), where=[1, 3])
    assert list(batch) == [GAME.new(index=0), stepped[1], GAME.new(index=2), stepped[3]]
    with pytest.raises(oh.IllegalAction, match="Row 2"):
        batch.step([-1] * 4, where=[2])
    with pytest.raises(oh.OptionError, match="where does not fit"):
        batch.step([0] * 4, where=[4])


def test_a_seed_gives_each_row_that_is_reset_a_game_of_its_own():
    batch = oh.Batch.of([GAME.new()] * 3)
    batch.reset(where=[0, 2], seed=7)
    assert list(batch) == [GAME.new(seed=7, index=0), GAME.new(), GAME.new(seed=7, index=2)]


def test_each_row_has_its_end_reason():
    batch = GAME.batch(2)
    for _ in range(40):
        batch.step(oh.act(batch, "random"), where=[1])
    assert batch.end_reason.tolist() == [None, "deals"]
