"""The model agrees on sets whose cards answer each other: cheap casts, Traps that interrupt them, shields."""

import random

import pytest

from overhand.engine.game import restore
from tests.support import assert_model_agrees

CASTS = [
    "deal 2 damage",
    "deal 2 damage to up to 2 enemies, then draw a card",
    "deal 4 damage divided among all enemies in range",
    "deal 1 damage to a random enemy, then Recover(1) on your Castle",
    "deal 1 damage. If the target is damaged, deal 2 more damage",
    "deal 3 damage. If you control a Trap, Stun(1) instead",
    "Burn(1,2), then deal 1 damage",
    "deal 2 damage, then deal 1 damage to each enemy adjacent to the target",
    "choose an enemy being. If it is tapped, Push(2)",
    "destroy one Equipment on an enemy being",
    "destroy an enemy Trap, then tap 1 of your opponent's mana",
    "prevent the next 3 damage to an ally",
    "prevent the next damage to an ally until your next turn",
    "prevent all damage to an ally until your next turn",
    "look at the top 3 cards of your deck, put one Trap card of them into your hand and the rest back",
    "look at the top 2 cards of your deck, put one card of them into your hand face up "
    "and the rest on the bottom",
    "deal 1 damage. That unit skips its next untap",
    "Poison(1,2), then deal 1 damage for each ailment on the target, then extend them by 1 turn",
    "move all ailments from an ally to an enemy",
    "remove Poison from an ally, then return the top card of an enemy Anima to hand",
    'put 1 "Amber" counter on this, then deal 1 damage for each "Amber" counter on this',
]
TRAITS = [
    "Passive: while this is damaged, this has Stealth.",
    "Passive: each other allied being within 1 has Stealth.",
    "Passive: this deals 2 more damage to each damaged enemy.",
    "Passive: the abilities of each enemy within 3 cost 1 more mana.",
    "Passive: each allied being has +1 Dexterity.",
    "Passive: this must be targeted if able, then this takes 1 less damage from all sources.",
    "Passive: each enemy within 2 cannot have Stealth, then this cannot be targeted by enemy Traps.",
    "Once per turn, when an enemy being moves, add 1 mana.",
    "Once per turn, when this takes damage, draw a card.",
    "When you spring a Trap, draw a card.",
    "When an ally casts an Enchantment, prevent the next 2 damage to it.",
    "0 mana, once per turn: untap this.",
    "When an enemy within 3 damages this, deal 1 damage to that unit.",
    "Passive: this takes damage in place of each other ally within 2.",
    "Passive: this may be placed on your half, then each enemy within 3 cannot manifest.",
    'When an enemy casts an ability, put 1 "Amber" counter on this. Remove 2 "Amber" counters: draw a card.',
]
TRAPS = [
    "when an enemy casts an ability, negate that ability",
    "when an enemy casts an ability, deal 2 damage to it",
    "when an enemy casts an Enchantment, negate it",
    "when an enemy manifests, deal 2 damage to it",
    "when an ally is targeted, negate that ability",
    "when an ally is targeted, move it to an empty adjacent tile, then deal 4 damage to the attacker",
    "when an ally is targeted, return it to hand",
    "when an ally would take damage, prevent that damage",
    "when an ally would take damage, prevent 1 of that damage, then deal 1 damage to the attacker",
    "when an ally is targeted, redirect that ability to an ally",
    "when an enemy casts an ability, negate it, then deal its damage to the caster",
]


def lively_game(seed):
    rng = random.Random(seed)

    def cast(*costs):
        return f"{', '.join([*costs, f'range {rng.choice([3, 6, 9])}'])}: {rng.choice(CASTS)}."

    def being(name, **columns):
        text = f"{cast(f'{rng.randint(0, 1)} mana')} {rng.choice(TRAITS)}"
        return {"name": name, "type": "Anima", "health": 6, "mobility": 2, "text": text, **columns}

    cards = [being(f"Beast {number}", dexterity=number % 2) for number in range(5)]
    cards += [being("Elder", dexterity=0, manifests_from="Beast 1")]
    cards += [{"name": f"Spell {number}", "type": "Enchantment", "text": cast()} for number in range(2)]
    for number, trap in enumerate(rng.sample(TRAPS, 5)):
        cards.append({"name": f"Trap {number}", "type": "Trap", "text": f"Range 9: {trap}."})
    cards = [card | {"cost": rng.randint(0, 1)} for card in cards]
    main = dict.fromkeys((card["name"] for card in cards), 3) | {"Staff": 1}
    cards.append({"name": "Staff", "type": "Equipment", "dexterity": 1, "text": cast("once per turn")})
    cards.append({"name": "Keep", "type": "Castle", "text": cast("1 mana")})
    pack = {"format": 1, "cards": cards, "decks": [{"main": main, "castle": {"Keep": 1}}] * 2}
    return restore({"game": "tetraverse", "options": {"castle_hp": 30, "max_turns": 30}, "cards": pack})


@pytest.mark.parametrize("seed", range(3))
def test_the_model_agrees_on_a_lively_set(seed):
    assert_model_agrees(lively_game(seed), "random", seed, max_steps=400)
