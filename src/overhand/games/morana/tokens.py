"""The tokens that cards summon, and what they are called."""

from collections.abc import Iterable

from overhand.cards import Card
from overhand.cards.spelling import fold
from overhand.cards.templates import plural_of

_ENDINGS = (
    ("f", "ves"),
    ("fe", "ves"),
    ("man", "men"),
    ("ouse", "ice"),
    ("oose", "eese"),
    ("child", "children"),
)
TOKEN_NOUNS = ("token", "tokens", "own_token", "own_tokens")


def token_names(cards: Iterable[Card]) -> tuple[str, ...]:
    """The names, as they are written, of the tokens that these cards summon. A nameless one's is empty."""
    return tuple(sorted({term["name"] for card in cards for term in card.walk() if term.id == "summon"}))


def shown(name: str) -> str:
    """What positions and events call a token."""
    return f"{name or 'Spirit'} token"


def answers_to(token: str, name: str) -> bool:
    """Whether a group with this name in it takes in that token (select.tokens)."""
    token, name = fold(token), fold(name)
    return not name or name == token or name in _plurals(token) or token in _plurals(name)


def _plurals(name: str) -> set[str]:
    return {plural_of(name), *(name.removesuffix(one) + many for one, many in _ENDINGS if name.endswith(one))}
