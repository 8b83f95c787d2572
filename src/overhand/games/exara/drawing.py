"""exa-ρα's table: four rows of stacks, turned to the viewer's seat."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from overhand._core.exara import stack_totals
from overhand.cards import Card, CardPack, printed
from overhand.engine.drawing import TEAM_COLOURS, Drawing, Face, Grid, Seat, Stat, View, Zone
from overhand.games.exara.cards import LAYOUTS, LEVELS, stats_by_level
from overhand.games.exara.names import COLUMNS, ROWS, SEAT_SPACES, SPACE_VERBS, SPACES
from overhand.games.exara.parts import STATS
from overhand.games.exara.requirements import tokens_of

_SPANS = {
    "this_turn": " this turn",
    "end_of_turn": " this turn",
    "next_turn": " next turn",
    "through_next_turn": " through next turn",
    "until_next_go": " until its next go",
    "until_evolved": " until it evolves",
    "permanent": "",
}
"""The times of grants, and the durations of borrowings."""


class Totals(NamedTuple):
    """A stack's members added up."""

    atk: int
    spd: int
    defence: int
    level: int
    layout: int


def _stats_of(card: Card) -> list[tuple[int, ...]]:
    """At each level, of a creature or of the token that a card summons."""
    return stats_by_level(card) if card.type == "Creature" else list(tokens_of(card)) * len(LEVELS)


def _is_token(pack: CardPack, stack: Mapping[str, Any]) -> bool:
    return pack.card(stack["members"][0]["card"]).type == "Ability"


def _totals_of(pack: CardPack, members: Iterable[Mapping[str, Any]]) -> Totals:
    """What the engine makes of members as a position lists them."""
    return Totals(*stack_totals([(one["exp"], _stats_of(pack.card(one["card"]))) for one in members]))


def draw(view: View[CardPack]) -> Drawing:
    position = view.position
    spaces = SPACES[::-1] if view.near else SPACES
    cells = [_space(view, space, seated) for space, seated in zip(spaces, SEAT_SPACES, strict=True)]
    rows = [cells[first : first + len(COLUMNS)] for first in range(0, len(cells), len(COLUMNS))]
    board = Grid(rows[::-1])
    if view.viewer is not None:  # These labels are the words of one seat's moves.
        board = replace(board, column_labels=COLUMNS, row_labels=ROWS[::-1])
    return Drawing(
        f"Turn {position['turn']}{': placement' if position['plans'] else ''}",
        [_seat(view, 1 - view.near), board, _seat(view, view.near)],
        list(_notes(view)),
    )


def _space(view: View[CardPack], space: str, seated: str) -> Zone:
    position, moves = view.position, [f"{verb} {seated}" for verb in SPACE_VERBS]
    stack, half = position["board"].get(space), 2 * SPACES.index(space) // len(SPACES)
    if stack is None:
        return Zone(space, list(_planned(view, space)), colour=TEAM_COLOURS[half], moves=moves)
    totals = _totals_of(view.pack, stack["members"])
    going = bool(position["go"]) and position["go"]["space"] == space
    badges = [f"p{stack['owner']}'s", *["waiting"] * stack["waiting"]]
    badges += ["token"] * _is_token(view.pack, stack)
    badges += _marks(stack)
    badges += [card.name for card in _cards_of(view, stack) if _is_always_on(card)]
    faces = [
        Face(
            member["card"],
            colour=TEAM_COLOURS[stack["owner"]],
            stats=[
                ("hp", member["hp"]),
                ("level", _totals_of(view.pack, [member]).level),
                ("exp", member["exp"]),
            ],
            badges=badges if depth == 0 else [],
            text=_levels(view, member["card"]),
            spent=bool(position["go"]) and not (going or stack["waiting"]),
            active=going,
        )
        for depth, member in enumerate(stack["members"])
    ]
    guard = f"+{stack['guard']}" if stack["guard"] else ""
    boosts = [stack.get("boost", {}), *stack.get("lasting", {}).values()]
    changes = {stat: "".join(f"{one[stat]:+}" for one in boosts if stat in one) for stat in STATS}
    note = (
        " ".join(f"{stat} {total}{changes[stat]}" for stat, total in zip(STATS, totals, strict=False)) + guard
    )
    return Zone(space, faces, colour=TEAM_COLOURS[half], note=note, moves=moves)


