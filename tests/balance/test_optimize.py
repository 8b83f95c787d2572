"""`optimize`, on planted cards and against games played afresh. bench/ runs it on every card game."""

import json
from collections import Counter

import numpy as np
import pytest

import overhand as oh
from overhand.balance.optimizing import scoring
from overhand.balance.optimizing.equilibrium import equilibrium
from overhand.balance.optimizing.worth import Worth
from overhand.cards.card_game import card_format_of
from overhand.cards.from_python import DeckCounts
from overhand.cards.random_decks import changed_deck, random_deck
from overhand.cards.writing import deck_text
from tests.balance.sets import with_planted_card
from tests.play.games import every_card_game


def test_a_planted_card_is_found_and_the_score_is_true_and_from_fresh_seeds(monkeypatch):
    game, duels, play = with_planted_card("exara"), [], scoring.Duel.play
    monkeypatch.setattr(scoring.Duel, "play", lambda duel, *more: duels.append(duel) or play(duel, *more))
    best = oh.optimize(game, games=20_000, keep=["Bark Beetle"], threads=1)
    data = best.to_dict()
    assert best.deck["Planted"] == best.deck["Bark Beetle"] == 1
    assert data["search_games"] + data["games"] == sum(duel.games for duel in duels) <= 20_000
    uses = Counter(index for duel in duels for index in duel.indexes)
    assert {uses[index] for index in sorted(uses)[-data["games"] :]} == {1}
    tallies = [
        oh.simulate(oh.make("exara", cards=game.cards, decks=(best.deck, other)), games=1000, seed=9)
        for other in card_format_of("exara").bundled_decks
    ]
    again = np.mean([(one.wins[0] + one.draws / 2) / (one.games - one.truncated) for one in tallies])
    assert best.score == pytest.approx(again, abs=0.03)
    assert 0.6 < best.interval[0] < best.score < best.interval[1]


@every_card_game
def test_the_climb_leads_to_the_most_copies_of_a_card_that_wins_games(game_id):
    format, rng = card_format_of(game_id), np.random.default_rng(0)
    cards = format.read_cards()
    start = random_deck(format, cards, rng)
    groups = [[changed_deck(format, cards, start, rng, 12) for _ in range(8)] for _ in range(12)]
    main = format.deck_rules.sections[0]
    strong = next(card for card in reversed(cards) if main.takes(card) and card not in start.cards)
    rates = np.array([[1 / (1 + 3.0 ** -deck.cards.count(strong)) for deck in group] for group in groups])
    worth = Worth(format.deck_rules, cards, start.cards[:2])
    worth.learn(groups, 1000 * np.stack([rates, rates**0, rates**0], axis=-1))
    top = worth.climb(start)[-1]
    assert top.cards.count(strong) == format.deck_rules.copies_of(strong)
    assert not Counter(start.cards[:2]) - Counter(top.cards)
    assert format.read_decks(cards, None, [DeckCounts(top)]) == [top]


def test_rounds_give_a_mix_that_no_deck_beats_and_the_seed_fixes_it(overhand):
    flags = "--games", 8000, "--rounds", 2, "--deck", "gale", "--deck", "fangs", "--out", "best.txt"
    status, out, err = overhand("optimize", "exara", *flags, "--threads", 3, "--json")
    assert status == 0, err
    data = json.loads(out)
    game = oh.make("exara", decks=("gale", "fangs"))
    assert data == oh.optimize(game, games=8000, rounds=2, threads=1).to_dict()
    assert oh.make("exara", decks=("best.txt", "gale")) == oh.make("exara", decks=(data["sections"], "gale"))
    mix = data["equilibrium"]
    assert [deck["name"] for deck in mix["decks"]][:3] == ["gale", "fangs", "round 1"]
    assert max(deck["against_mix"] for deck in mix["decks"]) == pytest.approx(0.5)
    good = [set(deck["deck"]) for deck in mix["decks"] if deck["good"]]
    creatures = {card["name"] for card in oh.make("exara").cards if card["type"] == "Creature"}
    assert set(mix["in_every_good_deck"]) == set.intersection(*good)
    assert set(mix["in_no_good_deck"]) == creatures - set.union(*good)


def test_the_equilibrium_of_a_lopsided_circle():
    """In a circle of three, each deck's share is in proportion to the margin between the other two."""
    margins = np.array([[0, 0.1, -0.2, 0.1], [-0.1, 0, 0.3, 0.1], [0.2, -0.3, 0, 0.1], [-0.1, -0.1, -0.1, 0]])
    assert equilibrium(0.5 + margins) == pytest.approx([3 / 6, 2 / 6, 1 / 6, 0])


def test_odd_names_read_back_from_the_deck_list(write):
    format, names = card_format_of("exara"), ["Wolf", "Wolf, 2", "1 Wolf", "x2", "Total", "Main: No #1"]
    rows = [card | {"name": name} for card, name in zip(oh.make("exara").cards, names, strict=False)]
    cards = format.compile(rows)
    deck = random_deck(format, cards, np.random.default_rng(0))
    text = deck_text(format, cards, deck, "A deck")
    assert format.read_decks(cards, None, [write(text, "deck.txt")]) == [deck]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["morff"], "fixed pack"),
        (["exara", "--keep", "2 Gale Finch"], "from 1 to 1"),
        (["exara", "--keep", "Volley"], "goes in no deck"),
        (["morana", "--keep", "Hearth Mother", "--keep", "The Ferrywoman"], "no room"),
        (["exara", "--seconds", "nan"], "above 0"),
        (["exara", "--rounds", 0], "rounds"),
        (["exara", "--out", "mine.txt"], "not a deck that optimize wrote"),
        (["exara", "--out", "page.html"], "--page"),
    ],
)
def test_bad_input_is_refused_before_any_game(arguments, message, overhand, tmp_path, monkeypatch):
    monkeypatch.delattr(scoring.Duel, "play")
    (tmp_path / "mine.txt").write_text("mine")
    status, out, err = overhand("optimize", *arguments)
    assert (status, out) == (2, "")
    assert message in err
    assert (tmp_path / "mine.txt").read_text() == "mine"
