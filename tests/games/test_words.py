"""Each verb, trigger and condition that a game declares is known to its engine by name."""

import re

import pytest

import overhand as oh
from overhand.cards.card_game import card_format_of
from overhand.engine.layout import layout_of
from overhand.engine.registry import definition_named
from tests.conformance.cases import traits
from tests.support import ROOT

every_card_game = pytest.mark.parametrize("game", [game for game in oh.list_games() if card_format_of(game)])
DISPATCHERS = {"Verb": "run_effect", "Condition": "condition_holds"}


def declared(game, enum):
    members = layout_of(definition_named(game).extension).enums.get(enum, {})
    return {member for member in members if not member.startswith("NO_")}


def rules_of(game, *left_out):
    """The game's Cython, without its comments and docstrings."""
    parts = [path for path in (ROOT / "_core/games" / game).glob("*.pxi") if path.stem not in left_out]
    source = "\n".join(path.read_text(encoding="utf-8") for path in parts)
    return re.sub(r'(?s:""".*?""")|#.*', "", source)


def respelled(game, enum):
    """What the engine knows, for a game whose compiler spells words with others. Else None."""
    known = getattr(traits(game), "known_words", None)
    return known and known(enum, rules_of(game, "greedy", "extended_greedy"))


def branches(source, function):
    """The words that the outermost tests of a function compare with, and "else" if it has a last resort."""
    body = re.search(rf"^cdef [^\n(]*\b{function}\((.*?)(?=^cdef |\Z)", source, re.DOTALL | re.MULTILINE)
    tests = re.findall(r"^    (else|(?:el)?if [^:]*):", body[1] if body else "", re.MULTILINE)
    return set(re.findall(r"\b(?:DO|IF)_\w+|^else$", "\n".join(tests), re.MULTILINE))


def test_a_missing_branch_and_a_last_resort_are_noticed():
    source = "cdef void run(int verb):\n    if verb == DO_A or verb == DO_B:\n        go(DO_C)\n    else:\n"
    assert branches(source, "run") == {"DO_A", "DO_B", "else"}


@every_card_game
def test_the_engine_has_the_vocabularys_verbs(game):
    verbs = {phrase.id for phrase in card_format_of(game).vocabulary if phrase.kind == "verb"}
    assert declared(game, "Verb") == {f"DO_{id.upper()}" for id in verbs} != set()


@every_card_game
@pytest.mark.parametrize("enum", DISPATCHERS)
def test_each_word_has_a_branch_and_none_falls_into_a_last_one(game, enum):
    known = respelled(game, enum) or branches(rules_of(game), DISPATCHERS[enum])
    assert known == declared(game, enum)


@every_card_game
def test_each_trigger_is_acted_on(game):
    """By the rules, or by `compile.py` where it turns a lasting ability into a table."""
    compiler = (ROOT / "src/overhand/games" / game / "compile.py").read_text(encoding="utf-8")
    named = set(re.findall(r"\bON_\w+", rules_of(game, "greedy", "validate", "view") + compiler))
    assert declared(game, "Trigger") - (respelled(game, "Trigger") or named) == set()


@every_card_game
def test_no_word_is_told_apart_by_its_place_in_an_enum(game):
    word = r"\b(?:DO|ON|IF)_[A-Z_]+"
    assert re.findall(rf" (?:[<>]=?|[+-]) {word}|{word} (?:[<>]=?|[+-]) ", rules_of(game)) == []
