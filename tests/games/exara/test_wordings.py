"""Ordinary wordings mean what the game's own words do, and text that could do nothing is refused."""

import pytest

import overhand as oh
from overhand.cards.printing import print_text
from overhand.games.exara.cards import FORMAT
from overhand.games.exara.idioms.combat import ATTACKS, DEFENCES
from overhand.games.exara.idioms.marks import MARKS


def abilities(text):
    row = {"name": "Knack", "type": "Ability", "layout": "atk", "tier": 1, "text": text}
    return FORMAT.compile([row])[0].abilities


SAME = {
    "Allies adjacent to this one have +1 def.": "Passive: each ally adjacent to this has +1 def.",
    "Has +2 def while in the near row.": "Passive: if this is in a near row, this has +2 def.",
    "+3 atk until end of turn.": "Give this creature +3 atk until end of turn.",
    "This creature gets +1 def.": "Passive: this has +1 def.",
    "This creature's spd is increased by 2.": "Passive: this has +2 spd.",
    "If this creature is fused, it deals 1 extra damage.": "Passive: if fused, this deals 1 more damage.",
    "An adjacent ally may move up to 2 spaces.": "Move an adjacent ally up to 2 spaces.",
    "Stun an enemy (it skips its next turn).": "Stun an enemy.",
    "When this creature defeats an enemy, it evolves.": "On kill: evolve this creature.",
    "Take 1 damage.": "Deal 1 damage to this creature.",
    "Inflict 2 damage on an enemy.": "Deal 2 damage to an enemy.",
    "Sacrifice 1 hp to gain 2 exp.": "1 hp: gain 2 exp.",
    "You may spend 3 exp. If you do, heal 1 hp.": "3 exp: heal 1 hp.",
    "When this moves, you may spend 2 exp to heal 1 hp.": (
        "When this moves: if this has 2 or more exp, you may lose 2 exp, then heal 1 hp."
    ),
    "Deal 2 damage to an enemy and 1 damage to this.": "Deal 2 damage to an enemy. Deal 1 damage to this.",
    "Deal X damage to an enemy, where X is this creature's level.": (
        "Deal damage equal to this creature's level to an enemy."
    ),
    "Drain 1 hp from an enemy.": "An enemy loses 1 hp, then heal that much hp.",
    "Deal 2 damage to an enemy. Heal for the damage dealt.": "Deal 2 damage to an enemy. Heal that much hp.",
    "When this reaches level 3, heal 3 hp.": "When this evolves: if this is level 3, heal 3 hp.",
    "This creature gains double exp from dealing damage.": "When this deals damage: gain that much exp.",
    "If you control fewer than 3 creatures, gain 2 exp.": "If there are 2 or less allies, gain 2 exp.",
    "While this is your only creature, it has +2 atk.": "While there is no other ally, this has +2 atk.",
    "Stun each enemy that is faster than this creature.": "Stun each enemy with higher spd.",
    "When attacked by a fused enemy, gain 1 exp.": (
        "When attacked: if the attacker is a fused enemy, gain 1 exp."
    ),
    "Deal 2 damage to each enemy. If this is fused, deal 4 instead.": (
        "If this is fused, deal 4 damage to each enemy. If not, deal 2 damage to each enemy."
    ),
    "Deal 2 damage to an enemy. If this creature is fused, deal 4 damage instead.": (
        "Choose an enemy. If fused, deal 4 damage to that enemy; otherwise, deal 2 damage to that enemy."
    ),
    "When an ally is attacked, you may swap places with it. This creature takes the attack instead.": (
        "When an ally is attacked: you may swap places with it, then this takes the attack instead."
    ),
    "Lose 1 hp to summon a level 1 Sprout (1 atk / 2 spd / 0 def) with 2 hp in an empty adjacent space.": (
        "1 hp: summon a 1/2/0 token with 2 hp in an empty space adjacent to this creature."
    ),
    "Create a Wisp token with 1 atk, 3 spd, 0 def and 2 hp in your far row.": (
        "Summon a 1/3/0 token with 2 hp in an empty space in your far row."
    ),
    "When this dies, leave a 0/0/1 Decoy token in its place.": (
        "When this falls: summon a 0/0/1 token with 1 hp in an empty space in its place."
    ),
    "Poison an adjacent enemy (it loses 2 hp at the start of each turn until it evolves).": (
        "Poison an adjacent enemy for 2 hp at the start of each turn until it evolves."
    ),
    "When this deals damage, the defender is poisoned. It takes 1 damage each turn for two turns.": (
        "When this deals damage: poison the defender for 1 hp at the end of each turn for 2 turns."
    ),
    "An enemy loses 1 hp at the end of its turn for 3 turns.": (
        "Poison an enemy for 1 hp at the end of its go for 3 turns."
    ),
    "Choose an enemy. If it is poisoned, stun it.": "Choose an enemy. If it is a poisoned creature, stun it.",
    "The first time this creature is attacked each turn, gain 1 exp.": (
        "Once per turn, when attacked: gain 1 exp."
    ),
    "Whenever this moves, heal 1 hp (once per turn).": "Once per turn, when this moves: heal 1 hp.",
    "This creature gets +2 atk until the end of your next turn.": "Gain +2 atk until the end of its next go.",
    "An enemy gets -2 spd on its next turn.": "Give an enemy -2 spd until the end of its next go.",
    "This creature gets +2 def until your next turn.": "Gain 2 def.",
    "Creatures damaged by Knack's user are poisoned (they lose 2 hp each turn).": (
        "When this deals damage: poison that creature for 2 hp at the end of each turn."
    ),
    "Drag an enemy from its far row into its near row. Stun it.": (
        "Pull an enemy in the enemy far row into its near row. Stun it."
    ),
    "+1 atk when attacking a fused enemy.": "This deals 1 more damage to each fused enemy.",
    "This creature can't lose more than 3 hp per attack.": "This takes 3 or less damage from attacks.",
    "Evades the first attack each turn.": "Once per turn, when attacked: the attack misses.",
    "When attacked, it strikes back.": "After defending: deal damage equal to this's atk to the attacker.",
    "Enemies hit by this can't move this turn.": "When this deals damage: that enemy cannot move this turn.",
    "Skip its move and attack to gain 4 exp.": (
        "Instead of attacking: if this has not moved, gain 4 exp, then this cannot move this turn."
    ),
    "Double this creature's def this turn.": "Gain def equal to this creature's def until end of turn.",
}


