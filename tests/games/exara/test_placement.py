"""Setting up, and the secret placement that starts a turn."""

import pytest

import overhand as oh
from tests.conformance.observations import assert_observed
from tests.support import clause

PUP = ("place Cinder Pup", "hp 6", "at b2")
CRAB = ("place Cairn Crab", "hp 6", "at b3")


@clause("setup.start", "cards.roster")
def test_a_game_starts_with_open_rosters_and_six_hp(table):
    table.new_game()
    position = table.position
    assert (position["turn"], position["pools"], position["board"]) == (1, [6, 6], {})
    assert [len(set(reserve)) for reserve in position["reserves"]] == [6, 6]
    assert table.legal == {f"place {name}" for name in position["reserves"][0]}
    assert all(name in table.state.render(0) for name in position["reserves"][1])


@clause("setup.start")
def test_a_fair_coin_decides_whom_the_first_turn_favours():
    assert 0.45 < oh.make("exara").batch(4000).states["favoured"].mean() < 0.55


@clause("board.spaces")
def test_each_player_names_spaces_from_their_own_seat(table):
    table.new_game()
    for name in "Cinder Pup", "Cairn Crab":
        for action in f"place {name}", "hp 6", "at own far left":
            table.state.step(table.state.game.action_id(action))
    assert (table.names_at("a1"), table.names_at("c4")) == (["Cinder Pup"], ["Cairn Crab"])


@clause("place.steps", "cards.roster")
def test_a_plan_uses_each_creature_hp_and_space_once(table):
    table.new_game()
    table.do("place Cinder Pup")
    assert table.legal == {f"hp {hp}" for hp in range(1, 7)}
    table.do("hp 2")
    assert table.spaces_for("at") == {"a1", "b1", "c1", "a2", "b2", "c2"}
    table.do("at b2")
    assert "place Cinder Pup" not in table.legal
    table.do("place Razor Newt")
    assert table.legal == {"hp 1", "hp 2", "hp 3", "hp 4"}
    table.do("hp 1")
    assert table.spaces_for("at") == {"a1", "b1", "c1", "a2", "c2"}


@clause("place.mandatory")
def test_hp_cannot_be_held_back_for_ever(table):
    table.new_game()
    assert "ready" not in table.legal
    table.do("place Cinder Pup", "hp 5", "at a1", "ready", *CRAB)
    table.order_of_goes()
    assert table.state.player == 0
    assert table.position["pools"] == [1, 0]
    assert {action.split()[0] for action in table.legal} == {"place"}


@clause("place.forced")
def test_the_engine_gives_the_last_hp_and_ends_the_plan(table):
    table.new_game()
    table.do("place Cinder Pup", "hp 5", "at a1", "place Razor Newt")
    assert table.position["plans"][0]["hp"] == 1
    table.do("at b1")
    assert table.position["plans"][0]["ready"]
    assert table.state.player == 1


@clause("place.forced", "place.asked")
def test_the_only_space_is_taken_and_hp_waits_for_room(table):
    table.pools = [0, 3]
    squatters = [table.put(0, space) for space in ("a3", "b3", "c3", "a4", "b4")]
    guest = table.recruit(1)
    table.new_turn(squatters[0])
    assert table.state.player == 1
    table.do(f"place {guest.name}", "hp 2")
    assert (guest.space, table.position["pools"]) == ("c4", [0, 1])
    table.order_of_goes()
    assert (table.position["turn"], table.position["plans"]) == (3, None)


@clause("place.secret")
def test_the_second_player_learns_nothing_of_the_first_placement(table):
    def seen_by_player_1():
        state = table.state
        return state.observe(1).tobytes(), state.render(1), state.key(1), state.scores.tolist()

    table.new_game()
    before, choices = seen_by_player_1(), []
    for plan in PUP, ("place Razor Newt", "hp 1", "at a1", "ready"):
        table.new_game()
        for action in plan:
            table.do(action)
            assert seen_by_player_1() == before
            assert [event.seen_by for event in table.events] == [(0,)]
        choices.append(table.legal)
    assert choices[0] == choices[1]


@clause("place.secret")
def test_a_withdrawn_placement_is_asked_for_again_with_the_same_outcome(table):
    table.new_game()
    table.do(*PUP, *CRAB)
    in_order = table.position
    table.new_game()
    table.do("place Razor Newt", "hp 6", "at a1")
    table.state = table.state.determinize(1)
    table.do(*CRAB, *PUP)
    assert table.position == in_order


@clause("place.asked", "place.secret")
@pytest.mark.parametrize(("pool", "squatted"), [(0, "a3"), (2, "a3 b3 c3 a4 b4 c4")])
def test_a_player_with_no_hp_or_no_room_is_not_asked_in_a_determinization(table, pool, squatted):
    table.pools = [1, pool]
    *_, last = (table.put(number % 2 ^ 1, space) for number, space in enumerate(squatted.split()))
    guest = table.recruit(0)
    table.new_turn(last)
    table.state = table.state.determinize(0)
    table.do(f"place {guest.name}", "at a1")
    assert (guest.space, table.position["plans"]) == ("a1", None)


@clause("place.reveal")
def test_both_plans_appear_at_once_and_act_that_turn(table):
    table.new_game()
    table.do("place Cinder Pup", "hp 4", "at b2", "ready", "place Cairn Crab", "hp 6")
    assert_observed(table.state, "ready", "planned", "chosen_hp")
    assert (table.position["board"], table.position["pools"]) == ({}, [6, 6])
    table.do("at b3")
    plays = [(e.actor, e.card, e.place, e.amount, e.seen_by) for e in table.events if e.kind == "play"]
    assert plays == [(0, "Cinder Pup", "b2", 4, (0, 1)), (1, "Cairn Crab", "b3", 6, (0, 1))]
    assert table.position["pools"] == [2, 0]
    assert table.position["board"]["b2"]["members"] == [{"card": "Cinder Pup", "hp": 4, "exp": 0}]
    assert "Cinder Pup" not in table.position["reserves"][0]
    assert sorted(table.order_of_goes()) == ["Cairn Crab", "Cinder Pup"]
