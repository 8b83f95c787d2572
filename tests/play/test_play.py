"""`overhand play`, typed at as a person would."""

import json
import os
import pty
import re
import signal
import subprocess
import sys

import pytest

import overhand as oh
from overhand.datasets.record_files import read_record
from overhand.play.playthrough import Playthrough
from tests.play.games import every_game, random_game, save
from tests.support import legal_names, run_command

MORFF = ("play", "morff", "--agent", "random", "--seed", 4, "--option", "deals=1")


def actions(path, player=None):
    return [move.action for move in read_record(path).moves if player in (None, move.player)]


@every_game
def test_each_game_can_be_played_to_its_end(game_id, overhand, tmp_path):
    short = {"morff": "deals=1", "morana": "max_embers=7"}.get(game_id, "max_turns=6")
    flags = ("--agent", "random", "--player", 1, "--seed", 1, "--option", short)
    outcome = overhand("play", game_id, *flags, typed=["1"] * 100)
    record = read_record(tmp_path / f"{game_id}-1.json")
    assert (outcome.status, outcome.err) == (0, "")
    assert Playthrough.of(record).state.done
    assert record.result in outcome.out
    assert record.players[:2] == ["random", "person"]


def test_the_verdict_is_the_persons_own(overhand, tmp_path):
    for player in 0, 1:
        outcome = overhand(*MORFF, "--player", player, "--out", f"{player}.json", typed=["1"] * 10)
        result = Playthrough.of(read_record(tmp_path / f"{player}.json")).state.returns[player]
        assert ("You win." in outcome.out, "You lose." in outcome.out) == (result > 0, result < 0)


def test_the_other_sides_moves_are_told_and_its_cards_are_not(overhand, tmp_path):
    flags = ("--agent", "random", "--seed", 2, "--player", 1, "--out", "game.json")
    screen = " ".join(overhand("play", "morana", *flags, typed=["log", "done", "log"]).out.split())
    playthrough = Playthrough.of(read_record(tmp_path / "game.json"))
    lines = [*playthrough.opening, *(line for move in playthrough.moves for line in move.told)]
    secret = {line.text for line in lines if 1 not in line.seen_by and line.actor == 0}
    assert any("draws" in text for text in secret)
    assert not [text for text in secret if text in screen]
    assert all(line.text in screen for line in lines if 1 in line.seen_by)


def test_a_typo_asks_again_and_moves_nothing(overhand, tmp_path):
    typos = ["", "0", "99", "-1", "1.5", "²", "9" * 5000, "[/bold]", "undo it all", "quit now", "hnit"]
    outcome = overhand(*MORFF, "--player", 1, typed=typos)
    assert (outcome.status, outcome.out.count("Your move")) == (0, len(typos) + 1)
    assert "'[/bold]' is not one of your moves." in outcome.out
    assert "Did you mean 'hint'?" in outcome.out
    assert not list(tmp_path.iterdir())


def test_a_move_is_its_number_or_its_name(overhand, tmp_path):
    state = oh.make("morff", deals=1).new(seed=4)
    second = state.game.action_name(state.legal_actions()[1])
    for number, typed in enumerate(["2", f"  {second.upper()} "], 1):
        assert f"[2] {second}" in overhand(*MORFF, "--player", state.player, typed=[typed]).out
        assert actions(tmp_path / f"morff-{number}.json")[0] == second


def test_a_bid_is_typed_as_its_own_number(overhand, tmp_path):
    assert "[0] bid 0" in overhand(*MORFF, "--option", "expert=true", "--player", 1, typed=["3"]).out
    assert actions(tmp_path / "morff-1.json", 1) == ["bid 3"]


def test_undo_leaves_no_trace(overhand, tmp_path):
    overhand(*MORFF, "--out", "straight.json", typed=["1"] * 3)
    outcome = overhand(*MORFF, "--out", "undone.json", typed=["undo", "1", "1", "u", "undo", "1", "1", "1"])
    assert "You have no move to take back." in outcome.out
    assert outcome.out.count("You took back") == 2
    assert (tmp_path / "undone.json").read_text() == (tmp_path / "straight.json").read_text()


def test_the_last_move_of_a_game_can_be_taken_back(overhand, tmp_path):
    overhand(*MORFF, typed=["1"] * 10 + ["undo"])
    assert len(actions(tmp_path / "morff-1.json", 0)) == 9


def test_a_resumed_game_goes_on_as_if_never_left(overhand, tmp_path):
    flags = ("--agent", "mcts:20", "--player", 2)
    overhand(*MORFF, *flags, "--out", "whole.json", typed=["1"] * 10)
    left = overhand(*MORFF, *flags, typed=["1"] * 4 + ["save my game.json", "1", "quit"])
    assert "overhand play --resume 'my game.json'" in left.out
    overhand("play", "--resume", "my game.json", typed=["1"] * 5)
    assert (tmp_path / "my game.json").read_text() == (tmp_path / "whole.json").read_text()
    assert not (tmp_path / "morff-1.json").exists()


