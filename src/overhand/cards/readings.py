"""How a game's bundled cards were read, kept beside them so that loading them needs no parser.

Getting the parser ready takes longer than all the rest of making a game.
"""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from overhand.cards.parsed import Ability, Card, Term
from overhand.cards.phrases import Vocabulary

FILE_NAME = "readings.json"


class Reading(NamedTuple):
    keywords: tuple[Term, ...]
    abilities: tuple[Ability, ...]


class Readings:
    """Those in a game's `data` folder, or none if it has no such file."""

    def __init__(self, vocabulary: Vocabulary, data: Path) -> None:
        path = data / FILE_NAME
        entries = json.loads(path.read_text(encoding="utf-8")) if path.exists() else []
        self._vocabulary = vocabulary
        self._entries = {(entry["name"], entry["type"]): entry for entry in entries}

    def of(self, name: str, type: str, text: str, card_set: Collection[tuple[str, str]]) -> Reading | None:
        """Text can name other cards, so the names and types of the whole `card_set` must be as bundled."""
        entry = self._entries.get((name, type))
        if not entry or text not in entry["texts"] or self._entries.keys() != set(card_set):
            return None
        try:
            abilities = tuple(Ability(*parts) for parts in self._loaded(entry["abilities"]))
            return Reading(self._loaded(entry["keywords"]), abilities)
        except KeyError:  # The vocabulary has changed, and the file has yet to be written again.
            return None

    def _loaded(self, value: Any) -> Any:
        if isinstance(value, list):
            return tuple(map(self._loaded, value))
        if not isinstance(value, dict):
            return value
        ((words, slots),) = value.items()
        phrase = self._vocabulary.phrase(*words.split())
        return phrase.term(**{slot: self._loaded(filling) for slot, filling in slots.items()})


def readings_text(vocabulary: Vocabulary, cards: Sequence[Card], typed: Iterable[str]) -> str:
    """The file for cards whose text was `typed` so. Stored games have it as printed, so it lists both."""

    def plain(value: Any) -> Any:
        if isinstance(value, Ability):
            return plain((value.trigger, value.costs, value.condition, value.effects, value.rider))
        if isinstance(value, tuple):
            return [plain(item) for item in value]
        if not isinstance(value, Term):
            return value
        slots = vocabulary.phrase(value.kind, value.id).slots
        written = {slot: plain(filling) for slot, filling in value.args if filling != slots[slot].default}
        return {f"{value.kind} {value.id}": written}

    entries = (
        {
            "name": card.name,
            "type": card.type,
            "texts": list(dict.fromkeys((text, card.text))),
            "keywords": plain(card.keywords),
            "abilities": plain(card.abilities),
        }
        for card, text in zip(cards, typed, strict=True)
    )
    return "[\n" + ",\n".join(json.dumps(entry, ensure_ascii=False) for entry in entries) + "\n]\n"
