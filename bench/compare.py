"""Time two builds by turns, and say whether a difference is more than noise.

Each is a commit, which is built under build/compare/, or the folder of a source tree that is built already.
"""

import argparse
import json
import math
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean, median, stdev

from scipy.special import stdtrit

import overhand as oh
from bench import large_sets
from overhand.benchmarks.workloads import KINDS

ROOT = Path(__file__).parents[1]
USUAL_WORK = ("games", "decisions", "batch_steps", "default_search")
TURNS = 4
"""Of each build, in one run."""


class Failed(Exception):
    """A build could not do a workload."""


def built_tree(name: str, games: Sequence[str]) -> Path:
    if Path(name, "src/overhand").is_dir():
        if not any(Path(name, "src/overhand/_core").glob("*.so")):
            sys.exit(f"{name} is not built. Run `make build` there.")
        return Path(name).absolute()
    git = ["git", "-C", ROOT]
    lookup = [*git, "rev-parse", "--quiet", "--verify", "--end-of-options", f"{name}^{{commit}}"]
    if not (commit := subprocess.run(lookup, capture_output=True, text=True).stdout.strip()):
        sys.exit(f"{name} is neither a commit nor the folder of a source tree.")
    tree = ROOT / "build/compare" / commit[:12]
    if not tree.exists():
        subprocess.run(["git", "clone", "--quiet", "--shared", "--no-checkout", ROOT, tree], check=True)
    subprocess.run(["git", "-C", tree, "checkout", "--quiet", "--detach", commit], check=True)
    print(f"Building {name} in {tree}.", file=sys.stderr)
    build = [sys.executable, "setup.py", "-q", "build_ext", "--inplace"]
    only = {"OVERHAND_GAMES": ",".join(games)}
    subprocess.run(build, cwd=tree, env=os.environ | only, stdout=sys.stderr, check=True)
    return tree


class Side:
    """A process that has one build loaded."""

    def __init__(self, tree: Path, process: subprocess.Popen[str]) -> None:
        self._tree, self._process = tree, process

    def ask(self, *request: object):
        print(json.dumps(request), file=self._process.stdin, flush=True)
        if not (line := self._process.stdout.readline()):
            sys.exit(f"The build in {self._tree} stopped.")
        if "error" in (reply := json.loads(line)):
            raise Failed(f"{self._tree}: {reply['error']}")
        return reply["answer"]


@contextmanager
def started(tree: Path) -> Iterator[Side]:
    command, path = [sys.executable, ROOT / "bench/worker.py"], {"PYTHONPATH": str(tree / "src")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | path, **pipes) as process:
        yield Side(tree, process)


def ratio_and_interval(ratios: Sequence[float]) -> tuple[float, float, float]:
    """The geometric mean of independent ratios, and the ends of its 95% interval by Student's t."""
    logs = [math.log(ratio) for ratio in ratios]
    centre, reach = fmean(logs), stdtrit(len(logs) - 1, 0.975) * stdev(logs) / math.sqrt(len(logs))
    return math.exp(centre), math.exp(centre - reach), math.exp(centre + reach)


@dataclass
class Row:
    """One workload of one game. Where a process lands in memory moves its speed, so a run is one sample."""

    game: str
    work: str
    rates: list[tuple[float, float]] = field(default_factory=list)
    ratios: list[float] = field(default_factory=list)
    checksums: set[str] = field(default_factory=set)
    failure: str = ""

    def run(self, sides: Sequence[Side], large: bool, seconds: float) -> None:
        self.checksums |= {side.ask("prepare", self.game, self.work, large) for side in sides}
        turns = []
        for turn in range(TURNS):
            order = reversed(sides) if turn % 2 else sides  # so that a drift favours neither
            rates = {side: side.ask("rate", seconds / TURNS) for side in order}
            turns.append(tuple(rates[side] for side in sides))
        self.rates += turns
        self.ratios.append(median(new / old for old, new in turns))

    def __str__(self) -> str:
        label = f"{self.game:<11}{self.work:<17}"
        if self.failure:
            return f"{label}not timed: {self.failure}"
        old, new = map(median, zip(*self.rates, strict=True))
        ratio, low, high = ratio_and_interval(self.ratios)
        verdict = "faster" if low > 1 else "slower" if high < 1 else "within noise"
        play = "same play" if len(self.checksums) == 1 else "CHECKSUMS DIFFER"
        return f"{label}{old:>13,.0f}{new:>13,.0f}  {ratio:5.2f} ({low:.2f}-{high:.2f})  {verdict:<13} {play}"


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m bench.compare", description=__doc__)
    parser.add_argument("old")
    parser.add_argument("new")
    parser.add_argument("--game", action="append", choices=oh.list_games(), help="all, by default")
    parser.add_argument("--work", action="append", choices=KINDS, help=f"by default {', '.join(USUAL_WORK)}")
    parser.add_argument("--large", action="store_true", help="play a set of about 300 cards")
    parser.add_argument("--runs", type=int, default=5, help="pairs of fresh processes (5)")
    parser.add_argument("--seconds", type=float, default=0.3, help="for a build's workload in a run (0.3)")
    given = parser.parse_args()
    if given.runs < 2 or not 0 < given.seconds < math.inf:
        parser.error("An interval needs two --runs or more, and --seconds must be above 0.")
    given.game = given.game or list(large_sets.SIZES if given.large else oh.list_games())
    if given.large and (fixed := set(given.game) - set(large_sets.SIZES)):
        parser.error(f"There is no large set for {', '.join(sorted(fixed))}.")
    return given


def main() -> int:
    given = arguments()
    trees = [built_tree(name, given.game) for name in (given.old, given.new)]
    rows = [Row(game, work) for game in given.game for work in given.work or USUAL_WORK]
    for _ in range(given.runs):
        with started(trees[0]) as old, started(trees[1]) as new:
            for row in (row for row in rows if not row.failure):
                try:
                    row.run((old, new), given.large, given.seconds)
                except Failed as failure:
                    row.failure = str(failure)
    print(f"{'In a second of CPU time':<28}{'old':>13}{'new':>13}  new / old (95%)", *rows, sep="\n")
    return any(row.failure or len(row.checksums) > 1 for row in rows)


if __name__ == "__main__":
    sys.exit(main())
