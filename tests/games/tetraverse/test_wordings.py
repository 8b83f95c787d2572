"""Cards as their owners write them, and what each is understood as."""

import pytest

import overhand as oh
from overhand.games.tetraverse.cards import FORMAT
from overhand.games.tetraverse.words.idioms import IDIOMS

BEING = {"cost": 1, "health": 5, "mobility": 1, "dexterity": 1}
COLUMNS = {
    "Anima": BEING,
    "Structure": {"cost": 1, "health": 5},
    "Equipment": {"dexterity": 1},
    "Consumable": {},
}
HIT = "1 mana: deal 2 damage"


def understood(type, text):
    rows = [{"name": "Odd", "type": type, "text": text, **COLUMNS.get(type, {"cost": 1})}]
    card = FORMAT.compile([*rows, {"name": "Cub", "type": "Anima", **BEING}])[0]
    return card.keywords, card.abilities


@pytest.mark.parametrize("idiom", IDIOMS, ids=lambda idiom: idiom.example)
def test_each_idioms_example_is_one_of_it(idiom):
    assert idiom.reword(idiom.example, "Moss Cub") != idiom.example


@pytest.mark.parametrize(
    ("type", "typed", "meant"),
    [
        ("Anima", "Passive: This unit has Stealth.", "Stealth."),
        ("Anima", f"{HIT}. This unit gains Stealth.", f"{HIT}, then give Stealth to itself."),
        ("Equipment", "The wielder gains Stealth.", "Stealth."),
        ("Anima", "Passive: Stealth while damaged.", "Passive: if this is damaged, this has Stealth."),
        (
            "Anima",
            "Passive: The first time this takes damage each turn, draw a card.",
            "When this takes damage, once per turn: draw 1 card.",
        ),
        (
            "Anima",
            "Whenever an ally moves, draw a card. This ability triggers only once per turn.",
            "When an ally moves, once per turn: draw 1 card.",
        ),
        (
            "Consumable",
            "The next time target ally would take damage this turn, prevent it.",
            "Prevent the next damage to one ally until end of turn.",
        ),
        (
            "Consumable",
            "Reveal the top four cards of your Deck. You may add a Trap from among them to your Hand. "
            "Send the rest to the Beyond.",
            "Look at the top 4 cards of your deck, put one Trap card of them into your hand face up and the "
            "rest into the Beyond.",
        ),
        (
            "Anima",
            "1 mana: Recover(2) and Cleanse this unit.",
            "1 mana: Recover(2) on this, then Cleanse this.",
        ),
        (
            "Anima",
            "Passive: Adjacent enemies lose Stealth.",
            "Passive: each adjacent enemy cannot have Stealth.",
        ),
        ("Anima", f"{HIT}. Can only target Tamers.", "1 mana, Tamers only: deal 2 damage."),
        (
            "Anima",
            f"{HIT}. 2 mana: Stun(1). This ability ignores Stealth.",
            f"{HIT}. 2 mana, ignoring Stealth: Stun(1).",
        ),
        ("Anima", f"{HIT} (+1 for each adjacent ally).", f"{HIT}, then deal 1 more for each adjacent ally."),
        ("Anima", f"{HIT}. The target can't move next turn.", f"{HIT}, then Freeze(1)."),
        ("Anima", "When vanquished, add 1 mana.", "When this is vanquished, add 1 mana."),
        ("Equipment", 'Grants the ability "Jab (1 Mana): Deal 2 damage."', f"{HIT}."),
        ("Equipment", "Reduce damage taken by 1.", "The wielder takes 1 less damage from abilities."),
        (
            "Trap",
            "When an enemy enters your Outpost, Stun(1).",
            "When an enemy moves in your Outpost, Stun(1).",
        ),
        ("Anima", "Previous manifest: Cub.", "Manifests from Cub."),
        ("Anima", "Roar (2 Mana, AoE Range 2): Stun(1).", "2 mana, range 2, AoE: Stun(1)."),
        (
            "Anima",
            f"{HIT} (4 if the target is Frozen).",
            f"{HIT}. If the target is Frozen, deal 4 damage instead.",
        ),
        (
            "Anima",
            f"{HIT}. Deal double damage to Structures.",
            f"{HIT}. If the target is a Structure, deal 4 damage instead.",
        ),
        (
            "Anima",
            f"{HIT}. Deals 1 extra damage to Frozen enemies.",
            f"{HIT}. If the target is Frozen, deal 1 more damage.",
        ),
        ("Anima", f"{HIT} and inflict Stun(1) on target enemy.", f"{HIT} to one enemy, then Stun(1)."),
        ("Anima", f"{HIT} and Recover(1) on an ally.", f"{HIT}, then Recover(1) on one ally."),
        (
            "Anima",
            f"{HIT} and heal this unit for the same amount.",
            f"{HIT}, then Recover(equal to the damage dealt) on itself.",
        ),
        (
            "Anima",
            f"{HIT}, then this unit may move 1 Tile.",
            f"{HIT}, then you may move itself up to 1 tile.",
        ),
        ("Anima", "Passive: Regen(2) while damaged.", "Passive: if this is damaged, this has Regen(2)."),
        (
            "Anima",
            "Passive: This unit has +1 Range while it is damaged.",
            "Passive: if this is damaged, this has +1 Range.",
        ),
        (
            "Anima",
            "Passive: Enemies that damage this unit take 1 damage.",
            "When an enemy damages this: deal 1 damage to the attacker.",
        ),
        (
            "Structure",
            "Shot (1 Mana): Deal 2 damage. Upgrade(3): Shot deals +1 damage.",
            f"{HIT}. Upgrade(3): this deals 1 more damage.",
        ),
        (
            "Consumable",
            "Target ally gains Stealth and Immune until your next turn.",
            "Give an ally Stealth until your next turn, then give it Immune until your next turn.",
        ),
        (
            "Consumable",
            "Draw a card for each ally, up to a maximum of 3.",
            "Draw 1 card for each ally (max 3).",
        ),
        (
            "Consumable",
            "Add 1 mana. If you control a Trap, add 2 instead.",
            "Add 1 mana. If you control a Trap, instead add 2 mana.",
        ),
        (
            "Enchantment",
            "Range 3. Choose one:\n• Deal 2 damage.\n• Recover(3).",
            "Range 3: choose one: deal 2 damage; or Recover(3).",
        ),
        (
            "Enchantment",
            "Target enemy cannot move or cast abilities for 1 turn.",
            "Freeze(1) an enemy, then Stun(1) it.",
        ),
        (
            "Equipment",
            "The wielder's attacks also inflict Burn(1,1).",
            "When this damages an enemy, Burn(1,1) that unit.",
        ),
        (
            "Landscape",
            "Manifestations on this Tile cost 2 less.",
            "Each Anima on this tile costs 2 less to manifest.",
        ),
    ],
)
def test_an_ordinary_wording_means_the_same_as_the_games_own(type, typed, meant):
    assert understood(type, typed) == understood(type, meant)


@pytest.mark.parametrize(
    ("type", "typed"),
    [
        ("Anima", f"{HIT}. This unit can't move next turn."),
        ("Trap", "Deal 1 damage. The target can't move next turn."),
        ("Anima", f"{HIT}. Target enemy can't be healed."),
        ("Anima", f"{HIT}. Target enemy has -1 Mobility."),
        ("Anima", f"{HIT}. An enemy can't move."),
        ("Equipment", "Reduce damage by 1."),
    ],
)
def test_a_wording_that_only_looks_like_an_idiom_is_refused(type, typed):
    with pytest.raises(oh.CardError, match="column text"):
        understood(type, typed)
