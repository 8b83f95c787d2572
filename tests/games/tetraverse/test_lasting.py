"""Effects that hold for as long as their card is in play."""

import pytest

import overhand as oh
from tests.games.tetraverse.table import squares
from tests.support import clause


@clause("lasting.holds")
def test_an_effect_ends_as_soon_as_its_condition_fails(table):
    table.put(
        0,
        "c3",
        "This has +3 Power while there is no other adjacent ally. 0 mana: deal 1 damage, then untap this.",
    )
    table.put(0, "a3"), table.put(1, "c4")
    table.do("cast 1 c3", "move a3", "choose b3", "cast 1 c3")
    assert table["c4"].damage == 4 + 1


@clause("lasting.stats")
@pytest.mark.parametrize(
    ("text", "damage", "stun"),
    [
        ("Adjacent allies take 1 less damage.", 2, 1),
        ("Enemy beings have -1 Power for each allied being.", 1, 1),
        ("Allied beings are Immune.", 3, 0),
        ("Allied beings cannot be Stunned.", 3, 0),
        ("Allied beings cannot be Frozen.", 3, 1),
    ],
)
def test_a_unit_changes_the_numbers_of_others(table, text, damage, stun):
    table.put(0, "c3", "0 mana: deal 3 damage, then Stun(1).")
    table.put(1, "c4"), table.put(1, "c5", text)
    table.do("cast 1 c3")
    assert (table["c4"].damage, table["c4"].stun) == (damage, stun)


@clause("lasting.stats")
def test_a_being_can_come_untapped_and_cross_units(table):
    table.put(0, "a2"), table.put(0, "b1")
    bird = table.hold(0, "Anima", "This comes into play untapped. This can move through units.", mobility=2)
    table.do(f"play {bird}", "choose a1", "move a1")
    assert table.choices == squares("a3 b2")


@clause("lasting.discount")
@pytest.mark.parametrize(
    ("text", "prices"),
    [
        ("", (4, 4, 4)),
        ("Anima on or adjacent to this Tile cost 2 less Mana.", (3, 5, 5)),
        ("Abilities of adjacent units cost 9 less Mana.", (5, 5, 1)),
        ("Units cost 3 less to play or cast.", (2, 2, 2)),
    ],
)
def test_a_landscapes_own_discount_replaces_the_usual_one(table, text, prices):
    table.landscape(0, "a1", text), table.mana(0, 20)
    table.put(0, "a2", "5 mana: untap this.")
    anima, tamer = (table.hold(0, type, cost=5) for type in ("Anima", "Tamer"))
    paid = []
    for actions in (f"play {anima}", "choose a1"), (f"play {tamer}", "choose b1"), ("cast 1 a2",):
        before = table.side(0).mana
        table.do(*actions)
        paid.append(before - table.side(0).mana)
    assert tuple(paid) == prices


@clause("lasting.discount")
def test_traps_and_upgrades_can_be_cheaper(table):
    table.put(
        0, "a1", "Your Traps cost 2 less. Your upgrades cost 1 less. Upgrade(3): Regen(1).", type="Structure"
    )
    table.trap(0, "c3", cost=3), table.put(1, "c4")
    table.do("spring c3", "upgrade 1 a1")
    assert (table.side(0).mana, table["a1"].attached) == (7, 2)


@clause("lasting.surcharge")
def test_enemies_can_be_made_to_pay_for_a_free_ability(table):
    table.put(0, "c3", "0 mana: draw a card."), table.put(0, "a1", "0 mana: draw a card.")
    table.put(1, "c4", "Enemy abilities within Range 2 cost 2 more Mana.")
    table.do("cast 1 c3", "cast 1 a1")
    assert table.side(0).mana == 8


@clause("lasting.bane")
def test_a_unit_can_deal_more_damage_to_some_enemies(table):
    table.put(0, "c3", "This deals 2 extra damage to Structures. 0 mana, AoE: deal 1 damage.")
    table.put(1, "c4", "Armor(1).", type="Structure"), table.put(1, "b3")
    table.do("cast 1 c3")
    assert table.damage("c4", "b3") == [2, 1]


@clause("lasting.dexterity")
def test_given_dexterity_counts_for_attaching_and_its_loss_sheds_nothing(table):
    table.put(0, "c3", "Adjacent allies have +2 Dexterity."), table.put(0, "b3"), table.put(0, "a1")
    maul = table.hold(0, "Equipment", dexterity=8)
    table.do(f"play {maul}", "move c3", "choose d3")
    assert oh.State.from_json(table.state.to_json()) == table.state
    assert table["b3"].equipment == [maul]


@clause("equipment.kind")
def test_equipment_can_be_for_one_kind_of_being(table):
    table.put(0, "c3"), table.put(0, "b3", type="Tamer"), table.put(0, "a3", type="Tamer")
    table.do(f"play {table.hold(0, 'Equipment', 'Tamer only. +1 Range.')}")
    assert table.choices == squares("a3 b3")


@clause("lasting.gateway")
def test_a_gateway_adds_tiles_to_the_outpost(table):
    table.put(0, "a3", "Allied beings may be placed on empty Tiles adjacent to this.", type="Structure")
    table.do(f"play {table.hold(0, 'Anima')}")
    assert table.choices == squares("a1 b1 d1 e1 a2 b3 a4")


@clause("lasting.stealth")
def test_stealth_on_a_condition_outlasts_a_cast_and_ends_with_the_condition(table):
    text = "While this is in the Frontline, this has Stealth. 0 mana: draw a card."
    table.put(0, "c3", text), table.put(0, "b3", text), table.put(0, "d3")
    table.put(1, "c4", "0 mana, range 3: deal 1 damage to an enemy being.")
    table.do("cast 1 c3", "move b3", "choose b2", "end turn", "cast 1 c4")
    assert table.choices == {"b2", "d3"}
