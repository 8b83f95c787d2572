"""What the conformance suite needs to know about Morfa."""

from collections import Counter

from tests.support import position_of

OPTION_SETS = [{"rally_pays": "all", "obelisk_hp": 200, "pylon_hp": 3, "max_turns": 40}]


def census(state):
    """Each card by owner, wherever it lies, against the two decks."""
    position, found = position_of(state), Counter()
    for player, side in enumerate(position["players"]):
        creatures = [unit for place, unit in side["units"].items() if place not in ("obelisk", "pylon")]
        creatures = [
            unit if unit["card"] in state.game._cards.names else unit | {"card": None} for unit in creatures
        ]
        playing = [position["playing"]] if position["playing"] and player == position["turn_player"] else []
        for piece in side["hand"] + side["library"] + side["enchantments"] + creatures + playing:
            if isinstance(piece, str):
                found[player, piece] += 1
            else:
                found.update([(piece.get("owner", player), piece["card"]), *map(tuple, piece["attached"])])
        for zone in "deck", "discard":
            found.update({(player, name): copies for name, copies in side[zone].items()})
    decks = state.game._cards.decks
    del found[0, None], found[1, None]  # summoned creatures are no cards
    return found, Counter((player, card.name) for player, deck in enumerate(decks) for card in deck.cards)


def audience(event, state):
    """(table.open)"""
    return (0, 1)
