"""Law 3: nothing hidden leaks."""

import numpy as np

from tests.conformance.cases import children, every_case, histories, players, positions, running, traits
from tests.conformance.observations import assert_observed, positions_using_each_field


@every_case
def test_a_player_cannot_tell_a_state_from_its_determinizations(game):
    for seed, state in enumerate(positions(game)):
        for player in players(state):
            twin = state.determinize(player, seed=seed)
            assert np.array_equal(twin.observe(player), state.observe(player))
            assert twin.key(player) == state.key(player)
            assert twin._view(player) == state._view(player)
            assert twin.render(player) == state.render(player)
            assert twin.scores.tolist() == state.scores.tolist()
            if state.player == player:
                assert (twin.player, twin.legal_actions()) == (player, state.legal_actions())


@every_case
def test_the_observation_holds_all_that_a_player_knows(game):
    """Among near neighbours, those that look alike to a player are alike in all that they know."""
    views, worlds = {}, {}
    for state in running(game, 40):
        for near in [state, *(child for child, _ in children(state))]:
            for player in players(near):
                view = near._view(player)
                assert views.setdefault((player, near.observe(player).tobytes()), view) == view
            if not near.done:
                world = near.determinize(seed=1)
                assert worlds.setdefault(near.key(), world) == world


@every_case
def test_each_field_of_an_observation_holds_what_its_name_says(game):
    for state in positions(game) + positions_using_each_field(game):
        assert_observed(state)


def whole_games(game):
    """(state, the events of the step from it), for every step. The opening events go with the first state."""
    for seed, actions in histories(game):
        state = game.new(seed=seed)
        yield state, game._opening_events(seed, 0)
        for action in actions:
            yield state.clone(), state.step(action, events=True)


@every_case
def test_each_event_is_shown_to_exactly_those_who_may_see_it(game):
    audience = traits(game.id).audience
    for state, events in whole_games(game):
        for event in events:
            assert event.seen_by == audience(event, state), event


@every_case
def test_what_is_told_behind_a_players_back_names_no_card(game):
    """Such an event stands in for a private one: it says that a card was drawn or set, but not which."""
    for _, events in whole_games(game):
        for event in events:
            if event.actor is not None and event.actor not in event.seen_by:
                assert (event.card, event.amount) == (None, 0), event


@every_case
def test_a_player_learns_only_from_the_events_that_they_see(game):
    for state in running(game):
        for player in players(state):
            knowledge = {(): state.key(player)}
            for child, events in children(state):
                seen = tuple(event for event in events if player in event.seen_by)
                assert knowledge.setdefault(seen, child.key(player)) == child.key(player), seen


@every_case
def test_a_player_is_told_of_each_hidden_thing_that_they_come_to_know(game):
    """Two worlds that a player cannot tell apart stay so, unless a step shows them different events."""
    for seed, state in enumerate(running(game, 200)):
        player, action = state.player, state.legal_actions()[-1]
        worlds = state.clone(seed=seed), state.determinize(seed=seed).clone(seed=seed)
        told = [[e for e in world.step(action, events=True) if player in e.seen_by] for world in worlds]
        assert told[0] != told[1] or worlds[0].key(player) == worlds[1].key(player), told[0]


@every_case
def test_every_step_starts_with_its_action_and_every_event_can_be_told(game):
    for state in running(game, 40):
        for child, events in children(state):
            assert (events[0].kind, events[0].actor) == ("action", state.player)
            assert state.player in events[0].seen_by
            assert [event.kind for event in events].count("end") == child.done
            assert all(isinstance(game.describe(event), str) for event in events)
