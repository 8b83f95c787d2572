"""Every way in which a vocabulary's phrases match the words of one sentence."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from overhand.cards.phrases import Phrase, Vocabulary
from overhand.cards.problems import Unreadable
from overhand.cards.schema import CardType
from overhand.cards.slots import BareLabel, CardName, Effects, Names, Number, OneOf, Slot
from overhand.cards.spelling import MAX_NAME, fold
from overhand.cards.templates import TOKEN
from overhand.cards.text.english import NUMBERS, Plural, words_of
from overhand.cards.text.wordings import Blank, Item, Options, Table, Word, lexicon_of, starting_with

MAX_MATCHES = 6
"""Kept for one stretch of words. Two are enough to refuse a sentence, so the rest only cost time."""


class Match(NamedTuple):
    """What some words stand for. One with an `error` has the right shape, but breaks a rule."""

    end: int
    value: Any
    looseness: int = 0
    """How far the words are from those that the game declared."""
    error: str = ""
    plural: Plural = Plural.NO

    def then(self, other: Match, value: Any) -> Match:
        """This match and the one after it, which together stand for `value`."""
        return Match(
            other.end, value, self.looseness + other.looseness, self.error or other.error, other.plural
        )


class Context(NamedTuple):
    """The card that a sentence is on."""

    vocabulary: Vocabulary
    type: CardType
    names: Names
    name: str


def best(matches: Iterable[Match]) -> list[Match]:
    """The closest few matches for each stretch of words, each meaning once."""
    kept: dict[tuple[int, Plural], list[Match]] = {}
    for match in sorted(matches, key=lambda match: (bool(match.error), match.looseness)):
        alike = kept.setdefault((match.end, match.plural), [])
        if len(alike) < MAX_MATCHES and all(match.value != other.value for other in alike):
            alike.append(match)
    return [match for alike in kept.values() for match in alike]


def self_references(context: Context, *, in_trigger: bool) -> list[tuple[str, ...]]:
    type = context.type
    own = (context.name, "this card", f"this {type.name}") if in_trigger or not type.attached else ()
    return [words for text in (*type.this, *own) if (words := words_of(fold(text)))]


class Matcher(ABC):
    """Finds phrases at places in a sentence, and remembers what it found."""

    def __init__(self, context: Context, text: str) -> None:
        self.context, self.vocabulary, self.text = context, context.vocabulary, text
        self.lexicon = lexicon_of(self.vocabulary)
        self.tokens = list(TOKEN.finditer(text))
        self.size = len(self.tokens)
        self.words = (*(token[0].casefold() for token in self.tokens), *("\0",) * 4)
        self.reached = 0
        """How many words the longest attempt got through."""
        self.thorough = False
        """Whether wordings that are sure to fail are tried too, which only `reached` can show."""
        self._said = frozenset(self.words)
        self._found: dict[tuple[Slot, int, Plural], list[Match]] = {}
        self._selves = [self_references(context, in_trigger=flag) for flag in (False, True)]

    @abstractmethod
    def held(self, slot: Effects, at: int) -> list[Match]:
        """The effects or the modes that start at a word."""

    def after(self, at: int, *choices: str) -> list[int]:
        """Where each of `choices` ends, of those that are written at `at`."""
        spelled = (tuple(choice.split()) for choice in choices)
        return [at + len(words) for words in spelled if self.words[at : at + len(words)] == words]

    def kind(self, kind: str, at: int) -> list[Match]:
        return self.phrases(self.lexicon.slots[kind], at)

    def phrases(self, slot: Slot, at: int, plural: Plural = Plural.NO) -> list[Match]:
        """The terms that can fill a slot, starting at a word."""
        if (slot, at, plural) not in self._found:
            index = starting_with(slot)
            self.reached = max(self.reached, at)
            self._found[slot, at, plural] = best(
                match
                for phrase, wording in (*index.get(self.words[at], ()), *index.get("", ()))
                if self.thorough or not any(map(self._said.isdisjoint, wording.needs))
                for match in self.phrase(phrase, wording.items, Match(at, (), wording.looseness, "", plural))
            )
        return self._found[slot, at, plural]

    def phrase(self, phrase: Phrase, items: Sequence[Item], start: Match) -> Iterator[Match]:
        """The terms that `items` spell after `start`, whose value is the slots that are filled already."""
        for match in self._run(phrase, items, [start]):
            if match.end > start.end and (start.plural or match.plural != Plural.MUST):
                plural = match.plural if start.plural else Plural.NO
                yield Match(match.end, phrase.term(**dict(match.value)), match.looseness, match.error, plural)

    def _run(self, phrase: Phrase, items: Sequence[Item], states: list[Match]) -> list[Match]:
        for item in items:
            states = [after for state in states for after in self._item(phrase, item, state)]
            if not states:
                break
        return states

    def _item(self, phrase: Phrase, item: Item, state: Match) -> Iterator[Match]:
        self.reached = max(self.reached, state.end)
        if isinstance(item, Word):
            for match in self._spelled(item.table, state):
                yield state.then(match, state.value)
            for words in self._selves[phrase.kind == "trigger"] if item.is_this else ():
                if self.words[state.end : state.end + len(words)] == words:
                    yield state.then(Match(state.end + len(words), None, 1), state.value)
        elif isinstance(item, Options):
            yield state
            for run in item.runs:
                for after in self._run(phrase, run, [state]):
                    if after.end > state.end:
                        rest = Options(tuple(other for other in item.runs if other is not run))
                        yield from self._item(phrase, rest, after)
        else:
            for match in self.blank(item, state):
                yield state.then(match, (*state.value, (item.name, match.value)))

    def _spelled(self, table: Table, state: Match) -> Iterator[Match]:
        at = state.end
        for spelling in (*table.get(self.words[at], ()), *table.get("", ())):
            end = at + len(spelling.words)
            if self.words[at:end] == spelling.words and (state.plural or not spelling.is_plural):
                plural = Plural.NO if spelling.is_plural else spelling.opens or state.plural
                yield Match(end, spelling.value, spelling.looseness, "", plural)

    def blank(self, blank: Blank, state: Match) -> Iterable[Match]:
        slot, at = blank.slot, state.end
        if blank.table is not None:
            return self._spelled(blank.table, state)
        if isinstance(slot, OneOf):
            if blank.name == "noun":
                return self.phrases(slot, at, state.plural)
            found = self.phrases(slot, at)
        elif isinstance(slot, Effects):
            found = self.held(slot, at)
        elif isinstance(slot, Number):
            found = [*self._numbers(blank, slot, at), *self._amounts(blank, at)]
        else:
            found = list(self._names(slot, at))
        return [match._replace(plural=state.plural) for match in found] if state.plural else found

    def _amounts(self, blank: Blank, at: int) -> list[Match]:
        if blank.role == "negated" or (blank.role == "equal") != (self.words[at] == "equal"):
            return []
        return self.phrases(blank.slot, at)

    def _numbers(self, blank: Blank, slot: Number, at: int) -> Iterator[Match]:
        sign = self.words[at] if self.words[at] in ("+", "-") else ""
        word, end = self.words[at + len(sign)], at + len(sign) + 1
        looseness = int(bool(sign) != slot.signed)
        if blank.role == "equal" or (sign and blank.role == "negated"):
            return
        # A sign means a change. It can be added or left out only where the verb says so too.
        if looseness and not (blank.role in ("gain", "negated") and sign != "-"):
            return
        if word in NUMBERS or (word in ("a", "an") and blank.before_word and not slot.signed):
            word, looseness = str(NUMBERS.get(word, 1)), looseness + 1
        if word[0] in "0123456789":
            yield self._read(slot, "-" * (sign == "-" or blank.role == "negated") + word, end, looseness)

    def _names(self, slot: Slot, at: int) -> Iterator[Match]:
        if at >= self.size:
            return
        first = self.tokens[at]
        if first[0][0] == '"' and len(first[0]) > 1:
            yield self._read(slot, first[0].strip('" '), at + 1, 0)
        elif isinstance(slot, BareLabel):
            if first[0].istitle() and self.words[at].removesuffix("s") not in self.lexicon.words:
                yield self._read(slot, first[0], at + 1, 1)
        elif isinstance(slot, CardName):
            for end in range(at + 1, self.size + 1):
                if len(name := self.text[first.start() : self.tokens[end - 1].end()]) > MAX_NAME:
                    break
                if fold(name) in self.context.names:
                    yield self._read(slot, name, end, 1)
            # All the rest of the sentence in capitals is a name, and its error says that the set lacks it.
            rest = self.text[first.start() :]
            if self.words[at - 1] in ("from", "of", "named") and rest.istitle() and rest[-1].isalpha():
                yield self._read(slot, rest, self.size, 2)

    def _read(self, slot: Slot, text: str, end: int, looseness: int) -> Match:
        try:
            return Match(end, slot.read(text, self.context.names), looseness)
        except Unreadable as error:
            return Match(end, text, looseness, str(error))
