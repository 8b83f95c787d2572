"""The shared grammar with one game's words in it. Only this module knows Lark."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from typing import Any

from lark import GrammarError, Lark, Token, Tree, UnexpectedEOF, UnexpectedToken
from lark.lexer import Lexer

from overhand.cards.phrases import Phrase, Vocabulary
from overhand.cards.problems import Unreadable
from overhand.cards.slots import Number, OneOf, Slot, Words
from overhand.cards.spelling import fold, near, quote
from overhand.cards.templates import TOKEN, Form, Piece

_FIXED = {",": "_COMMA", ":": "_COLON", ";": "_SEMICOLON"} | {
    word: f"_{word.upper()}" for word in ("if", "while", "then", "and")
}
_OPEN = {"NUMBER": "a number", "NAME": "a name in double quotes"}


@dataclass(frozen=True)
class Node:
    """A rule that matched. `meaning` is the phrase and its written slots, or the word, that it stands for."""

    rule: str
    children: tuple[Any, ...]
    meaning: Any = None


class _Pretokenized(Lexer):
    def __init__(self, _: object) -> None:
        pass

    def lex(self, tokens: Any) -> Iterator[Token]:  # type: ignore[override]
        yield from tokens


class Grammar:
    """Parses sentences. LALR is quick, but blind to what needs more than one word of lookahead, so
    Earley's algorithm has the last word on whatever LALR refuses.
    """

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._terminals = dict(_FIXED)
        self._spellings = {terminal: word for word, terminal in _FIXED.items()}
        self._aliases: dict[Any, str] = {}
        self._shared: dict[str, str] = {}
        self._names = {phrase: f"{phrase.kind}_{number}" for number, phrase in enumerate(vocabulary)}
        rules = {
            f"?{kind}": self._either([phrase for phrase in vocabulary.listed if phrase.kind == kind])
            for kind in ("keyword", "trigger", "cost", "condition", "verb")
        }
        for phrase, name in self._names.items():
            if phrase.forms:
                rules[name] = " | ".join(self._form(phrase, form) for form in phrase.forms)
                rules |= {shared: body for body, shared in self._shared.items()}
        self._meanings = {name: meaning for meaning, name in self._aliases.items()}
        # Falling priorities: where two phrases read alike, the one that was declared first wins.
        lines = [f"{name}.{len(rules) - place}: {body}" for place, (name, body) in enumerate(rules.items())]
        shared = files(__package__).joinpath("grammar.lark").read_text(encoding="utf-8")
        self._source = "\n".join([shared, *lines, "%declare " + " ".join(self._terminals.values())])

    @cached_property
    def _lalr(self) -> Lark | None:
        try:
            return Lark(self._source, parser="lalr", lexer=_Pretokenized)
        except GrammarError:
            return None

    @cached_property
    def _earley(self) -> Lark:
        return Lark(self._source, parser="earley", lexer=_Pretokenized, ambiguity="explicit")

    def _either(self, phrases: Sequence[Phrase]) -> str:
        return " | ".join(self._names[phrase] for phrase in phrases if phrase.forms) or "NOTHING"

    def _alias(self, meaning: object) -> str:
        return self._aliases.setdefault(meaning, f"meaning_{len(self._aliases)}")

    def _rule(self, body: str, prefix: str) -> str:
        return self._shared.setdefault(body, f"{prefix}_{len(self._shared)}")

    def _literal(self, text: str) -> str:
        terminals = []
        for word in TOKEN.findall(text):
            terminals.append(self._terminals.setdefault(fold(word), f"_W{len(self._terminals)}"))
            self._spellings.setdefault(terminals[-1], word)
        return " ".join(terminals)

    def _form(self, phrase: Phrase, form: Form) -> str:
        body = [self._slot(phrase.slots[piece.slot]) if piece.slot else self._word(piece) for piece in form]
        written = tuple(piece.slot for piece in form if piece.slot)
        return f"{' '.join(body)} -> {self._alias((phrase, written))}"

    def _word(self, piece: Piece) -> str:
        spellings = dict.fromkeys(word + end for word in piece.spellings for end in ("", piece.plural))
        body = " | ".join(map(self._literal, spellings))
        return body if len(spellings) == 1 else self._rule(body, "_word")

    def _slot(self, slot: Slot) -> str:
        if isinstance(slot, Words):
            options = [f"{self._literal(word)} -> {self._alias(word)}" for word in slot.words]
        elif isinstance(slot, Number):
            options = ["NUMBER", self._either(slot.phrases)]
            if slot.signed:
                options = [
                    f"{self._literal('+')} NUMBER",
                    f"{self._literal('-')} NUMBER -> minus",
                    options[1],
                ]
        else:
            options = [self._either(slot.phrases) if isinstance(slot, OneOf) else "NAME"]
        return self._rule(" | ".join(options), "slot")

    def parse_quickly(self, words: Sequence[str]) -> Node | None:
        """One reading of a sentence, if LALR finds one."""
        try:
            return self._node(self._lalr.parse(self._tokens(words)), {}) if self._lalr else None
        except UnexpectedToken:
            return None

    def parse(self, words: Sequence[str]) -> Node:
        """A sentence's tree. Where it has several readings, a node "_ambig" holds them."""
        try:
            return self._node(self._earley.parse(self._tokens(words)), {})
        except UnexpectedToken as error:
            word = error.token.value
            raise Unreadable(
                f"{quote(word)} is not understood there. {self._hint(word, error.expected)}"
            ) from None
        except UnexpectedEOF as error:
            raise Unreadable(f"The sentence stops short. {self._hint('', error.expected)}") from None

    def _tokens(self, words: Sequence[str]) -> Any:
        return [Token(self._terminal(word), word, start_pos=place) for place, word in enumerate(words)]

    def _terminal(self, word: str) -> str:
        if word[0] in "0123456789":
            return "NUMBER"
        return "NAME" if word[0] == '"' and len(word) > 1 else self._terminals.get(fold(word), "UNKNOWN")

    def _node(self, tree: Tree[Token], made: dict[int, Node]) -> Node:
        if id(tree) not in made:
            parts = [
                self._node(part, made) if isinstance(part, Tree) else str(part) for part in tree.children
            ]
            if tree.data == "_ambig":
                parts.sort(key=self._rank)
            made[id(tree)] = Node(str(tree.data), tuple(parts), self._meanings.get(tree.data))
        return made[id(tree)]

    def _rank(self, node: Node | str) -> int:
        """How early the first phrase of a reading was declared."""
        while isinstance(node, Node):
            if isinstance(node.meaning, tuple):
                return list(self._names).index(node.meaning[0])
            node = node.children[0] if node.children else ""
        return -1

    def _hint(self, word: str, expected: Any) -> str:
        words = sorted({self._spellings[name] for name in expected if name in self._spellings}, key=fold)
        others = [text for name, text in _OPEN.items() if name in expected]
        if slip := near(word, words, likeness=0.6):
            return f"Did you mean {slip!r}?"
        *most, last = others + [repr(word) for word in words] or ["a full stop"]
        return f"Expected {', '.join(most)} or {last}." if most else f"Expected {last}."
