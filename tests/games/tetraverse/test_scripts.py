"""Which units a script names, what it asks, and the numbers that it reads."""

import pytest

from tests.games.tetraverse.table import squares
from tests.support import clause, legal_names

ENEMIES = ("c4", "b3", "a5", "e4", "c6")


@clause("script.sets")
@pytest.mark.parametrize(("other", "phase"), [("Regen(1).", "target"), ("Immune to Burn.", "unit")])
def test_one_card_that_is_not_plain_makes_every_ability_a_script(table, other, phase):
    table.put(0, "c3", "0 mana: deal 1 damage.")
    table.put(1, "c4", other), table.put(1, "b3")
    table.do("cast 1 c3")
    assert (table.position["phase"], table.choices) == (phase, squares("c4 b3"))


@clause("script.sentences")
def test_each_sentence_asks_its_condition_as_it_starts(table):
    table.put(0, "c3", "1 mana: deal 4 damage. If the target has 6 or less health, add 1 mana.")
    table.put(1, "c4")
    table.do("cast 1 c3")
    assert (table.side(0).mana, table.side(0).source) == (10, 9)


@clause("script.sentences")
def test_the_script_that_fells_a_castle_runs_to_its_end(table):
    table.castle(1, "When this takes damage, deal 99 damage to the enemy Castle.", damage=19)
    table.put(0, "c5", "0 mana: deal 1 damage, then draw a card.")
    table.do("cast 1 c5")
    assert (table.state.returns.tolist(), len(table.side(0).hand)) == ([1, -1], 1)


@clause("script.source")
def test_range_is_measured_from_where_the_source_has_gone(table):
    table.put(0, "c2", "0 mana: move this 1 tile, then deal 2 damage.")
    table.put(1, "c4")
    table.put(1, "b2")
    table.do("cast 1 c2", "choose c3")
    assert table.damage("c4", "b2") == [2, 0]


@clause("script.source")
def test_a_source_that_has_left_has_its_last_tile_and_no_power(table):
    table.put(0, "c3", "+2 Power. 0 mana: vanquish this, then deal 1 damage.")
    table.put(1, "c4")
    table.do("cast 1 c3")
    assert (table.occupied, table["c4"].damage) == ({"c4"}, 1)


@clause("script.stage")
def test_the_text_can_name_the_earlier_stage(table):
    table.put(0, "c3", name="Cub")
    bear = table.hold(0, "Anima", "Manifests from Cub.")
    table.do(f"play {bear}")
    assert table["c3"].card == bear


@clause("group.fits", "group.measures", "group.places")
@pytest.mark.parametrize(
    ("group", "hit"),
    [
        ("enemy", "c4 b3 a5 e4 c6"),
        ("enemy being", "c4 b3 e4"),
        ("enemy Anima", "c4 e4"),
        ("enemy Tamer", "b3"),
        ("enemy Structure", "a5 c6"),
        ("enemy Castle", "c6"),
        ("enemy non-Castle Structure", "a5"),
        ("enemy non-Castle unit", "c4 b3 a5 e4"),
        ("adjacent enemy", "c4 b3"),
        ("tapped enemy", "b3"),
        ("untapped enemy being", "c4 e4"),
        ("Frozen enemy", "e4"),
        ("enemy with an ailment", "e4"),
        ("enemy with Equipment", "c4"),
        ("enemy with cost 3 or more", "a5"),
        ("enemy with health 9 or less", "b3"),
        ("enemy with Mobility 2 or more", "e4"),
        ("enemy with Dexterity 7 or more", "c4"),
        ("enemy within 3", "c4 b3 e4 c6"),
        ("enemy in this row", "b3"),
        ("enemy in this column", "c4 c6"),
        ("enemy in the Frontline", "c4 b3 e4"),
        ("enemy in your Frontline", "b3"),
        ("enemy on the enemy half", "c4 a5 e4 c6"),
    ],
)
def test_a_group_is_the_units_that_fit_every_word(table, group, hit):
    table.put(0, "c3", f"0 mana: deal 1 damage to each {group}.")
    table.put(1, "c4", dexterity=7), table.wield("c4")
    table.put(1, "b3", type="Tamer", health=9, status={"tapped": True})
    table.put(1, "a5", type="Structure", cost=3)
    table.put(1, "e4", mobility=2, status={"freeze": 1})
    table.do("cast 1 c3")
    assert {square for square in ENEMIES if table[square].damage} == squares(hit)


@clause("group.places", "script.naming")
def test_a_vanquished_target_still_has_neighbours(table):
    table.put(0, "c3", "0 mana: deal 3 damage, then deal 1 damage to each enemy adjacent to it.")
    table.put(1, "c4", health=3), table.put(1, "d4"), table.put(1, "e4")
    table.do("cast 1 c3")
    assert table.damage("d4", "e4") == [1, 0]


