"""The words that mean the same on any card."""

from enum import IntEnum

from overhand.cards.templates import TOKEN


class Plural(IntEnum):
    """Whether the noun that is still to come is in the plural, though its template has the singular."""

    NO = 0
    MAY = 1
    MUST = 2


def words_of(text: str) -> tuple[str, ...]:
    return tuple(TOKEN.findall(text.casefold()))


def _among(*groups: str) -> dict[str, list[str]]:
    return {word: group.split("|") for group in groups for word in group.split("|")}


_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
NUMBERS = {
    word: number for number, word in enumerate(f"{_UNITS} sixteen seventeen eighteen nineteen twenty".split())
} | {"thirty": 30}

ARTICLES = ("a", "an", "one")
EVERY = ("each", "every")
GETS = ("get", "gets", "gain", "gains", "receive", "receives")
HAS = ("has", "have")
OPENERS = ("when", "whenever", "at", "after", "before", "each", "every", "on", "upon", "during", "once")
"""A trigger that starts with one of these can end in a comma."""
DETERMINERS: tuple[str, ...] = (
    *ARTICLES,
    *EVERY,
    "another",
    "all",
    "target",
    "enemy",
    "ally",
    "enemies",
    "allies",
)
DETERMINERS += ("the", "that", "your", "up", "other")
"""Words that show that a sentence has named something, which a later "it" could mean."""

SAME = _among(
    "when|whenever|each time|every time",
    "start|beginning",
    "cannot|can't|can not",
    "isn't|is not",
    "don't|do not",
    "while|as long as|for as long as|so long as",
    "less|fewer",
    "neighboring|neighbouring",
    "armor|armour",
    "additional|extra",
    "damage|dmg",
    "into|to",
) | {
    "a": ["an", "one", "1", "a single"],
    "an": ["a", "one", "1", "a single"],
    "one": ["a", "an", "1", "a single"],
    "each": ["every"],
    "every": ["each"],
    "another": ["an other", "a different"],
    "other": ["other target"],
    "give": ["grant"],
    "allied": ["friendly", "ally", "your", "your own"],
    "friendly": ["allied", "ally", "your", "your own"],
    "enemy": ["opposing", "hostile", "your opponent's", "opponent's"],
    "opponent": ["enemy player"],
    "the": [""],
    "to": [],
}
"""What a card may say where a template has the word."""

AGREEING = _among(
    "is|are",
    "was|were",
    "has|have",
    "does|do",
    "dies|die",
    *(
        f"{verb}|{verb}s"
        for verb in (
            *("attack", "become", "cost", "deal", "discard", "draw", "enter", "heal", "leave", "lose"),
            *("move", "recover", "return", "take"),
        )
    ),
)
"""Verbs that agree with a subject before them."""

SIDE_AFTER = {
    "allied": ("you control", "that you control", "of yours"),
    "enemy": ("your opponent controls", "an opponent controls", "you don't control", "you do not control"),
}
SIDE_AS_NOUN = {"allied": ("ally",), "enemy": ("enemy",)}

CLAUSES = {
    "played": ("when [this is] played", "when you play this", "on play"),
    "attack": ("when this attacks", "on attack"),
    "move": ("when this moves", "on move"),
    "defeat": ("when [this is] defeated", "when this dies", "on defeat|death"),
    "kill": ("when this defeats|kills a|another unit", "on kill"),
    "rally": ("when you rally",),
    "exhausted": ("when this is|becomes exhausted", "when this exhausts"),
    "arrival": ("when this arrives", "when this enters play", "when this comes into play", "on arrival"),
    "upkeep": ("at|during|on your upkeep", "at the start of your upkeep"),
}
"""A trigger's label as a clause, for the labels that mean the same in every game."""

RULE_WORDS = frozenset(
    (
        *OPENERS,
        *("if", "while", "unless", "until", "only", "except", "instead", "also", "then", "per", "twice"),
        *("turn", "round", "game", "may", "must", "but", "additionally", "first", "next", "can't", "cannot"),
    )
)
"""Words that make a rule of a name or a remark."""
TIMINGS = frozenset(
    (
        *("passive", "trigger", "triggered", "reaction", "response", "instant", "aura", "ongoing", "upgrade"),
        *("death", "deathrattle", "battlecry", "enter", "entry", "vanquished", "defeated", "destroyed"),
        *("sacrifice", "discard", "played", "attacked", "you", "your", "this"),
        *("deal", "give", "gain", "gains", "get", "gets", "has", "have", "pay"),
    )
)
"""Words before a colon that say when, for whom or at what price, so that they are no mere name."""

MECHANICS = {
    "may": "an effect that a player may decline",
    "choose": "a choice of that kind",
    "until": "an effect that ends at a set time",
    "random": "a random target",
    "instead": "one effect in place of another",
    "otherwise": "'otherwise' (write a second sentence with the opposite condition)",
    "unless": "'unless' (write the opposite condition with 'if')",
    "equal": "an amount that is read from the table",
    "divided": "dividing an amount among targets",
    "split": "dividing an amount among targets",
    "summon": "summoning",
    "copy": "copying",
    "negate": "negating",
    "swap": "swapping",
    "double": "doubling",
}
"""What a word asks for. A game whose templates never use the word lacks that."""
