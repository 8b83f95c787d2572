"""Whatever has been public stays so, and is documented."""

import dataclasses
import re

import pytest

import overhand as oh
from tests import public
from tests.doc_tables import pages
from tests.support import ROOT


@pytest.fixture(scope="module")
def surface():
    return public.surface()


def test_nothing_public_is_removed_or_changed(surface):
    assert sorted(public.pinned() - surface) == [], "users' programs rely on these"


def test_all_that_is_public_is_pinned(surface):
    advice = "make these private, or document them and run: python -m tests.public"
    assert sorted(surface - public.pinned()) == [], advice


def test_each_name_flag_and_key_is_in_the_docs(surface):
    text = "\n".join(page.read_text(encoding="utf-8") for page in pages())
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", text, re.DOTALL))
    documented = set(re.findall(r"--[\w-]+|\w+", code))
    lines = [line for line in surface if line.startswith(("overhand", "$"))]
    named = {word for line in lines for word in re.findall(r"--[\w-]+|(?<=[.])[a-zA-Z]\w*|\w+(?==)", line)}
    assert sorted(named - documented) == []


def test_optional_arguments_are_keyword_only_except_player(surface):
    signatures = [line for line in surface if line.startswith("overhand") and "(*, " not in line]
    optional = {(line.partition("(")[0], name) for line in signatures for name in re.findall(r"(\w+)=", line)}
    assert {pair for pair in optional if pair[1] != "player"} == {("overhand.policy", "function")}


def test_the_api_page_has_every_name_in_the_package():
    code = " ".join((ROOT / "docs/api.md").read_text(encoding="utf-8").split("`")[1::2])
    assert sorted(set(dir(oh)) - set(re.findall(r"\w+", code))) == []


@pytest.mark.parametrize(
    "call",
    [
        lambda game, seed: oh.rollout(game.batch(2), n=20, seed=seed),
        lambda game, seed: oh.search(game.new(), agent=oh.MCTS(simulations=20, policy="random"), seed=seed),
        lambda game, seed: oh.simulate(game, games=50, seed=seed),
        lambda game, seed: oh.match(game, agent="greedy", opponent="mcts:2", games=100, seed=seed),
    ],
    ids=["rollout", "search", "simulate", "match"],
)
def test_results_are_frozen_and_compare_by_value(call):
    game = oh.make("morana")
    result = call(game, 1)
    assert result == call(game, 1)
    assert result not in (call(game, 2), None)
    with pytest.raises(dataclasses.FrozenInstanceError):
        setattr(result, dataclasses.fields(result)[0].name, 0)
