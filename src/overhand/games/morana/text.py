"""MORANA's table in words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from overhand.cards import Card, CardPack
from overhand.engine.definition import Position
from overhand.games.morana.names import KEYWORDS, SITES, SLOTS, band_name

PHASES = {
    "dawn": "start of the turn",
    "commit": "Commit",
    "invocations": "Invocations",
    **{site: f"the {site} Site resolves" for site in SITES},
    "scoring": "scoring",
    "dusk": "end of the turn",
}


def render(position: Position, player: int | None, pack: CardPack) -> str:
    lines = [f"MORANA, turn {position['turn']} of 8: {PHASES[position['phase']]}", tie_note(position), ""]
    for site in range(len(SITES)):
        lines += _site(position, site, player)
    for seat in (0, 1) if player is None else (1 - player, player):
        lines += ["", *_player(position, seat, player, pack)]
    if now := position["_resolving"]:
        card = pack.card(now["card"])
        lines += [
            "",
            f"Resolving: the {band_name(now['band'])} of {_who(now['player'], player).lower()}'s {card.name}",
        ]
        lines.append(f"  {card.text}")
        if now["chosen"]:
            lines.append(
                f"  Chosen so far: {', '.join(_at(position, slot)['card'] for slot in now['chosen'])}"
            )
        if now["moving"]:
            lines.append(f"  Moving: {_at(position, now['moving'][0])['card']}")
    return "\n".join(lines)


def _who(seat: int, player: int | None) -> str:
    return f"Player {seat}{' (you)' if seat == player else ''}"


def _at(position: Position, slot: int) -> Any:
    seat, place = divmod(slot, len(SITES) * len(SLOTS))
    return position["players"][seat]["sites"][place // len(SLOTS)][place % len(SLOTS)]


def tie_note(position: Position) -> str:
    holder, heir = position["initiative"], position["next_initiative"]
    first = position["coin"] ^ (position["turn"] - 1) % 2 if holder is None else holder
    text = f"On level Slava, player {first} goes first, by {'the coin' if holder is None else 'Initiative'}."
    return text if heir is None else f"{text} Player {heir} holds Initiative next turn."


def _site(position: Position, site: int, player: int | None) -> Iterator[str]:
    rows = [side["sites"][site] for side in position["players"]]
    totals = [sum(spirit["power"] for spirit in row if spirit) for row in rows]
    lead = "level" if totals[0] == totals[1] else f"player {int(totals[1] > totals[0])} leads"
    yield f"{SITES[site].title()} Site: {lead}"
    for seat, row in enumerate(rows):
        first = len(SLOTS) * (len(SITES) * seat + site)
        spirits = [f"[{i + 1}] {_spirit(position, first + i)}" for i in SLOTS if row[i]]
        yield f"  {_who(seat, player):<14} {totals[seat]:>3} Power  {'  '.join(spirits)}".rstrip()


def _spirit(position: Position, slot: int) -> str:
    spirit, lent = _at(position, slot), position["_vigils"]
    notes = [keyword.title() for keyword in KEYWORDS[1:] if spirit[keyword] or slot in lent[keyword]]
    notes += ["reborn"] * spirit["reborn"]
    return f"{spirit['card']} {spirit['power']}" + (f" ({', '.join(notes)})" if notes else "")


def _player(position: Position, seat: int, player: int | None, pack: CardPack) -> Iterator[str]:
    side = position["players"][seat]
    shown = side["hand"] is not None
    embers = f", {side['embers']} Ember{'s' * (side['embers'] != 1)}" if shown else ""
    yield f"{_who(seat, player)}: {side['slava']} Slava{embers}"
    used = " (Invocation used)" if side["invoked"] else ""
    yield f"  Warden: {side['warden']}{used}. {pack.card(side['warden']).text}"

    commits = side["committed"] or []
    if shown:
        yield f"  Hand, with {len(side['deck'])} in the deck:"
        held = Counter(side["hand"]) - Counter(commit["card"] for commit in commits if not commit["reborn"])
        yield from (f"    {_card(pack.card(name))}" for name in held.elements())
    else:
        in_deck = len(side["unseen"]) + len(side["known"]) - side["hand_size"]
        known = f", among them {_listed(side['known'])}" if side["known"] else ""
        yield f"  Hand of {side['hand_size']}{known}, with {in_deck} in the deck"
    markup = position["_vigils"]["reborn_markup"][seat]
    nav = Counter(side["nav"]) - Counter(commit["card"] for commit in commits if commit["reborn"])
    if nav:
        costs = [
            f"{name} (Reborn {max(1, pack.card(name)['reborn_cost'] + markup)})" for name in nav.elements()
        ]
        yield f"  Nav: {_listed(costs)}"
    if side["discard"]:
        yield f"  Discarded: {_listed(side['discard'])}"
    if committed := ["the Invocation"] * bool(side["invoking"]) + list(map(_commit, commits)):
        yield f"  Committed: {', '.join(committed)}"
    if side["ready"]:
        yield "  Done for this turn"
    if unresolved := position["_unresolved"][seat]:
        yield f"  Yet to resolve: {', '.join(map(_commit, unresolved))}"


def _card(card: Card) -> str:
    stats = f"Power {card['power']}, Reborn {card['reborn_cost']}" if card.type == "Spirit" else "Charm"
    return f"{card.name} (cost {card['cost']}, {stats}): {card.text}"


def _commit(commit: dict[str, Any]) -> str:
    return f"{commit['card']}{' reborn' * commit['reborn']} ({commit['site'] or 'choose its Site'})"


def _listed(names: Sequence[str]) -> str:
    return ", ".join(name if copies == 1 else f"{copies} × {name}" for name, copies in Counter(names).items())
