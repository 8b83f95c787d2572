"""What each field of an observation should hold, worked out from the position as its player sees it."""

from overhand.games.exara.names import SEAT_SPACES, SPACES
from overhand.games.exara.requirements import tokens_of
from tests.games.digits import digits

IN_RESERVE, BEING_PLACED, ON_BOARD, FALLEN = 1, 2, 3, 4
LAYOUTS = ["atk", "spd", "def", "two equal", "all equal"]
DEEDS = ["move", "attack", "ability"]
OPTIONS = ["decline", "accept", "mode 1", "mode 2", "mode 3"]
SPANS = ["permanent", "through_next_turn", "until_next_go", "through_next_go", "this_go"]
TIMES = ["this_turn", "next_turn", "until_next_go"]
GRANTS = [f"no {deed}" for deed in (*DEEDS, "fuse")]
GRANTS += [
    f"not {harm}" for harm in ("attacked", "targeted", "pushed", "moved", "devolved", "hit", "poisoned")
]
GRANTS += ["first", "last", "not damaged"]
BORROWED_SPANS = {"end_of_turn": 0, "permanent": 1, "through_next_turn": 2, "until_evolved": 10}


def stat_of(card, stat, level):
    return card[f"{stat}{level}"] if card.type == "Creature" else min(tokens_of(card))[LAYOUTS.index(stat)]


