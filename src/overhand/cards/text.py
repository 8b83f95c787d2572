"""A card's text to its keywords and abilities, with every rule about what can stand where."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any, TypeVar

from overhand.cards.grammar import Grammar, Node
from overhand.cards.parsed import Ability, Term
from overhand.cards.phrases import Vocabulary
from overhand.cards.problems import Unreadable
from overhand.cards.schema import CardType
from overhand.cards.slots import Names, Slot
from overhand.cards.spelling import quote, tidy
from overhand.cards.templates import TOKEN

T = TypeVar("T")


@cache
def _grammar(vocabulary: Vocabulary) -> Grammar:
    return Grammar(vocabulary)


@lru_cache(maxsize=4096)
def _quick_reading(vocabulary: Vocabulary, sentence: str) -> Node | None:
    return _grammar(vocabulary).parse_quickly(TOKEN.findall(sentence))


@lru_cache(maxsize=4096)
def _all_readings(vocabulary: Vocabulary, sentence: str) -> Node:
    return _grammar(vocabulary).parse(TOKEN.findall(sentence))


def _sentences(text: str) -> Iterator[str]:
    start = 0
    for token in TOKEN.finditer(text + " ."):
        if token[0] == ".":
            if sentence := text[start : token.start()].strip():
                yield sentence
            start = token.end()


def _resolve(node: Node, read: Callable[[Node], T]) -> T:
    """The first reading of `node` that breaks no rule."""
    if node.rule != "_ambig":
        return read(node)
    objections = []
    for reading in node.children:
        try:
            return _resolve(reading, read)
        except Unreadable as objection:
            objections.append(objection)
    raise objections[0]


@dataclass(frozen=True)
class _Place:
    """Where a phrase stands."""

    type: str | None
    trigger: str | None = None
    costs: tuple[str, ...] = ()


class TextReader:
    """Reads one card's text into `keywords`, `abilities` and `errors`."""

    def __init__(self, vocabulary: Vocabulary, type: CardType, names: Names, text: str) -> None:
        self._vocabulary, self._type, self._names = vocabulary, type, names
        self.keywords: list[Term] = []
        self.abilities: list[Ability] = []
        self.errors: list[str] = []
        for sentence in _sentences(tidy(text)):
            try:
                self._read(sentence)
            except Unreadable as error:
                self.errors.append(f"In {quote(sentence)}: {error}")
        if not self.errors:
            self.errors.extend(self._shortcomings())

    def _read(self, sentence: str) -> None:
        if quick := _quick_reading(self._vocabulary, sentence):
            with suppress(Unreadable):
                return self._sentence(quick)
        return _resolve(_all_readings(self._vocabulary, sentence), self._sentence)

    def _shortcomings(self) -> Iterator[str]:
        vocabulary = self._vocabulary
        if len(self.abilities) > vocabulary.max_abilities:
            yield f"It has {len(self.abilities)} abilities, and the most is {vocabulary.max_abilities}."
        for ability in self.abilities:
            if (effects := len(ability.effects)) > vocabulary.max_effects:
                yield f"An ability has {effects} effects, and the most is {vocabulary.max_effects}."
        for trigger in self._type.requires:
            if all(ability.trigger.id != trigger for ability in self.abilities):
                outline = vocabulary.phrase("trigger", trigger).outline
                yield f"Every {self._type.name} needs an ability under {outline!r}, and this has none."

    def _sentence(self, node: Node) -> None:
        if node.rule == "start":
            _resolve(node.children[0], self._sentence)
        elif node.rule == "keywords":
            found = [self._term(child, _Place(self._type.name)) for child in node.children]
            self.keywords = self._distinct([*self.keywords, *found])
        elif len(node.children) == 2:
            trigger, costs = _resolve(node.children[0], self._head)
            self.abilities.append(self._ability(trigger, costs, node.children[1]))
        else:
            self._continue(node.children[0])

    def _distinct(self, terms: Sequence[Term]) -> list[Term]:
        for place, term in enumerate(terms):
            if any(term.id == other.id for other in terms[:place]):
                raise Unreadable(f"{self._vocabulary.phrase(term.kind, term.id).outline!r} is there twice.")
        return sorted(terms, key=self._vocabulary.code)

    def _head(self, node: Node) -> tuple[Term, tuple[Term, ...]]:
        terms = [self._term(child, None) for child in node.children]
        triggers = [term for term in terms if term.kind == "trigger"]
        if len(triggers) > 1:
            raise Unreadable("An ability has one trigger. Write a sentence for each.")
        trigger = triggers[0] if triggers else self._implied(self._vocabulary.paid)
        costs = self._distinct([term for term in terms if term.kind == "cost"])
        place = _Place(self._type.name, trigger.id, tuple(cost.id for cost in costs))
        for term in (trigger, *costs):
            self._allow(term, place)
        return trigger, tuple(costs)

    def _implied(self, trigger: str | None) -> Term:
        if trigger is None:
            choices = [
                repr(f"{phrase.outline}:")
                for phrase in self._vocabulary.of_kind("trigger")
                if phrase.forms and (not phrase.on or self._type.name in phrase.on)
            ]
            raise Unreadable(
                f"It does not say when this happens. Start with {' or '.join(choices) or 'a cost'}."
            )
        return self._vocabulary.phrase("trigger", trigger).term()

    def _continue(self, body: Node) -> None:
        """A sentence with no colon goes on from the ability before it, or has its type's implied trigger."""
        last = self.abilities[-1] if self.abilities else None
        if last is None:
            if not self.errors:
                self.abilities.append(self._ability(self._implied(self._type.implied), (), body))
            return
        ability = self._ability(last.trigger, last.costs, body)
        if last.condition is None and ability.condition is None:
            self.abilities[-1] = replace(last, effects=last.effects + ability.effects)
        elif last.costs:
            raise Unreadable(
                "An ability with a cost has one condition for all of it. Write it as one sentence."
            )
        else:
            self.abilities.append(ability)

    def _ability(self, trigger: Term, costs: tuple[Term, ...], body: Node) -> Ability:
        place = _Place(self._type.name, trigger.id, tuple(cost.id for cost in costs))
        terms = _resolve(body, lambda node: [self._term(child, place) for child in node.children])
        condition = next((term for term in terms if term.kind == "condition"), None)
        return Ability(trigger, costs, condition, tuple(term for term in terms if term.kind == "verb"))

    def _term(self, node: Node, place: _Place | None) -> Term:
        def read(reading: Node) -> Term:
            phrase, written = reading.meaning
            values = {
                name: self._value(child, phrase.slots[name])
                for name, child in zip(written, reading.children, strict=True)
            }
            term: Term = phrase.term(**values)
            if place:
                self._allow(term, place)
            return term

        return _resolve(node, read)

    def _value(self, node: Node, slot: Slot) -> Any:
        def read(reading: Node) -> Any:
            if reading.meaning is not None:
                return reading.meaning
            child = reading.children[0]
            if isinstance(child, Node):
                return self._term(child, None)
            return slot.read("-" + child if reading.rule == "minus" else child.strip('" '), self._names)

        return _resolve(node, read)

    def _allow(self, outer: Term, place: _Place) -> None:
        for term in outer.walk():
            if term is not outer and term.kind == "keyword":
                continue  # It is given to some other card, or asked about.
            phrase = self._vocabulary.phrase(term.kind, term.id)
            if objection := self._vocabulary.objection(phrase, place.type, place.trigger, place.costs):
                raise Unreadable(objection)