@pytest.mark.parametrize("typed", SAME)
def test_a_wording_means_the_same(typed):
    assert abilities(typed) == abilities(SAME[typed])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("At the end of the turn, if this didn't attack, heal 1 hp.", "only in its own go"),
        ("At the start of each turn, if this has moved, heal 1 hp.", "no steps to count"),
        ("When this dies, deal damage equal to this creature's hp to each enemy.", "has no numbers"),
        ("When this dies, heal 1 hp.", "nothing can be done to it"),
        ("Destroy this creature. Deal 3 damage to each enemy.", "'destroy this creature' last"),
        ("Gain 1 exp. Otherwise, heal 1 hp.", "needs a sentence with 'if'"),
        ("When this attacks a fused enemy, gain 1 exp. Heal 1 hp.", "not understood"),
        ("This creature gains +2 atk.", "two ways"),
        ("Gain 3 exp divided as you choose among allies.", "Only damage is divided"),
        ("+2 atk against fused creatures this turn.", "not understood"),
        ("Summon a 1/1 token.", "One token enters at a time"),
        ("Summon a 1/1/1 token in its place.", "empty only 'when this falls'"),
        ("Summon a 1/1/1 token. When this falls, summon a 2/2/2 token.", "one kind of token"),
        ("An enemy gets -2 atk until your next turn.", "the go of the stack that is changed"),
    ],
)
def test_text_that_would_mislead_is_refused(text, reason):
    with pytest.raises(oh.CardError, match=reason):
        abilities(text)


@pytest.mark.parametrize("idiom", [*ATTACKS, *DEFENCES, *MARKS], ids=lambda idiom: idiom.example)
def test_each_idiom_of_combat_or_marks_is_read_as_text_that_reads_back(idiom):
    printed = print_text(FORMAT.vocabulary, (), abilities(idiom.example), "use")
    assert abilities(printed) == abilities(idiom.example)
