import copy
import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

import overhand as oh
import overhand.adapters.openspiel
from tests.adapters.cases import CUT_SHORT, every_game
from tests.support import run_python

SEED_BYTES, SEED = [0, 0, 1, 2], 258


def load(name, **options):
    return pyspiel.load_game(f"overhand_{name}", options)


def dealt(game):
    state = game.new_initial_state()
    for byte in SEED_BYTES:
        state.apply_action(byte)
    return state


def walk(state, seed=0):
    """Play on at random, in place, yielding before each decision."""
    rng = random.Random(seed)
    while not state.is_terminal():
        yield state
        state.apply_action(rng.choice(state.legal_actions()))


def views(state, player):
    return (
        state.information_state_string(player),
        state.information_state_tensor(player),
        state.observation_string(player),
        state.observation_tensor(player),
    )


@every_game
def test_it_passes_random_sim_test(name, options):
    pyspiel.random_sim_test(load(name, **options), num_sims=2, serialize=True, verbose=False)


@every_game
def test_the_chance_nodes_spell_the_seed_of_an_overhand_game(name, options):
    game, twin = load(name, **options), oh.make(name, **options).new(seed=SEED)
    state, observer = dealt(game), make_observation(game)
    for _ in walk(state):
        if len(state.history()) > len(SEED_BYTES):
            twin.step(state.history()[-1])
        player = twin.player
        assert (state.current_player(), state.legal_actions()) == (player, twin.legal_actions())
        assert state.observation_tensor(player) == twin.observe(player).tolist()
    twin.step(state.history()[-1])
    assert (state.to_overhand(), state.returns()) == (twin, twin.returns.tolist())
    assert state.observation_string(0) == twin.render(0)
    observer.set_from(state, 0)
    named = twin.observe(0).view(twin.game.observation_dtype)[0]
    parts = {field: part.astype(np.int8).tobytes() for field, part in observer.dict.items()}
    assert parts == {field: named[field].tobytes() for field in named.dtype.names}


@every_game
def test_a_resampled_state_looks_the_same_and_forgets_the_truth(name, options):
    for step, state in enumerate(walk(dealt(load(name, **options)))):
        for player in range(state.num_players()) if step % 5 == 0 else ():
            world = state.resample_from_infostate(player, lambda: 0.25)
            assert views(world, player) == views(state, player)
            assert world.to_overhand() != state.to_overhand()
            assert world.history() == []
            again = state.resample_from_infostate(player, lambda: 0.5).resample_from_infostate(
                player, lambda: 0.25
            )
            assert again.to_overhand() == world.to_overhand()
            other = (player + 1) % state.num_players()
            assert world.information_state_string(other).endswith(" after " + "0" * 16)


def test_an_information_state_recalls_a_players_own_choices_and_not_anothers_secrets():
    game = load("exara")
    first = dealt(game).current_player()
    plans = []
    for seed in range(30):
        for state in walk(dealt(game), seed):
            if state.current_player() != first:
                plans.append(state)
                break
    assert len({state.information_state_string(1 - first) for state in plans}) == 1
    assert len({state.information_state_string(first) for state in plans}) == len(
        {*map(str, (s.history() for s in plans))}
    )


def test_an_information_state_tells_apart_two_roads_to_one_position():
    game, roads = load("morff", deals=2), {}
    for seed in range(12):
        for state in walk(dealt(game), seed):
            if state.move_number() == len(SEED_BYTES) + 40:
                roads.setdefault(state.to_overhand().key(0), []).append(state.information_state_string(0))
    assert len(roads) < 12, "games with the same score should meet at the second deal"
    assert len({recalled for group in roads.values() for recalled in group}) == 12


@every_game
def test_openspiels_ismcts_plays_it(name, options):
    game, rng = load(name, **options), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng, max_length=10), 1.4, 6, random_state=rng)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.rand))
    state = dealt(game)
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    assert state.returns() == state.to_overhand().returns.tolist()


def test_openspiels_learning_environment_runs_it():
    env = rl_environment.Environment("overhand_morff", deals=1)
    step, decisions = env.reset(), 0
    while not step.last():
        step = env.step([step.observations["legal_actions"][step.current_player()][0]])
        decisions += 1
    assert decisions == 40
    assert len(step.observations["info_state"][0]) == oh.make("morff").observation_size


def test_truncation_can_be_told_from_a_draw():
    name, options = CUT_SHORT
    cut, whole = dealt(load(name, **options)), dealt(load(name, deals=1))
    assert not any(state.truncated for state in (*walk(whole), whole))
    assert sum(not state.truncated for state in walk(cut)) == 40
    assert (cut.truncated, cut.returns()) == (True, [0] * 4)


@every_game
def test_a_copy_continues_identically(name, options):
    state = dealt(load(name, **options))
    state.apply_action(state.legal_actions()[0])
    endings = []
    for twin in state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state)), state:
        list(walk(twin))
        endings.append((twin.to_overhand(), twin.history(), views(twin, 0)))
    assert endings[:3] == [endings[3]] * 3


def test_a_pickled_game_loads_in_a_new_process():
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).to_overhand().fingerprint)"
    done = run_python("-c", code, input=pickle.dumps(load("morff", deals=3)))
    assert done.stdout.decode().strip() == oh.make("morff", deals=3).fingerprint


def test_parameters_are_the_options_of_make():
    trumps = ["red left", "blue"] * 5
    game = pyspiel.load_game(f"overhand_morff(expert=True,trump_deck={';'.join(trumps)})")
    assert game.to_overhand() == oh.make("morff", expert=True, trump_deck=trumps)
    assert load("exara", decks="gale;chorus").to_overhand() == oh.make("exara", decks=("gale", "chorus"))
    with pytest.raises(oh.OptionError, match="deals must be"):
        load("morff", deals=-1)


def test_bad_calls_are_named_and_change_nothing():
    game = load("morff")
    state = game.new_initial_state()
    with pytest.raises(oh.InvalidState, match="chance nodes"):
        state.to_overhand()
    with pytest.raises(oh.IllegalAction, match="from 0 to 255"):
        state.apply_action(256)
    state = dealt(game)
    before = views(state, state.current_player())
    with pytest.raises(oh.IllegalAction, match="not legal"):
        state.apply_action(50)
    assert (views(state, state.current_player()), state.history()) == (before, SEED_BYTES)
    public = pyspiel.IIGObservationType(perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE)
    with pytest.raises(oh.OptionError, match="all that one player knows"):
        make_observation(game, public)
