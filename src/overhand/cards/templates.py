"""The notation in which a game writes a phrase: `draw {n} card[s]`, `heal {target} [{reach}]`, `a|an`."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import product

TOKEN = re.compile(r'"[^"]*"|[0-9]+(?:\.[0-9]+)?|[^\W\d_]+(?:[\'-][^\W\d_]+)*|\S')
"""A name in quotes, a number, a word or a mark. Templates and card text are cut up alike."""

_PIECE = re.compile(r"(\s*)(?:\{(\w+)\}|([^\W\d_][\w'|-]*(?<!-))(?:\[(e?s)\])?|([0-9]+|\S))")


@dataclass(frozen=True)
class Piece:
    """A slot, or a word or mark in all its spellings, of which the first is printed."""

    space: str
    slot: str = ""
    spellings: tuple[str, ...] = ()
    plural: str = ""
    """The ending that is printed unless the number before it is 1."""


Form = tuple[Piece, ...]
"""One way to write a phrase, with nothing optional left in it."""


def forms_of(template: str) -> list[Form]:
    """Each choice of the optional parts. The first that can say something is the one to print."""
    choices: list[list[Form]] = []
    group: list[Piece] | None = None
    pending = ""
    for space, slot, word, plural, mark in _PIECE.findall(template):
        if mark == "[" and group is None:
            group, pending = [], space
        elif mark == "]" and group is not None:
            has_slot = any(piece.slot for piece in group)
            choices.append([(), tuple(group)] if has_slot else [tuple(group), ()])
            group = None
        elif mark and mark in '[]{}.:"':
            raise ValueError(f"The template {template!r} cannot have {mark!r} there.")
        else:
            piece = Piece(space or pending, slot, () if slot else tuple((word or mark).split("|")), plural)
            pending = ""
            if group is None:
                choices.append([(piece,)])
            else:
                group.append(piece)
    if group is not None:
        raise ValueError(f"The template {template!r} has an unclosed bracket.")
    return [tuple(piece for part in parts for piece in part) for parts in product(*choices)]


def notation(template: str) -> str:
    """A template as the docs show it, with `<n>` for a slot."""
    return re.sub(r"\{(\w+)\}", r"<\1>", template)


def outline(template: str) -> str:
    """The same for a message, with one spelling of each word."""
    return re.sub(r"\|[\w'-]+", "", notation(template))