def _marks(stack: Mapping[str, Any]) -> Iterator[str]:
    """What effects have left on a stack, besides its boosts."""
    if poison := stack.get("poison"):
        ends = f" for {poison['turns']} turn{'s' * (poison['turns'] > 1)}" if "turns" in poison else ""
        yield f"poisoned {poison['hp']} hp{_SPANS['until_evolved'] if 'until_evolved' in poison else ends}"
    yield from (f"no {deed} next go" for deed in stack.get("hindered", ()))
    for time, grants in stack.get("granted", {}).items():
        yield from (_grant(grant) + _SPANS[time] for grant in grants)
    if counters := stack.get("counters"):
        yield f"{counters} counter{'s' * (counters > 1)}"
    if borrowed := stack.get("borrowed"):
        layout = borrowed["layout"]
        yield ("silenced" if layout == "none" else f"has the {layout} cards") + _SPANS[borrowed["duration"]]
    yield from (f"tier {tier} used this turn" for tier in stack.get("tired", ()))


def _grant(grant: str) -> str:
    return f"goes {grant}" if grant in ("first", "last") else grant.replace("not ", "can't be ")


def _planned(view: View[CardPack], space: str) -> Iterator[Face]:
    for player, plan in enumerate(view.position["plans"] or ()):
        for creature in plan["creatures"] if plan else ():
            if creature["space"] == space:
                face = _creature(view, creature["card"])
                stats = [("hp", creature["hp"])]
                yield replace(face, colour=TEAM_COLOURS[player], stats=stats, badges=["planned"], spent=True)


def _levels(view: View[CardPack], name: str) -> str:
    levels = ("/".join(map(str, stats)) for stats in _stats_of(view.pack.card(name)))
    return f"{'/'.join(STATS)} by level: {', '.join(levels)}"


def _creature(view: View[CardPack], name: str) -> Face:
    return Face(name, text=_levels(view, name))


def _seat(view: View[CardPack], player: int) -> Seat:
    position = view.position
    pool, plan = position["pools"][player], position["plans"] and position["plans"][player]
    stacks = [stack for stack in position["board"].values() if stack["owner"] == player]
    stacks = [stack for stack in stacks if not _is_token(view.pack, stack)]
    planned = {creature["card"]: creature["hp"] for creature in plan["creatures"]} if plan else {}
    stats: list[Stat] = [
        ("hp", pool + sum(member["hp"] for stack in stacks for member in stack["members"])),
        ("unassigned", pool - sum(planned.values())),
    ]
    near = player == view.near
    reserve = [
        replace(
            _creature(view, name), active=bool(plan) and plan["card"] == name, moves=[f"place {name}"] * near
        )
        for name in position["reserves"][player]
        if pool and name not in planned
    ]
    zones = [
        Zone("Reserve", reserve, look="cards"),
        Zone("Abilities", list(_abilities(view, player)), look="cards"),
    ]
    return Seat(view.name_of(player), TEAM_COLOURS[player], stats, zones)


def _cards_of(view: View[CardPack], stack: Mapping[str, Any]) -> list[Card]:
    """The Ability cards that a stack has, by tier."""
    if _is_token(view.pack, stack):
        return []
    layout = LAYOUTS[_totals_of(view.pack, stack["members"]).layout]
    layout = stack.get("borrowed", {}).get("layout", layout)
    cards = [card for card in view.pack.cards if card.type == "Ability" and card["layout"] == layout]
    unlocked = [card for card in cards if card["tier"] <= len(stack["members"])]
    return sorted(unlocked, key=lambda card: card["tier"]) if view.options["abilities"] else []


