"""Abilities that answer what happens, and the order in which they run."""

import pytest

import overhand as oh
from tests.support import clause


def triggered(events):
    return [event.card for event in events if event.kind == "passive"]


@clause("trigger.queue", "trigger.order")
def test_watchers_wait_for_the_script_and_the_turns_player_goes_first(table):
    watch = "When a being takes damage, add 1 mana."
    theirs = table.put(1, "c4", watch, health=1)
    near, far = (
        table.put(0, "c3", f"{watch} 0 mana: deal 1 damage, then draw a card."),
        table.put(0, "a1", watch),
    )
    piece = table.wield("a1", watch)
    events = table.do("cast 1 c3")
    kinds = [event.kind for event in events]
    assert triggered(events) == [far, piece, near, theirs]
    assert kinds.index("draw") < kinds.index("passive")


@clause("trigger.arrival")
def test_a_units_arrival_comes_before_those_that_watch_for_it(table):
    seer = table.put(0, "a3", "When another being comes into play, give it +1 Power.")
    table.put(0, "b3", "When you manifest an Anima, draw a card.")
    patron = table.put(0, "c3", "When you place an Anima, add 1 mana.")
    cub = table.hold(0, "Anima", "Arrival: draw a card.")
    assert triggered(table.do(f"play {cub}", "choose a1")) == [cub, seer, patron]
    assert table["a1"].boosts == {"lasting": {"power": 1}}


@clause("trigger.arrival", "setup.castle")
@pytest.mark.parametrize("trigger", ["Arrival:", "At the start of the game,"])
def test_a_castle_has_its_own_health_and_arrives_on_its_owners_first_turn(table, trigger):
    table.turn = 1
    table.put(1, "c6", f"{trigger} draw 2 cards.", type="Castle", name="Castle 1", health=33)
    table.end_turns(3)
    assert (len(table.side(1).hand), table.state.scores.tolist()) == (2 + 2, [20, 33])


@clause("trigger.damage")
def test_an_attack_is_seen_by_the_victim_and_the_attacker_and_a_reply_is_no_attack(table):
    thorns = "When this is attacked, deal 1 damage to the attacker."
    table.put(0, "c3", f"{thorns} When this damages an enemy, Stun(1) that unit. 0 mana: deal 2 damage.")
    table.put(1, "c4", thorns)
    table.do("cast 1 c3")
    assert (table.damage("c3", "c4"), table["c4"].stun) == ([1, 2], 1)


@clause("trigger.vanquish")
def test_a_fall_is_seen_by_the_victim_and_then_the_victor(table):
    victor = table.put(0, "c3", "When this vanquishes an enemy, draw a card. 0 mana: deal 10 damage.")
    victim = table.put(1, "c4", "When this is vanquished, deal 3 damage to each adjacent enemy.")
    assert triggered(table.do("cast 1 c3")) == [victim, victor]
    assert (table["c3"].damage, len(table.side(0).hand)) == (3, 1)


@clause("trigger.deeds")
@pytest.mark.parametrize(
    ("trigger", "deeds"),
    [
        ("an ally moves", [1, 0, 0, 0, 0]),
        ("an ally casts an ability", [0, 1, 1, 0, 0]),
        ("an ally casts an Enchantment", [0, 0, 1, 0, 0]),
        ("you play an Event", [0, 0, 1, 0, 0]),
        ("you play a Consumable", [0, 0, 0, 1, 0]),
        ("you activate a Trap", [0, 0, 0, 0, 1]),
    ],
)
def test_each_deed_has_its_trigger(table, trigger, deeds):
    table.castle(0, f"When {trigger}, add 1 mana.")
    table.put(0, "a1", "0 mana: untap this."), table.put(1, "c4"), table.trap(0, "c3")
    spell, potion = (table.hold(0, type, "Draw a card.") for type in ("Enchantment", "Consumable"))
    actions = (
        ("move a1", "choose a2"),
        ("cast 1 a2",),
        (f"play {spell}",),
        (f"play {potion}",),
        ("spring c3",),
    )
    assert [len(triggered(table.do(*steps))) for steps in actions] == deeds


@clause("trigger.turns")
def test_the_turns_end_comes_before_responses_and_upkeep_before_the_draw(table):
    table.put(0, "c3", "At the end of your turn, this gains Stealth.")
    table.put(1, "a6", "Upkeep: if your hand is empty, add 5 mana."), table.trap(1, "c4")
    table.do("end turn")
    assert (table.position["turn"], table.side(1).mana) == (4, 10 + 5 + 2)


@clause("trigger.traps")
def test_a_trap_with_a_trigger_answers_only_that_action_and_names_its_unit(table):
    table.put(0, "c2", "0 mana: draw a card."), table.put(0, "b4")
    table.trap(1, "c4", "When an enemy being moves within Range 1, deal 4 damage to it.")
    table.do("move c2", "choose c3", "spring c4")
    assert table.damage("c3", "b4") == [4, 0]


@clause("trigger.traps")
def test_a_trap_can_wait_for_a_manifestation(table):
    table.put(0, "c3", "0 mana: untap this.", name="Cub")
    cub, bear = table.hold(0, "Anima"), table.hold(0, "Anima", manifests_from="Cub")
    table.trap(1, "c4", "Range 9: when an enemy Anima manifests, Stun(2) it.")
    table.do("cast 1 c3", f"play {cub}", "choose a1", f"play {bear}", "spring c4")
    assert table["c3"].stun == 2


@clause("trigger.limits")
def test_an_endless_chain_stops_at_the_hundredth_script_and_says_so(table):
    loop = "When this takes damage, Recover(1) on this, then deal 1 damage to this."
    table.put(0, "c3", f"{loop} 0 mana: untap this, then deal 1 damage to this.")
    events = table.do("cast 1 c3")
    assert (len(triggered(events)), [event.kind for event in events].count("overflow")) == (99, 1)
    assert not table.can("cast 1 c3")
    assert oh.State.from_json(table.state.to_json()) == table.state


@clause("script.once")
def test_an_ability_that_is_once_per_turn_follows_its_unit_and_is_fresh_in_each_turn(table):
    table.put(0, "c3", "Once per turn, when an enemy being moves, add 1 mana.")
    table.put(0, "a3", "Once per turn, when this moves, draw a card.", mobility=3)
    table.put(0, "e3", "0 mana, once per turn: untap this.")
    table.put(1, "c5", mobility=3)
    table.do("move a3", "choose a4", "move a4", "choose a5", "cast 1 e3")
    assert (len(table.side(0).hand), table["e3"].tapped, table.can("cast 1 e3")) == (1, False, False)
    table.do("end turn", "move c5", "choose d5", "move d5", "choose e5")
    assert table.side(0).mana == 11
    table.do("end turn")
    assert table.can("cast 1 e3")
