"""The parts that exa-ρα's phrases share: groups of stacks, selectors, amounts and durations."""

from overhand.cards import Amount, Duration, Group, Number, OneOf, Selector, Words, stat_filter

STATS = ("atk", "spd", "def")
ALL_STATS = "to all stats"
_STATS = ("atk|attack", "spd|speed", "def|defense|defence")
STAT = Words(*_STATS)
STAT_OR_ALL = Words(*_STATS, f"{ALL_STATS}|to all of its stats|to all its stats|to each stat|to every stat")
NUMBER = Words(*_STATS, "hp|health|hit points", "exp|xp|experience", "level", "counters|counter")

FEW = Number(1, 9)

# Pieces of templates
DIES = ("falls|dies", "is defeated|destroyed|killed")
THIS_GO = "[this turn|go|round]"
DEFENCES = (
    "def|defense|defence",
    "the|its target|defender|enemy 's def|defense|defence",
    "enemy|their def|defense|defence",
)

_PLACES = (
    "in this row|in the same row|in its row|in this creature's row|in the same row as this creature",
    "in this column|in the same column|in its column|in this creature's column"
    "|in the same column as this creature",
    "in line|in a straight line|in the same row or column|in its row or column",
    "in front|directly in front|directly in front of this creature|directly ahead|in front of this creature"
    "|in front of it|directly in front of it",
    "behind|directly behind|directly behind this creature|behind this creature",
    "in a far row|in the far row|in either far row|in the far rows",
    "in a near row|in the near row|in either near row|in the near rows",
    "in your far row|in your own far row",
    "in your near row|in your own near row",
    "on your side|on your side of the field|on your side of the board|on your own side"
    "|on your half of the field",
    "in the enemy far row|in the enemy's far row|in the opponent's far row|in your opponent's far row",
    "in the enemy near row|in the enemy's near row|in the opponent's near row|in your opponent's near row",
    "on the enemy side|on the enemy's side|on the opponent's side|on your opponent's side"
    "|on the enemy side of the field|on the opponent's side of the field"
    "|on your opponent's side of the field|in enemy territory",
)
PLACE = Words(*_PLACES, "anywhere|on the field|on the board|in play")
ANY_PLACE = Words(*_PLACES, "anywhere|on the field|on the board|anywhere on the field", default="anywhere")
BESIDE = "adjacent to this creature"
SPOT = Words(f"{BESIDE}|next to this creature", *_PLACES[7:10], default="on your side")
"""Where a fallen creature can return."""
IN_ITS_PLACE = "in its place"
TOKEN_SPOT = Words(*map("|".join, SPOT.spellings.values()), IN_ITS_PLACE, default=SPOT.default)

_NAMING_ONE = ("one", "random", "attack", "after_attack", "attacked")
_IT = ("that creature|enemy|ally", "it", "the target")
RANGE = OneOf(
    Selector(
        "within",
        ["within {n} space[s] [of this]", "up to {n} space[s] away", "within range {n}"],
        "At most n steps from this stack, whatever stands between.",
        n=Number(1, 5),
    ),
    Selector("beside", "adjacent|next to this", "Adjacent to this stack."),
    Selector(
        "beside_it",
        [f"adjacent|next to {it}" for it in _IT],
        "Adjacent to what was last named.",
        follows=_NAMING_ONE,
    ),
    Selector(
        "flanking_it",
        [f"{how} {it}" for how in ("on either|each side of", "on both sides of") for it in _IT],
        "Adjacent to what was last named, in its row.",
        follows=_NAMING_ONE,
    ),
    Selector(
        "beyond_it",
        [f"[directly] behind {it}" for it in _IT],
        "On the space to which this stack would push what was last named.",
        follows=_NAMING_ONE,
    ),
    Selector(
        "in_row_of_it",
        [*(f"in the same row as {it}" for it in _IT), "in that row", "in that creature|enemy 's row"],
        "In the row of what was last named, itself included.",
        follows=_NAMING_ONE,
    ),
    Selector(
        "in_column_of_it",
        [
            *(f"in the same column as {it}" for it in _IT),
            "in that column",
            "in that creature|enemy 's column",
        ],
        "Likewise, in its column.",
        follows=_NAMING_ONE,
    ),
    default=Selector("any_range", "", "At any distance."),
)
LIMIT = OneOf(
    stat_filter("limit", NUMBER, Number(0, 30)),
    Selector(
        "exactly", "with [exactly|only] {n} {stat} [left]", "With just that.", n=Number(0, 30), stat=NUMBER
    ),
    Selector(
        "extreme",
        "with the {end} {stat}",
        "Those of the group that have the most of it, or the least.",
        end=Words("highest|most|greatest", "lowest|least"),
        stat=NUMBER,
    ),
    Selector(
        "relative",
        ["with {way} {stat} than this", "with|of [a] {way} {stat} [than this]"],
        "Compared with this stack's.",
        way=Words("higher|more|greater", "lower|less"),
        stat=NUMBER,
    ),
    default=Selector("no_limit", "", "Whatever its numbers."),
)
STACKS = Group(
    Words("creature|monster|unit|stack", default="creature"),
    before={
        "other": Words("other", default="any"),
        "near": Words("adjacent|neighboring", "nearest|closest", default="any"),
        "state": Words("fused", "unfused|non-fused", "poisoned", "waiting", "finished", default="any"),
        "level": Words("level 1", "level 2", "level 3", default="any"),
        "side": Words("ally|allied", "enemy", default="either"),
    },
    after={"range": RANGE, "place": ANY_PLACE, "limit": LIMIT},
)

