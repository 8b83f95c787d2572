"""Counters, and effects that alter ailments, stages, Equipment, targets and a card's own play."""

import pytest

import overhand as oh
from tests.conformance.observations import assert_observed
from tests.games.tetraverse.table import Table, squares
from tests.games.tetraverse.test_wordings import understood
from tests.support import clause

SPINES = "Whenever an adjacent enemy damages this, deal 3 damage to that enemy."


def assert_kept_whole(table):
    assert oh.State.from_json(table.state.to_json()) == table.state
    assert_observed(table.state)


@clause("trigger.damage")
@pytest.mark.parametrize("verb", ["damages", "attacks"])
@pytest.mark.parametrize(("start", "shove", "reply"), [("c4", "Push", 3), ("c5", "Pull", 0)])
def test_an_attacker_is_judged_by_where_it_stands_as_the_damage_lands(table, verb, start, shove, reply):
    table.put(0, "c3", f"0 mana, range 2: deal 1 damage, then {shove}(1).")
    table.put(1, start, SPINES.replace("damages", verb))
    table.do("cast 1 c3")
    assert start not in table.occupied
    assert table.damage("c3") == [reply]


@clause("trigger.damage")
@pytest.mark.parametrize(("verb", "reply"), [("damages", 3), ("attacks", 0)])
def test_a_triggered_ability_damages_but_does_not_attack(table, verb, reply):
    table.put(0, "c2", "When this moves, deal 1 damage to an adjacent enemy.")
    table.put(1, "c4", SPINES.replace("damages", verb))
    table.do("move c2", "choose c3")
    assert table.damage("c3", "c4") == [reply, 1]


@clause("verb.counters")
def test_counters_follow_their_unit_and_are_read_and_spent(table):
    text = "When this moves, put 2 spark counters on this. Remove 3 spark counters: deal 1 damage for each "
    table.put(0, "b2", f"{text}spark counter on this, then untap this.", mobility=2)
    table.put(1, "c4")
    table.do("move b2", "choose b3")
    assert table["b3"].counters == {"Spark": 2}
    table.do("move b3", "choose c3")
    assert_kept_whole(table)
    table.do("cast 1 c3")
    assert (table.damage("c4"), table["c3"].counters) == ([1], {"Spark": 1})
    assert (table["c3"].tapped, table.can("cast 1 c3")) == (False, False)


@clause("script.extras")
def test_only_a_set_that_needs_them_has_room_for_counters():
    tables = Table(), Table()
    tables[0].put(0, "c3", "When this moves, draw a card.")
    tables[1].put(0, "c3", "When this moves, put a spark counter on this.")
    assert ["_extras" in table.state.game.dtype.names for table in tables] == [False, True]


@clause("verb.stall")
def test_a_stalled_unit_skips_one_untap(table):
    table.put(0, "c3", "0 mana: deal 1 damage. That unit doesn't untap during its next Start phase.")
    table.put(1, "c4", status={"tapped": True})
    table.do("cast 1 c3")
    assert_kept_whole(table)
    table.end_turns()
    assert table["c4"].tapped
    table.end_turns(2)
    assert not table["c4"].tapped


@clause("verb.ailments")
def test_ailments_are_counted_extended_and_removed_singly(table):
    text = (
        "deal 2 damage for each ailment on the target, then extend them by 2 turns, then remove Stun from it"
    )
    table.put(0, "c3", f"0 mana: {text}.")
    table.put(1, "c4", status={"burn": [1, 1], "stun": 1, "exile": 3})
    table.do("cast 1 c3")
    unit = table["c4"]
    assert (unit.damage, unit.burn, unit.poison, unit.stun, unit.exile) == (6, [1, 3], [0, 0], 0, 5)


@clause("verb.ailments")
def test_ailments_pass_to_another_being_that_may_resist_them(table):
    table.put(0, "c3", "0 mana: move all ailments from an adjacent ally to an enemy.")
    table.put(0, "b3", status={"burn": [2, 2], "poison": [1, 3], "freeze": 2})
    table.put(1, "c4", "Immune to Poison."), table.put(1, "d3")
    table.do("cast 1 c3")
    assert_kept_whole(table)
    table.do("choose c4")
    held = [(table[square].burn, table[square].poison, table[square].freeze) for square in ("b3", "c4")]
    assert held == [([0, 0], [0, 0], 0), ([2, 2], [0, 0], 2)]


@clause("verb.revert")
@pytest.mark.parametrize(("damage", "left"), [(2, "c3 b3 c4"), (3, "c3 b3")])
def test_a_reverted_anima_keeps_its_damage_and_sheds_equipment(table, damage, left):
    table.put(0, "c3", "0 mana: return the top card of an enemy Anima to hand.")
    table.put(1, "b3")
    cub = table.card(health=3, dexterity=0)
    elder = table.put(1, "c4", manifests_from=cub, status={"damage": damage})
    sword = table.wield("c4")
    table.do("cast 1 c3")
    side = table.side(1)
    assert (table.occupied, side.known, sword in side.beyond) == (squares(left), [elder], True)


