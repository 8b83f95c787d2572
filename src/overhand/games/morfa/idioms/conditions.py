"""Idioms for conditions, and for what happens otherwise."""

import re
from re import Match

from overhand.cards.idioms import LAST_OF_ABILITY, NUMBER, SENTENCE, Idiom
from overhand.games.morfa.idioms.patterns import MANA, ONE_EFFECT


def _other_amount(found: Match[str]) -> str:
    """The same effect twice, the first time with the other amount."""
    verb, usual, rest, condition, other = found.group("verb", "usual", "rest", "condition", "other")
    target = re.search(r"(?i)(?<=^ damage to )(?:an?|one|target|another) .+", rest)
    choice = f"choose {target[0]}. " if target else ""
    rest = f"{rest[: target.start()]}it" if target else rest
    return f"{choice}If {condition}, {verb} {other}{rest}. If not, {verb} {usual}{rest}"


def _lead(found: Match[str]) -> str:
    return f"you have {'fewer' if found[1].lower() == 'more' else 'more'} {found[2]} than your opponent"


CONDITIONS = (
    Idiom(
        "Played: if your opponent has more mana than you, draw a card.",
        r"\b(?:your|the) opponent (?:has|controls) (more|fewer|less) "
        r"(mana|✧|creatures|cards in (?:their )?hand) than you(?: do| have)?",
        _lead,
    ),
    Idiom(
        "Played: if you have no quick tokens, draw a card.",
        r"\b(have|has) no (quick (?:action )?tokens)(, gain (?:one|1)(?=\.|$))?",
        lambda found: f"{found[1]} 0 or less {found[2]}" + ", gain a quick token" * bool(found[3]),
    ),
    Idiom(
        "Played: gain 1✧, or 3✧ if your hand is empty.",
        rf"(?:^|(?<=: ))(deal|draw|gain) ({ONE_EFFECT}),? or ({NUMBER})(?:{MANA}| cards| damage)? "
        rf"(?:instead )?if ([^.,]+){LAST_OF_ABILITY}",
        r"\1 \2. If \4, \1 \3 instead",
    ),
    Idiom(
        "Played: if your hand is empty, draw a card. Otherwise, gain 1✧.",
        rf"{SENTENCE}otherwise,? ",
        "If not, ",
    ),
    Idiom(
        "Played: you may pay 1✧. If you do, draw a card. If you don't, exhaust this.",
        r"(\bif you do, [^.]+\.) if you (?:don't|do not),",
        r"\1 If not,",
    ),
    Idiom(
        "Played: deal 2 damage to an enemy. If it is Yin, deal 4 instead.",
        rf"(?:^|(?<=: )|(?<=^Swift\. ))(?P<verb>deal|draw|gain) (?P<usual>an?\b|{NUMBER})"
        r"(?P<rest>(?: damage to| cards?| ?✧| mana)(?:(?! and | then )[^.,:;])*)\. if (?P<condition>[^.,]+), "
        rf"(?P=verb) (?P<other>{NUMBER})(?: damage(?: to it)?| cards?|{MANA})? instead{LAST_OF_ABILITY}",
        _other_amount,
    ),
    Idiom(
        "While your library is empty, this has Rush.",
        r"\byour (library|discard pile|discard) is empty|\b(?:you have|there are) no cards in your "
        r"(library|discard)",
        r"there are 0 or less cards in your \1\2",
    ),
    Idiom(
        "While you have an Element in your hand, this has Rush.",
        r"\b(?:you have|there is) an? ((?:yin |yang |void )?"
        r"(?:creature|Mutator|Element|Enchantment))(?: card)? "
        r"in (?:your )?(?=hand|library|discard)",
        r"there are 1 or more \1s in your ",
    ),
)
