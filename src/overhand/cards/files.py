"""Bytes on disk to text."""

from pathlib import Path

from overhand.errors import OverhandError


def read_text(path: Path, error: type[OverhandError]) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except (OSError, ValueError) as cause:
        raise error(f"{path}: It cannot be read: {cause}") from None
