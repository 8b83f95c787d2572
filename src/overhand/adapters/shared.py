"""What the adapters have in common."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from overhand.engine.checks import one_of
from overhand.errors import how_to_install


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Wraps an adapter's imports, so that a missing library names the extra that brings it."""
    try:
        yield
    except ModuleNotFoundError as cause:
        raise ModuleNotFoundError(
            f"{cause.name} is not installed. {how_to_install(extra)}", name=cause.name
        ) from None


def checked_render_mode(mode: str | None, modes: Sequence[str]) -> str | None:
    return None if mode is None else one_of("render_mode", mode, modes)


def rendered(text: str, mode: str | None) -> str | None:
    """What `render` gives: "human" prints the text instead."""
    if mode != "human":
        return text
    print(text)
    return None
