"""The one writer of a dataset's folder. Whenever it is stopped, what it leaves can be resumed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from overhand.datasets import manifest, shards
from overhand.datasets.manifest import Manifest
from overhand.engine.files import LEFT_BY_THE_SYSTEM, LOCK, publish_in, sole_writer
from overhand.errors import DatasetError

_DRAFTS = (".draft-0", ".draft-1")
"""Where files are written, out of any reader's sight, before they are renamed into place."""


class Folder:
    """A dataset that this process has locked."""

    def __init__(self, path: Path, stored: Manifest) -> None:
        self.path = path
        self.manifest = stored

    def survey(self) -> tuple[list[range], list[range]]:
        """The shards that have a file, and those of them that are not whole."""
        present = shards.listed(self.path, self.manifest.tables)
        return present, [shard for shard in present if not self._is_whole(shard)]

    def add(self, shard: range, files: Mapping[str, bytes]) -> None:
        tables = self.manifest.tables
        _publish(self.path, {shards.file_name(table, shard): files[table] for table in tables})

    def finish(self, games: int) -> None:
        """Record that all games below `games` are there, so that a reader notices if one goes missing."""
        if games != self.manifest.games:
            self.manifest = replace(self.manifest, games=games)
            _publish(self.path, {manifest.FILE_NAME: self.manifest.to_bytes()})

    def _is_whole(self, shard: range) -> bool:
        whole = True
        for table in self.manifest.tables:
            try:
                shards.read_sealed(self.path, self.manifest.checksum, table, shard)
            except shards.DamagedShard:
                whole = False  # the other file is still read, since it may be a stranger's
        return whole


@contextmanager
def locked(path: Path, wanted: Manifest) -> Iterator[Folder]:
    """Begin a dataset, or take up one whose settings are as `wanted`."""
    _refuse_other_files(path)
    with sole_writer(path, DatasetError(f"Another selfplay is writing to {path}. Wait for it, or stop it.")):
        yield Folder(path, _take_up(path, wanted))


def _take_up(path: Path, wanted: Manifest) -> Manifest:
    if not (path / manifest.FILE_NAME).exists():
        _publish(path, {manifest.FILE_NAME: wanted.to_bytes()})
    stored = Manifest.read(path)
    if differences := stored.differences(wanted):
        raise DatasetError(
            f"{path} holds a dataset with other settings: {'; '.join(differences)}. Choose another folder."
        )
    _remove_drafts(path)
    return stored


def _refuse_other_files(path: Path) -> None:
    if not path.exists():
        return
    if not path.is_dir():
        raise DatasetError(f"{path} is a file, and a dataset is a folder.")
    entries = [entry for entry in path.iterdir() if entry.name not in (LOCK, *_DRAFTS)]
    if (path / manifest.FILE_NAME).is_file():
        tables = [path / table for table in Manifest.read(path).tables if (path / table).is_dir()]
        entries = [entry for entry in entries if entry not in (path / manifest.FILE_NAME, *tables)]
        entries += [entry for table in tables for entry in table.iterdir() if not shards.shard_of(entry)]
    others = sorted(str(e.relative_to(path)) for e in entries if e.name not in LEFT_BY_THE_SYSTEM)
    if others:
        some = ", ".join(others[:3]) + (f" and {len(others) - 3:,} more" if len(others) > 3 else "")
        raise DatasetError(f"{path} holds other files: {some}. Move them, or choose another folder.")


def _publish(folder: Path, files: Mapping[str, bytes]) -> None:
    publish_in(folder, files, _DRAFTS)


def _remove_drafts(folder: Path) -> None:
    for draft in _DRAFTS:
        (folder / draft).unlink(missing_ok=True)
