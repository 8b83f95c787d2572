"""A training run's folder. Whenever the run is stopped, what it leaves can be resumed."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from overhand.agents.network.network import SUFFIX, Network, bytes_of
from overhand.agents.network.stored import sealed, unsealed
from overhand.agents.network.weights import Weights, realigned, row_names
from overhand.agents.network.wiring import Wiring
from overhand.engine.checks import shown
from overhand.engine.files import LEFT_BY_THE_SYSTEM, LOCK, publish_in, sole_writer
from overhand.engine.schemas import Schema, parse
from overhand.errors import NetworkError, OverhandError
from overhand.learning.curve import Point, curve_page, tensorboard_log

BEST, CHECKPOINT, PAGE, LOGS = f"best{SUFFIX}", f"run{SUFFIX}", "curve.html", "logs"
_DRAFTS = tuple(f".draft-{number}" for number in range(4))
_KIND = "training run"


@dataclass
class Checkpoint:
    """All that a run needs to go on."""

    arrays: dict[str, Weights]
    """The weights, and each of the optimiser's moments."""
    seconds: float = 0.0
    rounds: int = 0
    steps: int = 0
    played: int = 0
    learnt: int = 0
    curve: Sequence[Point] = ()


class _Header(Schema):
    format: int
    kind: str
    identity: dict[str, Any]
    names: dict[str, list[str]]
    seconds: float
    rounds: int
    steps: int
    played: int
    learnt: int
    curve: list[dict[str, Any]]


class RunFolder:
    """One that this process has locked. `identity` is what a run must be given again to be resumed."""

    def __init__(self, path: Path, identity: Mapping[str, Any], wiring: Wiring) -> None:
        self.path = path
        self._identity: dict[str, Any] = json.loads(json.dumps(identity))
        self._wiring = wiring

    def checkpoint(self) -> Checkpoint | None:
        if not (self.path / CHECKPOINT).exists():
            return None
        data, arrays = unsealed(self.path / CHECKPOINT, _KIND)
        try:
            header = parse(_Header, data, "Its header")
        except OverhandError as cause:
            raise NetworkError(f"{self.path / CHECKPOINT} cannot be opened. {cause}") from None
        self._require_identity(header.identity)
        groups: dict[str, Weights] = {}
        for key, array in arrays.items():
            group, _, name = key.partition(".")
            groups.setdefault(group, {})[name] = array
        groups = {group: realigned(weights, header.names, self._wiring) for group, weights in groups.items()}
        counts = header.model_dump(exclude={"format", "kind", "identity", "names"})
        return Checkpoint(groups, **counts)

    def best(self) -> Network | None:
        return Network.load(self.path / BEST) if (self.path / BEST).exists() else None

    def save(self, checkpoint: Checkpoint, best: Network | None, title: str) -> None:
        """`best` is None if it has not changed. The checkpoint goes first, since it marks a run's folder."""
        header = {name: value for name, value in vars(checkpoint).items() if name != "arrays"}
        header |= {"identity": self._identity, "names": row_names(self._wiring)}
        arrays = {
            f"{group}.{name}": array
            for group, weights in checkpoint.arrays.items()
            for name, array in weights.items()
        }
        files = {CHECKPOINT: sealed(_KIND, header, arrays)}
        if best is not None:
            files[BEST] = bytes_of(best)
        if curve := checkpoint.curve:
            files[PAGE] = curve_page(title, curve).encode()
            files[f"{LOGS}/events.out.tfevents.{len(curve):06}"] = tensorboard_log(curve[-1])
        publish_in(self.path, files, _DRAFTS)

    def _require_identity(self, stored: Mapping[str, Any]) -> None:
        for key, wanted in self._identity.items():
            if stored.get(key) != wanted:
                detail = (
                    "other cards"
                    if key == "cards"
                    else f"{key} {shown(stored.get(key))}, not {shown(wanted)}"
                )
                raise NetworkError(
                    f"{self.path} holds a run with {detail}. Choose another folder; "
                    f"--start {self.path / BEST} carries over what it has learnt."
                )


@contextmanager
def locked(path: Path, identity: Mapping[str, Any], wiring: Wiring) -> Iterator[RunFolder]:
    """A folder that is new, empty or a run's."""
    if path.exists() and not path.is_dir():
        raise NetworkError(f"{path} is a file, and a training run is a folder.")
    if path.exists() and not (path / CHECKPOINT).exists():
        harmless = (LOCK, LOGS, *_DRAFTS, *LEFT_BY_THE_SYSTEM)
        if others := sorted(entry.name for entry in path.iterdir() if entry.name not in harmless):
            raise NetworkError(f"{path} holds {others[0]} and no run to resume. Choose another folder.")
    with sole_writer(path, NetworkError(f"Another run is training in {path}. Wait for it, or stop it.")):
        for draft in _DRAFTS:
            (path / draft).unlink(missing_ok=True)
        yield RunFolder(path, identity, wiring)
