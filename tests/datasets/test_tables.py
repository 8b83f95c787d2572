"""What self-play writes, checked against the same games played by hand."""

import json

import duckdb
import numpy as np
import pandas as pd
import polars as pl
import pytest

import overhand as oh
from overhand.datasets import tables
from overhand.testing.samples import actions_of
from tests.datasets.support import network, rows, short_game
from tests.support import run_python


def positions_by_hand(game, seed, index, actions, forced):
    state, found = game.new(seed=seed, index=index), []
    for step, action in enumerate(actions):
        if forced or len(state.legal_actions()) > 1:
            seen = {"observation": state.observe().tobytes(), "legal_actions": state.legal_actions()}
            found.append({"game": index, "step": step, "player": state.player, **seen, "action": action})
        state.step(action)
    assert state.done
    unsearched = {"policy": None, "search_value": None, "truncated": state.truncated}
    return state, [{**row, **unsearched, "final_return": state.returns[row["player"]]} for row in found]


@pytest.mark.parametrize("forced", [False, True])
@pytest.mark.parametrize("name", oh.list_games())
def test_rows_are_those_of_the_games_played_by_hand(name, forced, tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "ROW_GROUP_BYTES", 1)
    game, seed = oh.make(name), 2**64 - 1
    oh.selfplay(game, tmp_path, games=4, agent="random", seed=seed, forced=forced, shard_size=3)
    games, positions = [], []
    for index in range(4):
        actions = actions_of(game, "random", seed, index)
        end, found = positions_by_hand(game, seed, index, actions, forced)
        result = {"returns": end.returns.tolist(), "scores": end.scores.tolist(), "truncated": end.truncated}
        games.append({"index": index, "seed": seed, "actions": actions, **result})
        positions += found
    written = rows(tmp_path)
    assert written["games"].to_pylist() == games
    assert written["positions"].to_pylist() == positions


@pytest.mark.parametrize("agent", ["random", "greedy", "mcts:4", "network"])
def test_games_are_those_of_simulate_whatever_the_threads_and_shards(agent, tmp_path):
    game = short_game()
    agent = oh.MCTS(simulations=4, evaluator=network(game, 0)) if agent == "network" else agent
    oh.selfplay(game, tmp_path / "one", games=10, agent=agent, seed=3, threads=1)
    oh.selfplay(game, tmp_path / "many", games=10, agent=agent, seed=3, threads=3, shard_size=3)
    written = rows(tmp_path / "one")
    assert written == rows(tmp_path / "many")
    wins = (np.array(written["games"]["returns"].to_pylist()) > 0).sum(axis=0)
    assert wins.tolist() == oh.simulate(game, games=10, agent=agent, seed=3).wins.tolist()


def test_each_position_has_the_policy_and_value_that_the_agent_gave_for_it(tmp_path):
    game = oh.make("morana")
    evaluate = network(game, 0)
    oh.selfplay(game, tmp_path, games=6, agent=evaluate)
    for row in rows(tmp_path)["positions"].to_pylist():
        priors, values = evaluate(np.frombuffer(row["observation"], np.int8)[None], None)
        legal = priors[0, row["legal_actions"]]
        assert row["policy"] == pytest.approx(legal / legal.sum())
        assert row["search_value"] == pytest.approx(values[0])


def searched(folder, **options):
    oh.selfplay(short_game(), folder, games=12, **{"agent": "mcts:20", **options})
    return rows(folder)["positions"].to_pylist()


def took_the_best(row):
    return row["policy"][row["legal_actions"].index(row["action"])] == max(row["policy"])


def test_a_search_leaves_the_shares_of_its_visits_and_no_value_for_a_forced_move(tmp_path):
    for row in searched(tmp_path, forced=True):
        visits = 20 * np.array(row["policy"])
        assert visits == pytest.approx(visits.round(), abs=1e-4)
        assert visits.sum() == pytest.approx(20)
        assert took_the_best(row)
        assert row["search_value"] is None if len(visits) == 1 else abs(row["search_value"]) <= 1


def test_only_the_opening_is_drawn_at_the_temperature(tmp_path):
    positions = searched(tmp_path, opening=10, temperature=2)
    strays = [row["step"] for row in positions if not took_the_best(row)]
    assert len(strays) > 12
    assert max(strays) < 10


def test_noise_is_the_noise_of_the_search(tmp_path):
    agent = oh.MCTS(simulations=20, root="puct")
    noisy = searched(tmp_path / "a", agent=agent, noise=0.5)
    assert noisy == searched(tmp_path / "b", agent=oh.MCTS(simulations=20, root="puct", noise=0.5))
    assert noisy != searched(tmp_path / "c", agent=agent)


def test_pandas_polars_and_duckdb_open_the_tables_as_they_are(tmp_path):
    oh.selfplay(short_game(), tmp_path, games=5, agent="mcts:4", shard_size=2)
    for name, table in rows(tmp_path).items():
        expected, files = table.to_pylist(), f"{tmp_path}/{name}/*.parquet"
        assert pl.read_parquet(files).to_dicts() == expected
        assert duckdb.read_parquet(files).fetchall() == [tuple(row.values()) for row in expected]
        frame = pd.read_parquet(tmp_path / name).map(
            lambda cell: cell.tolist() if hasattr(cell, "tolist") else cell
        )
        assert frame.to_dict("records") == expected
    compressions = f"select distinct compression from parquet_metadata('{tmp_path}/*/*.parquet')"
    assert duckdb.sql(compressions).fetchall() == [("ZSTD",)]


def test_the_manifest_says_how_to_read_an_observation_without_the_engine(tmp_path):
    for name in oh.list_games():
        game = oh.make(name)
        oh.selfplay(game, tmp_path / name, games=1, agent="random", seed=7)
        manifest = json.loads((tmp_path / name / "manifest.json").read_text())
        assert np.lib.format.descr_to_dtype(manifest["observation_fields"]) == game.observation_dtype
        assert manifest["action_names"] == [game.action_name(action) for action in range(game.num_actions)]
        stated = [manifest[key] for key in ("format", "game", "rules_version", "options", "seed", "games")]
        assert stated == [1, name, game.version, game.options, 7, 1]


def test_pyarrow_is_imported_only_for_datasets_and_ray_only_when_asked_for(tmp_path):
    script = """if True:
        import sys, overhand as oh, overhand.cli
        assert not {"pyarrow", "ray"} & set(sys.modules)
        oh.selfplay(oh.make("morff", deals=1), sys.argv[1], games=2)
        print(sorted({"pyarrow", "ray", "pandas", "numba"} & set(sys.modules)))
    """
    assert run_python("-c", script, tmp_path, text=True).stdout.strip() == "['pyarrow']"
