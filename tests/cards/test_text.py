"""Card text: what it parses to, how it is printed, and what is refused."""

from dataclasses import replace

import pytest

from overhand.cards import (
    Ability,
    CardType,
    Cost,
    Keyword,
    Number,
    Term,
    Trigger,
    Verb,
    Vocabulary,
    Words,
)
from overhand.errors import CardError

CUB = {"name": "Cub", "type": "Beast", "cost": 1, "power": 1}
HOWL = {"name": "Howl", "type": "Spell", "cost": 1}


def draw(n):
    return Term("verb", "draw", (("n", n),))


def beast(format, text):
    return format.compile([CUB | {"text": text}])[0]


def spell(format, text):
    return format.compile([HOWL | {"text": text}, CUB])[0]


def test_text_parses_to_keywords_and_abilities(format):
    card = beast(format, "Armor 2. Exhaust, X mana: if you are behind, deal X damage to an enemy anywhere.")
    enemy = Term("selector", "enemy", (("reach", "anywhere"),))
    assert card.keywords == (Term("keyword", "armor", (("n", 2),)),)
    assert card.abilities == (
        Ability(
            Term("trigger", "active"),
            (Term("cost", "exhaust"), Term("cost", "pay_x")),
            Term("condition", "behind"),
            (Term("verb", "damage", (("n", Term("amount", "x")), ("target", enemy))),),
        ),
    )
    assert card.keyword("armor")["n"] == 2
    assert card.keyword("ward") is None
    assert card.triggered("active")[0].cost("pay") is None


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("armor  2 ,WARD", "Ward. Armor 2."),
        ("Armor 2.0.", "Armor 2."),
        ("Armor\u00a0\uff12.", "Armor 2."),
        ("Played: draw two cards", "Played: draw 2 cards."),
        ("Played: draw a card. Ward.", "Ward. Played: draw 1 card."),
        ("Played: draw 2 card and draw 1 cards", "Played: draw 2 cards, then draw 1 card."),
        ("Played: draw 2 cards; draw a card.", "Played: draw 2 cards, then draw 1 card."),
        ("Played: Draw 2 cards. Draw a card.", "Played: draw 2 cards, then draw 1 card."),
        ("Played: draw a card if you are behind.", "Played: if you are behind, draw 1 card."),
        ("Ward\nPlayed: draw a card", "Ward. Played: draw 1 card."),
        ("Played: draw\na card.", "Played: draw 1 card."),
        ("2 MANA, exhaust: burn ( 2 , 1 )", "Exhaust, 2 mana: Burn(2,1)."),
        ("Played: give one enemy here a \u22121/+0 token.", "Played: give an enemy a -1/+0 token."),
        ("Played: seek \u201cCUB\u201d.", 'Played: seek "Cub".'),
        ("-", ""),
    ],
)
def test_every_spelling_is_printed_one_way(format, typed, printed):
    assert beast(format, typed).text == printed
    assert beast(format, typed) == beast(format, printed)


