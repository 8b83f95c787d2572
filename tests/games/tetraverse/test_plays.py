"""Playing each type of card, moving, upgrading and responding."""

import pytest

from tests.games.tetraverse.table import squares
from tests.support import clause, legal_names


@clause("board.tiles")
def test_the_frontlines_face_each_other_in_five_straight_columns(table):
    table.put(0, "a3")
    table.do("move a3")
    assert legal_names(table.state) == {
        "choose own auxiliary a",
        "choose own frontline b",
        "choose enemy frontline a",
    }


@clause("board.distance")
def test_range_counts_a_diagonal_as_two_and_passes_over_units(table):
    table.put(0, "c3", "Range 2: deal 1 damage.")
    for square in "c4", "c5", "d4", "d5", "a3", "a4":
        table.put(1, square)
    table.do("cast 1 c3")
    assert table.choices == squares("c4 c5 d4 a3")


@clause("board.units", "place.being")
@pytest.mark.parametrize("type", ["Anima", "Tamer"])
def test_a_being_is_placed_tapped_on_an_outpost_tile_with_no_unit(table, type):
    table.put(1, "a1", "Stealth.", status={"stealth": "lasting"})
    table.trap(0, "b1")
    table.landscape(0, "e1")
    being = table.hold(0, type, cost=3)
    table.do(f"play {being}")
    assert table.choices == squares("b1 d1 e1")
    table.do("choose b1")
    assert (table["b1"].card, table["b1"].tapped, table.side(0).mana) == (being, True, 7)


@clause("place.structure")
def test_a_structure_is_built_on_its_own_half_beside_an_untapped_tamer(table):
    table.put(0, "a4", type="Tamer", status={"stun": 1, "stealth": "lasting"})
    table.put(0, "a2", type="Tamer")
    table.put(0, "e2", type="Tamer", status={"tapped": True})
    table.put(0, "d3")
    tower = table.hold(0, "Structure", cost=4)
    table.do(f"play {tower}")
    assert table.choices == squares("a1 b2 a3")
    table.do("choose a3")
    assert table.choices == squares("a2 a4")
    table.do("choose a4")
    assert [table[square].tapped for square in ("a2", "a3", "a4")] == [False, False, True]
    assert (table["a3"].card, table["a4"].stealth, table.side(0).mana) == (tower, "lasting", 6)


@clause("manifest.play")
def test_an_untapped_anima_manifests_twice_and_attacks_with_its_last_stage_alone(table):
    cub = table.put(0, "c4", "Armor(3). 0 mana: deal 1 damage. 0 mana: deal 2 damage.")
    table.put(
        0, "a1", "Armor(3). 0 mana: deal 1 damage. 0 mana: deal 2 damage.", name=cub, status={"tapped": True}
    )
    table.put(1, "c5")
    wolf = table.hold(0, "Anima", cost=2, manifests_from=cub, copies=2)
    alpha = table.hold(0, "Anima", "1 mana: deal 7 damage.", cost=3, manifests_from=wolf)
    assert not table.can(f"play {alpha}")
    table.do(f"play {wolf}")
    assert not table.can(f"play {wolf}")
    table.do(f"play {alpha}")
    assert not table.can("cast 2 c4")
    table.do("cast 1 c4")
    assert (table["c4"].card, table["c5"].damage, table.side(0).mana) == (alpha, 7, 4)


@clause("manifest.keeps")
def test_manifesting_keeps_damage_equipment_statuses_and_steps(table):
    cub = table.put(0, "c3", status={"damage": 2, "steps": 1, "burn": [1, 2], "stun": 1, "immune": 2})
    table.wield("c3")
    wolf = table.hold(0, "Anima", manifests_from=cub, mobility=2)
    before = vars(table["c3"])
    table.do(f"play {wolf}", "move c3")
    assert vars(table["c3"]) == {**before, "card": wolf}
    assert table.choices == squares("c2 c4 b3 d3")


@clause("manifest.sheds")
def test_equipment_above_the_new_dexterity_goes_to_the_beyond_costliest_first(table):
    cub = table.put(0, "c3", dexterity=8)
    pieces = [table.wield("c3", dexterity=cost) for cost in (2, 3, 2, 1)]
    table.do(f"play {table.hold(0, 'Anima', manifests_from=cub, dexterity=3)}")
    assert (table["c3"].equipment, table.side(0).beyond) == ([pieces[0], pieces[3]], pieces[1:3])


