"""Setting up Morff positions for tests."""

import overhand as oh
from overhand.games.morff.names import PACK
from tests.support import play, position_of, set_up


def cards(text):
    """ "red 1 7, blue 2" as a list of names."""
    groups = (group.split() for group in text.split(",") if group.strip())
    return [f"{colour} {rank}" for colour, *ranks in groups for rank in ranks]


def ending(*hands, trump="black", then=None, leader=0, options=None, **position):
    """The last tricks of a deal, with `trump` up and the trumps `then` to come."""
    hands = [cards(hand) for hand in hands]
    left = len(hands[0]) - 1
    then = ["yellow"] * left if then is None else then
    game = oh.make("morff", trump_deck=[trump, *then, *["green"] * (9 - left)], **options or {})
    position.setdefault("tricks", [9 - left, 0])
    return set_up(
        game, leader, {"hands": hands, "leader": leader, "trump": trump, "trumps_left": then, **position}
    )


def last_trick(winner, *, options=None, **position):
    """The state after the last trick of a deal, which the seat `winner` takes."""
    hands = [f"red {8 if seat == winner else seat + 1}" for seat in range(4)]
    state = ending(*hands, options=options, **position)
    play(state, *hands)
    return state


def advance(state, decisions):
    """Take the lowest legal action so many times, and return the events."""
    return [event for _ in range(decisions) for event in state.step(state.legal_actions()[0], events=True)]


def hands_of(state):
    return [frozenset(hand) for hand in position_of(state)["hands"]]


def seen_hands(state, player):
    """The hands in a player's observation, from their own seat leftwards."""
    rows = state.observe(player).view(state.game.observation_dtype)["hands"][0]
    return [{card for card, held in zip(PACK, row, strict=True) if held} for row in rows]