@clause("lasting.bans")
def test_a_ban_on_manifesting_holds_only_where_it_reaches(table):
    cub = table.put(0, "c3")
    elder = table.hold(0, "Anima", manifests_from=cub)
    table.put(1, "c4", "Passive: adjacent enemies cannot manifest.")
    assert not table.can(f"play {elder}")
    table.do("move c3", "choose c2")
    assert table.can(f"play {elder}")


@clause("verb.reattach")
@pytest.mark.parametrize("head", ["When the wielder is vanquished,", "When the wielder casts an ability,"])
def test_equipment_goes_on_to_a_being_that_can_wield_it(table, head):
    table.put(0, "c3", f"0 mana: deal {10 if 'vanquished' in head else 1} damage to this.")
    charm = table.wield("c3", f"{head} attach this card to an adjacent ally.")
    table.put(0, "b3"), table.put(0, "d3", dexterity=0)
    table.do("cast 1 c3")
    assert (table["b3"].equipment, charm in table.side(0).beyond) == ([charm], False)
    assert_kept_whole(table)


@clause("lasting.cover")
def test_a_cover_takes_damage_with_its_own_armor_until_it_falls(table):
    table.put(0, "c3", "0 mana, range 2, AoE: deal 4 damage.")
    table.put(1, "b4"), table.put(1, "d4")
    table.put(1, "c4", "Armor(1). Damage dealt to adjacent allies is dealt to this instead.", health=3)
    table.do("cast 1 c3")
    assert (table.occupied, table.damage("b4", "d4")) == (squares("c3 b4 d4"), [0, 4])


@clause("interrupt.threat")
def test_a_trap_turns_a_casts_damage_on_its_caster(table):
    table.put(0, "c3", "+1 Power. 0 mana: deal 3 damage.")
    table.put(1, "c4")
    table.trap(
        1, "b4", "Range 2: when an enemy casts an ability, negate it, then deal its damage to the caster."
    )
    table.do("cast 1 c3", "spring b4")
    assert table.damage("c3", "c4") == [4, 0]


@clause("interrupt.retarget")
def test_a_trap_gives_a_cast_another_target(table):
    table.put(0, "c3", "0 mana: deal 3 damage, then Stun(1).")
    table.put(1, "c4"), table.put(1, "b5"), table.put(1, "a4")
    table.trap(1, "b4", "When an ally is targeted, redirect that ability to an ally.")
    table.do("cast 1 c3", "spring b4")
    assert table.choices == squares("b5 a4")
    assert_kept_whole(table)
    table.do("choose b5")
    assert (table.damage("c4", "b5"), table["b5"].stun) == ([0, 3], 1)


@clause("lasting.in-hand")
@pytest.mark.parametrize(("cost", "paid"), [(7, 3), (4, 1)])
def test_a_card_lowers_its_own_cost_and_opens_a_row_for_itself(table, cost, paid):
    table.put(0, "a2"), table.put(0, "a3")
    text = "This costs 2 less for each allied Anima. This may be placed in your Frontline."
    table.do(f"play {table.hold(0, 'Anima', text, cost=cost)}")
    assert table.choices == squares("a1 b1 d1 e1 b3 c3 d3 e3")
    table.do("choose c3")
    assert table.side(0).mana == 10 - paid


@pytest.mark.parametrize(
    ("type", "typed", "meant"),
    [
        (
            "Equipment",
            "The wielder's abilities have +2 Range and can target enemies with Stealth.",
            "The wielder has +2 Range and the wielder ignores Stealth.",
        ),
        (
            "Enchantment",
            "Deal 1 damage to all enemies in range and Pull(2) every enemy hit.",
            "Deal 1 damage to each enemy in range, then Pull(2) them.",
        ),
        (
            "Structure",
            "Upkeep: put a rune token on this. "
            "1 mana: remove all rune tokens and deal twice that much damage.",
            'Upkeep: put 1 "Rune" counter on this. 1 mana: deal 2 damage for each "Rune" counter on this, '
            'then remove all "Rune" counters from this.',
        ),
    ],
)
def test_what_a_wording_means(type, typed, meant):
    assert understood(type, typed) == understood(type, meant)


@pytest.mark.parametrize(
    ("type", "typed", "reason"),
    [
        ("Anima", "This costs 1 less for each adjacent ally.", "on no tile"),
        (
            "Trap",
            "When an enemy casts an ability, deal damage equal to that ability's damage.",
            "over by then",
        ),
    ],
)
def test_what_could_not_be_read_in_time_is_refused(type, typed, reason):
    with pytest.raises(oh.CardError, match=reason):
        understood(type, typed)
