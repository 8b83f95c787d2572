"""One side of `compare.py`: this tree's workloads, done by whichever Overhand is first on the path.

It reads a line of JSON for each request, and answers with another.
"""

import json
import runpy
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path
from time import process_time
from types import SimpleNamespace

import large_sets

WORKLOADS = Path(__file__).parents[1] / "src/overhand/benchmarks/workloads.py"


def adapt_first_release():
    """It has the three internals that the workloads use, under other names."""
    from overhand.policies import Mover

    def definition_of(game):
        kernel = True if game._definition.has_lanes else None
        return SimpleNamespace(lane_kernel=kernel, bench_options=game._definition.bench_options)

    sys.modules["overhand.agents.policies"] = SimpleNamespace(native_policy=Mover)
    sys.modules["overhand.engine.internals"] = SimpleNamespace(
        definition_of=definition_of, rows_of=lambda batch: batch._rows
    )


class Worker:
    def __init__(self):
        if find_spec("overhand.engine") is None:
            adapt_first_release()
        self.kinds = runpy.run_path(str(WORKLOADS))["KINDS"]
        self.job = None

    def prepare(self, game, work, large):
        with tempfile.TemporaryDirectory() as folder:
            cards = {"cards": large_sets.write(game, Path(folder))} if large else {}
            self.job = self.kinds[work].job(game, **cards)
        return self.job.checksum

    def rate(self, seconds):
        """Units in a second of CPU time."""
        began, units = process_time(), 0
        while process_time() - began < seconds:
            units += self.job.run()
        return units / (process_time() - began)


if __name__ == "__main__":
    worker = Worker()
    for line in sys.stdin:
        method, *arguments = json.loads(line)
        try:
            reply = {"answer": getattr(worker, method)(*arguments)}
        except Exception as error:  # an older build may lack what a workload calls
            reply = {"error": repr(error)}
        print(json.dumps(reply), flush=True)
