import pytest

from tests.cards import example


@pytest.fixture(scope="session")
def declared(tmp_path_factory):
    return example.declare(tmp_path_factory.mktemp("example"))


@pytest.fixture(scope="session")
def format(declared):
    return declared["FORMAT"]


@pytest.fixture
def write(tmp_path):
    """Writes text or bytes to a file, exactly as given."""

    def write(content, name="cards.csv"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
