"""The flow of deals: dealing, bidding and scoring."""

from overhand.engine.definition import Record
from overhand.engine.rollouts import LANES
from overhand.games.morff.lanes import greedy
from overhand.games.morff.lanes.chance import PICKS_PER_WORD, draw_rolls, draw_two_picks, pick_row
from overhand.games.morff.lanes.lists import PER_SEAT, sort_into_hands
from overhand.games.morff.lanes.operations import compiled, i32, is_less, scale_move, select, u8, u32
from overhand.games.morff.lanes.record import (
    CARDS,
    FOR_CARDS,
    NONE,
    SEATS,
    TEAMS,
    TRICKS,
    TRUMPS,
    VOIDS,
    dealer_of,
    team_of,
    trump_code,
)
from overhand.games.morff.names import C

TRICK_POINTS, LAST_TRICK_POINTS, OWN_HAND = C.TRICK_POINTS, C.LAST_TRICK_POINTS, C.OWN_HAND


@compiled
def deal_cards(games: Record, tables: Record) -> None:
    """As `deal_cards` and `start_deal` in turns.pxi."""
    for i in range(LANES):
        games.room[0, i], games.room[1, i], games.room[2, i] = TRICKS, 2 * TRICKS, 3 * TRICKS
        games.plays_before[i] = games.trumps_before[i] = games.won_by_team_1[i] = 0
        games.bids[0, i] = games.bids[1, i] = NONE
        games.held[i] = OWN_HAND
        for seat in range(SEATS):
            games.lists[seat, VOIDS, i] = 0
    for i in range(LANES):
        games.rotation[i] = games.leader[i] = dealer_of(games.deal[i])
    for card in range(TRICKS):
        code = trump_code(tables, card)
        for i in range(LANES):
            games.lists[TRUMPS, card, i] = code
    for card in range(CARDS):
        if card % PICKS_PER_WORD == 0:
            draw_two_picks(games, FOR_CARDS, card)
        picks = games.picks[pick_row(card)]
        for i in range(LANES):
            pick, dealt = picks[i], u8(card)
            for seat in range(SEATS - 1):
                fits = is_less(pick, games.room[seat, i])
                games.room[seat, i] = u8(games.room[seat, i] - u8(fits))
                dealt = u8(dealt + select(fits, u8(0), u8(PER_SEAT)))
            games.dealt[card, i] = dealt
    sort_into_hands(games)


@compiled
def make_bids(games: Record, is_greedy: bool) -> None:
    """The dealer's left, then the dealer, unless they had bid before the lane was loaded."""
    draw_rolls(games, 0)
    for seat in range(SEATS):  # the hands have not moved yet
        if is_greedy:
            greedy.choose_bids(games, seat)
        bids = games.bids[team_of(seat)]
        for i in range(LANES):
            places = u8(u8(seat - dealer_of(games.deal[i])) & u8(SEATS - 1))
            roll = select(places == 0, games.rolls[1, i], games.rolls[0, i])
            due = is_less(places, 2) & (bids[i] == NONE) & (games.running[i] != 0)
            bids[i] = select(due, select(is_greedy, games.count[i], scale_move(roll, TRICKS + 1)), bids[i])
            games.decisions[i] += i32(due)


@compiled
def _score_deal(games: Record, tables: Record) -> None:
    """A classic deal scores as if each team had bid just what it took (score.trick, bid.made, bid.failed)."""
    expert, overtrick_points = tables.expert != 0, tables.overtrick_points
    for team in range(TEAMS):
        points, bids = games.points[team], games.bids[team]
        for i in range(LANES):
            tricks = i32(games.won_by_team_1[i]) if team else i32(TRICKS - games.won_by_team_1[i])
            bid = select(expert, i32(bids[i]), tricks)
            gain = (
                i32(TRICK_POINTS * bid + overtrick_points * (tricks - bid))
                if tricks >= bid
                else i32(-TRICK_POINTS * bid)
            )
            gain = i32(gain + LAST_TRICK_POINTS * (team_of(games.leader[i]) == u8(team)))
            points[i] = i32(points[i] + select(games.running[i] != 0, gain, i32(0)))


@compiled
def end_deal(games: Record, tables: Record) -> bool:
    """As `end_deal` in turns.pxi. Returns whether any game goes on."""
    _score_deal(games, tables)
    to_target, target, last_deal = tables.deals == 0, tables.target, u32(tables.deals or tables.max_deals)
    any_running = u8(0)
    for i in range(LANES):
        running, points_0, points_1 = games.running[i] != 0, games.points[0, i], games.points[1, i]
        games.decisions[i] = i32(
            games.decisions[i] + select(running, i32(CARDS - games.plays_before[i]), i32(0))
        )
        games.deal[i] = u32(games.deal[i] + u32(1))
        out_of_deals = games.deal[i] == last_deal
        one_is_ahead = points_0 != points_1
        ended = select(to_target, one_is_ahead & (max(points_0, points_1) >= target), out_of_deals)
        games.winner[i] = select(running & ended & one_is_ahead, u8(points_1 > points_0), games.winner[i])
        games.truncated[i] = u8(games.truncated[i] | u8(running & out_of_deals & ~ended))
        games.running[i] = u8(running & ~ended & ~out_of_deals)
        any_running = u8(any_running | games.running[i])
    return bool(any_running)
