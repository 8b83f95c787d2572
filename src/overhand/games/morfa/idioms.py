"""Other ways in which Morfa's cards say what its words can. They are tried in this order."""

import re
from re import Match

from overhand.cards.idioms import BOUNDS, LAST_OF_ABILITY, NUMBER, SENTENCE, Idiom
from overhand.games.morfa.idioms_rarer import FIRST
from overhand.games.morfa.keywords import BODIES, IN_PLAY, PLAIN_KEYWORDS

_CREATURE, _MUTATOR, _ELEMENT, _ENCHANTMENT = ("Creature",), ("Mutator",), ("Element",), ("Enchantment",)
_MANA = r" ?(?:✧|mana)"
_KEYWORD = "|".join(keyword.outline for keyword in PLAIN_KEYWORDS)
_LABEL = r"(?:played|attack|kill|defeat|move|exhausted|rally)"
_EVENT = r"(?:attacks|moves|exhausts|dies|(?:is )?(?:played|defeated|attacked|exhausted))"
_ORDER = (
    r"(?:draw|gain|deal|heal|fully|give|put|seek|exhaust|un-exhaust|ready|return|defeat|destroy|summon|move"
    r"|remove|discard)\b"
)
_THIS = r"(?:this(?: creature| unit| card)?|{name})"
_HOST = r"(?:this|(?:the )?(?:mutated|attached))"
_ENTERS = r"(?:enters?(?: play| the field)?|comes? into play)"
_END = r"(?=\.|$)"
_BODY = rf"([^.:]+){LAST_OF_ABILITY}"
_ONE_EFFECT = r"(?:(?! and | then )[^.,:;])+"
_NO_OTHER = (
    r"(?:(?!\b(?:an?|one|each|all|another|other|target|the \w+er|enem\w+|all(?:y|ies|ied)|cards?|attacks?)\b"
    r"(?! (?:barrier|rage|or move|[+-])|\.)).)*?"
)
"""Text that names nothing but the card itself."""
_COUNTED = (
    r"(?:other |allied |friendly |enemy |yin |yang |void |damaged |exhausted )*(?:creature|unit|ally|allie)s?"
)
_VICTIMS = r"(?:creatures|units|structures|enemies|Pylons|Obelisks)"
_NO_REACH = r"(?! (?:here|in|on|outside|anywhere|everywhere|with|without|that)\b)"


def _unquoted(found: Match[str]) -> str:
    """After a trigger, a quoted ability would be given only then."""
    return found[0] if ":" in found.string[: found.start()] else f". {found[1]}"


def _itself(found: Match[str]) -> str:
    return found[1] + re.sub(r"(?i)\bit\b(?! is (?:your|the))", "this", found[2])


def _both_events(found: Match[str]) -> str:
    """Each event under its own "when", with the "is" of the first for a second that lacks it."""
    opening, first, second, body = found.groups()
    second = f"is {second}" if second.endswith("ed") and " " not in second else second
    return f"{opening} {first}, {body}. {opening} {second}, {body}"


def _other_amount(found: Match[str]) -> str:
    """The same effect twice, the first time with the other amount."""
    verb, usual, rest, condition, other = found.group("verb", "usual", "rest", "condition", "other")
    target = re.search(r"(?i)(?<=^ damage to )(?:an?|one|target|another) .+", rest)
    choice = f"choose {target[0]}. " if target else ""
    rest = f"{rest[: target.start()]}it" if target else rest
    return f"{choice}If {condition}, {verb} {other}{rest}. If not, {verb} {usual}{rest}"


def _token_name(found: Match[str]) -> str:
    return (
        found[0] if re.search(rf"(?i)\b(?:{_KEYWORD}|armor|yin|yang|void)\b", found[0]) else f'"{found[0]}"'
    )


def _when_attacking(found: Match[str]) -> str:
    """Only attacks are changed, so the card must deal no other damage that could be meant."""
    if len(re.findall(r"(?i)\bdamage\b", found.string)) > 1:
        return found[0]
    amount = f"{found['n']} more" if found["n"] else "double"
    return f"{found['start']} {amount} damage when attacking {found['victims'] or ''}".rstrip()


