"""The table, decks and the start of a game."""

import pytest

import overhand as oh
from overhand.games.morfa.cards import FORMAT
from tests.games.morfa.table import FILLERS
from tests.support import clause, position_of


@clause("table.fields")
def test_the_side_fields_are_adjacent_only_to_the_middle(table):
    left, middle = table.put(0, "left"), table.put(0, "middle")
    table.put(1, "left")
    assert table.orders(left) == {"move to middle", "attack left 1"}
    assert table.orders(middle) == {"move to left", "move to right"}


@clause("table.spaces")
def test_a_creature_takes_the_lowest_free_space(table):
    first, second = table.crowd(0, "middle", 2)
    card = table.hold()
    table.move(first, "left")
    table.play(card)
    assert (first.place, second.place, table.summoned(card).place) == ("left 1", "middle 2", "middle 1")


@clause("table.spaces", "action.command")
def test_nothing_is_played_or_moved_into_a_full_field(table):
    table.crowd(0, "middle")
    stuck, card = table.put(0, "left"), table.hold()
    assert not {f"play {card}", f"command {stuck.place}"} & table.legal


@clause("table.structures")
def test_structures_stand_in_their_fields_and_are_not_creatures(table):
    table.options = {"obelisk_hp": 33, "pylon_hp": 11}
    right, left = table.put(0, "right"), table.put(1, "left")
    mutator = table.hold("Tough.", "Mutator")
    assert (table.obelisk(0).stats, table.pylon(1).stats) == ((0, 33), (0, 11))
    assert table.can_attack(right, table.pylon(1))
    assert {name for name in table.legal if name.startswith("command")} == {"command right 1"}
    table.play(mutator)
    assert table.offers(right, left)
    table.choose(right)
    table.do("end turn")
    assert table.can_attack(left, table.pylon(0))


@clause("table.shield")
def test_the_obelisk_is_safe_until_its_pylon_falls(table):
    ram, besieger = table.put(0, "right", atk=20), table.put(0, "middle")
    blast = table.hold("Swift. Deal 3 damage to each enemy structure.", "Element")
    assert table.can_attack(besieger)
    table.play(blast, "middle")
    assert table.obelisk(1).remaining_hp == 40
    table.attack(ram, table.pylon(1))
    assert table.pylon(1).place is None
    assert table.side(1)["discard"] == {}
    assert table.can_attack(besieger, table.obelisk(1))


@clause("table.open")
def test_both_players_see_every_card():
    state = oh.make("morfa").new(seed=3)
    for player in 0, 1:
        assert state._view(player)["players"] == position_of(state)["players"]
        assert position_of(state.determinize(player, seed=1)) == position_of(state)
        seen = state.observe(player).view(state.game.observation_dtype)["copies"][0]
        assert seen.sum(axis=(1, 2)).tolist() == [60, 60]


def load(main, library=("Filler 0",) * 3 + ("Filler 1",) * 3, against=None):
    cards = [{"name": name, "type": "Creature", "cost": 1, "atk": 1, "hp": 1} for name in FILLERS]
    cards += [{"name": f"Beast {n}", "type": "Creature", "cost": 1, "atk": 1, "hp": 1} for n in range(21)]
    cards += [{"name": f"Ore {n}", "type": "Element", "cost": 0} for n in range(6)]
    cards += [{"name": "Rite", "type": "Enchantment", "cost": 1}]
    cards += [{"name": "King", "type": "Creature", "cost": 1, "atk": 1, "hp": 1, "text": "Unique."}]
    kept = {name: library.count(name) for name in library}
    decks = [{"main": deck, "library": kept} for deck in (main, against or main)]
    return FORMAT.restore({"format": 1, "cards": cards, "decks": decks})


def threes(count):
    return dict.fromkeys([*FILLERS[2:], *(f"Beast {n}" for n in range(21))][:count], 3)


@clause("deck.size")
def test_a_deck_has_60_to_120_cards_half_of_them_creatures():
    ores = {f"Ore {n}": 6 for n in range(5)}
    assert [len(load(main).decks[0].cards) for main in (threes(18), threes(38), threes(8) | ores)] == [
        60,
        120,
        60,
    ]
    for main in threes(17) | {"Rite": 1, "King": 1}, threes(38) | {"Rite": 1}, threes(8) | ores | {"Rite": 1}:
        with pytest.raises(oh.DeckError, match="needs"):
            load(main)
    with pytest.raises(oh.DeckError, match="library"):
        load(threes(20), ("Filler 0",) * 3)


@clause("deck.copies")
@pytest.mark.parametrize(
    ("name", "most"), [("Beast 20", 3), ("Ore 0", 6), ("Rite", 1), ("King", 1), ("Filler 0", 0)]
)
def test_copies_are_limited_over_the_deck_and_library(name, most):
    assert load(threes(18) | ({name: most} if most else {}))
    with pytest.raises(oh.DeckError, match="the most is"):
        load(threes(18) | {name: most + 1})


@clause("setup.first")
def test_the_larger_deck_goes_first_and_a_coin_settles_a_tie(tmp_path):
    even = oh.make("morfa")
    assert 160 < even.batch(400, seed=1).player.sum() < 240
    larger = tmp_path / "larger.txt"
    larger.write_text("1 Kite Page\n" + (FORMAT.data / "decks/loam.txt").read_text())
    assert set(oh.make("morfa", decks=("cinder", larger)).batch(50).player) == {1}
    assert set(oh.make("morfa", decks=(larger, "cinder")).batch(50).player) == {0}


@clause("setup.hands")
@pytest.mark.parametrize("index", range(4))
def test_the_second_player_starts_with_a_card_and_a_mana_more(index):
    state = oh.make("morfa").new(seed=1, index=index)
    sides = position_of(state)["players"]
    counts = [(len(side["hand"]), side["mana"], len(side["library"]), side["quick_tokens"]) for side in sides]
    assert (counts[state.player], counts[1 - state.player]) == ((4, 5, 6, 3), (5, 6, 6, 3))


@clause("decision.single")
def test_a_step_with_one_option_is_taken_for_the_player(table):
    scout = table.put(0, "left")
    table.do("command left 1")
    assert (scout.place, table["decision"]) == ("middle 1", "main")


@clause("decision.copy")
def test_different_copies_of_a_card_are_told_apart(table):
    card = table.hold()
    table.add(0, "hand", card, atk=2, hp=0)
    table.add(0, "hand", card, atk=-1, hp=0)
    table.play(card)
    assert table.legal == {"copy 1", "copy 2", "copy 3"}
    table.do("copy 2")
    assert table.summoned(card).stats == (1, 5)
    assert table.hand == [card, {"card": card, "atk": 2, "hp": 0, "attached": []}]


@clause("decision.copy")
def test_a_copy_with_nowhere_to_go_is_not_offered(table):
    card = table.hold("Evolve.")
    table.add(0, "hand", card, attached=[[0, table.card()]])
    table.play(card)
    assert table.summoned(card).place == "middle 1"
    assert table.hand == [card]
