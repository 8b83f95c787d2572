"""What a player knows, and what `determinize` may change."""

from collections import Counter

import pytest

import overhand as oh
from tests.games.tetraverse.table import printed_tile
from tests.support import clause, play, position_of


def worlds(state, viewer, owner, count=200):
    """The owner's side in many determinizations."""
    return [position_of(state.determinize(viewer, seed=seed))["players"][owner] for seed in range(count)]


def counted(state, player, zone):
    counts = state.observe(player).view(state.game.observation_dtype)[zone][0]
    return +Counter(dict(zip(state.game._cards.names, counts.tolist(), strict=True)))


@clause("know.hidden")
def test_a_hidden_trap_is_any_trap_that_its_owner_could_still_hold_by_its_copies(table):
    laid = table.trap(1, "a4")
    held = table.hold(1, "Trap", "Stun(1).", copies=3)
    table.hold(1, "Trap", "Freeze(1).", zone="beyond")
    traps = Counter(side["traps"]["p1 frontline a"] for side in worlds(table.state, 0, 1, 400))
    assert traps.keys() == {laid, held}
    assert 70 < traps[laid] < 130
    assert {side["traps"]["p1 frontline a"] for side in worlds(table.state, 1, 1, 20)} == {laid}


@clause("know.hidden")
def test_the_other_player_sees_where_a_trap_is_set_and_never_which(table):
    traps = [table.hold(0, "Trap", text) for text in ("Stun(1).", "Freeze(1).")]
    views = []
    for trap in traps:
        state, seen = table.state.clone(), []
        for action in f"play {trap}", "choose own frontline c":
            seen += [event for event in play(state, action) if 1 in event.seen_by]
            seen += [state.observe(1).tobytes(), state.render(1), state.determinize(1)]
        views.append(seen)
    assert views[0] == views[1]
    assert printed_tile(state.render(1), "p0 frontline c") == "Trap ?"
    assert printed_tile(state.render(0), "p0 frontline c") == f"{traps[1]} (cost 1, Trap)"


@clause("know.bottom")
def test_a_mulliganed_hand_stays_at_the_bottom_and_only_its_owner_knows_it():
    state = oh.make("tetraverse").new()
    play(state, "go first")
    owner = state.player
    hand = position_of(state)["players"][owner]["hand"]
    play(state, "mulligan", "keep")
    assert counted(state, owner, "bottom") == Counter(hand)
    assert all(side["bottom"] == hand for side in worlds(state, owner, owner, 20))
    guesses = {tuple(side["bottom"]) for side in worlds(state, 1 - owner, owner, 20)}
    assert len(guesses) > 1
    assert {len(guess) for guess in guesses} == {5}


@clause("know.returned")
def test_a_returned_card_is_known_until_a_copy_is_played(table):
    wolf = table.put(1, "c4")
    table.hold(1, "Anima", name=wolf)
    table.do(f"play {table.hold(0, 'Consumable', 'Return the enemy to hand.')}", "end turn")
    assert counted(table.state, 0, "enemy_known") == {wolf: 1}
    assert {side["hand"].count(wolf) for side in worlds(table.state, 0, 1)} == {1, 2}
    table.do(f"play {wolf}", "choose a6")
    assert {side["hand"].count(wolf) for side in worlds(table.state, 0, 1)} == {0, 1}


@clause("know.window")
@pytest.mark.parametrize("viewer", [0, 1])
def test_nothing_observed_shows_a_response_window(table, viewer):
    table.put(0, "c2")
    table.trap(1, "c4")
    table.do("move c2", "choose c3")
    window = table.state.clone()
    events = table.do("pass")
    assert (window.player, table.state.player) == (1, 0)
    assert [event.seen_by for event in events] == [(1,)]
    assert window.observe(viewer).tolist() == table.state.observe(viewer).tolist()
    assert (window.render(viewer), window.key(viewer)) == (
        table.state.render(viewer),
        table.state.key(viewer),
    )
    assert window.determinize(viewer).player == 1


def test_both_seats_observe_a_mirrored_board_alike(table):
    for owner, square in enumerate(["b3", "b4"]):
        table.put(owner, square, name="Wolf", status={"damage": 3, "burn": [2, 1]})
    for player in 0, 1:
        seen = table.state.observe(player).view(table.state.game.observation_dtype)[0]
        own_frontline_b, enemy_frontline_b = 11, 26
        assert seen["owner"][[own_frontline_b, enemy_frontline_b]].tolist() == [1, -1]
        assert [seen[field][own_frontline_b] for field in ("health", "burn", "burn_turns")] == [7, 2, 1]
        assert seen["own_turn"] == (player == 0)


@clause("know.hidden")
def test_every_status_is_observed_under_its_own_name(table):
    timers = {"stun": 5, "freeze": 6, "exile": 7, "immune": 8, "stealth": 9}
    table.put(0, "a1", status={"burn": [1, 2], "poison": [3, 4], **timers})
    expected = {"burn": 1, "burn_turns": 2, "poison": 3, "poison_turns": 4, **timers}
    for player, tile in (0, 0), (1, 15):
        seen = table.state.observe(player).view(table.state.game.observation_dtype)[0]
        assert {name: seen[name][tile] for name in expected} == expected
