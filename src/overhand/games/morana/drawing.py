"""MORANA's table: three Sites between the two Wardens."""

from collections import Counter
from collections.abc import Iterable, Iterator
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
from overhand.games.morana.names import KEYWORDS, SITES, SLOTS, C, band_name, slots_at, token_card

PHASE_HEADINGS = {
    "dawn": "start of the turn",
    "commit": "Commit",
    "invocations": "Invocations",
    **{site: f"the {site} Site resolves" for site in SITES},
    "scoring": "scoring",
    "dusk": "end of the turn",
}
_TURNS = {"this_turn": "this turn", "next_turn": "next turn"}
_BARRED = {
    "Charm": "play Charms at",
    "Spirit": "play Spirits at",
    "Reborn": "Reborn at",
    "move": "have Spirits move to",
    "score": "score",
}
_BOOSTED = {"reveal": "Spirit", "play": "Spirit from the hand", "Reborn": "Reborn"}


def draw(view: View[CardPack]) -> Drawing:
    position, far = view.position, 1 - view.near
    sites = Grid(
        [[_site(view, player, site) for site in range(len(SITES))] for player in (far, view.near)],
        column_labels=[f"{site.title()} Site" for site in SITES],
        row_labels=[f"P{player}" for player in (far, view.near)],
    )
    notes = [_tie_note(position), *_commit_notes(position, far), *_commit_notes(position, view.near)]
    if now := position["_resolving"]:
        card = view.pack.card(now["card"])
        notes.append(
            f"Resolving the {band_name(now['band'])} of player {now['player']}'s {card.name}: {card.text}"
        )
        if waiting := position.get("_events"):
            events = (f"{event['what']} of {event['card'] or 'a Site'}" for event in waiting)
            notes.append(f"Events that wait for their reactions: {', '.join(events)}.")
    notes += [note for player in (far, view.near) for note in _price_notes(position, player)]
    notes += [note for player in (far, view.near) for note in _term_notes(position, player)]
    notes += [*_scoring_notes(position), *_delay_notes(view)]
    heading = f"Turn {position['turn']} of 8: {PHASE_HEADINGS[position['phase']]}"
    return Drawing(heading, [_seat(view, far), sites, _seat(view, view.near)], notes)


def _tie_note(position: Position) -> str:
    holder, heir = position["initiative"], position["next_initiative"]
    first = position["coin"] ^ (position["turn"] - 1) % 2 if holder is None else holder
    text = f"On level Slava, player {first} goes first, by {'the coin' if holder is None else 'Initiative'}."
    return text if heir is None else f"{text} Player {heir} holds Initiative next turn."


def _commit_notes(position: Position, player: int) -> Iterator[str]:
    """The order of a player's commits, which the board does not show."""
    side = position["players"][player]
    if committed := ["the Invocation"] * bool(side["invoking"]) + [*map(_commit, side["committed"] or ())]:
        yield f"Player {player} has committed: {', '.join(committed)}."
    if side["ready"]:
        yield f"Player {player} is done for this turn."
    if unresolved := position["_unresolved"][player]:
        yield f"Player {player} has yet to resolve: {', '.join(map(_commit, unresolved))}."


def _price_notes(position: Position, player: int) -> Iterator[str]:
    """What Vigils do to the costs that the cards show."""
    if "prices" not in position["_vigils"]:
        return
    prices = position["_vigils"]["prices"][player]
    for place, cards in enumerate(("Charms", "Spirits")):
        if saving := prices[C.FIRST_CHARM_SAVING + place]:
            yield f"The first of player {player}'s {cards} this turn costs {saving} less."
        if markup := prices[C.CHARM_MARKUP + place]:
            yield f"Player {player}'s {cards} cost {abs(markup)} {'more' if markup > 0 else 'less'}."
        if saving := prices[C.CHARM_SAVING + place]:
            yield f"Player {player}'s {cards} cost {saving} less, to a minimum of 1."
    if saving := prices[C.FIRST_REBORN_SAVING]:
        yield f"Player {player}'s first Reborn of the turn costs {saving} less."
    if extra := prices[C.EXTRA_REBORNS]:
        yield f"Player {player} may Reborn {min(C.REBORN_LIMIT + extra, C.MAX_REBORNS)} Spirits in a turn."


