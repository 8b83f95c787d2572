"""Idioms for tokens, poisons, timing, amounts and the shapes of sentences."""

import re

from overhand.cards.idioms import BOUNDS, LAST_OF_ABILITY, NUMBER, SENTENCE, Idiom
from overhand.games.exara.idioms.patterns import NOUN, STAT, THIS, WHEN

_HEAD = r"((?:[^.:]*: |(?:when|whenever|after|at the) [^.,]*, )?)"
"""What can stand before a sentence's effects."""
_SUBJECTLESS = "has|can|can't|cannot|ignores|takes|gets|gains|heals|recovers|always|attacks twice"
_PARTICULAR = r"(?=[^,.:]*\b(?:level|fused|unfused|with|in|on|adjacent|within)\b)"
"""Looks ahead for a word that narrows a group."""
_CHANGES = rf"[+-]?\d {STAT}(?:,? (?:and )?[+-]?\d {STAT})*"
_NAME = r"(?!token\b)(?:(?-i:[A-Z][\w-]*(?: [A-Z][\w-]*)*)|creature)"
"""What a token is called. It plays no part in the game."""
_SUMMON = r"(\bsummon a [\d/]+ token(?: with \w+ hp)?)"
_HERE = r"(?:in|on) (?:its (?:place|space)|the space it (?:occupied|was in|was on))"
_MOMENT = (
    r"at the (?:start|end) of (?:each turn|each of (?:its|their) turns|(?:its|their) (?:turn|go))"
    r"|(?:each|per) turn"
)
_POISON_TIME = rf"(?:for (?:the next )?{NUMBER} (?:turn|round)s?|until (?:it evolves|they evolve))"
_DOUBLE_EXP = {
    "moving": "when this moves, gain 1 exp",
    "dealing damage": "when this deals damage, gain that much exp",
}


def _than_this(found: re.Match[str]) -> str:
    ways = {"slower": "lower spd", "faster": "higher spd", "lower": "lower level", "higher": "higher level"}
    way = ways[re.split("[- ]", found["way"].lower())[0]]
    return f"{found['noun']} with {way} than this"


def _damage_instead(found: re.Match[str]) -> str:
    head, usual, target, test, other = found.groups()
    if re.match(r"(?i)(?:an?|one|any|target) ", target):
        head, target = f"{head}choose {target}. ", "that creature"
    return f"{head}if {test}, deal {other} damage to {target}. If not, deal {usual} damage to {target}"


def _from_far_row(found: re.Match[str]) -> str:
    """A stack's own far row is known only if its side is. Otherwise the text is left with no reading."""
    if found[2].lower() == "the":
        return f"{found[1]} in a far row "
    side = re.search(r"(?i)\b(?:(enemy|opposing)|ally|allied|friendly)\b", found[1])
    return f"{found[1]} in {'its own' if not side else 'the enemy' if side[1] else 'your'} far row "


def _token(found: re.Match[str]) -> str:
    stats = "/".join(filter(None, found.group("a", "b", "c", "d", "e", "f", "g", "h", "i")))
    return f"summon a {stats} token" + " with" * bool(found["more"])


def _poison(found: re.Match[str]) -> str:
    """What follows "poison" says what it does."""
    moment = found["moment"] if found["moment"].lower().startswith("at") else "at the end of each turn"
    who, time = found["who"] or found["whom"], found["time"] or ""
    return f"poison {who} for {found['n']} hp {moment}{time}"


