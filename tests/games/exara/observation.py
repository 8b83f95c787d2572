"""What each field of an observation should hold, worked out from the position as its player sees it."""

from overhand.games.exara.names import SPACES
from tests.games.digits import digits

IN_RESERVE, BEING_PLACED, ON_BOARD, FALLEN = 1, 2, 3, 4
LAYOUTS = ["atk", "spd", "def", "two equal", "all equal"]


def add_up(pack, members):
    """A stack's stats, level and layout, from the clauses exp.levels, fuse.stats and ability.layout."""
    levels = {member["card"]: 1 + (member["exp"] >= 6) + (member["exp"] >= 15) for member in members}
    stats = {
        stat: sum(pack.card(name)[f"{stat}{level}"] for name, level in levels.items())
        for stat in ("atk", "spd", "def")
    }
    highest = [stat for stat in stats if stats[stat] == max(stats.values())]
    layout = {1: highest[0], 2: "two equal", 3: "all equal"}[len(highest)]
    totals = *stats.values(), max(levels.values()), LAYOUTS.index(layout)
    return dict(zip(("atk", "spd", "defence", "level", "layout"), totals, strict=True))


def fill_observation(seen, state, player):
    view, pack = state._view(player), state.game._cards
    spaces = list(SPACES[::-1] if player else SPACES)
    creatures = [card.name for card in pack.cards if card.type == "Creature"]
    for owner, roster in enumerate(pack.decks):
        for card in roster.cards:
            zone = IN_RESERVE if card.name in view["reserves"][owner] else FALLEN
            seen["zone"][owner ^ player, creatures.index(card.name)] = zone
    seen["pool"] = view["pools"][player], view["pools"][1 - player]

    board = dict(view["board"])
    if view["plans"]:
        plan = view["plans"][player]
        seen["placing"], seen["ready"], seen["chosen_hp"] = 1, plan["ready"], plan["hp"] or 0
        if plan["card"]:
            seen["zone"][0, creatures.index(plan["card"])] = BEING_PLACED
        for creature in plan["creatures"]:
            members = [{**creature, "exp": 0}]
            board[creature["space"]] = {"owner": player, "members": members, "guard": 0, "waiting": False}
            seen["planned"][spaces.index(creature["space"])] = 1
            seen["pool"][0] -= creature["hp"]

    for space, stack in board.items():
        at, totals = spaces.index(space), add_up(pack, stack["members"])
        fields = totals | {
            "owner": 1 if stack["owner"] == player else -1,
            "height": len(stack["members"]),
            "layout": 1 + totals["layout"],
            "guard": stack["guard"],
            "waiting": stack["waiting"],
        }
        for name, value in fields.items():
            seen[name][at] = value
        for depth, member in enumerate(stack["members"]):
            seen["hp"][at, depth], seen["exp"][at, depth] = member["hp"], member["exp"]
            creature = stack["owner"] ^ player, creatures.index(member["card"])
            seen["zone"][creature], seen["space"][creature], seen["depth"][creature] = ON_BOARD, 1 + at, depth

    if go := view["go"]:
        seen["active"][spaces.index(go["space"])] = 1
        for name in "movement", "bonus", "attacked", "used_ability", "aiming":
            seen[name] = go[name] or 0
    seen["favoured"] = view["favoured"] == player
    seen["turn"] = digits(view["turn"])
    seen["quiet_turns"] = digits(view["turn"] - view["last_loss"])
