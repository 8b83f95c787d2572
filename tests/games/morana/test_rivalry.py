"""Effects that go by who leads at a Site, by cost, or by what the opponent holds, and that undo or halve."""

import pytest

import overhand as oh
from tests.games.morana.table import Table
from tests.support import clause


def contested():
    """Player 0 leads by 3 at the left, trails by 1 in the middle, and is level at the right."""
    table = Table()
    for site, own, other in ("left", 5, 2), ("middle", 3, 4), ("right", 2, 2):
        table.put(0, site, f"Own {site.title()}", own)
        table.put(1, site, f"Other {site.title()}", other)
    return table


@clause("select.control")
@pytest.mark.parametrize(("how", "powers"), [("control", [7, 3, 2]), ("are losing", [5, 5, 2])])
def test_a_group_can_keep_to_the_sites_that_a_player_controls(how, powers):
    table = contested()
    table.cast(f"Give all allies at Sites you {how} +2 Power.")
    assert list(table.powers(0).values()) == powers


@clause("select.control", "vigil.no-loop")
def test_a_vigil_on_lost_sites_does_not_undo_itself_and_follows_the_board():
    table = contested()
    table.warden(0, "Vigil: allies at Sites you are losing have +2 Power. Invocation 9: draw a card.")
    table.charm(0, "Gift", "Give each ally here +1 Power.")
    assert table.powers(0)["Own Middle"] == 5
    table.flip(["Gift middle"])
    assert table.powers(0)["Own Middle"] == 4


@clause("select.control")
def test_all_the_tokens_enter_where_their_player_was_losing():
    table = contested()
    table.cast("Summon 2 3-Power Oaks at each Site you are losing.")
    assert [table.row(0, site).count("Oaks token") for site in ("left", "middle", "right")] == [0, 2, 0]


@clause("select.control")
def test_a_copy_is_of_an_ally_at_such_a_site_wherever_it_enters():
    table = contested()
    table.cast("Summon at the right Site a copy of an ally at Sites you are losing.")
    assert [name for name in table.row(0, "right") if name and name != "Own Right"] == ["Own Middle"]


@clause("condition.margins")
@pytest.mark.parametrize(
    ("site", "test", "holds"),
    [
        ("left", "you are winning here by 3 or more", True),
        ("left", "you are winning here by 4 or more", False),
        ("right", "you are winning here by 2 or fewer", False),
        ("middle", "you are losing here by exactly 1", True),
        ("left", "you are losing here by 1 or more", False),
        ("left", "you have 5 or more Power here", True),
        ("left", "your opponent has 3 or more Power here", False),
        ("left", "you have exactly 10 total Power", True),
    ],
)
def test_conditions_on_power_at_a_site(site, test, holds):
    table = contested()
    table.cast(f"If {test}, gain 1 Slava.", site)
    assert table.slava_from_cards(0) == holds


@clause("select.by-cost")
@pytest.mark.parametrize(("which", "sent"), [("most expensive", "Elk"), ("cheapest", "Ox")])
def test_a_target_is_picked_out_by_its_cost(which, sent):
    table = Table()
    table.put(1, "left", "Ox", 9, cost=1)
    table.put(1, "left", "Elk", 5, cost=4)
    table.put(1, "left", "Ant", 1, cost=2)
    table.put(1, "left", "Tsar", 3, "Ward.", cost=8)
    table.cast(f"Send the {which} enemy to Nav.")
    assert table.side(1)["nav"] == [sent]


@clause("amount.turn")
def test_an_amount_can_be_the_turns_number():
    table = Table(turn=5)
    table.put(0, "left", "Ant", 1)
    table.cast("Give an ally Power equal to the turn number.")
    assert table.powers(0) == {"Ant": 6}


