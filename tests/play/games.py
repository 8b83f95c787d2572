"""Games to look at."""

import json
import re
from functools import cache

import pytest

import overhand as oh
from overhand.cards.card_game import card_format_of
from overhand.engine.game import restore
from overhand.play.playthrough import Playthrough
from overhand.testing.samples import actions_of

every_game = pytest.mark.parametrize("game_id", oh.list_games())
every_card_game = pytest.mark.parametrize(
    "game_id", [game_id for game_id in oh.list_games() if card_format_of(game_id)]
)
MARKUP = "A</Script><Img Src=X>[/B]"


def played(game, actions, seed=0):
    """A game after these actions, given by number or by name."""
    playthrough = Playthrough(game, seed, 0, ["random"] * game.num_players)
    for action in actions:
        playthrough.step(game.action_id(action) if isinstance(action, str) else action)
    return playthrough


@cache
def random_game(game_id, seed=0, most=150):
    """It is shared between tests, so it is not to be changed."""
    game = oh.make(game_id)
    return played(game, actions_of(game, "random", seed)[:most], seed)


def with_markup_in_names(game_id):
    """The game with markup in the name of every card that no other card mentions."""
    recipe = oh.make(game_id)._recipe
    text, sheet = json.dumps(recipe), json.dumps(recipe["cards"]["cards"])
    for number, card in enumerate(recipe["cards"]["cards"]):
        if sheet.count(card["name"]) == 1:
            text = text.replace(json.dumps(card["name"]), json.dumps(f"{MARKUP}{number}"))
    return restore(json.loads(text))


def save(playthrough, path, **changes):
    path.write_text(json.dumps(json.loads(playthrough.record().to_json()) | changes))
    return path


def data_of(page):
    """What a replay page holds for its script to draw."""
    return json.loads(re.search(r'type="application/json">(.*?)</script>', page.read_text("utf-8"))[1])
