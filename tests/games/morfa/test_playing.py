"""Playing and paying for cards, and what travels with them."""

import pytest

from tests.support import clause

RECALL = "Swift. Return each allied creature anywhere to hand."


@clause("play.cost", "play.creature")
def test_a_creature_costs_its_mana_and_goes_to_the_middle(table):
    cheap, dear = table.hold(cost=10), table.hold(cost=11)
    assert f"play {dear}" not in table.legal
    table.play(cheap)
    assert (table.summoned(cheap).place, table.mana, table["actions"]) == ("middle 1", 0, 2)


@clause("play.mutator")
def test_a_mutator_gives_its_text_to_any_creature(table):
    ally, enemy = table.put(0, "left"), table.put(1, "right")
    table.put(0, "left", mutators=["+1/+0."] * 8)
    table.play(table.hold("Tough. -1/+2. Move: gain 5 mana.", "Mutator"))
    assert table.offers(ally, enemy)
    table.choose(enemy)
    assert (enemy.stats, enemy.total("keywords")) == ((1, 7), ["Tough"])
    table.do("end turn")
    table.move(enemy, "middle")
    assert (table.mana, table.side(1)["mana"]) == (10, 15)


@clause("play.non-stacking")
def test_keywords_do_not_stack_but_armor_does(table):
    printed, mutated = table.put(0, "left", "Tough. Armor 1."), table.put(0, "left", mutators=["Tough."])
    plain = table.put(1, "left")
    tough, armor = table.hold("Tough.", "Mutator"), table.hold("Armor 2.", "Mutator")
    table.play(armor)
    assert table.offers(printed, mutated, plain)
    table.choose(printed)
    table.play(tough)
    assert (printed.total("armor"), plain.total("keywords")) == (3, ["Tough"])


@clause("play.non-stacking")
def test_a_non_stacking_mutator_goes_on_a_creature_once(table):
    table.put(0, "left")
    card = table.add(0, "hand", table.hold("Non-stacking. +1/+1.", "Mutator"))
    table.play(card)
    assert table.hand == [card]
    assert f"play {card}" not in table.legal


@clause("play.element")
def test_an_element_acts_in_a_chosen_field_and_is_then_discarded(table):
    near, far = table.crowd(1, "right", 2), table.put(1, "left")
    table.add(0, "hand", "Fire")
    bolt = table.hold("Deal 2 damage to one enemy creature.", "Element")
    assert "play Fire" not in table.legal
    table.play(bolt, "right")
    assert table.offers(*near)
    assert (table["playing"], table.side(0)["discard"]) == (bolt, {})
    table.choose(near[0])
    assert (near[0]["damage"], far["damage"], table.side(0)["discard"]) == (2, 0, {bolt: 1})


@clause("play.enchantment")
def test_an_enchantment_stays_on_the_obelisk_and_acts_from_its_field(table):
    table.without_pylon(0)
    raider, far = table.put(1, "middle", atk=3), table.put(1, "left")
    card = table.hold(
        "Fortify 5. Armor 1. Thorns. Played: deal 1 damage to each enemy creature.", "Enchantment"
    )
    table.play(card)
    table.do("end turn")
    table.attack(raider, table.obelisk(0))
    assert (table.obelisk(0).remaining_hp, raider["damage"], far["damage"]) == (45 - 2, 1 + 2, 0)
    assert table.side(0)["enchantments"] == [card]


@clause("play.aura")
def test_an_aura_reaches_the_middle_unless_it_says_anywhere(table):
    table.enchant("Allied creatures get +1/+2. Allied creatures anywhere have Ranged.")
    scout, enemy = table.put(0, "middle"), table.put(1, "middle")
    assert (scout.stats, enemy.stats) == ((3, 7), (2, 5))
    table.move(scout, "left")
    assert (scout.stats, scout.total("keywords")) == ((2, 5), ["Ranged"])


@clause("pay.cards")
@pytest.mark.parametrize(
    ("cost", "hand", "payable"),
    [
        ("Fire", ["Fire"], True),
        ("Fire", ["Sal"], True),
        ("Fire", ["Water"], False),
        ("Sal", ["Water"], True),
        ("Sal", [], False),
        ("Fire, Fire", ["Fire", "Water"], False),
        ("Fire, Water, Sal", ["Sal", "Fire", "Fire"], True),
        ("Fire, Water, Water", ["Sal", "Fire", "Fire"], False),
    ],
)
def test_which_elements_pay_which_symbols(table, cost, hand, payable):
    for element in hand:
        table.add(0, "hand", element)
    card = table.hold(elements=cost)
    assert (f"play {card}" in table.legal) == payable


