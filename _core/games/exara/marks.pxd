# What a position has after its Extras, if the card set leaves marks on stacks or shares an effect out.

from libc.stdint cimport int8_t, uint8_t

# When a grant holds
cdef enum:
    FOR_THIS_TURN = 0
    FOR_NEXT_TURN = 1
    FOR_ITS_WAIT = 2       # until the stack's next go
    GRANT_TIMES = 3

# What a grant has a set of bits for
cdef enum:
    BARS = 0               # deeds, as `forbid` has them
    IMMUNITIES = 1         # harms, as `immune` has them
    FAVOURS = 2
    GRANT_KINDS = 3

# The favours, as bits
cdef enum:
    GOES_FIRST = 1
    GOES_LAST = 2
    UNHARMED = 4

# How an effect has several targets
cdef enum:
    JUST_SO_MANY = 1
    UP_TO_SO_MANY = 2
    POINT_BY_POINT = 3

cdef enum:
    MAX_COUNTERS = 27
    MAX_SHARE = 127
    REMEMBERED = 6         # numbers of a stack that fell: ATK to LEVEL, with its counters in place of HP


cdef struct Mark:
    uint8_t grants[3][3]   # by time and kind
    uint8_t counters
    uint8_t borrowed       # 1 + the layout whose cards it has in place of its own, where LAYOUTS has none
    uint8_t borrowed_span


cdef struct Marks:
    Mark on[12]
    uint8_t shares[12]     # what has been given to each space, of the ability whose choices are being made
    uint8_t had[13][6]     # for each `fall` on the list, the REMEMBERED numbers
    uint8_t _spare[6]


# The end of an observation of such a set.
cdef struct MarkSight:
    int8_t granted[12][3][14]   # by time: four bars, seven immunities and the favours
    int8_t counters[12]
    int8_t borrowed[12]
    int8_t borrowed_span[12]
    int8_t shares[12]
    int8_t had[13][6]
