"""When Morfa's abilities happen, and what an Active can cost."""

from typing import Any

from overhand.cards import (
    Cost,
    Number,
    OneOf,
    Trigger,
    Words,
)
from overhand.games.morfa import checks
from overhand.games.morfa.keywords import BODIES, IN_PLAY
from overhand.games.morfa.parts import (
    CARDS,
    COUNTER,
    LANDMARK,
    ONE,
    PLAYER,
    WATCHED,
    with_cards,
    with_symbol,
)

_WATCHING: dict[str, Any] = {
    "on": IN_PLAY,
    "where": Words("here|in this field|in the same field", "anywhere|in any field", default="here"),
}
_OF_CREATURES: dict[str, Any] = {**_WATCHING, "check": checks.watches_creatures}

_OF_CARDS: dict[str, Any] = {"on": IN_PLAY, "check": checks.finds_cards, "player": PLAYER, **CARDS.slots}

_OF_A_PLAYER: dict[str, Any] = {
    "on": IN_PLAY,
    "player": Words("you", "your opponent|the opponent|an opponent", default="you"),
}

TRIGGERS = (
    Trigger(
        "played",
        ["Played", "when this enters [the] play|field", "when [this is] summoned"],
        "When it is played.",
    ),
    Trigger("attack", "Attack", "When it attacks or counter-attacks.", on=BODIES),
    Trigger(
        "kill",
        ["Kill", "when this defeats|kills an enemy [unit]"],
        "When it defeats another unit.",
        on=BODIES,
    ),
    Trigger("defeat", ["Defeat", "Defeated"], "When it is defeated.", on=BODIES),
    Trigger("exhaust", "Exhausted|Exhaust", "When it goes from ready to exhausted.", on=BODIES),
    Trigger("move", "Move", "When it moves or advances.", on=BODIES),
    Trigger(
        "rally",
        ["Rally", "after you rally", "on rally", "when {player} rallies", "after {player} rallies"],
        "When that player rallies.",
        **_OF_A_PLAYER,
    ),
    Trigger("active", "", "When you command it to, and pay the costs.", on=IN_PLAY),
    Trigger("passive", "Passive", "For as long as it is in play.", on=IN_PLAY),
    Trigger(
        "dawn",
        ["at the start of your turn", "at the start of each of your turns"],
        "Before your first action.",
        on=IN_PLAY,
    ),
    Trigger(
        "dusk",
        ["at the end of your turn", "at the end of each of your turns"],
        "Before the hand limit.",
        on=IN_PLAY,
    ),
    Trigger(
        "hurt",
        [
            "when {who} takes|receives damage [{where}]",
            "when {who} is damaged [{where}]",
            "when {who} is dealt damage [{where}]",
        ],
        "When damage is dealt to it.",
        **_WATCHING,
        who=WATCHED,
    ),
    Trigger("attacked", "when {who} is attacked [{where}]", "When it is struck.", **_WATCHING, who=WATCHED),
    Trigger(
        "readied",
        ["when {who} un-exhausts|readies [{where}]", "when {who} is un-exhausted|readied [{where}]"],
        "When it goes from exhausted to ready.",
        who=WATCHED,
        **_OF_CREATURES,
    ),
    Trigger(
        "mutated",
        [
            "when {who} is mutated [{where}]",
            "when a Mutator is played|attached|placed on|to {who} [{where}]",
            "when {by} play|put|attach a Mutator on|to {who} [{where}]",
        ],
        "When a Mutator is put on it.",
        who=WATCHED,
        by=Words("anyone", "you", default="anyone"),
        check=checks.watches_mutations,
        **_WATCHING,
    ),
    Trigger(
        "sees_arrival",
        [
            "when {who} is played [{where}]",
            "when {who} enters play [{where}]",
            "when {who} is summoned [{where}]",
        ],
        "When such a creature is played or summoned.",
        who=OneOf(ONE),
        **_OF_CREATURES,
    ),
    Trigger(
        "sees_attack",
        "when {who} attacks [{where}]",
        "When such a creature strikes.",
        who=OneOf(ONE),
        **_OF_CREATURES,
    ),
    Trigger(
        "sees_move",
        ["when {who} moves [{where}]", "when {who} moves into this field"],
        "When such a creature has moved.",
        who=OneOf(ONE),
        **_OF_CREATURES,
    ),
    Trigger(
        "sees_defeat",
        ["when {who} is defeated|destroyed [{where}]", "when {who} dies|falls [{where}]"],
        "When such a unit is defeated.",
        **_WATCHING,
        who=OneOf(ONE, LANDMARK),
    ),
    Trigger(
        "sees_play",
        CARDS.templates(["when {player} play|plays a|another {group}"]),
        "When such a card is played, in any field.",
        **_OF_CARDS,
    ),
    Trigger(
        "drew",
        [
            "when you take|use|perform the|a Draw action",
            "when {player} takes|uses|performs the|a Draw action",
        ],
        "After its two cards.",
        **_OF_A_PLAYER,
    ),
    Trigger(
        "library_drew",
        [
            "when you Library Draw",
            "when you take|use|perform [the] [a] Library Draw [action]",
            "when {player} takes|uses|performs [the] [a] Library Draw [action]",
            "when {player} Library Draws",
        ],
        "After its card.",
        **_OF_A_PLAYER,
    ),
    Trigger(
        "healed",
        ["when {who} is healed [{where}]", "when {who} heals [{where}]"],
        "When damage is removed from it.",
        **_WATCHING,
        who=WATCHED,
    ),
    Trigger(
        "sees_exhaust",
        ["when {who} exhausts [{where}]", "when {who} is|becomes exhausted [{where}]"],
        "When such a creature goes from ready to exhausted.",
        who=OneOf(ONE),
        **_OF_CREATURES,
    ),
    Trigger(
        "sees_kill",
        [
            "when {who} defeats|kills a|another unit [{where}]",
            "when {who} defeats|kills an enemy [unit] [{where}]",
        ],
        "When such a creature defeats another unit.",
        who=OneOf(ONE),
        **_OF_CREATURES,
    ),
    Trigger(
        "sees_evolve",
        ["when {who} evolves [{where}]", "when {who} is evolved [{where}]"],
        "When such a creature has been played on top of another.",
        who=OneOf(ONE),
        **_OF_CREATURES,
    ),
    Trigger(
        "sees_draw",
        CARDS.templates(["when {player} draw|draws a {group}"]),
        "For each such card that is drawn from a deck.",
        **_OF_CARDS,
    ),
    Trigger(
        "sees_discard",
        CARDS.templates(
            [
                "when {player} discard|discards a {group}",
                "when {player} discard|discards a {group} from your|their hand",
            ]
        ),
        "For each such card that is discarded from a hand, as payment too.",
        **_OF_CARDS,
    ),
    Trigger(
        "advanced",
        ["when you Advance", "when you take|use|perform the|an Advance action", "when {player} Advances"],
        "When its creatures have moved.",
        **_OF_A_PLAYER,
    ),
    Trigger(
        "quickened",
        [
            "when you spend a quick token",
            "when you spend|use a quick [action] token",
            "when {player} spends|uses a quick [action] token",
        ],
        "Before the action that it buys.",
        **_OF_A_PLAYER,
    ),
    Trigger(
        "enemy_dawn",
        [
            "at the start of your opponent's turn",
            "at the start of the opponent's turn",
            "at the start of each opponent's turn",
            "at the start of the|each enemy turn",
        ],
        "Before their first action.",
        on=IN_PLAY,
    ),
    Trigger(
        "enemy_dusk",
        [
            "at the end of your opponent's turn",
            "at the end of the opponent's turn",
            "at the end of each opponent's turn",
            "at the end of the|each enemy turn",
        ],
        "Before their hand limit.",
        on=IN_PLAY,
    ),
)
"""Events and observations show a trigger's place in this list, so a new one goes last."""

