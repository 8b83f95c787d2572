"""How a game declares the columns and card types of its sheet."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from overhand.cards.parsed import Card
from overhand.cards.phrases import as_tuple
from overhand.cards.slots import Slot


@dataclass(frozen=True)
class CardType:
    """A value of the `type` column."""

    name: str
    meaning: str
    _: KW_ONLY
    implied: str | None = None
    """The trigger of text that names none."""
    requires: tuple[str, ...] = ()
    """Triggers that every card of this type must have."""
    this: tuple[str, ...] = ()
    """Other words for "this" on such a card: "this unit", "the wielder"."""
    attached: bool = False
    """Whether "this" is what the card is attached to or used by, so that the card's own name is not."""


@dataclass(frozen=True)
class Column:
    """A column besides `name`, `type` and `text`."""

    name: str
    slot: Slot
    meaning: str
    _: KW_ONLY
    on: str | Sequence[str] = ()
    """The types that have it, if not all do. The others leave it empty."""
    optional: bool = False
    """Whether it may be empty though its slot has no default."""
    aliases: tuple[str, ...] = ()
    """Other headings for it."""

    def applies_to(self, type: str) -> bool:
        return not self.on or type in as_tuple(self.on)

    @property
    def empty(self) -> Any:
        """What an empty cell holds."""
        return self.slot.blank if self.slot.default is None else self.slot.default

    @property
    def required(self) -> bool:
        return self.slot.default is None and not self.optional


@dataclass(frozen=True)
class Fault:
    """What a game's own check found. A check of the whole set names the `card`, if one is to blame."""

    message: str
    _: KW_ONLY
    column: str = "text"
    card: Card | None = None
