"""Bytes on disk to text, and text to a table's records."""

from __future__ import annotations

import csv
import io
import re
import sys
import traceback
import warnings
from collections.abc import Iterable, Iterator
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from overhand.cards.spelling import as_typed, some
from overhand.errors import OverhandError

MAX_FILE_BYTES = 2_000_000
MAX_TITLE_ROWS = 50
SEPARATORS = ",;\t"
ZIP_MARK = b"PK\x03\x04"
WORKBOOK_MARKS = (ZIP_MARK, b"\xd0\xcf\x11\xe0")

_WESTERN = "cp1252"
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", _WESTERN)
_DOCUMENTS = (b"{\\rtf", b"%PDF")
_CURLY = "\u201c\u201d\u201e"


class ReadingWarning(UserWarning):
    """A file was read, but perhaps not as its author meant."""


def warn(message: str) -> None:
    """Warn from the line of the user's own code that led here."""
    modules = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_stack(sys._getframe()))
    inside = sum(1 for _ in takewhile(lambda module: module.startswith("overhand."), modules))
    warnings.warn(message, ReadingWarning, stacklevel=inside + 1)


class Text(NamedTuple):
    text: str
    """With "\\n" for every line end."""
    encoding: str = "utf-8"

    def tell_encoding(self, source: str, names: Iterable[str]) -> None:
        """Only its author knows whether a file that is not Unicode was in Windows-1252, so show them."""
        if self.encoding != _WESTERN:
            return
        if doubtful := [name for name in map(as_typed, names) if not name.isascii()]:
            found = f"these names: {some(doubtful, 300)}"
        elif doubtful := [word for word in re.findall(r"[^\W\d_]+", self.text) if not word.isascii()]:
            found = f"these words: {some(doubtful)}"
        else:
            return
        warn(
            f"{source}: It is not Unicode, so it was read as Windows-1252 (Western European), "
            f"which gives {found}. If they look wrong, save it as UTF-8."
        )


def read_bytes(path: Path, error: type[OverhandError]) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as cause:
        raise error(f"{path}: It cannot be read: {getattr(cause, 'strerror', None) or cause}.") from None
    if len(data) > MAX_FILE_BYTES:
        raise error(f"{path}: It is larger than the limit of {MAX_FILE_BYTES:,} bytes.")
    if data.startswith(_DOCUMENTS):
        raise error(f"{path}: It is a document. Save a sheet as CSV or .xlsx, and a deck as plain text.")
    return data


def decode(data: bytes, path: Path, error: type[OverhandError]) -> Text:
    import chardet  # slow to import, and the bundled files do not need it

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_FILE_BYTES, compat_names=False)
    try:
        file = io.TextIOWrapper(io.BytesIO(data), found["encoding"] or "utf-8")
        return Text(file.read(), file.encoding)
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
