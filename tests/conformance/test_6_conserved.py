"""Law 6: cards are conserved, and no counter overflows its field."""

from overhand.testing.samples import players, positions
from tests.conformance.cases import every_case, traits


@every_case
def test_the_census_finds_every_card(game):
    assert traits(game.id), f"tests/games/{game.id}/traits.py is missing"
    for state in positions(game):
        for world in [state, *(state.determinize(player, seed=1) for player in players(state))]:
            found, expected = traits(game.id).census(world)
            assert found == expected
