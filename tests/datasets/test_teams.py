"""Self-play with an agent for each team."""

import pytest

import overhand as oh
from overhand.play.from_dataset import playthrough_from
from overhand.testing.samples import choose
from tests.datasets.support import contents, network, rows, short_game
from tests.support import run_command


def lowest(observations, masks):
    return masks.argmax(axis=1)


def test_each_team_is_played_by_its_own_agent(tmp_path):
    dataset = oh.selfplay(short_game(), tmp_path, games=4, agent=[lowest, "greedy"])
    for index in range(4):
        for state, action in zip(dataset.replay(index), dataset.record(index).actions, strict=False):
            assert action == (choose(state, "greedy") if state.player % 2 else state.legal_actions()[0])


def test_only_the_team_that_searches_has_targets_noise_and_an_opening(tmp_path):
    oh.selfplay(short_game(), tmp_path, games=4, agent=("random", "mcts:8"), temperature=1, noise=0.5)
    positions = rows(tmp_path)["positions"].to_pylist()
    assert {(row["player"] % 2, row["policy"] is not None) for row in positions} == {(0, False), (1, True)}
    assert [agent.get("noise") for agent in oh.Dataset(tmp_path).manifest["agent"]["agents"]] == [None, 0.5]
    assert list(playthrough_from(tmp_path, 0).players) == ["random", "mcts:8", "random", "mcts:8"]


def test_the_same_agent_twice_is_that_agent(tmp_path):
    oh.selfplay(short_game(), tmp_path / "once", games=2, agent="greedy")
    oh.selfplay(short_game(), tmp_path / "twice", games=2, agent=["greedy", "greedy"])
    assert contents(tmp_path / "once") == contents(tmp_path / "twice")


def test_the_command_takes_them_in_order_and_writes_the_compact_kind(tmp_path):
    oh.selfplay(short_game(), tmp_path / "a", games=2, agent=["greedy", "random"], compact=True)
    flags = "--agent", "greedy", "--opponent", "random", "--compact", "--games", 2, "--out", tmp_path / "b"
    run_command("selfplay", "morff", "--option", "deals=1", *flags)
    assert contents(tmp_path / "a") == contents(tmp_path / "b")


def test_it_resumes_only_with_the_same_agents(tmp_path):
    game = short_game()
    oh.selfplay(game, tmp_path, games=2, agent=["greedy", network(game, 0)])
    for agent, message in (
        (["random", network(game, 0)], "team 0's agent.policy is 'greedy', not 'random'"),
        (["greedy", "mcts:2"], "team 1's agent is of the kind 'function', not 'mcts'"),
        (["greedy", network(game, 1)], "answers differently"),
        ("greedy", "of the kind 'teams'"),
    ):
        with pytest.raises(oh.DatasetError, match=message):
            oh.selfplay(game, tmp_path, games=3, agent=agent)
    assert oh.selfplay(game, tmp_path, games=3, agent=["greedy", network(game, 0)]).games == 3


@pytest.mark.parametrize("count", [0, 3, 4])
def test_any_other_number_of_agents_is_refused(count, tmp_path):
    with pytest.raises(oh.OptionError, match=f"one for each of the 2 teams, not {count}"):
        oh.selfplay(short_game(), tmp_path, agent=["random"] * count)
