"""All the ways to write each phrase of a vocabulary, made from its templates and ready to be matched."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from overhand.cards.phrases import KINDS, Phrase, Vocabulary
from overhand.cards.slots import Number, OneOf, Slot, Words
from overhand.cards.templates import Piece, parts_of, plural_of, slots_of, with_amount_after
from overhand.cards.text import english
from overhand.cards.text.english import Plural, words_of


class Spelling(NamedTuple):
    """Words that can stand for a word of a template, or for a value of a slot."""

    words: tuple[str, ...]
    looseness: int
    value: str = ""
    opens: Plural = Plural.NO
    """What it makes of the noun after it, as "all" does."""
    is_plural: bool = False


Table = dict[str, list[Spelling]]
"""Spellings by their first word."""


@dataclass(frozen=True, eq=False)
class Word:
    table: Table
    is_this: bool = False


@dataclass(frozen=True, eq=False)
class Blank:
    """A slot. Its `role` is "negated" in "loses 2", "equal" after what it counts, and "gain" in "gains 2"."""

    name: str
    slot: Slot
    role: str = ""
    table: Table | None = None
    before_word: bool = False


@dataclass(frozen=True, eq=False)
class Options:
    """Runs of items, each of which may be left out, in any order."""

    runs: tuple[tuple[Item, ...], ...]


Item = Word | Blank | Options


class Wording(NamedTuple):
    items: tuple[Item, ...]
    looseness: int
    """0 for a declared template, and 1 for one that is made from it."""
    needs: tuple[frozenset[str], ...]
    """A sentence that it matches has a word of each of these."""


_WORD = r"(?:\|[\w-]+)*(?:\[s\])?"
_VERB_TURNS = (
    (rf"give{_WORD} (\{{\w+\}}) (.+)", r"\1 gets \2"),
    (rf"give{_WORD} (\{{\w+\}}) (.+?)((?: \[\{{\w+\}}\])*)", r"give \2 to \1\3"),
    (rf"give{_WORD} (.+) \[?to (\{{\w+\}})\]?(.*)", r"\2 gets \1\3"),
    (rf"give{_WORD} (.+) \[?to (\{{\w+\}})\]?(.*)", r"give \2 \1\3"),
    (rf"deal{_WORD} (.+?) \[?to (\{{\w+\}})\]?(.*)", r"\2 takes|suffers \1\3"),
    (rf"deal{_WORD} (.+?) \[?to (\{{\w+\}})\]?(.*)", r"deal \2 \1\3"),
    (rf"deal{_WORD} (.+?) \[?to (\{{\w+\}})\]?(.*)", r"inflict \1 on|to \2\3"),
    (rf"deal{_WORD} (.+)", r"this deals \1"),
    (r"(return .+ to) hand", r"\1 its|their owner's hand[s]"),
)
_SELECTOR_TURNS = (
    (r"(?:allied|friendly)\S* (\w+)", r"\1 you control"),
    (r"((?:up to )?\{n\}) (.*\{noun\}.*)", r"\1 of|target \2"),
    (r"(?:a|an|one)\S* random (.+)", r"a \1 [chosen] at random"),
    (r"((?:a|an|one)(?:\|\w+)* (?!random).*\{noun\}.*)", r"\1 of your choice"),
)


def _turned(template: str, turns: Sequence[tuple[str, str]]) -> list[str]:
    return [found.expand(to) for pattern, to in turns if (found := re.fullmatch(pattern, template))]


def _verb_templates(phrase: Phrase, template: str) -> Iterator[str]:
    turned = _turned(template, _VERB_TURNS)
    unsaid = [phrase.slots[name] for name in phrase.slots.keys() - slots_of(template)]
    if not any(inner.kind == "selector" for slot in unsaid for inner in slot.phrases):
        turned += _turned(template, [(r"(?!you)([a-z].*)", r"you \1")])
    if not any(inner.kind == "selector" for slot in phrase.slots.values() for inner in slot.phrases):
        turned += _turned(template, [(rf"gain{_WORD} (.+)", r"this gets \1")])
    yield from turned
    for form in (template, *turned):
        for name, slot in phrase.slots.items():
            if not isinstance(slot, Number):
                continue
            gain = rf"(?:gets|gain{_WORD}) \{{{name}\}} (?=[\w{{])"
            if slot.low < 0 and re.search(gain, form):
                yield re.sub(gain, f"lose {{{name}__negated}} ", form)
            if any(amount.outline.startswith("equal to") for amount in slot.phrases):
                blank, equal = f"{{{name}}}", f"{{{name}__equal}}"
                moved = with_amount_after(form, name)
                yield moved.replace(blank, equal)
                if blank in moved:
                    yield f"{moved.replace(blank, '')} {equal}"


def _selector_templates(phrase: Phrase, template: str) -> Iterator[str]:
    noun, side = phrase.slots.get("noun"), phrase.slots.get("side")
    if isinstance(side, Words) and "[{side}]" in template and noun:
        bare = template.replace("[{side}]", "")
        yield re.sub(r"(\{noun\}(?:\[s\])?)", r"\1 [{side__after}]", bare)
        if noun.default is not None:
            yield bare.replace("{noun}", "{side__noun}")


def _other_templates(phrase: Phrase, template: str) -> Iterator[str]:
    """The ordinary ways to say what `template` says."""
    turned = _turned(
        template, [(r"([\w-]+)\[?\((\{\w+\})\)\]?", r"\1 \2"), (r"([A-Z][\w-]+) (\{n\})", r"\1(\2)")]
    )
    if phrase.kind == "verb":
        turned += _verb_templates(phrase, template)
    elif phrase.kind == "selector":
        turned += _turned(template, _SELECTOR_TURNS)
        turned += ["this"] * (phrase.id == "this")
    elif phrase.kind == "cost":
        turned += _turned(template, [(r"((?:\{n\}|X) (?:mana|movement|\W))", r"pay|spend \1")])
    elif phrase.kind == "trigger":
        turned += english.CLAUSES.get(template.split("|")[0].casefold(), ())
        turned += _turned(template, [(r"[\w-]+\[,\] (at .+)", r"\1")])
    yield from turned
    for form in (template, *turned):
        yield from _selector_templates(phrase, form)


def _table(spellings: Sequence[Spelling]) -> Table:
    table: Table = {}
    for spelling in dict.fromkeys(spellings):
        table.setdefault(spelling.words[0] if spelling.words else "", []).append(spelling)
    return table


def _spellings(text: str, value: str = "", *, plural: bool = False) -> Iterator[Spelling]:
    """A word, those that mean the same, and its plural: freely with `plural`, else only after "all"."""
    yield Spelling(words_of(text), 0, value)
    for other in english.SAME.get(text, ()):
        yield Spelling(words_of(other), 2 if other == "an other" else 1, value)
    if text[-1].isalpha():
        yield Spelling(words_of(plural_of(text)), 0, value, is_plural=not plural)


@cache
def _word(texts: tuple[str, ...], kind: str, first: bool) -> Word:
    found = [spelling for text in texts for spelling in _spellings(text)]

    def add(others: Sequence[str], looseness: int = 1, opens: Plural = Plural.NO) -> None:
        found.extend(Spelling(words_of(other), looseness, opens=opens) for other in others)

    for text in texts:
        add(english.AGREEING.get(text, ()) if not first else ())
        if text in english.GETS and kind != "condition":
            add([word for word in english.GETS if not (first and word.endswith("s"))])
            add(english.HAS if kind == "keyword" else ())
        if text in english.HAS and kind in ("keyword", "verb"):
            add(english.GETS, 3)  # so that a verb that happens once is nearer
        if text in english.EVERY:
            add(("all", "all of", "all the", "each of", "each of the"), opens=Plural.MAY)
            add([""] if first and kind == "selector" else (), 2, Plural.MUST)
        if text in english.ARTICLES and kind == "selector" and first:
            add(("target", "a target", "one target"))
            add(("one of", "1 of"), opens=Plural.MAY)
    return Word(_table(found), "this" in texts)


@cache
def _words_table(slot: Words, role: str, plural: bool) -> Table:
    others: dict[str, Mapping[str, Sequence[str]]] = {
        "after": english.SIDE_AFTER,
        "noun": english.SIDE_AS_NOUN,
    }
    found: list[Spelling] = []
    for value, texts in slot.spellings.items():
        sides = [text for name in texts for text in others.get(role, {}).get(name, ())]
        for text in sides if role else texts:
            spellings = _spellings(text.casefold(), value, plural=plural)
            # "Your opponent's" can describe a noun, but cannot be one.
            found += [one for one in spellings if one.words and not (role == "noun" and one.looseness)]
    return _table(found)


def _item(phrase: Phrase, piece: Piece, first: bool, gains: bool, before_word: bool) -> Item:
    if not piece.slot:
        texts = [(word + end).casefold() for word in piece.spellings for end in ("", piece.plural)]
        return _word(tuple(dict.fromkeys(texts)), phrase.kind, first)
    name, _, role = piece.slot.partition("__")
    slot = phrase.slots[name]
    if isinstance(slot, Words):
        return Blank(name, slot, table=_words_table(slot, role, bool(piece.plural)))
    return Blank(name, slot, role or "gain" * gains, before_word=before_word)


def _is_a_word(phrase: Phrase, piece: Piece) -> bool:
    return isinstance(phrase.slots.get(piece.slot), Words) or "".join(piece.spellings[:1]).isalpha()


def _items(phrase: Phrase, template: str) -> tuple[Item, ...]:
    parts = parts_of(template)
    pieces = [piece for part in parts for piece in part.pieces]
    gains = phrase.kind == "verb" and any({*piece.spellings} & {"give", *english.GETS} for piece in pieces)
    worded = [_is_a_word(phrase, piece) for piece in pieces[1:]] + [False]
    made = (_item(phrase, piece, not at, gains, worded[at]) for at, piece in enumerate(pieces))
    items: list[Item] = []
    open_run = False
    for part in parts:
        run = tuple(next(made) for _ in part.pieces)
        if not part.optional:
            items += run
        elif open_run and part.slots and isinstance(last := items[-1], Options):
            items[-1] = Options((*last.runs, run))
        else:
            items.append(Options((run,)))
        open_run = part.optional and bool(part.slots)
    return tuple(items)


@cache
def wordings_of(phrase: Phrase) -> tuple[Wording, ...]:
    templates = dict.fromkeys(phrase.forms, 0)
    for form in phrase.forms:
        for other in _other_templates(phrase, form):
            # The amount of "draw cards equal to ..." is printed there, so that wording is a declared one.
            moved = {with_amount_after(form, name) for name in phrase.slots}
            templates.setdefault(other, int(other.replace("__equal", "") not in moved))
    return tuple(_wording(_items(phrase, template), looseness) for template, looseness in templates.items())


def _wording(items: tuple[Item, ...], looseness: int) -> Wording:
    tables = [
        item.table
        for item in items
        if isinstance(item, Blank) or (isinstance(item, Word) and not item.is_this)
    ]
    return Wording(items, looseness, tuple(frozenset(table) for table in tables if table and "" not in table))


def own_words(phrase: Phrase) -> list[str]:
    """The words of a phrase's templates, in order."""
    text = re.sub(r"\{\w+\}|\[e?s\]", " ", " ".join(phrase.forms))
    return [word for word in words_of(text) if word[0].isalpha()]


