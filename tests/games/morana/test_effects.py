"""What each effect word means."""

from collections import Counter

import pytest

from tests.games.morana.table import Table
from tests.support import clause


def meadow(**layout):
    """Player 0 has Ant, Bee and Cow, and player 1 Dog, Eel and Fox, from left to right."""
    table = Table(**layout)
    table.put(0, "left", "Ant", 1, cost=1)
    table.put(0, "middle", "Bee", 2, cost=5, reborn=True)
    table.put(0, "right", "Cow", 3, cost=3)
    table.put(1, "left", "Dog", 4, cost=2)
    table.put(1, "middle", "Eel", 5, "Ward.", cost=2)
    table.put(1, "right", "Fox", 4, cost=2)
    return table


@clause("select.group", "select.untargeted", "select.extreme")
@pytest.mark.parametrize(
    ("target", "reached"),
    [
        ("this", "Owl"),
        ("each ally", "Ant Owl Bee Cow"),
        ("each other ally here", "Ant"),
        ("all enemies", "Dog Eel Fox"),
        ("each Spirit at a neighboring Site", "Bee Eel"),
        ("your Spirits elsewhere", "Bee Cow"),
        ("reborn Spirits", "Bee"),
        ("each Spirit with Power 3 or less", "Ant Bee Cow"),
        ("each enemy with Power 5 or more", "Eel"),
        ("each ally with cost 3 or more", "Bee Cow"),
        ("another ally here", "Ant"),
        ("the strongest other ally", "Cow"),
        ("the weakest Spirit", "Ant"),
        ("3 enemies", "Dog Fox"),
        ("it", ""),
    ],
)
def test_selectors(target, reached):
    table = meadow()
    table.hold(0, "Owl", 9, f"Omen: give {target} +1 Power.")
    table.flip(["Owl left"])
    assert table.cards("power") == reached.split()


@clause("select.chosen")
def test_several_targets_are_chosen_one_by_one_and_changed_together():
    table = meadow()
    table.cast("Give 2 Spirits with Power 3 or more -3 Power.")
    assert table.legal == {"target ally right 1", "target enemy left 1", "target enemy right 1"}
    table.do("target ally right 1")
    assert table.legal == {"target enemy left 1", "target enemy right 1"}
    assert table.powers(0)["Cow"] == 3
    table.do("target enemy left 1")
    assert (table.side(0)["nav"], table.powers(1)["Dog"]) == (["Cow"], 1)


@clause("select.chosen")
def test_targets_are_named_from_the_choosers_seat():
    table = meadow()
    table.charm(1, "Hex", "Send one enemy to Nav.")
    table.flip([], ["Hex left"])
    table.do("target enemy right 1")
    assert table.side(0)["nav"] == ["Cow"]


@clause("select.extreme")
def test_the_owner_breaks_a_tie_for_strongest_and_ward_is_passed_over():
    table = meadow()
    table.cast("Send the strongest enemy to Nav.")
    assert table.legal == {"target enemy left 1", "target enemy right 1"}


@clause("select.random")
def test_random_targets_are_fair_and_independent():
    table = meadow()
    table.charm(0, "Hail", "Give a random enemy +1 Power, then give a random enemy +1 Power.")
    table.commit("Hail left")
    done = table.state.game.action_id("done")
    hits = Counter(
        tuple(
            event.card
            for event in table.state.clone(seed=seed).step(done, events=True)
            if event.kind == "power"
        )
        for seed in range(1000)
    )
    assert set(hits) == {(first, second) for first in ("Dog", "Fox") for second in ("Dog", "Fox")}
    assert all(200 < count < 300 for count in hits.values())


@clause("select.untargeted", "effect.order")
def test_it_follows_the_spirit_that_was_moved():
    table = meadow()
    table.cast("Move the weakest ally to this Site, then draw 1 card, then give it +4 Power.")
    assert (table.site_of(0, "Ant"), table.powers(0)["Ant"]) == ("middle", 5)


@clause("effect.order")
def test_a_condition_is_read_once_for_its_ability_and_afresh_for_the_next():
    table = Table(slava=(0, 1))
    table.cast(
        "If you have less Slava, gain 2 Slava, then gain 1 Slava. If you have less Slava, gain 1 Slava."
    )
    assert table.state.scores.tolist() == [3, 1]


@clause("effect.amount")
@pytest.mark.parametrize(
    ("per", "count"),
    [
        ("for each enemy", 3),
        ("for each other ally here", 1),
        ("for each Spirit in your Nav", 2),
        ("for each Spirit in the enemy Nav", 1),
        ("for each card in your hand", 0),
        ("for each ally sent to Nav this turn", 1),
        ("for each Site you control", 1),
    ],
)
def test_counts(per, count):
    table = meadow()
    table.bury(0, "Moth")
    table.bury(1, "Gnat")
    table.hold(0, "Owl", 9, f"Omen: send the weakest ally to Nav, then give this +2 Power {per}.")
    table.flip(["Owl right"])
    assert table.powers(0)["Owl"] == 9 + 2 * count


