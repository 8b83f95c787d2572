"""Positions typed by hand."""

import json

import pytest

import overhand as oh
from tests.games.edits import edited
from tests.games.morff.table import ending, last_trick
from tests.support import play, position_of


def bidding():
    return oh.make("morff", expert=True).new()


def following(**position):
    """In the ninth trick, seat 0 has led red 1 and seat 1 has thrown green 1."""
    state = ending("red 1, blue 1", "green 1 2", "red 3, blue 3", "red 4, blue 4", **position)
    play(state, "red 1", "green 1")
    return state


def following_a_bid():
    return following(bids=[5, 5], options={"expert": True})


def won():
    return last_trick(0, points=[460, 0])


@pytest.mark.parametrize(
    ("moment", "changes", "message"),
    [
        (following, {"deal": 100}, "past the last one"),
        (following, {"points.0": 2**31 - 1}, "points are out of range"),
        (following, {"points.1": -(2**31)}, "points are out of range"),
        (following, {"bids.0": 0}, "only in the expert game"),
        (following, {"tricks": [8, 2]}, "add up to ten"),
        (following, {"held_by": [[1], [2], [3], [0]]}, "the hand that each player holds now"),
        (following, {"player": 1}, "from the leader up to the player"),
        (following, {"player": 3}, "from the leader up to the player"),
        (following, {"hands.3": ["red 4"]}, "one card for each trick"),
        (following, {"voids.2": ["red"]}, "voids says it lacks"),
        (following, {"voids.1": []}, "must be void in that colour"),
        (following, {"hands.3": ["blue 3", "red 4"]}, "two places"),
        (following, {"hands.3": ["red 1", "red 4"]}, "two places"),
        (following, {"trick.1": "blue 1"}, "two places"),
        (following, {"trumps_left": []}, "one card for each trick still to start"),
        (following, {"trumps_left": ["black"]}, "has left the trump deck"),
        (following_a_bid, {"bids.0": None}, "both teams bid"),
        (following_a_bid, {"bids.1": None}, "both teams bid"),
        (bidding, {"held_by": [[0, 2], [1, 3], [0, 2], [1, 3]]}, "a trump must be up"),
        (bidding, {"leader": 1}, "bids last and leads first"),
        (bidding, {"bids.0": 3}, "bids last and leads first"),
        (bidding, {"bids.1": 3}, "whose turn it is to bid"),
        (won, {"winner": 1}, "does not follow from the points"),
        (won, {"points.0": 490}, "does not follow from the points"),
        (won, {"end_reason": "deals"}, "does not follow from the points"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(moment, changes, message):
    state = moment()
    with pytest.raises(oh.InvalidState, match=message):
        edited(state, changes)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"hands.3": ["red 4", "red 4"]}, r"hands\[3\] has 'red 4' twice"),
        ({"hands.3": [str(number) for number in range(10_000)]}, r"hands\[3\] may have at most 40 entries"),
        ({"trick.0": "rde 1"}, r"trick\[0\] cannot be 'rde 1'. Did you mean 'red 1'"),
        ({"bids.1": 11}, r"bids\[1\] must be a whole number from 0 to 10, not 11"),
        ({"voids": []}, "voids must have 4 entries, not 0"),
        ({"trump": "red"}, "trump cannot be 'red'"),
        ({"trumps_left": ["yellow", "yellow"]}, "trumps_left has more of 'yellow' than the trump deck does"),
        ({"held_by.0": [0, 1]}, "held_by cannot come about"),
    ],
)
def test_a_badly_written_position_is_refused_with_the_path_to_the_fault(changes, message):
    with pytest.raises(oh.InvalidState, match=f"^state.position.{message}"):
        edited(following(), changes)


def test_voids_that_are_left_out_are_those_that_the_trick_shows():
    saved = json.loads(following().to_json())
    del saved["position"]["voids"]
    assert position_of(oh.State.from_json(json.dumps(saved)))["voids"] == [[], ["red"], [], []]
