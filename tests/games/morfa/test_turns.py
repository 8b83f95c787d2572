"""Actions and the economy of a turn."""

import pytest

from tests.support import clause


@clause("turn.actions")
def test_a_turn_is_three_actions_and_the_next_brings_nothing(table):
    table.sides[0]["quick_tokens"] = 0
    resting = table.put(1, "left", exhausted=True)
    table.do("draw", "draw")
    assert (table.state.player, table["actions"]) == (0, 1)
    table.do("draw")
    assert (table.state.player, table["turn"], table["actions"]) == (1, 2, 3)
    assert (table.side(1)["mana"], table.side(1)["hand"], resting["exhausted"]) == (10, [], True)


@clause("turn.early")
def test_a_turn_can_end_early_with_no_quick_token_offered(table):
    table.do("end turn")
    assert (table.state.player, table.side(0)["quick_tokens"]) == (1, 3)


@clause("turn.swift")
def test_one_swift_action_is_free_before_each_normal_one(table):
    cards = [table.hold("Swift.") for _ in range(5)]
    left = []
    for card in cards[:3]:
        table.play(card)
        left.append(table["actions"])
    table.do("draw")
    table.play(cards[3])
    assert [*left, table["actions"]] == [3, 2, 2, 1]
    table.play(cards[4])
    assert table.legal == {"quick token", "end turn"}


@clause("turn.swift")
def test_an_active_can_be_swift(table):
    sage = table.put(0, "middle", "Swift, 1 mana: draw 1 card.")
    table.order(sage, "activate")
    assert (table["actions"], table["swift"], len(table.hand)) == (3, False, 1)


@clause("turn.quick")
def test_one_quick_token_a_turn_buys_an_action_with_its_own_swift(table):
    natives, swift = table.crowd(0, "left", 4), table.hold("Swift.")
    for native in natives[:3]:
        assert "quick token" not in table.legal
        table.move(native, "middle")
    table.do("quick token")
    table.play(swift)
    table.move(natives[3], "middle")
    assert (table.state.player, table.side(0)["quick_tokens"]) == (1, 2)


@clause("turn.quick", "action.rally")
def test_rally_ends_the_turn_even_as_the_third_action(table):
    table.do("draw", "draw", "rally")
    assert (table.state.player, table.side(0)["quick_tokens"]) == (1, 3)


@clause("turn.hand-limit")
@pytest.mark.parametrize("ending", ["end turn", "rally"])
def test_cards_over_six_are_discarded_for_mana(table, ending):
    cards = [table.hold() for _ in range(8)]
    table.do(ending, f"choose card {cards[0]}", f"choose card {cards[5]}")
    assert (table.state.player, len(table.hand), table.mana) == (1, 6, 12)
    assert table.side(0)["discard"] == {cards[0]: 1, cards[5]: 1}


@clause("mana.cap")
def test_mana_above_30_is_lost(table):
    table.sides[0]["mana"] = 29
    table.put(0, "left", exhausted=True)
    table.do("rally")
    assert table.mana == 30


@clause("action.draw")
def test_draw_takes_two_cards_from_the_deck(table):
    events = table.do("draw")
    assert sorted(event.card for event in events if event.kind == "draw") == sorted(table.hand)
    assert (len(table.hand), sum(table.side(0)["deck"].values())) == (2, 58)


@clause("action.reshuffle")
def test_the_discard_pile_becomes_the_deck_in_mid_draw(table):
    table.stack_deck(0, "Fire")
    table.add(0, "discard", "Water")
    table.add(0, "discard", "Water")
    table.do("draw")
    assert (table.hand, table.side(0)["deck"], table.side(0)["discard"]) == (
        ["Fire", "Water"],
        {"Water": 1},
        {},
    )


@clause("action.reshuffle")
def test_an_empty_deck_is_refilled_at_the_next_draw_or_comes_up_short(table):
    table.stack_deck(0)
    spark = table.hold("Gain 1 mana.", "Element")
    table.do("draw")
    table.play(spark, "left")
    assert (table.hand, table.side(0)["discard"]) == ([], {spark: 1})
    table.do("draw")
    assert table.hand == [spark]


@clause("action.library")
def test_library_draw_is_swift_costs_three_and_takes_any_card(table):
    table.sides[0]["mana"] = 5
    table.add(0, "library", "Fire")
    table.add(0, "library", "Water")
    table.do("library draw", "choose card Water")
    assert (table.hand, table.side(0)["library"], table.mana, table["actions"]) == (["Water"], ["Fire"], 2, 3)
    assert "library draw" not in table.legal


