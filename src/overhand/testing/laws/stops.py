"""Law 7: every game stops, and a truncated game is never a draw."""

import numpy as np

from overhand.engine.game import Game
from overhand.engine.internals import definition_of
from overhand.testing.checks import law, require
from overhand.testing.samples import MOST_DECISIONS, positions


@law(7)
def games_stop_however_they_are_played(game: Game) -> None:
    """Always taking the first legal action, or the last, is what most often goes round in circles."""
    for name, pick in ("first", np.argmax), ("last", lambda masks, axis: masks.cumsum(axis).argmax(axis)):
        batch = game.batch(8)
        for _ in range(MOST_DECISIONS):
            if batch.done.all():
                break
            batch.step(pick(batch.legal_mask(), axis=1))
        longest = batch[int(batch.done.argmin())]
        require(longest.done, f"a game of always the {name} action goes on for ever", longest)


@law(7)
def returns_tell_wins_from_draws_and_truncations(game: Game) -> None:
    for state in positions(game):
        by_team = dict(zip(game.teams, state.returns.tolist(), strict=True))
        require(sorted(by_team.values()) in ([0, 0], [-1, 1]), "the returns do not add up to 0", state)
        shared = state.returns.tolist() == [by_team[team] for team in game.teams]
        require(shared, "partners have different returns", state)
        capped = state.end_reason in definition_of(game).truncations
        require(state.truncated == capped, "truncated does not agree with the end reason", state)
        if state.truncated or not state.done:
            require(not state.returns.any(), "a game that has no result has a winner", state)
