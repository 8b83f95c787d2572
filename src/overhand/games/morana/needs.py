"""Which of the engine's slower or larger parts some cards call for."""

from collections.abc import Iterable, Sequence

from overhand.cards import Card, Term
from overhand.games.morana.ledger_verbs import LEDGER_VERBS
from overhand.games.morana.steps import band_of

_LONGEST_PLAIN_BAND = 26
"""MAX_BAND in state.pxd."""
_OPTIONS = frozenset(("may", "choose", "bury", "up_to", "search", "look"))
_LEDGER = frozenset(
    {
        *(verb.id for verb in LEDGER_VERBS),
        *("through_next_turn", "per_counter", "counter_count", "has_counters", "per_played", "has_played"),
    }
)
_RICH = (
    _OPTIONS
    | _LEDGER
    | {
        *(
            "when",
            "first",
            "summon",
            "revive",
            "revived",
            "exile",
            "end_of_turn",
            "choose_site",
            "chosen_site",
        ),
        *("per_felled", "felled", "its_power", "cheaper", "dearer", "first_discount"),
        *("otherwise", "did_not", "both", "both_draw", "per_taken", "its_cost", "mill"),
        *("rebate", "first_cheaper", "more_reborns", "mute", "wait", "copy", "repeat", "ties", "truce"),
        *("restore", "trade", "raid", "mill_spirits", "has_reborn", "has_cost"),
    }
)


def _is_option(term: Term) -> bool:
    of_a_type = term.id == "discard" and term["what"] != "card"
    return term.id in _OPTIONS or of_a_type or term.get("up_to") == "up to"


def _is_rich(term: Term) -> bool:
    remembers = term.id == "has_power" and term["subject"].id == "it"
    return term.id in _RICH or _is_option(term) or remembers or term.get("chance") == "random"


def has_options(cards: Iterable[Card]) -> bool:
    """Whether the set needs the actions for modes, `accept` and `decline`."""
    return any(_is_option(term) for card in cards for term in card.walk())


def keeps_ledger(cards: Iterable[Card]) -> bool:
    """Whether the set needs the state's `Ledger`, and the observation's fields for it."""
    return any(term.id in _LEDGER for card in cards for term in card.walk())


def is_rich(cards: Sequence[Card]) -> bool:
    """Whether the set needs the state's `Extra`, and the observation's fields for it."""
    triggers = ((card, ability.trigger.id) for card in cards for ability in card.abilities)
    return any(_is_rich(term) for card in cards for term in card.walk()) or any(
        step.site is not None or number >= _LONGEST_PLAIN_BAND
        for card, trigger in triggers
        for number, step in enumerate(band_of(card, trigger))
    )
