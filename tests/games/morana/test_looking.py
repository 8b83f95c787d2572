"""Looking at the top of a deck, and the cards that go to its bottom."""

from collections import Counter

import pytest

import overhand as oh
from tests.games.morana.table import Table
from tests.support import clause, position_of

LOOK = "Take 1 card from the top 3 cards of your deck"
TO_BOTTOM = f"{LOOK} leaving the rest on the bottom"


def looking(text, key=0):
    table = Table(turn=3, key=key)
    table.cast(text)
    return table, table.side(0)["looked"]


@clause("effect.look")
def test_one_of_the_cards_that_are_looked_at_is_taken_and_shown():
    table, looked = looking(f"{LOOK}.")
    assert (len(looked), len(table.side(0)["deck"])) == (3, 19)
    assert set(table.legal) == {f"pick {name}" for name in looked}
    assert oh.State.from_json(table.state.to_json()) == table.state
    table.do(f"pick {looked[0]}")
    assert table.side(0)["known"] == looked[:1]
    assert not {"looked", "bottom"} & table.side(0).keys()


@clause("effect.look", "deck.bottom")
@pytest.mark.parametrize("key", range(3))
def test_the_bottom_is_drawn_last(key):
    table, looked = looking(f"{TO_BOTTOM}, then draw 5 cards, then draw 5 cards, then draw 5 cards.", key)
    table.do(f"pick {looked[0]}")
    assert table.side(0)["deck"] == table.side(0)["bottom"] == looked[1:]
    table.flip()
    assert (len(table.side(0)["deck"]), "bottom" in table.side(0)) == (1, False)


@clause("deck.bottom")
def test_a_search_shuffles_the_bottom_in():
    table, looked = looking(f"{TO_BOTTOM}, then search your deck for a card.")
    table.do(f"pick {looked[0]}")
    assert "bottom" not in table.side(0)


@clause("effect.look", "deck.bottom")
@pytest.mark.parametrize(("part", "size"), [("looked", 3), ("bottom", 2)])
def test_the_opponent_knows_only_how_many_cards_those_are(part, size):
    table, looked = looking(f"{TO_BOTTOM}.")
    if part == "bottom":
        table.do(f"pick {looked[0]}")
    worlds = [table.state.determinize(1, seed=seed) for seed in range(4)]
    guesses = Counter(tuple(position_of(world)["players"][0][part]) for world in worlds)
    assert ({len(guess) for guess in guesses}, len(guesses) > 1) == ({size}, True)
    assert {world.observe(1).tobytes() for world in worlds} == {table.state.observe(1).tobytes()}
    assert position_of(table.state.determinize(0, seed=1))["players"][0][part] == table.side(0)[part]
