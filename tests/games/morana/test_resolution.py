"""The flip, the order in which cards resolve, and the keywords."""

import pytest

from tests.games.morana.table import Table
from tests.support import clause


def duel(table):
    """Both players commit a Spirit to the middle; return them in the order in which they resolved."""
    table.events.clear()
    table.flip(["Ant middle"], ["Bee middle"])
    return table.cards("resolve")


def duellists(**layout):
    table = Table(**layout)
    for _ in range(2):
        table.hold(0, "Ant")
        table.hold(1, "Bee")
    return table


@clause("order.less-slava")
@pytest.mark.parametrize(("slava", "order"), [((2, 3), ["Ant", "Bee"]), ((3, 2), ["Bee", "Ant"])])
def test_less_slava_goes_first_whoever_has_initiative(slava, order):
    assert duel(duellists(slava=slava, initiative=int(slava[0] < slava[1]))) == order


@clause("order.less-slava")
def test_who_is_behind_is_read_afresh_at_each_site_but_not_within_one():
    table = duellists(slava=(0, 1))
    table.charm(0, "Song", "Gain 2 Slava.")
    table.flip(["Song left", "Ant left", "Ant right"], ["Bee left", "Bee right"])
    assert table.cards("resolve") == ["Song", "Ant", "Bee", "Bee", "Ant"]


@clause("order.coin")
@pytest.mark.parametrize("coin", [0, 1])
def test_the_coin_alternates(coin):
    table = duellists(turn=3, coin=coin)
    assert [duel(table)[0], duel(table)[0]] == (["Bee", "Ant"] if coin else ["Ant", "Bee"])


@clause("order.initiative", "effect.slava")
def test_initiative_breaks_ties_on_the_next_turn_only():
    table = duellists(turn=1, coin=0)
    table.charm(0, "Crow", "Gain Initiative.")
    table.flip(["Crow left"])
    assert duel(table) == ["Ant", "Bee"]
    assert table.position["initiative"] is None


@clause("order.initiative")
def test_initiative_does_nothing_on_the_turn_it_is_gained_and_the_later_gain_stands():
    table = duellists()
    table.charm(1, "Crow", "Gain Initiative.")
    table.charm(0, "Rook", "Gain Initiative.")
    table.flip(["Ant middle", "Rook right"], ["Crow left", "Bee middle"])
    assert table.cards("resolve") == ["Crow", "Ant", "Bee", "Rook"]
    assert table.position["initiative"] == 0


@clause("resolve.order")
def test_invocations_then_sites_from_the_left_each_in_commit_order():
    table = Table(slava=(1, 0))
    for player in 0, 1:
        table.warden(player, "Vigil: each ally has +0 Power. Invocation 1: draw 1 card.")
    for player, names in enumerate([("Ant", "Bee", "Cow"), ("Dog", "Eel")]):
        for name in names:
            table.hold(player, name)
    table.flip(["Ant right", "Cow left", "Bee left", "invoke"], ["Dog right", "invoke", "Eel middle"])
    assert table.cards("resolve") == ["Warden 1", "Warden 0", "Cow", "Bee", "Eel", "Dog", "Ant"]


@clause("flip.together")
def test_flipped_cards_have_their_ward_and_vigil_before_they_resolve():
    table = Table()
    table.hold(0, "Wolf", 3, "Clash 2.")
    table.hold(1, "Cat", 1, "Ward.")
    table.hold(1, "Mouse", 1)
    table.hold(1, "Lamp", 5, "Vigil: each enemy has -1 Power. Vigil: each ally at another Site has +2 Power.")
    table.flip(["Wolf left"], ["Cat left", "Mouse left", "Lamp right"])
    assert (table.powers(0), table.powers(1)) == ({"Wolf": 2}, {"Cat": 3, "Mouse": 3, "Lamp": 5})


