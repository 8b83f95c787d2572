"""What outlasts a turn or binds a player: terms, savings, bars, silence, counters and guards."""

import numpy as np
import pytest

import overhand as oh
from overhand.testing.samples import actions_of, replay
from tests.games.morana.table import Table
from tests.games.morana.test_random_cards import game_of
from tests.support import clause


@clause("effect.embers", "turn.terms")
def test_embers_are_changed_for_the_next_turn_only():
    table = Table(turn=2)
    table.cast("Gain 2 Embers next turn, then your opponent has 5 fewer Embers next turn.")
    assert [table.side(player)["embers"] for player in (0, 1)] == [5, 0]
    table.flip()
    assert [table.side(player)["embers"] for player in (0, 1)] == [4, 4]


@clause("effect.embers")
def test_a_vigil_gives_embers_at_dawn_beyond_the_dearest_card():
    table = Table(turn=7)
    table.put(0, "left", "Stove", 1, "Vigil: You have 4 extra Embers each turn.")
    table.flip()
    table.do(next(action for action in table.legal if action.startswith("play Filler")), "site left")
    assert table.side(0)["embers"] == 7 + 4 - 9


@clause("cost.next-card")
def test_a_saving_waits_for_one_card_of_its_kind():
    table = Table(turn=3)
    table.hold(0, "Ox", cost=1)
    table.charm(0, "Rain", "Draw a card.", cost=3)
    table.charm(0, "Hail", "Draw a card.", cost=3)
    table.cast("The next Charm you play costs 2 less.")
    table.flip(["Ox left"])
    table.do("play Rain", "site left", "play Hail", "site left")
    assert table.side(0)["embers"] == 5 - 1 - 3
    table.do("done", "done")
    assert "savings" not in table.side(0)


@clause("cost.next-turn")
def test_a_surcharge_is_on_every_card_of_the_next_turn():
    table = Table(turn=3)
    table.hold(1, "Ox", cost=1)
    table.hold(1, "Elk", cost=1)
    table.cast("Enemy Spirits cost 2 more next turn.")
    table.do("done", "play Ox", "site left")
    assert (table.side(1)["embers"], "play Elk" in table.legal) == (1, False)


@clause("effect.head-start")
def test_only_the_first_spirit_that_is_committed_has_the_head_start():
    table = Table(turn=3)
    table.hold(0, "Ox", 1)
    table.hold(0, "Elk", 1)
    table.bury(0, "Moth", 1)
    table.cast("The next Spirit you play gets +3 Power.")
    table.flip(["reborn Moth left", "Ox right", "Elk left"])
    assert table.powers(0) == {"Moth": 1, "Ox": 4, "Elk": 1}


@clause("effect.bar", "bar.deeds")
def test_a_bar_on_reborns_lasts_for_a_turn():
    table = Table(turn=3)
    table.bury(1, "Moth")
    table.cast("Your opponent can't Reborn next turn.")
    table.do("done")
    assert "reborn Moth" not in table.legal
    table.do("done", "done")
    assert "reborn Moth" in table.legal


@clause("vigil.bars", "bar.deeds")
def test_vigils_keep_cards_and_steps_from_a_site():
    table = Table()
    text = "Vigil: your opponent cannot play Spirits here. Vigil: enemies cannot move to this Site."
    table.put(1, "middle", "Wall", 1, text)
    table.hold(0, "Hare", 1, "Step.")
    table.do("play Hare")
    assert sorted(table.legal) == ["site left", "site right"]
    table.do("site left", "done", "done")
    assert table.site_of(0, "Hare") == "left"


@clause("bar.deeds")
def test_nobody_scores_where_the_winner_is_barred():
    table = Table()
    table.put(1, "middle", "Ox")
    table.put(1, "left", "Elk")
    table.cast("Your opponent cannot score here this turn.")
    assert [table.side(player)["slava"] for player in (0, 1)] == [0, 1]


@clause("score.upset")
@pytest.mark.parametrize(("proviso", "slava"), [("", [1, 0]), (" provided they have a Spirit there", [0, 1])])
def test_the_weaker_player_scores(proviso, slava):
    table = Table()
    table.put(1, "middle", "Ox", 5)
    table.cast(f"The player with less Power scores here this turn{proviso}.")
    assert [table.side(player)["slava"] for player in (0, 1)] == slava


@clause("effect.silence")
def test_a_silenced_spirit_has_no_vigil_omen_or_reaction_to_its_fall():
    table = Table()
    table.put(1, "middle", "Bard", 2, "Ward. Vigil: this has +3 Power. When this goes to Nav, gain 2 Slava.")
    table.hold(1, "Seer", 4, "Step. Omen: gain 1 Slava.")
    table.charm(0, "Hush", "Silence each enemy, then send an enemy with Power 2 or less to Nav.")
    table.flip(["Hush middle"], ["Seer middle"])
    assert (table.side(1)["nav"], table.slava_from_cards(1)) == (["Bard"], 0)
    assert table.site_of(1, "Seer") == "middle"


