"""Idioms for what players do with their Slava and their piles, and words that add nothing."""

import re

from overhand.cards.idioms import Idiom
from overhand.games.morana.idioms.patterns import (
    A_DECK,
    BAND,
    END,
    LIMIT,
    NAV,
    SENTENCE,
    START,
    STOP,
    WORDS,
    N,
)

_CARDS = rf"(?:an?|{N}) (?:card|Charm|Spirit)s?(?: {LIMIT})?"


def _whoever_draws(found: re.Match[str]) -> str:
    opposite = "more" if found[1].lower() == "less" else "less"
    yours = f"If you have {found[1]} Slava, draw {found[2]}"
    return f"{yours}. If you have {opposite} Slava, your opponent draws {found[2]}"


def _looking(found: re.Match[str]) -> str:
    many = "up to " * bool(found["may"]) + re.sub(r"(?i)^an?$", "1", found["n"])
    rest = " leaving the rest on the bottom" * bool(found["bottom"])
    return f"take {many}{found['what'] or ' cards'} from {found['top']}{rest}"


FILLERS = (
    Idiom("Omen: Draw a card, and also gain 1 Slava.", r"(?<!may )\balso ", ""),
    Idiom(
        "Invocation 2 (once per game): Draw a card.",
        r"(Invocation[^:.]*?)(?: \(once per game\)|, once per game)",
        r"\1",
    ),
    Idiom("Invocation 2: Once per game, draw a card.", r"(Invocation[^:.]*: )once per game, ", r"\1"),
    Idiom(
        "Invocation (2): Draw a card.",
        rf"(Invocation(?::| -)? )\(?({N})(?: Embers?)?\)?(?=:| -)",
        r"Invocation \2",
    ),
    Idiom("Omen (when revealed): Draw a card.", r"Omen \((?:when revealed|on reveal)\)", "Omen"),
    Idiom("Omen: Give two allies +1 Power each.", rf"(Power) each{END}", r"\1"),
    Idiom(
        "Omen: Your opponent discards a card of their choice.",
        r"(discards \w+ cards?) of their choice",
        r"\1",
    ),
    Idiom(
        "Omen: Discard a card from your hand.",
        r"(discard \w+ cards?) (?:of your choice|from your hand)",
        r"\1",
    ),
    Idiom(
        "Omen: Your opponent discards a card from their hand.",
        r"(discards \w+ (?:random )?cards?) from their hand",
        r"\1",
    ),
    Idiom("Omen: Return a Spirit card from your Nav to your hand.", r"\b(Spirit|Charm) card(s?)\b", r"\1\2"),
    Idiom(
        "Omen: Gain +2 Power for the rest of the turn.", r"\bfor the rest of (?:the|this) turn", "this turn"
    ),
    Idiom("Omen: Gain +2 Power this turn only.", r"\bfor this turn\b|\bthis turn only\b", "this turn"),
    Idiom(
        "Omen: Each Spirit here gets +1 Power, including yours.",
        r"(\b(?:all|each|every) (?:other )?Spirits?\b[^.,(]*?)"
        r"(?:, (?:yours included|including (?:yours|your own)),?"
        r"| \((?:yours included|including (?:yours|your own))\))",
        r"\1",
    ),
    Idiom("Omen: Gain +2 Power for the rest of the game.", r"\bfor the rest of the game", "permanently"),
)

PLAYERS = (
    Idiom(
        "Omen: Target opponent draws a card.",
        rf"\b(?:the|an|each|target) opponent\b|{START}opponent\b",
        "your opponent",
    ),
    Idiom(
        "Omen: Each player discards a card.",
        rf"{START}(?:each player|both players) (discard|gain|lose)s? ({WORDS} (?:cards?|Slava)|\w+ card)",
        r"\1 \2, then your opponent \1s \2",
    ),
    Idiom("Omen: Each player draws a card.", r"(each player|both players) (draws?) a card", r"\1 \2 1 card"),
    Idiom(
        "Omen: Send an enemy to Nav. Its owner draws a card.",
        r"(\ban enemy [^.]*\.) its (?:owner|controller) ",
        r"\1 If you do, your opponent ",
    ),
    Idiom("Omen: Score 1 Slava.", rf"{START}(?:you )?score (?=\+?{N})|{START}(?=\+\d+ Slava)", "gain "),
    Idiom("Omen: Draw 2.", rf"\b(draws?|discards?) ({N}){END}", r"\1 \2 cards"),
    Idiom("Omen: Discard your hand.", r"\bdiscard your (?:whole |entire )?hand", f"discard {A_DECK} cards"),
    Idiom(
        "Omen: Your opponent discards their hand.",
        r"\bdiscards their (?:whole |entire )?hand",
        f"discards {A_DECK} cards",
    ),
    Idiom(
        "Vigil: Draw an extra card each turn.",
        rf"(Vigil: )(?:you )?draw (?:an|one|1) (?:extra|additional) card (?:each|every) turn{STOP}",
        r"\1at the start of each turn, draw a card",
    ),
    Idiom(
        "Vigil: Charms cost you 1 less.", r"\b(Charms|Spirits) (?:cost you|you play cost)\b", r"your \1 cost"
    ),
    Idiom(
        "Omen: Gain 1 Slava and Initiative.",
        r"\b((?:gain|and) \w+ Slava and) (?=(?:the )?Initiative)",
        r"\1 gain ",
    ),
    Idiom("Omen: Gain Initiative and 1 Slava.", r"\b(Initiative and) (?=\w+ Slava)", r"\1 gain "),
    Idiom(
        "Vigil: This costs 1 less if you have less Slava.",
        r"Vigil: (?=(?:this (?:Spirit )?)?costs \w+ (?:Embers? )?less)",
        "",
    ),
    Idiom(
        "Its Reborn costs 1 less.",
        r"\b(?:this's|its) Reborn (?:costs|cost is) (\w+ less)",
        r"this costs \1 to Reborn",
    ),
    Idiom(
        "If you have less Slava, this costs 1 less.",
        rf"{SENTENCE}if ([^.,]+), (this (?:\w+ )?costs {WORDS}){STOP}",
        r"\2 if \1",
    ),
    Idiom(
        "Vigil: You may Reborn three Spirits each turn.",
        r"\bmay Reborn (?:up to )?(?:3|three) Spirits (?:each|per) turn(?: instead of \w+)?",
        "may Reborn 1 additional Spirit each turn",
    ),
    Idiom(
        "Vigil: Spirits in your Nav cost 1 less to Reborn.",
        r"\bSpirits in your Nav cost",
        "your Spirits in Nav cost",
    ),
    Idiom(
        "Omen: The player with less Slava draws a card.",
        rf"{SENTENCE}(?<!one: )the player with (less|more) Slava draws (\w+ cards?){STOP}",
        _whoever_draws,
    ),
    Idiom(
        "Omen: Nobody scores this Site this turn.",
        rf"{START}(?!nobody scores here)(?:(?:nobody|no one|neither player) scores (?:this Site|here)|"
        r"this Site (?:doesn't|does not) score) this turn",
        "nobody scores here this turn",
    ),
)

