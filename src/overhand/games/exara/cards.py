"""What an exa-ρα card set holds: creatures, and the table of abilities."""

from pathlib import Path
from typing import Any

from overhand.cards import (
    Card,
    CardFormat,
    CardType,
    Column,
    Condition,
    Cost,
    DeckRules,
    Effects,
    Modes,
    Number,
    OneOf,
    Section,
    Selector,
    Trigger,
    Verb,
    Vocabulary,
    Words,
)
from overhand.games.exara import parts, requirements
from overhand.games.exara.missing import MISSING
from overhand.games.exara.parts import EACH, HOLDER, PER, STACKS, STATS, TARGET, THIS, THIS_OR_TARGET, WHO, N

LAYOUTS = ("atk", "spd", "def", "two equal", "all equal")
LEVELS = (1, 2, 3)

_FOE = "[an enemy|creature] [creature]"
_DIES = ("falls|dies", "is defeated|destroyed|killed")
_OWN_GO = ("its|your go|turn", "this's go|turn", "each of its|your goes|turns")
_TURN = "each|the|a turn|round"


def _at(moment: str, times: tuple[str, ...]) -> list[str]:
    return [f"at the {moment} of {time}" for time in times]


ON: dict[str, Any] = {"on": "Ability"}
TRIGGERS = (
    Trigger("use", "Active", "When a stack uses it, once in its go. The word can be left out.", **ON),
    Trigger(
        "attack", ["when this attacks", f"when this attacks {_FOE}", "on attack"], "Before the blow.", **ON
    ),
    Trigger(
        "attacked",
        [
            "when this is attacked",
            "when this defends",
            "when attacked",
            "when an enemy [creature] attacks this",
        ],
        "Before the blow.",
        **ON,
    ),
    Trigger(
        "after_attack",
        ["after this attacks", f"after this attacks {_FOE}", "after attacking"],
        "After the blow.",
        **ON,
    ),
    Trigger(
        "deals",
        [
            "when this deals damage",
            "when this deals damage to an enemy|creature [creature]",
            "when this damages an enemy|creature [creature]",
            "after dealing damage",
        ],
        "When its attack or its used ability takes hp from an enemy.",
        **ON,
    ),
    Trigger(
        "hurt",
        [
            "when|after this takes|receives damage",
            "when this is damaged|hurt",
            "when this is dealt damage",
            "when this loses hp",
            "when damaged",
        ],
        "When it loses hp, other than as a cost.",
        **ON,
    ),
    Trigger(
        "wounded",
        ["when this takes damage from an attack", "when this is damaged|hit by an attack"],
        "When it loses hp to an attack.",
        **ON,
    ),
    Trigger(
        "kill",
        [
            "when|after this defeats|destroys|kills an enemy [creature]",
            "when this defeats|destroys|kills a|another creature",
            "on kill",
        ],
        "When it fells a member of an enemy stack.",
        **ON,
    ),
    Trigger(
        "fall",
        [*(f"when this {dies}" for dies in _DIES), "when defeated|destroyed", "on death|defeat"],
        "When one of its members falls.",
        **ON,
    ),
    Trigger(
        "other_falls",
        [
            f"when {who} {dies}"
            for who in ("another creature", "an|another {side} [creature]")
            for dies in _DIES
        ],
        "When a member of another stack falls.",
        side=STACKS.slots["side"],
        **ON,
    ),
    Trigger(
        "evolve",
        ["when|after this evolves", "when this levels up", "on|upon evolve|evolving|evolution"],
        "When its top member evolves, if it has this card afterwards.",
        **ON,
    ),
    Trigger("move", ["when this moves [a space]", "on move"], "After each `move` action.", **ON),
    Trigger(
        "approach",
        ["when an enemy [creature] moves next|adjacent to this"],
        "After an enemy's `move` ends beside it.",
        **ON,
    ),
    Trigger(
        "fuse",
        [
            "when|after this fuses",
            "when this fuses with another|a creature|ally",
            "when this is fused",
            "on|upon fuse|fusing|fusion",
        ],
        "When a fusion makes a stack that has this card.",
        **ON,
    ),
    Trigger("defuse", ["when this de-fuses|defuses"], "When its top member leaves by `defuse`.", **ON),
    Trigger(
        "placed",
        [
            "when this is placed|summoned|played",
            "when this enters the field|board",
            "when this enters play",
            "when this appears [on the field]",
            "when placed|summoned|played",
        ],
        "When the plans are shown.",
        **ON,
    ),
    Trigger("go_start", _at("start", _OWN_GO), "As its go begins.", **ON),
    Trigger("go_end", _at("end", _OWN_GO), "As its go ends.", **ON),
    Trigger("turn_start", _at("start", (_TURN, "turn")), "After the placement, before the first go.", **ON),
    Trigger("turn_end", _at("end", (_TURN, "turn")), "After the last go.", **ON),
    Trigger("passive", "Passive", "For as long as the stack has this card.", **ON),
)
ONE_OFF = tuple(trigger.id for trigger in TRIGGERS if trigger.id != "passive")
ONCE: dict[str, Any] = {"on": "Ability", "under": ONE_OFF}
LASTING: dict[str, Any] = {"on": "Ability", "under": "passive"}
FEW = Number(1, 9)

