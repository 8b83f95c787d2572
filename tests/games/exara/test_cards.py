"""The bundled set, users' own sets, and random ones played against the model."""

import random
from itertools import product

import pytest

import overhand as oh
from overhand.games.exara.cards import FORMAT, LAYOUTS
from overhand.testing.samples import POLICIES, actions_of, replay
from tests.cards.strategies import random_pack
from tests.games.exara.observation import add_up
from tests.games.exara.table import creature_row, game_with
from tests.support import assert_model_agrees, legal_names, play

HEADINGS = "name,type,atk1,spd1,def1,atk2,spd2,def2,atk3,spd3,def3,layout,tier,text\n"
IMPS = "".join(f"Imp {number},Creature,1,2,0,2,3,0,3,4,0,,,\n" for number in range(7))


def own_game(folder, rows="", roster=range(6)):
    (folder / "cards.csv").write_text(HEADINGS + IMPS + rows)
    (folder / "imps.txt").write_text("".join(f"1 Imp {number}\n" for number in roster))
    return oh.make("exara", cards=folder / "cards.csv", decks=("imps", "imps"))


def test_the_bundled_set_covers_every_layout_and_tier():
    pack = FORMAT.load()
    creatures = [card.name for card in pack.cards if card.type == "Creature"]
    assert len(creatures) >= 20
    for exp in 0, 6, 15:
        assert {add_up(pack, [{"card": name, "exp": exp}])["layout"] for name in creatures} == set(range(5))
    table = {(card["layout"], card["tier"]) for card in pack.cards if card.type == "Ability"}
    assert table == set(product(LAYOUTS, (1, 2, 3)))
    assert len(FORMAT.bundled_decks) == 4


def test_a_users_creatures_roster_and_abilities_play(tmp_path):
    state = own_game(tmp_path, "Zap,Ability,,,,,,,,,,spd,1,Deal 2 piercing damage to an enemy.\n").new()
    play(state, *["place Imp 3", "hp 6", "at own far left"] * 2)
    user = state.player
    assert "Zap (Ability, tier 1) Deal 2 piercing damage to an enemy." in state.render(user)
    play(state, "ability 1")
    assert (state.scores[user], state.scores[1 - user]) == (6, 4)


def test_a_set_without_ability_rows_has_no_abilities(tmp_path):
    state = own_game(tmp_path).new()
    play(state, *["place Imp 3", "hp 6", "at own far left"] * 2)
    assert legal_names(state) == {"move own far middle", "move own near left", "end go"}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (
            "A,Ability,,,,,,,,,,atk,1,Gain 1 exp.\nB,Ability,,,,,,,,,,atk,1,Gain 1 atk.",
            "'A' is already the tier 1",
        ),
        ('A,Ability,,,,,,,,,,atk,1,"Push an adjacent enemy, then devolve an enemy."', "one target at most"),
        ("A,Ability,,,,,,,,,,atk,1,", "needs an ability"),
        ("A,Ability,,,,,,,,,,attack,1,Gain 1 exp.", "'atk'"),
        ("A,Creature,1,1,1,1,1,1,1,1,1,,,Gain 1 exp.", "only for cards of type Ability"),
        ("A,Creature,31,1,1,1,1,1,1,1,1,,,", "column atk1.*out of range"),
    ],
)
def test_a_bad_card_is_refused(tmp_path, rows, message):
    with pytest.raises(oh.CardError, match=message):
        own_game(tmp_path, rows)


@pytest.mark.parametrize(
    ("roster", "message"),
    [(range(5), "needs 6"), (range(7), "needs 6"), ([0, 0, 1, 2, 3, 4], "the most is 1")],
)
def test_a_roster_is_six_different_creatures(tmp_path, roster, message):
    with pytest.raises(oh.DeckError, match=message):
        own_game(tmp_path, roster=roster)


def assert_plays_soundly(game, seed):
    for policy in POLICIES:
        assert_model_agrees(game, policy, seed)
        game.load(oh.Batch.of(list(replay(game, seed, actions_of(game, policy, seed)))).states)


@pytest.mark.parametrize("seed", range(30))
def test_the_model_agrees_on_random_creatures_and_abilities(seed):
    rng = random.Random(seed)
    cards = random_pack(FORMAT, rng).to_json()
    rosters = [deck["roster"] for deck in cards["decks"]]
    assert_plays_soundly(game_with(cards["cards"], rosters, max_turns=12), seed)


@pytest.mark.parametrize("gift", ["atk", "def", "movement", "exp"])
def test_the_largest_numbers_fit(gift):
    names = [f"Titan {number}" for number in range(6)]
    rows = [creature_row(name, *[(30, 30, 30)] * 3) for name in names]
    rows += [
        {"name": f"Gift {tier}", "type": "Ability", "layout": "all equal", "tier": tier}
        | {"text": ", then ".join([f"gain 9 {gift}"] * 3)}
        for tier in (1, 2, 3)
    ]
    assert_plays_soundly(game_with(rows, [names, names], max_turns=3), seed=1)
