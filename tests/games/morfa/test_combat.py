"""Attacks, and the keywords that change them."""

import pytest

from tests.support import clause


@clause("combat.targets")
def test_only_enemies_in_the_same_field_are_attacked(table):
    wolf, _ally = table.crowd(0, "right", 2)
    near, _far = table.put(1, "right"), table.put(1, "middle")
    assert table.can_attack(wolf, near, table.pylon(1))
    table.attack(wolf, near)
    assert (near["damage"], wolf["damage"], wolf["exhausted"]) == (2, 0, True)


@clause("combat.damage", "keyword.armor", "keyword.tough")
@pytest.mark.parametrize(
    ("atk", "text", "damage", "left"),
    [
        (4, "Armor 3.", 0, 4),
        (2, "Armor 3.", 0, 4),
        (0, "Armor 3.", 0, 5),
        (9, "Tough.", 0, 1),
        (9, "Tough.", 3, 1),
        (2, "Tough.", 0, 3),
        (6, "Tough. Armor 3.", 0, 2),
    ],
)
def test_damage_goes_through_armor_and_then_tough(table, atk, text, damage, left):
    wolf, wall = table.put(0, "middle", atk=atk), table.put(1, "middle", text, hp=5, damage=damage)
    table.attack(wolf, wall)
    assert wall.remaining_hp == left


@clause("keyword.tough")
def test_tough_does_not_save_a_unit_at_one_hp(table):
    wolf, badger = table.put(0, "middle", atk=1), table.put(1, "middle", "Tough.", hp=5, damage=4)
    table.attack(wolf, badger)
    assert badger.place is None


@clause("combat.barrier", "combat.damage")
def test_a_barrier_stops_one_hit_and_does_not_stack(table):
    harmless, first, second = (table.put(0, "middle", atk=atk) for atk in (0, 9, 2))
    monk = table.put(1, "middle", barrier=True)
    table.play(table.hold("Swift. Give one enemy creature a barrier.", "Element"), "middle")
    table.attack(harmless, monk)
    assert monk["barrier"]
    table.attack(first, monk)
    table.attack(second, monk)
    assert (monk["damage"], monk["barrier"]) == (2, False)


@clause("combat.rage")
@pytest.mark.parametrize(("tokens", "dealt"), [(0, 5), (-6, 3)])
def test_rage_adds_to_the_next_attack_and_is_spent(table, tokens, dealt):
    wolf, ox = table.put(0, "middle", atk=2, tokens=(tokens, 0), rage=3), table.put(1, "middle", hp=9)
    table.attack(wolf, ox)
    assert (ox["damage"], wolf["rage"]) == (dealt, 0)


@clause("combat.order")
def test_the_steps_of_an_attack_come_in_order(table):
    bat = table.put(0, "middle", "Vampirism. Attack: gain 1 mana.", atk=3, hp=9, damage=1)
    hog = table.put(1, "middle", "Thorns. Counter-attack.", atk=2, hp=3)
    kinds = [event.kind for event in table.attack(bat, hog) if event.kind != "action"]
    assert kinds == [
        *("attack", "damage", "heal", "damage", "counter_attack", "damage"),
        *("exhaust", "exhaust", "defeat", "trigger", "mana"),
    ]
    assert bat["damage"] == 3 + 2


@clause("combat.defeat", "combat.kill")
def test_two_units_can_defeat_each_other_and_both_have_a_kill(table):
    text = "Kill: gain 1 mana. Defeat: gain 2 mana."
    wolf, hog = table.put(0, "middle", text, atk=5), table.put(1, "middle", f"Thorns. {text}")
    table.attack(wolf, hog)
    assert (table.side(0)["discard"], table.side(1)["discard"]) == ({wolf.name: 1}, {hog.name: 1})
    table.do("trigger 1", "trigger 1", "trigger 1")
    assert (table.mana, table.side(1)["mana"]) == (13, 13)


@clause("combat.kill")
def test_a_unit_has_a_kill_for_each_victim_of_its_effects(table):
    mage = table.put(0, "middle", "Tap: deal 5 damage to each other creature. Kill: gain 1 mana.")
    table.crowd(1, "middle", 2)
    table.put(0, "middle")
    table.order(mage, "activate")
    assert table.mana == 13


@clause("combat.kill")
@pytest.mark.parametrize("effect", ["deal 5 damage to each creature", "defeat each creature"])
def test_a_unit_that_defeats_itself_is_not_its_own_killer(table, effect):
    bomb = table.put(0, "middle", f"Tap: {effect}. Kill: gain 1 mana.")
    table.put(1, "middle")
    table.order(bomb, "activate")
    assert (bomb.place, table.mana) == (None, 11)


