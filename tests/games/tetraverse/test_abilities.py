"""Targets, effects, ailments, buffs and continuous passives."""

import pytest

from tests.games.tetraverse.table import squares
from tests.support import clause, legal_names

HIDDEN = {"stealth": "lasting"}


def strike(table, text, *, status=None, victim=""):
    """Player 0's being on c3 casts at player 1's on c4."""
    table.put(0, "c3", f"0 mana: {text}.")
    table.put(1, "c4", victim, status=status)
    table.do("cast 1 c3")


@clause("ability.aim")
def test_harm_goes_to_enemies_and_help_to_allies_the_caster_included(table):
    hurt = {"damage": 3}
    table.castle(0, **hurt)
    table.put(0, "c4", "AoE: deal 2 damage, then Recover(1), then Recover(2) on your Castle.", status=hurt)
    table.put(0, "b4", status=hurt)
    table.put(1, "d4", status=hurt)
    table.do("cast 1 c4")
    assert table.damage("c4", "b4", "d4", "c1") == [2, 2, 5, 1]


@clause("ability.target")
@pytest.mark.parametrize(
    ("text", "targets"),
    [
        ("Range 9: deal 1 damage.", "a4 b4 c4 d4 e4 c6"),
        ("Range 9: Burn(1,1).", "a4 b4 c4 d4"),
        ("Range 9: deal 1 damage, then Burn(1,1).", "a4 b4 c4 d4 e4 c6"),
        ("Range 9, beings only: deal 1 damage.", "a4 b4 c4 d4"),
        ("Range 9, Anima only: deal 1 damage.", "a4 b4"),
        ("Range 9, Tamers only: Stun(1).", "c4 d4"),
        ("Range 9, Structures only: deal 1 damage.", "e4 c6"),
        ("Range 2: Recover(1).", "c1 c3"),
    ],
)
def test_what_an_ability_can_target(table, text, targets):
    table.put(0, "c3", text)
    for column, type in zip("abcde", ["Anima", "Anima", "Tamer", "Tamer", "Structure"], strict=True):
        table.put(1, f"{column}4", type=type)
    table.do("cast 1 c3")
    assert table.choices == squares(targets)


@clause("ability.target")
def test_a_passive_with_no_target_does_nothing_at_all(table):
    table.do(f"play {table.hold(0, 'Anima', 'Arrival: deal 1 damage, then draw 1 card.')}", "choose a1")
    assert table.side(0).hand == []


@clause("ability.area")
def test_an_area_hits_a_hidden_enemy_beside_a_visible_one(table):
    table.put(0, "c3", "AoE: deal 2 damage.")
    table.put(1, "c4", status=HIDDEN)
    table.put(1, "b3")
    table.put(1, "b4")
    table.do("cast 1 c3")
    assert table.damage("c4", "b3", "b4") == [2, 2, 0]


@clause("ability.area")
def test_a_lone_hidden_enemy_is_safe_from_an_area(table):
    table.put(0, "c3", "AoE: deal 2 damage. AoE: deal 2 damage, then Recover(1).", status={"damage": 1})
    table.put(1, "c4", status=HIDDEN)
    assert not table.can("cast 1 c3")
    table.do("cast 2 c3")
    assert table.damage("c3", "c4") == [0, 0]


@clause("ability.order")
def test_enemies_are_taken_whole_in_tile_order_and_then_the_rest(table):
    table.turn = 4
    table.put(
        1, "c4", "AoE: draw 1 card, then Recover(1), then deal 1 damage, then Stun(1).", status={"damage": 1}
    )
    table.put(0, "c3", health=1)
    table.put(0, "d4")
    events = [(event.kind, event.place) for event in table.do("cast 1 c4") if 1 in event.seen_by]
    assert events[2:] == [
        ("damage", "p1 frontline d"),
        ("ailment", "p1 frontline d"),
        ("damage", "p0 frontline c"),
        ("vanquish", "p0 frontline c"),
        ("heal", "p1 frontline c"),
        ("draw", None),
    ]


@clause("unit.damage")
def test_damage_stays_until_it_adds_up_to_the_health(table):
    strike(table, "deal 5 damage")
    table.end_turns(2)
    assert table["c4"].damage == 5
    table.do("cast 1 c3")
    assert table.occupied == {"c3"}


