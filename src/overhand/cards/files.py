"""Bytes on disk to text, and text to a table's records."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from overhand.errors import OverhandError

MAX_FILE_BYTES = 2_000_000
MAX_TITLE_ROWS = 50
SEPARATORS = ",;\t"

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
_CURLY = "\u201c\u201d\u201e"


def read_text(path: Path, error: type[OverhandError]) -> str:
    """A file's text, with "\\n" for every line end."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as cause:
        raise error(f"{path}: It cannot be read: {getattr(cause, 'strerror', None) or cause}.") from None
    if len(data) > MAX_FILE_BYTES:
        raise error(f"{path}: It is larger than the limit of {MAX_FILE_BYTES:,} bytes.")
    if data.startswith(_DOCUMENTS):
        raise error(f"{path}: It is a workbook or a document. Save a sheet as CSV, and a deck as plain text.")
    import chardet  # slow to import, and the bundled files do not need it

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_FILE_BYTES)["encoding"]
    try:
        return io.TextIOWrapper(io.BytesIO(data), encoding or "utf-8").read()
    except UnicodeError:
        raise error(f"{path}: It is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.") from None


def records(text: str, separator: str) -> Iterator[list[str] | None]:
    """The cells of each row, or None for a row whose quotes do not pair up or that has an enormous cell."""
    space = r"[^\S\n\t]*+" if separator == "\t" else r"[^\S\n]*+"
    straight, curly = r'"(?:[^"]|"")*+"', rf"[{_CURLY}](?:[^{_CURLY}\n]|[{_CURLY}]{{2}})*+[{_CURLY}]"
    quoted_cell = rf"(?:^|(?<={separator})){space}(?:({straight})|({curly})){space}(?={separator}|$)"

    def straighten(cell: re.Match[str]) -> str:
        return cell[1] or re.sub(f"[{_CURLY}]", '"', cell[2].replace('"', '""'))

    # Strict, because an unclosed quote would otherwise swallow the rows below it without a word.
    lines = io.StringIO(re.sub(quoted_cell, straighten, text, flags=re.MULTILINE))
    reader = csv.reader(lines, delimiter=separator, strict=True)
    while True:
        try:
            yield next(reader)
        except StopIteration:
            return
        except csv.Error:
            yield None
