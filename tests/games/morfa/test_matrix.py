"""Every verb on every kind of target changes a unit of that kind, or is refused with the reason."""

import pytest

import overhand as oh
from overhand.games.morfa.cards import VOCABULARY
from tests.games.morfa.table import Table
from tests.support import play, position_of

ON_ANY_UNIT = {
    "damage": ["deal 1 damage to {}"],
    "heal": ["heal {} for 1"],
    "full_heal": ["fully heal {}"],
    "token": ["give {} a +1/+1 token", "give {} +0/+1 until end of turn"],
    "barrier": ["give {} a barrier"],
    "defeat": ["defeat {}"],
    "grant": ["give {} Armor 1"],
    "clear": ["remove all power tokens from {}"],
    "revoke": ["{} loses Thorns"],
    "guard": ["{} can't be damaged until end of turn"],
    "mark": ["put a spark counter on {}"],
    "aura": ["{} has +0/+1"],
    "lend": ["{} has Thorns"],
    "cannot": ["{} can't be healed"],
}
ON_CREATURES = {
    "rage": ["give {} 1 rage"],
    "exhaust": ["exhaust {}"],
    "ready": ["exhaust each creature anywhere, then ready {}"],
    "return": ["return {} to hand"],
    "shelve": ["return {} to the library"],
    "bury": ["shuffle {} into its owner's deck"],
    "grant": ["give {} Vampirism"],
    "become": ["{} becomes Yin"],
    "forbid": ["{} can't move until end of turn"],
    "move": ["move {} to the middle field"],
    "strip": ["remove a Mutator from {}"],
    "strip_all": ["remove all Mutators from {}"],
    "clear": ["remove all rage from {}"],
    "swap": ["swap the ATK and HP of {}"],
    "set": ["set the ATK of {} to 7"],
    "silence": ["{} loses all triggers"],
    "inverted": ["the ATK and HP of {} are swapped"],
    "lend": ["{} has Rush"],
    "is": ["{} is Yin"],
    "cannot": ["{} can't move"],
}
LASTING = ("aura", "lend", "is", "cannot", "inverted")
UNSEEN = {"pick", "lacks", "guarded", "sharpen", "double"}
"""These leave no mark on a plain unit. They have scenarios of their own, as `divide` does."""
BETWEEN_TWO = {"seize", "usurp", "graft", "cling", "mimic", "cover", "silenced", "unmark"}
"""These need a second unit, a Mutator or counters, and have scenarios of their own too."""
TARGETS = {
    "this": "mage",
    "each enemy creature": "ox",
    "each enemy unit": "ox pylon",
    "each enemy structure": "pylon",
    "the enemy Pylon": "pylon",
    "your Obelisk": "obelisk",
}
CHOICES = {
    "one enemy creature": "ox",
    "one enemy structure": "pylon",
    "a random enemy structure": "pylon",
    "2 enemy units": "ox pylon",
    "up to 2 enemy creatures": "ox",
}
UNITS = {"mage": (0, "right 1"), "ox": (1, "right 1"), "pylon": (1, "pylon"), "obelisk": (0, "obelisk")}


def units_after(text):
    """Each of UNITS after a creature with this text has used its Active, with the first of each choice."""
    table, marks = Table(), {"damage": 2, "hp": 1}
    table.without_pylon(0)
    table.sides[0]["units"]["obelisk"], table.sides[1]["units"]["pylon"] = marks, marks
    for player, own in enumerate((text, "")):
        table.put(player, "right", own, damage=2, rage=1, tokens=(0, 1), mutators=["+1/+0."])
    table.do("command right 1", "activate")
    while table["decision"] not in ("main", None):
        play(table.state, min(table.legal))
    sides, totals = position_of(table.state)["players"], table.state._view(None)["_totals"]
    return {name: (sides[p]["units"].get(spot), totals[p].get(spot)) for name, (p, spot) in UNITS.items()}


def test_the_matrix_has_every_verb_with_a_target():
    verbs = {verb.id for verb in VOCABULARY.of_kind("verb") if "target" in verb.slots}
    assert verbs - UNSEEN - BETWEEN_TWO - {"divide"} == ON_ANY_UNIT.keys() | ON_CREATURES.keys()


@pytest.mark.parametrize(
    ("verb", "effect", "reaches"),
    [
        (verb, effect, reaches)
        for verbs, reaches in ((ON_ANY_UNIT, set(UNITS)), (ON_CREATURES, {"mage", "ox"}))
        for verb, effects in verbs.items()
        for effect in effects
    ],
)
def test_a_verb_changes_just_its_targets_or_is_refused(verb, effect, reaches):
    before = units_after(f"1 mana: {effect.rpartition(', then')[0] or 'gain 1 mana'}.")
    for target, meant in (TARGETS if verb in LASTING else TARGETS | CHOICES).items():
        head = "1 mana: gain 1 mana. Passive" if verb in LASTING else "1 mana"
        text, expected = f"{head}: {effect.format(target)}.", set(meant.split()) & reaches
        if expected:
            after = units_after(text)
            assert {name for name in UNITS if after[name] != before[name]} == expected, text
        else:
            with pytest.raises(oh.InvalidState, match="works only on creatures"):
                units_after(text)
