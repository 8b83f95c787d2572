"""What the conformance suite needs to know about Tetraverse."""

import inspect
import re
from collections import Counter

from overhand.games.tetraverse import lending, lowering, programs, reading
from overhand.games.tetraverse.words.vocabulary import VOCABULARY
from tests.support import ROOT, position_of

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
        cards.update(side.get("looking", ()))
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


def known_words(enum, rules):
    """Conditions become counts, and some verbs and triggers become others, in the lowering of a script."""
    scripts = (ROOT / "_core/games/tetraverse/scripts").glob("*.pxi")
    rules += "".join(path.read_text(encoding="utf-8") for path in scripts if path.stem != "greedy")
    if enum == "Condition":
        source = inspect.getsource(reading)
        by_slot = {"units", "state", "status"}
        known = [
            one
            for one in VOCABULARY.of_kind("condition")
            if by_slot & {*one.slots} or f'"{one.id}"' in source
        ]
        return {f"IF_{one.id.upper()}" for one in known}
    if enum == "Trigger":
        named = set(re.findall(r"\bON_\w+", rules))
        return named | {
            f"ON_{id.upper()}" for id, other in programs._TRIGGERS.items() if f"ON_{other.upper()}" in named
        }
    source = inspect.getsource(lowering) + inspect.getsource(lending)
    replaced = {
        *lowering._ALIASES,
        *lowering._SHIELDS,
        *re.findall(r'"(select|rather|gateway|hiding|cover|rebate|roam|(?:cheaper|dearer)\w*)"', source),
    }
    # Draws are random, so a shuffle has nothing to do.
    return {"DO_SHUFFLE", *re.findall(r"\bDO_\w+", rules), *(f"DO_{id.upper()}" for id in replaced)}


def audience(event, state):
    """Draws, passes and the names of Traps being set are private (know.hidden, know.window)."""
    if event.kind in ("draw_unseen", "take_unseen", "set_unseen"):
        return (1 - event.actor,)
    action = state.game.action_name(event.amount) if event.kind == "action" else ""
    played = event.card if event.kind == "play" else action.partition("play ")[2]
    trap = played and state.game._cards.card(played).type == "Trap"
    return (event.actor,) if event.kind == "draw" or action == "pass" or trap else (0, 1)
