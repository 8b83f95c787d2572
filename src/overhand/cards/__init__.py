"""The card compiler that the card games share: sheets and deck lists in, a checked `CardPack` out.

These names are for the games in `overhand.games`. They are not public, and may change in any release.
"""

from overhand.cards.card_game import CardGame, printed
from overhand.cards.deck_rules import DeckRules, Section
from overhand.cards.format import CardFormat
from overhand.cards.parsed import Ability, Card, CardPack, Deck, Term
from overhand.cards.parts import END_OF_TURN, NO_DURATION, Group, stat_filter, steps
from overhand.cards.phrases import (
    Amount,
    Condition,
    Cost,
    Duration,
    Keyword,
    Phrase,
    Selector,
    Trigger,
    Verb,
    Vocabulary,
)
from overhand.cards.schema import CardType, Column, Fault
from overhand.cards.slots import BareLabel, CardName, Effects, Label, ListOf, Modes, Number, OneOf, Words

__all__ = [
    "END_OF_TURN",
    "NO_DURATION",
    "Ability",
    "Amount",
    "BareLabel",
    "Card",
    "CardFormat",
    "CardGame",
    "CardName",
    "CardPack",
    "CardType",
    "Column",
    "Condition",
    "Cost",
    "Deck",
    "DeckRules",
    "Duration",
    "Effects",
    "Fault",
    "Group",
    "Keyword",
    "Label",
    "ListOf",
    "Modes",
    "Number",
    "OneOf",
    "Phrase",
    "Section",
    "Selector",
    "Term",
    "Trigger",
    "Verb",
    "Vocabulary",
    "Words",
    "printed",
    "stat_filter",
    "steps",
]
