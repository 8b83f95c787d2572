# exa-ρα's position, compiled cards and numbering. The rules are in seeds/exara.md.

from libc.stdint cimport int8_t, int16_t, uint8_t, uint16_t, uint64_t

from overhand._core.common.events cimport FIRST_GAME_EVENT
from overhand._core.common.random cimport FIRST_GAME_STREAM
from overhand._core.common.rules cimport Head, TablesHead

# A set has one bit for each member. Structs keep spaces, slots and their sets in narrower fields.
ctypedef int16_t CardId    # an index into the game's `card_names`
ctypedef int Space         # 3 * row + column, counted from player 0's far left
ctypedef unsigned SpaceSet
ctypedef int Slot          # a creature's place in its owner's roster, which is in the order of the card set
ctypedef unsigned SlotSet
ctypedef unsigned TierSet  # of abilities, with tier 1 as bit 0
ctypedef uint64_t ActionSet    # of a go, whose actions are all those before READY

cdef enum:
    COLUMNS = 3
    ROWS = 4
    SPACES = 12
    ROSTER_SIZE = 6
    TOTAL_HP = 6
    LEVELS = 3
    LEVEL_2_EXP = 6
    LEVEL_3_EXP = 15
    MAX_HEIGHT = 3
    FUSION_LEVELS = 4      # the least that the levels of two fusing stacks add up to
    MAX_CREATURES = 250
    MAX_STAT = 30
    MAX_COST = 9
    MAX_BONUS = 27         # the most of anything that one ability gives
    COIN_STREAM = FIRST_GAME_STREAM

# Actions. A space in an action is counted from the far left of the player who takes it.
cdef enum:
    END_GO = 0
    USE_ABILITY = 1        # + tier - 1
    MOVE_TO = 4            # + space, as are the next four
    ATTACK_AT = 16
    FUSE_AT = 28
    DEFUSE_TO = 40
    CHOOSE_SPACE = 52
    READY = 64
    GIVE_HP = 65           # + hp - 1
    PLACE_CARD = 71        # + card
    MAX_ACTIONS = PLACE_CARD + MAX_CREATURES
    MAX_PLACEMENT_ACTIONS = ROSTER_SIZE + 1    # the most that are legal at once in a placement

# Phases
cdef enum:
    PLACING = 0
    ACTING = 1
    OVER = 2

# Stat layouts
cdef enum:
    HIGHEST_ATK = 0
    HIGHEST_SPD = 1
    HIGHEST_DEF = 2
    TWO_EQUAL = 3
    ALL_EQUAL = 4
    LAYOUTS = 5

# Whom an effect or an ability reaches. Each of these that finds a stack implies that those before it do.
cdef enum Reach:
    ITSELF = 0
    ANY_ENEMY = 1
    ADJACENT_ENEMY = 2

# End reasons
cdef enum:
    OUT_OF_HP = 1
    QUIET_CAP = 2
    TURN_CAP = 3

# Events. `card` is the top member of the stack at `place` unless it says otherwise.
cdef enum:
    TURN_BEGAN = FIRST_GAME_EVENT   # turn number `amount`, which favours `actor`
    GO_BEGAN               # with `amount` movement
    MOVED
    ATTACKED               # `card` attacked `place` with `amount` atk
    BLOCKED                # def stopped `amount` damage
    HURT                   # `card` lost `amount` hp
    FELL
    LEVELLED_UP            # to level `amount`
    LEVELLED_DOWN          # to level `amount`
    FUSED                  # into a stack of `amount`
    DEFUSED
    ABILITY_USED           # the stack at `place` used the ability `card`
    PUSHED

# Where a creature is, in an observation
cdef enum:
    NOT_IN_ROSTER = 0
    IN_RESERVE = 1
    BEING_PLACED = 2
    ON_BOARD = 3
    FALLEN = 4


cdef struct Member:
    uint8_t slot           # which of its owner's creatures this is
    uint8_t hp
    uint8_t exp            # its level follows from this


cdef struct Stack:
    uint8_t height         # how many members it has; 0 on an empty space
    uint8_t atk            # its members' stats added up, as are the next two
    uint8_t spd
    uint8_t defence
    uint8_t level          # its highest member's
    uint8_t layout         # which row of the ability table its stats select
    uint8_t guard          # def from an ability, until its next go
    Member members[3]      # top first


cdef struct Plan:
    uint16_t spaces        # where its creatures stand on `board`, unseen by the other player
    uint8_t slots          # those creatures, one bit each
    uint8_t spent          # the hp that they were given
    uint8_t chosen         # 1 + the slot of a creature that has yet to get its space; else 0
    uint8_t chosen_hp      # the hp given to that one; 0 until decided
    uint8_t ready          # 1 once the plan is final
    uint8_t _spare


cdef struct Go:
    uint8_t space          # where the stack whose go it is stands now
    uint8_t movement       # how much it has left
    uint8_t bonus          # atk from an ability
    uint8_t attacked
    uint8_t used_ability
    uint8_t aiming         # the tier of an ability that waits for its target; else 0


cdef struct State:
    Head head
    Stack board[12]
    Plan plans[2]          # each player's secret placement; zero unless the phase is PLACING
    uint16_t occupied[2]   # the spaces of each player's stacks, planned ones aside
    uint16_t waiting       # the spaces of the stacks whose go is still to come this turn
    uint16_t turn          # from 1
    uint16_t last_loss     # the last turn in which hp was lost; 0 if none has been
    uint8_t pool[2]        # each player's unassigned hp, until their plan is shown
    uint8_t reserve[2]     # the slots that each has yet to place, likewise
    uint8_t phase
    uint8_t favoured       # whose stacks win ties of spd this turn
    Go go                  # zero unless the phase is ACTING
    uint8_t _spare[2]


cdef struct Stats:
    uint8_t atk
    uint8_t spd
    uint8_t defence


cdef struct Effect:
    uint8_t verb           # a Verb, which the build names after those of cards.py
    uint8_t amount
    uint8_t reach          # a Reach
    uint8_t chosen         # 1 if it falls on one chosen stack in reach, 0 if on each


cdef struct Ability:
    CardId card            # its name, for events
    uint8_t length         # how many effects it has
    uint8_t cost           # in movement
    uint8_t aim            # the reach of its chosen target; ITSELF if it has none
    uint8_t _spare
    Effect effects[3]


cdef struct Tables:
    TablesHead head
    Ability abilities[5][3]    # by layout and tier - 1
    CardId roster[2][6]    # the card in each slot
    Stats stats[2][6][3]   # by player, slot and level - 1
    uint16_t creatures     # how many the card set has
    uint16_t max_turns
    uint16_t max_quiet_turns
    uint8_t usable[5][3][10]   # a bit for each tier, by layout, narrowest reach with a stack, and movement
    uint8_t _spare[2]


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
