# The layout of exa-ρα's observation.

from libc.stdint cimport int8_t

# Where a creature is, in an observation
cdef enum:
    NOT_IN_ROSTER = 0
    IN_RESERVE = 1
    BEING_PLACED = 2
    ON_BOARD = 3
    FALLEN = 4


# The start of an observation. Spaces are counted from the observer's far left, and pairs are the
# observer's and then the other player's. Three arrays of [2][creatures] follow: zone, space and depth.
cdef struct Sight:
    int8_t owner[12]       # 1 for the observer's stacks, planned ones included, and -1 for the others
    int8_t height[12]
    int8_t atk[12]
    int8_t spd[12]
    int8_t defence[12]
    int8_t guard[12]
    int8_t level[12]
    int8_t layout[12]      # 1 + the stack's layout
    int8_t waiting[12]
    int8_t planned[12]
    int8_t active[12]
    int8_t hp[12][3]       # of each member, top first
    int8_t exp[12][3]
    int8_t pool[2]         # the observer's is less what they have planned
    int8_t placing         # 1 in the placement phase
    int8_t ready           # whether the observer's plan is final
    int8_t chosen_hp
    int8_t movement
    int8_t bonus
    int8_t attacked
    int8_t used_ability
    int8_t aiming
    int8_t favoured        # 1 if ties go to the observer this turn
    int8_t turn[2]         # a wide number, as is the next
    int8_t quiet_turns[2]  # turns since hp was last lost, this one included


# The end of an observation with an extended card set.
cdef struct ExtraSight:
    int8_t boost[12][3]
    int8_t lasting[12][5][3]    # the boosts of each span after THIS_TURN
    int8_t token[12]
    int8_t poison[12]
    int8_t poison_moment[12]
    int8_t poison_turns[12]
    int8_t tired[12][3]
    int8_t walked[12]
    int8_t hindered[12][3]  # from moving, attacking and using abilities
    int8_t barred[3]       # the same for the go in hand
    int8_t steps
    int8_t extra_attacks
    int8_t dealt
    int8_t piercing[2]     # for the whole go, and for the next blow
    int8_t foe[12]
    int8_t question
    int8_t option
    int8_t target[12]
    int8_t during
    int8_t next_due
    int8_t due_card[13]    # 1 + 3 * layout + tier - 1
    int8_t due_space[13]   # 1 + its source's
    int8_t due_owner[13]   # 1 for the observer's and -1 for the other player's
    int8_t due_gone[13]
    int8_t spent[2][15]    # by cell
