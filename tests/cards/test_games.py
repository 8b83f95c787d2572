"""What holds for the cards of every registered game."""

import random

import pytest

import overhand
from overhand.cards import CardPack
from tests.cards.games import FORMATS
from tests.cards.reference import FOLDER, game_page
from tests.cards.strategies import draw_cards, draw_set, undrawn_phrases

each_game = pytest.mark.parametrize("game", FORMATS)


@each_game
def test_the_list_of_effect_words_is_up_to_date(game):
    written = (FOLDER / f"{game}.md").read_text(encoding="utf-8")
    assert written == game_page(game), "Run `python -m tests.cards.reference`."


@each_game
def test_printed_text_parses_back_to_what_was_printed(game):
    for seed in range(12):
        cards, decks = draw_set(FORMATS[game], random.Random(seed))
        drawn = CardPack(tuple(cards), decks)
        assert FORMATS[game].restore(drawn.to_json()) == drawn


@each_game
def test_files_in_capitals_and_utf16_give_the_same_game(game, write, tmp_path):
    format = FORMATS[game]
    for path in [format.data / "cards.csv", *(format.data / "decks").iterdir()]:
        write(path.read_text(encoding="utf-8").upper().replace("\n", "\r\n").encode("utf-16"), path.name)
    sheet = tmp_path / "cards.csv"
    assert overhand.make(game, cards=sheet).fingerprint == overhand.make(game).fingerprint


@each_game
def test_random_cards_can_have_every_phrase(game):
    assert undrawn_phrases(FORMATS[game], random.Random(0)) == set()


@each_game
def test_random_cards_can_have_an_ability_with_no_cost(game):
    for type in FORMATS[game].types:
        if type.implied in type.requires:
            cards = draw_cards(FORMATS[game], random.Random(0), [type.name] * 40)
            assert any(not card.abilities[0].costs for card in cards)
