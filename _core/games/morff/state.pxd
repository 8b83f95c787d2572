# Morff's state, tables and observation. The rules are the clauses of seeds/morff.md.

from libc.stdint cimport int8_t, int32_t, uint8_t, uint16_t, uint64_t

from overhand._core.common.events cimport FIRST_GAME_EVENT
from overhand._core.common.random cimport FIRST_GAME_STREAM
from overhand._core.common.rules cimport Head, TablesHead

ctypedef int CardId            # 8 * colour + rank - 1
ctypedef uint64_t CardSet      # a bit for each card, so a byte for each colour
ctypedef unsigned Colour       # blue, red, green, yellow, black
ctypedef uint8_t ColourSet
ctypedef uint8_t RankSet       # one colour's byte of a CardSet
ctypedef int TrumpId           # a card's place in the sorted trump deck
ctypedef uint16_t TrumpSet
ctypedef uint8_t PlaceSet      # bit d stands for the seat d places to a player's left
ctypedef uint64_t ActionSet

cdef enum:
    SEATS = 4
    TEAMS = 2
    COLOURS = 5
    RANKS = 8
    CARDS = 40
    TRICKS = 10            # in a deal; also the size of a hand and of the trump deck
    NONE = -1              # no card, bid or trump

cdef enum:
    ALL_RANKS = 255        # as a RankSet
    ALL_TRUMPS = 1023      # as a TrumpSet
    ALL_PLACES = 15        # as a PlaceSet
    OWN_HAND = 1           # likewise

cdef enum:
    FIRST_BID = 40         # actions are the 40 cards, then the bids 0 to 10
    MAX_ACTIONS = 51

cdef enum:
    TRICK_POINTS = 10
    LAST_TRICK_POINTS = 30
    MAX_POINTS = 50000000  # no legal options can reach this, and it leaves room to play on

cdef enum:
    USUAL_BID = 3          # of `greedy`, which bids one more with several high cards
    LOWEST_HIGH_RANK = 7

cdef enum:
    TARGET_REACHED = 1
    DEALS_PLAYED = 2
    DEAL_CAP = 3

cdef enum:
    DEAL_STREAM = FIRST_GAME_STREAM        # counter: CARDS * deal + card
    TRUMP_STREAM = FIRST_GAME_STREAM + 1   # counter: TRICKS * deal + trick

# The policy stream gives each deal one word for its bids and one for each trick, whatever the options,
# so that games in different deals can share a vector of lanes.
cdef enum:
    WORDS_PER_DEAL = 11
    MOVES_PER_WORD = 4

cdef enum:
    NEW_DEAL = FIRST_GAME_EVENT            # `actor` deals; `amount` deals came before
    HANDS_PASS                             # by `amount` seats to the left
    TRICK_WON                              # by `actor`, with `card`
    BID_MADE                               # the team `actor` made its bid of `amount`
    BID_FAILED
    DEAL_SCORED                            # the team `actor` now has `amount` points


cdef struct State:
    Head head
    CardSet hands[4]       # each seat's cards
    int32_t points[2]      # each team's score
    uint16_t deal          # how many deals came before; the dealer is deal % 4
    TrumpSet trumps_left   # the cards of the trump deck not yet turned up
    int8_t trick[4]        # each seat's card in this trick, or NONE
    ColourSet voids[4]     # for each seat's hand, the colours that it is known to lack
    int8_t bids[2]         # each team's bid, or NONE
    uint8_t tricks[2]      # how many each team has won in this deal
    int8_t leader          # who leads to this trick
    int8_t trump           # the trump colour, or NONE during bidding
    int8_t _trump_card     # its place in the trump deck (the first of its copies), or NONE
    PlaceSet held          # where the hands that a player has held are; the same for every player
    uint8_t _spare[4]


cdef struct Tables:
    TablesHead head
    int32_t target
    int32_t deals          # 0 to play to the target
    int32_t max_deals
    int32_t overtrick_points
    TrumpSet trump_copies[10]    # for each trump card, the cards like it
    uint8_t trump_colour[10]     # the deck is sorted, so copies are neighbours
    uint8_t trump_pass[10]       # how many seats to the left the hands move
    uint8_t expert
    uint8_t sudden_win     # set only where it matters: in a classic game to the target
    uint8_t _spare[6]


# Seats count to the left of the observer, and their team comes first.
cdef struct Observation:
    int8_t hands[4][40]          # zero for a hand that the observer has not held
    int8_t trick[4][40]
    int8_t played[40]            # in the earlier tricks of this deal
    int8_t held[4]               # which hands the observer has held
    int8_t voids[4][5]
    int8_t trump[5]
    int8_t trump_pass[4]         # none, left, across, right
    int8_t trumps_left[5][4]     # counts by colour and pass; zero in the expert game
    int8_t leader[4]
    int8_t dealer[4]
    int8_t bids[2]
    int8_t tricks[2]
    int8_t points[2][4]          # digits in base 128, lowest first, each with the score's sign
    int8_t deal[2]               # likewise
