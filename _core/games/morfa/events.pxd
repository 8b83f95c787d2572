# Morfa's own kinds of event. `actor` owns the `card`, and `place` is its spot.

cdef enum:
    TURN_BEGAN = 6
    ARRIVED = 7
    ATTACHED = 8           # a Mutator was put on this creature
    MOVED = 9
    STRUCK = 10            # `amount` is the target's spot
    STRUCK_BACK = 11
    DAMAGED = 12
    BLOCKED = 13
    HEALED = 14
    ATK_CHANGED = 15
    HP_CHANGED = 16
    ENRAGED = 17
    SHIELDED = 18
    EXHAUSTED = 19
    READIED = 20
    DEFEATED = 21
    WITHDRAWN = 22         # from the field; `amount` is the zone
    TAKEN = 23             # into the hand by choice; `amount` is the zone that it left
    STOCKED = 24
    DISCARDED = 25
    GAINED = 26
    RESHUFFLED = 27
    TRIGGERED = 28         # `amount` is the trigger
    BOON_GIVEN = 29        # `amount` is the gift
    BOONS_ENDED = 30
    QUICKENED = 31
    VANISHED = 32
