"""The bundled set, and what Morfa asks of anyone's."""

import pytest

import overhand as oh
from overhand.games.morfa.cards import FORMAT, PLAIN_KEYWORDS, VOCABULARY

CARDS = FORMAT.read_cards()


def test_the_bundled_set_uses_every_keyword_and_keeps_to_the_words_of_version_1():
    assert set(VOCABULARY.ids("keyword")) == {keyword.id for card in CARDS for keyword in card.keywords}
    assert oh.make("morfa", version=1).cards == oh.make("morfa").cards
    assert len(CARDS) >= 80


def test_every_plain_keyword_has_a_creature_and_a_mutator():
    for type in "Creature", "Mutator":
        found = {keyword.id for card in CARDS if card.type == type for keyword in card.keywords}
        assert {keyword.id for keyword in PLAIN_KEYWORDS} <= found


def test_every_bundled_card_is_in_a_deck():
    decks = [FORMAT.load(decks=(deck, deck)).decks[0] for deck in FORMAT.bundled_decks]
    assert {card for deck in decks for card in deck.cards} == set(CARDS)
    assert len(decks) == 4


def test_no_bundled_card_heals_a_structure():
    for card in CARDS:
        for effect in (effect for ability in card.abilities for effect in ability.effects):
            if effect.id in ("heal", "full_heal", "token", "barrier"):
                assert card.type != "Enchantment"
                assert effect["target"].get("noun", "creature") == "creature"


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"name": "Pylon"}, "name of a structure"),
        ({"name": "Sal"}, "must be an Element"),
        ({"text": "Tap: draw 1 card. " * 4}, "at most 3 Actives"),
        ({"text": "Played: exhaust an enemy structure."}, "only on creatures"),
        ({"text": "Played: give it a barrier."}, "Nothing comes before 'it'"),
        ({"text": "Defeat: fully heal this."}, "has left the field"),
        ({"text": "Played: draw a card. Otherwise, gain 1 mana."}, "comes right after"),
        (
            {"text": "Played: pay 1 mana, then draw a card. If you do, gain 1 mana."},
            "right after their effect",
        ),
        ({"text": "Played: ready an ally, then heal each other ally for 1."}, "'Other' could leave out"),
        ({"text": "This costs 1 less for each ally in this field."}, "in no field"),
        ({"text": "Defeat an enemy creature: draw a card."}, "Only an allied creature"),
        ({"text": "X mana, discard a card with cost X: draw a card."}, "One cost cannot depend"),
        ({"text": "Tap: draw X cards."}, "needs 'X mana'"),
        ({"elements": "Fire"}, "no card 'Fire'"),
    ],
)
def test_a_card_that_cannot_work_is_refused(cells, message):
    with pytest.raises(oh.CardError, match=message):
        FORMAT.compile([{"name": "Imp", "type": "Creature", "cost": 1, "atk": 1, "hp": 1} | cells])


def test_a_set_has_at_most_fifteen_elements_besides_sal():
    rows = [{"name": name, "type": "Element", "cost": 0} for name in ("Sal", *"ABCDEFGHIJKLMNOP")]
    assert len(FORMAT.compile(rows[:-1])) == 16
    with pytest.raises(oh.CardError, match="at most 15 Elements"):
        FORMAT.compile(rows)
