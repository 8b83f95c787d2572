"""Builds `_core/` as `overhand._core`: one extension for each shared module and one for each game.

OVERHAND_SANITIZE=1 makes the checked build, with ASan and UBSan.
OVERHAND_GAMES=morff,exara builds only those games, to save time while working on one.
"""

import os
import runpy
from pathlib import Path

from Cython.Build import cythonize
from Cython.Compiler import Errors
from setuptools import Extension, setup

CORE = Path("_core")
SANITIZE = os.environ.get("OVERHAND_SANITIZE") == "1"
BUILD = Path("build", "checked" if SANITIZE else "release")
INCLUDE = BUILD / "include"

# Set here because a header comment does not reach the inline functions of a .pxd.
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": SANITIZE,
    "wraparound": False,
    "cdivision": True,
    "initializedcheck": False,
    "auto_pickle": False,
    "show_performance_hints": not SANITIZE,
}
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"] if SANITIZE else []
# Without fused multiply-adds, search makes the same choices on every CPU.
FLAGS = ["-O1" if SANITIZE else "-O3", "-g1", "-fno-wrapv", "-ffp-contract=off", *SANITIZERS]


def write_if_changed(path: Path, text: str) -> None:
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


def mirror_headers() -> None:
    """Copy each .pxd to where its package name says it is, so that `cimport overhand._core.x` resolves."""
    for header in CORE.rglob("*.pxd"):
        write_if_changed(INCLUDE / "overhand" / header, header.read_text(encoding="utf-8"))
        for package in Path("overhand", header).parents[:-1]:
            write_if_changed(INCLUDE / package / "__init__.pxd", "")


def extension(name: str, source: Path) -> Extension:
    return Extension(
        f"overhand._core.{name}",
        [str(source)],
        include_dirs=[str(CORE / "common")],
        depends=["setup.py", *map(str, CORE.glob("common/*.h"))],
        extra_compile_args=FLAGS,
        extra_link_args=SANITIZERS,
    )


def game_extensions() -> list[Extension]:
    layout_source = runpy.run_path(str(CORE / "layout.py"))["layout_source"]
    games = sorted(source.parent.name for source in CORE.glob("games/*/rules.pyx"))
    if wanted := os.environ.get("OVERHAND_GAMES"):
        games = [game for game in games if game in wanted.split(",")]
    for game in games:
        layout = layout_source(game, CORE / "common/rules.pxd", CORE / "games" / game / "state.pxd")
        write_if_changed(INCLUDE / f"{game}_layout.pxi", layout)
    return [extension(game, CORE / "games" / game / "rules.pyx") for game in games]


def refuse_hint(position: object, message: str, env: object) -> None:
    """A performance hint means a hidden trip to the GIL in a hot loop, so it fails the build."""
    Errors.error(position, f"performance hint: {message}")


if not SANITIZE:  # the checked build asks for the very bounds checks that a hint warns of
    Errors.performance_hint = refuse_hint
mirror_headers()
setup(
    ext_modules=cythonize(
        [extension(source.stem, source) for source in sorted(CORE.glob("*.pyx"))] + game_extensions(),
        build_dir=str(BUILD / "c"),
        include_path=[str(INCLUDE), str(CORE)],
        compiler_directives=DIRECTIVES,
    ),
    options={"build": {"build_base": str(BUILD)}, "build_ext": {"parallel": os.cpu_count()}},
)
