"""`solve`, against plain minimax and against the bridge solver DDS."""

import signal
import sys

import numpy as np
import pytest

import overhand as oh
from overhand.games.morff.names import COLOURS
from overhand.testing.samples import actions_of, replay
from tests.games.morff.table import ending
from tests.games.morff.traits import EVERY_TRUMP_PASSES
from tests.play.games import random_game

OPTIONS = [{}, {"expert": True, "overtrick_points": 3}, {"expert": True, "trump_deck": EVERY_TRUMP_PASSES}]
every_kind_of_deal = pytest.mark.parametrize("options", OPTIONS, ids=["classic", "expert", "passing"])


def after(state, action):
    child = state.clone()
    child.step(action)
    return child


def minimax(state):
    """Team 0's lead at the end of a game of one deal."""
    if state.done:
        return state.scores[0] - state.scores[1]
    return (min if state.player % 2 else max)(
        minimax(after(state, action)) for action in state.legal_actions()
    )


def team_0s_value(state):
    return minimax(state) if state.done else oh.solve(state).value * (-1) ** state.player


def random_deal(options, seed):
    game = oh.make("morff", deals=1, **options)
    return list(replay(game, seed, actions_of(game, "random", seed)))


@every_kind_of_deal
def test_short_endings_have_the_values_of_plain_minimax(options):
    for seed in range(28):
        state = random_deal(options, seed)[-2 - seed % 14]
        expected = [minimax(after(state, action)) * (-1) ** state.player for action in state.legal_actions()]
        solution = oh.solve(state)
        assert solution.q[state.legal_mask()].tolist() == expected
        assert np.isnan(solution.q[~state.legal_mask()]).all()
        assert solution.value == max(expected) == solution.q[solution.action]


@every_kind_of_deal
def test_each_action_is_worth_what_the_position_after_it_is_from_the_first_bid_on(options):
    states = random_deal(options, 1)
    for state in states[:2] + states[2:-1:3]:
        q = oh.solve(state).q
        for action in state.legal_actions()[::3]:
            assert q[action] * (-1) ** state.player == team_0s_value(after(state, action))


@pytest.mark.parametrize("seed", range(30))
@pytest.mark.skipif(sys.version_info >= (3, 14), reason="endplay has no wheel for it")
def test_with_one_trump_colour_it_takes_the_tricks_that_dds_does(seed):
    """Eight tricks in four colours are a bridge ending. Each is worth 100 here, far above the bonus."""
    from endplay.dds import solve_board
    from endplay.types import Deal, Denom, Player

    pack = np.random.default_rng(seed).permutation(32).reshape(4, 8)
    hands = [", ".join(f"{COLOURS[card // 8]} {card % 8 + 1}" for card in hand) for hand in pack]
    trump = COLOURS[4 * (seed % 2)]  # spades, or the colour that is gone: no trumps
    options = {"expert": True, "overtrick_points": 100}
    state = ending(*hands, trump=trump, then=[trump] * 7, options=options, tricks=[1, 1], bids=[0, 0])
    suits = [
        ["".join(str(c % 8 + 2) for c in sorted(hand) if c // 8 == s)[::-1] for s in range(4)]
        for hand in pack
    ]
    deal = Deal("N:" + " ".join(".".join(hand) for hand in suits))
    deal.first, deal.trump = Player.north, Denom.nt if seed % 2 else Denom.spades
    expected = {8 * card.suit + card.rank.bit_length() - 3: tricks for card, tricks in solve_board(deal)}
    q = oh.solve(state).q
    assert {action: round((q[action] + 800) / 200) for action in state.legal_actions()} == expected


def test_earlier_points_count_and_the_next_deal_does_not():
    """Seat 0 trumps the last trick, for 10 and 30."""
    state = ending("black 1", "red 8", "red 2", "red 3", points=[100, 170])
    assert oh.solve(state).value == 140 - 170


def test_the_least_memory_gives_the_same_values():
    state = random_deal({}, 3)[8]
    assert oh.solve(state, memory=2**16) == oh.solve(state)


def test_a_signal_is_heard_in_the_middle_of_a_solve():
    def interrupt(number, frame):
        frames.append(frame.f_code.co_name)
        raise KeyboardInterrupt

    frames, state = [], oh.make("morff", expert=True).new(seed=5)
    solve, before = oh.solve, signal.signal(signal.SIGVTALRM, interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
    with pytest.raises(KeyboardInterrupt):
        solve(state, memory=2**16)
    signal.signal(signal.SIGVTALRM, before)
    assert frames == ["_values"]


def test_the_agent_sees_nothing_hidden_and_plays_a_known_ending_perfectly():
    batch = oh.Batch.of(random_deal({}, 2)[20:])
    actions = oh.act(batch, "solver:4", threads=1)
    assert np.array_equal(oh.act(batch.determinize(seed=1), "solver:4", threads=3), actions)
    # Seat 0 must keep its trump for the last trick and the bonus. Every hand has been seen.
    state = ending(
        "black 8, red 1", "red 8, red 7", "blue 1 2", "blue 3 4", then=["black"], held_by=[[0, 1, 2, 3]] * 4
    )
    assert state.game.action_name(oh.act(oh.Batch.of([state]), "solver:2")[0]) == "red 1"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: oh.solve(oh.make("morana").new()), "morana has no exact solver"),
        (lambda: oh.match(oh.make("morana"), "solver:3", "random"), "morana has no exact solver"),
        (lambda: oh.match(oh.make("morff"), "solver:0", "random"), "solver:N must be a whole number"),
        (lambda: oh.solve(random_deal({}, 0)[-1]), "nothing to solve"),
        (lambda: oh.solve(oh.make("morff").batch(2)), "takes a State"),
        (lambda: oh.solve(oh.make("morff").new(), memory=10), "memory"),
    ],
)
def test_what_cannot_be_solved_is_explained(call, message):
    with pytest.raises(oh.OverhandError, match=message):
        call()


def test_a_deals_losses_lead_from_its_value_to_its_result():
    playthrough = random_game("morff", most=40)
    first, points = oh.solve(playthrough.game.new(seed=playthrough.seed)).value, playthrough.state.scores
    given_up = [
        loss * (-1) ** move.player for loss, move in zip(playthrough.losses(), playthrough.moves, strict=True)
    ]
    assert first - sum(given_up) == points[0] - points[1] != first
