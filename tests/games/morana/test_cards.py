"""Deck-building, the card checker's own rules, the bundled set, and sets that nobody designed."""

import re

import pytest
from hypothesis import HealthCheck, Phase, given, settings

import overhand as oh
from overhand.engine.game import restore
from overhand.games.morana.cards import FORMAT
from overhand.testing.samples import actions_of, replay
from tests.cards.strategies import card_packs
from tests.games.digits import digits
from tests.games.morana.table import FILLERS, spirit, warden
from tests.support import ROOT, assert_model_agrees, clause

PAIRS = {row["name"]: 2 for row in FILLERS}


def build(main, wardens):
    cards = [*FILLERS, spirit("Ant"), spirit("King", rarity="Legendary"), warden("Aunt"), warden("Uncle")]
    return FORMAT.restore({"format": 1, "cards": cards, "decks": [{"main": main, "warden": wardens}] * 2})


@clause("deck.size", "deck.copies")
def test_a_legal_deck():
    assert len(build(PAIRS | {"Filler 0": 1, "King": 1}, {"Aunt": 1}).decks[0].cards) == 21


@clause("deck.size", "deck.copies")
@pytest.mark.parametrize(
    ("main", "wardens", "message"),
    [
        (PAIRS | {"Filler 0": 1}, {"Aunt": 1}, "19 cards, and needs 20"),
        (PAIRS | {"Ant": 1}, {"Aunt": 1}, "21 cards, and needs 20"),
        (PAIRS, {}, "0 cards, and needs 1"),
        (PAIRS, {"Aunt": 1, "Uncle": 1}, "2 cards, and needs 1"),
        (PAIRS | {"Filler 0": 1, "Filler 1": 3}, {"Aunt": 1}, "3 of 'Filler 1', and the most is 2"),
        (PAIRS | {"Filler 0": 1, "Filler 1": 1, "King": 2}, {"Aunt": 1}, "2 of 'King', and the most is 1"),
    ],
)
def test_an_illegal_deck(main, wardens, message):
    with pytest.raises(oh.DeckError, match=message):
        build(main, wardens)


@clause("card.bands")
@pytest.mark.parametrize(
    ("row", "message"),
    [
        (spirit("Ant") | {"text": "Omen: draw 1 card."}, "Reborn"),
        (spirit("Ant") | {"text": "Reborn: draw 1 card."}, "Omen"),
        (warden("Aunt", "Invocation 1: draw 1 card."), "needs a Vigil"),
        (warden("Aunt", "Vigil: allies have Ward."), "Invocation"),
        (
            warden("Aunt", "Vigil: allies have Ward. Invocation 1: draw 1 card. Invocation 2: draw 1 card."),
            "different costs",
        ),
    ],
)
def test_a_card_that_lacks_a_band_is_refused(row, message):
    with pytest.raises(oh.CardError, match=message):
        FORMAT.compile([row])


NO_EFFECT = [
    ("Omen: give it +2 Power.", "Nothing comes before 'it'"),
    ("Omen: draw 1 card, then give them Ward.", "Nothing comes before 'them'"),
    ("Omen: if you do, draw 1 card.", "Nothing comes before 'you do'"),
    ("Omen: send one enemy to Nav, then give it +1 Power.", "'it' has left play"),
    ("Omen: return this to hand, then give this Ward.", "'this' has left play"),
    ("Omen: move one ally here to this Site.", "at that Site already"),
]


@clause("card.no-effect")
@pytest.mark.parametrize(("text", "reason"), NO_EFFECT)
def test_text_that_does_nothing_is_refused_in_a_sheet_but_opens_when_it_is_stored(text, reason):
    cards = [spirit("Filler 0", text=text), *FILLERS[1:], warden("Aunt")]
    with pytest.raises(oh.CardError, match=reason):
        oh.make("morana", cards=cards, decks=[PAIRS | {"Aunt": 1}] * 2)
    deck = {"main": PAIRS, "warden": {"Aunt": 1}}
    game = restore({"game": "morana", "cards": {"format": 1, "cards": cards, "decks": [deck, deck]}})
    assert text in game.cards[0]["text"]
    assert oh.State.from_json(game.new().to_json()) == game.new()


