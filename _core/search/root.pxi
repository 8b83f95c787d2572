# What only the root does: Dirichlet noise, and Gumbel selection with sequential halving and its improved
# policy (Danihelka, Guez, Schrittwieser and Silver, 2022).

cdef enum:
    MOST_CONSIDERED = 16   # actions in the first round of halving
    BASE_VISITS = 50       # the paper's c_visit
    NOISY_ACTIONS = 10     # Dirichlet's alpha is this over the number of actions, and 1 at most

cdef double VALUE_SCALE = 0.1    # the paper's c_scale, for values stretched to [0, 1]


cdef void add_dirichlet_noise(Edge* edges, int count, double share, Rng* rng, float* draws) noexcept nogil:
    cdef double total = 0
    cdef int i
    for i in range(count):
        draws[i] = max(gamma(rng, min(1.0, <double>NOISY_ACTIONS / count)), LEAST_PRIOR)
        total += draws[i]
    for i in range(count):
        edges[i].prior = (1 - share) * edges[i].prior + share * draws[i] / total


cdef void add_gumbel_noise(Edge* edges, int count, double scale, Rng* rng) noexcept nogil:
    cdef int i
    for i in range(count):
        edges[i].head_start = logarithm(edges[i].prior) + scale * gumbel(rng)


cdef uint32_t visits_due(int64_t simulation, int64_t budget, int count) noexcept nogil:
    """Sequential halving as a timetable: this simulation goes to an action with so many visits."""
    cdef int64_t considered = min(count, <int>MOST_CONSIDERED), visits = 0, rounds
    if considered == 1:
        return simulation
    cdef int64_t phases = highest_bit(considered - 1) + 1
    while considered > 2:
        rounds = max(1, budget // (phases * considered))
        if simulation < rounds * considered:
            break
        simulation -= rounds * considered
        visits += rounds
        considered = max(2, considered // 2)
    return visits + simulation // considered


cdef uint32_t most_visits(const Edge* edges, int count) noexcept nogil:
    cdef uint32_t most = 0
    cdef int i
    for i in range(count):
        most = max(most, edges[i].visits)
    return most


cdef void weigh_values(const Edge* edges, int count, bint guessed, float* out) noexcept nogil:
    """The paper's sigma(completed q): what the search has found of each action, on the scale of logits.

    An untried action is worth the tried ones' mean by prior, mixed with the evaluator's guess if any.
    """
    cdef double visits = 0, weight = 0, weighted = 0, guess = 0, low = INFINITY, high = -INFINITY
    cdef int i
    for i in range(count):
        if edges[i].visits:
            visits += edges[i].visits
            weight += edges[i].prior
            weighted += edges[i].prior * edges[i].mean
        else:
            guess = edges[i].mean
    if visits:
        guess = (guessed * guess + visits * weighted / weight) / (guessed + visits)
    for i in range(count):
        out[i] = edges[i].mean if edges[i].visits else guess
        low, high = min(low, out[i]), max(high, out[i])
    cdef double scale = (<double>BASE_VISITS + most_visits(edges, count)) * VALUE_SCALE
    for i in range(count):
        out[i] = scale * (out[i] - low) / max(high - low, 1e-4)


cdef int select_by_gumbel(const Edge* edges, int count, uint32_t visits, const float* found) noexcept nogil:
    """The best of the actions that have exactly so many visits, given what `weigh_values` found."""
    cdef float highest = -INFINITY
    cdef int i, best = 0
    for i in range(count):
        if edges[i].visits == visits and edges[i].head_start + found[i] > highest:
            best, highest = i, edges[i].head_start + found[i]
    return best


cdef void improve_policy(const Edge* edges, int count, float* found) noexcept nogil:
    """Turn what `weigh_values` found into softmax(logits + sigma(completed q))."""
    cdef double highest = -INFINITY, total = 0
    cdef int i
    for i in range(count):
        found[i] += logarithm(edges[i].prior)
        highest = max(highest, found[i])
    for i in range(count):
        found[i] = exponential(found[i] - highest)
        total += found[i]
    for i in range(count):
        found[i] /= total


cdef int most_visited(const Edge* edges, int count) noexcept nogil:
    """Of two tried equally often, the better."""
    cdef uint32_t most = most_visits(edges, count)
    cdef int i, best = -1
    for i in range(count):
        if edges[i].visits == most and (best < 0 or edges[i].mean > edges[best].mean):
            best = i
    return best


cdef uint32_t lead_in_visits(const Edge* edges, int count) noexcept nogil:
    """Of the most visited over the next."""
    cdef uint32_t most = 0, second = 0
    cdef int i
    for i in range(count):
        second = max(second, min(most, edges[i].visits))
        most = max(most, edges[i].visits)
    return most - second
