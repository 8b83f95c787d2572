"""Finding games, ours and other packages', by their entry points."""

import warnings
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from overhand.engine.checks import whole_number
from overhand.engine.definition import Definition
from overhand.engine.layout import layout_of
from overhand.errors import OptionError, suggest

GROUP = "overhand.games"


def list_games() -> list[str]:
    """The ids that `make` takes. A game that cannot be loaded is left out, with a warning."""
    loaded = []
    for game in _offers():
        try:
            loaded.append(definition_named(game))
        except OptionError as error:
            warnings.warn(str(error), RuntimeWarning, stacklevel=2)
    return [one.id for one in sorted(loaded, key=lambda one: (one.place_in_lists, one.id))]


def definition_named(game: str, version: int | None = None) -> type[Definition]:
    """By default, with the latest rules."""
    if not isinstance(game, str) or game not in _offers():
        raise OptionError(f"There is no game {game!r}. {suggest(game, _offers())}")
    latest = _load(game)
    if version is None or whole_number("version", version, 1, 2**31) == latest.version:
        return latest
    if version not in latest.older_versions:
        played = " and ".join(map(str, [*latest.older_versions, latest.version]))
        raise OptionError(
            f"There is no version {version} of the rules of {game}: this release plays version {played}."
        )
    return _older(latest, int(version))


@cache
def _older(latest: type[Definition], version: int) -> type[Definition]:
    return latest.at_version(version)


@cache
def _offers() -> dict[str, list[EntryPoint]]:
    """The entry points that claim each id. No other package can take one of ours."""
    offers: dict[str, list[EntryPoint]] = {}
    for entry in entry_points(group=GROUP):
        offers.setdefault(entry.name, []).append(entry)
    return {
        game: [entry for entry in entries if entry.value.startswith("overhand.")] or entries
        for game, entries in offers.items()
    }


@cache
def _load(game: str) -> type[Definition]:
    entry, *rivals = _offers()[game]
    if rivals:
        raise OptionError(
            f"The packages {_package(entry)} and {_package(rivals[0])} both have a game {game!r}. "
            "Uninstall one of them."
        )
    try:
        definition = entry.load()
        _check(game, definition)
    except Exception as cause:
        problem = str(cause) if isinstance(cause, OptionError) else f"{cause!r}."
        raise OptionError(
            f"The game {game!r}, of the package {_package(entry)}, cannot be loaded: {problem}"
        ) from cause
    loaded: type[Definition] = definition
    return loaded


def _check(game: str, definition: object) -> None:
    if not (isinstance(definition, type) and issubclass(definition, Definition)):
        raise OptionError(f"its entry point names {definition!r}, which is not a subclass of Definition.")
    missing = [name for name in definition.REQUIRED if not hasattr(definition, name)]
    if missing := [*missing, *sorted(definition.__abstractmethods__)]:
        raise OptionError(f"{definition.__name__} lacks {', '.join(missing)}.")
    if definition.id != game:
        raise OptionError(f"{definition.__name__}.id is {definition.id!r}, unlike its entry point's name.")
    if set(definition.teams) != {0, 1} or len(definition.teams) > 4:
        raise OptionError(f"{definition.__name__}.teams must put two to four players in the teams 0 and 1.")
    layout_of(definition.extension)


def _package(entry: EntryPoint) -> str:
    return entry.dist.name if entry.dist else entry.module
