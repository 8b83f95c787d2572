"""Triggers that watch other units, cards and the turn."""

import pytest

from tests.support import clause


@clause("trigger.watch")
@pytest.mark.parametrize(
    ("trigger", "times"),
    [
        ("an enemy takes damage", 1),
        ("an ally takes damage", 0),
        ("an enemy is attacked", 1),
        ("another ally attacks", 1),
        ("an ally is healed", 1),
        ("an ally exhausts", 1),
        ("an ally defeats an enemy", 1),
        ("an enemy creature is defeated", 1),
        ("an enemy Yin creature is defeated", 0),
    ],
)
@pytest.mark.parametrize(("field", "reach"), [("left", ""), ("right", ""), ("right", " anywhere")])
def test_what_a_watcher_sees_of_an_attack(table, trigger, times, field, reach):
    table.put(0, field, f"Whenever {trigger}{reach}, gain 1 mana.")
    table.attack(table.put(0, "left", "Vampirism.", atk=9, damage=1), table.put(1, "left"))
    assert table.mana == 10 + times * (field == "left" or bool(reach))


@clause("trigger.watch")
@pytest.mark.parametrize(
    ("trigger", "text", "type", "seen"),
    [
        ("an ally is played", "Evolve a damaged creature.", "Creature", True),
        ("an ally evolves", "Evolve a damaged creature.", "Creature", True),
        ("an ally evolves", "", "Creature", False),
        ("an ally is mutated", "+1/+1.", "Mutator", True),
        ("an ally un-exhausts", "Played: ready each ally.", "Creature", True),
        ("an ally moves anywhere", "Played: move a damaged ally to any field.", "Creature", True),
    ],
)
def test_it_is_the_unit_that_a_watcher_saw(table, trigger, text, type, seen):
    ox = table.put(0, "middle", damage=1, exhausted=True)
    table.enchant(f"Whenever {trigger}, give it a barrier.")
    table.play(table.hold(text, type))
    if table["decision"] == "field":
        table.do("move to left")
    place = ox.place or "middle 1"
    assert table.side(0)["units"][place]["barrier"] == seen


@clause("trigger.sees-play")
@pytest.mark.parametrize(
    ("played", "mana"),
    [("you play a creature", 11), ("you play a Mutator", 10), ("your opponent plays a card", 10)],
)
def test_a_watcher_of_plays_sees_all_fields_but_not_itself(table, played, mana):
    text = f"Whenever {played}, gain 1 mana."
    table.put(0, "left", text)
    table.play(table.hold(text))
    assert table.mana == mana


@clause("trigger.yours")
@pytest.mark.parametrize(
    ("trigger", "actions"),
    [
        ("you Rally", ["rally"]),
        ("you take the Draw action", ["draw"]),
        ("you Library Draw", ["library draw"]),
        ("you Advance", ["advance from left", "choose ally left 1"]),
        ("you spend a quick token", ["library draw", "draw", "quick token"]),
    ],
)
def test_a_players_own_actions_fire_only_their_own_cards(table, trigger, actions):
    table.position["actions"] = 1 if "quick token" in actions else 3
    table.crowd(0, "left", 2), table.add(0, "library", "Fire")
    ours, theirs = (table.put(player, "right", f"When {trigger}, gain 1 rage.") for player in (0, 1))
    table.do(*actions)
    assert (ours["rage"], theirs["rage"]) == (1, 0)


@clause("turn.dusk", "turn.dawn")
@pytest.mark.parametrize("end", ["start", "end"])
@pytest.mark.parametrize("whose", ["your", "your opponent's"])
def test_the_start_and_end_of_turns(table, end, whose):
    ox = table.put(0, "left", f"At the {end} of {whose} turn, gain 1 rage.")
    table.do("end turn")
    assert ox["rage"] == ((end, whose) in [("end", "your"), ("start", "your opponent's")])
    table.do("end turn")
    assert ox["rage"] == 1


@clause("turn.dusk")
def test_the_hand_limit_comes_after_the_end_of_turn_triggers(table):
    table.enchant("At the end of your turn, draw 7 cards.")
    table.do("end turn")
    assert (table["decision"], len(table.hand)) == ("discard", 7)


@clause("trigger.cards")
def test_each_card_drawn_is_seen(table):
    table.stack_deck(0, "Fire", "Water")
    table.enchant("Whenever you draw an Element, gain 1 mana.")
    table.enchant("Whenever you draw a card, gain 1 mana.", player=1)
    table.do("draw")
    assert (table.mana, table.side(1)["mana"]) == (12, 10)


@clause("trigger.cards")
def test_cards_discarded_as_payment_are_seen_and_wait_for_the_play(table):
    table.enchant("Whenever you discard an Element, gain 1 mana.")
    for element in "Fire", "Water", "Sal":
        table.add(0, "hand", element)
    table.play(table.hold(elements="Sal, Sal"))
    table.do("choose card Fire")
    assert (table.mana, len(table["waiting"])) == (10, 1)
    assert table.state.from_json(table.state.to_json()) == table.state
    table.do("choose card Sal")
    assert table.mana == 12
