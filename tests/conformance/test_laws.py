"""The checks of `overhand.testing`, which need to know nothing about a game."""

import pytest

from overhand.testing.laws import CHECKS
from tests.conformance.cases import every_case, every_game

SAME_FOR_ALL_OPTIONS = ("damaged_json_is_refused_or_safe_to_play", "an_array_of_one_byte_is_no_position")


def each(checks):
    return pytest.mark.parametrize("check", checks, ids=lambda check: f"{check.law}-{check.name}")


@every_case
@each([check for check in CHECKS if check.name not in SAME_FOR_ALL_OPTIONS])
def test_each_case(game, check):
    check(game)


@every_game
@each([check for check in CHECKS if check.name in SAME_FOR_ALL_OPTIONS])
def test_each_game(game, check):
    check(game)
