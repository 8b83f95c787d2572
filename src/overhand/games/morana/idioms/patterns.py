"""Regular expressions that several idioms share."""

from overhand.cards.text.english import NUMBERS

N = rf"(?:\d+|{'|'.join(NUMBERS)})\b"
WORDS = r"(?:(?!\b(?:and|then|if)\b)[^.,:;])+?"
"""Part of one clause."""
START = r"(?:^|(?<=[.:,;] )|(?<=then )|(?<=and )|(?<=may ))"
END = r"(?=$|[.,;]| (?:and|then|or|if|instead)\b)"
SENTENCE, STOP = r"(?:^|(?<=[.:] ))", r"(?=\.|$)"
BAND = r"\b((?:Omen|Reborn)(?::| -) )"
ORDER = r"(?:draw|gain|give|send|move|return|summon|discard|banish|Clash|Reborn)\b"
NAV = r"(?:from|in) (?:your |the enemy |your opponent's )?Nav"
LIMIT = (
    rf"(?:with|costing|that costs?) (?:a )?(?:Power |cost )?(?:of )?{N} "
    r"(?:Power |Embers? )?or \w+(?: Power)?"
)
ONCE = r"once (?:per|each|a) turn"
A_DECK = "20"
HOW_MANY = rf"(?:(?:{N}|no|an?|another|other|at least|at most|or|more|fewer|less|than|exactly) )*"
