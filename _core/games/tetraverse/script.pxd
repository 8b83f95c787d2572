# What a scripted card set adds to the position, the tables and the observation (script.sets).
#
# An ability is a run of Steps. A NAME step picks out units, and the verbs after it are applied to them. A
# lasting effect is a NAME and a DO_HAS, which are never run: they are read whenever a number is needed.

from libc.stdint cimport int8_t, uint8_t, uint16_t, uint32_t, uint64_t

cdef enum:
    MAX_SCRIPTS = 9        # on a card
    MAX_STEPS = 64         # likewise
    MAX_ACTIVES = 4
    MAX_WAITING = 24
    SCRIPTS_A_TURN = 100
    MAX_USES = 25          # in a turn, of scripts that are once per turn
    MAX_COUNTERS = 16      # names in a set

# Steps that are no Verb.
cdef enum:
    NAME = 100
    TEST = 101             # skips its span unless its amount is from `n` to `turns`
    MODE = 102
    LOOK = 103             # takes `n` cards off the deck, for the DO_DIG after it
    ASIDE = 104            # remembers the unit that it is `of`, while another is named

# How a NAME picks.
cdef enum:
    SOME = 0
    UP_TO = 1
    EACH = 2
    RANDOM = 3

# What a step's `n` is multiplied by.
cdef enum:
    ONCE = 0
    COUNT = 1
    MEASURE = 2
    DEALT = 3
    IN_HAND = 4
    IN_BEYOND = 5
    FELLED = 6
    ACCEPTED = 7
    LAID = 8               # the owner's Landscape or Traps
    THREAT = 9

# A Filter's place; 0 is anywhere.
cdef enum:
    ANYWHERE = 0
    IN_RANGE = 1
    WITHIN = 2
    BESIDE = 3
    AROUND = 4
    BESIDE_NAMED = 5
    SAME_ROW = 6
    SAME_COLUMN = 7

# A Filter's states.
cdef enum:
    IS_DAMAGED = 1
    IS_UNDAMAGED = 2
    IS_TAPPED = 3
    IS_UNTAPPED = 4
    BURNING = 5
    POISONED = 6
    STUNNED = 7
    FROZEN = 8
    EXILED = 9
    STEALTHED = 10
    AILING = 11
    EQUIPPED = 12
    HAS_MOVED = 13
    IS_TOKEN = 14
    IS_MANIFESTED = 15

# A Filter's measures.
cdef enum:
    HEALTH_LEFT = 1
    DAMAGE_ON = 2
    PIECES = 3
    PRINTED_COST = 4
    PRINTED_MOBILITY = 5
    PRINTED_DEXTERITY = 6
    AILMENTS = 7
    COUNTERS = 8           # plus which of the set's names

# What a boost or a lasting effect gives.
cdef enum:
    POWER = 0
    ARMOR = 1
    MOBILITY = 2
    RANGE = 3
    SHIELD = 4             # points of damage to prevent
    BARRIER = 5            # blows to prevent
    INVULNERABLE = 6
    REGEN = 7
    HEALTH = 8
    IMMUNE = 9
    NO_BURN = 10
    NO_POISON = 11
    NO_STUN = 12
    NO_FREEZE = 13
    NO_EXILE = 14
    NO_PUSH = 15
    NO_PULL = 16
    HASTY = 17
    FLYING = 18
    HIDING = 19            # Stealth that nothing removes
    GATEWAY = 20
    DEXTERITY = 21
    BANE = 22              # Power against some units
    SURCHARGE = 23         # on casting
    TAUNTING = 24
    SEEING = 25            # it can target enemies with Stealth
    REVEALED = 26          # it has no Stealth, whatever gives it
    ROOTED = 27
    SILENCED = 28
    UNHEALABLE = 29
    UNTRAPPABLE = 30
    UNENCHANTABLE = 31
    HARDY = 32             # less damage from any cause
    STUNTED = 33           # it cannot manifest
    COVERED = 34           # the unit that gives this takes its damage
    REBATE = 35            # these two are what a card in the hand gives itself
    ROAMING = 36
    PLACING = 37           # this and the rest are discounts
    MANIFESTING = 38
    CASTING = 39
    FOR_ENCHANTMENTS = 40
    FOR_TRAPS = 41
    FOR_UPGRADES = 42

# How long a boost lasts.
cdef enum:
    FOR_GOOD = 0
    THIS_TURN = 1
    NEXT_TURN = 2

# Where the cards go that a DO_DIG does not take.
cdef enum:
    TO_DECK = 0
    TO_BOTTOM = 1
    TO_BEYOND = 2

# Answers, as actions from `Tables.answers`; the first three are the modes.
cdef enum:
    ACCEPT = 3
    DECLINE = 4


cdef struct Boosts:
    # Each array is indexed from POWER, as far as it goes.
    int8_t lasting[9]
    int8_t this_turn[7]
    int8_t next_turn[7]
    int8_t immune          # 1 until the turn ends


