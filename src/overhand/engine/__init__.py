"""Games, states and batches, and what a game must define. These names are for other packages' games."""

from overhand.engine.building import cythonize_games
from overhand.engine.definition import Definition
from overhand.engine.observations import Field
from overhand.engine.options import Option

__all__ = ["Definition", "Field", "Option", "cythonize_games"]
