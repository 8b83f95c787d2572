"""Dealing, trumps and tricks."""

from collections import Counter

import numpy as np
import pytest

import overhand as oh
from tests.games.morff.table import advance, cards, ending, hands_of
from tests.support import clause, legal_names, play, position_of

COLOURS = ("blue", "red", "green", "yellow", "black")


@clause("cards.pack", "deal.hands")
def test_a_deal_shares_out_the_whole_pack():
    hands = hands_of(oh.make("morff").new(seed=4))
    assert [len(hand) for hand in hands] == [10] * 4
    assert set().union(*hands) == {f"{colour} {rank}" for colour in COLOURS for rank in range(1, 9)}


@clause("deal.hands")
def test_every_card_is_as_likely_to_go_to_each_seat():
    hands = oh.make("morff", trump_deck=["red"] * 10).batch(40_000, seed=1).states["hands"]
    shares = (hands[:, :, None] >> np.arange(40, dtype=np.uint64) & 1).mean(axis=0)
    assert np.abs(shares - 0.25).max() < 4.5 * (0.25 * 0.75 / 40_000) ** 0.5


@clause("cards.trump-deck", "trump.flip", "deal.hands")
def test_each_deal_turns_up_the_whole_trump_deck_one_card_to_a_trick():
    state = oh.make("morff").new(seed=2)
    for _ in range(2):
        turned = []
        for _ in range(10):
            turned.append(position_of(state)["trump"])
            advance(state, 4)
        assert Counter(card.split()[0] for card in turned) == dict.fromkeys(COLOURS, 2)
        assert sorted(card for card in turned if " " in card) == ["blue right", "green across", "red left"]


@clause("cards.trump-deck")
def test_a_trump_deck_has_no_order_and_no_spelling_of_its_own():
    deck = ["red"] * 9 + ["blue left"]
    assert oh.make("morff", trump_deck=deck) == oh.make("morff", trump_deck=[" Blue  LEFT", *deck[:9]])
    with pytest.raises(oh.OptionError, match="Did you mean 'blue left'"):
        oh.make("morff", trump_deck=[*deck[:9], "blue lfet"])
    with pytest.raises(oh.OptionError, match="ten cards"):
        oh.make("morff", trump_deck=deck[:9])


@clause("deal.dealer", "deal.first-lead")
def test_the_deal_moves_left_and_the_dealer_leads():
    state = oh.make("morff", deals=5).new(seed=1)
    for dealer in 0, 1, 2, 3, 0:
        assert state.player == dealer
        advance(state, 40)


@clause("trump.pass", "trump.lead-stays", "trick.next-lead")
@pytest.mark.parametrize(("way", "ranks"), [("left", "4123"), ("across", "3412"), ("right", "2341")])
def test_hands_pass_but_the_lead_stays_with_the_winner(way, ranks):
    state = ending("red 1, blue 1", "red 8, blue 2", "red 3, blue 3", "red 4, blue 4", then=[f"green {way}"])
    play(state, "red 1", "red 8", "red 3", "red 4")
    assert hands_of(state) == [{f"blue {rank}"} for rank in ranks]
    assert state.player == 1


@clause("trump.pass")
def test_hands_pass_before_the_first_trick_too():
    dealt = hands_of(oh.make("morff", trump_deck=["red"] * 10).new(seed=3))
    state = oh.make("morff", trump_deck=["red left"] * 10).new(seed=3)
    assert hands_of(state) == [dealt[3], *dealt[:3]]
    assert state.player == 0


@clause("play.order", "seats.teams")
def test_any_card_may_lead_and_play_goes_left():
    state = ending("red 1 2", "red 3 4", "red 5 6", "red 7, black 1", leader=3)
    assert legal_names(state) == {"red 7", "black 1"}
    order = [event.actor for event in advance(state, 4) if event.kind == "play"]
    assert order == [3, 0, 1, 2]
    assert state.game.teams == (0, 1, 0, 1)


@clause("play.follow")
def test_a_player_with_the_colour_led_may_not_trump():
    state = ending("red 4 5 6", "red 1 8, black 8", "blue 1 2 3", "blue 4 5 6")
    play(state, "red 5")
    assert legal_names(state) == {"red 1", "red 8"}


@clause("play.free")
def test_nobody_must_trump_or_overtrump():
    state = ending("red 4 5 6", "black 4, blue 1 2", "black 1 8, green 1", "blue 4 5 6")
    play(state, "red 5")
    assert legal_names(state) == set(cards("black 4, blue 1 2"))
    play(state, "black 4")
    assert legal_names(state) == set(cards("black 1 8, green 1"))


@clause("play.forced")
def test_a_forced_card_is_still_asked_for():
    state = ending("red 1 2", "red 3, blue 1", "red 5 6", "red 7 8")
    play(state, "red 1")
    assert (state.player, legal_names(state)) == (1, {"red 3"})


@clause("trick.highest", "trick.trumped", "trick.next-lead")
@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        (("red 2", "red 1", "red 7", "red 3"), 2),
        (("red 1", "yellow 8", "green 8", "blue 8"), 0),
        (("red 8", "black 1", "red 7", "yellow 8"), 1),
        (("red 8", "black 2", "black 1", "black 3"), 3),
        (("black 4", "black 5", "red 8", "black 3"), 1),
    ],
)
def test_who_takes_a_trick(trick, winner):
    state = ending(*(f"{card}, blue {seat + 1}" for seat, card in enumerate(trick)))
    play(state, *trick)
    assert state.player == winner
    assert position_of(state)["tricks"] == [8 + (winner in (0, 2)), int(winner in (1, 3))]


@clause("trump.flip")
def test_a_colour_is_trump_for_one_trick_only():
    state = ending("red 8, green 1", "black 1 8", "red 2, yellow 1", "red 3, blue 1", then=["yellow"])
    events = play(state, "red 8", "black 1", "red 2", "red 3", "black 8", "yellow 1", "blue 1", "green 1")
    assert [event.actor for event in events if event.kind == "trick"] == [1, 2]


def test_the_table_as_text_says_who_played_each_card_and_who_took_the_last_trick():
    state = ending("red 1", "red 8", "green 2", "red 3", options={"deals": 1})
    assert "P0 leads" in state.render(2)
    play(state, "red 1", "red 8", "green 2")
    assert {"P0 led: red 1", "P1 played: red 8", "P2 played: green 2"} <= set(state.render(3).splitlines())
    play(state, "red 3")
    assert "Player 1 took the last trick." in state.render(0)
