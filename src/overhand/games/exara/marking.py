"""The verbs of exa-ρα that leave marks on a stack: passives for a time, counters and borrowed cards."""

from overhand.cards import Card, Duration, OneOf, Term, Verb, Words
from overhand.games.exara import parts
from overhand.games.exara.effects import ONCE
from overhand.games.exara.lasting import UNTIL_EVOLVED
from overhand.games.exara.parts import END_OF_TURN, TARGET, THROUGH_NEXT_TURN, N

NEXT_TURN = Duration(
    "next_turn",
    ["next turn|round", "during|in the next turn|round"],
    "In the turn after this, and not before.",
)
_TIME = OneOf(END_OF_TURN, NEXT_TURN, THROUGH_NEXT_TURN)
_CARD_TIME = OneOf(END_OF_TURN, THROUGH_NEXT_TURN, parts.PERMANENT, UNTIL_EVOLVED)
_ABILITIES = "abilities|ability"


def _is_no_hindrance(effect: Term) -> str | None:
    """Until end of turn, only with fusing. Otherwise that is the bar above."""
    if effect["duration"].id == "end_of_turn" and "fuse" not in effect["what"]:
        return "Write a bar for each, as in 'cannot attack this turn'."
    return None


MARKING_EFFECTS = (
    Verb(
        "bind",
        "{target} cannot {what} {duration}",
        "Bar it from that in those turns, whenever its go comes.",
        check=_is_no_hindrance,
        what=Words(
            *parts.DEEDS,
            "fuse",
            "use abilities or fuse|fuse or use abilities",
            "attack or use abilities|use abilities or attack",
        ),
        duration=_TIME,
        target=TARGET,
        **ONCE,
    ),
    Verb(
        "shield",
        "{target} cannot be {harm} {duration}",
        "As the passive, for a time. If it cannot be `damaged`, all damage is blocked, but it can lose hp.",
        harm=Words("attacked", "targeted", "pushed", "moved", "devolved", "poisoned", "damaged"),
        duration=OneOf(*_TIME.phrases, parts.UNTIL_NEXT_GO),
        target=TARGET,
        **ONCE,
    ),
    Verb(
        "reorder",
        "{target} goes|go|acts|act {order} {duration}",
        "Its go comes before, or after, those of the stacks without this.",
        order=Words("first", "last"),
        duration=_TIME,
        target=TARGET,
        **ONCE,
    ),
    Verb(
        "mark",
        ["put|place {n} counter[s] on {target}", "{target} gets {n} counter[s]"],
        "Counters are of one kind, and a stack holds up to 27.",
        n=N,
        target=TARGET,
        **ONCE,
    ),
    Verb("unmark", "remove {n} counter[s] from {target}", "Or all that it has.", n=N, target=TARGET, **ONCE),
    Verb(
        "unmark_all",
        "remove all counters from {target}",
        "`That much` is then how many there were.",
        target=TARGET,
        **ONCE,
    ),
    Verb(
        "mimic",
        [f"copy the {_ABILITIES} of {{target}} {{duration}}", f"copy {{target}}'s {_ABILITIES} {{duration}}"],
        "This stack has the cards of that one's layout in place of its own, by its own number of members.",
        duration=_CARD_TIME,
        target=parts.ONE_OTHER,
        **ONCE,
    ),
    Verb(
        "silence",
        ["silence {target} {duration}", f"{{target}} lose[s] [all] [its|their] {_ABILITIES} {{duration}}"],
        "It has no cards: no passives, no triggers and no ability to use.",
        duration=_CARD_TIME,
        target=TARGET,
        **ONCE,
    ),
)
_MARKING = {*(verb.id for verb in MARKING_EFFECTS), "store", "per_counter", "had", "several", "share"}


def needs_marks(card: Card) -> bool:
    """Whether a set with this card needs the state's Marks, and the observation's fields for them."""
    return any(term.id in _MARKING or term.get("stat") == "counters" for term in card.walk())
