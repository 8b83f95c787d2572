"""Morfa's table: three fields, with each player's structures behind their creatures."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from overhand.cards import Card, CardPack, printed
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
    stacked,
)
from overhand.games.morfa.cards import STRUCTURES
from overhand.games.morfa.keywords import PLAIN_KEYWORDS
from overhand.games.morfa.names import BOON_ENDS, DECISIONS, FIELDS

_ENDS = dict(zip(BOON_ENDS, ("", " until p0's turn ends", " until p1's turn ends"), strict=True))
_TOTALLED = {
    "no_attack": "can't attack",
    "no_move": "can't move",
    "no_ready": "can't un-exhaust",
    **{keyword.id: keyword.outline for keyword in PLAIN_KEYWORDS},
}
"""The gifts with no amount that a unit's totals show. They are named again only to say when they end."""
_UNTOTALLED = {
    **{f"no_{keyword.id}": f"no {keyword.outline}" for keyword in PLAIN_KEYWORDS},
    "no_armor": "no Armor",
    "no_keywords": "no keywords",
    "no_targeting": "can't be targeted by enemy effects",
    "no_damage": "can't be damaged",
    "no_effect_damage": "can't be damaged by effects",
    "no_triggers": "no triggers",
    "no_actives": "no Actives",
    "no_abilities": "silenced",
}


def draw(view: View[CardPack]) -> Drawing:
    position, far = view.position, 1 - view.near
    fields = Grid(
        [[_field(view, player, field) for field in FIELDS] for player in (far, view.near)],
        column_labels=[f"{field.title()} field" for field in FIELDS],
        row_labels=[f"P{far}", f"P{view.near}"],
    )
    return Drawing(
        f"Turn {position['turn']}: player {position['turn_player']}, {_actions_left(position)}",
        [_seat(view, far), fields, _seat(view, view.near)],
        _under_way(position, view.pack),
    )


def _field(view: View[CardPack], player: int, field: str) -> Zone:
    spots = [spot for spot in view.position["players"][player]["units"] if _field_of(player, spot) == field]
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
        is_card = unit["card"] in view.pack.names
        face = printed(view.pack.card(unit["card"])) if is_card else Face(unit["card"], kind="Creature")
        face = replace(face, tag=spot.split()[1])
        stats.insert(0, ("ATK", max(0, totals["atk"])))
    stats += [
        (name, amount) for name, amount in (("Armor", totals["armor"]), ("rage", unit["rage"])) if amount
    ]
    badges = list(totals["keywords"])
    badges += [totals["type"]] if "type" in totals else []
    badges += [f"can't {deed}" for deed in totals.get("cannot", ())]
    badges += _load(unit)
    badges += _boons(unit, player)
    badges += ["seized"] * ("owner" in unit)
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


def _boons(unit: dict[str, Any], player: int) -> Iterator[str]:
    """What a unit's totals leave unsaid: its counters, losses, guards and uses, and when each boon ends."""
    for end, gifts in unit.get("boons", {}).items():
        until = _ENDS[end]
        for gift, value in gifts.items():
            if gift == "counters":
                yield from (f"{count} {name}" for name, count in value.items())
            elif gift == "used":
                yield f"{len(value)} once-per-turn used"
            elif gift == "control":
                controller = unit.get("owner", player) ^ (value == "opponent")
                if until or controller != player:
                    yield f"claimed by p{controller}{until}"
            elif gift in _UNTOTALLED:
                yield _UNTOTALLED[gift] + until
            elif until:
                yield _totalled(gift, value) + until


def _totalled(gift: str, value: Any) -> str:
    match gift:
        case "stats":
            return f"{value[0]:+}/{value[1]:+}"
        case "armor":
            return f"+{value} Armor"
        case "type":
            return str(value)
    return _TOTALLED[gift]


