"""What can follow 'if' and 'while' on a Morfa card."""

from overhand.cards import (
    Condition,
    Number,
    OneOf,
    Words,
)
from overhand.games.morfa.parts import (
    BOUND,
    ONE,
    PLAIN,
    PLAYER,
    STATES,
    SUBJECT,
    TYPES,
    UNITS,
    WHOSE,
    with_symbol,
)
from overhand.games.morfa.triggers import ONCE

_FEW = Number(0, 30)
CONDITIONS = (
    Condition("there_is", "there is {target}", "Some unit fits.", target=OneOf(ONE)),
    Condition(
        "pylon_fallen",
        [
            "{whose} Pylon has fallen",
            "{whose} Pylon is|was defeated|destroyed|gone",
            "{whose} Pylon has been defeated|destroyed",
        ],
        "That Pylon is gone.",
        whose=WHOSE,
    ),
    Condition(
        "pylon_stands",
        ["{whose} Pylon stands|exists", "{whose} Pylon is [still] standing|alive"],
        "That Pylon is there.",
        whose=WHOSE,
    ),
    Condition(
        "there_is_no",
        UNITS.templates(["there is no {group}", "there are no {groups}"]),
        "No unit fits.",
        **UNITS.slots,
    ),
    Condition(
        "there_are",
        UNITS.templates("there are {n} or {bound} {groups}"),
        "So many units fit.",
        n=_FEW,
        bound=BOUND,
        **UNITS.slots,
    ),
    Condition(
        "controls",
        ["{player} control|controls|have|has {target}"],
        "Some unit of that player's fits.",
        player=PLAYER,
        target=OneOf(ONE),
    ),
    Condition(
        "controls_no",
        UNITS.templates("{player} control|controls|have|has no {groups}"),
        "None of that player's fits.",
        player=PLAYER,
        **UNITS.slots,
    ),
    Condition(
        "controls_many",
        UNITS.templates("{player} control|controls|have|has {n} or {bound} {groups}"),
        "So many of that player's fit.",
        player=PLAYER,
        n=_FEW,
        bound=BOUND,
        **UNITS.slots,
    ),
    Condition("is_so", ["{of} is {state}"], "It is in that state.", of=SUBJECT, state=Words(*STATES)),
    Condition(
        "is_type",
        ["{of} is {type}", "{of} is a {type} creature"],
        "It is of that type.",
        of=SUBJECT,
        type=Words(*TYPES),
    ),
    Condition(
        "is_in",
        "{of} is {reach}",
        "It stands there.",
        of=SUBJECT,
        reach=Words(
            "in the middle field|in the middle|in your Obelisk's field|in the field with your Obelisk",
            "in the side fields|in a side field|not in the middle field|outside the middle field"
            "|not in your Obelisk's field",
        ),
    ),
    Condition("has_keyword", "{of} has {keyword}", "It has that keyword.", of=SUBJECT, keyword=PLAIN),
    Condition("has_mutator", "{of} has a Mutator [attached]", "It is mutated.", of=SUBJECT),
    Condition(
        "has_stat",
        "{of} has {n} or {bound} {stat}",
        "Its number is so high or low.",
        of=SUBJECT,
        n=Number(0, 99),
        bound=BOUND,
        stat=Words("ATK|attack", "HP|health", "remaining HP"),
    ),
    Condition(
        "has_mana",
        with_symbol("{player} have {n} or {bound} mana", "{player} have {n} mana or {bound}"),
        "That player has so much mana.",
        player=PLAYER,
        n=_FEW,
        bound=BOUND,
    ),
    Condition(
        "has_cards",
        [
            "{player} have {n} or {bound} cards in hand",
            "{player} have {n} or {bound} cards in your|their hand",
        ],
        "That player holds so many cards.",
        player=PLAYER,
        n=_FEW,
        bound=BOUND,
    ),
    Condition("empty_hand", ["your hand is empty", "you have no cards in [your] hand"], "You hold no cards."),
    Condition("turn_of", "it is {whose} turn", "It is that player's turn.", whose=WHOSE),
    Condition(
        "did",
        ["you do", "you did"],
        "The effect before it was carried out.",
        under=ONCE,
        follows=("may", "pay", "discard", "defeat", "exhaust", "return", "stock", "strip"),
    ),
    Condition(
        "slew",
        [
            "that defeats a unit",
            "this defeats|kills it",
            "this defeats|kills a unit",
            "that defeats|kills it",
            "it is defeated",
            "it dies",
        ],
        "The effect before it defeated one of its targets.",
        under=ONCE,
        follows=("damage", "token"),
    ),
)