@clause("effect.counters", "amount.counters")
def test_counters_gather_and_are_spent_only_in_full():
    table = Table(turn=2)
    text = (
        "Vigil: this has +2 Power for each Acorn on this. At the end of each turn, put an Acorn on this. "
        "At the start of each turn, remove 2 Acorns from this. If you do, gain 3 Slava."
    )
    table.put(0, "left", "Oak", 1, text)
    table.flip()
    assert (table.powers(0), table.slava_from_cards(0)) == ({"Oak": 3}, 0)
    table.flip()
    assert (table.powers(0), table.slava_from_cards(0)) == ({"Oak": 1}, 3)


@clause("effect.linger")
def test_a_change_lasts_through_the_next_turn():
    table = Table(turn=2)
    table.put(0, "left", "Ox", 1)
    lasting = "until the end of next turn"
    table.cast(f"Give an ally Ward this turn. Give it +2 Power {lasting}. Give it Ward {lasting}.")
    assert (table.powers(0), table.side(0)["sites"][0][0]["ward"]) == ({"Ox": 3}, True)
    table.flip()
    assert (table.powers(0), table.side(0)["sites"][0][0]["ward"]) == ({"Ox": 1}, False)


@clause("vigil.guard")
def test_a_guard_goes_in_place_of_one_ally():
    table = Table()
    table.put(1, "middle", "Ox", 1)
    table.put(1, "middle", "Elk", 1)
    table.put(1, "middle", "Hound", 5, "Vigil: If another ally here would be sent to Nav, send this instead.")
    table.cast("Send each enemy with Power 1 or less to Nav.")
    assert table.powers(1) == {"Ox": 1}


@clause("amount.played")
def test_cards_are_counted_by_whose_they_are_and_where_they_were_played():
    table = Table()
    table.hold(0, "Spy", 1, "Omen: gain +1 Power for each card your opponent played here this turn.")
    table.hold(1, "Ox")
    table.hold(1, "Elk")
    table.charm(1, "Rain", "Draw a card.")
    table.flip(["Spy left"], ["Ox left", "Elk right", "Rain left"])
    assert table.powers(0) == {"Spy": 3}


@clause("effect.drain")
def test_only_the_power_that_is_lost_is_stolen():
    table = Table()
    for name, power in ("Husk", 0), ("Moth", 1), ("Ox", 5):
        table.put(1, "left", name, power)
    table.hold(0, "Leech", 1, "Omen: Steal 2 Power from each enemy here.")
    table.flip(["Leech left"])
    assert (table.powers(0), table.powers(1)) == ({"Leech": 4}, {"Husk": 0, "Ox": 3})


@clause("effect.clash-by", "condition.cost")
def test_a_clash_reads_its_number_from_the_table():
    table = Table()
    table.bury(0, "Moth")
    table.bury(1, "Wasp")
    table.put(1, "middle", "Elk", 2, cost=4)
    table.put(1, "middle", "Ox", 3)
    table.cast("Clash X, where X is the number of Spirits in both Navs. If it cost 4 or more, gain 1 Slava.")
    assert (table.powers(1), table.slava_from_cards(0)) == ({"Ox": 3}, 1)


@clause("effect.mill-spirits")
def test_a_mill_of_spirits_fills_nav():
    table = Table(turn=8)
    table.cast("Put the top 2 Spirits of your deck into your Nav.")
    assert len(table.side(0)["nav"]) == 2


MINGLED = [
    "Omen: put 2 counters on this, then swap places with an ally, then give it +1 Power until end "
    "of next turn.",
    "Omen: silence an enemy, then Clash 4. When this goes to Nav, you may draw a card.",
    "Omen: gain 2 Embers next turn, then your next card costs 1 less, then your opponent cannot "
    "play cards here next turn.",
    "Omen: the next Spirit you reveal gets +1 Power. Vigil: this goes to Nav in place of each other ally.",
    "Step. Omen: the player with less Power scores here this turn. Vigil: Spirits cannot move to this Site.",
    "Omen: enemy cards cost 1 more next turn, then give each Spirit here Rooted until end of next turn.",
]


@pytest.mark.parametrize("seed", range(2))
def test_each_position_is_saved_observed_in_range_and_keeps_its_secrets(seed):
    game = game_of(MINGLED)
    spec = game.observation_spec
    for state in replay(game, seed, actions_of(game, "mixed", seed)):
        assert oh.State.from_json(state.to_json()) == state
        seen = state.observe(seed)
        assert np.all((spec.low <= seen) & (seen <= spec.high))
        world = game.load(oh.Batch.of([state.determinize(seed, seed=1)]).states)[0]
        assert np.array_equal(world.observe(seed), seen)


def test_a_set_without_such_cards_keeps_no_ledger():
    assert "counters" not in game_of(["Omen: you may draw a card."]).observation_dtype.names
