"""Networks and training runs as safetensors files, which hold numbers and text but no code.

docs/formats.md describes them.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from pydantic import ConfigDict

from overhand.agents.network.rounding import DEPTHS, FIRST_WIDTHS, LATER_WIDTHS
from overhand.agents.network.weights import AXES, EXPONENTS, MOST_EXPONENT, Weights, row_names, shapes
from overhand.agents.network.wiring import Wiring
from overhand.engine.formats import require_format
from overhand.engine.game import Game, restore
from overhand.engine.internals import recipe_of
from overhand.engine.json_text import parse_json
from overhand.engine.schemas import Schema, parse
from overhand.errors import NetworkError, OverhandError

FORMAT = 1
MOST_BYTES = 2**30
_KEY = "overhand"


class _Recipe(Schema):
    model_config = ConfigDict(extra="allow")
    game: str


class _Header(Schema):
    format: int
    kind: str
    game: _Recipe
    widths: list[int]
    names: dict[str, list[str]]
    """For each weight that has named rows, those that are stored. The others are zeros."""
    trained: dict[str, Any]


def sealed(kind: str, header: Mapping[str, Any], arrays: Weights) -> bytes:
    header = {"format": FORMAT, "kind": kind, **header}
    text = json.dumps({**header, "checksum": _checksum(header, arrays)}, separators=(",", ":"))
    return safetensors.numpy.save(arrays, {_KEY: text})


def unsealed(path: Path, kind: str) -> tuple[dict[str, Any], Weights]:
    """The header and arrays of a file that is whole."""
    try:
        if path.is_dir():
            raise NetworkError(f"{path} is a folder. A run's best network is its best.safetensors.")
        if path.stat().st_size > MOST_BYTES:
            raise NetworkError(f"{path} is larger than the limit of {MOST_BYTES // 2**20:,} MiB.")
        with safetensors.safe_open(path, "numpy") as file:
            if _KEY not in (metadata := file.metadata() or {}):
                raise NetworkError(f"{path} is a safetensors file, but not one of Overhand's.")
            arrays = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118  It is no dict.
        header = parse_json(metadata[_KEY], "Its header")
        require_format(header, "Its header", FORMAT)
    except NetworkError:
        raise
    except OSError as cause:
        raise NetworkError(f"{path} cannot be read: {cause.strerror or cause}.") from None
    except OverhandError as cause:
        raise NetworkError(f"{path} cannot be opened. {cause}") from None
    except (safetensors.SafetensorError, TypeError) as cause:
        raise NetworkError(f"{path} is damaged, or is not a safetensors file: {cause}.") from None
    if header.pop("checksum", None) != _checksum(header, arrays):
        raise NetworkError(f"{path} is damaged: it does not match its checksum.")
    if header.get("kind") != kind:
        raise NetworkError(f"{path} holds a {header.get('kind')}, not a {kind}.")
    return header, arrays


def network_bytes(game: Game, wiring: Wiring, weights: Weights, widths: list[int], trained: Any) -> bytes:
    """Rows that are all zeros are left out. Most are for entries that no game has ever filled."""
    arrays, names = dict(weights), {}
    for name, rows in row_names(wiring).items():
        used = np.flatnonzero(weights[name].any(axis=tuple(range(1, weights[name].ndim))))
        arrays[name], names[name] = weights[name][used], [rows[row] for row in used.tolist()]
    header = {"game": recipe_of(game), "widths": widths, "trained": trained, "names": names}
    return sealed("network", header, arrays)


def read_network(path: Path) -> tuple[Game, Weights, dict[str, list[str]], dict[str, Any]]:
    """Its game, its weights with the names of their rows, and how it was trained."""
    data, arrays = unsealed(path, "network")
    try:
        header = parse(_Header, data, "Its header")
        _check(header, arrays)
        return restore(data["game"]), arrays, header.names, header.trained
    except OverhandError as cause:
        raise NetworkError(f"{path} cannot be opened. {cause}") from cause


def _check(header: _Header, arrays: Weights) -> None:
    """The core trusts the shapes, and anyone can work out a checksum."""
    widths = header.widths
    if len(widths) not in DEPTHS or widths[0] not in FIRST_WIDTHS or set(widths[1:]) - set(LATER_WIDTHS):
        raise NetworkError(f"No network has layers of the widths {widths}.")
    if header.names.keys() != AXES.keys():
        raise NetworkError(f"It must name the rows of {', '.join(AXES)}.")
    wanted = shapes({name: len(rows) for name, rows in header.names.items()}, widths)
    for name in sorted({*wanted, *arrays}):
        if name not in arrays or arrays[name].shape != wanted.get(name) or arrays[name].dtype != np.float16:
            raise NetworkError(f"Its weights {name!r} are missing, unknown or of the wrong shape or type.")
        if not np.isfinite(arrays[name]).all():
            raise NetworkError(f"Its weights {name!r} are not all finite.")
    for name in EXPONENTS:
        if not np.isin(arrays[name], range(MOST_EXPONENT + 1)).all():
            raise NetworkError(f"Its {name} must be whole numbers from 0 to {MOST_EXPONENT}.")


def _checksum(header: Mapping[str, Any], arrays: Weights) -> str:
    digest = hashlib.sha256(json.dumps(header, sort_keys=True).encode())
    for name, array in sorted(arrays.items()):
        digest.update(f"{name} {array.dtype} {array.shape}".encode() + array.tobytes())
    return digest.hexdigest()
