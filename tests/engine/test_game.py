"""`make`, options and `Game`."""

import pickle

import numpy as np
import pytest

import overhand as oh
from tests.support import run_python


def test_errors_are_value_errors_with_one_base():
    for error in oh.IllegalAction, oh.InvalidState, oh.OptionError, oh.CardError, oh.DeckError:
        assert issubclass(error, oh.OverhandError)
        assert issubclass(error, ValueError)


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("morf", {}, "Did you mean 'morff'"),
        (None, {}, "There is no game None"),
        ("morff", {"deal": 1}, "Did you mean 'deals'"),
        ("morff", {"deals": 0}, "deals must be a whole number from 1"),
        ("morff", {"deals": 1.5}, "not 1.5"),
        ("morff", {"deals": True}, "not True"),
        ("morff", {"target": None}, "not None"),
        ("morff", {"target": 10**5000}, "a huge number"),
        ("morff", {"expert": "no"}, "True or False"),
        ("morff", {"cards": "cards.csv"}, "takes no cards"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_game_or_option_is_named(game, options, message):
    with pytest.raises(oh.OptionError, match=message):
        oh.make(game, **options)


def test_the_fingerprint_covers_the_options_and_not_their_spelling():
    plain = oh.make("morff")
    assert plain.fingerprint == oh.make("morff", target=np.int16(500), expert=np.False_).fingerprint
    assert plain.fingerprint != oh.make("morff", target=510).fingerprint
    assert pickle.loads(pickle.dumps(plain)) == plain


def test_a_game_cannot_be_changed_through_its_options():
    game = oh.make("morff")
    game.options["trump_deck"].clear()
    assert len(game.options["trump_deck"]) == 10


@pytest.mark.parametrize(
    ("game", "most"), [("morff", 128), ("morana", 512), ("morfa", 4096), ("tetraverse", 2048), ("exara", 256)]
)
def test_states_are_small(game, most):
    assert oh.make(game).dtype.itemsize <= most


@pytest.mark.parametrize("arguments", [{"seed": -1}, {"seed": 2**64}, {"seed": 0.5}, {"index": -1}])
def test_seeds_and_indexes_are_checked(arguments):
    with pytest.raises(oh.OptionError, match=next(iter(arguments))):
        oh.make("morff").new(**arguments)


def test_an_unknown_action_name_gets_the_nearest():
    with pytest.raises(oh.IllegalAction, match="Did you mean 'red 7'"):
        oh.make("morff").action_id("red7")


def test_playing_morff_imports_nothing_heavy():
    program = """
import sys, overhand as oh
state = oh.make("morff").new()
state.step(state.legal_actions()[0])
oh.rollout(state, n=100)
print(*sorted({"numba", "lark", "pyarrow", "ray", "rich", "typer", "jinja2"} & set(sys.modules)))
"""
    assert run_python("-c", program).stdout.strip() == b""
