"""exa-ρα in words: the board as a player sees it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from overhand.cards import Card, CardPack
from overhand.engine.definition import Position
from overhand.games.exara.cards import LAYOUTS, stats_by_level
from overhand.games.exara.drawing import totals_of
from overhand.games.exara.names import COLUMNS, ROWS, SPACES

_LABEL_WIDTH = max(map(len, ROWS))
_CELL_WIDTH = 20


def render(pack: CardPack, abilities: Sequence[Card], position: Position, player: int | None) -> str:
    """The table from `player`'s seat, or from player 0's with both plans shown."""
    seat = player or 0
    quiet = position["turn"] - position["last_loss"] - 1
    heading = f"Turn {position['turn']}. Ties of spd go to player {position['favoured']}."
    lines = [
        heading + (f" No hp was lost in the last {quiet} turns." if quiet > 1 else ""),
        *_side(pack, position, 1 - seat),
        *_board(pack, position, seat),
        *_side(pack, position, seat),
    ]
    if position["go"]:
        lines += _go(pack, abilities, position)
    for owner, plan in enumerate(position["plans"] or ()):
        lines.append(f"Player {owner}'s placement: {_plan(plan)}.")
    return "\n".join(line.rstrip() for line in lines)


def _side(pack: CardPack, position: Position, player: int) -> Iterator[str]:
    pool = position["pools"][player]
    stacks = [stack for stack in position["board"].values() if stack["owner"] == player]
    fielded = sum(member["hp"] for stack in stacks for member in stack["members"])
    yield f"Player {player}: {pool + fielded} hp, {pool} of it unassigned."
    for name in position["reserves"][player] if pool else ():
        levels = ("/".join(map(str, stats)) for stats in stats_by_level(pack.card(name)))
        yield f"  {name}: atk/spd/def {' > '.join(levels)}"


def _board(pack: CardPack, position: Position, seat: int) -> Iterator[str]:
    cells = [_cell(pack, position, space) for space in (SPACES[::-1] if seat else SPACES)]
    width = max(_CELL_WIDTH, *(len(line) for cell in cells for line in cell))
    margin = " " * _LABEL_WIDTH
    rule = f"{margin} +" + ("-" * (width + 2) + "+") * len(COLUMNS)
    yield margin + "".join(f"   {column:^{width}}" for column in COLUMNS)
    yield rule
    for row in reversed(range(len(ROWS))):
        across = cells[row * len(COLUMNS) : (row + 1) * len(COLUMNS)]
        for label, *parts in zip_longest([ROWS[row]], *across, fillvalue=""):
            yield f"{label:>{_LABEL_WIDTH}} |" + "".join(f" {part:{width}} |" for part in parts)
        yield rule


def _cell(pack: CardPack, position: Position, space: str) -> list[str]:
    stack = position["board"].get(space)
    if not stack:
        return [space]
    totals = totals_of(pack, stack["members"])
    going = position["go"] and position["go"]["space"] == space
    status = ", going" if going else ", waiting" if stack["waiting"] else ""
    guard = f"+{stack['guard']}" if stack["guard"] else ""
    lines = [f"{space} player {stack['owner']}{status}"]
    for member in stack["members"]:
        lines += [
            member["card"],
            f" L{totals_of(pack, [member]).level} hp {member['hp']} exp {member['exp']}",
        ]
    return [*lines, f"atk {totals.atk} spd {totals.spd} def {totals.defence}{guard}"]


def _go(pack: CardPack, abilities: Sequence[Card], position: Position) -> Iterator[str]:
    go = position["go"]
    stack = position["board"][go["space"]]
    bonus = f" with +{go['bonus']} atk" if go["bonus"] else ""
    yield (
        f"Player {stack['owner']}'s {stack['members'][0]['card']} at {go['space']} has {go['movement']} "
        f"movement left and {'has attacked' if go['attacked'] else 'may attack' + bonus}."
    )
    layout = LAYOUTS[totals_of(pack, stack["members"]).layout]
    for card in () if go["used_ability"] else sorted(abilities, key=lambda card: card["tier"]):
        if card["layout"] == layout and card["tier"] <= len(stack["members"]):
            aiming = " Its target is being chosen." if go["aiming"] == card["tier"] else ""
            yield f"  Ability {card['tier']}, {card.name}: {card.text}{aiming}"


def _plan(plan: Mapping[str, Any] | None) -> str:
    if plan is None:
        return "secret"
    parts = ["{card} at {space} with {hp} hp".format(**creature) for creature in plan["creatures"]]
    if plan["card"]:
        undecided = f"with {plan['hp']} hp, its space" if plan["hp"] else "with its hp and space"
        parts.append(f"{plan['card']} {undecided} still to choose")
    return ("; ".join(parts) or "nothing") + (", and ready" if plan["ready"] else "")
