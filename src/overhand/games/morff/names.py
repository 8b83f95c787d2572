"""The names of Morff's cards, trump cards, actions and events."""

from typing import Any

from overhand.engine.checks import shown
from overhand.engine.layout import layout_of
from overhand.errors import OptionError, suggest

EXTENSION = "overhand._core.morff"
LAYOUT = layout_of(EXTENSION)
C = LAYOUT.constants

SEATS = range(C.SEATS)
COLOURS = ("blue", "red", "green", "yellow", "black")
PASSES = ("", "left", "across", "right")
"""By how many seats to the left the hands move."""

PACK = tuple(f"{colour} {rank}" for colour in COLOURS for rank in range(1, C.RANKS + 1))
TRUMP_CARDS = tuple(f"{colour} {way}".strip() for colour in COLOURS for way in PASSES)
HOUSE_TRUMP_DECK = (
    *("blue", "blue right", "red", "red left", "green", "green across"),
    *("yellow", "yellow", "black", "black"),
)

ACTION_NAMES = (*PACK, *(f"bid {tricks}" for tricks in range(C.TRICKS + 1)))
EVENT_KINDS = ("deal", "pass", "trick", "bid_made", "bid_failed", "score")


def colour_and_pass(trump_card: str) -> tuple[int, int]:
    return divmod(TRUMP_CARDS.index(trump_card), len(PASSES))


def check_trump_deck(deck: Any) -> list[str]:
    """Ten trump cards, sorted, since a deck that is shuffled has no order of its own."""
    if isinstance(deck, str):
        deck = deck.split(",")
    if not isinstance(deck, list | tuple) or len(deck) != len(HOUSE_TRUMP_DECK):
        raise OptionError(f"trump_deck must list ten cards such as 'red' or 'red left', not {shown(deck)}.")
    names = [" ".join(str(card).lower().split()) for card in deck]
    for name in names:
        if name not in TRUMP_CARDS:
            raise OptionError(f"trump_deck cannot hold {shown(name)}. {suggest(name, TRUMP_CARDS)}")
    return sorted(names, key=TRUMP_CARDS.index)
