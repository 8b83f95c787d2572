"""Every kind of agent, behind the one door."""

import json

import numpy as np
import pytest

import overhand as oh
from overhand.agents.resolving import prepare
from overhand.arena.playing import play_games
from overhand.arena.simulation import simulate_range
from tests.agents import bots
from tests.agents.search.support import level, sensitive

GAME = oh.make("morff", deals=1)


@oh.policy
def peek(state, tables, legal, rng):
    return legal[state.hands[(state.player + 1) % 4] % 1009 % len(legal)]


AGENTS = {
    "random": "random",
    "greedy": "greedy",
    "mcts": "mcts:5",
    "network and search": oh.MCTS(simulations=3, evaluator=sensitive),
    "policy that peeks": peek,
    "actions": bots.first,
    "probabilities": lambda observations, masks: masks,
    "network alone": sensitive,
    "imported": "tests.agents.bots:quick",
}
any_agent = pytest.mark.parametrize("agent", AGENTS.values(), ids=AGENTS)


def choose(agent, batch, rows=slice(None), threads=1):
    keys = np.arange(len(batch), dtype=np.uint64)
    decisions = np.arange(len(batch)) % 7
    return prepare(batch.game, agent).choose(batch[rows], keys[rows], decisions[rows], threads=threads)


@any_agent
def test_a_choice_depends_on_nothing_hidden_and_on_no_other_row(agent):
    batch = GAME.batch(1100)
    batch[3] = play_games([prepare(GAME, "random")] * 4, 0, range(1)).batch[0]
    actions = choose(agent, batch).action
    assert actions[3] == -1
    assert np.array_equal(choose(agent, batch.determinize(seed=1), threads=3).action, actions)
    assert np.array_equal(choose(agent, batch, slice(2, 9)).action, actions[2:9])
    batch.step(actions)


@any_agent
def test_simulate_takes_any_agent_and_its_ranges_add_up(agent):
    whole = oh.simulate(GAME, games=12, agent=agent, seed=2)
    parts = simulate_range(prepare(GAME, agent), 2, range(5), 1) + simulate_range(
        prepare(GAME, agent), 2, range(5, 12), 2
    )
    assert (whole.games, whole.decisions, whole.wins[:2].sum() + whole.draws) == (12, 12 * 40, 12)
    assert (parts.wins.tolist(), parts.draws) == (whole.wins.tolist(), whole.draws)


def test_a_timed_simulation_plays_the_first_so_many_games():
    timed = simulate_range(prepare(GAME, "mcts:5"), 2, range(10**9), 1, seconds=0.05)
    assert timed.wins.tolist() == oh.simulate(GAME, games=timed.games, agent="mcts:5", seed=2).wins.tolist()


@pytest.mark.parametrize("agent", ["random", "greedy", peek])
def test_the_batch_loop_plays_the_games_that_the_compiled_loop_does(agent):
    played = play_games([prepare(GAME, agent)] * 4, 3, range(200))
    wins = oh.simulate(GAME, games=200, agent=agent, seed=3).wins
    assert (played.batch.returns > 0).sum(axis=0).tolist() == wins.tolist()


def test_the_steps_reported_replay_each_game_with_each_agent_in_its_seat():
    states, seats = [GAME.new(seed=1, index=index) for index in range(4, 9)], ["random", "mcts:4"] * 2

    def replay(step):
        assert set(step.batch.player % 2) == {int(step.choices.visits is not None)}
        for row, state, action in zip(step.rows, step.batch, step.choices.action, strict=True):
            assert states[row] == state
            states[row].step(action)

    played = play_games([prepare(GAME, name) for name in seats], 1, range(4, 9), on_step=replay)
    assert list(played.batch) == states
    assert played.decisions.tolist() == [40] * 5


def test_probabilities_are_masked_renormalised_and_drawn_from():
    state = GAME.new()
    low, high = state.legal_actions()[:2]
    weights = 5.0 * ~state.legal_mask()
    weights[[low, high]] = 1, 3
    choices = choose(lambda _, masks: np.tile(weights, (len(masks), 1)), oh.Batch.of([state] * 4000))
    assert choices.policy[0, [low, high]].tolist() == [0.25, 0.75]
    assert set(choices.action) == {low, high}
    assert (choices.action == high).mean() == pytest.approx(0.75, abs=0.025)


def test_a_search_spends_nothing_on_a_forced_move():
    state = GAME.new()
    while len(state.legal_actions()) > 1:
        state.step(state.legal_actions()[0])
    choices = choose("mcts:2000000000", oh.Batch.of([state]))
    assert choices.action.tolist() == np.flatnonzero(choices.policy).tolist() == state.legal_actions()
    assert np.isnan(choices.value[0])


def test_settings_are_json_and_tell_agents_apart():
    others = [
        "mcts:6",
        oh.MCTS(simulations=5, noise=0.1),
        oh.MCTS(simulations=3, evaluator=level),
        bots.lowest,
    ]
    settings = [json.dumps(prepare(GAME, agent).settings) for agent in [*AGENTS.values(), *others]]
    assert len(set(settings)) == len(settings)
    assert prepare(GAME, "mcts:5").settings == prepare(GAME, oh.MCTS(simulations=5)).settings
    names = [
        prepare(GAME, agent).name for agent in (None, "mcts", peek, bots.first, "tests.agents.bots:first")
    ]
    assert names == ["random", "mcts:1000", "peek", "first", "tests.agents.bots:first"]


@pytest.mark.parametrize(
    ("agent", "error", "message"),
    [
        ("gredy", oh.OptionError, "Did you mean 'greedy'"),
        ("mcts:0", oh.OptionError, "simulations must be"),
        ("mcts:1e3", oh.OptionError, "mcts:N"),
        (5, oh.OptionError, "An agent is a name"),
        ("no_such_module:bot", oh.OverhandError, "cannot be imported: ModuleNotFoundError"),
        ("tests.agents.bots:frist", oh.OptionError, "Did you mean 'first'"),
        ("tests.agents.bots:not_an_agent", oh.OptionError, "must be an MCTS, a policy or a function"),
        (bots.broken, oh.OverhandError, "The agent broken raised RuntimeError"),
        (lambda _, masks: masks.argmin(axis=1), oh.IllegalAction, "chose badly in row 0"),
        (lambda _, masks: np.full(len(masks), 10**6), oh.IllegalAction, "chose badly in row 0"),
        (lambda _, masks: np.zeros(len(masks)), oh.IllegalAction, "whole numbers"),
        (lambda _, masks: None, oh.IllegalAction, "must have shape"),
        (lambda _, masks: [[1], [1, 2]], oh.IllegalAction, "whole numbers"),
        (lambda _, masks: masks * np.nan, oh.OverhandError, "NaN as a prior"),
    ],
)
def test_a_bad_agent_is_explained(agent, error, message):
    with pytest.raises(error, match=message):
        oh.simulate(GAME, games=2, agent=agent)