PILES = (
    Idiom(
        "Omen: Return target Spirit from your Nav to your hand.",
        rf"\b(?:target|a friendly|an? allied) (Spirit {NAV})",
        r"a \1",
    ),
    Idiom(
        "Omen: Banish an enemy Spirit from Nav.",
        r"\ban enemy Spirit (from|in) (?:their |your opponent's )?Nav",
        r"a Spirit \1 the enemy Nav",
    ),
    # The Spirit that speaks is in play, so every Spirit in Nav is another.
    Idiom(
        "Omen: Return another Spirit from your Nav to your hand.",
        rf"{BAND}((?:you may )?\w+ )another (Spirit (?:{LIMIT} )?{NAV})",
        r"\1\2a \3",
    ),
    Idiom(
        "Omen: Gain +1 Power for each other Spirit in your Nav.",
        rf"{BAND}((?:(?!\bto Nav\b)[^.:])* for each )other (?=Spirit in your Nav)",
        r"\1\2",
    ),
    Idiom(
        "Omen: Look at your opponent's hand and choose a Charm from it. They discard it.",
        r"\b(?:(?:look at|reveal) your opponent's hand|your opponent reveals their hand)(?:,? and|, then|\.) "
        rf"(?:(?:you )?choose (?P<chosen>{_CARDS})(?: from it| in it)?"
        r"(?: for them to discard|(?:[.;,]| and) (?:they discard|your opponent discards|discard) "
        rf"(?:it|them|that card))|discard (?P<taken>{_CARDS}) from it)",
        r"choose \g<chosen>\g<taken> for your opponent to discard",
    ),
    Idiom(
        "Omen: Return a Spirit from your Nav with cost 2 or less to your hand.",
        rf"(Spirits?) ({NAV}) ({LIMIT})",
        r"\1 \3 \2",
    ),
    Idiom(
        "Omen: Choose a Spirit in your Nav and return it to your hand.",
        rf"\bchoose (an? Spirit(?: {LIMIT})?) ({NAV})(?: and|\.|, then) (return|put|banish|Reborn) it",
        r"\3 \1 \2",
    ),
    Idiom(
        "Omen: Search your deck for a Charm and put it into your hand.",
        rf"\b(search your deck for {WORDS})(?:, reveal it,?)?(?:,? and|,|\.) "
        r"(?:put|add) (?:it|them) (?:in|into|to) your hand"
        r"(?:(?:, then| and|\. then|\.) shuffle(?: your deck)?)?",
        r"\1",
    ),
    Idiom(
        "Omen: Draw a Charm from your deck.",
        rf"\bdraw (an?|one|two|2) (?:random )?((?:Spirit|Charm)s?(?: {LIMIT})?)(?: from your deck)?",
        r"search your deck for \1 random \2",
    ),
    Idiom("Omen: Remove an enemy from the game.", rf"\bremove ({WORDS}) from the game", r"banish \1"),
    Idiom(
        "Omen: Banish all Spirits from the enemy Nav.",
        rf"\b(return|banish|put) (?:all|each|every) Spirits? (?=(?:{LIMIT} )?{NAV})",
        rf"\1 {A_DECK} Spirits ",
    ),
    Idiom(
        "Omen: Banish any number of Spirits from your Nav.",
        rf"\bany number of (?=Spirits (?:{LIMIT} )?{NAV})",
        f"up to {A_DECK} ",
    ),
    Idiom(
        "Omen: Look at the top 3 cards of your deck. Put one into your hand and the rest on the bottom.",
        rf"\b(?:look at|reveal) (?P<top>the top {N} cards of your deck)(?:\.|,| and|, then) "
        r"(?P<may>you may )?"
        rf"(?:put|add|take|keep) (?P<n>(?:up to )?{N}|an?\b)(?P<what> (?:Spirit|Charm|card)s?(?: {LIMIT})?)?"
        r"(?: of them| from among them)?(?: (?:in|into|to) your hand)?(?:,? and|,? then|[.,;]) "
        r"(?:(?:put )?the (?:rest|others?) on the (?P<bottom>bottom)"
        r"(?: of your deck)?(?: in a random order)?|"
        r"shuffle the (?:rest|others?) (?:back|in|(?:back )?into your deck))",
        _looking,
    ),
)
