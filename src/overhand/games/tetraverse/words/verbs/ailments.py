"""The effects that inflict an ailment or give a buff."""

from typing import Any

from overhand.cards import Number
from overhand.games.tetraverse.words import keywords as k
from overhand.games.tetraverse.words import parts as p
from overhand.games.tetraverse.words.aiming import Verb
from overhand.games.tetraverse.words.verbs.slots import AMOUNT, DAMAGE, HELP, NOT_AT_ONCE


def _inflicting(ailment: str, *more: str) -> list[str]:
    return [
        f"{ailment} [on {{who}}]",
        f"{ailment} [to] {{who}}",
        f"inflict|inflicts|apply {ailment} [on|to {{who}}]",
        f"inflict|afflict {{who}} with {ailment}",
        f"give {{who}} {ailment}",
        f"{{who}} suffers|suffer {ailment}",
        f"{{who}} is inflicted|afflicted with {ailment}",
        *more,
    ]


def _timed(name: str, done: str) -> list[str]:
    turns = "for {turns} turn[s]"
    return _inflicting(f"{name}({{turns}})", f"{name} [{{who}}] {turns}", f"{{who}} is {done} {turns}")


def _shoving(name: str, way: str) -> list[str]:
    tiles = "{n} tile[s]"
    return _inflicting(
        f"{name}({{n}})",
        f"{name} [{{who}}] {tiles} [{way}] [{way} from|to this]",
        f"{{who}} is {name}ed {tiles} [{way}]",
    )


def _buffing(name: str) -> list[str]:
    return [
        f"give {name}[({{turns}})] [to {{who}}]",
        f"give {{who}} {name} for {{turns}} turn[s]",
        f"{{who}} becomes {name}[({{turns}})]",
        f"{{who}} becomes {name} for {{turns}} turn[s]",
        f"[apply] {name}[({{turns}})] on|to {{who}}",
    ]


_AILMENT: dict[str, Any] = {
    "whom": "enemies",
    "beings_only": True,
    "who": p.WHO,
    "reminder": "target after each per turn takes",
}
_TURNS = Number(1, 99)

AILMENT_VERBS = (
    # Events give an ailment or a buff by its place among the verbs, so a new verb goes after "stealth".
    Verb(
        "burn",
        _inflicting("Burn({n},{turns})"),
        "n damage at that many upkeeps.",
        **_AILMENT,
        n=DAMAGE,
        turns=_TURNS,
    ),
    Verb(
        "poison",
        _inflicting("Poison({n},{turns})"),
        "Like Burn, and beside it.",
        **_AILMENT,
        n=DAMAGE,
        turns=_TURNS,
    ),
    Verb("stun", _timed("Stun", "Stunned"), "An enemy being cannot cast.", **_AILMENT, turns=_TURNS),
    Verb("freeze", _timed("Freeze", "Frozen"), "An enemy being cannot move.", **_AILMENT, turns=_TURNS),
    Verb(
        "exile", _inflicting("Exile({turns})"), "An enemy being is vanquished then.", **_AILMENT, turns=_TURNS
    ),
    Verb(
        "push", _shoving("Push", "away"), "Move an enemy being away.", **_AILMENT, on=p.ON_A_TILE, n=k.BONUS
    ),
    Verb(
        "pull",
        _shoving("Pull", "closer"),
        "Move an enemy being nearer.",
        **_AILMENT,
        on=p.ON_A_TILE,
        n=k.BONUS,
    ),
    Verb(
        "recover",
        [
            "Recover({n}) [on {who}] [{per}]",
            "Recover({n}) [to] {who}",
            "apply Recover({n}) to {who}",
            "give {who} Recover({n})",
            "recover|heal|restore {n} damage|health|HP [from|on|to {who}] [{per}]",
            "heal [{who}] for|by {n} [damage|health|HP] [{per}]",
            "{who} recovers|heals [for] {n} [damage|health|HP] [{per}]",
            "{who} recovers({n})",
            "{who} recovers|heals {n} damage|health|HP",
        ],
        "Heal an ally.",
        **HELP,
        mends=True,
        n=AMOUNT,
        per=p.PER,
    ),
    Verb(
        "immune",
        _buffing("Immune"),
        "An ally takes no new ailment.",
        **HELP,
        under=NOT_AT_ONCE,
        turns=k.TIMER,
    ),
    Verb(
        "cleanse",
        [
            "Cleanse [{who}]",
            "[apply] Cleanse on|to {who}",
            "remove|Cleanse [all] [Status] Ailments from {who}",
            "{who} is|are Cleansed",
        ],
        "Remove an ally's ailments.",
        **HELP,
        reminder="all status from",
    ),
    Verb(
        "stealth",
        _buffing("Stealth"),
        "Enemies cannot target an ally.",
        **HELP,
        under=NOT_AT_ONCE,
        turns=k.TIMER,
    ),
)
