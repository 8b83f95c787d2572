# What changes in play, what does not, and what a player sees. The build turns each struct into a dtype.

from overhand.rules cimport *

cdef enum:
    CARDS = 3              # a jack, a queen and a king, numbered from 0
    MAX_MOVES = 3
    NOT_YET = -1
    DEAL_STREAM = FIRST_GAME_STREAM

cdef enum:                 # in the order of `action_names`
    PASS = 0               # check, or fold to a bet
    BET = 1                # bet, or call a bet
    MAX_ACTIONS = 2

cdef enum:                 # in the order of `endings`, from 1
    FOLD = 1
    SHOWDOWN = 2


cdef struct State:
    Head head
    uint8_t cards[2]       # each player's
    int8_t moves[3]        # the actions so far, and then NOT_YET
    uint8_t shown          # whether the cards have been shown down
    uint8_t _spare[2]      # padding is written out, so that equal positions have equal bytes


cdef struct Tables:
    TablesHead head        # options would follow


cdef struct Observation:
    int8_t seat
    int8_t own_card[3]     # a 1 for the card held
    int8_t other_card[3]   # likewise, after a showdown
    int8_t moves[3][2]     # for each move, a 1 for the action taken
