"""What a deck takes up in the engine's tables, so that one that would not fit is refused by name."""

from collections.abc import Iterable, Iterator, Sequence

from overhand.cards import Ability, Card, Deck, Term

MAX_KINDS = 120
"""Different cards and summoned creatures on one side."""
MAX_LENT_KINDS = 5
"""Those that the other side's Mutators can add to them."""
MAX_ROWS = 2999
MAX_KEYS = 99
"""Names of counters in a set, and abilities that are once per turn."""


def counter_names(cards: Iterable[Card]) -> list[str]:
    return sorted({name for card in cards for term in card.walk() if (name := term.get("counter"))})


def limited_abilities(cards: Iterable[Card]) -> list[tuple[int, int]]:
    """Those that are once per turn, as a card's index and a place among its abilities (trigger.once)."""
    return [
        (card.index, place)
        for card in cards
        for place, ability in enumerate(card.abilities)
        if ability.cost("once")
    ]


def opens_an_active(ability: Ability) -> bool:
    return ability.trigger.id == "active" and bool(ability.costs)


def watches(trigger: Term) -> bool:
    """Whether a trigger needs a row, for the units or cards that it is about."""
    return any(name != "player" for name, _ in trigger.args)


def changes_control(cards: Iterable[Card]) -> bool:
    return any(term.id in ("seize", "usurp") for card in cards for term in card.walk())


def lendable(cards: Iterable[Card], *, seized: bool) -> list[Card]:
    """Those whose abilities the other player can come to use, if creatures can be `seized` or not."""
    return [card for card in cards if card.type == "Mutator" or (seized and card.type == "Creature")]


def set_overflows(cards: Sequence[Card]) -> Iterator[str]:
    for what, found in (
        ("names of counters", counter_names(cards)),
        ("abilities that are once per turn", limited_abilities(cards)),
    ):
        if len(found) > MAX_KEYS:
            yield f"The set has {len(found)} {what}, and the most is {MAX_KEYS}."
    lent, most = len(summoned_by(lendable(cards, seized=True))), MAX_KINDS + MAX_LENT_KINDS
    if lent > MAX_LENT_KINDS and len(cards) + len(summoned_by(cards)) > most and changes_control(cards):
        yield (
            f"Creatures change sides in this set, so it has at most {most} cards and summoned creatures, "
            f"or its Creatures and Mutators summon at most {MAX_LENT_KINDS} kinds."
        )


def summoned_name(summon: Term) -> str:
    """What a position calls the creatures that an effect makes (effect.summon)."""
    keyword = summon["keyword"]
    gift = f" with {keyword.id.capitalize().replace('_', '-')}" * (keyword.kind == "keyword")
    return f"{summon['atk']}/{summon['hp']} {summon['name']}{gift}"


def summoned_by(cards: Iterable[Card]) -> dict[str, Term]:
    """Each kind of creature that these cards can make, with an effect that makes it."""
    terms = (term for card in cards for ability in card.abilities for term in ability.walk())
    return {summoned_name(term): term for term in terms if term.id == "summon"}


def rows_of(card: Card) -> int:
    """No fewer than the rows of effects that the card is compiled to."""
    rows = len(card.abilities) + any(
        keyword.id == "evolve" and is_picky(keyword) for keyword in card.keywords
    )
    for ability in card.abilities:
        rows += watches(ability.trigger) + sum(
            cost.id in ("spend", "forfeit", "offer", "sacrifice") for cost in ability.costs
        )
        for term in ability.walk():
            is_read = term.kind == "amount" and term.id not in ("x", "plus_x", "minus_x", "once")
            rows += (
                len(term["modes"]) if term.id == "choose" else is_read or term.kind in ("verb", "condition")
            )
    return rows


def is_picky(evolve: Term) -> bool:
    """Whether an Evolve asks for more than a type."""
    return (evolve["state"], evolve["limit"].id, evolve["base"].id) != ("any", "no_limit", "any_name")


def check_deck(deck: Deck) -> Iterator[str]:
    """A deck's different cards and the kinds of creature that they summon number at most 120, and its
    Mutators summon at most five kinds.

    A deck's different cards have at most 2,999 abilities, effects, conditions and amounts in all.
    """
    cards = set(deck.cards)
    if (kinds := len(cards) + len(summoned_by(cards))) > MAX_KINDS:
        yield f"The deck has {kinds} different cards and summoned creatures, and the most is {MAX_KINDS}."
    if (lent := len(summoned_by(card for card in cards if card.type == "Mutator"))) > MAX_LENT_KINDS:
        yield f"The deck's Mutators summon {lent} kinds of creature, and the most is {MAX_LENT_KINDS}."
    if (rows := sum(map(rows_of, cards))) > MAX_ROWS:
        yield f"The deck has {rows} abilities, effects, conditions and amounts, and the most is {MAX_ROWS}."
