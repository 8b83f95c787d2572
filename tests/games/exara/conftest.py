import pytest

from tests.games.exara.table import Table


@pytest.fixture
def table():
    return Table()
