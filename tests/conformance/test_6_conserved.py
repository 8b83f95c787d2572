"""Law 6: cards are conserved, and no counter overflows its field."""

from tests.conformance.cases import every_case, players, positions, traits
from tests.support import validate_every_step


@every_case
def test_every_reachable_state_passes_validate(game):
    """`validate` counts the cards and bounds every counter."""
    for policy in "random", "greedy":
        assert validate_every_step(game, policy, seed=8, rows=24) > 24


@every_case
def test_the_census_finds_every_card(game):
    assert traits(game.id), f"tests/games/{game.id}/traits.py is missing"
    for state in positions(game):
        for world in [state, *(state.determinize(player, seed=1) for player in players(state))]:
            found, expected = traits(game.id).census(world)
            assert found == expected
