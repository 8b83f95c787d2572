"""Build step: make a game's structs and enums known to Python, so that neither is typed twice.

This reads only the names in a `state.pxd` and writes Cython that asks the C compiler for the numbers.
"""

import re
from collections.abc import Iterator
from pathlib import Path

_BLOCK = re.compile(r"^(?:cdef|ctypedef) (struct|enum) ?(\w*):.*\n((?:(?: .*)?\n)+)", re.MULTILINE)
_FIELD = re.compile(r"(\w+) (\w+)((?:\[[^\]]+\])*)")
_NUMBER = re.compile(r"(u?int(?:8|16|32|64))_t")


def _blocks(source: Path, wanted: str) -> Iterator[tuple[str, list[str]]]:
    """Each struct or enum of a file: its name, and its lines without their comments."""
    for kind, name, body in _BLOCK.findall(source.read_text(encoding="utf-8")):
        if kind == wanted:
            lines = (line.partition("#")[0].strip() for line in body.splitlines())
            yield name, [line for line in lines if line]


def _describe_field(struct: str, line: str) -> str:
    field = _FIELD.fullmatch(line)
    if not field:
        raise SystemExit(f"struct {struct}: write one field to a line, as `type name[size]`, not {line!r}")
    kind, name, sizes = field.groups()
    number = _NUMBER.fullmatch(kind)
    element = f"a_{struct}.{name}"
    first = element + "[0]" * sizes.count("[")
    shape = ""
    while element != first:
        shape += f"sizeof({element}) // sizeof({element}[0]), "
        element += "[0]"
    offset = f"<size_t>&{first} - <size_t>&a_{struct}"
    return f"({name!r}, {number[1] if number else kind!r}, ({shape}), {offset})"


def layout_source(game: str, common: Path, state: Path) -> str:
    """Cython that defines STRUCTS (name: size and fields) and CONSTANTS (name: value)."""
    lines = [
        "cimport overhand._core.common.rules as common_layout",
        f"cimport overhand._core.games.{game}.state as game_layout",
        "STRUCTS = {}",
        "CONSTANTS = {}",
    ]
    for module, source in ("common_layout", common), ("game_layout", state):
        for struct, fields in _blocks(source, "struct"):
            if any("*" in _FIELD.sub("", field) for field in fields):
                continue  # a struct with pointers is the engine's own business
            described = ", ".join(_describe_field(struct, field) for field in fields)
            lines.append(f"cdef {module}.{struct} a_{struct}")
            lines.append(f"STRUCTS[{struct!r}] = (sizeof(a_{struct}), [{described}])")
        for _, members in _blocks(source, "enum"):
            for name in (member.partition("=")[0].strip() for member in members):
                lines.append(f"CONSTANTS[{name!r}] = <long long>{module}.{name}")
    return "\n".join(lines) + "\n"
