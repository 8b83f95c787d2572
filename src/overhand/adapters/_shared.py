"""What the adapters have in common."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from overhand._checks import shown
from overhand.errors import OptionError, suggest


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Wraps an adapter's imports, so that a missing library names the extra that brings it."""
    try:
        yield
    except ModuleNotFoundError as cause:
        raise ModuleNotFoundError(
            f"{cause.name} is not installed. Install Overhand with its `{extra}` extra: overhand[{extra}].",
            name=cause.name,
        ) from None


def one_of(name: str, value: object, choices: Sequence[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise OptionError(f"{name} cannot be {shown(value)}. {suggest(value, choices)}")
    return value


def checked_render_mode(mode: str | None, modes: Sequence[str]) -> str | None:
    return None if mode is None else one_of("render_mode", mode, modes)


def rendered(text: str, mode: str | None) -> str | None:
    """What `render` gives: "human" prints the text instead."""
    if mode != "human":
        return text
    print(text)
    return None
