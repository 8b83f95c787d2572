"""Triggers, effect words and endings."""

import pytest

from tests.support import clause


@clause("trigger.played")
def test_played_fires_for_the_card_alone_and_for_the_player_who_played_it(table):
    enemy = table.put(1, "left")
    card = table.add(
        0,
        "hand",
        table.card("Played: gain 1 mana."),
        attached=[[0, table.card("Played: gain 5 mana.", "Mutator")]],
    )
    table.play(table.hold("Played: gain 2 mana, then deal 1 damage to this.", "Mutator"))
    table.play(card)
    assert (table.mana, table.side(1)["mana"], enemy["damage"]) == (13, 10, 1)


@clause("trigger.move")
def test_a_move_trigger_acts_in_the_new_field(table):
    rider = table.put(0, "middle", "Move: deal 1 damage to each enemy creature.")
    behind, ahead = table.put(1, "middle"), table.put(1, "left")
    table.move(rider, "left")
    assert (behind["damage"], ahead["damage"]) == (0, 1)


@clause("trigger.exhaust")
def test_exhaust_fires_only_from_ready(table):
    table.put(1, "left", "Exhaust: gain 1 mana.")
    table.put(1, "left", "Exhausted: gain 5 mana.", exhausted=True)
    table.play(table.hold("Exhaust each creature.", "Element"), "left")
    assert table.side(1)["mana"] == 11


@clause("trigger.defeat")
def test_a_defeated_units_trigger_acts_where_it_stood(table):
    wolf, far = table.put(0, "left", atk=9), table.put(0, "middle")
    rat = table.put(1, "left", "Defeat: deal 2 damage to each enemy creature.")
    table.attack(wolf, rat)
    assert (wolf["damage"], far["damage"], rat.place) == (2, 0, None)


@clause("trigger.order")
@pytest.mark.parametrize(("first", "damage"), [("trigger 1", 3), ("trigger 2", 0)])
def test_the_turn_player_orders_everyones_triggers(table, first, damage):
    monk = table.put(0, "left", "Attack: fully heal this.", atk=9)
    table.attack(monk, table.put(1, "left", "Defeat: deal 3 damage to one enemy creature."))
    assert (table.state.player, table.legal) == (0, {"trigger 1", "trigger 2"})
    table.do(first)
    assert monk["damage"] == damage


@clause("trigger.abilities")
def test_a_cards_abilities_run_as_written_with_defeats_between_effects(table):
    victim = table.put(1, "middle", hp=2)
    text = (
        "Played: if there is an enemy creature, deal 2 damage to each enemy creature, "
        "then fully heal each creature, then gain 1 mana. Played: if there is an enemy creature, gain 5 mana."
    )
    table.play(table.hold(text))
    assert (victim.place, table.mana) == (None, 11)


@clause("effect.here")
@pytest.mark.parametrize(
    ("selector", "hit"),
    [
        ("each unit", "mage hurt resting pylon"),
        ("each creature everywhere", "mage hurt resting far"),
        ("each other allied creature", "hurt"),
        ("each enemy creature anywhere", "resting far"),
        ("each structure", "pylon"),
        ("each damaged unit", "hurt"),
        ("each ready unit", "mage hurt"),
        ("each exhausted unit anywhere", "resting"),
    ],
)
def test_what_a_selector_reaches(table, selector, hit):
    units = {
        "mage": table.put(0, "right", f"1 mana: give {selector} a barrier."),
        "hurt": table.put(0, "right", damage=1),
        "resting": table.put(1, "right", exhausted=True),
        "far": table.put(1, "left"),
        "pylon": table.pylon(1),
        "obelisk": table.obelisk(1),
    }
    table.order(units["mage"], "activate")
    assert [name for name, unit in units.items() if unit["barrier"]] == hit.split()


@clause("effect.targets")
def test_the_abilitys_player_chooses_and_it_is_the_one_chosen(table):
    wolf, other = table.put(0, "left", atk=9), table.put(0, "left")
    table.attack(wolf, table.put(1, "left", "Defeat: exhaust one enemy unit, then deal 2 damage to it."))
    assert table.state.player == 1
    assert table.offers(wolf, other)
    table.choose(other)
    assert (other["exhausted"], other["damage"], wolf["damage"]) == (True, 2, 0)


@clause("effect.targets")
def test_an_effect_with_no_target_does_nothing_and_leaves_no_it(table):
    wolf = table.put(
        0, "left", "Attack: heal one damaged allied unit for 1, then defeat it, then gain 1 mana."
    )
    ox = table.put(1, "left")
    table.attack(wolf, ox)
    assert (ox.place, table.mana) == ("left 1", 11)


@clause("effect.conditions")
@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("the enemy Pylon has fallen", True),
        ("your Pylon has fallen", False),
        ("there is an enemy creature", False),
        ("there is an enemy creature anywhere", True),
    ],
)
def test_conditions(table, condition, holds):
    table.without_pylon(1)
    table.put(1, "left")
    table.play(table.hold(f"Played: if {condition}, gain 1 mana."))
    assert table.mana == 10 + holds


@clause("effect.units")
@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ("Deal 2 damage to one creature.", "damage", 3),
        ("Give one creature a -1/+3 token.", "hp", 3),
        ("Give one creature 2 rage.", "rage", 3),
        ("Give one creature a barrier.", "barrier", True),
        ("Ready one creature.", "exhausted", False),
    ],
)
def test_verbs_that_change_a_unit(table, text, key, value):
    ox = table.put(0, "left", damage=1, rage=1, exhausted=True)
    table.play(table.hold(text, "Element"), "left")
    assert (ox[key], table.mana) == (value, 10)


