"""Deck lists: their spellings, the deck-building rules, and finding them by name."""

from dataclasses import replace

import pytest

from overhand.errors import CardError, DeckError
from tests.cards.example import DECK, SHEET

WOLVES = {"main": {"Cub": 3, "Grey Wolf": 3, "Howl": 1}, "totem": {"Moon": 1}}
SMALL = "3 Cub\n3 Grey Wolf\n1 Moon\n"

SPELLINGS = {
    "x after": "3x Cub\n3 X Grey Wolf\n1\u00d7 Howl\n1x Moon",
    "x before": "x3 Cub\nGrey Wolf x3\nHowl (x1)\nMoon",
    "a line for each copy": "Cub\nGrey Wolf\nCub\n2 Grey Wolf\nMoon\nHowl\nCub\n0 Owl of the Ford",
    "case and spaces": "  3   CUB \r\n\r\n3\tgrey  wolf\r1.0 howl\nTOTEM\n1 moon",
    "brackets": "[totem]\n1 Moon\n[main]\n3 Cub\n3 Grey Wolf\n1 Howl",
    "markdown": "# Pack\n## Main deck (7 cards)\n- 3 Cub\n- 3 Grey Wolf\n- 1 Howl\n## Totems\n- Moon",
    "heading on the line": "Totem: Moon\n3 Cub\n3 Grey Wolf\n1 Howl",
    "heading that ends by itself": "Totem:\n1 Moon\n\n3 Cub\n3 Grey Wolf\n1 Howl",
    "types as headings": "Beasts (6)\n3 Cub\n3 Grey Wolf\nSpells:\n1 Howl\nTotem:\n1 Moon",
    "title": "The Pack\nby Ada\n" + DECK,
    "title over bare names": "The Pack\n\n" + "Cub\n" * 3 + "Grey Wolf\n" * 3 + "Howl\nMoon",
    "comments": "// early game\n3 Cub # cheap\n3 Grey Wolf\n#1 Owl of the Ford\n1 Howl\n1 Moon",
    "commas": '3,Cub\n3,"Grey Wolf",big\n1,Howl,\n,,\nTotem:,,\n1,Moon',
    "semicolons, names first": "Cub;3\nGrey Wolf;3,0\nHowl;1\nMoon;1",
    "one column": '"3 Cub",\n"3 Grey Wolf",\n1 Howl,\n1 \u201cMoon\u201d,',
    "table": "My deck;;\nCost;Card;Qty;Section\n1;Cub;3\n3;Grey Wolf;3\n1;Howl;1\n;Moon;1;totem",
    "total": DECK + "\nTotal: 8 cards",
    "total in a table": "Qty,Card\n3,Cub\n3,Grey Wolf\n1,Howl\n1,Moon\n8,Total",
    "set codes": "3 Cub (COR) 12\n3x Grey Wolf [m21]\n1 Howl (COR) 7a *F* # foil\nMoon (COR-001) x1",
    "set codes in a table": "Qty,Card\n3,Cub (COR) 12\n3,Grey Wolf (COR)\n1,Howl\n1,Moon",
    "empty sideboard": DECK + "\nSIDEBOARD:\n",
    "empty sideboard between": "Deck\n3 Cub\n3 Grey Wolf\n1 Howl\nSideboard (0)\n\nTotem:\n1 Moon",
    "sideboard in a comment": "3 Cub\n3 Grey Wolf\n// sideboard\n1 Howl\n1 Moon",
    "utf-16": DECK.encode("utf-16"),
}


def first_deck(format, write, text, cards=None):
    path = write(text, "mine.txt")
    return format.load(cards, (path, path)).decks[0]


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_a_deck_reads_the_same(format, write, text):
    deck = first_deck(format, write, text)
    assert deck.to_json() == WOLVES
    assert [card.name for card in deck["main"]] == ["Cub"] * 3 + ["Grey Wolf"] * 3 + ["Howl"]


