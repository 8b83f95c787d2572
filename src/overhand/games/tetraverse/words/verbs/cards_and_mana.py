"""The effects on a player's cards and mana.

`divide` lies among them, since a verb's place gives it its number.
"""

from overhand.cards import Number, OneOf, Words
from overhand.games.tetraverse.words import keywords as k
from overhand.games.tetraverse.words import parts as p
from overhand.games.tetraverse.words.aiming import Verb
from overhand.games.tetraverse.words.verbs.slots import FEW

_TO_HAND = "[,] [and] [reveal it] [,] [and] [then] put|add it into|in your hand"
_BEYOND = "from your|the Beyond [Zone]"

CARD_AND_MANA_VERBS = (
    Verb(
        "revive",
        [
            "return {card} from your Beyond to your Outpost",
            f"return|place|put {{card}} {_BEYOND} on|onto|to an empty Outpost tile [, tapped]",
            f"return|place|put {{card}} {_BEYOND} into play [, tapped]",
        ],
        "A first stage or a Tamer is placed for no mana.",
        card=p.CARD,
    ),
    Verb(
        "retrieve",
        ["return {card} from your Beyond to your hand", f"return|put|add {{card}} {_BEYOND} into your hand"],
        "You choose it.",
        card=p.CARD,
    ),
    Verb(
        "search",
        [
            "search your deck for {card}",
            f"search your deck for {{card}} {_TO_HAND}",
            "add|put {card} from your deck into your hand",
        ],
        "You show it and put it into your hand.",
        card=p.CARD,
    ),
    Verb("shuffle", "shuffle [your deck]", "It changes nothing, since draws are random.", follows="search"),
    Verb("discard", ["discard {n} card[s]", "discard {n} card[s] from your hand"], "You choose them.", n=FEW),
    Verb("force_discard", "your opponent discards {n} card[s]", "They choose them.", n=FEW),
    Verb(
        "refresh",
        ["untap {n} mana", "untap [up to] {n} [of your] mana [in your Mana Pool]"],
        "Of yours.",
        n=k.BONUS,
    ),
    Verb("pay", "pay|tap {n} mana", "Only straight after 'you may'.", n=k.BONUS),
    Verb("force_draw", "your opponent draws {n} card[s]", "They draw.", n=FEW),
    Verb(
        "divide",
        "deal {n} damage divided among {who}",
        "You give out each point. Power and Armor count for each unit that gets any.",
        whom="enemies",
        n=Number(2, 20),
        who=OneOf(p.SEVERAL, p.UP_TO, p.EACH),
    ),
    Verb(
        "dig",
        "look at the top {n} cards of your deck, "
        "put {card} of them into your hand [{shown}] and the rest {rest}",
        "You may take none. Only a card taken face up is shown. The bottom of the deck is left alone.",
        n=Number(2, 9),
        card=p.CARD,
        shown=Words("face up", default="unseen"),
        rest=Words("back", "on the bottom", "into the Beyond"),
    ),
)
