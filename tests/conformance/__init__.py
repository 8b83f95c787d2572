"""The nine laws of docs/design.md, run over every registered game, option set and bundled deck.

A game gets the checks of `overhand.testing` by registering.
Its `tests/games/<id>/traits.py` adds what only it can say:

    OPTION_SETS       keyword options worth testing besides the defaults, one of which truncates some games
    census(state)     (found, expected): the cards in the position, by owner, and those that there should be
    audience(event, state)    the players who should see an event of a step from `state`

Its `observation.py` has `fill_observation(seen, state, player)`, which writes what the player should observe
into a blank record, from the position by name.
"""
