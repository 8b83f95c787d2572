import json
import os
import random
import re

import numpy as np
import pytest

import overhand as oh
from overhand.testing.damage import damage_bytes, damage_json, damage_value, exercise
from overhand.testing.laws.conserved import validate_every_step
from overhand.testing.samples import positions
from tests.cards.games import FORMATS
from tests.cards.strategies import random_pack, write_pack
from tests.support import assert_model_agrees

pytestmark = pytest.mark.parametrize("seed", range(int(os.environ.get("OVERHAND_FUZZ_ROUNDS", "1"))))

TOKEN = re.compile(r"\d+|[^\W\d]+|\s+|.", re.DOTALL)
ODD_TOKENS = ["", '"', ",", ".", ":", "\n", "\0", "-", "X", "é", "\u202e", "=1+1", "9" * 30]


def damage_text(text, rng):
    """Replace a few tokens, mostly with others of their kind, so that the result often still reads."""
    tokens = TOKEN.findall(text)
    numbers = [i for i, token in enumerate(tokens) if token.isdigit()]
    for _ in range(rng.randint(1, 2)):
        way = rng.random()
        if way < 0.5:
            tokens[rng.choice(numbers)] = str(rng.choice([0, 1, 2, 3, 5, 9, 20, 99, 127, 128, 256]))
        else:
            tokens[rng.randrange(len(tokens))] = rng.choice(tokens if way < 0.8 else ODD_TOKENS)
    return "".join(tokens)


def play_a_little(game, seed):
    assert validate_every_step(game, "random", seed, rows=2) > 0
    exercise(game.new(seed=seed))


@pytest.mark.parametrize("game_id", oh.list_games())
def test_damaged_states(game_id, seed, tmp_path):
    """The conformance suite damages states of the bundled cards; these have random ones."""
    rng, files = np.random.default_rng(seed), {}
    if card_format := FORMATS.get(game_id):
        files = write_pack(card_format, random_pack(card_format, random.Random(seed)), tmp_path)
    game = oh.make(game_id, **files)
    assert_model_agrees(game, "mixed", seed, max_steps=150)
    states = positions(game, 24)
    for damage, tries in (damage_bytes, 10), (damage_json, 2):
        accepted = [damage(state, rng) for state in states * tries]
        assert not all(accepted)


@pytest.mark.parametrize("game_id", FORMATS)
def test_damaged_sheets_and_deck_lists(game_id, seed, tmp_path):
    rng, card_format = random.Random(seed), FORMATS[game_id]
    files = write_pack(card_format, card_format.load(), tmp_path)
    refused = 0
    for path in [files["cards"], files["cards"], files["decks"][0]] * 5:
        original = path.read_text(encoding="utf-8")
        path.write_text(damage_text(original, rng), encoding="utf-8")
        try:
            game = oh.make(game_id, **files)
        except (oh.CardError, oh.DeckError):
            refused += 1
        else:
            play_a_little(game, seed)
        path.write_text(original, encoding="utf-8")
    assert refused


@pytest.mark.parametrize("game_id", FORMATS)
def test_damaged_cards_in_a_saved_state(game_id, seed):
    rng, text = np.random.default_rng(seed), oh.make(game_id).new(seed=seed).to_json()
    refused = 0
    for _ in range(12):
        saved = json.loads(text)
        damage_value([saved["cards"], saved["options"]], rng)
        try:
            state = oh.State.from_json(json.dumps(saved))
        except oh.InvalidState:
            refused += 1
        else:
            exercise(state)
    assert refused


def test_damaged_manifests(seed, tmp_path):
    rng, game = np.random.default_rng(seed), oh.make("morff", deals=1)
    whole = oh.selfplay(game, tmp_path / "data", games=3, seed=seed).replay(2)
    path = tmp_path / "data/manifest.json"
    original, refused = path.read_text(encoding="utf-8"), 0
    for _ in range(60):
        manifest = json.loads(original)
        damage_value([manifest], rng, deep=rng.random() < 0.3)
        path.write_text(json.dumps(manifest), encoding="utf-8")
        try:
            assert oh.Dataset(path.parent).replay(2) == whole
        except oh.OverhandError:
            refused += 1
    assert refused
