"""Idioms for seeking, paying, choosing and forbidding, and for text that says nothing."""

from overhand.cards.idioms import NUMBER, SENTENCE, Idiom
from overhand.games.morfa.idioms.patterns import END, KEYWORD, MANA, ONE_EFFECT, THIS

_ORDER = (
    r"(?:draw|gain|deal|heal|fully|give|put|seek|exhaust|un-exhaust|ready|return|defeat|destroy|summon|move"
    r"|remove|discard)\b"
)

EFFECTS = (
    Idiom(
        "Enemy creatures lose Ranged and Tough.",
        rf"\b(loses? )({KEYWORD}) and ({KEYWORD})((?: until [\w' ]+| this turn)?){END}",
        r"\1\2\4 and \1\3\4",
    ),
    Idiom(
        "Mutators can't be played on this creature.",
        rf"{SENTENCE}Mutators (?:can't|cannot) be (?:played on|attached to) ([^.]+){END}",
        r"\1 can't be mutated",
    ),
    Idiom("Played: search your deck for a Mutator.", r"\bsearch your deck for\b", "seek"),
    Idiom(
        "Played: seek a card, then shuffle.",
        rf"(\bseek [^.]+?)(?:[,.] then|,? and|\.) shuffle(?: your deck)?{END}",
        r"\1",
    ),
    Idiom(
        "Played: seek a card and put it in your library.",
        r"(\bseek [^.]+?)(?:,? and|, then|,|\.) (?:put|add|place) (?:it|them) (?:in|into|to) (your \w+)"
        r"(?: instead of your hand)?",
        r"\1 into \2",
    ),
    Idiom(
        "Played: you may pay 1✧ to draw a card.",
        rf"(\byou may (?:pay|spend|discard|exhaust|sacrifice|defeat) {ONE_EFFECT}?) to (?={_ORDER})",
        r"\1, then ",
    ),
    Idiom(
        "Played: sacrifice another creature.",
        r"\bsacrifice (an?|another) (?:allied |friendly )?(?!allied|friendly|enemy)(\w+ )?"
        r"(?:creature|ally)\b",
        r"defeat \1 allied \2creature",
    ),
    Idiom(
        "Played: sacrifice this.",
        rf"(?<=: )sacrifice (?={THIS}\b)|(?<=then )sacrifice (?={THIS}\b)",
        "defeat ",
    ),
    Idiom(
        "Played: draw 2 cards, then discard 1.",
        rf"\b(draw \w+ cards?, then discard {NUMBER}){END}",
        r"\1 card",
    ),
    Idiom(
        "Played: gain 2✧ or draw a card.",
        rf"(?:^|(?<=: ))(?<!one: )(?:either )?({_ORDER}{ONE_EFFECT}),? or ({_ORDER}{ONE_EFFECT}){END}",
        r"choose one: \1; or \2",
    ),
    Idiom(
        "Played: each player discards a card.",
        rf"\b(?:each player|both players) (discard|gain|lose)s? ((?:an?|{NUMBER})(?:{MANA}| cards?)"
        r"(?: at random)?)"
        rf"{END}",
        r"\1 \2, then your opponent \1s \2",
    ),
    Idiom(
        "Played: put a creature from your discard into this field exhausted.",
        r"(\ban? [^.]+? from your [\w ]+? (?:into|to) this field),? exhausted\b",
        r"\1, then exhaust it",
    ),
    Idiom(
        "Library Draw costs 1✧ instead of 3✧.",
        rf"\b(?:your )?Library Draws?(?: actions?)? "
        rf"(?:costs? (?:you )?(?:only )?([0-2]){MANA}(?: instead of 3(?:{MANA})?)?|(?:is|are) free){END}",
        lambda found: f"Library Draw costs {3 - int(found[1] or 0)} mana less",
    ),
    Idiom("This doesn't un-exhaust.", rf"\b(?:doesn't|does not|don't|do not) (?=un-exhaust{END})", "can't "),
    Idiom(
        "This can't leave this field.",
        r"\b(can't|cannot) (?:leave|move out of) (?:this|its) field",
        r"\1 move",
    ),
    Idiom(
        "Attack: deal 2 additional damage.",
        rf"(\battack: (?:if [^.,]+, )?deal \w+ (?:additional|extra) damage){END}",
        r"\1 to the defender",
    ),
    Idiom(
        "This can only attack structures.",
        r"\bcan (?:only attack|attack only) structures",
        "can't attack creatures",
    ),
    Idiom(
        "This can only attack creatures.",
        r"\bcan (?:only attack|attack only) creatures",
        "can't attack structures",
    ),
    Idiom(
        "Played: also draw a card.",
        rf"\balso (?={_ORDER}|(?:gains|gets|has|have|heals|takes)\b)|,? (?:as well|too){END}",
        "",
    ),
    Idiom("No effect.", r"^(?:no (?:played )?effect|none|vanilla|-)\.?$", ""),
    Idiom(
        "Can pay for any element.",
        rf"{SENTENCE}\(?(?:(?:this card|Sal) )?(?:can (?:be \w+ (?:to|as) )?|counts as )?(?:pays? (?:for )?)?"
        r"any (?:one )?element(?:al)?(?: symbol| cost)?(?: when paying (?:elemental )?costs)?\.?\)?"
        r"(?:\.| |$)+",
        "",
        ("Sal",),
    ),
)
