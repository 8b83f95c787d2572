"""The words for numbers that are read from the table."""

from overhand.cards import Amount, Number, OneOf, Words
from overhand.games.morana.selectors import (
    AFTER_THE_FLIP,
    FIXED_PLACE,
    GROUP,
    NAMING,
    ONE_OFF,
    PLURAL,
    SINGULAR,
    YOURS,
)

FELLING = (
    *("power", "weaken", "reduce", "set_power", "swap", "halve"),
    *("send", "sacrifice", "enemy_sacrifice", "clash", "clash_by", "drain"),
)
"""The verbs after which "this way" can count Spirits that went to Nav."""
PICKING = (
    *("discard", "enemy_discard", "recall", "banish", "purge", "reclaim", "bury"),
    *("search", "look", "mill", "mill_spirits", "raid"),
)
"""The verbs that take cards from a pile."""
PLAYED = Words("you played|you have played", "your opponent played|your opponent has played")
CARD_TYPE = Words("Charm", "Spirit", "card")

PER = OneOf(
    Amount(
        "per_spirit",
        [
            f"for each {GROUP}",
            f"for each of {YOURS}",
            f"per {GROUP}",
            "for each [{adjective}] Spirit you have [{place}] [{limit}]",
        ],
        "Times the Spirits in play that fit.",
        **SINGULAR,
    ),
    Amount(
        "per_nav",
        [
            "for each Spirit in your Nav",
            "for each card in your Nav",
            "per Spirit|card in your Nav",
            "for each of your Spirits in Nav",
            "for each friendly Spirit in [your] Nav",
        ],
        "Times the Spirits in your Nav.",
    ),
    Amount(
        "per_enemy_nav",
        [
            "for each Spirit in the enemy Nav",
            "for each Spirit|card in your opponent's Nav",
            "for each enemy Spirit in Nav",
        ],
        "Times the Spirits in your opponent's Nav.",
    ),
    Amount(
        "per_any_nav",
        ["for each Spirit in both Navs", "for each Spirit in either|any Nav"],
        "Times the Spirits in the two Navs together.",
    ),
    Amount(
        "per_few_in_nav",
        "for every|each {n} Spirits|cards in your Nav",
        "Times the Spirits in your Nav divided by n, rounded down.",
        n=Number(2, 9),
    ),
    Amount("per_hand", "for each card in your hand", "Times the cards in your hand."),
    Amount("per_enemy_hand", "for each card in your opponent's hand", "Times the cards in their hand."),
    Amount(
        "per_fallen",
        [
            "for each ally sent to Nav this turn",
            "for each friendly Spirit [that was] sent to Nav this turn",
            "for each friendly Spirit that went to Nav this turn",
        ],
        "Times your Spirits that fell this turn.",
    ),
    Amount(
        "per_others_fallen",
        ["for each {whose} sent to Nav this turn", "for each {whose} that went to Nav this turn"],
        "Times your opponent's Spirits, or all Spirits, that fell this turn.",
        whose=Words("enemy|enemy Spirit", "Spirit"),
    ),
    Amount(
        "per_felled",
        ["for each Spirit sent to Nav this way", "for each Spirit defeated|sent this way"],
        "Times the Spirits that the last effect on Spirits put into Nav.",
        under=ONE_OFF,
        follows=FELLING,
    ),
    Amount(
        "per_taken",
        ["for each card taken this way", "for each card|Spirit|Charm discarded|banished|returned [this way]"],
        "Times the cards that the last effect on a hand, a Nav, a deck or a discard pile took.",
        under=ONE_OFF,
        follows=PICKING,
    ),
    Amount(
        "per_site",
        [
            "for each Site you control",
            "for each Site [that|where] you are winning",
            "for each Site that you control",
            "for each Site where you have more Power",
            "per Site you control",
        ],
        "Times the Sites where you have more Power.",
    ),
    Amount(
        "per_enemy_site",
        ["for each Site your opponent controls", "for each Site [that|where] you are losing"],
        "Times the Sites where you have less Power.",
    ),
    Amount(
        "per_held_site",
        "for each Site where you have a|an [{adjective}] Spirit [{limit}]",
        "Times the Sites where a Spirit of yours fits.",
        adjective=SINGULAR["adjective"],
        limit=SINGULAR["limit"],
    ),
    Amount(
        "per_counter", ["for each counter on this", "per counter on this"], "Times its counters.", on="Spirit"
    ),
    Amount(
        "per_played",
        "for each {what} {player} [{place}] this turn",
        "Times the cards that were revealed from that hand, this one included.",
        under=AFTER_THE_FLIP,
        what=CARD_TYPE,
        player=PLAYED,
        place=FIXED_PLACE,
    ),
    default=Amount("once", "", "The number as it is written."),
)

MOST = OneOf(
    Amount(
        "capped",
        [
            "(max {n})",
            "(max|maximum [of] [+]{n} [Power|Slava])",
            "(up to [a maximum of] [+]{n} [Power|Slava])",
            "[,] [up] to a maximum of [+]{n} [Power|Slava]",
            ", up to [+]{n} [Power|Slava]",
        ],
        "The amount is at most n, up or down.",
        n=Number(1, 20),
    ),
    default=Amount("uncapped", "", "The amount has no limit."),
)

EQUAL = (
    Amount(
        "spirit_count",
        [f"equal to the number of {GROUP}", f"equal to the number of {YOURS}"],
        "The Spirits in play that fit.",
        **PLURAL,
    ),
    Amount("nav_count", "equal to the number of Spirits|cards in your Nav", "The Spirits in your Nav."),
    Amount("hand_count", "equal to the number of cards in your hand", "The cards in your hand."),
    Amount("site_count", "equal to the number of Sites you control", "The Sites where you have more Power."),
    Amount(
        "this_power",
        ["equal to the Power of this", "equal to this's Power"],
        "This Spirit's Power.",
        on="Spirit",
    ),
    Amount(
        "its_power",
        ["equal to its|their Power", "equal to that Spirit's Power", "equal to the Power it had"],
        'The Power of what "it" means, as it last was if it has left play.',
        under=ONE_OFF,
        follows=NAMING,
    ),
    Amount(
        "its_cost",
        ["equal to its|their cost", "equal to its|their Ember cost", "equal to that Spirit's [Ember] cost"],
        'The printed cost of what "it" means, in play or not.',
        under=ONE_OFF,
        follows=NAMING,
    ),
    Amount(
        "top_power",
        [
            f"equal to the Power of the strongest {GROUP}",
            f"equal to the strongest {GROUP}'s Power",
        ],
        "The most Power among those that fit, Ward or not.",
        **SINGULAR,
    ),
    Amount(
        "turn_number",
        ["equal to the turn number", "equal to the current turn [number]"],
        "The number of this turn.",
    ),
    Amount("any_nav_count", "equal to the number of Spirits in both Navs", "The two Navs together."),
    Amount("counter_count", "equal to the number of counters on this", "Its counters.", on="Spirit"),
)
