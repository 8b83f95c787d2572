"""`overhand balance`, against planted cards and against games counted one event at a time."""

import json
from collections import Counter

import numpy as np
import pytest

import overhand as oh
from overhand.agents.policies import PolicyAgent
from overhand.agents.resolving import prepare
from overhand.balance import sample
from overhand.balance.showing import page
from overhand.cards.card_game import card_format_of
from tests.balance.sets import copied_set
from tests.play.games import every_card_game, every_game


@pytest.fixture
def balance(overhand):
    def run(*arguments):
        status, out, err = overhand("balance", *arguments, "--json")
        assert status == 0, err
        return json.loads(out)

    return run


def flagged(report):
    return {card["name"]: card["flags"] for card in report["cards"] if card["flags"]}


def one_by_one(game, index, agent="greedy"):
    """A whole game's last state and its events, by way of `State.step`."""
    state, events, player = game.new(index=index), game._opening_events(0, index), prepare(game, agent)
    keys, decisions = oh.Batch.of([state]).states["_key"].copy(), np.zeros(1, np.int64)
    while not state.done:
        events += state.step(player.choose(oh.Batch.of([state]), keys, decisions).action[0], events=True)
        decisions += 1
    return state, events


PLANTED = {
    "morana": (
        ("wildwood", "hearth"),
        ("Honey Bear", {"cost": 1, "power": 14}),
        ("Well Maiden", {"cost": 9}, "never played"),
    ),
    "morfa": (
        ("gale", "loam"),
        ("Road Warden", {"cost": 1, "atk": 30, "hp": 30, "text": "Ranged. Tireless."}),
        ("Quarry Ox", {"cost": 30, "atk": 0, "hp": 1, "text": ""}, "never played"),
    ),
    "tetraverse": (
        ("tides", "embers"),
        ("Storm Eel", {"cost": 0, "health": 30, "mobility": 4, "text": "1 mana, range 4: deal 20 damage."}),
        ("Hook Crab", {"cost": 20, "health": 1, "text": ""}, "hardly played"),
    ),
}


@pytest.mark.parametrize("game_id", PLANTED)
def test_an_overpowered_card_and_a_useless_one_are_both_found(game_id, balance, tmp_path):
    (ours, theirs), (strong, its_cells), (useless, cells, flag) = PLANTED[game_id]
    sheet = copied_set(game_id, tmp_path / "set", {strong: its_cells, useless: cells})
    report = balance(game_id, "--cards", sheet, "--deck", ours, "--deck", theirs, "--games", 1600)
    assert [name for name, flags in flagged(report).items() if "far too strong" in flags] == [strong]
    assert flagged(report)[useless] == [flag]


def test_they_are_found_in_a_game_without_draws(balance, tmp_path):
    giant = {f"{stat}{level}": 20 for stat in ("atk", "def") for level in (1, 2, 3)}
    sheet = copied_set(
        "exara", tmp_path / "set", {"Dart Eel": giant, "Quake": {"text": "9 movement: gain 1 def."}}
    )
    report = balance("exara", "--cards", sheet, "--games", 3000)
    assert report["cards"][0]["name"] == "Dart Eel"
    assert flagged(report)["Dart Eel"] == ["far too strong"]
    assert flagged(report)["Quake"] == ["never played"]
    assert {deck["name"]: deck["verdict"] for deck in report["decks"]}["gale"] == "too strong"


@every_card_game
def test_a_short_run_on_a_bundled_set_raises_no_flag(game_id, balance):
    report = balance(game_id, "--games", 1800)
    assert [deck["name"] for deck in report["decks"]] == list(card_format_of(game_id).bundled_decks)
    assert flagged(report) == {}
    assert report["cards_in_no_deck"] == []


def test_a_few_games_condemn_no_card(overhand):
    out = overhand("balance", "morfa", "--games", 12).out
    assert "No deck or card is flagged." in out
    assert "Not played, but in too few games to flag" in out


@every_game
def test_the_log_holds_each_games_events_in_order(game_id):
    game = oh.make(game_id)
    games = sample.play_logged(prepare(game, "greedy"), 0, range(5, 8), 1)
    kinds = {games.kinds[kind] for kind in games.events["kind"]}
    assert kinds
    for row in range(3):
        state, events = one_by_one(game, 5 + row)
        logged = [
            (kind, actor, card, -1, amount, 0)
            for _, kind, actor, card, amount in games.events[games.events["game"] == row]
        ]
        assert game.load(games.states)[row] == state
        assert [(e.kind, e.actor, e.card, e.amount) for e in game._named(logged)] == [
            (e.kind, e.actor, e.card, e.amount) for e in events if e.kind in kinds
        ]


FIRST_PLAYER = {
    "morana": lambda events: next(event.amount for event in events if event.kind == "toss"),
    "morfa": lambda events: next(event.actor for event in events if event.kind == "draw"),
    "tetraverse": lambda events: next(event.actor for event in events if event.kind == "draw"),
    "exara": lambda events: next(event.amount for event in events if event.kind == "toss"),
}


