"""Effects that hold while a card is in play, or for a time."""

import pytest

from tests.support import clause


@clause("lasting.holds")
def test_an_aura_holds_only_while_its_creature_is_there(table):
    drummer = table.put(0, "left", "Other allied creatures have +1/+2 and Thorns.")
    near, far, enemy = table.put(0, "left"), table.put(0, "middle"), table.put(1, "left")
    assert [unit.stats for unit in (drummer, near, far, enemy)] == [(2, 5), (3, 7), (2, 5), (2, 5)]
    table.move(drummer, "middle")
    assert (near.stats, near.total("keywords"), far.total("keywords")) == ((2, 5), [], ["Thorns"])


@clause("lasting.holds", "effect.otherwise")
def test_while_ends_when_it_stops_being_true(table):
    hermit = table.put(
        0, "middle", "While there is no other allied creature, this has +3/+0. Otherwise, this has +0/+1."
    )
    card = table.hold()
    assert hermit.stats == (5, 5)
    table.play(card)
    assert hermit.stats == (2, 6)


@clause("lasting.layers", "piece.type")
def test_types_come_before_keywords_and_those_before_numbers(table):
    ox = table.put(0, "middle", mutators=["This is Void."])
    table.enchant("Allied creatures with Tough have +1/+0.")
    table.enchant("Allied Void creatures have Tough.")
    table.enchant("Allied creatures with 3 or more ATK have +0/+9.")
    assert ox.stats == (3, 5)


@clause("lasting.steady")
def test_source_cannot_be_lent_under_a_condition(table):
    table.put(0, "left", "While this is ready, each allied creature has Source.")
    with pytest.raises(ValueError, match="cannot be lent under a condition"):
        table.do("draw")


@clause("lasting.checks")
def test_those_who_lose_an_aura_fall_in_a_later_round_with_no_killer(table):
    wolf = table.put(0, "left", "Kill: gain 1 mana.", atk=9)
    keeper, ward = table.put(1, "left", "Other allies have +0/+2."), table.put(1, "left", damage=6)
    table.attack(wolf, keeper)
    assert (ward.place, table.mana) == (None, 11)


@clause("lasting.costs")
@pytest.mark.parametrize(
    ("ours", "theirs", "own", "paid"),
    [
        ("Your creatures cost 2 less.", "", "", 3),
        ("Your Mutators cost 2 less.", "Your creatures cost 2 less.", "", 5),
        ("Your creatures cost 9 less.", "Enemy cards cost 1 more.", "", 0),
        ("", "Enemy cards cost 1 more.", "", 6),
        ("", "", "This costs 2 less for each enemy creature.", 3),
        ("This costs 2 less.", "", "If your Pylon has fallen, this costs 2 less.", 5),
    ],
)
def test_what_a_card_costs(table, ours, theirs, own, paid):
    table.put(0, "left", ours), table.put(1, "right", theirs)
    table.play(table.hold(own, cost=5))
    assert table.mana == 10 - paid


@clause("lasting.costs")
def test_a_cheaper_library_draw(table):
    table.enchant("Library Draw costs 2 less."), table.add(0, "library", "Fire")
    table.do("library draw")
    assert table.mana == 9


@clause("lasting.limits")
def test_the_hand_limit_and_the_advance_limit(table):
    table.enchant("Your hand limit is 7."), table.enchant("Your hand limit is increased by 1.")
    table.enchant("Your Advance limit is increased by 3.")
    table.crowd(0, "left", 2, cost=3)
    cards = [table.hold() for _ in range(9)]
    assert "advance from left" in table.legal
    table.do("end turn", f"choose card {cards[0]}")
    assert (len(table.hand), table["turn_player"]) == (8, 1)


@clause("effect.boons")
@pytest.mark.parametrize(
    ("duration", "turns"), [(" until end of turn", 1), (" until your next turn", 2), ("", 4)]
)
def test_how_long_a_boon_lasts(table, duration, turns):
    ox = table.put(0, "left")
    effects = ("give each creature +1/+1", "give each creature Armor 2", "each creature becomes Yin")
    table.play(table.hold(", then ".join(effect + duration for effect in effects), "Element"), "left")
    for turn in range(4):
        totals = table.state._view(None)["_totals"][0][ox.place]
        expected = ((3, 6), 2, "Yin") if turn < turns else ((2, 5), 0, None)
        assert (ox.stats, totals["armor"], totals.get("type")) == expected
        table.do("end turn")


@clause("effect.cannot")
@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("This can't attack.", "move to middle"),
        ("This can't move.", "attack right 1, attack pylon"),
        ("This can't attack creatures.", "attack pylon, move to middle"),
        ("This can't attack structures.", "attack right 1, move to middle"),
    ],
)
def test_orders_that_a_creature_cannot_take(table, text, orders):
    ox = table.put(0, "right", "1 mana: draw a card.", mutators=[text])
    table.put(1, "right")
    assert table.orders(ox) == {"activate", *orders.split(", ")}


@clause("effect.cannot")
def test_rally_neither_readies_nor_pays_for_one_that_cannot_un_exhaust(table):
    ox = table.put(0, "left", exhausted=True)
    table.play(table.hold("A creature can't un-exhaust until your next turn.", "Element"), "left")
    table.do("rally")
    assert (ox["exhausted"], table.mana) == (True, 10)


@clause("effect.bars")
def test_frontline_stops_one_that_cannot_attack_creatures(table):
    ram = table.put(0, "right", "This can't attack creatures. 1 mana: draw a card.")
    table.put(1, "right", "Frontline.")
    assert table.can_attack(ram)


@clause("effect.bars")
def test_one_that_cannot_be_healed_or_mutated(table):
    cursed = table.put(0, "left", "This can't be healed. This can't be mutated.", damage=2)
    others, mutator = table.crowd(0, "left", 2, damage=2), table.hold("+1/+1.", "Mutator")
    table.play(table.hold("Fully heal each creature.", "Element"), "left")
    assert (cursed["damage"], others[0]["damage"]) == (2, 0)
    table.play(mutator)
    assert table.offers(*others)
