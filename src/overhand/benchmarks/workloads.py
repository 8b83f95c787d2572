"""The work that is timed. Each piece is fixed by its game, so its checksum changes only if play does."""

import tempfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import overhand as oh
from overhand._core.batch import child_keys
from overhand.agents.policies import native_policy
from overhand.benchmarks.timing import Workload
from overhand.engine.internals import definition_of, rows_of

SEED = 1
BATCH_ROWS = 4096
BATCH_STEPS = 80
STARTS = 16
"""How many different positions rollouts and searches start from."""
MID_GAME_ROOTS = 32
DECISIONS_WRITTEN = 400_000


class Job(NamedTuple):
    run: Workload
    checksum: str
    decisions: float = 0
    """In each rollout or game, on average."""
    forced: float = 0
    """The share of those that had one legal action."""


def checksum(*results: Any) -> str:
    return f"{zlib.crc32(b''.join(np.asarray(result).tobytes() for result in results)):08x}"


def _job(work: Callable[[], object], units: int, *facts: Any) -> Job:
    def run() -> int:
        work()
        return units

    return Job(run, *facts)


def _steps(batch: oh.Batch, policy: str | oh.Policy) -> Iterator[NDArray[np.int64]]:
    """Each step's actions, before they are taken."""
    native, keys = native_policy(batch.game, policy, blind=False), child_keys(SEED, 0, len(batch))
    decisions = np.zeros(len(batch), np.int64)
    while not batch.done.all():
        actions = native.choose(rows_of(batch), keys, decisions)
        yield actions
        batch.step(actions)
        decisions += 1


def _length(game: oh.Game, policy: str | oh.Policy) -> tuple[float, float]:
    """Roughly how many decisions a game has, and the share that are forced."""
    batch = game.batch(64, seed=SEED)
    choices = np.concatenate([batch.legal_mask().sum(axis=1) for _ in _steps(batch, policy)])
    return (choices > 0).sum() / len(batch), float((choices == 1).sum() / (choices > 0).sum())


def _fitting(game: oh.Game, policy: str | oh.Policy, length: float) -> int:
    """How many games make a call long enough to time: some 50 ms."""
    in_lanes = policy == "random" and definition_of(game).lane_kernel is not None
    return max(STARTS, round((40e6 if in_lanes else 1e6) / length))


def whole_games(game: oh.Game, *, threads: int = 1) -> Job:
    length, forced = _length(game, game.default_policy)
    games = 4 * _fitting(game, game.default_policy, length)

    def work() -> oh.Tally:
        return oh.simulate(game, games=games, seed=SEED, threads=threads)

    tally = work()
    return _job(work, games, checksum(tally.wins, tally.decisions), tally.decisions / games, forced)


def rollouts(game: oh.Game, policy: str | oh.Policy = "random") -> Job:
    """From new games."""
    starts = game.batch(STARTS, seed=SEED)
    length, forced = _length(game, policy)
    n = _fitting(game, policy, length) // STARTS

    def work() -> oh.Rollouts:
        return oh.rollout(starts, n=n, policy=policy, seed=SEED, threads=1)

    result = work()
    decisions = result.decisions.sum()
    return _job(work, n * STARTS, checksum(result.scores, decisions), decisions / (n * STARTS), forced)


def _script(batch: oh.Batch, steps: int) -> list[tuple[NDArray[np.int64], NDArray[np.bool_] | None]]:
    """Play on, starting a new game in each row that ends; return each step's actions and those rows."""
    native, script = native_policy(batch.game, batch.game.default_policy, blind=False), []
    for step in range(steps):
        actions = native.choose(
            rows_of(batch), child_keys(step, 0, len(batch)), np.zeros(len(batch), np.int64)
        )
        batch.step(actions)
        script.append((actions, batch.done if batch.done.any() else None))
        batch.reset(where=batch.done)
    return script


def _stepping(game: oh.Game, read: Callable[[oh.Batch], Sequence[Any]]) -> Job:
    """`step` and `read` from Python, with the dealing of new games."""
    start = game.batch(BATCH_ROWS, seed=SEED)
    _script(start, BATCH_STEPS)  # past the openings
    script = _script(end := start.clone(), BATCH_STEPS)

    def work() -> None:
        batch = start.clone()
        for actions, ended in script:
            batch.step(actions)
            if ended is not None:
                batch.reset(where=ended)
            read(batch)

    return _job(work, BATCH_ROWS * BATCH_STEPS, checksum(*read(end)))


