"""What abilities leave behind: boosts of each span, poisons, tokens and tiredness."""

import pytest

import overhand as oh
from tests.games.edits import edited
from tests.games.exara.test_greedy import greedy
from tests.support import clause


def over_the_goes(table, read, goes):
    """What `read` gives now, and at each of the next goes."""
    seen = [read()]
    for _ in range(goes):
        table.do("end go")
        seen.append(read())
    return seen


def three_stacks(table, text):
    """The holder goes first, then the enemy beside it, and then one far off."""
    holder, enemy = table.holder(text), table.put(1, "b3", atk=5, spd=2, hp=5)
    table.put(1, "c4", atk=2)
    return holder, enemy


@clause("stat.duration")
@pytest.mark.parametrize(
    ("duration", "atks"),
    [
        ("until end of turn", [3, 3, 3, 5, 5, 5, 5]),
        ("until the end of the next turn", [3, 3, 3, 3, 3, 3, 5]),
        ("until its next go", [3, 5, 5, 5, 5, 5, 5]),
        ("until the end of its next go", [3, 3, 5, 5, 5, 5, 5]),
        ("permanently", [3, 3, 3, 3, 3, 3, 3]),
    ],
)
def test_each_span_ends_at_its_moment(table, duration, atks):
    holder, enemy = three_stacks(table, f"An adjacent enemy gets -2 atk {duration}.")
    table.use(holder)
    assert over_the_goes(table, lambda: enemy.stats[0], 6) == atks


@clause("stat.duration")
def test_a_stacks_next_go_is_not_the_one_in_hand(table):
    holder, _ = three_stacks(table, "Gain +2 atk until the end of your next turn.")
    table.use(holder)
    assert over_the_goes(table, lambda: holder.stats[0], 4) == [2, 2, 2, 2, 0]


@clause("stat.boost")
def test_one_stat_has_boosts_of_two_spans(table):
    holder = table.holder("Gain +3 atk until end of turn, then gain -4 atk permanently.", atk=2)
    table.use(holder)
    assert (holder.stats[0], holder.stack["lasting"]) == (1, {"permanent": {"atk": -4}})
    table.do("end go")
    assert (holder.stats[0], holder.stack["lasting"]) == (0, {"permanent": {"atk": -2}})


@clause("effect.poison")
@clause("poison.acts")
@pytest.mark.parametrize(
    ("poison", "hps"),
    [
        ("", [5, 5, 5, 4, 4, 4, 3]),
        ("for 2 hp at the start of each turn for 1 turn", [5, 5, 5, 3, 3, 3, 3]),
        ("for 1 hp at the start of its go", [5, 4, 4, 4, 3, 3, 3]),
        ("for 1 hp at the end of its go for 2 turns", [5, 5, 4, 4, 4, 3, 3]),
    ],
)
def test_a_poison_acts_at_its_moment(table, poison, hps):
    holder, enemy = three_stacks(table, f"Poison an adjacent enemy {poison}.")
    table.use(holder)
    assert over_the_goes(table, lambda: enemy.hp, 6) == hps
    assert (holder.exp, enemy.exp) == (0, 5 - hps[-1])


@clause("effect.poison")
def test_evolving_can_end_a_poison(table):
    holder, enemy = table.holder("Poison an enemy until it evolves."), table.put(1, "c4", atk=2, hp=5, exp=5)
    table.use(holder, "end go", "end go")
    assert (enemy.hp, "poison" in enemy.stack) == (4, False)


@clause("poison.acts")
def test_a_poison_can_end_the_game(table):
    holder, _ = table.holder("Poison an enemy."), table.dummy(1, "c4")
    table.use(holder, "end go")
    assert (table.state.end_reason, table.state.scores[1]) == ("hp", 0)


@clause("effect.cure")
@clause("group.filter")
def test_only_a_poisoned_stack_is_found_and_cured(table):
    holder = table.holder("Each poisoned ally gains 2 exp, then cure each ally.")
    ally = table.dummy(0, "a1")
    table.board["a1"]["poison"] = {"hp": 1, "at": "turn_end"}
    table.use(holder)
    assert (holder.exp, ally.exp, "poison" in ally.stack) == (0, 2, False)


