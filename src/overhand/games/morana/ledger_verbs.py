"""The effects that outlast a turn or bind a player: terms, savings, bars, silence and counters."""

from overhand.cards import Number, OneOf, Term, Words
from overhand.games.morana.selectors import EACH, FIXED_PLACE, REVEALED, TARGET
from overhand.games.morana.verbs import Verb, spelt

_FEW = Number(1, 9)
_KINDS = Words("Charms", "Spirits", "cards", "Reborns")
_LESS = ("{n} less", "{n} Ember[s] less", "{n} less Ember[s]")
_MORE = ("{n} more", "{n} Ember[s] more", "{n} more Ember[s]")
_WHO = Words(
    "you cannot|you can't",
    "your opponent cannot|your opponent can't",
    "neither player can|players cannot|players can't|nobody can",
)
_DEED = Words("play Charms", "play Spirits", "play cards", "Reborn Spirits|Reborn", "score")


def _not_too_late(effect: Term) -> str | None:
    """`This turn` only with `score`."""
    if effect["turns"] == "this turn" and effect["deed"] != "score":
        return "This turn's cards are committed already. Write 'next turn'."
    return None


def _guards_allies(effect: Term) -> str | None:
    """Only for your own Spirits."""
    own = effect["target"]["noun"].id in ("ally", "own_token")
    return None if own else "A Spirit goes to Nav only in place of an ally."


LEDGER_VERBS = (
    Verb(
        "embers",
        spelt(
            ["gain", "you have|get"],
            [" {n} [additional|more]", " +{n}", " an additional"],
            [" Ember[s] next turn"],
        ),
        "You have n more to spend in the next turn.",
        n=Number(1, 9, default=1),
    ),
    Verb(
        "kindle",
        ["gain {n} [additional] Ember[s] [this turn]"],
        "You have n more to spend in this turn.",
        under="dawn",
        n=_FEW,
    ),
    Verb(
        "fewer_embers",
        "{player} {n} fewer|less Ember[s] next turn",
        "That player has n fewer to spend in the next turn, down to 0.",
        player=Words("you have|you get", "your opponent has|your opponent gets"),
        n=_FEW,
    ),
    Verb(
        "sale",
        spelt(["your {what} cost "], _LESS, [" next turn"]),
        "Down to 0, or for a Reborn to 1.",
        what=_KINDS,
        n=_FEW,
    ),
    Verb(
        "surcharge",
        spelt(["enemy {what} cost "], _MORE, [" next turn"]),
        "Your opponent pays more.",
        on_enemy=True,
        what=_KINDS,
        n=_FEW,
    ),
    Verb(
        "saving",
        spelt(["your next {what} costs ", "the next {what} you play costs "], _LESS),
        "The next that you commit, in whichever turn. Down to 0, or for a Reborn to 1.",
        what=Words("Charm", "Spirit", "Reborn", "card"),
        n=_FEW,
    ),
    Verb(
        "head_start",
        spelt(["the next Spirit you {way} "], ["gets|gains", "enters|returns with"], [" {n} Power"]),
        "The next that you commit, in whichever turn, enters with it.",
        way=Words("reveal", "play", "Reborn"),
        n=Number(1, 20, signed=True),
    ),
    Verb(
        "bar",
        "{who} {deed} [{at}] {turns}",
        "To play is to commit from the hand. A Site that its winner cannot score is scored by nobody.",
        under=(*REVEALED, "dawn", "when", "first"),
        check=_not_too_late,
        who=_WHO,
        deed=_DEED,
        at=FIXED_PLACE,
        turns=Words("next turn", "this turn", "until the end of next turn|until the end of the next turn"),
    ),
    Verb(
        "bars",
        "{who} {deed} [{at}]",
        "The same, while the Vigil is on.",
        under="vigil",
        who=_WHO,
        deed=_DEED,
        at=FIXED_PLACE,
    ),
    Verb(
        "fence",
        "{whose} cannot move to|into this Site",
        "By Step or by either player's effect, while the Vigil is on.",
        on="Spirit",
        under="vigil",
        whose=Words("enemies|enemy Spirits", "allies|friendly Spirits|your Spirits", "Spirits"),
    ),
    Verb(
        "guard",
        "this goes to Nav in place of {target}",
        "When an effect or a Clash sends one of them there. It does not save one that runs out of Power.",
        on="Spirit",
        under="vigil",
        check=_guards_allies,
        target=OneOf(EACH),
    ),
    Verb(
        "upset",
        "the player with less Power scores [{at}] this turn [{proviso}]",
        "In place of the player with more. Control is not changed.",
        under=(*REVEALED, "dawn"),
        at=FIXED_PLACE,
        proviso=Words("provided they have a Spirit there", default="always"),
    ),
    Verb(
        "silence",
        [
            "silence {target}",
            "{target} lose[s] [all] [its|their] abilities|text",
            "{target} lose[s] all of its|their abilities|text",
            "remove all abilities|text from {target}",
        ],
        "They lose their text and their own Ward and Rooted while they stay in play, but no Power.",
        target=TARGET,
    ),
    Verb(
        "mark",
        "put|place {n} counter[s] on this",
        "Counters stay until it leaves play.",
        on="Spirit",
        n=_FEW,
    ),
    Verb("unmark", "remove {n} counter[s] from this", "Only if it has that many.", on="Spirit", n=_FEW),
    Verb("unmark_all", "remove all counters from this", "It is left with none.", on="Spirit"),
)
