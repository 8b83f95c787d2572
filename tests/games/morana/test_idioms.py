"""Each idiom is read, and none changes what printed text means."""

import random

import pytest

from overhand.cards.idioms import reworded
from overhand.games.morana.cards import FORMAT
from overhand.games.morana.idioms import IDIOMS
from tests.cards.strategies import draw_cards
from tests.games.morana.table import spirit, warden


def card_with(text, on):
    if on:
        return {"name": "Ant", "type": on[0], "cost": 1, "text": text}
    if text.startswith("Invocation"):
        return warden("Ant", f"Vigil: allies have Ward. {text}")
    row = spirit("Ant", text=text)
    return row | {"text": row["text"].replace("Omen: give this +0 Power.", "")} if "Omen (" in text else row


@pytest.mark.parametrize("number", range(len(IDIOMS)), ids=lambda number: IDIOMS[number].example)
def test_each_idioms_example_is_one_of_it_and_is_read(number):
    idiom = IDIOMS[number]
    text = reworded(IDIOMS[:number], idiom.example, "", "Ant")
    assert idiom.reword(text, "Ant") != text
    [card] = FORMAT.compile([card_with(idiom.example, idiom.on)])
    assert reworded(IDIOMS, card.text, card.type, card.name) == card.text


def test_no_idiom_matches_printed_text():
    cards = [*FORMAT.read_cards(), *draw_cards(FORMAT, random.Random(1), ["Spirit", "Charm", "Warden"] * 100)]
    assert [reworded(IDIOMS, card.text, card.type, card.name) for card in cards] == [
        card.text for card in cards
    ]
