"""exa-ρα's observation: its layout, what each field is, and the board's mirror."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from overhand.cards import Card
from overhand.engine.observations import FLAG, Field, ObservationSpec, count, one_of, wide_count
from overhand.engine.places import Places, actions_about, fields_by_place, where
from overhand.engine.symmetries import Symmetry, symmetry
from overhand.games.exara.cards import LAYOUTS, stats_by_level
from overhand.games.exara.names import LAYOUT, MOMENTS, OPTIONS, POISON_MOMENTS, SEAT_SPACES, SPACE_VERBS, C

BY_CREATURE = {"zone": one_of(C.FALLEN), "space": one_of(C.SPACES), "depth": count(C.MAX_HEIGHT - 1)}
"""These have a row for each player and a column for each creature."""

EXTRAS = {
    "boost": count(C.MAX_BONUS, low=-C.MAX_BONUS),
    "lasting": count(C.MAX_BONUS, low=-C.MAX_BONUS),
    "token": FLAG,
    "poison": count(C.TOTAL_HP),
    "poison_moment": one_of(len(POISON_MOMENTS) - 1),
    "poison_turns": one_of(C.UNTIL_EVOLVED),
    "tired": FLAG,
    "walked": count(C.MOST_STEPS),
    "hindered": FLAG,
    "barred": FLAG,
    "steps": count(C.MOST_STEPS),
    "extra_attacks": count(C.MAX_EXTRA_ATTACKS),
    "dealt": count(C.MAX_DEALT),
    "piercing": FLAG,
    "foe": FLAG,
    "question": one_of(C.WHICH_CREATURE),
    "option": one_of(len(OPTIONS)),
    "target": FLAG,
    "during": one_of(len(MOMENTS) - 1),
    "next_due": count(C.MAX_DUE - 1),
    "due_card": one_of(C.CELLS),
    "due_space": one_of(C.SPACES),
    "due_owner": one_of(1, low=-1),
    "due_gone": FLAG,
    "spent": FLAG,
}
"""The fields that only an extended card set has."""

MARKS = {
    "granted": FLAG,
    "counters": count(C.MAX_COUNTERS),
    "borrowed": one_of(1 + len(LAYOUTS)),
    "borrowed_span": one_of(C.UNTIL_EVOLVED),
    "shares": count(C.MAX_SHARE),
    "had": count(C.MAX_TOTAL),
    "question": one_of(C.WHICH_SHARE),
}
"""And those of a set that leaves marks, which has one more question."""


def make_dtype(creatures: int, *, extended: bool, marked: bool) -> np.dtype[np.void]:
    by_creature = [(name, "i1", (2, creatures)) for name in BY_CREATURE]
    extras = LAYOUT.dtype("ExtraSight").descr if extended else []
    marks = LAYOUT.dtype("MarkSight").descr if marked else []
    return np.dtype([*LAYOUT.dtype("Sight").descr, *by_creature, *extras, *marks])


def describe_fields(
    creatures: Sequence[Card],
    abilities: Sequence[Card],
    options: Mapping[str, Any],
    *,
    extended: bool,
    marked: bool,
) -> dict[str, Field]:
    fields = {
        "owner": one_of(1, low=-1),
        "height": count(C.MAX_HEIGHT),
        "level": count(C.LEVELS),
        "layout": one_of(len(LAYOUTS)),
        **dict.fromkeys(("waiting", "planned", "active", "placing", "ready"), FLAG),
        **dict.fromkeys(("used_ability", "favoured"), FLAG),
        **dict.fromkeys(("hp", "pool", "chosen_hp"), count(C.TOTAL_HP)),
        "exp": count(C.LEVEL_3_EXP),
        "aiming": one_of(C.MAX_HEIGHT),
        "turn": wide_count(options["max_turns"]),
        "quiet_turns": wide_count(min(options["max_turns"], options["max_quiet_turns"])),
        **{name: field.by_card(1) for name, field in BY_CREATURE.items()},
    }
    fields |= _extended_numbers() | EXTRAS if extended else _plain_numbers(creatures, abilities)
    return fields | MARKS if marked else fields


def _plain_numbers(creatures: Sequence[Card], abilities: Sequence[Card]) -> dict[str, Field]:
    """The best that any three creatures have, and the most that a go's one ability adds."""
    best = np.sort([np.max(stats_by_level(creature), axis=0) for creature in creatures], axis=0)
    atk, spd, defence = best[-C.MAX_HEIGHT :].sum(axis=0).tolist()

    def most(verb: str) -> int:
        lists = (ability.effects for card in abilities for ability in card.abilities)
        return max((sum(term["n"] for term in effects if term.id == verb) for effects in lists), default=0)

    return {
        "atk": count(atk),
        "spd": count(spd),
        "defence": count(defence),
        "guard": count(most("def")),
        "bonus": count(most("atk")),
        "movement": count(spd + most("movement")),
        "attacked": FLAG,
    }


def _extended_numbers() -> dict[str, Field]:
    """Triggers and auras add up, so only the rules' own limits are sure."""
    return {
        **dict.fromkeys(("atk", "spd", "defence", "movement"), count(C.MAX_TOTAL)),
        **dict.fromkeys(("guard", "bonus"), count(C.MAX_BONUS)),
        "attacked": count(C.MAX_EXTRA_ATTACKS + 2),
    }


def mirror(spec: ObservationSpec, action_names: Sequence[str]) -> Symmetry:
    """Left for right, with a plain card set."""
    across = np.arange(C.SPACES).reshape(C.ROWS, C.COLUMNS)[:, ::-1].reshape(-1)

    def action(name: str) -> str:
        start, _, column = name.rpartition(" ")
        other = {"left": "right", "right": "left"}.get(column)
        return f"{start} {other}" if other and not name.startswith("place ") else name

    def reflect(by_space: NDArray[Any]) -> NDArray[Any]:
        return by_space[across]

    return symmetry(
        "left-right",
        spec,
        action_names,
        action=action,
        fields=dict.fromkeys(fields_by_place(spec, (C.SPACES,)), reflect),
        ids={"space": lambda id: id and 1 + int(across[id - 1])},
    )


def places(spec: ObservationSpec, action_names: Sequence[str]) -> Places:
    return Places(
        names=SEAT_SPACES,
        fields=(
            "owner",
            "height",
            "atk",
            "spd",
            "defence",
            "guard",
            "level",
            "layout",
            "waiting",
            "hp",
            "exp",
        ),
        actions=actions_about(action_names, SPACE_VERBS, SEAT_SPACES),
        focus=where(spec.entries("active"), 1),
        apart=where(spec.entries("owner"), -1),
    )
