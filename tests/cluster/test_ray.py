"""`--ray` on a real cluster, whose workers have neither the cards, the agents nor the output folder."""

import json
import os
import signal
from importlib.resources import files

import pytest

import overhand as oh
from tests.cluster.ray_cluster import ADDRESS, two_nodes
from tests.datasets.support import rows, wait_until
from tests.support import run_command

pytestmark = pytest.mark.xdist_group("ray")

AGENTS = """
import os, pathlib, time
import numpy as np
import overhand as oh

SIGNALS, PRIVATE = pathlib.Path({signals!r}), pathlib.Path(__file__).parent
CALLS = []

def stalling(observations, masks):
    '''On a worker it stops some shards in, for as long as the test holds it.'''
    if "NODE" in os.environ:
        assert not list(PRIVATE.iterdir())
        CALLS.append(None)
        while len(CALLS) > 300 and (SIGNALS / "hold").exists():
            (SIGNALS / f"{{os.environ['NODE']}}.{{os.getpid()}}").touch()
            time.sleep(0.02)
    return masks * (1 + np.arange(masks.shape[1]) % 3), observations[:, :20].sum(axis=1) % 3 - 1

def failing(observations, masks):
    raise KeyError("no weights")

@oh.policy
def last(state, tables, legal, rng):
    return legal[-1]
"""

GAME = ("morana", "--cards", "cards.csv", "--deck", "barrow", "--deck", "saga", "--seed", 5)


@pytest.fixture(scope="module")
def signals(tmp_path_factory):
    return tmp_path_factory.mktemp("signals")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, signals):
    private = tmp_path_factory.mktemp("private")
    (private / "agents.py").write_text(AGENTS.format(signals=str(signals)))
    heading, *cards = (
        files("overhand.games.morana").joinpath("data/cards.csv").read_text("utf-8").splitlines()
    )
    (private / "cards.csv").write_text("\n".join([heading, *reversed(cards)]), "utf-8")
    assert oh.make("morana", cards=private / "cards.csv") != oh.make("morana")
    with two_nodes(private) as cluster:
        yield cluster


def results(cluster, *arguments):
    """What a command prints on the cluster and without it, bar its timings."""
    remote = cluster.start_command(*arguments, "--json")
    local = run_command(*arguments, "--json", cwd=cluster.private).stdout
    output, errors = remote.communicate(timeout=600)
    assert remote.returncode == 0, errors
    timings = ("seconds", "rollouts_per_minute")
    return [{k: v for k, v in json.loads(text).items() if k not in timings} for text in (output, local)]


def test_simulate_counts_the_same_with_a_compiled_policy(cluster):
    remote, local = results(cluster, "simulate", *GAME, "--games", 5001, "--agent", "agents:last")
    assert remote == local
    assert remote["games"] == 5001


ALREADY_ON_RAY = """
import ray, agents, overhand as oh
ray.init(address={address!r})
try:
    ray.remote(lambda: None).options(runtime_env={{"py_modules": [agents.__file__]}}).remote()
except ValueError:
    print("refused")
print(oh.selfplay(oh.make("morff", deals=1), {out!r}, games=20, agent=agents.last, ray={address!r}).games)
"""


def test_a_program_that_has_joined_ray_itself_sends_its_modules_as_runtime_env_cannot(cluster, tmp_path):
    done = cluster.run_program(ALREADY_ON_RAY.format(address=ADDRESS, out=str(tmp_path / "data")))
    assert done.stdout.split()[-2:] == ["refused", "20"], done.stderr


def test_train_has_the_cluster_play_its_games(cluster):
    process = cluster.start_command("train", *GAME, "--out", "run", "--minutes", 1e-5, "--json")
    printed, errors = process.communicate(timeout=600)
    assert process.returncode == 0, errors
    here = oh.train(
        oh.make("morana", cards=cluster.private / "cards.csv", decks=("barrow", "saga")),
        cluster.private / "here",
        minutes=1e-5,
        seed=5,
    )
    assert json.loads(printed)["trained"]["learnt"] == here.trained["learnt"] > 0


def test_a_wrong_port_is_named(cluster):
    process = cluster.start_command("simulate", "morff", address="127.0.0.1:1")
    assert "Cannot join a Ray cluster at 127.0.0.1:1" in process.communicate(timeout=600)[1]
    assert process.returncode == 2


def test_an_agent_that_raises_on_a_worker_gives_one_message(cluster):
    process = cluster.start_command("match", *GAME, "--agent", "agents:failing", "--agent", "random")
    _, errors = process.communicate(timeout=600)
    assert process.returncode == 2
    assert "raised KeyError('no weights')" in errors
    assert "Traceback" not in errors


def test_match_scores_the_same_with_a_search(cluster):
    remote, local = results(cluster, "match", *GAME, "--games", 70, "--agent", "mcts:8", "--agent", "random")
    assert remote == local
    assert remote["games"] == 70


@pytest.mark.parametrize(
    "arguments",
    [
        ("balance", "exara", "--agent", "agents:stalling", "--confirm", "greedy", "--games", 12),
        ("compare", "exara", "--new-option", "abilities=false", "--deck", "gale", "--games", 300),
        ("optimize", "exara", "--deck", "gale", "--games", 400),
    ],
    ids=lambda arguments: arguments[0],
)
def test_a_designers_tool_reports_the_same(arguments, cluster):
    remote, local = results(cluster, *arguments)
    assert remote == local


def test_selfplay_has_the_same_rows_after_losing_a_worker_and_a_node(cluster, signals):
    arguments = ("selfplay", *GAME, "--games", 100, "--agent", "agents:stalling")
    (signals / "hold").touch()
    process = cluster.start_command(*arguments, "--shard-size", 4, "--out", "remote")
    run_command(*arguments, "--out", "local", cwd=cluster.private)
    wait_until(lambda: {path.stem for path in signals.iterdir()} == {"hold", "head", "second"}, process)
    wait_until(lambda: oh.Dataset(cluster.private / "remote").games, process)
    assert oh.Dataset(cluster.private / "remote").games < 100

    os.kill(int(next(signals.glob("head.*")).suffix[1:]), signal.SIGKILL)
    cluster.kill("second")
    (signals / "hold").unlink()
    _, errors = process.communicate(timeout=600)
    assert process.returncode == 0, errors
    assert rows(cluster.private / "remote") == rows(cluster.private / "local")
