"""A compiled game's structs as NumPy dtypes, and its enums as Python numbers."""

from functools import cache
from importlib import import_module
from types import SimpleNamespace
from typing import Any

import numpy as np

from overhand._core.engine import CONTRACT
from overhand.errors import OptionError


class Layout:
    """What a game's `state.pxd` declares, as the C compiler laid it out."""

    def __init__(self, extension: str) -> None:
        module = import_module(extension)
        if getattr(module, "CONTRACT", None) != CONTRACT:
            raise OptionError(
                f"{extension} was not built against this release's headers. "
                "Install its package again, so that it is compiled afresh."
            )
        self._structs: dict[str, tuple[int, list[Any]]] = module.STRUCTS
        self.rules_address: int = module.RULES_ADDRESS
        self.enums: dict[str, dict[str, int]] = module.ENUMS
        """The members of each enum, by its name. Those of all the nameless ones are under ""."""
        self.constants = SimpleNamespace(**{k: v for enum in self.enums.values() for k, v in enum.items()})
        self.state = self.dtype("State")
        self.tables = self.dtype("Tables")

    def dtype(self, struct: str) -> np.dtype[np.void]:
        """The dtype of any struct in state.pxd. The fields of its `head` become its own."""
        size, fields = self._structs[struct]
        if fields[0][1] in ("Head", "TablesHead"):
            fields = self._structs[fields[0][1]][1] + fields[1:]
        packed: list[Any] = []
        end = 0
        for name, kind, shape, offset in [*fields, ("its end", "uint8", (0,), size)]:
            if offset != end:
                raise OptionError(
                    f"struct {struct} needs {offset - end} bytes of explicit padding before {name}."
                )
            element = self.dtype(kind) if kind in self._structs else np.dtype(kind)
            packed.append((name, element, shape))
            end += np.dtype((element, shape)).itemsize
        return np.dtype(packed[:-1], align=True)


layout_of = cache(Layout)
