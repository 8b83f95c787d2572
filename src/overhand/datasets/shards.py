"""A shard is a range of games, kept as one Parquet file for each table. Here are their names and seals."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from overhand.errors import DatasetError

GAMES, POSITIONS = "games", "positions"
TABLES = (POSITIONS, GAMES)
"""In the order in which a shard's files appear: once its games are there, so are its positions."""

SEAL_KEY = "overhand.seal"
_CRC_MARK = b" crc32="
_BLANK_CRC = b"00000000"
_SEAL = re.compile(rb"(\w{16} \w+/\d+-\d+\.parquet)" + _CRC_MARK + rb"(\w{8})")
_NAME = re.compile(r"([0-9]{10,15})-([0-9]{10,15})\.parquet")


class DamagedShard(DatasetError):
    def __init__(self, path: Path, problem: str) -> None:
        super().__init__(path, problem)

    def __str__(self) -> str:
        return "The shard {} {}. Run the same selfplay again to rebuild it.".format(*self.args)


def file_name(table: str, shard: range) -> str:
    return f"{table}/{shard[0]:010}-{shard[-1]:010}.parquet"


def shard_of(path: Path) -> range | None:
    """The games that a file's name says that it holds, if it is a shard's name."""
    named = _NAME.fullmatch(path.name)
    shard = range(int(named[1]), int(named[2]) + 1) if named else None
    return shard if shard and file_name(path.parent.name, shard).endswith(f"/{path.name}") else None


def listed(folder: Path, tables: Iterable[str]) -> list[range]:
    """The shards that have a file in any of these tables, in order."""
    found = {shard_of(path) for table in tables for path in (folder / table).glob("*.parquet")}
    shards = sorted(filter(None, found), key=lambda shard: shard.start)
    for one, other in pairwise(shards):
        if other.start < one.stop:
            names = " and ".join(Path(file_name(GAMES, shard)).name for shard in (one, other))
            raise DatasetError(f"Two shards of {folder} hold the same games: {names}. Move one away.")
    return shards


def gaps(shards: Iterable[range], games: int) -> Iterator[range]:
    """The runs of games below `games` that none of these shards, which are in order, holds."""
    start = 0
    for shard in (*shards, range(games, games)):
        if gap := range(start, min(shard.start, games)):
            yield gap
        start = shard.stop


def blank_seal(checksum: str, table: str, shard: range) -> bytes:
    """What a file's metadata holds until `sealed` fills in its CRC."""
    return _label(checksum, table, shard) + _CRC_MARK + _BLANK_CRC


def sealed(data: bytes) -> bytes:
    """A file with the CRC of all its bytes in its footer. Parquet's own checksums cover only the pages."""
    view, at = memoryview(data), data.rindex(_CRC_MARK + _BLANK_CRC) + len(_CRC_MARK)
    return b"".join((view[:at], _crc(data, at), view[at + len(_BLANK_CRC) :]))


def read_sealed(folder: Path, checksum: str, table: str, shard: range) -> bytes:
    """The bytes of a shard's file, known to be the very ones that were written for it."""
    path = folder / file_name(table, shard)
    try:
        data = path.read_bytes()
    except FileNotFoundError:
        raise DamagedShard(path, "is missing") from None
    seal = _SEAL.search(data, max(0, data.rfind(_CRC_MARK) - 100))
    if not seal or seal[2] != _crc(data, seal.start(2)):
        raise DamagedShard(path, "is damaged")
    if seal[1] != _label(checksum, table, shard):
        raise DatasetError(f"{path} is a shard of another dataset, or has been renamed. Move it away.")
    return data


def _label(checksum: str, table: str, shard: range) -> bytes:
    return f"{checksum} {file_name(table, shard)}".encode()


def _crc(data: bytes, at: int) -> bytes:
    """The CRC of all but the digits at `at`, where it is kept."""
    view = memoryview(data)
    return b"%08x" % zlib.crc32(view[at + len(_BLANK_CRC) :], zlib.crc32(view[:at]))
