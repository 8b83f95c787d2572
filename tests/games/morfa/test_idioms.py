"""Ordinary wordings, against what they say in the game's own words."""

import pytest

from overhand.cards.idioms import BOUNDS
from overhand.games.morfa.cards import FORMAT
from overhand.games.morfa.idioms import IDIOMS


def read(text, type="Creature", name="Imp"):
    stats = {"atk": 1, "hp": 1} if type == "Creature" else {}
    return FORMAT.compile([{"name": name, "type": type, "cost": 1, "text": text, **stats}])[0].text


@pytest.mark.parametrize("idiom", IDIOMS, ids=lambda idiom: idiom.example)
def test_each_idioms_example_needs_it_and_is_read(idiom):
    assert idiom.reword(idiom.example, "") != idiom.example
    text = idiom.example if idiom not in BOUNDS else f"Played: seek a card with cost {idiom.example}."
    printed = read(text, "Element", "Sal") if "Sal" in idiom.on else read(text, *idiom.on[:1])
    assert idiom.reword(printed, "") == printed


@pytest.mark.parametrize(
    ("type", "typed", "meant"),
    [
        ("Creature", "Played or Move: draw a card.", "Played: draw 1 card. Move: draw 1 card."),
        (
            "Creature",
            "When this is played or defeated, draw a card.",
            "Played: draw 1 card. Defeat: draw 1 card.",
        ),
        ("Creature", "2✧ ⤥: draw a card. This action is Swift.", "Swift, Tap, 2 mana: draw 1 card."),
        (
            "Creature",
            "Played: seek a card with cost less than three.",
            "Played: seek one card with cost 2 or less.",
        ),
        ("Creature", "Played: sacrifice another creature.", "Played: defeat one other allied creature."),
        (
            "Mutator",
            'This creature gets +0/+3 and gains "Defeat: Draw 2 cards."',
            "+0/+3. Defeat: draw 2 cards.",
        ),
        (
            "Mutator",
            "Tough. When it is defeated, return Imp to your hand.",
            "Tough. Defeat: return this Mutator to hand.",
        ),
        (
            "Enchantment",
            "Your structures have Thorns.",
            "Passive: each allied structure everywhere has Thorns.",
        ),
        ("Enchantment", "Library Draw costs 1✧ instead of 3✧.", "Passive: Library Draw costs 2 mana less."),
        (
            "Element",
            "Search your deck for a card and put it in your library.",
            "Seek 1 card into your library.",
        ),
        (
            "Creature",
            "Deals 1 extra damage against Pylons.",
            "Passive: this deals 1 more damage when attacking one structure in the side fields.",
        ),
        (
            "Enchantment",
            "When an enemy attacks your Pylon or Obelisk, exhaust it.",
            "When one allied structure is attacked anywhere: exhaust the attacker.",
        ),
        (
            "Element",
            "Draw a card, or 3 if your opponent controls more creatures than you.",
            "If you have fewer creatures than your opponent, draw 3 cards. If not, draw 1 card.",
        ),
        (
            "Mutator",
            "After it moves, its controller's opponent gains 1✧.",
            "Move: your opponent gains 1 mana.",
        ),
        ("Element", "Gain 2✧ or draw a card.", "Choose one: gain 2 mana; or draw 1 card."),
        (
            "Element",
            "Gain 1✧ for each creature you control.",
            "Gain 1 mana for each allied creature anywhere.",
        ),
    ],
)
def test_what_a_wording_means(type, typed, meant):
    assert read(typed, type) == meant


@pytest.mark.parametrize(
    ("type", "typed"),
    [
        ("Creature", "Played or Move: draw a card. Gain 1 mana."),
        ("Mutator", 'Kill: this creature gains "Tap: draw a card."'),
        ("Element", "Can pay for any element."),
        ("Creature", "Tap: deal 1 damage to an enemy. Deals double damage to structures."),
        ("Creature", "Attack: exhaust an enemy, then its controller's opponent draws a card."),
        ("Enchantment", "When an enemy attacks your Pylon, choose an ally and ready it."),
    ],
)
def test_a_wording_that_only_looks_like_an_idiom_is_refused(type, typed):
    with pytest.raises(ValueError, match="column text"):
        read(typed, type)
