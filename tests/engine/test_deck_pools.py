"""Game i of a pool is the very game that its two decks play alone, wherever games are played or kept."""

import json
import pickle
from functools import cache

import numpy as np
import pytest

import overhand as oh
from overhand.cards.card_game import card_format_of
from overhand.engine.deck_pools import MAX_DECKS
from overhand.engine.internals import view_of

CARD_GAMES = [game for game in oh.list_games() if card_format_of(game)]
ROWS = 12


def names(game_id):
    return card_format_of(game_id).bundled_decks[:2]


@cache
def pooled(game_id):
    return oh.make(game_id, deck_pool=names(game_id))


@cache
def alone(game_id, first, second):
    return oh.make(game_id, decks=(names(game_id)[first], names(game_id)[second]))


@cache
def played(game_id, steps=12):
    """Rows some way into their games, and for each the whole batch as its own two decks would have it."""
    batch = pooled(game_id).batch(ROWS, seed=5)
    pairs = [tuple(pair) for pair in batch.decks.tolist()]
    fixed = {pair: alone(game_id, *pair).batch(ROWS, seed=5) for pair in set(pairs)}
    for one in (batch, *fixed.values()):
        for _ in range(steps):
            one.step(oh.act(one, "greedy"))
    return batch, fixed, pairs


def agree(game_id, call):
    batch, fixed, pairs = played(game_id)
    expected = {pair: call(one.clone()) for pair, one in fixed.items()}
    found = call(batch.clone())
    for row, pair in enumerate(pairs):
        np.testing.assert_array_equal(found[row], expected[pair][row])


def even_priors(observations, masks):
    return masks.astype(np.float32), np.tanh(observations.sum(axis=1) / 300)


def to_the_end(batch):
    while not batch.done.all():
        batch.step(oh.act(batch, "greedy"))
    return batch.scores


CALLS = {
    "observe": lambda batch: batch.observe(1),
    "referee_view": lambda batch: batch.referee_view(),
    "features": lambda batch: np.split((seen := batch.features()).indices, seen.offsets[1:]),
    "events": lambda batch: np.bincount(
        batch.step(oh.act(batch, "greedy"), events=True)["row"], minlength=ROWS
    ),
    "legal_mask": lambda batch: batch.legal_mask(),
    "determinize": lambda batch: batch.determinize(0, seed=1).observe(1),
    "greedy": to_the_end,
    "random rollouts": lambda batch: oh.rollout(batch, n=2, policy="random").scores,
    "greedy rollouts": lambda batch: oh.rollout(batch, n=2, policy="greedy", viewer=0).scores,
    "search": lambda batch: oh.search(batch, oh.MCTS(simulations=6), threads=1).q,
    "evaluator": lambda batch: oh.search(batch, oh.MCTS(simulations=6, evaluator=even_priors)).q,
    "key": lambda batch: [state.key(0) for state in batch],
    "render": lambda batch: [state.render(0) for state in batch],
}


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("game_id", CARD_GAMES)
def test_a_row_plays_as_its_two_decks_do_alone(game_id, call):
    agree(game_id, CALLS[call])


@pytest.mark.parametrize("game_id", CARD_GAMES)
def test_a_state_keeps_its_decks_when_it_is_copied_or_saved(game_id):
    batch, fixed, pairs = played(game_id)
    assert pickle.loads(pickle.dumps(batch)) == batch == batch.game.load(batch.states)
    for row in range(4):
        state = batch[row]
        assert tuple(state.decks) == tuple(state.determinize(0).decks) == pairs[row]
        assert view_of(state, None) == view_of(fixed[pairs[row]][row], None)
        assert oh.State.from_json(state.to_json()) == state == pickle.loads(pickle.dumps(state))


@pytest.mark.parametrize("game_id", CARD_GAMES)
def test_each_player_sees_which_decks_both_have(game_id):
    batch = pooled(game_id).batch(200)
    for player in 0, 1:
        observations, decks = batch.observe(player).astype(np.float64), batch.decks
        for seat in 0, 1:  # a deck's list can be read off as a sum of entries
            weights = np.linalg.lstsq(observations, np.eye(2)[decks[:, seat]], rcond=None)[0]
            others = pooled(game_id).batch(200, seed=1)
            assert ((others.observe(player) @ weights).argmax(axis=1) == others.decks[:, seat]).all()


