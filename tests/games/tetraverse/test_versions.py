"""What changed in version 2 of the rules, and that version 1 and all that it stored play as they did."""

import json
import shutil
import zlib

import pytest

import overhand as oh
from overhand.datasets.record_files import read_record
from overhand.play.playthrough import Playthrough
from overhand.testing.samples import actions_of
from tests.support import ROOT, clause, legal_names

STORED = ROOT / "tests/fixtures/tetraverse-1"


@clause("ailment.reapply", "version.one")
@pytest.mark.parametrize("ailment", ["Burn", "Poison"])
@pytest.mark.parametrize(
    ("version", "first", "second", "damage"),
    [(2, "3,1", "1,3", 3), (2, "3,2", "1,3", 6), (2, "1,2", "3,1", 3), (1, "3,1", "1,3", 9)],
)
def test_two_of_an_ailment_deal_no_more_than_the_worse(table, ailment, version, first, second, damage):
    table.version = version
    table.put(0, "c3", f"0 mana: {ailment}({first}), then {ailment}({second}).")
    table.put(1, "c4")
    table.do("cast 1 c3")
    table.end_turns(7)
    assert table["c4"].damage == damage


@clause("response.again", "response.ending", "version.one")
@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("action", ["cast 1 c3", "end turn"])
def test_several_traps_answer_one_action_and_the_end_of_a_turn(table, version, action):
    table.version, answers = version, 0
    table.put(0, "c3", "0 mana: draw 1 card.")
    for square in "b4", "c4", "d4":
        table.trap(1, square, "Range 2: deal 1 damage.")
    table.do(action)
    while "pass" in legal_names(table.state):
        table.do(f"spring {'bcd'[answers]}4")
        answers += 1
    assert table["c3"].damage == answers == (3 if version == 2 else int(action != "end turn"))


@clause("equipment.attach", "version.one")
@pytest.mark.parametrize(("version", "most"), [(2, 7), (1, 4)])
def test_only_dexterity_limits_equipment(table, version, most):
    table.version = version
    table.put(0, "c3", "0 mana: deal 1 damage.", dexterity=7), table.put(1, "c4")
    for piece in [table.hold(0, "Equipment", "+1 Power.") for _ in range(8)]:
        table.do(*[f"play {piece}"] * table.can(f"play {piece}"))
    table.do("cast 1 c3")
    assert (len(table["c3"].equipment), table["c4"].damage) == (most, 1 + most)


@clause("version.one")
def test_version_1_takes_only_plain_cards(table):
    table.version = 1
    table.put(0, "c3", "When this moves, draw a card.")
    with pytest.raises(oh.CardError, match="Use version 2"):
        table.can("end turn")


@pytest.mark.parametrize(
    ("decks", "agent", "wins", "decisions", "observations"),
    [
        (("embers", "tides"), "random", [93, 60], 128_854, 0x9E1084F6),
        (("embers", "tides"), "greedy", [95, 105], 39_986, 0x10546BBF),
        (("thorns", "shades"), "random", [152, 19], 134_661, 0x08C43A1B),
        (("thorns", "shades"), "greedy", [88, 112], 34_785, 0xBDC1B701),
    ],
)
def test_version_1_plays_as_it_did_when_it_was_the_only_one(decks, agent, wins, decisions, observations):
    game = oh.make("tetraverse", version=1, decks=decks)
    tally, state, checksum = oh.simulate(game, games=200, agent=agent, seed=1), game.new(seed=1), 0
    for action in actions_of(game, agent, 1):
        checksum = zlib.crc32(state.observe(), checksum)
        state.step(action)
    assert (tally.wins.tolist(), tally.decisions, checksum) == (wins, decisions, observations)


def fits_version_2(game, start, actions):
    """Whether the same actions, from the same start, are a whole game under the new rules."""
    state = oh.make("tetraverse", decks=("embers", "thorns"), **game.options).new(**start)
    for action in actions:
        if action not in state.legal_actions():
            return False
        state.step(action)
    return state.done


def test_a_record_of_version_1_replays_whole():
    stored = json.loads((STORED / "record.json").read_text(encoding="utf-8"))
    replayed = Playthrough.of(read_record(STORED / "record.json"))
    game = replayed.game
    assert (game.version, replayed.state.done, len(replayed.moves)) == (1, True, len(stored["moves"]))
    assert not fits_version_2(
        game, {"seed": 16}, [game.action_id(move["action"]) for move in stored["moves"]]
    )


def test_a_dataset_of_version_1_replays_and_is_extended(tmp_path):
    shutil.copytree(STORED / "dataset", tmp_path / "data")
    stored = oh.Dataset(STORED / "dataset")
    records = [stored.record(index) for index in range(2)]
    assert [stored.replay(index)[-1].scores.tolist() for index in range(2)] == [one.scores for one in records]
    assert not all(fits_version_2(stored.game, {"seed": 5, "index": i}, records[i].actions) for i in range(2))
    extended = oh.selfplay(stored.game, tmp_path / "data", games=3, agent="mcts:2", seed=5)
    assert (extended.games, extended.game.version, extended.record(1)) == (3, 1, records[1])
