"""Tetraverse's board and events in words."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from overhand.cards import CardPack
from overhand.cards.printing import print_effects
from overhand.engine.definition import Position
from overhand.engine.events import Event
from overhand.games.tetraverse.cards import VOCABULARY, upgrades
from overhand.games.tetraverse.names import COLUMNS, ROWS, TILES
from overhand.games.tetraverse.position import active_player

_SENTENCES = {
    "turn": "Turn {amount} is player {actor}'s.",
    "draw_unseen": "Player {actor} draws a card.",
    "mana": "Player {actor} adds {amount} mana to their Pool.",
    "take_unseen": "Player {actor} takes a Trap from their hand.",
    "set_unseen": "Player {actor} sets a Trap on {place}.",
    "build": "{unit} taps to build it.",
    "move": "{card} moves from {start} to {place}.",
    "cast": "{unit} casts an ability: {effects}.",
    "passive": "{unit} uses its passive ability.",
    "upgrade": "{unit} starts an upgrade, with {amount} mana attached.",
    "upgraded": "{unit} completes an upgrade: {effects}.",
    "damage": "{unit} takes {amount} damage.",
    "heal": "{unit} heals {amount} damage.",
    "ailment": "{unit} suffers {verb}.",
    "immune": "{unit} is Immune to {verb}.",
    "shove": "{card} is forced from {start} to {place}.",
    "buff": "{unit} receives {verb}.",
    "shed": "{card} is too much for the new stage on {place}, and goes to the Beyond.",
    "return": "{unit} returns to player {actor}'s hand.",
    "vanquish": "{unit} is vanquished.",
}
EVENT_KINDS = tuple(_SENTENCES)
"""In the order of state.pxd."""

_COMMON_SENTENCES = {
    "toss": "Player {amount} wins the toss.",
    "draw": "Player {actor} draws {card}.",
    "reveal": "Player {actor} springs {card} on {place}.",
}
_ACTIONS = ("goes first", "goes second", "keeps their hand", "takes a mulligan", "ends their turn", "passes")
_AILMENTS = ("Burn", "Poison", "Stun", "Freeze", "Exile", "Push", "Pull")
_VERBS = dict(enumerate((*_AILMENTS, "Recover", "Immune", "Cleanse", "Stealth"), 1))
_CELL = 16


def describe(event: Event, pack: CardPack) -> str:
    who = f"Player {event.actor}"
    match event.kind:
        case "action":
            return f"{who} {_ACTIONS[event.amount]}." if event.amount < len(_ACTIONS) else ""
        case "play":
            return f"{who} plays {event.card}" + (f" on {event.place}." if event.place else ".")
        case "end":
            return "The game ends with no winner." if event.actor is None else f"{who} wins."
    return (_SENTENCES.get(event.kind) or _COMMON_SENTENCES[event.kind]).format(
        **event._asdict(),
        unit=f"{event.card} on {event.place}",
        start=TILES[event.amount % len(TILES)],
        verb=_VERBS.get(event.amount),
        effects=_effects(event, pack),
    )


def _effects(event: Event, pack: CardPack) -> str:
    """The words of the ability or upgrade that an event gives by number."""
    if event.card is None or event.kind not in ("cast", "upgraded"):
        return ""
    card = pack.card(event.card)
    ability = (card.triggered("active") if event.kind == "cast" else upgrades(card))[event.amount - 1]
    when = "at each upkeep, " if ability.trigger.id == "upgrade_upkeep" else ""
    return when + print_effects(VOCABULARY, ability)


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


def full_health(unit: dict[str, Any], pack: CardPack, castle_hp: int) -> int:
    card = pack.card(unit["card"])
    keywords = [keyword for piece in unit["equipment"] for keyword in pack.card(piece).keywords]
    for number in unit["upgrades"]:
        keywords += [
            effect["keyword"] for effect in upgrades(card)[number - 1].effects if effect.id == "gain"
        ]
    bonus: int = sum(keyword["n"] for keyword in keywords if keyword.id == "health")
    return bonus + (card["health"] or castle_hp)


def turn_heading(position: Position) -> str:
    if position["phase"] == "order":
        return "Tetraverse: the winner of the toss chooses who goes first"
    if position["phase"] == "mulligan":
        return f"Tetraverse: mulligans, and then player {position['first']} goes first"
    active, card, origin = active_player(position), position["card"], position["origin"]
    doing = {
        "main": "",
        "response": f": player {1 - active} may respond",
        "site": f": choosing a tile for {card or 'a Trap'}",
        "builder": f": choosing a Tamer to build {card} on {origin}",
        "destination": f": moving the being on {origin}",
        "target": f": choosing a target for {card or f'the unit on {origin}'}",
    }
    return f"Tetraverse, turn {position['turn']} (player {active}){doing[position['phase']]}"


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


def condition_of(unit: dict[str, Any]) -> list[str]:
    parts = [f"health {unit['health'] - unit['damage']}/{unit['health']}", *["tapped"] * unit["tapped"]]
    if unit["steps"]:
        parts.append(f"moved {unit['steps']}")
    parts += [f"with {piece}" for piece in unit["equipment"]]
    parts += [f"upgrade {number} in effect" for number in unit["upgrades"]]
    if unit["upgrading"]:
        parts.append(f"upgrade {unit['upgrading']} holds {unit['attached']} mana")
    parts += [
        f"{name.title()}({unit[name][0]},{unit[name][1]})" for name in ("burn", "poison") if unit[name][0]
    ]
    for name in "stun", "freeze", "exile", "immune", "stealth":
        if unit[name]:
            parts.append(name.title() if unit[name] == "lasting" else f"{name.title()}({unit[name]})")
    return parts
