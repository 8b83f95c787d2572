"""Counters, limits, silence, cover, and what passes between creatures and players."""

import pytest

import overhand as oh
from tests.conformance.observations import assert_observed
from tests.games.morfa.table import Unit
from tests.games.morfa.test_idioms import read
from tests.support import clause


def assert_kept_whole(table):
    assert oh.State.from_json(table.state.to_json()) == table.state
    assert_observed(table.state)


def names_on(unit):
    return [name for _, name in unit["attached"]]


@clause("effect.counters")
def test_counters_add_up_by_name_and_are_read_and_spent(table):
    text = "1✧: put 2 ember counters on this, then put an ash counter on this. "
    text += "Remove 3 ember counters: gain 5✧. This has +1/+0 for each ember counter on it."
    kiln = table.put(0, "left", text)
    table.order(kiln, "activate")
    assert (table["decision"], kiln.stats) == ("main", (4, 5))
    table.order(kiln, "activate")
    assert kiln["boons"] == {"for good": {"counters": {"Ash": 2, "Ember": 4}}}
    assert_kept_whole(table)
    table.order(kiln, "activate"), table.do("option 2")
    assert (table.mana, kiln.stats) == (13, (3, 5))


@clause("effect.counters")
def test_an_enchantment_counts_on_its_obelisk_up_to_a_threshold(table):
    table.enchant("When you take the Draw action, put a tide token on this. At 2, remove them and gain 4✧.")
    table.do("draw")
    assert (table.mana, table.obelisk(0)["boons"]) == (10, {"for good": {"counters": {"Tide": 1}}})
    table.do("draw")
    assert table.mana == 14
    assert "boons" not in table.side(0)["units"]["obelisk"]


@clause("trigger.once")
def test_a_trigger_fires_once_in_each_players_turn(table):
    table.put(0, "left", "Once per turn, when a creature moves anywhere, gain 1✧.")
    ours, theirs = table.crowd(0, "middle", 2), table.put(1, "middle")
    for creature in ours:
        table.move(creature, "right")
    assert table.mana == 11
    assert_kept_whole(table)
    table.do("end turn"), table.move(theirs, "right")
    assert table.mana == 12


@clause("trigger.once")
def test_an_active_is_limited_for_each_creature_apart(table):
    first, second = table.crowd(0, "middle", 2, "1✧: gain 3✧. Use only once per turn.")
    table.order(first, "activate")
    assert ("activate" in table.orders(first), "activate" in table.orders(second)) == (False, True)


@clause("trigger.yours")
def test_a_card_can_wait_for_the_opponents_rally(table):
    table.put(0, "left", "When your opponent rallies, lose 1✧.")
    table.put(1, "left", "When your opponent rallies, gain 2✧.")
    table.do("rally")
    assert [table.side(player)["mana"] for player in (0, 1)] == [10, 12]


@clause("effect.silence")
@pytest.mark.parametrize(
    ("what", "mana", "activates", "rest"),
    [("triggers", 10, True, 1), ("Actives", 11, False, 1), ("abilities", 10, False, 0)],
)
@pytest.mark.parametrize("by", ["Mutator", "Element"])
def test_silence_takes_away_what_it_names(table, by, what, mana, activates, rest):
    bard = table.put(0, "middle", "Tough. Move: gain 1✧. 1✧: draw a card. Passive: this has +1/+0.")
    card = table.hold(f"{'This' if by == 'Mutator' else 'Each'} creature loses all {what}.", by)
    table.play(card, bard if by == "Mutator" else "middle")
    assert ("activate" in table.orders(bard)) == activates
    assert (bard.total("atk"), bard.total("keywords")) == (2 + rest, ["Tough"] * rest)
    table.move(bard, "left")
    assert table.mana == mana


@clause("table.control")
def test_a_seized_creature_fights_for_its_captor_and_goes_back(table):
    ox, calf = table.put(1, "left", damage=1, atk=3), table.put(1, "left", "Frontline.", hp=9)
    table.play(table.hold("Gain control of an enemy creature until end of turn.", "Element"), "left")
    table.choose(ox)
    captive = Unit(table, 0, ox.name)
    assert (ox.place, captive.place, captive["owner"], captive["damage"]) == (None, "left 1", 1, 1)
    assert_kept_whole(table)
    table.attack(captive, calf)
    table.do("end turn")
    assert (calf["damage"], captive.place, ox["exhausted"]) == (3, None, True)


