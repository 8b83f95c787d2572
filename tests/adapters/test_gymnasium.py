import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import overhand as oh
import overhand.adapters.gymnasium
from overhand.agents.resolving import prepare
from overhand.arena.playing import play_games
from tests.adapters.cases import CUT_SHORT, any_legal, every_game

SEARCH = oh.MCTS(simulations=3, policy="random")


def make(name, **arguments):
    return gymnasium.make(f"overhand/{name}-v0", **arguments)


def make_vec(name, num_envs=4, **arguments):
    return gymnasium.make_vec(f"overhand/{name}-v0", num_envs, **arguments)


def highest(observations, masks):
    return masks.shape[-1] - 1 - masks[..., ::-1].argmax(axis=-1)


@oh.policy
def outside_the_rules(state, tables, legal, rng):
    return -5


def play_out(env, seed=0):
    """Finish the episode at random, and return each step's result."""
    rng, steps = np.random.default_rng(seed), []
    while not (steps and any(steps[-1][2:4])):
        steps.append(env.step(any_legal(env.unwrapped.action_masks(), rng)))
    return steps


def run(envs, steps, seed=0):
    rng = np.random.default_rng(seed)
    return [envs.step(any_legal(envs.unwrapped.action_masks(), rng)) for _ in range(steps)]


@every_game
@pytest.mark.filterwarnings("error::UserWarning")
def test_it_passes_check_env(name, options):
    check_env(make(name, render_mode="ansi", **options).unwrapped)


@every_game
@pytest.mark.parametrize("opponent", ["random", SEARCH, highest], ids=["policy", "search", "function"])
def test_an_episode_is_one_seats_view_of_the_game_that_the_arena_plays(name, options, opponent):
    game, seat = oh.make(name, **options), 1
    agents = [prepare(game, opponent)] * game.num_players
    agents[seat] = prepare(game, "random")
    turns = []
    last = play_games(agents, 5, range(1), threads=1, on_step=turns.append).batch[0]
    own = [(turn.batch[0], turn.choices.action[0]) for turn in turns if turn.batch.player[0] == seat]

    env = make(name, opponent=opponent, player=seat, render_mode="ansi", **options)
    observation, info = env.reset(seed=5)
    kept, expected, outcome = [], [], [0, False, False]
    for state, action in own:
        assert outcome == [0, False, False]
        assert env.render() == state.render(seat)
        kept.append((observation, info))
        public = {"action_mask": state.legal_mask(), "player": seat, "illegal_action": False}
        expected.append((state.observe(seat), public))
        observation, *outcome, info = env.step(action)
    np.testing.assert_equal(kept, expected)
    assert outcome == [last.returns[seat], not last.truncated, last.truncated]
    assert np.array_equal(observation, last.observe(seat))
    assert info["end_reason"] == last.end_reason
    assert not info["action_mask"].any()


def test_greedy_plays_every_other_seat():
    env, game = make("morff", opponent="greedy", player=2, deals=1), oh.make("morff", deals=1)
    env.reset(seed=5)
    while not (step := env.step(highest(None, env.unwrapped.action_masks())))[2]:
        pass
    agents = [prepare(game, agent) for agent in ("greedy", "greedy", highest, "greedy")]
    last = play_games(agents, 5, range(1), threads=1).batch[0]
    assert np.array_equal(step[0], last.observe(2))


def test_a_truncated_episode_has_no_result():
    name, options = CUT_SHORT
    env = make(name, **options)
    env.reset(seed=1)
    steps = play_out(env)
    assert [step[1:4] for step in steps] == [(0, False, False)] * 9 + [(0, False, True)]
    assert steps[-1][4]["end_reason"] == "max_deals"
    with pytest.raises(oh.IllegalAction, match="episode is over"):
        env.step(0)


def test_seats_are_drawn_evenly_and_afresh_for_each_episode():
    envs = make_vec("morff", 2000)
    first, second = (envs.reset(seed=seed)[1]["player"] for seed in (1, None))
    assert np.bincount(4 * first + second, minlength=16).min() > 2000 / 16 * 0.7


def test_environments_without_a_seed_differ():
    observations = [*make_vec("morff").reset()[0], make("morff").reset()[0], make("morff").reset()[0]]
    assert len({observation.tobytes() for observation in observations}) == 6


@pytest.mark.parametrize("action", [50, -1, 10**9])  # a bid, in a game with no bidding
def test_an_illegal_action_loses(action):
    env = make("morff")
    before, _ = env.reset(seed=1)
    observation, *outcome, info = env.step(action)
    assert outcome == [-1, True, False]
    assert (info["illegal_action"], info["end_reason"]) == (True, "illegal_action")
    assert np.array_equal(observation, before)
    assert not env.reset()[1]["illegal_action"]


def test_on_request_an_illegal_action_raises_and_nothing_moves():
    envs, twin = (make_vec("morff", on_illegal="raise") for _ in range(2))
    actions = envs.reset(seed=1)[1]["action_mask"].argmax(axis=1)
    twin.reset(seed=1)
    with pytest.raises(oh.IllegalAction, match=r"Row 3: Action 50 \(bid 10\) is not legal"):
        envs.step([*actions[:3], 50])
    np.testing.assert_equal(run(envs, 3), run(twin, 3))

    env = make("morff", on_illegal="raise")
    env.reset(seed=1)
    with pytest.raises(oh.IllegalAction, match="not legal"):
        env.step(50)


