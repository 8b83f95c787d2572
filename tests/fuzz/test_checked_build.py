import os
from importlib import import_module
from pathlib import Path

import overhand as oh


def test_the_sanitizers_are_in_the_extensions_exactly_when_they_are_asked_for():
    """Otherwise `make sanitize` could pass on the fast build without a word."""
    for name in ("engine", "batch", "rollout", "search", *oh.list_games()):
        binary = Path(import_module(f"overhand._core.{name}").__file__).read_bytes()
        checked = b"__asan_report" in binary and b"__ubsan_handle" in binary
        assert checked == (os.environ.get("OVERHAND_SANITIZE") == "1")
