# For a game's `hint`: see `Glance` in rules.pxd, and engine/hints.py.

from libc.stdint cimport int8_t, uint8_t

from overhand._core.common.fields cimport WIDE_BASE
from overhand._core.common.rules cimport Glance

cdef enum:
    MEMO_SIZE = 4096       # the bytes of a Glance's `memo`


cdef inline int within(int number, int low, int high) noexcept nogil:
    return min(max(number, low), high)


cdef inline uint8_t rungs(int number) noexcept nogil:
    """A number from 0 to 8 as that many flags, so that what is learnt for one holds for its neighbours."""
    return (1 << within(number, 0, 8)) - 1


cdef inline void write_lead(uint8_t* out, int lead) noexcept nogil:
    """Two bytes: how far ahead, and how far behind."""
    out[0], out[1] = rungs(lead), rungs(-lead)


cdef inline int card_number(const Glance* glance, const int8_t* wide) noexcept nogil:
    """Where an observed card stands in `facts`."""
    return within(wide[0] + <int>WIDE_BASE * wide[1], 0, glance.cards)
