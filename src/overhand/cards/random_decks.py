"""Random legal decks, and small legal changes to a deck, from any game's `DeckRules`."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from overhand.cards.deck_rules import DeckRules, Section
from overhand.cards.parsed import Card, Deck
from overhand.errors import DeckError

if TYPE_CHECKING:
    from overhand.cards.format import CardFormat

ATTEMPTS = 200
"""A game's own check can only be tried, so a deck that fails it is drawn again this many times."""
RESIZING = 0.2
"""The share of changes that add or drop a card, in a section whose size is free."""

Sections = dict[str, list[Card]]


def random_deck(
    format: CardFormat, cards: Sequence[Card], rng: np.random.Generator, *, keep: Sequence[Card] = ()
) -> Deck:
    """A legal deck of these cards. It has all of `keep`, which lists a card once for each copy."""
    rules, breach = format.deck_rules, ""
    for attempt in range(ATTEMPTS):
        # A set with few cards, or with cards that fill the engine's tables, needs a small and uniform deck.
        deck = deck_of(_dealt(rules, cards, rng, keep, compact=attempt >= ATTEMPTS // 10))
        breach = next((message for _, message in rules.breaches(deck)), "")
        if not breach and not Counter(keep) - Counter(deck.cards):
            return deck
    raise DeckError(f"No legal deck was found. {breach or 'It has no room for all the cards to keep.'}")


def changed_deck(
    format: CardFormat,
    cards: Sequence[Card],
    deck: Deck,
    rng: np.random.Generator,
    changes: int = 1,
    *,
    keep: Sequence[Card] = (),
) -> Deck:
    """The deck after so many legal changes, each of which swaps, adds or drops one copy of a card.

    No change takes away a copy that `keep` lists. A deck that allows no change comes back as it is.
    """
    kept = Counter(keep)

    def walk(rules: DeckRules, deck: Deck) -> Deck:
        for _ in range(changes):
            tries = (_changed_once(rules, cards, deck, rng) for _ in range(ATTEMPTS))
            fitting = (new for new in tries if new != deck and not (kept and kept - Counter(new.cards)))
            deck = next((new for new in fitting if is_legal(rules, new)), deck)
        return deck

    # A game's own check is slow and seldom fails, so at first it sees only the result.
    changed = walk(replace(format.deck_rules, check=None), deck)
    return changed if is_legal(format.deck_rules, changed) else walk(format.deck_rules, deck)


def is_legal(rules: DeckRules, deck: Deck) -> bool:
    in_place = all(section.takes(card) for section in rules.sections for card in deck[section.name])
    return in_place and next(rules.breaches(deck), None) is None


def deck_of(sections: Mapping[str, Iterable[Card]], name: str = "random") -> Deck:
    """The deck with these cards in each section. It is not checked."""
    in_order = (tuple(sorted(held, key=lambda card: card.index)) for held in sections.values())
    return Deck(name, tuple(zip(sections, in_order, strict=True)))


def sections_of(deck: Deck) -> Sections:
    """A copy to edit, which `deck_of` takes."""
    return {name: list(held) for name, held in deck.sections}


def _dealt(
    rules: DeckRules, cards: Sequence[Card], rng: np.random.Generator, keep: Sequence[Card], *, compact: bool
) -> Sections:
    """Sections filled from a shuffled pile of every copy that the rules allow."""
    sizes = {
        one.name: one.low if compact else int(rng.integers(one.low, one.high + 1)) for one in rules.sections
    }
    kept = Counter(keep)
    shuffled = [cards[place] for place in rng.permutation(len(cards))]
    pile = [card for card in shuffled for _ in range(rules.copies_of(card) - kept[card])]
    if not compact:
        pile = [pile[place] for place in rng.permutation(len(pile))]
    held: Sections = {name: [] for name in sizes}
    types: Counter[str] = Counter()

    def put(card: Card, sections: Iterable[Section]) -> None:
        if with_room := [
            one for one in sections if one.takes(card) and len(held[one.name]) < sizes[one.name]
        ]:
            # A card goes first where few others can, and otherwise wherever there is most room.
            room = np.array([sizes[one.name] - len(held[one.name]) for one in with_room], float)
            room *= np.array([1e6 if one.types else 1 for one in with_room])
            held[with_room[np.searchsorted(room.cumsum(), room.sum() * rng.random())].name].append(card)
            types[card.type] += 1

    for card in keep:
        put(card, rules.sections)
    needed = {type: math.ceil(share * sum(sizes.values())) for type, share in rules.share.items()}
    rest = []
    for card in pile:
        if types[card.type] < needed.get(card.type, 0):
            put(card, rules.sections)
        else:
            rest.append(card)
    for card in rest:
        if types[card.type] < rules.most.get(card.type, math.inf):
            put(card, rules.sections)
    return held


def _changed_once(rules: DeckRules, cards: Sequence[Card], deck: Deck, rng: np.random.Generator) -> Deck:
    """One change, which may be illegal. Each place in the deck is as likely as any other."""
    held = sections_of(deck)
    places = [section for section in rules.sections for _ in range(max(1, len(held[section.name])))]
    section = places[rng.integers(len(places))]
    own, fitting = held[section.name], [card for card in cards if section.takes(card)]
    resizes = section.low < section.high and rng.random() < RESIZING
    adds = not resizes or rng.random() < 0.5
    if own and not (resizes and adds):
        own.pop(rng.integers(len(own)))
    if fitting and adds:
        own.append(fitting[rng.integers(len(fitting))])
    return deck_of(held, deck.name)
