"""Benchmarks record figures and never assert a time. Run them with nothing else busy: `make bench`."""

import pytest

from overhand.benchmarks.peer import units
from overhand.benchmarks.timing import measure

ROUNDS = 9
SECONDS = 0.15
LINES = []


@pytest.fixture(scope="session")
def peers():
    """OpenSpiel's workloads, by unit: R, D, O and S."""
    return units()


@pytest.fixture
def report(request):
    """Add a figure to the summary at the end of the run."""
    return lambda figure: LINES.append(f"{request.node.name.removeprefix('test_'):<44} {figure}")


@pytest.fixture
def compare(benchmark, peers, report):
    """Time a Job by turns with a unit of OpenSpiel's, or with another workload, and report the ratio."""

    def run(job, against, *, target=None):
        unit, peer = (against, peers[against]) if isinstance(against, str) else ("x", against)
        assert benchmark.pedantic(job.run, rounds=3) > 0
        result = measure(job.run, peer, rounds=ROUNDS, seconds=SECONDS)
        benchmark.extra_info.update(result._asdict(), unit=unit, target=target, checksum=job.checksum)
        goal = f"target {target}" if target else ""
        length = f"  {job.decisions:.0f} decisions, {job.forced:.0%} forced" if job.decisions else ""
        rates = f"{result.rate:>13,.0f}/s against {result.peer_rate:>11,.0f}/s"
        report(f"{result.ratio:7.2f} {unit}  {goal:<11} {rates}  {job.checksum}{length}")

    return run


def pytest_terminal_summary(terminalreporter):
    terminalreporter.section("figures")
    for line in LINES:
        terminalreporter.line(line)
