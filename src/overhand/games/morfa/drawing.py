"""Morfa's table: three fields, with each player's structures behind their creatures."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from overhand.cards import CardPack, printed
from overhand.engine.drawing import (
    TEAM_COLOURS,
    Drawing,
    Face,
    Grid,
    Seat,
    Stat,
    View,
    Zone,
    stacked,
)
from overhand.games.morfa.cards import STRUCTURES
from overhand.games.morfa.names import FIELDS
from overhand.games.morfa.text import actions_left, field_of, piece_load, under_way


def draw(view: View[CardPack]) -> Drawing:
    position, far = view.position, 1 - view.near
    fields = Grid(
        [[_field(view, player, field) for field in FIELDS] for player in (far, view.near)],
        column_labels=[f"{field.title()} field" for field in FIELDS],
    )
    return Drawing(
        f"Turn {position['turn']}: player {position['turn_player']}, {actions_left(position)}",
        [_seat(view, far), fields, _seat(view, view.near)],
        under_way(position, view.pack),
    )


def _field(view: View[CardPack], player: int, field: str) -> Zone:
    spots = [spot for spot in view.position["players"][player]["units"] if field_of(player, spot) == field]
    faces = [_unit(view, player, spot) for spot in spots]
    if player != view.near:
        faces.sort(key=lambda face: face.kind != "Structure")
    moves = [f"{verb} {field}" for verb in ("move to", "choose field", "advance from")]
    return Zone("", faces, colour=TEAM_COLOURS[player], moves=moves * (player == view.near))


def _unit(view: View[CardPack], player: int, spot: str) -> Face:
    position, action = view.position, view.position["_action"]
    units = position["players"][player]["units"]
    unit, totals = units[spot], position["_totals"][player][spot]
    stats: list[Stat] = [("HP", f"{totals['hp'] - unit['damage']}/{totals['hp']}")]
    if spot in map(str.lower, STRUCTURES):
        face = Face(unit["card"], kind="Structure")
    else:
        face = replace(printed(view.pack.card(unit["card"])), tag=spot.split()[1])
        stats.insert(0, ("ATK", max(0, totals["atk"])))
    stats += [
        (name, amount) for name, amount in (("Armor", totals["armor"]), ("rage", unit["rage"])) if amount
    ]
    badges = list(totals["keywords"])
    if unit["attached"]:
        badges.append(f"with {', '.join(name for _, name in unit['attached'])}")
    badges += [flag for flag in ("barrier", "exhausted") if unit[flag]]
    badges += ["shielded"] * (spot == "obelisk" and "pylon" in units)
    badges += ["picked"] * ([player, spot] in action["picked"])
    attached = [view.pack.card(name) for _, name in unit["attached"]]
    lent = [f"({card.name}: {card.text})" for card in dict.fromkeys(attached) if card.type == "Mutator"]
    verbs = ("command", "choose ally") if player == view.near else ("attack", "choose enemy")
    return replace(
        face,
        colour=TEAM_COLOURS[player],
        stats=stats,
        badges=badges,
        text=" ".join([face.text, *lent]).strip(),
        spent=unit["exhausted"],
        active=[player, spot] in (action["actor"], action["rusher"]),
        moves=[f"{verb} {spot}" for verb in verbs],
    )


def _seat(view: View[CardPack], player: int) -> Seat:
    side = view.position["players"][player]
    # While a card is being taken from the library or the deck, that zone is laid out to be read.
    choosing = view.position["decision"] if player == view.near else None
    taking = choosing in ("library", "seek")
    hand = _pieces(view, side["hand"], *("play", "choose card") * (player == view.near and not taking))
    library = _pieces(view, side["library"], *["choose card"] * (choosing == "library"))
    zones = [
        Zone("Library", library, look="cards" if choosing == "library" else "names"),
        Zone("Enchantments", _pieces(view, side["enchantments"]), look="cards"),
        Zone("Hand", hand, look="names" if player != view.near else "cards"),
    ]
    if choosing == "seek":
        zones.append(
            Zone("Deck", _pieces(view, Counter(side["deck"]).elements(), "choose card"), look="cards")
        )
    stats: list[Stat] = [("mana", side["mana"]), ("quick tokens", side["quick_tokens"])]
    stats += [(pile, sum(side[pile].values())) for pile in ("deck", "discard")]
    return Seat(view.name_of(player), TEAM_COLOURS[player], stats, zones)


def _pieces(view: View[CardPack], pieces: Iterable[Any], *verbs: str) -> list[Face]:
    def face(piece: Any) -> Face:
        laden = not isinstance(piece, str)
        card = view.pack.card(piece["card"] if laden else piece)
        stats: list[Stat] = [("cost", "+".join(map(str, (card["cost"], *card["elements"]))))]
        if card.type == "Creature":
            stats += [("ATK", card["atk"]), ("HP", card["hp"])]
        moves = [f"{verb} {card.name}" for verb in verbs]
        return replace(printed(card), stats=stats, badges=piece_load(piece) if laden else [], moves=moves)

    return stacked(map(face, pieces))
