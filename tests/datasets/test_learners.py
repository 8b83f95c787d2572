"""What a training loop asks of a dataset: columns, shares, several folders, and PyTorch's `DataLoader`."""

import pickle
from collections import Counter

import numpy as np
import pytest
import torch
from torch.utils.data import DataLoader

import overhand as oh
from overhand.datasets import lookup, tables
from tests.datasets.support import network, rows, served, short_game

pytestmark = pytest.mark.filterwarnings("ignore:.*(fork|worker processes)")


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    """A full dataset of 11 searched games, and a compact one of 20 random games, some truncated."""
    folder, game = tmp_path_factory.mktemp("datasets"), short_game()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tables, "ROW_GROUP_BYTES", 2**14)
        oh.selfplay(game, folder / "full", games=11, agent=network(game, 0), shard_size=7)
    capped = oh.make("morff", target=100, max_deals=1)
    oh.selfplay(capped, folder / "compact", games=20, seed=1, compact=True, shard_size=8)
    return [folder / "full", folder / "compact"]


def as_arrays(batches):
    return [[np.asarray(part) for part in batch] for batch in batches]


def test_columns_are_served_by_name_and_in_the_order_asked(folders):
    stored = rows(folders[0])["positions"].to_pylist()
    columns = ["step", "game", "action", "player", "search_value"]
    [batch] = oh.Dataset(folders[0]).minibatches(size=1000, columns=columns)
    assert batch._fields == pickle.loads(pickle.dumps(batch))._fields == tuple(columns)
    assert sorted(zip(*(part.tolist() for part in batch), strict=True)) == sorted(
        tuple(row[name] for name in columns) for row in stored
    )


@pytest.mark.parametrize("column", ["observation", "mask", "policy", "value"])
def test_one_column_alone_is_as_it_is_among_the_others(column, folders):
    dataset = oh.Dataset(folders)
    among = [[getattr(batch, column)] for batch in dataset.minibatches()]
    assert Counter(served(dataset.minibatches(columns=[column], memory=1))) == Counter(served(among))


def test_a_value_that_the_agent_did_not_give_is_nan(folders):
    assert np.isnan(next(oh.Dataset(folders[1]).minibatches(columns=["search_value"])).search_value).all()


@pytest.mark.parametrize("workers", [2, 3, 25])
def test_shares_hold_each_position_once_whatever_their_seeds(workers, folders):
    dataset = oh.Dataset(folders)
    shares = [served(dataset.minibatches(share=(one, workers), seed=one)) for one in range(workers)]
    assert sum(map(Counter, shares), Counter()) == Counter(served(dataset.minibatches()))
    assert max(map(len, shares)) < 0.7 * len(dataset)


def test_several_folders_are_one_dataset(folders):
    both, (first, second) = oh.Dataset(folders), map(oh.Dataset, folders)
    assert (both.games, both.positions) == (31, first.positions + second.positions)
    assert Counter(served(both.minibatches())) == Counter(
        served([*first.minibatches(), *second.minibatches()])
    )
    assert (both.record(10), both.record(11)) == (first.record(10), second.record(0))
    assert both.replay(30) == second.replay(19)
    mixed = next(both.minibatches(size=50, columns=["game", "step", "action"]))
    assert mixed.game.min() < 11 <= mixed.game.max()
    assert all(both.record(game).actions[step] == action for game, step, action in zip(*mixed, strict=True))


def test_folders_whose_numbers_mean_other_things_are_not_joined(folders, tmp_path):
    game = oh.make("morana")
    oh.selfplay(game, tmp_path / "a", games=1)
    oh.selfplay(oh.make("morana", decks=("saga", "barrow")), tmp_path / "decks", games=1)
    oh.selfplay(oh.make("morana", cards=game.cards[::-1]), tmp_path / "sorted", games=1)
    assert oh.Dataset([tmp_path / "a", tmp_path / "decks"]).games == 2
    with pytest.raises(oh.DatasetError, match=r"sorted cannot be read together .* other actions"):
        oh.Dataset([tmp_path / "a", tmp_path / "sorted"])
    with pytest.raises(oh.DatasetError, match="games of morana, not morff"):
        oh.Dataset([folders[0], tmp_path / "a"])
    with pytest.raises(oh.OptionError, match="at least one folder"):
        oh.Dataset([])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"columns": ["masks"]}, "Did you mean 'mask'"),
        ({"columns": "mask"}, "must be a list"),
        ({"columns": []}, "one or more"),
        ({"columns": ["mask", "mask"]}, "twice"),
        ({"share": 1}, r"must be \(worker, workers\)"),
        ({"share": (2, 2)}, "The worker in share"),
        ({"share": (0, 0)}, "number of workers"),
    ],
)
def test_bad_columns_and_shares_are_refused_at_once(options, message, folders):
    for read in oh.Dataset(folders).minibatches, oh.Dataset(folders).to_torch:
        with pytest.raises(oh.OptionError, match=message):
            read(**options)


@pytest.mark.parametrize("options", [{"shuffle": True}, {"num_workers": 2}])
def test_a_data_loader_takes_a_dataset_as_it_is(options, folders):
    dataset = oh.Dataset(folders)
    batches = list(DataLoader(dataset, batch_size=64, **options))
    assert [part.dtype for part in batches[0]] == [torch.int8, torch.bool, torch.float32, torch.float32]
    assert Counter(served(as_arrays(batches))) == Counter(served(dataset.minibatches()))


def test_positions_are_numbered_in_the_order_of_play(folders):
    dataset, stored = oh.Dataset(folders[0]), rows(folders[0])["positions"]["observation"].to_pylist()
    assert [row.observation.tobytes() for row in pickle.loads(pickle.dumps(dataset))] == stored
    assert dataset[-1].observation.tobytes() == stored[-1]
    with pytest.raises(IndexError, match="no position"):
        dataset[len(dataset)]


def test_shuffling_more_than_is_kept_still_works_and_names_the_better_way(folders, monkeypatch):
    monkeypatch.setattr(lookup, "KEPT_BYTES", 1)
    dataset = oh.Dataset(folders)
    with pytest.warns(UserWarning, match="to_torch"):
        batches = list(DataLoader(dataset, batch_size=200, shuffle=True))
    assert Counter(served(as_arrays(batches))) == Counter(served(dataset.minibatches()))


@pytest.mark.parametrize("workers", [0, 2])
def test_a_stream_serves_each_position_once_a_pass_in_a_new_order(workers, folders):
    dataset, columns = oh.Dataset(folders), ["game", "step", "observation"]

    def two_passes(share=(0, 1)):
        torch.manual_seed(0)
        stream = pickle.loads(pickle.dumps(dataset.to_torch(size=50, columns=columns, share=share)))
        loader = DataLoader(stream, batch_size=None, num_workers=workers)
        return served(as_arrays(loader)), served(as_arrays(loader))

    first, second = two_passes()
    assert Counter(first) == Counter(second) == Counter(served(dataset.minibatches(columns=columns)))
    assert first != second
    assert (first, second) == two_passes()
    assert Counter(two_passes((1, 2))[0]) == Counter(
        served(dataset.minibatches(columns=columns, share=(1, 2)))
    )
