"""MORANA's keywords, and the words for when an ability happens."""

from overhand.cards import (
    Keyword,
    Number,
    OneOf,
    Selector,
    Term,
    Trigger,
    Words,
)
from overhand.games.morana import checks, selectors
from overhand.games.morana.amounts import MOST, PER
from overhand.games.morana.conditions import SIMPLE
from overhand.games.morana.happenings import HAPPENING
from overhand.games.morana.selectors import (
    AT_A_SITE,
)

_NEEDING_A_SITE = {
    inner.id for outer in (*PER.phrases, *SIMPLE) for inner in outer.walk() if inner.on or inner.under
}


def _reads_no_site(rebate: Term) -> str | None:
    """Not with `here`, `this` or `it`. A maximum needs `for each`."""
    if any(term.id in _NEEDING_A_SITE for term in rebate.walk()):
        return "A card is at no Site when it is paid for, and has done nothing yet."
    return checks.one_count(rebate)


CLASH_REMINDER = "on when reveal revealed enemy Spirit this Site X send"
KEYWORDS = (
    selectors.WARD,
    selectors.ROOTED,
    Keyword(
        "clash",
        "Clash {n}",
        "After its Omen or Reborn, send one enemy here with Power n or less to Nav.",
        on=AT_A_SITE,
        reminder=CLASH_REMINDER,
        n=Number(0, 30),
    ),
    Keyword(
        "step",
        "Step",
        "Last of all, it moves to a neighboring Site.",
        on="Spirit",
        reminder="after reveal revealed Spirit adjacent",
    ),
    Keyword(
        "rebate",
        [
            "[this] costs {n} less [{way}] [{per}] [{most}] [if|while {test}]",
            "[this] costs {n} Ember[s] less [{way}] [{per}] [{most}] [if|while {test}]",
            "[this] costs {n} less Ember[s] [{way}] [{per}] [{most}] [if|while {test}]",
        ],
        "It costs less from the hand, down to 0, or from Nav, down to 1.",
        on=AT_A_SITE,
        check=_reads_no_site,
        n=Number(1, 9),
        way=Words("to play", "to Reborn", default="to play"),
        per=PER,
        most=MOST,
        test=OneOf(*SIMPLE, default=Selector("always", "", "With no condition.")),
    ),
)

_IN_PLAY = ("Spirit", "Warden")
TRIGGERS = (
    Trigger(
        "omen",
        [
            "Omen",
            "when [this is] [first] revealed",
            "on reveal",
            "when [this is] played",
            "when you play this",
        ],
        "When it is revealed from your hand.",
        on=AT_A_SITE,
    ),
    Trigger(
        "reborn",
        ["Reborn", "when [this is] reborn", "when this returns from Nav"],
        "When it is revealed from your Nav.",
        on="Spirit",
    ),
    Trigger(
        "invocation",
        ["Invocation {n}", "Invocation ({n} Ember[s])", "Invocation {n} Ember[s]"],
        "Once a game, for n Embers.",
        on="Warden",
        n=Number(0, 9),
    ),
    Trigger("vigil", "Vigil", "For as long as it is in play.", on=_IN_PLAY),
    Trigger(
        "dawn",
        [
            "Vigil[,] at the start of each|the turn",
            "at the start of your turn",
            "at the start of each of your turns",
        ],
        "After the draw.",
        on=_IN_PLAY,
    ),
    Trigger(
        "dusk",
        [
            "Vigil[,] at the end of each|the turn",
            "at the end of your turn",
            "at the end of each of your turns",
            "after scoring",
            "after each scoring",
            "after Sites score",
            "after Sites are scored",
        ],
        "After Sites score.",
        on=_IN_PLAY,
    ),
    Trigger(
        "when",
        ["Vigil[,] when {event}", "when|after {event}"],
        "Each time that happens, once the card that is resolving has finished.",
        on=_IN_PLAY,
        event=HAPPENING,
    ),
    Trigger(
        "first",
        [
            "Vigil[,] the first time {event} each turn",
            "the first time {event} each turn",
            "the first time each turn [that] {event}",
            "once per|each|a turn[,] when {event}",
            "when {event} for the first time each turn",
        ],
        "The same, but once in a turn.",
        on=_IN_PLAY,
        event=HAPPENING,
    ),
)
