"""Stored cards may have text that does nothing, which a new sheet is refused for (card.no-effect)."""

from copy import deepcopy
from dataclasses import fields
from functools import cached_property
from typing import Any

from overhand.cards import CardFormat, CardPack
from overhand.errors import CardError
from overhand.games.morana.checks import check_bands


class ForgivingFormat(CardFormat):
    """A format that opens every pack that any release has stored."""

    def restore(self, data: Any) -> CardPack:
        try:
            return super().restore(data)
        except CardError:
            return self._lenient.restore(data)

    @cached_property
    def _lenient(self) -> CardFormat:
        vocabulary = deepcopy(self.vocabulary)
        for kind, id in ("selector", "it"), ("selector", "them"), ("condition", "did"):
            vocabulary.phrase(kind, id).follows = ()
        vocabulary.phrase("verb", "move").check = None
        parts = {field.name: getattr(self, field.name) for field in fields(self)}
        return CardFormat(**parts | {"vocabulary": vocabulary, "check_card": check_bands})
