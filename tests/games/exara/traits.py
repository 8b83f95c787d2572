"""What the conformance suite needs to know about exa-ρα."""

import inspect
import re

from overhand.games.exara import readings, scripts
from overhand.games.exara.conditions import CONDITIONS
from tests.games.exara.random_sets import random_rows
from tests.support import position_of

OPTION_SETS = [{"abilities": False}, {"max_quiet_turns": 2}, {"max_turns": 3, "decks": ("chorus", "chorus")}]
ROSTERS = tuple({f"Beast {number}": 1 for number in range(first, first + 6)} for first in (0, 3))
OPTION_SETS += [{"max_turns": 8 + seed, "cards": random_rows(seed), "decks": ROSTERS} for seed in range(2)]


def census(state):
    """The fallen are not listed, so each creature of a roster must be in reserve, on the board or neither."""
    position = position_of(state)
    rosters = [sorted(card.name for card in deck.cards) for deck in state.game._cards.decks]
    found = []
    for player, roster in enumerate(rosters):
        stacks = [stack for stack in position["board"].values() if stack["owner"] == player]
        living = position["reserves"][player] + [m["card"] for stack in stacks for m in stack["members"]]
        living = [name for name in living if state.game._cards.card(name).type == "Creature"]  # no tokens
        fallen = [name for name in roster if name not in living]
        if not any(
            verb in card.text.lower() for card in state.game._cards.cards for verb in ("heal", "revive")
        ):
            assert len(fallen) <= 6 - state.scores[player], "a creature left the game without losing an hp"
        found.append(sorted(living + fallen))
    return found, rosters


def known_words(enum, rules):
    """Conditions become comparisons of amounts, some verbs become others, and passives have no moment."""
    if enum == "Condition":
        lowering = inspect.getsource(readings.condition_of)
        return {f"IF_{word.id.upper()}" for word in CONDITIONS if f'"{word.id}"' in lowering}
    if enum == "Trigger":
        return {"ON_USE", "ON_PASSIVE", *re.findall(r"\bON_\w+", rules)}
    named = {"DO_CHOOSE", *re.findall(r"\bDO_\w+", rules)}  # A choice is only the options of its steps.
    spellings = scripts.SPELLED_WITH.items()
    return named | {f"DO_{verb.upper()}" for verb, other in spellings if f"DO_{other.upper()}" in named}


def audience(event, state):
    """Only the making of a plan is private (place.secret)."""
    return (event.actor,) if event.kind == "action" and position_of(state)["plans"] else (0, 1)
