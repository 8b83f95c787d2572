"""Each game's drawn table, and how the terminal paints it."""

import io

import pytest
from rich.console import Console

import overhand as oh
from overhand.engine.definition import Definition
from overhand.engine.drawing import Grid, Seat, places
from overhand.engine.internals import drawing_of
from overhand.engine.registry import definition_named
from overhand.play.terminal import Painter
from overhand.testing.samples import actions_of, replay
from tests.play.games import MARKUP, every_card_game, every_game, played, with_markup_in_names
from tests.support import legal_names, play


def states(game, most=120):
    """From all through a random game, its first and last among them."""
    every = list(replay(game, 0, actions_of(game, "random", 0)))
    return [*every[: most // 2], *every[most // 2 :: 1 + 2 * len(every) // most], every[-1]]


def painted(drawing, moves=(), width=80):
    console = Console(file=io.StringIO(), width=width)
    painter = Painter(drawing, moves)
    console.print(painter.table(), painter.menu())
    return console.file.getvalue()


def board_of(drawing):
    return next(part for part in drawing.parts if isinstance(part, Grid))


def seats_of(drawing):
    return [part for part in drawing.parts if isinstance(part, Seat)]


def names(zone):
    return [face.name for face in zone.faces for _ in range(face.copies)]


def until(game, reached, seed=0):
    return next(state for state in replay(game, seed, actions_of(game, "random", seed)) if reached(state))


@every_game
def test_a_drawing_gives_nothing_hidden_away(game_id):
    game = oh.make(game_id)
    for seed, state in enumerate(states(game)):
        for player in range(game.num_players):
            assert drawing_of(state.determinize(player, seed=seed), player) == drawing_of(state, player)


@every_game
def test_a_legal_move_points_at_one_place_at_most(game_id):
    pointed = 0
    for state in states(oh.make(game_id))[:-1]:
        if not state.done:
            zones = list(places(drawing_of(state, state.player)))
            for name in legal_names(state):
                at = [zone for zone in zones if any(name in part.moves for part in (zone, *zone.faces))]
                assert len(at) <= 1, name
                pointed += len(at)
    assert pointed > 50


@every_game
@pytest.mark.parametrize("width", [60, 80])
def test_the_terminal_loses_no_card_and_no_text(game_id, width):
    for state in states(oh.make(game_id), 8):
        drawing = drawing_of(state, None)
        screen = painted(drawing, width=width)
        assert "…" not in screen
        for zone in places(drawing):
            for face in zone.faces if zone.look in ("cards", "pieces") else ():
                assert "".join(face.text.split()) in "".join(screen.split())


@every_card_game
def test_markup_in_a_name_stays_text_in_the_terminal(game_id):
    state = with_markup_in_names(game_id).new()
    while not any("play" in name or "place" in name for name in legal_names(state)):
        state.step(state.legal_actions()[0])
    assert MARKUP in painted(drawing_of(state, state.player), sorted(legal_names(state)), width=200)


def test_a_game_that_draws_nothing_lists_what_its_player_sees(monkeypatch):
    monkeypatch.setattr(definition_named("morff"), "draw", Definition.draw)
    state = oh.make("morff").new()
    shown = painted(drawing_of(state, 1), width=400)
    hands = state._view(None)["hands"]
    assert all(f"'{card}'" in shown for card in hands[1])
    assert f"hands: {state._view(1)['hands']}" in shown
    assert str(hands) not in shown


def test_morff_seats_go_clockwise_and_the_last_trick_stays_in_sight():
    game = oh.make("morff")
    playthrough = played(game, actions_of(game, "random", 0)[:5])
    moves = playthrough.moves
    top, middle, bottom = board_of(playthrough.drawing(1)).rows
    assert [zone.label for zone in (bottom[1], middle[0], top[1], middle[2])] == [
        *("Player 1 (you)", "Player 2", "Player 3", "Player 0")
    ]
    assert names(bottom[0]) == [move.action for move in moves[:4]]
    trick = middle[1].rows
    spots = {1: trick[2][1], 2: trick[1][0], 3: trick[0][1], 0: trick[1][2]}
    assert {seat: names(spot) for seat, spot in spots.items() if spot.faces} == {
        moves[4].player: [moves[4].action]
    }


@pytest.mark.parametrize(("deals", "outlook"), [(1, "win chance"), (None, "outlook for the deal")])
def test_morff_calls_a_value_a_win_chance_only_where_it_is_one(deals, outlook):
    assert drawing_of(oh.make("morff", deals=deals).new(), 0).outlook == outlook


def test_a_morana_commit_moves_from_the_hand_to_its_site_for_its_owner_alone():
    state = until(
        oh.make("morana"), lambda state: any(name.startswith("play") for name in legal_names(state))
    )
    me, move = state.player, min(name for name in legal_names(state) if name.startswith("play"))
    card, before = move.removeprefix("play "), drawing_of(state, 1 - state.player)

    def hand():
        return names(next(zone for zone in seats_of(drawing_of(state, me))[1].zones if zone.label == "Hand"))

    held = hand().count(card)
    play(state, move, "site right")
    face = board_of(drawing_of(state, me)).rows[1][2].faces[-1]
    assert (face.name, face.badges, hand().count(card)) == (card, ["committed"], held - 1)
    assert drawing_of(state, 1 - me) == before


def test_morfa_structures_stand_in_their_fields():
    far, near = board_of(drawing_of(oh.make("morfa", obelisk_hp=33).new(), 1)).rows
    assert [names(zone) for zone in far] == [["Pylon"], ["Obelisk"], []]
    assert [names(zone) for zone in near] == [[], ["Obelisk"], ["Pylon"]]
    assert (near[1].faces[0].stats, near[1].faces[0].badges) == ([("HP", "33/33")], ["shielded"])


def test_tetraverse_turns_the_viewers_half_to_them():
    game = oh.make("tetraverse")
    castles = [deck["castle"][0].name for deck in game._cards.decks]
    board = board_of(drawing_of(game.new(), 1))
    assert (board.row_labels[0], board.row_labels[-1]) == ("enemy p0 outpost", "own p1 outpost")
    assert [names(row[2]) for row in board.rows] == [[castles[0]], [], [], [], [], [castles[1]]]


def test_exara_turns_the_board_and_numbers_the_spaces_on_offer():
    state = until(oh.make("exara"), lambda state: state.player == 1)
    play(state, min(legal_names(state)), "hp 2")
    drawing = drawing_of(state, 1)
    assert [zone.label for zone in board_of(drawing).rows[-1]] == ["c4", "b4", "a4"]
    screen = painted(drawing, ["at own near right", "at own far left"])
    assert "[2] c4" in screen
    assert "[2] at own far left (c4)" in screen
