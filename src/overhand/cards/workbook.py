"""An .xlsx, .xls or .ods file to the cells of its sheets."""

from __future__ import annotations

import io
import json
import os
import re
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

from overhand.cards.files import MAX_FILE_BYTES, ZIP_MARK, warn
from overhand.cards.spelling import cell_text, some
from overhand.errors import OverhandError

_PROBLEMS = {
    "size": f"It unpacks to more than the limit of {MAX_FILE_BYTES:,} bytes. Empty cells count too, "
    "so look for a stray cell far from the rest, or copy the cards to a new workbook.",
    "password": "It is protected by a password. Save a copy without one.",
    "format": "It is damaged, or is not an .xlsx, .xls or .ods workbook. Save it as one of those, or as CSV.",
}
_NO_VALUE = re.compile(
    rb'<c r="([A-Z]+[0-9]+)"(?:[^<>]* t="e"|(?![^<>]* t="str")[^<>]*><f\b[^<]*</f>(?:<v ?/>|<v></v>)?</c>)'
)
"""In an .xlsx, a cell with an error, or with a formula but no result. Calamine gives both as empty."""


def read_workbook(data: bytes, path: Path, error: type[OverhandError]) -> dict[str, list[list[str]]]:
    """The rows of each sheet that is neither hidden nor empty, by its name."""
    if data.startswith(ZIP_MARK):
        _check_archive(data, path, error)
    reader = subprocess.run(
        [sys.executable, "-P", Path(__file__).with_name("workbook_reader.py"), str(MAX_FILE_BYTES)],
        input=data,
        capture_output=True,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path)), "RUST_BACKTRACE": "0"},
        check=False,
    )
    if reader.returncode > 0:
        cause = reader.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise error(f"{path}: It cannot be read as a workbook ({cause}). Save it as CSV.")
    if reader.returncode < 0:  # it was stopped at its limit of memory or time
        raise error(f"{path}: {_PROBLEMS['size']}")
    answer = json.loads(reader.stdout)
    if "problem" in answer:
        raise error(f"{path}: {_PROBLEMS[answer['problem']]}")
    return {name: [list(map(cell_text, row)) for row in rows] for name, rows in answer["sheets"].items()}


def _check_archive(data: bytes, path: Path, error: type[OverhandError]) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_FILE_BYTES:
                parts = None
            else:
                parts = [archive.open(part).read(part.file_size) for part in archive.infolist()]
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise error(f"{path}: {_PROBLEMS['format']}") from None
    if parts is None:
        raise error(f"{path}: {_PROBLEMS['size']}")
    if cells := [cell.decode() for part in parts for cell in _NO_VALUE.findall(part)]:
        warn(
            f"{path}: These cells are read as empty, since each holds an error such as #NAME? "
            f"or a formula that was never worked out: {some(cells)}."
        )
