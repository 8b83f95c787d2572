"""What a script's verbs do, and that each does something to every kind of unit that it accepts."""

import pytest

import overhand as oh
from overhand.games.tetraverse.words.vocabulary import VOCABULARY
from tests.games.tetraverse.table import squares
from tests.support import clause, legal_names

ON_BEINGS = {
    "burn": "Burn(1,1) on {}",
    "poison": "Poison(2,2) on {}",
    "stun": "Stun(2) on {}",
    "freeze": "Freeze(1) on {}",
    "exile": "Exile(1) on {}",
    "push": "Push(1) on {}",
    "pull": "Pull(1) on {}",
    "bounce": "return {} to hand",
    "disarm": "destroy all Equipment on {}",
    "walk": "move {} up to 1 tile",
    "teleport": "move {} to an empty tile",
    "swap": "swap places with {}",
}
ON_UNITS = {
    "damage": "deal 1 damage to {}",
    "recover": "Recover(1) on {}",
    "mend": "fully heal {}",
    "immune": "give Immune to {}",
    "stealth": "give Stealth to {}",
    "ward": "give {} Immune until end of turn",
    "grant": "give {} +1 Health",
    "enable": "{} takes 1 less damage until your next turn",
    "shield": "prevent the next 2 damage to {}",
    "barrier": "prevent the next damage to {}",
    "invulnerable": "prevent all damage to {} this turn",
    "tap": "tap {}",
    "untap": "untap {}",
    "vanquish": "vanquish {}",
    "mark": "put a spark counter on {}",
    "stall": "{} skips its next untap",
}
# These have tests of their own, since they need two units, an ailment, counters, Stealth or a pick.
OTHERS = {"cleanse", "expose", "exchange", "divide", "select", "repel", "recall", "unequip"}
OTHERS |= {"unmark", "prolong", "purge", "transfer", "revert", "reattach", "retarget"}


def test_the_matrix_has_every_verb_that_is_for_units():
    verbs = {verb.id for verb in VOCABULARY.of_kind("verb") if verb.whom != "owner"}
    assert verbs == {*ON_BEINGS, *ON_UNITS, *OTHERS}


@clause("verb.sides")
@pytest.mark.parametrize("side", ["allied", "enemy"])
@pytest.mark.parametrize("kind", ["Anima", "Tamer", "Structure", "Castle"])
@pytest.mark.parametrize("verb", [*ON_BEINGS, *ON_UNITS])
def test_each_verb_changes_each_kind_of_unit_or_is_refused(table, verb, kind, side):
    owner, status = int(side == "enemy"), {"damage": 1, "tapped": verb == "untap"}
    square = ("c1", "c6")[owner] if kind == "Castle" else ("b2", "b5")[owner]
    text = (ON_BEINGS | ON_UNITS)[verb].format(f"another {side} {kind}")
    table.put(0, ("d2", "d5")[owner], f"0 mana, range 2: {text}.")
    if kind == "Castle":
        table.castle(owner, **status)
    else:
        table.put(owner, square, type=kind, status=status)
    if kind in ("Anima", "Tamer"):
        table.wield(square)
    elif verb in ON_BEINGS or (verb, kind) == ("vanquish", "Castle"):
        with pytest.raises(oh.CardError, match=r"Only beings|falls only by damage"):
            _ = table.state
        return
    before = table[square]
    table.do(f"cast 1 {('d2', 'd5')[owner]}")
    if table.choices:
        table.do(f"choose {square if square in table.choices else min(table.choices)}")
    assert square not in {*table.occupied, "c1", "c6"} or table[square] != before


@clause("verb.sides")
def test_power_and_armor_do_not_count_between_allies(table):
    table.put(0, "c3", "+2 Power. 0 mana: deal 3 damage to another ally, then Cleanse it.")
    table.put(0, "b3", "Armor(1).", status={"stun": 2})
    table.do("cast 1 c3")
    assert (table["b3"].damage, table["b3"].stun) == (3, 0)


@clause("verb.tap")
def test_mana_untaps_as_far_as_it_is_tapped_and_the_opponent_draws(table):
    table.put(0, "c3", "2 mana: untap 5 mana, then your opponent draws 2 cards.")
    table.do("cast 1 c3")
    assert (table.side(0).mana, table.side(0).tapped_mana, len(table.side(1).hand)) == (10, 0, 2)


