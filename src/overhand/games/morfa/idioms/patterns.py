"""The card types and regular expressions that several idioms share."""

from overhand.games.morfa.keywords import PLAIN_KEYWORDS

CREATURE = ("Creature",)
MUTATOR = ("Mutator",)
ELEMENT = ("Element",)
ENCHANTMENT = ("Enchantment",)
MANA = r" ?(?:✧|mana)"
KEYWORD = "|".join(keyword.outline for keyword in PLAIN_KEYWORDS)
THIS = r"(?:this(?: creature| unit| card)?|{name})"
THIS_UNIT = r"this(?: creature| unit)?"
ENTERS = r"(?:enters?(?: play| the field)?|comes? into play)"
END = r"(?=\.|$)"
ONE_EFFECT = r"(?:(?! and | then )[^.,:;])+"
NO_OTHER = (
    r"(?:(?!\b(?:an?|one|each|all|another|other|target|the \w+er|enem\w+|all(?:y|ies|ied)|cards?|attacks?)\b"
    r"(?! (?:barrier|rage|or move|[+-])|\.)).)*?"
)
"""Text that names nothing but the card itself."""