@pytest.mark.parametrize("game_id", FIRST_PLAYER)
def test_the_figures_are_those_of_the_games_played_one_by_one(game_id, balance, monkeypatch):
    monkeypatch.setattr(PolicyAgent, "batch_size", lambda agent, threads: 2)
    ours, theirs = card_format_of(game_id).bundled_decks[:2]
    report = balance(game_id, "--deck", ours, "--deck", theirs, "--games", 9)
    points, first_points, turns, played = [], [], [], Counter()
    for seat, decks in enumerate([(ours, theirs), (theirs, ours)]):
        for index in range(5):
            state, events = one_by_one(oh.make(game_id, decks=decks), index)
            points.append((1 + state.returns[seat]) / 2)
            first_points.append((1 + state.returns[FIRST_PLAYER[game_id](events)]) / 2)
            turns.append(max(event.amount for event in events if event.kind == "turn"))
            uses = {(e.actor, e.card) for e in events if e.kind in ("play", "reborn", "invoke", "ability")}
            played.update(card for _, card in uses)
    assert report["games"] == 10
    assert report["decks"][0]["against"][theirs]["value"] == pytest.approx(np.mean(points))
    assert report["decks"][1]["win_rate"]["value"] == pytest.approx(1 - np.mean(points))
    assert report["first_player"]["win_rate"]["value"] == pytest.approx(np.mean(first_points))
    assert dict(report["length"]["histogram"]) == Counter(turns)
    rates = {card["name"]: card["played"] for card in report["cards"] if card["played"]}
    assert +Counter({name: round(rate["value"] * rate["count"]) for name, rate in rates.items()}) == played


def test_morff_reports_its_seats_its_dealer_and_its_bids(balance):
    report = balance(
        "morff", "--option", "expert=true", "--option", "deals=5", "--agent", "random", "--games", 6
    )
    seats, places, ahead, called, made = Counter(), Counter(), Counter(), Counter(), Counter()
    for index in range(6):
        totals, gains = [0, 0], [0, 0]
        for event in one_by_one(oh.make("morff", expert=True, deals=5), index, "random")[1]:
            if event.kind == "deal":
                dealer = event.actor
            elif event.kind == "trick":
                seats[event.actor] += 1
                places[(event.actor - dealer) % 4] += 1
            elif event.kind in ("bid_made", "bid_failed"):
                called[event.amount] += 1
                made[event.amount] += event.kind == "bid_made"
            elif event.kind == "score":
                gains[event.actor], totals[event.actor] = event.amount - totals[event.actor], event.amount
                ahead[1 - np.sign(gains[dealer % 2] - gains[1 - dealer % 2])] += event.actor == 1
    assert [
        [row["share"] and row["share"]["value"] for row in table["rows"]] for table in report["tables"]
    ] == [
        [seats[seat] / 300 for seat in range(4)],
        [places[place] / 300 for place in range(4)],
        [ahead[team] / 30 for team in range(3)],
        [called[bid] / 60 for bid in range(11)],
        [made[bid] / called[bid] if called[bid] else None for bid in range(11)],
    ]
    assert report["length"]["histogram"] == [[5, 6]]
    assert len(balance("morff", "--games", 2)["tables"]) == 3


def test_truncated_games_are_neither_draws_nor_results(balance):
    flags = "--option", "max_turns=4", "--deck", "gale", "--games", 400
    report = balance("exara", *flags)
    tally = oh.simulate(oh.make("exara", decks=("gale", "gale"), max_turns=4), games=400, agent="greedy")
    assert 0 < report["truncated"] == tally.truncated < 400
    assert report["draws"] == tally.draws
    assert report["first_player"]["win_rate"]["count"] == 400 - tally.truncated
    endings = {(ending["reason"], ending["outcome"]): ending["games"] for ending in report["endings"]}
    assert endings["max_turns", "truncated"] == tally.truncated


def test_a_report_of_nothing_but_truncated_games_has_no_win_rate(overhand, balance):
    flags = "tetraverse", "--option", "max_turns=1", "--games", 24
    report = balance(*flags)
    assert report["truncated"] == 24
    assert [deck["win_rate"] for deck in report["decks"]] == [None] * 4
    assert overhand("balance", *flags, "--out", "page.html").status == 0


def test_the_seed_alone_fixes_the_report(balance):
    flags = "morana", "--agent", "mcts:4", "--games", 24
    report = balance(*flags, "--threads", 1)
    assert report == balance(*flags, "--threads", 3)
    assert report["cards"] != balance(*flags, "--seed", 1)["cards"]


def test_decks_whose_files_share_a_name_are_told_apart(balance, tmp_path):
    for folder in "old", "new":
        copied_set("morana", tmp_path / folder, {})
    decks = ["old/decks/saga.txt", "new/decks/saga.txt"]
    report = balance("morana", "--deck", decks[0], "--deck", decks[1], "--games", 20)
    assert [deck["name"] for deck in report["decks"]] == decks
    assert "Honey Bear" in report["cards_in_no_deck"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["morff", "--deck", "saga"], "takes no cards or decks"),
        (["morana", "--deck", "sage"], "saga"),
        (["morana", "--games", 0], "--games"),
        (["morana", "--agent", "greddy"], "greedy"),
        (["morana", "--cards", "nowhere.csv"], "nowhere.csv"),
        (["morana", "--out", "notes.txt"], "is not a page"),
        (["morana", "--out", "nowhere/page.html"], "no folder"),
    ],
)
def test_bad_input_is_refused_before_any_game(arguments, message, overhand, tmp_path, monkeypatch):
    monkeypatch.delattr(sample, "play_logged")
    (tmp_path / "notes.txt").write_text("mine")
    status, out, err = overhand("balance", *arguments)
    assert (status, out) == (2, "")
    assert message in err
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_page_without_matplotlib_names_the_extra(overhand, monkeypatch):
    monkeypatch.setattr(page, "find_spec", lambda name: None)
    assert 'pip install ".[reports]"' in overhand("balance", "morff", "--out", "page.html").err
