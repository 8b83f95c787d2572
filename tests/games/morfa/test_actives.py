"""Several Actives, those of Enchantments, and costs besides mana."""

import pytest

from tests.support import clause


@clause("action.actives")
def test_the_player_picks_among_the_actives_that_are_usable(table):
    mage = table.put(0, "left", "1 mana: gain 1 rage. 11 mana: draw a card. Swift, Tap: gain 5 mana.")
    table.order(mage, "activate")
    assert (table.legal, table["actions"]) == ({"option 1", "option 3"}, 3)
    table.do("option 3")
    assert (table.mana, mage["exhausted"], mage["rage"], table["actions"]) == (15, True, 0, 3)


@clause("action.enchantment")
def test_an_enchantments_active_acts_from_the_middle(table):
    table.enchant("11 mana: draw a card.")
    table.enchant("2 mana: deal 1 damage to each enemy creature.")
    near, far = table.put(1, "middle"), table.put(1, "left")
    table.do("activate")
    assert (near["damage"], far["damage"], table.mana, table["actions"]) == (1, 0, 8, 2)


@clause("action.active")
def test_cards_and_the_creature_itself_as_costs(table):
    table.add(0, "hand", "Fire")
    picky = table.put(0, "middle", "Discard a creature: gain 5 mana.")
    martyr = table.put(0, "middle", "Discard an Element, sacrifice this: gain 5 mana.")
    assert "activate" not in table.orders(picky)
    table.order(martyr, "activate")
    assert (table.hand, martyr.place, table.mana) == ([], None, 15)


@clause("action.offer")
def test_another_creature_as_a_cost(table):
    lonely, priest = (
        table.put(0, field, "Sacrifice an ally: gain mana equal to its HP.") for field in ("middle", "left")
    )
    lamb = table.put(0, "left", hp=7)
    assert "activate" not in table.orders(lonely)
    table.order(priest, "activate")
    assert (lamb.place, priest.place, table.mana) == (None, "left 1", 17)


@clause("action.offer")
@pytest.mark.parametrize("exhausted", [False, True])
def test_only_a_ready_creature_can_exhaust_as_a_cost(table, exhausted):
    chief = table.put(0, "middle", "Exhaust an ally: gain 5 mana.")
    table.put(0, "middle", exhausted=exhausted)
    assert ("activate" in table.orders(chief)) != exhausted


@clause("effect.filters")
@pytest.mark.parametrize(("limit", "hit"), [("X or less", [2, 3]), ("X", [3]), ("X or more", [3, 4])])
def test_a_filter_goes_by_x(table, limit, hit):
    mage = table.put(0, "left", f"X mana: exhaust each enemy creature with cost {limit}.")
    enemies = {cost: table.put(1, "left", cost=cost) for cost in (2, 3, 4)}
    table.order(mage, "activate")
    table.do("x 3")
    assert [cost for cost, enemy in enemies.items() if enemy["exhausted"]] == hit


@clause("keyword.evolve-only")
@pytest.mark.parametrize(
    ("restriction", "fitting"),
    [
        ("a damaged creature", "Hurt Larva"),
        ("a creature with cost 3 or more", "Dear Larva"),
        ("Larva", "Larva"),
    ],
)
def test_what_evolve_can_ask(table, restriction, fitting):
    table.put(0, "left", name="Hurt Larva", damage=1)
    table.put(0, "left", name="Dear Larva", cost=3)
    table.put(0, "left", name="Larva")
    table.play(table.hold(f"Evolve {restriction}.", name="Moth"))
    assert table.summoned("Moth")["attached"] == [[0, fitting]]


@clause("play.nowhere")
def test_a_card_whose_payment_leaves_it_nowhere_to_go_is_discarded(table):
    table.put(0, "left", "Source.")
    moth = table.hold("Evolve a ready creature.", elements="Sal")
    table.play(moth)
    assert (table.side(0)["discard"], table["decision"]) == ({moth: 1}, "main")