def _term_notes(position: Position, player: int) -> Iterator[str]:
    """What effects have left on a player, for a turn or for their next card."""
    side = position["players"][player]
    for key, turn in _TURNS.items():
        terms = side.get(key, {})
        if embers := terms.get("embers"):
            yield f"Player {player} has {embers:+} Embers {turn}."
        for what, markup in terms.get("markups", {}).items():
            yield f"Player {player}'s {what}s cost {abs(markup)} {'more' if markup > 0 else 'less'} {turn}."
        bars = [bar.split() for bar in terms.get("bars", ())]
        for deed, words in _BARRED.items():
            if sites := [site for barred, site in bars if barred == deed]:
                where = "any" if len(sites) == len(SITES) else f"the {' or '.join(sites)}"
                yield f"Player {player} cannot {words} {where} Site {turn}."
    for what, saving in side.get("savings", {}).items():
        yield f"Player {player}'s next {what} costs {saving} less."
    for way, boost in side.get("boosts", {}).items():
        yield f"Player {player}'s next {_BOOSTED[way]} gets +{boost} Power."


def _scoring_notes(position: Position) -> Iterator[str]:
    for site in position.get("unscored", ()):
        yield f"Nobody scores the {site} Site this turn."
    for site, upset in position.get("upsets", {}).items():
        proviso = ", if they have a Spirit there" * (upset == "if present")
        yield f"The player with less Power scores the {site} Site this turn{proviso}."


def _delay_notes(view: View[CardPack]) -> Iterator[str]:
    for delay in view.position.get("_delays", ()):
        # Turn n's dawn is the moment 2n, and its dusk is the next.
        turn, dusk = divmod(delay["due"], 2)
        player, card = delay["rest"]["player"], view.pack.card(delay["rest"]["card"])
        moment = f"the {'end' if dusk else 'start'} of turn {turn}"
        yield f"Player {player}'s {card.name} waits for {moment}: {card.text}"


def _commit(commit: dict[str, Any]) -> str:
    return f"{commit['card']}{' reborn' * commit['reborn']} ({commit['site'] or 'choose its Site'})"


def _power(view: View[CardPack], player: int, site: int) -> int:
    return sum(spirit["power"] for spirit in view.position["players"][player]["sites"][site] if spirit)


def _site(view: View[CardPack], player: int, site: int) -> Zone:
    side, unresolved = view.position["players"][player], view.position["_unresolved"][player]
    faces = [_spirit(view, player, site, slot) for slot in SLOTS if side["sites"][site][slot]]
    waiting = [(commit, "committed") for commit in side["committed"] or ()]
    waiting += [
        (commit, "to resolve") for commit in unresolved if view.pack.card(commit["card"]).type == "Charm"
    ]
    for commit, badge in waiting:
        if commit["site"] == SITES[site]:
            face = printed(view.pack.card(commit["card"]), "power")
            badges = [badge, *["reborn"] * commit["reborn"]]
            faces.append(replace(face, colour=TEAM_COLOURS[player], badges=badges, spent=True))
    power = _power(view, player, site)
    controls = power > _power(view, 1 - player, site)
    return Zone(
        "",
        faces,
        colour=TEAM_COLOURS[player] if controls else "plain",
        note=f"Power {power}" + f", player {player} leads" * controls,
        moves=[f"site {SITES[site]}"] if player == view.near else [],
    )


def _spirit(view: View[CardPack], player: int, site: int, slot: int) -> Face:
    position, now = view.position, view.position["_resolving"]
    spirit = position["players"][player]["sites"][site][slot]
    place = slots_at(player, site)[slot]
    badges = [name.title() for name in KEYWORDS[1:] if spirit[name] or place in position["_vigils"][name]]
    badges += ["reborn"] * spirit["reborn"]
    badges += _marks(spirit)
    badges += ["has reacted"] * (place in position.get("_reacted", ()))
    name = spirit["card"]
    if now:
        badges += ["chosen"] * (place in now["chosen"])
        badges += ["moving" if place == now["moving"][0] else "to move"] if place in now["moving"] else []
    return replace(
        printed(view.pack.card(name) if name in view.pack.names else token_card(name)),
        colour=TEAM_COLOURS[player],
        stats=[("power", spirit["power"])],
        badges=badges,
        tag=str(slot + 1),
        active=bool(now) and place in now["spirit"],
        moves=[f"target {'ally' if player == view.near else 'enemy'} {SITES[site]} {slot + 1}"],
    )


