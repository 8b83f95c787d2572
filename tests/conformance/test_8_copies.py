"""Law 8: copies are exact."""

import pickle

import overhand as oh
from overhand.testing.samples import play_on, positions
from tests.conformance.cases import every_game
from tests.support import ROOT, run_python

CONTINUE = """
import pickle, sys
import overhand as oh
from overhand.testing.samples import play_on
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