COSTS = (
    Cost("movement", "{n} movement", "Spend n of the movement left in this go.", n=FEW),
    Cost(
        "hp",
        ["pay|spend|lose|sacrifice {n} hp", "{n} hp"],
        "The top member gives up n hp, but not its last.",
        n=Number(1, 5),
    ),
    Cost(
        "exp",
        ["spend|pay|lose {n} exp", "{n} exp"],
        "The top member gives up n exp, and can lose a level.",
        n=Number(1, 15),
    ),
    Cost("attack", "instead of attacking", "It takes the place of the go's attack."),
    Cost("once", "once per|each|a turn|go|round", "Every used ability is so: this changes nothing."),
)

BOUND = Words("less|fewer|lower", "more|greater|higher", default="exactly")
_THIS_GO = "[this turn|go|round]"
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
        ["{who} has [a] {way} {stat} than {whom}", "{who}'s {stat} is {way} than {whom}'s"],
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
    Condition("some", STACKS.templates("there is a {group}"), "Some stack fits.", **STACKS.slots),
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
            f"this [has] moved {_THIS_GO}",
            f"this [has] moved {{n}} or more spaces {_THIS_GO}",
            f"this [has] moved at least {{n}} space[s] {_THIS_GO}",
        ],
        "It has the go, and has taken n steps in it.",
        n=Number(1, 9, default=1),
    ),
    Condition(
        "still", [f"this {no} moved|move {_THIS_GO}" for no in _NOT], "It has taken no step in a go in hand."
    ),
    Condition("has_attacked", f"this [has] attacked {_THIS_GO}", "It has the go, and has attacked in it."),
    Condition(
        "not_attacked",
        [f"this {no} attacked|attack {_THIS_GO}" for no in _NOT],
        "It has made no attack in a go in hand.",
    ),
    Condition("did", ["you do", "it does"], "You accepted.", under=ONE_OFF, follows="may"),
    Condition(
        "felled",
        [
            *(f"{who} {dies}" for who in ("that creature|enemy", "it", "the target") for dies in _DIES),
            "this|that defeats|destroys|kills it",
            "this|that defeats|destroys|kills a creature|enemy",
        ],
        "A member of another stack has fallen to this ability.",
        under=ONE_OFF,
        follows=("damage", "pierce", "lose"),
    ),
)

