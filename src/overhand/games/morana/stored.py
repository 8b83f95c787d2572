"""Stored cards may have text that does nothing, which a new sheet is refused for (card.no-effect)."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import fields
from functools import cached_property
from typing import Any

from overhand.cards import Card, CardFormat, Deck
from overhand.errors import CardError
from overhand.games.morana.checks import check_bands


class ForgivingFormat(CardFormat):
    """A format that opens every pack that any release has stored."""

    def restore_decks(
        self, version: Any, rows: Any, lists: Sequence[Any]
    ) -> tuple[tuple[Card, ...], tuple[Deck, ...]]:
        try:
            return super().restore_decks(version, rows, lists)
        except CardError:
            return self._lenient.restore_decks(version, rows, lists)

    @cached_property
    def _lenient(self) -> CardFormat:
        vocabulary = deepcopy(self.vocabulary)
        for kind, id in ("selector", "it"), ("selector", "them"), ("condition", "did"):
            vocabulary.phrase(kind, id).follows = ()
        vocabulary.phrase("verb", "move").check = None
        parts = {field.name: getattr(self, field.name) for field in fields(self)}
        parts.update(vocabulary=vocabulary, check_card=check_bands)
        return CardFormat(**parts)
