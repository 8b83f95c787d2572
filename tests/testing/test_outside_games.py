"""Games from other packages: the Kuhn poker example, and plug-ins that are broken."""

import json
from pathlib import Path

import pytest

import overhand as oh
from tests.support import ROOT, run_command, run_python

pytestmark = pytest.mark.xdist_group("kuhn")  # so that it is built once
EXAMPLE = ROOT / "examples/kuhn"


def output_of(program, outside):
    return run_python("-c", program, encoding="utf-8", **outside).stdout


def test_the_headers_are_installed():
    for header in "bits.h", "overhand/rules.pxd", "overhand/_core/common/export.pxi":
        assert Path(oh.get_include(), header).is_file()


def test_the_example_is_short():
    sources = [path for ending in ("py", "pyx", "pxd", "toml") for path in EXAMPLE.rglob(f"*.{ending}")]
    assert sum(len(path.read_bytes().splitlines()) for path in sources if "build" not in path.parts) < 300


def test_the_examples_own_tests_pass(outside):
    done = run_python("-m", "pytest", "-q", "-p", "no:cacheprovider", EXAMPLE, encoding="utf-8", **outside)
    assert "3 passed" in done.stdout


LIBRARY = """
import json, gymnasium, numpy as np, pyspiel
import overhand as oh, overhand.adapters.gymnasium, overhand.adapters.openspiel
from overhand.adapters import pettingzoo
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test

assert oh.list_games() == ["morff", "morana", "morfa", "tetraverse", "exara", "kuhn"]
game = oh.make("kuhn")

def facing_a_bet(cards):
    position = {"cards": cards, "moves": [1, -1, -1], "shown": 0}
    return oh.State.from_json(json.dumps({"game": "kuhn", "player": 1, "position": position}))

king, jack = facing_a_bet([0, 2]), facing_a_bet([2, 0])
assert [oh.search(state, "mcts:200").action for state in (king, jack)] == [1, 0]
assert oh.rollout(king, n=10, policy="greedy").scores.tolist() == [-2, 2]
assert oh.rollout(jack, n=10, policy=oh.policy(lambda s, t, legal, rng: legal[0])).scores.tolist() == [1, -1]
assert oh.match(game, "mcts:50", "random", games=2000).games == 2000

data = oh.selfplay(game, "data", games=50, agent="mcts:10")
assert data.replay(7)[-1].done and next(data.minibatches(size=8)).observation.shape == (8, 13)

check_env(gymnasium.make("overhand/kuhn-v0").unwrapped, skip_render_check=True)
api_test(pettingzoo.env("kuhn"), num_cycles=10)
pyspiel.random_sim_test(pyspiel.load_game("overhand_kuhn"), num_sims=5, serialize=False, verbose=False)
assert oh.match(game, oh.train(game, "run", minutes=1e-5), "random", games=10).games == 10
print("all well")
"""


def test_it_has_rollouts_search_selfplay_and_the_adapters(outside):
    assert output_of(LIBRARY, outside).endswith("all well\n")


CHIPS_OR_POTS = """
import overhand as oh
from overhand.agents.resolving import prepare
from overhand.learning.judging import Evaluation

game = oh.make("kuhn")
always = oh.policy(lambda s, t, legal, rng: 1)
careful = oh.policy(lambda s, t, legal, rng: int(s.cards[s.player] + s.player >= 2))
print(oh.match(game, always, careful, games=20_000).score)
always, careful = prepare(game, always), prepare(game, careful)
for new, best in (always, careful), (careful, always):
    print(*(Evaluation(0, 2, 1).prefers(new, best, opponent, is_last=True) for opponent in (None, careful)))
"""


def test_the_best_network_is_the_one_that_wins_chips_and_not_pots(outside):
    """`careful` bets a king, and a queen in one seat. Always betting wins 7 pots in 12, and loses 2 chips."""
    pots, *preferred = output_of(CHIPS_OR_POTS, outside).splitlines()
    assert float(pots) == pytest.approx(7 / 12, abs=0.02)
    assert preferred == ["False False", "True True"]


