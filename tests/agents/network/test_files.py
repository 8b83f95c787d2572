"""A network's file, whole and damaged."""

import json

import numpy as np
import pytest
import safetensors.numpy

import overhand as oh
from overhand.agents.network import stored
from tests.agents.network.support import mid_game, random_network


@pytest.fixture
def path(tmp_path):
    random_network("exara").save(tmp_path / "net.safetensors")
    return tmp_path / "net.safetensors"


def test_it_comes_back_the_same(path):
    net, loaded = random_network("exara"), oh.Network.load(path)
    batch = mid_game(net.game)
    asked = batch.observe(), batch.legal_mask()
    assert (loaded, loaded.game) == (net, net.game)
    assert loaded(*asked)[0].tolist() == net(*asked)[0].tolist()
    before = path.read_bytes()
    loaded.save(path)
    assert path.read_bytes() == before


def test_a_changed_or_missing_byte_is_noticed_wherever_it_is(path):
    whole = path.read_bytes()
    for place in [0, 7, *np.random.default_rng(0).integers(8, len(whole), 30), len(whole) - 1]:
        for damaged in whole[:place], whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :]:
            path.write_bytes(damaged)
            with pytest.raises(oh.NetworkError, match=r"net\.safetensors"):
                oh.Network.load(path)


def test_other_files_are_refused_for_what_they_are(tmp_path):
    arrays = {"weight": np.zeros(3)}
    safetensors.numpy.save_file(arrays, tmp_path / "theirs")
    (tmp_path / "run").write_bytes(stored.sealed("training run", {}, arrays))
    (tmp_path / "later").write_bytes(safetensors.numpy.save(arrays, {"overhand": json.dumps({"format": 2})}))
    (tmp_path / "pickle").write_bytes(b"\x80\x04cos\nsystem\n.")
    for name, words in {
        "theirs": "not one of Overhand's",
        "run": "holds a training run, not a network",
        "later": "from a later release",
        "pickle": "not a safetensors file",
        "missing": "cannot be read",
        ".": "is a folder",
    }.items():
        with pytest.raises(oh.NetworkError, match=words):
            oh.Network.load(tmp_path / name)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda header, arrays: header.update(widths=[256, 100]), "No network has layers"),
        (lambda header, arrays: arrays.update(layer_0=arrays["layer_0"][:, 1:].copy()), "'layer_0'"),
        (lambda header, arrays: arrays.pop("value"), "'value' are missing"),
        (lambda header, arrays: header["names"]["rows"].pop(), "'rows'"),
        (lambda header, arrays: arrays["bias"].fill(np.nan), "not all finite"),
        (lambda header, arrays: arrays["row_exponents"].fill(99), "row_exponents must be"),
        (lambda header, arrays: header["game"].update(game="chess"), "no game 'chess'"),
    ],
)
def test_a_right_checksum_does_not_vouch_for_the_content(path, spoil, words):
    header, arrays = stored.unsealed(path, "network")
    spoil(header, arrays)
    path.write_bytes(stored.sealed("network", header, arrays))
    with pytest.raises(oh.NetworkError, match=words):
        oh.Network.load(path)
