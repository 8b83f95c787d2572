"""Law 5: an action id means one move."""

import numpy as np

import overhand as oh
from tests.conformance.cases import CASES, children, every_case, every_game, game_of, positions, running


@every_game
def test_action_names_are_unique_and_readable(game):
    names = [game.action_name(action) for action in range(game.num_actions)]
    assert [game.action_id(name) for name in names] == list(range(game.num_actions))
    assert all(name.isprintable() and any(letter.isalpha() for letter in name) for name in names)


@every_game
def test_actions_and_observations_do_not_depend_on_the_decks(game):
    for name, case in CASES.items():
        if case.game_id == game.id and list(case.options) == ["decks"]:
            other = game_of(name)
            assert other._action_ids == game._action_ids
            assert other.observation_dtype == game.observation_dtype
    fields = np.zeros(game.observation_size, np.int8).view(game.observation_dtype)
    assert len(fields) == 1
    assert _kinds(game.observation_dtype) == {np.dtype(np.int8)}


def _kinds(dtype):
    base = dtype.base
    return {kind for name in base.names for kind in _kinds(base[name])} if base.names else {base}


@every_case
def test_legal_actions_are_sorted_and_empty_exactly_when_the_game_is_over(game):
    for state in positions(game, 300):
        legal = state.legal_actions()
        assert legal == sorted(set(legal)) == np.flatnonzero(state.legal_mask()).tolist()
        assert (not legal) == state.done == (state.player == -1) == (state.end_reason is not None)


@every_case
def test_no_action_leads_to_a_dead_end(game):
    after = [child for state in running(game, 100) for child, _ in children(state, most=50)]
    batch = game.load(oh.Batch.of(after).states)
    assert np.array_equal(batch.legal_mask().any(axis=1), ~batch.done)
