"""The format number that saved states, game records and manifests all carry."""

from typing import Annotated, Any

from pydantic import ConfigDict

from overhand.engine.schemas import Schema, between, parse, refuse

Version = Annotated[int, between(1, 2**31)]


class _AnyFormat(Schema):
    model_config = ConfigDict(extra="ignore")
    format: Version = 1


def require_format(data: Any, path: str, newest: int) -> None:
    """Refuse a later release's data for what it is, before its unknown keys are met."""
    if (found := parse(_AnyFormat, data, path).format) > newest:
        refuse(path, f"has format {found}, from a later release; this one reads up to format {newest}.")