@clause("unit.vanquish")
def test_stages_and_equipment_follow_a_being_to_the_beyond(table):
    cub = table.card()
    wolf = table.card(manifests_from=cub)
    alpha = table.put(1, "c4", manifests_from=wolf)
    collar = table.wield("c4")
    table.do(f"play {table.hold(0, 'Consumable', 'Beings only: deal 10 damage.')}")
    assert table.side(1).beyond == [cub, wolf, alpha, collar]


@clause("effect.damage")
@pytest.mark.parametrize(("armor", "taken"), [(1, 4), (5, 0), (9, 0)])
def test_power_raises_damage_and_armor_lowers_it(table, armor, taken):
    table.put(0, "c3", "+2 Power. Armor(1). 0 mana: deal 3 damage, then deal 1 damage to itself.")
    table.put(1, "c4", f"Armor({armor}).")
    table.do("cast 1 c3")
    assert table.damage("c4", "c3") == [taken, 1]


@clause("effect.damage")
def test_a_trap_has_no_power_of_the_unit_on_its_tile(table):
    table.put(0, "c3", "+2 Power.")
    table.put(1, "c4")
    table.trap(0, "c3", "Deal 3 damage.")
    table.do("spring c3")
    assert table["c4"].damage == 3


@clause("effect.return")
@pytest.mark.parametrize(("owner", "whom"), [(0, "ally"), (1, "enemy")])
def test_stages_and_equipment_follow_a_being_to_the_hand(table, owner, whom):
    cub = table.card()
    wolf = table.put(owner, "c4", "Immune.", manifests_from=cub)
    collar = table.wield("c4")
    table.do(f"play {table.hold(0, 'Consumable', f'Return the {whom} to hand.')}")
    assert (table.occupied, table.side(owner).hand) == (set(), [cub, wolf, collar])


@clause("effect.draw")
def test_drawing_cards_and_adding_what_mana_is_left(table):
    table.mana(0, 0, tapped=18)
    table.do(f"play {table.hold(0, 'Consumable', 'Draw 2 cards, then add 3 mana.')}")
    assert (len(table.side(0).hand), table.side(0).mana, table.side(0).source) == (2, 2, 0)


EVERY_AILMENT = ["Burn(1,1)", "Poison(1,1)", "Stun(1)", "Freeze(1)", "Exile(1)", "Push(1)", "Pull(1)"]


@clause("ailment.beings", "buff.immune")
@pytest.mark.parametrize("ailment", EVERY_AILMENT)
def test_no_ailment_takes_on_a_structure_or_an_immune_being(table, ailment):
    table.put(0, "c2", f"Range 3, AoE: deal 1 damage, then {ailment}.")
    table.put(1, "c4", type="Structure")
    table.put(1, "a2", status={"immune": 1})
    table.put(1, "e2", "Immune.")
    table.put(1, "b4")
    table.landscape(1, "a4", "Allies within 1 have Immune.")
    before = {square: vars(table[square]) for square in ("c4", "a2", "e2", "b4")}
    table.do("cast 1 c2")
    assert {square: {**vars(table[square]), "damage": 0} for square in before} == before


@clause("ailment.burn")
def test_burn_and_poison_tick_side_by_side_on_the_victims_upkeep(table):
    strike(table, "Burn(2,1), then Poison(1,2)", victim="Armor(5).")
    damage = []
    for _ in range(5):
        table.end_turns()
        damage.append(table["c4"].damage)
    assert damage == [3, 3, 4, 4, 4]
    assert table["c4"].burn == table["c4"].poison == [0, 0]


@clause("ailment.stun")
def test_stun_stops_casting_but_not_moving(table):
    hex = table.hold(1, "Enchantment", "Draw 1 card.")
    strike(table, "Stun(1)", victim="0 mana: draw 1 card.")
    table.end_turns()
    assert legal_names(table.state) == {"move own frontline c", "end turn"}
    table.end_turns(2)
    assert table.can("cast 1 c4")
    assert table.can(f"play {hex}")


@clause("ailment.freeze")
def test_freeze_stops_moving_but_not_casting_or_being_pushed(table):
    strike(table, "Freeze(1), then Push(1)", victim="0 mana: draw 1 card.")
    table.end_turns()
    assert legal_names(table.state) == {"cast 1 own auxiliary c", "end turn"}
    table.end_turns(2)
    assert table.can("move c5")


@clause("ailment.reapply")
@pytest.mark.parametrize(("old", "new"), [(1, 3), (3, 1)])
def test_reapplying_keeps_the_longer_timers_and_the_shorter_exile(table, old, new):
    status = {"stun": old, "freeze": old, "exile": old}
    strike(table, f"Stun({new}), then Freeze({new}), then Exile({new})", status=status)
    assert (table["c4"].stun, table["c4"].freeze, table["c4"].exile) == (3, 3, 1)


