"""The ways to say what is done with the top cards of a deck."""

import re

from overhand.cards.idioms import NUMBER, Idiom

_THEN = r"(?:[.,;] (?:and |then |and then )?| and (?:then )?| then )"
_OF_THEM = r"(?: (?:from )?among them| of them| from them| of those cards)?"
_TAKE = (
    rf"(?:(?:you may )?(?:(?:put|add|take) (?P<card>(?:up to )?(?:an?|one|1)\b[\w ]*?){_OF_THEM}"
    r" (?:into|in|to)"
    rf"|(?P<how>reveal|choose) (?P<chosen>(?:an?|one|1)\b[\w ]*?){_OF_THEM}"
    r"(?:,| and| to) (?:put|add)(?: it)? (?:in)?to) your hand"
    rf"|(?:you may )?(?:take|keep) (?P<taken>(?:an?|one|1)\b[\w ]*?){_OF_THEM})"
)
_REST = r"the (?:rest|others?|remaining cards?)"
_PUT_AWAY = (
    rf"(?:(?:put |place )?{_REST} (?:go |goes )?(?P<bottom>(?:on|at|to) the bottom)(?: of your deck)?"
    r"(?: in (?:any|a random) order)?"
    rf"|(?:send |put )?{_REST} (?:go |goes )?(?:in)?to (?:the|your) (?P<beyond>Beyond)(?: Zone)?"
    rf"|(?P<discard>discard|vanquish) {_REST}"
    rf"|shuffle {_REST}(?: back)?(?: into your deck)?|shuffle(?: your deck)?)"
)


def _dig(found: re.Match[str]) -> str:
    card = (found["card"] or found["chosen"] or found["taken"]).removeprefix("up to ")
    shown = "reveal" in (found["verb"].lower(), (found["how"] or "").lower())
    gone = found["beyond"] or found["discard"]
    rest = "on the bottom" if found["bottom"] else "into the Beyond" if gone else "back"
    return (
        f"look at the top {found['n']} cards of your deck, put {'a card' if card in ('one', '1') else card} "
        f"of them into your hand{' face up' * shown} and the rest {rest}"
    )


DIGGING = (
    Idiom(
        "Look at the top three cards of your Deck. Put one into your Hand and shuffle the rest back.",
        rf"\b(?P<verb>look at|reveal) the top (?P<n>{NUMBER}) cards of your deck"
        rf"{_THEN}{_TAKE}{_THEN}{_PUT_AWAY}",
        _dig,
    ),
)
