"""Random decks and changes, against the checks that `make` applies."""

from collections import Counter

import numpy as np
import pytest

import overhand as oh
from overhand.cards.card_game import card_format_of, with_decks
from overhand.cards.random_decks import changed_deck, random_deck
from tests.play.games import every_card_game


@every_card_game
def test_random_decks_and_their_changes_are_what_make_accepts(game_id):
    format, rng = card_format_of(game_id), np.random.default_rng(0)
    cards, seen = format.read_cards(), set()
    for _ in range(25):
        deck = random_deck(format, cards, rng)
        changed = changed_deck(format, cards, deck, rng, 1)
        assert format.read_decks(cards, None, [deck.to_json(), changed.to_json()]) == [deck, changed]
        before, after = Counter(deck.cards), Counter(changed.cards)
        assert changed != deck
        assert max((before - after).total(), (after - before).total()) == 1
        seen |= {*deck.cards, *changed.cards}
    assert seen == {card for card in cards if any(one.takes(card) for one in format.deck_rules.sections)}
    made = oh.make(game_id, decks=(deck.to_json(), changed.to_json()))
    assert with_decks(oh.make(game_id), deck, changed) == made


@every_card_game
def test_kept_cards_stay(game_id):
    format, rng = card_format_of(game_id), np.random.default_rng(1)
    cards = format.read_cards()
    keep = random_deck(format, cards, rng).cards[:4]
    deck = changed_deck(format, cards, random_deck(format, cards, rng, keep=keep), rng, 60, keep=keep)
    assert not Counter(keep) - Counter(deck.cards)


def test_a_set_with_one_legal_deck_gives_it_and_a_smaller_set_says_why_it_has_none():
    format, rng = card_format_of("exara"), np.random.default_rng(2)
    six = [card for card in format.read_cards() if card.type == "Creature"][:6]
    deck = random_deck(format, six, rng)
    assert list(deck.cards) == six
    assert changed_deck(format, six, deck, rng, 1) == deck
    with pytest.raises(oh.DeckError, match="has 5 cards, and needs 6"):
        random_deck(format, six[:5], rng)
