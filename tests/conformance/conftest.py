import pytest

from tests.conformance.cases import game_of


@pytest.fixture
def game(request):
    return game_of(request.param)