def test_a_variety_that_cannot_fall_by_a_factor_is_refused(plug_in, outside):
    plug_in("theirs", "other", f"{ON_KUHN}    variety = (0, 0)")
    done = run_command("train", "other", "--out", "run", check=False, **outside)
    assert "other's variety must be a number from" in done.stderr


def test_it_has_the_commands(outside, tmp_path):
    def printed(line, **more):
        return run_command(*line.split(), **outside, **more).stdout

    assert "Kuhn poker" in printed("games")
    assert json.loads(printed("simulate kuhn --games 100 --json"))["games"] == 100
    assert json.loads(printed("tournament kuhn --agent greedy --agent random --json"))["game"] == "kuhn"
    assert "A player folded" in printed("balance kuhn --games 400 --out balance.html")
    assert "Game over" in printed("play kuhn --seed 1 --out game.json", input="bet\n\n")
    printed("replay game.json")
    assert "Player 0: bet." in (tmp_path / "game.html").read_text(encoding="utf-8")


ON_KUHN = "from overhand_kuhn import Kuhn\nclass Game(Kuhn):\n    id = 'other'\n"
BROKEN = {
    "import no_such_library": "No module named 'no_such_library'",
    "Game = 3": "not a subclass of Definition",
    "from overhand.engine import Definition\nclass Game(Definition): id = 'other'": "Game lacks title",
    "from overhand_kuhn import Kuhn as Game": "id is 'kuhn'",
    ON_KUHN + "    teams = (0, 1, 2)": "teams 0 and 1",
    "CONTRACT = 'of another release'\n" + ON_KUHN + "    extension = __name__": "this release's headers",
}
SURVEY = """
import warnings, overhand as oh, overhand.adapters.gymnasium
with warnings.catch_warnings(record=True) as warned:
    warnings.simplefilter("always")
    print(oh.list_games()[-2:], len(warned), oh.simulate(oh.make("morff"), games=3).games)
try:
    oh.make("other")
except oh.OptionError as error:
    print(error)
"""


@pytest.mark.parametrize(("source", "cause"), BROKEN.items(), ids=BROKEN.values())
def test_a_broken_plug_in_is_explained_and_leaves_the_others_working(source, cause, plug_in, outside):
    plug_in("theirs", "other", source)
    others, error = output_of(SURVEY, outside).splitlines()
    assert others == "['exara', 'kuhn'] 1 3"
    assert error.startswith("The game 'other', of the package theirs, cannot be loaded")
    assert cause in error


def test_an_id_has_one_owner(plug_in, outside):
    plug_in("one", "other", ON_KUHN)
    plug_in("two", "other", ON_KUHN)
    plug_in("usurper", "morff", "raise SystemExit")
    others, error = output_of(SURVEY, outside).splitlines()
    assert others == "['exara', 'kuhn'] 1 3"
    assert "both have a game 'other'" in error


CHECK = """
import overhand as oh
from overhand.testing import check_game
try:
    check_game("other")
except AssertionError as error:
    print(str(error).splitlines()[0])
    print(oh.State.from_json(str(error).splitlines()[-1]).game.id)
"""
BREACHES = {
    "def hide(self, position, player): return position": "law 3, nothing hidden leaks: player 1's view",
    "action_names = ('pass', 'pass')": "law 5, an action id means one move: two actions are called 'pass'",
    "def describe(self, event): return 1 / 0": "law 3, nothing hidden leaks: a call raised ZeroDivisionError",
}


@pytest.mark.parametrize(("member", "breach"), BREACHES.items(), ids=["leak", "names", "error"])
def test_check_game_names_the_law_and_a_position_that_opens(member, breach, plug_in, outside):
    plug_in("theirs", "other", f"{ON_KUHN}    {member}")
    message, game = output_of(CHECK, outside).splitlines()
    assert message.startswith(f"other breaks {breach}")
    assert game == "other"
