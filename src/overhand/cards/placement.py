"""Why a term cannot stand where it does. Each function gives the reason, or ""."""

from collections.abc import Sequence
from typing import NamedTuple

from overhand.cards.parsed import Ability, Term, terms_in
from overhand.cards.phrases import Vocabulary
from overhand.cards.printing import print_term


class Place(NamedTuple):
    """A card's type, and an ability's trigger and costs."""

    type: str | None
    trigger: str | None = None
    costs: tuple[str, ...] = ()


def misplaced(vocabulary: Vocabulary, outer: Term, place: Place) -> str:
    for term in outer.walk():
        if term is not outer and term.kind == "keyword":
            continue  # It is given to some other card, or asked about.
        phrase = vocabulary.phrase(term.kind, term.id)
        if objection := vocabulary.objection(phrase, *place):
            # An outline with slots in it means little to whoever wrote the card.
            shown = print_term(vocabulary, term) if "<" in phrase.outline else phrase.outline
            return objection.replace(repr(phrase.outline), repr(shown))
        if phrase.check and (reason := phrase.check(term)):
            return f"{print_term(vocabulary, term)!r} cannot be played. {reason}"
    return ""


def dangling(vocabulary: Vocabulary, ability: Ability, earlier: Sequence[Ability]) -> str:
    """Whether a word such as "it" has nothing before it, in `ability` or those it goes on from."""
    seen = {term.id for term in terms_in((ability.trigger, *ability.costs))}
    for before in reversed(earlier):
        if before.trigger != ability.trigger or (ability.costs and not ability.rider):
            break
        seen |= {term.id for term in terms_in(before.effects)}
        if before.costs:
            break
    condition = (ability.condition,) if ability.condition else ()
    # What a condition asks about is not picked out, so "it" cannot mean that.
    return _dangling(vocabulary, condition, set(seen)) or _dangling(vocabulary, ability.effects, seen)


def _dangling(vocabulary: Vocabulary, terms: Sequence[Term], seen: set[str]) -> str:
    for outer in terms:
        held = next((value for _, value in outer.args if isinstance(value, tuple)), None)
        if held:
            for series in held if isinstance(held[0], tuple) else [held]:
                if reason := _dangling(vocabulary, series, set(seen)):
                    return reason
        for term in [outer] if held else outer.walk():
            phrase = vocabulary.phrase(term.kind, term.id)
            if phrase.follows and seen.isdisjoint(phrase.follows):
                return f"Nothing comes before {phrase.outline!r} that it could refer to. Say what is meant."
        seen |= {term.id for term in outer.walk()}
    return ""
