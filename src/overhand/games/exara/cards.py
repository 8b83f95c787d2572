"""What an exa-ρα card set holds: creatures, and the table of abilities."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from overhand.cards import (
    Card,
    CardFormat,
    CardType,
    Column,
    Cost,
    DeckRules,
    Fault,
    Number,
    OneOf,
    Section,
    Selector,
    Trigger,
    Verb,
    Vocabulary,
    Words,
)

LAYOUTS = ("atk", "spd", "def", "two equal", "all equal")
STATS = ("atk", "spd", "def")
LEVELS = (1, 2, 3)

N = Number(1, 9)
THIS = Selector("this", "this creature", "The stack that uses the ability.")
AN_ENEMY = Selector("an_enemy", "an enemy", "One enemy stack anywhere, which you choose.")
EACH_ENEMY = Selector("each_enemy", "each enemy", "Every enemy stack.")
AN_ADJACENT = Selector("an_adjacent", "an adjacent enemy", "One adjacent enemy stack, which you choose.")
EACH_ADJACENT = Selector("each_adjacent", "each adjacent enemy", "Every adjacent enemy stack.")
ANY_STACK = OneOf(THIS, AN_ENEMY, EACH_ENEMY, AN_ADJACENT, EACH_ADJACENT)
CHOSEN = (AN_ENEMY.id, AN_ADJACENT.id)

VOCABULARY = Vocabulary(
    Trigger("use", "", "When a stack uses the ability, once in its go.", on="Ability"),
    Cost("movement", "{n} movement", "Spend n of the movement left in this go.", n=N),
    Verb("atk", "gain {n} atk", "Add n to this go's attack.", on="Ability", n=N),
    Verb("def", "gain {n} def", "Block n more damage until the stack's next go.", on="Ability", n=N),
    Verb("movement", "gain {n} movement", "Add n to the movement left in this go.", on="Ability", n=N),
    Verb("exp", "gain {n} exp", "The stack's top member gains n exp.", on="Ability", n=N),
    Verb(
        "damage",
        "deal {n} damage to {target}",
        "As an attack with n atk.",
        on="Ability",
        n=N,
        target=ANY_STACK,
    ),
    Verb(
        "pierce",
        "deal {n} piercing damage to {target}",
        "Damage that no def blocks.",
        on="Ability",
        n=N,
        target=ANY_STACK,
    ),
    Verb(
        "push",
        "push {target}",
        "Move it one space straight away, if that space is empty.",
        on="Ability",
        target=OneOf(AN_ADJACENT, EACH_ADJACENT),
    ),
    Verb(
        "devolve",
        "devolve {target}",
        "Its top member goes back to the start of its last level.",
        on="Ability",
        target=ANY_STACK,
    ),
    paid="use",
    max_abilities=1,
    max_effects=3,
)


def stats_by_level(creature: Card) -> list[tuple[int, ...]]:
    """Its atk, spd and def at each level."""
    return [tuple(creature[f"{stat}{level}"] for stat in STATS) for level in LEVELS]


def _check_card(card: Card) -> Iterator[Fault]:
    if sum(term.id in CHOSEN for ability in card.abilities for term in ability.walk()) > 1:
        yield Fault(
            "An ability has one target at most: only one effect can say 'an enemy' or 'an adjacent enemy'."
        )


def _check_set(cards: Sequence[Card]) -> Iterator[Fault]:
    table: dict[tuple[str, int], Card] = {}
    for card in cards:
        if card.type == "Ability":
            first = table.setdefault((card["layout"], card["tier"]), card)
            if first is not card:
                message = f"{first.name!r} is already the tier {card['tier']} ability of {card['layout']!r}."
                yield Fault(message, column="tier", card=card)


FORMAT = CardFormat(
    data=Path(__file__).parent / "data",
    default_decks=("fangs", "bastion"),
    types=[
        CardType(
            "Creature", "Has stats at three levels and no text. Rosters are made of these.", implied="use"
        ),
        CardType(
            "Ability",
            "One cell of the table of abilities, which both players share.",
            implied="use",
            requires=("use",),
        ),
    ],
    columns=[
        *(
            Column(f"{stat}{level}", Number(0, 30), f"Its {stat} at level {level}.", on="Creature")
            for level in LEVELS
            for stat in STATS
        ),
        Column("layout", Words(*LAYOUTS), "The highest stat of the stacks that have it.", on="Ability"),
        Column("tier", Number(1, 3), "How many members a stack needs to use it.", on="Ability"),
    ],
    vocabulary=VOCABULARY,
    deck_rules=DeckRules([Section("roster", 6, 6, types=("Creature",), aliases=("main",))], copies=1),
    max_cards=250,
    check_card=_check_card,
    check_set=_check_set,
)
