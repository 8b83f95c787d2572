"""`selfplay`: working out which shards are still to play, and having them played."""

from __future__ import annotations

import math
import warnings
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from overhand.agents.interface import GAMES_PER_BATCH, Agent
from overhand.agents.mcts import MCTS
from overhand.agents.resolving import AgentLike, prepare
from overhand.agents.search_agent import SearchAgent
from overhand.arena.playing import in_batches
from overhand.arena.simulation import simulate_range
from overhand.cluster.local import side_by_side
from overhand.cluster.ray_tasks import Cluster, connect
from overhand.datasets import probe, shards
from overhand.datasets.dataset import Dataset
from overhand.datasets.folder import locked
from overhand.datasets.manifest import Manifest
from overhand.datasets.recording import Recipe
from overhand.engine.checks import MAX_COUNT, checked_seed, file_path, require_progress, whole_number
from overhand.engine.game import FilePath, Game, require_game, restore
from overhand.engine.internals import definition_of, recipe_of
from overhand.engine.threads import Progress, thread_count
from overhand.errors import DatasetError, OptionError

DEFAULT_OPENING = 30
MAX_SHARD_SIZE = 2**14
_WORTH_A_FILE = 16
_DECISIONS_PER_SHARD = 2**20
"""A shard is held in memory until it is written, at some hundred bytes for each decision."""
_SAMPLE_GAMES = 8
_SEARCH_PER_SHARD = 2**23
"""Games × simulations × state bytes, as a rough cost. A cheap search needs more games to hide each step's
trip to Python, and a kill then still costs only seconds."""


def selfplay(
    game: Game,
    out: FilePath,
    /,
    *,
    games: int = 100_000,
    agent: AgentLike = None,
    seed: int = 0,
    temperature: float | None = None,
    opening: int | None = None,
    noise: float | None = None,
    forced: bool = False,
    shard_size: int | None = None,
    threads: int | None = None,
    ray: str | None = None,
    progress: Progress | None = None,
) -> Dataset:
    """Play games 0 to `games` - 1 of a seed into a folder, bar those that it holds already.

    A search draws its first `opening` decisions (30) at a `temperature` (1) if either is given, and has
    `noise` at its root. `forced` keeps the positions with one legal action. `shard_size`, `threads` and
    the address of a `ray` cluster do not change the rows. `progress` is told how many games are done.
    """
    game, path = require_game(game), file_path("out", out).absolute()
    game = _under_its_rules(game, path)
    games = whole_number("games", games, 1, MAX_COUNT)
    seed = checked_seed(seed)
    if not isinstance(forced, bool):
        raise OptionError("forced must be True or False.")
    require_progress(progress)
    if shard_size is not None:
        shard_size = whole_number("shard_size", shard_size, 1, MAX_SHARD_SIZE)
    ready, opening, temperature = _exploring(prepare(game, agent), opening, temperature, noise)
    choices = {"seed": seed, "opening": opening, "temperature": temperature, "forced": forced}
    wanted = Manifest.describe(game, agent=ready.settings, **choices, agent_answers=probe.answers(ready))

    with ExitStack() as stack:
        cluster = stack.enter_context(connect(ray, threads))
        threads = cluster.threads if cluster else thread_count(threads)
        folder = stack.enter_context(locked(path, wanted))
        recipe = Recipe(ready, seed, opening, temperature, forced, folder.manifest.checksum)

        present, damaged = folder.survey()
        # No checksum covers the manifest's count, so it is believed only as far as the shards reach.
        total = max(games, min(folder.manifest.games, present[-1].stop if present else 0))
        missing = list(shards.gaps(present, total))
        to_play = sum(map(len, (*damaged, *missing)))
        size = shard_size or _shard_size(ready, to_play, threads, cluster)
        parts = chain(damaged, *(in_batches(gap, size) for gap in missing))
        done = games - to_play

        def report(more: int) -> None:
            if progress:
                progress(max(0, done + more))

        report(0)
        if cluster:
            results = cluster.map(game, partial(recipe.files, threads=threads), parts)
            finished = ((part, files) for part, files, _ in stack.enter_context(closing(results)))
        elif ready.native and threads > 1:  # the work is then mostly compressing, which is not shared out
            one_each = side_by_side(partial(recipe.files, threads=1), parts, threads)
            finished = stack.enter_context(closing(one_each))
        else:
            finished = ((part, recipe.files(part, threads=threads, progress=report)) for part in parts)
        for shard, files in finished:
            folder.add(shard, files)
            done += len(shard)
            report(0)
        folder.finish(total)
        return Dataset(path)


def _under_its_rules(game: Game, path: Path) -> Game:
    """A dataset that was begun under older rules goes on under them, so that the same call resumes it."""
    try:
        stored = Manifest.read(path).settings
    except DatasetError:  # there is none yet, or `locked` will say what is wrong with it
        return game
    version = stored["rules_version"]
    if (
        stored["game"] != game.id
        or version >= game.version
        or version not in definition_of(game).older_versions
    ):
        return game
    warnings.warn(
        f"{path} was begun under version {version} of the rules of {game.id}, so it goes on under those. "
        f"Choose another folder to play by version {game.version}.",
        stacklevel=3,
    )
    return restore(recipe_of(game) | {"rules_version": version})


def _exploring(
    agent: Agent, opening: int | None, temperature: float | None, noise: float | None
) -> tuple[Agent, int, float]:
    """The agent with its noise, and the length and temperature of its opening, both 0 if it has none."""
    if opening is None and temperature is None and noise is None:
        return agent, 0, 0.0
    if not isinstance(agent, SearchAgent):
        raise OptionError(
            f"temperature, opening and noise need a search, such as mcts:200, not {agent.name}."
        )
    if noise is not None:
        agent = SearchAgent(agent.game, replace(agent.search, noise=noise))
    if opening is None and temperature is None:
        return agent, 0, 0.0
    opening = whole_number("opening", DEFAULT_OPENING if opening is None else opening, 0, MAX_COUNT)
    temperature = MCTS(temperature=1 if temperature is None else temperature).temperature  # which checks it
    return (agent, opening, temperature) if opening and temperature else (agent, 0, 0.0)


def _shard_size(agent: Agent, games: int, threads: int, cluster: Cluster | None) -> int:
    """The agent's own best, or less if the games are long or some threads would have no shard to play."""
    best = agent.batch_size(threads)
    if isinstance(agent, SearchAgent) and agent.search.simulations and not agent.calls_python:
        affordable = _SEARCH_PER_SHARD // (agent.search.simulations * agent.game.dtype.itemsize)
        best = max(best, min(GAMES_PER_BATCH, affordable))
    at_once = cluster.slots if cluster else threads if agent.native else 1
    sample = simulate_range(prepare(agent.game, "random"), 0, range(_SAMPLE_GAMES), 1)
    fitting = max(1, _DECISIONS_PER_SHARD * _SAMPLE_GAMES // max(1, sample.decisions))
    return min(best, fitting, max(_WORTH_A_FILE, math.ceil(games / at_once)))
