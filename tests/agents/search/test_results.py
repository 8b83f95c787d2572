"""What a search returns, what it depends on, and its budgets of time and memory."""

import _thread
import pickle
import threading
from dataclasses import FrozenInstanceError, astuple, replace
from pathlib import Path

import numpy as np
import pytest

import overhand as oh
from overhand.agents import searching
from overhand.agents.resolving import prepare
from tests.agents.search.positions import copies, three_sites_to_take
from tests.agents.search.support import assert_same, level, sensitive
from tests.datasets.support import rows
from tests.support import ROOT, run_python
from tests.test_fixtures import DATASET

GAME = oh.make("morff", deals=1)
AGENTS = [
    oh.MCTS(simulations=60, policy="random"),
    oh.MCTS(simulations=30),
    oh.MCTS(simulations=30, noise=0.25, temperature=1),
    oh.MCTS(simulations=30, root="gumbel"),
    oh.MCTS(simulations=20, evaluator=level, noise=0.25),
    oh.MCTS(simulations=20, evaluator=level, root="gumbel"),
]
any_agent = pytest.mark.parametrize("agent", AGENTS, ids=range(len(AGENTS)))


def staggered(count):
    """Games at every stage, some of them over."""
    states = [GAME.new(seed=1, index=row) for row in range(count)]
    for row, state in enumerate(states):
        for _ in range(row % 41):
            state.step(state.legal_actions()[0])
    return oh.Batch.of(states)


@any_agent
def test_the_results_fit_together(agent):
    batch = staggered(82)
    before, found = batch.clone(), oh.search(batch, agent)
    running, legal = ~batch.done, batch.legal_mask()
    assert batch == before
    assert found.action[batch.done].tolist() == [-1, -1]
    assert legal[running, found.action[running]].all()
    assert found.visits.sum(axis=1).tolist() == (agent.simulations * running).tolist()
    np.testing.assert_allclose(found.policy.sum(axis=1), running, atol=1e-5)
    np.testing.assert_allclose(found.value, (found.q * found.visits).sum(1) / agent.simulations, atol=1e-5)
    assert not np.any([found.visits[~legal], found.policy[~legal], found.q[~legal]])
    assert np.abs(found.q).max() <= 1


@any_agent
def test_results_depend_on_the_seed_but_not_on_threads_or_other_rows(agent, monkeypatch):
    batch = staggered(1200)
    found = oh.search(batch, agent, seed=5, threads=1)
    assert_same(oh.search(batch, agent, seed=5, threads=3), found)
    assert not np.array_equal(oh.search(batch[:50], agent, seed=6).visits, found.visits[:50])

    alone = oh.search(batch[0], agent, seed=5)
    assert (type(alone.action), type(alone.value)) == (int, float)
    assert (alone.action, alone.visits.tolist()) == (found.action[0], found.visits[0].tolist())
    monkeypatch.setattr(searching, "ROOTS_PER_CALL", 7)
    assert np.array_equal(oh.search(batch[:50], agent, seed=5).q, found.q[:50])


@any_agent
def test_a_step_with_more_events_than_the_sink_holds_changes_nothing(agent, monkeypatch):
    batch = staggered(41)
    expected = oh.search(batch, agent)
    monkeypatch.setattr(searching, "EVENTS_AT_FIRST", 1)
    assert_same(oh.search(batch, agent), expected)


def test_a_name_is_short_for_an_agent():
    assert_same(oh.search(GAME.new(), "mcts:70"), oh.search(GAME.new(), oh.MCTS(simulations=70)))
    assert oh.search(GAME.new(), "mcts").visits.sum() == 1000
    name = "mcts:70,trees=2,reuse,stop_early,version=1"
    agent = prepare(GAME, oh.MCTS(simulations=70, trees=2, reuse=True, stop_early=True, version=1))
    assert (agent.name, agent.search) == (name, prepare(GAME, name).search)
    for text in "mcts:9,", "mcts:9,trees", "mcts:9,reuse=0", "mcts:9,reuse,reuse", "mcts:9,simulations=8":
        with pytest.raises(oh.OptionError, match="After N may come"):
            oh.search(GAME.new(), text)


def test_version_1_finds_what_it_found_when_the_stored_dataset_was_played(tmp_path):
    stored = oh.Dataset(DATASET)
    choices = {name: stored.manifest[name] for name in ("seed", "forced", "opening")}
    oh.selfplay(stored.game, tmp_path, games=3, agent="mcts:50,version=1", **choices)
    assert rows(tmp_path)["positions"].equals(rows(DATASET)["positions"])


@pytest.mark.parametrize("leaves", [{"policy": "random"}, {"evaluator": level}], ids=" ".join)
def test_an_empty_batch_has_empty_results(leaves):
    assert oh.search(GAME.batch(0), oh.MCTS(**leaves)).visits.shape == (0, GAME.num_actions)


@pytest.mark.parametrize("leaves", [{"policy": "random"}, {"evaluator": level}], ids=" ".join)
def test_a_timed_search_is_a_counted_one_cut_short(leaves):
    for seconds in 1e-6, 0.02:
        timed = oh.search(GAME.new(), oh.MCTS(seconds=seconds, **leaves))
        assert_same(timed, oh.search(GAME.new(), oh.MCTS(simulations=timed.visits.sum(), **leaves)))