@clause("table.control")
def test_a_mutator_takes_its_creature_once_there_is_room_and_its_owner_gets_the_card_back(table):
    ours, ox = table.crowd(0, "left"), table.put(1, "left", cost=1)
    leash, doom = (
        table.hold("You control this creature.", "Mutator"),
        table.hold("Defeat each mutated creature.", "Element"),
    )
    table.play(leash, ox)
    assert ox.place == "left 1"
    table.move(ours[2], "middle")
    assert Unit(table, 0, ox.name).place == "left 3"
    table.play(doom, "left")
    assert (table.side(0)["discard"], table.side(1)["discard"]) == ({leash: 1, doom: 1}, {ox.name: 1})


@clause("effect.graft")
def test_a_mutator_moves_only_to_a_creature_that_could_take_it(table):
    text = "1✧: move a Mutator from an enemy creature to this. If the Mutator changed sides, gain 3✧."
    thief = table.put(0, "left", f"Tough. {text}")
    ox = table.put(1, "left", mutators=["Tough.", "+2/+0.", "+0/+1."])
    tough, strong, stout = names_on(ox)
    table.order(thief, "activate")
    assert sorted(table.legal) == ["option 2", "option 3"]
    assert_kept_whole(table)
    table.do("option 2")
    assert (thief["attached"], names_on(ox), thief.stats) == ([[1, strong]], [tough, stout], (4, 5))
    assert table.mana == 12


@clause("effect.cling")
@pytest.mark.parametrize("when", ["Defeat", "Attack"])
def test_a_mutator_moves_itself_on(table, when):
    wolf = table.put(0, "left", mutators=[f"-1/+0. {when}: attach this to an enemy creature."], hp=1)
    ox = table.put(1, "left", "Thorns." * (when == "Defeat"))
    table.attack(wolf, ox)
    assert (ox.stats, [owner for owner, _ in ox["attached"]]) == ((1, 5), [0])
    assert table.side(0)["discard"] == ({wolf.name: 1} if when == "Defeat" else {})


@clause("effect.mimic")
def test_keywords_and_armor_are_copied_as_they_stand(table):
    ape = table.put(0, "left", "Armor 1. 1✧: copy the keywords of an enemy creature until end of turn.")
    table.put(1, "left", "Thorns. Armor 2.", mutators=["Tough."])
    table.order(ape, "activate")
    assert (ape.total("keywords"), ape.total("armor")) == (["Tough", "Thorns"], 3)


@clause("lasting.cover")
def test_damage_goes_to_the_first_cover_and_no_further(table):
    wolf, calf = table.put(0, "left", atk=4), table.put(1, "left", "Thorns.", barrier=True)
    guards = table.crowd(1, "left", 2, "Armor 1. Damage dealt to other allies is dealt to this instead.")
    table.attack(wolf, calf)
    assert [unit["damage"] for unit in (wolf, calf, *guards)] == [0, 0, 3, 0]
    assert calf["barrier"]


@clause("effect.cards")
def test_a_sought_creature_can_go_straight_into_the_field(table):
    cub = table.card("Played: gain 5✧.")
    table.stack_deck(0, cub, table.card("Evolve."))
    table.play(table.hold("Seek a creature and put it into play exhausted.", "Element"), "right")
    assert (Unit(table, 0, cub).place, Unit(table, 0, cub)["exhausted"], table.mana) == ("right 1", True, 10)


@pytest.mark.parametrize(
    ("type", "typed", "meant"),
    [
        (
            "Creature",
            "Tap: move an ally from another field into this one.",
            "Tap: move an ally in other fields to this field.",
        ),
        (
            "Mutator",
            "This creature has Tough and its type is Void.",
            "This creature has Tough and this creature is Void.",
        ),
        (
            "Creature",
            "When you put a Mutator on a creature in any field, draw a card.",
            "When you play a Mutator on a creature anywhere: draw 1 card.",
        ),
        ("Mutator", "When it's defeated, gain 1✧.", "Defeat: gain 1 mana."),
        (
            "Creature",
            "Tap: move a Mutator from one creature to another.",
            "Tap: choose a mutated creature, then move a Mutator from it to a creature.",
        ),
    ],
)
def test_what_a_wording_means(type, typed, meant):
    assert read(typed, type) == read(meant, type)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("Played: give an ally a shield token.", "not understood"),
        ("Once per turn, when this attacks, if your hand is empty, draw a card.", "used up either way"),
        ("Defeat: gain 1✧ for each ember counter on this.", "left the field"),
    ],
)
def test_what_could_be_misread_is_refused(typed, reason):
    with pytest.raises(oh.CardError, match=reason):
        read(typed)
