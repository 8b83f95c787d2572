"""A card's text to its keywords and abilities: the one reading of each sentence, or why there is none."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from overhand.cards.idioms import reworded
from overhand.cards.parsed import Ability, Term, terms_in
from overhand.cards.phrases import Vocabulary
from overhand.cards.placement import Place, dangling, misplaced
from overhand.cards.printing import print_text
from overhand.cards.problems import Unreadable
from overhand.cards.schema import CardType
from overhand.cards.slots import Names
from overhand.cards.spelling import quote, tidy
from overhand.cards.text import heads, layout
from overhand.cards.text.matching import Context, Match, best
from overhand.cards.text.refusals import explain, known_gap
from overhand.cards.text.rewordings import rewordings
from overhand.cards.text.sentences import Sentence

_HEADED = re.compile(r"(?i)(?<!choose one)(?<!choose 1):")
_CHOSEN_FOR_THEM = re.compile(
    r"(?i)\bopponent (?:sacrifices|sends|discards) (?:(?! and | then )[^,;])+ of your choice"
)
_LAST_RESORT = 100
"""The looseness of a reading that is of use only for its error."""
MAX_EXPLAINED = 4
"""Wrong sentences of one card that are told about, since finding a sentence to offer is slow."""


def _in_english(message: str) -> str:
    """The parser's own "this's" is no word to show, and "this card's" reads the same."""
    return re.sub(r"\b([Tt]his)'s", r"\1 card's", message)


@dataclass(frozen=True)
class _Text:
    """What the sentences so far have said."""

    keywords: tuple[Term, ...] = ()
    abilities: tuple[Ability, ...] = ()
    doubts: tuple[str, ...] = ()