@clause("manifest.sheds")
def test_a_stage_too_frail_for_its_damage_is_vanquished_and_does_not_arrive(table):
    cub = table.put(0, "c3", status={"damage": 4})
    moth = table.hold(0, "Anima", "Arrival: draw 1 card.", manifests_from=cub, health=4)
    table.do(f"play {moth}")
    assert (table.occupied, table.side(0).beyond, table.side(0).hand) == (set(), [cub, moth], [])


@clause("passive.arrival")
def test_arrival_follows_placing_building_and_manifesting_and_must_be_aimed(table):
    text = "Arrival, range 9, beings only: deal 1 damage."
    table.put(1, "a6")
    table.put(1, "e6")
    table.put(0, "e3", type="Tamer")
    cub = table.put(0, "c3")
    cards = [table.hold(0, "Tamer", text), table.hold(0, "Structure", text)]
    wolf = table.hold(0, "Anima", text, manifests_from=cub)
    table.do(f"play {cards[0]}", "choose a1")
    assert legal_names(table.state) == {"choose enemy outpost a", "choose enemy outpost e"}
    table.do("choose a6", f"play {cards[1]}", "choose e2", "choose a6", f"play {wolf}", "choose a6")
    assert table.damage("a6", "e6") == [3, 0]


@clause("landscape.place")
def test_a_landscape_goes_on_its_owners_half_and_blocks_nothing(table):
    table.put(0, "b2")
    field = table.hold(0, "Landscape", cost=2)
    table.do(f"play {field}")
    assert table.choices == squares("a1 b1 d1 e1 a2 c2 d2 e2 a3 b3 c3 d3 e3")
    table.do("choose b3", "move b2", "choose b3")
    assert (table.side(0).landscape, table.side(0).mana) == ({"card": field, "tile": "p0 frontline b"}, 8)
    assert table.occupied == {"b3"}


@clause("landscape.discount")
def test_a_discount_can_be_all_that_makes_a_placement_possible(table):
    table.landscape(0, "a1")
    table.mana(0, 2)
    table.do(f"play {table.hold(0, 'Anima', cost=3)}")
    assert table.choices == squares("a1 b1")
    table.do("choose b1")
    assert table.side(0).mana == 0


@clause("landscape.discount")
@pytest.mark.parametrize(
    ("owner", "square", "cost", "paid"),
    [(0, "c3", 3, 2), (0, "c4", 3, 2), (0, "b2", 3, 3), (0, "c3", 1, 1), (0, "c3", 0, 0), (1, "c4", 3, 3)],
)
def test_a_landscape_discounts_its_owners_units_on_and_beside_it(table, owner, square, cost, paid):
    table.landscape(0, "c3")
    table.turn = 3 + owner
    text = f"{cost} mana: draw 1 card."
    stage = table.hold(owner, "Anima", text, cost=cost, manifests_from=table.put(owner, square))
    table.do(f"play {stage}", f"cast 1 {square}")
    assert table.side(owner).tapped_mana == 2 * paid


@clause("landscape.discount")
def test_upgrades_traps_and_enchantments_get_no_discount(table):
    table.landscape(0, "c2")
    table.castle(0, "Upgrade(2): gain Immune.")
    table.put(0, "b2")
    table.trap(0, "c2", cost=2)
    table.put(1, "c3")
    table.do(f"play {table.hold(0, 'Enchantment', 'Draw 1 card.', cost=2)}", "spring c2", "upgrade 1 c1")
    assert table.side(0).mana == 4


@clause("trap.set")
def test_a_trap_is_set_for_nothing_one_to_a_tile_and_blocks_nothing(table):
    table.mana(0, 0)
    table.put(0, "b2")
    table.trap(0, "a1")
    pit = table.hold(0, "Trap", "Deal 1 damage.", cost=5)
    table.do(f"play {pit}")
    assert table.choices == squares("b1 d1 e1 a2 c2 d2 e2 a3 b3 c3 d3 e3")
    table.do("choose b3", "move b2", "choose b3")
    assert table.side(0).traps["p0 frontline b"] == pit


@clause("trap.spring")
def test_a_trap_needs_an_enemy_in_range_and_its_cost_and_fires_once(table):
    table.mana(0, 4)
    table.put(1, "a3")
    table.put(0, "e2")
    pit = table.trap(0, "a3", "Deal 3 damage.", cost=3)
    table.trap(0, "a2", cost=2)
    table.trap(0, "e3", "AoE: deal 1 damage, then Recover(1).")
    assert legal_names(table.state) >= {"spring own frontline a", "spring own auxiliary a", "end turn"}
    assert not table.can("spring e3")
    table.do("spring a3")
    assert (table["a3"].damage, table.side(0).beyond, table.side(0).mana) == (3, [pit], 1)
    assert not table.can("spring a3")
    assert not table.can("spring a2")


