"""What Morfa's bundled cards and `greedy` are chosen for: long games that end, between even decks."""

from itertools import combinations_with_replacement

import numpy as np
import pytest

import overhand as oh
from overhand.agents.policies import native_policy
from overhand.games.morfa.cards import FORMAT

DECKS = FORMAT.bundled_decks
PAIRS = list(combinations_with_replacement(DECKS, 2))


def play_out(game, games):
    """The finished batch, and how often each action was taken."""
    batch, native = game.batch(games, seed=1), native_policy(game, "greedy", blind=False)
    keys, taken = batch.states["_key"].copy(), np.zeros(game.num_actions, int)
    while not batch.done.all():
        actions = native.choose(batch._rows, keys, np.zeros(games, np.int64))
        taken += np.bincount(actions[~batch.done], minlength=game.num_actions)
        batch.step(actions)
    return batch, taken


@pytest.mark.parametrize("decks", PAIRS, ids="-".join)
def test_morfa_games(report, decks):
    game = oh.make("morfa", decks=decks)
    batch, _ = play_out(game, 2000)
    ended, turns_each = 1 - batch.truncated.mean(), np.median(batch.states["turn"] // 2)
    score = oh.match(game, "greedy", "random", games=400).score
    report(f"{ended:.1%} end, median {turns_each:.0f} turns each, greedy scores {score:.1%} against random")
    assert ended >= 0.99
    assert turns_each >= 8
    assert score >= 0.9


@pytest.mark.parametrize("deck", DECKS)
def test_morfa_deck(report, deck):
    games = [oh.make("morfa", decks=(deck, other)) for other in DECKS if other != deck]
    share = np.mean([oh.simulate(game, games=4000).wins[0] / 4000 for game in games])
    report(f"wins {share:.1%} against the other decks")
    assert 0.4 <= share <= 0.6


def test_morfa_greedy_plays_every_card_that_can_be_played():
    played = set()
    for decks in DECKS[:2], DECKS[2:]:
        game = oh.make("morfa", decks=decks)
        played |= {game.action_name(action) for action in np.flatnonzero(play_out(game, 2000)[1])}
    assert [card.name for card in FORMAT.read_cards() if f"play {card.name}" not in played] == ["Sal"]
