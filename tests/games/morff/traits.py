"""What the conformance suite needs to know about Morff."""

from tests.support import position_of

EVERY_TRUMP_PASSES = ["red left"] * 3 + ["blue right"] * 3 + ["black across", "green left"] * 2

OPTION_SETS = [
    {"deals": 1},
    {"expert": True, "max_deals": 4, "target": 120, "overtrick_points": 3},
    {"expert": True, "deals": 2, "trump_deck": EVERY_TRUMP_PASSES},
    {"trump_deck": ["yellow"] * 10, "target": 130, "max_deals": 2},
    {"sudden_win": True, "target": 170},
]


def census(state):
    """Morff's cards have no owner: each is in one hand, in the trick, or in one of the tricks won."""
    position = position_of(state)
    in_play = {card for cards in (*position["hands"], position["trick"]) for card in cards if card}
    return len(in_play) + 4 * sum(position["tricks"]), 40


def audience(event, state):
    """A card that is dealt or passed to a seat is shown to that seat alone (know.held)."""
    private = event.kind in ("draw", "reveal") and event.actor is not None
    return (event.actor,) if private else (0, 1, 2, 3)
