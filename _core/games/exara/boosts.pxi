# Changes to a stack's stats, which it keeps apart by how long they last.


cdef inline int within_limits(int boost, int base) noexcept nogil:
    """(stat.boost)"""
    return max(-min(base, MAX_BONUS), min(boost, MAX_BONUS))


cdef int boosted(const Play* play, Space space, int stat) noexcept nogil:
    """A stat without auras (stat.total)."""
    cdef int span, boost = 0, base = stat_in(&play.state.board[space], stat)[0]
    for span in range(SPANS):
        boost += play.extras.status[space].boosts[span][stat]
    return base + within_limits(boost, base)


cdef void add_boost(Play* play, Space space, int span, int stat, int amount) noexcept nogil:
    """The caller cuts the stack's boosts afterwards (stat.boost)."""
    cdef Status* status = &play.extras.status[space]
    cdef int other, base = stat_in(&play.state.board[space], stat)[0]
    for other in range(SPANS):
        base += max(0, status.boosts[other][stat]) if other != span else 0
    status.boosts[span][stat] = within_limits(status.boosts[span][stat] + amount, base)


cdef void cut_boosts(Play* play, Space space) noexcept nogil:
    """For when a stack's members or boosts have changed (stat.boost)."""
    cdef int span, stat
    for span in range(SPANS):
        for stat in range(STATS):
            if play.extras.status[space].boosts[span][stat] < 0:
                add_boost(play, space, span, stat, 0)


cdef void join_boosts(Play* play, Space space, const Status* other) noexcept nogil:
    """(stat.boost)"""
    cdef Status* status = &play.extras.status[space]
    cdef int span, stat
    for span in range(SPANS):
        for stat in range(STATS):
            status.boosts[span][stat] = min(status.boosts[span][stat] + other.boosts[span][stat], MAX_BONUS)
    cut_boosts(play, space)


cdef inline void end_span(Play* play, Space space, int span) noexcept nogil:
    """(stat.duration)"""
    if not is_zero(play.extras.status[space].boosts[span], STATS):
        memset(play.extras.status[space].boosts[span], 0, STATS)
        cut_boosts(play, space)


cdef inline void follow_span(Play* play, Space space, int span, int later) noexcept nogil:
    """End the boosts of one span, and let those of a later one take their place (stat.duration)."""
    cdef Status* status = &play.extras.status[space]
    end_span(play, space, span)
    memcpy(status.boosts[span], status.boosts[later], STATS)
    memset(status.boosts[later], 0, STATS)
