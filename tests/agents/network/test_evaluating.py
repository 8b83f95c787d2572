"""A network's numbers: in the core, on its portable path, and in PyTorch."""

import json
import os

import numpy as np
import pytest
import torch

import overhand as oh
from overhand.agents.network.network import network_of
from overhand.agents.network.wiring import Wiring
from overhand.games.morff.observation import colours_by_standing
from tests.agents.network.support import mid_game, opinionated_weights, random_network
from tests.support import ROOT, run_python

GAMES = ["morff", "morana", "morfa", "tetraverse", "exara"]


@pytest.mark.parametrize(("id", "widths"), [*((id, (256, 128)) for id in GAMES), ("morana", (128, 256, 128))])
def test_whole_numbers_agree_with_pytorch_to_within_rounding(id, widths):
    net = random_network(id, widths)
    batch = mid_game(net.game)
    seen, legal = batch.observe(), batch.legal_mask()
    priors, values = net(seen, legal)
    with torch.no_grad():
        logits, exact_values = net.to_torch()(seen, legal)
    exact = logits.softmax(1).numpy()
    assert priors.sum(axis=1) == pytest.approx(1)
    assert not priors[~legal].any()
    assert np.abs(exact - legal / legal.sum(axis=1, keepdims=True)).max() > 0.2
    assert priors == pytest.approx(exact, abs=0.04)
    assert values.std() > 0.05
    assert values == pytest.approx(exact_values.clamp(-1, 1).numpy(), abs=0.05)


@pytest.mark.parametrize("id", GAMES)
def test_an_answer_does_not_depend_on_the_positions_before_it(id):
    net = random_network(id)
    batch = mid_game(net.game)
    seen, legal = batch.observe(), batch.legal_mask()
    priors, values = net(seen, legal)
    for row in range(len(batch)):
        alone = net(seen[row], legal[row])
        assert (alone[0].tolist(), alone[1]) == (priors[row].tolist(), values[row])


PRINT_ANSWERS = """
import hashlib, sys, overhand as oh
from tests.agents.network.support import mid_game
net = oh.Network.load(sys.argv[1])
batch = mid_game(net.game)
found = batch.features()
parts = *net(batch.observe(), batch.legal_mask()), found.indices, found.values
print(hashlib.sha256(b"".join(map(bytes, parts))).hexdigest())
print(oh.simulate(net.game, games=9, agent=net).decisions)
assert not {"torch", "numba"} & set(sys.modules)
"""


@pytest.mark.parametrize(("loudness", "widths"), [(1, (384, 256)), (30, (256, 256, 128))])
def test_every_path_gives_the_same_numbers_and_none_needs_pytorch(loudness, widths, tmp_path):
    game = oh.make("morana")
    weights = opinionated_weights(game, Wiring(game), widths)
    louder = {name: array if "exponents" in name else loudness * array for name, array in weights.items()}
    network_of(game, louder, {}).save(path := tmp_path / "net.safetensors")
    printed = {
        run_python("-c", PRINT_ANSWERS, path, env=os.environ | flags, cwd=ROOT).stdout
        for flags in ({}, {"OVERHAND_NO_AVX512": "1"}, {"OVERHAND_PORTABLE": "1"})
    }
    assert len(printed) == 1


def test_a_finished_row_has_no_priors():
    net = random_network("exara")
    priors, _ = net(np.zeros(net.game.observation_size, np.int8), np.zeros(net.game.num_actions, bool))
    assert not priors.any()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda seen, legal: (seen[:, 1:], legal), "takes observations of shape"),
        (lambda seen, legal: (seen, legal[1:]), "takes observations of shape"),
        (lambda seen, legal: (seen / 3, legal), "whole numbers from -128 to 127"),
    ],
)
def test_other_arrays_are_refused(spoil, message):
    net = random_network("exara")
    batch = net.game.batch(3)
    with pytest.raises(oh.OptionError, match=message):
        net(*spoil(batch.observe(), batch.legal_mask()))


def test_a_mirrored_seat_is_seen_as_the_first():
    game = oh.make("morfa")
    wiring = Wiring(game)
    weights = opinionated_weights(game, wiring)
    [mirror], spec = game.symmetries, game.observation_spec
    for path in spec:  # the few entries in which the two views still differ
        if path == "seat" or spec.entries(path).flat[0] in mirror.in_use:
            weights["rows"][wiring.field_rows[path]] = 0
    net, batch = network_of(game, weights, {}), mid_game(game)
    seen, legal = batch.observe(), batch.legal_mask()
    assert set(batch.player) == {0, 1}
    priors, values = net(seen, legal)
    mirrored_priors, mirrored_values = net(mirror.apply(seen), legal[:, mirror.actions])
    assert mirrored_values.tolist() == values.tolist()
    assert mirrored_priors.tolist() == priors[:, mirror.actions].tolist()


def test_morff_is_seen_alike_however_its_colours_are_named():
    net = random_network("morff")
    batch, spec = mid_game(net.game), net.game.observation_spec
    seen, legal = batch.observe(), batch.legal_mask()
    priors, values = net(seen, legal)
    # Colours that the player holds alike stay in their own order, so those positions are left out.
    holdings = seen[:, spec.entries("hands")[0]].reshape(len(seen), 5, 8) @ (100 + np.arange(8))
    rows = np.array([len(set(row)) == 5 for row in holdings.tolist()])
    assert rows.sum() > 10
    for view in colours_by_standing(spec).views:
        turned_priors, turned_values = net(view.apply(seen[rows]), legal[rows][:, view.actions])
        assert turned_values.tolist() == values[rows].tolist()
        assert turned_priors.tolist() == priors[rows][:, view.actions].tolist()


def test_moves_are_drawn_by_the_priors():
    net = random_network("morana")
    batch = mid_game(net.game)
    every = net(batch.observe(), batch.legal_mask())[0]
    most_mixed = int(every.max(axis=1).argmin())
    state, priors = batch[most_mixed], every[most_mixed]
    moves = oh.act(oh.Batch.of([state] * 20_000), net)
    assert priors.max() < 0.6
    assert np.bincount(moves, minlength=len(priors)) / len(moves) == pytest.approx(priors, abs=0.012)


def test_from_torch_is_the_way_back():
    net = random_network("morana")
    module = net.to_torch()
    assert oh.Network.from_torch(module) == net
    batch = net.game.batch(4)
    module(torch.tensor(batch.observe()), torch.tensor(batch.legal_mask()))[1].sum().backward()
    torch.optim.SGD(module.parameters(), lr=0.001, maximize=True).step()
    before, after = (
        one(batch.observe(), batch.legal_mask())[1] for one in (net, oh.Network.from_torch(module))
    )
    assert (after > before).all()
    assert json.dumps(oh.Network.from_torch(module).trained) == "{}"
