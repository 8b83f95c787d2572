"""Bytes on disk to text, and text to a table's records."""

from __future__ import annotations

import codecs
import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from overhand.errors import OverhandError

MAX_FILE_BYTES = 2_000_000
MAX_TITLE_ROWS = 50
SEPARATORS = ",;\t"

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
_NOT_WESTERN = re.compile("[\u00c0-\u00ff]{4}|[\u00c2\u00c3][\u00a1-\u00bf]|\u00e2\u20ac")
"""How another alphabet, or UTF-8 with a damaged byte, looks when it is taken for Windows-1252."""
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
    text = _decode(data)
    if text is None:
        raise error(f"{path}: It is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str | None:
    """Decided by rule, since statistical detectors take a few French names for Czech or Korean."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and data.count(0) > len(data) // 8:
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")
        return None if encoding or "\ufffd" in text or _NOT_WESTERN.search(text) else text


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
