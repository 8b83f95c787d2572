"""Matching two versions' decks and cards by name, so that the same seed plays the same game where it can.

A draw takes the n-th card of a deck in the order of the set, and ties in `greedy` go by that order too.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from overhand.agents.interface import Agent
from overhand.balance.fields import Field
from overhand.balance.sample import Fixture
from overhand.cards import Deck
from overhand.cards.spelling import fold
from overhand.engine.internals import definition_of, tables_of


def matched_decks(before: Field, after: Field) -> list[tuple[int, int]]:
    """Each deck's places in the two fields: by name, and then those that are left over in their order."""
    if {len(before.decks), len(after.decks)} == {
        1,
        2,
    }:  # a deck that played itself, and was changed in one seat
        return [(min(seat, len(before.decks) - 1), min(seat, len(after.decks) - 1)) for seat in range(2)]
    places = {name: place for place, name in enumerate(after.names)}
    pairs = {old: places[name] for old, name in enumerate(before.names) if name in places}
    unmatched = [old for old in range(len(before.decks)) if old not in pairs]
    pairs |= zip(unmatched, [new for new in places.values() if new not in pairs.values()], strict=False)
    return sorted(pairs.items())


def paired(before: Field, after: Field, *, may_move_cards: bool) -> tuple[Field, Field]:
    """Both with the decks that they have in common in the same places, and their cards in one order."""
    if not before.decks:
        return before, after
    olds, news = zip(*matched_decks(before, after), strict=True)
    before, after = (
        field.with_decks([field.decks[at] for at in places], [field.names[at] for at in places])
        for field, places in ((before, olds), (after, news))
    )
    order = list(dict.fromkeys(fold(card.name) for card in (*before.cards, *after.cards)))
    if may_move_cards:
        _put_swaps_together(order, before, after)
    return _in_order(before, order), _in_order(after, order)


def play_alike(agent: Agent, before: Fixture, after: Fixture) -> bool:
    """Whether the two compile to the same tables, and so need playing only once."""

    def identity(fixture: Fixture) -> object:
        field, games = fixture.field, [one.game for one in fixture.agents(agent)]
        held = [[card.name for card in field.cards_of(deck)] for deck in fixture.decks if field.decks]
        compiled = [(tables_of(game).tobytes(), tuple(definition_of(game).card_names)) for game in games]
        return field.game.options, held, compiled

    return identity(before) == identity(after)


def _put_swaps_together(order: list[str], before: Field, after: Field) -> None:
    """A card that goes in next to the one that came out takes over its draws, and shifts no other card's."""
    placed: set[str] = set()
    for old, new in zip(before.decks, after.decks, strict=True):
        for section, _ in old.sections:
            had, has = _counts(old, section), _counts(new, section)
            for gone, come in zip(_most_first(had - has), _most_first(has - had), strict=False):
                if come not in placed:
                    order.remove(come)
                    order.insert(order.index(gone) + 1, come)
                    placed |= {gone, come}


def _counts(deck: Deck, section: str) -> Counter[str]:
    return Counter(fold(card.name) for card in deck[section])


def _most_first(counts: Counter[str]) -> list[str]:
    return [name for name, _ in counts.most_common()]


def _in_order(field: Field, order: list[str]) -> Field:
    places = {name: place for place, name in enumerate(order)}
    cards = sorted(field.cards, key=lambda card: places[fold(card.name)])
    if cards == list(field.cards):
        return field
    return field.with_cards([replace(card, index=index) for index, card in enumerate(cards)])
