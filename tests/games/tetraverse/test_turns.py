"""Setting up, the Start phase of a turn, and the end of the game."""

from collections import Counter

import pytest

import overhand as oh
from tests.support import clause, legal_names, play, position_of


@clause("setup.castle")
@pytest.mark.parametrize(("options", "health"), [({}, 20), ({"castle_hp": 7}, 7)])
def test_the_castles_start_in_the_middle_of_each_outpost(options, health):
    state = oh.make("tetraverse", **options).new()
    position = position_of(state)
    units = {tile: (unit["owner"], unit["tapped"]) for tile, unit in position["units"].items()}
    assert units == {"p0 outpost c": (0, False), "p1 outpost c": (1, False)}
    assert state.scores.tolist() == [health, health]
    assert [(side["source"], len(side["deck"])) for side in position["players"]] == [(20, 40), (20, 40)]


@clause("setup.order")
@pytest.mark.parametrize("choice", ["go first", "go second"])
def test_the_winner_of_the_toss_chooses_who_goes_first(choice):
    game = oh.make("tetraverse")
    assert 400 < game.batch(1000).player.sum() < 600
    state = game.new()
    first = state.player if choice == "go first" else 1 - state.player
    assert legal_names(state) == {"go first", "go second"}
    draws = [event.actor for event in play(state, choice) if event.kind == "draw"]
    assert draws == [first] * 5 + [1 - first] * 5
    assert state.player == position_of(state)["first"] == first


@clause("setup.mulligan")
def test_a_mulligan_puts_the_hand_at_the_bottom_and_comes_once():
    state = oh.make("tetraverse").new()
    play(state, "go first")
    first = state.player
    dealt = position_of(state)["players"][first]
    play(state, "mulligan")
    after = position_of(state)["players"][first]
    assert (after["bottom"], len(after["hand"])) == (dealt["hand"], 5)
    assert Counter(after["hand"] + after["deck"]) == Counter(dealt["deck"])
    assert (state.player, legal_names(state)) == (1 - first, {"keep", "mulligan"})
    play(state, "keep")
    assert (state.player, position_of(state)["turn"], position_of(state)["phase"]) == (first, 1, "main")


@clause("turn.mana")
def test_mana_runs_1_3_5_for_the_first_player_and_2_4_6_for_the_second():
    state = oh.make("tetraverse").new()
    play(state, "go first", "keep", "keep")
    pools = []
    for _ in range(23):
        pools.append(position_of(state)["players"][state.player]["mana"])
        play(state, "end turn")
    assert pools == [*range(1, 21), 20, 20, 20]


@clause("turn.start")
def test_a_turn_starts_with_upkeep_then_a_draw_then_mana(table):
    table.put(1, "a6", "Regen(1).", status={"damage": 1})
    kinds = [event.kind for event in table.end_turns() if 1 in event.seen_by]
    assert kinds == ["action", "turn", "heal", "draw", "mana"]
    assert (table.state.player, table.position["turn"], len(table.side(1).hand)) == (1, 4, 1)


@clause("turn.untap")
def test_only_the_turns_player_untaps(table):
    for owner, square in enumerate(["a1", "a6"]):
        table.put(owner, square, status={"tapped": True, "steps": 1})
        table.mana(owner, 1, tapped=4)
    table.end_turns()
    assert (table["a6"].tapped, table["a6"].steps, table.side(1).mana) == (False, 0, 1 + 4 + 2)
    assert (table["a1"].tapped, table["a1"].steps, table.side(0).mana) == (True, 1, 1)


@clause("turn.draw")
def test_the_bottom_is_drawn_last_and_an_empty_deck_is_skipped(table):
    table.exhaust_deck(1)
    under = table.hold(1, "Anima", zone="bottom")
    top = table.hold(1, "Anima", zone="deck", copies=3)
    assert [event.card for event in table.end_turns(12) if event[:2] == ("draw", 1)] == [top] * 3 + [under]
    assert not table.state.done


@clause("turn.actions")
def test_actions_interleave_for_as_long_as_mana_lasts(table):
    table.mana(0, 5)
    table.put(0, "c3", "2 mana: deal 1 damage.")
    table.put(1, "c5")
    cheap, dear = table.hold(0, "Anima", cost=1, copies=2), table.hold(0, "Anima", cost=3)
    table.do(f"play {cheap}", "choose a1", "move c3", "choose c4")
    assert table.can(f"play {dear}")
    table.do("cast 1 c4")
    assert (table.side(0).mana, table.side(0).tapped_mana) == (2, 3)
    assert table.can(f"play {cheap}")
    assert not table.can(f"play {dear}")


