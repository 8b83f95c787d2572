"""A sheet gives the same cards however it was saved, and says all that is wrong with it."""

import csv
import io
from dataclasses import replace

import pytest

from overhand.cards import Fault
from overhand.cards.spelling import title
from overhand.errors import CardError
from tests.cards.example import SHEET

ROWS = list(csv.reader(io.StringIO(SHEET)))
HEAD = "name,type,cost,power,text\n"


def saved(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **({"lineterminator": "\n"} | dialect)).writerows(rows)
    return text.getvalue()


def edited(change):
    return saved([ROWS[0], *([change(cell) for cell in row] for row in ROWS[1:])])


SPELLINGS = {
    "semicolons": saved(delimiter=";"),
    "tabs": saved(delimiter="\t"),
    "all quoted": saved(quoting=csv.QUOTE_ALL),
    "windows line ends": saved(lineterminator="\r\n"),
    "old mac line ends": saved(lineterminator="\r"),
    "upper case": SHEET.upper(),
    "lower case": SHEET.lower(),
    "title case": SHEET.title(),
    "spaces in cells": edited(lambda cell: f"  {cell}\u00a0"),
    "spaces around quotes": saved(quoting=csv.QUOTE_ALL).replace('","', '" , "').replace('"\n', '" \n'),
    "empty rows": "\n" + SHEET.replace("\n", "\n\n,,,\n  \n"),
    "title rows": 'sep=,\n"Big" set; the first\nName,Ada\n\n' + SHEET,
    "titles between cards": SHEET.replace("Howl", "Spells\n# Only one, so far\nHowl"),
    "headings repeated": SHEET.replace("Howl", ",".join(ROWS[0]) + "\nHowl"),
    "totals": SHEET + "Total,,7,9\n",
    "code fence": f"```csv\n{SHEET}```\n",
    "extra columns": saved(
        [[str(n), *row, "Artist" if n == 0 else "Ada, 2019"] for n, row in enumerate(ROWS)]
    ),
    "extra column named like an alias": saved([["Card", *ROWS[0]], *(["7", *row] for row in ROWS[1:])]),
    "notes first": saved([["Notes", *ROWS[0]], *(["# redraw", *row] for row in ROWS[1:])]),
    "a card commented out": SHEET + "# Fox,Beast,1,1,,,,\n",
    "trailing separators": SHEET.replace("\n", ",,\n"),
    "columns reversed": saved([row[::-1] for row in ROWS]),
    "other headings": SHEET.replace("name,", "Card Name,").replace("power", "Strength"),
    "decimals": edited(lambda cell: cell + ".0" if cell.isdigit() else cell),
    "decimal commas": edited(lambda cell: cell + ",00" if cell.isdigit() else cell),
    "exponents": edited(lambda cell: cell + ".00E+00" if cell.isdigit() else cell),
    "dashes for nothing": edited(lambda cell: cell or "\u2014"),
    "curly quotes in text": SHEET.replace('""Cub""', "\u201cCub\u201d"),
    "curly quotes around cells": SHEET.replace(',"', ",\u201c").replace('"', "\u201d"),
    "list with spaces": SHEET.replace('"Moon, Moon"', "moon moon"),
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_a_sheet_reads_the_same(format, write, text):
    assert text != SHEET
    assert format.identity(format.load(write(text))) == format.load().to_json()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.filterwarnings("ignore:.*Windows-1252")
def test_any_encoding_gives_the_same_names(format, write, encoding):
    text = HEAD + "F\u00e9e\u2019s Cr\u00e8me,Beast,1,1,\nSe\u00f1or \u0152il,Beast,1,1,\n"
    cards = format.read_cards(write(text.encode(encoding)))
    assert [card.name for card in cards] == ["F\u00e9e's Cr\u00e8me", "Se\u00f1or \u0152il"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["É", "Öl", "Cub €5", "Ñu", "Þór", "Café", "Cub +1-"])
@pytest.mark.filterwarnings("ignore:.*Windows-1252")
def test_one_short_name_is_enough_to_tell_the_encoding(format, write, encoding, name):
    for end in ("", "\n"):
        sheet = write(f"text,type,name\n,Totem,{name}{end}".encode(encoding))
        assert format.read_cards(sheet)[0].name == name


@pytest.mark.parametrize(
    "name",
    ["Owl of the Ford", "The Tide-Born", "Henry VIII", "McCoy's Dog", "O'Brien", "\u0412\u043e\u043b\u043a"],
)
def test_a_name_stays_as_typed_and_has_one_title_case(format, name):
    for typed in (name, name.upper(), name.lower(), name.title()):
        assert format.compile([{"name": typed, "type": "Totem"}])[0].name == typed
        assert title(typed) == name


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        ("Яга,Totem,,,\nMoon,Totem,,,".encode("cp1251"), "these names: 'ßãà'."),
        ("Fée,Totem,,,\nÖl,Totem,,,".encode("cp1252"), "these names: 'Fée', 'Öl'."),
        ("Fée,Totem,,,\n".encode() + b"Cr\xe8me,Totem,,,", "these names: 'FÃ©e', 'Crème'."),
        ("Moon,Totem,,,\n# by Zoë".encode("cp1252"), "these words: 'Zoë'."),
    ],
)
def test_a_sheet_that_is_not_unicode_shows_how_its_names_were_read(format, write, content, shown):
    with pytest.warns(UserWarning, match="read as Windows-1252") as caught:
        format.read_cards(write(HEAD.encode() + content))
    assert [(shown in str(warning.message), warning.filename) for warning in caught] == [(True, __file__)]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "encoding"), [("Яга", "utf-8"), ("Яга", "utf-16-le"), ("Ada’s", "cp1252")])
