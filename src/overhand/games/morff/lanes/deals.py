"""Dealing, bidding and scoring."""

from overhand.engine.definition import Record
from overhand.engine.rollouts import LANES
from overhand.games.morff.lanes.chance import draw_moves, draw_pair
from overhand.games.morff.lanes.record import (
    CARDS,
    NONE,
    RULES,
    below,
    i32,
    inner,
    select,
    trump_card,
    u8,
    u32,
)

TRICK_POINTS, LAST_TRICK_POINTS = RULES.constants.TRICK_POINTS, RULES.constants.LAST_TRICK_POINTS


@inner
def deal_cards(games: Record, tables: Record) -> None:
    """As `deal_cards` and `start_deal` in turns.pxi."""
    for i in range(LANES):
        games.places[0, i], games.places[1, i], games.places[2, i] = 10, 20, 30
        games.played[i] = games.turned[i] = games.tricks_of_1[i] = 0
        games.bids[0, i] = games.bids[1, i] = NONE
    for i in range(LANES):
        games.turn[i] = games.leader[i] = u8(games.deal[i] & u32(3))
    for card in range(10):
        code = trump_card(tables, card)
        for i in range(LANES):
            games.trumps_left[card, i] = code
    for colour in range(5):
        for rank in range(0, 8, 2):
            draw_pair(games, CARDS, 8 * colour + rank)
        for i in range(LANES):
            taken = u8(0)
            for seat in range(3):
                places, dealt = games.places[seat, i], u8(0)  # both for this seat and those before it
                for rank in range(8):
                    fits = below(games.picks[rank, i], places)
                    places, dealt = u8(places - u8(fits)), u8(dealt | select(fits, u8(1 << rank), u8(0)))
                games.places[seat, i], games.hands[seat, colour, i], taken = places, u8(dealt ^ taken), dealt
            games.hands[3, colour, i] = u8(~taken)


@inner
def make_bids(games: Record) -> None:
    """The dealer's left, then the dealer, unless they had bid before the lane was loaded."""
    draw_moves(games, 0)
    for team in range(2):
        for i in range(LANES):
            bits = games.random[1, i] if games.deal[i] & 1 == team else games.random[0, i]
            due = (games.bids[team, i] == NONE) & (games.running[i] != 0)
            games.bids[team, i] = u8(u32(bits) * u32(11) >> u32(16)) if due else games.bids[team, i]
            games.decisions[i] += i32(due)


@inner
def end_deal(games: Record, tables: Record) -> bool:
    """As `end_deal` in turns.pxi. Returns whether any game goes on."""
    expert, extra_points = tables.expert != 0, tables.overtrick_points
    for team in range(2):
        points, bids = games.points[team], games.bids[team]
        for i in range(LANES):
            tricks = i32(games.tricks_of_1[i]) if team else i32(10 - games.tricks_of_1[i])
            bid = select(expert, i32(bids[i]), tricks)
            gain = (
                i32(TRICK_POINTS * bid + extra_points * (tricks - bid))
                if tricks >= bid
                else i32(-TRICK_POINTS * bid)
            )
            gain = i32(gain + LAST_TRICK_POINTS * (u8(games.leader[i] & 1) == u8(team)))
            points[i] = i32(points[i] + select(games.running[i] != 0, gain, i32(0)))

    to_target, target, last_deal = tables.deals == 0, tables.target, u32(tables.deals or tables.max_deals)
    any_running = u8(0)
    for i in range(LANES):
        running, ours, theirs = games.running[i] != 0, games.points[0, i], games.points[1, i]
        games.decisions[i] = i32(games.decisions[i] + select(running, i32(40 - games.played[i]), i32(0)))
        games.deal[i] = u32(games.deal[i] + u32(1))
        out_of_deals = games.deal[i] == last_deal
        ended = select(to_target, (ours != theirs) & (max(ours, theirs) >= target), out_of_deals)
        games.winner[i] = select(running & ended & (ours != theirs), u8(theirs > ours), games.winner[i])
        games.truncated[i] = u8(games.truncated[i] | u8(running & out_of_deals & ~ended))
        games.running[i] = u8(running & ~ended & ~out_of_deals)
        any_running = u8(any_running | games.running[i])
    return bool(any_running)
