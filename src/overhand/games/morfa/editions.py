"""Which cards keep to the words of version 1. Those take the fast paths, and add no observed field."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from functools import cache

from overhand.cards import Card, CardFormat, Fault, Term
from overhand.games.morfa.capacities import opens_an_active
from overhand.games.morfa.cards import FORMAT, VOCABULARY, check_names

_GROUP = ("other", "state", "type", "side", "noun", "reach")
_FIRST_WORDS: dict[str, dict[str, tuple[str, ...]]] = {
    "trigger": dict.fromkeys(
        ("played", "attack", "kill", "defeat", "exhaust", "move", "rally", "active"), ()
    ),
    "cost": {"swift": (), "tap": (), "mana": ("n",), "x": ()},
    "condition": {"there_is": ("target",), "pylon_fallen": ("whose",)},
    "verb": {
        **dict.fromkeys(("damage", "heal", "rage", "draw", "mana"), ("target", "n")),
        **dict.fromkeys(
            ("full_heal", "barrier", "exhaust", "ready", "return", "shelve", "defeat"), ("target",)
        ),
        **{"token": ("target", "atk", "hp"), "seek": ("noun",), "library_draw": (), "stock": ()},
    },
    "amount": dict.fromkeys(("x", "plus_x", "minus_x", "once"), ()),
    "selector": {"one": _GROUP, "each": _GROUP, **dict.fromkeys(("this", "it", "no_limit", "any_name"), ())},
    "duration": {"for_good": ()},
}
"""Each with the slots that it can fill."""


def _is_plain(term: Term) -> bool:
    slots = VOCABULARY.phrase(term.kind, term.id).slots
    filled = {name for name, value in term.args if value != slots[name].default}
    if term.kind == "keyword":
        return term.id != "evolve" or filled <= {"type"}
    return (
        term.id in _FIRST_WORDS[term.kind]
        and filled <= set(_FIRST_WORDS[term.kind][term.id])
        and len(filled & {"other", "state", "type"}) <= 1
        and term.get("state", "any") in ("any", "damaged", "ready", "exhausted")
        and term.get("reach", "here") in ("here", "anywhere", "everywhere")
    )


def is_wide(card: Card) -> bool:
    """Whether a card says anything that version 1 could not."""
    return (
        not all(map(_is_plain, card.walk()))
        or len(card.triggered("active")) > 1
        or bool(card.triggered("active" if card.type == "Enchantment" else "rally"))
        or any(len(ability.effects) > 4 for ability in card.abilities)
    )


def needs_answers(card: Card) -> bool:
    """Whether a card calls for the actions `yes`, `no` and `option N`."""
    terms = (term for ability in card.abilities for term in ability.walk())
    actives = sum(map(opens_an_active, card.abilities))
    return actives > 1 or any(term.id in ("may", "choose", "strip", "graft") for term in terms)


def _check_first_card(card: Card) -> Iterator[Fault]:
    yield from check_names(card)
    if is_wide(card):
        yield Fault(
            "Version 1 of the rules does not have these words. Leave the version out, for the latest."
        )


@cache
def first_format() -> CardFormat:
    """Version 1's, which takes sentences that do nothing, since what was stored with them must still open."""
    vocabulary = deepcopy(VOCABULARY)
    for phrase in vocabulary:
        phrase.check, phrase.follows = None, ()
    return replace(FORMAT, vocabulary=vocabulary, check_card=_check_first_card)
