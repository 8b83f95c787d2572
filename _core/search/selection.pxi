# Which action a simulation tries at a node. `places` lists the edges that are legal this time, and an
# edge's availability stands in for its node's visits (Cowling, Powley and Whitehouse, 2012).

cdef enum:
    TABULATED = 4096

cdef float[TABULATED] SQRT_LOG


cdef void fill_sqrt_log() noexcept nogil:
    cdef int n
    for n in range(1, TABULATED):
        SQRT_LOG[n] = sqrt(logarithm(n))


fill_sqrt_log()


cdef inline float sqrt_log(uint32_t n) noexcept nogil:
    """sqrt(log(n)). Past the table, the top twelve bits of n say all that matters."""
    if n < TABULATED:
        return SQRT_LOG[n]
    cdef int shift = highest_bit(n) - 11
    cdef float top = SQRT_LOG[n >> shift]
    return sqrtf(top * top + shift * <float>LN_2)


cdef inline int select_by_ucb(
    Edge* edges, const int32_t* places, int count, float exploration, Rng* rng
) noexcept nogil:
    """An untried action at random, or else the one with the highest upper confidence bound."""
    cdef Edge* edge
    cdef float bound, highest = -INFINITY
    cdef int i, best = 0, untried = 0
    for i in range(count):
        edge = &edges[places[i]]
        edge.available += 1
        untried += edge.visits == 0
        bound = <float>edge.mean + exploration * edge.doubt * sqrt_log(edge.available)
        best = i if bound > highest else best
        highest = max(highest, bound)
    if untried:
        untried, best = next_below(rng, untried), 0
        for i in range(count):
            untried -= edges[places[i]].visits == 0
            best += untried >= 0
    return places[best]


cdef inline int select_by_puct(
    Edge* edges, const int32_t* places, int count, float exploration
) noexcept nogil:
    """AlphaZero's rule, with the priors renormalised over what is legal this time."""
    cdef Edge* edge
    cdef float bound, highest = -INFINITY, total = 0
    cdef int i, best = 0
    for i in range(count):
        total += edges[places[i]].prior
    exploration /= total
    for i in range(count):
        edge = &edges[places[i]]
        edge.available += 1
        bound = <float>edge.mean + exploration * edge.prior * sqrtf(edge.available) / (1 + edge.visits)
        best = i if bound > highest else best
        highest = max(highest, bound)
    return places[best]


cdef float LEAST_PRIOR = 1e-30    # so that any of them has a logarithm, and any set of them a sum


cdef void gather_priors(const float* answer, const int32_t* legal, int count, float* out) noexcept nogil:
    """The legal actions' priors, scaled to sum to 1. With no answer, or none above 0, they are level."""
    cdef double total = 0
    cdef int i
    if answer != NULL:
        for i in range(count):
            total += answer[legal[i]]
    for i in range(count):
        out[i] = max(answer[legal[i]] / total, LEAST_PRIOR) if total > 0 else 1.0 / count
