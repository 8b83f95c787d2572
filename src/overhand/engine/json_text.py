"""What saved states, game records and manifests have in common as JSON."""

import json
from typing import Any

from overhand.engine.checks import shown
from overhand.errors import InvalidState

STATE_FORMAT = 1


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


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"the key {shown(key)} appears twice in one object")
        found[key] = value
    return found
