"""`overhand games`, `simulate` and `bench`, run as a user would."""

import json

import pytest

import overhand as oh
from tests.support import run_command


def test_games_lists_every_game_and_one_games_options():
    assert [game["game"] for game in json.loads(run_command("games", "--json").stdout)] == oh.list_games()
    assert "overtrick_points" in run_command("games", "morff").stdout


def test_simulate_plays_the_games_that_the_library_does():
    flags = "--games", 300, "--seed", 5, "--option", "expert=True", "--option", "deals=2", "--agent", "greedy"
    printed = json.loads(run_command("simulate", "morff", *flags, "--json").stdout)
    tally = oh.simulate(oh.make("morff", expert=True, deals=2), games=300, seed=5, agent="greedy")
    assert (printed["wins"], printed["draws"]) == (tally.wins.tolist(), tally.draws)
    table = run_command("simulate", "morff", *flags)
    assert f"{tally.wins[0] / 300:.1%}" in table.stdout
    assert table.stderr == ""


@pytest.mark.xdist_group("lanes")
def test_simulate_with_no_game_plays_them_all_for_a_time():
    results = json.loads(run_command("simulate", "--seconds", 0.05, "--json").stdout)
    assert [result["game"] for result in results] == oh.list_games()
    for result in results:
        assert oh.simulate(oh.make(result["game"]), games=result["games"]).decisions == result["decisions"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["simulate", "morf"], "Did you mean 'morff'?"),
        (["simulate", "morff", "--option", "deals"], "KEY=VALUE"),
        (["simulate", "morff", "--option", "cards=1"], "no option 'cards'"),
        (["simulate", "morff", "--option", "deals=[bold]x"], "not '[bold]x'"),
        (["simulate", "morff", "--games", "0"], "--games must be"),
        (["simulate", "morana", "--cards", "missing.csv"], "missing.csv"),
        (["bench", "--seconds", "nan"], "--seconds must be"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(arguments, message):
    done = run_command(*arguments, check=False)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.xdist_group("lanes")
def test_bench_has_the_same_checksums_in_every_run():
    [figures] = json.loads(run_command("bench", "morff", "--seconds", 0.001, "--json").stdout)
    table = run_command("bench", "morff", "--seconds", 0.001).stdout
    for name in "games", "rollouts", "batch_steps", "sparse_steps", "simulations", "default_search":
        assert figures[name]["checksum"] in table
    assert figures["rollouts"]["decisions_per_game"] == 40


def test_a_deck_pool_is_listed_with_commas_or_flag_by_flag():
    flags = "--deck-pool", "gale,fangs", "--deck-pool", "chorus", "--games", 20, "--json"
    printed = json.loads(run_command("simulate", "exara", *flags).stdout)
    assert printed["fingerprint"] == oh.make("exara", deck_pool=["gale", "fangs", "chorus"]).fingerprint