@clause("verb.vanquish")
def test_a_being_that_needed_its_equipment_falls_without_it(table):
    table.put(0, "c3", "0 mana: destroy all Equipment on an enemy.")
    being, mail = table.put(1, "c4", status={"damage": 10}), table.wield("c4", "+2 Health.")
    table.do("cast 1 c3")
    assert table.side(1).beyond == [being, mail]


@clause("verb.vanquish")
def test_an_area_exposes_hidden_enemies(table):
    table.put(0, "c3", "0 mana, AoE: remove Stealth from each enemy.")
    table.put(1, "c4", status={"stealth": "lasting"}), table.put(1, "b3")
    table.do("cast 1 c3")
    assert table["c4"].stealth == 0


@clause("verb.vanquish")
def test_a_card_can_come_back_from_its_own_fall(table):
    table.put(0, "c3", "0 mana: deal 10 damage.")
    phoenix = table.put(1, "c4", "When this is vanquished, return this card to your hand.")
    table.do("cast 1 c3")
    assert (table.side(1).hand, table.side(1).known, table.side(1).beyond) == ([phoenix], [phoenix], [])


@clause("verb.grant", "verb.ward")
@pytest.mark.parametrize(
    ("text", "key", "turns"),
    [
        ("+1 Power", "boosts", 3),
        ("+1 Power until end of turn", "boosts", 1),
        ("Armor(1) until your next turn", "boosts", 2),
        ("-1 Mobility until your next turn", "boosts", 2),
        ("Immune until end of turn", "boosts", 1),
        ("Stealth until your next turn", "stealth", 2),
    ],
)
def test_a_boost_lasts_as_long_as_it_says(table, text, key, turns):
    table.put(0, "c3", f"0 mana: this gains {text}.")
    table.do("cast 1 c3")
    held = []
    for _ in range(3):
        held.append(bool(getattr(table["c3"], key, None)))
        table.end_turns()
    assert held == [turn < turns for turn in range(3)]


@clause("verb.grant")
def test_an_enemy_that_is_slowed_until_your_next_turn_is_slow_on_its_own(table):
    table.put(0, "c3", "0 mana: target enemy gets -1 Mobility until your next turn.")
    table.put(1, "c4")
    table.do("cast 1 c3", "end turn")
    assert not table.can("move c4")


@clause("verb.move")
def test_a_walk_goes_round_units_and_takes_no_steps(table):
    table.put(0, "a1", "0 mana: move this up to 2 tiles.")
    table.put(0, "a2")
    table.do("cast 1 a1")
    assert table.choices == squares("b1 b2")
    table.do("choose b2")
    assert table["b2"].steps == 0


@clause("verb.move")
def test_two_beings_change_tiles_with_all_that_is_on_them(table):
    table.put(0, "c3", "0 mana: swap the positions of two enemy beings.")
    first, second = table.put(1, "c4", status={"tapped": True}), table.put(1, "b3")
    table.do("cast 1 c3", "choose c4")
    assert [(table[square].card, table[square].tapped) for square in ("b3", "c4")] == [
        (first, True),
        (second, False),
    ]


@clause("verb.summon", "group.fits")
def test_a_token_comes_tapped_and_goes_nowhere(table):
    table.card(name="Wolf")
    table.put(0, "a1", "0 mana: summon a Wolf token."), table.put(0, "b1")
    table.put(0, "e1", "0 mana: vanquish each allied token.")
    table.do("cast 1 a1")
    assert (table["a2"].card, table["a2"].token, table["a2"].tapped) == ("Wolf", True, True)
    table.do("cast 1 e1")
    assert (table.occupied, table.side(0).beyond) == (squares("a1 b1 e1"), [])


@clause("verb.summon")
def test_a_being_returns_from_the_beyond_for_no_mana(table):
    table.put(0, "c3", "0 mana: return an Anima from your Beyond to your Outpost.")
    ghost = table.hold(0, "Anima", "Arrival: draw a card.", zone="beyond", cost=9)
    table.do("cast 1 c3", f"pick {ghost}", "choose a1")
    assert (table["a1"].card, table.side(0).mana, len(table.side(0).hand)) == (ghost, 10, 1)


