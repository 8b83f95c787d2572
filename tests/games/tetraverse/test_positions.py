"""Positions typed by hand, and the table and events in words."""

import pytest

import overhand as oh
from tests.games.edits import edited
from tests.games.tetraverse.table import printed_tile
from tests.support import position_of, set_up


def wolf(position):
    return position["units"]["p0 frontline c"]


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda p: p["players"][0]["hand"].append("Filler 0"), "do not add up to their deck"),
        (lambda p: p["players"][0]["hand"].extend(["Wolf"] * 2), "has 2 of 'Wolf', and the deck has 1"),
        (lambda p: p["players"][1].update(mana=11), "mana does not add up"),
        (lambda p: p["players"][0].update(known=["Wolf"]), "not in the hand"),
        (lambda p: p["players"][0].update(traps={"p0 outpost a": "Wolf"}), "cannot be 'Wolf'"),
        (lambda p: p["units"].pop("p1 outpost c"), "each Castle must stand"),
        (
            lambda p: p["units"]["p1 outpost c"].update(stun=1),
            "a Structure has steps, Equipment or an ailment",
        ),
        (lambda p: p["units"]["p1 outpost c"].update(damage=20), "ended by a Castle exactly if"),
        (lambda p: wolf(p).update(damage=10), "more damage than it can stand"),
        (lambda p: wolf(p).update(burn=[2, 0]), "damage without turns"),
        (lambda p: wolf(p).update(upgrades=[1]), "an upgrade that its card lacks"),
        (lambda p: wolf(p).update(equipment=["Anvil"]), "more than its Dexterity"),
        (lambda p: wolf(p).update(stelth=1), "Did you mean 'stealth'"),
        (lambda p: wolf(p).update(owner=2), r"units.p0 frontline c.owner must be a whole number from 0 to 1"),
        (lambda p: wolf(p).update(owner=1), r"units.p0 frontline c.card cannot be 'Wolf'"),
        (lambda p: wolf(p).update(immune="always"), r"c.immune must be a whole number from 0 to 99"),
        (lambda p: p["players"][1].update(hand=["Anvil"]), r"players\[1\].hand\[0\] cannot be 'Anvil'"),
        (lambda p: p["units"].update({"p0 outpst a": {}}), r"a key of state.position.units cannot be"),
        (lambda p: p["units"].update(dict.fromkeys(map(str, range(99)))), "at most 30 entries"),
        (lambda p: p.update(turn=4), "does not fit the turn"),
        (lambda p: p.update(phase="destination", origin="p0 outpost c"), "cannot be completed"),
        (lambda p: p.update(phase="target", origin="p0 frontline c", ability="2"), "cannot be completed"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(table, edit, message):
    table.put(0, "c3", name="Wolf")
    table.hold(0, "Equipment", name="Anvil", dexterity=7)
    position = position_of(table.state)
    edit(position)
    with pytest.raises(oh.InvalidState, match=message):
        set_up(table.state.game, 0, position)


WOLF, TOWER = "units.p0 frontline c", "units.p0 outpost a"
FALLEN = {"units.p1 outpost c.damage": 20, "player": None, "end_reason": "castle", "winner": 0}


@pytest.mark.parametrize(
    ("actions", "changes", "message"),
    [
        ([], {f"{TOWER}.steps": 1}, "a Structure has steps"),
        ([], {f"{TOWER}.equipment": ["Mail"]}, "a Structure has steps"),
        ([], {"units.p1 frontline a": {"card": "Tower", "owner": 0}}, "Structure is not on its owner's half"),
        ([], {f"{TOWER}.attached": 1}, "do not match"),
        ([], {f"{TOWER}.upgrading": 1}, "do not match"),
        ([], {f"{TOWER}.upgrading": 1, f"{TOWER}.attached": 3}, "more mana than it costs"),
        (
            [],
            {f"{TOWER}.upgrading": 1, f"{TOWER}.attached": 1, f"{TOWER}.upgrades": [1]},
            "already in effect",
        ),
        ([], {f"{WOLF}.poison": [0, 2]}, "turns without damage"),
        ([], {"players.0.known": ["Snare"]}, "a known card is a Trap"),
        ([], {"players.0.landscape.tile": "p1 outpost a"}, "cannot be 'p1 outpost a'"),
        ([], {"turn": 0}, "phase does not fit the turn"),
        ([], {"first": None}, "first player must be chosen"),
        ([], {"origin": "p0 frontline c"}, "no action is under way"),
        ([], {"phase": "response"}, "does not fit the turn and phase"),
        ([], {"turn": 0, "phase": "mulligan", "players.0.known": ["Mail"]}, "before the first turn"),
        ([], {"player": None, "end_reason": "max_turns"}, "truncated before max_turns"),
        ([], FALLEN | {"winner": 1}, "whose Castle stands"),
        ([], FALLEN | {"phase": "response"}, "phase is not main"),
        (["move c3"], {f"{WOLF}.tapped": True}, "cannot be completed"),
        (["move c3"], {f"{WOLF}.freeze": 1}, "cannot be completed"),
        (["move c3"], {"origin": "p1 frontline c"}, "cannot be completed"),
        (["move c3"], {"origin": "p1 frontline c", "player": 1}, "cannot be completed"),
        (["cast 1 c3"], {"origin": "p1 frontline c"}, "cannot be completed"),
        (["cast 1 c3"], {"ability": "arrival"}, "cannot be completed"),
        (["play Snare"], {"origin": "p0 frontline c"}, "cannot be completed"),
        (["play Snare"], {"phase": "builder", "origin": "p0 frontline a"}, "cannot be completed"),
    ],
)
def test_an_impossible_moment_of_play_is_refused_with_its_cause(table, actions, changes, message):
    table.put(0, "c3", "0 mana: deal 1 damage.", name="Wolf")
    table.put(0, "a1", "Upgrade(2): gain +1 Power.", type="Structure", name="Tower")
    table.put(1, "c4", "0 mana: deal 1 damage."), table.put(1, "b3")
    table.hold(0, "Equipment", name="Mail"), table.hold(0, "Trap", "Stun(1).", name="Snare")
    table.landscape(0, "e1")
    table.do(*actions)
    state = table.state
    with pytest.raises(oh.InvalidState, match=message):
        edited(state, changes)


@pytest.mark.parametrize(("version", "most"), [(1, 45), (2, 127)])
def test_a_being_has_no_more_steps_than_its_version_allows(table, version, most):
    """In version 1 that is a Mobility of 9, and 9 more from each of four pieces."""
    table.version = version
    table.put(0, "c3")
    assert (
        position_of(edited(table.state, {f"{WOLF}.steps": most}))["units"]["p0 frontline c"]["steps"] == most
    )
    with pytest.raises(oh.InvalidState, match="steps"):
        edited(table.state, {f"{WOLF}.steps": most + 1})


def test_a_plain_set_has_no_room_for_scripts_or_boosts(table):
    table.put(0, "c3")
    assert "_scripting" not in table.state.game.dtype.names
    with pytest.raises(oh.InvalidState, match="no scripts or boosts"):
        edited(table.state, {f"{WOLF}.boosts": {"lasting": {"power": 1}}})


def test_the_board_shows_a_unit_with_all_that_is_on_it(table):
    table.put(
        0, "c3", name="Wolf", status={"damage": 3, "tapped": True, "burn": [2, 1], "stealth": "lasting"}
    )
    table.wield("c3", "+2 Health.", name="Mail")
    table.trap(0, "c3")
    table.put(0, "a4", name="Raider")
    text = table.state.render(1)
    assert (
        printed_tile(text, "p0 frontline c") == "Wolf (HP 9/12, tapped, with Mail, Burn(2,1), Stealth) Trap ?"
    )
    assert printed_tile(text, "p1 frontline a") == "Raider (HP 10/10, p0's)"
    assert text.index("p0 outpost |") < text.index("p0 frontline |") < text.index("p1 outpost |")


def test_a_cast_is_told_effect_by_effect(table):
    table.put(
        0,
        "c3",
        "0 mana: deal 2 damage, then Freeze(1), then Push(1), then give Stealth to itself.",
        name="Ram",
    )
    table.put(1, "c4", name="Wolf")
    assert list(filter(None, map(table.state.game.describe, table.do("cast 1 c3")))) == [
        "Ram on p0 frontline c casts an ability: "
        "deal 2 damage, then Freeze(1), then Push(1), then give Stealth to itself.",
        "Wolf on p1 frontline c takes 2 damage.",
        "Wolf on p1 frontline c suffers Freeze.",
        "Wolf is forced from p1 frontline c to p1 auxiliary c.",
        "Ram on p0 frontline c receives Stealth.",
    ]
