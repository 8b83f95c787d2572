"""What the adapters have in common."""

from collections.abc import Sequence

from overhand.engine.checks import one_of


def checked_render_mode(mode: str | None, modes: Sequence[str]) -> str | None:
    return None if mode is None else one_of("render_mode", mode, modes)


def rendered(text: str, mode: str | None) -> str | None:
    """What `render` gives: "human" prints the text instead."""
    if mode != "human":
        return text
    print(text)
    return None