@clause("effect.halve")
@pytest.mark.parametrize(
    ("way", "left"), [("up", {"Ant": 1, "Elk": 3, "Ox": 2}), ("down", {"Elk": 2, "Ox": 2})]
)
def test_power_is_halved(way, left):
    table = Table()
    for name, power in ("Ant", 1), ("Elk", 5), ("Ox", 4):
        table.put(1, "left", name, power)
    table.cast(f"Halve the Power of each enemy, rounded {way}.")
    assert table.powers(1) == left


@clause("effect.restore")
def test_restoring_undoes_effects_for_good_but_not_vigils_or_tokens():
    table = Table()
    table.put(0, "left", "Elk", 5, base=2)
    table.put(0, "left", "Ox", 3, "Vigil: this has +1 Power.")
    table.cast("Summon a 2-Power Oak, then give each ally +4 Power this turn. Reset the Power of each ally.")
    assert table.position["turn"] == 8
    assert table.powers(0) == {"Elk": 5, "Ox": 4, "Oak token": 2}


SWAP = "Omen: swap places with an ally, then give it +1 Power, then give each ally here +2 Power."


@clause("effect.trade")
def test_two_allies_change_places_between_full_sites():
    table = Table()
    table.hold(0, "Hare", 3, SWAP)
    table.hold(0, "Elk", 5, "Ward. Omen: gain +4 Power.")
    table.fill(0, "left", 3)
    table.fill(0, "right", 3)
    table.flip(["Hare left", "Elk right"])
    assert set(table.legal) == {f"target ally right {slot}" for slot in (1, 2, 3, 4)}
    table.do("target ally right 4")
    elk, hare = (table.side(0)["sites"][site][3] for site in (0, 2))
    assert (elk["card"], elk["power"], elk["ward"]) == ("Elk", 10, True)
    assert (hare["card"], hare["power"], hare["ward"]) == ("Hare", 5, False)
    assert table.cards("move") == ["Hare", "Elk"]


@clause("effect.trade", "keyword.rooted")
@pytest.mark.parametrize(("own", "other"), [("Rooted. ", ""), ("", "Rooted.")])
def test_a_rooted_spirit_changes_places_with_nobody(own, other):
    table = Table()
    table.hold(0, "Hare", 3, own + SWAP)
    table.put(0, "right", "Elk", 5, other)
    table.flip(["Hare left"])
    assert (table.site_of(0, "Hare"), table.powers(0)["Elk"]) == ("left", 5)


def raided(text):
    table = Table()
    table.hold(1, "Ant")
    table.hold(1, "Elk")
    table.charm(1, "Hex", "Draw a card.")
    table.cast(text)
    return table


@clause("effect.raid")
def test_a_player_picks_from_the_hand_that_they_are_shown():
    table = raided("Choose a Spirit for your opponent to discard.")
    assert (table.state.player, set(table.legal)) == (0, {"pick Ant", "pick Elk"})
    assert oh.State.from_json(table.state.to_json()) == table.state
    table.do("pick Elk")
    assert (table.side(1)["discard"], table.side(1)["known"]) == (["Elk"], ["Ant", "Hex"])


@clause("effect.raid")
def test_the_engine_takes_the_only_card_that_fits():
    table = raided("Choose 2 Charms for your opponent to discard. Gain 1 Slava for each card taken this way.")
    assert (table.side(1)["discard"], table.slava_from_cards(0)) == (["Hex"], 1)


@clause("vigil.keen")
@pytest.mark.parametrize(("owner", "fallen"), [(0, ["Ant", "Elk"]), (1, ["Ant"])])
def test_a_vigil_raises_its_players_clashes(owner, fallen):
    table = Table()
    table.warden(owner, "Vigil: your Clash values are 2 higher. Invocation 9: draw a card.")
    table.hold(0, "Wolf", 1, "Clash 2. Omen: Clash 1.")
    for name, power in ("Ant", 1), ("Elk", 4), ("Ox", 5):
        table.put(1, "left", name, power)
    table.flip(["Wolf left"])
    assert table.side(1)["nav"] == fallen
