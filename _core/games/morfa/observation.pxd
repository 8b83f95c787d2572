# Morfa's observation.
#
# In it a pair of fields is a wide number, low + 128 * high. A card is 1 + its index in the set,
# negated if the other player owns it, and a place is 1 + the offset of its CHOOSE_UNIT action.

from libc.stdint cimport int8_t


cdef struct PieceView:
    int8_t card[2]
    int8_t atk_tokens
    int8_t hp_tokens


cdef struct UnitView:
    PieceView piece
    int8_t atk             # these three stop at 127
    int8_t remaining_hp
    int8_t armor
    int8_t cost
    int8_t damage[2]
    int8_t rage
    int8_t barrier
    int8_t ready
    int8_t marked          # picked, or due to exhaust: the decision says which
    int8_t keywords[2]     # a bit for each


cdef struct LadenView:
    int8_t in_library
    PieceView piece


cdef struct TriggerView:
    int8_t card[2]
    int8_t kind            # 1 + the trigger, negated if the ability is the other player's
    int8_t field
    int8_t source
    int8_t it


# Hosts besides places.
cdef enum:
    HOST_LADEN = 53        # plus an index into the observer's laden pieces, or MAX_LADEN and the other's
    HOST_PLAYING = 85


# Then, by side and card of the set, its copies in each zone up to DISCARD, and then what each is attached to.
cdef struct Observation:
    int8_t seat
    int8_t my_turn
    int8_t my_decision
    int8_t result          # +1 or -1 once the game is won
    int8_t end_reason
    int8_t turn[2]
    int8_t actions
    int8_t swift
    int8_t quick
    int8_t mana[2]
    int8_t quick_tokens[2]
    int8_t decision[18]    # 1 for the decision that is being made
    int8_t stage
    int8_t actor
    int8_t target
    int8_t dealt[2]
    int8_t rusher
    int8_t origin
    int8_t destination
    int8_t paid
    int8_t named[2]
    int8_t named_in
    int8_t chain[2]
    int8_t x
    int8_t effects_done
    TriggerView running
    PieceView playing
    UnitView units[2][26]
    LadenView laden[2][16]
    TriggerView waiting[48]


cdef struct BoonView:
    int8_t place
    int8_t gift
    int8_t ends            # 1 with the observer's turn, -1 with the other player's, 0 never
    int8_t amounts[2]


cdef struct More:
    int8_t more_decision[9]
    int8_t left
    int8_t did
    int8_t slew
    int8_t last[2]
    int8_t dusk
    int8_t types[2][26]
    int8_t cannot[2][26]   # a bit for attacking, moving and un-exhausting, and then for NO_FIGHTING and so on
    BoonView boons[24]
