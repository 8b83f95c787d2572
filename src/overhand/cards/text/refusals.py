"""What to tell the writer of a sentence that has no reading."""

from __future__ import annotations

import difflib
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import Any

from overhand.cards.parsed import Ability, Term
from overhand.cards.phrases import Phrase
from overhand.cards.placement import Place, misplaced
from overhand.cards.printing import print_text
from overhand.cards.slots import Number, Slot, Words
from overhand.cards.spelling import quote
from overhand.cards.text.english import GETS, HAS, MECHANICS, NUMBERS, OPENERS, RULE_WORDS, SAME, words_of
from overhand.cards.text.sentences import Sentence
from overhand.cards.text.wordings import own_words

MAX_MENDED = 60
"""Words in the longest sentence that is read again with a slip mended."""

_COMMON = frozenset(
    ("a", "an", "one", "the", "to", "of", "your", "you", "this", "it", "its", "for", "from", "in")
)
_ORDINARY = (
    _COMMON | RULE_WORDS | SAME.keys() | NUMBERS.keys() | {"that", "they", "them", "with", "and", "or"}
)
_LIGHT_WORDS = _COMMON | NUMBERS.keys() | {"that", "which"}
_BRACKETS = "Words in brackets are passed over only if they repeat what a keyword means."
_PLAYERS = {"they", "opponent", "controller", "owner", "player", "nobody", "ally", "enemy"}
"""An offer that drops one of these is about someone else."""
_POINTERS = ("this", "it", "its", "their")
"""An offer that drops one of these is about another card."""
_TOTALS = ("both", "either", "neither")
_ALIKE = dict.fromkeys(("allied", "allies", "friendly"), "ally") | {"enemies": "enemy"}
_SEVERAL = ("two", "three", "four", "five", "2", "3", "4", "5")
_DENIALS = ("no", "not", "never", "cannot", "without", "except")
_QUALIFYING = ("that", "which", "with", "whose", "for", "if", "and", "then", "in", "on", "at", "from", ",")
"""A sentence that is cut before one of these still has its verb and its object."""
_LIGHT_VERBS = ({"give", "grant", "add", *GETS, *HAS}, {"deal", "take"})
"""Verbs that say little without their object."""

Works = Callable[[str], bool]
"""Whether a sentence could stand in place of the refused one."""


def known_gap(sentence: Sentence) -> str:
    """What the game says of a mechanic that it lacks, if the sentence asks for one."""
    gaps = sentence.vocabulary.missing.items()
    return next((why for words, why in gaps if re.search(rf"(?i)\b(?:{words})(?!\w)", sentence.text)), "")


def explain(sentence: Sentence, works: Works) -> str:
    at, words = sentence.reached, sentence.words
    if gap := known_gap(sentence):
        return gap
    for word in words:
        if word in MECHANICS and word not in sentence.lexicon.words:
            return f"This game's cards have no words for {MECHANICS[word]}."
    if words[at] == "random" and words[at - 1] in _SEVERAL:
        return "Chance picks one target at a time, perhaps the same one. Repeat the effect with 'a random'."
    if words[0] == "(" and words[sentence.size - 1] == ")":
        return f"{_BRACKETS} If they are no rule, leave them out."
    problem = "The sentence stops short."
    if at < sentence.size:
        rest = sentence.text[sentence.tokens[at].start() :]
        problem = f"{quote(rest)} is not understood{' there' * bool(at)}."
        if words[at] in ("(", "["):
            problem += f" {_BRACKETS}"
            if works(shorter := sentence.text[: sentence.tokens[at].start()].strip()):
                return f"{problem} If they are no rule, write {shorter + '.'!r}"
    if sentence.size <= MAX_MENDED and (mended := next(filter(works, _respelled(sentence)), None)):
        return f"{problem} Did you mean {mended + '.'!r}?"
    if words[0] in OPENERS[:2] and not sentence.heads():
        return f"{problem} This game has no such trigger. {sentence.openings()}".strip()
    offers = chain(_shortened(sentence), _examples(sentence)) if sentence.size <= MAX_MENDED else ()
    fair = (text for text in offers if _is_near(sentence, text) and not _drops_a_rule(sentence, text))
    if offer := next((text for text in fair if works(text[:-1])), None):
        return f"{problem} The nearest sentence that works is {offer!r}"
    return f"{problem} If no wording on the game's page of words fits, its cards have no such mechanic."