def _struck_structure(found: Match[str]) -> str:
    struck = "an allied structure is attacked anywhere" if " or " in found[2] else f"{found[2]} is attacked"
    effects = re.sub(r"(?i)\b(?:it|that creature)\b", "the attacker", found[3])
    return f"{found[1]} {struck}, {effects}"


def _lead(found: Match[str]) -> str:
    return f"you have {'fewer' if found[1].lower() == 'more' else 'more'} {found[2]} than your opponent"


_ITSELF = (
    Idiom(
        "Whenever its controller Rallies, draw a card.",
        rf"^({_NO_OTHER}\bwhen(?:ever)?) (?:its|{_HOST} creature's) (?:controller|owner) Rallies",
        r"\1 you Rally",
        BODIES,
    ),
    Idiom(
        "Defeat: its controller's opponent draws a card.",
        rf"^({_NO_OTHER})\b(?:its|{_HOST} creature's) (?:controller|owner)'s opponent",
        r"\1your opponent",
        BODIES,
    ),
    Idiom(
        "After attacking, draw a card.",
        rf"{SENTENCE}after (attack|mov)ing,",
        lambda found: "Attack:" if found[1].lower() == "attack" else "Move:",
        BODIES,
    ),
    Idiom(
        "When attached, draw a card.",
        rf"{SENTENCE}when (?:this (?:Mutator |card )?is )?attached,",
        "Played:",
        _MUTATOR,
    ),
    Idiom(
        "Swap this creature's ATK and HP.",
        rf"^((?:[\w-]+\. )*)(?:swap|switch)e?s? (?:{_HOST} creature's|its) ATK and HP{_END}",
        r"\1this creature's ATK and HP are swapped",
        _MUTATOR,
    ),
    Idiom(
        "Target creature gets -2 ATK.",
        r"^((?:[\w-]+\. )*)(?:target|a) creature (?=gets|gains|has)",
        r"\1This creature ",
        _MUTATOR,
    ),
    Idiom(
        "Give a creature +2/+0.",
        rf"^((?:[\w-]+\. )*)gives? (?:a|target|{_HOST}) creature (?=[+-]|armor|{_KEYWORD})",
        r"\1This creature gets ",
        _MUTATOR,
    ),
    Idiom(
        'This creature gets +1/+1 and gains "Kill: draw a card."',
        rf'(?:(?:,? and |{SENTENCE}(?:it |{_HOST} creature )?)(?:gains|gets|has):?|,? and) "'
        r'([^"]*[:,][^"]*?)\.?"\.?$',
        _unquoted,
        _MUTATOR,
    ),
    Idiom(
        'Your Obelisk gains "2✧: draw a card."',
        r'^your Obelisk (?:gains|has):? "([^"]*:[^"]*)"\.?$',
        r"\1",
        _ENCHANTMENT,
    ),
    Idiom(
        "At the start of its controller's turn, draw a card.",
        rf"\b(at the (?:start|beginning|end) of) (?:its|{_HOST} creature's) (?:controller|owner)'s turn",
        r"\1 your turn",
        _MUTATOR,
    ),
    Idiom(
        "Thorns. When it is defeated, draw a card.",
        rf"^({_NO_OTHER}{SENTENCE}(?:when|whenever|while|after) )it\b(?! is (?:your|the))",
        r"\1this",
        BODIES,
    ),
    Idiom(
        "At the end of your turn, deal 1 damage to it.",
        rf"^(?!.*\b(?:Pylon|Obelisk) [^.]*turn, )({_NO_OTHER}\bturn, )((?!\.){_NO_OTHER}){_END}",
        _itself,
        BODIES,
    ),
    Idiom(
        "Played: it gains a barrier.",
        rf"^({_NO_OTHER}(?:played|exhaust|exhausted|move): )(it\b{_NO_OTHER}){_END}",
        _itself,
        BODIES,
    ),
    Idiom(
        "Played: exhaust this. It has Tough.",
        rf"^({_NO_OTHER}\. )(it (?:has|can't|cannot) {_NO_OTHER}){_END}",
        _itself,
        BODIES,
    ),
    Idiom(
        "While exhausted, this has Tough.",
        r"\b(while|as long as|if) (?=(?:exhausted|ready|damaged|undamaged|mutated|evolved)"
        r"(?:[,.]|$)|(?:not in|in|outside) )",
        r"\1 this is ",
        BODIES,
    ),
    Idiom(
        "Defeat: deal damage equal to its ATK to each enemy.",
        rf"({SENTENCE}(?:played|defeat|move|exhaust|exhausted|[0-9✧, ]*⤥[0-9✧, ]*): "
        rf"(?:{_THIS} deals|deal) damage equal to) "
        r"its(?= [\w ]+ to )",
        r"\1 this's",
        BODIES,
    ),
    Idiom(
        "Defeat: return this card to your hand.",
        r"\breturn (?:{name}|this card|this Mutator) to (?:your|its owner's) hand",
        "return this Mutator to hand",
        _MUTATOR,
    ),
    Idiom(
        "Attack: discard this card.",
        r"\b(discard|remove|destroy|move) (?:{name}|this card)(?!\w)",
        r"\1 this Mutator",
        _MUTATOR,
    ),
    Idiom(
        "This enters play with a barrier.",
        rf"{SENTENCE}(?:{_THIS} )?{_ENTERS} with ",
        "Played: give this ",
        _CREATURE,
    ),
    Idiom(
        "This enters play exhausted.",
        rf"{SENTENCE}(?:{_THIS} )?{_ENTERS} exhausted",
        "Played: exhaust this",
        _CREATURE,
    ),
)

