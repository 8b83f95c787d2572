"""What MORANA's bundled cards and greedy policy are chosen for: even decks, and no card left unplayed."""

from collections import Counter
from itertools import combinations

import pytest

import overhand as oh
from overhand.games.morana.cards import FORMAT
from overhand.testing.samples import actions_of

DECKS = FORMAT.bundled_decks


@pytest.mark.parametrize("deck", DECKS)
def test_greedy_beats_random(deck):
    result = oh.match(oh.make("morana", decks=(deck, deck)), "greedy", "random", games=4000)
    print(f"\nmorana, {deck}: greedy scores {result.score:.1%} against random")
    assert result.score >= 0.8


def test_every_game_ends_and_each_deck_wins_its_share():
    scores = Counter()
    for pair in combinations(DECKS, 2):
        tally = oh.simulate(oh.make("morana", decks=pair), games=20_000, agent="greedy")
        shares = (tally.wins + tally.draws / 2) / tally.games
        print(f"\nmorana, {' v '.join(pair)}: {shares[0]:.1%}, {tally.decisions / tally.games:.0f} decisions")
        assert tally.truncated == 0
        scores.update(dict(zip(pair, shares / (len(DECKS) - 1), strict=True)))
    print(", ".join(f"{deck} {score:.1%}" for deck, score in scores.items()))
    assert all(0.4 <= score <= 0.6 for score in scores.values())


def test_greedy_finds_a_use_for_every_card():
    drawn, played = Counter(), Counter()
    for pair in combinations(DECKS, 2):
        game = oh.make("morana", decks=pair)
        for seed in range(50):
            state, events = game.new(seed=seed), game._opening_events(seed, 0)
            for action in actions_of(game, "greedy", seed):
                events += state.step(action, events=True)
            drawn.update(deck["warden"][0].name for deck in game._cards.decks)
            drawn.update(event.card for event in events if event.kind == "draw")
            played.update(event.card for event in events if event.kind in ("play", "invoke"))
    share, name = min((played[card.name] / drawn[card.name], card.name) for card in FORMAT.read_cards())
    print(f"\nmorana: the least used card is {name}, played {share:.0%} of the times that it is held")
    assert share >= 0.1
