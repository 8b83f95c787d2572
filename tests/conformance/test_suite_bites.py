"""The suite must fail on games that break its laws."""

import numpy as np
import pytest

import overhand as oh
from overhand._core.engine import Engine
from overhand.testing.laws import determinizing, hidden
from tests.conformance import test_9_models


class KeepsTheTruth(Engine):
    def redrawn(self, state, viewer, key):
        return super().redrawn(state, -1, key)


class ShowsAnotherHand(Engine):
    def observe(self, state, player):
        ours, theirs = (np.array(Engine.observe(self, state, seat % 4)) for seat in (player, player + 1))
        ours[40:80] = theirs[:40]
        return bytearray(ours)


class LetsAnyCardFollow(Engine):
    def legal_actions(self, state):
        hand = self.observe(state, max(0, self.player(state)))[:40]
        return np.flatnonzero(hand).tolist()


def morff_with(engine):
    game = oh.make("morff", deals=7)  # no case has these options, so nothing cached is shared with one
    game._engine = engine(bytearray(game._tables.data), (False, False, True))
    return game


LAWS = {
    KeepsTheTruth: determinizing.what_is_hidden_does_vary,
    ShowsAnotherHand: hidden.a_player_cannot_tell_a_state_from_its_determinizations,
    LetsAnyCardFollow: lambda game: test_9_models.test_the_model_agrees_at_every_step(game, "random"),
}


@pytest.mark.parametrize("broken", LAWS)
def test_a_law_passes_on_morff_and_fails_on_a_broken_one(broken):
    LAWS[broken](morff_with(Engine))
    with pytest.raises(AssertionError):
        LAWS[broken](morff_with(broken))
