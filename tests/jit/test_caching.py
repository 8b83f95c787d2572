"""A cache never mistakes one policy for another, and never stops a run."""

import os
from collections import namedtuple
from types import ModuleType

import numba
import numpy as np
import pytest

import overhand as oh
from overhand import jit
from overhand.jit.digests import digest_of
from overhand.testing.samples import choose
from tests.support import run_python

STATE = oh.make("morff", deals=1).new(seed=1)
LEGAL = STATE.legal_actions()


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))


def by_value(place):
    return lambda state, tables, legal, rng: legal[place]


def by_array(place):
    places = np.zeros(2000, np.int8)  # too long for its repr to show the middle
    places[1000] = place
    return lambda state, tables, legal, rng: legal[places[1000]]


def by_function(place):
    helper = numba.njit(lambda: place)
    return lambda state, tables, legal, rng: legal[helper()]


def by_default(place):
    helper = numba.njit(lambda place=place: place)
    return lambda state, tables, legal, rng: legal[helper()]


def by_code(place):
    helper = numba.njit((lambda: 1) if place else (lambda: 0))
    return lambda state, tables, legal, rng: legal[helper()]


def by_global(place):
    space = {"PLACE": place, "__name__": __name__}
    return eval(compile("lambda state, tables, legal, rng: legal[PLACE]", __file__, "eval"), space)


def by_module(place):
    settings = ModuleType("settings")
    settings.PLACE = place
    return lambda state, tables, legal, rng: legal[settings.PLACE]


def by_named_tuple(place):
    pair = namedtuple("Pair", ["other", "place"] if place else ["place", "other"])(0, 1)
    return lambda state, tables, legal, rng: legal[pair.place]


@pytest.mark.parametrize(
    "factory", [by_value, by_array, by_function, by_default, by_code, by_global, by_module, by_named_tuple]
)
def test_cached_policies_of_one_factory_each_play_their_own_way(factory, tmp_path):
    assert [choose(STATE, oh.policy(cache=True)(factory(place))) for place in (0, 1)] == LEGAL[:2]
    assert len(list(tmp_path.rglob("*.nbc"))) == 2
    assert digest_of(factory(1)) == digest_of(factory(1))


def test_a_policy_that_calls_the_rules_has_a_digest():
    def looks_ahead(state, tables, legal, rng):
        jit.playout(jit.scratch(state), tables, rng)
        return legal[jit.random_below(rng, len(legal))]

    assert digest_of(looks_ahead) is not None


def flip(data):
    at = data.index(b"ELF" if b"ELF" in data else data[200:204]) + 100
    return data[:at] + bytes([data[at] ^ 255]) + data[at + 1 :]


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-99], flip])
def test_a_damaged_entry_is_compiled_and_stored_again(damage, tmp_path):
    choose(STATE, oh.policy(cache=True)(by_value(1)))
    [entry] = tmp_path.rglob("*.nbc")
    entry.write_bytes(damage(entry.read_bytes()))
    policies = [oh.policy(cache=True)(by_value(1)) for _ in range(2)]
    assert [choose(STATE, policy) for policy in policies] == [LEGAL[1]] * 2
    assert [one.cache_hits for policy in policies for one in policy._compiled.values()] == [0, 1]


def run_program(text, folder, *arguments):
    (folder / "program.py").write_text(text)
    environment = os.environ | {"NUMBA_CACHE_DIR": str(folder / "cache")}
    return run_python(folder / "program.py", *arguments, env=environment, text=True).stdout.split()


NO_ROOM = """
import resource, overhand as oh
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
first = oh.policy(cache=True)(lambda state, tables, legal, rng: legal[0])
print(oh.simulate(oh.make("morff", deals=1), games=2, agent=first).decisions)
"""


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    assert run_program(NO_ROOM, tmp_path) == ["80"]
    assert not [path for path in (tmp_path / "cache").rglob("*") if path.is_file()]


LINKED = """
import sys, numba, overhand as oh

def factory(place):
    @numba.njit
    def helper(legal):  # too long to be inlined, so it is linked by name
        x = int(legal[0])
        if x == 999:
            print(legal)
        MIXING
        return legal[place] if x != 12345 else -1

    return oh.policy(cache=True)(
        lambda state, tables, legal, rng: helper(legal) if len(legal) > 1 else helper(legal[:1])
    )

game = oh.make("morff", deals=1)
for place in sys.argv[1:]:
    print(*oh.rollout(game.new(seed=1), n=1, policy=factory(int(place))).scores)
""".replace("MIXING", "; ".join(["x = x // (legal[0] + 1) + 31"] * 80))


EARLY = """
import numba
helper = numba.njit("int64()")(lambda: 0)
from overhand.jit.digests import digest_of
print(digest_of(lambda: helper()))
"""


def test_a_nameless_helper_that_was_compiled_too_early_to_be_told_apart_is_not_cached(tmp_path):
    assert run_program(EARLY, tmp_path) == ["None"]


def test_helpers_of_one_name_that_two_processes_cached_stay_apart_in_a_third(tmp_path):
    first, last = run_program(LINKED, tmp_path, "0"), run_program(LINKED, tmp_path, "-1")
    assert first != last
    assert run_program(LINKED, tmp_path, "0", "-1") == first + last
    assert len(list(tmp_path.rglob("*.nbc"))) == 2