def _is_always_on(card: Card) -> bool:
    return any(ability.trigger.id != "use" for ability in card.abilities)


def _abilities(view: View[CardPack], player: int) -> Iterator[Face]:
    """Those that this player can use in the go in hand, and then their stacks' triggers and passives."""
    board, go = view.position["board"], view.position["go"]
    going = go and board[go["space"]]["owner"] == player
    usable = [card for card in _cards_of(view, board[go["space"]]) if card.triggered("use")] if going else []
    for card in usable:
        yield replace(
            printed(card, "tier"),
            badges=["not again this go"] * go["used_ability"],
            spent=go["used_ability"],
            active=go["aiming"] == card["tier"],
            moves=[f"ability {card['tier']}"] * (player == view.near),
        )
    held = [card for stack in board.values() if stack["owner"] == player for card in _cards_of(view, stack)]
    asking = _asking(view.position)
    held += [view.pack.card(asking["card"])] if asking and asking["owner"] == player else []
    for card in dict.fromkeys(held):
        if _is_always_on(card) and card not in usable:
            yield replace(printed(card, "tier"), active=bool(asking) and asking["card"] == card.name)


def _asking(position: Mapping[str, Any]) -> Mapping[str, Any]:
    """The triggered ability whose choice is being made, or nothing."""
    triggered = position.get("triggered")
    return triggered["list"][triggered["next"]] if triggered else {}


def _extra_notes(position: Mapping[str, Any]) -> Iterator[str]:
    go = position["go"] or {}
    if go.get("hindered"):
        yield f"In this go it is barred from: {', '.join(go['hindered'])}."
    if go.get("extra_attacks"):
        made = go["attacked"] + go.get("more_attacks", 0)
        yield f"It has made {made} attacks, and has been given {go['extra_attacks']} more."
    if go.get("piercing"):
        yield "Its attacks are piercing." if "go" in go["piercing"] else "Its next attack is piercing."
    if asking := _asking(position):
        yield f"Player {asking['owner']} is choosing for {asking['card']} at {asking['space']}."
    for player, spent in enumerate(position.get("spent", ())):
        yield from (f"Player {player} has used up {name}." for name in spent)
    if chosen := position.get("chosen"):
        choices = [choice for key, choice in chosen.items() if key != "shares"]
        choices += [f"{share} for {space}" for space, share in chosen.get("shares", {}).items()]
        yield f"Chosen so far: {', '.join(choices)}."


def _notes(view: View[CardPack]) -> Iterator[str]:
    position, go = view.position, view.position["go"]
    quiet = position["turn"] - position["last_loss"] - 1
    stalled = f" No hp was lost in the last {quiet} turns." if quiet > 1 else ""
    yield f"Ties of spd go to player {position['favoured']}.{stalled}"
    if go:
        stack = position["board"][go["space"]]
        attack = "has attacked" if go["attacked"] else "may attack"
        bonus = f" with +{go['bonus']} atk" if go["bonus"] and not go["attacked"] else ""
        who = f"Player {stack['owner']}'s {stack['members'][0]['card']} at {go['space']}"
        yield f"{who} has {go['movement']} movement left, and {attack}{bonus}."
        if go["aiming"]:
            yield f"The target of its tier {go['aiming']} ability is being chosen."
    yield from _extra_notes(position)
    for player, plan in enumerate(position["plans"] or ()):
        if plan is None:
            yield f"Player {player}'s placement is secret."
        elif plan["ready"]:
            yield f"Player {player} is ready."
        elif plan["card"]:
            needs = f"with {plan['hp']} hp, and chooses its space" if plan["hp"] else "and chooses its hp"
            yield f"Player {player} is placing {plan['card']} {needs}."
