"""A dataset's minibatches as a PyTorch `IterableDataset`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from overhand.datasets.minibatches import Share
from overhand.errors import needing

with needing("torch"):
    import torch
    from torch.utils.data import IterableDataset, get_worker_info


class Stream(IterableDataset[Any]):
    """Each worker of a `DataLoader` reads its own share, and each pass has a new order."""

    def __init__(self, minibatches: Callable[..., Iterator[Any]], share: Share) -> None:
        self._minibatches = minibatches
        self._share = share

    def __iter__(self) -> Iterator[Any]:
        worker = get_worker_info()
        number, workers = (worker.id, worker.num_workers) if worker else (0, 1)
        share = (self._share.number * workers + number, self._share.of * workers)
        # PyTorch seeds this generator afresh in each worker, and `torch.manual_seed` fixes it all.
        return self._minibatches(seed=int(torch.randint(2**62, ())), share=share)
