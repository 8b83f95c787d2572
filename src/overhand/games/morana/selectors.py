"""The words for Spirits and Sites that MORANA's triggers, conditions and effects share."""

from typing import Any

from overhand.cards import BareLabel, Keyword, Number, OneOf, Selector, Words

AT_A_SITE = ("Spirit", "Charm")
REACTIONS = ("when", "first")
VIGILS = ("vigil", "dawn", "dusk", *REACTIONS)
REVEALED = ("omen", "reborn", "invocation")
ONE_OFF = (*REVEALED, "dawn", "dusk", *REACTIONS)
"""All triggers but the ongoing Vigil."""
AFTER_THE_FLIP = (*REVEALED, "vigil", "dusk", *REACTIONS)
"""The triggers under which cards can have been played this turn."""

WARD = Keyword(
    "ward",
    "Ward",
    "The enemy cannot target it or send it to Nav.",
    on="Spirit",
    reminder="Spirit targeted sent opponent enemies effects cards abilities",
)
ROOTED = Keyword(
    "rooted", "Rooted", "It cannot move.", on="Spirit", reminder="Spirit moved enemy opponent either player"
)
GIFT = OneOf(WARD, ROOTED)


class TokenName(BareLabel):
    """A token's name, which may be left out."""

    default = ""


NAME = TokenName()
NOUN = OneOf(
    Selector(
        "enemy", ["enemy", "enemy Spirit", "Spirit your opponent controls"], "A Spirit of your opponent's."
    ),
    Selector("spirit", "Spirit", "A Spirit of either side."),
    Selector(
        "own_token",
        ["allied|friendly [{name}] token", "allied|friendly {name}", "{name} you control"],
        "A token of yours, of that name if one is written.",
        name=NAME,
    ),
    Selector("token", ["[{name}] token", "{name}"], "A token of either side.", name=NAME),
    default=Selector("ally", ["ally", "allied|friendly Spirit"], "A Spirit of yours."),
)
NOUNS = OneOf(
    Selector(
        "enemies",
        ["enemies", "enemy Spirits", "Spirits your opponent controls"],
        "Spirits of your opponent's.",
    ),
    Selector("spirits", "Spirits", "Spirits of either side."),
    Selector("own_tokens", ["allied|friendly [{name}] tokens", "your {name}"], "Tokens of yours.", name=NAME),
    Selector("tokens", "[{name}] tokens", "Tokens of either side.", name=NAME),
    default=Selector("allies", ["allies", "allied|friendly Spirits", "your allies"], "Spirits of yours."),
)

AT, NEIGHBORING = "at|in|on", "neighboring|neighbouring|adjacent"
SITE = Words("left|leftmost", "middle|center|centre|central", "right|rightmost")
HERE = Selector(
    "here", ["here", f"{AT} this Site", f"{AT} the same Site"], "At this card's Site.", on=AT_A_SITE
)
AT_SITE = Selector("at_site", f"{AT} the {{site}} Site", "At that one Site.", site=SITE)
THERE = Selector(
    "there",
    ["there", f"{AT} that Site", f"{AT} the chosen Site"],
    "At the Site that was chosen, or where the event happened.",
    under=ONE_OFF,
    follows=("choose_site", "chosen_site", *REACTIONS),
)
ELSEWHERE = Selector(
    "elsewhere",
    [
        "elsewhere",
        f"{AT} another Site",
        f"{AT} other Sites",
        f"{AT} the other [two] Sites",
        f"{AT} any other Site",
    ],
    "Not here.",
    on=AT_A_SITE,
)
NEARBY = Selector(
    "nearby",
    [f"{AT} a {NEIGHBORING} Site", f"{AT} {NEIGHBORING} Sites", f"{AT} the {NEIGHBORING} Sites"],
    "One Site away.",
    on=AT_A_SITE,
)
ANYWHERE = Selector(
    "anywhere",
    ["anywhere", f"{AT} any Site", "in play", "on the board", "at|across all Sites"],
    "At any Site, as when no place is written.",
)
EACH_SITE = Selector("each_site", f"{AT} each|every Site", "Once for each Site, from the left.")
CHOSEN_SITE = Selector(
    "chosen_site",
    [f"{AT} a Site of your choice", f"{AT} one Site", f"{AT} a chosen Site"],
    "You choose the Site first.",
    under=ONE_OFF,
)
_WON = ("you control", "you are winning|leading", "where you have more Power")
_LOST = ("your opponent controls", "you are losing", "where you have less Power")
BY_CONTROL = (
    Selector("won", [f"{AT} Sites {how}" for how in _WON], "Wherever you have more Power."),
    Selector("lost", [f"{AT} Sites {how}" for how in _LOST], "Wherever you have less Power."),
)
FIXED_PLACE = OneOf(HERE, ELSEWHERE, NEARBY, AT_SITE, default=ANYWHERE)
PLACE = OneOf(HERE, ELSEWHERE, NEARBY, AT_SITE, THERE, *BY_CONTROL, default=ANYWHERE)
TARGET_PLACE = OneOf(*PLACE.phrases, EACH_SITE, CHOSEN_SITE, default=ANYWHERE)

