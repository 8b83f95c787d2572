"""A card as numbers, for learners. The columns depend on the game alone, so they suit any of its sets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from overhand.cards.format import CardFormat
from overhand.cards.parsed import Card
from overhand.cards.slots import ListOf, Number, Slot, Words


def feature_names(format: CardFormat) -> tuple[str, ...]:
    """A stat is named "cost" and a type "type=Spirit". "verb:draw" counts that word in the text,
    "verb:draw.n" adds up its numbers, and "side=enemy" counts a word that fills a slot."""
    names = [f"type={type.name}" for type in format.types]
    for column in format.columns:
        names += _slot_names("", column.name, column.slot)
    for phrase in format.vocabulary:
        names.append(word := f"{phrase.kind}:{phrase.id}")
        for name, slot in phrase.slots.items():
            names += _slot_names(f"{word}.", name, slot)
    return tuple(dict.fromkeys(names))


def card_features(format: CardFormat, cards: Sequence[Card]) -> NDArray[np.float32]:
    """(cards, features)"""
    places = {name: place for place, name in enumerate(feature_names(format))}
    features = np.zeros((len(cards), len(places)), np.float32)
    for row, card in zip(features, cards, strict=True):
        for name, amount in _amounts(card):
            if name in places:  # names of cards and labels have no column
                row[places[name]] += amount
    return features


def _slot_names(owner: str, name: str, slot: Slot) -> list[str]:
    if isinstance(slot, Words):
        return [f"{name}={word}" for word in slot.words]
    if isinstance(slot, ListOf):
        return [owner + name, *_slot_names(owner, name, slot.item)]
    return [owner + name] if isinstance(slot, Number) else []


def _amounts(card: Card) -> Iterator[tuple[str, int]]:
    yield f"type={card.type}", 1
    for column, value in card.columns:
        yield from _slot_amounts("", column, value)
    for term in card.walk():
        yield (word := f"{term.kind}:{term.id}"), 1
        for name, value in term.args:
            yield from _slot_amounts(f"{word}.", name, value)


def _slot_amounts(owner: str, name: str, value: Any) -> Iterator[tuple[str, int]]:
    if isinstance(value, int):
        yield owner + name, value
    elif isinstance(value, str):
        yield f"{name}={value}", 1
    elif isinstance(value, tuple):
        yield owner + name, len(value)
        for item in value:
            yield from _slot_amounts(owner, name, item)