def test_there_is_no_warning_without_a_doubtful_letter(format, write, name, encoding):
    cards = format.read_cards(write(f"{HEAD}{name},Totem,,,".encode(encoding)))
    assert cards[0].name == name.replace("’", "'")


@pytest.mark.parametrize("name", ["EMP", "D'Artagnan", "Mk\u00b2 \u2116 5", "Total"])
def test_a_name_keeps_its_capitals_and_signs(format, write, name):
    assert format.read_cards(write(f"{HEAD}{name},Totem,,,"))[0].name == name


def test_a_name_can_hold_a_joined_emoji(format):
    name = "Smith \U0001f468\u200d\U0001f527"
    assert format.compile([{"name": name, "type": "Totem"}])[0].name == name


def test_columns_hold_values_defaults_and_blanks(format):
    cub, wolf, _, howl, _ = format.read_cards()
    assert dict(wolf.columns) == {
        "cost": 3,
        "power": 4,
        "rarity": "Common",
        "totems": ("Moon", "Moon"),
        "previous": "Cub",
    }
    assert (cub["previous"], howl["power"], howl["totems"]) == (None, 0, ())


REFUSED = [
    (HEAD + "Cub,Baest,1,1,", "row 2 ('Cub'), column type: 'Baest' is not known here. Did you mean 'Beast'?"),
    (HEAD + "Cub,,1,1,", "column type: The card has no type"),
    (HEAD + ",Beast,1,1,", "row 2, column name: The card has no name"),
    (
        HEAD + "Cub,Beast,1,1,\n\nCUB,Beast,1,1,",
        "row 4, column name: 'CUB' is already the name of the card in row 2",
    ),
    (HEAD + "=1+1,Beast,1,1,", "cannot be a name"),
    (HEAD + "Cub\x1b[2J,Beast,1,1,", "'Cub\\x1b[2J' cannot be a name"),
    (HEAD + "C" * 61 + ",Beast,1,1,", "limit of 60 characters"),
    (HEAD + "Cub,Beast,,1,", "column cost: It has no value"),
    (HEAD + "Cub,Beast,257,1,", "column cost: '257' is out of range"),
    (HEAD + "Cub,Beast,-1,1,", "out of range"),
    (HEAD + "Cub,Beast,1e999,1,", "out of range"),
    (HEAD + "Cub,Beast,1.5,1,", "not a whole number"),
    (HEAD + "Cub,Beast,NaN,1,", "not a whole number"),
    (HEAD + "Cub,Beast,1.000,1,", "could have decimals or thousands"),
    (HEAD + "Howl,Spell,1,3,Draw a card.", "column power: Type Spell has no power"),
    (HEAD + "Cub,Beast,1,1,Played: draw a card, then draw a card.", "is past the last heading"),
    (HEAD.replace("text", "text,notes") + "Cub,Beast,1,1,Ward, Armor 1.", "run on into the next cell"),
    (HEAD.replace("text", "text,notes") + 'Cub,Beast,1,1,,"oops\nOwl,Beast,1,1,,\n', "row 2: Its quotes"),
    ("Owl,Beast,1,1,\n" + HEAD + "Cub,Beast,1,1,", "row 1: This card is above the headings"),
    (
        HEAD.replace("text", "text,rarty") + "Cub,Beast,1,1,,Unique",
        "'rarty' is not known. Did you mean 'rarity'?",
    ),
    (HEAD.replace("text", "text,Cost") + "Cub,Beast,1,1,,2", "Columns 3 and 6 are each 'cost'"),
    (HEAD.replace("text", "words") + "Cub,Beast,1,1,Ward.", "There is no column 'text'"),
    (SHEET.replace("Moon,,", "Mon,,", 1), "column totems: The set has no card 'Mon'. Did you mean 'Moon'?"),
    (SHEET.replace("Moon, Moon", "Moon+Moon+Moon+Moon"), "lists 4, and the most is 3"),
    (
        SHEET.replace('",Cub,', '",Grey Wolf,'),
        "row 3 ('Grey Wolf'), column previous: A Beast cannot grow from",
    ),
    (HEAD, "It has no cards"),
    ("", "It is empty"),
    ("Cub|Beast|1|1", "No row near its top has the headings"),
    (HEAD + "".join(f"Cub {n},Beast,1,1,\n" for n in range(251)), "limit of 250 cards"),
    (SHEET + " " * 2_000_000, "limit of 2,000,000 bytes"),
    (b"PK\x03\x04", "It is damaged"),
    (b"%PDF-1.7", "Save a sheet as CSV"),
    (HEAD.encode() + b"Cub\x81\x8d,Beast,1,1,", "Save it as UTF-8"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "Save it as UTF-8"),
    (SHEET.encode("utf-16")[:-1], "Save it as UTF-8"),
]