@clause("resolve.card", "keyword.clash", "keyword.step")
def test_omen_then_clash_then_step():
    table = Table()
    table.put(1, "left", "Elk", 3)
    table.hold(0, "Wolf", 3, "Step. Clash 2. Omen: give each enemy here -1 Power.")
    table.flip(["Wolf left"])
    assert (table.side(1)["nav"], table.site_of(0, "Wolf")) == (["Elk"], "middle")


@clause("keyword.clash")
def test_clash_must_pick_among_the_weak_enough_here_by_current_power():
    table = Table()
    table.put(1, "middle", "Grown", 1, base=3)
    table.put(1, "middle", "Shrunk", 5, base=2)
    table.put(1, "middle", "Warded", 1, "Ward.")
    table.put(1, "middle", "Small", 1)
    table.put(1, "left", "Far", 1)
    table.hold(0, "Wolf", 1, "Clash 2.")
    table.flip(["Wolf middle"])
    assert table.legal == {"target enemy middle 2", "target enemy middle 4"}
    table.do("target enemy middle 2")
    assert table.side(1)["nav"] == ["Shrunk"]


@clause("keyword.step", "board.sites", "resolve.moved")
def test_step_goes_the_owners_way_and_never_resolves_the_card_again():
    table = Table()
    table.hold(0, "Hare", 1, "Step. Omen: give this +1 Power.")
    table.flip(["Hare middle"])
    assert table.legal == {"site left", "site right"}
    table.do("site right")
    assert (table.site_of(0, "Hare"), table.powers(0)) == ("right", {"Hare": 2})


@clause("keyword.step", "board.sites")
def test_step_cannot_enter_a_full_site_or_cross_to_the_far_end():
    table = Table()
    table.fill(0, "middle")
    table.hold(0, "Hare", text="Step.")
    table.flip(["Hare left"])
    assert table.site_of(0, "Hare") == "left"


@clause("keyword.rooted")
@pytest.mark.parametrize("native", [0, 1])
def test_rooted_beats_step_and_both_players(native):
    table = Table()
    table.hold(0, "Oak", text="Rooted. Step.")
    table.charm(native, "Gust", "Move each Spirit to a neighboring Site.")
    table.flip(["Oak left"] + ["Gust right"] * (native == 0), ["Gust right"] * native)
    assert (table.site_of(0, "Oak"), table.position["turn"]) == ("left", 8)


@clause("keyword.ward", "select.possible")
@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Give one enemy -1 Power.", {"Cat": 3}),
        ("Give a random enemy -1 Power.", {"Cat": 3}),
        ("Return the strongest enemy to hand.", {"Cat": 3}),
        ("Send each enemy to Nav.", {"Cat": 3}),
        ("Give each enemy -1 Power.", {"Cat": 2}),
        ("Return each enemy to hand.", {}),
    ],
)
def test_ward_stops_targeting_and_sending_and_nothing_else(text, left):
    table = Table()
    table.put(1, "middle", "Cat", 3, "Ward.")
    table.cast(text)
    assert table.powers(1) == left


@clause("keyword.ward")
def test_ward_does_not_stop_its_owner():
    table = Table()
    table.put(0, "middle", "Cat", 3, "Ward.")
    table.cast("Send one ally to Nav.")
    assert table.side(0)["nav"] == ["Cat"]


@clause("reborn.band")
def test_a_reborn_spirit_comes_back_as_printed_and_fires_its_other_band():
    table = Table(turn=3)
    text = "Clash 1. Step. Omen: give this +5 Power, then give this Rooted. Reborn: give this +1 Power."
    table.hold(0, "Wolf", 2, text)
    table.charm(0, "Knife", "Send one ally to Nav.")
    table.put(1, "right", "Mouse", 1)
    table.flip(["Wolf left", "Knife right"])
    table.flip(["reborn Wolf right"])
    assert (table.powers(0), table.site_of(0, "Wolf"), table.side(1)["nav"]) == (
        {"Wolf": 3},
        "middle",
        ["Mouse"],
    )


