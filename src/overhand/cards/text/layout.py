"""A card's text to its sentences: lines, bullets, reminder text, and "it" for the card itself."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from overhand.cards.phrases import Phrase, Vocabulary
from overhand.cards.problems import Unreadable
from overhand.cards.schema import CardType
from overhand.cards.spelling import tidy
from overhand.cards.templates import TOKEN
from overhand.cards.text.english import DETERMINERS, NUMBERS, RULE_WORDS, words_of
from overhand.cards.text.matching import Context, self_references

_BULLET = re.compile(r"^(?:[•·▪●◦*]\s*|-\s+|[0-9][.)]\s+)")
_CHOICE = re.compile(r"\b(?:choose|pick|select) (?:one|1)(?: of the following)?\s*[:.-]*$", re.IGNORECASE)
_REMARK = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_COST_TO = re.compile(r"(?i)(?:((?:pay|spend) \w+ \w+|skip [\w' ]+?) to|(instead of \w+),) (.+)")
# "When it is damaged" could be a state, and "at the end of the turn" could be just this once.
_TRIGGER_LAST = re.compile(
    r"(?i)([^:,]+?),? "
    r"((?:whenever|each time|after|when(?!.* (?:is|are|has|have) )|at the \w+ of each) [^:,]+)"
)
# In these, "the" or "enemy" names no other unit.
_PLACE = re.compile(
    r"(?i)(?:(?:the|a|your) )?(?:(?:own|enemy|opponent)(?:'s)? )?(?:(?:far|near|front|back) )?"
    r"(?:row|side|field|board|battlefield)\b"
)
_LASTS = re.compile(
    r"(?i)(^|[.:] )((?:(?!\b(?:then|if)\b)[^.])+)\. (?:(?:the|this|that) (?:bonus|effect|change|boost)|this)"
    r" lasts (until [\w' ]+|(?:for )?this turn)(?=\.|$)"
)
_THEY = re.compile(
    r"(?i)(\b(?:your|the) opponent\b(?:(?!\b(?:players?|controls)\b)[^.])*\. (?:then )?)"
    r"they (draw|discard)\b"
)
_MODE_NAME = r"[A-Z][a-z]+(?: [A-Z][a-z]+)?: "
_FELLS = ("defeats", "destroys", "kills")
_CARRIES_ON = [(word,) for word in ("gets", "gains", "heals", "evolves", "may", "can", "permanently")]
_FILLER = frozenset(
    words_of(
        "a an the this that it its it's is are be been by of to from for in with and or as has have s ' "
        "card unit creature them they their you your can will does do"
    )
)
_DENIALS = frozenset(("cannot", "can't", "not", "never", "no", "doesn't"))


def by_line(text: str) -> str:
    """`text` with a full stop for each line break or bullet after an ability, and "; or" between modes."""
    joined, modes = "", 0
    for line in filter(None, map(tidy, re.sub(r"(?=[•▪●◦])", "\n", text).splitlines())):
        bare = _BULLET.sub("", line)
        if _CHOICE.search(joined):
            joined, modes = f"{joined.rstrip(' :.-')}: {bare}", 1 + (bare != line)
        elif modes and (bare != line or modes == 1):
            joined = re.sub(r"(?i)[ .,;]*(?:\bor)?$", "", joined) + "; or " + re.sub(r"(?i)^or\b", "", bare)
        else:
            joined += (" " if joined.endswith((",", ":", ";")) else ". ") + bare
            modes = 0
    return joined


def is_wrapped(text: str) -> bool:
    """Whether the lines of `text` look like one paragraph that was too wide for its cell."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if any(map(_BULLET.match, lines)):
        return False
    return all(line[0].islower() or before[-1] in ".,:;" for before, line in pairwise(lines))


def with_sentences_apart(text: str) -> str:
    """`text` with what one sentence owes to the next in its place: a duration, and who "they" are."""

    def joined(found: re.Match[str]) -> str:
        opening, effects, duration = found.groups()
        return opening + "; or ".join(f"{mode} {duration}" for mode in effects.split("; or "))

    return _THEY.sub(r"\1your opponent \2s", _LASTS.sub(joined, text))


