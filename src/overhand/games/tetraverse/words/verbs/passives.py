"""What holds for as long as a card is in play."""

from typing import Any

from overhand.cards import OneOf, Words
from overhand.games.tetraverse.words import keywords as k
from overhand.games.tetraverse.words import parts as p
from overhand.games.tetraverse.words.aiming import Verb

_HOLDS: dict[str, Any] = {"under": p.LASTING, "on": p.PERMANENTS}
_BEARERS = OneOf(p.THIS, p.ALL)
_LESS = ("{n} less mana", "{n} less", "{n} mana less")
_LEAST = "[, to a minimum of 1] [(minimum 1)] [(to a minimum of 1)]"


def _costing(subject: str, rest: str = "") -> list[str]:
    return [
        f"{subject} costs {_LESS[0]}{rest}",
        *(f"{subject} costs {less}{rest} {_LEAST}" for less in _LESS),
    ]


LASTING_VERBS = (
    Verb(
        "has",
        [
            "{who} has {gift} [{per}]",
            "{who} is {gift}",
            "{who}'s abilities has {gift}",
            "{who}' abilities has {gift}",
            "the abilities of {who} has {gift}",
            "{who}'s abilities deal {gift}",
            "{who} deals {gift}",
            "{who} {gift}",
            "the abilities of {who} deal {gift}",
        ],
        "For as long as it fits.",
        **_HOLDS,
        who=_BEARERS,
        gift=OneOf(*k.BOOSTS, k.IMMUNE, k.RESISTS),
        per=p.PER,
    ),
    Verb(
        "does",
        [
            "{who} {manner} [{per}]",
            "{who}'s [damaging] abilities|attacks {manner} [{per}]",
            "{who}' abilities {manner}",
            "the abilities of {who} {manner}",
            "abilities cast by {who} {manner}",
        ],
        "For as long as it fits.",
        **_HOLDS,
        who=_BEARERS,
        manner=OneOf(*k.MANNERS, *k.HABITS),
        per=p.PER,
    ),
    Verb(
        "hiding",
        "{who} {has} Stealth",
        "For as long as it fits, even if it casts. For this card itself, it needs a condition.",
        **_HOLDS,
        who=_BEARERS,
        has=Words("has|have"),  # As a slot, it is not also read as "gains", which gives the status once.
    ),
    Verb(
        "cheaper",
        [
            *_costing("{who}", " [to {deed}]"),
            *_costing("{who} [you] {deed} [{where}]"),
            *_costing("{deed} {who}"),
            "reduce|reduces the [mana] cost of|to {deed} [of] {who} by {n}",
        ],
        "Your units cost less to play, but never less than 1.",
        **_HOLDS,
        who=OneOf(p.ALL),
        deed=Words(
            "play|place or manifest|place and manifest|placing or manifesting|placing and manifesting|played"
            "|placed or manifested|playing",
            "place|build|placing|building|placed|built|placement",
            "manifest|manifesting|manifested|manifestation",
            "play or cast|place, manifest or cast abilities|place, manifest, or cast abilities"
            "|place, manifest, and cast abilities|placement, abilities, and manifestation"
            "|placement, abilities and manifestation",
            default="play",
        ),
        where=p.PLACE,
        n=k.BONUS,
    ),
    Verb(
        "cheaper_casts",
        [
            *_costing("the abilities of {who}"),
            *_costing("[active] abilities cast by {who}"),
            *_costing("{who}'s [active] abilities"),
            *_costing("{who}' [active] abilities"),
            "{who} pays|pay {n} less [mana] for|to [cast] [its|their] abilities",
            "reduce|reduces the [mana] cost of the abilities of {who} by {n}",
        ],
        "Your units' active abilities cost less, but never less than 1.",
        **_HOLDS,
        who=_BEARERS,
        n=k.BONUS,
    ),
    Verb(
        "dearer_casts",
        [
            "the abilities of {who} costs {n} more|additional [mana]",
            "[active] abilities cast by {who} costs {n} more|additional [mana]",
            "{who}'s [active] abilities costs {n} more|additional [mana]",
            "{who}' [active] abilities costs {n} more|additional [mana]",
            "{who} [must] pays|pay {n} more|additional [mana] for|to [cast] [its|their] abilities",
        ],
        "Their active abilities cost more, after any discount.",
        **_HOLDS,
        who=_BEARERS,
        n=k.BONUS,
    ),
    Verb(
        "cheaper_cards",
        [*_costing("your {what}"), *_costing("{what} [you play|cast|activate]")],
        "They cost less, but never less than 1.",
        **_HOLDS,
        what=Words("Enchantments", "Traps", "upgrades"),
        n=k.BONUS,
    ),
    Verb(
        "gateway",
        [
            "{who} may|can be placed {where}",
            "{who} may|can be placed on [empty] tiles {where} [as though|if they were Outpost tiles]",
            "you may place {who} on [empty] tiles {where}",
        ],
        "As well as on your Outpost.",
        **_HOLDS,
        who=OneOf(p.ALL),
        where=OneOf(*p.PLACES),
    ),
    Verb(
        "cover",
        "this takes damage in place of {who}",
        "Of allies, and not that of Burn or Poison. Its own Armor counts.",
        under=p.LASTING,
        on=p.BEARERS,
        who=OneOf(p.ALL),
    ),
    Verb(
        "rebate",
        [
            "this costs {n} less mana [{per}]",
            *(f"[this] costs {less} [to play|place|build|manifest] [{{per}}] {_LEAST}" for less in _LESS),
        ],
        "While it is in your hand, but never less than 1.",
        under="passive",
        on=(*p.BEINGS, "Structure"),
        n=k.BONUS,
        per=p.PER,
    ),
    Verb(
        "roam",
        ["this may be placed {where}", "[this] may|can [also] be placed [on an|any empty tile] {where}"],
        "As well as on your Outpost.",
        under="passive",
        on=p.BEINGS,
        where=OneOf(*p.REGIONS, p.PLACES[-1]),
    ),
)
