"""What a Morfa card sheet and deck list may say."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from overhand.cards import (
    Amount,
    Card,
    CardFormat,
    CardName,
    CardType,
    Column,
    Condition,
    Cost,
    DeckRules,
    Fault,
    Keyword,
    ListOf,
    Number,
    OneOf,
    Section,
    Selector,
    Trigger,
    Verb,
    Vocabulary,
    Words,
)

SAL = "Sal"
MAX_ELEMENTS = 15
"""Besides Sal."""
STRUCTURES = ("Obelisk", "Pylon")

_BODIES = ("Creature", "Mutator")
_LASTING = (*_BODIES, "Enchantment")

PLAIN_KEYWORDS = (
    Keyword("frontline", "Frontline", "Attackers in its field must attack it first.", on=_LASTING),
    Keyword("trickster", "Trickster", "Only Tricksters attack it while it has other allies.", on=_BODIES),
    Keyword("source", "Source", "It can exhaust to pay Sal or a symbol of its own cost.", on=_BODIES),
    Keyword("leader", "Leader", "Allies can be played into its field.", on=_BODIES),
    Keyword("servant", "Servant", "It can exhaust in place of an ally in its field.", on=_BODIES),
    Keyword("manaless", "Manaless", "Rally pays nothing for it.", on=_BODIES),
    Keyword("tireless", "Tireless", "It never exhausts.", on=_BODIES),
    Keyword("tough", "Tough", "One hit cannot take it from 2 or more HP to below 1.", on=_LASTING),
    Keyword("counter_attack", "Counter-attack", "If ready, it strikes back when attacked.", on=_BODIES),
    Keyword("thorns", "Thorns", "Its attacker takes the damage that it dealt.", on=_LASTING),
    Keyword("draining", "Draining", "What it attacks exhausts.", on=_BODIES),
    Keyword("ranged", "Ranged", "It ignores Frontline, and a reply that is not Ranged.", on=_LASTING),
    Keyword("vampirism", "Vampirism", "It heals by the HP that its attacks take.", on=_BODIES),
    Keyword("immortal", "Immortal", "When defeated it goes back to the hand.", on=_BODIES),
    Keyword("rush", "Rush", "It can be commanded for free when it is played.", on=_BODIES),
)
"""The keywords that a unit either has or lacks, in the order of the engine's bits."""

_ARMOR = Keyword("armor", "Armor {n}", "It takes n less damage, but at least 1.", on=_LASTING, n=Number(1, 9))
_REACH = Words("here", "anywhere", "everywhere", default="here")

_OTHER_KEYWORDS = (
    Keyword(
        "evolve",
        ["Evolve", "Evolve a {type} creature"],
        "It is played on top of an allied creature.",
        on="Creature",
        type=Words("Yin", "Yang", "Void", "any", default="any"),
    ),
    Keyword(
        "stats",
        "{atk}/{hp}",
        "It changes its creature's ATK and HP.",
        on="Mutator",
        atk=Number(-30, 30),
        hp=Number(-30, 30),
    ),
    Keyword("fortify", "Fortify {n}", "Your Obelisk has n more HP.", on="Enchantment", n=Number(1, 30)),
    Keyword(
        "aura_stats",
        "Allied creatures [{reach}] get {atk}/{hp}",
        "Your creatures have more ATK and HP.",
        on="Enchantment",
        reach=_REACH,
        atk=Number(0, 9, signed=True),
        hp=Number(0, 9, signed=True),
    ),
    Keyword(
        "aura_keyword",
        "Allied creatures [{reach}] have {keyword}",
        "Your creatures have a keyword.",
        on="Enchantment",
        reach=_REACH,
        keyword=OneOf(*PLAIN_KEYWORDS, _ARMOR),
    ),
    Keyword("swift", "Swift", "Playing it is a Swift action."),
    Keyword("non_stacking", "Non-stacking", "A creature can have only one of it.", on="Mutator"),
    Keyword("unique", "Unique", "A deck can have only one of it."),
)

_TRIGGERS = (
    Trigger("played", "Played", "When it is played."),
    Trigger("attack", "Attack", "When it attacks or counter-attacks.", on=_BODIES),
    Trigger("kill", "Kill", "When it defeats another unit.", on=_BODIES),
    Trigger("defeat", "Defeat", "When it is defeated.", on=_BODIES),
    Trigger("exhaust", "Exhausted|Exhaust", "When it goes from ready to exhausted.", on=_BODIES),
    Trigger("move", "Move", "When it moves or advances.", on=_BODIES),
    Trigger("rally", "Rally", "When you rally.", on="Enchantment"),
    Trigger("active", "", "When you command it to, and pay the costs.", on=_BODIES),
)
"""Events and observations show a trigger's place in this list, so a new one goes last."""

_COSTS = (
    Cost("swift", "Swift", "Using the Active is a Swift action."),
    Cost("tap", ["Tap", "⤥", "Exhaust"], "The creature exhausts. Alone, Exhaust is the trigger."),
    Cost("mana", ["{n} mana", "{n} ✧"], "Pay n mana.", n=Number(1, 30)),
    Cost("x", ["X mana", "X ✧"], "Pay any amount of mana, from 1 up."),
)

_X = Amount("x", "X", "The mana that was paid as X.", needs="x")
_CHANGE = Number(
    -30,
    30,
    Amount("plus_x", "+X", "In a token, X more.", needs="x"),
    Amount("minus_x", "-X", "In a token, X less.", needs="x"),
)


