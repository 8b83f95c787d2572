"""Nothing is lost: kills, a full disk, damage, and folders that are not ours."""

import itertools
import os
import shutil
import signal
import threading

import numpy as np
import pytest

import overhand as oh
from overhand.datasets import shards, writing
from tests.datasets.support import (
    contents,
    network,
    require_namespaces,
    rows,
    short_game,
    start_command,
    wait_until,
)

GAMES = 12
MIDDLE = "0000000004-0000000007.parquet"


def play(folder, game=None, **options):
    return oh.selfplay(
        game or short_game(), folder, **{"games": GAMES, "shard_size": 4, "threads": 1, **options}
    )


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    play(folder := tmp_path_factory.mktemp("undisturbed"))
    return folder


@pytest.fixture
def copy(undisturbed, tmp_path):
    return shutil.copytree(undisturbed, tmp_path / "copy")


def test_more_games_extend_and_fewer_change_nothing(undisturbed, tmp_path):
    play(tmp_path, games=5)
    first = {path: path.stat().st_ino for path in tmp_path.glob("*/*")}
    told = []
    assert play(tmp_path, shard_size=3, progress=told.append).games == GAMES
    assert (told[0], told[-1], told) == (5, GAMES, sorted(told))
    assert rows(tmp_path) == rows(undisturbed)
    assert {path: path.stat().st_ino for path in first} == first
    whole = contents(tmp_path)
    assert play(tmp_path, games=2).games == GAMES
    assert contents(tmp_path) == whole


def test_a_stop_before_or_after_any_write_or_rename_resumes_to_the_same_bytes(
    undisturbed, tmp_path, monkeypatch
):
    folder, moments = tmp_path / "live", itertools.count()

    def photographed(call):
        def wrapped(*arguments):
            shutil.copytree(folder, tmp_path / str(next(moments)))
            call(*arguments)
            shutil.copytree(folder, tmp_path / str(next(moments)))

        return wrapped

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", photographed(os.fsync))
        patch.setattr(os, "replace", photographed(os.replace))
        play(folder)
    left = [tmp_path / str(moment) for moment in range(next(moments))]
    assert len(left) > 24
    for folder in left:
        if (folder / "manifest.json").exists():
            dataset = oh.Dataset(folder)
            assert all(dataset.record(index).positions for index in range(0, dataset.games, 4))
        play(folder)
        assert contents(folder) == contents(undisturbed)


COMMAND = ("selfplay", "morff", "--option", "deals=1", "--games", 1500, "--shard-size", 5)


@pytest.fixture(scope="module")
def long_rows(tmp_path_factory):
    play(folder := tmp_path_factory.mktemp("long"), games=1500, shard_size=None)
    return rows(folder)


def test_a_run_that_is_killed_or_interrupted_again_and_again_ends_with_the_same_rows(long_rows, tmp_path):
    def count():
        return len(list(tmp_path.glob("games/*")))

    for stop, status in (signal.SIGKILL, -9), (signal.SIGINT, 130), (signal.SIGKILL, -9):
        enough = count() + 3
        process = start_command(*COMMAND, "--threads", 2, "--out", tmp_path)
        wait_until(lambda enough=enough: count() >= enough, process)
        process.send_signal(stop)
        assert "Traceback" not in process.communicate()[1]
        assert process.returncode == status
    assert oh.Dataset(tmp_path).games < 1500
    play(tmp_path, games=1500, shard_size=None)
    assert rows(tmp_path) == long_rows


def test_a_full_disk_is_reported_and_the_run_resumes_once_there_is_room(long_rows, tmp_path):
    small, saved = tmp_path / "small", tmp_path / "saved"
    small.mkdir()
    script = 'mount -t tmpfs -o size=150k none small && { "$@"; status=$?; cp -r small saved; exit $status; }'
    inside = [*require_namespaces("--mount"), "sh", "-c", script, "sh"]
    process = start_command(*COMMAND, "--out", "small", inside=inside, cwd=tmp_path)
    errors = process.communicate()[1]
    assert process.returncode == 2, errors
    assert f"Cannot write to {small}: No space left on device" in errors
    assert 0 < oh.Dataset(saved).games < 1500
    assert list(oh.Dataset(saved).minibatches())
    play(saved, games=1500, shard_size=None)
    assert rows(saved) == long_rows


