"""The effects that damage an enemy or send a being back, and those that gain cards, mana or boosts."""

from overhand.cards import Number, OneOf, Term, Words
from overhand.games.tetraverse.words import keywords as k
from overhand.games.tetraverse.words import parts as p
from overhand.games.tetraverse.words.aiming import Verb
from overhand.games.tetraverse.words.verbs.slots import AMOUNT, DAMAGE, HELP, NOT_AT_ONCE, POOL


def _timed_for_others(effect: Term) -> str | None:
    """For another unit, it says how long."""
    untimed = effect["who"].id != "itself" and effect["duration"].id == "no_duration"
    return "Say for how long." if untimed else None


ATTACK_AND_GAIN_VERBS = (
    Verb(
        "damage",
        ["deal {n} damage [to {who}] [{per}]", "[inflict|deals] {n} damage [to|on {who}]"],
        "Damage an enemy.",
        whom="enemies",
        n=AMOUNT,
        who=p.WHO,
        per=p.PER,
    ),
    Verb(
        "repel",
        "return {the} enemy to [its owner's] hand",
        "An enemy being goes back.",
        whom="enemies",
        beings_only=True,
        the=Words("the|each"),
    ),
    Verb(
        "recall",
        "return {the} ally to [your] hand",
        "An allied being goes back.",
        whom="allies",
        beings_only=True,
        mends=True,
        the=Words("the|each"),
    ),
    Verb(
        "draw",
        ["draw {n} card[s] [{per}]", "draw a card", "draw {n} additional|more card[s]"],
        "Its owner draws.",
        n=Number(1, 9, *p.AMOUNTS, default=1),
        per=p.PER,
    ),
    Verb(
        "mana",
        ["add {n} mana", f"add|gain|move {{n}} [additional] mana {POOL} [, untapped]"],
        "From the Mana Source to the Pool, untapped.",
        n=k.BONUS,
    ),
    Verb(
        "gain",
        ["gain {keyword}", "the {keyword}"],
        "The upgraded unit has the keyword.",
        under="upgrade",
        keyword=OneOf(k.REGEN, k.IMMUNE, k.POWER, k.ARMOR, k.STEALTH, k.RANGE, k.HEALTH, k.AURA),
    ),
    Verb(
        "more",
        [
            "deal {n} more|additional damage [{per}]",
            "deal [an] additional {n} damage",
            "plus {n} [damage] [{per}]",
            "deal {n} more [{per}]",
        ],
        "It adds to the damage just before it.",
        follows="damage",
        n=DAMAGE,
        per=p.PER,
    ),
    Verb(
        "instead",
        ["deal {n} damage instead", "deal {n} [damage] [to it] instead", "instead deal {n} damage"],
        "It takes the place of the damage just before it.",
        follows="damage",
        n=DAMAGE,
    ),
    Verb(
        "mend",
        ["fully heal {who}", "heal|recover all damage from|on {who}"],
        "Remove all its damage.",
        **HELP,
        mends=True,
    ),
    Verb(
        "ward",
        [
            "gain|become {status} [{duration}]",
            "give {who} {status} {duration}",
            "{who} becomes|is {status} {duration}",
        ],
        "It is Immune or has Stealth for that long.",
        whom="allies",
        under=NOT_AT_ONCE,
        who=OneOf(*p.ANYONE, default=p.ITSELF),
        check=_timed_for_others,
        status=Words("Immune", "Stealth"),
        duration=p.DURATION,
    ),
    Verb(
        "grant",
        ["give {who} {gift} [{per}] [{duration}]", "gain {gift} [{per}] [{duration}]"],
        "It keeps the boost for that long, or for good.",
        whom="allies",
        under=NOT_AT_ONCE,
        who=OneOf(*p.ANYONE, default=p.ITSELF),
        gift=OneOf(*k.BOOSTS),
        per=p.PER,
        duration=p.DURATION,
    ),
    Verb(
        "enable",
        ["{who} {manner} {duration}", "{who}'s abilities {manner} {duration}"],
        "It has the boost for that long.",
        whom="allies",
        under=NOT_AT_ONCE,
        who=OneOf(*p.ANYONE),
        manner=OneOf(*k.MANNERS),
        duration=OneOf(*p.DURATION.phrases[:2]),
    ),
)
