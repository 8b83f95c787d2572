"""How a game declares its words."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from overhand.cards.idioms import Idiom
from overhand.cards.parsed import Term
from overhand.cards.slots import Effects, Slot
from overhand.cards.templates import outline, slots_of


def as_tuple(names: str | Sequence[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


class Phrase:
    """Something that card text can say, in one or more templates, with a slot for each `{name}` in them.

    `on` limits it to some card types and `under` to some triggers. With `needs`, its ability must have one
    of those costs. With `follows`, a phrase with one of those ids must come before it, as "it" requires.
    `check` is given each `Term` of it, and returns why that cannot be played, if it cannot. `reminder` has
    the words, besides those of `meaning`, that reminder text for it may use.
    """

    kind: ClassVar[str]

    def __init__(
        self,
        id: str,
        templates: str | Sequence[str],
        meaning: str,
        /,
        *,
        on: str | Sequence[str] = (),
        under: str | Sequence[str] = (),
        needs: str | Sequence[str] = (),
        follows: str | Sequence[str] = (),
        check: Callable[[Term], str | None] | None = None,
        reminder: str = "",
        **slots: Slot,
    ) -> None:
        self.id, self.templates, self.meaning, self.slots = id, as_tuple(templates), meaning, slots
        self.on, self.under, self.needs = as_tuple(on), as_tuple(under), as_tuple(needs)
        self.follows, self.check, self.reminder = as_tuple(follows), check, reminder
        self.forms = tuple(filter(None, self.templates))
        """The templates that have words."""
        self.holds_effects = any(isinstance(slot, Effects) for slot in slots.values())
        required = {name for name, slot in slots.items() if slot.default is None}
        for form in self.forms:
            if unknown := slots_of(form) - slots.keys():
                raise ValueError(f"The {self.kind} {id!r} does not declare {sorted(unknown)}.")
            if unfilled := required - slots_of(form, optional=False):
                raise ValueError(f"The {self.kind} {id!r} needs a default for {sorted(unfilled)}.")

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.id!r})"

    @property
    def outline(self) -> str:
        """What messages and the docs call it."""
        return outline(self.templates[0]) or self.id

    def term(self, **values: Any) -> Term:
        """This phrase with its slots filled by `values` or by their defaults."""
        args = tuple((name, values.get(name, slot.default)) for name, slot in self.slots.items())
        return Term(self.kind, self.id, args)

    def walk(self) -> Iterator[Phrase]:
        """This phrase and all those that can stand inside it."""
        yield self
        for slot in self.slots.values():
            for phrase in slot.phrases:
                yield from phrase.walk()


class Keyword(Phrase):
    """A sentence by itself: "Ward.", "Armor 2."."""

    kind = "keyword"


class Trigger(Phrase):
    """When an ability happens, before the colon. One with the template "" is only ever implied."""

    kind = "trigger"


class Cost(Phrase):
    """What an ability takes or how it is used, before the colon: "2 mana", "range 1"."""

    kind = "cost"


class Condition(Phrase):
    """What follows "if"."""

    kind = "condition"


class Verb(Phrase):
    """One effect."""

    kind = "verb"


class Amount(Phrase):
    """What can stand for a number: "X", "the number of allies here"."""

    kind = "amount"


class Selector(Phrase):
    """What an effect reaches, or any other part that phrases share."""

    kind = "selector"


class Duration(Phrase):
    """How long an effect lasts: "until end of turn", "while {condition}"."""

    kind = "duration"


KINDS = tuple(kind.kind for kind in (Keyword, Trigger, Cost, Condition, Verb, Amount, Selector, Duration))


class Vocabulary:
    """All of a game's phrases. Those that only fill slots are found by themselves.

    `paid` is the trigger of an ability that has only costs before its colon. `lasting` is the trigger whose
    effects hold for as long as the card is in play and the condition is true. With `riders`, a paid ability
    can go on in sentences with conditions of their own. `missing` has a regular expression for each mechanic
    that the game lacks, with what to tell the writer. `idioms` reword a card's text before it is read.
    `polish` has better words for what templates print clumsily, which must read the same.
    `max_abilities` is for a card and `max_effects` for an ability.
    """

    def __init__(
        self,
        *phrases: Phrase,
        paid: str | None = None,
        lasting: str | None = None,
        riders: bool = False,
        missing: Mapping[str, str] | None = None,
        idioms: Sequence[Idiom] = (),
        polish: Mapping[str, str] | None = None,
        max_abilities: int = 4,
        max_effects: int = 4,
    ) -> None:
        self.lasting, self.riders, self.missing = lasting, riders, dict(missing or {})
        self.paid, self.max_abilities, self.max_effects = paid, max_abilities, max_effects
        self.listed, self.idioms, self.polish = phrases, idioms, dict(polish or {})
        self._phrases: dict[str, dict[str, Phrase]] = {kind: {} for kind in KINDS}
        for phrase in (*phrases, *(inner for outer in phrases for inner in outer.walk())):
            if self._phrases[phrase.kind].setdefault(phrase.id, phrase) is not phrase:
                raise ValueError(f"Two different phrases are the {phrase.kind} {phrase.id!r}.")
        self.require("trigger", filter(None, (paid, lasting)))
        if lasting and not self.phrase("trigger", lasting).forms:
            raise ValueError(f"The lasting trigger {lasting!r} needs a template, such as 'Passive'.")
        ids = {phrase.id for phrase in self}
        for phrase in self:
            if unknown := set(phrase.follows) - ids:
                raise ValueError(f"The vocabulary has no phrase {sorted(unknown)}.")
            self.require("trigger", phrase.under)
            self.require("cost", phrase.needs)

    def __iter__(self) -> Iterator[Phrase]:
        return (phrase for kind in KINDS for phrase in self.of_kind(kind))

    def require(self, kind: str, ids: Iterable[str]) -> None:
        if unknown := set(ids) - self._phrases[kind].keys():
            raise ValueError(f"The vocabulary has no {kind} {sorted(unknown)}.")

    def of_kind(self, kind: str) -> tuple[Phrase, ...]:
        return tuple(self._phrases[kind].values())

    def written(self, kind: str) -> list[Phrase]:
        """The phrases of a kind that can be written outside any other."""
        return [phrase for phrase in self.listed if phrase.kind == kind and phrase.forms]

    def phrase(self, kind: str, id: str) -> Phrase:
        return self._phrases[kind][id]

    def ids(self, kind: str) -> tuple[str, ...]:
        """The ids of a kind, in the order in which they were declared."""
        return tuple(self._phrases[kind])

    def code(self, term: Term | None) -> int:
        """A term's place among the `ids` of its kind, from 1, or 0 for None."""
        return 0 if term is None else self.ids(term.kind).index(term.id) + 1

    def triggers_of(self, phrase: Phrase) -> tuple[str, ...]:
        """The triggers that a phrase is limited to, if it is."""
        return phrase.under or ((self.paid,) if phrase.kind == "cost" and self.paid else ())

    def _under(self, trigger: str) -> str:
        phrase = self.phrase("trigger", trigger)
        return f"under {phrase.outline!r}" if phrase.forms else "in an ability that names no trigger"

    def objection(self, phrase: Phrase, type: str | None, trigger: str | None, costs: Sequence[str]) -> str:
        """Why `phrase` cannot stand on a card of that type, under that trigger, with those costs; or ""."""
        if type and phrase.on and type not in phrase.on:
            return f"{phrase.outline!r} is only for cards of type {' or '.join(phrase.on)}."
        under = self.triggers_of(phrase)
        if trigger and under and trigger not in under:
            allowed = " or ".join(map(self._under, under))
            return f"{phrase.outline!r} cannot be used {self._under(trigger)}, only {allowed}."
        if phrase.needs and not set(phrase.needs) & set(costs):
            needed = " or ".join(repr(self.phrase("cost", id).outline) for id in phrase.needs)
            return f"{phrase.outline!r} needs {needed} before the colon."
        return ""
