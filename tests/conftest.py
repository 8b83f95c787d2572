import gc
import signal

import pytest

pytest.register_assert_rewrite("tests.support", "tests.conformance")
pytest_plugins = ["tests.front_doors"]

# A background job starts with Ctrl-C ignored, and so would its children. Several tests need it heard.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection():
    """Thousands of tests and PyTorch make every full collection of garbage slow."""
    gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture
def write(tmp_path):
    """Writes text or bytes to a file, exactly as given."""

    def write(content, name="cards.csv"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
