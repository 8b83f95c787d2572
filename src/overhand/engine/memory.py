"""Allocating arrays whose size a user chose."""

import math
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from overhand.errors import TooLarge

_SURELY_FITS = 2**26


def free_memory() -> int:
    """Bytes that this process can hope to fill, within its container's limit if it has one."""
    free = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    with suppress(OSError):
        if available := re.search(r"MemAvailable: +(\d+) kB", Path("/proc/meminfo").read_text()):
            free = 1024 * int(available[1])
    for limit in "memory.max", "memory/memory.limit_in_bytes":
        with suppress(OSError, ValueError):
            free = min(free, int(Path("/sys/fs/cgroup", limit).read_text()))
    return free


def require_memory(size: int, what: str) -> None:
    """Linux grants memory that it does not have and kills the process later, so ask first."""
    if size > _SURELY_FITS and size > (free := free_memory()):
        raise TooLarge(
            f"{what} would take {size / 2**30:,.1f} GiB of memory; {free / 2**30:,.1f} GiB is free."
        )


def allocate(shape: tuple[int, ...], dtype: DTypeLike, what: str, *, zeroed: bool = False) -> NDArray[Any]:
    size = math.prod(shape) * np.dtype(dtype).itemsize
    if size > _SURELY_FITS:
        require_memory(size, f"{what} of {shape[0]:,} rows")
    try:
        return (np.zeros if zeroed else np.empty)(shape, dtype)
    except MemoryError:
        raise TooLarge(
            f"{what} of {shape[0]:,} rows would take more memory than this process may use."
        ) from None
