"""The stacks on the board: what follows from their members."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from overhand.cards import Card, CardPack
from overhand.engine.layout import layout_of
from overhand.games.exara.cards import LAYOUTS, STATS

C = layout_of("overhand._core.exara").constants


class Totals(NamedTuple):
    """A stack's members added up."""

    atk: int
    spd: int
    defence: int
    level: int
    layout: int


def level_of(exp: int) -> int:
    return 1 + sum(exp >= needed for needed in (C.LEVEL_2_EXP, C.LEVEL_3_EXP))


def stats_of(creature: Card, level: int) -> tuple[int, ...]:
    return tuple(creature[f"{stat}{level}"] for stat in STATS)


def add_up(pack: CardPack, members: Iterable[Mapping[str, Any]]) -> Totals:
    """The totals of members as a position lists them."""
    levelled = [(pack.card(member["card"]), level_of(member["exp"])) for member in members]
    atk, spd, defence = stats = tuple(map(sum, zip(*(stats_of(*member) for member in levelled), strict=True)))
    highest = [name for name, stat in zip(STATS, stats, strict=True) if stat == max(stats)]
    layout = {1: highest[0], 2: "two equal", 3: "all equal"}[len(highest)]
    return Totals(atk, spd, defence, max(level for _, level in levelled), LAYOUTS.index(layout))