def flip(data, at):
    return data[:at] + bytes([data[at] ^ 4]) + data[at + 1 :]


DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:-20]),
    "one bit": lambda path: path.write_bytes(flip(path.read_bytes(), 200)),
    "deleted": lambda path: path.unlink(),
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("table", ["games", "positions"])
def test_a_damaged_shard_is_named_when_read_and_rebuilt_on_resume(table, damage, undisturbed, copy):
    DAMAGE[damage](copy / table / MIDDLE)
    dataset = oh.Dataset(copy)
    for read in (lambda: list(dataset.minibatches()), lambda: dataset.replay(5)):
        with pytest.raises(oh.DatasetError, match=f"{table}/{MIDDLE} is (damaged|missing)"):
            read()
    assert dataset.replay(8)[-1].done
    play(copy, shard_size=3)
    assert contents(copy) == contents(undisturbed)


def test_a_flipped_bit_anywhere_in_a_file_is_noticed(copy):
    path, checksum = copy / "games" / MIDDLE, oh.Dataset(copy).manifest["checksum"]
    whole = path.read_bytes()
    with path.open("r+b") as file:
        for at in range(len(whole)):
            os.pwrite(file.fileno(), flip(whole, at), 0)
            with pytest.raises(shards.DamagedShard):
                shards.read_sealed(copy, checksum, "games", range(4, 8))


def test_the_loss_of_the_last_shard_is_noticed(undisturbed, copy):
    for path in copy.glob("*/0000000008-*"):
        path.unlink()
    with pytest.raises(oh.DatasetError, match=r"0000000008-0000000011\.parquet is missing"):
        list(oh.Dataset(copy).minibatches())
    play(copy)
    assert contents(copy) == contents(undisturbed)


def refused(folder, message, *arguments, **options):
    before = contents(folder)
    with pytest.raises(oh.DatasetError, match=message):
        play(folder, *arguments, **{"games": 20, **options})
    assert contents(folder) == before


def test_other_settings_are_refused_by_name(copy):
    refused(copy, "seed is 0, not 1", seed=1)
    refused(copy, "forced is False, not True", forced=True)
    refused(copy, "agent.policy is 'random', not 'greedy'", agent="greedy")
    refused(copy, "agent is of the kind 'policy', not 'mcts'", agent="mcts:2")
    refused(copy, "options.deals is 1, not 2", oh.make("morff", deals=2))
    refused(copy, r"settings: its game is 'morff', not 'exara'\. Choose", oh.make("exara"))


def test_other_decks_and_other_searches_are_refused(tmp_path):
    game = oh.make("morana", decks=("barrow", "saga"))
    play(tmp_path, game, games=1, agent="mcts:2")
    refused(tmp_path, "it has other decks", oh.make("morana", decks=("saga", "barrow")), agent="mcts:2")
    refused(tmp_path, "agent.simulations is 2, not 3", game, agent="mcts:3")
    refused(tmp_path, "agent.noise is 0.0, not 0.25", game, agent="mcts:2", noise=0.25)
    refused(tmp_path, "opening is 0, not 30", game, agent="mcts:2", temperature=1)


@pytest.mark.parametrize("wrap", [lambda net: net, lambda net: oh.MCTS(simulations=2, evaluator=net)])
def test_a_retrained_network_is_refused_but_one_that_rounds_differently_is_not(wrap, tmp_path):
    def agent(seed, error):
        evaluate = network(short_game(), seed)
        return wrap(lambda *inputs: tuple(part * (1 - error) for part in evaluate(*inputs)))

    play(tmp_path, games=2, agent=agent(0, 0))
    refused(tmp_path, "same name but answers differently", agent=agent(1, 0))
    assert play(tmp_path, games=3, agent=agent(0, 1e-3)).games == 3


def test_an_agent_with_random_numbers_of_its_own_may_resume(tmp_path):
    rng = np.random.default_rng(0)

    def agent(observations, masks):
        return (masks * (1 + rng.random(masks.shape))).argmax(axis=1)

    play(tmp_path, games=2, agent=agent)
    assert play(tmp_path, games=3, agent=agent).games == 3


