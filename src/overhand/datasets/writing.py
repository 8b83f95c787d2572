"""`selfplay`: working out which shards are still to play, and having them played."""

from __future__ import annotations

import math
import warnings
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, cast

from overhand.agents.interface import GAMES_PER_BATCH, Agent
from overhand.agents.mcts import LATEST_VERSION, MCTS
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

Agents = tuple[Agent, ...]
"""One for all the seats, or one for each team."""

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
    agent: AgentLike | Sequence[AgentLike] = None,
    seed: int = 0,
    temperature: float | None = None,
    opening: int | None = None,
    noise: float | None = None,
    forced: bool = False,
    compact: bool = False,
    shard_size: int | None = None,
    threads: int | None = None,
    ray: str | None = None,
    progress: Progress | None = None,
) -> Dataset:
    """Play games 0 to `games` - 1 of a seed into a folder, bar those that it holds already.

    `agent` plays every seat, or is a list with one for each team. A search draws its first `opening`
    decisions (30) at a `temperature` (1) if either is given, and has `noise` at its root. `forced` keeps the
    positions with one legal action. A `compact` dataset stores no positions, and rebuilds them as it is read.
    `shard_size`, `threads` and the address of a `ray` cluster do not change the rows. `progress` is told how
    many games are done.
    """
    game, path = require_game(game), file_path("out", out).absolute()
    game = _under_its_rules(game, path)
    games = whole_number("games", games, 1, MAX_COUNT)
    seed = checked_seed(seed)
    for name, flag in ("forced", forced), ("compact", compact):
        if not isinstance(flag, bool):
            raise OptionError(f"{name} must be True or False.")
    require_progress(progress)
    if shard_size is not None:
        shard_size = whole_number("shard_size", shard_size, 1, MAX_SHARD_SIZE)
    ready = _under_its_search(_prepared(game, agent), path)
    ready, opening, temperature = _exploring(ready, opening, temperature, noise)
    choices = {"seed": seed, "opening": opening, "temperature": temperature, "forced": forced}
    if compact:  # the full kind has no such key, so that its checksum is the same in every release
        choices["compact"] = True
    wanted = Manifest.describe(game, agent=_settings(ready), **choices, agent_answers=probe.answers(ready))

    with ExitStack() as stack:
        cluster = stack.enter_context(connect(ray, threads))
        threads = cluster.threads if cluster else thread_count(threads)
        folder = stack.enter_context(locked(path, wanted))
        recipe = Recipe(ready, seed, opening, temperature, forced, compact, folder.manifest.checksum)

        present, damaged = folder.survey()
        # No checksum covers the manifest's count, so it is believed only as far as the shards reach.
        total = max(games, min(folder.manifest.games, present[-1].stop if present else 0))
        missing = list(shards.gaps(present, total))
        to_play = sum(map(len, (*damaged, *missing)))
        size = shard_size or _shard_size(recipe, to_play, threads, cluster)
        parts = chain(damaged, *(in_batches(gap, size) for gap in missing))
        done = games - to_play

        def report(more: int) -> None:
            if progress:
                progress(max(0, done + more))

        report(0)
        if cluster:
            results = cluster.map(game, partial(recipe.files, threads=threads), parts)
            finished = ((part, files) for part, files, _ in stack.enter_context(closing(results)))
        elif recipe.native and threads > 1:  # such a shard is played and compressed by one thread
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


def _stored(path: Path) -> dict[str, Any] | None:
    """The settings of the dataset that is there already."""
    try:
        return Manifest.read(path).settings
    except DatasetError:  # there is none yet, or `locked` will say what is wrong with it
        return None


def _under_its_search(agents: Agents, path: Path) -> Agents:
    """A dataset goes on under the version of the search that began it, unless another is asked for."""
    if (stored := _stored(path)) is None:
        return agents

    def pinned(agent: Agent, begun: dict[str, Any]) -> Agent:
        version = begun.get("version", 1)
        is_open = isinstance(agent, SearchAgent) and agent.search.version is None and begun["kind"] == "mcts"
        if not is_open or version not in range(1, LATEST_VERSION):
            return agent
        return SearchAgent(agent.game, replace(cast(SearchAgent, agent).search, version=version))

    each = stored["agent"].get("agents", [stored["agent"]])
    return tuple(map(pinned, agents, each)) if len(each) == len(agents) else agents


def _under_its_rules(game: Game, path: Path) -> Game:
    """A dataset that was begun under older rules goes on under them, so that the same call resumes it."""
    if (stored := _stored(path)) is None:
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


def _prepared(game: Game, agent: AgentLike | Sequence[AgentLike]) -> Agents:
    named = list(agent) if isinstance(agent, list | tuple) else [agent]
    if len(named) not in (1, teams := len(set(game.teams))):
        raise OptionError(f"Give one agent, or one for each of the {teams} teams, not {len(named)}.")
    alike = all(one == named[0] for one in named)
    return tuple(prepare(game, cast(AgentLike, one)) for one in (named[:1] if alike else named))


def _settings(agents: Agents) -> dict[str, Any]:
    each = [agent.settings for agent in agents]
    return {"kind": "teams", "agents": each} if len(each) > 1 else each[0]


def _exploring(
    agents: Agents, opening: int | None, temperature: float | None, noise: float | None
) -> tuple[Agents, int, float]:
    """The agents with their noise, and the length and temperature of a search's opening, both 0 if none."""
    if opening is None and temperature is None and noise is None:
        return agents, 0, 0.0
    if not any(isinstance(agent, SearchAgent) for agent in agents):
        names = " and ".join(agent.name for agent in agents)
        raise OptionError(f"temperature, opening and noise need a search, such as mcts:200, not {names}.")
    if noise is not None:
        agents = tuple(
            SearchAgent(one.game, replace(one.search, noise=noise)) if isinstance(one, SearchAgent) else one
            for one in agents
        )
    if opening is None and temperature is None:
        return agents, 0, 0.0
    opening = whole_number("opening", DEFAULT_OPENING if opening is None else opening, 0, MAX_COUNT)
    temperature = MCTS(temperature=1 if temperature is None else temperature).temperature  # which checks it
    return (agents, opening, temperature) if opening and temperature else (agents, 0, 0.0)


def _shard_size(recipe: Recipe, games: int, threads: int, cluster: Cluster | None) -> int:
    """The agents' own best, or less if the games are long or some threads would have no shard to play."""
    best = min(_best_batch(agent, threads) for agent in recipe.agents)
    at_once = cluster.slots if cluster else threads if recipe.native else 1
    sample = simulate_range(prepare(recipe.agents[0].game, "random"), 0, range(_SAMPLE_GAMES), 1)
    fitting = max(1, _DECISIONS_PER_SHARD * _SAMPLE_GAMES // max(1, sample.decisions))
    return min(best, fitting, max(_WORTH_A_FILE, math.ceil(games / at_once)))


def _best_batch(agent: Agent, threads: int) -> int:
    best = agent.batch_size(threads)
    if isinstance(agent, SearchAgent) and agent.search.simulations and not agent.calls_python:
        affordable = _SEARCH_PER_SHARD // (agent.search.simulations * agent.game.dtype.itemsize)
        best = max(best, min(GAMES_PER_BATCH, affordable))
    return best