def _group(id: str, article: str, meaning: str) -> Selector:
    return Selector(
        id,
        article + " [{which}] [{side}] {noun} [{reach}]",
        meaning,
        which=Words("any", "other", "damaged", "ready", "exhausted", "Yin", "Yang", "Void", default="any"),
        side=Words("allied", "enemy", "either", default="either"),
        noun=Words("creature", "unit", "structure"),
        reach=_REACH,
    )


_ONE = _group("one", "one|a|an", "A unit of your choice.")
_TARGET = OneOf(
    Selector(
        "this", "this", "This creature, a Mutator's creature, or an Enchantment's Obelisk.", on=_LASTING
    ),
    Selector("it", "it", "The unit last chosen, or before that the one attacked."),
    _ONE,
    _group("each", "each|every", "All such units."),
)
CREATURE_TARGET = OneOf(*_TARGET.phrases)
"""The target of a verb that leaves structures out, whatever the card says (effect.targets)."""

_CONDITIONS = (
    Condition("there_is", "there is {target}", "Some unit fits.", target=OneOf(_ONE)),
    Condition(
        "pylon_fallen", "{whose} Pylon has fallen", "That Pylon is gone.", whose=Words("your", "the enemy")
    ),
)

_VERBS = (
    Verb("damage", "deal {n} damage to {target}", "Damage it.", n=Number(1, 30, _X), target=_TARGET),
    Verb("heal", "heal {target} for {n}", "Remove n damage.", n=Number(1, 30, _X), target=_TARGET),
    Verb("full_heal", "fully heal {target}", "Remove all damage.", target=_TARGET),
    Verb(
        "token",
        "give {target} a {atk}/{hp} token",
        "Change its ATK and HP with a power token.",
        target=_TARGET,
        atk=_CHANGE,
        hp=_CHANGE,
    ),
    Verb("barrier", "give {target} a barrier", "It ignores the next damage.", target=_TARGET),
    Verb(
        "rage",
        "give {target} {n} rage",
        "A creature's next attack deals n more.",
        target=CREATURE_TARGET,
        n=Number(1, 30, _X),
    ),
    Verb("exhaust", "exhaust {target}", "Exhaust a creature.", target=CREATURE_TARGET),
    Verb("ready", "ready|un-exhaust {target}", "Ready a creature, for no mana.", target=CREATURE_TARGET),
    Verb("return", "return {target} to hand", "A creature goes to its owner's hand.", target=CREATURE_TARGET),
    Verb(
        "shelve",
        "return {target} to the library",
        "A creature goes to its owner's library.",
        target=CREATURE_TARGET,
    ),
    Verb("defeat", "defeat {target}", "Defeat a creature, whatever its HP.", target=CREATURE_TARGET),
    Verb("draw", ["draw {n} card[s]", "draw a card"], "Draw from your deck.", n=Number(1, 9, _X, default=1)),
    Verb("mana", ["gain {n} mana", "gain {n} ✧"], "Gain mana.", n=Number(1, 30, _X)),
    Verb(
        "seek",
        "seek one|a|an {type}",
        "Take a card of your choice from your deck.",
        type=Words("card", "creature", "Mutator", "Element", "Enchantment"),
    ),
    Verb("library_draw", "draw from your library", "Take a card of your choice from your library."),
    Verb("stock", "put a card from your hand into your library", "Refill your library."),
)

VOCABULARY = Vocabulary(
    *PLAIN_KEYWORDS, _ARMOR, *_OTHER_KEYWORDS, *_TRIGGERS, *_COSTS, *_CONDITIONS, *_VERBS, paid="active"
)


def _check_card(card: Card) -> Iterator[Fault]:
    if card.name in STRUCTURES:
        yield Fault(f"{card.name!r} is the name of a structure.", column="name")
    if card.name == SAL and card.type != "Element":
        yield Fault(f"{SAL!r} must be an Element.", column="type")
    if len(card.triggered("active")) > 1:
        yield Fault("A card has at most one Active.")


def _check_set(cards: Sequence[Card]) -> Iterator[Fault]:
    elements = [card for card in cards if card.type == "Element" and card.name != SAL]
    if len(elements) > MAX_ELEMENTS:
        message = f"A set has at most {MAX_ELEMENTS} Elements besides {SAL}."
        yield Fault(message, column="type", card=elements[MAX_ELEMENTS])


def _copies(card: Card) -> int:
    if card.type == "Enchantment" or card.keyword("unique"):
        return 1
    return 6 if card.type == "Element" else 3


FORMAT = CardFormat(
    data=Path(__file__).parent / "data",
    default_decks=("cinder", "loam"),
    types=[
        CardType("Creature", "Fights in the fields."),
        CardType(
            "Mutator",
            "Attaches to a creature, and gives it its text.",
            attached=True,
            this=("this creature",),
        ),
        CardType("Element", "Pays for the symbol of its name, or is played for its text.", implied="played"),
        CardType("Enchantment", "Attaches to your Obelisk for good.", attached=True),
    ],
    columns=[
        Column("cost", Number(0, 30), "Mana to play it.", aliases=("mana",)),
        Column("elements", ListOf(CardName("Element"), most=4), "The symbols of its elemental cost."),
        Column("atk", Number(0, 99), "The damage that it deals.", on="Creature", aliases=("attack",)),
        Column("hp", Number(1, 99), "The damage that defeats it.", on="Creature", aliases=("health",)),
    ],
    vocabulary=VOCABULARY,
    deck_rules=DeckRules(
        [Section("main", 54, 114), Section("library", 6, 6)], copies=_copies, share={"Creature": 0.5}
    ),
    max_cards=1000,
    rule_names=(SAL, *STRUCTURES),
    check_card=_check_card,
    check_set=_check_set,
)
