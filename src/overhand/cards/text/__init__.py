"""Card text to keywords and abilities.

`layout` cuts text into sentences, `sentences` finds each one's readings, `series` its runs of effects,
and `matching` its phrases, by the `wordings` that `english` allows. `reader` picks the one reading, and
`refusals` says why there is none.
"""

from overhand.cards.text.reader import TextReader

__all__ = ["TextReader"]
