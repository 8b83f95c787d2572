"""Effects that take cards from a hand, a Nav, a deck or a discard pile, and what commits cost."""

import pytest

from tests.games.morana.table import Table
from tests.support import clause


def stocked(**options):
    table = Table(**options)
    table.bury(0, "Ash", 1, "Reborn: gain +2 Power.")
    table.bury(0, "Elm", 5)
    table.bury(0, "Yew", 6)
    table.hold(0, "Moth", 2)
    table.charm(0, "Salt", "Gain Initiative.")
    table.hold(1, "Gnat")
    table.hold(1, "Wasp")
    return table


@clause("effect.picks", "amount.taken")
def test_picks_keep_to_their_limit_and_are_counted():
    table = stocked()
    table.cast(
        "Banish up to 3 Spirits with Power 5 or more from your Nav. "
        "Your opponent loses 1 Slava for each ally. Gain 1 Slava for each Spirit banished this way."
    )
    assert table.legal == {"pick Elm", "pick Yew", "decline"}
    table.do("pick Yew", "decline")
    assert (table.side(0)["nav"], table.slava_from_cards(0)) == (["Ash", "Elm"], 1)


@clause("effect.picks")
def test_a_charm_can_reclaim_itself():
    table = stocked()
    table.cast("Return a Charm from your discard pile to your hand.")
    assert table.side(0)["known"] == ["Spell"]


@clause("effect.revive", "react.revival")
def test_a_revived_spirit_has_its_reborn_and_counts_toward_the_limit():
    table = stocked()
    table.charm(0, "Spell", "Reborn 2 Spirits from your Nav here.")
    table.flip(["reborn Yew left", "Spell middle"])
    table.do("pick Ash")
    assert (table.powers(0), table.side(0)["nav"]) == ({"Yew": 6, "Ash": 3}, ["Elm"])


@clause("effect.bury", "effect.typed-discard")
@pytest.mark.parametrize(
    ("text", "legal", "pile"),
    [
        ("Put a Spirit from your hand into your Nav.", "pick Moth", "nav"),
        ("Put a Spirit with Power 3 or more from your hand into your Nav.", "decline", None),
        ("Discard a Charm.", "pick Salt", "discard"),
    ],
)
def test_a_secret_hand_is_always_asked(text, legal, pile):
    table = stocked()
    table.cast(text)
    assert table.legal == {legal}
    table.do(legal)
    assert not pile or legal.removeprefix("pick ") in table.side(0)[pile]


@clause("effect.random-discard", "effect.random-picks")
@pytest.mark.parametrize(
    ("text", "event", "cards", "seen_by"),
    [
        ("Your opponent discards a random card.", "discard", ["Gnat", "Wasp"], (1,)),
        (
            "Return a random Spirit with Power 2 or more from your Nav to hand.",
            "recall",
            ["Elm", "Yew"],
            (0, 1),
        ),
    ],
)
def test_a_toss_picks_among_the_cards_that_fit(text, event, cards, seen_by):
    tosses = set()
    for key in range(6):
        table = stocked(key=key)
        table.cast(text)
        [toss] = [event for event in table.events if event.kind == "toss"]
        assert (table.cards(event), toss.seen_by) == ([cards[toss.amount]], seen_by)
        tosses.add(toss.amount)
    assert tosses == {0, 1}


@clause("effect.search")
def test_a_card_from_the_deck_is_known():
    table = stocked()
    table.stack(0, "Ant", cost=1)
    table.cast("Search your deck for a Spirit that costs 8 or less.")
    assert table.legal == {"pick Ant"}
    table.do("pick Ant")
    assert (table.side(0)["known"], "Ant" in table.side(0)["deck"]) == (["Ant"], False)


@clause("effect.mill")
def test_the_top_of_the_deck_goes_to_nav_without_falling():
    table = Table()
    table.cast(
        "Put the top 2 cards of your deck into your Nav. If an ally was sent to Nav this turn, gain 1 Slava."
    )
    assert (len(table.side(0)["nav"]), len(table.side(0)["deck"])) == (2, 20 - 1 - 2 - 1)
    assert table.slava_from_cards(0) == 0


@clause("effect.peek")
def test_a_hand_that_was_seen_is_known():
    table = stocked()
    table.cast("Look at your opponent's hand.")
    assert table.side(1)["known"] == ["Gnat", "Wasp"]


@clause("cost.changes", "cost.first")
@pytest.mark.parametrize(
    ("own", "enemy", "commits", "costs"),
    [
        ("your Charms cost 3 less", "", ["play Salt", "play Moth"], [0, 2]),
        ("your cards cost 3 less (minimum 1)", "", ["play Salt", "play Moth"], [1, 1]),
        ("your Charms cost 1 less", "enemy cards cost 2 more", ["play Salt", "play Moth"], [3, 4]),
        (
            "the first Spirit you play each turn costs 1 less",
            "",
            ["play Salt", "play Moth", "play Moth"],
            [2, 1, 2],
        ),
        (
            "your first Reborn each turn costs 2 less",
            "",
            ["play Moth", "reborn Ash", "reborn Ash"],
            [2, 1, 3],
        ),
    ],
)
def test_what_vigils_make_commits_cost(own, enemy, commits, costs):
    table = Table()
    for player, vigil in enumerate(filter(None, (own, enemy))):
        table.put(player, "right", f"Aunt {player}", text=f"Vigil: {vigil}.")
    for _ in range(2):
        table.hold(0, "Moth", cost=2)
        table.bury(0, "Ash", reborn_cost=3)
    table.charm(0, "Salt", "Gain Initiative.", cost=2)
    assert [cost_of(table, commit) for commit in commits] == costs


def cost_of(table, commit):
    before = table.side(0)["embers"]
    table.do(commit, "site left")
    return before - table.side(0)["embers"]


@clause("cost.rebate")
@pytest.mark.parametrize(
    ("text", "costs"),
    [
        ("This costs 2 less for each Spirit in your Nav.", [0, 3]),
        ("This costs 1 less if you have less Slava.", [2, 3]),
        ("This costs 1 less if you have more Slava.", [3, 3]),
        ("This costs 5 less to Reborn.", [3, 1]),
    ],
)
def test_a_card_that_lowers_its_own_cost(text, costs):
    table = Table(slava=(0, 1))
    table.bury(0, "Ash")
    for put in table.hold, table.bury:
        put(0, "Giant", 9, text, cost=3, reborn_cost=3)
    assert [cost_of(table, f"{verb} Giant") for verb in ("play", "reborn")] == costs


@clause("reborn.more")
def test_a_vigil_allows_a_third_reborn():
    table = stocked()
    table.bury(0, "Fir")
    table.put(0, "right", "Aunt", text="Vigil: you may Reborn 1 additional Spirit each turn.")
    assert [cost_of(table, f"reborn {name}") for name in ("Ash", "Elm", "Yew")] == [1, 1, 1]
    assert "reborn Fir" not in table.legal
