"""Names stay as they are typed, and their letter case never makes another game."""

import json

import pytest

import overhand
from overhand.cards.card_game import pack_of
from overhand.errors import DatasetError
from tests.cards.games import FORMATS

each_game = pytest.mark.parametrize("game", FORMATS)


def recased(game):
    """The bundled cards, with their names by turns in small letters and in capitals."""
    cards = FORMATS[game].read_cards()
    return [card.to_json() | {"name": (str.lower, str.upper)[card.index % 2](card.name)} for card in cards]


@each_game
def test_names_are_shown_as_typed_and_found_in_any_case(game):
    usual, typed = overhand.make(game), overhand.make(game, cards=recased(game))
    known = {name.lower(): name for name in FORMATS[game].rule_names}
    assert pack_of(typed).names == tuple(known.get(c["name"].lower(), c["name"]) for c in recased(game))
    names = [usual.action_name(action) for action in range(usual.num_actions)]
    assert names != [typed.action_name(action) for action in range(typed.num_actions)]
    assert [typed.action_id(name) for name in names] == list(range(usual.num_actions))
    assert typed.fingerprint == usual.fingerprint
    assert typed._tables.tobytes() == usual._tables.tobytes()


def test_a_sign_in_a_name_can_be_spelled_plainly():
    pack = json.dumps(FORMATS["morana"].load().to_json())
    name = next(card.name for card in FORMATS["morana"].read_cards() if card.type == "Spirit")
    typed, plain = (json.loads(pack.replace(name, new)) for new in ("EMP\u00b2", "Emp2"))
    game = overhand.make("morana", cards=typed["cards"], decks=plain["decks"])
    assert game.action_name(game.action_id("play Emp2")) == "play EMP\u00b2"
    assert game == overhand.make("morana", cards=plain["cards"], decks=typed["decks"])


def test_a_list_of_names_has_one_order_in_any_case(format):
    totems = [{"name": "moon", "type": "Totem"}, {"name": "Sun", "type": "Totem"}]
    cub = {"name": "Cub", "type": "Beast", "cost": 1, "power": 1, "totems": "Sun, Moon"}
    assert format.read_cards([cub, *totems])[0]["totems"] == ("moon", "Sun")


@each_game
def test_a_run_begun_with_names_in_title_case_resumes(game, tmp_path):
    typed = overhand.make(game, cards=recased(game))
    overhand.selfplay(overhand.make(game), tmp_path / "run", games=1, agent="random")
    overhand.selfplay(typed, tmp_path / "run", games=2, agent="random")
    overhand.selfplay(typed, tmp_path / "fresh", games=2, agent="random")
    resumed, fresh = overhand.Dataset(tmp_path / "run"), overhand.Dataset(tmp_path / "fresh")
    assert [resumed.record(index) for index in (0, 1)] == [fresh.record(index) for index in (0, 1)]
    assert pack_of(fresh.game).names == pack_of(typed).names


def test_a_run_does_not_resume_with_another_name(tmp_path):
    pack = json.dumps(FORMATS["morana"].load().to_json())
    renamed = json.loads(pack.replace(FORMATS["morana"].read_cards()[0].name, "EMP"))
    other = overhand.make("morana", cards=renamed["cards"], decks=renamed["decks"])
    overhand.selfplay(overhand.make("morana"), tmp_path, games=1, agent="random")
    with pytest.raises(DatasetError, match="it has other cards"):
        overhand.selfplay(other, tmp_path, games=2, agent="random")