class Lexicon:
    """What is looked up about a whole vocabulary."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.slots = {kind: OneOf(*vocabulary.written(kind)) for kind in KINDS}
        self.slots["duration"] = OneOf(*vocabulary.of_kind("duration"))
        self.plain_verbs = OneOf(*(verb for verb in vocabulary.written("verb") if not verb.holds_effects))
        self.words = {word for phrase in vocabulary for word in own_words(phrase)}
        for slot in {slot for phrase in vocabulary for slot in phrase.slots.values()}:
            self.words.update(words_of(slot.describe()) if isinstance(slot, Words) else ())


@cache
def lexicon_of(vocabulary: Vocabulary) -> Lexicon:
    return Lexicon(vocabulary)


@cache
def starting_with(slot: Slot) -> dict[str, list[tuple[Phrase, Wording]]]:
    """The wordings of a slot's phrases by their first word, or under "" if that can be any."""
    index: dict[str, list[tuple[Phrase, Wording]]] = {}
    for phrase in slot.phrases:
        for wording in wordings_of(phrase):
            head = wording.items[0]
            fixed = isinstance(head, Word) and not head.is_this and "" not in head.table
            for word in head.table if fixed and isinstance(head, Word) else [""]:
                index.setdefault(word, []).append((phrase, wording))
    return index