@clause("upkeep.timers")
def test_stun_freeze_and_exile_run_on_the_casters_upkeep_though_it_is_gone(table):
    table.put(0, "c3", "0 mana: Stun(1), then Freeze(2), then Exile(2), then deal 10 damage to itself.")
    victim = table.put(1, "c4", health=80)
    table.do("cast 1 c3", "end turn")
    assert table.occupied == {"c4"}
    assert (table["c4"].stun, table["c4"].freeze, table["c4"].exile) == (1, 2, 2)
    table.end_turns(2)
    assert (table["c4"].stun, table["c4"].freeze, table["c4"].exile) == (0, 1, 1)
    table.end_turns()
    assert (table.occupied, table.side(1).beyond) == (set(), [victim])


@clause("upkeep.units")
def test_burn_and_poison_come_before_regen(table):
    sick = {"burn": [2, 1], "poison": [1, 1]}
    table.put(1, "a6", "Regen(9).", health=3, status=sick)
    table.put(1, "b6", "Regen(2).", health=4, status=sick)
    table.end_turns()
    assert (table.occupied, table["b6"].damage) == ({"b6"}, 1)


@clause("upkeep.abilities")
def test_upkeep_abilities_go_by_tile_then_card_upgrades_and_equipment(table):
    table.put(1, "a4", "Upkeep, AoE: deal 4 damage.")
    table.wield("a4", "Upkeep, AoE: deal 5 damage.")
    upgrades = "Upgrade(1), Upkeep, range 9, AoE, beings only: deal {} damage. "
    text = "Upkeep, range 9, AoE, beings only: deal 1 damage. " + upgrades.format(2) + upgrades.format(3)
    table.castle(1, text, upgrades=[2], upgrading=1, attached=1)
    table.put(0, "a3", health=80)
    assert [event.amount for event in table.end_turns() if event.kind == "damage"] == [1, 2, 3, 4, 5]


@clause("upkeep.abilities")
def test_a_unit_that_falls_to_its_own_upkeep_does_no_more(table):
    table.put(1, "a4", "Upkeep: deal 10 damage to itself.")
    table.wield("a4", "Upkeep: draw 3 cards.")
    table.end_turns()
    assert len(table.side(1).hand) == 1


@clause("end.castle")
def test_a_fallen_castle_ends_the_game(table):
    table.castle(0, damage=4)
    table.castle(1, damage=18)
    table.put(0, "c5", "0 mana: deal 9 damage.")
    table.do("cast 1 c5")
    assert (table.state.end_reason, table.state.returns.tolist()) == ("castle", [1, -1])
    assert (table.state.scores.tolist(), table["c6"].damage) == ([16, 0], 20)


@clause("end.castle")
def test_a_castle_that_falls_at_upkeep_is_past_healing_and_nothing_is_drawn(table):
    table.castle(1, "Upkeep: deal 20 damage to itself, then Recover(5) on itself.")
    table.end_turns()
    assert (table.state.returns.tolist(), table.side(1).hand) == ([1, -1], [])


@clause("end.castle")
def test_no_upkeep_ability_follows_the_one_that_fells_a_castle(table):
    table.castle(0, damage=19)
    table.put(1, "b1", "Upkeep, AoE: deal 1 damage.")
    table.put(1, "d1", "Upkeep: deal 1 damage to itself.")
    table.end_turns()
    assert (table.state.returns.tolist(), table["d1"].damage) == ([-1, 1], 0)


@clause("end.draw")
def test_both_castles_falling_to_one_ability_is_a_draw(table):
    table.put(0, "c5", "0 mana: deal 20 damage, then deal 20 damage to your Castle.")
    table.do("cast 1 c5")
    assert (table.state.end_reason, table.state.truncated) == ("castle", False)
    assert table.state.returns.tolist() == [0, 0]


@clause("end.cap")
@pytest.mark.parametrize(("options", "last"), [({}, 200), ({"max_turns": 7}, 7)])
def test_the_last_turn_truncates_the_game(table, options, last):
    table.options, table.turn = options, last - 1
    table.end_turns()
    before = table.position
    table.end_turns()
    assert (table.state.truncated, table.state.end_reason, table.position) == (True, "max_turns", before)
