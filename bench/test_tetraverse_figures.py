"""What Tetraverse's bundled cards and greedy policy are chosen for: even decks, and real games that end."""

from collections import Counter
from itertools import combinations_with_replacement

import numpy as np
import pytest

import overhand as oh
from overhand.agents.policies import native_policy
from overhand.games.tetraverse.cards import FORMAT

DECKS = FORMAT.bundled_decks
GAMES = 4000


@pytest.mark.parametrize("deck", DECKS)
def test_tetraverse_greedy_beats_random(deck, report):
    result = oh.match(oh.make("tetraverse", decks=(deck, deck)), "greedy", "random", games=GAMES)
    share = result.wins / result.games
    report(f"{share:.1%}  target 90%")
    assert share >= 0.9


def greedy_games(game):
    """The finished batch, and how often each action was taken."""
    batch, native = game.batch(GAMES), native_policy(game, "greedy", blind=False)
    taken = np.zeros(game.num_actions, np.int64)
    while not batch.done.all():
        actions = native.choose(batch._rows, np.zeros(GAMES, np.uint64), np.zeros(GAMES, np.int64))
        taken += np.bincount(actions[~batch.done], minlength=game.num_actions)
        batch.step(actions)
    return batch, Counter(dict(zip(map(game.action_name, range(game.num_actions)), taken, strict=True)))


def test_tetraverse_greedy_games(report):
    wins, taken = Counter(), Counter()
    for pair in combinations_with_replacement(DECKS, 2):
        batch, actions = greedy_games(oh.make("tetraverse", decks=pair))
        taken += actions
        ended, turns_each = 1 - batch.truncated.mean(), np.median(batch.states["turn"] // 2)
        shares = (batch.returns > 0).mean(axis=0)
        report(
            f"{' v '.join(pair)}: {shares[0]:.0%}, {ended:.2%} end, a median of {turns_each:.0f} turns each"
        )
        assert ended >= 0.99
        assert turns_each >= 8
        if pair[0] != pair[1]:
            wins.update(dict(zip(pair, shares / (len(DECKS) - 1), strict=True)))
    report(", ".join(f"{deck} wins {share:.1%}" for deck, share in wins.items()))
    assert all(0.4 <= share <= 0.6 for share in wins.values())
    cards = [card.name for card in FORMAT.read_cards() if card.type != "Castle"]
    plays, name = min((taken[f"play {card}"], card) for card in cards)
    report(f"the least played card is {name}, {plays:,} times")
    assert plays >= GAMES / 4
