# The numbers that stand for the words of an effect.

# What only a lasting effect can forbid. In a verb's slot `deed` these come after TIMED_DEEDS others.
cdef enum:
    NO_FIGHTING = 0        # attacking creatures
    NO_BESIEGING = 1       # attacking structures
    NO_HEALING = 2
    NO_MUTATING = 3
    BARS = 4
    TIMED_DEEDS = 4

# What the verb `clear` removes.
cdef enum:
    MARK_TOKENS = 0
    MARK_RAGE = 1
    MARK_BARRIER = 2

# What a unit can lose besides a plain keyword.
cdef enum:
    LOST_ARMOR = 15
    LOST_ALL = 16

# What a unit can be guarded from.
cdef enum:
    FROM_TARGETING = 0
    FROM_DAMAGE = 1
    FROM_EFFECT_DAMAGE = 2

# What a creature can be silenced of.
cdef enum:
    SILENT_TRIGGERS = 0
    SILENT_ACTIVES = 1
    SILENT_ALL = 2

# Who controls a creature.
cdef enum:
    BY_OWNER = 1
    BY_OPPONENT = 2

# What the condition `leads` compares.
cdef enum:
    LEAD_MANA = 0
    LEAD_CARDS = 1
    LEAD_CREATURES = 2

# What a boon gives, and when it ends.
cdef enum:
    ANY_GIFT = 0
    GIFT_STATS = 1
    GIFT_ARMOR = 2
    GIFT_TYPE = 3
    GIFT_NO_ATTACK = 4     # then the other two traits that forbid
    GIFT_KEYWORD = 7       # plus a plain keyword
    GIFT_LOSS = 22         # plus a plain keyword, LOST_ARMOR or LOST_ALL
    GIFT_GUARD = 39        # plus FROM_TARGETING and so on
    GIFT_SILENCE = 42      # plus SILENT_TRIGGERS and so on
    GIFT_CONTROL = 45
    GIFT_USED = 46         # these two are *keyed*: a unit has one for each value of the first amount
    GIFT_COUNTERS = 47
    GIFTS = 48
    FOR_GOOD = 0
    UNTIL_END_OF_TURN = 1
    UNTIL_NEXT_TURN = 2
    BOON_ENDS = 4
    ANY_END = 7            # as a bit for each

# Among the `amounts` of a row that is about counters.
cdef enum:
    COUNTER_NAME = 2

# Selectors.
cdef enum:
    NO_TARGET = 0
    PICK_THIS = 1
    PICK_IT = 2
    PICK_THEM = 3
    PICK_LANDMARK = 4
    PICK_ONE = 5
    PICK_RANDOM = 6
    PICK_EACH = 7          # from here on, the targets become `them`
    PICK_SEVERAL = 8       # from here on, they are picked one at a time
    PICK_UP_TO = 9
    REACH_ALL = 0
    REACH_HERE = 1
    REACH_ADJACENT = 2
    REACH_OTHERS = 3

# What a selector needs of a unit or a card, the cheapest to find out first.
cdef enum:
    NEED_OTHER = 1
    NEED_DAMAGED = 2
    NEED_UNDAMAGED = 4
    NEED_READY = 8
    NEED_EXHAUSTED = 16
    NEED_NATURE = 32
    NEED_WITH = 64
    NEED_WITHOUT = 128
    NEED_STAT = 256
    NEED_NAME = 512
    NEED_MUTATED = 1024
    NEED_EVOLVED = 2048
    NEED_A_WAY = 4096      # somewhere to be moved to
    NEED_NO_EVOLVE = 8192
    NEED_BARRIER = 16384
    NEED_RAGE = 32768

# What an amount reads.
cdef enum:
    READ_UNITS = 1
    READ_CARDS = 2
    READ_MUTATORS = 3
    READ_STAT = 4
    READ_COUNTERS = 5
    STAT_COST = 0
    STAT_ATK = 1
    STAT_HP = 2
    STAT_REMAINING_HP = 3
