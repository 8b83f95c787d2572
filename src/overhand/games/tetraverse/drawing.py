"""Tetraverse's table: six rows of tiles, with the viewer's half nearest."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from overhand.cards import CardPack, printed
from overhand.engine.definition import Position
from overhand.engine.drawing import (
    TEAM_COLOURS,
    Drawing,
    Face,
    Grid,
    Seat,
    Stat,
    View,
    Zone,
    face_down,
    stacked,
)
from overhand.games.tetraverse.names import COLUMNS, ROWS, TILES, C
from overhand.games.tetraverse.position import active_player
from overhand.games.tetraverse.scripts import earlier_stage, standing_total

_UNIT_VERBS = ("move", "cast 1", "cast 2", "cast 3", "cast 4", "upgrade 1", "upgrade 2", "choose")
_SPANS = {"lasting": "", "this_turn": " this turn", "next_turn": " until after next turn"}


def draw(view: View[CardPack]) -> Drawing:
    near, far = view.near, 1 - view.near
    rows = [(far, row) for row in ROWS] + [(near, row) for row in reversed(ROWS)]
    board = Grid(
        [[_tile(view, half, f"{row} {column}") for column in COLUMNS] for half, row in rows],
        column_labels=list(COLUMNS),
        # Events name a half by its player, and moves as own or enemy.
        row_labels=[
            f"p{half} {row}" if view.viewer is None else f"{_side(view, half)} p{half} {row}"
            for half, row in rows
        ],
    )
    card = view.position["card"] or view.position.get("resolving")
    notes = [f"Playing {card}: {view.pack.card(card).text}"] if card else []
    return Drawing(_heading(view.position), [_seat(view, far), board, _seat(view, near)], notes)


def _side(view: View[CardPack], half: int) -> str:
    return "own" if half == view.near else "enemy"


def _tile(view: View[CardPack], half: int, place: str) -> Zone:
    side, tile = view.position["players"][half], f"p{half} {place}"
    seated = f"{_side(view, half)} {place}"
    faces = [_unit(view, tile, seated)] if tile in view.position["units"] else []
    moves = [] if faces else [f"choose {seated}"]
    if tile in side["traps"] and side["traps"][tile] is None:
        faces += face_down("Trap", 1)
    elif tile in side["traps"]:
        trap = printed(view.pack.card(side["traps"][tile]), "cost")
        faces.append(replace(trap, colour="red", badges=["Trap"], moves=[f"spring {seated}"]))
    if side["landscape"] and side["landscape"]["tile"] == tile:
        faces.append(
            replace(
                printed(view.pack.card(side["landscape"]["card"])),
                colour="green",
                stats=[],
                badges=["Landscape"],
            )
        )
    return Zone("", faces, colour=TEAM_COLOURS[half], moves=moves)


def _unit(view: View[CardPack], tile: str, seated: str) -> Face:
    unit = view.position["units"][tile]
    card, full = view.pack.card(unit["card"]), _full_health(unit, view.pack, view.options["castle_hp"])
    stats: list[Stat] = [("HP", f"{full - unit['damage']}/{full}")]
    lent = [f"({name}: {view.pack.card(name).text})" for name in dict.fromkeys(unit["equipment"])]
    away = [] if tile.startswith(f"p{unit['owner']}") else [f"p{unit['owner']}'s"]
    mobility = [f"Mobility {card['mobility']}."] if "mobility" in dict(card.cells) else []
    return replace(
        printed(card),
        colour=TEAM_COLOURS[unit["owner"]],
        stats=stats,
        badges=[*away, *_badges(unit), *_script_badges(view.position, tile)],
        text=" ".join(filter(None, [*mobility, card.text, *lent])),
        spent=unit["tapped"],
        active=tile == view.position["origin"],
        moves=[f"{verb} {seated}" for verb in _UNIT_VERBS],
    )


def _seat(view: View[CardPack], player: int) -> Seat:
    side = view.position["players"][player]
    stats: list[Stat] = [
        ("mana", side["mana"]),
        ("tapped mana", side["tapped_mana"]),
        ("Source", side["source"]),
        ("deck", len(side["deck"]) + len(side["bottom"])),
        ("hand", len(side["hand"])),
    ]
    zones = [
        Zone("Beyond", _cards(view, side["beyond"]), look="names"),
        Zone("Bottom of the deck", _cards(view, side["bottom"]), look="names"),
        Zone("Hand", _cards(view, side["hand"], playable=player == view.near), look="cards"),
    ]
    if "looking" in side:
        zones.append(
            Zone("Looking at", _cards(view, side["looking"], playable=player == view.near), look="cards")
        )
    return Seat(view.name_of(player), TEAM_COLOURS[player], stats, zones)


def _cards(view: View[CardPack], names: Sequence[str | None], *, playable: bool = False) -> list[Face]:
    def face(name: str) -> Face:
        card = view.pack.card(name)
        badges = [f"from {stage}"] if (stage := earlier_stage(card)) else []
        columns = ("cost", "health", "mobility", "dexterity")
        return replace(
            printed(card, *columns), badges=badges, moves=[f"play {name}", f"pick {name}"] * playable
        )

    return stacked(face(name) for name in names if name) + face_down("unseen", names.count(None))


def _full_health(unit: dict[str, Any], pack: CardPack, castle_hp: int) -> int:
    card = pack.card(unit["card"])
    total: int = (card["health"] or castle_hp) + unit.get("boosts", {}).get("lasting", {}).get("health", 0)
    total += sum(standing_total(pack.card(piece), "health") for piece in unit["equipment"])
    total += sum(standing_total(card, "health", number) for number in (0, *unit["upgrades"]))
    return min(total, int(C.MAX_TOTAL))


def _heading(position: Position) -> str:
    if position["phase"] == "order":
        return "The winner of the toss chooses who goes first"
    if position["phase"] == "mulligan":
        return f"Mulligans, and then player {position['first']} goes first"
    active, card, origin = active_player(position), position["card"], position["origin"]
    resolving = position.get("resolving")
    doing = {
        "main": "",
        "response": f": player {1 - active} may respond",
        "site": f": choosing a tile for {card or 'a Trap'}",
        "builder": f": choosing a Tamer to build {card} on {origin}",
        "destination": f": moving the being on {origin}",
        "wielder": f": choosing a being to use {resolving}",
        "unit": f": choosing a unit for {resolving}",
        "tile": f": choosing a tile for {resolving}",
        "option": f": choosing what {resolving} does",
        "pick": f": picking a card for {resolving}",
        "target": f": choosing a target for {card or f'the unit on {origin}'}",
    }
    return f"Turn {position['turn']} (player {active}){doing[position['phase']]}"


def _script_badges(position: Position, tile: str) -> list[str]:
    """What the position keeps about a unit apart from it. A use leaves out its zeros, tile 0 included."""
    uses = [use for use in position.get("_uses", ()) if "departed" not in use]
    used = sum(use.get("tile", 0) == TILES.index(tile) for use in uses)
    share = position.get("_shares", {}).get(tile)
    return [f"{used} once-per-turn used"] * bool(used) + [f"share {share}"] * bool(share)


def _boost(stat: str, amount: int) -> str:
    """Being Immune or invulnerable has no amount."""
    return stat.title() if stat in ("immune", "invulnerable") else f"{amount:+} {stat.title()}"


def _badges(unit: dict[str, Any]) -> list[str]:
    parts = ["tapped"] if unit["tapped"] else []
    parts += ["token"] * unit.get("token", False)
    parts += ["stalled"] * unit.get("stalled", False)
    parts += [f"{count} {name}" for name, count in unit.get("counters", {}).items()]
    for span, boosts in unit.get("boosts", {}).items():
        parts += [_boost(stat, n) + _SPANS[span] for stat, n in boosts.items()]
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