@pytest.mark.parametrize("leaves", [{"policy": "random"}, {"evaluator": level}], ids=" ".join)
@pytest.mark.parametrize("decisions", [0, 39], ids=["opening", "nothing left to evaluate"])
def test_ctrl_c_stops_a_search_that_would_take_days(leaves, decisions):
    batch = copies(staggered(40)[decisions], 2)
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        oh.search(batch, oh.MCTS(seconds=1e6, **leaves), threads=2)


@pytest.mark.parametrize("leaves", [{"policy": "random"}, {"evaluator": sensitive}], ids=" ".join)
def test_a_full_tree_stops_growing_and_goes_on_learning(leaves):
    roomy = oh.MCTS(simulations=4000, **leaves)
    cramped = replace(roomy, memory=2**16)
    found = oh.search(GAME.new(), cramped)
    assert found.visits.sum() == 4000
    assert not np.array_equal(found.visits, oh.search(GAME.new(), roomy).visits)
    assert oh.search(three_sites_to_take(0), replace(cramped, simulations=20_000)).q.max() > 0.8


@pytest.mark.skipif(not Path("/proc/self/statm").exists(), reason="needs Linux's /proc")
def test_memory_is_flat_over_thousands_of_searches_and_one_long_one():
    after_many, during_one = map(int, run_python("-m", "tests.agents.search.memory", cwd=ROOT).stdout.split())
    assert after_many < 2**21
    assert during_one < 2 * 64 * 2**16  # unlimited, the trees take several times that


def test_the_page_gives_each_games_tuning():
    page = (ROOT / "docs/search.md").read_text(encoding="utf-8")
    for name, options in [*((name, {}) for name in oh.list_games()), ("morff", {"deals": 1})]:
        tuned = oh.make(name, **options)._definition
        label = f"`{name}`" + " with `deals=1`" * bool(options)
        assert f"| {label} | {tuned.ucb_exploration:g} | {tuned.puct_exploration:g} |" in page
        for constants in tuned.tuning, tuned.guidance:
            assert f"| {label} | {' | '.join(f'{value:g}' for value in astuple(constants))} |" in page
        assert tuned.search_policy == "greedy"


def test_settings_are_frozen_and_survive_a_pickle():
    agent = oh.MCTS(simulations=5, evaluator=level, root="gumbel")
    assert pickle.loads(pickle.dumps(agent)) == agent
    assert repr(oh.MCTS(seconds=2, noise=0.5)) == "MCTS(seconds=2.0, noise=0.5)"
    with pytest.raises(FrozenInstanceError):
        agent.simulations = 6


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"simulations": 0}, "simulations must be a whole number from 1"),
        ({"simulations": 10.0}, "simulations must be a whole number"),
        ({"simulations": 5, "seconds": 1}, "not both"),
        ({"seconds": 0}, "seconds must be a number"),
        ({"seconds": float("inf")}, "seconds must be a number"),
        ({"exploration": float("nan")}, "exploration must be a number"),
        ({"temperature": -1}, "temperature must be a number"),
        ({"noise": True}, "noise must be a number from 0 to 1"),
        ({"memory": 100}, "memory, in bytes, must be"),
        ({"policy": "gredy"}, "Did you mean 'greedy'"),
        ({"policy": level}, "decorate it with @overhand.policy"),
        ({"policy": "random", "evaluator": level}, "not both"),
        ({"evaluator": "nett"}, "evaluator must be a function"),
        ({"root": "gumble"}, "Did you mean 'gumbel'"),
        ({"root": "ucb", "noise": 0.1}, "puct"),
        ({"root": "gumbel", "seconds": 1}, "needs simulations"),
        ({"root": "gumbel", "stop_early": True}, "cannot stop early"),
        ({"trees": 0}, "trees must be a whole number from 1"),
        ({"simulations": 3, "trees": 4}, "4 trees cannot share 3 simulations"),
        ({"reuse": 1}, "reuse must be True or False"),
        ({"version": 3}, "version must be a whole number from 1 to 2"),
    ],
)
def test_bad_settings_are_refused(settings, message):
    with pytest.raises(oh.OptionError, match=message):
        oh.MCTS(**settings)


def test_bad_calls_are_refused():
    with pytest.raises(oh.InvalidState, match="game is over"):
        oh.search(staggered(41)[40], "mcts")
    with pytest.raises(oh.InvalidState, match="State or a Batch"):
        oh.search(GAME, "mcts")
    with pytest.raises(oh.OptionError, match="takes an MCTS"):
        oh.search(GAME.new(), "greedy")
    with pytest.raises(oh.OptionError, match="mcts:N"):
        oh.search(GAME.new(), "mcts:many")
    with pytest.raises(MemoryError, match="GiB"):
        oh.search(GAME.batch(4096), oh.MCTS(simulations=10**9, evaluator=level, memory=2**35))


def test_a_morff_rollout_plays_the_last_two_tricks_perfectly():
    """With one kind of trump card, which passes the hands, nothing is hidden by then."""
    game = oh.make("morff", trump_deck=["red left"] * 10)
    batch = game.batch(60, seed=4)
    for step in range(31):
        batch.step(oh.act(batch, "random", seed=step))
    differing = 0
    for state in batch:
        found, exact = oh.search(state, "mcts:4"), oh.solve(state)
        tried = found.visits > 0
        lead = state.scores[state.player] - state.scores[state.player ^ 1]
        gains = 140 * found.q[tried]  # a value of 1 is 140 points
        assert lead + gains == pytest.approx(exact.q[tried], abs=0.01)
        differing += len(set(exact.q[tried])) > 1
    assert differing > 5
