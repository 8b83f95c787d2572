"""Builds `_core/` as `overhand._core`: one extension for each shared module and one for each game.

OVERHAND_SANITIZE=1 makes the checked build, with ASan and UBSan.
OVERHAND_GAMES=morff,exara builds only those games, to save time while working on one.
"""

import hashlib
import multiprocessing
import os
import re
import runpy
from collections.abc import Iterable
from pathlib import Path

from setuptools import Extension, setup

CORE, PACKAGE = Path("_core"), Path("src/overhand")
SANITIZE = os.environ.get("OVERHAND_SANITIZE") == "1"
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"] if SANITIZE else []
BUILD = Path("build", "checked" if SANITIZE else "release")
INCLUDE = BUILD / "include"
CONTRACT = [CORE / "common" / name for name in ("rules.pxd", "events.pxd", "random.pxd", "export.pxi")]
"""The headers on which a compiled game and the core must agree."""
CYTHON_UTILITIES = "overhand._core.utilities"
"""Holds Cython's code for memory views once, where each extension would otherwise compile its own."""

building = runpy.run_path(str(PACKAGE / "engine/building.py"))
words_header = runpy.run_path(str(CORE / "words.py"))["words_header"]
write_if_changed = building["write_if_changed"]


def contract_digest() -> str:
    """Comments and spacing are left out, so that rewording a header calls for no game to be rebuilt."""
    code = "".join(re.sub(r"#.*|\s", "", path.read_text(encoding="utf-8")) for path in CONTRACT)
    return hashlib.sha256(code.encode()).hexdigest()[:12]


def mirror_headers(headers: Iterable[Path], include: Path) -> None:
    """Copy each to where its package name says it is, so that `cimport overhand._core.x` resolves."""
    for header in headers:
        place = Path(header.name) if header.suffix == ".h" else "overhand" / header
        write_if_changed(include / place, header.read_text(encoding="utf-8"))
        for package in place.parents[:-1]:
            write_if_changed(include / package / "__init__.pxd", "")
    write_if_changed(include / "overhand/rules.pxd", (CORE / "public.pxd").read_text(encoding="utf-8"))
    write_if_changed(include / "overhand/contract.pxi", f'CONTRACT = "{contract_digest()}"\n')


def extension(name: str, source: Path, headers: Iterable[Path] = ()) -> Extension:
    depends = ["setup.py", *map(str, [*CORE.glob("common/*.h"), *headers])]
    return Extension(f"overhand._core.{name}", [str(source)], include_dirs=[str(INCLUDE)], depends=depends)


def game_extension(game: str) -> Extension:
    rules, cards = CORE / "games" / game / "rules.pyx", PACKAGE / "games" / game / "cards.py"
    others = [header for header in sorted(rules.parent.glob("*.pxd")) if header.name != "state.pxd"]
    if "words cimport" not in rules.read_text(encoding="utf-8"):
        return extension(game, rules, others)
    words = INCLUDE / "overhand" / rules.with_name("words.pxd")
    write_if_changed(words, words_header(cards))
    return extension(game, rules, [words, *others])


def chosen_games() -> list[str]:
    games = sorted(source.parent.name for source in CORE.glob("games/*/rules.pyx"))
    wanted = os.environ.get("OVERHAND_GAMES")
    return [game for game in games if not wanted or game in wanted.split(",")]


common = sorted(CORE.glob("common/*"))
mirror_headers([*common, *CORE.glob("*.pxd"), *CORE.glob("games/*/*.pxd")], INCLUDE)
mirror_headers(common, PACKAGE / "_core/include")
shared = [
    extension(source.stem, source, CORE.glob(f"{source.stem}/*.h")) for source in sorted(CORE.glob("*.pyx"))
]
setup(
    ext_modules=building["cythonize_with"](
        # The games take longest, so they go first.
        [*map(game_extension, chosen_games()), *shared, Extension(CYTHON_UTILITIES, [])],
        BUILD,
        SANITIZERS,
        shared_utility_qualified_name=CYTHON_UTILITIES,
        nthreads=os.cpu_count() if multiprocessing.get_start_method() == "fork" else 0,
    ),
    options={"build": {"build_base": str(BUILD)}, "build_ext": {"parallel": os.cpu_count()}},
)
