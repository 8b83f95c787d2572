"""Traps that are sprung in the middle of a cast, and damage that is prevented."""

import pytest

import overhand as oh
from overhand.testing.samples import choose
from tests.games.edits import edited
from tests.support import clause, legal_names

NEGATE = "Range 3: when an enemy casts an ability, negate that ability."


@pytest.fixture
def duel(table):
    table.put(0, "c3", "2 mana: deal 4 damage, then draw a card.")
    table.put(1, "c4")
    return table


@clause("interrupt.negate")
def test_a_negated_cast_is_paid_for_and_does_nothing(duel):
    duel.trap(1, "c5", NEGATE)
    duel.do("cast 1 c3", "spring c5")
    assert (duel.damage("c4"), duel.side(0).hand, duel.side(0).mana, duel["c3"].tapped) == ([0], [], 8, True)
    assert (duel.state.player, duel.position["phase"]) == (0, "main")


@clause("interrupt.window")
def test_only_traps_that_interrupt_are_offered_until_the_cast_is_over(duel):
    duel.trap(1, "c5", NEGATE), duel.trap(1, "b4", "Range 2: deal 1 damage.")
    duel.do("cast 1 c3")
    assert (legal_names(duel.state), duel.damage("c4")) == ({"pass", "spring own auxiliary c"}, [0])
    assert oh.State.from_json(duel.state.to_json()) == duel.state
    duel.do("pass")
    assert (legal_names(duel.state), duel.damage("c4")) == ({"pass", "spring own frontline b"}, [4])


@clause("interrupt.moments")
def test_a_trap_for_enchantments_lets_other_casts_and_consumables_by(duel):
    duel.put(0, "b4")
    bolt, bomb = duel.hold(0, "Enchantment", "Deal 2 damage."), duel.hold(0, "Consumable", "Stun(1).")
    duel.trap(1, "c5", "Range 3: when an enemy casts an Enchantment, negate it.")
    duel.do("cast 1 c3", f"play {bomb}", f"play {bolt}", "spring c5")
    assert (duel.damage("c4"), duel["c4"].stun, bolt in duel.side(0).beyond) == ([4], 1, True)


@clause("interrupt.moments")
def test_an_area_threatens_without_targeting(table):
    table.put(0, "c3", "0 mana, AoE: deal 2 damage.")
    table.put(1, "c4")
    table.trap(1, "b4", "When an ally is targeted, negate that ability.")
    table.trap(1, "c5", "When an ally would take damage, prevent that damage.")
    table.do("cast 1 c3")
    assert legal_names(table.state) == {"pass", "spring own auxiliary c"}


@clause("interrupt.window")
def test_the_cast_goes_on_after_its_target_has_moved_and_its_caster_has_fallen(duel):
    text = "When an ally is targeted, move it to an empty adjacent Tile and deal 10 damage to the attacker."
    duel.trap(1, "c5", text)
    duel.do("cast 1 c3", "spring c5")
    assert oh.State.from_json(duel.state.to_json()) == duel.state
    duel.do("choose d4")
    assert (duel.occupied, duel.damage("d4"), len(duel.side(0).hand)) == ({"d4"}, [4], 1)


@clause("interrupt.prevent")
@pytest.mark.parametrize(("text", "taken"), [("prevent that damage", 1), ("reduce that damage by 3", 2)])
def test_only_the_damage_that_was_coming_is_prevented(table, text, taken):
    table.put(0, "c3", "0 mana: deal 4 damage, then deal 1 damage.")
    table.put(1, "c4")
    table.trap(1, "c5", f"When an ally would take damage, {text}.")
    table.do("cast 1 c3", "spring c5")
    assert table.damage("c4") == [taken]


@clause("verb.shield")
@pytest.mark.parametrize(
    ("text", "taken", "later"),
    [
        ("Prevent the next 4 damage to an ally.", 2, 5),
        ("Prevent the next 9 damage to an ally this turn.", 0, 3),
        ("Prevent the next damage to an ally.", 3, 6),
        ("Prevent all damage to an ally until your next turn.", 0, 0),
    ],
)
def test_a_shield_takes_damage_until_it_is_used_up_or_ends(table, text, taken, later):
    table.put(0, "c3")
    table.put(1, "c4", "0 mana: deal 3 damage.")
    shield = table.hold(0, "Consumable", text)
    hurt = table.hold(0, "Consumable", "Deal 3 damage to an allied being.", copies=2)
    table.do(f"play {shield}", "choose c3", f"play {hurt}", f"play {hurt}")
    assert table.damage("c3") == [taken]
    table.do("end turn", "cast 1 c4")
    assert table.damage("c3") == [later]


@clause("verb.shield")
def test_a_shield_takes_a_tick_too(table):
    table.put(1, "c4", "Immune to Stun.", status={"burn": [3, 1], "boosts": {"lasting": {"shield": 2}}})
    table.end_turns()
    assert (table.damage("c4"), hasattr(table["c4"], "boosts")) == ([1], False)


def test_greedy_casts_into_a_hidden_trap_and_springs_its_own(duel):
    duel.trap(1, "c5", NEGATE)
    for expected in "cast 1 own frontline c", "spring own auxiliary c":
        action = choose(duel.state, "greedy")
        assert duel.state.game.action_name(action) == expected
        duel.state.step(action)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"_run.moment": 0}, "no moment for a Trap"),
        ({"_paused": {"card": 1}}, "no Trap has interrupted it"),
        ({"_shares": {"p1 frontline c": 1}}, "not named"),
        ({"_uses": [{"card": 63}]}, "not one that its card has"),
    ],
)
def test_an_impossible_interruption_is_refused(duel, changes, message):
    duel.trap(1, "c5", NEGATE)
    duel.do("cast 1 c3")
    with pytest.raises(oh.InvalidState, match=message):
        edited(duel.state, changes)