def _marks(spirit: dict[str, Any]) -> Iterator[str]:
    """What effects have left on a Spirit."""
    if spirit.get("copy"):
        yield "copy"
    if spirit.get("silenced"):
        yield "silenced"
    if counters := spirit.get("counters"):
        yield f"{counters} counter{'s' * (counters > 1)}"
    has = {name: spirit[name] for name in KEYWORDS[1:]}
    spans = ("expiring", "this turn", "next turn"), ("lingering", "through next turn", "after next turn")
    for key, during, then in spans:
        changes = spirit.get(key, {})
        if power := changes.get("power"):
            yield f"{power:+} {during}"
        for name in filter(changes.get, KEYWORDS[1:]):
            yield f"{name.title()} {'ends' if has[name] else 'returns'} {then}"
            has[name] = not has[name]


def _seat(view: View[CardPack], player: int) -> Seat:
    side = view.position["players"][player]
    commits: list[dict[str, Any]] = side["committed"] or []
    stats: list[Stat] = [("Slava", side["slava"])]
    if side["hand"] is None:
        unseen = side["hand_size"] - len(side["known"])
        stats.append(("deck", len(side["unseen"]) - unseen))
        hand = _cards(view, side["known"]) + face_down("unseen", unseen)
    else:
        stats += [("Embers", side["embers"]), ("deck", len(side["deck"]))]
        held = Counter(side["hand"]) - Counter(commit["card"] for commit in commits if not commit["reborn"])
        hand = _cards(view, held.elements(), *["play", "pick"] * (player == view.near))
    if bottom := side.get("bottom_size", len(side.get("bottom", ()))):
        stats.append(("at the bottom", bottom))

    invocation = ["Invocation committed"] * bool(side["invoking"]) + ["Invocation used"] * side["invoked"]
    reacted = ["has reacted"] * (C.SLOTS + player in view.position.get("_reacted", ()))
    warden = replace(printed(view.pack.card(side["warden"])), stats=[], badges=invocation + reacted)
    unplaced = [commit["card"] for commit in commits if commit["site"] is None]
    nav = Counter(side["nav"]) - Counter(commit["card"] for commit in commits if commit["reborn"])
    zones = [
        Zone("Discarded", _cards(view, side["discard"]), look="names"),
        Zone("Warden", [replace(warden, moves=["invoke"] * (player == view.near))], look="cards"),
        Zone("Nav", _nav(view, player, nav.elements()), look="cards"),
        Zone("Hand", hand, look="cards"),
        Zone(
            "Going to a Site", [replace(face, active=True) for face in _cards(view, unplaced)], look="cards"
        ),
    ]
    if "looked" in side:
        looked = _cards(view, side["looked"], *["pick"] * (player == view.near))
        zones.append(Zone("Looking at", looked, look="cards"))
    return Seat(view.name_of(player), TEAM_COLOURS[player], stats, zones)


def _cards(view: View[CardPack], names: Iterable[str], *verbs: str) -> list[Face]:
    return stacked(
        replace(
            printed(view.pack.card(name), "cost", "power", "reborn_cost"),
            moves=[f"{verb} {name}" for verb in verbs],
        )
        for name in names
    )


def _nav(view: View[CardPack], player: int, names: Iterable[str]) -> list[Face]:
    markup = view.position["_vigils"]["reborn_markup"][player]
    return stacked(
        replace(
            printed(card),
            stats=[("reborn cost", max(1, card["reborn_cost"] + markup)), ("power", card["power"])],
            moves=[f"reborn {card.name}"] * (player == view.near),
        )
        for card in map(view.pack.card, names)
    )
