"""What a player knows, and dealing what they do not."""

import math
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

import overhand as oh
from overhand.games.morff.names import PACK
from tests.games.morff.table import advance, ending, hands_of, seen_hands
from tests.support import clause, play, position_of


@clause("know.held")
def test_a_player_knows_the_hands_that_they_have_held_wherever_those_go():
    state = oh.make("morff", trump_deck=["red left"] * 10).new(seed=1)
    for known in 2, 3, 4:
        hands = hands_of(state)
        assert seen_hands(state, 0) == [*hands[:known], *[set()] * (4 - known)]
        assert hands_of(state.determinize(0, seed=known))[:known] == hands[:known]
        advance(state, 4)


@clause("know.held")
@pytest.mark.parametrize(("way", "new_hands"), [("left", 3), ("across", 1), ("right", 3)])
def test_a_passed_hand_is_shown_to_whoever_takes_it_for_the_first_time(way, new_hands):
    state = oh.make("morff", trump_deck=[f"red {way}"] * 10).new(seed=1)
    for passes in range(2, 6):
        events = [event for event in advance(state, 4) if event.kind == "reveal"]
        shown = [{event.card for event in events if seat in event.seen_by} for seat in range(4)]
        assert shown == (hands_of(state) if passes <= new_hands else [set()] * 4)


@clause("know.held", "know.void")
def test_a_new_deal_forgets_hands_and_voids():
    state = oh.make("morff", expert=True).new(seed=1)
    advance(state, 42)
    assert position_of(state)["held_by"] == [[0], [1], [2], [3]]
    assert position_of(state)["voids"] == [[]] * 4


@clause("know.void")
def test_a_void_travels_with_its_hand():
    state = ending("red 8, blue 1 2", "green 1 2 3", "red 1 2 3", "red 4 5, blue 3", then=["black right"] * 2)
    play(state, "red 8", "green 1", "red 1", "red 4")
    assert position_of(state)["voids"] == [["red"], [], [], []]
    for seed in range(50):
        assert not any(card.startswith("red") for card in hands_of(state.determinize(2, seed=seed))[0])


@clause("expert.trumps-hidden")
def test_an_expert_is_shown_only_the_current_trump_but_remembers_the_rest():
    def with_next(trump, **options):
        state = ending("red 1 2", "red 3 4", "red 5 6", "red 7 8", then=["blue"], options=options, bids=bids)
        saved = state.to_json().replace('"trumps_left": ["blue"]', f'"trumps_left": ["{trump}"]')
        return oh.State.from_json(saved)

    bids = [1, 1]
    blue, green = with_next("blue", expert=True), with_next("green", expert=True)
    assert np.array_equal(blue.observe(0), green.observe(0))
    assert blue.render(0) == green.render(0)
    assert blue.key(0) != green.key(0)
    assert position_of(green.determinize(0))["trumps_left"] == ["green"]

    bids = [None, None]
    assert not np.array_equal(with_next("blue").observe(0), with_next("green").observe(0))


def deals_that_fit(state, player):
    """Every way to deal the hands that a player has not held, by brute force."""
    position = position_of(state)
    unseen = [seat for seat in range(4) if player not in position["held_by"][seat]]

    def deal(hands, seats, cards):
        if not seats:
            yield tuple(sum(1 << PACK.index(card) for card in hand) for hand in hands)
            return
        seat, *rest = seats
        allowed = [card for card in cards if card.split()[0] not in position["voids"][seat]]
        for hand in combinations(allowed, len(hands[seat])):
            left = [card for card in cards if card not in hand]
            yield from deal([*hands[:seat], hand, *hands[seat + 1 :]], rest, left)

    return set(deal(position["hands"], unseen, [card for seat in unseen for card in position["hands"][seat]]))


def assert_uniform(state, player):
    fitting = deals_that_fit(state, player)
    samples = 60 * len(fitting)
    dealt = oh.Batch.of([state])[np.zeros(samples, int)].determinize(player, seed=1).states["hands"]
    counts = Counter(map(tuple, dealt.tolist()))
    assert set(counts) == fitting
    chi_squared = sum((count - 60) ** 2 / 60 for count in counts.values())
    assert chi_squared < len(fitting) + 5 * math.sqrt(2 * len(fitting))


@clause("know.void")
@pytest.mark.parametrize(
    "voids",
    [
        [[], [], []],
        [["blue"], [], []],
        [["blue"], ["green"], ["red"]],
        [["blue", "yellow"], ["green", "yellow"], ["red"]],
        [["blue", "yellow"], ["green", "yellow"], ["red", "black"]],
    ],
)
def test_determinization_is_uniform_over_the_deals_that_fit(voids):
    hands = "black 6 7 8", "red 1, green 1, black 1", "red 2, blue 1, black 2", "blue 2, green 2, yellow 1"
    assert_uniform(ending(*hands, voids=[[], *voids]), 0)


@clause("know.held", "know.void")
@pytest.mark.parametrize("seed", range(24))
def test_determinization_is_uniform_in_endings_that_come_about_in_play(seed):
    options = {"trump_deck": ["red", "blue"] * 4 + ["green", "black left"]} if seed % 3 else {}
    state = oh.make("morff", **options).new(seed=seed)
    advance(state, 25 + seed % 6)
    assert_uniform(state, seed % 4)


def test_voids_that_leave_one_deal_give_it_at_once():
    """Rejection sampling would need some 10**10 tries here."""
    hands = [f"{colour} 1 2 3 4 5 6 7 8" for colour in ("blue", "red", "green", "yellow")]
    voids = [[], ["green", "yellow"], ["red", "yellow"], ["red", "green"]]
    state = ending(*hands, voids=voids)
    assert hands_of(state.determinize(0, seed=1)) == hands_of(state)