def with_modes_plain(text: str) -> str:
    """`text` with "choose one" in those words, and without the names of the modes if each has one."""
    text = re.sub(r"(?i)\b(?:choose|pick|select) one(?: of the following)?(?= ?[:-])", "choose one", text)
    named = rf"(?<=choose one: ){_MODE_NAME}[^.:]+(?:; or {_MODE_NAME}[^.:]+)+(?=\.|$)"
    return re.sub(named, lambda found: re.sub(rf"(^|; or ){_MODE_NAME}", r"\1", found[0]), text)


def _stem(word: str) -> str:
    return "not" if word in _DENIALS else re.sub(r"(ing|ed|ies|es|s|y|e)$", "", word)[:6]


def _reminds(vocabulary: Vocabulary, phrase: Phrase, remark: str, before: tuple[str, ...]) -> bool:
    """Whether each sentence of a remark only says again what the phrase means."""
    known = {
        _stem(word) for word in (*words_of(f"{phrase.outline} {phrase.meaning} {phrase.reminder}"), *before)
    }
    verbs = {_stem(word) for verb in vocabulary.written("verb") for word in words_of(verb.outline)[:1]}
    for sentence in filter(str.strip, re.split("[.;]", remark)):
        words = [word for word in words_of(sentence) if word not in _FILLER and word[0].isalnum()]
        strange = [word for word in words if _stem(word) not in known]
        if len(strange) * 4 > len(words) or any(
            word in RULE_WORDS | _DENIALS or word in NUMBERS or word.isdigit() or _stem(word) in verbs
            for word in strange
        ):
            return False
    return True


def without_reminders(vocabulary: Vocabulary, text: str) -> str:
    """`text` without the remarks in brackets that explain the keyword just before them."""

    def drop(found: re.Match[str]) -> str:
        remark = found[1] or found[2] or ""
        if len(re.findall(r"[^\W\d_]{2,}", remark)) < 2 or text[found.end() :].lstrip().startswith(":"):
            return found[0]
        before = words_of(re.split(r"[.:]", text[: found.start()].rstrip(" ."))[-1])[-7:]
        named = [
            phrase
            for phrase in (*vocabulary.of_kind("keyword"), *vocabulary.of_kind("verb"))
            if (label := re.search(r"\b[A-Z][\w-]+", phrase.outline))
            and label[0].casefold() in before
            and (phrase.kind == "keyword" or label.start() == 0)
        ]
        numbers = tuple(word for word in before if word.isdigit())
        if not any(_reminds(vocabulary, phrase, remark, numbers) for phrase in named):
            return found[0]
        return "." if remark.rstrip().endswith(".") or re.match(r"\s*[A-Z]", text[found.end() :]) else ""

    return _REMARK.sub(drop, text)


def sentences_of(text: str) -> Iterator[str]:
    text = re.sub(r"(?i)\.\s*or\b,?", "; or", text)
    text = re.sub(r"(?i)\b(you)'re\b", r"\1 are", text)
    text = re.sub(r"(?i)[;,] (?=otherwise\b)", ". ", text)
    text = re.sub(r"\.\)\.?(?= |$)", ").", text)
    remarks = [range(*found.span()) for found in _REMARK.finditer(text)]
    start = 0
    for token in TOKEN.finditer(text + " ."):
        if token[0] == "." and not any(token.start() in remark for remark in remarks):
            if sentence := text[start : token.start()].strip():
                yield from _clauses(re.sub(r"(?i)^then\b,?\s*(?=\S)", "", sentence))
            start = token.end()


def _clauses(sentence: str) -> list[str]:
    """ "A, then if C, B" is two sentences, unless something in A could reach over B too."""
    first, *rest = re.split(r"(?i)(?: then| and|;),? (?=if\b)", sentence, maxsplit=1)
    first = first.rstrip(",; ").removesuffix(" and").rstrip(",")
    nested = re.search(r"(?i)\b(if|may|choose|while|until)\b", first)
    return [first, *rest] if rest and first and not nested else [sentence]


