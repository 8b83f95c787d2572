"""What each field of an observation should hold, worked out from the position as its player sees it."""

from collections import Counter

from overhand.games.tetraverse.names import PHASES, TILES
from overhand.games.tetraverse.scripts import counter_names, standing_total
from tests.games.digits import digits
from tests.games.tetraverse.traits import cards_of

KINDS = {"Anima": 1, "Tamer": 2, "Structure": 4, "Castle": 4}
LASTING = 127
STATS = ("power", "armor", "mobility", "range", "shield", "barrier", "invulnerable", "regen", "health")
BOOSTS = [
    *(("lasting", stat) for stat in STATS),
    *((span, stat) for span in ("this_turn", "next_turn") for stat in STATS[:7]),
    ("this_turn", "immune"),
]


def fill_observation(seen, state, player):
    view, pack = state._view(player), state.game._cards
    tiles = TILES[15 * player :] + TILES[: 15 * player]

    def card(name):
        return digits(1 + pack.card(name).index if name else 0)

    def whose(somebody):
        return 1 if somebody == player else -1

    seen["phase"], seen["turn"], seen["card"] = (
        PHASES.index(view["phase"]),
        digits(view["turn"]),
        card(view["card"]),
    )
    seen["ability"] = ("1", "2", "arrival").index(view["ability"] or "1")
    if view["first"] is not None:
        seen["went_first"] = whose(view["first"])
        seen["own_turn"] = view["turn"] > 0 and view["turn"] % 2 == (view["first"] == player)
    if view["phase"] != "main":
        seen["choosing"] = whose(state.player)
    if view["origin"]:
        seen["origin"][tiles.index(view["origin"])] = 1

    own, enemy = view["players"][player], view["players"][1 - player]
    for row, side in enumerate((own, enemy)):
        for name in "mana", "tapped_mana", "source":
            seen[name][row] = side[name]
        for zone in "hand", "deck", "bottom":
            seen[f"{zone}_size"][row] = len(side[zone])
        if side["landscape"]:
            seen["landscape"][row] = card(side["landscape"]["card"])
            seen["landscape_tile"][tiles.index(side["landscape"]["tile"])] = 1
        for tile in side["traps"]:
            seen["trapped"][tiles.index(tile)] = 1
    for tile, trap in own["traps"].items():
        seen["own_traps"][tiles.index(tile)] = card(trap)

    for tile, unit in view["units"].items():
        at = tiles.index(tile)
        fields = {
            "unit": card(unit["card"]),
            "owner": whose(unit["owner"]),
            "kind": KINDS[pack.card(unit["card"]).type],
            "health": full_health(state.game, unit) - unit["damage"],
            "upgrades": sum(unit["upgrades"]),
            "equipment": [card(piece) for piece in (unit["equipment"] + [None] * 4)[:4]],
        }
        for name in (
            "tapped",
            "steps",
            "upgrading",
            "attached",
            "immune",
            "stealth",
            "stun",
            "freeze",
            "exile",
        ):
            fields[name] = LASTING if unit[name] == "lasting" else unit[name]
        for name in "burn", "poison":
            fields[name], fields[f"{name}_turns"] = unit[name]
        for name, value in fields.items():
            seen[name][at] = value

    if "named" in seen.dtype.names:
        fill_scripts(seen, view, tiles, card, counter_names(state.game._cards.cards))

    zones = {zone: own[zone] for zone in ("hand", "known", "deck", "bottom", "beyond")}
    zones |= {"enemy_known": enemy["known"], "enemy_beyond": enemy["beyond"]}
    zones["enemy_unseen"] = unseen(state, view, 1 - player)
    for zone, names in zones.items():
        for name in names:
            seen[zone][pack.card(name).index] += 1


def fill_scripts(seen, view, tiles, card, counters):
    run = view.get("_run", {})
    seen["resolving"], seen["script"] = card(view.get("resolving")), run.get("script", 0)
    seen["script_step"], seen["scripts_begun"] = run.get("at", 0), view.get("_scripts", 0)
    seen["waiting"] = len(view.get("_queue", ()))
    if view["phase"] in ("unit", "tile", "option", "pick") and run.get("tile", 0) >= 0:
        seen["script_tile"][tiles.index(TILES[run.get("tile", 0)])] = 1
    for tile, unit in view["units"].items():
        at, boosts = tiles.index(tile), unit.get("boosts", {})
        named, chosen = (run.get(key, 0) >> TILES.index(tile) & 1 for key in ("named", "chosen"))
        seen["named"][at], seen["token"][at] = named + 2 * chosen, unit.get("token", False)
        seen["spent"][at] = sum(use.get("tile", 0) == TILES.index(tile) for use in view.get("_uses", ()))
        seen["shares"][at] = view.get("_shares", {}).get(tile, 0)
        seen["pieces"][at] = len(unit["equipment"])
        seen["boosts"][at] = [boosts.get(span, {}).get(stat, 0) for span, stat in BOOSTS]
        if unit.get("stalled"):
            seen["stalled"][at] = 1
        for name, count in unit.get("counters", {}).items():
            seen["counters"][at, counters.index(name)] = count


def full_health(game, unit):
    """The printed health, and what the unit's cards and upgrades add (passive.keywords)."""
    pack, top = game._cards, game._cards.card(unit["card"])
    added = [standing_total(top, "health", number) for number in (0, *unit["upgrades"])]
    added += [standing_total(pack.card(name), "health") for name in unit["equipment"]]
    added += [unit.get("boosts", {}).get("lasting", {}).get("health", 0)]
    return min((top["health"] or game.options["castle_hp"]) + sum(added), 127)


def unseen(state, view, owner):
    """A deck list, less every card that the other player can place (know.hidden)."""
    pack, side = state.game._cards, view["players"][owner]
    placed = side["known"] + side["beyond"] + [view["card"]] * (state.player == owner)
    placed += [side["landscape"]["card"]] if side["landscape"] else []
    for unit in view["units"].values():
        if unit["owner"] == owner:
            placed += cards_of(unit, pack)
    return (Counter(card.name for card in pack.decks[owner].cards) - Counter(placed)).elements()
