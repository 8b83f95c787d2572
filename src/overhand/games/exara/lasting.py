"""The verbs of exa-ρα that leave something on a stack: boosts and poisons."""

from overhand.cards import Duration, Number, OneOf, Verb, Words
from overhand.games.exara import parts, requirements
from overhand.games.exara.effects import ONCE
from overhand.games.exara.parts import FEW, PER, TARGET, THIS_OR_TARGET

POISON_MOMENT = Words(
    *(
        "|".join(f"at the {end} of {time}" for time in times)
        for times in (
            ("each turn", "every turn", "each round"),
            ("its go", "its turn", "their turn", "each of its goes", "each of its turns"),
        )
        for end in ("end", "start")
    ),
    default="at the end of each turn",
)
UNTIL_EVOLVED = Duration(
    "until_evolved", ["until it evolves", "until they evolve"], "Until the stack evolves."
)
POISON_TIME = OneOf(
    Duration(
        "turns", ["for [the next] {n} turn[s]", "for [the next] {n} round[s]"], "It acts n times.", n=FEW
    ),
    UNTIL_EVOLVED,
    default=Duration("endless", "", "While the stack stands."),
)

LASTING_EFFECTS = (
    Verb(
        "boost",
        [
            "give {target} {n} {stat} [{per}] {duration}",
            "give {target} {n} {stat} {second} [{third}] {duration}",
            "gain {n} {stat} [{per}] {duration}",
            "give {target} {n} {stat} {duration} {per}",
            "{target} has {n} {stat} {duration}",
            "{target} {duration} gets {n} {stat}",
            "{duration} [,] gain {n} {stat}",
            "{duration} , {target} gets {n} {stat} [{second}]",
            "{duration} , {target} has {n} {stat} [{second}]",
            "gain {n} {stat} {second} [{third}] {duration}",
            "{duration} [,] give {target} {n} {stat} [{second}]",
        ],
        "Change a stat, but not the layout.",
        check=requirements.is_no_guard,
        n=Number(-9, 9),
        stat=parts.STAT_OR_ALL,
        second=parts.ALSO,
        third=parts.ALSO,
        per=PER,
        duration=parts.BOOST_TIME,
        target=THIS_OR_TARGET,
        **ONCE,
    ),
    Verb(
        "adjust",
        ["{way} {target}'s {stat} by {n} {duration}", "{way} the {stat} of {target} by {n} {duration}"],
        "The same.",
        way=Words("reduce|lower|decrease", "increase|raise"),
        n=FEW,
        stat=parts.STAT,
        duration=parts.BOOST_TIME,
        target=TARGET,
        **ONCE,
    ),
    Verb(
        "match",
        ["give {target} [bonus] {stat} {n} {duration}", "gain [bonus] {stat} {n} {duration}"],
        "The same, by an amount.",
        check=requirements.is_no_guard,
        n=OneOf(*parts.AMOUNTS[:4]),
        stat=parts.STAT,
        duration=parts.BOOST_TIME,
        target=THIS_OR_TARGET,
        **ONCE,
    ),
    Verb(
        "flip",
        [
            "swap|switch|exchange {target}'s {stat} and|with {second} {duration}",
            "swap|switch|exchange the {stat} and {second} of {target} {duration}",
        ],
        "Boost the two stats to each other's value.",
        check=requirements.two_stats,
        stat=parts.STAT,
        second=parts.STAT,
        duration=parts.BOOST_TIME,
        target=TARGET,
        **ONCE,
    ),
    Verb(
        "trade",
        [
            "swap|switch|exchange|trade {stat} with {target} {duration}",
            "swap|switch|exchange this 's {stat} with [that of] {target} {duration}",
            "this swaps|switches|exchanges|trades {stat} with {target} {duration}",
        ],
        "Boost that stat of each stack to the other's value.",
        stat=parts.STAT,
        duration=parts.BOOST_TIME,
        target=parts.ONE_OTHER,
        **ONCE,
    ),
    Verb(
        "zero",
        ["set|reduce {target}'s {stat} to 0 {duration}", "{target}'s {stat} becomes|is 0 {duration}"],
        "Boost the stat down to 0.",
        stat=parts.STAT,
        duration=parts.BOOST_TIME,
        target=TARGET,
        **ONCE,
    ),
    Verb(
        "poison",
        [
            "poison|burn {target} for {n} hp {moment} [{time}]",
            "poison|burn {target} [{time}]",
            "{target} is|are|becomes|become poisoned|burned [{time}]",
        ],
        "It loses n hp each time. This replaces any poison that it has.",
        n=Number(1, 6, default=1),
        moment=POISON_MOMENT,
        time=POISON_TIME,
        target=TARGET,
        **ONCE,
    ),
    Verb(
        "cure",
        ["cure {target} [of poison]", "remove [all] poison from {target}"],
        "Its poison ends.",
        target=TARGET,
        **ONCE,
    ),
    Verb(
        "cleanse",
        [
            "cleanse {target}",
            "remove|clear negative|harmful [status] effects from|on {target}",
            "remove|clear debuffs from|on {target}",
            "cleanse {target} of negative effects",
        ],
        "Its poison, its hindrances and all lowering of its stats by effects end.",
        target=TARGET,
        **ONCE,
    ),
)
