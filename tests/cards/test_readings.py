"""The stored readings of the bundled cards save time, and change nothing."""

from dataclasses import replace

import pytest

from overhand.cards import compiler
from tests.cards.games import FORMATS
from tests.cards.readings import parsed_afresh, typed_rows


@pytest.mark.parametrize("game", FORMATS)
def test_the_bundled_cards_are_as_the_parser_reads_them_and_load_without_it(game, monkeypatch):
    format = replace(FORMATS[game])
    parsed = parsed_afresh(format)
    monkeypatch.setattr(
        compiler, "TextReader", lambda *_: pytest.fail("Run `python -m tests.cards.readings`.")
    )
    assert format.read_cards() == parsed, "Run `python -m tests.cards.readings`."
    assert format.compile([card.to_json() for card in parsed]) == parsed


def test_a_bundled_card_with_other_text_is_read_anew():
    format = FORMATS["tetraverse"]
    rows = typed_rows(format)
    rows[1]["text"] = "Regen(3)."
    assert format.read_cards(rows)[1].keyword("regen")["n"] == 3


def test_a_reading_holds_only_among_the_cards_that_its_text_could_name():
    format = FORMATS["tetraverse"]
    cards = format.read_cards()
    first, heads = (cards[0].name, cards[0].type, cards[0].text), [(card.name, card.type) for card in cards]
    assert format.readings.of(*first, heads) == (cards[0].keywords, cards[0].abilities)
    assert format.readings.of(*first, heads[:-1]) is None