@clause("pay.cards")
def test_an_element_cannot_pay_for_itself_and_payment_gives_no_mana(table):
    alone = table.hold("Draw 1 card.", "Element", elements="Sal")
    card = table.hold(elements="Sal")
    assert f"play {alone}" not in table.legal
    table.play(card)
    assert (table.side(0)["discard"], table.mana) == ({alone: 1}, 10)


@clause("pay.choice")
def test_the_payer_chooses_among_what_leaves_the_rest_payable(table):
    table.add(0, "hand", "Sal")
    table.add(0, "hand", "Fire")
    source = table.put(0, "left", "Source.", elements="Fire")
    table.play(table.hold(elements="Fire, Water"))
    assert table.legal == {"choose card Fire", "choose ally left 1"}
    table.choose(source)
    assert (table.hand, source["exhausted"]) == (["Fire"], True)


@clause("keyword.source")
@pytest.mark.parametrize(
    ("own", "cost", "payable"),
    [
        ("Fire", "Fire", True),
        ("Fire", "Sal", True),
        ("", "Sal", True),
        ("Fire", "Water", False),
        ("Sal", "Fire", False),
        ("Fire, Water", "Fire, Water", False),
    ],
)
def test_a_ready_source_pays_one_symbol_of_its_own_or_sal(table, own, cost, payable):
    table.put(0, "right", "Source. Tireless.", elements=own)
    table.put(0, "right", "Source.", elements="Fire, Water", exhausted=True)
    table.put(1, "right", "Source.", elements="Fire, Water")
    card = table.hold(elements=cost)
    assert (f"play {card}" in table.legal) == payable


@clause("piece.stats")
def test_stats_add_up(table):
    table.enchant("Allied creatures anywhere get +1/+0.")
    ox = table.put(0, "left", atk=3, hp=4, tokens=(-2, 1), mutators=["+4/+2."], damage=3)
    assert (ox.stats, ox.remaining_hp) == ((6, 7), 4)


@clause("piece.tokens")
def test_power_tokens_outlast_their_giver(table):
    ox = table.put(0, "middle")
    table.play(table.hold("Played: give each other allied creature a +1/+2 token, then defeat this."))
    assert (ox.stats, len(table.side(0)["discard"])) == ((3, 7), 1)


@clause("piece.travel", "piece.cleared")
def test_mutators_and_tokens_travel_between_field_library_and_hand_but_marks_do_not(table):
    marks = {"damage": 2, "rage": 3, "barrier": True, "exhausted": True}
    ox = table.put(0, "left", cost=4, mutators=["Tough. +1/+0."], tokens=(1, 1), **marks)
    table.play(table.hold("Return one creature to the library.", "Element"), "left")
    assert (ox.place, table.side(0)["library"][0]["card"]) == (None, ox.name)
    table.do("library draw")
    table.play(ox.name)
    assert (ox.stats, ox.total("keywords"), table.mana) == ((4, 6), ["Tough"], 10 - 3 - 4)
    assert not any(ox[mark] for mark in marks)


@clause("piece.discard")
def test_a_discarded_piece_splits_among_its_owners(table):
    victim = table.put(1, "left", "Evolve.", covers=True, tokens=(0, 2))
    covered = table.sides[1]["units"]["left 1"]["attached"][0][1]
    curse = table.hold("-0/-7.", "Mutator")
    table.play(curse)
    assert (table.side(0)["discard"], table.side(1)["discard"]) == ({curse: 1}, {victim.name: 1, covered: 1})


@clause("piece.discard", "turn.hand-limit")
def test_a_stack_in_hand_is_one_card_until_it_is_discarded(table):
    under, mutator = table.card(), table.card("Tough.", "Mutator")
    stack = table.add(0, "hand", table.card("Evolve."), attached=[[0, under], [1, mutator]])
    for _ in range(6):
        table.hold()
    table.do("end turn", f"choose card {stack}")
    assert (table.mana, table.side(0)["discard"], table.side(1)["discard"]) == (
        11,
        {under: 1, stack: 1},
        {mutator: 1},
    )


