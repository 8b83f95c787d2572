"""What fills the slots of Morfa's verbs, triggers and conditions: selectors, amounts and durations."""

from overhand.cards import (
    END_OF_TURN,
    Amount,
    Duration,
    Group,
    Label,
    Number,
    OneOf,
    Selector,
    Term,
    Words,
    stat_filter,
)
from overhand.games.morfa.checks import finds_cards
from overhand.games.morfa.keywords import ARMOR, IN_PLAY, PLAIN_KEYWORDS

TYPES = ("Yin", "Yang", "Void")
TYPE = Words(*TYPES, "any", default="any")
STATES = (
    "damaged|wounded|injured",
    "undamaged",
    "ready|un-exhausted|non-exhausted|unexhausted",
    "exhausted",
    "mutated",
    "evolved",
)
STATE = Words(*STATES, "any", default="any")
WHOSE = Words("your|allied|your own", "the enemy|enemy|your opponent's|the opponent's|the opposing|an enemy")
BOUND = Words("less|fewer|lower", "more|greater|higher")
PLAIN = OneOf(*PLAIN_KEYWORDS)
GIFT = OneOf(*PLAIN_KEYWORDS, ARMOR)

X = Amount("x", "X", "The mana that was paid as X.", needs="x")
_NO_LIMIT = Selector("no_limit", "", "Any at all.")
_BY_STAT = stat_filter(
    "stat_limit",
    Words("cost|mana cost", "ATK|attack", "HP|health", "remaining HP", default="cost"),
    Number(0, 99, X),
)
_COSTING = ("that|which cost[s]", "costing", "with [a] cost [of]")
_STAT_LIMIT = Selector(
    _BY_STAT.id,
    [
        *_BY_STAT.templates,
        *(f"{lead} {{n}} {mana} or {{bound}}" for lead in _COSTING for mana in ("mana", "✧")),
    ],
    _BY_STAT.meaning,
    stat=_BY_STAT.slots["stat"],
    n=_BY_STAT.slots["n"],
    bound=BOUND,
)
_STAT_EXACT = Selector(
    "stat_exact",
    [
        "with {stat} exactly {n}",
        "with [a] {stat} [of] [exactly] {n}",
        "with [exactly] {n} {stat}",
        "with [a] {stat} equal to {n}",
        *(f"{lead} [exactly] {{n}} [mana] [✧]" for lead in _COSTING[:2]),
    ],
    "By just that number.",
    stat=_BY_STAT.slots["stat"],
    n=_BY_STAT.slots["n"],
)
MARK = Words("a barrier|barrier|barriers", "rage|a rage token|rage tokens|any rage tokens")
_MARKED = Selector("marked", ["with {mark}", "that has {mark}"], "It has a barrier, or any rage.", mark=MARK)
_WITH = Selector("with", ["with {keyword}", "that has {keyword}"], "It has the keyword.", keyword=PLAIN)
_WITHOUT = Selector("without", "without {keyword}", "It lacks the keyword.", keyword=PLAIN)
_CARRYING = Selector(
    "carrying",
    ["with a Mutator", "with|that [has] [at least] a Mutator [attached] [on it]", "with Mutators"],
    "It is mutated.",
)
LIMIT = OneOf(_STAT_LIMIT, _WITH, _WITHOUT, _CARRYING, _STAT_EXACT, _MARKED, default=_NO_LIMIT)

MIDDLE = (
    "in the middle field|in the middle|in your Obelisk's field|in the field with your Obelisk"
    "|in the same field as your Obelisk|in the Obelisk's field|in the field with the enemy Obelisk"
    "|in the enemy Obelisk's field"
)
PYLON_FIELDS = (
    "in your Pylon's field|in the field with your Pylon|in the same field as your Pylon",
    "in the enemy Pylon's field|in your opponent's Pylon's field|in the field with the enemy Pylon"
    "|in the same field as the enemy Pylon",
)
_REACHES = (
    "here|in this field|on this field|in the same field|in the field|in the chosen field|from this field",
    "anywhere|on the board|in play",
    "everywhere|in all fields|in every field|in each field",
    "in any field|on any field|from any field",
    "in its field",
    "in a field|in one field|in target field|in a field of your choice",
    MIDDLE,
    "in the side fields|in side fields|in a side field|outside the middle field|outside your Obelisk's field",
    "in adjacent fields|in an adjacent field|from an adjacent field|in each adjacent field",
    "in other fields|in another field|in a different field|from another field|in the other fields",
    *PYLON_FIELDS,
)
UNITS = Group(
    Words("creature", "unit", "structure", default="unit"),
    before={
        "other": Words("other", "any", default="any"),
        "state": STATE,
        "type": TYPE,
        "side": Words("allied", "enemy", "either", default="either"),
    },
    after={
        "limit": LIMIT,
        "reach": Words(*_REACHES, default="here"),
    },
)
CONTROLLED = {**UNITS.slots, "reach": Words(*_REACHES, default="anywhere")}
"""The slots of what a player controls, which is in any field unless the card says otherwise."""
CARDS = Group(
    Words(
        *(
            f"{noun}|{noun} card" if noun != "card" else noun
            for noun in ("card", "creature", "Mutator", "Element", "Enchantment")
        )
    ),
    before={"type": TYPE},
    after={"limit": OneOf(_STAT_LIMIT, _WITH, _WITHOUT, _STAT_EXACT, default=_NO_LIMIT)},
)


