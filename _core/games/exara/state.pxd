# exa-ρα's position, compiled cards and numbering. The rules are in seeds/exara.md.

from libc.stdint cimport int8_t, int16_t, uint8_t, uint16_t, uint32_t, uint64_t

from overhand._core.common.events cimport FIRST_GAME_EVENT
from overhand._core.common.random cimport FIRST_GAME_STREAM
from overhand._core.common.rules cimport Head, TablesHead
from overhand._core.games.exara.marks cimport Marks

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
    CELLS = 15             # of the table of abilities. A card's is 3 * layout + tier - 1
    SLOTS = 21             # the roster's, and then one for the token that each cell's card may summon
    TOTAL_HP = 6
    LEVELS = 3
    LEVEL_2_EXP = 6
    LEVEL_3_EXP = 15
    MAX_HEIGHT = 3
    FUSION_LEVELS = 4      # the least that the levels of two fusing stacks add up to
    MAX_CREATURES = 250
    MAX_STAT = 30
    MAX_COST = 9
    MAX_BONUS = 27         # the most of a bonus, a guard or a boost
    MAX_TOTAL = MAX_HEIGHT * MAX_STAT + MAX_BONUS
    MAX_STEPS = 120        # after which a go has no more moves
    MOST_STEPS = MAX_STEPS + ROWS - 2    # since its last move may be a leap
    MAX_EXTRA_ATTACKS = 9
    MAX_DEALT = 6
    MAX_RANGE = 5
    MAX_SENTENCES = 4
    MAX_MODES = 3
    MAX_EFFECTS = 16       # of a whole card
    MAX_POISON_TURNS = 9
    UNTIL_EVOLVED = MAX_POISON_TURNS + 1
    # A stack triggers once for each member that is no token, and one `split` or `revive` can make another.
    MAX_DUE = 13
    COIN_STREAM = FIRST_GAME_STREAM
    TARGET_STREAM = FIRST_GAME_STREAM + 1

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
    OPTIONS = 5            # the actions after the last PLACE_CARD, in a set that has options
    MAX_ACTIONS = PLACE_CARD + MAX_CREATURES + OPTIONS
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

# The stacks that a selector starts from
cdef enum:
    PICK_THIS = 0
    PICK_ONE = 1
    PICK_EACH = 2
    PICK_RANDOM = 3
    PICK_IT = 4
    PICK_ATTACKER = 5
    PICK_DEFENDER = 6

# Sides, as bits
cdef enum:
    ALLIES = 1
    ENEMIES = 2

# Places, in the order of their words
cdef enum:
    THIS_ROW = 0
    THIS_COLUMN = 1
    IN_LINE = 2
    IN_FRONT = 3
    BEHIND = 4
    FAR_ROWS = 5
    NEAR_ROWS = 6
    OWN_FAR_ROW = 7
    OWN_NEAR_ROW = 8
    OWN_SIDE = 9
    ENEMY_FAR_ROW = 10
    ENEMY_NEAR_ROW = 11
    ENEMY_SIDE = 12
    ANYWHERE = 13
    BESIDE = 14            # this and the next are only for a creature that enters
    IN_ITS_PLACE = 15

# Where a group stands, seen from the stacks of "it"
cdef enum:
    AROUND_IT = 1
    FLANKING_IT = 2
    BEYOND_IT = 3
    IN_ROW_OF_IT = 4
    IN_COLUMN_OF_IT = 5

# A stack's numbers, of which the first three are its stats
cdef enum:
    ATK = 0
    SPD = 1
    DEFENCE = 2
    HP = 3
    EXP = 4
    LEVEL = 5
    MEMBERS = 6
    PARTNERS = 7
    NO_NUMBER = 8
    COUNTERS = 9
    STATS = 3

# How long a boost or a hindrance lasts
cdef enum:
    THIS_TURN = 0
    FOR_GOOD = 1
    THROUGH_NEXT_TURN = 2
    UNTIL_NEXT_GO = 3
    THROUGH_NEXT_GO = 4
    THIS_GO = 5
    SPANS = 6

# When a poison acts
cdef enum:
    AT_TURN_END = 0
    AT_TURN_START = 1
    AT_GO_END = 2
    AT_GO_START = 3

# What an Amount reads
cdef enum:
    READ_WRITTEN = 0
    READ_NUMBER = 1        # of the first stack of its group
    READ_STANDING = 2      # 1 if that stack is in the place `detail`
    READ_COUNT = 3
    READ_STEPS = 4
    READ_ATTACKS = 5
    READ_THAT_MUCH = 6
    READ_LEAD = 7          # in score
    READ_ACCEPTED = 8
    READ_FELLED = 9
    READ_SKIPPED = 10      # 1 if the sentence before was skipped
    READ_FITTING = 11      # how many of its group the pick `detail` finds
    READ_HALF = 12         # of READ_NUMBER, rounded down
    READ_HAD = 13          # a number of the stack whose fall this is