@clause("effect.units")
@pytest.mark.parametrize(
    ("text", "zone", "mana", "pylon"),
    [
        ("Return each unit to hand.", "hand", 10, "pylon"),
        ("Return each unit to the library.", "library", 10, "pylon"),
        ("Defeat each unit.", "discard", 11, None),
    ],
)
def test_verbs_that_remove_a_creature(table, text, zone, mana, pylon):
    ox = table.put(1, "right", "Tough. Defeat: gain 1 mana.", barrier=True)
    table.play(table.hold(text, "Element"), "right")
    assert (list(table.side(1)[zone]), table.side(1)["mana"], table.pylon(1).place) == (
        [ox.name],
        mana,
        pylon,
    )


@clause("effect.cards")
def test_verbs_that_move_cards(table):
    table.stack_deck(0, "Fire", "Water")
    text = (
        "Played: draw 2 cards, seek a card, put a card from your hand into your library, "
        "draw from your library."
    )
    table.play(table.hold(text))
    table.do("choose card Fire")
    assert (table.hand, table["decision"]) == (["Water"], "library")
    table.do("choose card Filler 3")
    assert (table.hand, table.side(0)["library"][0], table.mana) == (["Water", "Filler 3"], "Fire", 10)


@clause("end.obelisk")
def test_bringing_down_the_obelisk_wins_at_once(table):
    table.without_pylon(1)
    table.attack(table.put(0, "middle", "Kill: gain 1 mana.", atk=40), table.obelisk(1))
    assert (table.state.end_reason, table.state.returns.tolist(), table.mana) == ("obelisk", [1, -1], 10)


@clause("end.obelisk")
def test_both_obelisks_falling_together_is_a_draw(table):
    table.options["obelisk_hp"] = 5
    table.without_pylon(0)
    table.without_pylon(1)
    table.play(table.hold("Deal 5 damage to each structure.", "Element"), "middle")
    state = table.state
    assert (state.end_reason, state.truncated, state.returns.tolist()) == ("both_obelisks", False, [0, 0])


@clause("end.scores")
def test_a_score_is_the_hp_left_in_both_structures(table):
    table.without_pylon(0)
    table.attack(table.put(0, "right", atk=3), table.pylon(1))
    assert table.state.scores.tolist() == [40, 57]


@clause("end.turn-cap")
def test_the_turn_cap_truncates(table):
    table.options["max_turns"] = 3
    table.do("end turn", "end turn")
    assert not table.state.done
    table.do("end turn")
    assert (table.state.end_reason, table.state.truncated, table["turn"]) == ("max_turns", True, 3)


@clause("end.runaway")
def test_cards_that_trigger_each_other_for_ever_truncate_the_game(table):
    first, _ = table.crowd(0, "right", 2, "Exhausted: ready this, then exhaust each other creature.")
    events = table.attack(first, table.pylon(1))
    assert sum(event.kind == "trigger" for event in events) == 200
    assert (table.state.end_reason, table.state.truncated) == ("runaway", True)


@clause("end.overflow")
@pytest.mark.parametrize(
    ("effect", "marks", "overflows"),
    [
        ("give this 9 rage", {"rage": 90}, False),
        ("give this 9 rage", {"rage": 91}, True),
        ("give this a -9/+0 token", {"tokens": (-90, 0)}, False),
        ("give this a +0/+9 token", {"tokens": (0, 91)}, True),
    ],
)
def test_too_many_tokens_truncate_the_game(table, effect, marks, overflows):
    table.order(table.put(0, "middle", f"Tap: {effect}, then gain 1 mana.", **marks), "activate")
    assert (table.state.end_reason, table.mana) == (("overflow", 10) if overflows else (None, 11))


@clause("end.overflow")
@pytest.mark.parametrize(("count", "reason"), [(16, None), (17, "overflow")])
def test_too_many_laden_pieces_truncate_the_game(table, count, reason):
    for number in range(count):
        table.put(1, ("left", "middle", "right")[number // 8], tokens=(1, 0))
    table.play(table.hold("Return each creature anywhere to hand.", "Element"), "left")
    assert (table.state.end_reason, len(table.side(1)["hand"])) == (reason, 16)


@clause("end.overflow")
@pytest.mark.parametrize(("more", "reason"), [("", None), ("Defeat: gain 1 mana.", "overflow")])
def test_too_many_waiting_triggers_truncate_the_game(table, more, reason):
    for player in 0, 1:
        table.crowd(player, "left", 8, "Defeat: gain 1 mana.", mutators=["Defeat: gain 1 mana."] * 2)
    table.put(0, "right", more)
    table.play(table.hold("Defeat each creature anywhere.", "Element"), "left")
    assert (table.state.end_reason, len(table["waiting"])) == (reason, 0 if reason else 48)


@clause("end.overflow", "end.obelisk")
@pytest.mark.parametrize(("count", "reason", "returns"), [(16, "obelisk", [1, -1]), (17, "overflow", [0, 0])])
def test_an_overflow_comes_before_an_obelisk_that_falls_with_it(table, count, reason, returns):
    table.options["obelisk_hp"] = 5
    table.without_pylon(1)
    for number in range(count):
        table.put(1, ("left", "middle", "right")[number // 8], "Immortal.", tokens=(1, 0))
    table.play(table.hold("Deal 5 damage to each enemy unit anywhere.", "Element"), "left")
    assert (table.state.end_reason, table.state.returns.tolist()) == (reason, returns)