def can_match(group: Term) -> str | None:
    """A structure can only be damaged or undamaged, and has no type, cost or ATK."""
    limit = group["limit"]
    if group["noun"] == "structure" and (
        group["state"] not in ("any", "damaged", "undamaged")
        or group["type"] != "any"
        or limit.id == "carrying"
        or limit.get("mark") == "rage"
        or limit.get("stat") in ("cost", "ATK")
    ):
        return "Only a creature is ready, exhausted, mutated or evolved, or has a type, a cost or ATK."
    if group.id == "each" and group["reach"] == "in any field":
        return "That could be all fields or one. Write 'everywhere', or leave it out for this field."
    return None


def can_be_ranked(group: Term) -> str | None:
    """A structure can only be damaged or undamaged, and has no type, cost or ATK."""
    if group["noun"] == "structure" and group["rank"] in ("cost", "ATK"):
        return "Only a creature has a cost or ATK."
    return can_match(group)


CHOSEN = ("one", "random", "extreme")
MANY = ("each", "several", "up_to")
THIS = Selector(
    "this",
    ["this", "itself"],
    "This creature, a Mutator's creature, or an Enchantment's Obelisk.",
    on=IN_PLAY,
)
IT = Selector(
    "it",
    ["it", "that creature|unit"],
    "The unit last chosen, or that the trigger is about; with neither, the one last named.",
    follows=(*CHOSEN, "attack", "sees_play", "this", "landmark", "summon", "recover", "deploy", "seek"),
)
_THEM = Selector("them", ["them", "those creatures|units"], "The last group of targets.", follows=MANY)
DEFENDER = Selector(
    "defender",
    ["the defender", "the attacked|defending creature|unit", "the target", "its target"],
    "The unit that it attacked.",
    under="attack",
)
_ATTACKER = Selector(
    "attacker",
    ["the attacker", "the attacking creature|unit"],
    "The creature that attacked.",
    under="attacked",
)
ONE = UNITS.selector("one", ["one|a|an {group}"], "A unit of your choice.", check=can_match)
EACH = UNITS.selector("each", "each|every {group}", "All such units.", check=can_match)
_SEVERAL = UNITS.selector(
    "several", "{n} {groups}", "So many different units of your choice.", check=can_match, n=Number(2, 4)
)
_UP_TO = UNITS.selector(
    "up_to", "up to {n} {groups}", "At most so many, of your choice.", check=can_match, n=Number(1, 4)
)
_RANDOM = UNITS.selector("random", "a random {group}", "One picked by chance.", check=can_match)
_RANKED = "with the {end} {rank}"
_EXTREME = UNITS.selector(
    "extreme",
    [
        f"the {{group}} {_RANKED}",
        f"the {UNITS.singular.replace('[{reach}]', _RANKED + ' {reach}')}",
        "the {end}-{rank} {group}",
    ],
    "You choose among those that are level.",
    check=can_be_ranked,
    end=Words("highest|most|greatest", "lowest|least"),
    rank=Words("cost|mana cost", "ATK|attack", "HP|health|maximum HP", "remaining HP"),
)
LANDMARK = Selector(
    "landmark",
    "{whose} {structure}",
    "That structure, in whatever field.",
    whose=WHOSE,
    structure=Words("Obelisk", "Pylon"),
)

_TARGETS = (THIS, IT, ONE, EACH, _THEM, DEFENDER, _ATTACKER, _SEVERAL, _UP_TO, _RANDOM, LANDMARK)
TARGET = OneOf(*_TARGETS, _EXTREME, default=THIS)
CHOICE = OneOf(ONE, _SEVERAL, _UP_TO, _RANDOM, _EXTREME)
SINGLE = OneOf(ONE, IT, DEFENDER, _ATTACKER, _RANDOM, _EXTREME)
"""One unit besides this."""
SHARERS = OneOf(EACH, _UP_TO)
SUBJECT = OneOf(THIS, IT, DEFENDER, _ATTACKER, LANDMARK)
"""One unit that is known without a choice."""
WATCHED = OneOf(THIS, ONE, LANDMARK)
BEARER = OneOf(THIS, EACH, LANDMARK, default=THIS)

