"""What can follow "if" or "while" on an exa-ρα card."""

from overhand.cards import Condition, Number, OneOf, Words
from overhand.games.exara import parts, requirements
from overhand.games.exara.parts import DIES, STACKS, THIS_GO, WHO
from overhand.games.exara.triggers import ONE_OFF

BOUND = Words("less|fewer|lower", "more|greater|higher", default="exactly")
_NOT = ("has|did not", "hasn't|didn't")
CONDITIONS = (
    Condition("fused", ["{who} is fused", "fused"], "It has two members or more.", who=WHO),
    Condition(
        "unfused",
        ["{who} is not fused", "{who} isn't fused", "{who} is unfused", "unfused"],
        "It has one member.",
        who=WHO,
    ),
    Condition("placed_in", ["{who} is {place}", "{place}"], "It stands there.", who=WHO, place=parts.PLACE),
    Condition(
        "number",
        [
            "{who} has [exactly] {n} {stat} [left|remaining]",
            "{who} has {n} or {bound} {stat} [left|remaining]",
            "{who} has {n} {stat} or {bound}",
            "{who} has only {n} {stat} [left|remaining]",
            "{who}'s {stat} is {n} [or {bound}]",
            "{who} is at {n} {stat} [or {bound}]",
            "at {n} {stat} [or {bound}]",
        ],
        "By that number.",
        who=WHO,
        n=Number(0, 30),
        stat=parts.NUMBER,
        bound=BOUND,
    ),
    Condition(
        "level",
        ["{who} is [at] level {n} [or {bound}]", "at level {n} [or {bound}]"],
        "By the stack's level.",
        who=WHO,
        n=Number(1, 3),
        bound=BOUND,
    ),
    Condition(
        "compare",
        ["{who}'s {stat} is {way} than {whom}'s", "{who} has [a] {way} {stat} than {whom}"],
        "By that number.",
        check=requirements.two_stacks,
        who=WHO,
        whom=OneOf(*WHO.phrases),
        way=Words("more|higher|greater", "less|lower"),
        stat=parts.NUMBER,
    ),
    Condition(
        "faster",
        "{who} is {way} than {whom}",
        "By spd.",
        check=requirements.two_stacks,
        who=WHO,
        whom=OneOf(*WHO.phrases),
        way=Words("faster", "slower"),
    ),
    Condition(
        "fits",
        STACKS.templates(["{who} is a {group}", "{who} is {near}"]),
        "That stack is one of those.",
        who=OneOf(parts.IT, parts.ATTACKER, parts.DEFENDER),
        **STACKS.slots,
    ),
    Condition(
        "survives",
        ["{who} survives", "{who} is still alive|standing"],
        "It has a member left.",
        under=ONE_OFF,
        who=OneOf(*WHO.phrases),
    ),
    Condition(
        "some",
        STACKS.templates(["there is any {group}", "there is a {group}", "there are {n} or {bound} {groups}"]),
        "Some stack fits, or so many do.",
        n=Number(1, 11, default=1),
        bound=Words("less|fewer", "more", default="more"),
        **STACKS.slots,
    ),
    Condition(
        "none",
        STACKS.templates(["there is no {group}", "there are no {groups}"]),
        "No stack fits.",
        **STACKS.slots,
    ),
    Condition(
        "touching",
        STACKS.templates(
            [
                "[this is] adjacent|next to a {group}",
                "[this is] adjacent|next to another {group}",
                "a {group} is adjacent [to this]",
                "a {group} is next to this",
            ]
        ),
        "An adjacent stack fits.",
        **STACKS.slots,
    ),
    Condition(
        "apart",
        STACKS.templates(
            [
                "no {group} is adjacent [to this]",
                "no {groups} are adjacent [to this]",
                "this is not adjacent|next to a|any {groups}",
            ]
        ),
        "No adjacent stack fits.",
        **STACKS.slots,
    ),
    Condition(
        "behind",
        ["you have less [total] hp than your opponent", "your opponent has more [total] hp than you"],
        "Your score is lower.",
    ),
    Condition(
        "ahead",
        ["you have more [total] hp than your opponent", "your opponent has less [total] hp than you"],
        "Your score is higher.",
    ),
    Condition(
        "moved",
        [
            f"this [has] moved {THIS_GO}",
            f"this [has] moved {{n}} or more spaces {THIS_GO}",
            f"this [has] moved at least {{n}} space[s] {THIS_GO}",
        ],
        "It has taken n steps in its go of this turn.",
        n=Number(1, 9, default=1),
    ),
    Condition(
        "still", [f"this {no} moved|move {THIS_GO}" for no in _NOT], "It has taken no step in this turn."
    ),
    Condition("has_attacked", f"this [has] attacked {THIS_GO}", "It has the go, and has attacked in it."),
    Condition(
        "not_attacked",
        [f"this {no} attacked|attack {THIS_GO}" for no in _NOT],
        "It has made no attack in a go in hand.",
    ),
    Condition("did", ["you do", "it does"], "You accepted.", under=ONE_OFF, follows="may"),
    Condition(
        "otherwise",
        "not",
        "The sentence before has a condition, and that was false. Or write `Otherwise,`.",
        under=ONE_OFF,
    ),
    Condition(
        "felled",
        [
            *(f"{who} {dies}" for who in ("that creature|enemy", "it", "the target") for dies in DIES),
            "this|that defeats|destroys|kills it",
            "this|that defeats|destroys|kills a creature|enemy",
        ],
        "A member of another stack has fallen to this ability.",
        under=ONE_OFF,
        follows=("damage", "pierce", "divide", "share", "lose"),
    ),
)
