"""Card sets and decks: the bundled ones, users' own, and random ones from the grammar."""

from contextlib import nullcontext
from copy import deepcopy

import pytest

import overhand as oh
from overhand.engine.game import restore
from overhand.games.tetraverse.cards import FORMAT
from overhand.games.tetraverse.plain import SCRIPTED_KEYWORDS
from overhand.testing.samples import actions_of
from tests.support import clause


@clause("deck.rules")
@pytest.mark.parametrize(
    ("section", "changes", "message"),
    [
        ("main", {"Cinder Pup": 2}, "has 39 cards, and needs 40"),
        ("main", {"Cinder Pup": 4, "Blaze Hound": 2}, "4 of 'Cinder Pup', and the most is 3"),
        ("main", {"Misty Fen": 1, "Blaze Hound": 2}, "2 Landscape cards, and the most is 1"),
        ("castle", {"Veiled Spire": 1}, "has 2 cards, and needs 1"),
    ],
)
def test_an_illegal_deck_is_refused(section, changes, message):
    data = deepcopy(FORMAT.load().to_json())
    data["decks"][0][section].update(changes)
    with pytest.raises(oh.DeckError, match=message):
        FORMAT.restore(data)


@pytest.mark.parametrize(
    ("type", "text", "message"),
    [
        ("Castle", "Structures only: Stun(1).", "Only beings take ailments"),
        ("Castle", "Upgrade(1): gain +9 Health, then gain +9 Health.", "each keyword once"),
        ("Castle", "1 mana: Stun(1). " * 5, "5 active abilities, and the most is 4"),
        ("Castle", "Upgrade(1): gain Immune. " * 3, "3 upgrades, and the most is 2"),
        ("Castle", "Upgrade(1): draw a card.", "an active one with its mana"),
        ("Castle", "Immune Spit (2 mana): deal 1 damage.", "is not understood"),
        ("Castle", "1 mana: Stun(1) it.", "Nothing comes before 'it'"),
        ("Castle", "1 mana: deal 1 damage, then Stun(1) to an enemy.", "could share this one"),
        ("Castle", "1 mana, AoE: deal 1 damage. If it is Frozen, deal 2 damage instead.", "needs one unit"),
        ("Castle", "1 mana: deal 1 damage to a Stealthed enemy.", "cannot be targeted"),
        ("Castle", "1 mana: give an ally +1 Range while this is damaged.", "'While' makes an effect last"),
        ("Castle", "Adjacent allies have +1 Health.", "Health only to its own unit"),
        ("Castle", "When this moves, draw a card.", "never happens"),
        ("Castle", "1 mana: deal 1 damage to every unit within 1.", "both sides or of one"),
        ("Castle", "1 mana: Freeze(1). If it is already Frozen, deal 3 damage.", "settles it"),
        ("Castle", "1 mana: vanquish an enemy being, then Stun(1) it.", "left play"),
        ("Castle", "1 mana: vanquish an allied being, then draw cards equal to the cost of it.", "left play"),
        (
            "Castle",
            "1 mana: tap an ally, then deal damage equal to the cost of it to an enemy.",
            "own target",
        ),
        ("Castle", "1 mana: draw a card. If your hand is empty, Stun(1) instead.", "for the same target"),
        ("Castle", "1 mana: give an ally +1 Dexterity.", "Only a lasting effect"),
        ("Consumable", "Push(1).", "only for cards of type"),
        ("Consumable", "Deal 1 damage to an adjacent enemy.", "no unit or tile of its own"),
        ("Trap", "Draw 1 card.", "needs an effect on an enemy"),
        ("Trap", "3 mana: deal 1 damage.", "says 3 mana, and its cost is 1"),
        ("Trap", "Redirect that ability.", "A Trap can 'redirect that ability to an ally'"),
    ],
)
def test_text_that_the_engine_could_not_play_is_refused(type, text, message):
    with pytest.raises(oh.CardError, match=message):
        FORMAT.compile([{"name": "Odd", "type": type, "text": text, "cost": int(type == "Trap")}])


@clause("passive.keywords")
@pytest.mark.parametrize(("dexterity", "refused"), [(5, False), (6, True)])
def test_a_deck_whose_equipment_could_pass_the_limit_is_refused(table, dexterity, refused):
    table.put(0, "a1", health=80, dexterity=dexterity)
    for _ in range(2):
        table.hold(0, "Equipment", "+9 Health.", copies=3)
    with pytest.raises(oh.DeckError, match="134 health, and the most is 127") if refused else nullcontext():
        assert table.occupied == {"a1"}


def test_stages_cannot_go_round_in_a_circle():
    being = {"type": "Anima", "cost": 1, "health": 1, "mobility": 1, "dexterity": 1}
    rows = [
        {"name": name, "manifests_from": earlier, **being}
        for name, earlier in [("Hen", "Egg"), ("Egg", "Hen")]
    ]
    with pytest.raises(oh.CardError, match="lead back to itself"):
        FORMAT.compile(rows)


def test_the_bundled_decks_use_every_card_and_every_plain_word():
    cards = FORMAT.read_cards()
    decks = [FORMAT.load(decks=(name, name)).decks[0] for name in FORMAT.bundled_decks]
    assert len(cards) >= 60
    assert {card for deck in decks for card in deck.cards} == set(cards)
    terms = [term for card in cards for part in (*card.keywords, *card.abilities) for term in part.walk()]
    verbs, keywords = FORMAT.vocabulary.ids("verb"), FORMAT.vocabulary.ids("keyword")
    assert {term.id for term in terms if term.kind == "verb"} == set(verbs[: verbs.index("gain") + 1])
    assert {term.id for term in terms if term.kind == "keyword"} == set(keywords) - set(SCRIPTED_KEYWORDS)
    for deck in decks:
        earlier = {card.name: card["manifests_from"] for card in deck.cards}
        assert any(stage and earlier[stage] for stage in earlier.values()), "no three-stage line"


def test_a_set_of_the_greatest_size_plays_its_last_cards():
    data = deepcopy(FORMAT.load().to_json())
    spare = [{"name": f"Spare {i}", "type": "Castle"} for i in range(FORMAT.max_cards - len(data["cards"]))]
    data["cards"] = spare + data["cards"]
    large, usual = restore({"game": "tetraverse", "cards": data}), oh.make("tetraverse")
    assert list(map(large.action_name, actions_of(large, "greedy", 1))) == list(
        map(usual.action_name, actions_of(usual, "greedy", 1))
    )
    seen = large.new().observe(0).view(large.observation_dtype)[0]
    assert large._cards.names[seen["unit"][2] @ [1, 128] - 1] == "Kiln Citadel"