# What a stack can be barred from, or do diagonally, as bits
cdef enum:
    MOVING = 1
    ATTACKING = 2
    USING = 4
    FUSING = 8
    EVERY_DEED = MOVING | ATTACKING | USING

# What a stack can be immune to, as bits
cdef enum:
    BEING_ATTACKED = 1
    BEING_TARGETED = 2
    BEING_PUSHED = 4
    BEING_MOVED = 8
    BEING_DEVOLVED = 16
    BEING_DAMAGED = 32
    BEING_POISONED = 64
    BEING_STUNNED = 128

# What armor or a cap is against, as bits
cdef enum:
    FROM_BLOWS = 1
    FROM_EFFECTS = 2

# For how long a go's attacks pierce, as bits
cdef enum:
    WHOLE_GO = 1
    NEXT_BLOW = 2

# Options, in the order of their actions
cdef enum:
    NO_OPTION = 0
    DECLINED = 1
    ACCEPTED = 2
    FIRST_MODE = 3

# When a list of triggered abilities is worked through
cdef enum:
    DURING_GO = 0
    DURING_ATTACK = 1
    DURING_GO_END = 2
    DURING_TURN_START = 3
    DURING_TURN_END = 4

# What an ability asks for
cdef enum:
    NO_QUESTION = 0
    WHICH_OPTION = 1
    WHICH_TARGET = 2
    WHICH_DESTINATION = 3
    WHICH_CREATURE = 4
    WHICH_SHARE = 5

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
    TRIGGERED              # the ability `card` happens for the stack that is, or was, at `place`
    HEALED                 # `card` gained `amount` hp
    SHIFTED                # by an effect other than a push


cdef struct Member:
    uint8_t slot           # which of its owner's creatures this is, or which token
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
    uint8_t attacked       # how many times
    uint8_t used_ability
    uint8_t aiming         # the tier of an ability that waits for a choice; else 0


cdef struct State:
    Head head
    Stack board[12]
    Plan plans[2]          # each player's secret placement; zero in other phases
    uint16_t occupied[2]   # the spaces of each player's stacks, planned ones aside
    uint16_t waiting       # the spaces of the stacks whose go is still to come this turn
    uint16_t turn          # from 1
    uint16_t last_loss     # the last turn in which hp was lost; 0 if none has been
    uint8_t pool[2]        # each player's unassigned hp, until their plan is shown
    uint8_t reserve[2]     # the slots that each has yet to place, likewise
    uint8_t phase
    uint8_t favoured       # whose stacks win ties of spd this turn
    Go go                  # zero unless the phase is ACTING
    uint8_t _spare[10]


cdef struct Due:           # a triggered ability on the list
    uint8_t card           # 1 + 3 * layout + tier - 1; 0 beyond the end of the list
    uint8_t space          # where its source is, or last was
    uint8_t owner
    uint8_t gone


cdef struct Poison:
    uint8_t hp             # how much it takes each time; 0 if there is no poison
    uint8_t moment
    uint8_t turns          # how many more times it acts, or UNTIL_EVOLVED, or 0 if it never ends


cdef struct Status:        # what abilities have left on a stack
    int8_t boosts[6][3]    # by span and stat
    uint8_t hindered       # what it is barred from in its next go
    uint8_t tired          # a bit for each tier whose "once per turn" trigger it has had
    uint8_t walked         # the steps of its go of this turn, once that is over
    Poison poison


# What a position has besides with an extended card set, which is any that is not plain. A field that is
# "1 + a space" is 0 for none.
cdef struct Extras:
    Status status[12]
    uint16_t spent[2]      # for each player, a bit for each cell whose "once per game" they have had
    uint8_t going          # whether a stack has the go; the fields down to `piercing` are that go's
    uint8_t barred
    uint8_t steps
    uint8_t extra_attacks
    uint8_t foe            # 1 + a space
    uint8_t dealt
    uint8_t piercing
    uint8_t option         # of the ability whose choices are being made
    uint8_t target         # likewise: 1 + a space
    uint8_t during
    uint8_t next           # the first on the list that has yet to happen
    Due due[13]
    uint8_t _spare[5]


cdef struct ExtendedState:     # what the State of a game with an extended card set is the start of
    State state
    Extras _extras
    Marks _marks           # if the set has them


