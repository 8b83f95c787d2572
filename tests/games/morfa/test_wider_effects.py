"""Choices, amounts, conditions and verbs beyond those of the bundled cards."""

from collections import Counter

import pytest

from overhand.testing.samples import choose
from tests.support import clause, play, position_of


def cast(table, text, field="left"):
    return table.play(table.hold(text, "Element"), field)


def tosses(table, *actions):
    """The position after these actions, in each of many futures."""
    for seed in range(60):
        state = table.state.determinize(0, seed=seed)
        play(state, *actions)
        yield position_of(state)


@clause("version.one")
@pytest.mark.parametrize(("version", "pylon"), [(1, "pylon"), (2, None)])
@pytest.mark.parametrize("noun", ["unit", "structure"])
def test_defeat_reaches_a_pylon_from_version_2_on(table, version, pylon, noun):
    table.head["rules_version"] = version
    cast(table, f"Defeat one enemy {noun}.", "right")
    assert table.pylon(1).place == pylon


@clause("effect.it")
def test_it_is_the_unit_last_named(table):
    table.play(table.hold("Played: give this a barrier, then exhaust it.", name="Ox"))
    assert table.summoned("Ox")["exhausted"]


@clause("effect.other")
def test_other_enemies_are_those_besides_the_one_chosen(table):
    first, second = table.crowd(1, "left", 2)
    cast(table, "Deal 3 damage to an enemy creature, then deal 1 damage to each other enemy creature.")
    table.choose(second)
    assert (first["damage"], second["damage"]) == (1, 3)


@clause("effect.several", "effect.them")
@pytest.mark.parametrize(("count", "may_pass"), [("2", False), ("up to 2", True)])
def test_several_targets_are_all_different(table, count, may_pass):
    first, second, third = table.crowd(1, "left", 3)
    cast(table, f"Deal 1 damage to {count} creatures, then exhaust them.")
    table.choose(third)
    assert (table.offers(first, second), "pass" in table.legal, third["damage"]) == (True, may_pass, 0)
    table.choose(first)
    assert [(unit["damage"], unit["exhausted"]) for unit in (first, second, third)] == [
        (1, 1),
        (0, 0),
        (1, 1),
    ]


@clause("effect.random")
def test_a_random_target_is_any_that_fits(table):
    table.crowd(1, "left", 3), table.put(0, "left")
    card = table.hold("Exhaust a random enemy creature.", "Element")
    hit = Counter(
        place
        for position in tosses(table, f"play {card}", "choose field left")
        for place, unit in position["players"][1]["units"].items()
        if unit["exhausted"]
    )
    assert (set(hit), hit.total()) == ({"left 1", "left 2", "left 3"}, 60)


@clause("effect.scatter")
def test_a_random_discard_is_any_piece_of_the_hand(table):
    imp = table.hold(player=1)
    table.add(1, "hand", imp, atk=1), table.add(1, "hand", imp, atk=2), table.add(1, "hand", "Fire")
    card = table.hold("Played: your opponent discards a card at random.")
    hand = table.side(1)["hand"]
    hands = {str(position["players"][1]["hand"]) for position in tosses(table, f"play {card}")}
    assert hands == {str(hand[:lost] + hand[lost + 1 :]) for lost in range(4)}


@clause("effect.amounts")
@pytest.mark.parametrize(
    ("amount", "mana"),
    [
        ("2 mana for each enemy creature", 4),
        ("mana equal to the number of creatures your opponent controls", 3),
        ("mana equal to its ATK", 7),
        ("mana equal to the remaining HP of this", 4),
        ("1 mana for each Element in your discard pile", 2),
        ("mana equal to the number of cards in your hand", 1),
        ("3 mana for each Mutator on this", 3),
        ("mana equal to the number of Mutators on this", 1),
    ],
)
def test_amounts_read_from_the_table(table, amount, mana):
    sage = table.put(0, "left", f"Tap: gain {amount}.", atk=6, damage=1, mutators=["+1/+0."])
    table.crowd(1, "left", 2), table.put(1, "right"), table.hold()
    for card in "Fire", "Fire", table.card():
        table.add(0, "discard", card)
    table.order(sage, "activate")
    assert table.mana == 10 + mana


