"""Law 2: a seed, an index and the actions fix a game."""

import numpy as np

from overhand._core.batch import child_keys
from overhand._core.engine import child
from overhand.agents.policies import native_policy
from overhand.agents.rollout import rollout
from overhand.arena.simulation import simulate
from overhand.engine.batch import Batch
from overhand.engine.game import Game
from overhand.engine.internals import rows_of
from overhand.engine.keys import Purpose, seed_key
from overhand.testing.checks import law, require, require_same_rows
from overhand.testing.samples import actions_of, histories, positions, replay

_BUILT_IN = ("random", "greedy")


@law(2)
def a_game_is_its_row_of_any_batch(game: Game) -> None:
    small, large = game.batch(3, seed=5), game.batch(40, seed=5)
    require(small == large[:3], "the size of a batch changes its games", small[0])
    for index in 0, 1, 39:
        require(game.new(seed=5, index=index) == large[index], "one seed starts two games", large[index])


@law(2)
def simulate_plays_the_games_that_stepping_does(game: Game) -> None:
    for policy in _BUILT_IN:
        games = [actions_of(game, policy, seed=3, index=index) for index in range(3)]
        ends = game.batch(3, seed=3)
        for step in range(max(map(len, games))):
            ends.step([actions[step] if step < len(actions) else -1 for actions in games])
        tally = simulate(game, games=3, agent=policy, seed=3)
        stepped = sum(map(len, games)), (ends.returns > 0).sum(axis=0).tolist(), ends.truncated.sum()
        same = (tally.decisions, tally.wins.tolist(), tally.truncated) == stepped
        require(same, f"simulate plays other {policy} games than stepping does", game.new(seed=3))


@law(2)
def a_rollout_from_any_position_plays_the_game_that_stepping_does(game: Game) -> None:
    """A game's own playout must pick up an action that is half made."""
    for policy in _BUILT_IN:
        require_rollouts_match_steps(Batch.of(positions(game)), policy)


def require_rollouts_match_steps(start: Batch, policy: str = "random") -> None:
    """One rollout from each row of a batch, against the same games played a step at a time."""
    parents = child_keys(seed_key(5, Purpose.ROLLOUTS), 0, len(start)).tolist()
    array = start.states.copy()
    array["_key"] = keys = np.array([child(key, 0) for key in parents], np.uint64)
    batch, decisions = start.game.load(array), np.zeros(len(start), np.int64)
    native = native_policy(start.game, policy, blind=False)
    while not batch.done.all():
        actions = native.choose(rows_of(batch), keys, decisions)
        decisions += ~batch.done
        batch.step(actions)
    result = rollout(start, n=1, policy=policy, seed=5)
    for found, expected in (
        (result.scores, batch.scores),
        (result.returns, batch.returns),
        (result.decisions, decisions),
    ):
        require_same_rows(found, expected, "a rollout plays another game than stepping does", start)


@law(2)
def threads_and_batch_size_change_no_result(game: Game) -> None:
    batch = Batch.of(positions(game, 18))
    before = batch.clone()
    for policy in _BUILT_IN:
        for viewer in None, batch.player:
            one = rollout(batch, n=8, policy=policy, viewer=viewer, seed=4, threads=1)
            many = rollout(batch, n=8, policy=policy, viewer=viewer, seed=4, threads=3)
            few = rollout(
                batch[:5], n=8, policy=policy, viewer=None if viewer is None else viewer[:5], seed=4
            )
            for name, expected in vars(one).items():
                require_same_rows(getattr(many, name), expected, "threads change a rollout", before)
                require_same_rows(getattr(few, name), expected[:5], "other rows change a rollout", before)
    require_same_rows(rows_of(batch), rows_of(before), "a rollout changes the state that it is given", before)


@law(2)
def events_change_nothing(game: Game) -> None:
    for seed, actions in [*histories(game), (6, actions_of(game, "mixed", seed=6))]:
        states = list(replay(game, seed, actions))
        for before, action, expected in zip(states, actions, states[1:], strict=False):
            state = before.clone()
            state.step(action, events=True)
            require(state == expected, f"asking for events changes {game.action_name(action)!r}", before)
