"""The effects on Spirits in play."""

from overhand import cards
from overhand.cards import (
    END_OF_TURN,
    Duration,
    Number,
    OneOf,
    Words,
)
from overhand.games.morana import checks, selectors
from overhand.games.morana.amounts import EQUAL
from overhand.games.morana.selectors import (
    GIFT,
    TARGET,
)
from overhand.games.morana.triggers import CLASH_REMINDER
from overhand.games.morana.verbs import CHANGE, SCALED, Verb, spelt

DURATION = OneOf(
    END_OF_TURN,
    Duration(
        "through_next_turn",
        ["until the end of the next turn", "until [the] end of [your] next turn"],
        "For this turn and the next.",
    ),
    default=Duration("for_good", "permanently", "While it stays in play."),
)
_FOR = "[{per}] [{most}] [{duration}]"
_PRINTED = "printed|original|base|starting"
_TOKEN = " [with {keyword}] [{where}]"

SPIRIT_VERBS = (
    Verb(
        "power",
        [
            *spelt(
                ["give {target}", "{target} gain[s]", "gain"], [" ", " an additional "], ["{n} Power " + _FOR]
            ),
            "{target} has|have {n} Power [{per}] {duration}",
            "{n} Power " + _FOR,
        ],
        "Change Power.",
        target=TARGET,
        n=CHANGE,
        duration=DURATION,
        **SCALED,
    ),
    Verb(
        "grant",
        [
            *spelt(
                ["give {target}", "{target} gain[s]", "gain", "{target} become[s]"],
                [" {keyword} [{duration}]"],
            ),
            "{target} has|have|is {keyword} {duration}",
        ],
        "Give Ward or Rooted.",
        target=TARGET,
        keyword=GIFT,
        duration=DURATION,
    ),
    Verb(
        "send",
        [
            "send {target} to Nav",
            "send {target} to the Nav",
            "defeat|destroy {target}",
            "{target} goes|go to Nav",
        ],
        "Send Spirits to their owner's Nav.",
        target=TARGET,
    ),
    Verb(
        "move",
        ["move {target} {to}", "{target} moves {to}", "push|pull {target} {to}"],
        "Move Spirits. You choose where.",
        check=checks.goes_somewhere,
        target=TARGET,
        to=selectors.DESTINATION,
    ),
    Verb(
        "return",
        [
            "return {target} to hand",
            "return {target} to its|their owner's hand[s]",
            "{target} returns to its|their owner's hand[s]",
        ],
        "Put Spirits from play into their owner's hand.",
        target=TARGET,
    ),
    Verb(
        "reduce",
        [
            "reduce|lower the Power of {target} by {n} [{duration}]",
            "reduce|lower {target}'s Power by {n} [{duration}]",
        ],
        "Take Power away.",
        target=TARGET,
        n=Number(1, 20),
        duration=DURATION,
    ),
    Verb(
        "weaken",
        "{target} lose[s] Power {n} [{duration}]",
        "Take away that much Power.",
        target=TARGET,
        n=OneOf(*EQUAL),
        duration=DURATION,
    ),
    Verb(
        "double",
        ["double the Power of {target} [{duration}]", "double {target}'s Power [{duration}]"],
        "Each gains as much Power as it has.",
        target=TARGET,
        duration=DURATION,
    ),
    Verb(
        "set_power",
        spelt(
            [
                "the Power of {target} becomes",
                "{target}'s Power becomes",
                "{target}'s Power is set to",
                "set the Power of {target} to",
                "set {target}'s Power to",
                "set {target} to",
            ],
            [" {n} [{duration}]", " {n} Power [{duration}]"],
        ),
        "Each gains or loses what it takes to have that Power.",
        target=TARGET,
        n=Number(0, 30, *EQUAL),
        duration=DURATION,
    ),
    Verb(
        "swap",
        [
            "swap Power with {target}",
            "swap this's Power with [that of] {target}",
            "swap this's Power with {target}'s [Power]",
            "this swaps Power with {target}",
        ],
        "This and one other Spirit each take the other's Power.",
        on="Spirit",
        check=checks.one_other,
        target=OneOf(*TARGET.phrases),
    ),
    Verb(
        "strip",
        ["{target} lose[s] {keyword} [{duration}]", "remove {keyword} from {target} [{duration}]"],
        "Take away their own Ward or Rooted. What a Vigil lends stays.",
        check=checks.can_reach_ward,
        target=TARGET,
        keyword=GIFT,
        duration=DURATION,
    ),
    Verb(
        "clash",
        ["Clash {n} {place}", "Clash {n}", "this gains Clash {n}"],
        "Send one enemy there with Power n or less to Nav.",
        reminder=CLASH_REMINDER,
        n=Number(0, 30),
        place=OneOf(*selectors.TARGET_PLACE.phrases, default=selectors.HERE),
    ),
    Verb(
        "clash_by",
        "Clash {n}",
        "The same here, with a number that is read from the table.",
        on=selectors.AT_A_SITE,
        n=OneOf(*EQUAL),
    ),
    Verb(
        "drain",
        "steal|drain {n} Power from {target} [{duration}]",
        "Each loses n, or all that it has, and this gains what they lose.",
        on="Spirit",
        n=Number(1, 20),
        target=OneOf(*(one for one in TARGET.phrases if one.id != "this")),
        duration=DURATION,
    ),
    Verb(
        "step",
        ["{target} Steps", "Step [again]", "{target} Step", "Step {target}"],
        "Move to a neighboring Site.",
        target=TARGET,
    ),
    Verb(
        "exile",
        "banish|exile {target}",
        "Put Spirits from play into their owner's discard pile.",
        target=TARGET,
    ),
    Verb(
        "sacrifice",
        ["sacrifice {target}", "send {target} to your Nav"],
        "Send Spirits to Nav. Only your own can be selected.",
        check=checks.of_your_own,
        target=TARGET,
    ),
    Verb(
        "enemy_sacrifice",
        ["your opponent sacrifices {target}", "your opponent sends {target} to [their] Nav"],
        "Send enemies to Nav, of your opponent's choice. Ward protects from it.",
        on_enemy=True,
        check=checks.of_theirs,
        target=OneOf(
            *(one for one in TARGET.phrases if one.id in ("one", "several", "strongest", "weakest"))
        ),
    ),
    Verb(
        "take_back",
        ["return {target} to your hand", "{target} returns to your hand"],
        "Put Spirits into your hand. Only your own can be selected.",
        check=checks.of_your_own,
        target=TARGET,
    ),
    Verb(
        "select",
        "choose {target}",
        'Choose Spirits for a later "it" or "them".',
        check=checks.is_a_choice,
        target=TARGET,
    ),
    Verb("choose_site", "choose a Site", 'Choose a Site for a later "there".'),
    Verb(
        "summon",
        [
            "summon|create a|an {power}-Power [{name}] [token]" + _TOKEN,
            "summon|create {n} {power}-Power [{name}] [tokens]" + _TOKEN,
            *spelt(
                ["summon|create "],
                ["a|an", "{n}"],
                [" {power}-Power [{name}] Spirit[s] [token[s]]", " {power} Power [{name}] [token[s]]"],
                [_TOKEN],
            ),
            "summon|create {n} {name} [token[s]] with {power} Power [{where}]",
            "summon|create a|an {name} [token] with {power} Power [{where}]",
        ],
        "Put tokens into play: Spirits with no text, that vanish when they leave it.",
        n=Number(1, 4, default=1),
        power=Number(1, 20),
        name=selectors.NAME,
        keyword=OneOf(*GIFT.phrases, default=cards.Selector("no_keyword", "", "With no keyword.")),
        where=OneOf(*selectors.ONE_ENTRANCE, *selectors.EVERY_ENTRANCE, default=selectors.IN_HERE),
    ),
    Verb(
        "copy",
        "summon|create {where} a copy of {target}",
        "Put a Spirit like one of yours into play. It has no Omen then, and vanishes when it leaves.",
        check=checks.one_of_your_own,
        target=TARGET,
        where=OneOf(*selectors.ONE_ENTRANCE),
    ),
    Verb(
        "repeat",
        [
            "trigger the {band} of {target}",
            "trigger|repeat|fire the {band} [ability|effect] of {target} [again]",
            "trigger|repeat|fire {target}'s {band} [ability|effect] [again]",
        ],
        "Those abilities resolve once this card has, without Clash or Step.",
        target=TARGET,
        band=Words("Omen|Omens", "Reborn|Reborns"),
    ),
    Verb(
        "halve",
        spelt(
            ["halve the Power of {target}", "halve {target}'s Power", "{target}'s Power is halved"],
            [
                ", rounded|rounding {rounded} [{duration}]",
                " [{duration}] [,] rounded|rounding {rounded}",
                " (rounded|rounding|round {rounded}) [{duration}]",
                " {duration} (rounded|rounding|round {rounded})",
            ],
        ),
        "Each is left with half of its Power.",
        target=TARGET,
        rounded=Words("down", "up"),
        duration=DURATION,
    ),
    Verb(
        "restore",
        [
            "reset the Power of {target}",
            f"restore|reset|return {{target}} to its|their {_PRINTED} Power",
            f"restore|reset the Power of {{target}} to its|their {_PRINTED} value|values|Power",
            f"reset|restore {{target}}'s Power [to its|their {_PRINTED} value|Power]",
            f"{{target}} return[s] to its|their {_PRINTED} Power",
            "remove all Power changes from {target}",
        ],
        "Undo all that effects have done to their Power. Tokens stay as they are.",
        target=TARGET,
    ),
    Verb(
        "trade",
        [
            "swap|switch|trade|exchange places|Sites|positions with {target}",
            "this swaps|switches|trades places|Sites|positions with {target}",
            "swap|switch this['s] [Site|position] with {target}",
        ],
        "This and an ally at another Site each move to the other's slot. Neither can be Rooted.",
        on="Spirit",
        check=checks.one_ally_elsewhere,
        target=OneOf(*(one for one in TARGET.phrases if one.id in selectors.SINGLE)),
    ),
)
