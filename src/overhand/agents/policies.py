"""Policies: `random`, each game's `greedy`, and users' own. Numba is imported only when one is compiled."""

from __future__ import annotations

import pickle
import sys
from collections.abc import Callable
from functools import lru_cache, update_wrapper
from typing import TYPE_CHECKING, Any, TypeGuard, overload

import numpy as np

from overhand._core.rollout import PolicyRunner
from overhand.agents.answers import name_of
from overhand.agents.interface import (
    GAMES_PER_BATCH,
    Agent,
    Choices,
    Counts,
    Keys,
)
from overhand.agents.network.network import (
    BUNDLED,
    Network,
    NetworkPolicy,
    carried,
    digest_of,
    is_network,
    network_for,
)
from overhand.engine.batch import Batch
from overhand.engine.checks import shown
from overhand.engine.game import Game
from overhand.engine.internals import (
    core_of,
    rows_of,
    state_from,
    why_illegal,
)
from overhand.engine.native_policy import BUILT_IN, NativePolicy
from overhand.engine.threads import run_in_chunks, thread_count
from overhand.errors import IllegalAction, OptionError, OverhandError, suggest

if TYPE_CHECKING:
    from overhand.jit.binding import Binding

_ROWS_PER_CHUNK = 1024


class Policy:
    """A function that picks a legal action, compiled for each game when it is first used there."""

    def __init__(self, function: Callable[..., Any], *, cached: bool) -> None:
        update_wrapper(self, function, updated=())
        self.name: str = function.__name__
        self._function = function
        self._cached = cached
        self._compiled: dict[tuple[str, int, Any], Any] = {}
        """By game and type of bound arrays. The policies that `bind` makes share it."""
        self._unbound = self
        self._binding: Binding | None = None

    def bind(self, weights: Any, /) -> Policy:
        """A policy whose fifth parameter is this array, or tuple of arrays. It sees each change to them."""
        from overhand.jit.binding import Binding  # Numba is slow to import

        if not self._takes_arrays:
            raise OptionError(f"The policy {self.name} has no fifth parameter, so there is nothing to bind.")
        bound = object.__new__(Policy)
        vars(bound).update(vars(self), _binding=Binding(weights))
        return bound

    def __call__(self, state: Any, tables: Any, legal: Any, rng: Any) -> Any:
        """Run the function as plain Python, to debug it."""
        return self._function(state, tables, legal, rng, *self._bound())

    def __deepcopy__(self, memo: dict[int, Any]) -> Policy:
        return self

    def __reduce__(self) -> tuple[Any, ...] | str:
        if self._binding:
            return by_value(self)
        module = self._function.__module__
        if module != "__main__" and getattr(sys.modules.get(module), self.name, None) is self:
            return str(self.name)
        from numba.core.serialize import dumps  # slow to import; it pickles a function by value

        return _unpickle, (dumps(self._function), self._cached)

    def __repr__(self) -> str:
        return f"<Policy {self.name}>"

    @property
    def _takes_arrays(self) -> bool:
        return self._function.__code__.co_argcount == 5

    def _bound(self) -> tuple[Any, ...]:
        """The function's arguments after the usual four."""
        if self._takes_arrays and not self._binding:
            raise OptionError(f"The policy {self.name} has a fifth parameter: use {self.name}.bind(arrays).")
        return (self._binding.weights,) if self._binding else ()

    def _address(self, game: Game) -> int:
        form = game.id, game.dtype.itemsize, self._binding.kind if self._binding else None
        if form not in self._compiled:
            from numba.core.compiler_lock import global_compiler_lock  # Numba is slow to import

            from overhand.jit.compiling import compile_policy

            with global_compiler_lock:
                if form not in self._compiled:
                    self._compiled[form] = compile_policy(self._function, game, self._cached, self._binding)
        address: int = self._compiled[form].address
        return address


PolicyLike = str | Policy | Network


@lru_cache(maxsize=64)
def _unpickle(function: bytes, cached: bool) -> Policy:
    """A worker that is sent a policy with every task compiles it once. Numba never frees compiled code."""
    return Policy(pickle.loads(function), cached=cached)


