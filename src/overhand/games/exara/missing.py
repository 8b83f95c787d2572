"""The mechanics that exa-ρα's cards lack, by the words that ask for them."""

MISSING = {
    "draw|discard|hand|deck": "There is no deck, hand or discard pile.",
    "tokens?|summon|revive|resurrect|reserve": (
        "Creatures enter only from the roster, once, by placement: there are no tokens and no returns."
    ),
    "(?:max|maximum|full|starting|missing) (?:hp|health)|(?:a|an|each|all) (?:damaged|wounded)": (
        "A creature has no maximum hp, so none counts as damaged. Write a limit such as 'with 2 or less hp'."
    ),
    "divided|split": "Damage cannot be divided. Write 'each' or one target.",
    "doubled?|half|halved?|twice as": "Numbers cannot be doubled or halved. Write 'equal to' or a number.",
    "once per game|first time": "Nothing remembers that an ability has happened before.",
    "cop(?:y|ies)|gain control": "No stack takes another's abilities, stats or side.",
    "prevent|redirect|would": "No effect takes the place of another. Write 'takes 1 less damage', or give def.",
    r"\d (?:atk|spd|def) (?:until (?:the end of )?(?:the |your |its )?|(?:on|during) its )?next (?:turn|go)": (
        "A change of stats lasts until end of turn or permanently. Only gained def lasts until the next go."
    ),
    r"\d (?:atk|spd|def)$": "Say how long a change of stats lasts: 'until end of turn' or 'permanently'.",
    "up to (?:two|three|[23]) (?:[a-z]+ )?(?:enemies|allies|creatures|targets)": (
        "An ability has one target. Write 'an enemy', or 'each' with a range."
    ),
    "to evolve|evolves at": "Levels always come at 6 and 15 exp. Give exp, or write 'evolve this creature'.",
    "poison(?:ed)?|burn(?:ed|ing)?|counters": "Stacks carry no counters, and no damage over time.",
}
