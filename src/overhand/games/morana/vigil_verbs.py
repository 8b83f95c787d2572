"""What an ongoing Vigil can do."""

from overhand.cards import (
    Number,
    OneOf,
    Words,
)
from overhand.games.morana.selectors import (
    ALL,
    EACH,
    FIXED_PLACE,
    GIFT,
    THIS,
)
from overhand.games.morana.verbs import CHANGE, SCALED, Verb, spelt

_BY = "{n} Power [{per}] [{most}]"
_LESS = ("{n} [Ember[s]] less|lower", "{n} less Ember[s]")
_FLOORS = ("", " (minimum|min [of] 1)", ", minimum [of] 1", "[,] to a minimum of 1", " (to a minimum of 1)")
_KINDS = Words("Charms", "Spirits", "cards")

VIGIL_VERBS = (
    Verb(
        "aura",
        [f"{{target}} has|have {_BY}", f"has {_BY}", _BY],
        "Change Power while the Vigil is on.",
        under="vigil",
        target=OneOf(EACH, default=THIS),
        n=CHANGE,
        **SCALED,
    ),
    Verb(
        "auras",
        f"{{target}} have {_BY}",
        "The same, in the plural.",
        under="vigil",
        target=OneOf(ALL),
        n=CHANGE,
        **SCALED,
    ),
    Verb(
        "lend",
        "{target} has|have|is {keyword}",
        "Give Ward or Rooted while the Vigil is on.",
        under="vigil",
        target=OneOf(THIS, EACH),
        keyword=GIFT,
    ),
    Verb(
        "lends",
        "{target} have|are {keyword}",
        "The same, in the plural.",
        under="vigil",
        target=OneOf(ALL),
        keyword=GIFT,
    ),
    Verb(
        "discount",
        [
            "your Reborns cost {n} less",
            *spelt(["your Reborns cost ", "your Reborn costs are ", "Reborn costs you "], _LESS, _FLOORS),
            *spelt(["your Spirits [in Nav] cost "], _LESS, [" to Reborn"], _FLOORS),
            *spelt(["your Reborn costs are reduced by {n}"], _FLOORS),
        ],
        "Never below 1 Ember.",
        under="vigil",
        n=Number(1, 9),
    ),
    Verb(
        "tax",
        [
            "enemy Reborns cost {n} more",
            *spelt(
                ["enemy Reborns cost", "enemy Reborn costs are"],
                [" {n} [Ember[s]] more|higher", " {n} more Ember[s]"],
            ),
            "enemy Reborn costs are increased by {n}",
            "enemy Spirits cost {n} [Ember[s]] more to Reborn",
        ],
        "Your opponent pays more.",
        under="vigil",
        n=Number(1, 9),
    ),
    Verb(
        "first_discount",
        spelt(
            ["your first Reborn each turn costs ", "the first Spirit you Reborn each turn costs "],
            _LESS,
            _FLOORS,
        ),
        "Only the first Reborn of a turn. Never below 1 Ember.",
        under="vigil",
        n=Number(1, 9),
    ),
    Verb(
        "cheaper",
        spelt(["your {what} cost "], ["{n} less", *_LESS], [" [{floor}]", " to play [{floor}]"]),
        "Cards from your hand cost less, down to 0 or to a minimum of 1.",
        under="vigil",
        what=_KINDS,
        n=Number(1, 9),
        floor=Words("(minimum 1)|(min 1)|, to a minimum of 1|(to a minimum of 1)", default="none"),
    ),
    Verb(
        "dearer",
        [
            "enemy {what} cost {n} more",
            "enemy {what} cost {n} [Ember[s]] more [to play]",
            "enemy {what} cost {n} more Ember[s] [to play]",
        ],
        "Cards from your opponent's hand cost more.",
        under="vigil",
        on_enemy=True,
        what=_KINDS,
        n=Number(1, 9),
    ),
    Verb(
        "first_cheaper",
        spelt(["the first {what} you play each turn costs ", "your first {what} each turn costs "], _LESS),
        "Only the first of a turn from your hand. Down to 0.",
        under="vigil",
        what=Words("Charm", "Spirit"),
        n=Number(1, 9),
    ),
    Verb(
        "more_reborns",
        ["you may|can Reborn {n} additional|more Spirit[s] each|per turn"],
        "Beyond the usual two, up to five in all.",
        under="vigil",
        n=Number(1, 3),
    ),
    Verb(
        "mute",
        ["the Omens of {target} don't trigger|fire|resolve", "the Omens of {target} cannot trigger|fire"],
        "They still have their Clash and Step.",
        under="vigil",
        target=OneOf(EACH, ALL),
    ),
    Verb(
        "ties",
        "you win ties [{at}]",
        "You score a Site where Power is level, unless your opponent wins ties there too.",
        under="vigil",
        at=FIXED_PLACE,
    ),
    Verb(
        "keen",
        [
            "your Clash values are {n} higher",
            "your Clash values|numbers|effects are increased by {n}",
            "your Clashes are {n} higher",
            "your Clash values|effects|abilities get|have +{n}",
            "your Clashes get|have +{n}",
            "your Spirits' Clash [values] is|are {n} higher",
            "your Spirits' Clash [values] is|are increased by {n}",
            "increase [all] your Clash values by {n}",
        ],
        "Each Clash of yours, keyword or effect, reaches n more Power.",
        under="vigil",
        n=Number(1, 9),
    ),
    Verb(
        "pin",
        "{target} cannot move",
        "They have Rooted while the Vigil is on.",
        under="vigil",
        target=OneOf(THIS, EACH, ALL),
    ),
)
