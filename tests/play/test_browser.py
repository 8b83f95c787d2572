"""Replay pages in headless Chromium."""

from dataclasses import replace

import pytest

import overhand as oh
from overhand.datasets.records import Opinion
from overhand.engine.drawing import places
from overhand.play.replay import write_replay, write_transcript
from overhand.testing.samples import actions_of
from tests.play.games import MARKUP, every_game, played, random_game, with_markup_in_names

pytestmark = pytest.mark.xdist_group("browser")


@pytest.fixture
def watch(open_page, tmp_path):
    def write_and_open(playthrough, **options):
        write_replay(tmp_path / "page.html", playthrough, **options)
        return open_page(tmp_path / "page.html")

    return write_and_open


def test_a_page_that_reaches_outside_itself_is_caught(open_page, faults, tmp_path):
    (tmp_path / "beside.css").write_text("")
    (tmp_path / "page.html").write_text('<link rel="stylesheet" href="beside.css">')
    open_page(tmp_path / "page.html")
    assert faults == [(tmp_path / "beside.css").as_uri()]
    faults.clear()


@every_game
def test_each_view_draws_its_own_table(game_id, watch):
    playthrough = random_game(game_id, most=80)
    page = watch(playthrough)
    page.keyboard.press("End")
    for viewer in None, *range(playthrough.game.num_players):
        drawing = playthrough.drawing(viewer)
        faces = [face for zone in places(drawing) for face in zone.faces]
        table = page.text_content("#table")
        assert drawing.heading in table
        assert page.locator("#table .face").count() == len(faces) > 0
        assert all(word in table for face in faces for word in face.name.split())
        page.keyboard.press("v")


def test_a_morff_card_that_cost_points_with_open_hands_is_marked_but_not_for_one_player(watch):
    playthrough = random_game("morff", most=30)
    losses = list(playthrough.losses())
    first = next(number for number, loss in enumerate(losses) if loss)
    page = watch(playthrough)
    assert page.locator("#log .loss").count() == sum(map(bool, losses))
    page.fill("#slider", str(first))
    assert f"costs {losses[first]} points" in page.inner_text("#decision")
    assert '"loss"' not in watch(playthrough, player=playthrough.moves[first].player).text_content("#data")


def test_keys_slider_buttons_and_log_all_move_through_the_game(watch):
    playthrough = random_game("morff", most=30)
    page, moves = watch(playthrough), playthrough.moves

    def step():
        at = int(page.input_value("#slider"))
        assert page.text_content("#counter") == f"{at} / 30"
        assert at == 30 or moves[at].action in page.inner_text("#decision")
        assert at == 0 or moves[at - 1].told[0].text in page.inner_text("#log .now")
        return at

    keys = {"ArrowLeft": 0, "ArrowRight": 1, "PageDown": 11, "End": 30, "PageUp": 20, "Home": 0}
    for key, expected in keys.items():
        page.keyboard.press(key)
        assert step() == expected
    page.fill("#slider", "17")
    page.keyboard.press("ArrowRight")
    assert step() == 18
    assert moves[18].told[0].text not in page.inner_text("#log")
    page.click("#back")
    assert step() == 17
    page.get_by_role("button", name="Player 2").click()
    page.get_by_role("button", name="Everything").click()
    assert step() == 17
    page.locator("#log li").nth(4).click()
    assert step() == 4
    page.fill("#slider", "29")
    page.click("#run")
    page.locator("#run", has_text="Play").wait_for()
    assert step() == 30


def test_a_search_is_shown_to_its_own_player_and_to_the_view_of_everything(watch):
    playthrough = played(oh.make("morff", deals=1), [])
    for value in 0.5, -0.2:
        first, second = map(playthrough.game.action_name, playthrough.state.legal_actions()[:2])
        playthrough.step(playthrough.game.action_id(first), Opinion(value, [(second, 0.6), (first, 0.4)]))
    page, move = watch(playthrough), playthrough.moves[0]
    bars = [f"{name}{share:.0%}" for name, share in move.search.moves]
    assert page.is_visible("#chart")
    for view, shown in (
        ("Everything", True),
        (f"Player {move.player}", True),
        (f"Player {move.player ^ 2}", False),
    ):
        page.get_by_role("button", name=view).click()
        assert ("win chance: 75%" in page.inner_text("#decision")) == shown
        assert page.locator(".bar").all_text_contents() == bars * shown


def test_pointing_at_a_card_shows_its_text(watch):
    playthrough = random_game("morana", most=0)
    page = watch(playthrough, player=0)
    warden = playthrough.game._cards.decks[0]["warden"][0]
    page.locator("#table .face", has_text=warden.name).last.hover()
    assert warden.text in page.inner_text("#close-up")
    assert page.locator("#views button").all_text_contents() == ["Player 0"]


def test_markup_in_names_stays_text(watch):
    game = with_markup_in_names("morana")
    playthrough = played(game, actions_of(game, "random", 0)[:30])
    playthrough.players[0] = MARKUP
    page = watch(playthrough)
    page.keyboard.press("End")
    for part in "#table", "#log", "#players":
        assert MARKUP in page.text_content(part)
    assert page.locator("img").count() == 0


def test_a_transcript_is_marked_and_can_be_read_to_its_end(open_page, tmp_path):
    record = random_game("morana").record()
    write_transcript(tmp_path / "page.html", replace(record, table=MARKUP), f"Other rules: {MARKUP}")
    page = open_page(tmp_path / "page.html")
    page.keyboard.press("End")
    assert f"This game is not replayed. Other rules: {MARKUP}" in page.inner_text("[role=alert]")
    assert page.inner_text("#table pre") == MARKUP
    assert record.moves[-1].told[-1].text in page.inner_text("#log")
    assert record.result in page.inner_text("#decision")
