"""The nine laws of docs/design.md, run over every registered game, option set and bundled deck.

A game gets all of them by registering. Its `tests/games/<id>/traits.py` adds what only it can say:

    OPTION_SETS       keyword options worth testing besides the defaults, one of which truncates some games
    census(state)     (found, expected): the cards in the position, by owner, and those that there should be
"""