@clause("action.rally")
def test_rally_pays_two_in_the_middle_and_three_elsewhere_for_those_it_readies(table):
    units = [table.put(0, field, exhausted=True) for field in ("left", "middle", "right")]
    table.put(0, "left")
    enemy = table.put(1, "left", exhausted=True)
    table.enchant("Rally: draw 1 card.")
    table.do("rally")
    assert (table.mana, len(table.hand), table.state.player) == (10 + 3 + 2 + 3, 1, 1)
    assert [unit["exhausted"] for unit in (*units, enemy)] == [False, False, False, True]


@clause("action.rally-all")
def test_rally_can_pay_for_every_unit(table):
    table.options["rally_pays"] = "all"
    table.put(0, "right")
    table.put(0, "right", "Manaless.")
    table.do("rally")
    creature, obelisk, pylon = 3, 2, 3
    assert table.mana == 10 + creature + obelisk + pylon


@clause("action.command")
def test_only_ready_allies_are_commanded_and_creatures_enter_ready(table):
    table.put(0, "left", exhausted=True)
    table.put(1, "right")
    table.play(table.hold())
    assert {name for name in table.legal if name.startswith("command")} == {"command middle 1"}


@clause("action.move")
def test_a_move_exhausts(table):
    scout = table.put(0, "middle", damage=2, rage=1)
    table.move(scout, "right")
    assert (scout.place, scout["exhausted"], scout["damage"], scout["rage"]) == ("right 1", True, 2, 1)


@clause("action.advance")
def test_an_advance_moves_several_creatures_for_one_action(table):
    first, second, third = table.crowd(0, "middle", 3, "Move: gain 1 mana.")
    table.put(0, "middle", exhausted=True)
    table.do("advance from middle", "move to right")
    assert table.offers(first, second, third)
    table.choose(third)
    assert "pass" not in table.legal
    table.choose(first)
    table.do("pass", "trigger 1")
    assert (first.place, third.place, second.place) == ("right 1", "right 2", "middle 2")
    assert (first["exhausted"], third["exhausted"], table.mana, table["actions"]) == (True, True, 12, 2)


@clause("action.advance-limit")
def test_an_advance_costs_no_more_than_the_dearest_creature_anywhere(table):
    one, two, four, _five = (table.put(0, "left", cost=cost) for cost in (1, 2, 4, 5))
    table.put(0, "right", cost=3)
    table.put(0, "right", cost=3)
    assert "advance from right" not in table.legal
    table.do("advance from left")
    assert table.offers(one, two, four)
    table.choose(four)
    assert (one.place, four.place, two.place) == ("middle 1", "middle 2", "left 2")


@clause("action.advance-limit")
def test_an_advance_stops_at_the_room_that_there_is(table):
    table.put(0, "right", cost=9, exhausted=True)
    table.crowd(0, "middle", 6, exhausted=True)
    natives = table.crowd(0, "left", 3, cost=3)
    table.do("advance from left")
    table.choose(*natives[1:])
    assert [native.place for native in natives] == ["left 1", "middle 7", "middle 8"]


@clause("action.active")
def test_an_active_takes_its_mana_and_exhausts_only_if_it_says_so(table):
    sage = table.put(0, "middle", "2 mana: draw 1 card.", mutators=["⤥, 7✧: draw 2 cards."])
    poor = table.put(0, "middle", "Tap, 2 mana: draw 1 card.")
    table.order(sage, "activate")
    assert (table.mana, len(table.hand), sage["exhausted"]) == (8, 1, False)
    table.order(sage, "activate attached 1")
    assert (table.mana, len(table.hand), sage["exhausted"]) == (1, 3, True)
    assert "activate" not in table.orders(poor)


@clause("action.active")
def test_an_active_acts_before_the_trigger_of_its_own_cost(table):
    monk = table.put(0, "middle", "Tap: fully heal this. Exhausted: deal 1 damage to this.", damage=3)
    table.order(monk, "activate")
    assert monk["damage"] == 1


@clause("action.x")
def test_x_is_any_amount_from_one(table):
    table.sides[0]["mana"] = 4
    witch = table.put(0, "middle", "1 mana, X mana: give this a +X/-X token, then gain X mana.")
    table.order(witch, "activate")
    assert table.legal == {"x 1", "x 2", "x 3"}
    table.do("x 2")
    assert (witch.stats, table.mana) == ((4, 3), 3)