BOUND = Words("less|lower", "more|greater|higher")
POWER_LIMIT = Selector(
    "power_limit",
    [
        "with Power {n} or {bound}",
        "with {n} or {bound} Power",
        "with {n} Power or {bound}",
        "with|of [a] Power [of] {n} or {bound}",
        "that has {n} or {bound} Power",
    ],
    "By its Power.",
    n=Number(0, 30),
    bound=BOUND,
)
COST_LIMIT = Selector(
    "cost_limit",
    [
        "with cost {n} or {bound}",
        "with|of [a] [Ember] cost [of] {n} or {bound}",
        "that|which cost[s] {n} [Ember[s]] or {bound}",
        "costing {n} [Ember[s]] or {bound}",
    ],
    "By its printed cost.",
    n=Number(0, 9),
    bound=BOUND,
)
POWER_IS = Selector(
    "power_is",
    ["with exactly {n} Power", "with {n} Power", "with Power [exactly] {n}"],
    "Just n.",
    n=Number(0, 30),
)
COST_IS = Selector(
    "cost_is",
    ["with cost [exactly] {n}", "that|which cost[s] [exactly] {n} [Ember[s]]"],
    "Just n.",
    n=Number(0, 9),
)
NO_LIMIT = Selector("no_limit", "", "Of any Power and cost.")
PRINTED_LIMIT = OneOf(POWER_LIMIT, COST_LIMIT, POWER_IS, COST_IS, default=NO_LIMIT)
LIMIT = OneOf(
    POWER_LIMIT,
    COST_LIMIT,
    POWER_IS,
    COST_IS,
    Selector(
        "unlike_this",
        ["with {bound} Power than this", "with Power {bound} than this['s] [Power]"],
        "Strictly weaker or stronger than this Spirit.",
        on="Spirit",
        bound=BOUND,
    ),
    Selector(
        "up_to_this",
        [
            "with no more Power than this",
            "with Power less than or equal to this['s] [Power]",
            "with Power equal to or less than this['s] [Power]",
        ],
        "No stronger than this Spirit.",
        on="Spirit",
    ),
    Selector(
        "keyword_limit",
        "{having} {word}",
        "By a keyword.",
        having=Words("with", "without"),
        word=Words("Ward", "Rooted", "Clash", "Step"),
    ),
    default=NO_LIMIT,
)
ADJECTIVE = Words("other", "reborn", "Rooted", "Warded", default="any")
GROUP = "[{adjective}] {noun} [{place}] [{limit}]"
YOURS = "your [own] [{adjective}] Spirits|allies [{place}] [{limit}]"
SINGULAR: dict[str, Any] = {"adjective": ADJECTIVE, "noun": NOUN, "place": PLACE, "limit": LIMIT}
PLURAL: dict[str, Any] = SINGULAR | {"noun": NOUNS}
_ONE: dict[str, Any] = SINGULAR | {"place": TARGET_PLACE}
_MANY: dict[str, Any] = PLURAL | {"place": TARGET_PLACE}
_YOUR_ONE = "[{adjective}] Spirit|ally [{place}] [{limit}]"

NAMING = (
    *("this", "each", "all", "one", "another", "several", "up_to", "random", "strongest", "weakest"),
    *("costliest", "cheapest", "clash", "clash_by", "summon", "revive", "a_spirit"),
)
"""The phrases that give "it" something to mean."""
THIS = Selector("this", ["this", "this Spirit", "itself"], "The Spirit that says so.", on="Spirit")
IT = Selector(
    "it",
    ["it", "that Spirit|ally|enemy"],
    "Whatever the last effect on Spirits reached, or the Spirit that the event is about.",
    under=ONE_OFF,
    follows=NAMING,
)
EACH = Selector(
    "each", [f"each|every {GROUP}", f"each of {YOURS}"], "All that fit. It does not target.", **_ONE
)
ALL = Selector(
    "all",
    [f"[all] {GROUP}", f"[all] {YOURS}", f"all of {YOURS}"],
    "All that fit. It does not target.",
    **_MANY,
)


def _extreme(adjective: str, most: str, highest: str) -> list[str]:
    return [
        f"the {adjective} {GROUP}",
        f"your {adjective} {_YOUR_ONE}",
        f"the {highest}-Power {GROUP}",
        f"your {highest}-Power {_YOUR_ONE}",
        f"the [{{adjective}}] {{noun}} [{{place}}] with the {most}|{highest} Power",
        f"the [{{adjective}}] {{noun}} with the {most}|{highest} Power {{place}}",
    ]