@clause("script.naming")
def test_choosing_names_a_unit_for_the_sentences_after_it(table):
    table.put(0, "c3", "0 mana: choose an enemy. If it is Frozen, deal 3 damage to it. Freeze(2) that unit.")
    table.put(1, "c4", status={"freeze": 1}), table.put(1, "b3")
    table.do("cast 1 c3", "choose c4")
    assert (table["c4"].damage, table["c4"].freeze, table["b3"].freeze) == (3, 2, 0)


@clause("script.candidates")
@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("deal 1 damage to a unit", "c4 d3 c5"),
        ("Stun(1) a unit", "c4 d3"),
        ("untap a unit", "c3 b3 c1"),
        ("return a being to hand", "c3 b3 c4 d3"),
        ("swap places with a being", "b3 c4 d3"),
    ],
)
def test_the_candidates_are_of_the_verbs_side_and_kinds_and_not_hidden(table, text, choices):
    table.put(0, "c3", f"0 mana, range 2: {text}.")
    table.put(0, "b3"), table.put(1, "c4"), table.put(1, "d3"), table.put(1, "c5", type="Structure")
    table.put(1, "b4", status={"stealth": "lasting"}), table.put(1, "a5")
    table.do("cast 1 c3")
    assert table.choices == squares(choices)


@clause("script.picking")
def test_up_to_asks_for_different_units_and_can_be_stopped(table):
    table.put(0, "c3", "0 mana: deal 2 damage to up to 3 enemies.")
    for square in "c4", "b3", "d3":
        table.put(1, square)
    table.do("cast 1 c3", "choose b3")
    assert table.choices == squares("c4 d3")
    table.do("choose c4", "decline")
    assert table.damage("b3", "c4", "d3") == [2, 2, 0]


@clause("script.picking")
def test_a_random_target_is_the_one_that_the_toss_gives(table):
    table.put(0, "c3", "0 mana: deal 2 damage to a random enemy being.")
    in_order = "b3", "d3", "c4"
    for square in in_order:
        table.put(1, square)
    [toss] = [event.amount for event in table.do("cast 1 c3") if event.kind == "toss"]
    assert table.damage(*in_order) == [2 * (place == toss) for place in range(3)]


@clause("script.bare")
def test_a_bare_effect_shares_the_target_of_its_own_side(table):
    table.put(
        0, "c3", "0 mana: deal 1 damage to an enemy, then Stun(1), then Recover(2).", status={"damage": 3}
    )
    table.put(1, "c4"), table.put(1, "b3")
    table.do("cast 1 c3", "choose b3")
    assert (table["b3"].stun, table["c4"].stun, table["c3"].damage) == (1, 0, 1)


@clause("script.skipped", "script.may")
@pytest.mark.parametrize(("answer", "damage"), [("accept", 2), ("decline", 0)])
def test_what_is_declined_names_nobody(table, answer, damage):
    table.put(0, "c3", "0 mana: you may tap an enemy. Deal 2 damage to it.")
    table.put(1, "c4")
    table.do("cast 1 c3", answer)
    assert table["c4"].damage == damage


@clause("script.may")
@pytest.mark.parametrize(("mana", "drawn"), [(2, 1), (1, 0)])
def test_a_price_that_cannot_be_paid_is_declined_without_asking(table, mana, drawn):
    table.put(0, "c3", "0 mana: you may pay 2 mana. If you do, draw a card.")
    table.mana(0, mana)
    table.do("cast 1 c3", *["accept"] * drawn)
    assert (len(table.side(0).hand), table.side(0).mana, table.position["phase"]) == (
        drawn,
        1 - drawn,
        "main",
    )


@clause("script.usable")
def test_an_ability_needs_a_candidate_and_a_trap_an_enemy_one(table):
    table.put(0, "c3", "0 mana: tap an enemy, then draw a card. 0 mana: draw a card.", mobility=0)
    table.trap(0, "c3", "Return a being to hand.")
    assert legal_names(table.state) == {"end turn", "cast 2 own frontline c"}


@clause("script.choose")
def test_only_the_open_modes_are_offered(table):
    table.put(0, "c3", "0 mana: choose one: deal 1 damage; or draw 2 cards; or add 1 mana.")
    table.do("cast 1 c3")
    assert legal_names(table.state) == {"mode 2", "mode 3"}
    table.do("mode 2")
    assert (len(table.side(0).hand), table.side(0).mana) == (2, 10)


