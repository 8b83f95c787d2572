"""What MORANA's numbers are called, each in the order of its enum in state.pxd."""

from collections.abc import Sequence

from overhand.cards import Card, Deck

SITES = ("left", "middle", "right")
PHASES = ("dawn", "commit", "invocations", *SITES, "scoring", "dusk")
BANDS = ("", "omen", "reborn", "invocation", "vigil", "dawn", "dusk")
KEYWORDS = ("", "ward", "rooted")
SLOTS = range(4)
EVENTS = (
    *("turn", "draw_unseen", "reborn", "invoke", "resolve", "power", "grant", "nav", "move", "return"),
    *("discard", "recall", "banish", "slava", "initiative", "score"),
)


def action_names(cards: Sequence[Card]) -> tuple[str, ...]:
    playable = [card.name for card in cards if card.type != "Warden"]
    return (
        "done",
        "invoke",
        *(f"site {site}" for site in SITES),
        *(
            f"target {side} {site} {slot + 1}"
            for side in ("ally", "enemy")
            for site in SITES
            for slot in SLOTS
        ),
        *(f"play {name}" for name in playable),
        *(f"reborn {card.name}" for card in cards if card.type == "Spirit"),
        *(f"pick {name}" for name in playable),
    )


def kinds_of(deck: Deck) -> dict[int, Card]:
    """A deck's different cards by kind. The Warden's is always 20."""
    return dict(enumerate(dict.fromkeys(deck["main"]))) | {20: deck["warden"][0]}