SELF = OneOf(THIS, default=THIS)
SPACES = Number(1, 3, default=1)
_IN_GO = ("use", "attack", "after_attack", "deals", "kill", "evolve", "go_start")
_MORE = "[an] [additional|bonus]"
_DEF = "[the target's] def|defense|defence"
_ATTACKS = "{target}'s attacks"
_EVERY_GO = "[each|per|a turn|go|round]"
EFFECTS = (
    Verb(
        "atk",
        [
            "gain {n} atk|attack [{per}]",
            "gain {n} atk|attack [{per}] for this|its attack|go",
            "{target} gets {n} atk|attack",
            "{target} gets {n} atk|attack [{per}] for|on this|that|its [next] attack",
            "this attack deals {n} additional|more|bonus damage [{per}]",
            "deal {n} additional|bonus damage [{per}]",
        ],
        "Add n to this go's attack.",
        on="Ability",
        under=("use", "attack", "move", "go_start"),
        n=N,
        per=PER,
        target=SELF,
    ),
    Verb(
        "def",
        [
            "gain {n} def|defense|defence [{per}]",
            "{target} gets {n} def|defense|defence",
            "give {target} {n} def|defense|defence [{per}] until its|their|your next go|turn",
            "gain {n} def|defense|defence [{per}] until its|your next go|turn",
            "give {target} {n} def|defense|defence [{per}] until the start of its|their next go|turn",
        ],
        "Block n more damage until the stack's next go.",
        on="Ability",
        under=("use", "attacked", "go_start", "go_end"),
        n=N,
        per=PER,
        target=THIS_OR_TARGET,
    ),
    Verb(
        "movement",
        [
            "gain {n} movement [{per}]",
            f"gain {_MORE} {{n}} [additional] movement [{{per}}] {_THIS_GO}",
            f"[this can] move {{n}} additional|more space[s] {_THIS_GO}",
        ],
        "Add n to the movement left in this go.",
        on="Ability",
        under=_IN_GO,
        n=N,
        per=PER,
    ),
    Verb(
        "exp",
        [
            "gain {n} exp|xp|experience [{per}]",
            "give {target} {n} exp|xp|experience [{per}]",
            *(
                f"{gain} {more} exp"
                for gain in ("gain", "give {target}")
                for more in ("{n} additional|bonus", "an additional {n}")
            ),
        ],
        "The stack's top member gains n exp.",
        n=N,
        per=PER,
        target=THIS_OR_TARGET,
        **ONCE,
    ),
    Verb(
        "damage",
        [
            "deal {n} damage to {target} [{per}]",
            "deal {n} damage back to {target}",
            "deal {n} damage {per} to {target}",
        ],
        "As an attack with n atk.",
        n=N,
        per=PER,
        target=TARGET,
        **ONCE,
    ),
    Verb(
        "pierce",
        [
            "deal {n} piercing|true damage to {target} [{per}]",
            f"deal {{n}} damage to {{target}} [,] ignoring [their] {_DEF}",
            f"deal {{n}} damage to {{target}} that ignores {_DEF}",
        ],
        "Damage that no def blocks.",
        n=N,
        per=PER,
        target=TARGET,
        **ONCE,
    ),
    Verb(
        "push",
        [
            "push {target}",
            "push {target} {n} space[s]",
            "push|knock {target} back|away [{n} space[s]]",
            "push|knock back {target} [{n} space[s]]",
            "push {target} [{n} space[s]] back|backward|backwards",
            "push {target} [{n} space[s]] [directly] away [from this]",
        ],
        "Move it straight away, while the next space is empty.",
        n=SPACES,
        target=parts.OTHERS,
        **ONCE,
    ),
    Verb(
        "devolve",
        [
            "devolve {target}",
            "devolve {target} [by] one level",
            "{target} devolves [one level]",
            "{target} loses a level",
        ],
        "Its top member goes back to the start of its last level.",
        check=requirements.can_devolve,
        target=TARGET,
        **ONCE,
    ),
    Verb(
        "evolve",
        [
            "evolve {target}",
            "evolve {target} [by] one level",
            "{target} [immediately] evolves [immediately]",
            "evolve {target} to its|the next level",
        ],
        "Its top member gains the exp for its next level.",
        target=TARGET,
        **ONCE,
    ),
    Verb(
        "heal",
        [
            "heal|restore|recover|regain|gain {n} hp|health [{per}]",
            "heal|restore {n} hp|health to|on {target} [{per}]",
            "heal {target} [for|by] {n} [hp|health] [{per}]",
            "{target} heals|recovers|regains|regain|restores|gains [for] {n} hp|health [{per}]",
            "give {target} {n} hp|health",
            "heal {n}",
            "{target} heals {n}",
        ],
        "Its top member gains n hp, up to 6 in all for its owner.",
        n=N,
        per=PER,
        target=THIS_OR_TARGET,
        **ONCE,
    ),
    Verb(
        "lose",
        ["lose {n} hp|health", "{target} loses {n} hp|health"],
        "As piercing damage, but it earns this stack no exp.",
        n=N,
        target=THIS_OR_TARGET,
        **ONCE,
    ),
    Verb("destroy", "destroy|defeat|sacrifice {target}", "It loses all of its hp.", target=TARGET, **ONCE),
    Verb(
        "transfer",
        ["transfer|move {n} hp [from this] to {target}", "transfer|give {n} of this's hp to {target}"],
        "Pass hp from this stack's top member, but not its last.",
        check=requirements.only_allies,
        n=Number(1, 5),
        target=OneOf(parts.ONE, EACH, parts.RANDOM),
        **ONCE,
    ),
    Verb(
        "drain",
        ["lose {n} exp", "{target} loses {n} exp", "remove {n} exp from {target}"],
        "Its top member loses exp, and can lose a level.",
        n=N,
        target=THIS_OR_TARGET,
        **ONCE,
    ),
    Verb(
        "drain_all",
        [
            "{target} loses all [of] [its|their] exp",
            "remove all exp from {target}",
            "reset {target}'s exp [to 0]",
        ],
        "Its top member goes back to 0 exp.",
        target=TARGET,
        **ONCE,
    ),
    Verb(
        "steal",
        "steal|take|drain {n} exp from {target}",
        "It loses exp, and this stack gains as much.",
        n=N,
        target=parts.OTHERS,
        **ONCE,
    ),
    Verb(
        "boost",
        [
            "give {target} {n} {stat} [{per}] {duration}",
            "gain {n} {stat} [{per}] {duration}",
            "give {target} {n} {stat} {duration} {per}",
            "{target} has {n} {stat} {duration}",
            "{target} {duration} gets {n} {stat}",
            "{duration} [,] gain {n} {stat}",
            "{duration} , {target} gets {n} {stat}",
        ],
        "Change a stat, but not the layout.",
        check=requirements.changes_something,
        n=Number(-9, 9),
        stat=parts.STAT_OR_ALL,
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
        duration=OneOf(parts.END_OF_TURN),
        target=TARGET,
        **ONCE,
    ),
    Verb(
        "pull",
        [
            "pull {target} [{n} space[s]]",
            "pull {target} [{n} space[s]] toward|towards this",
            "pull {target} [{n} space[s]] closer [to this]",
        ],
        "Move it straight towards this stack, while the next space is empty.",
        n=SPACES,
        target=parts.OTHERS,
        **ONCE,
    ),
    Verb(
        "repel",
        "push|knock {target} [back] into its|their [own] far row",
        "Move it along its column towards its own far row, while the next space is empty.",
        target=parts.OTHERS,
        **ONCE,
    ),
    Verb(
        "swap",
        [
            "swap|switch|trade places|positions|spaces with {target}",
            "this swaps|switches|trades places|positions with {target}",
            "swap|switch this['s position] with {target}",
        ],
        "The two stacks change places.",
        target=OneOf(parts.ONE, parts.RANDOM, parts.IT, parts.ATTACKER, parts.DEFENDER),
        **ONCE,
    ),
    Verb(
        "step",
        [
            "move {target} [{up_to}] {n} space[s]",
            "move [{up_to}] {n} space[s]",
            "{target} moves [{up_to}] {n} space[s]",
            "move [{target}] to an adjacent empty space",
            "move [{target}] to an empty adjacent space",
        ],
        "Move it through empty spaces to one of your choice, for no movement or exp.",
        n=Number(1, 5, default=1),
        up_to=Words("up to", default="exactly"),
        target=parts.MOVER,
        **ONCE,
    ),
    Verb(
        "teleport",
        [
            "move|teleport {target} to any|an empty|open|unoccupied space [{place}]",
            "move|teleport to any|an empty|open|unoccupied space [{place}]",
        ],
        "Put it on an empty space of your choice.",
        place=parts.ANY_PLACE,
        target=parts.MOVER,
        **ONCE,
    ),
    Verb(
        "split",
        "de-fuse|defuse {target}",
        "Its top member goes to an adjacent empty space of your choice.",
        on="Ability",
        under="use",
        check=requirements.can_be_fused,
        target=parts.MOVER,
    ),
    Verb(
        "hinder",
        "{target} cannot {what} {duration}",
        "Bar it from that.",
        what=parts.DEED,
        duration=parts.BAR_TIME,
        target=TARGET,
        **ONCE,
    ),
    Verb(
        "skip",
        ["{target} skips|skip|loses its|their next go|turn", "stun {target}"],
        "It can do nothing in its next go.",
        target=TARGET,
        **ONCE,
    ),
    Verb(
        "again",
        [
            f"attack again {_THIS_GO}",
            f"this can attack again {_THIS_GO}",
            "[this can] attack twice this turn|go",
            f"[this can] attack an additional time {_THIS_GO}",
            f"gain|make an additional|second attack {_THIS_GO}",
        ],
        "This go has one more attack, up to 9 more.",
        on="Ability",
        under=_IN_GO,
    ),
    Verb(
        "sharpen",
        [
            f"this's attack[s] ignore[s] {_DEF} this go|turn",
            f"[this] ignore[s] {_DEF} this go|turn",
            f"this's attack[s] ignore[s] {_DEF} until end of turn",
        ],
        "This go's attacks are piercing.",
        on="Ability",
        under=_IN_GO,
    ),
    Verb(
        "sharpen_next",
        [
            f"this's next attack {_THIS_GO} ignores {_DEF}",
            f"this|that attack ignores {_DEF}",
            f"your next attack {_THIS_GO} ignores {_DEF}",
        ],
        "This go's next blow is piercing.",
        on="Ability",
        under=_IN_GO,
    ),
    Verb("may", ["you may {effects}", "this may {effects}"], "You can decline.", effects=Effects(), **ONCE),
    Verb("choose", "choose one {modes}", "One mode of your choice.", modes=Modes(3), **ONCE),
)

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
        "reach",
        [
            "{target} can|may attack from [up to] {n} spaces away",
            "{target} can|may attack [enemies|creatures|targets] [creatures] up to {n} spaces away",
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
            f"{who} deals {{n}} additional|more|bonus damage [to|against {{versus}}]"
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
        [f"{who} ignore[s] {{n}} [point[s]] [of] {_DEF}" for who in ("{target}", _ATTACKS)],
        "Against its attacks, def is n less.",
        n=FEW,
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "ignore_all",
        [
            f"{who} ignore[s] [all] {_DEF}{end}"
            for end in ("", " when attacking")
            for who in (_ATTACKS, "{target}")
        ],
        "Its attacks are piercing.",
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "armor",
        [
            "{target} takes {n} less damage",
            "{target} takes {n} less damage from all sources",
            "reduce [all] damage dealt to {target} by {n}",
            "reduce [all] damage {target} takes by {n}",
        ],
        "Each lot of damage to it is n less, piercing too.",
        n=FEW,
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "twice",
        f"{{target}} can|may attack twice {_EVERY_GO}",
        "It has a second attack.",
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "forbid",
        "{target} cannot {what}",
        "It is barred from that.",
        what=parts.DEED,
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "immune",
        ["{target} cannot be {harm}", "{target} cannot be {harm} by [enemy] abilities|enemies"],
        "Enemies cannot do that to it.",
        harm=Words("attacked", "targeted", "pushed", "moved|pushed or pulled", "devolved"),
        target=HOLDER,
        **LASTING,
    ),
    Verb(
        "taunt",
        [
            "[adjacent] enemies must attack {target} if able|possible",
            "[adjacent] enemy creatures must attack {target} if able|possible",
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
        f"{{target}} [always] goes|go|acts|act first {_EVERY_GO}",
        "Its go comes before those of stacks without this.",
        target=HOLDER,
        **LASTING,
    ),
)

