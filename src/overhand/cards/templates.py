"""The notation in which a game writes a phrase: `draw {n} card[s]`, `heal {target} [{reach}]`, `a|an`."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache

TOKEN = re.compile(r'"[^"]*"|[0-9]+(?:\.[0-9]+)?|[^\W\d_]+(?:(?:-|\'(?![sS]\b))[^\W\d_]+)*|\S')
"""A name in quotes, a number, a word or a mark. Templates and card text are cut up alike."""

_PIECE = re.compile(r"(\s*)(?:(?:\{(\w+)\}|([^\W\d_][\w'|-]*(?<!-)))(?:\[(e?s)\])?|([0-9]+|\S))")


@dataclass(frozen=True)
class Piece:
    """A slot, or a word or mark in all its spellings, of which the first is printed."""

    space: str
    slot: str = ""
    spellings: tuple[str, ...] = ()
    plural: str = ""
    """The ending that is printed unless the number before it is 1."""


@dataclass(frozen=True)
class Part:
    """One piece that must be written, or the pieces of one pair of square brackets."""

    pieces: tuple[Piece, ...]
    optional: bool = False

    @property
    def slots(self) -> set[str]:
        return {piece.slot for piece in self.pieces if piece.slot}


@cache
def parts_of(template: str) -> tuple[Part, ...]:
    parts: list[Part] = []
    group: list[Piece] | None = None
    pending = ""
    for space, slot, word, plural, mark in _PIECE.findall(template):
        if mark == "[" and group is None:
            group, pending = [], space
        elif mark == "]" and group is not None:
            parts.append(Part(tuple(group), optional=True))
            group = None
        elif mark and mark in '[]{}.:"':
            raise ValueError(f"The template {template!r} cannot have {mark!r} there.")
        else:
            spellings = () if slot else tuple(word.split("|")) if word else (mark,)
            piece, pending = Piece(space or pending, slot, spellings, plural), ""
            if group is None:
                parts.append(Part((piece,)))
            else:
                group.append(piece)
    if group is not None:
        raise ValueError(f"The template {template!r} has an unclosed bracket.")
    return tuple(parts)


def slots_of(template: str, *, optional: bool = True) -> set[str]:
    """The slots that a template has, or only those that it cannot do without."""
    return {slot for part in parts_of(template) if optional or not part.optional for slot in part.slots}


def with_amount_after(template: str, slot: str) -> str:
    """The template for an amount that follows what it counts: "draw cards equal to ..."."""
    moved = re.sub(rf"\{{{slot}\}} ([^\W\d_][\w|-]*(?:\[e?s\])?)", rf"\1 {{{slot}}}", template)
    return re.sub(rf" (?:for|by) \{{{slot}\}}", f" {{{slot}}}", moved)


def plural_of(noun: str) -> str:
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def notation(template: str) -> str:
    """A template as the docs show it, with `<n>` for a slot."""
    return re.sub(r"\{(\w+)\}", r"<\1>", template)


@cache
def outline(template: str) -> str:
    """The same for a message, with one spelling of each word."""
    return re.sub(r"\|[\w'-]+", "", notation(template))