def add_up(pack, members):
    """A stack's stats, level and layout, from the clauses exp.levels, fuse.stats and ability.layout."""
    levels = {member["card"]: 1 + (member["exp"] >= 6) + (member["exp"] >= 15) for member in members}
    stats = {
        stat: sum(stat_of(pack.card(name), stat, level) for name, level in levels.items())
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
        boosts = [stack.get("boost", {}), *stack.get("lasting", {}).values()]
        for stat, field in zip(LAYOUTS, ("atk", "spd", "defence"), strict=False):
            fields[field] = max(0, fields[field] + max(-27, min(sum(one.get(stat, 0) for one in boosts), 27)))
        for name, value in fields.items():
            seen[name][at] = value
        for depth, member in enumerate(stack["members"]):
            seen["hp"][at, depth], seen["exp"][at, depth] = member["hp"], member["exp"]
            if member["card"] not in creatures:
                seen["token"][at] = 1
                continue
            creature = stack["owner"] ^ player, creatures.index(member["card"])
            seen["zone"][creature], seen["space"][creature], seen["depth"][creature] = ON_BOARD, 1 + at, depth

    if go := view["go"]:
        seen["active"][spaces.index(go["space"])] = 1
        for name in "movement", "bonus", "attacked", "used_ability", "aiming":
            seen[name] = go[name] or 0
    seen["favoured"] = view["favoured"] == player
    seen["turn"] = digits(view["turn"])
    seen["quiet_turns"] = digits(view["turn"] - view["last_loss"])
    if "boost" in seen.dtype.names:
        fill_extras(seen, state, view, spaces)
    if "granted" in seen.dtype.names:
        fill_marks(seen, view, spaces)


def is_entering(state, view):
    """Whether the ability in hand revives or summons, so that its target is an empty space."""
    pack, go = state.game._cards, view["go"]
    if triggered := view.get("triggered"):
        card = pack.card(triggered["list"][triggered["next"]]["card"])
        sentences = [one for one in card.abilities if one.trigger.id not in ("use", "passive")]
    else:
        cell = LAYOUTS[add_up(pack, view["board"][go["space"]]["members"])["layout"]], go["aiming"]
        sentences = next(card for card in pack.cards if (card["layout"], card["tier"]) == cell).triggered(
            "use"
        )
    option = view.get("chosen", {}).get("option", "")
    for effect in (effect for sentence in sentences for effect in sentence.effects):
        held = effect["modes"][int(option[-1]) - 1] if effect.id == "choose" else effect.get("effects", ())
        if any(one.id in ("revive", "summon") for one in (effect, *(() if option == "decline" else held))):
            return True
    return False


def fill_status(seen, at, stack):
    boosts = [stack.get("boost", {}), *(stack.get("lasting", {}).get(span, {}) for span in SPANS)]
    rows = [[boost.get(stat, 0) for stat in LAYOUTS[:3]] for boost in boosts]
    seen["boost"][at], seen["lasting"][at] = rows[0], rows[1:]
    seen["hindered"][at] = [deed in stack.get("hindered", ()) for deed in DEEDS]
    seen["walked"][at] = stack.get("walked", 0)
    seen["tired"][at] = [tier in stack.get("tired", ()) for tier in (1, 2, 3)]
    if poison := stack.get("poison"):
        seen["poison"][at] = poison["hp"]
        seen["poison_moment"][at] = ["turn_end", "turn_start", "go_end", "go_start"].index(poison["at"])
        seen["poison_turns"][at] = 10 if "until_evolved" in poison else poison.get("turns", 0)


def fill_extras(seen, state, view, spaces):
    """The fields of an extended set. Stats under auras are left to the scenario tests."""
    terms = [term for card in state.game._cards.cards for part in card.abilities for term in part.walk()]
    if any(term.id in ("aura", "aura_of") for term in terms):
        shown = state.observe(int(spaces[0] != "a1")).view(seen.dtype)[0]
        for stat in "atk", "spd", "defence":
            seen[stat] = shown[stat]
    go, chosen, triggered = view["go"] or {}, view.get("chosen", {}), view.get("triggered")
    for space, stack in view["board"].items():
        fill_status(seen, spaces.index(space), stack)
    seen["barred"] = [deed in go.get("hindered", ()) for deed in DEEDS]
    seen["piercing"] = [span in go.get("piercing", ()) for span in ("go", "next")]
    seen["attacked"] += go.get("more_attacks", 0)
    for name in "steps", "extra_attacks", "dealt":
        seen[name] = go.get(name, 0)
    seen["foe"] = [space == go.get("foe") for space in spaces]
    seen["target"] = [space == chosen.get("target") for space in spaces]
    seen["option"] = [None, *OPTIONS].index(chosen.get("option"))
    if triggered or go.get("aiming"):
        asked = [state.game.action_name(action).removeprefix("at ") for action in state.legal_actions()]
        named = dict(zip(SEAT_SPACES, SPACES[::-1] if state.player else SPACES, strict=True))
        if asked[0] in OPTIONS or asked[0].startswith("place "):
            seen["question"] = 1 if asked[0] in OPTIONS else 4
        else:
            seen["question"] = (
                2 if is_entering(state, view) or all(named[at] in view["board"] for at in asked) else 3
            )
    for side, names in enumerate(view.get("spent", ())):
        for card in map(state.game._cards.card, names):
            seen["spent"][
                side ^ (spaces[0] != "a1"), 3 * LAYOUTS.index(card["layout"]) + card["tier"] - 1
            ] = 1
    if triggered:
        seen["during"] = ["go", "attack", "go_end", "turn_start", "turn_end"].index(triggered["during"])
        seen["next_due"] = triggered["next"]
        for index, due in enumerate(triggered["list"]):
            card = state.game._cards.card(due["card"])
            seen["due_card"][index] = 3 * LAYOUTS.index(card["layout"]) + card["tier"]
            seen["due_space"][index], seen["due_gone"][index] = 1 + spaces.index(due["space"]), due["gone"]
            seen["due_owner"][index] = 1 if due["owner"] == (spaces[0] != "a1") else -1


def fill_marks(seen, view, spaces):
    for space, stack in view["board"].items():
        at = spaces.index(space)
        for time, grants in stack.get("granted", {}).items():
            seen["granted"][at, TIMES.index(time)] = [grant in grants for grant in GRANTS]
        seen["counters"][at] = stack.get("counters", 0)
        if borrowed := stack.get("borrowed"):
            seen["borrowed"][at] = 1 + [*LAYOUTS, "none"].index(borrowed["layout"])
            seen["borrowed_span"][at] = BORROWED_SPANS[borrowed["duration"]]
    for space, share in view.get("chosen", {}).get("shares", {}).items():
        seen["shares"][spaces.index(space)] = share
    for index, due in enumerate(view.get("triggered", {}).get("list", ())):
        if had := due.get("had"):
            seen["had"][index] = [had[number] for number in ("atk", "spd", "def", "counters", "exp", "level")]
