"""Compiling a game's rules: the five of ours, and any from another package.

Overhand's own `setup.py` runs this file before anything is built, so it imports nothing from the package.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

# Set here because a header comment does not reach the inline functions of a .pxd.
_DIRECTIVES = {
    "language_level": 3,
    "wraparound": False,
    "cdivision": True,
    "initializedcheck": False,
    "auto_pickle": False,
}
# Without fused multiply-adds, search makes the same choices on every CPU.
_FLAGS = ["-O3", "-g1", "-fno-wrapv", "-ffp-contract=off"]

_BLOCK = re.compile(r"^(?:cdef|ctypedef) (struct|enum) ?(\w*):.*\n((?:(?: .*)?\n)+)", re.MULTILINE)
_FIELD = re.compile(r"(\w+) (\w+)((?:\[[^\]]+\])*)")


def get_include() -> str:
    """The folder of the Cython and C headers that a game from another package is built against."""
    return str(Path(__file__).parents[1] / "_core" / "include")


def cythonize_games(extensions: Sequence[Any], /, *, build_dir: str = "build") -> list[Any]:
    """Cython's `cythonize` for setuptools Extensions whose `include_dirs` have `get_include()`.

    For a source with a `state.pxd` beside it, this also writes `<its folder's name>_export.pxi`.
    """
    return cythonize_with(extensions, Path(build_dir), [])


def cythonize_with(
    extensions: Sequence[Any], build: Path, sanitizers: Sequence[str], **options: Any
) -> list[Any]:
    """With sanitizers this is the checked build, with Cython's bounds checks too. `options` are Cython's."""
    from Cython.Build import cythonize  # only a build needs Cython
    from Cython.Compiler import Errors

    def refuse_hint(position: object, message: str, env: object) -> None:
        """A performance hint means a hidden trip to the GIL in a hot loop, so it fails the build."""
        Errors.error(position, f"performance hint: {message}")

    checked, exports = bool(sanitizers), build / "exports"
    include = [*dict.fromkeys(folder for one in extensions for folder in one.include_dirs), str(exports)]
    for extension in extensions:
        extension.extra_compile_args = [
            *_FLAGS,
            *["-O1", "-fno-inline"] * checked,
            *sanitizers,
            *extension.extra_compile_args,
        ]
        extension.extra_link_args = [*sanitizers, *extension.extra_link_args]
        if extension.sources and (state := Path(extension.sources[0]).with_name("state.pxd")).exists():
            head = _find("overhand/_core/common/rules.pxd", include)
            source = _export_source([head, state, *map(Path, _headers_among(extension.depends))])
            write_if_changed(exports / f"{state.resolve().parent.name}_export.pxi", source)
    if not checked:  # the checked build asks for the very bounds checks that a hint warns of
        Errors.performance_hint = refuse_hint
    directives = _DIRECTIVES | {"boundscheck": checked, "show_performance_hints": not checked}
    built: list[Any] = cythonize(
        extensions,
        build_dir=str(build / "c"),
        include_path=include,
        compiler_directives=directives,
        **options,
    )
    return built


def write_if_changed(path: Path, text: str) -> None:
    """A file that keeps its date causes no rebuild."""
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


def _headers_among(files: Sequence[str]) -> list[str]:
    return [file for file in files if file.endswith(".pxd")]


def _find(header: str, folders: Sequence[str]) -> Path:
    for folder in folders:
        if Path(folder, header).exists():
            return Path(folder, header)
    raise SystemExit("Overhand's headers are not found. Put overhand.get_include() in `include_dirs`.")


def _export_source(headers: Sequence[Path]) -> str:
    """Cython that defines the Rules table, STRUCTS (name: size and fields) and ENUMS (name: members).

    Only names are read from the headers. The numbers come from the C compiler, so nothing is typed twice.
    """
    lines = ['include "overhand/_core/common/export.pxi"', "STRUCTS = {}", "ENUMS = {}"]
    structs = {
        name: fields
        for header in headers
        for name, fields in _blocks(header, "struct")
        if not any("*" in _FIELD.sub("", field) for field in fields)  # pointers are the engine's own business
    }
    for struct, fields in structs.items():
        described = ", ".join(_describe_field(struct, field, list(structs)) for field in fields)
        lines += [f"cdef {struct} a_{struct}", f"STRUCTS[{struct!r}] = (sizeof(a_{struct}), [{described}])"]
    for header in headers:
        for enum, members in _blocks(header, "enum"):
            for name in (member.partition("=")[0].strip() for member in members):
                lines.append(f"ENUMS.setdefault({enum!r}, {{}})[{name!r}] = <long long>{name}")
    return "\n".join(lines) + "\n"


def _blocks(source: Path, wanted: str) -> Iterator[tuple[str, list[str]]]:
    """Each struct or enum of a file: its name, and its lines without their comments."""
    for kind, name, body in _BLOCK.findall(source.read_text(encoding="utf-8") + "\n"):
        if kind == wanted:
            lines = (line.partition("#")[0].strip() for line in body.splitlines())
            yield name, [line for line in lines if line]


def _describe_field(struct: str, line: str, structs: Sequence[str]) -> str:
    """An expression for the field's name, its type (a struct's name or NumPy's code), shape and offset."""
    field = _FIELD.fullmatch(line)
    if not field or field[1] in ("float", "double"):
        raise SystemExit(
            f"struct {struct}: write one integer or struct to a line, as `type name[size]`, not {line!r}"
        )
    kind, name, sizes = field.groups()
    code = (
        repr(kind) if kind in structs else f"('i' if <{kind}>-1 < <{kind}>1 else 'u') + str(sizeof({kind}))"
    )
    element = f"a_{struct}.{name}"
    first = element + "[0]" * sizes.count("[")
    shape = ""
    while element != first:
        shape += f"sizeof({element}) // sizeof({element}[0]), "
        element += "[0]"
    return f"({name!r}, {code}, ({shape}), <size_t>&{first} - <size_t>&a_{struct})"
