"""The keywords that a unit can have or be given."""

from overhand.cards import Keyword, Number

BODIES = ("Creature", "Mutator")
IN_PLAY = (*BODIES, "Enchantment")


def _plain(id: str, name: str, meaning: str, on: tuple[str, ...], reminder: str) -> Keyword:
    return Keyword(
        id,
        [name, *[name.replace("-", gap) for gap in ("", " ") if "-" in name]],
        meaning,
        on=on,
        reminder=reminder,
    )


PLAIN_KEYWORDS = (
    _plain(
        "frontline",
        "Frontline",
        "Attackers in its field must attack it first.",
        IN_PLAY,
        "when only enemies before other ignored Ranged",
    ),
    _plain(
        "trickster",
        "Trickster",
        "Only Tricksters attack it while it has other allies.",
        BODIES,
        "unless there no non-trickster",
    ),
    _plain(
        "source",
        "Source",
        "It can exhaust to pay Sal or a symbol of its own cost.",
        BODIES,
        "may satisfy 1 one element elemental",
    ),
    _plain(
        "leader", "Leader", "Allies can be played into its field.", BODIES, "may ally allied summoned same"
    ),
    _plain(
        "servant",
        "Servant",
        "It can exhaust in place of an ally in its field.",
        BODIES,
        "when would may instead",
    ),
    _plain(
        "manaless", "Manaless", "Rally pays nothing for it.", BODIES, "not grant give mana when un-exhausts"
    ),
    _plain("tireless", "Tireless", "It never exhausts.", BODIES, "ignores any effects would force"),
    _plain(
        "tough",
        "Tough",
        "One hit cannot take it from 2 or more HP to below 1.",
        IN_PLAY,
        "when if receives damage than remaining only reduce",
    ),
    _plain(
        "counter_attack",
        "Counter-attack",
        "If ready, it strikes back when attacked.",
        BODIES,
        "not exhausted able attacker automatically",
    ),
    _plain(
        "thorns",
        "Thorns",
        "Its attacker takes the damage that it dealt.",
        IN_PLAY,
        "when attacked receives equal",
    ),
    _plain("draining", "Draining", "What it attacks exhausts.", BODIES, "creatures units become"),
    _plain(
        "ranged",
        "Ranged",
        "It ignores Frontline, and a reply that is not Ranged.",
        IN_PLAY,
        "Counter-attack Thorns unless target also",
    ),
    _plain(
        "vampirism",
        "Vampirism",
        "It heals by the HP that its attacks take.",
        BODIES,
        "amount damage deals dealt when whenever equal",
    ),
    _plain(
        "immortal",
        "Immortal",
        "When defeated it goes back to the hand.",
        BODIES,
        "return transferred owner instead discard",
    ),
    _plain(
        "rush",
        "Rush",
        "It can be commanded for free when it is played.",
        BODIES,
        "may immediately after without using up action",
    ),
)
"""The keywords that a unit either has or lacks, in the order of the engine's bits."""

ARMOR = Keyword(
    "armor",
    "Armor {n}",
    "It takes n less damage, but at least 1.",
    on=IN_PLAY,
    reminder="reduce decrease all incoming received taken instances minimum never below",
    n=Number(1, 9),
)
FOR_STRUCTURES = tuple(keyword.id for keyword in (*PLAIN_KEYWORDS, ARMOR) if "Enchantment" in keyword.on)
"""Those that mean something on a structure."""
