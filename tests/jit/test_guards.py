"""Compiling: Ctrl-C, misspelt fields, and a Numba that is switched off."""

import os
import signal

import numba
import pytest
from numba.core import event

import overhand as oh
from overhand.engine.layout import layout_of
from overhand.jit.compiling import kernel
from tests.support import run_python

STATE = oh.make("morff", deals=1).new()


def search_with(function):
    return oh.search(STATE, oh.MCTS(simulations=2, evaluator=numba.njit(function)))


def roll_out_with(function):
    return oh.rollout(STATE, n=1, policy=oh.policy(function))


COMPILERS = {
    "policy": lambda: roll_out_with(lambda state, tables, legal, rng: legal[0]),
    "evaluator": lambda: search_with(lambda state, tables, player, rng: 0.0),
    "kernel": lambda: kernel(layout_of("overhand._core.morff"))(lambda: 1)(),
}


class PressedInAFinalizer(event.Listener):
    """Python drops what a finalizer raises, and LLVM's objects have many."""

    pressed = False

    class Doomed:
        def __del__(self):
            signal.raise_signal(signal.SIGINT)

    def on_start(self, _):
        if not self.pressed:
            self.pressed = True
            self.Doomed()

    def on_end(self, _):
        pass


@pytest.mark.parametrize("compiler", COMPILERS)
def test_ctrl_c_is_not_lost_in_a_compilation(compiler, tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    with event.install_listener("numba:run_pass", PressedInAFinalizer()), pytest.raises(KeyboardInterrupt):
        COMPILERS[compiler]()
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    COMPILERS[compiler]()


@pytest.mark.parametrize("use", [search_with, roll_out_with])
def test_a_misspelt_field_is_named(use):
    with pytest.raises(oh.OptionError, match=r"morff has no field 'trmup'\. Did you mean 'trump'"):
        use(lambda state, tables, third, rng: state.trmup)


SWITCHED_OFF = """
import overhand as oh
from overhand import jit
game = oh.make("morff", deals=1)
print(oh.simulate(game, games=2000, agent="random").wins.tolist())
for call in (
    lambda: oh.simulate(game, games=1, agent=oh.policy(lambda state, tables, legal, rng: legal[0])),
    lambda: jit.step(jit.states(game.new())[0], jit.tables(game), 0),
):
    try:
        call()
    except oh.OptionError as error:
        print(error)
"""


@pytest.mark.xdist_group("lanes")
def test_with_numba_switched_off_games_are_the_same_and_users_code_is_refused_by_name():
    done = run_python("-c", SWITCHED_OFF, env=os.environ | {"NUMBA_DISABLE_JIT": "1"}, text=True)
    wins, *errors = done.stdout.splitlines()
    assert wins == str(oh.simulate(STATE.game, games=2000, agent="random").wins.tolist())
    assert ["NUMBA_DISABLE_JIT" in error for error in errors] == [True, True]
