"""The ordinary ways to word a card, and the parts that combine, as docs/card-compiler.md declares them."""
# ruff: noqa: E501 (a case to a line)

import random
from dataclasses import replace

import pytest

from overhand.cards import steps
from overhand.cards.text.matching import Matcher
from overhand.errors import CardError
from tests.cards.example import PARTS_EXAMPLES
from tests.cards.games import FORMATS
from tests.cards.reference import page
from tests.cards.strategies import draw_cards


@pytest.fixture(scope="module")
def parts(declared, format):
    return replace(format, vocabulary=declared["PARTS"], types=declared["PARTS_TYPES"], check_card=None)


def beast(parts, text):
    return parts.compile([{"name": "Bog Toad", "type": "Beast", "cost": 1, "power": 1, "text": text}])[0]


def spell(parts, text):
    return parts.compile([{"name": "Howl", "type": "Spell", "cost": 1, "text": text}])[0]


def pairs(table):
    return [tuple(side.strip() for side in line.split("=>")) for line in table.strip().splitlines()]


BEASTS = r"""
When this is played, draw two cards. => Played: draw 2 cards.
When you play Bog Toad, you draw a card => Played: draw 1 card.
Whenever Bog Toad attacks, it gains Ward this turn. => Attack: give this Ward until end of turn.
When this beast dies, all enemies take 1 damage. => Defeat: deal 1 damage to each enemy unit.
At the beginning of your turn, draw a card. => At the start of your turn: draw 1 card.
Whenever another friendly creature enters play, give it +1/+1. => When one other allied creature enters play: give it +1/+1.
Played: draw\ntwo cards => Played: draw 2 cards.
Draw a card whenever Bog Toad attacks. => Attack: draw 1 card.
This creature gains Ward whenever it attacks. => Attack: give this Ward.
This creature has +1/+0 while you are behind. => Passive: if you are behind, this has +1/+0.
Pay 2 mana to draw a card. => 2 mana: draw 1 card.
Played - this creature gets +2/+2 => Played: give this +2/+2.
Played: Bog Toad deals 2 damage to target enemy. => Played: deal 2 damage to one enemy unit.
Played: until end of turn, your creatures get +1/+0. => Played: give each allied creature +1/+0 until end of turn.
Played: this gets +1/+1 and gains Ward until end of turn. => Played: give this +1/+1 until end of turn, then give this Ward until end of turn.
Played: give this +1/+1 as long as you are behind. => Played: give this +1/+1 while you are behind.
Played: give this +1/+1 if you are behind. => Played: if you are behind, give this +1/+1.
Played: draw a card, then if you are behind, draw a card. => Played: draw 1 card. If you are behind, draw 1 card.
While you are behind, this has +2/+0. => Passive: if you are behind, this has +2/+0.
Passive: Your other creatures get +1/+1. => Passive: each other allied creature has +1/+1.
Played: draw a card. Enemies here have -1/+0. => Played: draw 1 card. Passive: each enemy unit here has -1/+0.
Played: draw a card. If you're behind, this gets +1/+0. => Played: draw 1 card. If you are behind, give this +1/+0.
Passive: Armor 2 => Armor(2).
Thick Hide (Passive): Armor(2) and Ward => Ward. Armor(2).
This creature has Ward. => Ward.
Ward (Can't be targeted by enemy spells.) Played: draw a card. => Ward. Played: draw 1 card.
Armor 2 (This takes 2 less damage), Ward => Ward. Armor(2).
• Ward\n• Played: draw a card\n• 1 mana: draw a card => Ward. Played: draw 1 card. 1 mana: draw 1 card.
Active: Tongue Lash - pay 2 mana: exhaust an enemy => 2 mana: exhaust one enemy unit.
Played (Range 2): exhaust an enemy => Played, range 2: exhaust one enemy unit.
2 mana: you may draw a card. If you do, exhaust this. => 2 mana: you may draw 1 card. If you do, exhaust this.
Played: deal damage to an enemy equal to Bog Toad's Power. => Played: deal damage equal to the Power of this to one enemy unit.
"""
SPELLS = r"""
Exhaust target enemy damaged creature. => Exhaust one damaged enemy creature.
Exhaust a creature you control. => Exhaust one allied creature.
Exhaust one of your opponent's creatures. => Exhaust one enemy creature.
Exhaust all creatures your opponent controls in this field. => Exhaust each enemy creature here.
Exhaust up to two target creatures that cost 3 or less. => Exhaust up to 2 creatures with cost 3 or less.
Exhaust every creature with 4 or more Power here. => Exhaust each creature here with Power 4 or more.
Exhaust an enemy chosen at random. => Exhaust a random enemy unit.
Draw a card for each ally here. => Draw 1 card for each allied unit here.
Draw cards equal to the number of enemies. => Draw cards equal to the number of enemy units.
Give an ally +1/+1 and Ward. => Give one allied unit +1/+1, then give it Ward.
Give an ally +1/+1 and Ward until end of turn. => Give one allied unit +1/+1 until end of turn, then give it Ward until end of turn.
Give Ward to an ally. => Give one allied unit Ward.
Target enemy takes 2 damage and gets -1/+0. => Deal 2 damage to one enemy unit, then give it -1/+0.
Deal 1 damage to an enemy and an ally. => Deal 1 damage to one enemy unit, then deal 1 damage to one allied unit.
Exhaust and give an enemy -1/+0. => Exhaust one enemy unit, then give it -1/+0.
Deal 3 damage to an enemy. Range 2. => Range 2: deal 3 damage to one enemy unit.
Range 3. Deal 3 damage to an enemy. => Range 3: deal 3 damage to one enemy unit.
Summon a 1/1 Bee. => Summon a 1/1 "Bee".
You may draw a card. Exhaust an enemy. => You may draw 1 card. Exhaust one enemy unit.
Choose one - draw a card or exhaust an enemy. => Choose one: draw 1 card; or exhaust one enemy unit.
Choose one —\n• Draw a card.\n• Exhaust an enemy and draw a card. => Choose one: draw 1 card; or exhaust one enemy unit, then draw 1 card.
"""
REFUSED = r"""
Played: draw a card and exhaust this if you are behind. => two ways: 'if you are behind, draw 1 card, then exhaust this' or 'draw 1 card. If you are behind, exhaust this'
Played: give this +1/+1 and give an ally Ward this turn. => two ways: 'give this +1/+1, then give one allied unit Ward until end of turn' or
Played: draw a card while you are behind. => Write 'if' to check once
Played: exhaust it. => Nothing comes before 'it'
Played: if there is an enemy, exhaust it. => Nothing comes before 'it'
Played: choose one: exhaust an enemy; or exhaust it. => Nothing comes before 'it'
Played: draw a card. If you do, draw a card. => Nothing comes before 'you do'
Played: exhaust an enemy structure. => 'exhaust one enemy structure' cannot be played. Structures never exhaust.
Played: you may exhaust each structure. => Structures never exhaust.
Played: gain control of an enemy. => No card changes sides.
Played: swap two allies. => no words for swapping
Played: exhaust enemy. => Did you mean 'Played: exhaust an enemy.'?
Played: draw a card. Enemies here get -1/+0. => two ways
When this attacks, deal 1 damage to it. => 'It' could be this card or the other one
Played: if you are behind, draw a card and if there is an enemy, exhaust this. => not understood
Played: exhaust target enemies. => not understood
Played: deal +2 damage to an enemy. => not understood
Played: exhaust an allied enemy creature. => not understood
Played: until end of turn, draw a card. => Not every effect
Played: choose one: draw a card, exhaust this, or draw 2 cards. => Write '; or' between modes
Played: choose one: draw a card; draw 2 cards; draw 3 cards; draw 4 cards. => at most 3 modes
Played: summon a 1/1 Ward. => not understood
Ward (only while you are behind). => If they are no rule, write 'Ward.'
Ward (Enemies cannot target it. Draw a card.) => not understood
Armor 2 (It takes 3 less damage.) => not understood
Once per turn (2 mana): draw a card. => not understood
Deathrattle (Range 2): draw a card. => not understood
Allies gain Spit (2 mana): draw a card. => not understood
Flying\nSpit (2 mana): draw a card. => 'Flying' is not understood
Spit: draw a card. => not understood
Passive: 2 mana: draw a card. => not understood
When this is attacked, draw a card. => no such trigger
Played: deal 2 damage to the biggest enemy. => The nearest sentence that works is 'Played: deal 2 damage to an enemy.'
This howls at night. => no such mechanic
"""


