"""`Network`, and what makes one ready for a game."""

from __future__ import annotations

import hashlib
import inspect
import json
import os
from copy import deepcopy
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from overhand._core import network as core
from overhand._core.rollout import PolicyRunner
from overhand.agents.network.inputs import checked_inputs
from overhand.agents.network.rounding import rounded
from overhand.agents.network.weights import Weights, realigned, row_names, row_scales, tables_of, widths_of
from overhand.agents.network.wiring import Wiring
from overhand.cards.card_game import pack_of
from overhand.engine.checks import caseless, file_path, shown
from overhand.engine.files import write_whole
from overhand.engine.game import Game, require_game
from overhand.engine.internals import core_of
from overhand.engine.native_policy import NativePolicy
from overhand.engine.registry import definition_named
from overhand.errors import NetworkError, OptionError, OverhandError, how_to_install

if TYPE_CHECKING:
    from overhand.agents.network.in_torch import TorchNetwork

BUNDLED = "net"
"""The name of a game's own network, wherever one is taken."""
SUFFIX = ".safetensors"


class Network:
    """A trained policy and value for one game and card set. It never changes."""

    _game: Game
    _wiring: Wiring
    _weights: Weights  # 16-bit floats
    _trained: dict[str, Any]
    _others: dict[str, Network]  # the same network for the last few other layouts that it has met

    def __init__(self) -> None:
        raise TypeError("A Network comes from overhand.train(), Network.load() or Network.bundled().")

    @classmethod
    def load(cls, path: str | os.PathLike[str], /) -> Network:
        """Open what `save` or `train` wrote. Nothing in the file is run."""
        from overhand.agents.network.stored import read_network  # pydantic is slow to import

        game, weights, names, trained = read_network(file_path("A network's path", path))
        wiring = Wiring(game)
        return network_of(game, realigned(weights, names, wiring), trained, wiring)

    @classmethod
    def bundled(cls, game: Game, /) -> Network:
        """The network that comes with a game, for its bundled cards."""
        network = network_named(require_game(game).id, BUNDLED)
        if difference := _card_difference(network.game, game):
            raise NetworkError(
                f"The bundled network is for the bundled cards, and {difference}. "
                f"Train one for these: overhand train {game.id} --cards SHEET --start {BUNDLED} --out run"
            )
        return network._carried_to(game)

    @classmethod
    def from_torch(cls, module: TorchNetwork, /) -> Network:
        """A Network with the weights that a module from `to_torch` has now."""
        if not hasattr(module, "_wiring"):
            raise OptionError(f"from_torch takes a module that to_torch made, not {type(module).__name__}.")
        return network_of(module._game, module.arrays(), {}, module._wiring)

    @property
    def game(self) -> Game:
        """The game whose observations and actions it reads. It also plays that game's other decks."""
        return self._game

    @property
    def trained(self) -> dict[str, Any]:
        """How it was made: the seed, the minutes, the positions and so on."""
        return deepcopy(self._trained)

    def save(self, path: str | os.PathLike[str], /) -> None:
        write_whole(file_path("A network's path", path), bytes_of(self))

    def for_game(self, game: Game, /) -> Network:
        """This network for an edited card set, by name. It knows a new card only by its features."""
        if require_game(game).id != self._game.id:
            raise NetworkError(f"This network plays {self._game.id}, not {game.id}.")
        return self._carried_to(game)

    def to_torch(self) -> TorchNetwork:
        """A PyTorch module with these weights."""
        if find_spec("torch") is None:
            raise OverhandError(f"to_torch needs PyTorch. {how_to_install('torch')}")
        from overhand.agents.network.in_torch import TorchNetwork  # PyTorch is an extra

        return TorchNetwork(self._game, self._wiring, self._weights)

    def __call__(
        self, observations: ArrayLike, masks: ArrayLike
    ) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """(priors, values) for the player to move: (rows, num_actions) and (rows,), or for one row alone."""
        seen, legal = checked_inputs(self._game, observations, masks)
        priors, values = np.zeros(legal.shape, np.float32), np.empty(len(legal), np.float32)
        core.Evaluator(self._native).answer(seen, legal.view(np.uint8), priors, values)
        return (priors, values) if np.ndim(observations) == 2 else (priors[0], values[0])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Network) and self._digest == other._digest

    def __hash__(self) -> int:
        return hash(self._digest)

    def __reduce__(self) -> tuple[Any, ...]:
        return network_of, (self._game, self._weights, self._trained)

    def __deepcopy__(self, memo: dict[int, Any]) -> Network:
        return self

    def __repr__(self) -> str:
        return f"<Network {self._game.id} {self._digest}>"

    @cached_property
    def _digest(self) -> str:
        digest = hashlib.sha256(self._game.id.encode())
        for name in sorted(self._weights):
            rows = self._weights[name]
            digest.update(rows[rows.any(axis=-1) if rows.ndim == 2 else rows != 0].tobytes())
        return digest.hexdigest()[:16]

    @cached_property
    def _native(self) -> core.Weights:
        weights, wiring = self._weights, self._wiring
        whole = rounded(tables_of(weights, wiring), row_scales(weights), wiring.is_gate)
        return core.Weights(wiring.wires(weights["row_exponents"]), whole)

    @cached_property
    def _layout(self) -> str:
        return _layout_of(self._game)

    def _carried_to(self, game: Game) -> Network:
        if game is self._game or (layout := _layout_of(game)) == self._layout:
            return self
        if (other := self._others.get(layout)) is None:
            wiring = Wiring(game)
            weights = realigned(self._weights, row_names(self._wiring), wiring)
            other = network_of(game, weights, self._trained, wiring)
            self._others = dict([*self._others.items()][-3:]) | {layout: other}
        return other