ONCE = tuple(trigger.id for trigger in TRIGGERS if trigger.id != "passive")

COSTS = (
    Cost("swift", "Swift", "Using the Active is a Swift action."),
    Cost(
        "tap",
        ["Tap", "⤥", "Exhaust", "Exhaust this"],
        "The creature exhausts. Alone, Exhaust is the trigger.",
        on=BODIES,
    ),
    Cost("mana", with_symbol("{n} mana"), "Pay n mana.", n=Number(0, 30)),
    Cost("x", with_symbol("X mana"), "Pay any amount of mana, from 1 up."),
    Cost(
        "forfeit",
        with_cards("discard {cards}"),
        "Discard so many cards.",
        check=checks.can_be_forfeited,
        n=Number(1, 3, default=1),
        **CARDS.slots,
    ),
    Cost(
        "offer",
        "{way} {target}",
        "Another allied creature is defeated, or a ready one exhausts.",
        check=checks.can_be_given_up,
        way=Words("defeat|sacrifice", "exhaust"),
        target=OneOf(ONE),
    ),
    Cost("sacrifice", "sacrifice|defeat this", "The creature is defeated.", on=BODIES),
    Cost(
        "spend",
        "remove|spend {n} {counter} counter[s] [from this]",
        "Remove so many of its counters.",
        n=Number(1, 30),
        counter=COUNTER,
    ),
    Cost(
        "once",
        "once per|each|a turn",
        "It is used or fires at most once in each player's turn, even if you decline it.",
        under=tuple(trigger for trigger in ONCE if trigger not in ("played", "defeat")),
    ),
)