@clause("enchantment.cast")
def test_an_enchantment_is_cast_by_an_untapped_unstunned_being_in_range(table):
    table.put(1, "c4")
    table.put(0, "c3", status={"stealth": "lasting"})
    table.put(0, "c5", type="Tamer")
    table.put(0, "b4", status={"tapped": True})
    table.put(0, "d4", status={"stun": 1})
    table.put(0, "b3", type="Structure")
    table.put(0, "a1")
    bolt = table.hold(0, "Enchantment", "Range 2, beings only: deal 4 damage.", cost=3)
    table.do(f"play {bolt}")
    assert table.choices == squares("c3 c5")
    table.do("choose c3")
    assert (table["c3"].tapped, table["c3"].stealth, table["c4"].damage) == (True, 0, 4)
    assert (table.side(0).mana, table.side(0).beyond) == (7, [bolt])


@clause("consumable.use")
def test_consumables_are_free_and_unlimited_and_reach_everywhere_on_their_owners_turn(table):
    table.mana(0, 0)
    table.put(1, "e6", health=4)
    stone = table.hold(0, "Consumable", "Beings only: deal 2 damage.", copies=3)
    table.hold(1, "Consumable", "Deal 2 damage.")
    table.do(f"play {stone}", f"play {stone}")
    assert (table.occupied, table.side(0).beyond) == (set(), [stone, stone])
    assert (table.state.player, legal_names(table.state)) == (0, {"end turn"})


@clause("equipment.attach")
def test_dexterity_6_carries_two_pieces_of_3(table):
    table.mana(0, 0)
    table.put(0, "a1", dexterity=6, status={"tapped": True})
    table.put(0, "b1", type="Structure")
    table.put(1, "a6")
    axe = table.hold(0, "Equipment", dexterity=3, copies=3)
    table.do(f"play {axe}", f"play {axe}")
    assert table["a1"].equipment == [axe, axe]
    assert legal_names(table.state) == {"end turn"}


@clause("equipment.attach")
def test_only_dexterity_limits_what_a_being_holds(table):
    cub = table.put(0, "a1", dexterity=9)
    rings = [table.hold(0, "Equipment", "+1 Health.", copies=3) for _ in range(4)]
    wolf = table.hold(0, "Anima", manifests_from=cub, dexterity=6)
    table.do(*(f"play {rings[i]}" for i in (2, 0, 3, 1, 1, 3, 0, 1, 2)))
    held = [rings[i] for i in (0, 0, 1, 1, 1, 2, 2, 3, 3)]
    assert table["a1"].equipment == held
    assert table.state.observe(0).view(table.state.game.observation_dtype)["health"][0, 0] == 19
    assert not table.can(f"play {rings[0]}")
    table.do(f"play {wolf}")
    assert (table["a1"].equipment, table.side(0).beyond) == (held[:6], held[6:])


@clause("move.steps")
@pytest.mark.parametrize(
    ("walls", "reach"), [("", "a2 a3 b1 b2"), ("b1", "a2 a3 b2"), ("a2", "b1 b2"), ("a2 b1", "")]
)
def test_units_block_the_way_so_a_diagonal_needs_a_free_tile(table, walls, reach):
    table.put(0, "a1", mobility=2)
    for owner, wall in enumerate(walls.split()):
        table.put(owner, wall)
    assert table.can("move a1") == bool(reach)
    if reach:
        table.do("move a1")
    assert table.choices == squares(reach)


@clause("move.steps")
def test_mobility_is_spent_in_parts_and_a_detour_costs_its_length(table):
    table.put(0, "c3", mobility=5)
    table.put(1, "c4")
    table.put(0, "a1", status={"tapped": True})
    table.do("move c3", "choose c5")
    assert (table["c5"].steps, table["c5"].tapped) == (4, False)
    table.do("move c5", "choose d5")
    assert legal_names(table.state) == {"end turn"}


@clause("cast.active")
def test_casting_pays_and_taps_and_meets_no_retaliation(table):
    table.put(0, "c3", "1 mana: deal 1 damage. 3 mana: deal 4 damage.")
    table.put(0, "a1", "1 mana: deal 1 damage.", mobility=0)
    table.put(1, "c4", "0 mana: deal 9 damage.")
    table.do("cast 2 c3")
    assert (table.damage("c3", "c4"), table.side(0).mana) == ([0, 4], 7)
    assert legal_names(table.state) == {"end turn"}