def unmasked(info):
    """An info with None in the rows that lack a key, where Gymnasium promises nothing."""
    if isinstance(info, dict):
        return {key: _present(info, key) for key in info if not key.startswith("_")}
    return info


def _present(info, key):
    if isinstance(info[key], dict):
        return unmasked(info[key]), info[f"_{key}"]
    return info[key].dtype, [
        value if has else None for value, has in zip(info[key], info[f"_{key}"], strict=True)
    ]


@every_game
@pytest.mark.parametrize("mode", AutoresetMode)
def test_the_vector_environment_equals_a_loop_of_single_ones(name, options, mode):
    assert_equals_a_loop(name, options, mode)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("steps", [1, 4, 10])  # the last step of the deal is the tenth
def test_so_it_does_under_a_limit_on_steps(steps, mode):
    assert_equals_a_loop("morff", {"deals": 1, "max_episode_steps": steps}, mode)


def test_the_action_after_the_limit_is_ignored():
    envs = make_vec("morff", max_episode_steps=1, on_illegal="raise")
    envs.reset(seed=1)
    assert run(envs, 1)[0][3].all()
    assert not envs.step([50] * 4)[3].any()


def test_a_partial_reset_flags_only_its_own_rows():
    envs = make_vec("morff", autoreset_mode="Disabled")
    envs.reset(seed=1)
    envs.step([50] * 4)
    info = envs.reset(options={"reset_mask": np.arange(4) < 1})[1]
    flags = {key: rows.tolist() for key, rows in info.items() if key.startswith("_")}
    assert flags == {
        key: [True, False, False, False] for key in ("_action_mask", "_player", "_illegal_action")
    }


def assert_equals_a_loop(name, options, mode):
    native = make_vec(name, 3, autoreset_mode=mode, **options)
    loop = make_vec(name, 3, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **options)
    assert native.metadata["autoreset_mode"] is mode
    assert (native.observation_space, native.action_space) == (loop.observation_space, loop.action_space)
    ours, theirs = [native.reset(seed=3)], [loop.reset(seed=3)]
    rng, ends = np.random.default_rng(0), np.zeros(3, int)
    while ends.min() < 3:
        masks = native.action_masks()
        actions = any_legal(masks, rng)
        if len(ours) % 7 == 0:
            actions[0] = masks[0].argmin()
        ours.append(native.step(actions))
        theirs.append(loop.step(actions))
        ended = ours[-1][2] | ours[-1][3]
        ends += ended
        if mode is AutoresetMode.DISABLED and ended.any():
            ours.append(native.reset(options={"reset_mask": ended}))
            theirs.append(loop.reset(options={"reset_mask": ended}))
    for mine, reference in zip(ours, theirs, strict=True):
        np.testing.assert_equal([*map(unmasked, mine)], [*map(unmasked, reference)])


def test_gymnasiums_statistics_count_whole_episodes():
    envs = RecordEpisodeStatistics(make_vec("morff", deals=1))
    envs.reset(seed=1)
    run(envs, 33)
    assert list(envs.length_queue) == [10] * 12


@every_game
def test_a_copy_continues_identically(name, options):
    env, envs = make(name, opponent=SEARCH, **options), make_vec(name, **options)
    env.reset()
    envs.reset()
    run(envs, 3)
    futures = [
        [play_out(one), one.reset(), run(many, 30)]
        for one, many in (copy.deepcopy((env, envs)), pickle.loads(pickle.dumps((env, envs))), (env, envs))
    ]
    np.testing.assert_equal(futures[:2], [futures[2]] * 2)


def test_after_the_opponent_fails_the_learner_cannot_move_for_it():
    envs = make_vec("morff", 8, opponent=outside_the_rules)
    with pytest.raises(oh.IllegalAction, match="outside_the_rules chose badly"):
        envs.reset(seed=1)
    for call in envs.action_masks, envs.render, lambda: envs.step([0] * 8):
        with pytest.raises(oh.InvalidState, match="call reset"):
            call()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"player": 4}, "player must be a whole number from 0 to 3"),
        ({"opponent": "gready"}, "Did you mean 'greedy'"),
        ({"on_illegal": "loose"}, "Did you mean 'lose'"),
        ({"autoreset_mode": "same_step"}, "Did you mean 'SameStep'"),
        ({"deal": 1}, "Did you mean 'deals'"),
        ({"max_episode_steps": 0}, "max_episode_steps must be"),
        ({"num_envs": 0}, "num_envs must be"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(oh.OptionError, match=message):
        make_vec("morff", **arguments)


def test_bad_calls_are_named():
    envs = make_vec("morff", autoreset_mode="Disabled")
    with pytest.raises(oh.InvalidState, match="Reset every environment"):
        envs.reset(options={"reset_mask": np.arange(4) < 2})
    with pytest.raises(oh.OptionError, match="reset_mask must be 4 booleans"):
        envs.reset(options={"reset_mask": [0, 1]})
    with pytest.raises(oh.OptionError, match="need as many seeds"):
        envs.reset(seed=[1, 2])
    assert np.array_equal(envs.reset(seed=[1, 2, 3, 4])[0], envs.reset(seed=1)[0])
    with pytest.raises(oh.IllegalAction, match="whole numbers"):
        envs.step([0.5] * 4)
    envs.step([50] * 4)
    with pytest.raises(oh.IllegalAction, match="Row 0 is over"):
        envs.step([50] * 4)
