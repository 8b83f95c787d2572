"""The effects that tamper with a unit's counters, untapping, ailments, stages or Equipment, or a target."""

from overhand.cards import Number, OneOf, Words
from overhand.games.tetraverse.words import keywords as k
from overhand.games.tetraverse.words import parts as p
from overhand.games.tetraverse.words.aiming import Verb
from overhand.games.tetraverse.words.verbs.slots import NOT_AT_ONCE

_OWN = OneOf(*p.ANYONE, default=p.ITSELF)
_NEXT_UNTAP = (
    "during|in|at|on its|their|your next Start|untap phase|step",
    "[during|on] [its|their|your] next turn",
)

TAMPERING_VERBS = (
    Verb(
        "mark",
        [
            "put {n} {counter} counter[s] on {who} [{per}]",
            "put|place|add {n} {counter} counter[s] [on|to {who}] [{per}]",
            "give {who} {n} {counter} counter[s] [{per}]",
            "gain {n} {counter} counter[s] [{per}]",
        ],
        "Counters do nothing but be counted. Those of Equipment lie on its wielder.",
        whom="allies",
        under=NOT_AT_ONCE,
        n=Number(1, 20, *p.AMOUNTS),
        counter=p.COUNTER,
        who=_OWN,
        per=p.PER,
    ),
    Verb(
        "unmark",
        [
            "remove all {counter} counters from {who}",
            "remove {n} {counter} counter[s] from {who}",
            "remove|spend all [its] {counter} counters [from|on {who}]",
            "remove|spend {n} {counter} counter[s]",
        ],
        "Or as many as it has. Straight after 'you may', it must have them all.",
        whom="allies",
        under=NOT_AT_ONCE,
        n=Number(1, 20, default=0),
        counter=p.COUNTER,
        who=_OWN,
    ),
    Verb(
        "stall",
        [
            "{who} skips its next untap",
            "{who} skips|skip its|their next untap [step|phase]",
            *(
                f"{{who}} {verb} untap {when}"
                for verb in ("does|do not", "doesn't|don't|cannot")
                for when in _NEXT_UNTAP
            ),
        ],
        "If it is tapped as its owner's next turn starts, it stays so.",
        whom="enemies",
        under=NOT_AT_ONCE,
        who=OneOf(*p.ANYONE),
    ),
    Verb(
        "prolong",
        [
            "extend the ailments on {who} by {n} turn[s]",
            "extend [all] [the] [Status] Ailments on|of {who} by {n} [turn|turns]",
            "extend {who}'s [Status] Ailments by {n} [turn|turns]",
        ],
        "Each that it has gets n more turns, Exile too.",
        whom="enemies",
        beings_only=True,
        n=k.BONUS,
        who=OneOf(*p.ANYONE),
    ),
    Verb(
        "purge",
        "remove [all] {ailment} from {who}",
        "As Cleanse, for that ailment alone.",
        whom="allies",
        beings_only=True,
        ailment=Words("Burn", "Poison", "Stun", "Freeze", "Exile"),
        who=OneOf(*p.ANYONE),
    ),
    Verb(
        "transfer",
        [
            "move all ailments from {donor} to {who}",
            "move|transfer all [Status] Ailments from|on {donor} to|onto {who}",
        ],
        "The one is Cleansed, and the other is inflicted with what it had left.",
        whom="enemies",
        beings_only=True,
        donor=OneOf(p.THIS, p.IT, p.THAT),
        who=OneOf(p.ONE, p.RANDOM, p.ITSELF),
    ),
    Verb(
        "revert",
        [
            "return the top card of {who} to hand",
            "return the top card|stage of {who} to your|its|their hand",
            "return {who}'s top card|stage to [your|its|their] hand",
            "revert {who} to its previous|earlier stage|form",
        ],
        "A manifested Anima is its earlier stage again, and keeps all that manifesting keeps.",
        whom="either",
        beings_only=True,
        who=OneOf(*p.ANYONE),
    ),
    Verb(
        "reattach",
        "attach|move this Equipment to {who}",
        "To another of your beings that can wield it. After its wielder's fall, it comes from the Beyond.",
        on="Equipment",
        whom="allies",
        beings_only=True,
        who=OneOf(p.ONE, p.RANDOM, p.IT, p.THAT),
    ),
    Verb(
        "retarget",
        ["redirect that ability to {who}", "redirect it to {who}", "that|the ability targets {who} instead"],
        "Another unit takes the place of the ally, even out of that ability's range.",
        on="Trap",
        under="targeted",
        whom="allies",
        who=OneOf(p.ONE, p.RANDOM, p.CULPRIT),
    ),
)