def _seat(view: View[CardPack], player: int) -> Seat:
    side = view.position["players"][player]
    # While a card is being taken from the library or the deck, that zone is laid out to be read.
    choosing = view.position["decision"] if player == view.near else None
    taking = choosing in ("library", "seek", "recover", "enchantment")
    near = player == view.near
    hand_verbs = ("play", "choose card") * (near and not taking)
    library_verbs = ["choose card"] * (choosing == "library")
    zones = [
        _zone(view, "Library", side["library"], library_verbs, in_full=choosing == "library"),
        _zone(
            view,
            "Enchantments",
            side["enchantments"],
            ["choose card"] * (choosing == "enchantment"),
            in_full=True,
        ),
        _zone(view, "Hand", side["hand"], hand_verbs, in_full=near),
    ]
    if pile := {"seek": "deck", "recover": "discard"}.get(choosing or ""):
        zones.append(_zone(view, pile.title(), Counter(side[pile]).elements(), ["choose card"], in_full=True))
    stats: list[Stat] = [("mana", side["mana"]), ("quick tokens", side["quick_tokens"])]
    stats += [(pile, sum(side[pile].values())) for pile in ("deck", "discard")]
    return Seat(view.name_of(player), TEAM_COLOURS[player], stats, zones)


def _zone(
    view: View[CardPack], label: str, pieces: Iterable[Any], verbs: Sequence[str], *, in_full: bool
) -> Zone:
    def face(piece: Any) -> Face:
        card = _top_card(piece, view.pack)
        moves = [f"{verb} {card.name}" for verb in verbs]
        if not in_full:
            return replace(printed(card), stats=[], badges=_in_brief(piece, view.pack), moves=moves)
        stats: list[Stat] = [("cost", _cost(card))]
        if card.type == "Creature":
            stats += [("ATK", card["atk"]), ("HP", card["hp"])]
        return replace(printed(card), stats=stats, badges=_load(piece), moves=moves)

    return Zone(label, stacked(map(face, pieces)), look="cards" if in_full else "names")


def _top_card(piece: Any, pack: CardPack) -> Card:
    return pack.card(piece if isinstance(piece, str) else piece["card"])


def _cost(card: Card) -> str:
    return "+".join(map(str, (card["cost"], *card["elements"])))


def _load(piece: Any) -> list[str]:
    """What travels with a card."""
    if isinstance(piece, str):
        return []
    attached = [f"with {', '.join(name for _, name in piece['attached'])}"] if piece["attached"] else []
    return attached + [f"{piece['atk']:+}/{piece['hp']:+} in tokens"] * bool(piece["atk"] or piece["hp"])


def _in_brief(piece: Any, pack: CardPack) -> list[str]:
    card = _top_card(piece, pack)
    body = [f"{card['atk']}/{card['hp']}"] if card.type == "Creature" else []
    return [f"cost {_cost(card)}", *body, *_load(piece)]


def _actions_left(position: Position) -> str:
    left = f"{position['actions']} action{'' if position['actions'] == 1 else 's'} left"
    return left + (" and a free Swift" if position["swift"] else "")


def _field_of(owner: int, spot: str) -> str:
    return {"obelisk": "middle", "pylon": FIELDS[2 * owner]}.get(spot, spot.split()[0])


def _place(place: Sequence[Any]) -> str:
    return f"player {place[0]}'s {place[1]}"


def _trigger(trigger: dict[str, Any]) -> str:
    where = _place(trigger["source"]) if trigger["source"] else f"the {trigger['field']} field"
    return f"{trigger['card']} ({trigger['trigger'].capitalize()}) at {where}"


def _under_way(position: Position, pack: CardPack) -> list[str]:
    action, ability, lines = position["_action"], position["_ability"], []
    if playing := position["playing"]:
        name, brief = _top_card(playing, pack).name, ", ".join(_in_brief(playing, pack))
        lines.append(f"Being played: {name} ({brief})")
    if action["named"]:
        lines.append(f"Named: {action['named']}")
    if action["actor"]:
        doing = f"Taking {action['dealt']} damage" if action["dealt"] else "Losing a Mutator"
        doing = doing if ability else "Commanded"
        target = f", attacking {_place(action['target'])}" if action["target"] else ""
        lines.append(f"{doing}: {_place(action['actor'])}{target}")
    for key, label in ("picked", "Picked"), ("due", "About to exhaust"):
        if action[key]:
            lines.append(f"{label}: {', '.join(map(_place, action[key]))}")
    if ability:
        lines.append(f"Resolving: {_trigger(ability)}: {pack.card(ability['card']).text}")
    lines += [f"Trigger {n}: {_trigger(entry)}" for n, entry in enumerate(position["waiting"], 1)]
    if position["decision"]:
        lines.append(f"Next: {DECISIONS[position['decision']]}.")
    return lines
