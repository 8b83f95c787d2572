"""A function with a parameter named `info` is told the game and seat of each row."""

from collections import defaultdict

import gymnasium
import pytest

import overhand as oh
import overhand.adapters.gymnasium

GAME = oh.make("morff", deals=1)


class Remembering:
    """Keeps, for each time that it is seated, the cards that it has seen played."""

    def __init__(self):
        self.sittings = defaultdict(list)

    def __call__(self, observations, masks, info):
        played = observations.view(GAME.observation_dtype)["played"].sum(axis=(1, 2))
        for game, player, first, count in zip(info.game, info.player, info.first, played, strict=True):
            if first:
                self.sittings[game, player].append([])
            self.sittings[game, player][-1].append(count)
        return masks.argmax(axis=1)

    def check(self, games, seats, times=1):
        """A player has a card to play in each of ten tricks."""
        assert set(self.sittings) == {(game, seat) for game in games for seat in seats(game)}
        for sittings in self.sittings.values():
            assert len(sittings) == times
            assert all(sorted(set(counts)) == list(range(0, 40, 4)) for counts in sittings)


def test_the_two_games_of_a_pair_have_their_own_numbers_in_every_batch_of_a_match():
    agent = Remembering()
    oh.match(GAME, agent, "random", games=1030)
    agent.check(range(1030), lambda game: (game % 2, game % 2 + 2))


def test_another_match_tells_that_a_number_is_used_again():
    agent = Remembering()
    for opponent in "random", "greedy":
        oh.match(GAME, agent, opponent, games=4)
    agent.check(range(4), lambda game: (game % 2, game % 2 + 2), times=2)


@pytest.mark.parametrize("call", ["simulate", "selfplay"])
def test_a_game_is_known_by_its_index_and_no_other_is_asked_about(call, tmp_path):
    agent = Remembering()
    if call == "simulate":
        oh.simulate(GAME, agent=agent, games=6)
    else:
        oh.selfplay(GAME, tmp_path, agent=agent, games=6, shard_size=4)
    agent.check(range(6), lambda game: range(4))


def test_an_opponent_in_gymnasium_is_told_of_each_new_episode():
    agent = Remembering()
    envs = gymnasium.make_vec("overhand/morff-v0", num_envs=3, opponent=agent, player=0, deals=1)
    for seed in range(2):
        _, info = envs.reset(seed=seed)
        for _ in range(3):
            *_, info = envs.step(info["action_mask"].argmax(axis=1))
    assert all(len(sittings) == 2 for sittings in agent.sittings.values())
    assert set(agent.sittings) == {(row, seat) for row in range(3) for seat in (1, 2, 3)}


def test_act_tells_the_rows():
    told, batch = [], GAME.batch(5)

    def agent(observations, masks, *, info):
        told.append(info)
        return masks.argmax(axis=1)

    oh.act(batch, agent, where=[1, 4])
    [info] = told
    assert (info.game.tolist(), info.first.tolist()) == ([1, 4], [False, False])
    assert (info.player == batch.player[[1, 4]]).all()


def test_another_third_parameter_is_left_alone():
    def agent(observations, masks, temperature=None):
        assert temperature is None
        return masks.argmax(axis=1)

    assert oh.simulate(GAME, agent=agent, games=2).games == 2
