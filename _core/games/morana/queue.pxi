# A player's commits, in order. `_by_site` has a row of bits for each Site, so the next one needs no search.

cdef enum:
    FEW_COMMITS = 4        # as many as one instruction moves


cdef inline QueueSet queued_at(Site site, int place) noexcept nogil:
    return bit(QUEUE_BITS * site + place)


cdef inline QueueSet row_of(Site site) noexcept nogil:
    return bits_below(QUEUE_BITS) << QUEUE_BITS * site


cdef inline Site leftmost_site(QueueSet queued) noexcept nogil:
    return (queued & row_of(0) == 0) + (queued & (row_of(0) | row_of(1)) == 0)


cdef inline QueueSet without_place(QueueSet queued, int place) noexcept nogil:
    """Each row loses the bit for `place`, and its later bits move down by one."""
    cdef QueueSet column = (queued_at(0, 0) | queued_at(1, 0) | queued_at(2, 0)) << place
    cdef QueueSet earlier = column - (column >> place)
    return queued & earlier | (queued & ~(earlier | column)) >> 1


cdef inline bint is_placing(const Side* side) noexcept nogil:
    """Whether the last commit still needs its Site."""
    return count_bits(side._by_site) < side._count


cdef inline void drop_commit(Side* side, int place) noexcept nogil:
    side._by_site = without_place(side._by_site, place)
    side._count -= 1
    cdef Commit* commit = &side._commits[place]
    if side._count < FEW_COMMITS:
        memmove(commit, commit + 1, FEW_COMMITS * sizeof(Commit))  # the list ends in zeros
    else:
        memmove(commit, commit + 1, (side._count - place) * sizeof(Commit))
        memset(&side._commits[side._count], 0, sizeof(Commit))


cdef inline int commit_at(const Side* side, UnitId slot) noexcept nogil:
    """The place in the queue of a Spirit that has yet to resolve, or NONE."""
    cdef int place
    for place in range(side._count):
        if side._commits[place].slot == slot:
            return place
    return NONE
