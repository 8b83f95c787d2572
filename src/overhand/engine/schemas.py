"""Typed schemas for JSON that a person may have typed. An error says where it is and what would fit.

class Side(Schema):
    mana: Annotated[int, between(0, 99)] = 0
    hand: Annotated[list[Annotated[int, index_in("cards")]], at_most(60)]

side = parse(Side, data, "state.position", cards=names)
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from functools import cache
from typing import Annotated, Any, NoReturn, TypeVar

import numpy as np
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    create_model,
    model_validator,
)
from pydantic_core import ErrorDetails

from overhand.engine.checks import shown
from overhand.errors import InvalidState, suggest

POSITION = "state.position"
"""The path to the position of a saved state."""

_NOUNS = {
    "bool_type": "true or false",
    "dict_type": "an object",
    "float_type": "a number",
    "int_type": "a whole number",
    "list_type": "a list",
    "model_type": "an object",
    "string_type": "text",
}


class Refusal(ValueError):
    """What a validator raises: the rest of a sentence about a value, or about the part of it at `where`."""

    def __init__(self, problem: str, *where: str | int) -> None:
        super().__init__(problem)
        self.where = where


class Schema(BaseModel):
    """A JSON object. Nothing is converted, and an unknown key is refused: it is a typo, and would be lost."""

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _suggest_keys(cls, data: Any) -> Any:
        if isinstance(data, dict) and cls.model_config.get("extra") == "forbid":
            known = [field.alias or name for name, field in cls.model_fields.items()]
            for key in data:
                if key not in known:
                    raise Refusal(f"has an unknown field {shown(key)}. {suggest(key, known)}")
        return data


Parsed = TypeVar("Parsed", bound=BaseModel)


def parse(schema: type[Parsed], data: Any, path: str, **context: Any) -> Parsed:
    """`data` as a schema, or else InvalidState. Errors call it `path`, and validators get the `context`."""
    try:
        return schema.model_validate(data, context=context)
    except ValidationError as errors:
        refusal = _in_words(errors.errors(include_url=False)[0])
    refuse(path, str(refusal), *refusal.where)


def refuse(path: str, problem: str, *where: str | int) -> NoReturn:
    """Raise what `parse` would for the part at `where`."""
    if where and where[-1] == "[key]":
        path, where = f"a key of {path}", where[:-2]
    steps = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in where)
    raise InvalidState(f"{path}{steps} {problem}") from None


def _in_words(error: ErrorDetails) -> Refusal:
    where, value, facts = error["loc"], error["input"], error.get("ctx", {})
    if isinstance(refusal := facts.get("error"), Refusal):
        return Refusal(str(refusal), *where, *refusal.where)
    if error["type"] == "missing":
        return Refusal(f"lacks {where[-1]!r}. It has: {shown(list(value))}.", *where[:-1])
    if noun := _NOUNS.get(error["type"]):
        return Refusal(f"must be {noun}, not {shown(value)}.", *where)
    return Refusal(f"cannot be {shown(value)}. {error['msg']}.", *where)


def between(low: int, high: int) -> BeforeValidator:
    """For a whole number."""
    return BeforeValidator(lambda value: _whole_number(value, low, high))


def below(count: str) -> BeforeValidator:
    """For a whole number from 0 that is less than the context's `count`."""
    return BeforeValidator(lambda value, info: _whole_number(value, 0, context_of(info)[count] - 1))


def _whole_number(value: Any, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise Refusal(f"must be a whole number from {low:,} to {high:,}, not {shown(value)}.")
    return value


def exactly(length: int) -> BeforeValidator:
    """For a list or an object. Its length is checked first, so that a huge one is refused at once."""
    return _length(length, length, f"must have {length}")


def at_most(length: int) -> BeforeValidator:
    return _length(0, length, f"may have at most {length}")


def _length(least: int, most: int, rule: str) -> BeforeValidator:
    def check(value: Any) -> Any:
        if isinstance(value, list | dict) and not least <= len(value) <= most:
            raise Refusal(f"{rule} entries, not {len(value)}.")
        return value

    return BeforeValidator(check)


def _refuse_repeats(value: Any) -> Any:
    seen = set()
    for item in value if isinstance(value, list) else ():
        if isinstance(item, Hashable):
            if item in seen:
                raise Refusal(f"has {shown(item)} twice.")
            seen.add(item)
    return value


DISTINCT = BeforeValidator(_refuse_repeats)
"""For a list of different names or numbers."""


def look_up(name: Any, names: Sequence[str], *where: str | int) -> int:
    """Which of `names` this is, for a validator."""
    if not isinstance(name, str):
        raise Refusal(f"must be text, not {shown(name)}.", *where)
    if name not in names:
        raise Refusal(f"cannot be {shown(name)}. {suggest(name, names)}", *where)
    return names.index(name)


def index_in(names: Sequence[str]) -> BeforeValidator:
    """For an int that is written as one of `names`. Text is the key of the names in the context."""

    def check(value: Any, info: ValidationInfo) -> int:
        return look_up(value, context_of(info)[names] if isinstance(names, str) else names)

    return BeforeValidator(check)


def one_of(names: Sequence[str]) -> AfterValidator:
    """Like `index_in`, for text that stays text."""

    def check(value: str, info: ValidationInfo) -> str:
        look_up(value, context_of(info)[names] if isinstance(names, str) else names)
        return value

    return AfterValidator(check)


def context_of(info: ValidationInfo) -> Mapping[str, Any]:
    """The keywords that `parse` was given."""
    return info.context or {}


def write_fields(state: Any, fields: Sequence[str], position: Any) -> None:
    """Fill some fields of a record from a position that lists each of them as it is."""
    _store(state, parse(_schema_of(state.dtype, tuple(fields)), position, POSITION))


@cache
def _schema_of(struct: np.dtype[np.void], fields: tuple[str, ...]) -> type[Schema]:
    typed: dict[str, Any] = {}
    for number, name in enumerate(fields):
        base = struct[name].base
        kind: Any = _schema_of(base, base.names) if base.names else _whole_number_of(base)
        for length in reversed(struct[name].shape):
            kind = Annotated[list[kind], exactly(length)]
        field = Field(None if name.startswith("_") else ..., alias=name)
        typed[f"field_{number}"] = (kind, field)  # pydantic keeps some names for itself
    return create_model("Struct", __base__=Schema, **typed)


def _whole_number_of(dtype: Any) -> Any:
    return Annotated[int, between(int(np.iinfo(dtype).min), int(np.iinfo(dtype).max))]


def _store(record: Any, struct: Schema) -> None:
    for name, field in type(struct).model_fields.items():
        value, target = getattr(struct, name), record[field.alias]
        if value is None:  # padding or bookkeeping that was left out, and stays zero
            continue
        if not target.dtype.names:
            record[field.alias] = value
        elif target.ndim == 0:
            _store(target, value)
        else:
            for place in np.ndindex(target.shape):
                item = value
                for index in place:
                    item = item[index]
                _store(target[place], item)
