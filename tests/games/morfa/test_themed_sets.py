"""The model agrees on small sets in which rare words meet the cards that they matter to in every turn."""

from itertools import chain, cycle

import pytest

from overhand.engine.game import restore
from overhand.games.morfa.cards import FORMAT
from tests.support import assert_model_agrees

pytestmark = pytest.mark.filterwarnings("ignore:These decks might reach")

THEMES = {
    "guards": [
        "Played: deal 4 damage divided among each enemy unit anywhere. If that defeats a unit, draw a card.",
        "Kill: steal 3 mana. Played: deal 5 damage divided among up to 2 creatures, then exhaust them.",
        "Played: deal 3 damage divided among each undamaged creature. When this is damaged: gain 1 mana.",
        "Can't be targeted by enemy effects. Played: deal 1 damage to up to 2 creatures.",
        "Can't be damaged by effects. Thorns. Played: give each creature a barrier.",
        "Passive: while this is ready, this can't be damaged. Played: deal 1 damage to a random creature.",
        "Played: each allied unit can't be targeted by enemy effects until your next turn.",
        "Armor 1. Played: one creature can't be damaged until your next turn.",
        "Played: one creature can't be damaged by effects until end of turn.",
        "Played: deal 2 damage to the enemy creature with the lowest remaining HP, then exhaust it.",
    ],
    "numbers": [
        "Played: swap the ATK and HP of each creature until end of turn.",
        "Played: swap the ATK and HP of the creature with the highest HP.",
        "Played: set the ATK of the unit with the lowest ATK to 3, then gain mana equal to its HP.",
        "Played: set the HP of up to 2 creatures to 6 until your next turn.",
        "Passive: the ATK and HP of each creature with HP 5 or more are swapped.",
        "Passive: the ATK and HP of each allied creature are swapped.",
        "Passive: each creature with ATK 2 or less has +1/+2.",
        "Counter-attack. Passive: each allied creature deals 1 more damage when attacking.",
        "Rush. Passive: each creature deals double damage when attacking a creature with ATK 2 or more.",
        "Rush. Played: give this 1 rage. Passive: this deals 2 more damage when attacking a damaged unit.",
    ],
    "losses": [
        "Frontline. Armor 2. Played: one creature loses all keywords until your next turn.",
        "Rush. Counter-attack. Played: each creature loses Armor until end of turn.",
        "Rush. Tough. Played: one creature loses Counter-attack.",
        "Passive: each other allied creature has Armor 1. Played: deal 2 damage to each creature with Rush.",
        "Passive: each creature with Rush loses Frontline. Passive: each allied creature has Frontline.",
        "Leader. Passive: each creature without Frontline has +1/+1.",
        "Immortal. Passive: each enemy Yin creature loses all keywords.",
        "Rush. Passive: while this is exhausted, each creature loses Armor.",
    ],
    "marks": [
        "Rush. Played: give one creature 2 rage. Passive: while this has a barrier, this has +2/+0.",
        "Rush. Played: give each creature a barrier. Attack: if the defender has rage, draw a card.",
        "+1/+1. Attack: discard this Mutator. At the end of your turn: you may discard this Mutator.",
    ],
    "fields": [
        "Passive: while you have more cards in hand than your opponent, "
        "this card can be played in any field.",
        "Passive: while you have less mana than your opponent, "
        "this card can be played in your Pylon's field.",
        "Passive: while you have fewer creatures than your opponent, "
        "your Yin creatures can be played in any field.",
        "Passive: your Yang creatures can be played in your Pylon's field.",
        "Played: if this is in your Pylon's field, steal 4 mana.",
        "Played: deal 4 damage to each enemy unit in the enemy Pylon's field.",
        "Played: if you have 2 or less quick tokens, exhaust one creature in your Pylon's field.",
    ],
    "counters": [
        'Played: put 3 "Amber" counters on up to 2 creatures. Remove 2 "Amber" counters: draw a card.',
        'Once per turn, when a creature exhausts: put 1 "Jade" counter on this.',
        'Rush. Passive: this has +1/+1 for each "Amber" counter on this. 0 mana, once per turn: draw a card.',
        'Played: remove 2 "Amber" counters from one unit. If you do, draw a card.',
        'When your opponent rallies: gain mana equal to the number of "Amber" counters on this.',
        'Move: if this has 2 or more "Amber" counters, remove all "Amber" counters from each creature.',
        "Once per turn, when a creature is readied anywhere: deal 3 damage to it.",
        "When your opponent takes the Draw action: gain 1 mana. When your opponent Advances: draw a card.",
        "Played: seek a creature into this field, then exhaust it.",
        "When your opponent spends a quick token: draw a card. "
        "When your opponent Library Draws: gain 1 mana.",
    ],
    "control": [
        "Rush. Played: gain control of one enemy creature anywhere.",
        "Played: gain control of each enemy creature until end of turn, then ready them.",
        "Immortal. Played: gain control of a random enemy creature until your next turn.",
        "Passive: you control this. Defeat: attach this Mutator to one creature anywhere.",
        "+0/+1. At the end of your turn: attach this Mutator to a random creature anywhere.",
        "At the end of your turn: move a Mutator from a creature to a creature anywhere. "
        "If they have different controllers, draw a card.",
        "When you play a Mutator on a creature: gain 1 mana. Passive: each other allied creature has +0/+1.",
        "Once per turn, when you play a creature: exhaust it.",
        "Rush. Played: deal 3 damage to one creature, then return one creature to hand.",
    ],
    "silence": [
        "Armor 1. Passive: this takes damage in place of each other allied unit.",
        "Can't be damaged by effects. Passive: this takes damage in place of each allied creature anywhere.",
        "Rush. Vampirism. Thorns. Played: deal 2 damage to each creature. Attack: draw a card.",
        "Played: one creature loses all abilities until your next turn. 0 mana: gain 1 mana.",
        "Rush. Played: each creature loses all triggers until end of turn. Defeat: draw a card.",
        "Tough. Played: one creature loses all Actives. Passive: each creature with Rush has +1/+1.",
        "+1/+1. Passive: this loses all abilities. Move: discard this Mutator.",
        "Passive: this loses all triggers. 0 mana: discard this Mutator.",
        "Played: copy the keywords of one creature until your next turn.",
    ],
}


def card_of(number, text):
    creature = {"type": "Creature", "atk": 1 + number % 4, "hp": 2 + number % 5}
    columns = {"type": "Mutator"} if "this Mutator" in text else creature
    return {"name": f"Card {number}", "cost": number % 2, "text": text, **columns}


def themed_words():
    cards = FORMAT.compile([card_of(*numbered) for numbered in enumerate(chain(*THEMES.values()))])
    return {(term.kind, term.id) for card in cards for ability in card.abilities for term in ability.walk()}


def themed_game(theme):
    cards = list(map(card_of, range(20), cycle(THEMES[theme])))
    names = [card["name"] for card in cards]
    deck = {"library": dict.fromkeys(names[-2:], 3), "main": dict.fromkeys(names[:-2], 3)}
    return restore(
        {"game": "morfa", "options": {}, "cards": {"format": 1, "cards": cards, "decks": [deck] * 2}}
    )


@pytest.mark.parametrize("theme", THEMES)
def test_the_model_agrees_on_a_themed_set(theme):
    assert_model_agrees(themed_game(theme), "random", 0, max_steps=300)