def _shortened(sentence: Sentence) -> Iterator[str]:
    """The sentence without the word that is not understood, or without the qualifier that has it."""
    text, tokens, at = sentence.text, sentence.tokens, sentence.reached
    if at < sentence.size and sentence.words[at].isalpha() and sentence.words[at] not in _DENIALS:
        yield f"{text[: tokens[at].start()]}{text[tokens[at].end() :].lstrip()}".rstrip(" ,") + "."
    for the in (
        place for place in (at, at - 1) if sentence.words[place] == "the" and place + 2 < sentence.size
    ):
        rest = text[tokens[the + 2].start() :]
        yield f"{text[: tokens[the].start()]}{'an' if rest[0] in 'aeiou' else 'a'} {rest}."
    for cut in range(min(at, sentence.size - 1), max(0, at - 4), -1):
        if sentence.words[cut] in _QUALIFYING:
            yield text[: tokens[cut].start()].rstrip(" ,") + "."


def _meaning(words: Sequence[str]) -> set[str]:
    """The words that carry a sentence's meaning, each in one form."""
    kept = (word for word in words if word.isalpha() and word not in _LIGHT_WORDS)
    return {"give" if word in _LIGHT_VERBS[0] else _ALIKE.get(word, word.removesuffix("s")) for word in kept}


def _body(sentence: Sentence) -> int:
    """Where the words after the trigger and the costs start."""
    return max((head.end for head in sentence.heads()), default=0)


def _is_near(sentence: Sentence, offer: str) -> bool:
    """Whether `offer` keeps most of what the sentence says after its head, and adds next to nothing."""
    said, offered = _meaning(sentence.words[_body(sentence) :]), _meaning(words_of(offer))
    added = offered - _meaning(sentence.words)
    turns_on_this = "this" in words_of(offer) and {"this", "it"}.isdisjoint(sentence.words)
    if turns_on_this or (added and said - offered) or (said - offered) & _PLAYERS:
        return False
    return 3 * len(said & offered) >= 2 * len(said) > 0 and len(added) <= 1


def _drops_a_rule(sentence: Sentence, offer: str) -> bool:
    """Whether `offer` lacks a word that means something in this game, such as "may", "next" or "hand"."""
    said, offered = sentence.words[_body(sentence) :], words_of(offer)
    if any(word in said and word not in offered for word in _POINTERS):
        return True
    lost = _meaning(said) - _meaning(offered)
    lost |= {"additional"} if "extra" in lost and "additional" not in offered else set()
    return not lost.isdisjoint(_meaning([*sentence.lexicon.words, *RULE_WORDS, *_TOTALS]) - {"give"})


def _respelled(sentence: Sentence) -> Iterator[str]:
    """The sentence with one slip of the keyboard mended, or with an article that it lacks."""
    known = sorted(sentence.lexicon.words)
    strange = [at for at, word in enumerate(sentence.words) if word.isalpha() and word not in _ORDINARY]
    for at in [at for at in strange if sentence.words[at] not in known and at >= sentence.reached][:2]:
        token = sentence.tokens[at]
        for word in difflib.get_close_matches(sentence.words[at][:40], known, n=2, cutoff=0.75):
            if word[0] == sentence.words[at][0] and abs(len(word) - len(token[0])) <= 1:
                spelled = word.capitalize() if token[0].istitle() else word
                yield sentence.text[: token.start()] + spelled + sentence.text[token.end() :]
    for token in sentence.tokens[max(1, sentence.reached - 2) : sentence.reached + 1]:
        article = "an" if token[0][0] in "aeiou" else "a"
        yield f"{sentence.text[: token.start()]}{article} {sentence.text[token.start() :]}"


