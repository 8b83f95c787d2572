"""Setup, Embers, commits and Reborns."""

import numpy as np
import pytest

import overhand as oh
from tests.games.morana.table import Table
from tests.support import clause, play, position_of

SITE_ACTIONS = {"site left", "site middle", "site right"}


@clause("setup.hands", "turn.draw")
@pytest.mark.parametrize(
    ("options", "hand"), [({}, 5), ({"starting_hand": 0}, 1), ({"starting_hand": 20}, 20)]
)
def test_players_start_with_their_hand_and_the_first_draw(options, hand):
    position = position_of(oh.make("morana", **options).new(seed=3))
    assert (position["turn"], position["phase"]) == (1, "commit")
    for side in position["players"]:
        assert (len(side["hand"]), len(side["deck"]), side["slava"]) == (hand, 20 - hand, 0)


@clause("setup.hands")
def test_the_coin_and_the_draws_are_fair():
    game = oh.make("morana")
    batch = game.batch(20_000, seed=1)
    assert batch.states["coin"].mean() == pytest.approx(0.5, abs=0.015)
    held = batch.observe(0).view(game.observation_dtype)["cards"]["hand"][:, 0, 0].mean(axis=0)
    copies = np.bincount([card.index for card in game._cards.decks[0]["main"]], minlength=len(held))
    assert held == pytest.approx(copies * 5 / 20, abs=0.02)


@clause("turn.embers")
@pytest.mark.parametrize(("options", "most"), [({}, 7), ({"max_embers": 8}, 8), ({"max_embers": 3}, 3)])
def test_embers_follow_the_turn_and_are_never_saved(options, most):
    state = oh.make("morana", **options).new(seed=1)
    for turn in range(1, 9):
        assert [side["embers"] for side in position_of(state)["players"]] == [min(turn, most)] * 2
        play(state, "done", "done")


@clause("turn.draw")
def test_an_empty_deck_gives_no_card_and_no_penalty():
    state = oh.make("morana", starting_hand=20).new(seed=1)
    assert not [event for event in play(state, "done", "done") if event.kind == "draw"]
    assert position_of(state)["turn"] == 2


@clause("commit.play")
def test_any_number_of_cards_within_the_embers():
    table = Table(turn=3)
    for name, cost in ("Ant", 1), ("Ant", 1), ("Bee", 2), ("Cow", 3), ("Dog", 4):
        table.hold(0, name, cost=cost)
    assert table.legal == {"done", "play Ant", "play Bee", "play Cow"}
    table.do("play Ant", "site left")
    assert table.legal == {"done", "play Ant", "play Bee"}
    table.do("play Ant", "site left")
    assert (table.legal, table.side(0)["embers"]) == ({"done"}, 1)


@clause("commit.secret", "commit.site")
def test_a_commit_stays_in_the_hand_until_both_are_done():
    table = Table()
    table.hold(0, "Ant")
    table.do("play Ant")
    assert table.legal == SITE_ACTIONS
    table.do("site right", "done")
    assert (table.state.player, table.side(0)["hand"], table.powers(0)) == (1, ["Ant"], {})
    assert table.side(0)["committed"] == [{"card": "Ant", "site": "right", "reborn": False}]


@clause("commit.full", "commit.site")
def test_commits_fill_a_site_and_the_last_open_one_is_not_asked_for():
    table = Table()
    table.fill(0, "left")
    table.fill(0, "middle", 3)
    table.fill(0, "right", 3)
    for name in "Ant", "Bee", "Cow":
        table.hold(0, name)
    table.bury(0, "Moth")
    table.charm(0, "Spark", "Gain Initiative.")
    table.do("play Ant")
    assert table.legal == {"site middle", "site right"}
    table.do("site middle", "play Bee")
    assert table.side(0)["committed"][1]["site"] == "right"
    assert table.legal == {"done", "play Spark"}
    table.do("play Spark")
    assert table.legal == SITE_ACTIONS


@clause("board.sites")
def test_a_spirit_takes_the_lowest_free_slot_and_the_others_keep_theirs():
    table = Table(turn=3)
    table.put(0, "left", "Ant", 1)
    table.put(0, "left", "Bee", 5)
    table.hold(0, "Cow")
    table.cast("Send the weakest ally to Nav.")
    assert table.row(0, "left") == [None, "Bee", None, None]
    table.flip(["Cow left"])
    assert table.row(0, "left") == ["Cow", "Bee", None, None]


@clause("reborn.commit", "reborn.limit")
def test_at_most_two_spirits_are_reborn_in_a_turn():
    table = Table(turn=6)
    for name in "Ant", "Bee", "Cow":
        table.bury(0, name, reborn_cost=2)
    table.do("reborn Ant", "site left")
    assert table.legal == {"done", "reborn Bee", "reborn Cow"}
    table.do("reborn Bee", "site right")
    assert (table.legal, table.side(0)["embers"]) == ({"done"}, 2)
    table.flip()
    assert (table.site_of(0, "Ant"), table.site_of(0, "Bee")) == ("left", "right")
    assert table.legal == {"done", "reborn Cow"}


@clause("reborn.commit")
def test_a_spirit_can_be_reborn_again_and_again():
    table = Table(turn=2)
    table.bury(0, "Moth", text="Reborn: send this to Nav.")
    for _ in range(3):
        table.flip(["reborn Moth left"])
    assert table.cards("reborn") == ["Moth"] * 3


@clause("reborn.cost", "effect.ongoing")
@pytest.mark.parametrize(("discount", "tax", "cost"), [(1, 0, 2), (5, 0, 1), (1, 3, 5), (9, 9, 3), (5, 2, 1)])
def test_vigils_change_the_reborn_cost_but_never_below_one(discount, tax, cost):
    table = Table(turn=7)
    table.bury(0, "Moth", reborn_cost=3)
    table.put(0, "left", "Guide", text=f"Vigil: your Reborns cost {discount} less.")
    if tax:
        table.put(1, "left", "Toll", text=f"Vigil: enemy Reborns cost {tax} more.")
    table.do("reborn Moth", "site left")
    assert table.side(0)["embers"] == 7 - cost


@clause("reborn.cost")
def test_no_discount_makes_a_reborn_free():
    table = Table(turn=1)
    table.warden(0, "Vigil: your Reborns cost 9 less. Invocation 1: draw 1 card.")
    table.bury(0, "Moth")
    table.do("invoke")
    assert table.legal == {"done"}


@clause("warden.invoke")
def test_the_invocation_is_paid_for_and_used_once():
    table = Table(turn=2)
    table.warden(0, "Vigil: each ally has +0 Power. Invocation 3: gain 2 Slava.")
    assert "invoke" not in table.legal
    table.flip()
    table.do("invoke")
    assert (table.legal, table.side(0)["embers"]) == ({"done"}, 0)
    table.flip()
    assert table.state.scores.tolist() == [2, 0]
    assert "invoke" not in table.legal
