"""What the types that calls return have in common."""

from typing import Any

import numpy as np


class Result:
    """The base of a dataclass that holds arrays, whose own `==` would raise. Declare it with `eq=False`."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and all(
            _same(value, vars(other)[name]) for name, value in vars(self).items()
        )


def _same(one: Any, other: Any) -> bool:
    return np.array_equal(one, other, equal_nan=np.asarray(one).dtype.kind == "f")