@clause("verb.cards", "verb.card-types")
@pytest.mark.parametrize(
    ("wanted", "picks"),
    [
        ("a being", "Cub Smith"),
        ("a being with cost 2 or less", "Cub"),
        ("an Event", "Pit"),
        ("an Item", "Mail"),
        ("Smith", "Smith"),
    ],
)
def test_a_search_offers_the_cards_that_fit(table, wanted, picks):
    table.put(0, "c3", f"0 mana: search your deck for {wanted}.")
    table.hold(0, "Anima", zone="deck", name="Cub"), table.hold(0, "Equipment", zone="deck", name="Mail")
    table.hold(0, "Tamer", zone="bottom", name="Smith", cost=3)
    table.hold(0, "Trap", "Stun(1).", zone="deck", name="Pit")
    table.do("cast 1 c3")
    assert legal_names(table.state) == {"decline", *(f"pick {name}" for name in picks.split())}
    table.do(f"pick {(card := picks.split()[0])}")
    assert (table.side(0).hand, table.side(0).known) == ([card], [card] * (card != "Pit"))


@clause("verb.cards")
def test_each_player_picks_their_own_discard(table):
    table.put(
        0,
        "c3",
        "0 mana: return a Tamer from your Beyond to your hand, then discard a card, "
        "then your opponent discards a card.",
    )
    mine, theirs = table.hold(0, "Tamer", zone="beyond"), table.hold(1, "Anima")
    table.do("cast 1 c3", f"pick {mine}", f"pick {mine}")
    assert table.state.player == 1
    table.do(f"pick {theirs}")
    assert (table.side(0).beyond, table.side(0).known, table.side(1).beyond) == ([mine], [], [theirs])


@clause("verb.divide")
def test_divided_damage_is_given_out_point_by_point_and_dealt_at_once(table):
    table.put(0, "c3", "+1 Power. 0 mana: deal 4 damage divided among all enemies in range.")
    table.put(1, "c4"), table.put(1, "b3"), table.put(1, "d3")
    table.do("cast 1 c3", "choose c4", "choose b3", "choose c4")
    assert table.damage("c4", "b3", "d3") == [0, 0, 0]
    table.do("choose c4")
    assert table.damage("c4", "b3", "d3") == [4, 2, 0]


def dig(table, text):
    table.exhaust_deck(0)
    table.hold(0, "Tamer", name="Guide", zone="deck"), table.hold(0, "Anima", name="Cub", zone="deck")
    table.hold(0, "Tamer", name="Hermit", zone="bottom")
    return table.do(f"play {table.hold(0, 'Consumable', text)}")


@clause("verb.dig")
@pytest.mark.parametrize(
    ("rest", "zone"), [("back", "deck"), ("on the bottom", "bottom"), ("into the Beyond", "beyond")]
)
def test_one_fitting_card_of_the_top_is_taken_and_the_rest_put_away(table, rest, zone):
    dig(
        table,
        "Look at the top 3 cards of your deck, "
        f"put a Tamer of them into your hand face up and the rest {rest}.",
    )
    assert (table.side(0).looking, legal_names(table.state)) == (["Guide", "Cub"], {"decline", "pick Guide"})
    table.do("pick Guide")
    assert table.side(0).hand == table.side(0).known == ["Guide"]
    assert "Cub" in getattr(table.side(0), zone)


@clause("verb.dig")
def test_the_other_player_learns_nothing_of_cards_that_are_only_looked_at(table):
    events = dig(table, "Look at the top two cards of your Deck. Put one into your Hand, then shuffle.")
    guesses = oh.Batch.of([table.state] * 30).determinize(1)
    assert {"pick Hermit", "pick Cub"} <= {name for i in range(30) for name in legal_names(guesses[i])}
    assert table.state._view(1)["players"][0]["looking"] == [None, None]
    events += table.do("pick Cub")
    told = [event for event in events if 1 in event.seen_by]
    assert not {"Guide", "Cub"} & {event.card for event in told}
    assert (sum(event.kind == "action" for event in told), table.side(0).known) == (1, [])
