"""A Ray cluster of two nodes, shut inside a network namespace that has only loopback."""

import os
import secrets
import signal
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest

from tests.datasets.support import require_namespaces, start_command, wait_until

PORT = 6379
ADDRESS = f"127.0.0.1:{PORT}"

_HOLD_NAMESPACES = """
import fcntl, socket, struct, subprocess, sys
SET_FLAGS, UP = 0x8914, 1
fcntl.ioctl(socket.socket(), SET_FLAGS, struct.pack("16sh22x", b"lo", UP))
subprocess.run(["mount", "-t", "tmpfs", "none", sys.argv[1]], check=True)
print(*(name for _, name in socket.if_nameindex()), flush=True)
sys.stdin.read()
"""


class RayCluster:
    """Its nodes find the folder `private` empty, as if it were on a disk that only the driver has."""

    def __init__(self, holder, private, scratch):
        self.private = private
        self._scratch = scratch
        self._namespace = os.readlink(f"/proc/{holder}/ns/net")
        assert self._namespace != os.readlink("/proc/self/ns/net")
        self._enter = ["nsenter", f"--target={holder}", "--user", "--preserve-credentials", "--net"]
        self._environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith("RAY_")},
            "HOME": str(scratch),
            "RAY_TMPDIR": str(scratch),
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_AUTH_MODE": "token",
            "RAY_AUTH_TOKEN": secrets.token_hex(16),
            "RAY_health_check_period_ms": "500",
        }
        self._nodes = {}

    def start_node(self, name, *flags):
        """Its workers have the variable NODE set to its name."""
        log = self._scratch / f"{name}.log"
        ray = [sys.executable, "-u", "-m", "ray.scripts.scripts", "start", "--block", "--disable-usage-stats"]
        sizes = ["--num-cpus=1", "--num-gpus=0", f"--object-store-memory={80 * 2**20}"]
        with log.open("w") as output:
            self._nodes[name] = subprocess.Popen(
                [*self._enter, "--mount", *ray, "--node-ip-address=127.0.0.1", *sizes, *flags],
                env={**self._environment, "NODE": name},
                stdout=output,
                stderr=output,
            )
        wait_until(
            lambda: "Ray runtime started" in log.read_text() or self._nodes[name].poll(), self._nodes[name]
        )
        assert self._nodes[name].poll() is None, log.read_text()

    def start_command(self, *arguments, address=ADDRESS):
        """Run `overhand` from the private folder, against this cluster."""
        flags = ("--ray", address)
        return start_command(*arguments, *flags, inside=self._enter, env=self._environment, cwd=self.private)

    def run_program(self, source):
        """Run some Python from the private folder, where it can reach this cluster."""
        command = [*self._enter, sys.executable, "-c", source]
        options = {"capture_output": True, "text": True, "timeout": 600}
        return subprocess.run(command, env=self._environment, cwd=self.private, **options)

    def kill(self, node=None):
        """Kill each process of one node, or else all in the namespace, which only this cluster uses."""
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if os.readlink(process / "ns/net") == self._namespace and (
                    node is None or f"NODE={node}".encode() in (process / "environ").read_bytes().split(b"\0")
                ):
                    os.kill(int(process.name), signal.SIGKILL)
        for name, process in self._nodes.items():
            if node in (None, name):
                process.wait()


@contextmanager
def two_nodes(private):
    pytest.importorskip("ray")
    unshare = require_namespaces("--net", "--mount")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with ExitStack() as stack:
        scratch = stack.enter_context(
            tempfile.TemporaryDirectory(dir="/tmp")
        )  # a socket's path must be short
        command = [*unshare, sys.executable, "-c", _HOLD_NAMESPACES, private]
        holder = stack.enter_context(subprocess.Popen(command, text=True, **pipes))
        if (interfaces := holder.stdout.readline().split()) != ["lo"]:
            pytest.skip(f"No namespace with only loopback can be made: {interfaces or holder.stderr.read()}")
        cluster = RayCluster(holder.pid, private, Path(scratch))
        stack.callback(cluster.kill)
        cluster.start_node("head", "--head", f"--port={PORT}", "--include-dashboard=false")
        cluster.start_node("second", f"--address={ADDRESS}")
        yield cluster