@clause("ailment.reapply")
@pytest.mark.parametrize("ailment", ["burn", "poison"])
@pytest.mark.parametrize(
    ("old", "new", "kept"), [([3, 1], "1,3", [1, 3]), ([2, 2], "3,1", [2, 2]), ([5, 1], "2,3", [2, 3])]
)
def test_of_two_the_one_with_more_damage_left_stays_and_the_new_on_a_tie(table, ailment, old, new, kept):
    strike(table, f"{ailment}({new})", status={ailment: old})
    assert getattr(table["c4"], ailment) == kept


@clause("ailment.push")
@pytest.mark.parametrize(
    ("effect", "start", "end"),
    [
        ("Push(1)", "b3", "b4"),
        ("Push(9)", "b3", "b6"),  # the edge
        ("Push(9)", "c4", "c5"),  # the Castle
        ("Push(1)", "c3", "c4"),  # a tie goes by rows
        ("Push(1)", "d3", "e3"),
        ("Push(1)", "a2", "a2"),
        ("Pull(9)", "b6", "b3"),  # the caster
        ("Pull(3)", "d4", "c2"),  # by a row, a column, and a row again
    ],
)
def test_push_and_pull_go_by_the_longer_axis(table, effect, start, end):
    table.put(0, "b2", f"Range 9: {effect}.")
    table.put(1, start)
    table.do("cast 1 b2")
    assert (table.occupied, table[end].steps) == ({"b2", end}, 0)


@clause("ailment.push")
@pytest.mark.parametrize(
    ("effect", "start", "end"), [("Push", "c3", "c3"), ("Push", "c4", "c5"), ("Pull", "c4", "c3")]
)
def test_a_trap_pushes_and_pulls_from_its_tile(table, effect, start, end):
    table.trap(0, "c3", f"{effect}(2).")
    table.put(1, start)
    table.do("spring c3")
    assert table.occupied == {end}


@clause("buff.recover")
@pytest.mark.parametrize(("damage", "left"), [(5, 3), (1, 0)])
def test_recover_heals_a_structure_too_and_no_further_than_whole(table, damage, left):
    table.castle(0, damage=damage)
    table.put(0, "c3", "Range 2: Recover(2).")
    table.do("cast 1 c3", "choose c1")
    assert table["c1"].damage == left


@clause("buff.regen")
def test_regen_heals_at_its_owners_upkeep_only(table):
    table.put(0, "a1", "Regen(2).", type="Structure", status={"damage": 3})
    damage = []
    for _ in range(4):
        table.end_turns()
        damage.append(table["a1"].damage)
    assert damage == [3, 1, 1, 0]


@clause("buff.cleanse")
def test_cleanse_removes_every_ailment_and_no_buff(table):
    ailments = {"burn": [1, 1], "poison": [1, 1], "stun": 1, "freeze": 1, "exile": 1}
    table.put(0, "a1", status={"damage": 2, "immune": 2, **ailments})
    table.put(0, "b1", name=table.card(), status={"damage": 2, "immune": 2})
    table.do(f"play {table.hold(0, 'Consumable', 'Cleanse.')}", "choose a1")
    assert {**vars(table["a1"]), "card": None} == {**vars(table["b1"]), "card": None}
    assert table["a1"].immune == 2


@clause("buff.immune")
def test_immune_leaves_old_ailments_running(table):
    table.put(0, "a1", "0 mana: give Immune to itself.", status={"poison": [2, 3]})
    table.do("cast 1 a1")
    table.end_turns(2)
    assert (table["a1"].immune, table["a1"].damage) == ("lasting", 2)


@clause("buff.stealth")
def test_stealth_hides_from_every_kind_of_ability_until_the_unit_casts(table):
    table.put(1, "c4", "Upkeep: draw 1 card. 0 mana: draw 1 card.", status=HIDDEN)
    table.put(0, "c3", "0 mana: deal 1 damage.", mobility=0)
    table.trap(0, "c3")
    stone, bolt = (table.hold(0, type, "Burn(1,1).") for type in ("Consumable", "Enchantment"))
    table.end_turns(2)
    assert legal_names(table.state) == {"end turn"}
    table.do("end turn", "cast 1 c4", "pass", "end turn", "pass")
    assert all(map(table.can, ["cast 1 c3", "spring c3", f"play {stone}", f"play {bolt}"]))


