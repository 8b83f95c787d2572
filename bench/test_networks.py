"""The bundled networks: their speed, their strength, how soundly they play, and how fast one is trained.

Strength is over all pairings of the bundled decks. The tests that train take an hour together; leave
them out with `-k "not train"`.
"""

from functools import cache

import numpy as np
import pytest
import torch

import overhand as oh
from bench.equal_time import EqualTime
from overhand.benchmarks import workloads
from overhand.benchmarks.timing import rate
from overhand.cards.card_game import card_format_of
from tests.support import ROOT, run_python
from tests.testing.conftest import kuhn_installed, outside  # noqa: F401  They are fixtures.

GAMES = oh.list_games()
MATCH = 400


def every_deck(id, **arguments):
    format = card_format_of(id)
    return oh.make(id, **arguments, **({"deck_pool": format.bundled_decks} if format else {}))


def told(result, target=""):
    low, high = result.interval
    counts = f"{result.games} games, {result.truncated} truncated"
    return f"{result.score:7.1%} ({low:.1%} to {high:.1%})  {counts} {target}"


@pytest.mark.parametrize("id", GAMES)
def test_net_decisions(compare, id):
    game = every_deck(id)
    compare(
        workloads.Job(lambda: oh.simulate(game, games=500, agent="net", threads=1).decisions, ""),
        "O",
        target=2,
    )


@pytest.mark.parametrize("id", GAMES)
def test_native_search_against_pytorch(compare, id):
    game = oh.make(id)
    net, roots = oh.Network.bundled(game), workloads.mid_game_roots(game, 256)
    module = net.to_torch().eval()
    torch.set_num_threads(1)

    @torch.no_grad()
    def in_pytorch(observations, masks):
        logits, values = module(observations, masks)
        return logits.softmax(1).numpy(), values.clamp(-1, 1).numpy()

    native, peer = (
        workloads.simulations(roots, oh.MCTS(simulations=32, evaluator=one)) for one in (net, in_pytorch)
    )
    compare(native, peer.run, target=3)


@pytest.mark.parametrize(("opponent", "games", "target"), [("greedy", 4000, 80), ("mcts:1000", MATCH, 40)])
@pytest.mark.parametrize("id", GAMES)
def test_net_strength(id, opponent, games, target, report):
    report(told(oh.match(every_deck(id), "net", opponent, games=games), f"target {target}%"))


@pytest.mark.parametrize("id", GAMES)
def test_search_with_net_at_equal_time(id, report):
    contest = EqualTime(every_deck(id), oh.MCTS(evaluator="net"), oh.MCTS(simulations=1000))
    result = contest.play(range(MATCH // 2))
    report(told(result, f"for net:{contest.simulations} in {contest.time_ratio:.2f} of the time, target 70%"))


@cache
def win_rates(id, agent, games):
    decks = oh.balance(oh.make(id), agent=agent, games=games).to_dict()["decks"]
    return np.array([deck["win_rate"]["value"] for deck in decks])


@pytest.mark.parametrize(("search", "played"), [("mcts:1000", 480), ("net:400", 960)])
@pytest.mark.parametrize("id", GAMES[1:])
def test_whose_win_rates_are_nearer_to_those_of_search(id, search, played, report):
    searched = win_rates(id, search, played)
    gaps = {agent: np.abs(win_rates(id, agent, 12_000) - searched).mean() for agent in ("net", "greedy")}
    report("  ".join(f"{agent} is {100 * gap:.1f} points off" for agent, gap in gaps.items()))


def other_cards(id):
    """The bundled set with each of its cards' stats moved by up to 1, so that no constant was tuned on it."""
    rng = np.random.default_rng(0)

    def moved(column, value):
        is_stat = type(value) is int and value > 0 and column not in ("cost", "tier", "dexterity")
        return max(1, value + int(rng.integers(-1, 2))) if is_stat else value

    return [{column: moved(column, value) for column, value in card.items()} for card in oh.make(id).cards]


@pytest.mark.parametrize(
    ("id", "cards"), [*((id, "bundled") for id in GAMES), *((id, "other") for id in GAMES[1:])]
)
def test_train_from_nothing(id, cards, peers, report, tmp_path):
    """The target is for ten minutes."""
    game = every_deck(id, **({"cards": other_cards(id)} if cards == "other" else {}))
    before = rate(peers["O"], 1)
    net = oh.train(game, tmp_path, minutes=2, threads=2)
    peer = (before + rate(peers["O"], 1)) / 2
    learnt = net.trained["learnt"] / (60 * net.trained["minutes"])
    speed = f"{learnt:,.0f} positions/s, {learnt / peer:.2f} O of {peer:,.0f}"
    report(told(oh.match(game, net, "greedy", games=4000), f"target 65%  {speed}"))


@pytest.mark.parametrize(("start", "minutes"), [(None, 4), ("net", 2)], ids=["fresh", "copy"])
@pytest.mark.parametrize("id", GAMES)
def test_train_an_exploiter(id, start, minutes, report, tmp_path):
    game = every_deck(id)
    exploiter = oh.train(game, tmp_path, minutes=minutes, start=start, opponent="net", threads=1)
    report(told(oh.match(game, exploiter, "net", games=4000)))


def test_train_kuhn_poker(outside, report):  # noqa: F811
    printed = run_python(ROOT / "bench/kuhn_exploitability.py", encoding="utf-8", **outside).stdout
    report(" ".join(printed.splitlines()))
