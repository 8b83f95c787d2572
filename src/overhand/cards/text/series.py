"""Effects one after another: "then", "and", a shared subject or verb, a shared duration, and modes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from overhand.cards.parsed import Term
from overhand.cards.phrases import Phrase
from overhand.cards.placement import Place, misplaced
from overhand.cards.printing import print_term
from overhand.cards.slots import Effects, Modes, OneOf
from overhand.cards.templates import outline
from overhand.cards.text.english import GETS, HAS
from overhand.cards.text.matching import Context, Match, Matcher, best
from overhand.cards.text.wordings import Blank, Item, Word, wordings_of

_THEN = (",", ";", *(f"{mark} {word}" for mark in ("", ",", ";") for word in ("then", "and", "and then")))


def _with(term: Term, slot: str, value: Term) -> Term:
    return replace(term, args=tuple((name, value if name == slot else old) for name, old in term.args))


def _slot_for(phrase: Phrase, kind: str) -> str | None:
    """The first slot of a phrase that takes phrases of a kind."""
    slots = phrase.slots.items()
    return next((name for name, slot in slots if any(inner.kind == kind for inner in slot.phrases)), None)


def _is_getting(item: Item) -> bool:
    return isinstance(item, Word) and any(word in item.table for word in (*GETS, *HAS))


class SeriesMatcher(Matcher):
    def __init__(self, context: Context, text: str) -> None:
        super().__init__(context, text)
        self._series: dict[tuple[int, Place | None], list[Match]] = {}

    def placed(self, match: Match, place: Place | None) -> Match:
        if match.error or place is None:
            return match
        return match._replace(error=misplaced(self.vocabulary, match.value, place))

    def series(self, at: int, place: Place | None) -> list[Match]:
        """Tuples of effects. With no `place` they are held by another verb, and hold none themselves."""
        if (at, place) not in self._series:
            self._series[at, place] = list(self._find_series(at, place))
        return self._series[at, place]

    def _find_series(self, at: int, place: Place | None) -> Iterator[Match]:
        verbs = self.lexicon.slots["verb"] if place else self.lexicon.plain_verbs
        waiting: dict[int, list[Match]] = {}
        opening: dict[tuple[int, Term], int] = {}
        """Where the clause of a series' last effect starts."""

        def add(before: Match, effects: tuple[Term, ...], verb: Match, clause: int) -> None:
            waiting.setdefault(verb.end, []).append(
                before.then(self.placed(verb, place), (*effects, verb.value))
            )
            opening[verb.end, verb.value] = clause

        def add_pairs(before: Match, start: int) -> None:
            for first, second in self._sharing_target(start):
                add(before.then(self.placed(first, place), ()), (*before.value, first.value), second, start)

        add_pairs(Match(at, ()), at)
        for verb in self.phrases(verbs, at):
            add(Match(at, ()), (), verb, at)
        while waiting:
            for done in best(waiting.pop(min(waiting))):
                yield done
                last = done.value[-1]
                if self._phrase(last).holds_effects:
                    continue
                for start in self.after(done.end, *_THEN):
                    joined = self.words[start - 1] != "then"
                    for verb in self.phrases(verbs, start):
                        doubt = self._doubt(last, verb) if joined and not done.error else ""
                        add(done, done.value, verb._replace(error=verb.error or doubt), start)
                    add_pairs(done, start)
                    clause = opening[done.end, last]
                    for verb in self._shortened(done.value, start, clause) if joined else ():
                        add(done, self._sharing_duration(done.value, verb.value), verb, clause)

    def _phrase(self, term: Term) -> Phrase:
        return self.vocabulary.phrase(term.kind, term.id)

    def _duration(self, effect: Term) -> Term | None:
        """The duration that is written for an effect."""
        slot = _slot_for(self._phrase(effect), "duration")
        return effect[slot] if slot and effect[slot] != self._phrase(effect).slots[slot].default else None

    def lasting_for(self, effect: Term, duration: Term) -> Term | None:
        """`effect` with that duration, if it can take it and has none yet."""
        phrase = self._phrase(effect)
        slot = _slot_for(phrase, "duration")
        if slot and not self._duration(effect) and self._phrase(duration) in phrase.slots[slot].phrases:
            return _with(effect, slot, duration)
        return None

    def _doubt(self, first: Term, second: Match) -> str:
        duration = None if second.error else self._duration(second.value)
        if not duration or not (longer := self.lasting_for(first, duration)):
            return ""
        ending = print_term(self.vocabulary, second.value)
        one, other = (f"{print_term(self.vocabulary, term)}, then {ending}" for term in (first, longer))
        return f"It can be read in two ways: {one!r} or {other!r}. Write the one that you mean."

    def _sharing_duration(self, effects: tuple[Term, ...], last: Term) -> tuple[Term, ...]:
        """The effects before `last`, with its duration on those that have its subject."""
        shared, duration = list(effects), self._duration(last)
        for place in reversed(range(len(shared)) if duration else ()):
            subject = self._subject(shared[place])
            shared[place] = (duration and self.lasting_for(shared[place], duration)) or shared[place]
            if not (place and subject and self._goes_on(subject, self._subject(shared[place - 1]))):
                break
        return tuple(shared)

    def _goes_on(self, subject: Term, before: Term | None) -> bool:
        return subject == before or self._phrase(subject).outline in ("it", "them")

    def _subject(self, effect: Term) -> Term | None:
        slot = _slot_for(self._phrase(effect), "selector")
        return effect[slot] if slot and isinstance(effect[slot], Term) else None

    def _again(self, subject: Term, blank: Blank) -> Term | None:
        """How a second effect names the subject of the first. A target is never chosen twice."""
        phrase = self._phrase(subject)
        opening = phrase.outline.lstrip("[").replace("]", "").split(" ")[0]
        pronouns = {inner.outline: inner for inner in blank.slot.phrases if inner.outline in ("it", "them")}
        fits = phrase in blank.slot.phrases
        if fits and not phrase.slots and opening in ("this", "itself", "it", "them", "that", "the", "your"):
            return subject
        several = opening in ("each", "every", "all")
        if pronouns:
            return pronouns.get("them" if several else "it", next(iter(pronouns.values()))).term()
        return subject if fits and several else None

    def _sharing_target(self, at: int) -> Iterator[tuple[Match, Match]]:
        """The two effects of "heal and ready an ally"."""
        verbs = self.lexicon.plain_verbs
        for second in self.phrases(verbs, at + 2) if self.words[at + 1] == "and" else ():
            phrase, subject = self._phrase(second.value), self._subject(second.value)
            name = _slot_for(phrase, "selector")
            if not (name and subject and (again := self._again(subject, Blank(name, phrase.slots[name])))):
                continue
            for verb in verbs.phrases:
                own = _slot_for(verb, "selector")
                bare = own and f"{self.words[at]} <{own}>" in map(outline, verb.forms)
                if own and bare and self._phrase(subject) in verb.slots[own].phrases:
                    first = Match(at + 2, verb.term(**{own: subject}), 1)
                    yield first, second._replace(value=_with(second.value, name, again))

    def _shortened(self, effects: tuple[Term, ...], at: int, clause: int) -> Iterator[Match]:
        """Effects that leave out what they share with the one before: its subject, its verb, or both."""
        last = effects[-1]
        phrase, subject = self._phrase(last), self._subject(last)
        if subject is None:
            return
        own = [wording.items for wording in wordings_of(phrase)]
        gets = any(len(items) > 1 and isinstance(items[0], Blank) and _is_getting(items[1]) for items in own)
        order = self.words[clause] == "you" or any(
            isinstance(items[0], Word) and not items[0].is_this and self.words[clause] in items[0].table
            for items in own
        )
        for verb in self.lexicon.plain_verbs.phrases:
            for head, *rest in (wording.items for wording in wordings_of(verb)):
                if not (isinstance(head, Blank) and rest and (again := self._again(subject, head))):
                    continue
                start = Match(at, ((head.name, again),), 1)
                if not order:
                    yield from self.phrase(verb, rest, start)
                if gets and _is_getting(rest[0]):
                    yield from self.phrase(verb, rest[1:], start)
        name = _slot_for(phrase, "selector")
        if name and order and phrase.forms[0].endswith(f"{{{name}}}") and self.words[at - 1] == "and":
            for opening in (at, *self.after(at, "to")) if isinstance(phrase.slots[name], OneOf) else ():
                for other in self.phrases(phrase.slots[name], opening):
                    yield other._replace(value=_with(last, name, other.value), looseness=other.looseness + 1)

    def held(self, slot: Effects, at: int) -> list[Match]:
        if not isinstance(slot, Modes):
            return self.series(at, None)
        found: list[Match] = []
        growing = [Match(start, ()) for start in self.after(at, ":", "-", ",", "")]
        for count in range(1, slot.most + 2):
            # A semicolon parts modes, so none has one inside it.
            done = best(
                before.then(mode, (*before.value, mode.value))
                for before in growing
                for mode in self.series(before.end, None)
                if ";" not in self.words[before.end : mode.end]
            )
            excess = f"A choice has at most {slot.most} modes." * (count > slot.most)
            found += [self._modes(match, at, excess) for match in done if count > 1]
            growing = [
                match._replace(end=end)
                for match in done
                for end in self.after(match.end, "; or", ", or", "or", ";")
            ]
        return found

    def _modes(self, match: Match, at: int, excess: str) -> Match:
        words = self.words[at + 1 : match.end]
        listed = any(
            word == "," and words[place + 1] not in ("then", "and", "or") for place, word in enumerate(words)
        )
        unclear = "Commas could part its modes or its effects. Write '; or' between modes."
        doubt = unclear if listed and ";" not in words and "(" not in words else ""
        return match._replace(error=match.error or excess or doubt)
