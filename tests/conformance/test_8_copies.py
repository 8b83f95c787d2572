"""Law 8: copies are exact."""

import copy
import pickle

import numpy as np

import overhand as oh
from tests.conformance.cases import every_case, every_game, play_on, positions
from tests.support import ROOT, run_python

COPIES = [
    lambda state: state.clone(),
    copy.copy,
    copy.deepcopy,
    lambda state: pickle.loads(pickle.dumps(state)),
    lambda state: oh.State.from_json(state.to_json()),
    lambda state: state.game.load(oh.Batch.of([state]).states.copy())[0],
]


@every_case
def test_every_kind_of_copy_continues_identically(game):
    for state in positions(game, 40):
        copies = [make_copy(state) for make_copy in COPIES]
        assert copies == [state] * len(copies)
        future = play_on(state, steps=30)
        for other in copies:
            assert play_on(other, steps=30) == future
            assert other == state


CONTINUE = """
import pickle, sys
import overhand as oh
from tests.conformance.cases import play_on
batch, texts = pickle.load(sys.stdin.buffer)
states = [*batch, *map(oh.State.from_json, texts)]
pickle.dump([(play_on(state, steps=50), state) for state in states], sys.stdout.buffer)
"""


@every_game
def test_copies_continue_identically_in_another_process(game):
    states = positions(game, 18)
    sent = pickle.dumps((oh.Batch.of(states), [state.to_json() for state in states]))
    there = pickle.loads(run_python("-c", CONTINUE, input=sent, cwd=ROOT).stdout)
    assert there == 2 * [(play_on(state, steps=50), state) for state in states]


@every_case
def test_a_batch_equals_its_rows_played_one_by_one(game):
    states = positions(game, 30)
    batch = oh.Batch.of(states)
    rng = np.random.default_rng(0)
    for _ in range(12):
        for name in "player", "done", "truncated", "returns", "scores":
            assert np.array_equal(getattr(batch, name), [getattr(state, name) for state in states])
        assert np.array_equal(batch.legal_mask(), [state.legal_mask() for state in states])
        assert np.array_equal(batch.observe(1), [state.observe(1) for state in states])
        assert np.array_equal(batch.observe()[~batch.done], [s.observe() for s in states if not s.done])
        actions = [rng.choice(state.legal_actions() or [-7]) for state in states]
        batch.step(actions)
        for state, action in zip(states, actions, strict=True):
            if not state.done:
                state.step(action)
        assert list(batch) == states
