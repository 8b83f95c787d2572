"""`Dataset`"""

import shutil
import tracemalloc
from collections import Counter

import numpy as np
import pyarrow as pa
import pytest

import overhand as oh
from overhand.datasets import tables
from overhand.engine.registry import definition_named
from tests.datasets.support import network, rows, served, short_game


def dense(row, num_actions):
    mask, policy = np.zeros(num_actions, bool), np.zeros(num_actions, np.float32)
    mask[row["legal_actions"]] = True
    if row["policy"] is None:
        policy[row["action"]] = 1
    else:
        policy[row["legal_actions"]] = row["policy"]
    return row["observation"], mask.tobytes(), policy.tobytes(), np.float32(row["final_return"]).tobytes()


@pytest.mark.parametrize("memory", [1, 2**18, 2**28])
@pytest.mark.parametrize("searching", [False, True])
def test_a_pass_serves_each_position_once_in_an_order_fixed_by_the_seed(
    searching, memory, tmp_path, monkeypatch
):
    monkeypatch.setattr(tables, "ROW_GROUP_BYTES", 2**14)
    game = short_game()
    dataset = oh.selfplay(
        game, tmp_path, games=40, agent=network(game, 0) if searching else "random", shard_size=9
    )
    stored = [dense(row, game.num_actions) for row in rows(tmp_path)["positions"].to_pylist()]
    batches = list(dataset.minibatches(size=100, memory=memory))
    assert Counter(served(batches)) == Counter(stored)
    assert (dataset.games, dataset.positions) == (40, len(stored))
    assert {len(batch.value) for batch in batches[:-1]} == {100}
    assert [(part.shape, part.dtype, part.flags.carray) for part in batches[0]] == [
        ((100, game.observation_size), np.int8, True),
        ((100, game.num_actions), np.bool_, True),
        ((100, game.num_actions), np.float32, True),
        ((100,), np.float32, True),
    ]
    places = np.array([stored.index(row) for row in served(batches[:3])])
    assert np.mean(np.diff(places) == 1) < 0.1
    assert served(batches) == served(dataset.minibatches(size=100, memory=memory))
    assert served(batches) != served(dataset.minibatches(size=100, memory=memory, seed=1))


def test_a_truncated_game_is_marked_and_never_trains_as_a_draw(tmp_path):
    game = oh.make("morff", target=100, max_deals=1)
    dataset = oh.selfplay(game, tmp_path, games=30, agent="random")
    written = rows(tmp_path)
    cut = {row["index"] for row in written["games"].to_pylist() if max(row["scores"]) < 100}
    assert 0 < len(cut) < 30
    positions = written["positions"].to_pylist()
    assert {row["game"] for row in positions if row["truncated"]} == cut
    kept = [dense(row, game.num_actions) for row in positions if row["game"] not in cut]
    assert Counter(served(dataset.minibatches())) == Counter(kept)


def test_a_dataset_of_only_truncated_games_says_that_it_has_nothing_to_train_on(tmp_path):
    dataset = oh.selfplay(oh.make("morff", max_deals=1), tmp_path, games=3)
    with pytest.raises(oh.DatasetError, match="truncated"):
        list(dataset.minibatches())


def test_reading_holds_about_as_much_memory_as_it_is_given(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "ROW_GROUP_BYTES", 2**16)
    game, memory = short_game(), 2**20
    dataset = oh.selfplay(game, tmp_path, games=1000)
    assert dataset.positions * game.observation_size > 10 * memory
    next(dataset.minibatches())  # so that what it imports is not counted
    shard = max(path.stat().st_size for path in tmp_path.glob("positions/*"))
    assert most_held(dataset.minibatches(memory=memory)) < 1.5 * memory + shard


def most_held(minibatches):
    """Bytes, by Arrow and by Python together."""
    before = pa.total_allocated_bytes()
    tracemalloc.start()
    try:
        return (
            max(pa.total_allocated_bytes() + tracemalloc.get_traced_memory()[0] for _ in minibatches) - before
        )
    finally:
        tracemalloc.stop()


