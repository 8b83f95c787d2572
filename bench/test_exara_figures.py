"""What the bundled exa-ρα cards are chosen for: games that end, evolve and fuse, and no one best split."""

from itertools import combinations, combinations_with_replacement

import numpy as np

import overhand as oh
from overhand.agents.resolving import prepare
from overhand.games.exara.cards import FORMAT

ROSTERS = FORMAT.bundled_decks
PAIRS = list(combinations_with_replacement(ROSTERS, 2))
GOOD_PLAYER = "mcts:100"
SURE = 0.8
SPLITS = [(6,), (3, 3), (4, 1, 1), (2, 2, 2), (1, 1, 1, 1, 1, 1)]


def play_well(batch):
    """Play every game out. Return the shares in which a creature reached level 3, and in which two fused."""
    search, greedy = prepare(batch.game, GOOD_PLAYER), prepare(batch.game, "greedy")
    keys = batch.states["_key"].copy()
    evolved, fused, decisions = np.zeros(len(batch), bool), np.zeros(len(batch), bool), 0
    while not batch.done.all():
        asked = batch, keys, np.full(len(batch), decisions)
        thought = search.choose(*asked, threads=1)
        # A search that is sure of the result dawdles, and would evolve and fuse to no purpose.
        batch.step(np.where(abs(thought.value) > SURE, greedy.choose(*asked).action, thought.action))
        evolved |= (batch.states["board"]["level"] == 3).any(axis=1)
        fused |= (batch.states["board"]["height"] > 1).any(axis=1)
        decisions += 1
    return evolved.mean(), fused.mean()


def placed(game, splits, index):
    """A game in which each player has split their hp as told, over random creatures and spaces."""
    state, rng = game.new(index=index), np.random.default_rng(index)
    for split in splits:
        for hp in split:
            for start in "place ", f"hp {hp}", "at ":
                # None fits where the engine has taken the only option.
                if fitting := [a for a in state.legal_actions() if game.action_name(a).startswith(start)]:
                    state.step(rng.choice(fitting))
    return state


def test_greedy_beats_random(report):
    results = [oh.match(oh.make("exara", decks=pair), "greedy", "random", games=1000) for pair in PAIRS]
    shares = [result.wins / result.games for result in results]
    report(f"greedy beats random in {np.mean(shares):.1%} of games, and {min(shares):.1%} at worst")
    assert min(shares) >= 0.8


def test_games_end_by_the_rules_and_the_rosters_are_even(report):
    for first, second in PAIRS:
        tally = oh.simulate(oh.make("exara", decks=(first, second)), games=10_000)
        ended, won = 1 - tally.truncated / tally.games, tally.wins[0] / tally.games
        length = tally.decisions / tally.games
        report(f"{first} wins {won:.1%} against {second}; {ended:.2%} end, in {length:.0f} decisions")
        assert ended >= 0.99
        assert 0.4 <= won <= 0.6


def test_well_played_games_reach_level_3_and_fuse(report):
    shares = [play_well(oh.make("exara", decks=pair).batch(30)) for pair in PAIRS]
    evolved, fused = np.mean(shares, axis=0)
    report(f"under {GOOD_PLAYER}, {evolved:.0%} of games reach level 3 and {fused:.0%} have a fusion")
    assert min(evolved, fused) >= 0.25


def test_no_split_of_the_hp_dominates(report):
    """No split may take three games in five from every other."""
    games = [oh.make("exara", decks=(first, second)) for first in ROSTERS for second in ROSTERS]
    scores = np.full((len(SPLITS), len(SPLITS)), np.nan)
    for ours, theirs in combinations(range(len(SPLITS)), 2):
        returns = []
        for number, game in enumerate(games):
            splits = SPLITS[ours], SPLITS[theirs]
            batch = oh.Batch.of([placed(game, splits, 6 * number + index) for index in range(6)])
            play_well(batch)
            returns += batch.returns[:, 0].tolist()
        scores[ours, theirs] = (1 + np.mean(returns)) / 2
        scores[theirs, ours] = 1 - scores[ours, theirs]
    for split, row in zip(SPLITS, scores, strict=True):
        report(f"{'+'.join(map(str, split)):12} scores {np.nanmean(row):.0%} on average: {row.round(2)}")
    assert np.nanmin(scores, axis=1).max() < 0.6
