"""The cards of version 1 of the rules, which plays alike but accepts some text that does nothing."""

from copy import deepcopy
from dataclasses import replace

from overhand.cards import CardFormat
from overhand.games.morana.checks import check_bands


def lenient(format: CardFormat) -> CardFormat:
    """(card.no-effect)"""
    vocabulary = deepcopy(format.vocabulary)
    for kind, id in ("selector", "it"), ("selector", "them"), ("condition", "did"):
        vocabulary.phrase(kind, id).follows = ()
    vocabulary.phrase("verb", "move").check = None
    return replace(format, vocabulary=vocabulary, check_card=check_bands)
