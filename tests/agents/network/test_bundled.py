"""The networks that come with the games."""

from importlib.resources import files

import pytest

import overhand as oh
from overhand.agents.network.network import has_bundled_network
from overhand.learning.decks import with_known_decks


@pytest.mark.parametrize("id", oh.list_games())
def test_each_game_has_one_that_is_small_and_beats_greedy(id):
    game = oh.make(id)
    assert len(files(f"overhand.games.{id}").joinpath("data/network.safetensors").read_bytes()) <= 2_000_000
    assert has_bundled_network(game)
    result = oh.match(with_known_decks(game), "net", "greedy", games=400)
    assert result.interval[0] > 0.5
    assert result.truncated < 4


def test_its_name_works_wherever_a_network_does():
    game = oh.make("morana", decks=("barrow", "saga"))
    net, state = oh.Network.bundled(game), game.new()
    assert oh.rollout(state, n=9, policy="net") == oh.rollout(state, n=9, policy=net)
    assert oh.search(state, "net:50") == oh.search(state, oh.MCTS(simulations=50, evaluator=net))
    assert oh.match(game, "net:4", "net", games=4).games == 4


def test_it_is_refused_for_other_cards_with_the_way_forward():
    cards = oh.make("morana").cards
    game = oh.make("morana", cards=[*cards, cards[-1] | {"name": "Newcomer"}])
    assert not has_bundled_network(game)
    with pytest.raises(oh.NetworkError, match=r"'Newcomer' is new to it.*--start net"):
        oh.match(game, "net", "greedy")


@pytest.mark.parametrize(("options", "opponent"), [((), "net:"), (("--option", "expert=true"), "mcts:")])
def test_play_takes_it_where_it_fits(overhand, tmp_path, options, opponent):
    overhand("play", "morff", *options, "--seed", 1, "--out", "game.json", typed=["quit"])
    assert f'"{opponent}' in (tmp_path / "game.json").read_text(encoding="utf-8")


def test_a_designers_tools_recommend_it_and_carry_it_over_to_an_edit():
    game = oh.make("exara")
    assert "--agent net" in oh.balance(game, games=120).to_dict()["trust"]
    cards = [card | {"atk1": 9} if card["type"] == "Creature" else card for card in game.cards]
    assert oh.compare(game, oh.make("exara", cards=cards), agent="net", games=120).to_dict()["agent"] == "net"