@pytest.mark.parametrize(
    "name",
    [
        "3 Cubs",
        "X Ray",
        "Cub, the Younger",
        "Totem",
        "Cub #2",
        "Main: Event",
        "7",
        "Cub (COR) 12",
        "Sideboard",
    ],
)
def test_a_name_that_looks_like_syntax_is_still_a_name(format, write, name):
    sheet = write(SHEET + f'"{name}",Beast,1,1,,,,\n')
    deck = first_deck(format, write, f"2 {name}\n" + SMALL, sheet)
    assert deck.to_json()["main"] == {"Cub": 3, "Grey Wolf": 3, name: 2}


REFUSED = [
    (SMALL + "1 Hwol", "line 4: The set has no card 'Hwol'. Did you mean 'Howl'?"),
    ("Grey Wolff\n" + SMALL, "line 1: The set has no card 'Grey Wolff'"),
    (SMALL + "some words", "line 4: The set has no card 'some words'"),
    (SMALL + "Totme:", "line 4: There is no section 'Totme:'. Did you mean 'totem'?"),
    (SMALL + "1 Howl, 1 Owl of the Ford", "line 4: The set has no card"),
    (SMALL + "1,Howl,Owl of the Ford", "line 4: The set has no card"),
    (SMALL + "1,Howl,2", "line 4: The set has no card"),
    (SMALL + "Howl (COR) 2", "line 4: The set has no card"),
    (SMALL + "1 Howl (2)", "line 4: The set has no card"),
    (SMALL + "1 Howl (x2)", "line 4: The set has no card"),
    (SMALL + "1 Howl (COR) 1, 1 Cub (COR) 2", "line 4: The set has no card"),
    (SMALL + "Sideboard:\n1 Howl", "line 5: This game has no sideboard. Remove 'Howl'"),
    (SMALL + "Sideboard: 1 Howl", "line 4: This game has no sideboard"),
    (SMALL + "1.5 Howl", "line 4: '1.5' is not a whole number"),
    (SMALL + "-1 Howl", "line 4: '-1' is out of range"),
    (SMALL + "4294967297 Howl", "out of range"),
    ("Card,Qty\nCub,\nHowl,1", "line 2: The number of copies is missing"),
    ("Qty,Card\n#REF!,Howl\n3,Cub", "line 2: '#REF!' is not a whole number"),
    ("Qty,Card\n3,\n3,Cub", "line 2: The card's name is missing"),
    (SMALL + "1 Cub", "line 4: The deck has 4 of 'Cub', and the most is 3"),
    (SMALL + "2 Owl of the Ford", "2 of 'Owl of the Ford', and the most is 1"),
    ("3 Cub\n1 Moon", "'main' has 3 cards, and needs 6 to 10"),
    ("3 Cub\n3 Grey Wolf", "'totem' has 0 cards, and needs 1"),
    ("2 Cub\n3 Howl\n1 Moon", "has 2 Beast cards, and needs at least 3"),
    ("Totem:\n" + SMALL, "line 2: 'Cub' is of type Beast, which belongs in the section 'main'"),
    ("", "It lists no cards"),
    (SMALL + "\n" * 5000, "at most 5000 lines"),
]


@pytest.mark.parametrize(("text", "message"), REFUSED, ids=[message for _, message in REFUSED])
def test_a_wrong_deck_is_refused_with_its_place_and_cause(format, write, text, message):
    with pytest.raises(DeckError, match=r"mine\.txt") as caught:
        first_deck(format, write, text)
    assert message in str(caught.value)


def test_a_title_that_is_also_a_card_is_not_guessed_at(format, write):
    with pytest.raises(DeckError, match="line 1: 'Howl' could be the deck's title or a card"):
        format.load(None, (write("Howl\n" + SMALL, "howl.txt"), "owls"))


def test_a_game_can_limit_a_type_and_add_its_own_rule(format):
    def no_howls(deck):
        return ["No howling." for card in deck.cards if card.name == "Howl"]

    with pytest.raises(DeckError, match="1 Spell card, and the most is 0"):
        replace(format, deck_rules=replace(format.deck_rules, most={"Spell": 0})).load()
    with pytest.raises(DeckError, match="wolves: No howling"):
        replace(format, deck_rules=replace(format.deck_rules, check=no_howls)).load()


