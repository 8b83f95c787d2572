"""The tokens that cards summon, and what they are called."""

from collections.abc import Iterable, Iterator

from overhand.cards import Card, Term
from overhand.cards.spelling import fold
from overhand.cards.templates import plural_of

TOKEN_NOUNS = ("token", "tokens", "own_token", "own_tokens")


def terms_of(card: Card) -> Iterator[Term]:
    return (term for ability in card.abilities for term in ability.walk())


def token_names(cards: Iterable[Card]) -> tuple[str, ...]:
    """The names, as they are written, of the tokens that these cards summon. A nameless one's is empty."""
    return tuple(sorted({term["name"] for card in cards for term in terms_of(card) if term.id == "summon"}))


def shown(name: str) -> str:
    """What positions and events call a token."""
    return f"{name or 'Spirit'} token"


def answers_to(token: str, name: str) -> bool:
    """Whether a group with this name in it takes in that token (select.tokens)."""
    token, name = fold(token), fold(name)
    return not name or name in (token, plural_of(token)) or token == plural_of(name)