@clause("piece.type")
@pytest.mark.parametrize(("type", "hit"), [("Yin", [1, 0, 0]), ("Yang", [0, 1, 0]), ("Void", [0, 0, 1])])
def test_yin_yang_and_void_go_by_the_printed_numbers(table, type, hit):
    units = [table.put(1, "left", atk=atk, hp=3, tokens=(0, 5)) for atk in (4, 2, 3)]
    table.play(table.hold(f"Deal 1 damage to each {type} unit.", "Element"), "left")
    assert [unit["damage"] for unit in units] == hit
    assert table.pylon(0)["damage"] == 0


@clause("keyword.evolve")
def test_evolving_covers_an_ally_and_keeps_its_tokens_but_not_its_damage(table):
    table.crowd(0, "left", 7, atk=3, hp=3)
    marks = {"damage": 3, "rage": 2, "barrier": True, "exhausted": True}
    grub = table.put(0, "left", "Thorns. Defeat: gain 9 mana.", mutators=["Tough."], tokens=(1, 0), **marks)
    table.put(1, "left")
    moth = table.summoned(table.hold("Evolve a Yang creature.", atk=6, hp=6))
    table.play(moth.name)
    assert (moth.place, moth.stats, moth.total("keywords"), table.mana) == ("left 8", (7, 6), ["Tough"], 10)
    assert [moth[mark] for mark in marks] == [0, 2, True, False]
    assert [0, grub.name] in moth["attached"]


@clause("keyword.evolve")
def test_evolve_needs_an_ally_of_its_type(table):
    table.put(0, "left", atk=1, hp=3)
    card = table.hold("Evolve a Yin creature.")
    assert f"play {card}" not in table.legal


@clause("keyword.evolved")
def test_an_evolved_stack_is_played_like_any_creature(table):
    moth = table.put(0, "left", "Evolve a Yin creature.", covers=True)
    table.play(table.hold(RECALL, "Element"), "left")
    table.play(moth.name)
    assert (moth.place, len(moth["attached"])) == ("middle 1", 1)


@clause("keyword.leader")
def test_allies_can_be_played_beside_a_leader_even_an_exhausted_one(table):
    table.put(0, "right", "Leader.", exhausted=True)
    table.put(1, "left", "Leader.")
    table.play(table.hold())
    assert table.legal == {"choose field middle", "choose field right"}


@clause("keyword.rush")
def test_rush_is_a_free_optional_command_after_the_played_trigger(table):
    enemy = table.put(1, "middle")
    first, second = (table.hold("Rush. Played: give this 2 rage.") for _ in range(2))
    table.play(first)
    table.do("attack middle 1")
    assert (enemy["damage"], table.summoned(first)["exhausted"], table["actions"]) == (4, True, 2)
    table.play(second)
    table.do("pass")
    assert (table.summoned(second)["exhausted"], table["actions"]) == (False, 1)


@clause("keyword.rush")
@pytest.mark.parametrize("active", ["Tap: gain 1 mana.", "Swift, tap: gain 1 mana."])
@pytest.mark.parametrize("order", ["attack middle 1", "move to left", "activate", "pass"])
def test_no_order_in_a_rush_spends_an_action_or_the_free_swift(table, active, order):
    table.put(1, "middle")
    table.play(table.hold(f"Rush. {active}"))
    table.do(order)
    assert (table["decision"], table["actions"], table["swift"]) == ("main", 2, True)


@clause("keyword.seek")
def test_seeking_takes_a_chosen_card_from_the_deck(table):
    table.stack_deck(0, "Fire", "Water", table.card())
    events = table.play(table.hold("Played: seek an Element."))
    assert table.legal == {"choose card Fire", "choose card Water"}
    events += table.do("choose card Water")
    assert table.hand == ["Water"]
    assert all(event.kind != "draw" for event in events)


@clause("action.reshuffle", "keyword.seek")
@pytest.mark.parametrize(("deck", "left"), [(["Fire"], {"Water": 1}), ([], {})])
def test_an_empty_deck_is_refilled_both_before_and_after_a_seek(table, deck, left):
    table.stack_deck(0, *deck)
    table.add(0, "discard", "Water")
    table.play(table.hold("Played: seek an Element."))
    assert (table.hand, table.side(0)["deck"], table.side(0)["discard"]) == (deck or ["Water"], left, {})


@clause("keyword.manaless")
def test_rally_readies_a_manaless_creature_for_nothing(table):
    ram = table.put(0, "left", "Manaless.", exhausted=True)
    table.do("rally")
    assert (table.mana, ram["exhausted"]) == (10, False)
