"""What each player can and cannot know."""

import pytest

from tests.conformance.observations import assert_observed
from tests.games.morana.table import Table
from tests.support import clause, play, position_of

COMMITS = [[], ["Ant left"], ["Bee right", "Ant right"], ["reborn Moth middle"], ["invoke"]]


def armed():
    table = Table()
    table.warden(0, "Vigil: each ally has +1 Power for each card in your hand. Invocation 2: draw 1 card.")
    table.put(0, "left", "Hound", 1, "Vigil: this has +1 Power for each Spirit in your Nav.")
    table.hold(0, "Ant", cost=1)
    table.hold(0, "Bee", cost=2)
    table.bury(0, "Moth")
    table.hold(1, "Wolf", 3, "Clash 1.")
    return table


def all_that_is_shown(table, player):
    state = table.state
    return (
        state.observe(player).tobytes(),
        state.render(player),
        state.key(player),
        state.determinize(player, seed=1).to_json(),
        [event for event in table.events if player in event.seen_by],
    )


@clause("commit.secret")
@pytest.mark.parametrize("commits", COMMITS)
def test_the_second_player_learns_nothing_of_the_first_commit(commits):
    table = armed()
    before = all_that_is_shown(table, 1)
    table.commit(*commits)
    assert all_that_is_shown(table, 1) == before
    assert table.legal == {"done", "play Wolf"}


@clause("commit.secret")
def test_half_a_commit_shows_as_little():
    table = armed()
    before = all_that_is_shown(table, 1)
    table.do("play Ant")
    assert all_that_is_shown(table, 1) == before


@clause("commit.secret")
def test_the_order_of_asking_changes_nothing():
    world = armed().state.determinize(1, seed=1)
    assert world.player == 1
    usual = world.determinize(0, seed=1)
    reversed_order = type(usual).from_json(usual.to_json().replace('"player": 0', '"player": 1', 1))
    first = ["invoke", "reborn Moth", "site left", "done"]
    play(usual, *first, "done")
    play(reversed_order, "done", *first)
    assert usual == reversed_order


@clause("know.open")
def test_all_but_the_hand_is_in_the_opponents_observation():
    table = armed()
    game = table.state.game
    seen = table.state.observe(1).view(game.observation_dtype)[0]

    def named(row):
        return {
            name: count for name, count in zip(game._cards.names, seen["cards"][1][row], strict=True) if count
        }

    assert (seen["hand_size"].tolist(), seen["power"][1, 0, 0]) == ([1, 2], 4)
    assert (named("nav"), named("in_play"), named("hand")) == (
        {"Moth": 1},
        {"Hound": 1},
        {},
    )
    assert named("deck").items() >= {"Ant": 1, "Bee": 1}.items()
    assert sum(named("deck").values()) == 18


@clause("know.open")
def test_lent_keywords_and_cards_that_wait_are_observed_on_their_own_side():
    table = Table()
    table.warden(1, "Vigil, at the end of each turn: gain 1 Slava. Invocation 9: draw 1 card.")
    table.put(0, "left", "Ant", 1, "Vigil, at the end of each turn: give one ally +1 Power.")
    table.put(0, "right", "Bee", 1, "Vigil: this has Ward.")
    table.put(1, "left", "Oak", 1, "Vigil: each ally has Rooted.")
    table.put(1, "right", "Elm", 1, "Vigil, at the end of each turn: gain 1 Slava.")
    table.commit()
    assert_observed(table.state, "ready", "lent_ward", "lent_rooted")
    table.commit()
    assert_observed(table.state, "waiting", "warden_waiting")


@clause("know.returned")
def test_a_returned_card_stays_in_every_determinized_hand_until_it_is_played():
    table = Table(turn=3)
    table.put(1, "left", "Ant")
    table.cast("Return one enemy to hand.")
    hands = [position_of(table.state.determinize(0, seed=seed))["players"][1]["hand"] for seed in range(20)]
    assert all("Ant" in hand and len(hand) == 2 for hand in hands)
    assert len(set(map(tuple, hands))) > 1
    assert "  Hand:\n    Ant (Spirit, " in table.state.render(0).partition("Player 0 (you)")[0]
    table.flip([], ["Ant left"])
    assert table.side(1)["known"] == []


@clause("know.returned")
@pytest.mark.parametrize("discarded", [False, True])
def test_a_known_card_is_forgotten_when_either_of_two_copies_leaves_the_hand(discarded):
    table = Table(turn=3)
    table.put(1, "left", "Ant")
    table.hold(1, "Ant")
    table.cast("Return one enemy to hand." + " Your opponent discards 1 card." * discarded)
    assert table.side(1)["known"] == ["Ant"]
    if discarded:
        table.do("pick Ant")
    else:
        table.flip([], ["Ant left"])
    assert (table.side(1)["known"], table.side(1)["hand"].count("Ant")) == ([], 1)
