cimport cython
from libc.stdint cimport int8_t, int32_t, uint8_t

from overhand._core.common.rules cimport Rules, TablesHead


cdef class Engine:
    cdef const TablesHead* tables  # with a deck pool, the first pairing's
    cdef const Rules* rules
    cdef Py_ssize_t size           # of a state
    cdef bytearray storage         # owns `tables`
    cdef tuple truncating          # for each end reason, whether it is a cap
    cdef int32_t* legal            # scratch for calls that hold the GIL
    cdef int8_t* observation       # likewise

    cdef uint8_t* bytes_of(self, bytearray state) except NULL


@cython.final
cdef class TablesCopy:
    cdef Engine engine
    cdef uint8_t[:, ::1] copies    # a row for each pairing
    cdef uint8_t[::1] is_copied

    cdef void* copy_for(self, const void* state) noexcept nogil
