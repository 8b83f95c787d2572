"""The mechanics that exa-ρα's cards lack, by the words that ask for them."""

MISSING = {
    "draw|discard|hand|deck": "There is no deck, hand or discard pile.",
    "tokens?|summon|reserve": (
        "Every creature is one of a roster's six, so there are no tokens. A fallen one can come back: "
        "'Revive a fallen ally with 1 hp.'"
    ),
    "requires? fusion|unlocked|unlocks": "The column `tier` says how many members a stack needs for a card.",
    "(?:max|maximum|full|starting|missing) (?:hp|health)|(?:a|an|each|all) (?:damaged|wounded)": (
        "A creature has no maximum hp, so none counts as damaged. Write a limit such as 'with 2 or less hp'."
    ),
    "divided|split": "Damage cannot be divided. Write 'each' or one target.",
    "doubled?|half|halved?|twice as": "An amount cannot be doubled or halved. Write 'equal to' or a number.",
    "first time|once (?:per|each|a) (?:turn|round)[,:] when(?:ever)?": (
        "A trigger happens each time, or else once in all: 'Once per game, when this is attacked, ...'."
    ),
    "any amount": "Costs are written numbers: 'Spend 2 exp: ...'.",
    "plus|minus": "An amount is one number. Write an effect for each part.",
    "cop(?:y|ies)|gain control": "No stack takes another's abilities, stats or side.",
    "prevent|would": "Damage is never replaced. Write 'takes 1 less damage', or give def.",
    r"(?:atk|spd|def) (?:until (?:the (?:end|start) of )?(?:the |your |its )?|(?:on|during) its )?"
    r"next (?:turn|go)": (
        "A change of stats lasts until end of turn or permanently. Only gained def lasts until the next go."
    ),
    r"(?:give|gets?|gains?|loses?) [^,]*\d (?:atk|spd|def)$": (
        "Say how long a change of stats lasts: 'until end of turn' or 'permanently'."
    ),
    "up to (?:two|three|[23]) (?:[a-z]+ )?(?:enemies|allies|creatures|targets)": (
        "An ability has one target. Write 'an enemy', or 'each' with a range."
    ),
    "to evolve|evolves at": "Levels always come at 6 and 15 exp. Give exp, or write 'evolve this creature'.",
    "poison(?:ed)?|burn(?:ed|ing)?|counters": "Stacks carry no counters, and no damage over time.",
}
