"""`MCTS`: how to search."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, fields
from typing import Any

from overhand.agents.network.network import BUNDLED, SUFFIX, Network, is_network
from overhand.agents.policies import Policy, PolicyLike, require_policy
from overhand.engine.checks import real_number, shown, whole_number
from overhand.errors import OptionError, suggest

ROOT_RULES = ("ucb", "puct", "gumbel")
DEFAULT_SIMULATIONS = 1000
MAX_SIMULATIONS = 2**31 - 1
LEAST_MEMORY = 2**16
MOST_MEMORY = 2**35
MOST_TREES = 1024
LATEST_VERSION = 2
_COUNTS = ("trees", "version")
_FLAGS = ("reuse", "stop_early")


@dataclass(frozen=True, repr=False)
class MCTS:
    """The settings of a search, which is also an agent. What is left as None suits itself to the rest."""

    _: KW_ONLY
    simulations: int | None = None
    """For each root; 1,000 unless `seconds` is given."""
    seconds: float | None = None
    """For each root, in place of `simulations`. Roots that share a Python evaluator share the time."""
    policy: PolicyLike | None = None
    """Who plays the rollouts; by default the one tuned for the game. Any but "random" gives priors too."""
    evaluator: Callable[..., Any] | str | None = None
    """In place of rollouts: a Network or "net", `(observations, masks) -> (priors, values)` in Python, or
    `(state, tables, player, rng) -> value` compiled with `numba.njit`."""
    exploration: float | None = None
    """The constant of UCB or PUCT, for values in [-1, 1]."""
    root: str | None = None
    """How the root picks what to try: "ucb", "puct" or "gumbel". "puct" if there are priors or noise."""
    noise: float | None = None
    """The share of Dirichlet noise in PUCT's root priors (0), or the scale of Gumbel's noise (1)."""
    temperature: float = 0.0
    """Above 0, the action is drawn in proportion to `policy ** (1 / temperature)`."""
    memory: int = 2**26
    """The most bytes that one root's trees may take."""
    trees: int = 1
    """How many trees share each root's simulations. They grow on separate threads, and are added up."""
    reuse: bool = False
    """Whether a `Player`, or a seat in a match, keeps the part of its trees that still applies."""
    stop_early: bool = False
    """Whether to stop as soon as more simulations are unlikely to change the choice."""
    version: int | None = None
    """Of the search's method and constants. The latest, unless you ask for an older one."""

    def __post_init__(self) -> None:
        if self.seconds is None:
            count = DEFAULT_SIMULATIONS if self.simulations is None else self.simulations
            self._keep("simulations", whole_number("simulations", count, 1, MAX_SIMULATIONS))
        elif self.simulations is not None:
            raise OptionError("Give a search either simulations or seconds, not both.")
        else:
            self._keep("seconds", real_number("seconds", self.seconds, 1e-6, 1e7))
        if self.exploration is not None:
            self._keep("exploration", real_number("exploration", self.exploration, 0, 1000))
        if self.noise is not None:
            self._keep("noise", real_number("noise", self.noise, 0, 1))
        self._keep("temperature", real_number("temperature", self.temperature, 0, 1000))
        self._keep("memory", whole_number("memory, in bytes,", self.memory, LEAST_MEMORY, MOST_MEMORY))
        self._keep("trees", whole_number("trees", self.trees, 1, MOST_TREES))
        if self.version is not None:
            self._keep("version", whole_number("version", self.version, 1, LATEST_VERSION))
        for name in _FLAGS:
            if not isinstance(getattr(self, name), bool):
                raise OptionError(f"{name} must be True or False, not {shown(getattr(self, name))}.")
        if self.trees > (self.simulations or MOST_TREES):
            raise OptionError(f"{self.trees} trees cannot share {self.simulations} simulations.")
        self._check_leaves()
        self._check_root()

    def __repr__(self) -> str:
        return f"MCTS({', '.join(f'{name}={value!r}' for name, value in _given(self).items())})"

    def _keep(self, name: str, value: float) -> None:
        object.__setattr__(self, name, value)

    def _check_leaves(self) -> None:
        policy, evaluator = self.policy, self.evaluator
        if policy is not None:
            require_policy(policy)
        if evaluator is None:
            return
        if isinstance(evaluator, Policy):
            raise OptionError(f"{evaluator.name} is a policy, not an evaluator: pass it as policy=.")
        if not (callable(evaluator) or is_network(evaluator)):
            raise OptionError(f"evaluator must be a function or a Network, not {shown(evaluator)}.")
        if hasattr(evaluator, "py_func") and evaluator.py_func.__code__.co_argcount not in (2, 4):
            raise OptionError("A compiled evaluator is a function of (state, tables, player, rng).")
        if policy is not None:
            raise OptionError("An evaluator takes the place of rollouts, so give it or a policy, not both.")

    def _check_root(self) -> None:
        if self.root is not None and (not isinstance(self.root, str) or self.root not in ROOT_RULES):
            raise OptionError(f"There is no root rule {shown(self.root)}. {suggest(self.root, ROOT_RULES)}")
        if self.root == "ucb" and self.noise:
            raise OptionError('Noise goes into priors, which root="ucb" does not use. Try root="puct".')
        if self.root == "gumbel" and self.seconds is not None:
            raise OptionError('root="gumbel" plans its rounds ahead, so it needs simulations, not seconds.')
        if self.root == "gumbel" and self.stop_early:
            raise OptionError('root="gumbel" plans its rounds ahead, so it cannot stop early.')


def is_compiled(evaluator: Any) -> bool:
    """Whether it is a Numba function of a state. One of (observations, masks) is called like any other."""
    return hasattr(evaluator, "py_func") and evaluator.py_func.__code__.co_argcount == 4


def from_shorthand(text: str) -> MCTS | None:
    """The search that "mcts", "mcts:N", "net:N" or "FILE.safetensors:N" is short for, or else None.

    More settings may follow, as in "mcts:4000,trees=4,reuse".
    """
    if text == "mcts":
        return MCTS()
    head, _, rest = text.partition(":") if text.startswith("mcts:") else text.rpartition(":")
    if head not in ("mcts", BUNDLED) and not head.endswith(SUFFIX):
        return None
    count, *extras = rest.split(",")
    settings: dict[str, Any] = {}
    for extra in f"simulations={count}", *extras:
        name, _, number = extra.partition("=")
        is_count = name in ("simulations", *_COUNTS) and re.fullmatch(r"[0-9]{1,20}", number)
        if name in settings or not (is_count or extra in _FLAGS):
            raise OptionError(
                f"Write a search as {head}:N, with N simulations, not {shown(text)}. "
                "After N may come any of ,trees=N ,version=N ,reuse and ,stop_early."
            )
        settings[name] = int(number) if is_count else True
    evaluator = None if head == "mcts" else head if head == BUNDLED else Network.load(head)
    return MCTS(evaluator=evaluator, **settings)


def shorthand(search: MCTS) -> str | None:
    """Its name in the form "mcts:N,...", if it has one."""
    given = _given(search)
    if given.keys() - {"simulations", *_COUNTS, *_FLAGS}:
        return None
    count = given.pop("simulations")
    extras = (name if name in _FLAGS else f"{name}={value}" for name, value in given.items())
    return ",".join([f"mcts:{count}", *extras])


def _given(search: MCTS) -> dict[str, Any]:
    """The settings that are not at their defaults."""
    values = ((field, getattr(search, field.name)) for field in fields(search))
    return {field.name: value for field, value in values if value != field.default}
