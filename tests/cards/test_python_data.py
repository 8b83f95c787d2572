"""Cards as dicts or a data frame, and decks as mappings."""

import csv
import io
from collections import Counter

import numpy as np
import pandas as pd
import polars as pl
import pytest

import overhand
from overhand.errors import CardError, DeckError
from tests.cards.example import SHEET
from tests.cards.games import FORMATS

WOLVES = {"Cub": 3, "Grey Wolf": 3, "Howl": 1, "Moon": 1}
DICTS = list(csv.DictReader(io.StringIO(SHEET)))
PANDAS = pd.read_csv(io.StringIO(SHEET))
FORMS = {
    "text": DICTS,
    "only the filled keys": tuple({key: cell for key, cell in row.items() if cell} for row in DICTS),
    "other keys": [{key.upper(): cell for key, cell in row.items()} | {7: object()} for row in DICTS],
    "lists": [row | {"totems": row["totems"].split(", ")} for row in DICTS],
    "records with NaN": PANDAS.to_dict("records"),
    "pandas": PANDAS,
    "pandas with NA": PANDAS.convert_dtypes(),
    "pandas with float32": PANDAS.astype({"power": np.float32, "type": "category"}),
    "pandas by name": PANDAS.set_index("name"),
    "polars": pl.read_csv(SHEET.encode()),
    "polars with NaN": pl.read_csv(SHEET.encode()).with_columns(
        pl.col("power").cast(float).fill_null(np.nan)
    ),
}


@pytest.mark.parametrize("cards", FORMS.values(), ids=FORMS)
def test_python_data_gives_the_same_cards(format, cards):
    assert format.load(cards) == format.load()


@pytest.mark.parametrize("game", FORMATS)
def test_make_takes_a_frame_and_mappings(game):
    decks = [deck.to_json() for deck in FORMATS[game].load().decks]
    cards = pd.read_csv(FORMATS[game].data / "cards.csv")
    assert overhand.make(game, cards=cards, decks=decks) == overhand.make(game)


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ([DICTS[0] | {"cost": 1.5}], "cards, row 1 ('Cub'), column cost: '1.5' is not a whole number"),
        ([DICTS[0] | {"cost": True}], "'True' is not a whole number"),
        ([DICTS[0] | {"cost": 10**5000}], "is not a whole number"),
        ([DICTS[0] | {"cost": float("nan")}], "column cost: It has no value"),
        ([{"name": "Moon", "type": "Totem", "rules": "Ward."}], "cards: There is no column 'text'"),
        ([{"a": 1}], "A sheet's headings are name, type"),
        ([], "It has no cards"),
        (PANDAS[:0], "It has no cards"),
        ([DICTS[0]] * 5001, "limit of 5,000 rows"),
        (DICTS[0], "a list of dicts or a data frame"),
        (PANDAS["name"], "a list of dicts or a data frame"),
    ],
)
def test_wrong_cards_are_refused(format, cards, message):
    with pytest.raises(CardError) as caught:
        format.read_cards(cards)
    assert message in str(caught.value)


def test_cards_with_no_text_need_no_such_key(format):
    assert format.read_cards([{"name": "Moon", "type": "Totem"}])[0].text == ""


@pytest.mark.parametrize(
    "deck",
    [
        WOLVES,
        Counter(WOLVES),
        {"CUB": np.int64(3), " grey wolf": 3.0, "Howl": "1", "Moon": 1, "Owl of the Ford": 0},
        {"Cub": 3, "Grey Wolf": 3, "Howl": 1, "Totem": {"Moon": 1}},
    ],
)
def test_a_deck_can_be_a_mapping(format, deck):
    assert format.load(None, (deck, "owls")) == format.load()


@pytest.mark.parametrize(
    ("deck", "message"),
    [
        (WOLVES | {"Hwol": 1}, "deck 2: The set has no card 'Hwol'. Did you mean 'Howl'?"),
        (WOLVES | {"cub": 1}, "deck 2: The deck has 4 of 'Cub'"),
        (WOLVES | {"Cub": -1}, "deck 2, copies of 'Cub': '-1' is out of range"),
        (WOLVES | {"Cub": None}, "deck 2, copies of 'Cub': '' is not a whole number"),
        ({"mian": WOLVES}, "There is no section 'mian'. Did you mean 'main'?"),
        ({}, "'main' has 0 cards"),
        (dict.fromkeys(range(5001), 1), "at most 5000 names"),
    ],
)
def test_a_wrong_mapping_is_refused(format, deck, message):
    with pytest.raises(DeckError) as caught:
        format.load(None, ("owls", deck))
    assert message in str(caught.value)