THIS = Selector("this", ["this creature", "itself|yourself|self"], "The stack that has the ability.")
# The short templates come first so that they are printed: "an enemy", and not "one enemy creature".
ONE = STACKS.selector(
    "one",
    [
        "a {noun}",
        "an {near} {noun}",
        "an [{near}] {side}",
        "one {group}",
        "any [one] {group}",
        "the {near} {side} [{noun}]",
        "the {near} {noun}",
        "the [{near}] {side} [{noun}] {place}",
        "the [{near}] {noun} {place}",
        "the [{near}] {side} [{noun}] {limit}",
        "the [{near}] {noun} {limit}",
    ],
    "One stack, which you choose: the target.",
)
EACH = STACKS.selector(
    "each", ["each [{near}] {noun}", "each [{near}] {side}", "each {group}"], "Every stack that fits."
)
RANDOM = STACKS.selector("random", "a random {group}", "One stack, picked by chance.")
SEVERAL = STACKS.selector(
    "several",
    "[{up_to}] {n} {groups}",
    "Stacks that you choose one at a time. With `up to`, choose one of them again to stop.",
    n=Number(2, 3),
    up_to=Words("up to", default="exactly"),
)
IT = Selector(
    "it",
    ["that creature|enemy|ally", "it", "them", "the target", "those creatures|enemies|allies"],
    "What was last named, or else the other stack in the trigger.",
    follows=(
        *("one", "several", "each", "random", "attacker", "defender"),
        *("attack", "after_attack", "deals", "attacked", "wounded", "approach"),
        *("after_attacked", "ally_attacked"),
    ),
)
ATTACKER = Selector(
    "attacker",
    ["the attacker", "its attacker", "the attacking creature|enemy"],
    "The enemy that has the go.",
    under=("attacked", "after_attacked", "wounded", "blocks", "hurt", "fall", "ally_attacked"),
)
DEFENDER = Selector(
    "defender",
    ["the defender", "the defending|attacked creature|enemy"],
    "The stack that was last attacked or hurt in this go.",
    under=("attack", "after_attack", "deals", "ally_attacked"),
)
TARGET = OneOf(THIS, ONE, EACH, RANDOM, IT, ATTACKER, DEFENDER, SEVERAL)
ONE_OTHER = OneOf(ONE, RANDOM, IT, ATTACKER, DEFENDER)
THIS_OR_TARGET = OneOf(*TARGET.phrases, default=THIS)
OTHERS = OneOf(*TARGET.phrases[1:])
MOVER = OneOf(THIS, ONE, default=THIS)
HOLDER = OneOf(THIS, EACH, default=THIS)
WHO = OneOf(THIS, IT, ATTACKER, DEFENDER, default=THIS)

