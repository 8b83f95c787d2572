"""When an exa-ρα ability happens, and what it costs."""

from typing import Any

from overhand.cards import Cost, Number, Trigger, Words
from overhand.games.exara.parts import DIES, FEW, STACKS

_FOE = "[an enemy|creature] [creature]"
_OWN_GO = ("its|your go|turn", "this 's go|turn", "each of its|your goes|turns")
_AT_NO_HP = ("when this is reduced to 0 hp", "when this drops|falls to 0 hp")
_TURN = "each|the|a turn|round"


def _at(moment: str, times: tuple[str, ...]) -> list[str]:
    return [f"at the {moment} of {time}" for time in times]


_ANOTHER = ("another [{near}] creature", "an|another [{near}] {side} [creature]", "an {near} creature")
_NEAR = Words("adjacent|neighboring", default="any")
_WATCHED: dict[str, Any] = {"on": "Ability", "near": _NEAR, "side": STACKS.slots["side"]}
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
            "when [this is] attacked by an enemy [creature]",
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
        "after_attacked",
        ["after this is attacked", "after this defends", "after being attacked", "after defending"],
        "After the blow, if it has a member left.",
        **ON,
    ),
    Trigger(
        "deals",
        [
            "when this deals damage",
            "when this deals damage to an enemy|creature [creature]",
            "when this damages an enemy|creature [creature]",
            "after dealing damage",
            "when this hits an enemy|creature [creature]",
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
        [
            "when this takes damage from an attack",
            "when this is damaged|hit by an attack",
            "when this is hit",
        ],
        "When it loses hp to an attack.",
        **ON,
    ),
    Trigger(
        "blocks",
        [
            "when this blocks all [the] damage from|of an attack",
            "when this takes no damage from an attack",
            "when this fully|completely blocks an attack",
        ],
        "When a blow takes no hp from it.",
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
        [*(f"when this {dies}" for dies in DIES), "when defeated|destroyed", "on death|defeat", *_AT_NO_HP],
        "When one of its members falls.",
        **ON,
    ),
    Trigger(
        "other_falls",
        [f"when {who} {dies}" for who in _ANOTHER for dies in DIES],
        "When a member of another stack falls.",
        **_WATCHED,
    ),
    Trigger(
        "other_evolves",
        [f"when {who} evolves" for who in _ANOTHER],
        "When a member of another stack evolves.",
        **_WATCHED,
    ),
    Trigger(
        "ally_attacked",
        [
            "when an|another [{near}] ally [creature] is attacked",
            "when an|another [{near}] allied creature is attacked",
            "when an enemy [creature] attacks an|another [{near}] ally",
        ],
        "Before a blow at another of your stacks.",
        near=_NEAR,
        **ON,
    ),
    Trigger(
        "evolve",
        ["when|after this evolves", "when this levels up", "on|upon evolve|evolving|evolution"],
        "When its top member evolves, if it has this card afterwards.",
        **ON,
    ),
    Trigger(
        "move",
        ["when|after this moves", "when this moves a space", "on move"],
        "After each `move` action.",
        **ON,
    ),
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
            "when this is placed|summoned on|onto the field|board",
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
    Trigger(
        "endured",
        ["when this survives this way", "when this survives a lethal|fatal hit|blow this way"],
        "When `the first time this would fall` has saved it.",
        **ON,
    ),
    Trigger("passive", "Passive", "For as long as the stack has this card.", **ON),
)
ONE_OFF = tuple(trigger.id for trigger in TRIGGERS if trigger.id != "passive")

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
    Cost(
        "forgo",
        ["instead of attacking", "skip this 's attack", "skip its|your attack"],
        "It takes the place of the go's attack.",
    ),
    Cost(
        "once",
        "once per|each|a turn|round",
        "Each stack has a trigger once a turn, unless it declines. Every used ability is so anyway.",
        under=ONE_OFF,
    ),
    Cost(
        "once_a_game",
        "once per|each|a game|match",
        "Each player has it once, whichever stack it is on. Declining does not use it up.",
        under=ONE_OFF,
    ),
)