@clause("deck.capacity")
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('Omen: summon a 1-Power "A{0}". Reborn: summon a 1-Power "B{0}".', "tokens of 20 names"),
        (
            " ".join(
                f"{band}: {', then '.join(['Clash 1 at each Site'] * 4)}." for band in ("Omen", "Reborn") * 3
            ),
            "take 722 steps, and the most is 588",
        ),
    ],
)
def test_a_deck_that_outgrows_the_engine_is_refused(text, message):
    cards = [*(spirit(name, text=text.format(number)) for number, name in enumerate(PAIRS)), warden("Aunt")]
    with pytest.raises(oh.DeckError, match=message):
        oh.make("morana", cards=cards, decks=[PAIRS | {"Aunt": 1}] * 2)


def words_of(cards):
    terms = [term for card in cards for ability in card.abilities for term in ability.walk()]
    return {(term.kind, term.id) for term in [*terms, *(word for card in cards for word in card.keywords)]}


def test_the_bundled_set_uses_every_keyword_and_band_and_every_card_is_in_a_deck():
    cards = FORMAT.read_cards()
    wardens = [card for card in cards if card.type == "Warden"]
    assert (len(cards) - len(wardens) >= 50, len(wardens), len(FORMAT.bundled_decks)) == (True, 4, 4)
    assert words_of(cards) >= {("keyword", id) for id in ("ward", "rooted", "clash", "step")}
    assert words_of(cards) >= {
        ("trigger", id) for id in ("omen", "reborn", "invocation", "vigil", "dawn", "dusk")
    }
    decks = [FORMAT.load(decks=(name, name)).decks[0] for name in FORMAT.bundled_decks]
    assert {card for deck in decks for card in deck.cards} == set(cards)


def test_the_starter_decks_keep_the_codex_out_of_sight():
    for deck in FORMAT.load().decks:
        verbs = {id for kind, id in words_of(deck.cards) if kind == "verb"}
        assert not {verb for verb in verbs if "slava" in verb or verb in ("initiative", "discount")}
        assert all(card["rarity"] != "Legendary" for card in deck.cards)
        assert all(card["reborn_cost"] >= 3 for card in deck.cards if card.type == "Spirit")


@settings(
    max_examples=16,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
    phases=[Phase.generate],  # Shrinking a set that fails would play whole games for minutes.
)
@given(card_packs(FORMAT))
def test_random_sets_agree_with_the_model_and_stay_valid(pack):
    game = restore({"game": "morana", "options": {"starting_hand": 8}, "cards": pack.to_json()})
    for index, policy in enumerate(("random", "greedy", "mixed", "mixed")):
        assert_model_agrees(game, policy, seed=1, index=index)
    for state in replay(game, 2, actions_of(game, "mixed", 2)):
        assert oh.State.from_json(state.to_json()) == state
        for player in 0, 1:
            world = game.load(oh.Batch.of([state.determinize(player, seed=1)]).states)[0]
            assert world.observe(player).tobytes() == state.observe(player).tobytes()


def test_the_largest_set_with_the_longest_cards_plays():
    ability = "if it is turn 1 or later, give a random Spirit +1 Power" + ", then give it +0 Power" * 3
    text = "Clash 1. Step. " + " ".join(f"{band}: {ability}." for band in ["Omen"] * 5 + ["Reborn"])
    wordy = [spirit(f"Sage {number}", text=text, cost=2) for number in range(20)]
    cards = [*(spirit(f"Extra {number}") for number in range(979)), *wordy, warden("Aunt")]
    deck = {"main": {row["name"]: 1 for row in wordy}, "warden": {"Aunt": 1}}
    game = restore({"game": "morana", "cards": {"format": 1, "cards": cards, "decks": [deck, deck]}})
    assert assert_model_agrees(game, "mixed", seed=1) > 16
    assert game.new().observe(0).view(game.observation_dtype)["warden"][0, 0].tolist() == digits(1000)


def test_each_ongoing_verb_has_a_branch_among_the_vigils():
    source = (ROOT / "_core/games/morana/vigils.pxi").read_text(encoding="utf-8")
    ongoing = {verb.id.upper() for verb in FORMAT.vocabulary.of_kind("verb") if "vigil" in verb.under}
    ledger = (ROOT / "_core/games/morana/ledger.pxi").read_text(encoding="utf-8")
    source += ledger.partition("cdef UnitSet read_vigil")[2].partition("\n\n\n")[0]
    assert set(re.findall(r"effect\.verb == DO_(\w+)", source)) == ongoing - {"FENCE"}  # compiled as `bars`