@clause("combat.kill")
def test_a_mutator_being_played_earns_its_host_no_kill(table):
    host, victim = table.put(0, "middle", "Kill: gain 1 mana."), table.put(1, "middle")
    table.play(table.hold("Played: defeat one enemy creature.", "Mutator"), host)
    assert (victim.place, table.mana) == (None, 10)


@clause("combat.shrink")
def test_shrinking_hp_defeats_through_tough_with_no_kill(table):
    witch = table.put(0, "middle", "Tap: give one enemy creature a +0/-3 token. Kill: gain 1 mana.")
    badger = table.put(1, "middle", "Tough.", hp=5, damage=2)
    table.order(witch, "activate")
    assert (badger.place, table.mana) == (None, 10)


@clause("combat.shrink", "action.move")
def test_leaving_an_aura_can_defeat_a_creature(table):
    table.enchant("Allied creatures get +0/+2.")
    scout = table.put(0, "middle", "Move: gain 1 mana. Exhausted: gain 5 mana.", hp=2, damage=2)
    table.move(scout, "left")
    assert (scout.place, table.mana) == (None, 11)


@clause("combat.heal")
@pytest.mark.parametrize(
    ("text", "damage"), [("heal this for 3", 4), ("heal this for 30", 0), ("fully heal this", 0)]
)
def test_healing_removes_damage(table, text, damage):
    monk = table.put(0, "middle", f"Tap: {text}.", hp=3, tokens=(0, 6), damage=7)
    table.order(monk, "activate")
    assert (monk["damage"], monk.stats) == (damage, (2, 9))


@clause("keyword.frontline")
def test_frontline_guards_its_own_field_from_attacks_only(table):
    wolf, other = table.put(0, "right"), table.put(0, "middle")
    guard, _guarded, far = table.put(1, "right", "Frontline."), table.put(1, "right"), table.put(1, "middle")
    bolt = table.hold("Deal 1 damage to one enemy structure.", "Element")
    assert table.can_attack(wolf, guard)
    assert table.can_attack(other, far)
    table.play(bolt, "right")
    assert table.pylon(1)["damage"] == 1


@clause("keyword.trickster")
def test_a_trickster_hides_behind_allies_that_can_be_attacked(table):
    wolf, fox = table.put(0, "right"), table.put(0, "right", "Trickster.")
    beside_pylon = table.put(1, "right", "Trickster.")
    hound, beside_shielded_obelisk = table.put(0, "middle"), table.put(1, "middle", "Trickster.")
    assert table.can_attack(wolf, table.pylon(1))
    assert table.can_attack(fox, table.pylon(1), beside_pylon)
    assert table.can_attack(hound, beside_shielded_obelisk)


@clause("keyword.frontline-trickster")
def test_frontline_overrides_trickster_but_the_unit_still_attacks_tricksters(table):
    wolf, dancer = table.put(0, "left"), table.put(0, "middle", "Frontline. Trickster.")
    guard, _ = table.put(1, "left", "Frontline. Trickster."), table.put(1, "left")
    fox, ox = table.put(1, "middle", "Trickster."), table.put(1, "middle")
    assert table.can_attack(wolf, guard)
    assert table.can_attack(dancer, fox, ox)


@clause("keyword.ranged")
def test_ranged_ignores_frontline_but_not_trickster_or_distance(table):
    archer = table.put(0, "middle", "Ranged.")
    guard, ox = table.put(1, "middle", "Frontline."), table.put(1, "middle")
    table.put(1, "middle", "Trickster.")
    table.put(1, "left")
    assert table.can_attack(archer, guard, ox)


@clause("keyword.ranged")
@pytest.mark.parametrize(("text", "taken"), [("", 0), ("Ranged.", 2 + 1)])
def test_only_a_ranged_target_replies_to_a_ranged_attack(table, text, taken):
    archer = table.put(0, "middle", "Ranged.", atk=2)
    table.attack(archer, table.put(1, "middle", f"Thorns. Counter-attack. {text}", atk=1))
    assert archer["damage"] == taken


@clause("keyword.vampirism")
@pytest.mark.parametrize(("text", "hp", "healed"), [("", 9, 4), ("", 3, 3), ("Armor 2.", 9, 2)])
def test_vampirism_heals_by_the_damage_dealt_without_overkill(table, text, hp, healed):
    bat = table.put(0, "middle", "Vampirism.", atk=4, hp=9, damage=6)
    table.attack(bat, table.put(1, "middle", text, hp=hp))
    assert bat["damage"] == 6 - healed


@clause("keyword.vampirism-saves")
@pytest.mark.parametrize(("atk", "left"), [(3, 2), (4, 1), (5, None)])
def test_vampirism_saves_a_defeated_counter_attacker_if_it_heals_enough(table, atk, left):
    wolf = table.put(0, "middle", atk=atk, hp=5)
    leech = table.put(1, "middle", "Counter-attack. Vampirism.", atk=2, hp=3)
    table.attack(wolf, leech)
    assert (leech.place and leech.remaining_hp) == left