cdef struct Run:
    # A script that is running. One that is only asked about has a Run too, to say where it would start from.
    uint32_t named         # tiles, as are the next three
    uint32_t departed      # where named units stood when they left play
    uint32_t chosen        # so far, by the NAME step under way
    uint32_t spared        # those that take `relief` less from its next damage
    uint8_t card           # 0, like all the rest, when none is running
    uint8_t script
    uint8_t at             # the step
    uint8_t done           # how many choices that step has made
    uint8_t picked         # the card that it is about to place
    int8_t tile            # the source's, or NOWHERE
    uint8_t has_unit       # 1 while the source is the unit on that tile
    uint8_t range
    uint8_t dealt
    uint8_t felled
    uint8_t accepted
    uint8_t was_hidden     # 1 if its unit lost Stealth to cast it
    uint8_t moment         # the Trigger with which a Trap may interrupt it now, or 0
    uint8_t warned         # 1 once that moment has come for its next damage
    uint8_t relief
    uint8_t threat         # the damage of the cast that it has interrupted, if it asks


cdef struct Waiting:
    uint8_t card           # 0, like all the rest, past the end of the queue
    uint8_t script
    int8_t tile
    uint8_t has_unit
    int8_t subject         # the unit that it will name, or NOWHERE
    uint8_t dealt


cdef struct Use:
    uint8_t card           # 0, like all the rest, past the end of the list
    uint8_t script
    int8_t tile            # of its unit, or else NOWHERE
    uint8_t departed       # 1 once that unit has left play


cdef struct Scripting:
    uint64_t looking       # the cards that the running script has taken off its owner's deck, as a zone
    Run run
    Run paused             # the script that the running one has interrupted
    uint16_t tosses        # this turn; with the turn, it numbers the random targets
    uint8_t scripts        # begun this turn
    uint8_t starting       # 1 while the turn's draw and mana are still to come
    uint8_t cause          # 1 + the Trigger of the action that Traps may answer, or 0
    int8_t culprit         # the tile of the unit that it is about
    Waiting queue[24]
    Use uses[25]
    uint8_t shares[30]     # of the damage that is being divided
    Boosts boosts[30]


cdef struct Extras:
    # Only a set with words that need these has them in its state (script.extras).
    uint32_t aside[2]      # by player: the unit that their running script has set aside
    uint32_t stalled       # the units that will skip an untap
    uint32_t _spare
    uint8_t counters[30][16]


cdef struct Filter:
    uint32_t tiles         # as its card's owner sees the board
    uint8_t side           # ALLIES, ENEMIES or ANYONE
    uint8_t kinds
    uint8_t states[2]
    uint8_t negated        # 1 to ask for the opposite of its states
    uint8_t other
    uint8_t adjacent
    uint8_t place
    uint8_t steps          # for WITHIN
    uint8_t measure        # which must be from `low` to `high`
    uint8_t low
    uint8_t high


cdef struct Step:
    Filter filter          # of the units that it names or counts, or the tiles or costs that it picks from
    uint16_t types         # a bit for each type of card that it counts or picks
    uint16_t card          # the token's number, or 1 + the index of the card to pick
    uint8_t op
    uint8_t whom
    int8_t n
    uint8_t turns          # for a NAME, how many candidates make it open; for a DO_DIG, 1 to show the card
    uint8_t span           # how many of the steps after it belong to it
    uint8_t detail         # how it picks, what a boost gives, what resists it, or 1 for "instead" or "enemy"
    uint8_t amount
    uint8_t of             # whom the amount is about
    uint8_t most           # of `n` times the amount, either way
    uint8_t _spare[3]


cdef struct Script:
    Filter subject         # what its trigger watches for
    uint16_t types         # of the cards whose playing it watches for
    uint8_t trigger
    uint8_t own            # 1 if it watches only its own unit
    uint8_t upgrade        # 1 or 2 if it needs that upgrade
    uint8_t cost
    uint8_t range
    uint8_t first          # its steps are from this to `end`, and its first sentence's to `opening`
    uint8_t opening
    uint8_t end
    uint8_t once           # 1 if it is once per turn
    uint8_t interrupts     # 1 for a Trap that is sprung in the middle of a cast
    uint8_t sees           # 1 if it ignores Stealth
    uint8_t reflects       # 1 if it asks for its `threat`
    uint8_t spends         # how many counters it costs,
    uint8_t counter        # and which, as a measure


cdef struct Program:
    uint64_t lends         # a bit for each thing that its lasting effects give
    uint32_t watches       # a bit for each Trigger
    uint16_t use           # its `use` action, or 0
    uint8_t count          # of scripts, of which the active ones come first
    uint8_t actives
    uint8_t wielders       # the kinds of being that Equipment goes on
    uint8_t _spare[7]
    Script scripts[9]
    Step steps[64]


cdef struct ScriptObservation:
    # This follows the counts of cards.
    int8_t resolving[2]
    int8_t script
    int8_t script_step
    int8_t waiting
    int8_t scripts_begun
    int8_t script_tile[30]
    int8_t named[30]       # 1 if it is named, plus 2 if it has just been chosen
    int8_t token[30]
    int8_t pieces[30]
    int8_t spent[30]       # how many of its scripts have had their one use this turn
    int8_t shares[30]
    int8_t boosts[30][24]
