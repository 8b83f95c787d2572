"""The mechanics that exa-ρα's cards lack, by the words that ask for them."""

MISSING = {
    "draw|discard|hand|deck": "There is no deck, hand or discard pile.",
    "tokens?|summon": (
        "One token enters at a time, with stats and no abilities: "
        "'Summon a 1/2/0 token with 1 hp in an adjacent empty space.'"
    ),
    "reserve": "Only a placement takes creatures from the reserve. Write 'Revive a fallen ally with 1 hp.'",
    "requires? fusion|unlocked|unlocks": "The column `tier` says how many members a stack needs for a card.",
    "(?:max|maximum|full|starting|missing) (?:hp|health)|(?:a|an|each|all) (?:damaged|wounded)": (
        "A creature has no maximum hp, so none counts as damaged. Write a limit such as 'with 2 or less hp'."
    ),
    "divided|split": "Only damage is divided: 'Deal 4 damage divided as you choose among enemies.'",
    "doubled?|half|halved?|twice as": (
        'Only a stat is doubled or halved: "Double this creature\'s atk this turn", or '
        '"equal to half this creature\'s atk", which rounds down.'
    ),
    "keep (?:count|track)": "Write 'This creature stores the damage that its def blocks as counters.'",
    "first time [^.]* would": (
        "Write 'The first time this would fall, it survives with 1 hp. When this survives this way, ...'."
    ),
    "first time": "Write 'Once per turn, when this is attacked, ...' or 'Once per game, when ...'.",
    "any amount": "Costs are written numbers: 'Spend 2 exp: ...'.",
    "plus|minus": "An amount is one number. Write an effect for each part.",
    "cop(?:y|ies)|gain control": (
        "No stack changes sides or is copied, but write 'Copy the abilities of an enemy until end of turn.'"
    ),
    "prevent|would": (
        "To stop damage, write 'takes 1 less damage', 'takes at most 2 damage from each attack', 'When "
        "attacked, the attack misses' or 'The first time this would fall, it survives with 1 hp'."
    ),
    r"(?:atk|spd|def) (?:until (?:the (?:end|start) of )?your )?next (?:turn|go)": (
        "A change of stats starts at once, and lasts by the turn or by the go of the stack that is changed: "
        "'until the end of the next turn', 'until its next go' or 'until the end of its next go'."
    ),
    r"(?:give|gets?|gains?|loses?) [^,]*\d (?:atk|spd|def)$": (
        "Say how long a change of stats lasts: 'until end of turn' or 'permanently'."
    ),
    "counters?|charges?": (
        "Counters are of one kind. Write 'put a counter on this' and 'for each counter on this'."
    ),
    "to evolve|evolves at": "Levels always come at 6 and 15 exp. Give exp, or write 'evolve this creature'.",
    r"poison(?:ed)?|burn(?:ed|ing)?|turn for \w+ turns": (
        "Write 'Poison an enemy for 1 hp at the end of each turn for 2 turns.'"
    ),
}