def unquoted(type: CardType, text: str) -> str:
    """An attached card gives its text to its host, so `The wielder gains "X"` says no more than X."""
    hosts = "|".join(map(re.escape, type.this))
    besides = r'(?:(?!\b(?:if|while|when\w*|as long as)\b)[^.:"])+?'
    found = re.match(
        rf'(?i)((?:[^:"]*\.)? ?)(?:(?:{hosts})|((?:{hosts}) {besides}),? and) (?:gains|gets|has):? '
        r'"([^"]*[:,][^"]*)"(?=\.|$)',
        text,
    )
    if not (found and type.attached and hosts):
        return text
    return f"{found[1]}{found[2] + '. ' if found[2] else ''}{found[3]}.{text[found.end() :]}"


def head_first(sentence: str) -> str:
    """A sentence that ends in its trigger, or joins its cost on with "to", in the usual order; or else ""."""
    if found := _COST_TO.fullmatch(sentence):
        return f"{found[1] or found[2]}: {found[3]}"
    found = _TRIGGER_LAST.fullmatch(sentence)
    # After several effects, the trigger could be that of all or of the last.
    return f"{found[2]}, {found[1]}" if found and not re.search(r"(?i)\b(and|then)\b", found[1]) else ""


def _with_subject_repeated(context: Context, sentence: str) -> str:
    """In "This has Ward while it is ...", "it" is this card, since nothing else is named."""
    found = re.search(r"(?i)\b(?:while|as long as|when|whenever|after|each time) (it)\b", sentence)
    words = words_of(sentence[: found.start()]) if found else ()
    words = words[2:] if words[:2] == ("passive", ":") else words
    for subject in (*self_references(context, in_trigger=False), ("this",)):
        if found and words[: len(subject)] == subject and set(DETERMINERS).isdisjoint(words[len(subject) :]):
            return f"{sentence[: found.start(1)]}this{sentence[found.end(1) :]}"
    return sentence


_SET_PHRASE = re.compile(
    r"(?i)its (?:(?:far|near) row|(?:spd|def) instead of|def blocks)|(?<=instead of )its atk"
    r"|(?<=until )it evolves"
    r"|(?:(?<=atk )|(?<=spd )|(?<=def )|(?<=exp )|(?<=level )|(?<=counters ))it had"
)
"""Where "it" is a word of a template, and names nobody."""


def with_it_resolved(context: Context, sentence: str) -> str:
    """In "When this attacks, it gets ...", "it" is this card, whatever else the game uses the word for."""
    sentence = _with_subject_repeated(context, sentence)
    tokens = list(TOKEN.finditer(sentence))
    words = tuple(token[0].casefold() for token in tokens)
    pronouns = [at for at, word in enumerate(words) if word in ("it", "its")]
    if not pronouns or "," not in words:
        return sentence
    subjects = [
        (opener, at + 1 + len(subject))
        for at, opener in enumerate(words[: pronouns[0]])
        if opener in ("when", "whenever", "after", "if", "while", "time", "as", "play", "of")
        for subject in (("this",), *self_references(context, in_trigger=True))
        if words[at + 1 : at + 1 + len(subject)] == subject
    ]
    ends = [
        end
        for opener, end in subjects
        if words[end].endswith(("s", "ed", "n't", "did"))
        or (opener, words[end]) in (("play", ","), ("of", "'"))
    ]
    if not ends or "," not in words[ends[0] :]:
        return sentence
    comma = words.index(",", ends[0])
    for at in reversed(pronouns):
        others = [place for place in range(ends[0], at) if words[place] in DETERMINERS]
        others = [place for place in others if not _PLACE.match(sentence, tokens[place].start())]
        if words[at + 1 : at + 2] in (("owner",), ("controller",), ("own",)):
            continue
        if words[at + 1 : at + 3] in (("next", "turn"), ("next", "go")):
            continue
        if _SET_PHRASE.match(sentence, tokens[at].start()):
            continue
        # A unit that has just been defeated gains nothing and chooses nothing.
        if at == comma + 1 and words[ends[0]] in _FELLS and words[at + 1 : at + 2] in _CARRIES_ON:
            others = []
        # Damage to "it" may be meant for whoever else took part.
        if not others and words[at - 2 : at] != ("damage", "to"):
            own = "this" if words[at] == "it" else "this's"
            sentence = sentence[: tokens[at].start()] + own + sentence[tokens[at].end() :]
        elif not others or (others[-1] < comma and at == comma + 1):
            raise Unreadable("'It' could be this card or the other one. Write 'this', or name the other.")
    return sentence
