"""A task as bytes that hold all that a worker needs but Overhand itself, and installed libraries.

Ray's `runtime_env` cannot carry the user's modules in our place. It uploads local files only in `ray.init`,
which a program that uses Ray itself has already called.
"""

from __future__ import annotations

import io
import os
import pickle
import sys
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any

from overhand.agents.policies import Policy, by_value
from overhand.engine.game import Game
from overhand.engine.release import VERSION
from overhand.errors import OptionError, OverhandError


def pack(game: Game, task: Callable[[range], Any]) -> bytes:
    """A Game pickles with its cards. The user's own modules go by value, since a worker has no copy."""
    from ray import cloudpickle

    class Packer(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, thing: Any) -> Any:
            return by_value(thing) if isinstance(thing, Policy) else super().reducer_override(thing)

    registered = cloudpickle.list_registry_pickle_by_value()
    modules = [module for module in _own_modules() if module.__name__ not in registered]
    parcel = io.BytesIO()
    pickle.dump((VERSION, game.fingerprint), parcel)
    try:
        for module in modules:
            cloudpickle.register_pickle_by_value(module)
        Packer(parcel).dump((game, task))
    except Exception as cause:
        raise OptionError(f"The agent cannot be pickled, to send it to Ray's workers: {cause}.") from cause
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)
    return parcel.getvalue()


@lru_cache(maxsize=1)
def unpack(parcel: bytes) -> Callable[[range], Any]:
    """Once for each worker, so that a network is loaded and a policy is compiled only once."""
    stream = io.BytesIO(parcel)
    version, fingerprint = pickle.load(stream)
    if version != VERSION:
        raise OverhandError(f"A Ray worker has Overhand {VERSION}, and this machine {version}.")
    try:
        loaded: tuple[Game, Callable[[range], Any]] = pickle.load(stream)
    except Exception as cause:
        raise OverhandError(f"A Ray worker cannot load the agent: {cause!r}.") from None
    game, task = loaded
    if game.fingerprint != fingerprint:
        raise OverhandError(f"A Ray worker has other rules for {game.id} than this machine.")
    return task


def _own_modules() -> list[ModuleType]:
    """The modules and packages that were imported from the current folder or the script's."""
    folders = {Path(os.getcwd()).resolve(), Path(sys.path[0]).resolve()}
    found = []
    for name, module in list(sys.modules.items()):
        if "." in name or name in ("overhand", "__main__") or getattr(module, "__name__", None) != name:
            continue
        places = vars(module).get("__path__") or [vars(module).get("__file__")]
        if any(place and Path(place).parent.resolve() in folders for place in places):
            found.append(module)
    return found
