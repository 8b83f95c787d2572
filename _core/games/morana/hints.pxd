# What a network is told of a MORANA position besides its observation. Power includes the observer's commits.

from libc.stdint cimport int8_t, int32_t, uint8_t


cdef struct Facts:         # of a card
    int32_t play           # the action that commits it from the hand
    uint8_t cost
    uint8_t reborn_cost
    uint8_t power
    uint8_t _spare


cdef struct PositionHints:
    int8_t placing[1][2]           # the card that waits for its Site
    int8_t committed[2][3][4][2]   # the first few cards that each side has yet to resolve at each Site
    uint8_t leads[3][2]            # in Power, at each Site
    uint8_t far_leads[3]           # four flags for being far ahead, and four for far behind
    uint8_t sorted_leads[3][2]
    uint8_t filled[3]              # four flags for each side's slots
    uint8_t slava_lead[2]
    uint8_t slava[2]               # near the end
    uint8_t turn
    uint8_t embers


cdef struct ActionHints:
    uint8_t site_lead      # the observer's, at the Site that is named
    uint8_t site_outcome   # the same with the Power that would come there
    uint8_t site_room      # each side's filled slots
    uint8_t site_rank      # how that lead compares with the other two
    uint8_t target_lead    # whose the Spirit is, and the lead at its Site
    uint8_t target_power   # whose it is, and its Power
    uint8_t embers_left    # after a commit, and how many of them the rest of the hand could not spend
