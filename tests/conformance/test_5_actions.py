"""Law 5: an action id means one move."""

from tests.conformance.cases import CASES, every_game, game_of


@every_game
def test_actions_and_observations_do_not_depend_on_the_decks(game):
    for name, case in CASES.items():
        if case.game_id == game.id and list(case.options) == ["decks"]:
            other = game_of(name)
            assert other._action_ids == game._action_ids
            assert other.observation_dtype == game.observation_dtype
