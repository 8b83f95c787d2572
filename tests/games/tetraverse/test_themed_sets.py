"""The model agrees on small sets in which rare words meet the cards that they matter to in every turn."""

from itertools import cycle

import pytest

from overhand.engine.game import restore
from tests.support import assert_model_agrees

THEMES = {
    "sight": [
        ("Anima", "Stealth. 0 mana, range 9: deal 1 damage. If this is Stealthed, draw a card."),
        (
            "Anima",
            "Passive: each allied being within 1 has Stealth. 0 mana, range 9, ignoring Stealth: Stun(1).",
        ),
        ("Anima", "Passive: this can target enemies with Stealth. 0 mana, range 9: deal 1 damage."),
        ("Anima", "Passive: each being within 1 cannot have Stealth. 0 mana, range 9: give Stealth."),
        ("Anima", "Passive: this cannot be targeted by enemy Traps. 0 mana: draw a card."),
        ("Anima", "Passive: this cannot be targeted by enemy Enchantments."),
        ("Enchantment", "Range 9: deal 1 damage to each enemy being."),
        ("Enchantment", "Range 9, ignoring Stealth: deal 1 damage."),
        ("Trap", "Range 9: when an enemy casts an ability, negate that ability."),
        ("Trap", "Range 9: when an enemy being moves, deal 1 damage to it."),
        ("Trap", "Range 9: deal 1 damage to an enemy being."),
    ],
    "bans": [
        (
            "Anima",
            "Passive: this must be targeted if able. 0 mana, range 9: deal 3 damage to up to 2 enemies.",
        ),
        ("Anima", "Passive: each being within 1 cannot move. 0 mana, range 9: move an ally up to 2 tiles."),
        ("Anima", "Passive: each damaged being within 2 cannot cast abilities."),
        (
            "Anima",
            "Regen(1). Passive: each unit within 2 cannot be healed. 0 mana, range 9, AoE: Recover(1).",
        ),
        ("Anima", "Passive: each allied unit within 1 takes 1 less damage from all sources. Armor(1)."),
        ("Anima", "0 mana, range 9: deal 4 damage divided among all enemies in range."),
        ("Enchantment", "Range 9: deal 2 damage to 2 units, then Burn(2,2) on each enemy being."),
        ("Consumable", "Fully heal each allied unit, then prevent the next 2 damage to an ally."),
        ("Equipment", "0 mana, range 9: deal 2 damage to a random enemy."),
    ],
    "losses": [
        ("Anima", "0 mana, range 9: destroy one Equipment on an enemy being."),
        (
            "Anima",
            "0 mana, range 9: deal 7 damage to an enemy being with Equipment, "
            "then destroy one Equipment on it.",
        ),
        ("Anima", "0 mana, range 9: destroy one Equipment on the target."),
        ("Anima", "0 mana, range 4: destroy an enemy Trap, then add 2 mana tapped."),
        ("Anima", "0 mana: destroy each enemy Trap, then tap 3 of your opponent's mana."),
        (
            "Anima",
            "0 mana, range 3: destroy each enemy Trap, then discard 1 card at random, then draw 2 cards.",
        ),
        ("Equipment", "+3 Health."),
        ("Equipment", "When the wielder vanquishes an enemy, draw a card."),
        ("Trap", "Range 1: destroy one Equipment on a random enemy being."),
        ("Consumable", "Send the top 3 cards of your opponent's deck to the Beyond, then draw a card."),
        ("Consumable", "Return an enemy being to hand, then your opponent discards 2 cards at random."),
        (
            "Consumable",
            "Send the top 2 cards of your deck to the Beyond, "
            "then destroy an enemy Trap in the enemy Outpost.",
        ),
    ],
    "counters": [
        (
            "Anima",
            'Upkeep: put 2 "Amber" counters on this. Remove 1 "Amber" counter, range 1: deal 1 damage. '
            'Passive: this has +2 Range for each "Amber" counter on this.',
        ),
        ("Anima", '0 mana, range 9: deal damage equal to the number of "Amber" counters on the target.'),
        ("Anima", 'Upkeep: you may remove 2 "Amber" counters from this. If you do, draw a card.'),
        (
            "Anima",
            '0 mana: if this has 2 or more "Amber" counters, remove all "Amber" counters from an ally.',
        ),
        ("Consumable", 'Put 1 "Amber" counter on each ally, then put 3 "Jade" counters on an ally.'),
        ("Anima", "0 mana, range 9: deal 1 damage. That unit skips its next untap."),
        ("Consumable", "Burn(1,2) on each enemy being, then Freeze(2) on a being."),
        (
            "Anima",
            "0 mana, range 9: deal 1 damage for each ailment on the target, then extend them by 2 turns.",
        ),
        ("Anima", "0 mana, range 9: move all ailments from an ally to an enemy."),
        ("Anima", "0 mana, range 9: remove Burn from an ally, then move all ailments from this to a being."),
    ],
    "cover": [
        ("Anima", "Armor(1). Passive: this takes damage in place of each other ally within 2."),
        (
            "Anima",
            "When an enemy being damages this, deal 1 damage to that unit. 0 mana, range 9: deal 2 damage.",
        ),
        ("Anima", "When a damaged enemy attacks this, draw a card. 0 mana, range 9, AoE: deal 1 damage."),
        (
            "Anima",
            "+1 Power. 0 mana, range 9: deal 3 damage divided among all enemies in range.",
        ),
        (
            "Anima",
            "0 mana, range 9: deal damage equal to the Dexterity of the target.",
        ),
        ("Equipment", "When the wielder is vanquished, attach this Equipment to an ally."),
        ("Equipment", "+2 Health. 0 mana, range 9: attach this Equipment to an ally."),
        ("Trap", "Range 9: when an ally is targeted, redirect that ability to an ally."),
        ("Trap", "Range 9: when an ally is targeted, redirect that ability to the attacker."),
        (
            "Trap",
            "Range 9: when an ally is targeted, return it to hand, then redirect that ability to an ally.",
        ),
        ("Trap", "Range 9: when an enemy casts an ability, negate it, then deal its damage to the caster."),
        (
            "Trap",
            "Range 9: when an ally would take damage, "
            "deal damage equal to that ability's damage to the attacker.",
        ),
    ],
    "stages": [
        ("Anima", "Passive: this may be placed on your half. 0 mana, once per turn: untap this."),
        (
            "Elder",
            "0 mana, once per turn: untap this, then return the top card of this to hand.",
        ),
        (
            "Elder",
            "Passive: this costs 1 less mana for each card in your hand. 0 mana, range 9: deal 4 damage.",
        ),
        (
            "Anima",
            "Passive: each enemy within 4 cannot manifest. "
            "0 mana, range 9: return the top card of the target to hand.",
        ),
        ("Consumable", "Return the top card of an Anima to hand, then draw a card."),
    ],
}
COLUMNS = {
    "Anima": {"cost": 0, "health": 6, "mobility": 1, "dexterity": 3},
    "Elder": {
        "type": "Anima",
        "cost": 2,
        "health": 9,
        "mobility": 1,
        "dexterity": 5,
        "manifests_from": "Card 0",
    },
    "Equipment": {"dexterity": 1},
    "Consumable": {},
}


def game_of(texts, castle="Upkeep: draw a card."):
    cards = [
        {"name": f"Card {number}", "type": type, "text": text, **COLUMNS.get(type, {"cost": 0})}
        for number, (type, text) in zip(range(20), cycle(texts))
    ]
    deck = {"main": {card["name"]: 2 for card in cards}, "castle": {"Keep": 1}}
    cards.append({"name": "Keep", "type": "Castle", "text": castle})
    pack = {"format": 1, "cards": cards, "decks": [deck] * 2}
    return restore({"game": "tetraverse", "options": {"castle_hp": 60, "max_turns": 30}, "cards": pack})


@pytest.mark.parametrize("theme", THEMES)
def test_the_model_agrees_on_a_themed_set(theme):
    assert_model_agrees(game_of(THEMES[theme]), "random", 0, max_steps=300)


def test_the_model_agrees_on_a_revealed_unit_that_casts():
    castle = "Stealth. Passive: each unit cannot have Stealth. 0 mana: if this is Stealthed, draw a card."
    assert_model_agrees(game_of([("Equipment", "+1 Health.")], castle), "random", 0, max_steps=30)