@overload
def policy(function: Callable[..., Any], /) -> Policy: ...
@overload
def policy(*, cache: bool = False) -> Callable[[Callable[..., Any]], Policy]: ...
def policy(function: Callable[..., Any] | None = None, /, *, cache: bool = False) -> Any:
    """Make `function(state, tables, legal, rng) -> action` a policy, compiled with Numba.

    `cache=True` keeps the compiled code on disk, for as long as the function, the values that it reads
    and the functions that it calls stay the same. Global arrays are frozen when it is compiled: for ones
    that change, give it a fifth parameter and use `Policy.bind`.
    """

    def decorate(function: Callable[..., Any]) -> Policy:
        plain = getattr(function, "py_func", function)
        if not hasattr(plain, "__code__") or plain.__code__.co_argcount not in (4, 5):
            raise OptionError(
                f"A policy is a function of (state, tables, legal, rng) and perhaps of arrays to bind, "
                f"not {shown(function)}."
            )
        return Policy(plain, cached=cache)

    return decorate if function is None else decorate(function)


def is_policy(policy: object) -> TypeGuard[PolicyLike]:
    return (
        isinstance(policy, Policy) or is_network(policy) or (isinstance(policy, str) and policy in BUILT_IN)
    )


def policy_name(game: Game, source: Any) -> str:
    """What a dataset records of a policy or an evaluator."""
    return f"network:{digest_of(network_for(game, source))}" if is_network(source) else name_of(source)


def require_policy(policy: object) -> None:
    if is_policy(policy):
        return
    if callable(policy):
        raise OptionError(f"{shown(policy)} is not a policy: decorate it with @overhand.policy.")
    raise OptionError(f"There is no policy {shown(policy)}. {suggest(policy, (*BUILT_IN, BUNDLED))}")


def by_value(made: Policy) -> tuple[Any, ...]:
    """A `__reduce__` for a pickler that takes the policy's function along, and never just its name."""
    if made._binding:
        return Policy.bind, (made._unbound, made._binding.weights)
    return policy, (made._function,)


def native_policy(game: Game, policy: PolicyLike | None, *, blind: bool) -> NativePolicy:
    """A policy made ready for one game. As an agent, a user's policy is `blind` to hidden things."""
    policy = game.default_policy if policy is None else policy
    require_policy(policy)
    if isinstance(policy, Policy):
        return _UsersPolicy(game, policy, blind)
    if is_network(policy):
        return NetworkPolicy.of(game, policy)
    return NativePolicy(game, is_random=policy == "random")


class _UsersPolicy(NativePolicy):
    def __init__(self, game: Game, policy: Policy, blind: bool) -> None:
        super().__init__(game, is_random=False)
        self._policy = policy
        self._blind = blind
        self._bound = policy._bound()
        self._address = policy._address(game)

    def runner(self) -> PolicyRunner:
        runner = PolicyRunner(core_of(self.game), False, self._address, self._blind)
        runner.bound = self._policy._binding.address if self._policy._binding else 0
        return runner

    def raise_if_failed(self, runner: PolicyRunner) -> None:
        if (failure := runner.failure()) is None:
            return
        from overhand.jit.compiling import RAISED, rerun  # Numba is slow to import

        data, key, answer = failure
        state = state_from(self.game, data)
        if answer != RAISED:
            raise IllegalAction(f"The policy {self._policy.name} chose badly. {why_illegal(state, answer)}")
        cause = rerun(self._policy._function, state, key, *self._bound)
        raise OverhandError(f"The policy {self._policy.name} raised {cause!r}.") from cause


class PolicyAgent(Agent):
    """`random`, `greedy`, a network or a compiled policy, which can also play whole games without Python."""

    native: NativePolicy

    def __init__(self, game: Game, policy: PolicyLike) -> None:
        super().__init__(game, policy)
        self.native = native_policy(game, policy, blind=True)
        self.settings = {"kind": "policy", "policy": policy_name(game, policy)}
        self.name = policy.name if isinstance(policy, Policy) else str(policy)

    def batch_size(self, threads: int) -> int:
        return GAMES_PER_BATCH

    def users_part(self) -> Agent | None:
        return self if isinstance(self._source, Policy) else None

    def _source_for(self, game: Game) -> Any:
        return carried(self._source, self.game, game)

    def choose(self, batch: Batch, keys: Keys, decisions: Counts, *, threads: int | None = None) -> Choices:
        if len(batch) <= _ROWS_PER_CHUNK:
            return Choices(self.native.choose(rows_of(batch), keys, decisions))
        actions = np.empty(len(batch), np.int64)

        def work(start: int, stop: int) -> int:
            rows = slice(start, stop)
            actions[rows] = self.native.choose(rows_of(batch)[rows], keys[rows], decisions[rows])
            return stop

        run_in_chunks(len(batch), lambda: work, thread_count(threads), grain=_ROWS_PER_CHUNK)
        return Choices(actions)