def test_the_errors_of_both_decks_come_at_once(format, write):
    with pytest.raises(DeckError) as caught:
        format.load(None, (write(SMALL + "1 Hwol\n1 Cub", "mine.txt"), "wolfs"))
    assert str(caught.value).startswith("3 problems:")
    assert "There is no deck or file 'wolfs'. Did you mean 'wolves'?" in str(caught.value)


def test_a_name_unlike_any_card_gets_no_suggestion(format, write):
    with pytest.raises(DeckError, match=r"no card 'Zebra'\.$"):
        first_deck(format, write, SMALL + "1 Zebra")


def test_a_slip_in_brackets_is_not_taken_for_a_set_code(format, write):
    sheet = write(SHEET + "Howl (Golden),Beast,1,1,,,,\n")
    with pytest.raises(DeckError, match=r"Did you mean 'Howl \(Golden\)'"):
        first_deck(format, write, SMALL + "1 Howl (Gold)", sheet)


def test_a_deck_that_is_not_unicode_shows_how_its_names_were_read(format, write):
    sheet = write(SHEET + "Fée,Beast,1,1,,,,\n")
    with pytest.warns(UserWarning, match=r"mine\.txt: .* Windows-1252 .* 'Fée'"):
        assert first_deck(format, write, (SMALL + "1 Fée").encode("cp1252"), sheet)["main"][-1].name == "Fée"


def test_the_problems_of_decks_come_with_those_of_the_sheet(format, write, tmp_path):
    sheet = write(SHEET + "Fox,Beast,x,1,,,,\nElk,Baest,1,1,,,,\n")
    write(SMALL + "1 Fox\n1 Hwol", "a.txt")
    write("3 Cub\n3 Elk\n1 Moon\n1 Cub", "b.txt")
    with pytest.raises(CardError) as caught:
        format.load(sheet)
    assert [
        line.strip().split(":")[0] for line in str(caught.value).replace(f"{tmp_path}/", "").split("\n")
    ] == [
        "2 problems",
        "cards.csv, row 7 ('Fox'), column cost",
        "cards.csv, row 8 ('Elk'), column type",
        "And in the decks, 2 problems",
        "a.txt, line 5",
        "b.txt, line 4",
    ]


def test_bundled_decks_go_by_name(format):
    assert format.bundled_decks == ("owls", "wolves")
    assert [deck.name for deck in format.load().decks] == ["wolves", "owls"]
    assert format.load(None, ["OWLS", "wolves"]).decks[1].to_json() == WOLVES


@pytest.mark.parametrize("file", ["wolves.txt", "decks/Wolves.TXT"])
def test_a_deck_beside_the_set_comes_before_a_bundled_one(format, write, file):
    write(SMALL, file)
    pack = format.load(write(SHEET), ("wolves", "owls"))
    assert [len(deck["main"]) for deck in pack.decks] == [6, 7]


@pytest.mark.parametrize(
    ("files", "names"),
    [
        ([], ("wolves", "owls")),
        (["one.txt"], ("one", "one")),
        (["decks/c.txt", "decks/a.txt", "decks/b.txt"], ("a", "b")),
        (["a.txt", "owls.txt", "wolves.txt"], ("wolves", "owls")),
    ],
)
def test_a_set_plays_its_own_decks_by_default(format, write, files, names):
    write("Remember to print these on Friday.", "README.txt")
    for file in files:
        write(SMALL, file)
    assert tuple(deck.name for deck in format.load(write(SHEET)).decks) == names


def test_a_set_that_no_deck_fits_is_told_so(format, write):
    with pytest.raises(DeckError, match="No deck was given or found beside this set"):
        format.load(write(SHEET.replace("Howl", "Bark")))


@pytest.mark.parametrize(
    "decks", ["wolves", ("wolves",), ("wolves",) * 3, (), (1, 2), ("wolves", "\0"), ("", "")]
)
def test_what_is_not_two_decks_is_refused(format, decks):
    with pytest.raises(DeckError):
        format.load(None, decks)