TWO_UPGRADES = "0 mana: draw 1 card. Upgrade(2): gain +5 Health. Upgrade(3): gain Immune."


@clause("upgrade.start")
def test_upgrades_attach_their_mana_and_come_one_at_a_time(table):
    table.castle(0, TWO_UPGRADES)
    table.put(0, "a1", TWO_UPGRADES, type="Structure", status={"tapped": True, "upgrades": [1]})
    table.put(0, "b1", "Upgrade(9): gain Immune.", type="Structure")
    table.do("upgrade 1 c1")
    assert (table["c1"].attached, table["c1"].tapped) == (2, False)
    assert (table.side(0).mana, table.side(0).tapped_mana) == (8, 0)
    assert legal_names(table.state) == {"upgrade 2 own outpost a", "end turn"}


@clause("upgrade.advance")
def test_an_upgrade_of_cost_2_takes_two_upkeeps(table):
    table.castle(0, TWO_UPGRADES)
    table.do("upgrade 1 c1")
    table.end_turns(2)
    assert (table["c1"].attached, table.side(0).mana, table.state.scores[0]) == (1, 8 + 1 + 2, 20)
    table.end_turns(2)
    assert (table["c1"].upgrades, table["c1"].upgrading, table.state.scores[0]) == ([1], 0, 25)


@clause("upgrade.busy")
def test_an_upgrading_unit_cannot_cast_but_its_passives_go_on(table):
    table.castle(0, f"Regen(1). {TWO_UPGRADES}", damage=5)
    assert table.can("cast 1 c1")
    table.do("upgrade 1 c1")
    table.end_turns(2)
    assert (table.can("cast 1 c1"), table["c1"].damage) == (False, 4)


@clause("upgrade.falls")
def test_attached_mana_returns_tapped_from_a_fallen_structure(table):
    table.put(1, "c4", TWO_UPGRADES, type="Structure", status={"upgrading": 2, "attached": 3})
    table.put(0, "c3", "0 mana: deal 10 damage.")
    table.do("cast 1 c3")
    assert (table.side(1).mana, table.side(1).tapped_mana) == (10, 3)


@clause("response.window")
def test_the_window_opens_only_after_a_whole_action_that_leaves_a_response(table):
    table.put(0, "c2", mobility=3)
    table.trap(1, "c4", "Freeze(1).")
    table.do("move c2", "choose b2", "move b2")
    assert table.state.player == 0
    table.do("choose c3")
    assert (table.state.player, legal_names(table.state)) == (1, {"pass", "spring own frontline c"})
    table.do("pass")
    assert (table.state.player, table["c3"].freeze) == (0, 0)
    table.end_turns()
    assert (table.state.player, table.position["phase"], table.position["turn"]) == (1, "main", 4)


@clause("response.again")
def test_responses_go_on_until_a_pass_and_nobody_answers_them(table):
    table.put(0, "c3")
    table.hold(0, "Enchantment", "Range 9: deal 1 damage.")
    for square in "a4", "b4", "c4":
        table.trap(1, square, "Range 9: deal 1 damage.")
    table.do("move c3", "choose b3", "spring a4", "choose b3")
    assert legal_names(table.state) == {"pass", "spring own frontline b", "spring own frontline c"}
    table.do("spring b4", "choose b3", "pass")
    assert (table.state.player, table.position["phase"], table["b3"].damage) == (0, "main", 2)


@clause("response.ending")
@pytest.mark.parametrize(("answers", "damage"), [(["pass"], 0), (["spring c4", "spring b4"], 2)])
def test_the_end_of_a_turn_can_be_answered_before_the_next_begins(table, answers, damage):
    table.put(0, "c3")
    table.trap(1, "c4")
    table.trap(1, "b4", "Range 2: deal 1 damage.")
    seen = table.state.observe(0).copy()
    table.do("end turn")
    assert (table.state.player, table.position["turn"], table.position["ending"]) == (1, 3, True)
    assert (table.state.observe(0) == seen).all()
    table.do(*answers)
    assert (table.state.player, table.position["turn"], table.position["phase"]) == (1, 4, "main")
    assert (table["c3"].damage, table.side(1).mana) == (damage, 12)


@clause("choice.single")
def test_the_engine_takes_a_lone_tile_but_asks_a_lone_action(table):
    table.put(0, "a1")
    table.put(1, "b1")
    table.do("move a1")
    assert table.occupied == {"a2", "b1"}
    assert (table.state.player, legal_names(table.state)) == (0, {"end turn"})