_HEADS = (
    Idiom("After this attacks, draw a card.", rf"{SENTENCE}after (?={_THIS} (?:attacks|moves),)", "When "),
    Idiom(
        "Whenever an enemy attacks your Pylon, exhaust it.",
        rf"{SENTENCE}(when(?:ever)?) an? (?:enemy creature|enemy|creature) attacks "
        rf"(your (?:Obelisk or Pylon|Pylon or Obelisk|Obelisk|Pylon)), ((?!\.){_NO_OTHER}){LAST_OF_ABILITY}",
        _struck_structure,
    ),
    Idiom(
        "Whenever you evolve a creature, draw a card.",
        r"\b(when(?:ever)?) you evolve (?:an? (?:allied )?creature|an ally),",
        r"\1 an allied creature evolves anywhere,",
    ),
    Idiom(
        "This grants 1 extra ✧ when it un-exhausts.",
        rf"{SENTENCE}(?:{_THIS} )?(?:grants|gives) (?:you )?(?:an? (?:additional|extra) )?\+?({NUMBER})"
        rf"(?: additional| extra| more)?{_MANA} when(?:ever)? (?:it|this) un-exhausts{LAST_OF_ABILITY}",
        r"When this un-exhausts, gain \1 mana",
        BODIES,
    ),
    Idiom("2✧ ⤥: draw a card.", r"(?<=[✧⤥]) ?(?=⤥:|(?:[0-9]+|X) ?✧:)", ", "),
    Idiom("Swift - 2✧: draw a card.", r"\bswift(?: -|:)? (?=(?:[0-9]+|X) ?✧[,:]|⤥)", "Swift, "),
    Idiom(
        "2✧: draw a card. This action is Swift.",
        rf"{SENTENCE}([^.:]*[✧⤥][^.:]*: [^:]+?)"
        r"(?:\. this(?: action| ability| active)? is (?:a )?swift(?: action)?| \(swift\))",
        r"Swift, \1",
    ),
    Idiom(
        "Played or Defeat: draw a card.",
        rf"{SENTENCE}({_LABEL})(?:,| ?/| and| or| &) ?({_LABEL}): {_BODY}",
        r"\1: \3. \2: \3",
    ),
    Idiom(
        "When this attacks or moves, draw a card.",
        rf"{SENTENCE}(when(?:ever)? [^.,:]+?) ({_EVENT}) or ({_EVENT}), {_BODY}",
        _both_events,
    ),
    Idiom(
        "When an enemy enters this field, exhaust it.",
        rf"{SENTENCE}(when(?:ever)? an?(?:other)? [^.,:]+?) "
        rf"(?:enters|is played (?:in|into) or moves (?:to|into)) (this field|your Obelisk's field), {_BODY}",
        r"\1 in \2 is played, \3. \1 in \2 moves, \3",
    ),
    Idiom(
        "At the end of each turn, draw a card.",
        rf"{SENTENCE}(at the \w+ of) (?:each|every) turn, {_BODY}",
        r"\1 your turn, \2. \1 your opponent's turn, \2",
    ),
    Idiom(
        "When this attacks a structure, draw a card.",
        rf"{SENTENCE}when(?:ever)? {_THIS} attacks an? (?:enemy )?(structure|creature), "
        rf"(?!if |it |[^.]*\bit\b){_BODY}",
        r"Attack: if the defender is a \1, \2",
        BODIES,
    ),
    Idiom(
        "Creatures you play enter with a barrier.",
        rf"{SENTENCE}((?:yin |yang |void )?creature)s you play "
        rf"(?:{_ENTERS} with |(?:gain|get) (?=an? (?:barrier|\S+ token){_END}))",
        r"When you play a \1, give it ",
    ),
    Idiom(
        "Your Draw action draws 3 cards instead of 2.",
        rf"{SENTENCE}(?:your|the) Draw actions? draws? (?:you )?"
        rf"(?:3(?: cards)?(?: instead of 2)?|(?:an|1|one) (?:additional|extra) card){_END}",
        "When you take the Draw action, draw a card",
    ),
)

