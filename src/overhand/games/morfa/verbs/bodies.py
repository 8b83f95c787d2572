"""The effects that damage, heal, strengthen, exhaust or remove a unit."""

from overhand.cards import Verb
from overhand.games.morfa import checks
from overhand.games.morfa.parts import CHANGE, DURATION, PER, with_stats
from overhand.games.morfa.verbs.slots import ON_ANY, ON_CREATURES, PICKS, N

BODY_VERBS = (
    Verb(
        "damage",
        [
            "deal {n} damage to {target} [{per}]",
            "deal {n} damage {per} to {target}",
            "deal {n} additional damage to {target}",
        ],
        "Damage it.",
        **ON_ANY,
        check=checks.one_reading,
        n=N,
        per=PER,
    ),
    Verb(
        "heal",
        [
            "heal {target} for {n} [{per}]",
            "heal {target} for|by {n} [HP] [{per}]",
            "heal|restore {n} HP|health|damage to|from|on {target} [{per}]",
            "remove {n} damage from {target}",
            "{target} heals [for] {n} [HP] [{per}]",
            "heal [for] {n} [HP]",
        ],
        "Remove n damage.",
        **ON_ANY,
        check=checks.heals,
        n=N,
        per=PER,
    ),
    Verb(
        "full_heal",
        [
            "fully heal {target}",
            "full heal {target}",
            "heal {target} fully",
            "heal {target} to full [HP]",
            "remove all damage from {target}",
            "{target} fully heals",
            "{target} is fully healed",
        ],
        "Remove all damage.",
        **ON_ANY,
        check=checks.heals,
    ),
    Verb(
        "token",
        [
            "give {target} a {atk}/{hp} token [{per}] [{duration}]",
            "give {target} {times} {atk}/{hp} [power] token[s] [{per}] [{duration}]",
            "put|place {times} {atk}/{hp} [power] token[s] on {target} [{per}] [{duration}]",
            "give {target} a {atk}/{hp} power token [{per}] [{duration}]",
            "put|place a {atk}/{hp} [power] token on {target} [{per}] [{duration}]",
            "gain|gains a {atk}/{hp} [power] token [{per}] [{duration}]",
            "gain|gains {times} {atk}/{hp} [power] token[s] [{per}] [{duration}]",
            *with_stats(
                "give {target} {stats} [{per}] [{duration}]", "gain|gains|gets {stats} [{per}] [{duration}]"
            ),
        ],
        "Change its ATK and HP: with a power token, or for a time.",
        **ON_ANY,
        check=checks.changes_stats,
        atk=CHANGE,
        hp=CHANGE,
        times=PICKS,
        per=PER,
        duration=DURATION,
    ),
    Verb(
        "barrier",
        [
            "give {target} a barrier",
            "give {target} [a] barrier [token]",
            "gain|gains [a] barrier [token]",
            "put|place a barrier on {target}",
        ],
        "It ignores the next damage.",
        **ON_ANY,
    ),
    Verb(
        "rage",
        [
            "give {target} {n} rage [{per}]",
            "give {target} {n} rage token[s] [{per}]",
            "gain|gains {n} rage [token|tokens] [{per}]",
            "put|place {n} rage token[s] on {target} [{per}]",
        ],
        "A creature's next attack deals n more.",
        **ON_CREATURES,
        n=N,
        per=PER,
    ),
    Verb(
        "exhaust", ["exhaust {target}", "{target} becomes exhausted"], "Exhaust a creature.", **ON_CREATURES
    ),
    Verb(
        "ready",
        ["ready|un-exhaust|unexhaust {target}", "{target} un-exhausts"],
        "Ready a creature, for no mana.",
        **ON_CREATURES,
    ),
    Verb(
        "return",
        ["return {target} to hand", "return {target} to your|the hand"],
        "A creature goes to its owner's hand.",
        **ON_CREATURES,
    ),
    Verb(
        "shelve",
        [
            "return {target} to the library",
            "return|put|send {target} into|in your library",
            "return|put|send {target} into|in its|their owner's library",
        ],
        "A creature goes to its owner's library.",
        **ON_CREATURES,
    ),
    Verb("defeat", "defeat|destroy|kill {target}", "Defeat a unit, whatever its HP.", **ON_ANY),
)
