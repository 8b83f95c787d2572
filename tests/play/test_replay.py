"""`overhand replay`: what a page holds."""

import sys
from copy import deepcopy

import pytest

import overhand as oh
from overhand.datasets.record_files import read_record
from overhand.datasets.records import Opinion
from overhand.engine.game import restore
from overhand.pages import writing as pages
from overhand.play.playthrough import Playthrough
from overhand.play.replay import write_replay, write_transcript
from tests.play.games import data_of, played, random_game, save
from tests.support import legal_names


def page_for(player, playthrough, path, transcript):
    if transcript:
        write_transcript(path, playthrough.record(), "Other rules.", player=player)
    else:
        write_replay(path, playthrough, player=player)
    return path.read_bytes()


@pytest.mark.parametrize("transcript", [False, True])
def test_games_that_look_alike_to_a_player_give_the_same_page(transcript, tmp_path):
    """They differ in the seed, the other hand, the number of secret moves and what the search thought."""
    recipe = deepcopy(oh.make("morana", starting_hand=0)._recipe)
    for number, card in enumerate(recipe["cards"]["cards"]):
        if "cost" in card:
            card["cost"] = 9 if number % 2 else 1  # So that some first draws can be played, and some cannot.
    game = restore(recipe)
    by_view = {}
    for seed in range(400):
        state = game.new(seed=seed)
        by_view.setdefault(state.key(1), []).append((seed, sorted(legal_names(state) - {"done"})))
    seeds = next(alike for alike in by_view.values() if {bool(moves) for _, moves in alike} == {True, False})
    idle_seed = next(seed for seed, moves in seeds if not moves)
    busy_seed, (move, *_) = next((seed, moves) for seed, moves in seeds if moves)

    idle, busy = played(game, ["done"], idle_seed), Playthrough(game, busy_seed, 0, ["random"] * 2)
    busy.step(game.action_id(move), Opinion(0.5, [(move, 1.0)]))
    while busy.state.player == 0:
        busy.step(busy.state.legal_actions()[0])

    pages_of = {
        player: [page_for(player, one, tmp_path / "page.html", transcript) for one in (idle, busy)]
        for player in (0, 1)
    }
    assert pages_of[1][0] == pages_of[1][1]
    assert pages_of[0][0] != pages_of[0][1]


def test_a_players_page_has_their_own_decisions_and_no_sign_of_secret_ones(overhand, tmp_path):
    playthrough = random_game("morana")
    overhand("replay", save(playthrough, tmp_path / "game.json"), "--player", 1)
    [view] = data_of(tmp_path / "game-player-1.html")["views"]
    frames = view["frames"]
    mine = [move.action for move in playthrough.moves if move.player == 1]
    assert [frame["decision"]["action"] for frame in frames if "decision" in frame] == mine
    assert [frame["step"] for frame in frames] == list(range(len(frames)))
    assert len(frames) < len(playthrough.moves)


def test_a_move_named_from_a_seat_says_which_space_it_means(tmp_path):
    playthrough = played(oh.make("exara"), [])
    for _ in range(2):
        playthrough.step(playthrough.state.legal_actions()[0])
        for name in "hp 6", "at own far left":
            playthrough.step(playthrough.game.action_id(name))
    write_replay(tmp_path / "page.html", playthrough)
    frames = data_of(tmp_path / "page.html")["views"][0]["frames"]
    assert [frames[step]["decision"]["glosses"][0][1] for step in (2, 5)] == ["a1", "c4"]


def test_the_view_of_everything_tells_a_draw_once(tmp_path):
    write_replay(tmp_path / "page.html", random_game("morana"))
    everything, first, _ = (view["frames"][0]["lines"] for view in data_of(tmp_path / "page.html")["views"])
    assert ["Player 1 draws a card.", 1] in first
    assert ["Player 1 draws a card.", 1] not in everything
    assert len(everything) == len(first)


@pytest.mark.parametrize("agent", ["mcts:20", "random"])
def test_any_game_of_a_dataset_is_replayed_with_its_search(agent, overhand, tmp_path):
    game = oh.make("morff", deals=1)
    oh.selfplay(game, tmp_path / "data", games=3, agent=agent, seed=5, threads=1)
    assert overhand("replay", "data/", "--index", 2).out == "Wrote data-2.html\n"
    record = oh.Dataset(tmp_path / "data").record(2)
    decisions = [frame.get("decision") for frame in data_of(tmp_path / "data-2.html")["views"][0]["frames"]]
    assert [decision["action"] for decision in decisions[:-1]] == list(map(game.action_name, record.actions))
    for position in record.positions:
        decision = decisions[position.step]
        if agent == "random":
            assert "moves" not in decision
            continue
        shares = dict(zip(map(game.action_name, position.legal_actions), position.policy, strict=True))
        assert decision["value"] == pytest.approx(position.search_value, abs=1e-3)
        assert decision["moves"][0][1] == pytest.approx(max(shares.values()), abs=1e-3)
        assert all(share == pytest.approx(shares[name], abs=1e-3) for name, share in decision["moves"])
    assert "has no game 3" in overhand("replay", "data", "--index", 3).err


def test_a_dataset_of_other_rules_is_refused(overhand, tmp_path, monkeypatch):
    game = oh.make("morff", deals=1)
    oh.selfplay(game, tmp_path / "data", games=1, agent="random", threads=1)
    monkeypatch.setattr(type(game._definition), "version", game.version + 1)
    outcome = overhand("replay", "data")
    assert (outcome.status, list(tmp_path.glob("*.html"))) == (2, [])
    assert "cannot be replayed" in outcome.err


def test_a_page_replaces_an_earlier_page_and_nothing_else(overhand, tmp_path):
    path = save(random_game("exara", most=5), tmp_path / "game.json")
    before = path.read_bytes()
    assert [overhand("replay", path).status for _ in range(2)] == [0, 0]
    outcome = overhand("replay", path, "--out", path)
    assert (outcome.status, path.read_bytes()) == (2, before)
    assert "is not a page" in outcome.err


@pytest.mark.parametrize(
    ("flags", "problem"),
    [
        (("--player", 2), "--player must be a whole number from 0 to 1"),
        (("--index", 1), "is one saved game"),
        (("--out", "no/page.html"), "no/page.html cannot be written"),
    ],
)
def test_bad_flags_are_named(flags, problem, overhand, tmp_path):
    outcome = overhand("replay", save(random_game("exara", most=5), tmp_path / "game.json"), *flags)
    assert outcome.status == 2
    assert problem in outcome.err


def test_a_missing_extra_is_named_and_play_does_without_it(overhand, monkeypatch):
    monkeypatch.setitem(sys.modules, "jinja2", None)
    pages._environment.cache_clear()
    assert overhand("play", "morff", "--agent", "random", typed=["1"]).status == 0
    outcome = overhand("replay", "morff-1.json")
    assert outcome.status == 2
    assert 'pip install ".[reports]"' in outcome.err


def test_a_record_of_a_deck_pool_replays_with_its_own_decks(tmp_path):
    game = oh.make("exara", deck_pool=["gale", "fangs"])
    index = game.batch(20, seed=3).decks.tolist().index([1, 0])
    first = Playthrough(game, 3, index, ["person", "greedy"])
    for _ in range(12):
        first.step(first.state.legal_actions()[0])
    (tmp_path / "game.json").write_text(first.record().to_json(), encoding="utf-8")
    again = Playthrough.of(read_record(tmp_path / "game.json"))
    assert again.state == first.state
    assert again.state.decks.tolist() == [1, 0]
    assert len(list(again.drawings(0))) == 13