def test_reading_asks_for_no_more_than_the_dataset_needs_and_refuses_what_cannot_fit(tmp_path, monkeypatch):
    dataset = oh.selfplay(short_game(), tmp_path, games=1000, shard_size=100)
    needed = dataset.positions * short_game().observation_size
    next(dataset.minibatches())  # so that what it imports is not counted
    assert most_held(dataset.minibatches(memory=2**40)) < 1.4 * needed

    monkeypatch.setattr("overhand.engine.memory._SURELY_FITS", 0)
    for module in "engine.memory", "datasets.dataset":
        monkeypatch.setattr(f"overhand.{module}.free_memory", lambda: 3 * needed)
    assert len(next(dataset.minibatches(size=2**20, memory=2**40)).value) == dataset.positions
    monkeypatch.setattr("overhand.engine.memory.free_memory", lambda: needed // 2)
    with pytest.raises(oh.OptionError, match="Mixing rows with memory="):
        dataset.minibatches(memory=2**40)


def test_a_record_is_one_game_with_its_positions(tmp_path):
    game = short_game()
    dataset = oh.selfplay(game, tmp_path, games=9, agent=network(game, 0), seed=4, shard_size=4)
    written, record = rows(tmp_path), dataset.record(6)
    assert vars(record) == {**written["games"].to_pylist()[6], "positions": record.positions, "decks": None}
    assert [
        {**vars(position), "observation": position.observation.tobytes(), "game": 6, "truncated": False}
        for position in record.positions
    ] == [row for row in written["positions"].to_pylist() if row["game"] == 6]
    with pytest.raises(oh.DatasetError, match="no game 9"):
        dataset.record(9)


@pytest.mark.parametrize("name", oh.list_games())
def test_any_game_replays(name, tmp_path):
    game = oh.make(name)
    oh.selfplay(game, tmp_path, games=3, agent="random", seed=4, shard_size=2)
    dataset = oh.Dataset(str(tmp_path))
    states, record = dataset.replay(2), dataset.record(2)
    assert (dataset.game, states[0]) == (game, game.new(seed=4, index=2))
    assert [state.done for state in states] == [False] * len(record.actions) + [True]
    assert all(
        (states[position.step].observe() == position.observation).all() for position in record.positions
    )


def test_after_a_change_of_rules_it_still_trains_but_is_neither_replayed_nor_extended(tmp_path, monkeypatch):
    before = served(oh.selfplay(short_game(), tmp_path, games=3).minibatches())
    monkeypatch.setattr(definition_named("morff"), "version", 1000)
    dataset = oh.Dataset(tmp_path)
    assert served(dataset.minibatches()) == before
    assert dataset.record(1).actions
    with pytest.raises(oh.DatasetError, match=r"cannot be replayed.* this release plays version 1000"):
        dataset.replay(1)
    with pytest.raises(oh.DatasetError, match=r"rules_version is \d+, not 1000"):
        oh.selfplay(short_game(), tmp_path, games=4)


@pytest.mark.parametrize("other", [{"deals": 2}, {"deals": 1, "expert": True}])
def test_a_game_that_plays_out_differently_is_not_passed_off_as_the_recorded_one(other, tmp_path):
    dataset = oh.selfplay(short_game(), tmp_path, games=1)
    dataset._parts[0].game = oh.make("morff", **other)
    with pytest.raises(oh.DatasetError, match="plays out differently"):
        dataset.replay(0)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda text: text.replace('"seed": 0', '"seed": 1'), "edited or damaged"),
        (lambda text: text.replace('"format": 1', '"format": 3'), "from a later release"),
        (lambda text: text.replace('"games": 2', '"games": "2"'), "must be a whole number"),
        (lambda text: text[:100], "not valid JSON"),
        (lambda text: "[]", "must be an object"),
        (lambda text: '{"name": "a web page"}', "lacks 'format'"),
    ],
)
def test_a_bad_manifest_is_named_by_reader_and_writer(edit, message, tmp_path):
    oh.selfplay(short_game(), tmp_path, games=2)
    path = tmp_path / "manifest.json"
    path.write_text(edited := edit(path.read_text()))
    for use in (lambda: oh.Dataset(tmp_path), lambda: oh.selfplay(short_game(), tmp_path, games=3)):
        with pytest.raises(oh.DatasetError, match=rf"manifest\.json.*{message}"):
            use()
    assert path.read_text() == edited


def test_a_dataset_may_be_moved_and_its_manifest_saved_on_windows(tmp_path):
    manifest = oh.selfplay(short_game(), tmp_path / "a", games=2).manifest
    path = shutil.move(tmp_path / "a", tmp_path / "b [1] *") / "manifest.json"
    path.write_text(path.read_text(), encoding="utf-8-sig", newline="\r\n")
    dataset = oh.Dataset(path.parent)
    assert (dataset.manifest, dataset.replay(1)[-1].done) == (manifest, True)


def test_what_is_not_a_dataset_is_refused(tmp_path):
    with pytest.raises(oh.DatasetError, match=r"has no manifest\.json"):
        oh.Dataset(tmp_path)
    with pytest.raises(oh.DatasetError, match="no such folder"):
        oh.Dataset(tmp_path / "typo")
    with pytest.raises(oh.OptionError, match="must be a path"):
        oh.Dataset(3)
