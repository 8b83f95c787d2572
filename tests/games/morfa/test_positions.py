"""Positions typed by hand, in the middle of each kind of action."""

import pytest

import overhand as oh
from tests.games.edits import edited

WOLF, HOUND, FOE = [0, "middle 1"], [0, "middle 2"], [1, "middle 1"]
TRIGGER = {"player": 0, "owner": 0, "card": "Hound", "trigger": "move", "field": "left"}
TRIGGER |= {"source": None, "it": None}


def idle(table):
    table.put(0, "middle", "Tireless.", name="Wolf")
    table.put(0, "middle", "Move: draw 1 card.", name="Hound")
    table.put(1, "middle", name="Foe"), table.put(1, "middle")
    table.hold("Deal 1 damage to one enemy creature.", "Element", name="Spark")
    table.hold(name="Imp", elements="Fire")
    table.add(0, "hand", "Fire"), table.add(0, "hand", "Sal")


def commanding(table):
    idle(table)
    table.do("command middle 2")


def covering(table):
    """The Hound has struck, and a Servant may exhaust for it."""
    idle(table)
    table.put(0, "middle", "Servant.")
    table.do("command middle 2", "attack middle 1")


def setting_out(table):
    idle(table)
    table.do("advance from middle")


def advancing(table):
    idle(table)
    table.do("advance from middle", "move to left")


def paying(table):
    idle(table)
    table.do("play Imp")


def aiming(table):
    idle(table)
    table.play("Spark", "middle")


def naming(table):
    """There are two Moths in hand, one with a power token."""
    idle(table)
    table.add(0, "hand", table.hold(name="Moth", cost=2), atk=1)
    table.do("play Moth")


@pytest.mark.parametrize(
    ("moment", "changes", "message"),
    [
        (idle, {"players.0.units.middle 1.damage": 5}, "no remaining HP"),
        (idle, {"players.0.units.middle 1.card": "Fire"}, "only a creature"),
        (idle, {"players.0.units.middle 1.attached": [[0, "Fire"]]}, "only Mutators and"),
        (idle, {"players.0.units.middle 1.attached": [[1, "Foe"]]}, "only Mutators and"),
        (idle, {"players.0.units.middle 1.attached": [[0, "Imp"]]}, "exactly when it has Evolve"),
        (idle, {"players.0.units.pylon.rage": 1}, "a structure has"),
        (idle, {"players.0.units.pylon.exhausted": True}, "only creatures are exhausted"),
        (idle, {"players.0.enchantments": ["Fire"]}, "only Enchantments"),
        (idle, {"players.0.hand": []}, "exactly the cards of their deck"),
        (idle, {"actions": 0}, "actions left in the turn"),
        (idle, {"actions": 0, "swift": False}, "needs an action"),
        (idle, {"decision": None}, "exactly while the game goes on"),
        (idle, {"decision": "mian"}, "Did you mean 'main'"),
        (idle, {"decision": "target"}, "needs a running ability"),
        (idle, {"decision": "quick"}, "quick token is offered only"),
        (idle, {"decision": "discard", "actions": 0, "swift": False}, "over the limit"),
        (idle, {"decision": "servant"}, "exactly when a Servant is asked for"),
        (idle, {"decision": "place"}, "needs a card that is being played"),
        (idle, {"decision": "order", "waiting": [TRIGGER]}, "two actions or more"),
        (idle, {"waiting": [TRIGGER]}, "cannot wait during this decision"),
        (idle, {"player": 1}, "the other player's"),
        (
            idle,
            {"player": None, "decision": None, "end_reason": "obelisk", "winner": 0},
            "Obelisks that stand",
        ),
        (idle, {"_action.actor": WOLF}, "being commanded does not fit"),
        (idle, {"_action.rusher": WOLF}, "just played is not there"),
        (idle, {"_action.picked": [WOLF]}, "picked that cannot be"),
        (idle, {"_action.dealt": 1}, "damage last dealt"),
        (idle, {"_action.chain": 1}, "count of triggers run"),
        (idle, {"_action.origin": 1}, "field of an Advance"),
        (idle, {"_action.destination": 1}, "only an Advance has"),
        (idle, {"_action.named": "Imp"}, "named only while"),
        (commanding, {"_action.actor": FOE}, "being commanded does not fit"),
        (commanding, {"players.0.units.middle 2.exhausted": True}, "being commanded does not fit"),
        (commanding, {"actions": 0, "swift": False}, "needs an action"),
        (covering, {"_action.due": []}, "broken off only for a Servant"),
        (covering, {"_action.due": [WOLF]}, "only a creature that can exhaust"),
        (covering, {"_action.target": WOLF}, "an enemy in its field"),
        (covering, {"_action.target": [1, "pylon"]}, "an enemy in its field"),
        (setting_out, {"_action.origin": 0}, "can advance from that field"),
        (advancing, {"_action.destination": 1}, "adjacent field with room"),
        (advancing, {"_action.picked": [FOE]}, "picked that cannot be"),
        (paying, {"_action.paid": 1}, "symbols paid"),
        (paying, {"_action.picked": [HOUND]}, "picked that cannot be"),
        (paying, {"decision": "main"}, "no card can be being played"),
        (aiming, {"_ability.source": [0, "left 1"]}, "running ability is damaged"),
        (aiming, {"_ability.done": 2}, "no such effect"),
        (aiming, {"decision": "seek"}, "does not call for this decision"),
        (aiming, {"waiting": [TRIGGER | {"trigger": "kill"}]}, "names an ability or a unit"),
        (aiming, {"waiting": [TRIGGER | {"it": [1, "left 1"]}]}, "names an ability or a unit"),
        (naming, {"_action.named_in": "seek"}, "names no copy"),
        (naming, {"_action.named": "Wolf"}, "is not there"),
        (naming, {"players.0.mana": 1}, "cannot be played"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(table, moment, changes, message):
    moment(table)
    state = table.state
    with pytest.raises(oh.InvalidState, match=message):
        edited(state, changes)


def test_a_card_with_evolve_cannot_stand_on_nothing(table):
    table.put(0, "left", "Evolve.")
    with pytest.raises(oh.InvalidState, match="covers another"):
        table.do()


@pytest.mark.parametrize("extra", [7, 8, 64])
def test_too_many_copies_in_one_zone_are_refused(table, extra):
    table.add(0, "hand", "Fire")
    table.sides[0]["hand"] += ["Fire"] * extra
    with pytest.raises(oh.InvalidState, match="exactly the cards of their deck"):
        table.do()
