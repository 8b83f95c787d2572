"""Law 3: nothing hidden leaks."""

from overhand.testing.samples import positions, steps
from tests.conformance.cases import every_case, traits
from tests.conformance.observations import assert_observed, positions_using_each_field


@every_case
def test_each_field_of_an_observation_holds_what_its_name_says(game):
    for state in positions(game) + positions_using_each_field(game):
        assert_observed(state)


@every_case
def test_each_event_is_shown_to_exactly_those_who_may_see_it(game):
    audience = traits(game.id).audience
    for state, events in steps(game):
        for event in events:
            assert event.seen_by == audience(event, state), event
