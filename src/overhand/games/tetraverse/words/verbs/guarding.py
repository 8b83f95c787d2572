"""The effects that negate an ability or prevent damage."""

from typing import Any

from overhand.cards import Number, OneOf
from overhand.games.tetraverse.words import parts as p
from overhand.games.tetraverse.words.aiming import Verb
from overhand.games.tetraverse.words.verbs.slots import DAMAGE, NOT_AT_ONCE

_GUARD: dict[str, Any] = {"whom": "allies", "under": NOT_AT_ONCE, "who": OneOf(*p.ANYONE)}

GUARDING_VERBS = (
    Verb(
        "negate",
        ["negate|cancel|counter that|the ability|Enchantment|attack|cast", "negate|cancel|counter it"],
        "The rest of the cast does not happen. It stays paid for, and its caster stays tapped.",
        on="Trap",
        under=("casts", "enchants", *p.GUARDING),
    ),
    Verb(
        "prevent",
        [
            "prevent [{n} of] that|the damage",
            "negate [all] [of] that damage",
            "prevent all [of] that damage",
            "reduce that|the damage by {n}",
        ],
        "What was last named takes that much less, or none, of the cast's next damage.",
        on="Trap",
        under=p.GUARDING,
        n=Number(1, 99, default=0),
    ),
    Verb(
        "shield",
        "prevent the next {n} damage to {who} [{duration}]",
        "That much of any damage is prevented, after Armor.",
        **_GUARD,
        n=DAMAGE,
        duration=p.DURATION,
    ),
    Verb(
        "barrier",
        "prevent the next damage to {who} [{duration}]",
        "All of the next damage that it would take is prevented.",
        **_GUARD,
        duration=p.DURATION,
    ),
    Verb(
        "invulnerable",
        [
            "prevent all damage to {who} {duration}",
            "{who} takes|take no damage {duration}",
            "{who} cannot be damaged {duration}",
            "{who} cannot take damage {duration}",
        ],
        "It takes no damage for that long, not even from Burn or Poison.",
        **_GUARD,
        duration=OneOf(*p.DURATION.phrases[:2]),
    ),
)
