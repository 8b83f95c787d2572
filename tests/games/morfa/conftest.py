import pytest

from tests.games.morfa.table import Table


@pytest.fixture
def table():
    return Table()
