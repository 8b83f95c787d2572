"""What the conformance suite needs to know about exa-ρα."""

from tests.support import position_of

OPTION_SETS = [{"abilities": False}, {"max_quiet_turns": 2}, {"max_turns": 3, "decks": ("chorus", "chorus")}]


def census(state):
    """The fallen are not listed, so each creature of a roster must be in reserve, on the board or neither."""
    position = position_of(state)
    rosters = [sorted(card.name for card in deck.cards) for deck in state.game._cards.decks]
    found = []
    for player, roster in enumerate(rosters):
        stacks = [stack for stack in position["board"].values() if stack["owner"] == player]
        living = position["reserves"][player] + [m["card"] for stack in stacks for m in stack["members"]]
        fallen = [name for name in roster if name not in living]
        assert len(fallen) <= 6 - state.scores[player], "a creature left the game without losing an hp"
        found.append(sorted(living + fallen))
    return found, rosters


def audience(event, state):
    """Only the making of a plan is private (place.secret)."""
    return (event.actor,) if event.kind == "action" and position_of(state)["plans"] else (0, 1)