cdef struct Stats:
    uint8_t atk
    uint8_t spd
    uint8_t defence


cdef struct Effect:
    uint8_t verb           # a Verb, which the build names after those of cards.py
    uint8_t amount
    uint8_t reach          # a Reach
    uint8_t chosen         # 1 if it falls on one chosen stack in reach, 0 if on each


cdef struct Drill:         # the effects of an ability added up, if it only gives its user these three
    uint8_t guard
    uint8_t movement
    uint8_t exp            # from one effect at most, since each has its own events
    uint8_t guards         # how many effects give def
    uint8_t trainings      # how many give movement or exp


cdef struct Ability:       # of a plain card set
    CardId card            # its name, for events
    uint8_t length         # how many effects it has
    uint8_t cost           # in movement
    uint8_t aim            # the reach of its chosen target; ITSELF if it has none
    uint8_t is_drill
    Drill drill
    uint8_t _spare[9]      # to a size that is quick to index
    Effect effects[3]


cdef struct Group:         # a selector
    uint8_t pick
    uint8_t sides
    uint8_t other          # 1 if it leaves out the source
    uint8_t range          # the greatest distance from the source; 0 for any
    uint8_t beside_it      # from AROUND_IT to IN_COLUMN_OF_IT; else 0
    uint8_t place
    uint8_t heights        # a bit for each that fits, as is the next
    uint8_t levels
    uint8_t poisoned       # 1 if only those that are
    uint8_t number         # which must be from `low` to `high`
    uint8_t low
    uint8_t high
    int8_t extreme         # 1 to keep only those with the most of that number, and -1 the least
    int8_t relative        # 1 to keep only those with more of it than the source, and -1 less
    uint8_t nearest        # 1 to keep only the nearest of those
    uint8_t touching       # 1 to keep only those of them that are adjacent
    int8_t waiting         # 1 to keep only those that are, and -1 only the others


cdef struct Amount:
    uint8_t read
    int8_t detail          # the number itself, or which number or place is read
    Group group


cdef struct Test:          # a condition, which holds if `left - right` is from `low` to `high`
    Amount left
    Amount right
    int8_t low
    int8_t high


cdef struct Step:          # an effect of an extended card set
    uint8_t verb
    uint8_t sentence       # whose Test it depends on
    uint8_t option         # that it goes with; NO_OPTION if with all
    uint8_t needed         # 1 if its ability cannot be used unless it finds a stack
    uint8_t detail         # its stats, deeds, harms or sources as bits; a place; a moment; a flag
    uint8_t span           # how long it lasts; for a poison, its `turns`
    uint8_t divided        # 1 if the stacks that it finds share its amount
    uint8_t spread         # how it has several targets; else 0
    uint8_t picks          # how many, unless that is POINT_BY_POINT
    int8_t factors[3]      # what a boost's amount is multiplied by for each stat; a grant's bits of each kind
    Amount amount          # for `edge`, its group is whom it is against
    Amount per
    Group target


cdef struct Part:          # a card's used ability, triggered ability or passives
    uint8_t first          # its steps are from this one up to `end`
    uint8_t end
    uint8_t single         # 1 if it has one sentence
    uint8_t options        # a bit for each
    uint16_t once          # its bit of `Extras.spent`, if it is once per game


cdef struct Script:        # an Ability card of an extended set
    CardId card
    uint8_t trigger        # ON_USE if it has none
    uint8_t sides          # whose stacks its trigger watches
    uint8_t near           # 1 if only adjacent ones
    uint8_t movement_cost
    uint8_t hp_cost
    uint8_t exp_cost
    uint8_t forgo_cost     # 1 if it takes the place of an attack
    uint8_t tiring         # 1 if its trigger is once per turn
    Part used
    Part triggered
    Part passives
    Test tests[4]
    Step steps[16]


cdef struct Tables:
    TablesHead head
    Ability abilities[5][3]    # by layout and tier - 1
    CardId roster[2][21]   # the card in each slot
    Stats stats[2][21][3]  # by player, slot and level - 1
    uint16_t creatures     # how many the card set has
    uint16_t max_turns
    uint16_t max_quiet_turns
    uint8_t usable[5][3][10]   # a bit for each tier, by layout, narrowest reach with a stack, and movement
    uint8_t extended       # 1 if the card set is not plain: `scripts` then takes the place of `abilities`
    uint8_t marked         # 1 if its states have Marks
    uint32_t triggers      # a bit for each that the set has
    uint8_t passives[96]   # for each verb, 1 if the set has it as a passive
    Script scripts[16]     # by cell, and then a blank one
