# The parts that a step of a card is made of. `Effect`, in state.pxd, holds them.

# How an effect selects Spirits.
cdef enum Selection:
    NO_SPIRITS             # its verb has no `target`
    WHOLE_GROUP
    LAST_REACHED
    CHOSEN
    STRONGEST
    WEAKEST
    BY_CHANCE
    UP_TO                  # this and those after it are only in rich sets
    STEERS                 # it selects nobody, but decides which step comes next
    FROM_NAV               # the Spirit that speaks, after its own fall

# Where an effect moves Spirits.
cdef enum Destination:
    NOWHERE
    TO_NEIGHBOR
    TO_ANY
    TO_HERE
    TO_SITE

# Where an effect takes picked cards from, and where it puts them.
cdef enum Route:
    NO_CARDS
    HAND_TO_DISCARD
    HAND_TO_NAV
    SHOWN_TO_DISCARD       # from a hand that the picker has been shown
    NAV_TO_HAND
    NAV_TO_DISCARD
    NAV_TO_PLAY
    DISCARD_TO_HAND
    DECK_TO_HAND
    TOP_TO_HAND            # from among those that are looked at
    DECK_TO_NAV            # or for a Charm, to the discard pile

# Flags that narrow a group.
cdef enum:
    ONLY_THIS = 1
    NOT_THIS = 2
    ONLY_REBORN = 4
    BY_POWER = 8
    BY_COST = 16
    AGAINST_THIS = 32      # by Power less the speaker's, plus LEVEL
    NARROWED = 64          # it takes the slow way: by kinds and Traits too
    LEVEL = 128

cdef enum Trait:
    WITH_WARD = 1
    WITH_ROOTED = 2
    WITHOUT_WARD = 4
    WITHOUT_ROOTED = 8
    ONLY_IT = 16
    ONLY_THERE = 32
    BESIDE_THIS = 64       # nobody, once the speaker has left play
    WHILE_THIS_MOVES = 128  # nobody, while the speaker is Rooted

# A number that is read from the table, to multiply an amount or to be tested.
cdef enum Measure:
    ONCE
    PER_SPIRIT
    PER_NAV
    PER_ENEMY_NAV
    PER_HAND
    PER_FALLEN
    PER_SITE
    PER_ANY_NAV
    PER_ENEMY_HAND
    PER_ENEMY_FALLEN
    PER_ANY_FALLEN
    PER_ENEMY_SITE
    PER_HELD_SITE          # Sites with a Spirit of the group
    PER_FELLED
    THIS_POWER
    ITS_POWER
    TOP_POWER
    OWN_SLAVA
    ENEMY_SLAVA
    SLAVA_LEAD
    LEAD_HERE
    SURPLUS                # the group's allies less its enemies
    TURN_NUMBER
    REBORNS
    PER_TAKEN
    ITS_COST
    SITE_LEAD
    HAND_LEAD
    HOLDS_INITIATIVE
    TOTAL_POWER
    PER_COUNTER
    PER_PLAYED
