"""The words for all that can follow "if" or "while"."""

from overhand.cards import Amount, Condition, Number, OneOf, Words
from overhand.games.morana.amounts import CARD_TYPE, FELLING, PICKING, PLAYED
from overhand.games.morana.selectors import (
    ADJECTIVE,
    AFTER_THE_FLIP,
    AT,
    AT_A_SITE,
    BOUND,
    FIXED_PLACE,
    GIFT,
    GROUP,
    IT,
    LIMIT,
    NAMING,
    ONE_OFF,
    PLACE,
    PLURAL,
    SINGULAR,
    SITE,
    THIS,
)

COUNT = Number(0, 20)
MANY = OneOf(
    Amount("at_least", ["{n} or more", "at least {n}"], "n or more.", n=COUNT),
    Amount("at_most", ["{n} or fewer", "at most {n}", "no more than {n}"], "n or fewer.", n=COUNT),
    Amount("exactly", "exactly {n}", "Just n.", n=COUNT),
    Amount("over", "more than {n}", "n + 1 or more.", n=COUNT),
    Amount("under", "fewer than {n}", "n - 1 or fewer.", n=Number(1, 20)),
    Amount("no", "no", "None."),
    Amount("any", "any|a|an", "At least one."),
)
HAS = Words("you have", "your opponent has|the enemy has")
CONTROLS = Words(
    "you control|you have", "your opponent controls|your opponent has|the enemy controls|the enemy has"
)
SUBJECT = OneOf(THIS, IT)
_THAN = "[than your opponent]"
DOING = (
    *NAMING,
    *PICKING,
    *("draw", "enemy_draw", "both_draw", "peek", "initiative", "choose_site"),
    *("slava", "lose_slava", "enemy_loses_slava", "enemy_slava", "steal"),
    *("mark", "unmark", "unmark_all"),
)
"""The phrases after which "if you do" has something to ask about."""

