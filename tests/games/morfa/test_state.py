"""Morfa's state as others meet it: observed, drawn, and under `greedy`."""

import numpy as np

import overhand as oh
from overhand.testing.samples import choose
from tests.conformance.observations import assert_observed


def test_the_state_fits_in_four_kilobytes():
    assert oh.make("morfa").dtype.itemsize <= 4096


def test_an_observation_is_from_the_observers_seat(table):
    table.sides[1]["mana"] = 7
    table.put(1, "right", "Tough.", atk=3, hp=9, tokens=(1, 0), damage=2, mutators=["+0/+1."], exhausted=True)
    table.add(1, "hand", "Fire")
    game = table.state.game
    theirs, ours = (table.state.observe(player).view(game.observation_dtype)[0] for player in (0, 1))
    right_1, fire, hand = 16, game._cards.card("Fire").index, 0
    mine, enemy = ours["units"][0, right_1], theirs["units"][1, right_1]
    assert (ours["mana"].tolist(), theirs["mana"].tolist()) == ([7, 10], [10, 7])
    assert (mine["atk"], mine["remaining_hp"], mine["ready"]) == (4, 8, 0)
    keywords = np.unpackbits(mine["keywords"].view(np.uint8), bitorder="little")
    assert np.flatnonzero(keywords).tolist() == [7]
    assert enemy["piece"]["card"][0] == -mine["piece"]["card"][0] < 0
    assert (ours["copies"][:, fire, hand].tolist(), theirs["copies"][:, fire, hand].tolist()) == (
        [1, 0],
        [0, 1],
    )


def test_an_observation_says_what_each_copy_is_attached_to(table):
    mutator, aura = table.card("+0/+1.", "Mutator"), table.enchant("Fortify 1.", player=1)
    table.add(0, "library", table.card(), attached=[[0, mutator]])
    for player, spot in (0, "left 2"), (1, "middle 1"):
        table.add(player, "hand", table.card(), attached=[[0, mutator]])
        table.sides[player]["units"][spot] = table.sides[player]["hand"].pop()
    game = table.state.game
    mutator, aura = (game._cards.card(name).index for name in (mutator, aura))
    ours, theirs = (table.state.observe(player).view(game.observation_dtype)[0] for player in (0, 1))
    assert sorted(ours["hosts"][0, mutator]) == [2, 26 + 9, 53]
    assert sorted(theirs["hosts"][1, mutator]) == [9, 26 + 2, 53 + 16]
    assert (ours["hosts"][1, aura].tolist(), theirs["hosts"][0, aura].tolist()) == ([51, 0, 0], [25, 0, 0])
    assert np.count_nonzero(ours["hosts"]) == 4
    assert ours["laden"]["in_library"].sum() == ours["laden"][0, 0]["in_library"] == 1


def test_an_attack_is_observed_while_it_waits_for_a_servant_and_while_its_trigger_runs(table):
    wolf = table.put(0, "middle", "Draining. Attack: deal 1 damage to one enemy creature.")
    ox, _ = table.put(1, "middle"), table.put(1, "middle", "Servant.")
    table.attack(wolf, ox)
    assert_observed(table.state, "stage", "target", "dealt", "waiting.it", "units.marked")
    table.do("pass")
    assert_observed(table.state, "running.it")


def test_a_laden_piece_is_observed_from_the_library_to_its_payment(table):
    imp = table.card(elements="Fire, Fire")
    table.add(0, "library", imp, atk=1, hp=2), table.add(0, "hand", imp)
    for element in "Fire", "Fire", "Sal":
        table.add(0, "hand", element)
    assert_observed(table.state, "laden.in_library", "laden.piece.atk_tokens", "laden.piece.hp_tokens")
    table.do("library draw", f"play {imp}")
    assert_observed(table.state, "named")
    table.do("copy 2", "choose card Fire")
    assert_observed(table.state, "paid", "playing.atk_tokens", "playing.hp_tokens")


def test_the_table_shows_totals_and_what_is_under_way(table):
    wolf = table.put(0, "right", "Ranged.", atk=3, hp=4, tokens=(1, 1), damage=2, rage=1)
    table.do("command right 1")
    text = table.state.render(0)
    cells = " ".join(line.split("|")[3].strip() for line in text.splitlines() if "|" in line)
    assert f"> #1 {wolf.name} (ATK 4, HP 3/5, rage 1, Ranged, +1/+1 in tokens)" in cells
    assert "Commanded: player 0's right 1\nNext: give an order." in text


def test_the_table_shows_the_cost_and_load_of_the_other_players_cards(table):
    moth, wings = table.card(cost=4, elements="Fire"), table.card("Ranged.", "Mutator")
    table.add(1, "hand", moth, atk=1, hp=0, attached=[[1, wings]])
    assert f"Hand: {moth} (cost 4+Fire, 2/5, with {wings}, +1/+0 in tokens)" in table.state.render(0)


def test_greedy_takes_a_winning_attack_before_a_tempting_kill(table):
    table.without_pylon(1)
    table.options["obelisk_hp"] = 2
    table.put(0, "middle", atk=2)
    table.put(1, "middle", atk=30, hp=1)
    for _ in range(2):
        table.state.step(choose(table.state, "greedy"))
    assert table.state.returns.tolist() == [1, -1]


def test_greedy_beats_random():
    assert oh.match(oh.make("morfa"), "greedy", "random", games=200).score >= 0.9
