import signal

import pytest

pytest.register_assert_rewrite("tests.support", "tests.conformance")
pytest_plugins = ["tests.front_doors"]

# A background job starts with Ctrl-C ignored, and so would its children. Several tests need it heard.
signal.signal(signal.SIGINT, signal.default_int_handler)
