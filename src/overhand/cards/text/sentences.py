"""The shape of a sentence: keywords, or `[name] [trigger, costs]: [condition,] effects`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from overhand.cards.parsed import Ability, Term
from overhand.cards.placement import Place, misplaced
from overhand.cards.printing import print_term
from overhand.cards.text.english import OPENERS, RULE_WORDS, TIMINGS
from overhand.cards.text.matching import Match, best
from overhand.cards.text.series import SeriesMatcher

_WHILE = ("while", "as long as", "for as long as", "so long as")
_PASSIVE = ("passive", "passive ability", "static", "ongoing", "aura", "keywords", "keyword")
_ACTIVE = ("active", "active ability", "action")
_TEXT = ("ability", "effect")
_MAX_NAME_WORDS = 5
_NAME_MARKS = ("!", "?", "&")
_TITLE_WORDS = ("first", "death", "aura", "round", "sacrifice")
_LAST_WORDS = ("on", "at", "upon", "after", "you", "this", "deal", "give", "gain", "get", "pay", "game")
"""These say nothing at the end of a name, as in "Press On"."""


class Sentence(SeriesMatcher):
    """The readings of one sentence. Each method gives those that use up all of its words."""

    def _whole(self, matches: Iterator[Match] | list[Match]) -> list[Match]:
        found = list(matches)
        self.reached = max([self.reached, *(match.end for match in found)])
        return [match for match in found if match.end == self.size]

    def _list(
        self, kinds: Sequence[str], at: int, between: Sequence[str], place: Place | None
    ) -> list[Match]:
        found: list[Match] = []
        growing = [Match(at, ())]
        while growing:
            done = best(
                before.then(self.placed(item, place), (*before.value, item.value))
                for before in growing
                for kind in kinds
                for item in self.kind(kind, before.end)
            )
            found += done
            growing = [
                match._replace(end=end, looseness=match.looseness + (self.words[end - 1] != ","))
                for match in done
                for end in self.after(match.end, *between)
            ]
        return found

    def distinct(self, terms: Sequence[Term]) -> str:
        for place, term in enumerate(terms):
            if any(term.id == other.id for other in terms[:place]):
                return f"{self.vocabulary.phrase(term.kind, term.id).outline!r} is there twice."
        return ""

    def _name_ends(self, at: int) -> Iterator[int]:
        """Where an ability's name can end. Words that could be a rule are never a name."""
        triggers = {phrase.outline.casefold().split("(")[0] for phrase in self.vocabulary.written("trigger")}
        meant = {match.end for kind in ("trigger", "cost", "keyword") for match in self.kind(kind, at)}
        for end in range(at + 1, min(self.size, at + _MAX_NAME_WORDS + 1)):
            word = self.words[end - 1]
            if not (word[0].isalpha() or word == "'" or (word in _NAME_MARKS and end > at + 1)):
                return
            if word in RULE_WORDS | TIMINGS | triggers and not self._is_in_a_title(at, end - 1):
                return
            if self.kind("keyword", end - 1):  # It would be dropped with the name.
                return
            if end not in meant:
                yield end

    def _is_in_a_title(self, start: int, at: int) -> bool:
        """Whether a word such as "first" is one of several capitalised ones before costs in brackets, or
        one such as "on" is the last of several."""
        if self.words[at] in _LAST_WORDS and at > start and self.words[at + 1] in ("(", ":", "-"):
            return all(token[0][0].isupper() for token in self.tokens[start : at + 1])
        end = self.words.index("(", at) if "(" in self.words[at:] else start
        capitalised = all(token[0][0].isupper() for token in self.tokens[start:end])
        return (
            self.words[at] in _TITLE_WORDS
            and end - start > 1
            and capitalised
            and bool(self.kind("cost", end + 1))
        )

    def _labelled(self, labels: Sequence[str]) -> list[int]:
        """Where the text starts after "Passive:", "Passive - Name:" or "Name (Passive):"."""
        if not {":", "-"} & set(self.words):
            return []
        starts = [end for label in self.after(0, *labels) for end in self.after(label, ":", "-")]
        named = [
            end for start in starts for name in self._name_ends(start) for end in self.after(name, ":", "-")
        ]
        marks = [f"( {label} ) {mark}" for label in labels for mark in ":-"] if "(" in self.words else []
        return starts + named + [end for name in self._name_ends(0) for end in self.after(name, *marks)]

    def keywords(self, *, first: bool) -> list[Match]:
        """Tuples of keywords. Unless this comes `first`, "this gets" could go on from an ability."""
        starts = [0, *self._labelled(_PASSIVE)]
        for subject in (("this",), *self._selves[False]):
            opened = [at + len(subject) for at in starts if self.words[at : at + len(subject)] == subject]
            verbs = ("has", "gets", "gains") if self.context.type.attached and first else ("has",)
            starts += [end for at in opened for end in self.after(at, *verbs)]
        starts += self.after(0, "grants", "gives") if self.context.type.attached and first else []
        place, between = Place(self.context.type.name), (",", ";", "and", ", and")
        return self._whole(
            match._replace(looseness=match.looseness + bool(start))
            for start in starts
            for match in self._list(["keyword"], start, between, place)
        )

    def costs(self) -> list[Match]:
        """Tuples of costs with nothing after them, as in "Range 3."."""
        return [match for match in self._list(["cost"], 0, [","], None) if match.end == self.size]

    def _head_lists(self, at: int) -> Iterator[Match]:
        """Triggers and costs, perhaps in brackets or after a name."""

        def listed(start: int) -> list[Match]:
            return self._list(["trigger", "cost"], start, (",", "and", "+", "/"), None)

        plain = listed(at)
        yield from plain
        names = [Match(end, (), 2) for end in self._name_ends(at)] if {":", "-"} & set(self.words) else []
        for before in (Match(at, ()), *plain, *names):
            for opening, closing in ("()", "[]"):
                for inner in listed(before.end + 1) if self.words[before.end] == opening else ():
                    if self.words[inner.end] == closing:
                        closed = inner._replace(end=inner.end + 1, looseness=inner.looseness + 1)
                        yield before.then(closed, before.value + inner.value)
        for name in names:
            for inner in listed(name.end + 1) if self.words[name.end] in ("-", ":") else ():
                yield name.then(inner, inner.value)

    def _head(self, listed: Match) -> Match:
        """An ability with no effects yet."""
        triggers = [term for term in listed.value if term.kind == "trigger"]
        costs = [term for term in listed.value if term.kind == "cost"]
        error = listed.error or self.distinct(costs)
        if len(triggers) > 1:
            error = "An ability has one trigger. Write a sentence for each."
        if not triggers and self.vocabulary.paid:
            triggers = [self.vocabulary.phrase("trigger", self.vocabulary.paid).term()]
        if not triggers:
            return listed._replace(value=Ability(Term("trigger", ""), (), None, ()), error=self.untimed())
        head = Ability(triggers[0], tuple(sorted(costs, key=self.vocabulary.code)), None, ())
        for term in (head.trigger, *costs):
            error = error or misplaced(self.vocabulary, term, self._place(head))
        return listed._replace(value=head, error=error)

    def untimed(self) -> str:
        return f"It does not say when this happens. {self.openings() or 'Start with a cost.'}"

    def openings(self) -> str:
        """Advice that names the first few triggers that this card can have."""
        labels = [
            repr(phrase.outline.replace("[,]", ",") + ":")
            for phrase in self.vocabulary.written("trigger")
            if not phrase.on or self.context.type.name in phrase.on
        ]
        return f"Start with {' or '.join(labels[:4])}{', for example' * (len(labels) > 4)}." * bool(labels)

    def heads(self) -> list[Match]:
        """Abilities with no effects yet, each ending after its colon or comma."""
        found = []
        passive, active = self._labelled(_PASSIVE), self._labelled(_ACTIVE)
        # The lasting trigger's own label can stand before another trigger, as "Passive:" can.
        lasting = self.vocabulary.lasting and self.vocabulary.phrase("trigger", self.vocabulary.lasting)
        own = (
            self.after(0, f"{lasting.outline.casefold()} :", f"{lasting.outline.casefold()} -")
            if lasting
            else []
        )
        for start in (0, *passive, *own, *active, *self._labelled(_TEXT)):
            lists = list(self._head_lists(start))
            # "Exhaust" alone is a trigger where there is one of that name, though it can be a cost too.
            timed = {one.end for one in lists if len(one.value) == 1 and one.value[0].kind == "trigger"}
            for listed in lists:
                paid = all(term.kind == "cost" for term in listed.value)
                if start in (passive + own if paid else active):
                    continue
                yields = paid and listed.end in timed and not (start or listed.looseness)
                clause = set(OPENERS) & set(self.words[start : listed.end])
                for end in self.after(listed.end, ":", "-", *[","] * bool(clause)):
                    loose = yields + bool(start) + (self.words[end - 1] != ":")
                    found.append(self._head(listed._replace(end=end, looseness=listed.looseness + loose)))
        implied = (self.context.type.implied, active + self._labelled(_TEXT))
        for id, starts in ((self.vocabulary.lasting, passive), implied):
            for start in starts if id else ():
                found.append(
                    self._head(Match(start, (self.vocabulary.phrase("trigger", id or "").term(),), 1))
                )
        return found

    def abilities(self) -> list[Match]:
        """Abilities that say when they happen."""
        return [match for head in self.heads() for match in self.under(head)]

    def unheaded(self, head: Ability) -> list[Match]:
        """Abilities that take their trigger and costs from `head`."""
        return self.under(Match(0, head))

    def _place(self, head: Ability) -> Place:
        return Place(self.context.type.name, head.trigger.id or None, tuple(cost.id for cost in head.costs))

    def under(self, head: Match) -> list[Match]:
        place = self._place(head.value)
        return [
            head.then(body, replace(head.value, condition=body.value[0], effects=body.value[1]))
            for body in self._whole(self._bodies(head.end, place))
        ]

    def _conditions(self, at: int, place: Place) -> Iterator[Match]:
        for start in self.after(at, "if", "only if", *_WHILE):
            momentary = self.words[start - 1] != "if" and place.trigger != self.vocabulary.lasting
            for condition in self.kind("condition", start):
                match = self.placed(condition, place)
                error = (
                    "'While' makes an effect last as long as something is true, and this one cannot. "
                    "Write 'if' to check once, when it happens."
                )
                yield match._replace(error=match.error or error * momentary)

    def _effects(self, at: int, place: Place) -> Iterator[Match]:
        """A series, perhaps after a duration for all of it."""
        yield from self.series(at, place)
        for duration in self.kind("duration", at):
            for series in self.series(duration.end + 1, place) if self.words[duration.end] == "," else ():
                timed = [self.lasting_for(effect, duration.value) for effect in series.value]
                match = duration.then(series, tuple(filter(None, timed)))
                error = "" if all(timed) else "Not every effect in it can last for that long."
                for effect in () if match.error else match.value:
                    error = error or misplaced(self.vocabulary, effect, place)
                yield match._replace(error=match.error or error)

    def _bodies(self, at: int, place: Place) -> Iterator[Match]:
        """Pairs of a condition, or None, and effects."""
        for condition in self._conditions(at, place):
            for start in self.after(condition.end, ",", ", then", "then", ":"):
                for series in self._effects(start, place):
                    yield condition.then(series, (condition.value, series.value))
        for series in self._effects(at, place):
            yield series._replace(value=(None, series.value))
            for start in self.after(series.end, "", ","):
                for condition in self._conditions(start, place):
                    match = series.then(condition, (condition.value, series.value))
                    yield (
                        match
                        if match.error
                        else match._replace(error=self._reach(condition.value, series.value, place))
                    )

    def _reach(self, condition: Term, effects: Sequence[Term], place: Place) -> str:
        """The doubt about a condition after several effects, which could cover all or only the last."""
        subjects = {self._subject(effect) for effect in effects}
        if len(effects) == 1 or (place.trigger == self.vocabulary.lasting and len(subjects) == 1):
            return ""
        test, *most, last = (print_term(self.vocabulary, term) for term in (condition, *effects))
        before = ", then ".join(most)
        one, other = f"if {test}, {before}, then {last}", f"{before}. If {test}, {last}"
        return f"It can be read in two ways: {one!r} or {other!r}. Write the one that you mean."