GENERAL = (
    *BOUNDS,
    Idiom(
        "Summon a Sprout (1 atk / 1 spd / 1 def)",
        r"\b(?:summon|create|spawn|place|put|leave(?: behind)?) (?:an?|one) (?:level 1 )?"
        rf"(?:(?P<a>\d+)/(?P<b>\d+)/(?P<c>\d+)(?: {_NAME})?(?: token)?|(?:{_NAME} )?(?:token )?(?:"
        r"\((?P<d>\d+)(?: atk)? ?[/,] ?(?P<e>\d+)(?: spd)? ?[/,] ?(?P<f>\d+)(?: def)?\)(?: token)?"
        r"|with (?P<g>\d+) atk, (?P<h>\d+) spd,? (?:and )?(?P<i>\d+) def(?P<more>,? and(?= \d hp))?))",
        _token,
    ),
    Idiom("Summon a 1/1/1 token in its place", rf"{_SUMMON} {_HERE}", r"\1 in an empty space in its place"),
    Idiom(
        "Summon a 1/1/1 token next to this creature",
        rf"{_SUMMON} (?:(?:in|on|into|onto) an?y? (?:adjacent empty|empty adjacent|adjacent) space"
        rf"|(?:adjacent|next) to (?:{THIS}|it))",
        r"\1 in an empty space adjacent to this creature",
    ),
    Idiom(
        "Summon a 1/1/1 token in your far row",
        rf"{_SUMMON} (in your \w+ row|on your side)",
        r"\1 in an empty space \2",
    ),
    Idiom(
        "Creatures damaged by this creature are poisoned",
        rf"^{NOUN} (?:damaged|hit) by {THIS}(?:'s user)? (?:is|are) poisoned",
        "when this deals damage, poison that creature",
    ),
    Idiom(
        "Poison an enemy: it loses 1 hp at the start of each turn",
        r"(?:\b(?:poison|burn) (?P<who>[^.,:;(]+?)|(?P<whom>\b(?:it|that \w+|the \w+|(?:an|each) [\w ]+?)) "
        r"(?:is|becomes) (?:poisoned|burned))(?:[.:;,] |(?P<open> \())"
        rf"(?:it|they) (?:loses?|takes?) (?P<n>{NUMBER}) (?:hp|damage) "
        rf"(?P<moment>{_MOMENT})(?P<time> {_POISON_TIME})?(?(open)\.?\))",
        _poison,
    ),
    Idiom(
        "An enemy loses 1 hp at the end of each turn for 3 turns",
        r"(?P<whom>\b(?:it|that \w+|the (?:attacker|defender|target)|(?:an|target) (?:adjacent )?enemy"
        rf"(?: creature)?))(?P<who>) loses (?P<n>{NUMBER}) hp (?P<moment>{_MOMENT})(?P<time> {_POISON_TIME})",
        _poison,
    ),
    Idiom("If it is poisoned", r"\bif (it|that \w+|the \w+) is poisoned", r"if \1 is a poisoned creature"),
    Idiom(
        "Once per go: gain 1 exp", r"^once (?:per|each|a) go\b(?![,:] (?:when|after|each))", "once per turn"
    ),
    Idiom(
        "The first time this is attacked each turn, gain 1 exp",
        r"^the first time (?:each (?:turn|round),? (?:that )?([^.,]+)"
        r"|([^.,]+?) (?:in )?(?:each|a) (?:turn|round)),"
        r"(?!.*\b(?:if|may|instead|unless)\b)",
        lambda found: f"once per turn, when {found[1] or found[2]},",
    ),
    Idiom(
        "When this is attacked, gain 1 exp (once per turn)",
        rf"^({WHEN} [^.]+?)(?:\.? \((?:only )?once (?:per|each|a) (turn|game)\.?\)"
        r"|\. this (?:ability |effect )?(?:triggers|happens|can (?:only )?(?:trigger|happen)) "
        r"(?:only )?once (?:per|each|a) (turn|game))\.?$",
        lambda found: f"once per {found[2] or found[3]}, {found[1]}",
    ),
    Idiom(
        "This creature gets +2 atk until your next turn",
        rf"((?:{SENTENCE}|[:,] )(?:gain|{THIS} (?:gets|gains)) {_CHANGES} until (?:the (?:start|end) of )?)"
        r"your(?= next (?:turn|go))",
        r"\1its",
    ),
    Idiom(
        "An enemy gets -2 atk on its next turn",
        r"(\b(?:enemy|enemies|enemy creatures?|attacker|defender)(?: gets?| has)? -\d (?:atk|spd)) "
        r"(?:on|during|for) (its|their) next (?=turn|go)",
        r"\1 until the end of \2 next ",
    ),
    Idiom(
        "Move up to 2 extra spaces",
        rf"\bmove (?:{THIS} )?(?:up to )?(?={NUMBER} (?:extra|additional|more) space)",
        "move ",
    ),
    Idiom("Regenerate 1 hp each turn", rf"\bregenerate(s?)(?= {NUMBER} hp)", r"heal\1"),
    Idiom("Jump to any empty space", r"\b(?:jump|leap|blink|fly)(?= to any? (?:empty|open))", "teleport"),
    Idiom(
        "Deals 2 extra damage to fused creatures",
        rf"^(?=deals {NUMBER} (?:extra|additional|more|bonus) damage)",
        "this creature ",
    ),
    Idiom("this one", r"\bthis one\b(?! space)", "this creature"),
    Idiom("Has +2 def", rf"(^|^passive: )(?=(?:{_SUBJECTLESS}) )", r"\1this creature "),
    Idiom(
        "+2 atk this turn",
        rf"(^|: |; or |^(?:while|if|{WHEN}) [^.,]*, )(?=\+ ?[0-9] (?:{STAT}|exp|movement|hp)\b)",
        r"\1this creature gets ",
    ),
    Idiom(
        "This creature gets +1 def",
        rf"^((?:if [^.,]*, )?(?:{THIS}|it)) gets((?:,? (?:and )?[+-][0-9] {STAT})+)(?=\.?$)",
        r"\1 has\2",
    ),
    Idiom(
        "If this is fused, it deals 1 extra damage",
        rf"^if (?=[^.,]*, (?:{THIS}|it) deals \w+ (?:additional|extra|more|bonus) damage\.?$)",
        "while ",
    ),
    Idiom(
        "An adjacent ally may move up to 2 spaces",
        rf"{SENTENCE}((?:an|one|target) (?:adjacent )?ally) may move (?=up to)",
        r"move \1 ",
    ),
    Idiom(
        "Another ally may move 2 spaces",
        rf"{SENTENCE}((?:an|one|target|another) (?:adjacent )?(?:ally|allied creature)) may "
        rf"(?:immediately )?move (?=(?:up to )?{NUMBER})",
        r"you may move \1 ",
    ),
    Idiom(
        "When this evolves, it gains 1 exp and may move 1 space",
        rf"^((?:{WHEN} {THIS} \w+, (?:it|{THIS})|{THIS}) [^.,]+) and may (?=move\b)",
        r"\1, then you may ",
    ),
    Idiom(
        "This creature can move 1 extra space each turn",
        rf"^{THIS} (?:can|may) move ({NUMBER}) (?:extra|additional|more) spaces? (?:each|per) (?:turn|go)",
        r"at the start of its go, gain \1 movement",
    ),
    # An effect on "an enemy in a far row" reaches no other, so nor does a later one on "it".
    Idiom(
        "Pull an enemy from the far row into the near row",
        r"(\b(?:pull|drag) (?:an?|one|target|each) (?:(?!\brow\b)[^.,])+?) from (its|the|their) far row "
        r"(?=(?:in)?to (?:its|the|their) near row)",
        _from_far_row,
    ),
    Idiom("Remove all negative effects from an ally", r"\ball (?=negative|harmful|debuffs)", ""),
    Idiom(
        "While fused, this creature's def is doubled",
        rf"^((?:while|as long as) (?:fused|{THIS} [^.,]*), )(?:its|{THIS}'s) ({STAT}) is doubled(?=\.?$)",
        r"\1this creature has bonus \2 equal to this creature's \2",
    ),
    Idiom(
        "While fused, this has +1 atk and gains 1 exp at the end of each turn",
        rf"^while ([^.,]+), ({THIS} has [^.,]+) and ((?:heal|gain)s [^.,]+) (at the \w+ of each turn)",
        r"while \1, \2. \4, if \1, this creature \3",
    ),
    Idiom(
        "Stun an enemy (it skips its next turn)",
        r"(\bstun [^.(]*?)\.? \((?:it|they) skips? (?:its|their) next (?:turn|go)\.?\)",
        r"\1",
    ),
    Idiom(
        "This creature's spd is increased by 2",
        rf"^((?:while [^.,]*, )?{THIS})'s ({STAT}) is increased by ([0-9])(?=\.?$| while )",
        r"\1 has +\3 \2",
    ),
    Idiom(
        "Take 1 damage",
        rf"({SENTENCE}|: |, then )take ({NUMBER}) damage\b",
        r"\1this creature takes \2 damage",
    ),
    Idiom("Sacrifice 1 hp to gain 2 atk", rf"^(?:sacrifice|lose) ({NUMBER} (?:hp|exp)) to ", r"pay \1: "),
    Idiom(
        "Deal 2 damage to an enemy and 1 damage to this",
        rf"(\bdeal [^.,]+ damage to [^.,]+?) and (?={NUMBER} damage to )",
        r"\1, then deal ",
    ),
    Idiom(
        "Deal X damage to an enemy, where X is this creature's level",
        r"\bX (damage|hp|exp|movement)\b([^.X]*), where X is (?:equal to )?([^.,]+)(?=\.|$)",
        r"\1\2 equal to \3",
    ),
    Idiom(
        "Heal this creature for the damage dealt",
        r"(\bheals?\b[^.,]*?) for (?:the damage dealt|the same amount|that amount|that much)(?=\.|$)",
        r"\1 for that much hp",
    ),
    Idiom(
        "Drain 1 hp from an enemy",
        rf"\b(?:drain|steal) ({NUMBER}) hp from ((?:(?!\band\b)[^.,])+)(?=\.|$)",
        r"\2 loses \1 hp, then heal that much hp",
    ),
    Idiom(
        "When this reaches level 3, heal 1 hp",
        rf"\b{WHEN} {THIS} (?:reaches|evolves (?:in)?to) (level [23])[,:] ([^.]+){LAST_OF_ABILITY}",
        r"when this evolves, if this is \1, \2",
    ),
    Idiom(
        "This creature gains double exp from moving",
        rf"^(?:{THIS} )?(?:gain|receive|earn)s? double exp (?:from|for|when) (moving|dealing damage)(?=\.?$)",
        lambda found: _DOUBLE_EXP[found[1].lower()],
    ),
    Idiom(
        "you control another creature",
        rf"\byou (?:control|have) (another|no other|an?|no|{NUMBER} or \w+(?: other)?) (?:allied |friendly )?"
        r"((?:fused |level \d )?creature)(s?)(?: on the (?:field|board))?",
        lambda found: f"there {'are' if found[3] else 'is'} {found[1]} allied {found[2]}{found[3]}",
    ),
    Idiom(
        "While this is your only creature, it has +2 atk",
        rf"\b{THIS} is (?:your only creature|the only creature you control)"
        r"(?: on the (?:field|board))?(, it\b)?",
        lambda found: "there is no other allied creature" + ", this" * bool(found[1]),
    ),
    Idiom(
        "When an ally is attacked, you may swap places with it. This creature takes the attack instead",
        rf"(\bmay [^.]+)\. (?={THIS} takes the (?:attack|hit|blow) instead)",
        r"\1, then ",
    ),
    Idiom(
        "a slower enemy",
        rf"\b(?P<way>slower|faster|(?:lower|higher)[- ]level) (?P<noun>{NOUN})\b",
        _than_this,
    ),
    Idiom(
        "an enemy that is slower than this",
        rf"\b(?<!this )(?<!that )(?<!the )(?P<noun>{NOUN}) "
        rf"(?:that (?:is|are) )?(?P<way>slower|faster) than {THIS}",
        _than_this,
    ),
    Idiom(
        "When this attacks an enemy, it deals 2 extra damage",
        rf"({WHEN} {THIS} attacks [^.,]*), it "
        r"(deals (?:an? )?[+\w]+ (?:additional|extra|more|bonus) damage)",
        r"\1, this attack \2",
    ),
    Idiom(
        "When this attacks a fused enemy, gain 1 exp",
        rf"({WHEN} {THIS} attacks) {_PARTICULAR}(an? [^,.:]+)[,:] ([^.]+){LAST_OF_ABILITY}",
        r"\1: if the defender is \2, \3",
    ),
    Idiom(
        "When this is attacked by a fused enemy, gain 1 exp",
        rf"({WHEN} (?:{THIS} is )?attacked) by {_PARTICULAR}(an? [^,.:]+)[,:] ([^.]+){LAST_OF_ABILITY}",
        r"\1: if the attacker is \2, \3",
    ),
    Idiom(
        "After this defends, if it took no damage,",
        rf"\bafter {THIS} (?:defends|is attacked),? (?:if it took|and takes) no damage,",
        "when this takes no damage from an attack,",
    ),
    Idiom(
        "Whenever this gains exp from moving, it gains 1 more",
        rf"\b{WHEN} {THIS} gains exp (?:from|by|for) moving, it gains ({NUMBER}) "
        r"(?:more|extra|additional)(?: exp)?",
        r"when this moves, gain \1 exp",
    ),
    Idiom(
        "You may spend 3 exp. If you do,",
        rf"^(?:you|{THIS}) may ((?:spend|pay) {NUMBER} (?:exp|hp|movement))"
        r"(?:\. if (?:you do|it does),| to)",
        r"\1:",
    ),
    Idiom(
        "When this attacks, you may spend 2 exp to gain 2 atk",
        rf"([,:]) (?:you|{THIS}) may (?:spend|pay) ({NUMBER}) exp(?:\. if (?:you do|it does),| to) ([^.]+)"
        + LAST_OF_ABILITY,
        r"\1 if this has \2 or more exp, you may lose \2 exp, then \3",
    ),
    Idiom(
        "Otherwise,", rf"(?:{SENTENCE}|([;,] ))otherwise\b,?", lambda found: ". " * bool(found[1]) + "If not,"
    ),
    Idiom(
        "Deal 1 damage to an enemy. If it is fused, deal 3 instead",
        rf"{SENTENCE}{_HEAD}deal ({NUMBER}) damage to ((?:(?!\b(?:and|then)\b)[^.,])+)\. "
        rf"if ([^.,]+), deal ({NUMBER})(?: damage)?(?: to it)? instead",
        _damage_instead,
    ),
    Idiom(
        "unless the defender was defeated",
        r"\bunless (the defender|the attacker) (?:was|is) (?:defeated|destroyed|killed)",
        r"if \1 survives",
    ),
    Idiom(
        "It loses all its exp, and this gains that much",
        r"(\bexp\b[^.]* gains? that much)(?=\.|$)",
        r"\1 exp",
    ),
    Idiom(
        "Move this creature into your far row",
        rf"\b((?:move|teleport)(?: {THIS})?) (?:back )?(?:in)?to (?:your|its|the) (?:own )?far row",
        r"\1 to an empty space in your far row",
    ),
    Idiom(
        "an adjacent empty space",
        r"(\b(?:revive|resurrect|return)\b[^.]* (?:in|on|to) an) "
        r"(?:adjacent empty|empty adjacent|adjacent) space",
        r"\1 empty space adjacent to this creature",
    ),
    Idiom(
        "Return a fallen ally to your far row",
        r"(\breturn\b[^.]* to|\b(?:revive|resurrect)\b[^.]*(?<!space) in) (your (?:far|near) row)",
        r"\1 an empty space in \2",
    ),
    Idiom(
        "Double this creature's atk",
        rf"\bdouble (?:{THIS}'s|its own) ({STAT}) (?=until|this turn|for )",
        r"give this creature bonus \1 equal to this creature's \1 ",
    ),
)
