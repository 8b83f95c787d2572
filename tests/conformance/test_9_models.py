"""Law 9: two implementations agree, and every clause has a scenario test."""

import ast
import re

import pytest

import overhand as oh
from overhand.testing.samples import POLICIES
from tests.conformance.cases import every_case
from tests.support import ROOT, assert_model_agrees

STEPS = 300
"""For each case and policy, games are played whole until they add up to this many steps."""


@every_case
@pytest.mark.parametrize("policy", POLICIES)
def test_the_model_agrees_at_every_step(game, policy):
    steps = index = 0
    while steps < STEPS:
        steps += assert_model_agrees(game, policy, seed=9, index=index)
        index += 1


def clauses(game_id):
    seed = (ROOT / "seeds" / f"{game_id}.md").read_text(encoding="utf-8")
    return re.findall(r"\*\*\[([\w.-]+)\]\*\*", seed)


def cited(game_id):
    """The ids in the `clause(...)` marks of a game's tests."""
    ids = set()
    for path in (ROOT / "tests/games" / game_id).rglob("test_*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] == "clause":
                ids |= {ast.literal_eval(argument) for argument in node.args}
    return ids


@pytest.mark.parametrize("game_id", oh.list_games())
def test_every_clause_has_a_scenario_test(game_id):
    ids = clauses(game_id)
    assert len(ids) == len(set(ids)) > 0
    assert set(ids) == cited(game_id)


@pytest.mark.parametrize("game_id", oh.list_games())
def test_the_model_shares_no_code_with_the_engine(game_id):
    """Only the card compiler, which knows no game, is common to both."""
    sources = [path.read_text(encoding="utf-8") for path in (ROOT / "tests/models").glob(f"{game_id}*.py")]
    imports = re.findall(r"^\s*(?:from|import) (overhand\S*)", "\n".join(sources), re.MULTILINE)
    assert sources
    assert all(module.startswith("overhand.cards") for module in imports)
