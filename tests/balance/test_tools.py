"""What all four tools do: say what they played, confirm it, stop on Ctrl-C, and give tables."""

import json
import signal

import pandas as pd
import pytest

import overhand as oh
from overhand.balance import running, trust
from tests.support import run_python

FIELD = ["fangs", "gale"]
TOOLS = {
    "balance": lambda game, **more: oh.balance(game, **more),
    "compare": lambda game, **more: oh.compare(game, oh.make("exara", abilities=False), **more),
    "sweep": lambda game, **more: oh.sweep(game, card="Gale Finch", column="atk1", values=[2, 9], **more),
    "optimize": lambda game, **more: oh.optimize(game, **more),
}
every_tool = pytest.mark.parametrize("tool", TOOLS)


@every_tool
def test_a_report_says_what_it_played_and_pandas_takes_its_tables(tool):
    game = oh.make("exara")
    report = TOOLS[tool](game, decks=FIELD, games=400, confirm="mcts:4", confirm_games=8)
    data = json.loads(json.dumps(report.to_dict(), allow_nan=False))
    assert (data["report"], data["agent"], data["sheet"]) == (tool, "greedy", "bundled")
    assert data.get("before", data)["fingerprint"] == game.fingerprint
    assert game.fingerprint in str(report)
    assert "may be far out" in str(report)
    assert (data["confirmation"]["agent"], data["confirmation"]["games"]) == ("mcts:4", 8)
    frames = {name: pd.DataFrame(rows) for name, rows in report.tables.items()}
    assert (frames["confirmation"]["first_low"] <= frames["confirmation"]["first"]).all()
    cells = [cell for frame in frames.values() for cell in frame.to_numpy().ravel()]
    assert not any(isinstance(cell, list | dict) for cell in cells)


@every_tool
def test_ctrl_c_leaves_the_result_so_far(tool):
    pressed = []

    def press_once(done):
        if done > 3000 and not pressed:
            pressed.append(done)
            signal.raise_signal(signal.SIGINT)

    report = TOOLS[tool](oh.make("exara"), decks=FIELD, games=40_000, confirm="random", progress=press_once)
    data = report.to_dict()
    assert (data["interrupted"], data["confirmation"]) == (True, None)
    assert 0 < data["games"] <= 3200
    assert "Stopped early" in str(report)
    if tool != "optimize":
        whole = TOOLS[tool](oh.make("exara"), decks=FIELD, games=data["games"])
        assert whole.to_dict() == data | {"interrupted": False}


def test_after_ctrl_c_the_command_writes_its_files_and_ends_with_130(overhand, monkeypatch):
    tell, calls = running.Runner._tell, iter(range(10**6))
    monkeypatch.setattr(
        running.Runner,
        "_tell",
        lambda *told: signal.raise_signal(signal.SIGINT) if next(calls) == 30 else tell(*told),
    )
    status, out, _ = overhand("optimize", "exara", "--games", 20_000, "--out", "deck.txt")
    assert status == 130
    assert "The best deck found wins" in out
    oh.make("exara", decks=("deck.txt", "gale"))


def test_the_agent_is_blamed_for_a_card_that_a_stronger_one_plays():
    game = oh.make("morana", decks=("hearth", "wildwood"))
    bear = [game.action_id("play Honey Bear"), game.action_id("reborn Honey Bear")]

    def shy(observations, masks):
        weights = masks.astype(float)
        weights[:, bear] *= 1e-12
        return weights

    alone = oh.balance(game, agent=shy, games=600)
    assert "Honey Bear is never played" in str(alone)
    assert "the fault may be its own" in str(alone)
    confirmed = oh.balance(game, agent=shy, games=600, confirm="greedy")
    assert "shy and not the card: it plays Honey Bear in 0.0%" in str(confirmed)
    assert "Does not hold under greedy: Honey Bear is never played" in str(confirmed)
    flags = {card["name"]: card["flags"] for card in confirmed.tables["cards"]}
    assert flags["Honey Bear"] == "overlooked by the agent"


@pytest.mark.parametrize(
    ("claim", "first", "again", "verdict"),
    [
        ({"low": 0.4, "high": 0.6}, (0.48, 0.51), (0.68, 0.76), "does not hold"),
        ({"low": 0.4, "high": 0.6}, (0.48, 0.51), (0.52, 0.59), "holds"),
        ({"low": 0.4, "high": 0.6}, (0.48, 0.51), (0.3, 0.7), "unsure"),
        ({"low": 0.4, "high": 0.6, "near": 0.5}, (0.48, 0.51), (0.52, 0.59), "does not hold"),
        ({"low": 0}, (0.09, 0.11), (0.01, 0.05), "holds"),
        ({"low": 0}, (0.09, 0.11), (-0.03, 0.03), "does not hold"),
        ({"low": 0}, (0.09, 0.11), (-0.03, 0.15), "unsure"),
    ],
)
def test_verdicts(claim, first, again, verdict):
    assert trust.Finding("", None, **claim).verdict({"interval": first}, {"interval": again}) == verdict


def test_the_field_is_the_decks_that_make_was_given_or_else_all(overhand):
    def names(game):
        return [deck["name"] for deck in oh.balance(game, games=2).tables["decks"]]

    assert names(oh.make("exara", decks=FIELD)) == FIELD
    assert names(oh.make("exara", deck_pool=[*FIELD, "chorus"])) == [*FIELD, "chorus"]
    printed = json.loads(overhand("balance", "exara", "--games", 24, "--json").out)
    assert oh.balance(oh.make("exara"), games=24).to_dict() == printed
    assert len(printed["decks"]) == 4


def test_balance_is_the_function_whatever_was_imported_first():
    source = "import overhand.balance.estimates; print(overhand.balance.__name__)"
    assert run_python("-c", source, text=True).stdout.strip() == "balance"
