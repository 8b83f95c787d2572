"""Writing a file whole or not at all."""

import os
from pathlib import Path

from overhand.errors import OverhandError


def write_whole(path: Path, text: str) -> None:
    """Replace `path`. If that fails, as on a full disk, what was there stays."""
    try:
        target = path.resolve()
        draft = target.with_name(f".overhand-{os.getpid()}.part")
        try:
            draft.write_text(text, encoding="utf-8", errors="replace", newline="\n")
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as cause:
        raise OverhandError(
            f"{path} cannot be written: {getattr(cause, 'strerror', None) or cause}."
        ) from None