@clause("effect.gone")
def test_a_defeated_creature_reads_its_printed_numbers_and_can_come_back(table):
    wolf = table.put(0, "left", atk=9)
    text = "Defeat: deal damage equal to its ATK to each enemy creature, then return this to hand."
    moth = table.put(1, "left", text, tokens=(2, 0), mutators=["Defeat: return this Mutator to hand."])
    table.attack(wolf, moth)
    table.do("trigger 1")
    assert (wolf["damage"], len(table.side(1)["hand"]), table.side(1)["discard"]) == (2, 2, {})


@clause("effect.conditions")
@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("you control a Pylon", "your opponent controls a Pylon"),
        ("there are no exhausted enemies", "there are no enemies"),
        ("there are 2 or more creatures", "there are more than 2 creatures"),
        ("you control a Void creature", "you control a Void creature here"),
        ("your opponent controls no Void creatures", "you control no Void creatures"),
        ("you control at least 2 creatures", "you control fewer than 2 creatures"),
        ("this is exhausted", "the defender is exhausted"),
        ("this is Yang", "this is Yin"),
        ("the defender is a creature", "the defender is a structure"),
        ("this is in a side field", "this is in the middle"),
        ("this has Tough", "the defender has Tough"),
        ("this has a Mutator", "the defender has a Mutator"),
        ("this has a barrier", "this has rage"),
        ("the defender has 3 or less remaining HP", "the defender costs 1 or more"),
        ("you have 10 or more mana", "your opponent has 9 or less mana"),
        ("you have 1 or less cards in hand", "your hand is empty"),
        ("you have an Element in your hand", "there is an Element in your discard pile"),
        ("it is your turn", "it is your opponent's turn"),
        ("the defender survives", "your Pylon has fallen"),
    ],
)
def test_wider_conditions(table, true, false):
    text = f"Attack: if {true}, gain 1 mana. Attack: if {false}, gain 5 mana."
    wolf = table.put(0, "left", text, mutators=["Tough."], barrier=True, rage=0)
    table.put(0, "right", atk=5), table.add(0, "hand", "Fire"), table.without_pylon(1)
    table.attack(wolf, table.put(1, "left"))
    assert table.mana == 11


@clause("effect.otherwise")
@pytest.mark.parametrize(("atk", "damage"), [(9, 4), (1, 2)])
def test_one_amount_instead_of_another(table, atk, damage):
    ox = table.put(1, "left", atk=atk)
    cast(table, "Deal 2 damage to an enemy creature. If it is Yin, deal 4 instead.")
    assert ox["damage"] == damage


@clause("effect.may", "effect.did")
@pytest.mark.parametrize(("price", "answer", "rage"), [(3, "yes", 1), (3, "no", 5), (11, None, 5)])
@pytest.mark.parametrize(
    "outcomes",
    [
        "If you do, gain 1 rage. If you don't, gain 5 rage.",
        "If you don't, gain 5 rage. Otherwise, gain 1 rage.",
    ],
)
def test_you_may(table, price, answer, rage, outcomes):
    table.play(table.hold(f"Played: you may pay {price} mana. {outcomes}", name="Ox"))
    table.do(*filter(None, [answer]))
    assert (table.summoned("Ox")["rage"], table.mana) == (rage, 7 if answer == "yes" else 10)


@clause("effect.may")
def test_an_exhausted_creature_cannot_be_exhausted_for_a_reward(table):
    wolf = table.put(0, "right", "Attack: you may exhaust this to gain 5 mana.")
    table.attack(wolf, table.pylon(1))
    assert (table["decision"], table.mana) == ("main", 10)


@clause("effect.did")
def test_an_effect_behind_a_false_condition_was_not_done(table):
    cast(table, "Gain 1 mana. If your Pylon has fallen, pay 1 mana. If you do, gain 5 mana.")
    assert table.mana == 11


@clause("effect.did")
@pytest.mark.parametrize(("hp", "mana"), [(2, 11), (3, 10)])
def test_if_that_defeats_it(table, hp, mana):
    table.put(1, "left", hp=hp)
    cast(table, "Deal 2 damage to a creature. If that defeats it, gain 1 mana.")
    assert table.mana == mana


@clause("effect.choose")
def test_only_the_chosen_mode_happens(table):
    cast(table, "Choose one: gain 1 mana; or gain 2 mana, then gain 3 mana; or gain 9 mana. Lose 1 mana.")
    assert table.legal == {"option 1", "option 2", "option 3"}
    table.do("option 2")
    assert table.mana == 14


