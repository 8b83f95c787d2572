"""A network as an agent, a rollout policy and an evaluator, and with other cards."""

import pickle
from dataclasses import replace

import numpy as np
import pytest

import overhand as oh
from overhand.agents.network.network import network_of
from overhand.agents.network.wiring import Wiring
from overhand.agents.resolving import prepare
from overhand.agents.searching import Searcher
from overhand.engine.internals import definition_of
from overhand.engine.tuning import Guidance
from tests.agents.network.support import blank_weights, mid_game, random_network
from tests.agents.search.positions import copies
from tests.games.morana.table import Table

GAMES = ["morff", "morana", "morfa", "tetraverse", "exara"]
CARD_GAMES = GAMES[1:]


def searched(batch, settings, guidance=None):
    return Searcher(batch.game, settings, guidance).run(batch, np.arange(len(batch), dtype=np.uint64), 1)


@pytest.mark.parametrize("id", GAMES)
def test_it_acts_and_searches_on_what_its_player_knows_alone(id):
    net = random_network(id)
    batch = mid_game(net.game, rows=16)
    guess, search = batch.determinize(seed=5), oh.MCTS(simulations=30, evaluator=net, trees=2)
    assert oh.act(batch, net).tolist() == oh.act(guess, net).tolist()
    assert oh.search(batch, search, threads=1) == oh.search(guess, search, threads=2)


@pytest.mark.parametrize("id", CARD_GAMES)
@pytest.mark.parametrize("version", [1, 2])
def test_the_core_searches_as_it_would_through_python(id, version):
    net = random_network(id)
    batch = mid_game(net.game, rows=8)
    guidance = Guidance() if version == 1 else definition_of(net.game).guidance

    def levelled(observations, masks):
        (priors, values), share = net(observations, masks), np.float32(guidance.levelled)
        return (1 - share) * priors + share / masks.sum(1, np.float32, keepdims=True), values

    search = oh.MCTS(simulations=40, evaluator=net, version=version)
    through_python = replace(search, evaluator=levelled, exploration=guidance.exploration)
    native = searched(batch, search, replace(guidance, forecast=0))
    assert native.visits.tolist() == searched(batch, through_python).visits.tolist()


def against_a_charm(text, forecast):
    """MORANA's last turn, which player 0 wins by 1 Slava unless a Charm changes that. The network plays at
    even odds, so half of the time it lets the rival's go unplayed."""
    table = Table(turn=8)
    table.put(0, "left", "Sentry", 1)
    for name in "Ash", "Birch", "Cedar", "Elm":
        table.charm(0, name, "Draw 1 card.", cost=7)
    table.charm(1, "Answer", text)
    table._sides[1]["known"] = ["Answer"]
    game = table.state.game
    wiring = Wiring(game)
    net = network_of(game, blank_weights(wiring), {}, wiring)
    return searched(
        copies(table.state, 8), oh.MCTS(simulations=2000, evaluator=net), Guidance(forecast=forecast)
    )


@pytest.mark.parametrize(("forecast", "value"), [(0, -1), (0.25, -0.75), (1, 0)])
def test_an_answer_to_a_secret_move_is_forecast_by_the_network_or_by_greedy(forecast, value):
    assert against_a_charm("Gain 4 Slava.", forecast).value.mean() == pytest.approx(value, abs=0.05)


def test_a_win_that_rests_on_a_forecast_is_not_sure():
    """A sure win would take half of the simulations, and here all five actions always win."""
    assert against_a_charm("Draw 1 card.", 1).policy.max() < 0.3


def test_in_morff_a_share_of_each_value_comes_from_a_rollout():
    module = random_network("morff").to_torch()
    module.weights["value"].detach().zero_()
    search = oh.MCTS(simulations=1, evaluator=oh.Network.from_torch(module))
    game = search.evaluator.game
    # A deal's lead is a whole number of tens, and its value is that over 14.
    tens = 14 * oh.search(game.batch(64), search).value / definition_of(game).guidance.rollouts
    assert tens == pytest.approx(np.rint(tens).clip(-14, 14), abs=1e-3)
    assert len(set(np.rint(tens))) > 4