@clause("script.amounts")
@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("deal damage equal to the number of allied beings", 2),
        ("deal damage equal to this unit's Dexterity", 6),
        ("deal damage equal to the target's cost", 4),
        ("deal damage equal to the number of cards in your hand", 3),
        ("deal 3 damage for each allied unit", 9),
        ("deal 3 damage for each allied unit (max 7)", 7),
        ("deal 2 damage for each Trap in your Beyond", 2),
        ("deal 5 damage for each Equipment on this", 5),
        ("deal 2 damage, then deal damage equal to the damage dealt", 4),
    ],
)
def test_amounts_are_read_from_the_table(table, text, damage):
    table.put(0, "c3", f"0 mana: {text}."), table.wield("c3")
    table.put(0, "a1"), table.put(1, "c4", cost=4)
    table.hold(0, "Structure", copies=3), table.hold(0, "Trap", "Stun(1).", zone="beyond")
    table.do("cast 1 c3")
    assert table["c4"].damage == damage


@clause("script.more", "script.rather")
@pytest.mark.parametrize(
    ("text", "frozen", "thawed"),
    [("deal 3 more damage", 4, 1), ("deal 5 damage instead", 4, 1), ("Stun(1) instead", 0, 1)],
)
@pytest.mark.parametrize("freeze", [0, 1])
def test_more_and_instead_change_one_blow_that_armor_meets_once(table, text, frozen, thawed, freeze):
    table.put(0, "c3", f"0 mana: deal 2 damage. If the target is Frozen, {text}.")
    table.put(1, "c4", "Armor(1).", status={"freeze": freeze})
    table.do("cast 1 c3")
    assert (table["c4"].damage, table["c4"].stun) == (frozen if freeze else thawed, freeze and not frozen)


@clause("script.rather")
def test_the_condition_of_instead_is_read_once_and_first(table):
    table.put(0, "c3", "0 mana: Exile(3). If the target already has a Status Ailment, Exile(1) instead.")
    table.put(1, "c4")
    table.do("cast 1 c3")
    assert table["c4"].exile == 3


@clause("script.conditions")
@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("you control a Tamer", "you control 2 or more Tamers"),
        ("your opponent controls no Tamers", "your opponent controls no Anima"),
        ("there is a Stunned unit", "there is a Frozen unit"),
        ("an enemy is adjacent", "a Tamer is adjacent"),
        ("the target is Stunned", "the target is not Stunned"),
        ("the target is an Anima", "the target is a Tamer"),
        ("the target is adjacent", "the target is in the Outpost"),
        ("this has Stealth", "this has Equipment"),
        ("your Castle has 20 or more health", "your Castle has 19 or less health"),
        ("this has not moved this turn", "this has moved this turn"),
        ("your hand is empty", "you have 1 or more cards in your hand"),
        ("you control a Landscape", "you control a Trap"),
    ],
)
def test_conditions(table, true, false):
    text = f"0 mana: deal 1 damage. If {true}, add 1 mana. If {false}, add 2 mana."
    table.put(0, "c3", text, status={"stealth": "lasting"})
    table.put(0, "a1", type="Tamer"), table.put(1, "c4", status={"stun": 1}), table.landscape(0, "e1")
    table.do("cast 1 c3")
    assert table.side(0).mana == 11


@clause("script.conditions")
@pytest.mark.parametrize("health", [2, 3])
def test_a_kill_is_a_condition(table, health):
    table.put(0, "c3", "0 mana: deal 2 damage. If this vanquishes it, untap this.")
    table.put(1, "c4", health=health)
    table.do("cast 1 c3")
    assert table["c3"].tapped == (health == 3)


@clause("script.actives")
def test_a_third_and_a_fourth_active(table):
    table.put(0, "c3", " ".join(f"{n} mana: add {2 * n} mana." for n in range(1, 5)))
    assert table.can("cast 3 c3")
    table.do("cast 4 c3")
    assert table.side(0).mana == 14


@clause("script.actives")
def test_a_wielder_casts_its_equipments_ability_as_its_own(table):
    table.put(0, "c3", "+1 Power."), table.put(0, "b4"), table.put(1, "c4")
    table.wield("c3", 'The wielder gains "Stab (2 Mana, Range 1): Deal 2 damage."', name="Dagger")
    table.do("use Dagger")
    assert (table["c4"].damage, table["c3"].tapped, table.side(0).mana) == (3, True, 8)


@clause("script.upgrades")
def test_an_upgrade_can_give_an_active_ability(table):
    table.put(0, "a1", "Upgrade(1), 0 mana: add 1 mana.", type="Structure")
    assert not table.can("cast 1 a1")
    table.do("upgrade 1 a1")
    table.end_turns(2)
    assert table.can("cast 1 a1")