def batch_steps(game: oh.Game) -> Job:
    """With `observe` and `legal_mask`."""
    first = game.batch(BATCH_ROWS)
    observations, masks = first.observe(), first.legal_mask()
    return _stepping(game, lambda batch: (batch.observe(out=observations), batch.legal_mask(out=masks)))


def sparse_steps(game: oh.Game) -> Job:
    """With `features` and `legal_actions`."""
    first = game.batch(BATCH_ROWS)
    features, legal = first.features(), first.legal_actions()

    def read(batch: oh.Batch) -> Sequence[Any]:
        seen, allowed = batch.features(out=features), batch.legal_actions(out=legal)
        return seen.offsets, seen.indices, seen.values, allowed.offsets, allowed.indices

    return _stepping(game, read)


def search_roots(game: oh.Game, count: int) -> oh.Batch:
    """New games, played on to the first decision that is a real choice."""
    roots = game.batch(count, seed=SEED)
    while (forced := roots.legal_mask().sum(axis=1) == 1).any():
        waiting = roots[forced]
        waiting.step(waiting.legal_mask().argmax(axis=1))
        roots[forced] = waiting
    return roots


def mid_game_roots(game: oh.Game, count: int) -> oh.Batch:
    """A real choice from each of so many games under `greedy`, from a quarter to three quarters through."""
    batch, roots = game.batch(count, seed=SEED), search_roots(game, count)
    lengths = sum(actions >= 0 for actions in _steps(batch.clone(), "greedy"))
    wanted = lengths * np.linspace(0.25, 0.75, count)
    for step, _ in enumerate(_steps(batch, "greedy")):
        due = (step <= wanted) & (batch.legal_mask().sum(axis=1) > 1)
        roots[due] = batch[due]
    return roots


def simulations(roots: oh.Batch, agent: oh.MCTS) -> Job:
    def work() -> oh.Search:
        return oh.search(roots, agent, seed=SEED, threads=1)

    visits = work().visits
    return _job(work, int(visits.sum()), checksum(visits))


def search(game: oh.Game) -> Job:
    """Searches of 1,000 simulations, each with one rollout under the default policy."""
    return simulations(search_roots(game, 4), oh.MCTS(simulations=1000, policy=game.default_policy))


def default_search(game: oh.Game) -> Job:
    """What a user of `mcts:200` gets."""
    return simulations(mid_game_roots(game, MID_GAME_ROOTS), oh.MCTS(simulations=200))


def writing(game: oh.Game, games: int, agent: str, **options: Any) -> Job:
    """Self-play to a temporary folder, in positions."""

    def write(out: str) -> "oh.Dataset":
        return oh.selfplay(game, out, games=games, agent=agent, seed=SEED, threads=1, **options)

    def work() -> None:
        with tempfile.TemporaryDirectory() as out:
            write(out)

    with tempfile.TemporaryDirectory() as out:
        dataset = write(out)
        return _job(work, dataset.positions, checksum(dataset.positions, dataset.record(games - 1).actions))


def random_writing(game: oh.Game, **options: Any) -> Job:
    return writing(game, round(DECISIONS_WRITTEN / _length(game, "random")[0]), "random", **options)


def in_decisions(job: Job) -> Job:
    return job._replace(run=lambda: round(job.run() * job.decisions))


def short_game(game_id: str, **cards: Any) -> oh.Game:
    return oh.make(game_id, **cards, **definition_of(oh.make(game_id)).bench_options)


class Kind(NamedTuple):
    unit: str
    """The peer's, in which its speed is given."""
    make: Callable[..., oh.Game]
    work: Callable[[oh.Game], Job]

    def job(self, game_id: str, **cards: Any) -> Job:
        return self.work(self.make(game_id, **cards))


KINDS = {
    "games": Kind("R", oh.make, whole_games),
    "rollouts": Kind("R", short_game, rollouts),
    "greedy_rollouts": Kind("R", short_game, lambda game: rollouts(game, "greedy")),
    "decisions": Kind("D", short_game, lambda game: in_decisions(rollouts(game))),
    "batch_steps": Kind("O", short_game, batch_steps),
    "sparse_steps": Kind("O", short_game, sparse_steps),
    "simulations": Kind("S", short_game, search),
    "default_search": Kind("S", oh.make, default_search),
    "selfplay": Kind("O", oh.make, random_writing),
    "compact_selfplay": Kind("O", oh.make, lambda game: random_writing(game, compact=True)),
}
