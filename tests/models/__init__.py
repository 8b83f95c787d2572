"""A second implementation of each game: short, slow, plain Python, written from `seeds/<id>.md` alone.

`tests/models/<id>.py` defines `Model`, which imports nothing from the engine:

    Model(options, cards, chance)    a new game. `options` has every option; `cards` is the CardPack, or None
    .step(action_name, chance)
    .legal_actions()                 a set of action names; empty once the game is over
    .position()                      as the seed lays it out, without the keys that start with `_`
    .player                          who decides; -1 once the game is over
    .scores, .returns                lists, by player
    .end_reason, .truncated          a name or None; a bool

`chance` is a deque of the `draw`, `toss` and `look` events that the engine reported for the same step, in
order. The model takes each from the left as its rules call for one, asserts that the outcome was possible,
and must leave none behind.
"""
