"""Writing files whole or not at all. Every file that Overhand writes goes through `publish`."""

import os
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from overhand.errors import OverhandError


def write_whole(path: Path, content: str | bytes) -> None:
    """Replace `path`, with text as UTF-8. If that fails, as on a full disk, what was there stays."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    try:
        target = Path(os.path.realpath(path))  # a link stays a link
        if target.exists() and not target.is_file():
            raise ValueError("it is a folder" if target.is_dir() else "it is not an ordinary file")
        publish({target: data})
    except (OSError, ValueError) as cause:
        raise OverhandError(
            f"{path} cannot be written: {getattr(cause, 'strerror', None) or cause}."
        ) from None


def publish(files: Mapping[Path, bytes], *, drafts: Iterable[Path] | None = None) -> None:
    """Make files appear whole, in this order, once all of them are safely on the disk, or raise OSError.

    Each is first written as a draft, which is hidden beside it unless `drafts` says where.
    """
    if drafts is None:
        drafts = (path.with_name(f".overhand-{os.urandom(8).hex()}.part") for path in files)
    draft_of = dict(zip(files, drafts, strict=False))
    try:
        for path, data in files.items():
            with open(draft_of[path], "wb") as file:
                with suppress(OSError):  # there is no file to replace, or its disk keeps no permissions
                    shutil.copymode(path, draft_of[path])
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        for path in files:
            os.replace(draft_of[path], path)
    except BaseException:
        for draft in draft_of.values():
            with suppress(OSError):
                draft.unlink()
        raise
