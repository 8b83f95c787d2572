# What cards leave behind that outlasts a turn or binds a player. It follows `Extra`, and only in the states
# of a set that has such cards, which is always a rich one.

from libc.stdint cimport int8_t, uint8_t, uint16_t, uint32_t

# What a term, a saving or a bar is about. The first three are the ways to commit a card.
cdef enum Deed:
    PLAYING_A_CHARM
    PLAYING_A_SPIRIT
    REVIVING
    MOVING_IN
    SCORING_THERE

cdef enum:
    COMMIT_DEEDS = 3
    DEEDS = 5
    EITHER_CARD = 3        # among the savings
    EITHER_SPIRIT = 0      # among the boosts, where a Charm has none

# Turns, as bits.
cdef enum:
    THIS_TURN = 1
    NEXT_TURN = 2

# Whether the player with less Power scores a Site.
cdef enum:
    IF_PRESENT = 1
    EVEN_IF_ABSENT = 2


# What holds for a player in one turn.
cdef struct Terms:
    int8_t embers
    int8_t markups[3]      # for each way to commit
    uint16_t bars          # bit 3 * Deed + Site


cdef struct Account:
    Terms this_turn
    Terms next_turn
    uint8_t savings[4]     # on the next commit of each way, and of EITHER_CARD
    uint8_t boosts[3]      # likewise, to its Power
    uint8_t played[2][3]   # this turn's Charms and Spirits from the hand, by Site
    uint8_t _spare
    uint16_t _bars         # those of ongoing Vigils


cdef struct Ledger:
    uint32_t silenced      # this and the next two are sets of slots
    uint32_t ward_lingers  # whose keyword changes at the end of the next turn
    uint32_t rooted_lingers
    uint32_t hushed        # the falls of silenced Spirits: bit 0 for the current event, then those that wait
    int8_t lingering[28]   # by slot up to SET_ASIDE: the part of each base that ends with the next turn
    uint8_t counters[28]
    Account accounts[2]
    uint8_t upsets[3]      # for each Site
    uint8_t _spare[5]


# In a set that keeps a Ledger, this follows the RichObservation.
cdef struct LedgerObservation:
    int8_t silenced[2][3][4]
    int8_t counters[2][3][4]
    int8_t lingering_power[2][3][4]
    int8_t lingering_ward[2][3][4]
    int8_t lingering_rooted[2][3][4]
    int8_t extra_embers[2][2]    # for each side, this turn and the next
    int8_t markups[2][2][3]
    int8_t bars[2][3][15]        # for each side: this turn's, the next's, and those of Vigils
    int8_t savings[2][4]
    int8_t boosts[2][3]
    int8_t played[2][2][3]
    int8_t upsets[3]
    int8_t hushed[25]
