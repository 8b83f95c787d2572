"""Packs as plain data, and the files that are written from them."""

import copy
import csv
import io
import json
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from overhand.cards import CardType, Keyword, Number, Vocabulary
from overhand.cards.writing import sheet_text
from overhand.errors import CardError, DeckError, OverhandError
from tests.cards.example import DECK, SHEET
from tests.cards.strategies import card_packs, write_pack

QUICK = settings(derandomize=True, max_examples=80, deadline=None, database=None)
JUNK = [
    None,
    True,
    -1,
    1.0,
    float("nan"),
    10**5000,
    "",
    "\ud800",
    "x" * 5000,
    [],
    [[]],
    {},
    {1: 2},
    {"a": {}},
]


def test_a_pack_comes_back_from_json_without_its_file_names(format):
    pack = format.load()
    text = json.dumps(pack.to_json())
    assert format.restore(json.loads(text)) == pack
    assert "wolves" not in text
    assert pack.card("grey  WOLF").index == 1
    with pytest.raises(CardError, match="Did you mean 'Grey Wolf'"):
        pack.card("Gray Wolf")


def test_stored_data_obeys_the_rules_of_files(format):
    data = format.load().to_json()
    data["decks"][1]["main"]["Cub"] = 4
    with pytest.raises(DeckError, match="deck 2: The deck has 4 of 'Cub'"):
        format.restore(data)
    data["cards"][0]["cost"] = 256
    with pytest.raises(CardError, match=r"row 1 \('Cub'\), column cost: '256' is out of range"):
        format.restore(data)
    with pytest.raises(CardError, match="not in format 1"):
        format.restore(data | {"format": 2})


def places(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from places(data[key], (*path, key))


def damaged(data, path, junk):
    if not path:
        return junk
    data = copy.copy(data)
    data[path[0]] = damaged(data[path[0]], path[1:], junk)
    return data


def test_damage_anywhere_in_stored_data_raises_an_overhand_error(format):
    data = format.load().to_json()
    for path in places(data):
        for junk in JUNK:
            if junk == "" and path and path[-1] in ("text", "rarity", "totems", "previous"):
                continue  # These may be empty.
            with pytest.raises(OverhandError):
                format.restore(damaged(data, path, junk))


@st.composite
def mangled(draw, text):
    start = draw(st.integers(0, len(text)))
    insert = draw(st.text('",;:.\n\t#x1 -\u201c', max_size=3) | st.text(max_size=3))
    return (text[:start] + insert + text[start + draw(st.integers(0, 5)) :]).encode()


@QUICK
@given(sheet=mangled(SHEET) | st.just(SHEET.encode()), deck=mangled(DECK) | st.binary(max_size=20))
@pytest.mark.filterwarnings("ignore:.*Windows-1252")
def test_mangled_files_are_refused_or_give_a_pack_that_can_be_stored(format, tmp_path_factory, sheet, deck):
    folder = tmp_path_factory.getbasetemp()
    (folder / "mangled.csv").write_bytes(sheet)
    (folder / "mangled.deck").write_bytes(deck)
    packs = []
    for cards, decks in ((folder / "mangled.csv", None), (None, (folder / "mangled.deck", "owls"))):
        with suppress(OverhandError):
            packs.append(format.load(cards, decks))
    assert [format.restore(pack.to_json()) for pack in packs] == packs


@QUICK
@given(st.text(min_size=1, max_size=8))
def test_a_name_that_is_accepted_is_stored_as_it_is(format, name):
    try:
        cards = format.compile([{"name": name, "type": "Totem"}])
    except CardError:
        return
    assert format.compile([cards[0].to_json()]) == cards


@settings(QUICK, max_examples=20)
@given(st.data())
def test_written_files_read_back_the_same(format, tmp_path_factory, data):
    pack = data.draw(card_packs(format))
    assert format.load(**write_pack(format, pack, tmp_path_factory.mktemp("written"))) == pack


def test_text_that_starts_like_a_formula_is_written_as_text(format, write):
    boost = Vocabulary(Keyword("boost", "{n} Power", "", n=Number(-3, 3)))
    format = replace(
        format, vocabulary=boost, types=[CardType(name, "") for name in ("Beast", "Spell", "Totem")]
    )
    cards = format.compile([{"name": "Moon", "type": "Totem", "text": "+1 Power."}])
    text = sheet_text(format, cards)
    assert next(csv.DictReader(io.StringIO(text)))["text"] == "'+1 Power."
    assert format.read_cards(write(text)) == cards
