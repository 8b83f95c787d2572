"""What can follow 'if' and 'while' on a Morfa card."""

from overhand.cards import (
    Condition,
    Number,
    OneOf,
    Words,
)
from overhand.games.morfa import checks
from overhand.games.morfa.parts import (
    BOUND,
    CARDS,
    CONTROLLED,
    COUNTER,
    DEFENDER,
    IT,
    MARK,
    MIDDLE,
    ONE,
    PILE,
    PLAIN,
    PLAYER,
    PYLON_FIELDS,
    STATES,
    SUBJECT,
    TYPES,
    UNITS,
    WHOSE,
    can_match,
    with_symbol,
)
from overhand.games.morfa.triggers import ONCE

ATTEMPTS = ("may", "pay", "discard", "defeat", "exhaust", "return", "stock", "strip", "unmark", "graft")
HARMS = ("damage", "token", "divide")
_FEW = Number(0, 30)
_OWNER = Words(
    "your|allied|your own|you",
    "the enemy|enemy|your opponent's|the opponent's|the opposing|an enemy|your opponent|the opponent",
)
CONDITIONS = (
    Condition("there_is", "there is {target}", "Some unit fits.", target=OneOf(ONE)),
    Condition(
        "pylon_fallen",
        [
            "{whose} Pylon has fallen",
            "{whose} Pylon is|was defeated|destroyed|gone",
            "{whose} Pylon has been defeated|destroyed",
            "{whose} control|controls|have|has no Pylon",
            "{whose} don't|doesn't control|have a Pylon",
            "{whose} no longer control|controls|have|has a Pylon",
        ],
        "That Pylon is gone.",
        whose=_OWNER,
    ),
    Condition(
        "pylon_stands",
        [
            "{whose} Pylon stands|exists",
            "{whose} Pylon is [still] standing|alive|intact",
            "{whose} Pylon is [still] in play",
            "{whose} Pylon still stands|exists",
            "{whose} [still] control|controls|have|has a|your|their Pylon",
        ],
        "That Pylon is there.",
        whose=_OWNER,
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
        UNITS.templates("{player} control|controls|have|has one|a|an {group}"),
        "Some unit of that player's fits.",
        check=can_match,
        player=PLAYER,
        **CONTROLLED,
    ),
    Condition(
        "controls_no",
        UNITS.templates(
            [
                "{player} control|controls|have|has no {groups}",
                "{player} don't|doesn't control|have a {group}",
                "{player} don't|doesn't control|have any {groups}",
            ]
        ),
        "None of that player's fits.",
        player=PLAYER,
        **CONTROLLED,
    ),
    Condition(
        "controls_many",
        UNITS.templates("{player} control|controls|have|has {n} or {bound} {groups}"),
        "So many of that player's fit.",
        player=PLAYER,
        n=_FEW,
        bound=BOUND,
        **CONTROLLED,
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
        "is_noun",
        "{of} is a {kind}",
        "It is that kind of unit.",
        of=OneOf(IT, DEFENDER),
        kind=Words("creature", "structure"),
    ),
    Condition(
        "survives",
        ["{of} survives", "{of} survived", "{of} is not defeated", "{of} is still alive"],
        "It is still on the field.",
        under=ONCE,
        of=OneOf(IT, DEFENDER),
    ),
    Condition("has_mark", "{of} has {mark}", "It has a barrier, or any rage.", of=SUBJECT, mark=MARK),
    Condition(
        "is_in",
        "{of} is {reach}",
        "It stands there.",
        of=SUBJECT,
        reach=Words(
            MIDDLE,
            "in the side fields|in a side field|not in the middle field|outside the middle field"
            "|not in your Obelisk's field",
            *PYLON_FIELDS,
        ),
    ),
    Condition("has_keyword", "{of} has {keyword}", "It has that keyword.", of=SUBJECT, keyword=PLAIN),
    Condition("has_mutator", "{of} has a Mutator [attached]", "It is mutated.", of=SUBJECT),
    Condition(
        "has_stat",
        [
            "{of} has {n} or {bound} {stat}",
            "{of} has {stat} {n} or {bound}",
            "{of}'s {stat} is {n} or {bound}",
            "{of} costs {n} [mana] [✧] or {bound}",
        ],
        "Its number is so high or low.",
        of=SUBJECT,
        n=Number(0, 99),
        bound=BOUND,
        stat=Words("ATK|attack", "HP|health", "remaining HP", "cost", default="cost"),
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
    Condition(
        "pile_holds",
        CARDS.templates(
            [
                "there are {n} or {bound} {groups} in {whose} {pile}",
                "{whose} have {n} or {bound} {groups} in [your|their] {pile}",
                "{whose} {pile} has|holds|contains {n} or {bound} {groups}",
            ]
        ),
        "So many cards there fit.",
        check=checks.counts_a_pile,
        whose=_OWNER,
        pile=PILE,
        n=_FEW,
        bound=BOUND,
        **CARDS.slots,
    ),
    Condition("empty_hand", ["your hand is empty", "you have no cards in [your] hand"], "You hold no cards."),
    Condition("turn_of", "it is {whose} turn", "It is that player's turn.", whose=WHOSE),
    Condition(
        "did",
        ["you do", "you did"],
        "The effect before it was carried out.",
        under=ONCE,
        follows=ATTEMPTS,
    ),
    Condition(
        "did_not",
        ["you don't", "you didn't", "you can't", "you did not"],
        "The effect before it was not carried out.",
        under=ONCE,
        follows=ATTEMPTS,
    ),
    Condition("otherwise", "not", "The condition of the sentence before it was false."),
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
        follows=HARMS,
    ),
    Condition(
        "has_quick",
        [
            "{player} have {n} or {bound} quick tokens",
            "{player} have {n} or {bound} quick [action] token[s] [left|remaining]",
        ],
        "That player has so many.",
        player=PLAYER,
        n=_FEW,
        bound=BOUND,
    ),
    Condition(
        "leads",
        ["you have {way} {what} than your opponent", "you have|control {way} {what} than your|the opponent"],
        "Creatures count in all fields.",
        way=Words("more", "fewer|less"),
        what=Words("mana|✧", "cards in hand|cards in your hand|cards in their hand", "creatures"),
    ),
    Condition(
        "has_counters",
        [
            "{of} has {n} or {bound} {counter} counters",
            "there are {n} or {bound} {counter} counters on {of}",
            "{of} has {n} or {bound} {counter} counter[s] [on it]",
        ],
        "It has so many of that name.",
        of=SUBJECT,
        n=_FEW,
        bound=BOUND,
        counter=COUNTER,
    ),
    Condition(
        "crossed",
        ["they have different controllers", "the Mutator changed sides"],
        "The effect before it moved a Mutator from one player's creature to the other's.",
        under=ONCE,
        follows="graft",
    ),
)
