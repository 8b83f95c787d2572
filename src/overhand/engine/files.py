"""Writing files whole or not at all. Every file that Overhand writes goes through `publish`."""

import fcntl
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from overhand.errors import OverhandError

LOCK = ".lock"
LEFT_BY_THE_SYSTEM = (".DS_Store", "Thumbs.db", "lost+found")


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


def publish_in(folder: Path, files: Mapping[str, bytes], drafts: Iterable[str]) -> None:
    """`publish` for the folder of a job that can be resumed, whose drafts have fixed names."""
    try:
        for name in files:
            (folder / name).parent.mkdir(exist_ok=True)
        publish({folder / name: data for name, data in files.items()}, drafts=map(folder.joinpath, drafts))
    except OSError as cause:
        advice = "What is there is safe, and running this again resumes"
        raise OSError(cause.errno, f"Cannot write to {folder}: {cause.strerror}. {advice}.") from None


@contextmanager
def sole_writer(folder: Path, if_taken: OverhandError) -> Iterator[None]:
    """Make the folder if need be, and hold its lock, which the system frees if this process is killed."""
    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / LOCK, "ab") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise if_taken from None
        try:
            yield
        finally:
            fcntl.flock(lock, fcntl.LOCK_UN)  # closing is not enough if an agent has forked