@clause("buff.timers")
@pytest.mark.parametrize("buff", ["Immune", "Stealth"])
@pytest.mark.parametrize(
    ("had", "given", "timers"),
    [
        (0, "(2)", [2, 1, 1, 0]),
        (3, "(1)", [3, 2, 2, 1]),
        (2, "", ["lasting"] * 4),
        ("lasting", "(1)", ["lasting"] * 4),
    ],
)
def test_buffs_last_as_printed_and_keep_the_longer_timer(table, buff, had, given, timers):
    table.castle(0, **{buff.lower(): had})
    table.do(f"play {table.hold(0, 'Consumable', f'Give {buff}{given}.')}")
    for timer in timers:
        table.end_turns()
        assert getattr(table["c1"], buff.lower()) == timer


@clause("passive.keywords")
def test_the_keywords_of_a_card_and_its_equipment_add_up(table):
    table.put(
        0, "a1", "+1 Power. Regen(1). 0 mana: deal 1 damage.", health=2, mobility=1, status={"damage": 4}
    )
    table.wield("a1", "+2 Power. +3 Health. Regen(2).")
    table.wield("a1", "+1 Power. +2 Mobility.")
    table.put(1, "a5")
    table.do("move a1", "choose a4", "cast 1 a4")
    table.end_turns(2)
    assert table.damage("a5", "a4") == [5, 1]


@clause("passive.keywords")
def test_only_an_upgrade_in_effect_gives_its_keywords(table):
    text = "0 mana: deal 1 damage. Upgrade(1): gain +2 Power. Upgrade(1): gain +4 Power."
    table.castle(0, text, upgrades=[2])
    table.put(1, "c2")
    table.do("cast 1 c1")
    assert table["c2"].damage == 5


@clause("passive.range")
def test_range_lengthens_what_a_unit_casts_but_not_its_passives(table):
    table.put(0, "c2", "+1 Range. Upkeep, AoE: deal 1 damage. 0 mana: deal 2 damage.")
    table.put(1, "c4")
    bolt = table.hold(0, "Enchantment", "Deal 4 damage.")
    table.do("cast 1 c2", "end turn", "end turn", f"play {bolt}")
    assert table["c4"].damage == 6


@clause("passive.range", "passive.arrival")
def test_range_does_not_lengthen_an_arrival(table):
    table.put(1, "a2"), table.put(1, "a3")
    table.do(f"play {table.hold(0, 'Anima', '+1 Range. Arrival, AoE: deal 1 damage.')}", "choose a1")
    assert table.damage("a2", "a3") == [1, 0]


@clause("passive.range", "trap.spring")
def test_a_trap_has_no_range_of_the_unit_on_its_tile(table):
    table.put(0, "c3", "+1 Range.")
    table.put(1, "c4"), table.put(1, "c5")
    table.trap(0, "c3", "AoE: deal 1 damage.")
    table.do("spring c3")
    assert table.damage("c4", "c5") == [1, 0]


@clause("passive.stealth")
def test_the_stealth_keyword_gives_the_status_once(table):
    table.castle(0, "Upgrade(1): gain Stealth(3).")
    table.put(0, "e3", "0 mana: draw 1 card.")
    cloak = table.hold(0, "Equipment", "Stealth.")
    shade = table.hold(0, "Anima", "Stealth(2).")
    table.do(f"play {cloak}", f"play {shade}", "choose a1", "upgrade 1 c1")
    assert (table["e3"].stealth, table["a1"].stealth) == ("lasting", 2)
    table.do("cast 1 e3")
    table.end_turns(2)
    assert (table["e3"].stealth, table["c1"].stealth) == (0, 3)


@clause("passive.aura")
def test_auras_add_up_on_allies_for_as_long_as_they_are_near(table):
    table.put(0, "c3", "Allies within 1 have +1 Power. Range 9: deal 1 damage.")
    table.put(0, "b3", "Range 9: deal 1 damage.")
    table.put(0, "d3", "Range 9: deal 1 damage.")
    table.landscape(0, "b2", "Allies within 1 have +2 Power.")
    table.put(1, "c4", "Allies within 9 have +5 Power.")
    table.put(1, "a6")
    table.put(1, "b6")
    table.do(
        "cast 1 c3", "choose c4", "cast 1 b3", "choose a6", "move d3", "choose e3", "cast 1 e3", "choose b6"
    )
    assert table.damage("c4", "a6", "b6") == [2, 4, 1]