_MOVED = "[this] [it] [has] moved this turn|go"
AMOUNTS = (
    Amount(
        "stat",
        [
            "equal to {of}'s {stat}",
            "equal to {of}'s current|combined|total|remaining {stat}",
            "equal to the {stat} of {of}",
        ],
        "A number of that stack.",
        of=OneOf(*WHO.phrases),
        stat=NUMBER,
    ),
    Amount(
        "own",
        ["equal to its own {stat}", "equal to its [current|combined|total|remaining] {stat}"],
        "A number of this stack.",
        stat=NUMBER,
    ),
    STACKS.amount("count", "equal to the number of {groups}", "How many stacks fit."),
    Amount(
        "moved",
        ["equal to the number of spaces moved this go", f"equal to the [number of] spaces {_MOVED}"],
        "The steps that this stack has taken in its go of this turn.",
    ),
    Amount(
        "that_much",
        ["that much|many", "equal to the damage dealt|taken", "equal to the hp|exp lost"],
        "The hp, exp or counters that were just lost.",
        follows=(
            *("damage", "pierce", "divide", "lose", "destroy", "drain", "drain_all", "steal"),
            *("share", "unmark", "unmark_all"),
            *("deals", "after_attack", "after_attacked", "wounded"),
        ),
    ),
    Amount(
        "half",
        [
            "equal to half of {of}'s {stat} (rounded down)",
            *(
                f"equal to half [of] {{of}}'s [current|total] {{stat}}{rounding}"
                for rounding in (" (rounded down)", "", " [,] rounded down [,]")
            ),
        ],
        "Half of a number of that stack, rounded down.",
        of=OneOf(*WHO.phrases),
        stat=NUMBER,
    ),
    Amount(
        "had",
        "equal to the {stat} it had",
        "A number of this stack just before the damage that felled a member.",
        under="fall",
        stat=Words(*_STATS, "counters", "exp|xp|experience", "level"),
    ),
)
N = Number(1, 9, *AMOUNTS)
PER = OneOf(
    STACKS.amount(
        "per",
        ["for each [{near}] {noun}", "for each [{near}] {side}", "for each {group}", "per {group}"],
        "Times the stacks that fit.",
    ),
    Amount(
        "per_step",
        ["for each space moved this go", f"for each space {_MOVED}", f"per space {_MOVED}"],
        "Times the steps that this stack has taken in its go of this turn.",
    ),
    Amount(
        "per_member",
        ["for each member", "for each creature in this|its|the stack|fusion"],
        "Times this stack's members.",
    ),
    Amount(
        "per_partner",
        ["for each creature fused with|to|into this", "for each creature fused with|to|into it"],
        "Times this stack's members beyond the first.",
    ),
    Amount(
        "per_level",
        ["for each level", "per level", "for each level it has", "for each of its levels"],
        "Times this stack's level.",
    ),
    Amount(
        "per_counter", ["for each counter on this", "per counter on this"], "Times this stack's counters."
    ),
    default=Amount("once", "", "The number as it is written."),
)

ALSO = OneOf(
    Amount(
        "also",
        ["and {n} {stat}", ", [and] {n} {stat}"],
        "A change to another stat.",
        n=Number(-9, 9),
        stat=STAT,
    ),
    default=Amount("no_more", "", "No other stat."),
)

END_OF_TURN = Duration(
    "end_of_turn",
    [
        "until end of turn|round",
        "until the end of the|this turn|round",
        "[for] this turn|round",
        "for the rest of the|this turn|round",
    ],
    "Until every stack has had its go.",
)
PERMANENT = Duration("permanent", ["permanently", "for the rest of the game"], "While the stack stands.")
NEXT_GO = Duration(
    "next_go",
    [
        "on|during|in its|their next go|turn",
        "next go",
        "until the end of its|their next go|turn",
        "for its|their next go|turn",
    ],
    "In the stack's next go.",
)
THROUGH_NEXT_TURN = Duration(
    "through_next_turn",
    [
        "until the end of the next turn|round",
        "until [the] end of next turn|round",
        "for 2 turns|rounds",
        "[for] this turn|round and [the] next",
    ],
    "For this turn and the next.",
)
UNTIL_NEXT_GO = Duration(
    "until_next_go",
    ["until its|their next go|turn", "until the start of its|their next go|turn"],
    "Until the next go of the stack that is changed begins.",
)
BOOST_TIME = OneOf(
    END_OF_TURN,
    PERMANENT,
    THROUGH_NEXT_TURN,
    UNTIL_NEXT_GO,
    Duration("through_next_go", "until the end of its|their next go|turn", "Until that go is over."),
)
BAR_TIME = OneOf(END_OF_TURN, NEXT_GO)
DEEDS = (
    "move",
    "attack",
    "use abilities|use its ability|use its abilities|use their abilities",
    "move or attack|attack or move",
    "act",
)
