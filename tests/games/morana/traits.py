"""What the conformance suite needs to know about MORANA."""

from collections import Counter
from pathlib import Path

OPTION_SETS = [
    {"starting_hand": 20, "max_embers": 8, "decks": ("saga", "barrow")},
    {"starting_hand": 0, "max_embers": 2},
    # Cards that overflow Power, and that ask questions in every phase.
    {"decks": ("runaway", "runaway"), "cards": Path(__file__).parent / "runaway/cards.csv"},
]


def census(state):
    """Each player's cards, from every place where one can be, beside their deck list."""
    position, pack = state._view(None), state.game._cards
    found = []
    for side, unresolved in zip(position["players"], position["_unresolved"], strict=True):
        spirits = [
            spirit["card"] for site in side["sites"] for spirit in site if spirit and "copy" not in spirit
        ]
        spirits = [name for name in spirits if name in pack.names]  # a token is no card
        charms = [commit["card"] for commit in unresolved if pack.card(commit["card"]).type == "Charm"]
        piles = side["deck"] + side["hand"] + side["nav"] + side["discard"]
        found.append(Counter([side["warden"], *piles, *spirits, *charms]))
    return found, [Counter(card.name for card in deck.cards) for deck in pack.decks]


def audience(event, state):
    """Draws and commits are private, and the opponent is told that a card was drawn (know.open)."""
    if event.kind == "draw" or (event.kind == "action" and state._view(None)["phase"] == "commit"):
        return (event.actor,)
    if event.kind == "toss" and event.seen_by == (event.actor,):
        return event.seen_by  # a pick from a hand or a deck, which test_picks.py tells from the others
    return (1 - event.actor,) if event.kind == "draw_unseen" else (0, 1)