@clause("trigger.once-a-turn")
def test_a_trigger_is_once_a_turn_for_each_stack(table):
    holder = table.holder("Once per turn, when this moves, you may gain 2 exp.")
    twin = table.put(0, "c1", spd=5)
    table.dummy(1, "c4")
    table.go(holder)
    table.do("move a2", "decline", "move b2", "accept", "move a2", "end go")
    assert (holder.exp, holder.stack["tired"]) == (5, [1])
    table.do("move c2", "accept", "end go", "move b2")
    assert (twin.exp, "accept" in table.legal) == (3, True)


@clause("amount.read")
def test_steps_count_until_the_turn_ends(table):
    holder, _ = three_stacks(table, "If this creature hasn't moved this turn, it has +2 def.")
    table.go(holder)
    table.do("move a2")
    assert over_the_goes(table, lambda: holder.stats[2], 3) == [0, 0, 0, 2]


@clause("effect.summon")
@clause("token.limits")
def test_a_token_has_a_go_from_the_next_turn_but_no_abilities_or_fusion(table):
    holder = table.holder("Summon a 2/3/1 token with 4 hp in an adjacent empty space.", exp=15)
    table.dummy(1, "b3")
    table.use(holder)
    assert table.spaces_for("at") == {"a2", "c2", "b1"}
    table.do("at a2")
    assert table.position["board"]["a2"]["members"] == [{"card": "Knack 1", "hp": 4, "exp": 0}]
    assert [table.sight(0)[field][3] for field in ("token", "atk", "spd", "defence")] == [1, 2, 3, 1]
    assert "fuse a2" not in table.legal
    table.do("end go", "end go", "end go")
    assert (table.position["turn"], table.going) == (2, "Knack 1")
    assert table.legal == {"end go", "move a1", "move a3"}


@clause("token.score")
def test_a_token_keeps_nobody_in_the_game(table):
    holder = table.holder("Summon a 0/0/0 token with 5 hp. Heal each ally for 3 hp. Lose 6 hp.")
    table.dummy(1, "c4")
    table.use(holder, "at a1")
    assert table.position["board"]["a1"]["members"][0]["hp"] == 6
    assert (table.state.end_reason, table.state.scores[0]) == ("hp", 0)


@clause("effect.summon")
def test_a_token_takes_the_place_of_the_fallen(table):
    table.holder("When this dies, summon a 1/1/1 token in its place.", "b3", owner=1, hp=1)
    table.dummy(1, "c4")
    table.go(table.put(0, "b2", atk=3))
    table.do("attack b3")
    assert (table.position["board"]["b3"]["owner"], table.names_at("b3")) == (1, ["Knack 1"])


@clause("token.order")
def test_tokens_of_equal_spd_go_after_creatures_in_the_rotation(table):
    holder = table.holder("Summon a 0/6/0 token.")
    table.dummy(1, "c4")
    table.use(holder, "at c1", "end go")
    assert table.position["go"]["space"] == "c1"  # Turn 2 starts at the second of the two.
    table.do("end go", "ability 1", "at a1", "end go")
    assert table.order_of_goes() == ["Knack 1", holder.name, "Knack 1"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"board.b2.lasting": {"permanent": {"atk": -1}}}, "below 0"),
        ({"board.b2.poison": {"hp": 1, "at": "go_end", "turns": 1, "until_evolved": True}}, "both turns"),
        ({"board.b2.members": [{"card": "Knack 1", "hp": 1, "exp": 0}] * 2}, "stand alone"),
    ],
)
def test_an_impossible_status_or_token_is_refused(table, changes, message):
    table.go(table.holder("Summon a 1/1/1 token."))
    with pytest.raises(oh.InvalidState, match=message):
        edited(table.state, changes)


@pytest.mark.parametrize("text", ["Poison an enemy.", "Summon a 1/1/1 token."])
def test_greedy_poisons_and_summons(table, text):
    holder, _ = table.holder(text, exp=15), table.dummy(1, "c4", hp=3)
    table.go(holder)
    assert greedy(table) == "ability 1"
