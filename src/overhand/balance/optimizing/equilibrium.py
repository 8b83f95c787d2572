"""The mix of decks that no one of them beats."""

from importlib.util import find_spec

import numpy as np
from numpy.typing import NDArray

from overhand.errors import OverhandError, how_to_install


def require_solver() -> None:
    if find_spec("scipy") is None:
        raise OverhandError(f"The equilibrium of several rounds needs SciPy. {how_to_install('reports')}")


def equilibrium(scores: NDArray[np.float64]) -> NDArray[np.float64]:
    """The shares with the best worst case, where `scores[i, j]` is what deck i wins against deck j."""
    from scipy.optimize import linprog  # an extra, and slow to import

    # The unknowns are the shares, and then the score that they make sure of.
    decks = len(scores)
    solution = linprog(
        c=[0] * decks + [-1],
        A_ub=np.column_stack([-scores.T, np.ones(decks)]),
        b_ub=np.zeros(decks),
        A_eq=[[1] * decks + [0]],
        b_eq=[1],
    )
    shares: NDArray[np.float64] = solution.x[:decks].clip(min=0)
    return shares / float(shares.sum())
