"""Tetraverse's board and events in words."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from overhand.cards import CardPack
from overhand.engine.definition import Position
from overhand.games.tetraverse.drawing import condition_of, full_health, turn_heading
from overhand.games.tetraverse.names import COLUMNS, ROWS

_CELL = 16


def render(position: Position, player: int | None, pack: CardPack, castle_hp: int) -> str:
    """The board, with `player`'s half nearest, between the two players' zones. Then each unit in full."""
    near = player or 0
    units = {
        tile: {**unit, "health": full_health(unit, pack, castle_hp)}
        for tile, unit in position["units"].items()
    }
    rows = [f"p{1 - near} {row}" for row in ROWS] + [f"p{near} {row}" for row in reversed(ROWS)]
    margin = max(map(len, rows)) + 1
    lines = [turn_heading(position), *_zones(position, 1 - near, player)]
    lines.append(" " * margin + "".join(f" {column:^{_CELL}}" for column in COLUMNS).rstrip())
    for number, row in enumerate(rows):
        lines.append(" " * margin + ("+" + "-="[number == len(ROWS)] * _CELL) * len(COLUMNS) + "+")
        cells = [_cell(position, units, f"{row} {column}") for column in COLUMNS]
        for label, texts in zip((row, ""), zip(*cells, strict=True), strict=True):
            lines.append(f"{label:{margin}}|" + "".join(f"{text:{_CELL}.{_CELL}}|" for text in texts))
    lines.append(lines[-3].replace("=", "-"))
    lines += _zones(position, near, player)
    lines.append("Units:")
    for tile, unit in sorted(units.items(), key=lambda item: item[1]["owner"] != near):
        lines.append(f"  {tile}: player {unit['owner']}'s {unit['card']}, {', '.join(condition_of(unit))}")
    return "\n".join(lines)


def _listed(cards: Sequence[str | None]) -> str:
    counts = Counter(cards).items()
    return ", ".join(card if card and n == 1 else f"{n} {card or 'unseen'}" for card, n in counts) or "empty"


def _zones(position: Position, owner: int, player: int | None) -> list[str]:
    side = position["players"][owner]
    lines = [
        f"Player {owner}{' (you)' if owner == player else ''}: {side['mana']} mana untapped, "
        f"{side['tapped_mana']} tapped, {side['source']} in the Source; "
        f"{len(side['deck']) + len(side['bottom'])} cards in the deck",
        f"  Hand: {_listed(side['hand'])}",
    ]
    if side["bottom"]:
        lines.append(f"  Bottom of the deck: {_listed(side['bottom'])}")
    if side["beyond"]:
        lines.append(f"  Beyond: {_listed(side['beyond'])}")
    if side["landscape"]:
        lines.append(f"  Landscape: {side['landscape']['card']} on {side['landscape']['tile']}")
    if side["traps"]:
        traps = (f"{card or 'face down'} on {tile}" for tile, card in side["traps"].items())
        lines.append(f"  Traps: {', '.join(traps)}")
    return lines


def _cell(position: Position, units: dict[str, Any], tile: str) -> tuple[str, str]:
    """Two lines: a unit's name, then its owner and health, `T` if tapped, and what lies under it."""
    side = position["players"][int(tile[1])]
    trap, landscape = tile in side["traps"], bool(side["landscape"]) and side["landscape"]["tile"] == tile
    if tile not in units:
        return "^ Trap" * trap, "~ Landscape" * landscape
    unit = units[tile]
    marks = "T" * unit["tapped"] + "^" * trap + "~" * landscape
    return unit["card"], f"p{unit['owner']} {unit['health'] - unit['damage']}/{unit['health']} {marks}"
