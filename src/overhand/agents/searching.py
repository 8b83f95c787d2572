"""`search`: sharing roots between threads, and leaves with a Python evaluator."""

from __future__ import annotations

import math
import threading
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from overhand._core import search as core
from overhand._core.batch import child_keys
from overhand.agents.answers import as_priors, as_values, ask
from overhand.agents.mcts import LATEST_VERSION, MAX_SIMULATIONS, MCTS, from_shorthand, is_compiled
from overhand.agents.network.network import is_network
from overhand.agents.policies import PolicyLike, native_policy, policy_name
from overhand.engine.batch import Batch, as_batch
from overhand.engine.checks import shown
from overhand.engine.game import Game
from overhand.engine.internals import (
    core_of,
    definition_of,
    rows_of,
    state_from,
)
from overhand.engine.keys import Purpose, seed_key
from overhand.engine.memory import allocate, require_memory
from overhand.engine.results import Result
from overhand.engine.state import State
from overhand.engine.threads import Work, run_in_chunks, thread_count
from overhand.engine.tuning import Guidance, Tuning
from overhand.errors import InvalidState, OptionError, OverhandError, TooLarge

ROOTS_PER_CALL = 4096
"""The most that a Python evaluator is asked about at once, each with a tree in memory."""
EVENTS_AT_FIRST = 256
"""How many events of one step a search makes room for, until it meets a step with more."""

_PLAIN = Tuning(caution=0, history=0, haste=0)
"""Version 1's, in every game."""
_GROWTH_WITH_REUSE = 3  # a kept tree holds the nodes of about so many searches
_LEAVES_PER_CHUNK = 512
_FASTEST_RATE = 2e6  # simulations a second, which no search exceeds by much
_BYTES_PER_SIMULATION = 256  # a typical figure, to refuse a search that cannot fit before it starts


@dataclass(frozen=True, eq=False)
class Search(Result):
    """The result of `search`. For a State there is no rows axis, and a finished row is all zeros."""

    action: Any
    """(rows,): the action chosen, or -1 in a finished row."""
    value: Any
    """(rows,): the mean of the simulations, for the player to move, in [-1, 1]."""
    visits: NDArray[np.int32]
    """(rows, num_actions): how many simulations began with each action."""
    q: NDArray[np.float32]
    """(rows, num_actions): their mean value, or 0 where there were none."""
    policy: NDArray[np.float32]
    """(rows, num_actions): each action's share of the visits, or Gumbel's improved policy."""


def search(
    states: State | Batch, /, agent: MCTS | str, *, seed: int = 0, threads: int | None = None
) -> Search:
    """Search from each position, knowing only what its player to move knows."""
    batch = as_batch(states)
    if isinstance(states, State) and states.done:
        raise InvalidState("The game is over, so there is nothing to search.")
    settings = from_shorthand(agent) if isinstance(agent, str) else agent
    if not isinstance(settings, MCTS):
        raise OptionError(f'search takes an MCTS or a name such as "mcts:1000", not {shown(agent)}.')
    keys = child_keys(seed_key(seed, Purpose.SEARCHES), 0, len(batch))
    found = Searcher(batch.game, settings).run(batch, keys, thread_count(threads))
    if isinstance(states, State):
        return Search(
            int(found.action[0]), float(found.value[0]), found.visits[0], found.q[0], found.policy[0]
        )
    return found