def test_every_pairing_is_as_likely_and_a_reset_draws_another():
    batch = pooled("morana").batch(4000, seed=2)
    before = batch.decks
    assert (before[7] == batch.game.new(seed=2, index=7).decks).all()
    batch.reset()
    for decks in before, batch.decks:
        counts = np.bincount(2 * decks[:, 0] + decks[:, 1])
        assert len(counts) == 4
        assert (abs(counts - 1000) < 5 * 28).all()  # five standard deviations
    assert 850 < (before == batch.decks).all(axis=1).sum() < 1150
    batch.reset(seed=2)
    assert (batch.decks == before).all()


def test_pairings_past_the_first_256_are_kept_apart():
    decks = [*["bastion"] * 16, "gale"]
    batch = oh.make("exara", deck_pool=decks).batch(2000)
    row = int(np.flatnonzero((batch.decks == 16).all(axis=1))[0])
    assert (batch[row].observe() == oh.make("exara", decks=["gale"] * 2).new(index=row).observe()).all()
    assert oh.State.from_json(batch[row].to_json()) == batch[row]


def test_both_games_of_a_pair_have_the_same_decks():
    result = oh.match(pooled("morana"), "greedy", "greedy", games=200)
    assert result.wins == result.losses > 0


@pytest.mark.parametrize("compact", [False, True])
def test_simulate_and_selfplay_play_those_games_and_a_dataset_has_their_decks(tmp_path, compact):
    game = pooled("morana")
    dataset = oh.selfplay(game, tmp_path, games=ROWS, agent="greedy", seed=5, compact=compact)
    assert oh.Dataset(tmp_path).game == game
    wins = np.zeros(2, int)
    for index, pair in enumerate(played("morana")[2]):
        record = dataset.record(index)
        assert tuple(record.decks) == tuple(dataset.replay(index)[-1].decks) == pair
        state = alone("morana", *pair).new(seed=5, index=index)
        for action in record.actions:
            state.step(action)
        assert state.scores.tolist() == record.scores
        wins += state.returns > 0
    assert (oh.simulate(game, agent="greedy", games=ROWS, seed=5).wins == wins).all()
    with pytest.raises(oh.DatasetError, match="other decks"):
        oh.selfplay(
            oh.make("morana", deck_pool=names("morana")[:1]),
            tmp_path,
            agent="greedy",
            seed=5,
            compact=compact,
        )


def test_a_pool_is_known_by_its_decks_in_their_order_however_they_are_given():
    game = pooled("morana")
    assert oh.make("morana", deck_pool=game.deck_pool) == game
    shouted = [card | {"name": card["name"].upper()} for card in game.cards]
    assert oh.make("morana", cards=shouted, deck_pool=game.deck_pool) == game
    assert oh.make("morana", deck_pool=names("morana")[::-1]) != game
    assert game != alone("morana", 0, 1)


def test_without_a_pool_each_player_has_their_own_deck():
    game = oh.make("morana")
    assert game.deck_pool is None
    assert game.batch(2).decks.tolist() == [[0, 1], [0, 1]]
    assert "decks" not in json.loads(game.new().to_json())


@pytest.mark.parametrize(
    ("game_id", "given", "problem"),
    [
        ("morff", {"deck_pool": ["hearth"]}, "takes no deck pool"),
        ("morana", {"deck_pool": "hearth"}, "must be a list"),
        ("morana", {"deck_pool": []}, "1 to 32 decks, not 0"),
        ("morana", {"deck_pool": ["hearth"] * (MAX_DECKS + 1)}, "1 to 32 decks, not 33"),
        ("morana", {"deck_pool": ["hearth", "saag"]}, "saga"),
        ("morana", {"deck_pool": ["saga"], "decks": ["saga"] * 2}, "not both"),
    ],
)
def test_a_wrong_pool_is_refused(game_id, given, problem):
    with pytest.raises(oh.OverhandError, match=problem):
        oh.make(game_id, **given)


@pytest.mark.parametrize("decks", [None, [0], [0, 2], [-1, 0], [0, 1, 2], "01"])
def test_a_saved_state_must_name_two_decks_of_its_pool(decks):
    saved = json.loads(pooled("morana").new().to_json())
    with pytest.raises(oh.InvalidState, match=r"state\.decks"):
        oh.State.from_json(json.dumps(saved | {"decks": decks}))


def test_an_array_with_a_pairing_outside_the_pool_is_refused():
    game = pooled("morana")
    states = game.batch(1).states.view(np.uint8).copy().view(game.dtype)
    states["_unused"][0, 0] = 4
    with pytest.raises(oh.InvalidState, match="not in the pool"):
        game.load(states)