_CONDITIONS = (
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
        rf"(?:^|(?<=: ))(deal|draw|gain) ({_ONE_EFFECT}),? or ({NUMBER})(?:{_MANA}| cards| damage)? "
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
        rf"(?P=verb) (?P<other>{NUMBER})(?: damage(?: to it)?| cards?|{_MANA})? instead{LAST_OF_ABILITY}",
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

_DAMAGE = (
    Idiom(
        "This deals double damage to structures.",
        rf"{SENTENCE}(?P<start>(?:passive: )?(?:(?!when|at the|after|it |they )[\w' -]+ deals?|deals)) "
        rf"(?:double|\+?(?P<n>{NUMBER})(?: more| extra| additional| bonus|(?<=\+\d))) damage"
        rf"(?: (?:to|against) (?P<victims>(?:[\w-]+ ){{0,2}}{_VICTIMS}(?: with [\w-]+)?))?{_END}",
        _when_attacking,
        IN_PLAY,
    ),
    Idiom(
        "While attacking a damaged unit, this has +2 ATK.",
        rf"{SENTENCE}(?:when|while) attacking([^.,:]*), (?:{_THIS}) (?:has|gets) (\+[0-9]+ ATK){_END}",
        r"This has \2 when attacking\1",
        BODIES,
    ),
    Idiom(
        "This has +2 ATK against structures.",
        r"(?:\b(has|gets)|\b(have|get)|^|(?<=\.)) ?\+([0-9]+)(?: ATK|/\+0) "
        r"(?:(?:when|while) attacking|against)\b",
        lambda found: f" deal{'' if found[2] else 's'} {found[3]} more damage when attacking",
        IN_PLAY,
    ),
    Idiom(
        "This deals 1 more damage when attacking a Pylon.",
        r"(?<=\bwhen attacking )(?:an? |the )?(?:enemy )?(Pylon|Obelisk)s?\b",
        lambda found: (
            f"a structure in the {'side fields' if found[1].title() == 'Pylon' else 'middle field'}"
        ),
    ),
    Idiom(
        "This takes no damage from effects.",
        r"\b(?:(?:can't|cannot) take|takes? no|(?:is |are )?immune to) damage"
        rf"(?: from (?:card )?(effects|abilities))?(?={_END}| until | this turn| while )",
        lambda found: "can't be damaged" + " by effects" * bool(found[1]),
    ),
    Idiom(
        "This takes 1 less damage, to a minimum of 1.",
        rf"\btake(s?) ({NUMBER}) less damage(?: from all sources)?,? \(?(?:to a )?minimum (?:of )?1\)?{_END}",
        lambda found: f"{'has' if found[1] else 'have'} Armor {found[2]}",
    ),
    Idiom(
        "Played: deal 4 damage split as you choose between any number of enemies.",
        r"\bdamage,? (?:divided|split|distributed)(?: as you (?:choose|like|wish))?,? "
        r"(?:among(?:st)?|between) (any number of (?:target )?)?",
        lambda found: "damage divided among " + "all " * bool(found[1]),
    ),
    Idiom(
        "Played: split 4 damage among up to two enemies.",
        rf"\b(?:divide|split|distribute) (X|{NUMBER}) damage(?: as you choose)? (?:among|between) "
        r"(any number of )?",
        lambda found: f"deal {found[1]} damage divided among " + "all " * bool(found[2]),
    ),
)

_EFFECTS = (
    Idiom(
        "Enemy creatures lose Ranged and Tough.",
        rf"\b(loses? )({_KEYWORD}) and ({_KEYWORD})((?: until [\w' ]+| this turn)?){_END}",
        r"\1\2\4 and \1\3\4",
    ),
    Idiom(
        "Mutators can't be played on this creature.",
        rf"{SENTENCE}Mutators (?:can't|cannot) be (?:played on|attached to) ([^.]+){_END}",
        r"\1 can't be mutated",
    ),
    Idiom("Played: search your deck for a Mutator.", r"\bsearch your deck for\b", "seek"),
    Idiom(
        "Played: seek a card, then shuffle.",
        rf"(\bseek [^.]+?)(?:[,.] then|,? and|\.) shuffle(?: your deck)?{_END}",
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
        rf"(\byou may (?:pay|spend|discard|exhaust|sacrifice|defeat) {_ONE_EFFECT}?) to (?={_ORDER})",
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
        rf"(?<=: )sacrifice (?={_THIS}\b)|(?<=then )sacrifice (?={_THIS}\b)",
        "defeat ",
    ),
    Idiom(
        "Played: draw 2 cards, then discard 1.",
        rf"\b(draw \w+ cards?, then discard {NUMBER}){_END}",
        r"\1 card",
    ),
    Idiom(
        "Played: gain 2✧ or draw a card.",
        rf"(?:^|(?<=: ))(?<!one: )(?:either )?({_ORDER}{_ONE_EFFECT}),? or ({_ORDER}{_ONE_EFFECT}){_END}",
        r"choose one: \1; or \2",
    ),
    Idiom(
        "Played: each player discards a card.",
        rf"\b(?:each player|both players) (discard|gain|lose)s? ((?:an?|{NUMBER})(?:{_MANA}| cards?)"
        r"(?: at random)?)"
        rf"{_END}",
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
        rf"(?:costs? (?:you )?(?:only )?([0-2]){_MANA}(?: instead of 3(?:{_MANA})?)?|(?:is|are) free){_END}",
        lambda found: f"Library Draw costs {3 - int(found[1] or 0)} mana less",
    ),
    Idiom("This doesn't un-exhaust.", rf"\b(?:doesn't|does not|don't|do not) (?=un-exhaust{_END})", "can't "),
    Idiom(
        "This can't leave this field.",
        r"\b(can't|cannot) (?:leave|move out of) (?:this|its) field",
        r"\1 move",
    ),
    Idiom(
        "Attack: deal 2 additional damage.",
        rf"(\battack: (?:if [^.,]+, )?deal \w+ (?:additional|extra) damage){_END}",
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
        rf"\balso (?={_ORDER}|(?:gains|gets|has|have|heals|takes)\b)|,? (?:as well|too){_END}",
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

_TARGETS = (
    Idiom(
        "Played: heal your Obelisk or Pylon for 2.",
        r"(?:(?<=\bheal )|(?<=\bgive )|(?<=\bto ))(your|the enemy) (?:Obelisk or Pylon|Pylon or Obelisk)\b",
        lambda found: f"an {'allied' if found[1].lower() == 'your' else 'enemy'} structure anywhere",
    ),
    Idiom(
        "Rally: heal each ally for 1, everywhere.",
        rf"(\bheal (?:each|all|every) {_COUNTED})( for \w+),? (everywhere|anywhere){_END}",
        r"\1 \3\2",
    ),
    Idiom(
        "Played: heal your Obelisk for 1, anywhere.",
        rf"(\b(?:Obelisk|Pylon)(?: for \w+)?),? (?:anywhere|from any field){_END}",
        r"\1",
    ),
    Idiom(
        "Played: return another creature from your discard to your hand.",
        r"(\b(?:played|move): (?:you may )?return) another(?= \w+ from your discard)",
        r"\1 a",
        _CREATURE,
    ),
    Idiom(
        "Played: ready a Source creature.",
        rf"(?<!with )\b({_KEYWORD}) (creatures?|units?|all(?:y|ies))\b(?! tokens?)",
        r"\2 with \1",
    ),
    Idiom(
        "Played: deal 1 damage to a creature or structure.",
        r"\b(?:creature or structure|structure or creature)\b",
        "unit",
    ),
    Idiom(
        "Played: heal your structures for 2.",
        r"(?:^|(?<=[.:,] )|(?<=to )|(?<=heal )|(?<=give ))(?:(?:all|both|each)(?: of)? )?"
        r"(your|allied|friendly|enemy) "
        rf"(?:structures|Obelisk and Pylon|Pylon and Obelisk)\b{_NO_REACH}",
        lambda found: f"all {'enemy' if found[1].lower() == 'enemy' else 'allied'} structures everywhere",
    ),
    Idiom(
        "Played: gain 1✧ for each creature you control.",
        rf"\b((?:for each|number of) {_COUNTED}(?: with \w+)? "
        rf"(?:you control|your opponent controls))\b{_NO_REACH}",
        r"\1 anywhere",
    ),
    Idiom(
        "This costs 1✧ less for each enemy creature.",
        rf"(\bcosts [^.]+? less (?:to play )?for each {_COUNTED}){_END}",
        r"\1 anywhere",
    ),
    Idiom(
        "Choose a field. Exhaust each creature there.",
        r"\bchoose a field(?:\.|,| and)(?: then)? ((?:(?!move).)*)$",
        lambda found: re.sub(r"(?i)\b(?:there|in (?:that field|it))\b(?! (?:is|are))", "here", found[1]),
        _ELEMENT,
    ),
    Idiom(
        "Move: ready an ally in the new field.",
        r"(\bmove: (?:(?!move)[^.:])*?)in "
        r"(?:(?:the|its) new field|the field (?:it|this) (?:move[sd] (?:in)?to|enters))",
        r"\1here",
    ),
    Idiom(
        "Rally: summon a 1/1 Rat in your Obelisk's field.",
        rf"(\b(?:summon|create) {_ONE_EFFECT}?) in "
        r"(?:your Obelisk's field|the middle field|the field with your Obelisk)",
        r"\1",
        _ENCHANTMENT,
    ),
    Idiom(
        "Played: summon two 1/1 Bone Rats.",
        r"(?<=[0-9]/[0-9] )(?-i:(?!Token|Creature)[A-Z][a-z]+(?: (?!Token|Creature)[A-Z][a-z]+)+)",
        _token_name,
    ),
)

IDIOMS = (*FIRST, *_ITSELF, *_HEADS, *_CONDITIONS, *_DAMAGE, *_EFFECTS, *_TARGETS, *BOUNDS)
