"""The warning about limits that the rulebook lacks: each is named just when the decks might reach it."""

import csv
import warnings

import pytest
from typer.testing import CliRunner

import overhand as oh
from overhand.cli.cards import app

FIELD, ATTACHED, WAITING = "8 creatures a side", "carries 8 Mutators", "48 waiting triggers"
CHAIN, LADEN, TOKENS, BOONS = "200 triggers", "16 cards with Mutators", "99 tokens", "24 granted"
LIMITS = (FIELD, ATTACHED, WAITING, CHAIN, LADEN, TOKENS, BOONS)


def set_and_deck(prefix, kinds):
    """Sixty cards: so many copies of each (type, text), and plain creatures for the rest."""
    cards, held = [], []
    for copies, type, text in [*kinds, (60 - sum(kind[0] for kind in kinds), "Creature", "")]:
        for start in range(0, copies, 3):
            body = {"atk": 1, "hp": 1} if type == "Creature" else {}
            cards.append({"name": f"{prefix} {len(cards)}", "type": type, "cost": 1, "text": text, **body})
            held += [cards[-1]["name"]] * min(3, copies - start)
    sections = {"library": held[:6], "main": held[6:]}
    return cards, {part: {name: names.count(name) for name in names} for part, names in sections.items()}


def named(*sides, key="decks"):
    sets, decks = zip(*(set_and_deck("ABC"[n], kinds) for n, kinds in enumerate(sides)), strict=True)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        oh.make("morfa", cards=[card for cards in sets for card in cards], **{key: decks})
    return {limit for limit in LIMITS for warning in caught if limit in str(warning.message)}


def creatures(copies, text):
    return copies, "Creature", text


def mutators(copies, text="+1/+0."):
    return copies, "Mutator", text


@pytest.mark.parametrize(
    ("limit", "within", "beyond"),
    [
        (FIELD, [creatures(52, "Evolve.")], [creatures(51, "Evolve.")]),
        (ATTACHED, [mutators(8)], [mutators(9)]),
        (ATTACHED, [mutators(5), creatures(3, "Evolve.")], [mutators(5), creatures(4, "Evolve.")]),
        (ATTACHED, [mutators(7), mutators(9, "Tough.")], [mutators(8), mutators(1, "Tough.")]),
        (ATTACHED, [mutators(24, "+1/+0. Non-stacking.")], [mutators(25, "+1/+0. Non-stacking.")]),
        (WAITING, [creatures(48, "Rally: draw 1 card.")], [creatures(49, "Rally: draw 1 card.")]),
        (
            CHAIN,
            [creatures(3, "Exhausted: draw 1 card.")],
            [creatures(3, "Exhausted: ready this, then exhaust this.")],
        ),
        (LADEN, [mutators(17), creatures(16, "Immortal.")], [mutators(17), creatures(17, "Immortal.")]),
        (LADEN, [mutators(16), creatures(17, "Immortal.")], [mutators(17), creatures(17, "Immortal.")]),
        (LADEN, [mutators(17)], [mutators(17), creatures(1, "Played: return one allied creature to hand.")]),
        (
            TOKENS,
            [creatures(3, "Attack: give this 1 rage.")],
            [creatures(1, "Move: give this 1 rage.")],
        ),
        (
            TOKENS,
            [creatures(3, "Played: give this a +1/+1 token.")],
            [creatures(1, "Immortal. Played: give this a +1/+1 token.")],
        ),
        (BOONS, [creatures(24, "Played: give this Tough.")], [creatures(25, "Played: give this Tough.")]),
    ],
)
def test_a_limit_is_named_only_for_decks_that_might_pass_it(limit, within, beyond):
    other = [creatures(52, "Evolve.")] if limit == FIELD else []
    assert limit not in named(within, other)
    assert limit in named(beyond, other)


def test_triggers_that_cannot_set_each_other_off_make_no_long_chain():
    deck = [creatures(30, "Attack: draw 1 card."), creatures(12, "Defeat: deal 1 damage to each creature.")]
    assert named(deck, deck) == {FIELD}
    deck = [creatures(6, "Kill: draw 1 card."), creatures(6, "Played: deal 1 damage to each creature.")]
    assert named(deck, deck) == {FIELD}


def test_a_pool_is_judged_pair_by_pair_with_each_deck_against_itself_too():
    assert ATTACHED not in named([mutators(4)], [mutators(4)], [mutators(4)], key="deck_pool")
    assert ATTACHED in named([mutators(5)], key="deck_pool")


@pytest.mark.filterwarnings("error")
def test_the_bundled_decks_get_no_warning():
    assert oh.make("morfa", decks=("brine", "gale")).id == "morfa"


def test_cards_check_names_what_make_warns_of(tmp_path):
    cards, deck = set_and_deck("A", [mutators(5)])
    with (tmp_path / "cards.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, ["name", "type", "cost", "atk", "hp", "text"])
        writer.writeheader()
        writer.writerows(cards)
    lines = [[f"{part}:", *(f"{n} {name}" for name, n in deck[part].items())] for part in ("main", "library")]
    (tmp_path / "deck.txt").write_text("\n".join(lines[0] + lines[1]))
    arguments = ["check", "morfa", str(tmp_path / "cards.csv"), "--deck", str(tmp_path / "deck.txt")]
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == 0
    assert {limit for limit in LIMITS if limit in result.output} == {FIELD, ATTACHED}
