"""Sound positions with something changed by hand, to see what is refused."""

import json

import overhand as oh


def edited(state, changes):
    """Each key of `changes` is a path into the position, such as "players.0.mana", or a key of the head."""
    saved = json.loads(state.to_json())
    for path, value in changes.items():
        *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
        part = saved if path in saved else saved["position"]
        for step in steps:
            part = part[step]
        part[last] = value
    return oh.State.from_json(json.dumps(saved))