@clause("effect.conditions")
@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("you have less Slava", "you have more Slava"),
        ("your opponent controls this Site", "you control this Site"),
        ("you hold Initiative", "an ally was sent to Nav this turn"),
        ("there is an enemy here", "there is an enemy here with Power 4 or less"),
        ("there is no reborn enemy", "there is no reborn ally"),
        ("there are 3 or more enemies", "there are 4 or more enemies"),
        ("your Nav holds 1 or more Spirits", "your Nav holds 2 or more Spirits"),
        ("you have 1 or fewer cards in hand", "you have 0 or fewer cards in hand"),
        ("you have 1 or more cards in hand", "you have 2 or more cards in hand"),
        ("it is turn 7 or later", "it is turn 8 or later"),
    ],
)
def test_conditions(true, false):
    table = meadow(slava=(1, 2), initiative=0)
    table.bury(0, "Moth")
    table.hold(0, "Owl")
    table.cast(f"If {false}, gain 2 Slava. If {true}, gain 1 Slava.")
    assert table.slava_from_cards(0) == 1


@clause("effect.if-you-do")
@pytest.mark.parametrize(
    ("text", "did"),
    [
        ("Send one ally here to Nav.", True),
        ("Send each enemy here to Nav.", False),
        ("Draw 1 card.", True),
        ("Discard 1 card.", False),
        ("Banish 1 Spirit from the enemy Nav.", False),
        ("Gain Initiative.", True),
        ("Draw 1 card. If you have more Slava, draw 1 card.", False),
    ],
)
def test_if_you_do(text, did):
    table = meadow()
    table.cast(f"{text} If you do, gain 1 Slava.")
    assert table.slava_from_cards(0) == did


@clause("effect.grant")
def test_a_granted_keyword_stays_on_later_turns():
    table = Table(turn=3)
    table.put(0, "left", "Ant")
    table.charm(1, "Hex", "Send one enemy to Nav, then move each enemy to a neighboring Site.")
    table.cast("Give one ally Ward, then give it Rooted.")
    table.flip([], ["Hex left"])
    assert table.site_of(0, "Ant") == "left"


@clause("effect.send", "turn.embers")
def test_spirits_go_to_their_owners_nav_and_count_as_fallen_for_the_turn():
    table = meadow(turn=3)
    table.cast("Send each Spirit here to Nav, then give one ally +1 Power.", "left")
    assert [(table.side(p)["nav"], table.side(p)["fallen"]) for p in (0, 1)] == [(["Ant"], 1), (["Dog"], 1)]
    table.do("target ally right 1")
    assert [table.side(player)["fallen"] for player in (0, 1)] == [0, 0]


@clause("effect.return")
def test_a_returned_spirit_can_be_played_again_for_its_omen():
    table = Table(turn=3)
    table.put(1, "left", "Bard", 1, "Omen: gain 1 Slava.", base=6)
    table.cast("Return one enemy to its owner's hand.")
    table.flip([], ["Bard right"])
    assert (table.powers(1), table.slava_from_cards(1), table.side(1)["nav"]) == ({"Bard": 1}, 1, [])


@clause("effect.move")
def test_spirits_move_one_by_one_until_there_is_no_room():
    table = Table()
    table.fill(1, "left", 3)
    table.fill(1, "right", 3)
    for name in "Ant", "Bee", "Cow":
        table.put(1, "middle", name, base=4)
    table.cast("Move each enemy here to a neighboring Site.")
    assert (table.state.player, table.legal) == (0, {"site left", "site right"})
    table.do("site right")
    assert [table.site_of(1, name) for name in ("Ant", "Bee", "Cow")] == ["right", "left", "middle"]
    assert table.powers(1)["Ant"] == 4


@clause("effect.move", "select.possible")
def test_only_a_spirit_that_can_move_is_a_candidate_and_another_site_may_be_the_far_one():
    table = Table()
    table.put(0, "left", "Oak", text="Rooted.")
    table.put(0, "left", "Ant")
    table.cast("Move one ally to another Site.")
    assert table.legal == {"site middle", "site right"}


@clause("effect.draw")
def test_either_player_can_be_made_to_draw():
    table = Table(turn=8)
    table.cast("Draw 2 cards, then your opponent draws a card.")
    assert [len(table.side(player)["hand"]) for player in (0, 1)] == [2, 1]


@clause("effect.discard")
def test_the_owner_picks_each_discard_even_from_a_hand_of_one():
    table = Table(turn=8)
    table.hold(1, "Ant")
    table.hold(1, "Bee")
    table.cast("Discard 1 card, then your opponent discards 3 cards.")
    assert (table.state.player, table.legal) == (1, {"pick Ant", "pick Bee"})
    table.do("pick Bee")
    assert table.legal == {"pick Ant"}
    table.do("pick Ant")
    assert (table.side(1)["discard"], table.state.done) == (["Ant", "Bee"], True)


@clause("effect.recall")
def test_recalling_and_banishing_ask_only_when_there_is_a_choice():
    table = Table(turn=8)
    for player, name in (0, "Moth"), (0, "Moth"), (1, "Gnat"), (1, "Wasp"):
        table.bury(player, name)
    table.cast("Return 3 Spirits from your Nav to your hand, then banish 1 Spirit from the enemy Nav.")
    assert table.side(0)["hand"] == ["Moth", "Moth"]
    assert (table.state.player, table.legal) == (0, {"pick Gnat", "pick Wasp"})
    table.do("pick Wasp")
    assert (table.side(1)["nav"], table.side(1)["discard"]) == (["Gnat"], ["Wasp"])
