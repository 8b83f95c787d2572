"""What the conformance suite needs to know about Tetraverse."""

from collections import Counter

from tests.support import position_of

OPTION_SETS = [
    {"castle_hp": 3, "decks": ("shades", "shades")},
    {"castle_hp": 99, "max_turns": 24, "decks": ("thorns", "tides")},
    {"version": 1},
]


def earlier_stage(card):
    return card.keyword("previous")["card"] if card.keyword("previous") else card["manifests_from"]


def cards_of(unit, pack):
    """A unit's stages and Equipment. A token is no card."""
    stages = [unit["card"]]
    while earlier := earlier_stage(pack.card(stages[-1])):
        stages.append(earlier)
    return stages * (not unit.get("token")) + unit["equipment"]


def cards_by_owner(position, pack, chooser):
    """Each player's cards, wherever they are. `chooser` owns the card being played."""
    found = [Counter(), Counter()]
    for cards, side in zip(found, position["players"], strict=True):
        for zone in "hand", "deck", "bottom", "beyond":
            cards.update(side[zone])
        cards.update(side["traps"].values())
        cards.update([side["landscape"]["card"]] if side["landscape"] else [])
    for unit in position["units"].values():
        found[unit["owner"]].update(cards_of(unit, pack))
    if position["card"]:
        found[chooser][position["card"]] += 1
    return found


def census(state):
    """Each player's cards, and their mana."""
    position, pack = position_of(state), state.game._cards
    mana = [side["mana"] + side["tapped_mana"] + side["source"] for side in position["players"]]
    for unit in position["units"].values():
        mana[unit["owner"]] += unit["attached"]
    decks = [Counter(card.name for card in deck.cards) for deck in pack.decks]
    return (cards_by_owner(position, pack, state.player), mana), (decks, [20, 20])


def audience(event, state):
    """Draws, passes and the names of Traps being set are private (know.hidden, know.window)."""
    if event.kind in ("draw_unseen", "take_unseen", "set_unseen"):
        return (1 - event.actor,)
    action = state.game.action_name(event.amount) if event.kind == "action" else ""
    played = event.card if event.kind == "play" else action.partition("play ")[2]
    trap = played and state.game._cards.card(played).type == "Trap"
    return (event.actor,) if event.kind == "draw" or action == "pass" or trap else (0, 1)
