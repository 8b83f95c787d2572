"""What each field of an observation should hold, worked out from the position as its player sees it."""

from overhand.games.morff.names import COLOURS, PACK
from tests.games.digits import digits

WAYS = ("", "left", "across", "right")


def colour_and_way(trump):
    colour, _, way = trump.partition(" ")
    return COLOURS.index(colour), WAYS.index(way)


def fill_observation(seen, state, player):
    view = state._view(player)
    seats = [(player + places) % 4 for places in range(4)]
    for row, seat in enumerate(seats):
        seen["held"][row] = player in view["held_by"][seat]
        seen["hands"][row] = [card in (view["hands"][seat] or ()) for card in PACK]
        seen["trick"][row] = [card == view["trick"][seat] for card in PACK]
        seen["voids"][row] = [colour in view["voids"][seat] for colour in COLOURS]
    seen["played"] = [card in view["played"] for card in PACK]
    if view["trump"]:
        colour, way = colour_and_way(view["trump"])
        seen["trump"][colour] = seen["trump_pass"][way] = 1
    for trump in view["trumps_left"] or ():
        seen["trumps_left"][colour_and_way(trump)] += 1
    seen["leader"][seats.index(view["leader"])] = 1
    seen["dealer"][seats.index(view["deal"] % 4)] = 1
    for row, team in enumerate((player % 2, 1 - player % 2)):
        seen["bids"][row] = -1 if view["bids"][team] is None else view["bids"][team]
        seen["tricks"][row] = view["tricks"][team]
        seen["points"][row] = digits(view["points"][team], count=4)
    seen["deal"] = digits(view["deal"])
