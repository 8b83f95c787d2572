"""Cards that bend the usual rules: lost keywords, guards, stronger strikes, shared damage and the like."""

import pytest

import overhand as oh
from tests.support import clause


@clause("effect.loss")
def test_a_lasting_loss_beats_whatever_gives_the_keyword_and_ends_with_its_card(table):
    wolf = table.put(0, "left", "Enemy creatures lose Frontline.")
    wall = table.put(1, "left", "Frontline. Tough.")
    mage = table.put(1, "left", "Other allies have Frontline.")
    assert table.can_attack(wolf, wall, mage)
    table.move(wolf, "middle")
    assert wall.total("keywords") == ["Frontline", "Tough"]


@clause("effect.loss")
def test_a_timed_loss_takes_lent_keywords_and_armor_too(table):
    wall = table.put(1, "left", "Armor 2. Tough.")
    table.put(1, "left", "Other allies have Thorns and Armor 1.")
    table.play(table.hold("A creature loses all keywords until end of turn.", "Element"), "left")
    table.choose(wall)
    assert (wall.total("keywords"), wall.total("armor")) == ([], 0)
    assert wall["boons"] == {"turn of 0": {"no_keywords": True}}
    assert oh.State.from_json(table.state.to_json()) == table.state
    table.do("end turn")
    assert (wall.total("keywords"), wall.total("armor")) == (["Tough", "Thorns"], 3)


@clause("lasting.steady")
def test_source_cannot_be_lost_under_a_condition(table):
    table.put(0, "left", "While this is ready, each enemy creature loses all keywords.")
    with pytest.raises(ValueError, match="cannot be lost on a condition"):
        table.do("draw")


@clause("effect.guard")
@pytest.mark.parametrize(("harm", "barrier"), [("damaged", True), ("damaged by effects", False)])
def test_a_guard_stops_damage_before_a_barrier(table, harm, barrier):
    wolf = table.put(0, "left", "Attack: deal 3 damage to the defender.")
    ghost = table.put(1, "left", f"Can't be {harm}.", barrier=True)
    table.attack(wolf, ghost)
    assert (ghost["damage"], ghost["barrier"]) == (0, barrier)


@clause("effect.guard")
def test_a_timed_guard_lasts_through_the_enemys_turn(table):
    monk = table.put(0, "left", "1 mana: this can't be damaged until your next turn.")
    wolf = table.put(1, "left")
    table.order(monk, "activate")
    table.do("end turn")
    table.attack(wolf, monk)
    table.do("end turn")
    assert monk["damage"] == 0
    assert "boons" not in table.side(0)["units"][monk.place]


@clause("effect.guard")
def test_only_the_opponents_choices_pass_over_a_guarded_unit(table):
    own, other = (table.put(player, "right", "Can't be targeted by enemy effects.") for player in (0, 1))
    plain = table.put(1, "right")
    table.play(table.hold("Deal 1 damage to each creature, then exhaust a creature.", "Element"), "right")
    assert other["damage"] == 1
    assert table.offers(own, plain)


@clause("lasting.strikes")
@pytest.mark.parametrize(("exhausted", "damage"), [(False, 2 * (2 + 1)), (True, 2 * (2 + 1 + 3))])
def test_more_damage_is_added_before_it_is_doubled(table, exhausted, damage):
    text = "Has +3 ATK when attacking an exhausted unit."
    wolf = table.put(0, "left", text, rage=1, mutators=["Deals double damage to creatures."] * 2)
    ox = table.put(1, "left", hp=30, exhausted=exhausted)
    table.attack(wolf, ox)
    assert ox["damage"] == damage


@clause("effect.divide")
def test_each_share_is_one_damage_and_defeats_wait_for_the_last(table):
    mage = table.put(0, "left", "Kill: gain 1 mana. Tap: deal 6 damage divided among all enemy creatures.")
    rat, crab, ox = table.put(1, "left", hp=1), table.put(1, "left", "Armor 2."), table.put(1, "left")
    table.order(mage, "activate")
    table.choose(rat, crab, crab)
    assert table.offers(crab, ox)
    assert rat.place
    assert oh.State.from_json(table.state.to_json()) == table.state
    table.choose(crab, crab, ox)
    assert (rat.place, crab["damage"], ox["damage"], table.mana) == (None, 4 - 2, 1, 11)


