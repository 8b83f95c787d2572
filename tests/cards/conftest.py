import pytest

from tests.cards import example


@pytest.fixture(scope="session")
def declared(tmp_path_factory):
    return example.declare(tmp_path_factory.mktemp("example"))


@pytest.fixture(scope="session")
def format(declared):
    return declared["FORMAT"]
