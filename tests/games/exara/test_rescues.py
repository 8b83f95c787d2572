"""What happens once a game, and the words that save a creature or bring it back."""

import pytest

import overhand as oh
from tests.games.exara.test_greedy import greedy
from tests.support import clause

ENDURE = "The first time this creature would be defeated, it survives with 1 hp instead."


def reloaded(table):
    return oh.State.from_json(table.state.to_json())


@clause("ability.once-a-game")
def test_an_ability_once_a_game_is_spent_for_its_player_alone(table):
    holder = table.holder("Once per game: gain 2 exp.")
    twin, rival = table.put(0, "a1", spd=5), table.put(1, "c4", spd=4)
    table.use(holder)
    assert (holder.exp, table.position["spent"]) == (2, [["Knack 1"], []])
    assert [table.sight(player)["spent"][:, 3].tolist() for player in (0, 1)] == [[1, 0], [0, 1]]
    assert reloaded(table) == table.state
    table.do("end go")
    assert (table.going, "ability 1" in table.legal) == (twin.name, False)
    table.do("end go")
    assert (table.going, "ability 1" in table.legal) == (rival.name, True)


@clause("ability.once-a-game")
def test_declining_keeps_a_trigger_for_later(table):
    holder = table.holder("Once per game, when this moves, you may heal 1 hp.")
    table.go(holder)
    table.do("move a2", "decline", "move b2", "accept", "move a2")
    assert (holder.hp, "accept" in table.legal) == (4, False)


@clause("ability.once-a-game")
def test_any_number_of_cards_can_be_once_a_game(table):
    for layout in "atk", "def", "two equal", "all equal":
        table.ability("Once per game: gain 1 exp.", layout)
    table.use(table.holder("Once per game: gain 2 exp."))
    assert table.position["spent"] == [["Knack 5"], []]


@clause("passive.endure")
def test_a_creature_endures_one_deadly_blow(table):
    holder = table.holder(ENDURE, owner=1)
    first, _ = table.put(0, "b1", atk=9), table.put(0, "a2", atk=9, spd=7)
    table.go(first)
    table.do("attack b2")
    assert (holder.hp, holder.exp, first.exp) == (1, 2, 2)
    table.do("end go", "attack b2")
    assert table.position["spent"] == [[], ["Knack 1"]]
    assert holder.space is None


def bereaved(table, text, **numbers):
    """The holder is at b2, and two of its roster have fallen."""
    holder = table.holder(text, **numbers)
    table.dummy(1, "c4")
    table.fallen = [table.recruit(0).name, table.recruit(0).name]
    table.go(holder)
    return holder


@clause("effect.revive")
def test_a_fallen_creature_returns_where_its_owner_chooses(table):
    bereaved(table, "Revive a fallen ally with 2 hp in an adjacent empty space.")
    table.do("ability 1")
    assert table.legal == {"at a2", "at b1", "at b3", "at c2"}
    table.do("at b3")
    assert table.legal == {f"place {name}" for name in table.fallen}
    assert reloaded(table) == table.state
    table.do(f"place {table.fallen[1]}")
    member = {"card": table.fallen[1], "hp": 2, "exp": 0}
    assert table.position["board"]["b3"] == {"owner": 0, "members": [member], "guard": 0, "waiting": False}


@clause("effect.revive")
@pytest.mark.parametrize(("hp", "stacks"), [(5, 3), (6, 2)])
def test_reviving_stops_at_six_hp(table, hp, stacks):
    bereaved(table, "Return one of your defeated creatures to your far row with 3 hp.", hp=hp)
    table.do("ability 1", "at a1", f"place {table.fallen[0]}")
    assert (table.state.scores[0], len(table.position["board"])) == (6, stacks)


def test_greedy_revives_a_creature(table):
    bereaved(table, "Revive a fallen ally with 2 hp.")
    for _ in range(3):
        table.do(greedy(table))
    assert table.state.scores[0] == 5


def test_greedy_heals_an_ally_and_not_an_enemy(table):
    holder, ally = table.holder("Heal an adjacent creature for 2 hp."), table.dummy(0, "c2")
    table.dummy(1, "a2")
    table.go(holder)
    for _ in range(2):
        table.do(greedy(table))
    assert ally.hp == 3


@clause("effect.intercept")
@clause("trigger.watch")
@pytest.mark.parametrize(("space", "hps"), [("b2", (1, 3)), ("c2", (3, 1))])
def test_a_bodyguard_takes_the_blow_for_a_neighbour(table, space, hps):
    text = "When an adjacent ally is attacked, this creature takes the attack instead."
    guard, ward = table.holder(text, space), table.dummy(0, "a2", hp=3)
    table.go(table.put(1, "a3", atk=2))
    table.do("attack a2")
    assert (guard.hp, ward.hp) == hps
