import pytest

from tests.games.tetraverse.table import Table


@pytest.fixture
def table():
    return Table()