class Searcher:
    """A search made ready for one game, with all that its settings left open filled in."""

    def __init__(self, game: Game, settings: MCTS, tuning: Tuning | Guidance | None = None) -> None:
        self._game = game
        self._given = settings
        self._evaluator: Any = settings.evaluator
        self._compiled: Any = None
        if is_compiled(settings.evaluator):
            from overhand.jit.evaluators import compile_evaluator  # Numba is slow to import

            self._compiled = compile_evaluator(settings.evaluator, game.id, game.dtype)
        batched = settings.evaluator is not None and self._compiled is None
        self.calls_python = batched and not is_network(settings.evaluator)
        definition = definition_of(game)
        policy = None if settings.evaluator is not None else settings.policy or definition.search_policy
        native: Any = self._evaluator if is_network(self._evaluator) else policy or "random"
        self._policy = native_policy(game, native, blind=False)
        advised = not (batched or self._policy.is_random)
        root = settings.root or ("puct" if batched or advised or settings.noise else "ucb")
        version = settings.version or LATEST_VERSION
        guided = is_network(settings.evaluator) and version > 1
        guidance = tuning if isinstance(tuning, Guidance) else definition.guidance if guided else Guidance()
        tuning = tuning if isinstance(tuning, Tuning) else definition.tuning
        tuning = _PLAIN if version == 1 else _tuning_for(policy, tuning)
        scaled = advised and version > 1 and settings.exploration is None
        unscaled = guidance.exploration if batched else definition.puct_exploration
        puct = tuning.exploration if scaled else unscaled
        given = settings.exploration
        tuned = {
            "ucb": definition.ucb_exploration if given is None else given,
            "puct": puct if given is None else given,
            "noise": float(root == "gumbel") if settings.noise is None else settings.noise,
            "temperature": settings.temperature,
            "memory": settings.memory,
        }
        self.settings: dict[str, Any] = tuned | {
            "simulations": settings.simulations,
            "seconds": settings.seconds,
            "policy": None if policy is None else policy_name(game, policy),
            "evaluator": None if settings.evaluator is None else policy_name(game, settings.evaluator),
            "root": root,
        }
        self.settings |= _later_settings(settings, version)
        if version > 1:
            self.settings |= {"scaled": scaled, "tuning": asdict(tuning)}
        if guided:
            self.settings |= {"guidance": asdict(guidance)}
        self._plan: dict[str, Any] = tuned | {
            "simulations": settings.simulations or MAX_SIMULATIONS,
            "seconds": settings.seconds or math.inf,
            "events": EVENTS_AT_FIRST,
            "root": core.RootRule[root.upper()],
            "evaluator": self._compiled.address if self._compiled else 0,
            "advised": advised,
            "batched": batched,
            "trees": settings.trees,
            "memory": settings.memory // settings.trees,
            "stop_early": settings.stop_early,
            "plain": version == 1,
            "scaled": scaled,
            "tuning": asdict(tuning),
            "levelled": guidance.levelled,
            "rollouts": guidance.rollouts,
            "forecast": guidance.forecast,
        }

    def new_memory(self, games: int) -> core.Memory:
        return core.Memory(core_of(self._game), games, self._given.trees)

    def run(
        self,
        batch: Batch,
        keys: NDArray[np.uint64],
        threads: int,
        *,
        skip_forced: bool = False,
        recall: tuple[core.Memory, NDArray[np.int64]] | None = None,
    ) -> Search:
        """Search each row with its key. A skipped row has its one action, no visits and a value of NaN.

        `recall` is a memory, and which of its games each row is.
        """
        rows, shape = len(batch), (len(batch), self._game.num_actions)
        require_memory(12 * math.prod(shape), f"The results of {rows:,} searches")
        visits, q, policy = (allocate(shape, dtype, "A result", zeroed=True) for dtype in ("i4", "f4", "f4"))
        found = Search(np.zeros(rows, np.int64), np.zeros(rows, np.float32), visits, q, policy)
        if not rows:
            return found
        each = self._given.trees
        at_once = min(rows * each, ROOTS_PER_CALL if self.calls_python else threads)
        plan = self._plan | {"skip_forced": skip_forced}
        plan["seconds"] *= min(1, at_once / each)  # trees that take turns share their root's time
        nodes = self._nodes_in_each(at_once)
        plan["nodes"] = nodes * (_GROWTH_WITH_REUSE if recall else 1)
        job = core.Job(core_of(self._game), plan, rows_of(batch), keys, found)
        try:
            if recall:
                job.remember(*recall)
            if self.calls_python:
                self._run_with_python(job, at_once, threads)
            else:
                run_in_chunks(at_once, lambda: self._work(job), threads, least_seconds=nodes / _FASTEST_RATE)
        except MemoryError:
            raise TooLarge(f"{at_once:,} search trees do not fit. Give the search less `memory`.") from None
        return found

    def _nodes_in_each(self, trees: int) -> int:
        """About how large the trees will grow. Refuses a search that is unlikely to fit."""
        if self._given.simulations is None:
            return int(_FASTEST_RATE * self._plan["seconds"] / (trees if self.calls_python else 1))
        simulations = math.ceil(self._given.simulations / self._given.trees)
        each = min(self._plan["memory"], _BYTES_PER_SIMULATION * simulations)
        require_memory(trees * each, f"{trees:,} search trees")
        return simulations

    def _work(self, job: core.Job) -> Work:
        """The items of this work are threads, which take roots one at a time until none is left."""
        runner = self._policy.runner()
        walker = core.Walker(job, runner)
        searcher = core.Searcher(walker)

        def work(start: int, stop: int) -> int:
            done = searcher.run()
            self._policy.raise_if_failed(runner)
            if failure := walker.failure():
                from overhand.jit.evaluators import explain_failure  # Numba is slow to import

                explain_failure(self._evaluator, state_from(self._game, failure[0]), *failure[1:])
            return stop if done else start

        return work

    def _run_with_python(self, job: core.Job, trees: int, threads: int) -> None:
        observations = allocate((trees, self._game.observation_size), np.int8, "The observations")
        masks = allocate((trees, self._game.num_actions), np.bool_, "The masks")
        answers = np.empty((0, 0), np.float32), np.empty(0, np.float32)
        walker = core.Walker(job, self._policy.runner())
        forest = core.Forest(observations, masks.view(np.uint8))
        caller = threading.get_ident()

        def make_work() -> Work:
            own = walker if threading.get_ident() == caller else core.Walker(job, self._policy.runner())
            return lambda start, stop: forest.advance(own, start, stop, *answers)

        while forest.plant(walker):
            while True:
                run_in_chunks(forest.size, make_work, threads, grain=_LEAVES_PER_CHUNK)
                if not (asked := forest.drop_finished()):
                    break
                answers = _evaluate(self._evaluator, observations[:asked], masks[:asked])


def _tuning_for(policy: PolicyLike | None, tuning: Tuning) -> Tuning:
    """The part of a game's tuning, which is for `greedy`'s rollouts, that suits this policy's or none."""
    if policy is None or policy == "random":
        return Tuning(patience=tuning.patience)
    return tuning if policy == "greedy" else replace(tuning, slips=0)


def _later_settings(settings: MCTS, version: int) -> dict[str, Any]:
    """Those that the first datasets lack. Each is left out when it is what those were played with."""
    later = {
        "version": (version, 1),
        "trees": (settings.trees, 1),
        "reuse": (settings.reuse, False),
        "stop_early": (settings.stop_early, False),
    }
    return {name: value for name, (value, first) in later.items() if value != first}


def _evaluate(
    evaluator: Callable[..., Any], observations: NDArray[np.int8], masks: NDArray[np.bool_]
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    who, shape = "The evaluator", masks.shape
    answer = ask(who, evaluator, observations, masks)
    if not (isinstance(answer, tuple | list) and len(answer) == 2):
        raise OverhandError(f"{who} must return the pair (priors, values), not {type(answer).__name__}.")
    return as_priors(who, answer[0], shape), as_values(who, answer[1], shape[0])