@pytest.mark.parametrize(
    ("card", "typed", "printed"),
    [(beast, *pair) for pair in pairs(BEASTS) + PARTS_EXAMPLES] + [(spell, *pair) for pair in pairs(SPELLS)],
)
def test_an_ordinary_wording_is_read_as_its_printed_text(parts, card, typed, printed):
    read = card(parts, typed.replace(r"\n", "\n"))
    assert read.text == printed
    assert read == card(parts, printed)


@pytest.mark.parametrize(("typed", "message"), pairs(REFUSED))
def test_text_that_could_be_misread_is_refused(parts, typed, message):
    with pytest.raises(CardError) as caught:
        beast(parts, typed.replace(r"\n", "\n"))
    assert message in str(caught.value)
    assert len(str(caught.value)) < 450


def test_held_effects_flatten_to_steps(parts):
    text = "Choose one: draw a card; or exhaust an enemy and draw a card."
    rows = steps(spell(parts, text).abilities[0].effects)
    assert [(row.effect.id, *row[1:]) for row in rows] == [
        ("choose", 1, 0, 2),
        ("draw", 0, 0, 0),
        ("choose", 2, 1, 2),
        ("exhaust", 0, 0, 0),
        ("draw", 0, 0, 0),
    ]
    paid, rider = beast(parts, "2 mana: you may draw a card. If you do, exhaust this.").abilities
    assert [(row.effect.id, row.span) for row in steps(paid.effects)] == [("may", 1), ("draw", 0)]
    assert (rider.rider, rider.costs, rider.trigger) == (True, (), paid.trigger)