def _likeness(phrase: Phrase, said: set[str]) -> float:
    """How much of a phrase a sentence has: nothing, unless it has the phrase's verb."""
    words = [word for word in own_words(phrase) if word not in _COMMON]
    verbs = next((verbs for verbs in _LIGHT_VERBS if words[:1] and words[0] in verbs), set(words[:1]))
    shared = (set(words) - verbs) & said
    if not verbs & said or (verbs in _LIGHT_VERBS and not shared and set(words) - verbs):
        return 0
    return 1 + len(shared) - len(set(words)) / 100


def _examples(sentence: Sentence) -> Iterator[str]:
    """Sentences of the phrases that are most like this one, with its own numbers and targets."""
    vocabulary, type = sentence.vocabulary, sentence.context.type
    said = {form for word in sentence.words for form in (word, word.removesuffix("s"))} - _COMMON
    phrases = [phrase for kind in ("verb", "keyword") for phrase in vocabulary.written(kind)]
    likeness = {phrase: _likeness(phrase, said) for phrase in phrases if not phrase.holds_effects}
    ranked = sorted(filter(likeness.get, likeness), key=lambda phrase: -likeness[phrase])
    heads = [match.value for match in sentence.heads() if not match.error][:1]
    headed = bool(heads)
    for trigger in () if headed else vocabulary.of_kind("trigger"):
        if (trigger.forms or trigger.id == type.implied) and not vocabulary.objection(
            trigger, type.name, None, ()
        ):
            term = _filled(sentence, trigger, Place(type.name))
            heads += [Ability(term, (), None, ())] if term else []
    for phrase in ranked[:4]:
        if phrase.kind == "keyword":
            if not headed and (term := _filled(sentence, phrase, Place(type.name))):
                yield print_text(vocabulary, [term], [], None)
            continue
        for head in heads:
            place = Place(type.name, head.trigger.id, tuple(cost.id for cost in head.costs))
            if not vocabulary.objection(phrase, *place) and (term := _filled(sentence, phrase, place)):
                yield print_text(
                    vocabulary, [], [Ability(head.trigger, head.costs, None, (term,))], type.implied
                )
                break


def _filled(sentence: Sentence, phrase: Phrase, place: Place) -> Term | None:
    values = {name: _value(sentence, slot, place) for name, slot in phrase.slots.items()}
    return None if None in values.values() else phrase.term(**values)


def _value(sentence: Sentence, slot: Slot, place: Place) -> Any:
    if isinstance(slot, Number):
        words = sentence.words[_body(sentence) :]
        numbers = [
            -int(word) if words[at - 1] == "-" else int(word)
            for at, word in enumerate(words)
            if word.isdecimal() and len(word) < 4
        ]
        fitting = [number for number in numbers if slot.low <= number <= slot.high]
        return fitting[-1] if fitting else min(max(slot.low, 1), slot.high)
    if isinstance(slot, Words):
        written = [word for word in slot.words if word.casefold() in sentence.words]
        return written[0] if written else slot.default or slot.words[0]
    found = [
        (match.end - at, match.value)
        for at in range(min(sentence.size, 40))
        for match in sentence.phrases(slot, at)
        if not match.error and not misplaced(sentence.vocabulary, match.value, place)
    ]
    if found or slot.default is not None:
        return max(found, key=lambda pair: pair[0])[1] if found else slot.default
    allowed = (
        one for one in slot.phrases if not one.follows and not sentence.vocabulary.objection(one, *place)
    )
    return next(filter(None, (_filled(sentence, phrase, place) for phrase in allowed)), None)
