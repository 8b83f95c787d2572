"""Positions whose best play can be worked out from the rules, and ways to value them exactly."""

import numpy as np

import overhand as oh
from overhand.games.morff.names import PACK
from tests.games.morana.table import Table
from tests.games.morff.table import ending

EVERYONE_HELD_EVERY_HAND = [[0, 1, 2, 3]] * 4


def visits_of(found, game, name):
    return found.visits[..., game.action_id(name)]


def to_move(table, seat):
    """The table's state, once it is this seat's turn to commit."""
    if seat == 1:
        table.do("done")
    return table.state


def wolf_and_hound(seat):
    """MORANA's last turn, with level Slava and Embers for one card each.

    The Lamb draws wherever the Hound goes. The Wolf wins on Power unless the Hound meets it, and then it
    loses. So the Wolf is worth 2/3 - 1/3 if its Site is secret, and -1 if it is not.
    """
    table = Table(turn=8)
    table.hold(seat, "Wolf", 3, cost=7)
    table.hold(seat, "Lamb", 1, "Ward.", cost=7)
    table.hold(1 - seat, "Hound", 1, "Clash 3.", cost=7)
    table._sides[1 - seat]["known"] = ["Hound"]
    return to_move(table, seat)


def three_sites_to_take(seat):
    """MORANA's last turn, 3 Slava behind. Only a Spirit at each Site, and no Blunder, wins."""
    table = Table(turn=8, slava=(3 * seat, 3 - 3 * seat))
    for name in "Ash", "Birch", "Cedar":
        table.hold(seat, name, cost=2)
    table.charm(seat, "Blunder", "Draw 1 card.", cost=2)
    return to_move(table, seat)


def open_morff_ending(seed, **options):
    """The last three tricks of a deal, with every card known to all and the trumps to come all alike."""
    rng = np.random.default_rng(seed)
    hands = [", ".join(hand) for hand in rng.permutation(PACK)[:12].reshape(4, 3)]
    known = {"held_by": EVERYONE_HELD_EVERY_HAND, "tricks": [4, 3], "points": [40, 30]}
    return ending(*hands, leader=seed % 4, options=options, **known)


def after(state, action):
    child = state.clone()
    child.step(action)
    return child


def minimax(state, player, worth):
    """The value for `player` if everyone sees everything. `worth` values a position, or is None to go on."""
    if (value := worth(state)) is not None:
        return value
    teams = state.game.teams
    best = max if teams[state.player] == teams[player] else min
    return best(minimax(after(state, action), player, worth) for action in state.legal_actions())


def result_for(player):
    return lambda state: state.returns[player] if state.done else None


def copies(state, count):
    return oh.Batch.of([state] * count)
