"""Effects that get in the other player's way: bans, taunts, sight, and the loss of cards and mana."""

import pytest

import overhand as oh
from tests.games.tetraverse.table import squares
from tests.support import clause

HIDDEN = {"stealth": "lasting"}


@clause("lasting.bans")
@pytest.mark.parametrize(("ban", "moves", "casts"), [("move", False, True), ("cast abilities", True, False)])
def test_a_ban_holds_for_an_immune_being_and_only_where_it_reaches(table, ban, moves, casts):
    for square in "c3", "a3":
        table.put(0, square, "Immune. 0 mana: draw a card.")
    table.put(1, "c4", f"Passive: Adjacent enemies cannot {ban}.")
    assert (table.can("move c3"), table.can("cast 1 c3")) == (moves, casts)
    assert table.can("move a3")
    assert table.can("cast 1 a3")


@clause("lasting.bans")
def test_neither_recover_nor_regen_heals_a_unit_that_cannot_be_healed(table):
    for square in "c3", "b3":
        table.put(0, square, "Regen(1). 0 mana, AoE: Recover(2).", status={"damage": 5})
    table.put(1, "c4", "Passive: Adjacent enemies can't be healed.")
    table.do("cast 1 c3")
    table.end_turns(2)
    assert table.damage("c3", "b3") == [5, 2]


@clause("lasting.taunt")
def test_a_taunting_enemy_is_chosen_first_if_it_can_be(table):
    table.put(0, "c3", "0 mana: deal 1 damage to 2 enemies.")
    table.put(1, "c4", "Passive: this must be targeted if able.")
    table.put(1, "e5", "Passive: this must be targeted if able.")
    table.put(1, "b3"), table.put(1, "d3")
    table.do("cast 1 c3")
    assert table.choices == squares("b3 d3")
    table.do("choose b3")
    assert table.damage("c4", "b3", "d3") == [1, 1, 0]


@clause("lasting.sight")
@pytest.mark.parametrize(
    ("text", "casts"),
    [
        ("", [False, True]),
        ("Passive: Can target units with Stealth.", [True, True]),
        ("Passive: Adjacent enemies lose Stealth.", [True, True]),
    ],
)
def test_stealth_is_seen_through_and_kept(table, text, casts):
    table.put(0, "c3", f"0 mana: Stun(1). 0 mana: deal 1 damage. This can target units with Stealth. {text}")
    table.put(1, "c4", status=HIDDEN)
    assert [table.can(f"cast {number} c3") for number in (1, 2)] == casts
    table.do("cast 2 c3")
    assert (table["c4"].damage, table["c4"].stealth) == (1, "lasting")


@clause("lasting.sight")
@pytest.mark.parametrize(("cards", "springs"), [("Traps", False), ("Enchantments", True)])
def test_a_unit_is_hidden_from_one_kind_of_card(table, cards, springs):
    table.put(0, "c3"), table.trap(0, "b3", "Range 2: deal 1 damage.")
    spell = table.hold(0, "Enchantment", "Deal 1 damage.")
    table.put(1, "c4", f"Passive: Enemy {cards} can't target this unit.")
    assert (table.can("spring b3"), table.can(f"play {spell}")) == (springs, not springs)


@clause("lasting.sight")
def test_a_being_that_traps_cannot_target_walks_past_one(table):
    table.put(0, "c3", "Passive: Doesn't trigger Traps."), table.put(0, "b3")
    table.trap(1, "c5", "Range 3: when an enemy being moves, deal 1 damage to it.")
    table.do("move c3", "choose c4")
    assert table.position["phase"] == "main"
    table.do("move b3", "choose b4")
    assert table.position["phase"] == "response"


@clause("lasting.hardy")
def test_less_damage_from_all_sources_counts_for_burn_too(table):
    table.put(0, "c3", "0 mana: deal 4 damage, then Burn(3,1).")
    table.put(1, "c4", "Armor(1)."), table.wield("c4", "Reduce all damage dealt to the wielder by 2.")
    table.do("cast 1 c3")
    table.end_turns()
    assert table["c4"].damage == (4 - 1 - 2) + (3 - 2)


@clause("verb.mana")
def test_mana_is_added_tapped_and_the_opponents_is_tapped(table):
    table.mana(1, 2)
    card = table.hold(0, "Consumable", "Add 2 mana tapped, then tap 3 of your opponent's mana.")
    table.do(f"play {card}")
    sides = [table.side(player) for player in (0, 1)]
    assert [(side.mana, side.tapped_mana, side.source) for side in sides] == [(10, 2, 8), (0, 2, 18)]


@clause("verb.mill")
def test_a_deck_is_milled_down_to_its_bottom_and_a_hand_at_random(table):
    table.exhaust_deck(1)
    top, held = table.hold(1, "Anima", zone="deck"), table.hold(1, "Anima", copies=2)
    under = table.hold(1, "Anima", zone="bottom", copies=2)
    text = "Send the top 2 cards of your opponent's deck to the Beyond. Your opponent discards a random card."
    events = table.do(f"play {table.hold(0, 'Consumable', text)}")
    side = table.side(1)
    assert (side.deck, side.bottom, side.hand) == ([], [under], [held])
    assert [(event.actor, event.card) for event in events if event.kind == "look"] == [
        (1, card) for card in (top, under, held)
    ]


@clause("verb.unequip")
@pytest.mark.parametrize(("piece", "left"), [(0, set()), (1, {"c4"})])
def test_one_piece_is_destroyed_and_may_take_its_wielder_with_it(table, piece, left):
    table.put(1, "c4", status={"damage": 10}), table.put(1, "a4")
    pieces = [table.wield("c4", "+2 Health."), table.wield("c4", "+1 Range.")]
    table.do(f"play {table.hold(0, 'Consumable', 'Destroy an enemy Equipment.')}")
    assert oh.State.from_json(table.state.to_json()) == table.state
    table.do(f"pick {pieces[piece]}")
    assert table.occupied == {"a4", *left}
    assert [name in table.side(1).beyond for name in pieces] == [piece == 0, True]


@clause("verb.defuse")
@pytest.mark.parametrize(
    ("which", "choice", "left"), [("an enemy Trap", ["choose c4"], 2), ("all enemy Traps", [], 1)]
)
def test_enemy_traps_in_range_are_destroyed(table, which, choice, left):
    table.mana(1, 0)
    table.put(0, "c3", f"0 mana, range 2: destroy {which}."), table.trap(0, "b3")
    near, _, far = (table.trap(1, square) for square in ("c4", "b4", "a6"))
    table.do("cast 1 c3", *choice)
    assert near in table.side(1).beyond
    assert far in table.side(1).traps.values()
    assert [len(table.side(player).traps) for player in (0, 1)] == [1, left]