@clause("effect.divide")
def test_the_last_unit_allowed_takes_all_that_is_left(table):
    first, second, third = table.crowd(1, "left", 3)
    table.play(table.hold("Deal 4 damage divided among up to 2 enemy creatures.", "Element"), "left")
    assert "pass" not in table.legal
    table.choose(first, second)
    assert [unit["damage"] for unit in (first, second, third)] == [1, 3, 0]


@clause("effect.restat")
@pytest.mark.parametrize(
    ("text", "now", "later"),
    [
        ("Swap a creature's ATK and HP.", (5, 3), (5, 3)),
        ("Swap a creature's ATK and HP until end of turn.", (5, 3), (3, 5)),
        ("Set a creature's ATK to 0.", (0, 5), (0, 5)),
        ("A creature's HP becomes 9 until end of turn.", (3, 9), (3, 5)),
    ],
)
def test_numbers_are_swapped_or_set(table, text, now, later):
    ox = table.put(1, "left", mutators=["+1/+0."])
    table.play(table.hold(text, "Element"), "left")
    assert ox.stats == now
    table.do("end turn")
    assert ox.stats == later


@clause("lasting.inverted", "lasting.layers")
@pytest.mark.parametrize(("swaps", "stats"), [(1, (5, 3)), (2, (3, 5))])
def test_a_lasting_swap_comes_after_auras(table, swaps, stats):
    ox = table.put(0, "middle", "This has +1 ATK.", mutators=["Swap this creature's ATK and HP."] * swaps)
    assert ox.stats == stats


@clause("effect.extreme")
@pytest.mark.parametrize(("end", "offered"), [("highest", (0, 1)), ("lowest", (2, 3))])
def test_the_choice_is_among_those_level_at_the_top_or_bottom(table, end, offered):
    enemies = [table.put(1, "right", atk=atk) for atk in (4, 4, 1, 1, 2)]
    table.play(table.hold(f"Deal 1 damage to the enemy unit with the {end} ATK.", "Element"), "right")
    assert table.offers(*(enemies[number] for number in offered))


@clause("effect.steal")
def test_only_the_mana_that_is_there_is_stolen(table):
    table.sides[1]["mana"] = 2
    table.play(table.hold("Played: steal 3 mana."))
    assert (table.mana, table.side(1)["mana"]) == (12, 0)


@clause("effect.leads")
@pytest.mark.parametrize(
    ("test", "holds"),
    [
        ("you have more mana than your opponent", False),
        ("your opponent has more mana than you", False),
        ("you have more creatures than your opponent", True),
        ("your opponent has more cards in hand than you", True),
        ("you have 3 or more quick tokens", True),
        ("your opponent has no quick tokens", False),
    ],
)
def test_the_players_are_compared(table, test, holds):
    table.hold(player=1)
    assert table.put(0, "left", f"While {test}, this has +1 ATK.").stats == (2 + holds, 5)


@clause("effect.here")
@pytest.mark.parametrize(("player", "field"), [(0, "right"), (1, "left")])
def test_a_pylons_field_goes_by_the_seat_and_outlasts_the_pylon(table, player, field):
    table.without_pylon(1 - player)
    text = "While in the enemy Pylon's field, this has +1 ATK."
    units = {name: table.put(player, name, text) for name in ("left", "middle", "right")}
    assert [name for name, unit in units.items() if unit.stats == (3, 5)] == [field]


@clause("lasting.fields")
@pytest.mark.parametrize(
    ("enchantment", "text", "fields"),
    [
        ("Your Yang creatures can be played in your Pylon's field.", "", "left middle"),
        (
            "Your Yin creatures can be played in your Pylon's field.",
            "Can be played in any field.",
            "middle right",
        ),
    ],
)
def test_a_creature_is_played_in_further_fields_that_have_room(table, enchantment, text, fields):
    table.enchant(enchantment)
    table.crowd(0, "left", 8 if text else 0)
    table.play(table.hold(text))
    assert set(table.legal) == {f"choose field {field}" for field in fields.split()}
