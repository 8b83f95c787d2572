"""What MORANA's numbers are called, each in the order of its enum in the headers."""

from collections.abc import Mapping, Sequence

import numpy as np

from overhand.cards import Card, CardPack, Deck
from overhand.engine.layout import layout_of
from overhand.games.morana.cards import FORMAT
from overhand.games.morana.needs import has_options
from overhand.games.morana.selectors import VIGILS
from overhand.games.morana.tokens import shown, token_names

LAYOUT = layout_of("overhand._core.morana")
C = LAYOUT.constants
EXTRA = LAYOUT.dtype("Extra")
RICH_STATE = np.dtype(
    [*((name, LAYOUT.state[name]) for name in LAYOUT.state.names or ()), ("_extra", EXTRA)], align=True
)
LEDGER_STATE = np.dtype(
    [*((name, RICH_STATE[name]) for name in RICH_STATE.names or ()), ("_ledger", LAYOUT.dtype("Ledger"))],
    align=True,
)
"""The engine's RichState, without and with its Ledger. They have the fields of its State as their own."""

SITES = ("left", "middle", "right")
PHASES = ("dawn", "commit", "invocations", *SITES, "scoring", "dusk")
TRIGGERS = FORMAT.vocabulary.ids("trigger")
BANDS = ("", *TRIGGERS)
"""The triggers as events and observations number them."""
OBSERVED_VERBS = ("power", "grant", "send", "return", "move", "discard", "recall", "banish")
"""The entries of the observation's `verb`."""
KEYWORDS = ("", "ward", "rooted")
SLOTS = range(C.SITE_SLOTS)
EVENT_KINDS = (
    *("turn", "draw_unseen", "reborn", "invoke", "resolve", "power", "grant", "nav", "move", "return"),
    *("discard", "recall", "banish", "slava", "initiative", "score"),
    *("summon", "exile", "strip", "reclaim", "bury", "show", "find", "mill"),
)
OPTIONS = ("mode 1", "mode 2", "mode 3", "accept", "decline")
OCCASIONS = ("", "fall", "play", "return", "charm", "summon", "move", "win", "revival", "omen", "reborn")


def actions(cards: Sequence[Card]) -> list[tuple[str, Card | None]]:
    """Each action's name, and the card that it is about."""
    playable = [card for card in cards if card.type != "Warden"]
    slots = (f"{side} {site} {slot + 1}" for side in ("ally", "enemy") for site in SITES for slot in SLOTS)
    fixed = ("done", "invoke", *(f"site {site}" for site in SITES), *(f"target {slot}" for slot in slots))
    return [
        *((name, None) for name in fixed),
        *((f"play {card.name}", card) for card in playable),
        *((f"reborn {card.name}", card) for card in cards if card.type == "Spirit"),
        *((f"pick {card.name}", card) for card in playable),
        *((name, None) for name in (OPTIONS if has_options(cards) else ())),
    ]


def kinds_of(deck: Deck) -> dict[int, Card]:
    """A deck's different cards by kind."""
    return dict(enumerate(dict.fromkeys(deck["main"]))) | {C.WARDEN: deck["warden"][0]}


def tokens_of(deck: Deck) -> dict[int, str]:
    """The names of the tokens that a deck summons, by kind."""
    return dict(enumerate(token_names(deck.cards), C.FIRST_TOKEN))


def token_card(name: str, index: int = -1) -> Card:
    """A stand-in for the card that a token lacks, under the name that it is shown by."""
    columns = ("cost", 0), ("power", 1), ("reborn_cost", 0)
    return Card(index, name, "Spirit", columns, (), (), "", ())


def card_names(pack: CardPack) -> tuple[str, ...]:
    """The set's cards, and then its tokens."""
    return (*pack.names, *map(shown, token_names(pack.cards)))


def standing_kinds(pack: CardPack) -> list[dict[int, Card]]:
    """Each player's cards and tokens by kind."""
    indices = {name: index for index, name in enumerate(token_names(pack.cards), len(pack.cards))}
    return [
        kinds_of(deck)
        | {kind: token_card(shown(name), indices[name]) for kind, name in tokens_of(deck).items()}
        for deck in pack.decks
    ]


def pile_of(copies: Mapping[int, int]) -> int:
    """The engine's `Pile` with so many copies of each kind."""
    return sum(1 << kind + C.SECOND_COPY * copy for kind, count in copies.items() for copy in range(count))


def slots_at(player: int, site: int) -> range:
    first = C.SIDE_SLOTS * player + C.SITE_SLOTS * site
    return range(first, first + C.SITE_SLOTS)


def band_name(trigger: str) -> str:
    """What a card prints before the abilities with this trigger."""
    return "Vigil" if trigger in VIGILS else trigger.title()


def cost_of(card: Card) -> int:
    """For a Warden, that of its Invocation."""
    return int(card.triggered("invocation")[0].trigger["n"] if card.type == "Warden" else card["cost"])
