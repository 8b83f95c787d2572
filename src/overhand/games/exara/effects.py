"""The verbs of exa-ρα that happen once and leave nothing behind. `lasting.py` has the others."""

from typing import Any

from overhand.cards import Effects, Modes, Number, OneOf, Verb, Words
from overhand.games.exara import parts, requirements
from overhand.games.exara.parts import (
    DEFENCES,
    EACH,
    PER,
    TARGET,
    THIS,
    THIS_GO,
    THIS_OR_TARGET,
    N,
)
from overhand.games.exara.triggers import ONE_OFF

ONCE: dict[str, Any] = {"on": "Ability", "under": ONE_OFF}
SELF = OneOf(THIS, default=THIS)
SPACES = Number(1, 3, default=1)
TOKEN_STAT = Number(0, 30)
_IN_GO = ("use", "attack", "after_attack", "deals", "kill", "evolve", "go_start")
_FALLEN = "fallen|defeated|destroyed|dead"
_MORE = "[an] [additional|bonus]"
EFFECTS = (
    Verb(
        "atk",
        [
            "gain {n} atk|attack [{per}]",
            "gain {n} atk|attack [{per}] for this|its attack|go",
            "this gets {n} atk|attack",
            "{target} gets {n} atk|attack [{per}] for|on this|that|its [next] attack",
            "this attack deals {n} additional|more|bonus damage [{per}]",
            "deal {n} additional|bonus damage [{per}]",
            "this 's next attack [this turn|go] deals {n} additional|more|bonus damage [{per}]",
            "your|the next attack [this turn|go] deals {n} additional|more|bonus damage [{per}]",
            "this attack gets {n} atk|attack [{per}]",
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
            "give {target} {n} def|defense|defence [{per}] until its|their|your next go|turn",
            "gain {n} def|defense|defence [{per}] until its|your next go|turn",
            "give {target} {n} def|defense|defence [{per}] until the start of its|their next go|turn",
            "this gets {n} def|defense|defence",
            "give {target} {n} def|defense|defence [{per}] until the start of your next go|turn",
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
            f"gain {_MORE} {{n}} [additional] movement [{{per}}] {THIS_GO}",
            f"[this can] move {{n}} additional|more space[s] {THIS_GO}",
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
            "hit|strike {target} for {n} damage",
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
            *(
                f"deal {{n}} damage to {{target}} {how} {defence}"
                for how in ("[,] ignoring", "that ignores", "[,] regardless of")
                for defence in (*DEFENCES, "its def|defense|defence")
            ),
        ],
        "Damage that no def blocks.",
        n=N,
        per=PER,
        target=TARGET,
        **ONCE,
    ),
    Verb(
        "divide",
        [
            "deal {n} damage divided evenly among {target}",
            "deal {n} damage [,] divided|split|spread evenly|equally among|between|across {target}",
            "divide|split {n} damage evenly|equally among|between {target}",
        ],
        "Each is dealt an equal share, rounded down.",
        n=N,
        target=OneOf(EACH),
        **ONCE,
    ),
    Verb(
        "share",
        [
            "deal {n} damage divided as you choose among {target}",
            "deal {n} damage [,] divided|split [as you choose|like|wish] among|between {target}",
            "deal {n} damage [,] divided|split among|between {target} as you choose|like|wish",
            "divide|split|distribute {n} damage [as you choose|like|wish] among|between {target}",
            "divide|split|distribute {n} damage among|between {target} as you choose|like|wish",
        ],
        "You give out the points one at a time, and each stack is dealt its own as one lot.",
        n=N,
        target=OneOf(EACH),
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
            "heal {target} for {n} hp|health [{per}]",
            "heal|restore {n} hp|health to|on {target} [{per}]",
            "heal {target} [for|by] {n} [hp|health] [{per}]",
            "{target} heals|recovers|regains|regain|restores|gains [for] {n} hp|health [{per}]",
            "give {target} {n} hp|health",
            "heal {n}",
            "{target} heals {n}",
            "heal for {n} [hp|health]",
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
        ["transfer|move {n} hp [from this] to {target}", "transfer|give {n} of this 's hp to {target}"],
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
            "remove all exp from {target}",
            "{target} loses all [of] [its|their] exp",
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
        [
            "push|knock {target} into its|their far row",
            "push|knock {target} [back] into its|their [own] far row",
            "push|knock {target} [back] into its|their owner's far row",
        ],
        "Move it along its column towards its own far row, while the next space is empty.",
        target=parts.OTHERS,
        **ONCE,
    ),
    Verb(
        "lure",
        [
            "pull|drag {target} into its|the|their near row",
            "pull|drag {target} from its|the|their far row into its|the|their near row",
        ],
        "If it is in a far row, move it one space along its column, if that is empty.",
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
        target=parts.ONE_OTHER,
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
            "move [{target}] to an adjacent space",
            "move [{target}] [{up_to}] {n} space[s] in any direction",
        ],
        "Move it through empty spaces to one of your choice, for no movement or exp.",
        n=Number(1, 5, default=1),
        up_to=Words("up to", default="exactly"),
        target=parts.MOVER,
        **ONCE,
    ),
    Verb(
        "march",
        [
            "move {target} {way} {n} space[s]",
            "move [{target}] {way} [{n} space[s]]",
            "move [{target}] {n} space[s] {way}",
            "{target} moves {way} [{n} space[s]]",
            "{target} moves {n} space[s] {way}",
        ],
        "Move it along its column, from or towards its owner's far row, while the next space is empty.",
        way=Words("forward|forwards", "back|backward|backwards"),
        n=SPACES,
        target=SELF,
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
        ["de-fuse|defuse {target}", "force {target} to de-fuse|defuse", "{target} de-fuses|defuses"],
        "Its top member goes to an adjacent empty space of your choice.",
        on="Ability",
        under="use",
        check=requirements.can_be_fused,
        target=parts.MOVER,
    ),
    Verb(
        "revive",
        [
            f"{verb} {who} {how} [at level 1]"
            for verb, to in (("revive|resurrect", "in|on"), ("return", "to"))
            for who in (
                f"a {_FALLEN} ally",
                f"a {_FALLEN} allied creature",
                f"one of your {_FALLEN} creatures",
            )
            for how in (
                f"with {{n}} hp [{to} an empty space {{spot}}]",
                f"[{to} an empty space {{spot}}]",
                f"[{to} an empty space {{spot}}] [at level 1] with {{n}} hp",
                f"{to} the field|board [at level 1] [with {{n}} hp]",
            )
        ],
        "Stand it on an empty space of your choice with no exp, and with no more hp than makes 6 in all.",
        on="Ability",
        under="use",
        n=Number(1, 5, default=1),
        spot=parts.SPOT,
    ),
    Verb(
        "summon",
        [
            f"summon|create|spawn|place a {{atk}}/{{spd}}/{{defence}} token {how}"
            for how in (
                "with {n} hp [in|on an empty space {spot}]",
                "[in|on an empty space {spot}]",
                "in|on an empty space {spot} with {n} hp",
            )
        ],
        "Stand a token with that atk, spd and def on an empty space of your choice. It has no abilities and "
        "cannot fuse, and its hp is no part of your score.",
        atk=TOKEN_STAT,
        spd=TOKEN_STAT,
        defence=TOKEN_STAT,
        n=Number(1, 6, default=1),
        spot=parts.TOKEN_SPOT,
        **ONCE,
    ),
    Verb(
        "intercept",
        [
            "redirect the|that attack to this",
            "this takes the attack|hit|blow instead",
            "this becomes the target [of the|that attack] [instead]",
            "[have] this take the attack|hit|blow instead",
            "take the attack|hit|blow instead",
        ],
        "The blow lands on this stack.",
        on="Ability",
        under="ally_attacked",
    ),
    Verb(
        "dodge",
        [
            "the|that attack misses",
            "negate|cancel|dodge|evade|avoid the|that attack",
            "this dodges|evades|avoids|negates the|that attack",
            "the|that attack is negated|cancelled|canceled",
        ],
        "The blow does not land, and the attack is spent.",
        on="Ability",
        under=("attacked", "ally_attacked"),
    ),
    Verb(
        "hinder",
        "{target} cannot {what} {duration}",
        "Bar it from that.",
        what=Words(*parts.DEEDS),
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
            f"attack again {THIS_GO}",
            f"this can attack again {THIS_GO}",
            "[this can] attack twice this turn|go",
            f"[this can] attack an additional time {THIS_GO}",
            f"gain|make an additional|second attack {THIS_GO}",
            "this attacks twice this turn|go",
        ],
        "This go has one more attack, up to 9 more.",
        on="Ability",
        under=_IN_GO,
    ),
    Verb(
        "sharpen",
        [
            f"{who} {defence} {time}"
            for who in (
                "the attacks of this ignore",
                "this 's attacks ignore",
                "this 's attack ignores",
                "[this] ignore[s]",
            )
            for defence in DEFENCES
            for time in ("this go|turn", "until end of turn", "until the end of the turn")
        ],
        "This go's attacks are piercing.",
        on="Ability",
        under=_IN_GO,
    ),
    Verb(
        "sharpen_next",
        [
            f"{which} ignores {defence}"
            for which in (
                f"the next attack {THIS_GO}",
                f"this 's next attack {THIS_GO}",
                "this|that attack",
                "the attack",
                f"your next attack {THIS_GO}",
            )
            for defence in DEFENCES
        ],
        "This go's next blow is piercing.",
        on="Ability",
        under=_IN_GO,
    ),
    Verb(
        "select",
        "choose|select|pick {target}",
        "It does nothing but name a target for `it`.",
        target=OneOf(parts.ONE, parts.RANDOM, parts.SEVERAL),
        **ONCE,
    ),
    Verb("may", ["you may {effects}", "this may {effects}"], "You can decline.", effects=Effects(), **ONCE),
    Verb("choose", "choose one {modes}", "One mode of your choice.", modes=Modes(3), **ONCE),
)