def _by_cost(adjective: str, highest: str) -> list[str]:
    return [
        f"the {adjective} {GROUP}",
        f"your {adjective} {_YOUR_ONE}",
        *(f"the {highest}{joint}cost {GROUP}" for joint in "- "),
        *(f"your {highest}{joint}cost {_YOUR_ONE}" for joint in "- "),
        f"the [{{adjective}}] {{noun}} [{{place}}] with the {highest} [Ember] cost",
        f"the [{{adjective}}] {{noun}} with the {highest} [Ember] cost {{place}}",
    ]


TARGET = OneOf(
    EACH,
    ALL,
    IT,
    Selector("them", ["them", "those Spirits", "each of them"], "The same, in the plural.", follows=NAMING),
    Selector("one", [f"one|a|an {GROUP}", f"one of {YOURS}"], "A target of your choice.", **_ONE),
    Selector(
        "another",
        ["another {noun} [{place}] [{limit}]", "another of your Spirits [{place}] [{limit}]"],
        "A target of your choice, but not this.",
        noun=NOUN,
        place=TARGET_PLACE,
        limit=LIMIT,
    ),
    Selector(
        "several",
        [f"{{n}} {GROUP}", f"{{n}} of {YOURS}"],
        "n targets of your choice.",
        n=Number(2, 4),
        **_MANY,
    ),
    Selector(
        "up_to",
        [f"up to {{n}} {GROUP}", f"up to {{n}} of {YOURS}"],
        "As many targets as you like, from none to n.",
        n=Number(2, 4),
        **_MANY,
    ),
    Selector(
        "random",
        [f"a|one random {GROUP}", "a random {adjective} Spirit of yours [{place}] [{limit}]"],
        "A target picked by chance.",
        **_ONE,
    ),
    Selector(
        "strongest",
        _extreme("strongest", "most", "highest"),
        "The target with most Power. You break ties.",
        **_ONE,
    ),
    Selector(
        "weakest",
        _extreme("weakest", "least", "lowest"),
        "The target with least Power. You break ties.",
        **_ONE,
    ),
    Selector(
        "costliest",
        _by_cost("most expensive", "highest"),
        "The target with the highest printed cost. You break ties.",
        **_ONE,
    ),
    Selector(
        "cheapest",
        _by_cost("cheapest", "lowest"),
        "The target with the lowest printed cost. You break ties.",
        **_ONE,
    ),
    default=THIS,
)
SINGLE = ("one", "another", "random", "strongest", "weakest", "costliest", "cheapest")
"""The selectors that target one Spirit."""

DESTINATION = OneOf(
    Selector(
        "to_neighbor",
        [f"to a {NEIGHBORING} Site", f"to a {NEIGHBORING} Site of your choice", f"to {NEIGHBORING} Sites"],
        "One Site from where it stands.",
    ),
    Selector(
        "to_any",
        ["to another Site", "to any [other] Site", "to a|another Site of your choice", "to other Sites"],
        "Any Site but the one where it stands.",
    ),
    Selector("to_here", ["to this Site", "here"], "This card's Site.", on=AT_A_SITE),
    Selector("to_site", "to the {site} Site", "That one Site.", site=SITE),
)

_IN = f"{AT}|to"
IN_HERE = Selector("in_here", ["here", f"{_IN} this Site"], "At this card's Site.", on=AT_A_SITE)
IN_ANY = Selector(
    "in_any", [f"{_IN} a Site of your choice", f"{_IN} any|a Site"], "At a Site of your choice."
)
ONE_ENTRANCE = (
    IN_HERE,
    IN_ANY,
    Selector("in_other", f"{_IN} another Site", "At another Site of your choice.", on=AT_A_SITE),
    Selector("in_neighbor", f"{_IN} a {NEIGHBORING} Site", "At a neighbour of your choice.", on=AT_A_SITE),
    Selector("in_site", f"{_IN} the {{site}} Site", "At that one Site.", site=SITE),
)
EVERY_ENTRANCE = (
    Selector("in_each", f"{_IN} each|every Site", "At all three Sites."),
    Selector("in_others", f"{_IN} each|every other Site", "At both other Sites.", on=AT_A_SITE),
    Selector("in_neighbors", f"{_IN} each|every {NEIGHBORING} Site", "At each neighbour.", on=AT_A_SITE),
    Selector("in_won", [f"{_IN} each|every Site {how}" for how in _WON], "Wherever you have more Power."),
    Selector("in_lost", [f"{_IN} each|every Site {how}" for how in _LOST], "Wherever you have less Power."),
)
