"""Policies: `random`, each game's `greedy`, and users' own. Numba is imported only when one is compiled."""

from __future__ import annotations

import threading
from collections.abc import Callable
from functools import cache, update_wrapper
from importlib import import_module
from typing import TYPE_CHECKING, Any, overload

import numpy as np
from numpy.typing import NDArray

from overhand._checks import shown
from overhand._core.rollout import Player, choose
from overhand.errors import IllegalAction, OptionError, OverhandError, suggest
from overhand.state import State

if TYPE_CHECKING:
    from overhand.game import Game

BUILT_IN = ("random", "greedy")
RAISED = -(2**63)
"""What a compiled policy returns when its function raised."""


class Policy:
    """A function that picks a legal action, compiled for each game when it is first used there."""

    def __init__(self, function: Callable[..., Any], *, cached: bool, trusted: bool) -> None:
        update_wrapper(self, function, updated=())
        self.name: str = function.__name__
        self._function = function
        self._cached = cached
        self._trusted = trusted
        self._compiled: dict[str, Any] = {}

    def __call__(self, state: Any, tables: Any, legal: Any, rng: Any) -> Any:
        """Run the function as plain Python, to debug it."""
        return self._function(state, tables, legal, rng)

    def __deepcopy__(self, memo: dict[int, Any]) -> Policy:
        return self

    def __reduce__(self) -> tuple[Any, ...] | str:
        module = import_module(self._function.__module__)
        if module.__name__ != "__main__" and getattr(module, self.name, None) is self:
            return str(self.name)
        from numba import njit  # whose functions pickle by value

        return _unpickle, (njit(self._function),)

    def __repr__(self) -> str:
        return f"<Policy {self.name}>"

    def _address(self, game: Game) -> int:
        with _COMPILING:
            if game.id not in self._compiled:
                from overhand.jit._compile import compile_policy

                self._compiled[game.id] = compile_policy(self._function, game, self._cached, self._trusted)
        address: int = self._compiled[game.id].address
        return address


_COMPILING = threading.RLock()


def _unpickle(dispatcher: Any) -> Policy:
    return policy(dispatcher)


@overload
def policy(function: Callable[..., Any], /) -> Policy: ...
@overload
def policy(*, cache: bool = False) -> Callable[[Callable[..., Any]], Policy]: ...
def policy(function: Callable[..., Any] | None = None, /, *, cache: bool = False) -> Any:
    """Make `function(state, tables, legal, rng) -> action` a policy, compiled with Numba.

    `cache=True` keeps the compiled code on disk. Numba then notices changes to the function's own file,
    but not to other files or to the values of globals.
    """

    def decorate(function: Callable[..., Any]) -> Policy:
        plain = getattr(function, "py_func", function)
        if not hasattr(plain, "__code__") or plain.__code__.co_argcount != 4:
            raise OptionError(
                f"A policy is a function of (state, tables, legal, rng), not {shown(function)}."
            )
        return Policy(plain, cached=cache, trusted=False)

    return decorate if function is None else decorate(function)


def require_policy(policy: object) -> None:
    if isinstance(policy, Policy) or (isinstance(policy, str) and policy in BUILT_IN):
        return
    if callable(policy):
        raise OptionError(f"{shown(policy)} is not a policy: decorate it with @overhand.policy.")
    raise OptionError(f"There is no policy {shown(policy)}. {suggest(policy, BUILT_IN)}")


@cache
def _greedy(game: str) -> Policy:
    function = import_module(f"overhand.games.{game}.greedy").greedy
    return Policy(getattr(function, "py_func", function), cached=True, trusted=True)


class Mover:
    """A policy made ready for one game. As an agent, a user's policy is `blind` to hidden things."""

    def __init__(self, game: Game, policy: str | Policy | None, *, blind: bool) -> None:
        policy = game.default_policy if policy is None else policy
        require_policy(policy)
        if not isinstance(policy, Policy):
            policy = _greedy(game.id) if policy == "greedy" else None
        self._game = game
        self._policy = policy
        self._blind = blind
        self._address = policy._address(game) if policy else 0

    @property
    def is_random(self) -> bool:
        return self._policy is None

    def player(self) -> Player:
        """What one thread needs to run the policy."""
        guarded = self._policy is not None and not self._policy._trusted
        return Player(self._game._engine, self._address, guarded, self._blind)

    def choose(
        self, rows: NDArray[np.uint8], keys: NDArray[np.uint64], decisions: NDArray[np.int64]
    ) -> NDArray[np.int64]:
        """An action for each row, given its game's key and how many decisions that game has had."""
        player = self.player()
        actions = np.empty(len(rows), np.int64)
        choose(player, rows, keys, decisions, actions)
        self.raise_if_failed(player)
        return actions

    def raise_if_failed(self, player: Player) -> None:
        failure = player.failure()
        if failure is None or self._policy is None:
            return
        data, key, answer = failure
        state = State._wrap(self._game, data)
        if answer != RAISED:
            raise IllegalAction(f"The policy {self._policy.name} chose badly. {state._why_not(answer)}")
        from overhand.jit._compile import rerun

        cause = rerun(self._policy._function, state, key)
        raise OverhandError(f"The policy {self._policy.name} raised {cause!r}.") from cause
