"""Balance reports in the terminal and in headless Chromium."""

import json

import pytest

from tests.balance.sets import copied_set
from tests.play.games import MARKUP, every_game

pytestmark = pytest.mark.xdist_group("browser")

MATHS = r"A $\Nothing{$ & 猫"
DECK = "<b>[red]$x^$"


@every_game
def test_the_page_shows_the_figures_of_the_json(game_id, overhand, open_page, tmp_path):
    report = json.loads(overhand("balance", game_id, "--games", 240, "--json", "--out", "page.html").out)
    page = open_page(tmp_path / "page.html")
    assert f"{report['first_player']['win_rate']['value']:.1%}" in page.inner_text("#game")
    assert page.locator("#cards tbody b").all_inner_texts() == [card["name"] for card in report["cards"]]
    for deck, row in zip(report["decks"], page.locator("#decks tbody tr").all(), strict=True):
        rates = [deck["win_rate"], *deck["against"].values()]
        figures = [text.split()[0] for text in row.locator(".figure").all_inner_texts() if text]
        assert figures == [f"{rate['value']:.1%}" for rate in rates]
    assert page.locator("svg").count() == 2 + len(report["tables"]) + 2 * bool(report["decks"])
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.fixture
def odd_names(overhand, tmp_path):
    """What the terminal shows of a set with markup in its names. It also writes page.html."""
    changes = {"Honey Bear": {"name": MARKUP, "cost": 9}, "Grey Wolf": {"name": MATHS}}
    sheet = copied_set("morana", tmp_path / "set", changes)
    (sheet.parent / "decks/wildwood.txt").rename(sheet.parent / f"decks/{DECK}.txt")
    (sheet.parent / "decks/saga.txt").rename(sheet.parent / "decks/\x1b[2J.txt")
    status, out, err = overhand("balance", "morana", "--cards", sheet, "--games", 1200, "--out", "page.html")
    assert (status, err) == (0, "")
    return out


def test_names_stay_text_in_the_terminal(odd_names):
    assert f"{MARKUP} is never played" in odd_names
    assert MATHS in odd_names
    assert f"against {DECK}" in odd_names
    assert "\x1b" not in odd_names


def test_names_stay_text_in_the_page_and_its_plots(odd_names, open_page, tmp_path):
    page = open_page(tmp_path / "page.html")
    assert f"{MARKUP} is never played" in page.inner_text("#findings")
    assert {MARKUP, MATHS, DECK} <= set(page.locator("svg text").all_text_contents())
    assert {MARKUP, MATHS} <= set(page.locator("#cards b").all_inner_texts())
    assert page.locator("img, script, #decks b").count() == 0


@pytest.mark.parametrize(
    ("arguments", "figure", "plots"),
    [
        (
            ["compare", "exara", "old/cards.csv", "new/cards.csv", "--out"],
            lambda data: data["decks"][0]["win_rate"]["after"],
            2,
        ),
        (
            [
                "sweep",
                "exara",
                "--cards",
                "old/cards.csv",
                "--card",
                MATHS,
                "--column",
                "atk1",
                "--values",
                "2,9",
                "--out",
            ],
            lambda data: data["values"][1]["win_rate"],
            1,
        ),
        (
            [
                "optimize",
                "exara",
                "--cards",
                "old/cards.csv",
                "--keep",
                MARKUP,
                "--keep",
                MATHS,
                "--rounds",
                2,
                "--page",
            ],
            lambda data: data["score"],
            3,
        ),
    ],
)
def test_the_other_tools_pages_show_their_figures_and_keep_names_as_text(
    arguments, figure, plots, overhand, open_page, tmp_path
):
    for folder, cells in ("old", {}), ("new", {"atk1": 9}):
        changes = {"Gale Finch": {"name": MATHS} | cells, "Cinder Pup": {"name": MARKUP} | cells}
        decks = copied_set("exara", tmp_path / folder, changes).parent / "decks"
        (decks / "gale.txt").rename(decks / f"{DECK}.txt")
    flags = "--games", 2400, "--confirm", "random", "--confirm-games", 24, "--json"
    report = json.loads(overhand(*arguments, "page.html", *flags).out)
    page = open_page(tmp_path / "page.html")
    shown = page.inner_text("main")
    assert all(
        text in shown for text in (f"{figure(report)['value']:.1%}", MATHS, DECK, report["fingerprint"])
    )
    assert any(DECK in text for text in page.locator("svg text").all_text_contents())
    assert "may be far out" in page.inner_text("#trust")
    assert page.locator("#confirmation tbody tr").count() == len(report["confirmation"]["findings"])
    assert (page.locator("svg").count(), page.locator("img, script, b").count()) == (plots, 0)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
