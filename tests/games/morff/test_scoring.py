"""Points, bids and the end of the game."""

import pytest

import overhand as oh
from tests.games.morff.table import advance, ending, last_trick
from tests.support import clause, legal_names, play, position_of


@clause("score.trick", "score.shared")
def test_a_trick_is_worth_ten_to_both_partners():
    state = ending("red 1, blue 1", "red 8, blue 2", "red 3, blue 3", "red 4, blue 4", points=[80, 0])
    play(state, "red 1", "red 8", "red 3", "red 4")
    assert state.scores.tolist() == [80, 10, 80, 10]


@clause("score.last-trick")
def test_the_last_trick_is_worth_forty_and_a_deal_130():
    assert last_trick(3, points=[90, 0]).scores.tolist() == [90, 40, 90, 40]
    totals = oh.rollout(oh.make("morff", deals=1).batch(200), n=1).scores[:, :2].sum(axis=1)
    assert set(totals) == {130}


@clause("end.target")
def test_reaching_the_target_wins_only_when_the_deal_ends():
    state = ending(
        "red 8, blue 1", "red 1, blue 8", "red 3, blue 3", "red 4, blue 4", points=[490, 470], then=["black"]
    )
    play(state, "red 8", "red 1", "red 3", "red 4")
    assert (state.scores[0], state.done) == (500, False)
    play(state, "blue 1", "blue 8", "blue 3", "blue 4")
    assert (state.scores[1], state.end_reason) == (510, "target")
    assert state.returns.tolist() == [-1, 1, -1, 1]


@clause("end.target")
@pytest.mark.parametrize(("points", "done"), [(460, True), (450, False)])
def test_exactly_the_target_is_enough(points, done):
    assert last_trick(0, points=[points, 0]).done == done


@clause("end.tie")
def test_a_tie_past_the_target_plays_on():
    state = last_trick(0, points=[480, 520])
    assert (state.done, position_of(state)["deal"]) == (False, 1)


@clause("end.deals")
def test_a_number_of_deals_replaces_the_target_and_the_cap():
    options = {"deals": 3, "max_deals": 2}
    assert not last_trick(0, deal=1, points=[900, 0], options=options).done
    won = last_trick(0, deal=2, points=[0, 30], options=options)
    assert (won.end_reason, won.returns.tolist()) == ("deals", [1, -1, 1, -1])
    drawn = last_trick(0, deal=2, points=[0, 40], options=options)
    assert (drawn.done, drawn.truncated, drawn.returns.any()) == (True, False, False)


@clause("end.cap")
def test_the_hundredth_deal_truncates_unless_it_wins():
    assert not last_trick(0, deal=98).done
    capped = last_trick(0, deal=99, points=[400, 0])
    assert (capped.end_reason, capped.truncated, capped.returns.any()) == ("max_deals", True, False)
    assert last_trick(0, deal=99, points=[460, 0]).end_reason == "target"


@clause("bid.order")
def test_the_dealers_left_bids_then_the_dealer_before_any_trump():
    state = oh.make("morff", expert=True).new(seed=1)
    for dealer in 0, 1:
        assert (state.player, position_of(state)["trump"]) == (dealer + 1, None)
        assert legal_names(state) == {f"bid {tricks}" for tricks in range(11)}
        play(state, "bid 7")
        assert (state.player, state.render(dealer).count("bid 7")) == (dealer, 1)
        play(state, "bid 2")
        assert (state.player, position_of(state)["bids"][dealer]) == (dealer, 2)
        assert len(position_of(state)["trumps_left"]) == 9
        advance(state, 40)


@clause("bid.made")
@pytest.mark.parametrize(("overtrick_points", "points"), [(0, 50), (3, 56)])
def test_a_made_bid_scores_what_was_bid(overtrick_points, points):
    options = {"expert": True, "overtrick_points": overtrick_points}
    state = last_trick(1, bids=[5, 3], tricks=[7, 2], options=options)
    assert state.scores.tolist()[:2] == [points, 30 + 30]


@clause("bid.failed", "score.last-trick")
def test_bidding_five_and_taking_four_with_the_last_loses_twenty():
    state = last_trick(0, bids=[5, 10], tricks=[3, 6], options={"expert": True})
    assert state.scores.tolist()[:2] == [-20, -100]


@clause("score.last-trick")
@pytest.mark.parametrize("points", [[0, 0], [300, 20], [20, 300]])
@pytest.mark.parametrize(("ranks", "gain"), [("8123", 40), ("1823", -40)])
def test_a_search_values_what_is_still_to_gain_whatever_the_points_so_far(points, ranks, gain):
    state = ending(*(f"red {rank}" for rank in ranks), points=points, held_by=[[0, 1, 2, 3]] * 4)
    widest_swing = 30 + 10 * 11
    assert oh.search(state, "mcts:8").value == pytest.approx(gain / widest_swing)


def test_scores_outgrow_sixteen_bits_and_stay_in_the_observation():
    state = last_trick(0, bids=[0, 10], points=[123_456, -70_000], options={"expert": True, "deals": 2})
    digits = state.observe(1).view(state.game.observation_dtype)["points"][0]
    assert (digits @ [1, 128, 128**2, 128**3]).tolist() == [-70_100, 123_486]