def test_a_type_can_imply_its_trigger(format):
    card = spell(format, "Draw 1 card. If you are behind, draw 2 cards.")
    assert card.abilities == (
        Ability(Term("trigger", "played"), (), None, (draw(1),)),
        Ability(Term("trigger", "played"), (), Term("condition", "behind"), (draw(2),)),
    )
    assert spell(format, "Played: draw a card.").text == "Draw 1 card."


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Wrad.", "'Wrad' is not understood. Did you mean 'Ward.'?"),
        ("Played: drw 1 card.", "Did you mean 'Played: draw 1 card.'?"),
        ("Played: draw many cards.", "The nearest sentence that works is 'Played: draw 1 card.'"),
        ("Played: draw 1 card (from the top).", "'(from the top)' is not understood"),
        ("Ward. It howls at night.", "no such mechanic"),
        ("Played: draw", "stops short"),
        ("Armor 10.", "'10' is out of range. Write a whole number from 1 to 9."),
        ("Armor 258.", "out of range"),
        ("Armor 2.5.", "not a whole number"),
        ("Armor " + "9" * 500, "not a whole number"),
        ("Played: give this a -6/+1 token.", "from -5 to +5"),
        ("Ward. Ward.", "'Ward' is there twice"),
        ("1 mana, 2 mana: draw a card.", "'<n> mana' is there twice"),
        ("Played, Defeat: draw a card.", "one trigger"),
        ("Draw a card.", "Start with 'Played:' or 'Defeat:'"),
        ("Played: Burn(1,1).", "cannot be used under 'Played'"),
        ("Played, 2 mana: draw a card.", "cannot be used under 'Played'"),
        ("2 mana: deal X damage to this.", "'X' needs 'X mana'"),
        ("2 mana: draw a card. If you are behind, draw a card.", "one condition"),
        ('Played: seek "Cob".', "no card 'Cob'. Did you mean 'Cub'?"),
        ("Played: draw a card. " * 4, "4 abilities, and the most is 3"),
        ("Played: " + ", ".join(["draw a card"] * 4), "4 effects, and the most is 3"),
        ("Ward" + "." * 1000, "limit of 1000 characters"),
    ],
)
def test_wrong_text_is_refused_with_its_cause(format, text, message):
    with pytest.raises(CardError, match=r"row 1 \('Cub'\), column text") as caught:
        beast(format, text)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Every Spell needs an ability under 'Played'"),
        ("Ward. Draw a card.", "'Ward' is only for cards of type Beast"),
        ("Deal 1 damage to this.", "'this' is only for cards of type Beast"),
        ('Seek "Howl".', "'Howl' is of type Spell"),
    ],
)
def test_a_type_limits_its_text(format, text, message):
    with pytest.raises(CardError, match=message):
        spell(format, text)


def test_a_keyword_can_be_given_by_a_card_that_cannot_have_it(format):
    effect = spell(format, "Give each ally Ward.").abilities[0].effects[0]
    assert effect["keyword"] == Term("keyword", "ward")


def test_cards_lower_to_numbered_rows(declared, format):
    wolf = [row for row in declared["lower"](format.load()) if row[0] == 1]
    # As declared: active is trigger 3, damage and burn are verbs 2 and 5, and enemy is selector 3.
    assert wolf == [(1, 3, 0, 2, -1, 3), (1, 3, 0, 5, 2, 0)]


def speaking(format, *phrases, paid=None):
    types = [CardType(name, "") for name in ("Beast", "Spell", "Totem")]
    return replace(format, types=types, vocabulary=Vocabulary(*phrases, paid=paid))


def test_phrases_that_differ_only_at_their_end_are_told_apart(format):
    slow = speaking(
        format,
        Trigger("played", "Played", ""),
        Verb("up", "turn {side} to the left", "", side=Words("this", "that")),
        Verb("down", "turn {side} to the right", "", side=Words("this", "all")),
    )
    effects = beast(slow, "Played: turn this to the right, then turn this to the left.").abilities[0].effects
    assert [effect.id for effect in effects] == ["down", "up"]


def test_of_two_phrases_that_read_alike_the_one_allowed_there_is_meant(format):
    alike = speaking(
        format,
        Trigger("exhausted", "Exhausted|Exhaust", ""),
        Trigger("active", "", ""),
        Cost("exhaust", "Exhaust", ""),
        Cost("mana", "{n} mana", "", n=Number(1, 9)),
        Verb("rest", "rest", ""),
        paid="active",
    )
    assert beast(alike, "Exhaust: rest.").abilities[0].trigger.id == "exhausted"
    assert [cost.id for cost in beast(alike, "Exhaust, 2 mana: rest.").abilities[0].costs] == [
        "exhaust",
        "mana",
    ]


@pytest.mark.parametrize(
    ("declare", "message"),
    [
        (lambda: Keyword("armor", "Armor {n}", ""), "does not declare"),
        (lambda: Keyword("armor", "Armor [{n}]", "", n=Number(1, 9)), "needs a default"),
        (lambda: Keyword("ward", "Ward.", ""), "cannot have"),
        (lambda: Keyword("ward", "Ward [it", ""), "unclosed"),
        (lambda: Vocabulary(Verb("rest", "rest", "", under="dusk")), "no trigger"),
        (lambda: Vocabulary(Verb("rest", "rest", ""), Verb("rest", "sleep", "")), "Two different"),
    ],
)
def test_a_slip_in_a_vocabulary_fails_at_once(declare, message):
    with pytest.raises(ValueError, match=message):
        declare()
