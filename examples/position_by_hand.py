"""Set up the last two tricks of a Morff deal by hand, and weigh the leader's choices.

seeds/morff.md lists the keys of a position. `state.to_json()` shows them for any game.
"""

import json

import overhand as oh

saved = {
    "game": "morff",
    "options": {"deals": 1},
    "player": 0,
    "position": {
        "hands": [["red 8", "green 8"], ["green 3", "green 5"], ["red 3", "black 4"], ["red 5", "black 6"]],
        "leader": 0,
        "trump": "yellow",
        "trumps_left": ["green"],
        "tricks": [4, 4],
        "points": [40, 40],
    },
}
state = oh.State.from_json(json.dumps(saved))
print(state.render(None))

# The last trick's bonus decides the deal. Green will be trump then, so the green 8 should wait.
for action in state.legal_actions():
    after = state.clone()
    after.step(action)
    value = oh.rollout(after, n=1000).returns[0]
    print(f"Leading {state.game.action_name(action)} is worth {value:+.2f} with the cards as they lie.")

best = oh.search(state, "mcts:2000").action
print(f"Seeing only their own hand, player 0 leads {state.game.action_name(best)}.")

# A position that cannot be is refused, with the reason.
saved["position"]["hands"][1][0] = "red 8"
try:
    oh.State.from_json(json.dumps(saved))
except oh.InvalidState as error:
    print(error)
