"""The verbs of exa-ρα that hold for as long as a stack has the card."""

from typing import Any

from overhand.cards import Number, OneOf, Selector, Verb, Words
from overhand.games.exara import parts, requirements
from overhand.games.exara.parts import DEFENCES, EACH, FEW, HOLDER, PER

LASTING: dict[str, Any] = {"on": "Ability", "under": "passive"}
_ATTACKS = "{target}'s attacks"
_IGNORES = (f"{_ATTACKS} ignore", "{target} ignore[s]")
_EVERY_GO = "[each|per|a turn|go|round]"

PASSIVES = (
    Verb(
        "aura",
        "{target} has {n} {stat} [{per}]",
        "Change a stat, but not the layout.",
        check=requirements.changes_something,
        n=Number(-9, 9),
        stat=parts.STAT_OR_ALL,
        per=PER,
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "aura_of",
        ["{target} has bonus|additional {stat} {n}", "{target} has + {stat} {n}"],
        "The same, by an amount.",
        n=OneOf(*parts.AMOUNTS[:4]),
        stat=parts.STAT,
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "endure",
        [
            f"the first time this {would}, {stays} 1 hp [instead]"
            for would in ("would fall|die", "would be defeated|destroyed|killed", "would be reduced to 0 hp")
            for stays in ("this|it survives|stays|remains with|at", "leave this|it at|with")
        ],
        "Its top member keeps its last hp, and the rest of that damage is lost. It is once per game.",
        **LASTING,
    ),
    Verb(
        "reach",
        [
            "{target} can|may attack from [up to] {n} spaces away",
            "{target} can|may attack [enemies|creatures|targets] [creatures] [up to] {n} spaces away",
            "{target} can|may attack [enemies|creatures|targets] [creatures] within {n} spaces",
            "{target} has [an] [attack] range [of] {n}",
            _ATTACKS + " have [a] range [of] {n}",
        ],
        "It attacks that far, whatever stands between.",
        n=Number(2, 5),
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "edge",
        [
            f"{who} deals {more} damage [to|against {{versus}}]"
            for more in ("{n} additional|more|bonus", "+ {n}", "an additional {n}")
            for who in ("{target}", _ATTACKS)
        ],
        "Its attacks deal n more.",
        n=FEW,
        versus=OneOf(EACH, default=Selector("anyone", "", "Any stack.")),
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "ignore",
        [
            f"{who} {{n}} {of}{defence}{end}"
            for end in ("", " when attacking", " when it attacks")
            for who in _IGNORES
            for of in ("", "[point[s]] of ")
            for defence in DEFENCES
        ],
        "Against its attacks, def is n less.",
        n=FEW,
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "ignore_all",
        [
            f"{who} {all}{defence}{end}"
            for who in _IGNORES
            for all in ("", "all ")
            for defence in DEFENCES
            for end in ("", " when attacking", " when it attacks")
        ],
        "Its attacks are piercing.",
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "armor",
        [
            "{target} takes {n} less damage [{source}]",
            "reduce [all] damage dealt to {target} by {n}",
            "reduce [all] damage {target} takes by {n}",
            "[all] damage dealt to {target} is reduced by {n}",
            "reduce [all] [incoming] damage [taken] by {n}",
            "reduce [all] damage taken by {target} by {n}",
        ],
        "Each lot of damage to it is n less, piercing too.",
        source=Words(
            "from attacks|from all attacks|from each attack", "from all sources", default="from all sources"
        ),
        n=FEW,
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "cap",
        "{target} takes {n} or less damage {source}",
        "It loses at most n hp to one attack, or to one lot of any damage.",
        source=Words(
            "from attacks|from each attack|from a single attack|from any single attack|from one attack"
            "|from any one attack|from an attack|from any attack|per attack|per hit|from a single hit",
            "at a time|at once|from a single source|from any single source|from any one source",
        ),
        n=Number(1, 5),
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "wield",
        [
            "{target} attacks|attack with|using its|their {using} instead of [its|their] atk|attack",
            "{target} deals [attack] damage using|with its|their {using} instead of [its|their] atk|attack",
            "{target} deals damage equal to its|their {using} instead of [its|their] atk|attack",
            "{target} use[s] its|their {using} instead of [its|their] atk|attack when attacking",
            "{target} use[s] its|their {using} instead of [its|their] atk|attack when it attacks",
            "{target} use[s] its|their {using} as its|their atk|attack [when attacking]",
            _ATTACKS + " use [its] {using} instead of [its] atk|attack",
        ],
        "Its attacks deal that stat in place of its atk.",
        using=Words("spd|speed", "def|defense|defence"),
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "twice",
        [f"{{target}} can|may attack twice {_EVERY_GO}", "{target} attacks twice each|per turn|go|round"],
        "It has a second attack.",
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "forbid",
        "{target} cannot {what}",
        "It is barred from that.",
        what=Words(*parts.DEEDS, "fuse"),
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "immune",
        [
            "{target} cannot be {harm}",
            "{target} cannot be {harm} by [enemy] abilities|enemies",
            "{target} is immune to being {harm}",
        ],
        "Enemies cannot do that to it.",
        harm=Words(
            *("attacked", "targeted", "pushed", "moved|pushed or pulled", "devolved", "poisoned", "stunned"),
            "damaged by enemy abilities|damaged by abilities",
        ),
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "taunt",
        [
            "enemies that can attack {target} cannot attack other creatures",
            "[adjacent] enemies must attack {target} if able|possible",
            "[adjacent] enemy creatures must attack {target} if able|possible",
            "adjacent enemies must attack {target}",
            "enemies that can attack {target} must [do so]",
        ],
        "An enemy that can attack it can attack no other.",
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "stride",
        [
            "{target} pays only 1 movement to enter a far row",
            "{target} ignore[s] the additional [movement] cost of|for entering a|the far row[s]",
            "moving|getting into a|the far row[s] costs {target} [only] 1 [movement] [instead of 2]",
            "entering a|the far row[s] costs {target} [only] 1 [movement] [instead of 2]",
            "moving|getting into a|the far row[s] costs [only] 1 [movement] [instead of 2]",
            "entering a|the far row[s] costs [only] 1 [movement] [instead of 2] [for {target}]",
            "moving|getting into a|the far row[s] costs [only] 1 [movement] for {target} [instead of 2]",
            "moving|getting into a|the far row[s] only costs [{target}] 1 [movement] [instead of 2]",
            "moving|getting into a|the far row[s] costs [{target}] no additional movement",
            "entering a|the far row[s] costs [{target}] no additional movement",
            "{target} can|may enter a|the far row[s] for [only] 1 movement [instead of 2]",
            "{target} can|may move into a|the far row[s] for [only] 1 movement [instead of 2]",
        ],
        "A step into a far row costs it 1.",
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "diagonal",
        "{target} can|may [also] {what} diagonally",
        "It reaches the spaces at its corners too.",
        what=Words("move", "attack", "move and attack|attack and move"),
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "leap",
        [
            "{target} can|may move|jump|pass through|over [other] creatures",
            "{target} can|may move|jump|pass through|over occupied spaces",
        ],
        "It moves straight through stacks to the first empty space.",
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "bond",
        [
            "{target} can|may fuse regardless of level",
            "{target} can|may fuse with any [allied] creature|ally [,] regardless of [its] level",
            "{target} can|may fuse with [a] [allied] creature[s] of any level",
        ],
        "Levels do not limit its fusing.",
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "first",
        [
            f"{{target}} [always] goes|go|acts|act|attacks|strikes first {_EVERY_GO}{end}"
            for end in ("", " [,] regardless of spd|speed")
        ],
        "Its go comes before those of stacks without this.",
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "last",
        [
            f"{{target}} [always] goes|go|acts|act last {_EVERY_GO}{end}"
            for end in ("", " [,] regardless of spd|speed")
        ],
        "Its go comes after those of stacks without this.",
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "barren",
        [
            "enemies gain no exp from|for|by attacking {target}",
            "enemies don't|cannot gain exp from|for|by attacking {target}",
            "attacking {target} gives|grants no exp",
        ],
        "A blow at it gives the attacker no exp.",
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "store",
        "{target} stores the damage that its def blocks as counters",
        "It gets a counter for each point that its def and guard take off a lot of damage.",
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "ties",
        [
            "{target} [always] win[s] [all] spd|speed|priority ties",
            "{target} [always] win[s] [all] ties in|of|for spd|speed|priority",
        ],
        "It goes before stacks of equal spd without this.",
        target=HOLDER,
        **LASTING,
    ),
)
