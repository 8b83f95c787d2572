"""Selectors, amounts and conditions as the engine's Group, Amount and Test."""

from typing import NamedTuple

from overhand.cards import Term
from overhand.games.exara.marks import HAD
from overhand.games.exara.names import C
from overhand.games.exara.parts import ANY_PLACE, BESIDE, IN_ITS_PLACE, NUMBER

SIDES = {"ally": C.ALLIES, "enemy": C.ENEMIES, "either": C.ALLIES | C.ENEMIES}
BY_IT = {"beside_it": C.AROUND_IT, "flanking_it": C.FLANKING_IT, "beyond_it": C.BEYOND_IT}
BY_IT |= {"in_row_of_it": C.IN_ROW_OF_IT, "in_column_of_it": C.IN_COLUMN_OF_IT}
NUMBERS = {word: code for code, word in enumerate(NUMBER.words)} | {"counters": C.COUNTERS}
EVERY = 0b1110
"""All heights, or all levels."""
MOST = 127


class Group(NamedTuple):
    pick: int = C.PICK_THIS
    sides: int = SIDES["either"]
    other: bool = False
    range: int = 0
    beside_it: int = 0
    place: int = C.ANYWHERE
    heights: int = EVERY
    levels: int = EVERY
    poisoned: bool = False
    number: int = C.NO_NUMBER
    low: int = 0
    high: int = 0
    extreme: int = 0
    relative: int = 0
    nearest: bool = False
    touching: bool = False
    waiting: int = 0


class Amount(NamedTuple):
    read: int = C.READ_WRITTEN
    detail: int = 0
    group: Group = Group()


class Test(NamedTuple):
    left: Amount = Amount()
    right: Amount = Amount()
    low: int = 0
    high: int = 0


def place_of(word: str) -> int:
    return (*ANY_PLACE.words, BESIDE, IN_ITS_PLACE).index(word)


def _bounds(n: int, bound: str) -> tuple[int, int]:
    return {"less": (0, n), "more": (n, MOST), "exactly": (n, n)}[bound]


def _fitting(term: Term, pick: int = C.PICK_EACH) -> Group:
    """The group in the slots of any phrase that has one."""
    reach, limit = term["range"], term["limit"]
    group = Group(
        pick,
        SIDES[term["side"]],
        term["other"] == "other",
        1 if term["near"] == "adjacent" or reach.id == "beside" else reach.get("n", 0),
        BY_IT.get(reach.id, 0),
        place_of(term["place"]),
        {"fused": 0b1100, "unfused": 0b10}.get(term["state"], EVERY),
        EVERY if term["level"] == "any" else 1 << int(term["level"][-1]),
        term["state"] == "poisoned",
    )
    group = group._replace(
        nearest=term["near"] == "nearest", waiting={"waiting": 1, "finished": -1}.get(term["state"], 0)
    )
    if limit.id == "no_limit":
        return group
    if limit.id == "extreme":
        number, extreme = NUMBERS[limit["stat"]], 1 if limit["end"] == "highest" else -1
        return group._replace(number=number, high=MOST, extreme=extreme)
    if limit.id == "relative":
        number, relative = NUMBERS[limit["stat"]], 1 if limit["way"] == "higher" else -1
        return group._replace(number=number, high=MOST, relative=relative)
    low, high = _bounds(limit["n"], limit.get("bound", "exactly"))
    return group._replace(number=NUMBERS[limit["stat"]], low=low, high=high)


def group_of(selector: Term | None) -> Group:
    """An effect with no selector falls on this creature."""
    if selector is None:
        return Group()
    if selector.id == "anyone":
        return Group(C.PICK_EACH)
    pick = C.PICK_ONE if selector.id == "several" else getattr(C, f"PICK_{selector.id.upper()}")
    return _fitting(selector, pick) if selector.args else Group(pick)


def _number(stat: str, of: Term | None = None) -> Amount:
    return Amount(C.READ_NUMBER, NUMBERS[stat], group_of(of))


def amount_of(value: int | Term) -> Amount:
    if isinstance(value, int):
        return Amount(detail=value)
    if value.id in ("stat", "own"):
        return _number(value["stat"], value.get("of"))
    if value.id == "had":
        return Amount(C.READ_HAD, HAD.index(value["stat"]))
    if value.id == "half":
        return _number(value["stat"], value["of"])._replace(read=C.READ_HALF)
    if value.id in ("count", "per"):
        return Amount(C.READ_COUNT, group=_fitting(value))
    return {
        "once": Amount(detail=1),
        "moved": Amount(C.READ_STEPS),
        "per_step": Amount(C.READ_STEPS),
        "that_much": Amount(C.READ_THAT_MUCH),
        "per_member": Amount(C.READ_NUMBER, C.MEMBERS),
        "per_partner": Amount(C.READ_NUMBER, C.PARTNERS),
        "per_level": _number("level"),
        "per_counter": _number("counters"),
    }[value.id]


def _between(amount: Amount, low: int, high: int = MOST) -> Test:
    return Test(amount, Amount(), low, high)


def condition_of(condition: Term | None) -> Test:
    if condition is None:
        return Test()
    id, who = condition.id, condition.get("who")
    if id in ("fused", "unfused"):
        members = Amount(C.READ_NUMBER, C.MEMBERS, group_of(who))
        return _between(members, 2) if id == "fused" else _between(members, 1, 1)
    if id == "survives":
        return _between(Amount(C.READ_COUNT, group=group_of(who)), 1)
    if id == "fits":
        return _between(Amount(C.READ_FITTING, group_of(who).pick, _fitting(condition)), 1)
    if id == "placed_in":
        return _between(Amount(C.READ_STANDING, place_of(condition["place"]), group_of(who)), 1)
    if id in ("number", "level"):
        number = _number(condition.get("stat", "level"), who)
        return _between(number, *_bounds(condition["n"], condition["bound"]))
    if id in ("compare", "faster"):
        first, second = (_number(condition.get("stat", "spd"), one) for one in (who, condition["whom"]))
        more = condition["way"] in ("more", "faster")
        return Test(first, second, 1, MOST) if more else Test(second, first, 1, MOST)
    if id in ("some", "none", "touching", "apart"):
        group = _fitting(condition)
        count = Amount(C.READ_COUNT, group=group._replace(touching=id in ("touching", "apart")))
        if id == "some":
            return _between(count, *_bounds(condition["n"], condition["bound"]))
        return _between(count, 1) if id == "touching" else _between(count, 0, 0)
    return {
        "behind": _between(Amount(C.READ_LEAD), -MOST, -1),
        "ahead": _between(Amount(C.READ_LEAD), 1),
        "moved": _between(Amount(C.READ_STEPS), condition.get("n", 1)),
        "still": _between(Amount(C.READ_STEPS), 0, 0),
        "has_attacked": _between(Amount(C.READ_ATTACKS), 1),
        "not_attacked": _between(Amount(C.READ_ATTACKS), 0, 0),
        "did": _between(Amount(C.READ_ACCEPTED), 1),
        "otherwise": _between(Amount(C.READ_SKIPPED), 1),
        "felled": _between(Amount(C.READ_FELLED), 1),
    }[id]