_STAT = Words("ATK|attack", "HP|health|maximum HP", "remaining HP", "cost|mana cost")
PILE = Words("hand", "library", "discard pile|discard")
COUNTER = Label()
ITS_OWN = OneOf(THIS, Selector("it_or_this", "it", "`it`, or `this` if there is no `it`."), default=THIS)
READINGS = (
    UNITS.amount("count", "equal to the number of {groups}", "How many fit.", check=can_match),
    Amount(
        "stat",
        ["equal to the {stat} of {of}", "equal to {of}'s {stat}"],
        "A unit's number.",
        stat=_STAT,
        of=SUBJECT,
    ),
    Amount(
        "its_stat", "equal to its {stat}", "A number of `it`, or of `this` if there is no `it`.", stat=_STAT
    ),
    CARDS.amount(
        "held",
        "equal to the number of {groups} in {whose} {pile}",
        "How many cards there fit.",
        check=finds_cards,
        whose=WHOSE,
        pile=PILE,
    ),
    Amount("mutators", "equal to the number of Mutators on {of}", "How many it carries.", of=SUBJECT),
    Amount(
        "counters",
        [
            "equal to the number of {counter} counters on {of}",
            "equal to [the] [number of] {counter} counters",
        ],
        "How many it has of that name.",
        counter=COUNTER,
        of=ITS_OWN,
    ),
)
PER = OneOf(
    UNITS.amount(
        "per_unit", ["for each {group}", "per {group}"], "Times the units that fit.", check=can_match
    ),
    CARDS.amount(
        "per_card",
        "for each {group} in {whose} {pile}",
        "Times the cards there that fit.",
        check=finds_cards,
        whose=WHOSE,
        pile=PILE,
    ),
    Amount(
        "per_mutator",
        ["for each Mutator on {of}", "for each Mutator attached to {of}", "per Mutator on {of}"],
        "Times the Mutators that it carries. With no `it`, `it` is `this`.",
        of=OneOf(*ITS_OWN.phrases),
    ),
    Amount(
        "per_counter",
        [
            "for each {counter} counter on {of}",
            "for each {counter} counter",
            "per {counter} counter [on {of}]",
        ],
        "Times its counters of that name.",
        counter=COUNTER,
        of=ITS_OWN,
    ),
    default=Amount("once", "", "The number as it is written."),
)
CHANGE = Number(
    -30,
    30,
    Amount("plus_x", "+X", "In a token, X more.", needs="x"),
    Amount("minus_x", "-X", "In a token, X less.", needs="x"),
    default=0,
)

_NEXT_TURN = Duration(
    "next_turn",
    [
        "until your next turn",
        "until the start of your next turn",
        "until the end of your opponent's [next] turn",
    ],
    "It ends with your opponent's turn.",
)
TIMED = OneOf(END_OF_TURN, _NEXT_TURN)
DURATION = OneOf(
    END_OF_TURN, _NEXT_TURN, default=Duration("for_good", "permanently", "It has no end of its own.")
)
PLAYER = Words("you", "your opponent|the opponent|an opponent")
_DEEDS = ("attack", "move", "attack or move|move or attack", "un-exhaust|ready|be un-exhausted")
DEED = Words(*_DEEDS)
LASTING_DEED = Words(
    *_DEEDS,
    "attack creatures",
    "attack structures|attack Obelisks or Pylons",
    "be healed|heal",
    "be mutated|have Mutators played on it",
)
BONUS = Number(-30, 30, default=0)
LOST = Words(
    *("|".join(keyword.templates) for keyword in PLAIN_KEYWORDS),
    "Armor|all Armor|its Armor",
    "all keywords|all its keywords|all of its keywords|its keywords|all their keywords|their keywords",
)
SILENCE = Words(
    "triggers|triggered abilities|triggered effects", "Actives|active abilities", "abilities|text|effects"
)
HARM = Words(
    "targeted by enemy effects|targeted by enemy abilities|targeted by your opponent's effects"
    "|chosen by enemy effects",
    "damaged|dealt damage",
    "damaged by effects|damaged by abilities|damaged by card effects|damaged except by attacks",
)
VICTIM = OneOf(
    Amount(
        "victim",
        UNITS.templates(["one|a|an {group}", "{groups}"]),
        "Only when it strikes such a unit.",
        check=can_match,
        **CONTROLLED,
    ),
    default=Amount("any_victim", "", "Whatever it strikes."),
)


def with_symbol(*templates: str) -> list[str]:
    """Each template, and the same with the symbol for the word."""
    return [form for template in templates for form in (template, template.replace("mana", "✧"))]


def with_stats(*templates: str) -> list[str]:
    """Each template with each way to write `{stats}`."""
    forms = ("{atk}/{hp}", "{atk} ATK|attack", "{hp} HP|health", "{atk} ATK|attack and {hp} HP|health")
    return [template.replace("{stats}", form) for template in templates for form in forms]


def with_cards(*templates: str) -> list[str]:
    """Each template with each way to write `{cards}`: "2 creatures", or "a creature"."""
    forms = ("{n} {groups}", "a {group}")
    return CARDS.templates([template.replace("{cards}", form) for template in templates for form in forms])