@clause("resolve.gone")
def test_a_spirit_sent_to_nav_before_its_turn_loses_its_omen():
    table = Table()
    table.hold(0, "Wolf", 3, "Clash 2.")
    table.hold(1, "Bard", 1, "Omen: gain 2 Slava.")
    table.flip(["Wolf left"], ["Bard left"])
    assert (table.side(1)["nav"], table.slava_from_cards(1)) == (["Bard"], 0)


@clause("resolve.gone", "resolve.moved")
def test_a_spirit_that_leaves_in_its_omen_finishes_it_but_does_not_clash():
    table = Table()
    table.put(1, "right", "Elk", 3)
    table.hold(0, "Moth", 1, "Clash 9. Omen: send this to Nav, then give each enemy here -1 Power.")
    table.flip(["Moth right"])
    assert table.powers(1) == {"Elk": 2}


@clause("resolve.moved")
def test_a_spirit_moved_before_its_turn_keeps_the_turn_and_acts_where_it_stands():
    table = Table()
    table.put(0, "middle", "Elk", 3)
    table.charm(0, "Lure", "Move one enemy to this Site.")
    table.hold(0, "Ant", 1)
    table.hold(1, "Adder", 1, "Omen: give each enemy here -1 Power.")
    table.flip(["Lure middle", "Ant right"], ["Adder right"])
    assert table.cards("resolve") == ["Lure", "Ant", "Adder"]
    assert table.powers(0) == {"Elk": 2, "Ant": 1}


@clause("resolve.charm")
def test_a_charm_acts_at_its_site_and_is_discarded():
    table = Table()
    table.put(0, "left", "Ant")
    table.put(0, "right", "Bee")
    table.cast("Give each ally here +2 Power.", "right")
    assert table.powers(0) == {"Ant": 1, "Bee": 3}
    assert (table.side(0)["discard"], table.side(0)["nav"]) == (["Spell"], [])


@clause("vigil.timed")
def test_timed_vigils_go_by_player_then_warden_then_board_order():
    table = Table(turn=3, slava=(5, 0))
    dusk = "Vigil, at the end of each turn: gain Initiative."
    table.warden(0, f"{dusk} Invocation 9: draw 1 card.")
    table.put(0, "right", "Ant", text=dusk)
    table.put(0, "left", "Bee", text=dusk)
    table.put(1, "middle", "Cow", text=dusk)
    table.put(1, "middle", "Lark", text="Vigil, at the start of each turn: give this +1 Power.")
    table.flip()
    assert table.cards("resolve") == ["Cow", "Warden 0", "Bee", "Ant", "Lark"]
    kinds = [event.kind for event in table.events if event.kind in ("score", "resolve", "draw")]
    assert kinds == ["score"] * 3 + ["resolve"] * 4 + ["draw"] * 2 + ["resolve"]


@clause("vigil.timed")
def test_a_timed_vigil_goes_once_if_it_is_moved_and_not_at_all_if_it_has_fallen():
    table = Table(turn=8)
    table.put(0, "left", "Hare", text="Vigil, at the end of each turn: move this to a neighboring Site.")
    table.put(0, "right", "Wolf", text="Vigil, at the end of each turn: send one enemy to Nav.")
    table.put(1, "right", "Bard", text="Vigil, at the end of each turn: gain 1 Slava.")
    table.put(1, "middle", "Elk", 1, "Ward.")
    table.put(1, "left", "Boar", 1, "Ward.")
    table.flip()
    assert table.cards("resolve") == ["Hare", "Wolf"]


@clause("resolve.order")
def test_a_mirrored_board_plays_differently_so_there_is_no_symmetry():
    def survivors(first, second):
        table = Table()
        table.hold(0, "Wolf", 1, "Omen: send each enemy to Nav.")
        table.hold(1, "Lynx", 1, "Omen: send each enemy to Nav.")
        table.flip([f"Wolf {first}"], [f"Lynx {second}"])
        assert table.state.game.symmetries == ()
        return [*table.powers(0), *table.powers(1)]

    assert (survivors("left", "right"), survivors("right", "left")) == (["Wolf"], ["Lynx"])