VOCABULARY = Vocabulary(
    *TRIGGERS,
    *COSTS,
    *CONDITIONS,
    *EFFECTS,
    *PASSIVES,
    paid="use",
    lasting="passive",
    riders=True,
    missing=MISSING,
    max_abilities=4,
    max_effects=4,
)


def stats_by_level(creature: Card) -> list[tuple[int, ...]]:
    """Its atk, spd and def at each level."""
    return [tuple(creature[f"{stat}{level}"] for stat in STATS) for level in LEVELS]


FORMAT = CardFormat(
    data=Path(__file__).parent / "data",
    default_decks=("fangs", "bastion"),
    types=[
        CardType(
            "Creature", "Has stats at three levels and no text. Rosters are made of these.", implied="use"
        ),
        CardType(
            "Ability",
            "One cell of the table of abilities, which both players share.",
            implied="use",
            this=("this creature", "this monster", "this unit", "this stack", "this fused creature"),
        ),
    ],
    columns=[
        *(
            Column(f"{stat}{level}", Number(0, 30), f"Its {stat} at level {level}.", on="Creature")
            for level in LEVELS
            for stat in STATS
        ),
        Column("layout", Words(*LAYOUTS), "The highest stat of the stacks that have it.", on="Ability"),
        Column("tier", Number(1, 3), "How many members a stack needs to use it.", on="Ability"),
    ],
    vocabulary=VOCABULARY,
    deck_rules=DeckRules([Section("roster", 6, 6, types=("Creature",), aliases=("main",))], copies=1),
    max_cards=250,
    check_card=requirements.check_card,
    check_set=requirements.check_set,
)