def test_a_hint_names_legal_moves_and_is_recorded(overhand, tmp_path):
    state = oh.make("morff", deals=1).new(seed=4)
    outcome = overhand(*MORFF, "--player", state.player, typed=["hint", "1"])
    hint = read_record(tmp_path / "morff-1.json").moves[0].search
    assert f"Your win chance is {(hint.value + 1) / 2:.0%}." in outcome.out
    assert re.findall(r"% +\[\d+\] (.+)", outcome.out) == [name for name, _ in hint.moves]
    assert {name for name, _ in hint.moves} <= legal_names(state)


def test_any_card_can_be_read(overhand):
    card = oh.make("morfa")._cards.cards[-1]
    outcome = overhand("play", "morfa", "--agent", "random", typed=[f"card {card.name.lower()}", "card zzzz"])
    _, read, missing, _ = outcome.out.split("Your move")
    assert card.text in " ".join(read.split())
    assert "There is no card" in missing


def test_no_other_file_is_overwritten_and_a_failed_save_loses_nothing(overhand, tmp_path):
    for name in "notes.txt", "morff-1.json":
        (tmp_path / name).write_text("mine")
    assert overhand(*MORFF, "--out", "notes.txt").status == 2
    outcome = overhand(*MORFF, typed=["1", "save notes.txt", "save no/folder.json", "save a\0b", "1"])
    assert "notes.txt already exists" in outcome.out
    assert "no/folder.json cannot be written" in outcome.out
    assert [path.read_text() for path in (tmp_path / "notes.txt", tmp_path / "morff-1.json")] == ["mine"] * 2
    assert len(actions(tmp_path / "morff-2.json", 0)) == 2


def test_a_record_cannot_make_the_command_import_code(overhand, tmp_path):
    (tmp_path / "planted.py").write_text("open('ran', 'w')")
    path = save(random_game("morana"), tmp_path / "game.json", players=["person", "planted:agent"])
    outcome = overhand("play", "--resume", path)
    assert (outcome.status, (tmp_path / "ran").exists()) == (2, False)
    assert "--agent" in outcome.err
    assert overhand("play", "--resume", path, "--agent", "random").status == 0


def test_an_agent_that_fails_loses_nothing(overhand, tmp_path):
    (tmp_path / "brittle.py").write_text("def agent(observations, masks):\n    raise KeyError('oops')\n")
    outcome = overhand("play", "morana", "--agent", "brittle:agent", typed=["done"])
    assert (outcome.status, actions(tmp_path / "morana-1.json")) == (2, ["done"])
    assert "oops" in outcome.err


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ((), "Name a game"),
        (("morf",), "Did you mean"),
        (("morff", "--player", 4), "--player must be a whole number from 0 to 3"),
        (("morff", "--agent", "gredy"), "Did you mean 'greedy'?"),
        (("--resume", "game.json", "--seed", 1), "brings its own --seed"),
        (("morana", "--resume", "game.json"), "is a game of 'morff'"),
    ],
)
def test_bad_flags_are_named(arguments, problem, overhand, tmp_path):
    save(random_game("morff"), tmp_path / "game.json")
    outcome = overhand("play", *arguments)
    assert outcome.status == 2
    assert problem in outcome.err


def test_bytes_that_are_not_text_are_a_typo(tmp_path):
    (tmp_path / "typed").write_bytes(b"\xff\xfe\n1\n")
    with open(tmp_path / "typed", "rb") as typed:
        assert "is not one of your moves" in run_command(*MORFF, stdin=typed, cwd=tmp_path).stdout
    assert len(actions(tmp_path / "morff-1.json", 0)) == 1


def test_ctrl_c_at_a_terminal_saves_and_leaves_cleanly(tmp_path):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "overhand", *map(str, MORFF)]
    environment = {**os.environ, "TERM": "xterm-256color", "NO_COLOR": ""}
    screen = b""

    def wait_for(words, times=1):
        nonlocal screen
        while screen.count(words) < times:
            screen += os.read(ours, 65536)

    with subprocess.Popen(
        command,
        stdin=theirs,
        stdout=theirs,
        stderr=subprocess.PIPE,
        cwd=tmp_path,
        env=environment,
    ) as process:
        os.close(theirs)
        wait_for(b"Your move")
        os.write(ours, b"1\n")
        wait_for(b"Your move", 2)
        process.send_signal(signal.SIGINT)
        os.write(ours, b"\n")  # Readline misses a signal that comes just before it starts to wait.
        wait_for(b"overhand replay morff-1.json")
        assert (process.wait(), process.stderr.read()) == (130, b"")
    os.close(ours)
    assert b"\x1b[38;5;" in screen
    assert json.loads((tmp_path / "morff-1.json").read_text())["moves"]
