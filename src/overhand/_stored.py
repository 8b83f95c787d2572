"""What saved states, game records and manifests have in common as JSON."""

import json
from typing import Any

from overhand._checks import shown
from overhand.errors import InvalidState
from overhand.games.fields import Fields


def cards_last(data: dict[str, Any]) -> dict[str, Any]:
    """`data` with any `cards` at its end, since they are long and would bury the rest."""
    return dict(sorted(data.items(), key=lambda item: item[0] == "cards"))


def parse_json(text: str | bytes, what: str) -> Any:
    if not isinstance(text, str | bytes | bytearray):
        raise InvalidState(f"{what} is JSON text, not {type(text).__name__}.")
    try:
        return json.loads(
            text.lstrip("\ufeff") if isinstance(text, str) else text, object_pairs_hook=_no_repeats
        )
    except (ValueError, RecursionError) as cause:
        raise InvalidState(f"{what} is not valid JSON: {cause}.") from None


def require_format(saved: Fields, newest: int) -> None:
    """Refuse stored data whose format this release does not know."""
    version = saved.get("format", 1).integer(1, 2**31)
    if version > newest:
        saved.fail(f"has format {version}, from a later release; this one reads up to format {newest}.")


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"the key {shown(key)} appears twice in one object")
        found[key] = value
    return found
