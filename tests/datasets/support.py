"""What the tests of self-play share."""

import subprocess
import sys
import time

import numpy as np
import pyarrow.parquet as pq
import pytest

import overhand as oh

SHORT = {"deals": 1}
"""Morff's options for games of 40 decisions."""


def short_game():
    return oh.make("morff", **SHORT)


def rows(folder):
    """Both tables, read without Overhand."""
    return {name: pq.read_table(folder / name).combine_chunks() for name in ("games", "positions")}


def served(minibatches):
    """Each row, as the bytes of its columns."""
    return [
        tuple(part.tobytes() for part in row) for batch in minibatches for row in zip(*batch, strict=True)
    ]


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def network(game, seed):
    """A fixed evaluator whose answer for a row does not depend on the rest of the batch."""
    weights = np.random.default_rng(seed).integers(-3, 4, (game.observation_size, game.num_actions + 1))

    def evaluate(observations, masks):
        sums = observations @ weights
        return 1 + sums[:, 1:] % 7, np.tanh(sums[:, 0] / 50)

    return evaluate


def start_command(*arguments, inside=(), **options):
    """Start `overhand` in the background, perhaps `inside` another command."""
    command = [*inside, sys.executable, "-m", "overhand", *map(str, arguments)]
    return subprocess.Popen(
        command, **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, **options}
    )


def wait_until(condition, process):
    """Wait for something that a running process is to bring about."""
    deadline = time.monotonic() + 300
    while not condition():
        assert process.poll() is None, process.communicate()
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.002)


def require_namespaces(*kinds):
    """The command that runs another in new namespaces, or skip the test if none can be made here."""
    command = ["unshare", "--user", "--map-root-user", *kinds]
    try:
        tried = subprocess.run([*command, "true"], capture_output=True, text=True)
    except FileNotFoundError:
        pytest.skip("No namespace can be made: there is no unshare command.")
    if tried.returncode:
        pytest.skip(f"No namespace can be made: {tried.stderr.strip()}")
    return command
