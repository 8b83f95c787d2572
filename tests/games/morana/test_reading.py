"""What groups, amounts and conditions read from one busy table."""

import pytest

from tests.games.morana.table import Table
from tests.support import clause


def busy_table(text):
    """Hero, of Power 3, is played at the middle Site, where its side then trails by 4 Power to 5."""
    table = Table(slava=(2, 5), initiative=1)
    table.put(0, "left", "Oak", 5, "Rooted.", cost=3)
    table.put(0, "middle", "Ant", 1, cost=1)
    table.put(1, "middle", "Elk", 2, "Ward.", cost=2)
    table.put(1, "middle", "Fox", 3, "Step.", cost=4, reborn=True)
    table.put(1, "right", "Bear", 4, "Clash 1.", cost=5)
    for player, name in (0, "Ash"), (0, "Elm"), (0, "Yew"), (1, "Fir"):
        table.bury(player, name)
    for player, name in (0, "Moth"), (1, "Gnat"), (1, "Wasp"):
        table.hold(player, name)
    table.hold(0, "Hero", 3, f"Omen: {text}.")
    table.flip(["Hero middle"])
    return table


def gains(table):
    return {event.card: event.amount for event in table.events if event.kind == "power" and event.amount}


@clause("select.traits", "select.exact")
@pytest.mark.parametrize(
    ("group", "names"),
    [
        ("each Rooted Spirit", "Oak"),
        ("each Warded Spirit", "Elk"),
        ("each enemy without Ward", "Bear Fox"),
        ("each Spirit with Clash", "Bear"),
        ("each enemy without Step", "Bear Elk"),
        ("each Spirit with less Power than this", "Ant Elk"),
        ("each Spirit with more Power than this", "Bear Oak"),
        ("each enemy with no more Power than this", "Elk Fox"),
        ("each Spirit with exactly 3 Power", "Fox Hero"),
        ("each Spirit that costs 2", "Elk"),
        ("each Spirit at the right Site", "Bear"),
    ],
)
def test_a_group(group, names):
    assert sorted(gains(busy_table(f"give {group} +1 Power"))) == names.split()


@clause("amount.counts", "amount.equal")
@pytest.mark.parametrize(
    ("amount", "power"),
    [
        ("+1 Power for each Spirit in both Navs", 4),
        ("+5 Power for every 2 Spirits in your Nav", 5),
        ("+1 Power for each card in your opponent's hand", 2),
        ("+1 Power for each Site your opponent controls", 2),
        ("+1 Power for each Site where you have a Spirit", 2),
        ("+2 Power for each enemy (max 5)", 5),
        ("Power equal to the number of enemies", 3),
        ("Power equal to the number of Spirits in your Nav", 3),
        ("Power equal to the number of cards in your hand", 1),
        ("Power equal to the number of Sites you control", 1),
        ("Power equal to the Power of this", 3),
        ("Power equal to the Power of the strongest enemy", 4),
    ],
)
def test_an_amount(amount, power):
    assert gains(busy_table(f"gain {amount}")) == {"Hero": power}


@clause("amount.memory", "amount.its-cost", "amount.counts")
@pytest.mark.parametrize(
    ("amount", "power"),
    [
        ("Power equal to their Power", 3 + 4),
        ("Power equal to their cost", 4 + 5),
        ("+1 Power for each Spirit sent to Nav this way", 2),
        ("+1 Power for each enemy sent to Nav this turn", 2),
    ],
)
def test_an_amount_remembers_those_that_were_sent_away(amount, power):
    assert gains(busy_table(f"send each enemy to Nav, then gain {amount}")) == {"Hero": power}


@clause("condition.many", "condition.table", "condition.subject", "condition.leads", "effect.otherwise")
@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("your opponent has more than 4 Slava", "you have at least 3 Slava"),
        ("you control exactly 1 Site", "your opponent controls fewer than 2 Sites"),
        ("you control 2 or more other Spirits", "your opponent has no Spirits here"),
        ("there are at most 1 Spirits in the enemy Nav", "you have 4 or more Spirits in your Nav"),
        ("your opponent has 2 or more cards in hand", "your hand is empty"),
        ("you are not winning here", "this Site is tied"),
        ("there are no enemies at the left Site", "you control all three Sites"),
        ("this is your only Spirit at the right Site", "this is the only Spirit here"),
        ("you have fewer Spirits at the right Site than your opponent", "you have a Spirit at each Site"),
        ("it is turn 7 or earlier", "it is the last turn"),
        ("this is at the middle Site", "this is reborn"),
        ("this has 3 or more Power", "this has Ward"),
        ("you are behind by exactly 3 Slava", "you are ahead by 3 or fewer Slava"),
        ("you control fewer Sites than your opponent", "Slava is tied"),
        ("you have fewer cards in hand than your opponent", "your Nav is empty"),
        ("you don't have Initiative", "you have reborn a Spirit this turn"),
        ("you are behind and it is turn 7", "you are behind and an enemy was sent to Nav this turn"),
    ],
)
def test_a_condition(true, false):
    gift = "give each Rooted ally"
    text = f"if {true}, {gift} +1 Power. If {false}, {gift} +2 Power. Otherwise, {gift} +4 Power"
    assert busy_table(text).powers(0)["Oak"] == 5 + 1 + 4


@clause("effect.otherwise")
def test_otherwise_is_passed_over_but_what_follows_it_is_not():
    table = busy_table("if you are behind, gain +1 Power. Otherwise, gain +2 Power. Gain +4 Power")
    assert table.powers(0)["Hero"] == 3 + 1 + 4


@clause("select.each-site")
def test_each_site_is_three_effects_that_add_up():
    table = busy_table("send the weakest enemy at each Site to Nav, then gain Power equal to their Power")
    assert (table.cards("nav"), gains(table)) == (["Fox", "Bear"], {"Hero": 7})


@clause("select.sites")
def test_there_is_the_site_that_was_chosen():
    table = busy_table(
        "give each enemy at a Site of your choice +1 Power, then give each ally there +2 Power"
    )
    assert table.legal == {"site left", "site middle", "site right"}
    table.do("site middle")
    assert gains(table) == {"Elk": 1, "Fox": 1, "Ant": 2, "Hero": 2}


@clause("select.up-to")
def test_up_to_can_stop_early():
    table = busy_table("give up to 2 enemies +1 Power")
    assert table.legal == {"target enemy middle 2", "target enemy right 1", "decline"}
    table.do("target enemy right 1", "decline")
    assert gains(table) == {"Bear": 1}


@clause("vigil.no-loop")
def test_a_vigil_reads_power_without_what_vigils_give():
    table = Table()
    table.put(0, "left", "Ant", 2)
    table.put(0, "left", "Aunt", 1, "Vigil: each other ally with Power 2 or less has +3 Power.")
    table.put(0, "left", "Rebel", 1, "Vigil: while you are losing here, this has +10 Power.")
    table.put(1, "left", "Bear", 5)
    assert table.powers(0) == {"Ant": 5, "Aunt": 1, "Rebel": 14}