@pytest.mark.parametrize(("content", "message"), REFUSED, ids=[message for _, message in REFUSED])
def test_a_wrong_sheet_is_refused_with_its_place_and_cause(format, write, content, message):
    path = write(content)
    with pytest.raises(CardError) as caught:
        format.read_cards(path)
    assert str(path) in str(caught.value)
    assert message in str(caught.value)


def test_all_errors_come_at_once_in_the_order_of_the_rows(format, write):
    path = write(HEAD + "Cub,Beast,x,99,Wrad. Played: drw a card.\nOwl,Bird,1,1,\nFox,Beast,1,1,,spare")
    with pytest.raises(CardError) as caught:
        format.read_cards(path)
    title, *lines = str(caught.value).replace(str(path), "").splitlines()
    assert title == "6 problems:"
    assert [line.split(":")[0].strip(" ,") for line in lines] == [
        "row 2 ('Cub'), column cost",
        "row 2 ('Cub'), column power",
        "row 2 ('Cub'), column text",
        "row 2 ('Cub'), column text",
        "row 3 ('Owl'), column type",
        "row 4",
    ]


def test_a_missing_column_is_told_once(format, write):
    path = write("name,type,cost,text\nCub,Beast,1,\nOwl,Beast,1,\n")
    with pytest.raises(CardError) as caught:
        format.read_cards(path)
    assert str(caught.value) == f"{path}, row 1: There is no column 'power'."


def test_a_column_that_no_card_needs_can_be_left_out(format, write):
    assert format.read_cards(write("name,type,text\nMoon,Totem,"))[0].name == "Moon"


def test_a_flood_of_errors_is_cut_short(format, write):
    with pytest.raises(CardError, match="The first 200 problems"):
        format.read_cards(write(HEAD + "".join(f"Cub {n},Beast,x,x,\n" for n in range(250))))


def test_reading_stops_after_ten_thousand_characters_of_wrong_text(format, write):
    with pytest.raises(CardError, match="The first 11 problems") as caught:
        format.read_cards(write(HEAD + "".join(f"Cub {n},Beast,1,1,{'z' * 1000}\n" for n in range(50))))
    assert "Cub 10" in str(caught.value)
    assert "Cub 11" not in str(caught.value)


def test_a_check_of_the_set_is_told_with_its_row(format, write):
    strict = replace(format, check_set=lambda cards: [Fault("Too loud.", column="cost", card=cards[3])])
    with pytest.raises(CardError, match=r"row 6 \('Howl'\), column cost: Too loud"):
        strict.read_cards(write("My set\n" + SHEET))


@pytest.mark.parametrize("cards", ["nowhere.csv", "", "nul\0.csv", 3, b"cards.csv", ["cards.csv"]])
def test_what_is_not_a_sheet_is_refused(format, cards):
    with pytest.raises(CardError):
        format.load(cards)
