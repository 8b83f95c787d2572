"""What Overhand raises when it is given something that it cannot use."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class OverhandError(ValueError):
    """The base of every error that Overhand raises about its input."""


class IllegalAction(OverhandError):
    """An action that the rules do not allow in this position."""


class InvalidState(OverhandError):
    """An array, JSON text or state that is not a position this call can work on."""


class OptionError(OverhandError):
    """An unknown game or option, or an argument outside its range."""


class CardError(OverhandError):
    """A card set that cannot be read or compiled."""


class DeckError(OverhandError):
    """A deck that cannot be read or that breaks its game's deck-building rules."""


class DatasetError(OverhandError):
    """A dataset that cannot be read, or a folder that self-play will not write to."""


class NetworkError(OverhandError):
    """A network or a training run that cannot be read, or that is for another game or other cards."""


class TooLarge(OptionError, MemoryError):
    """A request that needs more memory than is free."""


def how_to_install(extra: str) -> str:
    """A sentence to end an error with. Overhand is installed from its source, not from an index."""
    return f'In your clone of Overhand, run: pip install ".[{extra}]"'


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Wraps the imports of an optional library, so that a missing library names the extra that brings it."""
    try:
        yield
    except ModuleNotFoundError as cause:
        raise ModuleNotFoundError(
            f"{cause.name} is not installed. {how_to_install(extra)}", name=cause.name
        ) from None


def suggest(word: object, choices: Iterable[str]) -> str:
    """A sentence to end an error with: the nearest valid spelling, or else the choices."""
    import difflib  # only errors need it, and importing Overhand should be quick

    spellings = {choice.casefold(): choice for choice in choices}
    if not spellings:
        return "There is nothing to choose from."
    few = len(spellings) <= 12
    nearest = difflib.get_close_matches(str(word).casefold()[:200], spellings, n=1, cutoff=0.6 * few)
    if nearest:
        return f"Did you mean {spellings[nearest[0]]!r}?"
    return f"Choose from: {', '.join(spellings.values())}."