class TextReader:
    """Reads the text of the card called `name` into `keywords`, `abilities`, `errors` and `doubts`."""

    def __init__(
        self, vocabulary: Vocabulary, type: CardType, names: Names, text: str, name: str = ""
    ) -> None:
        self._vocabulary, self._type = vocabulary, type
        self._context = Context(vocabulary, type, names, name)
        whole, lines = tidy(text), layout.by_line(text)
        read, self.errors, looseness = self._read(whole)
        # A line break is only a space where the text reads word for word without it.
        if (self.errors or looseness) and lines.lstrip(". ") != whole:
            by_line, errors, _ = self._read(lines)
            if not (errors and layout.is_wrapped(text)):
                read, self.errors = by_line, errors
        self.keywords, self.abilities = list(read.keywords), list(read.abilities)
        self.doubts = read.doubts

    def _read(self, text: str) -> tuple[_Text, list[str], int]:
        read, looseness, head = _Text(), 0, ""
        errors: list[str] = []
        paid_once = self._type.implied and self._type.implied == self._vocabulary.paid
        text = layout.unquoted(self._type, text)
        text = layout.without_reminders(self._vocabulary, text)
        text = layout.with_modes_plain(layout.with_sentences_apart(text))
        text = reworded(self._vocabulary.idioms, text, self._type.name, self._context.name)
        sentences = list(layout.sentences_of(text))
        for number, sentence in enumerate(sentences, 1):
            try:
                match = self._only(self._in_any_words(head + sentence, read, lost=bool(errors)))
                if not match and number < len(sentences) and self._is_only_a_trigger(sentence):
                    head = f"{head}{sentence}: "
                    continue
                parsed = None if match or not paid_once else Sentence(self._context, head + sentence)
                if parsed and (costs := parsed.costs()):
                    if number < len(sentences) and not read.abilities and not parsed.kind("trigger", 0):
                        head = parsed.text + (", " if _HEADED.search(sentences[number]) else ": ")
                        continue
                    match = self._only([one for cost in costs for one in self._paid(read, cost)])
                if not match:
                    raise Unreadable(self._refusal(head + sentence, read))
                read, looseness = match.value, looseness + match.looseness
            except Unreadable as error:
                errors.append(f"In {_in_english(quote(sentence))}: {_in_english(str(error))}")
                if len(errors) == MAX_EXPLAINED:
                    break
            head = ""
        return read, errors or list(self._shortcomings(read)), looseness

    def _in_any_words(self, text: str, read: _Text, *, lost: bool) -> list[Match]:
        """The readings of a sentence, or else those that it has once a missing comma is put in."""
        if found := self._reworded(text, read, lost=lost):
            return found
        # No place for the comma is nearer than another, so with two the sentence is refused.
        return [
            match._replace(looseness=1)
            for other in heads.with_a_comma(Sentence(self._context, text))
            if (match := self._only(self._reworded(other, read, lost=lost)))
        ]

    def _reworded(self, text: str, read: _Text, *, lost: bool) -> list[Match]:
        """The readings of a sentence, or if it has none at all, those of the first rewording that works."""
        found = self._in_any_order(text, read, lost=lost)
        for other in () if found else rewordings(text, self._context.name):
            readings = self._in_any_order(other, read, lost=lost)
            if not all(match.error for match in readings):
                return [match._replace(looseness=match.looseness + 1) for match in readings]
            found = found or readings
        return found

    def _in_any_order(self, text: str, read: _Text, *, lost: bool) -> list[Match]:
        """The readings of a sentence, or else those that it has with its head put together."""
        found = self._readings(text, read, lost=lost)
        if all(match.error for match in found):
            for other in heads.rejoined(text, first=not read.abilities):
                found += [match for match in self._readings(other, read, lost=lost) if not match.error]
        # "Passive: this unit has Ward" says the same as a keyword and as a lasting effect.
        keyworded = {one.looseness for one in found if not one.error and one.value.keywords != read.keywords}
        return [
            one
            for one in found
            if one.looseness not in keyworded
            or one.value.abilities == read.abilities
            or one.value.abilities[-1].trigger.id != self._vocabulary.lasting
        ]

    def _is_only_a_trigger(self, text: str) -> bool:
        """As in "Activate when an enemy moves.", whose effects are the next sentence."""
        sentence = Sentence(self._context, text)
        ends = {match.end for match in sentence.kind("trigger", 0)}
        return sentence.words[0] == "activate" and sentence.size in ends

    def _refusal(self, text: str, read: _Text) -> str:
        sentence = Sentence(self._context, text)
        sentence.thorough = True
        list(self._outcomes(sentence, read, lost=False))
        if (
            sentence.reached == sentence.size
            and (meant := layout.with_it_resolved(self._context, text)) != text
        ):
            return f"'It' is read as this card. {self._refusal(meant, read)}"

        def works(other: str) -> bool:
            try:
                return bool(self._only(self._readings(other, read, lost=False)))
            except Unreadable:
                return False

        return explain(sentence, works)

    def _only(self, readings: list[Match]) -> Match | None:
        """The reading that is closest to the game's own words. Raises if that is wrong, or not alone."""
        if not readings:
            return None
        first, *others = best(readings)
        if first.error:
            raise Unreadable(first.error)
        for other in others:
            if not other.error and other.looseness == first.looseness:
                one, two = (self._printed(match.value) for match in (first, other))
                raise Unreadable(
                    f"It can be read in two ways: {one!r} or {two!r}. Write the one that you mean."
                )
        return first

    def _printed(self, read: _Text) -> str:
        return print_text(self._vocabulary, read.keywords, read.abilities, self._type.implied)

    def _readings(self, text: str, read: _Text, *, lost: bool) -> list[Match]:
        if _CHOSEN_FOR_THEM.search(text):
            raise Unreadable("Your opponent chooses that. Leave out 'of your choice'.")
        typed, text = text, layout.with_it_resolved(self._context, text)
        if text != typed and read.abilities and re.match(r"(?i)if\b.*\bit\b", typed):
            named = [term.id for term in terms_in(read.abilities[-1].effects) if term.kind == "selector"]
            if set(named) - {"this"}:
                raise Unreadable("'It' could be this card or the other one. Write 'this', or name the other.")
        sentence = Sentence(self._context, text)
        found = list(self._outcomes(sentence, read, lost=lost))
        if all(match.error for match in found):
            if "another" in sentence.words:
                sentence = Sentence(self._context, re.sub(r"(?i)\banother\b", "an other", text))
                found += self._outcomes(sentence, read, lost=lost)
            if turned := layout.head_first(text):
                other = Sentence(self._context, layout.with_it_resolved(self._context, turned))
                found += [self._added(read, match, read.abilities) for match in other.abilities()]
            if gap := known_gap(sentence):
                found = [match._replace(error=match.error and f"{match.error} {gap}") for match in found]
        return [match._replace(end=0) for match in found]

    def _outcomes(self, sentence: Sentence, read: _Text, *, lost: bool) -> Iterator[Match]:
        """What the card could say with this sentence added. `lost` means that an earlier one was wrong."""
        for match in sentence.keywords(first=not read.abilities):
            keywords = sorted((*read.keywords, *match.value), key=self._vocabulary.code)
            error = match.error or sentence.distinct(keywords)
            doubts = read.doubts + self._doubt_of_keyword(sentence, read)
            yield match._replace(value=replace(read, keywords=tuple(keywords), doubts=doubts), error=error)
            if not (error or match.looseness):
                return  # A keyword by itself is that keyword, though a verb may be spelled the same.
        for match in sentence.abilities():
            yield self._added(read, match, read.abilities)
        going_on = list(self._going_on(sentence, read, lost=lost))
        lasting = list(self._lasting(sentence, read))
        sound = [match.looseness for match in going_on if not match.error]
        others = [match.looseness for match in lasting if not match.error]
        if sound and others and not lost and 0 not in sound and sentence.words[0] != "if":
            # The wording cannot tell whether it happens once or holds for good.
            shift = min(sound) - min(others)
            lasting = [match._replace(looseness=match.looseness + shift) for match in lasting]
        yield from going_on
        yield from lasting

    def _doubt_of_keyword(self, sentence: Sentence, read: _Text) -> tuple[str, ...]:
        """Sheets of format 1 may have a keyword after an ability, so this cannot be refused as unclear."""
        if not read.abilities or all(match.error for match in self._going_on(sentence, read, lost=False)):
            return ()
        return (
            f"{quote(sentence.text)} is read as a keyword of the card. If it is one, put it first. "
            "If it goes on from the ability before it, join the two with 'then'.",
        )

    def _added(self, read: _Text, match: Match, earlier: tuple[Ability, ...]) -> Match:
        error = match.error or dangling(self._vocabulary, match.value, earlier)
        return match._replace(value=replace(read, abilities=(*earlier, match.value)), error=error)

    def _bare(self, trigger: str) -> Ability:
        return Ability(self._vocabulary.phrase("trigger", trigger).term(), (), None, ())

    def _lasting(self, sentence: Sentence, read: _Text) -> Iterator[Match]:
        lasting = self._vocabulary.lasting
        current = read.abilities[-1].trigger.id if read.abilities else self._type.implied
        if lasting and lasting != current:
            head = self._bare(lasting)
            if not misplaced(self._vocabulary, head.trigger, Place(self._type.name)):
                for match in sentence.unheaded(head):
                    looseness = match.looseness + (2 * _LAST_RESORT if match.error else 1)
                    yield self._added(read, match._replace(looseness=looseness), read.abilities)

    def _going_on(self, sentence: Sentence, read: _Text, *, lost: bool) -> Iterator[Match]:
        """A sentence with no trigger goes on from the ability before it, or has its type's implied one."""
        if not read.abilities and self._type.implied:
            for match in sentence.unheaded(self._bare(self._type.implied)):
                yield self._added(read, match, ())
        elif not read.abilities:
            for match in sentence.unheaded(Ability(Term("trigger", ""), (), None, ())):
                # After a wrong sentence, this may well go on from that one.
                yield Match(
                    match.end, read, _LAST_RESORT + match.looseness, "" if lost else sentence.untimed()
                )
        else:
            paid = next(ability for ability in reversed(read.abilities) if not ability.rider)
            for match in sentence.unheaded(paid):
                yield self._continued(read, match)

    def _continued(self, read: _Text, match: Match) -> Match:
        last, ability = read.abilities[-1], match.value
        if last.condition is None and ability.condition is None:
            longer = replace(last, effects=last.effects + ability.effects)
            return self._added(read, match._replace(value=longer), read.abilities[:-1])
        if ability.costs:
            error = "An ability with a cost has one condition for all of it. Write it as one sentence."
            match = match._replace(
                value=replace(ability, costs=(), rider=True),
                error=match.error or error * (not self._vocabulary.riders),
            )
        return self._added(read, match, read.abilities)

    def _paid(self, read: _Text, costs: Match) -> Iterator[Match]:
        """A card's only ability with the costs that close its text, as in "Deal 3 damage. Range 2."."""
        if len(read.abilities) == 1 and not read.abilities[0].costs:
            ability = replace(read.abilities[0], costs=tuple(sorted(costs.value, key=self._vocabulary.code)))
            place = Place(self._type.name, ability.trigger.id, tuple(cost.id for cost in costs.value))
            if len(set(place.costs)) == len(place.costs):
                errors = (misplaced(self._vocabulary, cost, place) for cost in costs.value)
                error = costs.error or next(filter(None, errors), "")
                yield Match(0, replace(read, abilities=(ability,)), 1, error)

    def _shortcomings(self, read: _Text) -> Iterator[str]:
        vocabulary = self._vocabulary
        if len(read.abilities) > vocabulary.max_abilities:
            yield f"It has {len(read.abilities)} abilities, and the most is {vocabulary.max_abilities}."
        for ability in read.abilities:
            effects = sum(term.kind == "verb" for term in terms_in(ability.effects))
            if effects > vocabulary.max_effects:
                yield f"An ability has {effects} effects, and the most is {vocabulary.max_effects}."
        for trigger in self._type.requires:
            if all(ability.trigger.id != trigger for ability in read.abilities):
                phrase = vocabulary.phrase("trigger", trigger)
                under = f" under {phrase.outline!r}" if phrase.forms else ""
                yield f"Every {self._type.name} needs an ability{under}, and this has none."