@clause("effect.strip")
def test_the_player_picks_the_mutator_but_never_a_covered_creature(table):
    moth = table.put(1, "left", "Evolve.", mutators=["+1/+0.", "+0/+1."], covers=True)
    cast(table, "Remove a Mutator from a creature.")
    assert table.legal == {"option 1", "option 2"}
    table.do("option 2")
    assert (moth.stats, len(moth["attached"])) == ((3, 5), 2)


@clause("effect.shed")
def test_a_mutator_that_discards_itself(table):
    wolf = table.put(0, "right", mutators=["+3/+0. Attack: discard this Mutator.", "Tough."])
    table.attack(wolf, table.pylon(1))
    assert (table.pylon(1)["damage"], wolf.stats, len(wolf["attached"])) == (5, (2, 5), 1)


@clause("effect.move")
def test_a_moved_creature_stays_ready_and_stays_it(table):
    ox = table.put(1, "middle", "Move: gain 1 mana.")
    cast(table, "Move a creature to an adjacent field, then deal 1 damage to it.", "middle")
    assert table.legal == {"move to left", "move to right"}
    table.do("move to right")
    assert (ox.place, ox["damage"], ox["exhausted"], table.side(1)["mana"]) == ("right 1", 1, False, 11)


@clause("effect.summon")
def test_summoned_creatures_fill_the_field_and_leave_no_card(table):
    table.crowd(0, "left", 6)
    banish = table.hold("Return each creature with Tough to hand.", "Element")
    cast(table, "Summon three 1/2 Sprouts with Tough.")
    assert table.side(0)["units"]["left 8"]["card"] == "1/2 Sprouts with Tough"
    table.play(banish, "left")
    assert (len(table.side(0)["units"]), table.hand) == (8, [])


@clause("effect.brought", "effect.cards")
@pytest.mark.parametrize("pile", ["hand", "library", "discard"])
def test_a_creature_that_is_put_into_the_field_is_it(table, pile):
    load = {} if pile == "discard" else {"atk": 1}
    table.add(0, pile, table.card("Played: gain 5 mana.", name="Ox", cost=3), **load)
    table.add(0, pile, table.card(cost=4))
    cast(table, f"Put a creature with cost 3 or less from your {pile} into this field. Exhaust it.")
    ox = table.summoned("Ox")
    assert (ox.place, ox["exhausted"], ox["atk"], table.mana) == ("left 1", True, len(load), 10)


@clause("effect.cards", "effect.card-filters")
def test_seeking_several_cards(table):
    yin, yang = table.card(atk=9), table.card()
    table.stack_deck(0, yin, yin, yin, yang, "Fire")
    cast(table, "Seek up to 3 Yin cards. Seek Fire.")
    assert table.legal == {f"choose card {yin}", "pass"}
    table.do(f"choose card {yin}", f"choose card {yin}", "pass")
    assert table.hand == ["Fire", yin, yin]


@clause("effect.cards")
@pytest.mark.parametrize(
    ("text", "key", "after"),
    [
        ("Discard a card.", "hand", [0, 1]),
        ("Your opponent discards a card.", "hand", [1, 0]),
        ("Your opponent draws 2 cards.", "hand", [1, 3]),
        ("Each player draws a card.", "hand", [2, 2]),
        ("Lose 3 mana. Your opponent loses 11 mana.", "mana", [7, 0]),
        ("Pay 11 mana. Your opponent gains 2 mana.", "mana", [10, 12]),
        ("Gain a quick token.", "quick_tokens", [4, 3]),
    ],
)
def test_verbs_that_act_on_players(table, text, key, after):
    table.hold(), table.hold(player=1)
    cast(table, text)
    found = [table.side(player)[key] for player in (0, 1)]
    assert (list(map(len, found)) if key == "hand" else found) == after


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("X mana: defeat a creature with cost X or less.", ["x 4"]),
        ("1 mana: choose one: deal 3 damage to your Pylon; or defeat an enemy creature.", ["option 2"]),
        ("1 mana: defeat an enemy creature. You may deal 3 damage to your Pylon.", ["no"]),
        ("1 mana: heal this for 1. 1 mana: defeat an enemy creature.", ["option 2"]),
    ],
)
def test_greedy_makes_sense_of_wider_words(table, text, choices):
    table.put(0, "left", text, atk=0, cost=9), table.put(1, "left", cost=4, atk=9)
    for name in "command left 1", "activate", *choices:
        action = choose(table.state, "greedy", decisions=0)
        assert table.state.game.action_name(action) == name
        table.do(name)