def test_games_do_not_depend_on_threads_or_on_the_loop_that_plays_them(tmp_path):
    net = random_network("morana")
    game = oh.make("morana", deck_pool=["hearth", "saga"])
    tally = oh.simulate(game, games=60, agent=net, threads=1)
    assert tally == oh.simulate(game, games=60, agent=pickle.loads(pickle.dumps(net)), threads=2)
    dataset = oh.selfplay(game, tmp_path / "data", games=60, agent=net)
    assert sum(len(dataset.record(index).actions) for index in range(60)) == tally.decisions
    assert oh.match(game, net, "greedy", threads=1) == oh.match(game, net, "greedy", threads=2)


def test_a_search_that_keeps_its_tree_plays_with_it():
    net = random_network("morana")
    search = oh.MCTS(simulations=20, evaluator=net, reuse=True)
    results = [oh.match(net.game, search, "random", games=8, threads=threads) for threads in (1, 2)]
    assert results[0] == results[1]


def test_it_plays_rollouts_and_advises_a_search():
    net = random_network("morana")
    state = net.game.new()
    assert oh.rollout(state, n=50, policy=net).decisions > 50 * 20
    assert oh.search(state, oh.MCTS(simulations=20, policy=net)).visits.sum() == 20


def test_a_dataset_is_not_extended_by_another_network(tmp_path):
    net, other = random_network("morana"), random_network("morana", (128, 128))
    oh.selfplay(net.game, tmp_path, games=2, agent=net)
    with pytest.raises(oh.DatasetError, match="agent"):
        oh.selfplay(net.game, tmp_path, games=4, agent=other)


def test_the_command_line_takes_its_file(overhand):
    random_network("exara").save("mine.safetensors")
    outcome = overhand(
        "match", "exara", "--agent", "mine.safetensors", "--agent", "mine.safetensors:4", "--games", 2
    )
    assert (outcome.status, outcome.err) == (0, "")
    assert "mine.safetensors:4" in outcome.out
    outcome = overhand("match", "morana", "--agent", "mine.safetensors", "--agent", "greedy")
    assert outcome.status == 2
    assert "plays exara, not morana" in outcome.err


@pytest.mark.parametrize("id", CARD_GAMES)
def test_a_sheet_in_another_order_gets_the_same_answers(id):
    net = random_network(id)
    game, shuffled = net.game, oh.make(id, cards=net.game.cards[::-1])
    batch, places = mid_game(shuffled, rows=8), game.index_map(shuffled)
    seen, legal = np.zeros((8, game.observation_size), np.int8), np.zeros((8, game.num_actions), bool)
    seen[:, places.observation], legal[:, places.actions] = batch.observe(), batch.legal_mask()
    for path, field in game.observation_spec.items():
        if field.names_card:
            lows = game.observation_spec.entries(path).reshape(-1)[::2]
            seen[:, lows] = np.sign(seen[:, lows]) * np.append(0, 1 + places.cards)[np.abs(seen[:, lows])]
    priors, values = net.for_game(shuffled)(batch.observe(), batch.legal_mask())
    expected_priors, expected_values = net(seen, legal)
    assert values.tolist() == expected_values.tolist()
    assert priors.tolist() == expected_priors[:, places.actions].tolist()
    assert oh.match(shuffled, net, "random", games=2).games == 2


def edited(change):
    cards = oh.make("morana").cards
    spirit = next(card for card in cards if card["type"] == "Spirit")
    return oh.make("morana", cards=change(cards, spirit)), spirit["name"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (
            lambda cards, one: [card | {"power": 9} if card is one else card for card in cards],
            "another power",
        ),
        (lambda cards, one: [*cards, one | {"name": "Newcomer"}], "'Newcomer' is new to it"),
    ],
)
def test_other_cards_are_refused_until_it_is_carried_over(change, words):
    net, (game, _) = random_network("morana"), edited(change)
    with pytest.raises(oh.NetworkError, match=words):
        oh.match(game, net, "greedy")
    assert oh.match(game, net.for_game(game), "greedy", games=2).games == 2
    for agent in net, oh.MCTS(simulations=2, evaluator=net):
        assert prepare(net.game, agent).for_game(game).game == game


def test_it_judges_a_card_by_its_features():
    net = random_network("morana")
    cards = [card | {"power": 9} if card["type"] == "Spirit" else card for card in net.game.cards]
    stronger, state = oh.make("morana", cards=cards), net.game.new()
    assert stronger.new().observe().tolist() == state.observe().tolist()
    asked = state.observe(), state.legal_mask()
    assert abs(net.for_game(stronger)(*asked)[1] - net(*asked)[1]) > 0.01
