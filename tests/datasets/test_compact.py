"""Compact datasets, which must be read as the full ones of the same games are."""

import json
from collections import Counter

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import overhand as oh
from overhand.datasets import shards, tables
from overhand.engine.registry import definition_named
from tests.datasets.support import contents, network, served, short_game

EVERY_COLUMN = ["observation", "mask", "policy", "value", "action", "search_value", "player", "step", "game"]


def both_kinds(game, folder, **options):
    return [oh.selfplay(game, folder / str(kind), compact=kind, **options) for kind in (False, True)]


def assert_read_alike(full, compact):
    assert (compact.games, compact.positions, len(compact)) == (full.games, full.positions, len(full))
    rows = [Counter(served(one.minibatches(columns=EVERY_COLUMN))) for one in (full, compact)]
    assert rows[0] == rows[1]
    last = full.games - 1
    assert (compact.record(last), compact.replay(last)) == (full.record(last), full.replay(last))


@pytest.mark.parametrize("forced", [False, True])
@pytest.mark.parametrize("name", oh.list_games())
def test_every_game_gives_the_same_rows_from_either_kind(name, forced, tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "ROW_GROUP_BYTES", 1)
    assert_read_alike(*both_kinds(oh.make(name), tmp_path, games=5, seed=9, forced=forced, shard_size=3))


@pytest.mark.parametrize("agent", ["mcts:5", "network", ["random", "mcts:5"]])
def test_a_searchs_targets_are_kept(agent, tmp_path):
    game = oh.make("morff", target=100, max_deals=1)  # of which some games are truncated
    agent = network(game, 0) if agent == "network" else agent
    full, compact = both_kinds(game, tmp_path, games=12, agent=agent, forced=True, shard_size=5)
    assert 0 < len(compact) < compact.positions
    assert_read_alike(full, compact)


def test_each_game_of_a_deck_pool_is_rebuilt_with_its_own_decks(tmp_path):
    full, compact = both_kinds(oh.make("morana", deck_pool=["hearth", "saga", "barrow"]), tmp_path, games=8)
    assert len({tuple(compact.record(index).decks) for index in range(8)}) > 2
    assert_read_alike(full, oh.Dataset(tmp_path / "True"))


def test_it_is_one_small_table_that_other_tools_open(tmp_path):
    full, compact = both_kinds(short_game(), tmp_path, games=300)
    sizes = [sum(map(len, contents(tmp_path / kind).values())) for kind in ("False", "True")]
    assert sizes[1] < sizes[0] / 10
    assert {path.name for path in (tmp_path / "True").iterdir()} == {".lock", "games", "manifest.json"}
    assert (full.manifest["format"], compact.manifest["format"]) == (1, 2)
    counted = duckdb.sql(f"select sum(positions) from '{tmp_path}/True/games/*.parquet'").fetchall()
    assert counted == [(full.positions,)]


def test_it_resumes_grows_and_is_mended(tmp_path):
    options = {"agent": "mcts:3", "compact": True, "shard_size": 2}
    oh.selfplay(short_game(), tmp_path / "whole", games=6, **options)
    oh.selfplay(short_game(), tmp_path / "parts", games=4, **options)
    (tmp_path / "parts" / shards.file_name("games", range(2))).write_bytes(b"PAR1")
    with pytest.raises(oh.DatasetError, match="is damaged"):
        list(oh.Dataset(tmp_path / "parts").minibatches())
    oh.selfplay(short_game(), tmp_path / "parts", games=6, **options)
    assert contents(tmp_path / "parts") == contents(tmp_path / "whole")


@pytest.mark.parametrize(("compact", "message"), [(True, "it is compact"), (False, "it is not compact")])
def test_one_kind_is_not_resumed_as_the_other(compact, message, tmp_path):
    oh.selfplay(short_game(), tmp_path, games=2, compact=compact)
    before = contents(tmp_path)
    with pytest.raises(oh.DatasetError, match=message):
        oh.selfplay(short_game(), tmp_path, games=3, compact=not compact)
    assert contents(tmp_path) == before


def test_it_is_rebuilt_under_its_own_rules(tmp_path):
    game = oh.make("tetraverse", version=1)
    full, compact = both_kinds(game, tmp_path, games=8)
    assert oh.Dataset(tmp_path / "True").game.version == 1 < oh.make("tetraverse").version
    assert_read_alike(full, compact)


def test_without_its_rules_it_says_so(tmp_path, monkeypatch):
    positions = oh.selfplay(short_game(), tmp_path, games=2, compact=True).positions
    monkeypatch.setattr(definition_named("morff"), "version", 1000)
    assert oh.Dataset(tmp_path).positions == positions
    with pytest.raises(oh.DatasetError, match="this release plays version 1000"):
        next(oh.Dataset(tmp_path).minibatches())


@pytest.mark.parametrize(
    ("column", "edit"),
    [
        ("actions", lambda actions: actions[:-1]),
        ("actions", lambda actions: [*actions, 0]),
        ("actions", lambda actions: [actions[1], *actions[1:]]),
        ("actions", lambda actions: [-30_000, *actions[1:]]),
        ("scores", lambda scores: [score + 10 for score in scores]),
        ("positions", lambda count: count + 1),
        ("policies", lambda policies: [[1.0], *policies[1:]]),
        ("policies", lambda policies: policies[1:]),
        ("search_values", lambda values: values[1:]),
    ],
)
def test_a_game_that_plays_out_differently_gives_no_rows(column, edit, tmp_path):
    oh.selfplay(short_game(), tmp_path, games=3, agent="mcts:3", compact=True)
    path = tmp_path / shards.file_name("games", range(3))
    table = pq.read_table(path)
    games = table.to_pylist()
    games[1][column] = edit(games[1][column])
    seal = shards.blank_seal(
        json.loads((tmp_path / "manifest.json").read_text())["checksum"], "games", range(3)
    )
    edited = pa.RecordBatch.from_pylist(games, table.schema.remove_metadata())
    path.write_bytes(tables.parquet([edited], seal, lambda: None))
    with pytest.raises(oh.DatasetError, match=r"Game 1 of .* plays out differently"):
        next(oh.Dataset(tmp_path).minibatches())