@pytest.mark.parametrize("name", ["notes.txt", ".git", "games/0000000000-0000000003.parquet"])
def test_a_folder_holding_other_files_is_refused(name, tmp_path):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    refused(tmp_path, f"holds other files: {name.split('/')[0]}")


@pytest.mark.parametrize("name", ["notes.txt", "games/mine.parquet"])
def test_so_is_a_dataset_with_a_stranger_in_it(name, copy):
    (copy / ".DS_Store").write_text("the system's")
    (copy / name).write_text("mine")
    refused(copy, rf"holds other files: {name}\. Move")


def test_a_shard_of_another_dataset_is_neither_read_nor_overwritten(copy, tmp_path):
    play(tmp_path / "other", seed=1)
    shutil.copy(tmp_path / "other/games" / MIDDLE, copy / "games")
    refused(copy, f"{MIDDLE} is a shard of another dataset")
    with pytest.raises(oh.DatasetError, match="another dataset"):
        oh.Dataset(copy).record(4)


def test_shards_that_overlap_are_refused(copy, tmp_path):
    play(tmp_path / "other", shard_size=5)
    shutil.copytree(tmp_path / "other", copy, dirs_exist_ok=True)
    refused(copy, "hold the same games")


def test_a_second_writer_is_refused_while_the_first_goes_on(undisturbed, tmp_path):
    errors = []

    def intrude(done):
        if done == 4 and not errors:
            second = start_command(*COMMAND, "--out", tmp_path)
            errors.append((second.communicate()[1], second.returncode))
            refused(tmp_path, "Another selfplay is writing")

    play(tmp_path, progress=intrude)
    assert errors == [(f"Error: Another selfplay is writing to {tmp_path}. Wait for it, or stop it.\n", 2)]
    assert contents(tmp_path) == contents(undisturbed)


def test_an_agent_that_fails_leaves_its_finished_shards_and_no_threads(tmp_path):
    @oh.policy
    def fickle(state, tables, legal, rng):
        return 99 if state.tricks[0] == 9 else legal[0]

    threads = threading.active_count()
    with pytest.raises(oh.IllegalAction, match="fickle chose badly"):
        play(tmp_path, games=10**6, agent=fickle, threads=2, shard_size=2)
    assert threading.active_count() == threads
    assert list(oh.Dataset(tmp_path).minibatches())


@pytest.mark.parametrize("games", [2, GAMES])
def test_a_count_in_the_manifest_that_no_shard_bears_out_is_not_played(games, undisturbed, copy):
    path = copy / "manifest.json"
    path.write_text(path.read_text().replace('"games": 12', '"games": 1200'))
    assert play(copy, games=games).games == GAMES
    assert contents(copy) == contents(undisturbed)


def test_positions_are_counted_only_in_sound_shards_of_this_dataset(copy, tmp_path):
    path = copy / "positions" / MIDDLE
    path.write_bytes(flip(path.read_bytes(), path.stat().st_size - 30))
    with pytest.raises(oh.DatasetError, match=f"{MIDDLE} is damaged"):
        _ = oh.Dataset(copy).positions
    play(tmp_path / "other", seed=1)
    shutil.copy(tmp_path / "other/positions" / MIDDLE, path)
    with pytest.raises(oh.DatasetError, match="another dataset"):
        _ = oh.Dataset(copy).positions


def test_a_change_of_folder_loses_neither_the_writer_nor_the_reader(undisturbed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    play("data", progress=lambda done: os.chdir(tmp_path / "data"))
    assert contents(tmp_path / "data") == contents(undisturbed)
    dataset = oh.Dataset(".")
    os.chdir(tmp_path)
    assert dataset.replay(5)[-1].done


def test_long_games_get_smaller_shards(tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "_DECISIONS_PER_SHARD", 2000)
    for deals, size in (1, 12), (10, 5), (100, 1):  # a deal is 40 decisions
        play(tmp_path / str(deals), oh.make("morff", deals=deals), shard_size=None)
        assert shards.listed(tmp_path / str(deals), shards.TABLES)[0] == range(size)