def test_random_cards_use_every_part_and_read_back(parts):
    cards = draw_cards(parts, random.Random(0), ["Beast", "Beast", "Spell"] * 80)
    assert list(parts.compile([card.to_json() for card in cards])) == cards
    used = {
        (term.kind, term.id)
        for card in cards
        for part in (*card.keywords, *card.abilities)
        for term in part.walk()
    }
    assert used == {(phrase.kind, phrase.id) for phrase in parts.vocabulary}
    assert any(ability.rider for card in cards for ability in card.abilities)


def test_the_page_lists_every_part_and_requirement(parts):
    def check_card(card):
        """A Beast needs a name.

        A Spell needs a cost.
        """

    text = page("Parts", replace(parts, check_card=check_card))
    for words in (
        "## Durations",
        "Not on a structure.",
        "- No card changes sides.",
        "- A Spell needs a cost.",
    ):
        assert words in text


def test_the_work_on_a_sentence_grows_no_faster_than_its_length(parts, monkeypatch):
    attempts = []
    attempt = Matcher.phrase
    monkeypatch.setattr(Matcher, "phrase", lambda *args: attempts.append(1) or attempt(*args))

    def work(effects):
        attempts.clear()
        with pytest.raises(CardError):
            beast(
                parts,
                "Played: " + "you may exhaust an ally and " * 2 + "exhaust an ally and " * effects + "sing",
            )
        return len(attempts)

    assert work(40) < 4.5 * work(10)


def compiled(game, type, text):
    format = FORMATS[game]
    row = next(card for card in format.read_cards() if card.type == type).to_json()
    row = {name: cell for name, cell in row.items() if name not in ("elements", "manifests_from")}
    return format.compile([row | {"text": text}])[0].text


@pytest.mark.parametrize(
    ("game", "type", "typed", "printed"),
    [
        ("morfa", "Mutator", "This creature gets +1/+2.", "+1/+2."),
        ("morfa", "Creature", "When this moves, it gains a barrier.", "Move: give this a barrier."),
        ("morfa", "Mutator", 'This creature gains "Kill: draw a card."', "Kill: draw 1 card."),
        ("morana", "Charm", "Target enemy Spirit loses two Power.", "Give one enemy -2 Power."),
        ("tetraverse", "Anima", "Nip (1 Mana, Range 2): Stun(1).", "1 mana, range 2: Stun(1)."),
        (
            "exara",
            "Ability",
            "All adjacent enemies take one damage.",
            "Deal 1 damage to each adjacent enemy.",
        ),
    ],
)
def test_the_games_have_the_shared_wordings(game, type, typed, printed):
    assert compiled(game, type, typed) == printed


def test_while_is_if_only_where_the_condition_keeps_being_checked():
    rest = "there is no other ally here. Omen: draw a card. Reborn: draw a card."
    assert compiled("morana", "Spirit", f"Vigil: this has +3 Power while {rest}").startswith(
        "Vigil: if there"
    )
    with pytest.raises(CardError, match="Write 'if' to check once"):
        compiled("morana", "Spirit", f"Omen: gain +3 Power while {rest}")


def test_the_name_of_an_attached_card_is_not_its_host():
    with pytest.raises(CardError, match="not understood"):
        compiled("morfa", "Mutator", "Defeat: return this card to hand.")