SIMPLE = (
    Condition(
        "behind",
        [
            f"you have less Slava {_THAN}",
            "you are behind|trailing [on|in Slava]",
            "your opponent has more Slava [than you]",
            "you have less Slava than the enemy",
            "you trail [on|in Slava]",
            "your opponent is ahead|leading [on|in Slava]",
            "your Slava is less|lower than your opponent's",
        ],
        "Strictly less Slava.",
    ),
    Condition(
        "ahead",
        [
            f"you have more Slava {_THAN}",
            "you are ahead|leading [on|in Slava]",
            "your opponent has less Slava [than you]",
            "you have more Slava than the enemy",
            "you lead [on|in Slava]",
        ],
        "Strictly more Slava.",
    ),
    Condition(
        "behind_by",
        ["you are behind|trailing by {many} [Slava]", "you trail by {many} [Slava]"],
        "By how much less Slava you have, which is at least 1.",
        many=MANY,
    ),
    Condition(
        "ahead_by",
        ["you are ahead|leading by {many} [Slava]", "you lead by {many} [Slava]"],
        "By how much more Slava you have, which is at least 1.",
        many=MANY,
    ),
    Condition("level", ["Slava is tied|level|equal", "you are tied on|in Slava"], "Both have the same."),
    Condition("has_slava", "{player} {many} Slava", "By a player's Slava.", player=HAS, many=MANY),
    Condition(
        "winning",
        [
            "you control this Site",
            "you are winning|ahead|leading here",
            "you lead here",
            "you have the most Power here",
            "you are winning [at] this Site",
            f"you have more Power here {_THAN}",
            "you have more Power than your opponent here",
            f"you have more Power at this Site {_THAN}",
        ],
        "You have more Power here.",
        on=AT_A_SITE,
    ),
    Condition(
        "losing",
        [
            "your opponent controls this Site",
            "you are losing|behind here",
            "you are losing [at] this Site",
            f"you have less Power here {_THAN}",
            "your opponent is winning this Site",
            "your opponent has more Power here [than you]",
            "your opponent has more Power at this Site [than you]",
            "your opponent is winning here",
            "the enemy controls this Site",
            "you have less Power than your opponent here",
            f"you have less Power at this Site {_THAN}",
        ],
        "You have less Power here.",
        on=AT_A_SITE,
    ),
    Condition(
        "not_winning",
        ["you don't control this Site", "you are not winning here", "you are not winning this Site"],
        "You have no more Power here than your opponent.",
        on=AT_A_SITE,
    ),
    Condition(
        "winning_by",
        [
            "you are winning|ahead|leading here by {many} [Power]",
            "you are winning|leading [at] this Site by {many} [Power]",
            "you control|lead this Site by {many} [Power]",
            "you lead here by {many} [Power]",
        ],
        "By how much more Power you have here, which is at least 1.",
        on=AT_A_SITE,
        many=MANY,
    ),
    Condition(
        "losing_by",
        [
            "you are losing|behind here by {many} [Power]",
            "you are losing [at] this Site by {many} [Power]",
            "you trail here by {many} [Power]",
        ],
        "By how much less Power you have here, which is at least 1.",
        on=AT_A_SITE,
        many=MANY,
    ),
    Condition(
        "has_total",
        ["{player} {many} total Power [{place}]", "{player} {many} Power {place}"],
        "By the Power of a player's Spirits there, added up.",
        player=HAS,
        many=MANY,
        place=PLACE,
    ),
    Condition("tied", ["this Site is tied", "Power is tied here"], "Power here is level.", on=AT_A_SITE),
    Condition(
        "sites",
        "{player} {many} Site[s]",
        "By the Sites where a player has more Power.",
        player=Words("you control|you are winning", "your opponent controls|you are losing"),
        many=MANY,
    ),
    Condition(
        "site_lead",
        "you control {bound} Sites than your opponent",
        "Strictly fewer or more.",
        bound=Words("fewer", "more"),
    ),
    Condition(
        "all_sites",
        ["you control all [three] Sites", "you are winning all [three] Sites", "you control every Site"],
        "You have more Power at all three.",
    ),
    Condition(
        "initiative", ["you hold|have Initiative", "you hold|have the Initiative"], "You gained it last turn."
    ),
    Condition("no_initiative", "you don't hold|have [the] Initiative", "Your opponent has it, or nobody."),
    Condition(
        "some",
        [f"there is one|a|an {GROUP}", "a|an [{adjective}] {noun} [{limit}] is {place}"],
        "At least one Spirit in play fits.",
        **SINGULAR,
    ),
    Condition(
        "none",
        [f"there is no {GROUP}", "no [{adjective}] {noun} [{limit}] is {place}"],
        "No Spirit in play fits.",
        **SINGULAR,
    ),
    Condition(
        "count",
        [
            f"there are {{n}} or more {GROUP}",
            f"there are at least {{n}} {GROUP}",
            "{n} or more [{adjective}] {noun} [{limit}] are {place}",
        ],
        "At least n Spirits in play fit.",
        n=Number(1, 24),
        **PLURAL,
    ),
    Condition(
        "none_of",
        [f"there are no {GROUP}", "no [{adjective}] {noun} [{limit}] are {place}"],
        "The same as `there is no`, in the plural.",
        **PLURAL,
    ),
    Condition(
        "has_spirits",
        "{player} {many} [{adjective}] Spirit[s] [{place}] [{limit}]",
        "By a player's Spirits in play that fit.",
        player=CONTROLS,
        many=MANY,
        adjective=ADJECTIVE,
        place=PLACE,
        limit=LIMIT,
    ),
    Condition(
        "alone",
        [
            "this is your only Spirit {place}",
            "this is the only friendly Spirit {place}",
            "this is your only Spirit",
        ],
        "You have no other Spirit there.",
        on="Spirit",
        place=PLACE,
    ),
    Condition(
        "solitary",
        ["this is the only Spirit here", f"this is the only Spirit {AT} this Site"],
        "Neither side has another Spirit here.",
        on="Spirit",
    ),
    Condition(
        "outnumber",
        [
            "you have {bound} Spirits [{place}] than your opponent",
            "you have|control {bound} Spirits than your opponent [{place}]",
        ],
        "Strictly fewer or more.",
        bound=Words("fewer", "more"),
        place=PLACE,
    ),
    Condition("everywhere", f"you have|control a Spirit {AT} each|every Site", "At all three."),
    Condition(
        "nav",
        "your Nav holds|has {n} or more Spirits",
        "At least n are in your Nav.",
        n=COUNT,
    ),
    Condition(
        "has_nav",
        [
            "there are {many} Spirit[s] in {nav}",
            "there are {many} card[s] in {nav}",
            "{many} Spirit[s] are in {nav}",
            "{nav} contains {many} Spirits|Spirit|cards|card [in it]",
        ],
        "By the Spirits in a Nav.",
        many=MANY,
        nav=Words("your Nav", "your opponent's Nav|the enemy Nav"),
    ),
    Condition(
        "own_nav",
        ["you have {many} Spirit[s] in [your] Nav", "you have {many} card[s] in [your] Nav"],
        "By the Spirits in your Nav.",
        many=MANY,
    ),
    Condition("empty_nav", "your Nav is empty", "It holds no Spirit."),
    Condition(
        "hand",
        ["you have {n} or {bound} cards in [your] hand", "your hand has|holds {n} or {bound} cards"],
        "By the size of your hand.",
        n=COUNT,
        bound=Words("fewer", "more"),
    ),
    Condition(
        "hand_lead",
        "you have {bound} cards in [your] hand than your opponent",
        "Strictly fewer or more.",
        bound=Words("fewer", "more"),
    ),
    Condition("empty_hand", ["your hand is empty", "you have no cards in [your] hand"], "You hold no card."),
    Condition(
        "enemy_hand",
        "your opponent has {many} card[s] in [their] hand",
        "By the size of their hand.",
        many=MANY,
    ),
    Condition(
        "fallen",
        [
            "an ally was sent to Nav this turn",
            "a friendly Spirit was sent to Nav this turn",
            "a friendly Spirit went|crossed to Nav this turn",
            "one of your Spirits went to Nav this turn",
            "one of your Spirits was sent to Nav this turn",
            "a Spirit went|crossed to your Nav this turn",
        ],
        "A Spirit of yours fell this turn.",
    ),
    Condition(
        "others_fallen",
        ["{whose} was sent to Nav this turn", "{whose} went|crossed to Nav this turn"],
        "A Spirit of your opponent's, or of either side, fell this turn.",
        whose=Words("an enemy|an enemy Spirit", "a Spirit|any Spirit"),
    ),
    Condition(
        "revived",
        ["you have reborn a Spirit this turn", "you Reborn|Reborned a Spirit this turn"],
        "A Spirit of yours has come back from Nav this turn.",
    ),
    Condition(
        "turn",
        [
            "it is turn {n} or later",
            "this is turn {n} or later",
            "the turn [number] is {n} or later|more|higher",
        ],
        "By the turn's number.",
        n=Number(1, 8),
    ),
    Condition("early", "it is turn {n} or earlier", "By the turn's number.", n=Number(1, 8)),
    Condition(
        "on_turn",
        ["it is turn {n}", "it is the last|final turn", "this is turn {n}", "this is the last|final turn"],
        "On that turn only.",
        n=Number(1, 8, default=8),
    ),
    Condition(
        "is_reborn",
        ["{subject} is|was reborn", "{subject} has been reborn"],
        "It came into play from Nav.",
        subject=SUBJECT,
    ),
    Condition(
        "is_at", f"{{subject}} is {AT} the {{site}} Site", "It stands there.", subject=SUBJECT, site=SITE
    ),
    Condition(
        "has_keyword", "{subject} has|is {keyword}", "It has that keyword.", subject=SUBJECT, keyword=GIFT
    ),
    Condition(
        "has_power",
        [
            "{subject} has|had {n} or {bound} Power",
            "{subject} has|had Power {n} or {bound}",
            "{subject} has|had {n} Power or {bound}",
            "{subject}'s Power is {n} or {bound}",
        ],
        "By its Power.",
        subject=SUBJECT,
        n=Number(0, 30),
        bound=BOUND,
    ),
    Condition(
        "has_counters",
        ["this has {many} counter[s] [on it|this]", "there are {many} counter[s] on this"],
        "By its counters.",
        on="Spirit",
        many=MANY,
    ),
    Condition(
        "has_played",
        "{player} {many} {what}[s] [{place}] this turn",
        "By the cards that were revealed from that hand, this one included.",
        under=AFTER_THE_FLIP,
        player=PLAYED,
        many=MANY,
        what=CARD_TYPE,
        place=FIXED_PLACE,
    ),
    Condition(
        "has_reborn",
        ["you have reborn {n} or more Spirits this turn", "you have reborn at least {n} Spirits this turn"],
        "By your Spirits that have come back from Nav this turn.",
        n=Number(2, 5),
    ),
)

CONDITIONS = (
    *SIMPLE,
    Condition(
        "did", "you do|did", "The effect just before this one did something.", under=ONE_OFF, follows=DOING
    ),
    Condition(
        "did_not",
        ["you don't", "you cannot"],
        "The effect just before this one did nothing.",
        under=ONE_OFF,
        follows=DOING,
    ),
    Condition(
        "felled",
        [
            "a Spirit is sent to Nav this way",
            "a Spirit was sent to Nav this way",
            "it goes|falls to Nav [this way]",
            "it is sent to Nav [this way]",
            "that|this sends it to Nav",
            "that|this sends a|an Spirit|enemy to Nav",
            "it is defeated [this way]",
        ],
        "The last effect on Spirits put one into Nav.",
        under=ONE_OFF,
        follows=FELLING,
    ),
    Condition(
        "has_cost",
        ["it costs|cost {n} [Ember[s]] or {bound}", "its cost is|was {n} or {bound}"],
        'By the printed cost of what "it" means, in play or not.',
        under=ONE_OFF,
        follows=NAMING,
        n=Number(0, 9),
        bound=BOUND,
    ),
    Condition("both", "{one} and {other}", "Both hold.", one=OneOf(*SIMPLE), other=OneOf(*SIMPLE)),
)