@clause("keyword.draining")
@pytest.mark.parametrize(("text", "exhausted", "taken"), [("", True, 0), ("Tireless.", False, 2)])
def test_draining_exhausts_before_a_counter_attack(table, text, exhausted, taken):
    eel, blade = table.put(0, "middle", "Draining.", atk=0), table.put(1, "middle", f"Counter-attack. {text}")
    table.attack(eel, blade)
    assert (blade["exhausted"], eel["damage"]) == (exhausted, taken)


@clause("keyword.draining", "keyword.servant")
def test_a_target_that_a_servant_covers_still_counters(table):
    eel, blade = table.put(0, "middle", "Draining."), table.put(1, "middle", "Counter-attack.")
    page = table.put(1, "middle", "Servant.")
    table.attack(eel, blade)
    assert table.state.player == 1
    table.choose(page)
    assert (page["exhausted"], eel["damage"], table.state.player) == (True, 2, 0)


@clause("keyword.thorns")
@pytest.mark.parametrize(
    ("text", "barrier", "taken"),
    [("", False, 7), ("Armor 2.", False, 5), ("Tough.", False, 2), ("", True, 0)],
)
def test_thorns_return_what_was_dealt_overkill_included(table, text, barrier, taken):
    wolf = table.put(0, "middle", "Thorns.", atk=7, hp=9)
    table.attack(wolf, table.put(1, "middle", f"Thorns. Attack: gain 1 mana. {text}", hp=3, barrier=barrier))
    assert (wolf["damage"], table.side(1)["mana"]) == (taken, 10)


@clause("keyword.counter-attack", "trigger.attack")
def test_a_counter_attack_is_an_attack_that_causes_no_other(table):
    wolf = table.put(0, "middle", "Counter-attack. Thorns.", atk=1)
    blade = table.put(1, "middle", "Counter-attack. Attack: give it a -1/+0 token.", atk=2)
    table.attack(wolf, blade)
    assert (wolf["damage"], wolf.stats, blade["damage"], blade["exhausted"]) == (2, (0, 5), 1 + 2, True)


@clause("keyword.counter-attack")
@pytest.mark.parametrize(
    ("own", "ally", "exhausted", "taken"),
    [("", "", False, 2), ("", "", True, 0), ("", "Frontline.", False, 0), ("Trickster.", "", False, 0)],
)
def test_a_counter_attack_needs_readiness_and_a_legal_target_but_not_life(table, own, ally, exhausted, taken):
    wolf, _ = table.put(0, "middle", own, atk=9), table.put(0, "middle", ally)
    table.attack(wolf, table.put(1, "middle", "Counter-attack.", exhausted=exhausted))
    assert wolf["damage"] == taken


@clause("keyword.immortal")
def test_an_immortal_returns_to_hand_whole_and_is_still_a_kill(table):
    wolf = table.put(0, "middle", "Kill: gain 1 mana.", atk=9)
    finch = table.put(1, "middle", "Defeat: gain 2 mana.", mutators=["Immortal."], tokens=(1, 0))
    table.attack(wolf, finch)
    table.do("trigger 1")
    (piece,) = table.side(1)["hand"]
    assert (piece["card"], piece["atk"], len(piece["attached"])) == (finch.name, 1, 1)
    assert (table.mana, table.side(1)["mana"], table.side(1)["discard"]) == (11, 12, {})


@clause("keyword.tireless")
def test_a_tireless_creature_never_exhausts(table):
    golem = table.put(0, "middle", "Tireless. Tap: exhaust this. Exhausted: gain 1 mana.")
    table.order(golem, "activate")
    table.move(golem, "right")
    table.attack(golem, table.pylon(1))
    assert (golem["exhausted"], table.mana) == (False, 10)


@clause("keyword.servant")
def test_a_ready_servant_in_the_field_may_exhaust_instead_and_does_not_chain(table):
    knight = table.put(0, "right")
    page, squire = table.crowd(0, "right", 2, "Servant.")
    table.put(0, "right", "Servant.", exhausted=True)
    table.put(0, "middle", "Servant.")
    table.attack(knight, table.pylon(1))
    assert table.offers(page, squire)
    table.choose(page)
    assert [unit["exhausted"] for unit in (knight, page, squire)] == [False, True, False]
    table.attack(knight, table.pylon(1))
    table.do("pass")
    assert (knight["exhausted"], squire["exhausted"]) == (True, False)


@clause("keyword.servant")
def test_a_tireless_servant_covers_for_nothing(table):
    knight, butler = table.put(0, "middle"), table.put(0, "left", "Servant. Tireless.")
    table.move(knight, "left")
    table.choose(butler)
    assert (knight["exhausted"], butler["exhausted"]) == (False, False)