def network_of(
    game: Game, weights: Weights, trained: dict[str, Any], wiring: Wiring | None = None
) -> Network:
    """`weights` are in the order of the game's wiring."""
    network = object.__new__(Network)
    network._game, network._wiring = game, wiring or Wiring(game)
    with np.errstate(over="ignore"):
        network._weights = {name: array.astype(np.float16) for name, array in weights.items()}
    if not all(np.isfinite(array).all() for array in network._weights.values()):
        raise NetworkError("These weights are not all finite as 16-bit numbers.")
    network._trained, network._others = trained, {}
    return network


def weights_of(network: Network) -> Weights:
    return network._weights


def digest_of(network: Network) -> str:
    return network._digest


def bytes_of(network: Network) -> bytes:
    """The content of its file."""
    from overhand.agents.network.stored import network_bytes  # pydantic is slow to import

    weights = network._weights
    return network_bytes(network.game, network._wiring, weights, list(widths_of(weights)), network._trained)


def network_named(id: str, name: Network | str | os.PathLike[str]) -> Network:
    """A Network as it is, the one bundled with that game, or the one in a file."""
    if isinstance(name, Network):
        return name
    if name != BUNDLED:
        return Network.load(name)
    if (network := _bundled(id)) is None:
        raise NetworkError(f"{id} comes with no network. Train one: overhand train {id} --out run")
    return network


def network_for(game: Game, network: Network | str) -> Network:
    """`network`, or the bundled one for its name, in the game's order. One for other cards is refused."""
    if isinstance(network, str):
        return Network.bundled(game)
    if network.game.id == game.id and (difference := _card_difference(network.game, game)):
        raise NetworkError(
            f"This network was trained for other cards: {difference}. "
            "Go on training it with `overhand train --start`, or use it as it is with `for_game`."
        )
    return network.for_game(game)


def carried(source: Any, played: Game, game: Game) -> Any:
    """A network that plays one game, for other cards by name. Anything else is left as it is."""
    return network_for(played, source).for_game(game) if is_network(source) else source


def is_network(source: object) -> bool:
    return isinstance(source, Network) or (isinstance(source, str) and source == BUNDLED)


def has_bundled_network(game: Game) -> bool:
    """Whether the game comes with one that was trained on these very cards and rules."""
    network = _bundled(game.id)
    if network is None or _card_difference(network.game, game):
        return False
    return (network.game.version, network.game.options) == (game.version, game.options)


class NetworkPolicy(NativePolicy):
    """Draws each move from a network's priors."""

    def __init__(self, game: Game, weights: core.Weights) -> None:
        super().__init__(game, is_random=False)
        self._weights = weights

    @classmethod
    def of(cls, game: Game, network: Network | str) -> NetworkPolicy:
        return cls(game, network_for(game, network)._native)

    def runner(self) -> PolicyRunner:
        runner = PolicyRunner(core_of(self.game), False, 0, False)
        runner.network = core.Evaluator(self._weights)
        return runner


@cache
def _bundled(id: str) -> Network | None:
    path = Path(inspect.getfile(definition_named(id))).parent / "data" / f"network{SUFFIX}"
    return Network.load(path) if path.exists() else None


def _layout_of(game: Game) -> str:
    return json.dumps([game.id, game.version, game.options, game.cards])


def _card_difference(known: Game, game: Game) -> str | None:
    """The first way in which a game's cards differ from those known. Their order does not matter."""
    if known is game or pack_of(game) is None:
        return None
    theirs = {caseless(card["name"]): card for card in known.cards}
    for card in game.cards:
        if (same := theirs.pop(caseless(card["name"]), None)) is None:
            return f"{shown(card['name'])} is new to it"
        if changed := [key for key in card | same if key != "name" and card.get(key) != same.get(key)]:
            return f"{shown(card['name'])} has another {changed[0]} here"
    return next((f"{shown(card['name'])} is missing here" for card in theirs.values()), None)
