"""What the types that calls return have in common."""

import numpy as np


class Result:
    """The base of a dataclass that holds arrays, whose own `==` would raise. Declare it with `eq=False`."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and all(
            np.array_equal(value, vars(other)[name]) for name, value in vars(self).items()
        )
