"""`train`: from a game to a network."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace
from importlib.util import find_spec
from typing import Any

from overhand.agents.interface import Agent
from overhand.agents.network.network import Network, digest_of, network_named
from overhand.agents.network.wiring import Wiring
from overhand.agents.resolving import AgentLike, prepare
from overhand.cluster.ray_tasks import connect
from overhand.engine.checks import checked_seed, file_path, real_number, require_progress
from overhand.engine.game import Game, require_game
from overhand.engine.internals import definition_of
from overhand.engine.threads import thread_count
from overhand.errors import OptionError, OverhandError, how_to_install
from overhand.learning.decks import with_known_decks
from overhand.learning.settings import COACHED, Settings

MOST_MINUTES = 1e6


def train(
    game: Game,
    out: str | os.PathLike[str],
    /,
    *,
    minutes: float = 10,
    seed: int = 0,
    start: Network | str | os.PathLike[str] | None = None,
    opponent: AgentLike = None,
    threads: int | None = None,
    ray: str | None = None,
    progress: Callable[[float, dict[str, Any] | None], object] | None = None,
) -> Network:
    """Train by self-play until the run in the folder `out` has had that many minutes, and return its best.

    `start` is a network to begin from, which may be for other cards. With an `opponent`, it learns to beat
    that agent. `progress` is told the minutes so far, and the result of an evaluation if there was one.
    """
    path, game = file_path("out", out), with_known_decks(require_game(game))
    seconds, seed = 60 * real_number("minutes", minutes, 1e-6, MOST_MINUTES), checked_seed(seed)
    require_progress(progress)
    first = None if start is None else network_named(game.id, start).for_game(game)
    against = None if opponent is None else _native(prepare(game, opponent))
    if missing := [name for name in ("torch", "tensorboard", "jinja2") if find_spec(name) is None]:
        raise OverhandError(f"Training needs {missing[0]}. {how_to_install('torch')}")
    from overhand.learning import run, run_folder  # PyTorch is an extra

    def tell(seconds: float, point: dict[str, Any] | None) -> None:
        if progress:
            progress(seconds / 60, point)

    identity = {
        "game": game.id,
        "rules": game.version,
        "options": game.options,
        "cards": game.cards,
        "seed": seed,
    }
    identity |= {"start": first and digest_of(first), "opponent": against and against.settings}
    wiring = Wiring(game)
    settings = Settings() if against else _for_self_play(game)
    with connect(ray, None) as cluster, run_folder.locked(path, identity, wiring) as folder:
        return run.Run(game, wiring, folder, seed, first, against, settings.for_run_of(seconds)).train(
            seconds, thread_count(threads), cluster, tell
        )


def _for_self_play(game: Game) -> Settings:
    definition = definition_of(game)
    first, last = (real_number(f"{game.id}'s variety", bonus, 1e-6, 100) for bonus in definition.variety)
    return replace(COACHED if definition.is_coached else Settings(), entropy=first, last_entropy=last)


def _native(opponent: Agent) -> Agent:
    if opponent.native is None:
        raise OptionError(
            f"{opponent.name} is too slow to train against. Name random, greedy, a network or a policy."
        )
    return opponent
